"""Bins with gaps and in sparse input, and where searches stop, against slow definitions."""

from collections import Counter
from fractions import Fraction
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from reductlab import DiscernibilityReducer, EntropyReducer, QuickReduct, RoughSetReducer, roughset

import reference

#: Few enough to be drawn in full, whatever else steers the drawing.
SEEDS = st.integers(0, 19)
AS_CODES = {"discretize": "categorical"}


def entropy(classes):
    return -sum(n / len(classes) * log2(n / len(classes)) for n in Counter(classes).values())


def fayyad_irani(numbers, y):
    """The highest number of each bin but the last."""

    def left_over(cut):
        return sum(side.mean() * entropy(y[side]) for side in (numbers <= cut, numbers > cut))

    if len(set(numbers)) < 2:
        return []
    cut = min(np.unique(numbers)[:-1], key=lambda cut: round(left_over(cut), 9))
    sides = numbers <= cut, numbers > cut
    delta = log2(3 ** len(set(y)) - 2) - len(set(y)) * entropy(y)
    delta += sum(len(set(y[side])) * entropy(y[side]) for side in sides)
    if entropy(y) - left_over(cut) <= (log2(len(y) - 1) + delta) / len(y):
        return []
    return [cut, *(inner for side in sides for inner in fayyad_irani(numbers[side], y[side]))]


CUTS = {
    "quantile": lambda x, y, n: np.quantile(x, np.arange(1, n) / n, method="inverted_cdf"),
    "uniform": lambda x, y, n: np.linspace(x.min(), x.max(), n + 1)[1:-1],
    "supervised": lambda x, y, n: fayyad_irani(x, y),
}


@pytest.mark.parametrize("layout", ["dense", "with gaps", "with gaps that match", "sparse"])
@pytest.mark.parametrize("discretize", CUTS)
@settings(max_examples=20)
@given(SEEDS)
def test_bins_are_fitted_on_the_numbers_that_are_there(discretize, layout, seed):
    rng = np.random.default_rng(seed)
    n_rows, n_bins = rng.integers(20, 60), int(rng.integers(2, 7))
    y = rng.permutation(np.arange(n_rows) % rng.integers(2, 5))
    x = y + rng.normal(0, rng.uniform(0.2, 0.8), n_rows)
    is_there = rng.random(n_rows) < (1 if layout == "dense" else 0.8)
    cuts = CUTS[discretize](x[is_there], y[is_there], n_bins)
    bins = np.where(is_there, (x[:, None] > np.array(cuts)).sum(axis=1), -1)
    alike, relation = bins[:, None] == bins, "equivalence"
    if layout == "with gaps that match":
        alike, relation = alike | ~is_there | ~is_there[:, None], "tolerance"

    X = np.where(is_there, x, 0 if layout == "sparse" else np.nan)[:, None]
    X = sparse.csr_array(X) if layout == "sparse" else X
    found = roughset.granules(X, y, [0], relation=relation, discretize=discretize, n_bins=n_bins)
    assert found.size.tolist() == alike.sum(axis=1).tolist()
    assert found.own.tolist() == (alike & (y[:, None] == y)).sum(axis=1).tolist()


@pytest.mark.parametrize("relation", ["dominance", "neighborhood", "knn", "fuzzy"])
def test_a_relation_that_compares_rows_reads_sparse_input_as_its_numbers(relation):
    rng, y = np.random.default_rng(0), np.arange(20) % 3
    X = rng.normal(size=(20, 3)) * (rng.random((20, 3)) < 0.6)
    pairs = [({}, X)]
    if relation != "dominance":
        pairs.append(({"discretize": "presence"}, (X != 0) + 0.5))
    for keys, numbers in pairs:
        found = roughset.granules(sparse.csr_array(X), y, [0, 2], relation=relation, **keys)
        expected = roughset.granules(numbers, y, [0, 2], relation=relation)
        np.testing.assert_allclose([found.size, found.rival], [expected.size, expected.rival])


@pytest.mark.parametrize(
    ("kind", "measure"),
    [(QuickReduct, "dependency"), (DiscernibilityReducer, "discernibility")],
)
@settings(max_examples=30)
@given(reference.tables(), st.sampled_from([0.125, 0.25, 0.5]), st.booleans())
def test_a_tolerance_is_a_share_of_the_removable_impurity(kind, measure, table, share, is_sparse):
    (X, y), columns = table, range(table[0].shape[1])

    def impurity(chosen):
        return reference.IMPURITY[measure](X, y, chosen)

    allowed = impurity(columns) + Fraction(share) * (impurity([]) - impurity(columns))
    order = reference.greedy(X, y, measure)
    size = next(n for n in range(len(order) + 1) if impurity(order[:n]) <= allowed)
    reducer = kind(tolerance=share, start_from_core=False, prune=False, **AS_CODES)
    reducer.fit(sparse.csr_array(X) if is_sparse else X, y)
    assert reducer.selection_order_.tolist() == order[:size]


@settings(max_examples=30)
@given(reference.tables())
def test_a_backward_search_first_drops_the_column_of_least_gain_alone(table):
    (X, y), kept = table, list(range(table[0].shape[1]))
    for column in sorted(kept, key=lambda c: (reference.exp_entropy(X, y, [c]), c), reverse=True):
        if reference.suffices(X, y, set(kept) - {column}):
            kept.remove(column)
    reducer = RoughSetReducer(search="backward", **AS_CODES).fit(X, y)
    assert reducer.get_support(indices=True).tolist() == kept


@settings(max_examples=40)
@given(SEEDS, st.booleans())
def test_with_several_labels_and_weights_each_set_of_labels_is_a_class(seed, is_sparse):
    rng = np.random.default_rng(seed)
    X, labels = rng.choice(list("abc"), (24, 5)), rng.integers(2, size=(24, 3))
    labels[:2], counts = np.eye(3)[:2], np.append([1, 2], rng.choice([0, 1, 5], 22))
    y = sparse.csr_array(labels) if is_sparse else labels
    found = EntropyReducer().fit(X, y, sample_weight=counts / 2)
    repeated, classes = X.repeat(counts, axis=0), (labels @ [1, 2, 4]).repeat(counts)
    order = reference.greedy(repeated, classes, "entropy")
    assert found.selection_order_.tolist() == reference.prune(repeated, classes, order, "entropy")
