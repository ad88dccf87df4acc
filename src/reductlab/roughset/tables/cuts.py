"""Where to cut numbers into bins. Each rule takes rows by columns, with NaN for missing."""

import math

import numpy as np
from scipy.special import xlogy

from reductlab.roughset.curves import MAX_EXACT_PAIRS
from reductlab.support.arrays import Array, Floats, Ints
from reductlab.support.jit import check_for_interrupt, kernel


@kernel
def _between(low: float, high: float) -> float:
    """A cut between two numbers. The middle of adjacent floats may round to the higher one."""
    middle = (low + high) / 2
    return middle if low <= middle < high else low


def quantile_cuts(numbers: Floats, n_bins: int, counts: Ints | None = None) -> list[Floats]:
    """`counts` says how often each row counts."""
    ordered = np.sort(np.ascontiguousarray(numbers.T))  # NaN goes last
    n_known = np.count_nonzero(~np.isnan(ordered), axis=1)
    if counts is None:
        places = _quantile_places(n_known[:, None], n_bins)
    else:
        places = np.zeros((len(ordered), n_bins - 1), np.int64)
        for column in np.flatnonzero(n_known):
            ends = np.cumsum(counts[np.argsort(numbers[:, column])[: n_known[column]]])
            places[column] = np.searchsorted(ends, _quantile_places(ends[-1], n_bins), "right")
    cuts, n_cuts = _beside_quantiles(ordered, n_known, places)
    return [found[:n] for found, n in zip(cuts, n_cuts.tolist(), strict=True)]


def _quantile_places(n_rows: Ints, n_bins: int) -> Ints:
    """Among sorted rows, by the rule that NumPy calls "inverted_cdf"."""
    return np.ceil(n_rows * (np.arange(1, n_bins) / n_bins) - 1).clip(0).astype(np.int64)


@kernel
def _beside_quantiles(ordered: Floats, n_known: Ints, places: Ints) -> tuple[Floats, Ints]:
    """Cutting next to the quantile, not on it, keeps a dominant value apart from the rest."""
    cuts, n_cuts = np.empty(places.shape), np.zeros(len(ordered), np.int64)
    for column in range(len(ordered)):
        values, n_gaps = ordered[column][: n_known[column]], 0
        for i in range(1, len(values)):
            n_gaps += values[i] != values[i - 1]
        above = 0  # the place of the first value above the last cut
        for i in range(min(n_gaps, places.shape[1])):
            place = above if n_gaps <= places.shape[1] else places[column, i]
            if place < above:
                continue
            gap = place + 1
            while gap < len(values) and values[gap] == values[place]:
                gap += 1
            if gap == len(values):  # the highest value is cut from below
                while values[gap - 1] == values[place]:
                    gap -= 1
            if gap != above:
                cuts[column, n_cuts[column]] = _between(values[gap - 1], values[gap])
                n_cuts[column] += 1
            above = gap
    return cuts, n_cuts


def uniform_cuts(numbers: Floats, n_bins: int) -> list[Floats]:
    lows, highs = np.fmin.reduce(numbers, initial=np.nan), np.fmax.reduce(numbers, initial=np.nan)
    return [
        np.linspace(low, high, n_bins + 1)[1:-1] if low < high else np.empty(0)
        for low, high in zip(lows, highs, strict=True)
    ]


def supervised_cuts(
    numbers: Floats, decisions: Ints, weights: Floats | None = None
) -> list[Floats]:
    cuts, weights = [], np.ones(len(numbers)) if weights is None else weights
    for column in numbers.T:
        known = ~np.isnan(column)
        found = _mdl_cuts(column[known], decisions[known], weights[known]) if known.any() else []
        cuts.append(np.array(sorted(found)))
    return cuts


