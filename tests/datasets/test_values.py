"""Values that were once read wrongly in silence, and the net under every reader."""

import numpy as np
import pandas as pd
import pytest

import reductlab
from reductlab import InputError
from reductlab.datasets import load_table, load_text_folders, load_text_table

from helpers import write


def table(text, name="t.csv", **options):
    write(name, text)
    return load_table(name, **options)


def test_sodium_is_a_value_and_the_marks_can_be_replaced():
    text = "metal,mass,kind\nNa,1.5,a\nNA,Na,b\n,2.5,a\nFe,-9,b\n"
    samples = table(text).samples
    assert samples.metal.isna().tolist() == [False, True, True, False] and np.isnan(samples.mass[1])
    samples = table(text, missing_marks=["Na"], missing=[-9], ignore_case=False).samples
    assert samples.mass.isna().tolist() == [False, True, False, True]
    assert table(text, missing_marks=[], categorical="mass").samples.metal.isna().sum() == 1


def test_a_label_that_r_wrote_as_missing():
    text = "x,kind\n1.5,a\n2.5,NA\n3.5,b\n"
    assert table(text).classes == ["a", "b"] and "Dropped 1 of 3" in table(text).notes[-1]
    assert table(text, missing_marks=[]).classes == ["NA", "a", "b"]


def test_integers_that_floats_cannot_hold():
    codes = [2**53 + i for i in range(30)]
    few = pd.DataFrame({"code": codes[:2] * 2, "kind": list("abab")})
    few.to_parquet("t.parquet")
    for dataset in (table(few.to_csv(index=False)), load_table("t.parquet")):
        assert dataset.samples.code.tolist() == list(map(str, few.code))
    with pytest.raises(InputError, match=r"'code' holds whole numbers above 2\^53"):
        table(pd.DataFrame({"code": codes, "kind": list("ab") * 15}).to_csv(index=False))


def test_a_point_beside_decimal_commas():
    text = "share;people;kind\n0,5;1.059;a\n0,25;785;b\n"
    with pytest.raises(InputError, match=r"'people'.*dataset\.decimal"):
        table(text)
    assert table(text, decimal="comma", numeric="people").samples.people.tolist() == [1059, 785]


@pytest.mark.parametrize("decimal", [None, "comma"])
def test_stored_numbers_beside_typed_ones(decimal):
    pd.DataFrame({"size": [1.234, "1,5"], "kind": ["a", "b"]}).to_excel("t.xlsx", index=False)
    assert load_table("t.xlsx", decimal=decimal).samples["size"].tolist() == [1.234, 1.5]


@pytest.mark.parametrize("values", [[{"a": 1}, {"a": 2}], [b"1", b"2"]])
def test_columns_that_are_no_values(values):
    pd.DataFrame({"odd": values, "x": [1.5, 2.5], "kind": ["a", "b"]}).to_parquet("t.parquet")
    with pytest.raises(InputError, match=r"dataset\.drop=\[odd\]"):
        load_table("t.parquet")
    assert list(load_table("t.parquet", drop="odd").samples) == ["x"]


def test_a_stray_quote_swallows_no_rows():
    rows = ["topic|body", 'oil|"up, he said', "farm|late", 'oil|a well of 9"', "farm|early"]
    write("t.tsv", "\n".join(rows).replace("|", "\t"))
    assert len(load_text_table("t.tsv", "body", "topic").samples) == 4
    write("t.csv", "\n".join(rows))
    with pytest.raises(InputError, match=r"dataset\.quoting"):
        load_text_table("t.csv", "body", "topic")
    assert load_text_table("t.csv", "body", "topic", quoting=False).samples[0] == '"up, he said'


def test_one_column_of_texts_is_not_split_on_its_blanks():
    write("t.csv", "text\noil is up\nwheat is late\ngas is down\n")
    with pytest.raises(InputError, match=r"has 'text'\. Set"):
        load_text_table("t.csv")


