"""The chi-square filter."""

import numpy as np
from scipy import sparse
from sklearn.feature_selection import chi2

from reductlab.reducers.baselines.base import Baseline, highest
from reductlab.reducers.linear import unit_rows
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Floats, Ints

MAX_DENSE_VALUES = 50_000_000


class ChiSquare(Baseline):
    """scikit-learn's `chi2` on row-normalised weights, summed over a column's values.

    Parameters
    ----------
    max_features : int or None
        Keep this many columns. None ranks them all.
    discretize : str
        How values become categories, as in `reductlab.QuickReduct`.
    n_bins : int
        Bins for "quantile" and "uniform".
    random_state : int, RandomState or None
        Unused: the ranking draws nothing.

    Attributes
    ----------
    scores_ : ndarray of float
        Each column's chi-square.
    """

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        scores = np.nan_to_num(_chi_squares(abs(unit_rows(table.matrix)), labels))
        self.scores_ = np.bincount(table.owners, scores, table.n_attributes)
        return highest(self.scores_, k)


def _chi_squares(X: sparse.csr_array, labels: sparse.csr_array) -> Floats:
    """With very many labels by sparse sums, since scikit-learn's `chi2` makes them dense."""
    if max(X.shape) * labels.shape[1] <= MAX_DENSE_VALUES:
        return chi2(X, labels.toarray())[0]
    observed, totals, shares = labels.T @ X, X.sum(axis=0), labels.mean(axis=0)
    with np.errstate(invalid="ignore", divide="ignore"):
        squares = np.where(shares > 0, 1 / shares, 0) @ observed.power(2) / totals
    return squares - 2 * observed.sum(axis=0) + shares.sum() * totals
