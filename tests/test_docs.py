"""The manual's examples run, and what is stored keeps opening."""

import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest

from reductlab.results import Results

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["docs/own-data.md", "docs/library.md", "README.md"])
def test_examples_run(cli, page):
    examples = re.findall(r"```(python|bash)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert examples
    for language, code in examples:
        if language == "python":
            exec(code, {})
        else:
            cli(*shlex.split(code.replace("\\\n", " "))[1:])


def test_the_sample_of_own_methods(cli, on_news):
    own = f"--config-dir={ROOT / 'experiments/own_method'}"
    cli(own, "experiment=mine", *on_news[1:], "reducer.k=18", "out=o")
    table = pd.read_csv("o/results.csv")
    assert table.reducer.tolist() == ["fcqr", "fcqr", "anova", "anova"]
    assert table.n_features[2] == 18 and table.accuracy.min() > 0.6


def test_the_readme_shows_the_computed_verdicts():
    readme = (ROOT / "README.md").read_text("utf-8")
    for claim in pd.read_csv(ROOT / "reports/paper/claims.csv").itertuples():
        assert f"| {claim.claim} | {claim.verdict} |" in readme


def test_format_1_opens_and_its_config_runs(cli):
    shutil.copytree(ROOT / "tests/stored/v1", "old")
    stored = Results.load("old")
    assert len(stored.cells) == 2 and len(stored.selected) and len(stored.classes) == 8
    for cell in stored.cells.itertuples():
        assert stored.correct(cell)[1].mean() == pytest.approx(cell.accuracy, abs=1e-5)
    cli("report", "old")
    cli("--config-dir=old", "--config-name=resolved_config", "out=new")
    assert Results.load("new").selected.feature.equals(stored.selected.feature)
