import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reductlab import InputError, roughset
from reductlab.roughset.tables.discretize import fit_codings

import reference


@given(reference.tables(), st.data())
def test_regions_match_the_definitions(table, data):
    X, y = table
    chosen = data.draw(st.lists(st.integers(0, X.shape[1] - 1), unique=True))
    blocks, concept = reference.blocks(X, chosen), set(np.flatnonzero(y == 0))
    lower = sorted(row for block in blocks if set(block) <= concept for row in block)
    upper = sorted(row for block in blocks if set(block) & concept for row in block)
    positive = reference.positive_region(X, y, chosen)
    assert roughset.lower_approximation(X, y == 0, chosen).tolist() == lower
    assert roughset.upper_approximation(X, concept, chosen).tolist() == upper
    assert roughset.positive_region(X, y, chosen).tolist() == positive
    assert set(roughset.boundary_region(X, y, chosen)) == set(range(len(y))) - set(positive)
    assert roughset.dependency(X, y, chosen) == len(positive) / len(y)
    numbers = roughset.indiscernibility(X, chosen)
    assert [np.flatnonzero(numbers == i).tolist() for i in range(len(blocks))] == blocks
    if chosen:
        lost = len(positive) - len(reference.positive_region(X, y, chosen[1:]))
        assert roughset.significance(X, y, chosen[0], chosen) == lost / len(y)


@given(reference.tables(max_columns=7))
def test_reducts_match_brute_force(table):
    X, y = table
    expected = reference.all_reducts(X, y)
    assert roughset.all_reducts(X, y) == expected
    assert roughset.core(X, y) == reference.core(X, y)
    shortest = roughset.shortest_reduct(X, y)
    assert shortest in expected and len(shortest) == len(expected[0])
    assert roughset.is_reduct(X, y, expected[-1])
    assert roughset.is_reduct(X, y, None) == (len(expected[0]) == X.shape[1])


@given(reference.tables(max_rows=12))
def test_discernibility_matrix(table):
    X, y = table
    for (i, j), entry in np.ndenumerate(roughset.discernibility_matrix(X, y)):
        assert entry == {a for a in range(X.shape[1]) if y[i] != y[j] and X[i, a] != X[j, a]}


@given(reference.tables(), st.booleans())
def test_rules_count_right_and_cover_every_row(table, shorten):
    X, y = table
    covered = np.zeros(len(y), bool)
    for rule in roughset.decision_rules(X, y, shorten=shorten):
        met = np.ones(len(y), bool)
        for name, value in rule.conditions:
            met &= X[:, int(name[1:])] == int(value)
        assert rule.support == (met & (y == rule.decision)).sum()
        assert rule.confidence == rule.support / met.sum()
        covered |= met & (y == rule.decision)
    assert covered.all()


def test_more_than_one_word_of_attributes():
    X = np.zeros((3, 130), int)
    X[1, [3, 70]], X[2, 129] = 1, 1
    assert roughset.all_reducts(X, [0, 1, 1]) == [(3, 129), (70, 129)]


def test_limits_and_wrong_columns_are_refused():
    with pytest.raises(InputError, match="more than 3 reducts"):
        roughset.all_reducts([[0] * 5, [1] * 5], [0, 1], limit=3)
    with pytest.raises(InputError, match="at most"):
        roughset.all_reducts(np.eye(2, 300, dtype=int), [0, 1])
    with pytest.raises(InputError, match="too large"):
        roughset.discernibility_matrix(np.zeros((2001, 1), int), np.arange(2001))
    with pytest.raises(InputError, match="not a column"):
        roughset.dependency([[0], [1]], [0, 1], [1])


def test_columns_by_name_and_missing_as_a_value():
    X = pd.DataFrame({"a": ["x", None, None], "b": [0.5, np.nan, 2.0]})
    assert roughset.positive_region(X, [0, 1, 0], ["a"]).tolist() == [0]
    assert roughset.dependency(X, [0, 1, 0], ["b"]) == 1


@pytest.mark.parametrize(
    ("method", "cuts"), [("quantile", [2450.5]), ("uniform", [4900.5]), ("supervised", [870.5])]
)
def test_binning(method, cuts):
    column, classes = pd.Series(np.arange(100.0) ** 2), (np.arange(100) >= 30).astype(int)
    assert fit_codings(column.to_frame(), classes, method, 2)[0][0].cuts.tolist() == cuts


def test_supervised_binning_leaves_noise_uncut():
    assert not len(
        fit_codings(pd.DataFrame(np.arange(100.0)), np.arange(100) % 2, "supervised", 2)[0][0].cuts
    )
