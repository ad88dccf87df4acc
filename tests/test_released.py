"""What earlier releases stored still opens."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from reductlab import datasets
from reductlab.results import Results
from reductlab.store import FORMAT_VERSION
from reductlab.study.stages.split import Splitter

from helpers import news, plan, scores, write

STORED = Path(__file__).with_name("stored")
REPLAY = "--config-dir=old", "--config-name=resolved_config"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_format_opens_redraws_and_replays(cli, version):
    shutil.copytree(STORED / f"v{version}", "old")
    stored = Results.load("old")
    assert stored.meta["format_version"] == version
    assert len(stored.cells) == 2 and len(stored.selected) and len(stored.classes) == 8
    for cell in stored.cells.itertuples():
        assert stored.correct(cell)[1].mean() == pytest.approx(cell.accuracy, abs=1e-5)
        assert stored.correct(cell.cell)[1].tolist() == stored.correct(cell)[1].tolist()
    cli("report", "old")
    cli(*REPLAY, "out=new")
    assert Results.load("new").selected.feature.equals(stored.selected.feature)
    assert scores("new")[scores("old").columns].equals(scores("old"))


def test_a_single_run_of_format_2_keeps_its_details_and_its_model(cli):
    shutil.copytree(STORED / "v2_single", "old")
    stored = Results.load("old")
    assert list(stored.details) == ["rules", "test_rows", "mistakes", "telling"]
    assert len(stored.details["mistakes"]) == 27 and len(stored.details["test_rows"]) == 37
    cli("report", "old")
    assert Path("old/tables/confusion.md").exists()
    assert len(stored.pipeline()[-1].rules_) == len(stored.details["rules"])


def test_a_format_1_config_replays_the_parts_of_its_release(cli):
    shutil.copytree(STORED / "v1_parts", "old")
    assert "agree with a refit" in cli("verify", "old", "backend.n_jobs=1").out


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("data", "label"), [("table", "kind"), ("texts", "label")])
def test_an_old_folder_of_a_users_file_verifies_and_predicts(cli, version, data, label):
    shutil.copytree(STORED / f"v{version}_{data}", "old")
    rows = pd.read_csv(shutil.copy(STORED / f"{data}.csv", "."))
    assert "agree with a refit" in cli("verify", "old", "backend.n_jobs=1").out
    cli("predict", "old", f"{data}.csv", "--out=p.csv")
    tested, was_right = Results.load("old").correct(0)
    is_right = pd.read_csv("p.csv").prediction == rows[label]
    assert is_right[tested].tolist() == was_right.tolist()


def test_format_1_lacks_the_input_of_own_options_and_asks_for_their_files(cli):
    shutil.copytree(STORED / "v1_own", "old")
    shutil.copy(STORED / "texts.csv", ".")
    assert "Copy your classifier/cnb.yaml" in cli("--cfg=job", *REPLAY).err
    write("old/classifier/cnb.yaml", "_target_: sklearn.naive_bayes.ComplementNB\ninput: counts\n")
    printed = cli("verify", "old", "backend.n_jobs=1")
    assert "agree with a refit" in printed.out and "cnb.yaml" not in printed.err


@pytest.mark.parametrize("folder", ["v1_parts", "v2_parts"])
def test_old_parts_get_their_roles(folder):
    assert Results.load(STORED / folder).record.role_of("paper/accuracy") == "accuracy"
    roles = plan(config_dir=STORED / folder, config_name="resolved_config").roles
    assert roles["paper/accuracy"] == "accuracy" and "total_time" in roles.values()


def test_hashes_stay():
    news().to_csv("news.csv", index=False)
    Path("t.csv").write_text("size,colour,kind\n" + "1.5,red,a\n2.5,blue,b\n,red,b\n4,?,a\n" * 2)
    found = [datasets.load_text_table("news.csv"), datasets.load_table("t.csv")]
    hashes = [(data.fingerprint, Splitter().split(data, 0)[0].fingerprint) for data in found]
    assert hashes == [("4db54f8803c9fd4a", "47dd706820c3"), ("496a04e0cdaa644f", "4b16a250ded2")]


def test_results_keep_their_constructor():
    stored = Results.load(STORED / "v1")
    again = Results(stored.cells, stored.classes, stored.selected, stored.bits, stored.meta)
    assert again.meta["datasets"]["synthetic_texts"]["n_samples"] == 200 and len(again.ok) == 2
