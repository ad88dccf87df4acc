"""Generated numeric tables in which columns matter only together."""

from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import Field
from sklearn.datasets import make_classification

from reductlab.datasets.dataset import Dataset
from reductlab.support.arguments import Count, Seed

N_AXES, N_MIXTURES = 5, 10


def make_interactions(
    kind: Literal["xor", "clusters"] = "xor",
    n_samples: Count = 1000,
    n_columns: Annotated[int, Field(ge=N_AXES + N_MIXTURES)] = 200,
    random_state: Seed = 0,
) -> Dataset:
    """Two classes, a few columns that tell them apart, and noise.

    Parameters
    ----------
    kind : {"xor", "clusters"}
        The class is the sign of two columns' product. Or, as in Guyon's Madelon, it belongs to a
        corner of a cube of five columns, and ten more columns are mixtures of those.
    n_samples, n_columns : int
        The size of the table.
    random_state : int
        Seeds the data.
    """
    rng = np.random.RandomState(random_state)
    if kind == "xor":
        X, n_relevant = rng.normal(size=(n_samples, n_columns)), 2
        y = (X[:, 0] * X[:, 1] > 0).astype(int)
    else:
        n_relevant = N_AXES + N_MIXTURES
        X, y = make_classification(
            n_samples,
            n_columns,
            n_informative=N_AXES,
            n_redundant=N_MIXTURES,
            n_clusters_per_class=2**N_AXES // 2,
            class_sep=2.0,
            shuffle=False,
            random_state=rng,
        )
    order = rng.permutation(n_columns)
    table = pd.DataFrame(X[:, order]).add_prefix("x")
    planted = frozenset(table.columns[order < n_relevant])
    return Dataset(table, [f"class {label}" for label in y], "synthetic", planted=planted)
