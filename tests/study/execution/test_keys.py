"""Whatever can change a result misses the cache."""

import re
from dataclasses import asdict, replace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from reductlab.datasets import Dataset, load_table, load_text_table
from reductlab.study.config.tree import Frozen
from reductlab.study.execution.cache import UNCACHED
from reductlab.study.execution.keys import keys_after, load_key, split_key
from reductlab.study.stages.split import Split, Splitter

from helpers import option, options_of, plan, write

#: The first stage that each group's settings reach. A later stage's key holds the earlier one's.
STAGES = {"vectorizer": "weigh", "reducer": "reduce", "classifier": "classify", "split": "split"}


def changed(value):
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int | float) else "another"


@pytest.mark.parametrize("group", STAGES)
def test_each_key_of_each_shipped_option_is_in_the_caches_key(on_news, group):
    cells = plan(*on_news[1:], f"{group}={','.join(options_of(group))}").cells
    dataset = load_text_table("news.csv")
    (split,) = Splitter().split(dataset, 0)

    def keys(cell):
        if group == "split":
            return [split_key(dataset, cell)]
        # The tokenizing has a key of its own, and a made-up setting would not build a vectorizer.
        found = keys_after("", dataset, split, cell, None)
        return [getattr(found, STAGES[group]), found.classify]

    for cell in cells:
        shipped, before = getattr(cell, group), keys(cell)
        for key, value in shipped.arguments.items():
            other = replace(shipped, arguments=Frozen({**shipped.arguments, key: changed(value)}))
            assert set(keys(replace(cell, **{group: other}))).isdisjoint(before), (
                shipped.name,
                key,
            )


TEXTS = Dataset(["oil", "corn", "gas"], list("aba"), "mine")
SPLIT = Split(np.array([0, 1]), np.array([2]))
ORDER = ["load", "weigh", "reduce", "classify"]


@pytest.fixture(scope="module")
def cell():
    return plan().cells[0]


def keys_of(cell, dataset=TEXTS, split=SPLIT, noise=None):
    load = load_key(dataset, cell.vectorizer)
    later = asdict(keys_after(load, dataset, split, cell, noise))
    return {"load": load, **later, "split": split_key(dataset, cell)}


def differing(before, after):
    return [stage for stage in before if before[stage] != after[stage]]


def with_settings(cell, **settings):
    return replace(cell, settings=cell.settings.model_copy(update=settings))


@pytest.mark.parametrize("group", STAGES)
@pytest.mark.parametrize("field", ["code", "input", "seed", "target"])
def test_all_that_an_option_runs_is_in_the_keys_from_its_stage_on(cell, group, field):
    value = "reductlab.text.vectorizer.TextVectorizer" if field == "target" else 7
    other = replace(cell, **{group: replace(getattr(cell, group), **{field: value})})
    expected = ["split"] if group == "split" else ORDER[ORDER.index(STAGES[group]) :]
    assert differing(keys_of(cell), keys_of(other)) == expected


def test_the_size_of_another_reducer_is_in_the_key(cell):
    first, second = (
        keys_of(replace(cell, reducer=replace(cell.reducer, size_of=replace(cell.reducer, seed=n))))
        for n in (1, 2)
    )
    assert differing(first, second) == ORDER[2:]


def test_the_rows_and_the_settings_of_a_cell_are_in_the_keys(cell, monkeypatch):
    before = keys_of(cell)
    for after, stages in [
        (keys_of(cell, split=Split(np.array([1, 2]), np.array([0]))), ORDER[1:]),
        (keys_of(cell, noise="some"), ORDER[1:]),
        (keys_of(cell, replace(TEXTS, labels=list("abb"))), [*ORDER, "split"]),
        (keys_of(with_settings(cell, export=True)), ORDER[2:]),
        (keys_of(with_settings(cell, timed=True)), ORDER[2:]),
        (keys_of(with_settings(cell, seed=1)), ["split"]),
        (keys_of(replace(cell, n_validation_folds=7)), ["split"]),
    ]:
        assert differing(before, after) == stages
    timed = with_settings(cell, timed=True)
    timed_here = keys_of(timed)
    monkeypatch.setattr("platform.node", lambda: "another machine")
    assert keys_of(cell) == before and differing(timed_here, keys_of(timed)) == ORDER[2:]
    monkeypatch.setattr("reductlab.study.execution.keys.code_version", lambda: "edited")
    assert differing(before, keys_of(cell)) == ORDER


def test_token_counts_are_shared_by_vectorizers_that_tokenize_alike(cell):
    def with_vectorizer(target="reductlab.TextVectorizer", code="", **keys):
        return replace(cell, vectorizer=replace(option("vectorizer", target, **keys), code=code))

    before = keys_of(with_vectorizer())
    assert differing(before, keys_of(with_vectorizer(min_df=2))) == ORDER[1:]
    assert differing(before, keys_of(with_vectorizer(tokenizer="whitespace"))) == ORDER
    foreign = [
        with_vectorizer("sklearn.feature_extraction.text.CountVectorizer", code) for code in "ab"
    ]
    assert differing(*map(keys_of, foreign)) == ORDER
    table = Dataset(pd.DataFrame({"x": [1, 2, 3]}), list("aba"), "mine")
    assert keys_of(foreign[0], table) == keys_of(foreign[1], table) == keys_of(cell, table)


def test_a_tables_names_and_declared_types_are_in_the_keys(cell):
    X = sparse.csr_array(np.eye(3))
    named = [
        Dataset(X, list("aba"), "mine", feature_names=np.array(list(n))) for n in ("pqr", "pqs")
    ]
    assert differing(*(keys_of(cell, dataset) for dataset in named)) == ORDER
    write("t.csv", "legs,kind\n2,a\n4,b\n2,a\n")
    as_numbers, as_names = load_table("t.csv"), load_table("t.csv", categorical="legs")
    assert differing(keys_of(cell, as_numbers), keys_of(cell, as_names)) == ORDER


def test_unknown_code_leaves_its_stage_and_the_later_ones_uncached(cell):
    keys = keys_of(replace(cell, reducer=replace(cell.reducer, unknown_code="it uses eval")))
    assert [stage for stage, key in keys.items() if key.startswith(UNCACHED)] == ORDER[2:]
    assert re.fullmatch("[0-9a-f]{32}", keys["weigh"])  # by which the cache knows its own files
