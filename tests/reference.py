"""Rough sets written straight from the definitions: slow, exact and obvious."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import numpy as np
from hypothesis import strategies as st


def blocks(X, attributes):
    found = defaultdict(list)
    for row, values in enumerate(X):
        found[tuple(values[a] for a in attributes)].append(row)
    return list(found.values())


def positive_region(X, y, attributes):
    pure = [block for block in blocks(X, attributes) if len({y[row] for row in block}) == 1]
    return sorted(row for block in pure for row in block)


def boundary_size(X, y, attributes):
    return len(y) - len(positive_region(X, y, attributes))


def exp_entropy(X, y, attributes):
    """exp(n H(y | attributes)), which is a fraction and so compares exactly."""
    value = Fraction(1)
    for block in blocks(X, attributes):
        for count in Counter(y[row] for row in block).values():
            value *= Fraction(len(block), count) ** count
    return value


def confused_pairs(X, y, attributes):
    return sum(y[i] != y[j] for block in blocks(X, attributes) for i, j in combinations(block, 2))


IMPURITY = {"dependency": boundary_size, "entropy": exp_entropy, "discernibility": confused_pairs}


def greedy(X, y, measure, start=()):
    impurity, everything = IMPURITY[measure], range(X.shape[1])
    chosen = list(start)

    def rank(attribute):
        tried = [*chosen, attribute]
        entropy = exp_entropy(X, y, tried)
        split = 0
        if entropy == exp_entropy(X, y, chosen):
            mixed = sorted(set(range(len(y))) - set(positive_region(X, y, chosen)))
            split = exp_entropy(X[mixed], X[mixed, attribute], chosen)
        if measure == "discernibility":
            return impurity(X, y, tried), attribute
        return impurity(X, y, tried), entropy, -split, attribute

    while impurity(X, y, chosen) > impurity(X, y, everything):
        chosen.append(min((a for a in everything if a not in chosen), key=rank))
    return chosen


def suffices(X, y, attributes, measure="dependency"):
    return IMPURITY[measure](X, y, attributes) == IMPURITY[measure](X, y, range(X.shape[1]))


def prune(X, y, attributes, measure):
    kept = list(attributes)
    for attribute in reversed(attributes):
        if suffices(X, y, [a for a in kept if a != attribute], measure):
            kept.remove(attribute)
    return kept


def core(X, y, measure="dependency"):
    everything = range(X.shape[1])
    return [a for a in everything if not suffices(X, y, set(everything) - {a}, measure)]


def all_reducts(X, y):
    found = []
    for size in range(X.shape[1] + 1):
        for subset in combinations(range(X.shape[1]), size):
            if not any(set(reduct) <= set(subset) for reduct in found) and suffices(X, y, subset):
                found.append(subset)
    return found


@st.composite
def tables(draw, max_rows=40, max_columns=9):
    """Small tables full of ties, conflicts, duplicates, empty rows, constant columns and XOR."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    n, m = draw(st.integers(2, max_rows)), draw(st.integers(2, max_columns))
    density = rng.choice([0, 0.1, 0.3, 0.5, 0.9, 1], m)
    X = rng.integers(1, draw(st.integers(2, 4)), (n, m)) * (rng.random((n, m)) < density)
    X[rng.integers(n)] = 0
    X[rng.integers(n)] = X[rng.integers(n)]
    y = rng.integers(draw(st.integers(2, 4)), size=n)
    if draw(st.booleans()):
        X = np.tile(X, (4, 1))[np.argsort(np.tile(np.arange(n), 4))][: 4 * (n // 4 + 1)]
        X[:, -1], X[:, -2] = np.arange(len(X)) % 2, np.arange(len(X)) // 2 % 2
        y = X[:, -1] ^ X[:, -2]
    y[:2] = 0, 1
    return X, y


def beta_region(X, y, attributes, beta):
    def counts(block):
        return max(Counter(y[row] for row in block).values()) >= Fraction(str(beta)) * len(block)

    return sorted(row for block in blocks(X, attributes) if counts(block) for row in block)


def gini(X, y, attributes):
    return sum(
        len(block)
        - Fraction(sum(n * n for n in Counter(y[row] for row in block).values()), len(block))
        for block in blocks(X, attributes)
    )


def lem2(X, y):
    """Rules as (conditions, class). Ties go to the first column, and to the value met first."""
    pairs = list(dict.fromkeys((a, v) for a in range(X.shape[1]) for v in X[:, a].tolist()))
    holders = {(a, v): set(np.flatnonzero(X[:, a] == v).tolist()) for a, v in pairs}
    certain, rules = set(positive_region(X, y, range(X.shape[1]))), []

    def matched(conditions):
        return set(range(len(y))).intersection(*(holders[pair] for pair in conditions))

    for label in dict.fromkeys(y.tolist()):
        concept, covering = {row for row in certain if y[row] == label}, []
        while wanted := concept.difference(*map(matched, covering)):
            rule = []
            while not matched(rule) <= concept:
                useful = [
                    p for p in pairs if holders[p] & wanted and not matched(rule) <= holders[p]
                ]
                rule.append(max(useful, key=lambda p: (len(holders[p] & wanted), -len(holders[p]))))
                wanted &= holders[rule[-1]]
            for pair in list(rule):
                if matched([other for other in rule if other != pair]) <= concept:
                    rule.remove(pair)
            covering.append(rule)
        for rule in list(covering):
            if not concept.difference(*(matched(other) for other in covering if other is not rule)):
                covering.remove(rule)
        rules += [(rule, label) for rule in covering]
    return rules
