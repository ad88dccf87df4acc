import json
from pathlib import Path

import pandas as pd
import pytest

from helpers import news


@pytest.fixture
def folder(cli, on_news):
    cli(*on_news, "-m", "reducer=iqr,chi2", "reducer.max_features=9", "out=o")
    return "o"


def test_an_untouched_folder_agrees_from_anywhere_and_without_the_cache(cli, folder, monkeypatch):
    monkeypatch.chdir("mine")
    printed = cli("verify", f"../{folder}", "backend.n_jobs=1")
    assert "All 2 cells" in printed.out and " 0 taken from the cache" in printed.err


def test_a_changed_number_is_named(cli, folder):
    table = pd.read_csv("o/results.csv", dtype=str)
    table.loc[1, "accuracy"], table.loc[0, "reduce_seconds"] = "0.5", "99"
    table.to_csv("o/results.csv", index=False)
    record = json.loads(Path("o/run.json").read_text())
    record["versions"]["numpy"] = "1.0"
    Path("o/run.json").write_text(json.dumps(record))
    printed = cli("verify", folder, "backend.n_jobs=1", status=1).out
    assert "cell 1 (" in printed and "accuracy: 0.5, now" in printed and "cell 0" not in printed
    assert "numpy was 1.0" in printed


def test_changed_data_is_named(cli, folder):
    news(seed=1).to_csv("news.csv", index=False)
    assert "The data hash of" in cli("verify", folder, "backend.n_jobs=1", status=1).out
