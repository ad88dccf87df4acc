"""What stands beside the verdicts, and which cells it is taken from."""

from itertools import product

import numpy as np
import pytest

from reductlab.analysis.claims import Check, Gap, Part
from reductlab.analysis.statistics import Estimate
from reductlab.papers.fcqr import findings
from reductlab.papers.fcqr.claims import ACCURACY_LEAD, CLASSIFIERS, judge
from reductlab.papers.fcqr.parts import SIZE, Parts
from reductlab.papers.fcqr.readings import Measured
from reductlab.papers.fcqr.time_claims import TIME_RATIO, CostCurves, at_largest_size, order_by_size

from helpers import made_up

CPU, BUDGET = "reduce_cpu_seconds", "reducer.budget"


def cells(role, reducer="fcqr", classifiers=("svm",), **columns):
    return [
        {"part": f"paper/{role}", "dataset": "r8", "reducer": reducer, "classifier": classifier}
        | {"seed": seed, **columns}
        for classifier, seed in product(classifiers, range(2))
    ]


def parts_of(*groups, **meta):
    return Parts(made_up([row for group in groups for row in group], **meta))


def test_what_is_filled_in_for_keys_that_were_not_swept():
    level = {"reducer.n_candidates": 100}
    parts = parts_of(
        cells("accuracy", **level, **{CPU: 2.0, "classify_cpu_seconds": 3.0}),
        cells("x/accuracy"),  # the same cells, in another part
        cells("total_time", **level, n_operations=5, **{CPU: 2.0}),
        cells("total_time", **{"reducer.n_candidates": 500, "reducer.engine": "plain"}),
        cells("planted", dataset="text", **{"dataset.pairs": True, SIZE: "7", BUDGET: "fit"}),
        cells("planted", dataset="text", **{"dataset.pairs": False, SIZE: "all"}),
    )
    found = parts.of("accuracy", "total_time", "planted").query("seed == 0")
    assert found[["dataset", "reading", "engine", "budget", "corpus"]].values.tolist() == [
        ["r8", "default", "tuned", "cut", "reuters"],
        ["r8", "n_candidates=100", "plain", "cut", "reuters"],
        ["r8", "default", "plain", "cut", "reuters"],
        ["text with pairs", "default", "tuned", "fit", "stand-ins"],
        ["text", "default", "tuned", "cut", "stand-ins"],
    ]
    np.testing.assert_array_equal(found.total_seconds[:2], [5, np.nan])
    np.testing.assert_array_equal(found[SIZE][-2:], [7, np.nan])
    assert set(found.vectorizer) == {"tfidf"} and set(found.accuracy) == {90}
    levels = parts.levels("total_time")
    assert list(levels.table.items()) == [("n_candidates=100", [100]), ("default", [500])]


def test_an_untimed_run_says_nothing_about_time():
    parts = parts_of(cells("total_time"), cells("projections"), cells("projections", "lsa"))
    assert parts["total_time"].empty
    measured = [check.measure for check in judge(parts)[6].measured]
    assert measured == [ACCURACY_LEAD]


def test_the_default_is_one_reading_on_one_text():
    parts = parts_of(
        cells("accuracy", reading="r1"),
        cells("accuracy", "ga", vectorizer="stemmed"),
        cells("accuracy", "iqr"),
    )
    assert set(parts.default("accuracy").reducer) == {"iqr"}


def test_each_data_set_belongs_to_a_corpus():
    sources = {"cut": "ApteMod text", "news": "SogouC", "mine": "t.csv"}
    facts = {
        name: {"source": source, "data_hash": name, "n_samples": 9, "n_classes": 2}
        for name, source in sources.items()
    }
    groups = [cells("projections", dataset=name) for name in [*sources, "unrecorded"]]
    skipped = {"paper/accuracy": ["absent"], "paper/probes": ["wine"], "paper/curves": ["sogou"]}
    parts = parts_of(*groups, datasets=facts, skipped_in=skipped)
    assert parts.corpora == ["reuters", "sogou", "mine", "unrecorded", "absent"]
    assert parts.skipped("probes", "curves") == {"wine": "stand-ins", "sogou": "sogou"}


