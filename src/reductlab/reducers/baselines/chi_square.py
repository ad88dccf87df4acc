"""The chi-square filter."""

import numpy as np
from scipy import sparse
from sklearn.feature_selection import chi2

from reductlab.arrays import Ints
from reductlab.reducers.baselines.base import Baseline, highest
from reductlab.reducers.linear import unit_rows
from reductlab.roughset.table import DecisionTable


class ChiSquare(Baseline):
    """scikit-learn's `chi2` on row-normalised weights, summed over a column's values.

    Parameters
    ----------
    max_features : int or None
        Keep this many columns. None ranks them all.
    discretize : {"auto", "presence", "categorical", "quantile", "uniform", "supervised"}
        How values become categories. With "auto", sparse input means presence, floats are binned by
        quantile, and other values stand as they are.
    n_bins : int
        Bins for "quantile" and "uniform".
    random_state : int, RandomState or None
        Unused: the ranking draws nothing.
    """

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        scores = np.nan_to_num(chi2(abs(unit_rows(table.weights)), labels.toarray())[0])
        return highest(np.bincount(table.owners, scores, table.n_attributes), k)
