"""Finds the attribute that lowers entropy or discernibility most, reading column by column.

Two exact shortcuts keep a step well under one pass over the data. Settled rows are squeezed out
of a column as it is read. And each attribute carries an upper bound on every later gain, so it is
read only when it could win.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from reductlab.arrays import Ints
from reductlab.jit import check_for_interrupt, kernel
from reductlab.roughset.measures import Measure
from reductlab.roughset.partition import Partition
from reductlab.roughset.table import Columns, DecisionTable

EXCLUDED = -1
MOVED, STAYED, SIZE = range(3)
#: Below this many boundary rows, handing work to a thread costs more than it saves.
MIN_ROWS_PER_THREAD = 1000
#: A check for Ctrl-C takes the GIL, which threads would otherwise queue for.
ENTRIES_PER_CHECK = 1_000_000


class _Groups(NamedTuple):
    """Blocks and cells in one numbering. Settled rows have the group 0."""

    of_row: Ints
    sizes: Ints


class CurveGains:
    """Chooses by gain, then by the lowest index. On a plateau: by how finely blocks split."""

    def __init__(self, table: DecisionTable, measure: Measure, n_threads: int = 1) -> None:
        first_value, first_row, rows = table.columns
        self._columns = Columns(first_value, first_row, rows.copy())
        self._last_row = first_row[1:].copy()
        self._slope = np.diff(measure.curve(table.n_rows))
        self._submodular = measure.submodular
        self._order = table.commonest_first
        self.bounds = np.full(table.n_attributes, np.iinfo(np.int64).max)
        self._n_threads = n_threads

    def exclude(self, attributes: Ints) -> None:
        self.bounds[attributes] = EXCLUDED

    def record(self, attribute: int) -> None:
        self.bounds[attribute] = EXCLUDED

    def best(self, partition: Partition, among: Ints | None = None) -> int | None:
        """None if no attribute splits a mixed block."""
        candidates = self._order if among is None else among
        groups = _number_groups(
            partition.table.n_rows,
            partition.rows,
            partition.blocks,
            partition.cells,
            partition.block_sizes,
            partition.cell_sizes,
        )

        def scan(share: Ints) -> tuple[int, int]:
            state = self._columns, self._last_row, self.bounds
            return _scan(share, *state, _Groups(*groups), self._slope, self._submodular)

        n_threads = min(self._n_threads, len(partition.rows) // MIN_ROWS_PER_THREAD)
        if n_threads > 1 and among is None:
            with ThreadPoolExecutor(n_threads) as pool:
                shares = [candidates[i::n_threads].copy() for i in range(n_threads)]
                gain, attribute = max(pool.map(scan, shares), key=lambda won: (won[0], -won[1]))
        else:
            gain, attribute = scan(candidates)
        if gain > 0:
            return attribute
        # Nothing was skipped on a plateau, so each bound is the attribute's present split.
        splits = self.bounds[candidates]
        finest = splits.max(initial=0)
        return int(candidates[splits == finest].min()) if finest > 0 else None


def all_gains(partition: Partition, measure: Measure) -> Ints:
    """Every attribute's gain on `partition`. With entropy: its conditional information gain."""
    # A first scan reads every attribute, and leaves a submodular measure's gains as its bounds.
    gains = CurveGains(partition.table, replace(measure, submodular=True))
    gains.best(partition)
    return gains.bounds


@kernel
def _number_groups(
    n_rows: int, rows: Ints, blocks: Ints, cells: Ints, block_sizes: Ints, cell_sizes: Ints
) -> tuple[Ints, Ints]:
    of_row = np.zeros((n_rows, 2), np.uint32)
    sizes = np.zeros(1 + len(block_sizes) + len(cell_sizes), np.uint32)
    for i in range(len(rows)):
        block, cell = 1 + blocks[i], 1 + len(block_sizes) + cells[i]
        of_row[rows[i], 0], of_row[rows[i], 1] = block, cell
        sizes[block], sizes[cell] = block_sizes[blocks[i]], cell_sizes[cells[i]]
    return of_row, sizes


@kernel
def _scan(
    candidates: Ints,
    columns: Columns,
    last_row: Ints,
    bounds: Ints,
    groups: _Groups,
    slope: Ints,
    submodular: bool,
) -> tuple[int, int]:
    """The best gain and its attribute.

    The holders of a value leave their block and their cell one by one, and each move changes the
    sum of the curve by two slopes. The gain is the fall over blocks minus the fall over cells.
    The fall over blocks alone bounds every later gain: for entropy it is H(attribute | reduct).
    """
    first_value, first_row, signed_rows = columns
    rows = signed_rows.view(np.uint32)  # unsigned indices spare a wrap-around test each
    group_of, sizes = groups
    state = np.zeros((len(sizes), 4), np.uint32)  # a group's counters share a cache line
    for group, size in enumerate(sizes):
        state[group, STAYED] = state[group, SIZE] = size
    one = np.uint32(1)
    best_gain, best, n_read = 0, len(bounds), 0
    for attribute in candidates:
        if bounds[attribute] < best_gain or bounds[attribute] <= 0:
            continue
        first, last = first_value[attribute], first_value[attribute + 1]
        n_read += first_row[last] - first_row[first]
        if n_read > ENTRIES_PER_CHECK:
            n_read = 0
            check_for_interrupt()
        block_fall = cell_fall = 0
        for value in range(first, last):
            start = stop = np.uint64(first_row[value])
            for i in range(start, np.uint64(last_row[value])):
                row = rows[i]
                rows[stop] = row
                stop += np.uint64(group_of[row, 0] != 0)
            last_row[value] = stop
            for i in range(start, stop):
                block, cell = group_of[rows[i], 0], group_of[rows[i], 1]
                state[block, STAYED] -= one
                state[cell, STAYED] -= one
                block_fall += slope[state[block, STAYED]] - slope[state[block, MOVED]]
                cell_fall += slope[state[cell, STAYED]] - slope[state[cell, MOVED]]
                state[block, MOVED] += one
                state[cell, MOVED] += one
            if value + 1 < last:
                for i in range(start, stop):
                    block, cell = group_of[rows[i], 0], group_of[rows[i], 1]
                    state[block, MOVED] = state[cell, MOVED] = 0
        for value in range(first, last):
            for i in range(np.uint64(first_row[value]), np.uint64(last_row[value])):
                block, cell = group_of[rows[i], 0], group_of[rows[i], 1]
                state[block, MOVED] = state[cell, MOVED] = 0
                state[block, STAYED], state[cell, STAYED] = state[block, SIZE], state[cell, SIZE]
        gain = block_fall - cell_fall
        bounds[attribute] = gain if submodular else block_fall
        if gain > best_gain or (gain == best_gain and attribute < best):
            best_gain, best = gain, attribute
    return best_gain, best
