"""The three reducers that are the greedy search with a measure plugged in."""

from joblib import effective_n_jobs
from scipy import sparse

from reductlab.reducers.base import BaseReducer
from reductlab.roughset.discretize import Discretize
from reductlab.roughset.measures import DISCERNIBILITY, ENTROPY, Goal
from reductlab.roughset.search import Found, find_reduct
from reductlab.roughset.table import DecisionTable
from reductlab.schema import AtLeastTwo, Count, Jobs, Tolerance


class GreedyReducer(BaseReducer):
    """The greedy search on the whole table.

    Parameters
    ----------
    tolerance : float in [0, 1)
        Stop once only this share of the removable impurity is left: an approximate reduct.
    start_from_core : bool
        Begin with the attributes that every reduct contains.
    prune : bool
        Afterwards drop redundant attributes, last chosen first.
    n_jobs : int or None
        Threads. The selection does not depend on them.

    See :class:`BaseReducer` for the other parameters and the fitted attributes.
    """

    def __init__(
        self,
        max_features: Count | None = None,
        *,
        tolerance: Tolerance = 0.0,
        start_from_core: bool = False,
        prune: bool = True,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        n_jobs: Jobs | None = None,
    ) -> None:
        self.max_features = max_features
        self.tolerance = tolerance
        self.start_from_core = start_from_core
        self.prune = prune
        self.discretize = discretize
        self.n_bins = n_bins
        self.n_jobs = n_jobs

    def _select(self, table: DecisionTable, labels: sparse.csr_array) -> Found:
        return find_reduct(
            Goal(table, self._measure, self.tolerance),
            from_core=self.start_from_core,
            pruned=self.prune,
            max_features=self.max_features,
            n_threads=effective_n_jobs(self.n_jobs),
        )


class QuickReduct(GreedyReducer):
    """Add the attribute that raises the dependency (Eq. 7) most: the paper's "traditional" method.

    Ties and plateaus go to the larger entropy gain. Parameters are those of
    :class:`GreedyReducer`, and `gains_` are rises in dependency.

    References
    ----------
    Chouchoulas and Shen, Rough set-aided keyword reduction for text categorization, 2001.

    Examples
    --------
    >>> X = [[0, 0, 7], [0, 1, 7], [1, 0, 7], [1, 1, 7]]
    >>> QuickReduct().fit(X, [0, 1, 1, 0]).get_support().tolist()
    [True, True, False]
    """

    def __init__(
        self,
        max_features: Count | None = None,
        *,
        tolerance: Tolerance = 0.0,
        start_from_core: bool = False,
        prune: bool = False,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        n_jobs: Jobs | None = None,
    ) -> None:
        super().__init__(
            max_features,
            tolerance=tolerance,
            start_from_core=start_from_core,
            prune=prune,
            discretize=discretize,
            n_bins=n_bins,
            n_jobs=n_jobs,
        )


class EntropyReducer(GreedyReducer):
    """Add the attribute that lowers H(decision | reduct) most, then drop redundant attributes.

    Parameters are those of :class:`GreedyReducer`, and `gains_` are in bits.

    Examples
    --------
    >>> X = [["a", "x"], ["a", "y"], ["b", "x"], ["b", "y"]]
    >>> reducer = EntropyReducer().fit(X, [0, 1, 0, 1])
    >>> reducer.selection_order_.tolist(), reducer.gains_.tolist(), reducer.stop_reason_
    ([1], [1.0], 'complete')
    """

    _measure = ENTROPY


class DiscernibilityReducer(GreedyReducer):
    """The core, then Johnson's rule: tell apart the most pairs of rows from different classes.

    Pairs are counted from each block's class counts, so no matrix is stored. Parameters are those
    of :class:`GreedyReducer`, and `gains_` are numbers of pairs.

    References
    ----------
    Johnson, Approximation algorithms for combinatorial problems, 1974.

    Examples
    --------
    >>> DiscernibilityReducer().fit([[0, 0], [0, 1], [1, 1]], [0, 1, 1]).gains_.tolist()
    [2.0]
    """

    _measure = DISCERNIBILITY

    def __init__(
        self,
        max_features: Count | None = None,
        *,
        tolerance: Tolerance = 0.0,
        start_from_core: bool = True,
        prune: bool = True,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        n_jobs: Jobs | None = None,
    ) -> None:
        super().__init__(
            max_features,
            tolerance=tolerance,
            start_from_core=start_from_core,
            prune=prune,
            discretize=discretize,
            n_bins=n_bins,
            n_jobs=n_jobs,
        )
