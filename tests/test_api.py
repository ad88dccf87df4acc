"""`reductlab.run`, and the documentation of the public names."""

import inspect
import re
from pathlib import Path

import pytest

import reductlab
from reductlab import datasets, roughset
from reductlab.reducers import baselines
from reductlab.results import Results
from reductlab.store import StoredRun
from reductlab.study.execution.backends import DaskBackend, LocalBackend
from reductlab.study.stages.split import Splitter

from helpers import news

PUBLIC = [
    getattr(module, name)
    for module in (reductlab, roughset, datasets, baselines)
    for name in module.__all__
] + [Results.pipeline, StoredRun, Splitter, LocalBackend, DaskBackend]


def test_run_gives_the_commands_results_and_writes_only_on_request(cli, on_news):
    results = reductlab.run(*on_news, "reducer=entropy,iqr", "seed=1")
    assert not Path("reports").exists()
    cli(*on_news, "-m", "reducer=entropy,iqr", "seed=1", "out=a")
    assert results.cells.equals(Results.load("a").cells)
    assert reductlab.run(*on_news, "out=b").cells.equals(Results.load("b").cells)
    with pytest.raises(reductlab.InputError, match="Did you mean entropy"):
        reductlab.run("reducer=entrpy")


def test_every_swept_file_is_on_record(on_news):
    news(90, seed=1).to_csv("more.csv", index=False)
    results = reductlab.run(*on_news, "dataset.path=news.csv,more.csv")
    recorded = {facts["source"]: facts["data_hash"] for facts in results.meta["datasets"].values()}
    assert recorded == dict(zip(["news.csv", "more.csv"], results.cells.data_hash, strict=True))


def callables():
    for public in PUBLIC:
        if not (inspect.isclass(public) and issubclass(public, Exception)):
            yield public
        if inspect.isclass(public):
            for name, member in inspect.getmembers(public, inspect.isroutine):
                is_ours = str(getattr(member, "__module__", "")).startswith("reductlab")
                if is_ours and not name.startswith("_"):
                    yield member


@pytest.mark.parametrize("public", dict.fromkeys(callables()), ids=lambda f: f.__qualname__)
def test_parameters_are_documented(public):
    text = inspect.getdoc(public) or ""
    documented = re.findall(r"^\**([\w, ]+) : ", text, re.M) + re.findall(
        r"^\*\*(\w+)$", text, re.M
    )
    names = {name for line in documented for name in line.split(", ")}
    assert set(inspect.signature(public).parameters) - {"self"} <= names
