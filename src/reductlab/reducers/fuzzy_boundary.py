"""Our extension of the paper: a reducer whose boundary region has degrees."""

import math
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy import sparse
from sklearn.utils import check_random_state

from reductlab.arrays import Floats, Ints
from reductlab.reducers.base import BaseReducer, columns_by_value
from reductlab.reducers.graded_boundary import GradedBoundary
from reductlab.roughset.discretize import Discretize
from reductlab.roughset.search import Found, Stop
from reductlab.roughset.table import DecisionTable
from reductlab.schema import AtLeastTwo, Count, NonNegative, Positive, Seed, Share

#: Between refits the selection grows, or shrinks, by this share of its size.
GROWTH, SHRINKAGE = 0.4, 0.1
#: `C` and `reserve` hold as given at this size. A larger selection can overfit more.
REFERENCE_SIZE = 100
VALIDATION_SHARE = 0.25
LARGEST_TRIED = 2048
#: Doubling the size is no longer worth it after this many tries without a clear gain.
PATIENCE = 3


class FuzzyBoundaryReducer(BaseReducer):
    """Pick the terms that shrink a graded boundary region most, overshoot, and prune back.

    Degrees come from the margins of a linear model, so this borrows from model-based selection,
    and its result is not a reduct in Pawlak's sense. `gains_` are rises in crisp dependency.

    Parameters
    ----------
    max_features : int or None
        Select this many columns. None takes the smallest size whose score on held-out training
        rows is within one standard error of the best.
    C : float
        The weight of the boundary against the ridge penalty.
    reserve : float
        The share of a document's whole squared length that always counts in its norm.
    chance : float
        How much of a gain that documents owe to fitting themselves is discounted.
    overshoot : float
        Grow to this multiple of the size before pruning.
    balance : float in [0, 1]
        A document weighs `1 / class size ** balance`. Higher values favour macro-F1.
    random_state : int, RandomState or None
        Draws the validation rows. See :class:`BaseReducer` for the rest.

    Attributes
    ----------
    validation_scores_ : dict
        The held-out accuracy at each size that was tried.

    Examples
    --------
    >>> X = sparse.csr_array([[3, 1, 0], [2, 1, 1], [0, 1, 1], [0, 1, 0]] * 5)
    >>> FuzzyBoundaryReducer(max_features=1).fit(X, [0, 0, 1, 1] * 5).selection_order_.tolist()
    [0]
    """

    def __init__(
        self,
        max_features: Count | None = None,
        *,
        C: Positive = 3.0,
        reserve: NonNegative = 0.6,
        chance: NonNegative = 1.0,
        overshoot: Annotated[float, Field(ge=1, le=10)] = 2.0,
        balance: Share = 0.15,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
        random_state: Seed | np.random.RandomState | None = 0,
    ) -> None:
        self.max_features = max_features
        self.C = C
        self.reserve = reserve
        self.chance = chance
        self.overshoot = overshoot
        self.balance = balance
        self.discretize = discretize
        self.n_bins = n_bins
        self.random_state = random_state

    def _select(self, table: DecisionTable, labels: sparse.csr_array) -> Found:
        sides = 2 * labels.toarray() - 1
        self.validation_scores_: dict[int, float] = {}
        if self.max_features is None:
            values = self._search(table.weights, sides, self._validated_size(table, sides)).chosen
            return Found(list(dict.fromkeys(table.owners[values].tolist())), Stop.VALIDATION)

        def best_values(size: int) -> Ints:
            return np.array(self._search(table.weights, sides, size).chosen, int)

        return columns_by_value(table, best_values, self.max_features)

    def _search(self, weights: sparse.csc_array, sides: Floats, size: int) -> GradedBoundary:
        caution = math.sqrt(np.clip(size / REFERENCE_SIZE, 0.25, 4))
        costs = self.C / caution * self._document_weights(sides)
        boundary = GradedBoundary(weights, sides, costs, self.reserve * caution, self.chance)
        frequencies = np.diff(weights.indptr)
        # A term of one document can only fit that document.
        candidates = np.flatnonzero(frequencies >= (2 if (frequencies >= 2).sum() >= size else 1))
        peak = min(math.ceil(self.overshoot * size), len(candidates))
        while (n := len(boundary.chosen)) < peak:
            boundary.grow(min(peak - n, max(4, int(GROWTH * n))), candidates)
        while (n := len(boundary.chosen)) > size:
            boundary.shrink(min(n - size, math.ceil(SHRINKAGE * n)))
        return boundary

    def _document_weights(self, sides: Floats) -> Floats:
        """By the document's rarest class."""
        class_sizes = np.where(sides > 0, (sides > 0).sum(axis=0), len(sides)).min(axis=1)
        weights = class_sizes ** -float(self.balance)
        return weights / weights.mean()

    def _validated_size(self, table: DecisionTable, sides: Floats) -> int:
        rows = check_random_state(self.random_state).permutation(table.n_rows)
        held, kept = map(np.sort, np.split(rows, [math.ceil(VALIDATION_SHARE * len(rows))]))
        held_weights, kept_weights = table.weights[held], table.weights[kept]
        one_label = bool(((sides > 0).sum(axis=1) == 1).all())
        scores, size, enough = self.validation_scores_, 1, 1
        # Small selections can be equally useless, so patience starts once classes can differ.
        while size <= LARGEST_TRIED and size <= max(enough, sides.shape[1]) * 2**PATIENCE:
            boundary = self._search(kept_weights, sides[kept], size)
            predicted = boundary.scores(held_weights)
            threshold = predicted.max(axis=1, keepdims=True) if one_label else 0
            scores[size] = float(((predicted >= threshold) == (sides[held] > 0)).all(axis=1).mean())
            best = max(scores.values())
            error = math.sqrt(best * (1 - best) / len(held))
            enough = min(tried for tried, score in scores.items() if score >= best - error)
            if len(boundary.chosen) < size:
                break
            size *= 2
        return enough
