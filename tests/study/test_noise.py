"""Noise in the training rows, growth with them, and validation only where there is a choice."""

import numpy as np
import pytest

import reductlab
from reductlab import InputError
from reductlab.report.document import Plot
from reductlab.report.sweep import sweep_document
from reductlab.study.execution.cache import Cache
from reductlab.study.execution.trials import prepare

from helpers import plan


def test_every_method_and_its_validation_meet_the_same_noise():
    words = ["dataset=wine", "reducer=entropy,chi2", "reducer.n_bins=3,4", "noise.labels=0,0.2"]
    trials = prepare(plan(*words), Cache(None)).trials
    for level in (0, 0.2):
        chains = [
            c
            for t in trials
            for c in (t.test, *t.validation)
            if c.cell.swept["noise.labels"] == level
        ]
        assert len(chains) == 16 and len({c.loaded.dataset.targets.tobytes() for c in chains}) == 1
    assert len({trial.test.keys.classify for trial in trials}) == 8


def figures_of(results):
    return {b.name: b.figure for b in sweep_document(results).blocks if isinstance(b, Plot)}


def test_a_sweep_of_noise_draws_accuracy_and_length():
    words = ["dataset=wine", "reducer=entropy,none", "noise.labels=0,0.6", "backend.n_jobs=1"]
    results = reductlab.run(*words)
    by_level = results.cells.groupby("noise.labels").accuracy
    assert by_level.min()[0] > by_level.max()[0.6] + 0.2
    accuracy, length = figures_of(results)["noise_labels"].axes
    assert (accuracy.get_ylabel(), length.get_ylabel()) == ("test accuracy (%)", "features")
    entropy = results.cells[results.cells.reducer == "entropy"]
    assert length.lines[0].get_xydata().tolist() == np.c_[[0, 60], entropy.n_features].tolist()
    assert sweep_document(results).title == "2 methods on 1 data set, in 2 variants"


def test_noise_in_texts(on_news):
    assert reductlab.run(*on_news, "reducer=none", "noise.values=1").cells.accuracy[0] < 0.6
    with pytest.raises(InputError, match="reads whole texts"):
        reductlab.run(*on_news, "vectorizer=sklearn", "noise.values=0.1")
    with pytest.raises(InputError, match=r"noise\.labels=1\.5"):
        plan("noise.labels=1.5")


def test_a_sweep_of_rows_is_timed_and_draws_growth():
    words = ["dataset=wine", "reducer=entropy,none", "split.max_train=30,90", "backend.n_jobs=1"]
    results = reductlab.run(*words)
    (axes,) = figures_of(results)["growth"].axes
    timed = results.cells[results.cells.reducer == "entropy"][["n_train", "reduce_cpu_seconds"]]
    np.testing.assert_allclose(axes.lines[0].get_xydata(), timed.to_numpy())
    assert axes.get_xscale() == axes.get_yscale() == "log"
    assert "growth" not in figures_of(reductlab.run(*words, "timed=false"))
    assert "growth" not in figures_of(reductlab.run(*words, "split.max_train=500,900"))


@pytest.mark.parametrize(
    ("words", "validated"),
    [
        ("reducer=entropy,none classifier=svm,nb", set()),
        ("reducer=entropy,none reducer.n_bins=3,4", {"entropy"}),
        ("reducer=entropy,none reducer.max_features=3,4", {"entropy", "none"}),
        ("reducer=entropy,none reducer.max_features=3,4 dataset=iris,wine", set()),
        ("reducer=entropy classifier=svm,nb", {"entropy"}),
        ("reducer=entropy noise.labels=0,0.1 seed=0,1", set()),
        ("reducer=entropy,none validation.every_method=true", {"entropy", "none"}),
        (
            "reducer=entropy,cmim reducer.n_bins=3,4 sweep_except={reducer.n_bins:[cmim]}",
            {"entropy"},
        ),
    ],
)
def test_only_a_method_with_a_choice_is_validated(words, validated):
    assert {c.reducer.name for c in plan(*words.split()).cells if c.n_validation_folds} == validated
