"""A folder holds the old run or the new one, and never loses someone else's file."""

import gzip
import shutil
from pathlib import Path

import pytest

from reductlab.results import Results
from reductlab.store import folder as folders
from reductlab.store.folder import publish


def contents(folder):
    return {str(file): file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def test_only_own_files_are_replaced(cli, on_news):
    cli("-m", *on_news, "classifier=svm,nb", "out=o")
    Path("o/notes.txt").write_text("mine")
    cli(*on_news, "out=o")
    assert Path("o/notes.txt").exists() and not Path("o/figures").exists()


@pytest.mark.parametrize("name", ["README.md", "tables/summary.tex"])
def test_an_edited_file_is_refused_before_any_work(cli, on_news, name):
    cli(*on_news, "out=o")
    Path("o", name).write_text("mine")
    before = contents("o")
    printed = cli(*on_news, "reducer=iqr", "out=o", status=2).err
    assert "edited since" in printed and "stages computed" not in printed
    assert contents("o") == before


def test_a_run_killed_among_its_renames_is_completed(monkeypatch):
    publish(Path("o"), {"a": b"old", "b": b"old", "gone": b"old"})
    move = folders.shutil.move

    def move_one(source, target):
        move(source, target)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(folders.shutil, "move", move_one)
        publish(Path("o"), {"a": b"new", "b": b"new"})
    folders.finish_publishing(Path("o"))
    assert {file.name: file.read_bytes() for file in Path("o").glob("[a-z]*")} == {
        "a": b"new",
        "b": b"new",
    }


def test_gzipped_results_open():
    shutil.copytree(Path(__file__).parents[1] / "stored/v2", "o")
    before, file = Results.load("o").cells, Path("o/results.csv")
    Path("o/results.csv.gz").write_bytes(gzip.compress(file.read_bytes()))
    file.unlink()
    assert Results.load("o").cells.equals(before)
