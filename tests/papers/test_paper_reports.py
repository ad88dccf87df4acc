import re
import shutil
import sys
from pathlib import Path

import pandas as pd

from reductlab import papers
from reductlab.results import Results

from helpers import plan, write

ROOT = Path(__file__).parents[2]
PARTS = """
    feature_counts accuracy readings/accuracy stemmed/accuracy equal_size readings/lexicon probes
    readings/probes planted plain/reduction_time total_time projections
"""


def test_the_paper_in_miniature_and_redrawn_after_a_failure(cli):
    parts = ",".join(f"paper/{name}" for name in PARTS.split())
    cli("-m", "experiment=quick", f"parts=[{parts}]", "reading=default,r02", "out=o")
    claims = pd.read_csv("o/claims.csv")
    assert claims.columns.tolist() == ["claim", "measured", "verdict"] and len(claims) == 7
    assert "incomplete" not in set(claims.verdict) and claims.measured.str.len().max() <= 240
    evidence = pd.read_csv("o/evidence.csv")
    assert set(evidence.reading[evidence.claim == 5]) == {"default", "r02"}
    assert set(evidence.holds[evidence.dataset == "sentence_polarity"]) == {"not run"}
    page = Path("o/index.html").read_text()
    assert page.count("src=") == page.count('src="data:image/png') > 0
    assert {file.suffix for file in Path("o/tables").glob("table3*")} == {".csv", ".md", ".tex"}
    cells = Results.load("o").cells
    sizes = cells[cells.part == "paper/projections"].groupby("seed").n_features
    assert (sizes.nunique() == 1).all()

    table = pd.read_csv("o/results.csv", dtype=str)
    table.loc[table.reducer == "lda", "status"] = "timeout"
    table.to_csv("o/results.csv", index=False)
    cli("cache", "clear")
    cli("report", "o")
    assert pd.read_csv("o/claims.csv").verdict.tolist() == [*claims.verdict[:6], "incomplete"]
    assert not list(Path("cache").glob("*/*"))


def test_a_folder_of_format_1_rests_on_one_reading(cli):
    shutil.copytree(ROOT / "tests/stored/v1_parts", "old")
    cli("report", "old")
    claims = pd.read_csv("old/claims.csv")
    assert claims.measured[0].startswith("Resting on one reading")
    assert "missing the part paper/projections" in claims.measured[6]
    assert "The classes are missing" not in Path("old/README.md").read_text()


def test_a_run_without_parts_is_refused_before_any_work(cli):
    assert "missing from this run" in cli("report=paper", status=2).err


def test_a_value_that_is_set_wins_over_the_readings():
    cells = plan("experiment=paper/readings/lexicon", "reducer.n_pairs=7", "seed=0").cells
    assert len(cells) == 25 and {cell.reducer.arguments["n_pairs"] for cell in cells} == {7}
    stemmed = next(cell for cell in cells if cell.swept["reading"] == "r02")
    assert stemmed.vectorizer.arguments["stemmer"] == "porter"
    assert stemmed.reducer.arguments["sigma"] == "lift"


def test_the_manuals_second_paper(cli, monkeypatch, tmp_path):
    files = re.findall(
        r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", (ROOT / "docs/papers.md").read_text(), re.S
    )
    for name, text in files:
        write(name, text)
    monkeypatch.setattr(
        papers, "__path__", [*papers.__path__, str(tmp_path / "src/reductlab/papers")]
    )
    cli("--config-dir=conf", "experiment=smith", "backend.n_jobs=1", "out=o")
    del sys.modules["reductlab.papers.smith"]
    assert len(pd.read_csv("o/evidence.csv")) == 4
    assert Path("o/figures/specification_claim1.png").exists()
