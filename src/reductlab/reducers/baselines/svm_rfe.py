"""Recursive feature elimination with a linear SVM."""

import math

import numpy as np
from scipy import sparse

from reductlab.arrays import Ints
from reductlab.reducers.baselines.base import ByLinearSVM, highest
from reductlab.reducers.linear import squared_weights, unit_rows


class SVMRFE(ByLinearSVM):
    """Guyon et al. (2002): refit an SVM and drop its lightest columns, again and again.

    Each round drops half of the columns, and a fifth once fewer than `4 k` are left. Rows are
    normalised once: normalising them anew each round selects far worse terms.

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
        Seeds the SVM's solver.
    """

    def _best_values(self, weights: sparse.csc_array, labels: sparse.csr_array, k: int) -> Ints:
        X, kept = unit_rows(weights), np.arange(weights.shape[1])
        while True:
            importance = squared_weights(
                X[:, kept], labels, tol=1e-2, random_state=self.random_state
            )
            n_kept = max(k, math.floor(len(kept) * (0.5 if len(kept) > 4 * k else 0.8)))
            kept = kept[highest(importance, n_kept)]
            if n_kept == k:
                return kept
