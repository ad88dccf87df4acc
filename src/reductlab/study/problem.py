"""One split of a data set as numbers. Everything here is fitted on its training rows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.preprocessing import normalize

from reductlab.arrays import Array, Ints, Matrix
from reductlab.datasets import Dataset
from reductlab.roughset.discretize import fit_coding
from reductlab.study.splits import Split
from reductlab.text.counts import TokenCounts
from reductlab.text.vectorizer import TextVectorizer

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
        parts = [part[:, kept] for part in (self.train, self.test)]
        train, test = map(normalize, parts) if self.unit_rows else parts
        return train, test


@dataclass(frozen=True)
class Problem:
    """All that a worker needs. The test labels stay behind."""

    #: What rough-set reducers read: the training weights, or the training rows of a table.
    table: Matrix
    y: Array
    views: dict[str, View]


def make_problem(
    dataset: Dataset, samples: Matrix, split: Split, vectorizer: TextVectorizer
) -> tuple[Problem, Array]:
    """The problem and the names of its features. `samples` is the token counts for a text."""
    y = dataset.y[split.train]
    if isinstance(samples, pd.DataFrame):
        train, test = samples.iloc[split.train], samples.iloc[split.test]
        views = {kind: _encode(train, test, kind == "counts") for kind in ("weights", "counts")}
        return Problem(train, y, views), samples.columns.to_numpy(object)
    if isinstance(samples, TokenCounts):
        every_count = vectorizer.fit(samples[split.train]).count(samples)
        counts = [every_count[rows] for rows in (split.train, split.test)]
        weights, names = [vectorizer.weigh(part) for part in counts], vectorizer.terms_
    else:
        weights = counts = [_narrow(samples[rows]) for rows in (split.train, split.test)]
        names = np.arange(samples.shape[1]).astype(str)
    own = np.arange(len(names), dtype=np.int32)
    views = {
        "weights": View(weights[0], weights[1], own, unit_rows=True),
        "counts": View(counts[0], counts[1], own),
    }
    return Problem(weights[0], y, views), names


def _encode(train: pd.DataFrame, test: pd.DataFrame, bin_numbers: bool) -> View:
    """One column a category. A number is standardised and flagged if missing, or else binned."""
    both, blocks = pd.concat([train, test]), []
    for name, column in train.items():
        if column.dtype.kind == "f" and not bin_numbers:
            spread = column.std() if column.nunique() > 1 else 1.0
            scaled = (both[name] - column.mean()) / spread
            flags = [scaled.isna()] if column.hasnans else []
            blocks.append(sparse.csr_matrix(np.column_stack([scaled.fillna(0), *flags])))
        else:
            coding = fit_coding(column, np.zeros(len(column), int), "auto", CLASSIFIER_BINS)
            codes = coding.codes(both[name])
            width = codes[: len(train)].max() + 1
            seen = np.flatnonzero((codes >= 0) & (codes < width))
            ones = (np.ones(len(seen)), (seen, codes[seen]))
            blocks.append(sparse.csr_matrix(ones, shape=(len(both), width)))
    encoded = _narrow(sparse.hstack(blocks, format="csr"))
    owners = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks])
    return View(encoded[: len(train)], encoded[len(train) :], owners)


def _narrow(X: Matrix) -> sparse.csr_matrix:
    """With the 32-bit indices that liblinear needs."""
    return sparse.csr_matrix((X.data, X.indices, X.indptr), shape=X.shape)
