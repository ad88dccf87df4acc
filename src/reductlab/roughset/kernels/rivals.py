"""The dependency under a crisp relation, for which one rival of a row is as bad as many.

A row without a rival never gets one again. A scan for rivals ends as soon as every candidate column
has met one that it does not remove. And each row remembers the rivals that it has found and how far
it has looked, so a whole search compares most pairs of rows once at most.
"""

from typing import NamedTuple, Self

import numpy as np

from reductlab.roughset.kernels.distances import (
    CHUNK,
    ROWS_PER_CHECK,
    Metric,
    Points,
    agrees,
    gather_related,
    widened,
)
from reductlab.support.arrays import Bools, Floats, Ints
from reductlab.support.jit import check_for_interrupt, kernel

#: The most rivals that a row remembers.
REMEMBERED = 96


class Known(NamedTuple):
    """Among the rows before `scanned[row]`, a row has no rivals but `rivals[row, :counts[row]]`."""

    rivals: Ints
    counts: Ints
    scanned: Ints

    @classmethod
    def nothing(cls, n_rows: int) -> Self:
        counts = np.zeros(n_rows, np.int64)
        return cls(np.empty((n_rows, REMEMBERED), np.int32), counts, counts.copy())


@kernel
def keep_a_rival(
    points: Points,
    attributes: Ints,
    candidates: Floats,
    metric: Metric,
    rows: Ints,
    known: Known,
) -> Bools:
    """`rows` by candidates: whether the row has a rival under `attributes` and that column.

    `known` must come from some of `attributes`, and is brought up to date.
    """
    values, classes, first_row = points
    n_rows, n_candidates = candidates.shape
    has_rival = np.zeros((len(rows), n_candidates), np.bool_)
    related, totals = np.empty(CHUNK + REMEMBERED, np.int32), np.empty(CHUNK + REMEMBERED)
    is_met = np.empty(n_candidates, np.int64)
    for position, row in enumerate(rows):
        if position % ROWS_PER_CHECK == 0:
            check_for_interrupt()
        label, here, start = classes[row], candidates[row], known.scanned[row]
        n = _recalled(values, attributes, metric, row, known, related, totals)
        known.counts[row], is_met[:], n_met, has_room = 0, 0, 0, True
        while True:
            has_room = has_room and known.counts[row] + n <= REMEMBERED
            if has_room:
                for i in range(n):
                    known.rivals[row, known.counts[row] + i] = related[i]
                known.counts[row] += n
                known.scanned[row] = start
            for i in range(n):
                if n_met == n_candidates:
                    break
                other, before, n_met = related[i], totals[i], 0
                there, is_higher_class = candidates[other], classes[other] > label
                for c in range(n_candidates):
                    total = widened(before, there[c] - here[c], metric)
                    is_near = total <= metric.reach
                    is_met[c] |= is_near and not agrees(total, is_higher_class, metric)
                    n_met += is_met[c]
            if start == first_row[label]:
                start = first_row[label + 1]
            if n_met == n_candidates or start == n_rows:
                break
            stop = min(start + CHUNK, first_row[label] if start < first_row[label] else n_rows)
            n = gather_related(
                values, attributes, metric, metric.reach, row, start, stop, related, totals, 0
            )
            start = stop
        for c in range(n_candidates):
            has_rival[position, c] = is_met[c]
    return has_rival


@kernel
def _recalled(
    values: Floats,
    attributes: Ints,
    metric: Metric,
    row: int,
    known: Known,
    related: Ints,
    totals: Floats,
) -> int:
    """List the remembered rivals that are still in reach. Returns how many."""
    n_related = 0
    for i in range(known.counts[row]):
        other, total = known.rivals[row, i], 0.0
        for a in attributes:
            total = widened(total, values[a, other] - values[a, row], metric)
        related[n_related], totals[n_related] = other, total
        n_related += total <= metric.reach
    return n_related
