"""Both classifiers against their definitions, on mixed tables with gaps and unseen values."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reductlab import FuzzyRoughNeighbors, RuleClassifier

#: Few enough to be drawn in full, whatever else steers the drawing.
SEEDS = st.integers(0, 9)


def mixed(rng, n_rows, words, spread):
    table = pd.DataFrame(
        {
            "a": rng.normal(size=n_rows) * spread,
            "b": rng.choice(list(words), n_rows),
            "c": rng.normal(5, 30, n_rows) * spread,
        }
    )
    is_gap = rng.random(table.shape) < 0.2
    is_gap[:2] = False
    return table.mask(is_gap)


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=30)
@given(SEEDS, st.sampled_from([1, 3, 20]))
def test_neighbours_scale_by_the_training_rows_and_fill_gaps_with_their_mean(seed, k):
    rng = np.random.default_rng(seed)
    train, new, y = mixed(rng, 25, "xy", 1), mixed(rng, 6, "xyz", 3), np.arange(25) % 5 % 3
    distances = 1.0 * (new.b.fillna("?").to_numpy()[:, None] != train.b.fillna("?").to_numpy())
    for name in "ac":
        known, asked = (table[name].fillna(train[name].mean()).to_numpy() for table in (train, new))
        distances += abs(asked[:, None] - known) / np.ptp(known)
    similarities = np.maximum(0, 1 - distances / 3)

    def nearest(rows):
        best = -np.sort(-similarities[:, rows])[:, :k]
        return np.average(best, axis=1, weights=np.arange(best.shape[1], 0, -1))

    expected = np.column_stack([(nearest(y == c) + 1 - nearest(y != c)) / 2 for c in range(3)])
    model = FuzzyRoughNeighbors(k).fit(train, y)
    np.testing.assert_allclose(model.class_scores(new), expected, atol=1e-9)
    assert model.predict(new).tolist() == expected.round(9).argmax(axis=1).tolist()


def test_with_two_classes_the_decision_is_the_second_score_less_the_first():
    model = FuzzyRoughNeighbors().fit([[0.5], [4.5]], ["a", "b"])
    assert model.decision_function([[1.5], [2.5], [4.5]]).tolist() == [-0.5, 0, 1]
    assert model.predict([[2.5]]).tolist() == ["a"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=60)
@given(SEEDS, st.sampled_from(["lem2", "reduct"]), st.integers(1, 3))
def test_rules_vote_by_support_then_by_partial_match_then_classes_by_size(seed, induction, least):
    rng = np.random.default_rng(seed)
    train, new = (
        pd.DataFrame(rng.choice(list(words), (30, 3)), columns=["p", "q", "r"])
        for words in ("xyz", "xyzuv")
    )
    y = rng.permutation(np.arange(30) % 4 % 3)
    every_rule = RuleClassifier(induction).fit(train, y).rules_
    model = RuleClassifier(induction, min_support=least).fit(train, y)
    assert list(map(str, model.rules_)) == [str(r) for r in every_rule if r.support >= least]

    def shares_met(rule, table):
        premise = str(rule).removeprefix("IF ").split(" THEN ")[0]
        conditions = [condition.split(" is ") for condition in premise.split(" AND ")]
        return np.mean([table[name] == value for name, value in conditions], axis=0)

    whole, partial = np.zeros((2, len(new), 3))
    for rule in model.rules_:
        matched = y[shares_met(rule, train) == 1]
        assert rule.support == (matched == rule.decision).sum()
        assert rule.confidence == pytest.approx(rule.support / len(matched))
        whole[:, rule.decision] += rule.support * (shares_met(rule, new) == 1)
        partial[:, rule.decision] += rule.support * shares_met(rule, new)
    votes = np.array(
        [next(filter(np.any, [*each, np.bincount(y)])) for each in zip(whole, partial, strict=True)]
    )
    np.testing.assert_allclose(model.predict_proba(new), votes / votes.sum(axis=1, keepdims=True))
    assert model.predict(new).tolist() == votes.round(9).argmax(axis=1).tolist()
