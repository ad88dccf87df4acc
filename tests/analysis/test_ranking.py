"""Which scores are ranked and paired when methods ran on different splits, or failed."""

import numpy as np
import pytest

from reductlab.analysis.comparison import comparisons
from reductlab.analysis.ranking import ACROSS, Ranking
from reductlab.analysis.statistics import estimate, holm
from reductlab.store.record import ComparisonRecord

from helpers import made_up

FAILED = "failed"


def ranking_of(scores, **settings):
    """By data set and method, a score for each seed. None was not run."""
    rows = [
        {"dataset": dataset, "reducer": method, "seed": seed}
        | ({"status": "timeout"} if score is FAILED else {"accuracy": score})
        for dataset, by_method in scores.items()
        for method, by_seed in zip("abcd", by_method, strict=False)
        for seed, score in enumerate(by_seed)
        if score is not None
    ]
    return Ranking(comparisons(made_up(rows))[0], "accuracy", ComparisonRecord(**settings))


def test_methods_are_ranked_on_the_data_and_splits_that_they_share():
    ranking = ranking_of(
        {"x": [[0.5, 1.0], [0.6]], "y": [[0.2, 0.4], [None, None, 0.1]], "only a": [[0.9]]}
    )
    assert ranking.dataset_scores.index.tolist() == ["x", "y"]
    np.testing.assert_allclose(ranking.dataset_scores, [[0.5, 0.6], [0.3, 0.1]])
    assert ranking.mean_scores.tolist() == pytest.approx([0.4, 0.35])
    assert list(ranking.leads("a", "b")) == ["x"]
    assert ranking.pairs.difference.tolist() == pytest.approx([-0.1, -0.1])


def test_methods_without_common_data_have_means_and_no_ranks():
    ranking = ranking_of({"x": [[0.5]], "y": [[], [0.7]]}, test="bonferroni_dunn")
    assert ranking.mean_scores.tolist() == [0.5, 0.7] and ranking.mean_ranks.isna().all()
    assert ranking.friedman is ranking.control is None and np.isnan(ranking.critical_difference)
    assert ranking.pairs[["p", "p_holm"]].isna().all(axis=None)


def test_on_one_data_set_pairs_differ_only_after_holms_correction():
    leads = np.array([0.09, 0.1, 0.15])
    ranking = ranking_of({"x": [0.5 + leads, [0.5] * 3, [0.1, 0.11, 0.12], [0.2, 0.9, 0.5]]})
    pairs = ranking.pairs[ranking.pairs.dataset == "x"]
    assert pairs.iloc[0, 3:7].tolist() == pytest.approx(estimate(leads, 300 / 700))
    assert pairs.p_holm.tolist() == pytest.approx(holm(pairs.p))
    assert pairs.p.iloc[0] < 0.06 < pairs.p_holm.iloc[0] and ranking.scope == "x"
    assert ranking.differing("x") == {frozenset("ac"), frozenset("bc")}
    assert ranking.groups() == [["a", "d", "b"]]
    assert ranking.pairs.dataset.tolist() == ["x"] * 6 + [ACROSS] * 6


def test_a_raw_p_below_five_percent_is_not_enough():
    ranking = ranking_of({"x": [[0.6, 0.61, 0.63], [0.5] * 3, [0.2, 0.9, 0.5], [0.9, 0.2, 0.5]]})
    assert ranking.pairs.p.iloc[0] < 0.05 < ranking.pairs.p_holm.iloc[0]
    assert ranking.differing("x") == set()


def test_a_failure_spoils_the_mean_and_is_left_out_of_the_tests_on_ranks():
    scores = {name: [[0.9], [0.8], [0.7]] for name in "xy"} | {"z": [[FAILED], [0.8], [0.7]]}
    by_pairs, by_ranks = ranking_of(scores), ranking_of(scores, test="nemenyi")
    np.testing.assert_allclose(by_pairs.mean_scores, [np.nan, 0.8, 0.7])
    assert by_pairs.tested_ranks.to_dict() == pytest.approx({"a": 5 / 3, "b": 2, "c": 3})
    assert by_ranks.tested_ranks.to_dict() == {"a": 1, "b": 2, "c": 3}
    assert by_ranks.friedman.n_datasets == 2
    failed = by_pairs.pairs.query("dataset == 'z' and method == 'a'")
    assert failed[["difference", "p"]].isna().all(axis=None)
    del scores["y"]
    assert ranking_of(scores, test="nemenyi").tested_ranks.to_dict() == {"a": 2, "b": 2, "c": 3}


@pytest.mark.parametrize("test", ["nemenyi", "bonferroni_dunn"])
def test_the_p_of_a_difference_in_mean_ranks(test):
    ranking = ranking_of({name: [[0.9], [0.8], [0.7]] for name in "vwxyz"}, test=test)
    first = ranking.pairs[ranking.pairs.dataset == ACROSS].iloc[0]
    # z is 1 over the root of 3 * 4 / (6 * 5).
    expected = (0.11385, 0.25378 if test == "nemenyi" else 2 * 0.11385)
    assert (first.p, first.p_holm) == pytest.approx(expected, abs=1e-4)


def test_friedmans_test_is_a_gate_from_three_methods_on():
    two = {name: [[0.9], [0.8]] for name in "xy"}
    assert not ranking_of(two).finds_no_difference
    three = {name: [[0.9, 0.9], [0.8, 0.8], [0.7, 0.7]] for name in "xy"}
    assert ranking_of(three).finds_no_difference and len(ranking_of(three).differing("x")) == 3
    alike = ranking_of({name: [[0.5]] * 3 for name in "xy"}).friedman
    assert alike == (0, 1, 2, 3, 0) and ranking_of(three).friedman.iman_davenport == np.inf


def test_groups_follow_the_test_that_was_chosen():
    on_one = {"x": [[0.9, 0.9], [0.8, 0.8], [0.7, 0.7]]}
    assert ranking_of(on_one, test="nemenyi").groups() == []
    on_seven = {name: [[0.9], [0.8], [0.7]] for name in "tuvwxyz"}
    assert ranking_of(on_seven).groups() == []
    assert ranking_of(on_seven, test="nemenyi").groups() == [["a", "b"], ["b", "c"]]