def discerning_cuts(
    numbers: Floats, decisions: Ints, blocks: Ints, counts: Ints | None = None
) -> list[Floats]:
    """Nguyen's rule, for all columns together. Rows in different `blocks` are apart already.

    Take the cut that tells apart most pairs of rows from different classes, until none does.
    """
    columns = np.ascontiguousarray(numbers.T)
    orders = np.argsort(columns, kind="stable").astype(np.int32)
    counts = np.ones(len(numbers), np.int64) if counts is None else counts
    counts = -(-counts // (1 + counts.sum() // MAX_EXACT_PAIRS))  # so that pairs fit 63 bits
    cuts: list[list[float]] = [[] for _ in columns]
    blocks = _refined(blocks, np.isnan(numbers))  # a missing value is a bin in any case
    while True:
        column, cut = _most_discerning(columns, orders, decisions, blocks, counts)
        if column < 0:
            return [np.array(sorted(found)) for found in cuts]
        cuts[column].append(cut)
        blocks = _refined(blocks, columns[column] > cut)


def _refined(blocks: Ints, marks: Array) -> Ints:
    """The blocks, split by one or more columns of booleans."""
    for mark in marks.reshape(len(blocks), -1).T:
        if mark.any():
            blocks = np.unique(2 * blocks + mark, return_inverse=True)[1]
    return blocks.astype(np.int64)


@kernel
def _most_discerning(
    columns: Floats, orders: Ints, decisions: Ints, blocks: Ints, row_counts: Ints
) -> tuple[int, float]:
    """Rows cross the cut from right to left, one at a time. Ties go to the first cut."""
    counts = np.zeros((blocks.max() + 1, decisions.max() + 1), np.int64)
    for row, block in enumerate(blocks):
        counts[block, decisions[row]] += row_counts[row]
    sizes, best, best_column, best_cut = counts.sum(axis=1), 0, -1, 0.0
    for column, values in enumerate(columns):
        check_for_interrupt()
        left, n_left = np.zeros_like(counts), np.zeros_like(sizes)
        order, n_pairs = orders[column], 0
        for i in range(len(order) - 1):
            block, label = blocks[order[i]], decisions[order[i]]
            others_left = n_left[block] - left[block, label]
            others_right = sizes[block] - counts[block, label] - others_left
            count = row_counts[order[i]]
            n_pairs += count * (others_right - others_left)
            left[block, label] += count
            n_left[block] += count
            if n_pairs > best and values[order[i]] < values[order[i + 1]]:
                best, best_column = n_pairs, column
                best_cut = _between(values[order[i]], values[order[i + 1]])
    return best_column, best_cut


def _mdl_cuts(numbers: Floats, decisions: Ints, weights: Floats) -> list[float]:
    """Fayyad and Irani's rule: cut where entropy falls most, while the cut pays for itself."""
    distinct, position = np.unique(numbers, return_inverse=True)
    counts = np.zeros((len(distinct), decisions.max() + 1))
    np.add.at(counts, (position, decisions), weights)
    cuts, spans = [], [(0, len(distinct))]
    while spans:
        start, stop = spans.pop()
        if stop - start < 2 or counts[start:stop].sum() < 2:
            continue
        running = counts[start:stop].cumsum(axis=0)
        whole, left, right = running[-1], running[:-1], running[-1] - running[:-1]
        best = int(np.argmin(np.round(_nats(left) + _nats(right), 9)))
        parts = np.array([whole, left[best], right[best]])
        sign, n_classes = np.array([1, -1, -1]), np.count_nonzero(parts, axis=1)
        price = math.log(whole.sum() - 1) + math.log(3 ** int(n_classes[0]) - 2)
        price -= sign @ (n_classes * _nats(parts) / parts.sum(axis=1))
        if sign @ _nats(parts) > price:
            middle = start + best + 1
            cuts.append(_between(distinct[middle - 1], distinct[middle]))
            spans += [(start, middle), (middle, stop)]
    return cuts


def _nats(counts: Array) -> Floats:
    sizes = counts.sum(axis=-1)
    return xlogy(sizes, sizes) - xlogy(counts, counts).sum(axis=-1)
