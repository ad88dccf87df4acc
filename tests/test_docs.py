"""The manual's examples run."""

import re
import shlex
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "page", ["docs/tutorial.md", "docs/library.md", "docs/configuration.md", "README.md"]
)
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