def test_the_fullest_readings_are_the_papers():
    few, full = ({"choices": dict.fromkeys(choices, "")} for choices in ("a", "ab"))
    assert list(parts_of(cells("x"), readings={"p": few, "q": full}).readings.choices) == ["a", "b"]


def test_a_mean_keeps_its_details_and_names_what_was_skipped():
    parts = parts_of(
        cells("accuracy", classifiers=["svm"], accuracy=0.9),
        cells("accuracy", classifiers=["nb"], accuracy=0.7),
    )
    measured = Measured(parts["accuracy"], "accuracy", skipped={"r52": "reuters", "sogou": "sogou"})
    stale = Check(ACCURACY_LEAD, corpus="reuters", found=Gap.FAILED, is_contradicted=True)
    check = measured.level(stale, ["svm", "nb"])
    assert (check.estimate.mean, check.outcome) == (80, "holds")
    details = [(one.dataset, one.classifier, one.estimate or one.found) for one in check.details]
    assert details == [
        ("r8", "svm", (90, 90, 90, 0)),
        ("r8", "nb", (70, 70, 70, 0)),
        ("r52", "", Gap.NOT_RUN),
    ]
    lacking = measured.level(check, CLASSIFIERS)
    assert lacking.found is Gap.NOT_RUN and len(lacking.details) == 4


def test_a_fit_counts_once_and_is_known_if_any_of_its_classifiers_finished():
    first = {"part": "paper/accuracy", "dataset": "r8", "split_hash": "s", "vectorizer": "tfidf"}
    rows = [first | {"classifier": "mlp", "status": "timeout"}, first | {"n_features": 10}]
    rows += [first | {"classifier": "nb", "n_features": 99}]
    case = Check(ACCURACY_LEAD, corpus="reuters")
    assert Measured(parts_of(rows)["accuracy"], "n_features", False).level(case).estimate.mean == 10


def test_costs_are_compared_at_each_size_and_with_one_engine():
    def timed(reducer, size, seconds, **columns):
        rows = cells(
            "reduction_time", reducer, n_train=size, **{CPU: seconds, "split.max_train": size}
        )
        return [row | {"split_hash": f"{size} {row['seed']}", **columns} for row in rows]

    folds_differ = timed("ga", 100, 4.0)
    folds_differ[0]["n_train"] = 99
    table = parts_of(
        timed("fcqr", 100, 2.0), folds_differ, timed("fcqr", 500, 0.0), timed("ga", 500, 1.0),
        timed("fcqr", 900, 1.0), timed("ga", 900, 9.0, n_operations=1), timed("fcqr", 2000, 1.0),
        timed("fcqr", 7, 1.0, dataset="r52"),
    )["reduction_time"]  # fmt: skip
    case = Check(TIME_RATIO, rival="ga", corpus="reuters")
    ratios = CostCurves(table, "seconds").ratios(case)
    assert {size: ratio.mean for size, ratio in ratios.items()} == pytest.approx({100: 2, 500: 1e6})
    assert set(at_largest_size(table, "ga").n_rows) == {900, 7}


def test_the_order_of_two_times_by_size():
    def order(*intervals):
        estimates = [Estimate((low + high) / 2, low, high, 0) for low, high in intervals]
        return order_by_size(dict(zip([500, 1000, 2000, 4000], estimates, strict=False)))

    assert order((1.1, 1.5), (2, 3)) == "faster at every size"
    assert order((0.5, 0.9), (0.5, 1.5), (1, 1.5), (1, 2)) == (
        "slower at 500 documents, not significantly slower at 1,000 and not significantly faster "
        "at 2,000 and 4,000"
    )
    assert order((0.5, 1)) == "not significantly slower at every size"


