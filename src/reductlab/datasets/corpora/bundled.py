"""The small UCI tables that come with scikit-learn."""

from typing import Literal

import sklearn.datasets

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.probes import with_probes
from reductlab.support.arguments import CountOrZero


def load_bundled(
    table: Literal["iris", "wine", "breast_cancer"], probes: CountOrZero = 0
) -> Dataset:
    """A numeric table that needs no download.

    Parameters
    ----------
    table : {"iris", "wine", "breast_cancer"}
        Which one.
    probes : int
        Shuffled copies to add of each column. `feature_precision` is then the share of real
        columns in a selection.
    """
    bunch = getattr(sklearn.datasets, f"load_{table}")(as_frame=True)
    labels = bunch.target_names[bunch.target].tolist()
    return with_probes(Dataset(bunch.data, labels, f"scikit-learn {table}"), probes)
