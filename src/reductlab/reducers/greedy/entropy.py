"""The greedy search by conditional entropy."""

from reductlab.reducers.greedy.base import GreedyReducer
from reductlab.roughset.measures import ENTROPY


class EntropyReducer(GreedyReducer):
    """Add the attribute that lowers H(decision | reduct) most, then drop redundant attributes.

    `gains_` are in bits.

    Parameters
    ----------
    max_features : int or None
        Select at most this many columns. None sets no limit.
    tolerance : float in [0, 1)
        Stop once only this share of the removable impurity is left: an approximate reduct.
    start_from_core : bool
        Begin with the attributes that every reduct contains.
    prune : bool
        Afterwards drop redundant attributes, last chosen first.
    discretize : str
        How values become categories, as in `reductlab.QuickReduct`.
    n_bins : int
        Bins for "quantile" and "uniform".
    n_jobs : int or None
        Threads; -1 is one a core. The selection does not depend on them.
    engine : {"tuned", "plain"}
        "plain" makes the same selection by the textbook algorithm, and counts its operations.

    Examples
    --------
    >>> X = [["a", "x"], ["a", "y"], ["b", "x"], ["b", "y"]]
    >>> reducer = EntropyReducer().fit(X, [0, 1, 0, 1])
    >>> reducer.selection_order_.tolist(), reducer.gains_.tolist(), reducer.stop_reason_
    ([1], [1.0], 'complete')
    """

    _measure = ENTROPY
