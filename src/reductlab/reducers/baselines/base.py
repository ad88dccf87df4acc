"""What the baselines share."""

from abc import abstractmethod

import numpy as np
from scipy import sparse

from reductlab.reducers.base import BaseReducer, columns_by_value
from reductlab.reducers.numeric import NumericReducer, ScaledColumns
from reductlab.reducers.target import Target
from reductlab.roughset.search import Found, Stop
from reductlab.roughset.tables.discretize import Discretize
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arguments import AtLeastTwo, Count, Seed
from reductlab.support.arrays import Array, Ints, Matrix


class Baseline(BaseReducer):
    """A selector that keeps the best columns. Subclasses fill in `_best_columns`.

    Parameters
    ----------
    max_features : int or None
        Keep this many columns. None ranks them all.
    discretize : str
        How values become categories, as in `reductlab.QuickReduct`.
    n_bins : int
        Bins for "quantile" and "uniform".
    random_state : int, RandomState or None
        Seeds the baselines that draw.
    """

    def __init__(
        self,
        max_features: Count | None = 100,
        *,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        random_state: Seed | np.random.RandomState | None = 0,
    ) -> None:
        self.max_features = max_features
        self.discretize = discretize
        self.n_bins = n_bins
        self.random_state = random_state

    @abstractmethod
    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        """The `k` best columns, best first."""

    def _select(self, table: DecisionTable, labels: sparse.csr_array) -> Found:
        k = min(self.max_features or table.n_attributes, table.n_attributes)
        columns = [int(column) for column in self._best_columns(table, labels, k)]
        full = len(columns) == self.max_features
        return Found(columns, Stop.MAX_FEATURES if full else Stop.CANDIDATES_EXHAUSTED)


class ByLinearSVM(Baseline):
    @abstractmethod
    def _best_values(self, weights: sparse.csc_array, labels: sparse.csr_array, k: int) -> Ints:
        """The `k` best columns of `weights`, best first."""

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        found = columns_by_value(table, lambda n: self._best_values(table.matrix, labels, n), k)
        return np.array(found.attributes)


class NumericBaseline(NumericReducer):
    """A selector that keeps the best columns by their numbers. Subclasses fill in `_ranking`.

    Parameters
    ----------
    max_features : int or None
        Keep this many columns. None ranks them all.
    discretize : str
        "categorical" makes every column a category. Else numbers are read as they are, and bins
        serve `dependency_` alone.
    n_bins : int
        Bins for `dependency_`.
    random_state : int, RandomState or None
        Seeds the baselines that draw.
    """

    def __init__(
        self,
        max_features: Count | None = 100,
        *,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        random_state: Seed | np.random.RandomState | None = 0,
    ) -> None:
        self.max_features = max_features
        self.discretize = discretize
        self.n_bins = n_bins
        self.random_state = random_state

    @abstractmethod
    def _ranking(self, numbers: ScaledColumns, target: Target, k: int) -> Ints:
        """The `k` best columns, best first."""

    def _choose(self, X: Matrix, target: Target) -> Found:
        numbers = self._numbers(X)
        k = min(self.max_features or numbers.n_columns, numbers.n_columns)
        return self._first(self._ranking(numbers, target, k))


def highest(scores: Array, k: int) -> Ints:
    """The positions of the `k` highest scores, highest first. Ties go to the lower position."""
    return np.argsort(-scores, kind="stable")[:k]
