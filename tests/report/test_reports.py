import json
from pathlib import Path

import pandas as pd
import pytest

from reductlab.results import Results

from helpers import news


@pytest.mark.parametrize(
    ("sweep", "figures"),
    [
        ("reducer.max_features=3,9", {"curves", "pareto"}),
        ("reducer.max_features=3,9 classifier.C=0.1,1", {"curves", "heat_maps", "pareto"}),
        ("reducer.use_pairs=true,false reducer=fcqr classifier=svm,nb", {"choices", "pareto"}),
        ("classifier=svm,nb reducer.max_features=3,9", {"curves", "choices", "pareto"}),
        ("reducer.max_features=3,null", {"choices", "pareto"}),
    ],
)
def test_plots_follow_from_what_was_swept(cli, on_news, sweep, figures):
    cli("-m", *on_news, *sweep.split(), "seed=0,1", "out=o")
    assert {file.stem for file in Path("o/figures").iterdir()} == figures
    assert sweep.split("=")[0] in pd.read_csv("o/results.csv")


def test_compare_warns_only_about_real_differences(cli, on_news):
    for name, change in {"a": "reducer=iqr", "b": "reducer=entropy", "c": "seed=1"}.items():
        cli(*on_news, change, f"out={name}")
    assert "Warning" not in cli("compare", "a", "b", "--out=ab").err
    assert pd.read_csv("ab/results.csv").run.tolist() == ["a", "b"]
    assert "differ in their splits" in cli("compare", "a", "c").err
    assert "no readable results" in cli("compare", "a", "mine", status=2).err
    meta = json.loads(Path("a/run.json").read_text())
    Path("a/run.json").write_text(json.dumps(meta | {"format_version": 99}))
    assert "newer reductlab" in cli("report", "a", status=2).err


def test_users_text_stays_text(cli, on_news):
    data = news()
    data["label"] = data.label.map({"energy": "=1+1", "farming": "<b>", "money": "50%_a $x$"})
    data["text"] = data.text.str.replace("oil", "=1+1").str.replace("wheat", "<b>")
    data.to_csv("news.csv", index=False)
    cli(*on_news, "vectorizer.tokenizer=whitespace", "reducer=chi2", "out=$\\oops{$")
    out = Path("$\\oops{$")
    assert (
        "'=1+1" in (out / "classes.csv").read_text()
        and "'=1+1" in (out / "selected.csv").read_text()
    )
    assert "=1+1" in set(Results.load(out).classes["class"])
    for name in ("index.html", "README.md"):
        assert "<b>" not in (out / name).read_text() and "&lt;b&gt;" in (out / name).read_text()
    assert r"50\%\_a \$x\$" in (out / "tables/classes.tex").read_text()
    cli(*on_news, "out=plain")
    cli("compare", str(out), "plain", "--out=both")  # as mathematics, this label would not draw
    assert Path("both/figures/choices.png").exists()
