"""What formats declare, and files that only look like another format."""

import sys

import numpy as np
import pandas as pd
import pytest
import rdata
from scipy import io

from reductlab import InputError
from reductlab.datasets import load_table, load_text_table

from helpers import write

TAGS = "".join(f"@attribute {name} {{0,1}}\n" for name in "fgAB") + "@data\n0,1,1,0\n1,0,1,1\n"


def table(name, text, **options):
    write(name, text)
    return load_table(name, **options)


def test_declared_values_stay_apart():
    header = "@attribute x {v,V}\n@attribute vowel {hid,hId,hEd}\n@data\n"
    dataset = table("t.arff", header + "v,hid\nV,hId\nv,hEd\n")
    assert dataset.classes == ["hEd", "hId", "hid"] and dataset.samples.x.nunique() == 2
    write("t.names", "a, A.\nx: v, V.\n")
    assert table("t.data", "v,a\nV,A\nv,A\n").samples.x.tolist() == ["v", "V", "v"]
    assert table("t.tab", "x\ty\nc\ta A\n\tclass\n0.5\ta\n1.5\tA\n").classes == ["A", "a"]
    header = '\\begin\nx num\ny d nom {"a", "A", "#1"} # classes\n\\end\n'
    assert table("t.dat", header + "0.5 a\n1.5 A\n").classes == ["A", "a"]


def test_mulans_xml_and_mekas_option():
    assert table("toy-sparse.arff", "@relation 'toy: -c 2'\n" + TAGS).classes == ["f", "g"]
    write("toy.xml", '<labels><label name="A"/><label name="B"/></labels>')
    dataset = load_table("toy-sparse.arff")
    assert dataset.classes == ["A", "B"] and "-C 2" in dataset.notes[0]
    assert table("toy.arff", "@relation 'toy: -C -2'\n" + TAGS).notes == []
    other = "@relation 'toy -c 1'\n@attribute x real\n@attribute y {a,b}\n@data\n1.5,a\n2.5,b\n"
    assert table("toy-other.arff", other).classes == ["a", "b"]


def test_what_c50_adds():
    kinds = "kind: [ordered] a, b.\nday: date.\nx: continuous.\ny: continuous.\nid: label.\n"
    write("t.names", f"kind.\n{kinds}ratio := x / 0.5.\nattributes excluded: y.\n")
    dataset = table("t.data", "a,1970/01/02,1.5,2,i\nb,1970-01-03,2.5,3,j\n")
    assert dataset.samples.to_dict("list") == {"day": [86400, 172800], "x": [1.5, 2.5]}
    assert dataset.labels == ["a", "b"] and "formulas ratio" in dataset.notes[0]


def test_keels_unlabeled_rows():
    header = "@attribute x real [0, 3]\n@attribute kind {a, b}\n@data\n"
    dataset = table("t.dat", header + "0.5, a\n1.5, unlabeled\n2.5, b\n")
    assert dataset.classes == ["a", "b"] and "Dropped 1 of 3" in dataset.notes[0]


def test_oranges_escaped_blanks():
    text = "shade\tkind\nlight\\ red blue\tbig\\ ball disc\nnote=by\\ eye\tclass\n"
    dataset = table("t.txt", text + "light red\tbig ball\nblue\tdisc\n")
    assert dataset.labels == ["big ball", "disc"]


@pytest.mark.parametrize(
    "text",
    [
        "text,label\n\na dull film,n\n\na fine film,p\n\nslow,n\n",
        "text,label\na dull film,n\n,\na fine film,p\nslow,n\n",
        "text,label\nc,d\n,\nc,n\ns,d\n",
        "c#1,m#2,label\nx,y,n\nz,y,p\n",
        "S#No,C#score,label\nx,y,n\nz,y,p\n",
        "year,height,label\n'tis,goin',n\n'twas,comin',p\n",
        "C#skills,label\nsome,n\nnone,p\nsome,p\n",
        "text,label\n'tis late,n\nthe boys',p\n'so',n\n",
    ],
)
def test_a_csv_file_is_no_other_format(text):
    dataset = table("t.csv", text)
    expected = pd.read_csv("t.csv").dropna()
    assert dataset.samples.to_dict("list") == expected.iloc[:, :-1].to_dict("list")


def test_single_quotes_may_hide_separators():
    text = "x,kind\n'a, b',p\n'it\\'s \"so\"',q\no'clock,p\n"
    assert table("t.csv", text).samples.x.tolist() == ["a, b", 'it\'s "so"', "o'clock"]


def test_an_index_is_a_column_that_positions_do_not_count():
    frame = pd.DataFrame({"site": list("sstt"), "x": list("uvuv"), "kind": list("abab")})
    frame.set_index("site").to_parquet("t.parquet")
    assert load_table("t.parquet", "site").classes == ["s", "t"]
    assert list(load_table("t.parquet", 0).samples) == ["site", "kind"]
    assert table("t.txt", "x kind\nr1 u a\nr2 v b\nr3 v a\nr4 u a\n", label=0).classes == ["u", "v"]


