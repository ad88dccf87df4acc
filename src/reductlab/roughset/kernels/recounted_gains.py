"""Finds the best attribute by counting every column anew at each step."""

import numpy as np

from reductlab.roughset.kernels import scan
from reductlab.roughset.kernels.counting import gains_of
from reductlab.roughset.kernels.curve_gains import CurveGains
from reductlab.roughset.kernels.dependency_gains import DependencyGains
from reductlab.roughset.kernels.scan import COARSENESS, IMPURITY, SETTLED
from reductlab.roughset.measures import ENTROPY, BlockMeasure
from reductlab.roughset.tables.partition import Partition
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Ints


class RecountedGains:
    """Chooses by the measure, then by entropy, then by the lowest index.

    On a plateau it chooses by how finely blocks split. It serves dense and weighted tables, and
    the dependency wherever `DependencyGains`, which splits a block once for each value, is slower.
    """

    def __init__(self, table: DecisionTable, measure: BlockMeasure, n_threads: int = 1) -> None:
        self._table, self._measure, self._n_threads = table, measure, n_threads
        self._is_open = np.ones(table.n_attributes, bool)
        self._chosen: list[int] = []
        self._n_steps = 0
        self._tallies: DependencyGains | None = None
        # On plain sparse tables, entropy is found for the tied attributes alone.
        self._entropy = CurveGains(table, ENTROPY, n_threads) if table.is_plain_sparse else None

    def exclude(self, attributes: Ints) -> None:
        self._is_open[attributes] = False
        if follower := self._tallies or self._entropy:
            follower.exclude(attributes)

    def record(self, attribute: int) -> None:
        self._is_open[attribute] = False
        self._chosen.append(attribute)
        if follower := self._tallies or self._entropy:
            follower.record(attribute)

    def best(self, partition: Partition) -> int | None:
        self._n_steps += 1
        if self._n_steps == scan.MAX_SCANS + 1 and self._can_be_tallied:
            self._tallies = DependencyGains(self._table, self._n_threads)
            for earlier in self._chosen:
                self._tallies.record(earlier)
            self._tallies.exclude(np.flatnonzero(~self._is_open))
        if self._tallies:
            return self._tallies.best(partition)
        if self._entropy:
            return self._best_with_bounds(partition, self._entropy)
        candidates = np.flatnonzero(self._is_open)
        gains = gains_of(partition, candidates, self._measure, self._n_threads)
        splits = gains[COARSENESS] > 0
        self._is_open[candidates[~splits]] = False  # nor will they split any later block
        if not splits.any():
            return None
        candidates, gains = candidates[splits], gains[:, splits]
        if self._measure.crisp and gains[SETTLED].max() > 0:
            is_tied = gains[SETTLED] == gains[SETTLED].max()
            candidates, gains = candidates[is_tied], gains[:, is_tied]
        return int(
            candidates[gains[IMPURITY if gains[IMPURITY].max() > 0 else COARSENESS].argmax()]
        )

    @property
    def _can_be_tallied(self) -> bool:
        return self._measure.crisp and self._measure.beta == 1 and self._table.counts is None

    def _best_with_bounds(self, partition: Partition, entropy: CurveGains) -> int | None:
        settled = scan.scan(partition, self._table.columns, self._measure.beta).settled
        gains = settled * self._is_open
        if gains.max(initial=0) <= 0:
            return entropy.best(partition)
        tied = np.flatnonzero(gains == gains.max())
        return int(tied[0]) if len(tied) == 1 else entropy.best(partition, tied)
