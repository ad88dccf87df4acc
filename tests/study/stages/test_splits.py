"""Splits that do not leak."""

import numpy as np
import pandas as pd
import pytest

import reductlab
from reductlab import InputError
from reductlab.datasets import Dataset, load_table, load_text_table
from reductlab.study.stages.grouping import dealt, groups_of, periods
from reductlab.study.stages.split import (
    Split,
    Splitter,
    folds,
    lone_class_notes,
    split,
    without_split_columns,
)

from helpers import news, write


@pytest.fixture
def data():
    rng, data = np.random.default_rng(0), news(150)
    data["text"] = data.text[np.arange(150) % 99].tolist()
    data["author"] = rng.integers(90, size=150)
    data["day"] = pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(60, size=150), "D")
    data.to_csv("t.csv", index=False)
    return data


def every_split(splitter, **options):
    nested = split(load_text_table("t.csv", **options), splitter, seed=0, n_folds=3)
    return [one for each in nested for one in (each.outer, *each.inner)]


@pytest.mark.parametrize("kind", ["standard", "repeated", "kfold"])
def test_groups_and_duplicates_stay_on_one_side_also_in_validation(data, kind):
    for one in every_split(Splitter(kind, group="Author", group_duplicates=True)):
        for column in (data.author, data.text):
            assert len(one.test) and not set(column[one.train]) & set(column[one.test])


def test_grouped_folds_cover_the_rows_in_proportion(data):
    splits = Splitter("kfold", group_duplicates=True).split(load_text_table("t.csv"), 0)
    assert sorted(np.concatenate([fold.test for fold in splits])) == list(range(150))
    assert all(8 <= size <= 12 for fold in splits for size in data.label[fold.test].value_counts())


def test_fixed_test_rows_stay_and_their_duplicates_leave_training(data):
    data[:20].to_csv("test.csv", index=False)
    outer = every_split(Splitter(group_duplicates=True), test_path="test.csv")[0]
    assert (len(outer.train), len(outer.test)) == (110, 20)


