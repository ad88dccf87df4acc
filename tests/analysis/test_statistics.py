"""Each statistic against SciPy, its formula, or a published example."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from reductlab.analysis.comparison import comparisons
from reductlab.analysis.rank_tests import wilcoxon_p
from reductlab.analysis.ranking import ACROSS, Ranking, across_data_sets, cautious_ranks
from reductlab.analysis.samples import Sample
from reductlab.analysis.statistics import Estimate, estimate, holm

from helpers import made_up

#: Demsar (2006), Table 6: the AUC of four variants of C4.5 on 14 data sets.
DEMSAR = {
    "c45": "763 599 954 628 882 936 661 583 775 1000 940 619 972 957",
    "m": "768 591 971 661 888 931 668 583 838 1000 962 666 981 978",
    "cf": "771 590 968 654 886 916 609 563 866 1000 965 614 975 946",
    "both": "798 569 967 657 898 931 685 625 875 1000 962 669 975 970",
}


def ranking_of(scores):
    rows = [
        {"dataset": f"d{i}", "reducer": method, "accuracy": score}
        for method, own in scores.items()
        for i, score in enumerate(own)
    ]
    (comparison,) = comparisons(made_up(rows))
    return Ranking(comparison, "accuracy")


def test_student_and_its_correction():
    sample = [1.0, 2.5, 2.0, 4.0, 3.0]
    test = stats.ttest_1samp(sample, 0)
    assert estimate(sample) == pytest.approx((2.5, *test.confidence_interval(), test.pvalue))
    # (1/5 + 1/4) / (1/5) is 2.25, so the interval is 1.5 times as wide.
    corrected = estimate(sample, test_per_train=1 / 4)
    assert corrected.margin == pytest.approx(1.5 * estimate(sample).margin)
    assert corrected.p == pytest.approx(2 * stats.t.sf(test.statistic / 1.5, 4))


def test_repeats_of_one_split_are_not_splits():
    repeats = [{"seed": i, "split_hash": "same", "accuracy": i / 10} for i in range(5)]
    found = Sample.of(made_up(repeats).cells, "accuracy").estimate()
    assert found.mean == pytest.approx(0.2) and not found.has_interval


def test_holm():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
    np.testing.assert_allclose(holm([np.nan, 0.6, 0.01]), [np.nan, 1, 0.03])


def test_estimates_of_few_or_equal_values():
    assert estimate([0, 0]) == (0, 0, 0, 1) and estimate([1, 1]) == (1, 1, 1, 0)
    np.testing.assert_equal(estimate([3]), (3, np.nan, np.nan, np.nan))


def test_an_estimate_in_print():
    found, alone = Estimate(1234.56, 1000.04, 1469.08, 0), estimate([-0.01])
    assert (
        found.text() == "1,234.6 (1,000.0 to 1,469.1)" and found.plus_minus() == "1,234.6 ± 234.5"
    )
    assert found.plus_minus(0, "+") == "+1,235 ± 235"
    assert alone.text() == alone.plus_minus() == "0.0" and alone.text(2, "+") == "-0.01"


def test_ranks_and_tests_on_demsars_example():
    scores = {name: np.array(text.split(), int) / 1000 for name, text in DEMSAR.items()}
    ranking = ranking_of(scores)
    assert ranking.mean_ranks[["c45", "m"]].tolist() == pytest.approx([3.143, 2.0], abs=1e-3)
    expected = stats.friedmanchisquare(*scores.values())
    assert ranking.friedman.statistic == pytest.approx(expected.statistic)
    assert ranking.friedman.p == pytest.approx(expected.pvalue, abs=0.005)  # ours is exact
    across = ranking.pairs[ranking.pairs.dataset == ACROSS]
    for pair in across.itertuples():
        leads = (scores[pair.method] - scores[pair.rival]).round(6)
        assert (pair.difference, pair.p) == pytest.approx((leads.mean(), wilcoxon_p(leads)))
    assert across.p_holm.tolist() == pytest.approx(holm(across.p))


def test_groups_join_what_is_not_told_apart():
    noise = np.random.default_rng(0).normal(0, 0.01, (4, 20))
    ranking = ranking_of(dict(zip("abcd", noise + np.c_[[0.9, 0.9, 0.5, 0.5]], strict=True)))
    assert [sorted(group) for group in ranking.groups()] == [["a", "b"], ["c", "d"]]


def test_rounding_breaks_no_tie():
    assert cautious_ranks(np.array([0.5, 0.7, 0.5000004])).tolist() == [2.5, 1, 2.5]


@given(st.lists(st.integers(0, 4), min_size=2, max_size=6), st.data())
def test_a_failure_lifts_no_rank(scores, data):
    whole = np.array(scores) / 4
    failed = data.draw(st.lists(st.booleans(), min_size=len(whole), max_size=len(whole)))
    assert cautious_ranks(whole).tolist() == stats.rankdata(-whole).tolist()
    assert (cautious_ranks(np.where(failed, np.nan, whole)) >= cautious_ranks(whole)).all()


def test_a_failure_makes_no_pair_significant():
    leads = np.array([1, 2, 3, 4, 5, 6, -7]) / 100
    assert across_data_sets(leads[:-1]).p < 0.05 < across_data_sets(leads).p
    assert across_data_sets(np.append(leads[:-1], np.nan)).p >= across_data_sets(leads).p


@pytest.mark.parametrize("sign", [1, -1])
def test_a_failure_counts_as_the_largest_lead_against_the_others(sign):
    leads = sign * np.arange(1, 12) / 100
    found = across_data_sets(np.append(leads, [np.nan, np.nan]))
    assert found.p == wilcoxon_p(np.append(leads, [-sign, -2 * sign]))
    assert found[:3] == estimate(leads)[:3]
    assert across_data_sets(np.array([sign, 2 * sign, np.nan, np.nan, np.nan])).p == 1
    assert across_data_sets(np.array([sign, 2 * sign, 3 * sign, 0, np.nan])).p == 7 / 8


def test_leads_across_too_few_data_sets_or_within_rounding():
    assert np.isnan(across_data_sets(np.array([np.nan, np.nan]))).all()
    assert np.isnan(across_data_sets(np.array([0.1])).p)
    assert across_data_sets(np.array([0.1, 0.2])).p == 0.5
    assert across_data_sets(np.full(9, 1e-7)).p == 1
    assert across_data_sets(np.array([-0.1000004, 0.1, 0.2, 0.3])).p == wilcoxon_p(
        np.r_[-1, 1, 2, 3]
    )