@pytest.mark.parametrize("text", ["x\ty\n1.5\tu\ta\n2.5\tv\tb\n", "price,kind\n1,50,a\n2,75,b\n"])
def test_a_cell_too_many_is_no_row_name(text):
    with pytest.raises(InputError, match="3 cells where 2"):
        table("t.csv", text)


def test_a_test_file_may_spell_the_classes_otherwise():
    write("u.csv", "x,kind\nu,1.0\nv,0\nv,2\n")
    dataset = table("t.csv", "x,kind\nu,true\nv,false\nv,\n", test_path="u.csv")
    assert dataset.labels == ["true", "false", "true", "false", "2"]


def test_files_of_r(monkeypatch):
    frame = pd.DataFrame({"x": [0.5, np.nan], "kind": pd.Categorical(["a", "A"])})
    rdata.write_rds("t.rds", frame)
    rdata.write_rda("t.RData", {"one": frame, "two": frame.assign(x=[1.5, 2.5])})
    assert load_table("t.rds").labels == ["a", "A"]
    for sheet in ("two", "Two", 1):
        assert load_table("t.RData", sheet=sheet).samples.x.tolist() == [1.5, 2.5]
    rdata.write_rda("cases.RData", {"t": frame, "T": frame.assign(x=[1.5, 2.5])})
    assert load_table("cases.RData", sheet="T").samples.x.tolist() == [1.5, 2.5]
    with pytest.raises(InputError, match=r"dataset\.sheet.*'one', 'two'"):
        load_table("t.RData")
    monkeypatch.setitem(sys.modules, "rdata", None)
    with pytest.raises(InputError, match="extra `r`"):
        load_table("t.rds")


X, Y = np.arange(12).reshape(6, 2) / 4, np.array([1, 2, 3, 1, 2, 3])


@pytest.mark.parametrize(
    ("arrays", "options"),
    [
        ({"toy": np.c_[X, Y]}, {}),
        ({"data": np.c_[Y, X]}, {"label": 0}),
        ({"feat": X, "label": Y}, {}),
        ({"data": X, "target": Y[:, None]}, {}),
        ({"b": Y, "a": X, "n": 6}, {}),
        ({"a": X.T, "b": Y}, {"transpose": True}),
        ({"a": X, "b": np.eye(3)[Y - 1]}, {}),
        ({"a": X, "b": Y, "c": Y[::-1]}, {"label": "b"}),
    ],
)
def test_matlabs_arrays_are_told_apart(arrays, options):
    io.savemat("t.mat", arrays)
    dataset = load_table("t.mat", **options)
    assert dataset.samples.to_numpy().tolist() == X.tolist() and dataset.labels == list("123123")


@pytest.mark.parametrize("arrays", [{"a": X}, {"a": X, "b": Y, "c": Y[::-1]}, {"a": X, "b": X}])
def test_matlabs_arrays_are_not_guessed(arrays):
    io.savemat("t.mat", arrays)
    with pytest.raises(InputError, match=r"dataset\.label"):
        load_table("t.mat")


@pytest.mark.parametrize(
    "options", [{}, {"text": 1, "label": 0}, {"separator": "space", "header": False}]
)
def test_a_label_and_a_text_in_each_line(options):
    write("t.txt", "fuel oil, gas\nfarm wheat\n\nfuel oil is up\nfarm late corn\n")
    write("u.txt", "farm rye\n")
    dataset = load_text_table("t.txt", test_path="u.txt", **options)
    assert dataset.samples == ["oil, gas", "wheat", "oil is up", "late corn", "rye"]
    assert dataset.labels == ["fuel", "farm", "fuel", "farm", "farm"]


@pytest.mark.parametrize(
    "text",
    ["the oil\nthe gas is up\na crop\nsome rye\n", "oil up,a\noil is down,a\nrye up,b\nrye is,b\n"],
)
def test_first_words_are_no_labels_on_weak_evidence(text):
    write("t.txt", text)
    with pytest.raises(InputError, match=r"dataset\.(text|separator)"):
        load_text_table("t.txt")


def test_test_rows_change_no_type():
    write("u.csv", "dose,code,kind\ntrace,13,a\n2.5,1,b\n")
    rows = "".join(f"{code / 2},{code},{'ab'[code % 2]}\n" for code in range(1, 13))
    dataset = table("t.csv", "dose,code,kind\n" + rows, test_path="u.csv")
    assert dataset.samples[-2:].fillna(0).to_dict("list") == {"dose": [0, 2.5], "code": [13, 1]}
    assert "such as 'trace'" in " ".join(dataset.notes)
    write("u.svm", "1 9:1\n" * 9 + "2 8:1\n")
    assert isinstance(table("t.svm", "1 1:2\n2 1:3\n", test_path="u.svm").samples, pd.DataFrame)


def test_a_test_file_without_a_header_may_have_an_empty_column():
    write("u.data", ",u,a\n,v,a\n")
    dataset = table("t.data", "p,u,a\nq,v,b\np,v,b\n", test_path="u.data")
    assert dataset.samples.column_1.tolist() == ["u", "v", "v", "u", "v"]