@pytest.mark.parametrize("kind", ["holdout", "kfold"])
@pytest.mark.parametrize("written", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y"])
def test_test_rows_come_later(data, kind, written):
    data.to_csv("t.csv", index=False, date_format=written)
    for one in every_split(Splitter(kind, date="day")):
        assert data.day[one.train].max() < data.day[one.test].min()


def test_dates_that_read_two_ways_are_refused(data):
    data.assign(day=["01/02/2020", "02/01/2020", "03/03/2020"] * 50).to_csv("t.csv", index=False)
    with pytest.raises(InputError, match="two ways"):
        Splitter(date="day").split(load_text_table("t.csv"), 0)
    (one,) = Splitter(date="day", date_format="%d/%m/%Y").split(load_text_table("t.csv"), 0)
    assert set(one.test % 3) == {2}


def test_the_group_is_no_feature(data):
    words = ["dataset=table", "dataset.path=t.csv", "dataset.label=label", "reducer=none"]
    words.append("dataset.categorical=[text]")
    assert reductlab.run(*words, "split.group=author").cells.n_features_in.tolist() == [2]
    with pytest.raises(InputError, match="Did you mean author"):
        reductlab.run(*words, "split.group=autor")


def test_a_group_that_is_named_like_a_missing_value_stays_whole(data):
    data["region"] = np.array(["NA", "EU", "eu", "AS", "", "AF"])[np.arange(150) % 6]
    data.to_csv("t.csv", index=False)
    for dataset in (load_table("t.csv", "label", interpret=False), load_text_table("t.csv")):
        splits = Splitter("kfold", n_splits=3, group="region", group_duplicates=False).split(
            dataset, 0
        )
        tested = [set(data.region[fold.test].str.upper()) for fold in splits]
        n_folds = {name: sum(name in regions for regions in tested) for name in ("NA", "EU", "")}
        assert n_folds["NA"] == n_folds["EU"] == 1 < n_folds[""]


def test_a_date_is_read_from_its_cells_and_not_from_its_number(data):
    data["day"] = pd.date_range("2019-01-01", periods=30, freq="MS").repeat(5)
    data.to_csv("t.csv", index=False, date_format="%m.%Y")
    (one,) = Splitter(date="day", test_size=0.2).split(load_table("t.csv", "label"), 0)
    assert set(data.day[one.test].dt.year) == {2021}


@pytest.mark.parametrize(("kind", "n"), [("holdout", 1), ("repeated", 5), ("kfold", 5)])
def test_splits_are_stratified_and_disjoint(on_news, kind, n):
    dataset = load_text_table("news.csv")
    splits = Splitter(kind, max_train=30).split(dataset, 0)
    assert len({one.fingerprint for one in splits}) == n
    for one in splits:
        assert not set(one.train) & set(one.test)
        assert np.bincount(dataset.y[one.train]).tolist() == [10, 10, 10]
        assert np.ptp(np.bincount(dataset.y[one.test])) == 0


@pytest.mark.parametrize(
    "keys", [{}, {"kind": "kfold"}, {"kind": "kfold", "max_train": 4, "group": "g"}]
)
def test_the_only_row_of_a_class_always_trains(keys):
    samples = pd.DataFrame({"g": [f"g{row // 2}" for row in range(42)]})
    dataset = Dataset(samples, ["one", *"ab" * 20, "other"], "mine")
    for one in Splitter(**keys).split(dataset, 0):
        assert {0, 41} <= set(one.train) and len(one.test)
        assert "group" not in keys or not {1, 40} & set(one.test)


def rows_with(labels, is_test=None, **columns):
    samples = pd.DataFrame({"x": np.arange(len(labels)) / 2, **columns})
    return Dataset(samples, list(labels), "mine", is_test)


def sides(splits):
    return [(one.train.tolist(), one.test.tolist()) for one in splits]


def test_classes_of_one_row_are_named_or_refused():
    dataset = rows_with("aabbcdef", day=range(8))
    (note,) = lone_class_notes(dataset, Splitter())
    assert "4 classes of only one row: 'c', 'd', 'e', 'f'. Such a row always trains" in note
    assert "a class of only one row" in lone_class_notes(rows_with("aab"), Splitter())[0]
    assert "is never tested" in lone_class_notes(dataset, Splitter(date="day"))[0]
    assert (
        lone_class_notes(rows_with("aabb"), Splitter()) == lone_class_notes(dataset, "mine") == []
    )
    assert len(Splitter().split(dataset, 0)[0].test) == 2
    with pytest.raises(InputError, match="3 of the 5 rows"):
        Splitter().split(rows_with("aabcd"), 0)
    with pytest.raises(InputError, match="no test row but"):
        Splitter(date="day").split(dataset, 0)
    by_date = Splitter(date="day").split(rows_with("ababac", day=range(6)), 0)
    assert sides(by_date) == [([0, 1, 2, 3], [4])]


def test_the_sources_own_test_rows_hold_until_another_split_is_asked_for():
    dataset = rows_with("aabbc", np.array([0, 1, 0, 0, 1], bool), g=list("ppqqq"))
    assert sides(Splitter().split(dataset, 0)) == [([0, 2, 3], [1, 4])]
    assert 4 in Splitter("holdout").split(dataset, 0)[0].train
    for keys in ({"test_size": 0.5}, {"date": "x"}):
        with pytest.raises(InputError, match="has its own test rows"):
            Splitter(**keys).split(dataset, 0)
    with pytest.raises(InputError, match="Every training row shares a group"):
        Splitter(group="g").split(dataset, 0)
    with pytest.raises(InputError, match="cannot be repeated"):
        Splitter("repeated", date="x").split(dataset, 0)


@pytest.mark.parametrize(
    ("share", "sizes"), [(None, [1, 2, 3]), (0.01, [1, 1, 1]), (0.34, [1, 2, 3]), (0.99, [1, 4, 9])]
)
def test_a_hold_out_takes_its_share_of_each_class_but_never_all_or_none(share, sizes):
    dataset = rows_with("a" * 2 + "b" * 5 + "c" * 10)
    (one,) = Splitter(test_size=share).split(dataset, 0)
    assert np.bincount(dataset.y[one.test]).tolist() == sizes


@pytest.mark.parametrize(
    ("keys", "fingerprints"),
    [
        ({}, ["df816613e111", "f4b491833289"]),
        ({"kind": "repeated", "max_train": 9}, ["2180e8e0758d", "d5f3941c0ea3"]),
        ({"kind": "kfold"}, ["b9570f539f23", "793ec96c862e"]),
        ({"kind": "kfold", "group": "g"}, ["86d474660123", "92307ea9ee2e"]),
        ({"group": "g"}, ["8cde1ec31b2c", "bc2f4d85c793"]),
    ],
)
def test_a_seed_gives_the_same_splits_in_every_release(keys, fingerprints):
    dataset = rows_with("aab" * 10, g=[f"g{row % 13}" for row in range(30)])
    nested = split(dataset, Splitter(**keys), seed=3, n_folds=2)[-1]
    assert [one.fingerprint for one in (nested.outer, nested.inner[0])] == fingerprints


def test_folds_are_stratified_if_any_class_can_fill_them():
    y, rows = np.array([9, 0, 0, 0, 1, 1, 1]), np.arange(1, 7)
    for seed in range(4):
        assert [sorted(y[fold.test]) for fold in folds(y, rows, 3, seed)] == [[0, 1]] * 3
    for labels in (y, np.c_[y, y]):
        assert sorted(fold.test.item() for fold in folds(labels, rows, 6, 0)) == rows.tolist()
    with pytest.raises(InputError, match="6 rows cannot fill 7 folds"):
        folds(y, rows, 7, 0)


def test_a_users_splitter_gets_validation_folds_within_its_training_rows():
    class Halves:
        def split(self, dataset, seed):
            return [Split(np.arange(seed), np.arange(seed, dataset.n_samples))]

    (nested,) = split(rows_with("ab" * 6), Halves(), seed=8, n_folds=2)
    assert sorted(np.concatenate([fold.test for fold in nested.inner])) == list(range(8))
    assert split(rows_with("ab" * 6), Halves(), seed=8, n_folds=0)[0].inner == ()


def test_each_period_is_tested_after_training_on_those_before_it():
    dataset = rows_with("ab" * 3, day=[6, 5, 4, 3, 2, 1])
    expected = [([4, 5], [2, 3]), ([2, 3, 4, 5], [0, 1])]
    assert sides(Splitter("kfold", n_splits=2, date="day").split(dataset, 0)) == expected
    with pytest.raises(InputError, match="1 rows have no date"):
        Splitter(date="day").split(rows_with("abab", day=[1, 2, None, 3]), 0)


@pytest.mark.parametrize(
    ("times", "ends", "expected"),
    [
        ("11122", [0.31], "00011"),
        ("12223", [0.4], "01111"),
        ("12223", [0.6], "00001"),
        ("123", [0.01, 0.02], "012"),
        ("1234", [0.98, 0.99], "0012"),
    ],
)
def test_a_date_goes_where_most_of_its_rows_lie_and_no_period_is_empty(times, ends, expected):
    assert "".join(map(str, periods(np.array(list(times), int), ends))) == expected


def test_groups_are_dealt_in_proportion_to_their_rows():
    groups, rng = np.repeat(np.arange(20), 2), np.random.RandomState(0)
    parts = dealt(groups, groups % 2, [0.2], rng)
    assert np.bincount(groups[parts == 0] % 2).tolist() == [4, 4]
    assert sorted(dealt(np.arange(2), np.arange(2), [0.3], rng)) == [0, 1]
    with pytest.raises(InputError, match="2 groups cannot fill 3 parts"):
        dealt(np.arange(2), np.arange(2), [0.3, 0.6], rng)


def test_a_chain_of_shared_values_and_equal_texts_is_one_group():
    table = {"text": list("ppqqrs"), "by": ["u", "v", "v", "", "", "w"], "label": list("ababab")}
    pd.DataFrame(table).to_csv("t.csv", index=False)
    dataset = load_text_table("t.csv", "text", "label")
    assert groups_of(dataset, None, False) is None
    for keys, expected in [
        ((None, True), "001123"),
        (("by", False), "011234"),
        (("by", True), "000012"),
    ]:
        assert "".join(map(str, pd.factorize(groups_of(dataset, *keys))[0])) == expected
    with pytest.raises(InputError, match=r"split\.group=text is no column"):
        groups_of(dataset, "text", False)
    with pytest.raises(InputError, match="Read a table that has one"):
        groups_of(Dataset(["p", "q"], ["a", "b"], "mine"), "by", False)


def test_the_columns_of_a_split_leave_the_features_and_still_divide_the_rows():
    whole = rows_with("abab", g=list("ppqq"), day=[1, 2, 3, 4], x=[0.5, 0.5, 1.5, 2.5])
    splitter = Splitter(group="G", date="day", test_size=0.5)
    dataset = without_split_columns(whole, splitter)
    assert list(dataset.samples) == dataset.origin.used_columns == ["x"]
    assert dataset.digests[0] == dataset.digests[1]
    assert sides(splitter.split(dataset, 0)) == [([0, 1], [2, 3])]
    assert without_split_columns(whole, Splitter()).content is whole.content


def test_a_files_own_marks_and_numbers_hold_for_its_groups_and_dates():
    text = "g;day;label\n1.000;1;a\n1000,0;-9;b\n2,5;3;a\n-9;4;b\n-9;5;b\n"
    write("t.csv", text)
    dataset = load_table("t.csv", "label", missing=[-9])
    assert groups_of(dataset, "g", False).tolist() == [0, 0, 1, 2, 3]
    with pytest.raises(InputError, match="1 rows have no date"):
        Splitter(date="day").split(dataset, 0)


def test_dates_in_doubt_may_divide_the_rows_but_are_no_feature(data):
    data.assign(day=["01/02/2020", "02/01/2020", "03/03/2020"] * 50).to_csv("t.csv", index=False)
    words = ["dataset=table", "dataset.path=t.csv", "dataset.label=label", "reducer=none"]
    with pytest.raises(InputError, match=r"dataset\.date_format"):
        reductlab.run(*words)
    settled = load_table("t.csv", "label", date_format="%d/%m/%Y")
    assert set(Splitter(date="day").split(settled, 0)[0].test % 3) == {2}
