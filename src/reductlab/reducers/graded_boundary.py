"""A fuzzy boundary region, and what adding or dropping one term does to it.

A linear model on the chosen terms gives each document a margin `m` for each class, positive when
the document is on the right side. The document is in that class's boundary to the degree
`max(0, 1 - m)`. The *mass* of the boundary is the sum of squared degrees, plus a ridge penalty.
Rows are normalised over the chosen terms, so a new term also dilutes the terms beside it.
"""

import heapq
from typing import NamedTuple

import numpy as np
from scipy import sparse

from reductlab.arrays import Floats, Ints
from reductlab.jit import kernel, raw

EPOCHS = 6
NEWTON_STEPS = 3
SHORTLIST = 4


class _Columns(NamedTuple):
    first: Ints
    holders: Ints
    values: Floats


class _State(NamedTuple):
    """For each document: its side of each class (+1 or -1), its scores and its squared length."""

    sides: Floats
    scores: Floats
    lengths: Floats
    costs: Floats
    bias: Floats
    chance: float


class GradedBoundary:
    """`reserve` is the share of a document's whole squared length that always counts in its norm.

    Without it, a lone rare term would have full weight. `chance` scales the part of a gain that
    each document would give by fitting itself, which is taken off.
    """

    def __init__(
        self, weights: sparse.csc_array, sides: Floats, costs: Floats, reserve: float, chance: float
    ) -> None:
        self.chosen: list[int] = []
        self._weights, self._reserve = weights, reserve
        self._reserved = reserve * _squared_lengths(weights)
        self._columns = _Columns(*raw(weights))
        self._duals = np.zeros_like(sides)
        scores, lengths, bias = np.zeros_like(sides), np.zeros(len(sides)), np.zeros_like(sides[0])
        self._state = _State(sides, scores, lengths, costs, bias, float(chance))
        self._rng = np.random.RandomState(0)  # only the order in which the solver visits rows
        self._refit()

    def grow(self, n_terms: int, candidates: Ints) -> None:
        """Add terms one at a time, each judged with those before it in place, then refit."""
        candidates = candidates[~np.isin(candidates, self.chosen)]
        rough = _gains(candidates, self._columns, self._state, 1, False)
        shortlist = candidates[np.argsort(-rough, kind="stable")[: SHORTLIST * n_terms + 16]]

        def gain(term: int, apply: bool = False) -> float:
            return _gains(np.array([term]), self._columns, self._state, NEWTON_STEPS, apply)[0]

        exact = _gains(shortlist, self._columns, self._state, NEWTON_STEPS, False)
        queue = sorted(zip((-exact).tolist(), shortlist.tolist(), strict=True))
        for _ in range(min(n_terms, len(queue))):
            term, fresh = heapq.heappop(queue)[1], set()
            while term not in fresh:  # earlier gains are stale: recheck until the leader holds
                fresh.add(term)
                term = heapq.heappushpop(queue, (-gain(term), term))[1]
            gain(term, apply=True)
            self.chosen.append(term)
        self._refit()

    def shrink(self, n_terms: int) -> None:
        """Drop the terms without which the boundary grows least, then refit."""
        losses = _losses(np.array(self.chosen), self._model, self._columns, self._state)
        self.chosen = np.delete(self.chosen, np.argsort(losses, kind="stable")[:n_terms]).tolist()
        self._refit()

    def scores(self, weights: sparse.csc_array) -> Floats:
        """Other documents' scores for each class."""
        X, _ = self._normalised(weights, self._reserve * _squared_lengths(weights))
        return X @ self._model + self._state.bias

    def _normalised(
        self, weights: sparse.csc_array, reserved: Floats
    ) -> tuple[sparse.csr_array, Floats]:
        X = weights[:, self.chosen].tocsr()
        lengths = _squared_lengths(X) + reserved
        X.data /= np.repeat(np.sqrt(lengths), np.diff(X.indptr))
        return X, lengths

    def _refit(self) -> None:
        X, self._state.lengths[:] = self._normalised(self._weights, self._reserved)
        orders = np.array([self._rng.permutation(X.shape[0]) for _ in range(EPOCHS)])
        rows = _Columns(*raw(X))
        solved = _solve(rows, X.shape[1], self._state, self._duals, orders)
        self._model, self._state.bias[:] = solved[:-1], solved[-1]
        self._state.scores[:] = X @ self._model


def _squared_lengths(X: sparse.sparray) -> Floats:
    return X.power(2) @ np.ones(X.shape[1])


