"""Generated data in which the relevant features are known.

Texts and records have four classes, and three kinds of events:

- planted singles, more likely in one class than in the others;
- planted pairs, two events that are equally likely in every class but go together in one;
- decoys, two events that go together in every class and so say nothing.

Without pairs, their places go to more singles, so 40 features are relevant either way.
"""

from itertools import islice, product
from string import ascii_lowercase
from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import Field
from sklearn.datasets import make_classification

from reductlab.columns import fit_frame
from reductlab.datasets.dataset import Dataset
from reductlab.support.arguments import Count, Seed
from reductlab.support.arrays import Bools, Ints

N_CLASSES = 4
N_PLANTED, N_PAIRS, N_DECOY_PAIRS = 40, 12, 12
SINGLE_IN_CLASS, SINGLE_ELSEWHERE, PAIR_RATE = 0.2, 0.02, 0.1
N_NOISE_WORDS, NOISE_WORDS_A_TEXT = 5000, 12
N_NOISE_COLUMNS, N_VALUES = 136, 4
N_AXES, N_MIXTURES = 5, 10
Signal = Annotated[float, Field(gt=SINGLE_ELSEWHERE, le=1)]


def make_texts(
    n_samples: Count = 10_000,
    pairs: bool = True,
    random_state: Seed = 0,
    signal: Signal = SINGLE_IN_CLASS,
) -> Dataset:
    """Short texts: a word for each event, and noise words drawn by Zipf's law.

    Parameters
    ----------
    n_samples : int
        How many to generate.
    pairs : bool
        Whether 24 of the 40 planted features matter only in pairs.
    random_state : int
        Seeds the data.
    signal : float
        The share of its own class's rows that hold a planted single. In the other classes it is
        0.02, so a lower signal makes the singles harder to find.
    """
    rng = np.random.default_rng(random_state)
    classes, events = _events(rng, n_samples, pairs, signal)
    words = _names(rng, events.shape[1] + N_NOISE_WORDS)
    odds = 1 / np.arange(1, N_NOISE_WORDS + 1)
    noise = rng.choice(words[-N_NOISE_WORDS:], (n_samples, NOISE_WORDS_A_TEXT), p=odds / odds.sum())
    texts = [
        " ".join([*words[np.flatnonzero(row)], *filler])
        for row, filler in zip(events, noise, strict=True)
    ]
    return _dataset(texts, classes, words)


def make_records(
    n_samples: Count = 10_000,
    pairs: bool = True,
    random_state: Seed = 0,
    signal: Signal = SINGLE_IN_CLASS,
) -> Dataset:
    """Records of 200 categorical columns: an event is the value 0 of its column.

    Parameters
    ----------
    n_samples, pairs, random_state, signal : any
        As in `make_texts`.
    """
    rng = np.random.default_rng(random_state)
    classes, events = _events(rng, n_samples, pairs, signal)
    events = np.hstack([events, rng.random((n_samples, N_NOISE_COLUMNS)) < PAIR_RATE])
    names = _names(rng, events.shape[1])
    values = np.where(events, 0, rng.integers(1, N_VALUES, events.shape)).astype(np.int8)
    dataset = _dataset(pd.DataFrame(values, columns=names).sort_index(axis=1), classes, names)
    dataset.samples = dataset.samples.astype("category")  # only now, or its hash would change
    dataset.content = fit_frame(dataset.samples)
    return dataset


def _events(rng: np.random.Generator, n: int, pairs: bool, signal: float) -> tuple[Ints, Bools]:
    """The classes, and the planted events followed by the decoys."""
    classes = rng.integers(N_CLASSES, size=n)
    n_pairs = N_PAIRS if pairs else 0

    def at_home(n_events: int) -> Bools:
        return classes[:, None] == np.arange(n_events) % N_CLASSES

    rates = np.where(at_home(N_PLANTED - 2 * n_pairs), signal, SINGLE_ELSEWHERE)
    events = [rng.random(rates.shape) < rates]
    for together in (at_home(n_pairs), np.ones((n, N_DECOY_PAIRS), bool)):
        first, independent = rng.random((2, *together.shape)) < PAIR_RATE
        events += [first, np.where(together, first, independent)]
    return classes, np.hstack(events)


def _names(rng: np.random.Generator, n: int) -> np.ndarray:
    """Shuffled, so that alphabetical order gives nothing away."""
    return rng.permutation(["".join(p) for p in islice(product(ascii_lowercase, repeat=3), n)])


def _dataset(samples: list[str] | pd.DataFrame, classes: Ints, names: np.ndarray) -> Dataset:
    labels = [f"class {label}" for label in classes]
    return Dataset(samples, labels, "synthetic", planted=frozenset(names[:N_PLANTED].tolist()))


def make_interactions(
    kind: Literal["xor", "clusters"] = "xor",
    n_samples: Count = 1000,
    n_columns: Annotated[int, Field(ge=N_AXES + N_MIXTURES)] = 200,
    random_state: Seed = 0,
) -> Dataset:
    """Two classes, a few numeric columns that tell them apart only together, and noise.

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
