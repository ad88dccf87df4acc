"""A stored config gives the plan that was stored, with no other file."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from helpers import plan, scores, write

OWN_FILES = {
    "reducer/anova.yaml": "_target_: sklearn.feature_selection.SelectKBest\nk: ${seed}\n",
    "reducer/counted.yaml": "_target_: reductlab.FCQR\nn_pairs: 7\n",
    "classifier/svm.yaml": "_target_: sklearn.svm.SVC\nC: 3.0\n",
    "experiment/sized.yaml": "# @package _global_\nreducer: {max_features: 25, min_df: 3}\n",
}
#: Each key's values include the default of some option, and differ from that of another.
CHOICES = {
    "reducer": ["fcqr", "iqr", "chi2", "anova", "counted", "fcqr_no_pairs"],
    "reducer.n_candidates": ["500", "1000", "7"],
    "reducer.max_features": ["null", "100", "${seed}"],
    "reducer.use_pairs": ["true", "false"],
    "classifier": ["svm", "nb", "mlp"],
    "vectorizer": ["tfidf", "stemmed"],
    "vectorizer.stop_words": ["null", "english", "[a,'1e3']"],
    "dataset": ["r8", "sogou", "digits"],
    "split": ["standard", "kfold"],
    "split.n_splits": ["5", "3"],
    "seed": ["1", "2"],
}


@st.composite
def sweeps(draw):
    """Overrides in any order. FCQR comes first, so that every key belongs to some option."""
    words = draw(st.sampled_from([[], ["experiment=sized"]]))
    for key in draw(st.lists(st.sampled_from(list(CHOICES)), unique=True, max_size=5)):
        values = draw(st.lists(st.sampled_from(CHOICES[key]), unique=True, min_size=1, max_size=3))
        if key == "reducer":
            values = list(dict.fromkeys(["fcqr", *values]))
        if key == "reducer.max_features" and "null" in values:
            values = ["100"] if any("chi2" in word for word in words) else values
        words = [*words, f"{key}={','.join(values)}"]
    return ["seed=1", *words]


def replayed(original, *overrides):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "resolved_config.yaml").write_text(original.stored_config)
        return plan(*overrides, config_dir=folder, config_name="resolved_config")


@pytest.fixture
def own():
    for name, text in OWN_FILES.items():
        write(f"own/{name}", text)
    return "own"


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(words=sweeps())
@example(words=["reducer=iqr,fcqr", "reducer.n_candidates=1000"])
@example(words=["reducer=iqr,fcqr", "reducer.n_candidates=500"])
def test_any_sweep_replays_to_the_same_plan(own, words):
    original = plan(*words, config_dir=own)
    again = replayed(original)
    assert again == original
    assert again.stored_config == original.stored_config


def test_parts_replay_without_their_files(own):
    write("own/experiment/both.yaml", "# @package _global_\nparts: [sized, paper/accuracy]\n")
    original = plan("experiment=both", "reducer.n_pairs=9", config_dir=own)
    shutil.rmtree(own)
    assert replayed(original) == original


def test_a_value_in_a_file_carries_over_although_it_is_a_default(own):
    write("own/experiment/few.yaml", "# @package _global_\nreducer: {n_candidates: 500}\n")
    cells = plan("experiment=few", "reducer=fcqr,iqr", config_dir=own).cells
    assert [cell.reducer.arguments["n_candidates"] for cell in cells] == [500, 500]


def test_a_replay_takes_overrides():
    original = plan("reducer=iqr,fcqr", "reducer.max_features=7")
    (cell,) = replayed(original, "reducer=entropy", "seed=3").cells
    assert (cell.reducer.name, cell.reducer.arguments["max_features"]) == ("entropy", 7)
    assert cell.settings.seed == 3


def test_the_environment_is_pinned(monkeypatch):
    monkeypatch.setenv("SIZE", "7")
    original = plan("reducer.max_features=${oc.decode:${oc.env:SIZE}}")
    monkeypatch.setenv("SIZE", "8")
    assert replayed(original).cells[0].reducer.arguments["max_features"] == 7


def test_a_sweep_over_own_methods_runs_again_without_their_folder(cli, on_news):
    write("mine/reducer/anova.yaml", OWN_FILES["reducer/anova.yaml"])
    cli(*on_news, "-m", "reducer=anova,iqr", "seed=4", "out=a")
    shutil.rmtree("mine")
    cli("--config-dir=a", "--config-name=resolved_config", "cache=false", "out=b")
    assert scores("a").equals(scores("b")) and scores("b").n_features[0] == 4
