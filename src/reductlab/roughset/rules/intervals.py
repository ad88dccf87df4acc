"""Makes the intervals of rules fit to read: short bounds, and adjacent bins as one."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from reductlab.roughset.rules.rule import CodedRule, Condition, best_supported_first
from reductlab.roughset.tables.discretize import Coding
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Matrix

#: Enough for measured values, and few enough to lose the noise of halving a sum.
DIGITS = 12


def with_short_cuts(table: DecisionTable, X: Matrix) -> DecisionTable:
    """Bounds are printed exactly, so cuts are rounded where that moves no row of `X`."""
    if all(coding.cuts is None for coding in table.codings):
        return table
    rounded = replace(table, codings=tuple(map(_rounded, table.codings)))
    moved = (rounded.values_held(X)[:, : len(table.owners)] != table.matrix).tocoo()
    must_stay = set(table.owners[moved.col].tolist())
    codings = ((table if a in must_stay else rounded).codings[a] for a in range(table.n_attributes))
    return replace(table, codings=tuple(codings))


def _rounded(coding: Coding) -> Coding:
    if coding.cuts is None:
        return coding
    return replace(coding, cuts=np.array([float(f"{cut:.{DIGITS}g}") for cut in coding.cuts]))


def with_bins_merged(rules: list[CodedRule], table: DecisionTable) -> list[CodedRule]:
    """Certain rules of one class that differ only in adjacent bins of one attribute become one."""
    used = {condition.attribute for rule in rules for condition in rule.conditions}
    binned = [a for a in sorted(used) if table.codings and table.codings[a].cuts is not None]
    while True:
        n_before = len(rules)
        for attribute in binned:
            rules = _merged_along(attribute, table.codings[attribute], rules)
        if len(rules) == n_before:
            return best_supported_first(rules)


def _merged_along(attribute: int, coding: Coding, rules: list[CodedRule]) -> list[CodedRule]:
    alike: dict[object, list[tuple[Condition, int]]] = defaultdict(list)
    for position, rule in enumerate(rules):
        for bins in rule.conditions:
            if (
                bins.attribute == attribute
                and rule.confidence == 1
                and coding.is_bin(bins.first - 1)
            ):
                alike[rule.decision, frozenset(rule.conditions) - {bins}].append((bins, position))
    merged = dict(enumerate(rules))
    for group in alike.values():
        (run, head), *later = sorted(group)
        for bins, position in later:
            if bins.first != run.last + 1:
                run, head = bins, position
                continue
            longer = run._replace(last=bins.last)
            conditions = tuple(longer if c == run else c for c in merged[head].conditions)
            support = merged[head].support + merged.pop(position).support
            merged[head], run = (
                replace(merged[head], conditions=conditions, support=support),
                longer,
            )
    return list(merged.values())
