"""Weigh: one split of a data set as numbers. Everything here is fitted on its training rows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.preprocessing import normalize

from reductlab.arrays import Array, Ints, Matrix
from reductlab.roughset.discretize import fit_coding
from reductlab.study.config.component import Component, Input
from reductlab.study.stages.load import Loaded
from reductlab.study.stages.split import Split
from reductlab.text.counts import TokenCounts

CLASSIFIER_BINS = 5


class View(NamedTuple):
    """A numeric encoding. `owners` gives the feature behind each of its columns."""

    train: Matrix
    test: Matrix
    owners: Ints
    unit_rows: bool = False

    def restricted(self, features: Ints | None = None) -> tuple[Matrix, Matrix]:
        """Train and test on these features. Rows are normalised after the selection."""
        kept = slice(None) if features is None else np.flatnonzero(np.isin(self.owners, features))
        train, test = self.train[:, kept], self.test[:, kept]
        return (normalize(train), normalize(test)) if self.unit_rows else (train, test)


@dataclass(frozen=True, eq=False)
class Problem:
    """All that a worker needs. The test labels stay behind."""

    #: What rough-set reducers read: the training weights, or the training rows of a table.
    table: Matrix
    y: Array
    classes: list[str]
    feature_names: Array
    weights: View
    counts: View

    def view(self, kind: Input) -> View:
        return self.counts if kind == "counts" else self.weights


def weigh(loaded: Loaded, split: Split, vectorizer: Component) -> Problem:
    samples = loaded.samples
    if isinstance(samples, pd.DataFrame):
        table, test = samples.iloc[split.train], samples.iloc[split.test]
        weights = _one_hot(table, test, bin_numbers=False)
        counts = _one_hot(table, test, bin_numbers=True)
        names = samples.columns.to_numpy(object)
    elif isinstance(samples, TokenCounts):
        fitted = vectorizer.build().fit(samples[split.train])
        every_count, names = fitted.count(samples), fitted.terms_
        counts = _sparse_view(every_count[split.train], every_count[split.test])
        weights = _sparse_view(fitted.weigh(counts.train), fitted.weigh(counts.test), True)
        table = weights.train
    else:
        table, test = _for_liblinear(samples[split.train]), _for_liblinear(samples[split.test])
        counts, weights = _sparse_view(table, test), _sparse_view(table, test, True)
        names = np.arange(samples.shape[1]).astype(str)
    dataset = loaded.dataset
    return Problem(table, dataset.y[split.train], dataset.classes, names, weights, counts)


def _sparse_view(train: Matrix, test: Matrix, unit_rows: bool = False) -> View:
    return View(train, test, np.arange(train.shape[1], dtype=np.int32), unit_rows)


def _one_hot(train: pd.DataFrame, test: pd.DataFrame, bin_numbers: bool) -> View:
    """One column a category. A number is standardised and flagged if missing, or else binned."""
    both, blocks = pd.concat([train, test]), []
    for name, column in train.items():
        is_number = column.dtype.kind == "f" and not bin_numbers
        blocks.append((_standardised if is_number else _indicators)(column, both[name]))
    encoded = _for_liblinear(sparse.hstack(blocks, format="csr"))
    owners = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks])
    return View(encoded[: len(train)], encoded[len(train) :], owners)


def _standardised(train: pd.Series, both: pd.Series) -> sparse.csr_matrix:
    spread = train.std() if train.nunique() > 1 else 1.0
    scaled = (both - train.mean()) / spread
    flags = [scaled.isna()] if train.hasnans else []
    return sparse.csr_matrix(np.column_stack([scaled.fillna(0), *flags]))


def _indicators(train: pd.Series, both: pd.Series) -> sparse.csr_matrix:
    coding = fit_coding(train, np.zeros(len(train), int), "auto", CLASSIFIER_BINS)
    codes = coding.codes(both)
    width = codes[: len(train)].max() + 1
    seen = np.flatnonzero((codes >= 0) & (codes < width))
    return sparse.csr_matrix((np.ones(len(seen)), (seen, codes[seen])), shape=(len(both), width))


def _for_liblinear(X: Matrix) -> sparse.csr_matrix:
    """With 32-bit indices."""
    return sparse.csr_matrix((X.data, X.indices, X.indptr), shape=X.shape)