@kernel
def _solve(rows: _Columns, n_terms: int, state: _State, duals: Floats, orders: Ints) -> Floats:
    """Dual coordinate descent for all classes at once. The model's last row is the bias.

    Duals belong to documents, not terms, so each refit goes on from the last one.
    """
    first, terms, values = rows
    sides, n_classes = state.sides, len(state.bias)
    model, step = np.zeros((n_terms + 1, n_classes)), np.empty(n_classes)
    for epoch in range(-1, len(orders)):
        for row in orders[epoch]:
            start, stop = first[row], first[row + 1]
            if epoch < 0:  # first rebuild the model that the duals imply for these terms
                for c in range(n_classes):
                    step[c] = duals[row, c] * sides[row, c]
            else:
                ridge = 0.5 / state.costs[row]
                curvature = 1 + ridge
                for c in range(n_classes):
                    step[c] = model[n_terms, c]
                for i in range(start, stop):
                    term, value = terms[i], values[i]
                    curvature += value * value
                    for c in range(n_classes):
                        step[c] += value * model[term, c]
                for c in range(n_classes):
                    slope = sides[row, c] * step[c] - 1 + ridge * duals[row, c]
                    dual = max(0.0, duals[row, c] - slope / curvature)
                    step[c] = (dual - duals[row, c]) * sides[row, c]
                    duals[row, c] = dual
            for c in range(n_classes):
                if step[c] != 0:
                    model[n_terms, c] += step[c]
                    for i in range(start, stop):
                        model[terms[i], c] += values[i] * step[c]
    return model


@kernel
def _gains(terms: Ints, columns: _Columns, state: _State, n_steps: int, apply: bool) -> Floats:
    """The fall in mass from each term alone, its weights found by Newton steps from zero."""
    first, holders, values = columns
    sides, scores, lengths, costs, bias, chance = state
    n_classes, gains = len(bias), np.empty(len(terms))
    weight, slope = np.empty(n_classes), np.empty(n_classes)
    curvature, fall, spread = np.empty(n_classes), np.empty(n_classes), np.empty(n_classes)
    for position, term in enumerate(terms):
        weight[:], luck = 0.0, 0.0
        for step in range(n_steps):
            for c in range(n_classes):
                slope[c], fall[c] = -weight[c] / 2, -(weight[c] ** 2) / 2
                curvature[c], spread[c] = 0.5, 0.0
            for i in range(first[term], first[term + 1]):
                row, cost = holders[i], costs[holders[i]]
                scale = 1 / np.sqrt(lengths[row] + values[i] ** 2)
                share, kept = values[i] * scale, np.sqrt(lengths[row]) * scale
                for c in range(n_classes):
                    side, score = sides[row, c], scores[row, c]
                    before = max(0.0, 1 - side * (bias[c] + score))
                    after = max(0.0, 1 - side * (bias[c] + kept * score + weight[c] * share))
                    fall[c] += cost * (before * before - after * after)
                    slope[c] += cost * after * side * share
                    curvature[c] += cost * share * share * (after > 0)
                    spread[c] += (cost * after * share) ** 2
            total = 0.0
            for c in range(n_classes):
                luck += (step == 0) * spread[c] / curvature[c]
                total += fall[c] + slope[c] ** 2 / curvature[c]
                weight[c] += slope[c] / curvature[c]
            gains[position] = total - chance * luck
        for i in range(first[term], first[term + 1] if apply else first[term]):
            row = holders[i]
            scale = 1 / np.sqrt(lengths[row] + values[i] ** 2)
            for c in range(n_classes):
                unscaled = np.sqrt(lengths[row]) * scores[row, c] + weight[c] * values[i]
                scores[row, c] = unscaled * scale
            lengths[row] += values[i] ** 2
    return gains


@kernel
def _losses(terms: Ints, model: Floats, columns: _Columns, state: _State) -> Floats:
    """The rise in mass without each chosen term."""
    first, holders, values = columns
    sides, scores, lengths, costs, bias, chance = state
    losses, spread, curvature = np.zeros(len(terms)), np.empty(len(bias)), np.empty(len(bias))
    for position, term in enumerate(terms):
        spread[:], curvature[:] = 0.0, 0.5
        for i in range(first[term], first[term + 1]):
            row, cost = holders[i], costs[holders[i]]
            share = values[i] / np.sqrt(lengths[row])
            regained = 1 / np.sqrt(1 - share * share) if share * share < 1 - 1e-9 else 0.0
            for c in range(len(bias)):
                side, score = sides[row, c], scores[row, c]
                without = (score - model[position, c] * share) * regained
                before = max(0.0, 1 - side * (bias[c] + score))
                after = max(0.0, 1 - side * (bias[c] + without))
                losses[position] += cost * (after * after - before * before)
                spread[c] += (cost * after * share) ** 2
                curvature[c] += cost * share * share * (after > 0)
        for c in range(len(bias)):
            losses[position] -= model[position, c] ** 2 / 2 + chance * spread[c] / curvature[c]
    return losses
