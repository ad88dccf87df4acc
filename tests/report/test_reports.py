import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from reductlab.analysis.statistics import Estimate, estimate, holm, paired_bootstrap
from reductlab.papers.fcqr.claims import Check, Claim, corrected
from reductlab.results import Results

from helpers import news


def test_interval_and_correction():
    sample = [1.0, 2.5, 2.0, 4.0, 3.0]
    test = stats.ttest_1samp(sample, 0)
    assert estimate(sample) == pytest.approx((2.5, *test.confidence_interval(), test.pvalue))
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_the_bootstrap_counts_a_document_once():
    def lead(n_splits):
        ours, theirs = np.ones((2, 400), bool)
        ours[:20], theirs[20:50] = False, False
        bits = {f"split_{i}": np.packbits(np.ones(400, bool)) for i in range(n_splits)}
        bits |= {"cell_0": np.packbits(ours), "cell_1": np.packbits(theirs)}
        cells = [pd.DataFrame({"split_hash": range(n_splits), "cell": cell}) for cell in (0, 1)]
        return paired_bootstrap(Results(None, None, None, bits, {}), *cells)

    assert lead(1) == lead(5)
    assert lead(1).mean == 2.5
    assert lead(1).p == pytest.approx(stats.binomtest(30, 50).pvalue, abs=0.04)  # McNemar


def test_verdicts_follow_from_the_checks():
    def verdict(*checks):
        return Claim(1, "", corrected(list(checks))).verdict

    win, loss = (Check("", "", Estimate(lead, 0, 0, 0.03), "") for lead in (1, -1))
    clear, unsure = (Check("", "", Estimate(70, low, 80, 0), "", 60) for low in (61, 59))
    assert verdict() == "not testable"
    assert verdict(win, clear) == "reproduced"
    assert verdict(win, unsure) == "partly"
    assert verdict(loss, unsure) == verdict(win, win) == "not reproduced"


def test_the_paper_in_miniature_and_redrawn_without_fitting(cli):
    cli(
        "experiment=quick",
        "reducer.max_features=10",
        "parts=[paper/feature_counts,paper/accuracy,paper/equal_size,paper/planted,paper/total_time,paper/projections,paper/reduction_time,full/accuracy]",
        "out=o",
    )
    claims = pd.read_csv("o/claims.csv")
    assert claims.columns.tolist() == ["claim", "measured", "verdict"] and len(claims) == 7
    assert "not testable" not in set(claims.verdict)
    page = Path("o/index.html").read_text()
    assert "Skipped sogou6" in page
    assert page.count("src=") == page.count('src="data:image/png') > 0
    assert {file.suffix for file in Path("o/tables").glob("table3*")} == {".csv", ".md", ".tex"}
    Path("o/figures/figure5_time.pdf").unlink()
    cli("cache", "clear")
    cli("report", "o")
    assert Path("o/figures/figure5_time.pdf").exists() and not list(Path("cache").glob("*/*"))
    assert pd.read_csv("o/claims.csv").verdict.equals(claims.verdict)


@pytest.mark.parametrize(
    ("sweep", "figures"),
    [
        ("reducer.max_features=3,9", {"curves", "pareto"}),
        ("reducer.max_features=3,9 classifier.C=0.1,1", {"curves", "heat_maps", "pareto"}),
        ("reducer.use_pairs=true,false classifier=svm,nb", {"choices", "pareto"}),
        ("reducer=none,chi2 reducer.max_features=3,9", {"curves", "choices", "pareto"}),
        ("reducer.max_features=3,null", {"choices", "pareto"}),
    ],
)
def test_plots_follow_from_what_was_swept(cli, on_news, sweep, figures):
    cli("-m", *on_news, *sweep.split(), "seed=0,1", "out=o")
    cli("report", "o")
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