def test_classes_on_one_side_only():
    for name in ("train/neg", "train/pos", "train/unsup", "test/neg", "test/pos"):
        write(f"c/{name}/1.txt", name)
    notes = " ".join(load_text_folders("c").notes)
    assert "only the training rows of c have the class 'unsup'" in notes and "drop=[unsup]" in notes
    assert load_text_folders("c", drop=["unsup"]).classes == ["neg", "pos"]
    write("u.csv", "x,kind\n1.5,c\n2.5,d\n")
    with pytest.raises(InputError, match="share no class"):
        table("x,kind\n1.5,a\n2.5,b\n", test_path="u.csv")


def test_inspect_shows_what_was_read(cli):
    rng = np.random.default_rng(0)
    y = np.arange(40) % 2
    columns = {
        "x": rng.random(40),
        "score": y + rng.random(40) / 2,
        "code": np.array(["p", "q"])[y],
    }
    pd.DataFrame(columns | {"kind": y}).to_csv("t.csv", index=False)
    printed = cli("inspect", "dataset=table", "dataset.path=t.csv").out
    assert "40 rows; 2 numeric and 1 categorical columns; label 'kind' with 2 classes" in printed
    assert "Categorical: code." in printed and "(label)" in printed


def test_many_labels_and_a_huge_index_stay_sparse(monkeypatch):
    lines = [
        f"{i % 3},{3 + i % 2} {i % 3 + 1}:1 {7 + i % 2}:1 {1_999_999_999 - i}:1\n"
        for i in range(30)
    ]
    write("t.svm", "".join(lines))
    monkeypatch.setattr("reductlab.datasets.Dataset.y", property(lambda self: pytest.fail("dense")))
    results = reductlab.run("dataset=table", "dataset.path=t.svm", "reducer=entropy", "export=true")
    assert results.cells.accuracy[0] == 1 and results.cells.n_features_in[0] < 40
    assert set(results.selected.feature) <= {"1", "2", "3", "7", "8"}


def test_the_limit_holds_for_the_unpacked_size(monkeypatch):
    pd.DataFrame({"x": [1.5, 2.5] * 500, "kind": ["a", "b"] * 500}).to_csv("t.csv.gz", index=False)
    monkeypatch.setattr("reductlab.datasets.files.MAX_FILE_BYTES", 1000)
    with pytest.raises(InputError, match="unpacked, is over the limit"):
        load_table("t.csv.gz")


@pytest.mark.parametrize("others", ["2:1 3:1", "{row}:1"])
def test_a_feature_of_a_matrix_can_be_dropped(others):
    rows = [f"{row % 2} 1:{row % 2 + 1} {others.format(row=row)}" for row in range(4, 16)]
    write("t.svm", "\n".join(rows))
    samples = load_table("t.svm", drop=[1]).samples
    assert np.asarray(samples.sum(axis=1)).tolist() == [others.count(":")] * 12
    with pytest.raises(InputError, match="drop=99 is no feature"):
        load_table("t.svm", drop=[99])


def test_a_column_that_is_named_by_a_number_is_dropped_by_its_position():
    write("t.csv", "x,0,kind\n" + "".join(f"{i % 3},{i % 2},c{i % 2}\n" for i in range(12)))
    assert load_table("t.csv", "kind", drop=[1]).samples.columns.tolist() == ["x"]


def test_escaped_surrogates():
    write("t.jsonl", r'{"x\ud800": 1, "y": ["\ud800"]}' + "\n" + r'{"x\ud800": 2, "y": ["b"]}')
    assert load_table("t.jsonl").classes == ["b", "\ufffd"]
    smile = r"'\ud83d\ude00'"
    write("t.arff", f"@attribute x real\n@attribute y {{a,{smile}}}\n@data\n1,a\n2,{smile}\n")
    assert load_table("t.arff").classes == ["a", "\U0001f600"]
