from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from scipy import sparse
from sklearn.utils.estimator_checks import check_estimator

from reductlab import FuzzyRoughNeighbors, RuleClassifier, roughset

import reference

WALKS = pd.DataFrame({"sky": ["sun"] * 3 + ["rain"] * 3, "wind": ["no", "no", "yes"] * 2})
OUTCOMES = ["walk", "walk", "sail", "stay", "stay", "stay"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "model", [RuleClassifier(), RuleClassifier("reduct"), FuzzyRoughNeighbors()], ids=repr
)
def test_scikit_learn_checks(model):
    results = check_estimator(model, on_fail=None)
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []


@settings(max_examples=60)
@given(reference.tables())
def test_lem2(table):
    X, y = table
    found = {(rule.conditions, rule.decision) for rule in RuleClassifier().fit(X, y).rules_}
    assert found == {
        (tuple((f"x{a}", str(value)) for a, value in rule), label)
        for rule, label in reference.lem2(X, y)
    }


@settings(max_examples=40)
@pytest.mark.parametrize("induction", ["lem2", "reduct"])
@given(reference.tables())
def test_rules_are_right_on_the_positive_region_of_sparse_rows(induction, table):
    X, y = sparse.csr_array(table[0]), table[1]
    certain = roughset.positive_region(X, y)
    predicted = RuleClassifier(induction).fit(X, y).predict(X)
    assert predicted[certain].tolist() == y[certain].tolist()


def test_votes_partial_matches_and_explanations():
    model = RuleClassifier().fit(WALKS, OUTCOMES)
    assert [str(rule) for rule in model.rules_[:2]] == [
        "IF sky is rain THEN stay (support 3, confidence 1.00)",
        "IF sky is sun AND wind is no THEN walk (support 2, confidence 1.00)",
    ]
    new = pd.DataFrame({"sky": ["rain", "sun", "fog"], "wind": ["no", "gale", "gale"]})
    expected = [[0, 1, 0], [1 / 3, 0, 2 / 3], [1 / 6, 3 / 6, 2 / 6]]
    assert model.predict_proba(new) == pytest.approx(np.array(expected))
    assert model.explain(new) == [*model.rules_[:2], None]


def test_the_report_lists_rules_in_the_tables_own_words(cli):
    pd.concat([WALKS.assign(plan=OUTCOMES)] * 4).to_csv("t.csv", index=False)
    cli("dataset=table", "dataset.path=t.csv", "reducer=entropy", "classifier=rules", "out=o")
    cli("report", "o")
    assert "| sky is rain | stay | 8 | 1.00 |" in Path("o/README.md").read_text()


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(("n_classes", "k"), [(3, 20), (3, 1), (25, 3), (3, 400)])
def test_fuzzy_rough_neighbours_follow_their_definition(form, n_classes, k):
    rng = np.random.default_rng(0)
    X, new = rng.normal(size=(300, 4)), 3 * rng.normal(size=(70, 4))
    y = np.append(0, rng.integers(1, n_classes, 299))

    def weighted(similarities):
        highest = np.sort(similarities)[::-1][:k]
        return np.average(highest, weights=range(len(highest), 0, -1))

    expected = []
    for row in new:
        similar = np.maximum(0, 1 - (abs(X - row) / np.ptp(X, axis=0)).mean(axis=1))
        expected.append(
            [(weighted(similar[y == c]) + 1 - weighted(similar[y != c])) / 2 for c in np.unique(y)]
        )
    assert FuzzyRoughNeighbors(k).fit(form(X), y).decision_function(form(new)) == pytest.approx(
        np.array(expected)
    )


def holds(rule, row):
    """By the printed words alone."""
    bounds = ((name, *map(float, value[1:-1].split(", "))) for name, value in rule.conditions)
    return all(low < row[name] <= high for name, low, high in bounds)


@pytest.mark.parametrize("induction", ["lem2", "reduct"])
@pytest.mark.parametrize("offset, step", [(0, 0.1), (1e6, 1), (1, 2**-52)])
def test_the_printed_rules_are_those_that_predict(induction, offset, step):
    rng = np.random.default_rng(0)
    steps = rng.integers(12, size=(60, 2))
    X, y = pd.DataFrame(offset + step * steps, columns=["a", "b"]), steps.sum(axis=1) // 8
    model = RuleClassifier(induction, discretize="quantile").fit(X, y)
    for rule in model.rules_:
        assert rule.support == sum(holds(rule, row) for _, row in X[y == rule.decision].iterrows())
    new = pd.DataFrame(offset + step * rng.integers(24, size=(80, 2)) / 2, columns=["a", "b"])
    for (_, row), shares in zip(new.iterrows(), model.predict_proba(new), strict=True):
        met = [rule for rule in model.rules_ if holds(rule, row)]
        if met:
            votes = np.bincount([r.decision for r in met], [r.support for r in met], 3)
            assert shares == pytest.approx(votes / votes.sum())


def test_adjacent_bins_are_one_rule():
    X = pd.DataFrame({"size": [*np.arange(1, 21) / 10, np.nan]})
    y = ["small"] * 12 + ["large"] * 9
    expected = ["size is (-inf, 1.25]", "size is (1.25, inf]", "size is missing"]
    assert [rule.premise for rule in RuleClassifier().fit(X, y).rules_] == expected
    assert [rule.premise for rule in roughset.decision_rules(X, y)] == expected


def test_zeros_are_read_as_in_training():
    X, y = np.array([[0.0], [0.0], [-1.0], [5.0], [6.0]]), list("aabcc")
    for fitted, given_as in [(sparse.csr_array(X), X), (X, sparse.csr_array(X))]:
        assert RuleClassifier(discretize="quantile").fit(fitted, y).predict(given_as).tolist() == y
