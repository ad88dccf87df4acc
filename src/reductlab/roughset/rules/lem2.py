"""Grzymala-Busse's LEM2: certain rules that cover each class's lower approximation."""

import numpy as np

from reductlab.roughset.rules.growing import Holders, as_bits, next_rule
from reductlab.roughset.rules.rule import CodedRule, Condition, best_supported_first
from reductlab.roughset.tables.partition import Partition
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Ints
from reductlab.support.console import fit_progress


def lem2(table: DecisionTable, verbose: int | None = None) -> list[CodedRule]:
    is_certain = np.ones(table.n_rows, bool)
    is_certain[Partition.of(table, table.commonest_first).rows] = False
    holders, everything, rules = Holders.of(table), as_bits(np.ones(table.n_rows, bool)), []
    by_row = table.matrix.tocsr()
    with fit_progress(None, "Covering", verbose, total=int(is_certain.sum())) as bar:
        for decision in range(table.n_classes):
            concept = is_certain & (table.decisions == decision)
            outside = as_bits(~concept)
            uncovered: Ints = np.flatnonzero(concept).astype(np.int32)
            n_uncovered = np.bincount(by_row[uncovered].indices, minlength=by_row.shape[1])
            covering: list[tuple[list[Condition], Ints]] = []
            while len(uncovered):
                coded, matched, left = next_rule(
                    holders, everything, outside, uncovered, n_uncovered
                )
                covering.append(([Condition(a, code, code) for a, code in coded.tolist()], matched))
                bar.update(len(uncovered) - len(left))
                uncovered = left
            for needed, rows in _without_needless(covering, table.n_rows):
                rules.append(CodedRule(tuple(needed), decision, len(rows), 1.0))
    return best_supported_first(rules)


def _without_needless(
    covering: list[tuple[list[Condition], Ints]], n_rows: int
) -> list[tuple[list[Condition], Ints]]:
    n_covering, kept = np.zeros(n_rows, int), []
    for _, matched in covering:
        n_covering[matched] += 1
    for conditions, matched in covering:
        if (n_covering[matched] > 1).all():
            n_covering[matched] -= 1
        else:
            kept.append((conditions, matched))
    return kept