@pytest.mark.parametrize("role", ["pair_ablation", "curves"])
def test_what_pairs_add_under_each_limit(role):
    groups = [cells(role, "iqr", **{SIZE: 50}), cells(role, **{SIZE: 99})]
    for size, with_pairs, without in [(50, 50, 45), (25, 22, 25), (None, 70, 70)]:
        groups += [
            cells(role, n_features=with_pairs, accuracy=0.95, **{SIZE: size}),
            cells(role, "fcqr_no_pairs", n_features=without, **{SIZE: size}),
            cells(role, "fcqr_no_pairs", ["nb"], n_features=without, accuracy=0.1, **{SIZE: size}),
        ]
    found = findings.ablations(parts_of(*groups))
    assert [
        (a.budget, a.at_most, a.terms_with, a.terms_without, a.is_equal_size) for a in found
    ] == [
        ("cut", 25, 22, 25, False),
        ("cut", 50, 50, 45, True),
        ("cut", None, 70, 70, False),
    ]
    assert all(a.gain.estimate.mean == pytest.approx(5) and not a.gain.decides for a in found)


def test_at_equal_size_a_rival_has_the_same_budget_if_it_can():
    groups = [cells("equal_size", "ga", CLASSIFIERS, accuracy=0.5)]
    for budget, ours, theirs in [("cut", 0.6, 0.7), ("fit", 0.9, 0.6)]:
        groups += [cells("equal_size", "fcqr", CLASSIFIERS, accuracy=ours, **{BUDGET: budget})]
        groups += [cells("equal_size", "iqr", CLASSIFIERS, accuracy=theirs, **{BUDGET: budget})]
    for budget, leads in [("cut", {"ga": 10, "iqr": -10}), ("fit", {"ga": 40, "iqr": 30})]:
        checks = findings.equal_size_leads(parts_of(*groups), budget)
        assert {c.rival: c.estimate.mean for c in checks if c.estimate} == pytest.approx(leads)
        assert not any(check.decides for check in checks)
    assert findings.under_budget(parts_of(*groups[:3], groups[4])["equal_size"], "fit").empty


def test_the_best_relevance_is_one_methods_mean_on_one_task():
    best = cells("probes", feature_precision=0.6)
    best[0]["feature_precision"] = 0.8
    others = [
        {"dataset": "other"},
        {"reducer": "iqr"},
        {"reading": "r1"},
        {"vectorizer": "stemmed"},
    ]
    groups = [cells("probes", feature_precision=0.1, **other) for other in others]
    assert findings.best_relevance(parts_of(best, *groups)) == pytest.approx(70)


def test_what_patience_changes():
    groups = [cells("patience", "ga", dataset="alone"), cells("patience", "ga", n_features=80)]
    groups += [cells("patience", "ga_patient", n_features=70, accuracy=0.92)]
    groups += [
        cells("patience", name, dataset="r52", status="timeout") for name in ("ga", "ga_patient")
    ]
    (said,) = findings.patience(parts_of(*groups))
    assert (
        "from 80.0 to 70.0 terms" in said
        and "by +2.0 (+2.0 to +2.0) points. On r52, a cell" in said
    )
    assert findings.patience(parts_of(groups[0])) == []


def test_two_parts_are_correlated_on_the_readings_that_both_have():
    def part(means):
        found = [Gap.FAILED if mean is None else Estimate(mean, 0, 0, 0) for mean in means]
        return Part(
            [Check(ACCURACY_LEAD, reading=str(i), found=one) for i, one in enumerate(found)]
        )

    rising = part([1, 2, 3, 4, 50, 0])
    assert findings.rank_correlation(rising, part([9, 8, 7, 5, 6, None])) == pytest.approx(-0.9)
    assert findings.rank_correlation(rising, part([9, 8])) is None
