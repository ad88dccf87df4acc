"""The one greedy search behind every crisp reducer, and the backward pass that follows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Protocol

import numpy as np

from reductlab.arrays import Ints
from reductlab.roughset.curve_gains import CurveGains, all_gains
from reductlab.roughset.dependency_gains import DependencyGains
from reductlab.roughset.measures import ENTROPY, Goal, Measure
from reductlab.roughset.partition import Partition
from reductlab.roughset.scan import ScanGains
from reductlab.roughset.table import DecisionTable


class Stop(StrEnum):
    """Why a reducer ended."""

    COMPLETE = "complete"
    TOLERANCE = "tolerance"
    MAX_FEATURES = "max_features"
    CANDIDATES_EXHAUSTED = "candidates_exhausted"
    GENERATIONS = "generations"
    CONVERGED = "converged"
    VALIDATION = "validation"
    NOISE = "noise"


@dataclass(frozen=True)
class Found:
    attributes: list[int]
    stop: Stop


class Gains(Protocol):
    """Follows one search, and names the attribute to add next."""

    def best(self, partition: Partition) -> int | None:
        """None if no attribute splits a mixed block."""

    def record(self, attribute: int) -> None: ...

    def exclude(self, attributes: Ints) -> None: ...


class Engine:
    """The tuned way to take each step of a search. `PlainEngine` takes them as textbooks do."""

    @property
    def n_operations(self) -> int | None:
        """The attribute values read so far. Only the plain engine counts."""
        return None

    def gains(self, table: DecisionTable, measure: Measure, n_threads: int) -> Gains:
        if measure.crisp and (measure.beta < 1 or len(table.owners) > table.n_attributes):
            return ScanGains(table, measure.beta, n_threads)
        if measure.crisp:
            return DependencyGains(table, n_threads)
        return CurveGains(table, measure, n_threads)

    def information_gains(self, table: DecisionTable) -> Ints:
        return all_gains(Partition.of(table), ENTROPY)

    def core(self, goal: Goal) -> list[int]:
        return indispensable(goal)

    def prune(self, goal: Goal, attributes: Sequence[int]) -> list[int]:
        return prune(goal, attributes)


TUNED = Engine()


def greedy_search(
    goal: Goal,
    *,
    start: Sequence[int] = (),
    max_features: int | None = None,
    features_of: Ints | None = None,
    guide: Measure | None = None,
    n_threads: int = 1,
    engine: Engine = TUNED,
) -> Found:
    """Add the attribute with the largest gain until `goal` is met or the budget is spent.

    Each attribute costs one feature, unless `features_of` gives the two features that each
    attribute needs (the same one twice for a single term). Gains are in the goal's measure,
    unless another is given as `guide`.
    """
    table, measure = goal.table, guide or goal.measure
    if max_features is not None and len(start) > max_features:
        return Found(list(start[:max_features]), Stop.MAX_FEATURES)
    chosen, partition = list(start), goal.start.refined(start)
    gains = engine.gains(table, measure, n_threads)
    for attribute in chosen:
        gains.record(attribute)
    spent = set(chosen if features_of is None else features_of[chosen].ravel().tolist())
    while not goal.met_by(partition):
        left = np.inf if max_features is None else max_features - len(spent)
        if left == 1 and features_of is not None:
            both_new = ~np.isin(features_of, list(spent)).any(axis=1)
            gains.exclude(np.flatnonzero(both_new & (features_of[:, 0] != features_of[:, 1])))
        best = gains.best(partition) if left > 0 else None
        if best is None:
            return Found(chosen, Stop.MAX_FEATURES)
        chosen.append(best)
        spent.update([best] if features_of is None else features_of[best].tolist())
        gains.record(best)
        partition = partition.refined([best])
    return Found(chosen, _why_met(goal, partition))


def prune(goal: Goal, attributes: Sequence[int]) -> list[int]:
    """Drop, from last to first, each attribute that the remaining ones make redundant."""
    if goal.measure.beta < 1:
        return _pruned_one_by_one(goal, list(attributes))
    return _needed(goal, goal.start, np.array(attributes, np.int64), drop_as_found=True)


def indispensable(goal: Goal) -> list[int]:
    """The core: the attributes without which the rest of the table misses `goal`."""
    if goal.measure.beta < 1:
        return sorted(_each_needed(goal, goal.start, np.arange(goal.table.n_attributes)))
    # Dealing common attributes to both sides makes each half settle nearly all rows.
    order = goal.table.commonest_first
    dealt = np.concatenate([order[i::8] for i in range(8)])
    return sorted(_needed(goal, goal.start, dealt, drop_as_found=False))


def _needed(goal: Goal, others: Partition, attributes: Ints, drop_as_found: bool) -> list[int]:
    """Those of `attributes` that `goal` needs, given the partition by all other attributes.

    Halving reads each column log(m) times, where leaving out one at a time would read it m times.
    """
    if goal.met_by(others):
        return []
    if len(attributes) <= 1:
        return attributes.tolist()
    front, back = attributes[: len(attributes) // 2], attributes[len(attributes) // 2 :]
    needed_back = _needed(goal, others.refined(front), back, drop_as_found)
    rest = others.refined(needed_back if drop_as_found else back)
    return _needed(goal, rest, front, drop_as_found) + needed_back


def _pruned_one_by_one(goal: Goal, kept: list[int]) -> list[int]:
    """Without monotony, dropping one attribute can free another that was needed before."""
    n_before = len(kept) + 1
    while len(kept) < n_before:
        n_before = len(kept)
        for attribute in kept[::-1]:
            rest = [other for other in kept if other != attribute]
            if goal.met_by(goal.start.refined(rest)):
                kept = rest
    return kept


def _each_needed(goal: Goal, others: Partition, attributes: Ints) -> list[int]:
    """As `_needed`, but only a partition as fine as the table's proves that none is."""
    if ENTROPY.impurity(others) == ENTROPY.impurity(goal.finest):
        return []
    if len(attributes) <= 1:
        return [] if goal.met_by(others) else attributes.tolist()
    front, back = np.array_split(attributes, 2)
    in_front = _each_needed(goal, others.refined(back), front)
    return in_front + _each_needed(goal, others.refined(front), back)


def find_reduct(
    goal: Goal,
    *,
    from_core: bool,
    pruned: bool,
    max_features: int | None,
    n_threads: int = 1,
    engine: Engine = TUNED,
) -> Found:
    """Optionally the core, then the greedy search, then optionally the backward pass."""
    search = partial(greedy_search, max_features=max_features, n_threads=n_threads, engine=engine)
    start = engine.core(goal) if from_core else []
    found = search(goal, start=start)
    if start and found.stop is Stop.MAX_FEATURES:
        # Core attributes are often rare, so a budget too small for a reduct is spent without them.
        found = search(goal)
    if pruned and found.stop is not Stop.MAX_FEATURES:
        kept = engine.prune(goal, found.attributes)
        return Found(kept, _why_met(goal, goal.start.refined(kept)))
    return found


def _why_met(goal: Goal, partition: Partition) -> Stop:
    return Stop.COMPLETE if goal.measure.impurity(partition) <= goal.floor else Stop.TOLERANCE
