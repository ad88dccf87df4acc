import io
import tarfile
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from reductlab import InputError, roughset
from reductlab.datasets import load_npz, load_table, load_text_folders, load_text_table

CLEAN = "colour,weight,legs,kind\nred,1.5,2,a\nblue,20.25,4,b\n,3.0,2,a\nred,,4,b\n"


def saved(text, name="t.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def fingerprint(name, **options):
    return load_table(name, label="kind", **options).fingerprint


def test_column_types():
    samples = load_table(saved(CLEAN)).samples
    assert samples.weight.tolist()[:3] == [1.5, 20.25, 3.0]
    assert samples.legs.tolist() == [2, 4, 2, 4]
    assert samples.isna().sum().tolist() == [1, 1, 0]
    assert load_table("t.csv", categorical="legs").samples.legs.tolist() == ["2", "4", "2", "4"]
    for keys, kind in [({}, "whole"), ({"numeric": "legs"}, "number")]:
        assert load_table("t.csv", **keys).table.schema.by_name["legs"].kind == kind


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Animals,,,\nExported on,Monday\n\n" + CLEAN.replace("a\n", "a\n,,,\n"),
        CLEAN.replace(",", " , ").replace("kind", "KIND"),
        CLEAN.replace("\nred,,4,b", "\nRed,N/A,4.0,B"),
        CLEAN + CLEAN.splitlines()[0] + "\nTotal,24.75,,\n",
    ],
)
def test_files_as_people_save_them(text):
    assert fingerprint(saved(text, "é v.csv")) == fingerprint(saved(CLEAN))


def test_every_format_gives_the_same_table():
    frame = pd.read_csv(saved(CLEAN))
    with pd.ExcelWriter("t.xlsx") as book:
        frame[["colour", "legs"]].to_excel(book, sheet_name="notes")
        frame.to_excel(book, sheet_name="animals", index=False, startrow=2, startcol=1)
    frame.to_parquet("t.parquet")
    frame.to_json("t.jsonl", orient="records", lines=True)
    header = "@attribute colour {red,blue}\n@attribute weight real\n@attribute legs {2,4}\n"
    rows = frame.to_csv(header=False, index=False, na_rep="?")
    saved(f"@relation r\n{header}@attribute kind {{a,b}}\n@data\n{rows}", "t.arff")
    names = ["t.csv", "t.xlsx", "t.parquet", "t.jsonl", "t.arff"]
    assert len({fingerprint(name) for name in names}) == 1
    assert fingerprint(saved(CLEAN, "w.csv", "utf-16"), encoding="utf-16") == fingerprint("t.csv")


def test_only_the_chosen_sheet_counts_towards_the_limit(monkeypatch):
    monkeypatch.setattr("reductlab.datasets.formats.excel.MAX_OBJECT_CELLS", 100)
    frame = pd.read_csv(saved(CLEAN))
    with pd.ExcelWriter("t.xlsx") as book:
        frame.to_excel(book, sheet_name="small", index=False)
        frame.to_excel(book, sheet_name="large", index=False, startrow=30)
    assert fingerprint("t.xlsx", sheet="small") == fingerprint("t.csv")
    with pytest.raises(InputError, match="limit of 100 cells"):
        fingerprint("t.xlsx", sheet="large")


def test_a_workbook_has_one_form_of_date():
    days = pd.to_datetime(["2020-01-01 00:00", "2020-01-01 03:00"])
    pd.DataFrame({"day": days, "kind": ["a", "b"]}).to_excel("t.xlsx", index=False)
    assert load_table("t.xlsx", categorical="day").samples.day.tolist() == list(map(str, days))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("kind", "sort"), "one of: 'colour', 'weight', 'legs', 'sort'"),
        (CLEAN.replace(",b", ",a"), "one class"),
        (CLEAN.replace("1.5", "inf"), "infinity"),
        (CLEAN.replace("blue", "blue,ish"), "line 3: 5 cells"),
        (CLEAN.replace("blue", '"blue'), "not closed"),
        (CLEAN.replace("legs", "weight"), "two columns named"),
        ("x;kind\n1,234;a\n5,678;b\n", "dataset.decimal"),
        (CLEAN.replace("red", "röd"), "dataset.encoding"),
        ("x,kind\n1.5,a\n2.5,b\n3,a\n4,b\nabout 5,a\n", "numbers and also 'about 5'"),
        ("", "fewer than two rows"),
    ],
)
def test_bad_files_are_explained(text, message):
    with pytest.raises(InputError, match=message):
        fingerprint(saved(text, encoding="cp1252"))


def test_text_table_with_a_test_file_and_several_labels():
    saved("Body,Tags\noil up,oil|trade\n,oil\nwheat,farm\nunlabelled,\n")
    saved("tags,body\nfarm,corn\n", "test.csv")
    dataset = load_text_table("t.csv", "body", "tags", "test.csv", label_separator="|")
    assert dataset.samples == ["oil up", "wheat", "corn"]
    assert dataset.y.tolist() == [[0, 1, 1], [1, 0, 0], [1, 0, 0]]
    assert dataset.is_test.tolist() == [False, False, True]
    assert dataset.notes[:2] == ["Dropped 1 of 5 rows: no label.", "Dropped 1 of 4 rows: no text."]


def test_positions_with_and_without_a_header():
    rows = "1,oil,up\n2,corn,down\n1,gas,flat\n"
    for text in (rows, "class,title,body\n" + rows):
        assert load_text_table(saved(text), [1, 2], 0).samples == [
            "oil\nup",
            "corn\ndown",
            "gas\nflat",
        ]


def test_folders_and_archives_agree_and_unpack_nothing(tmp_path, monkeypatch):
    names = [
        "c/Train/a/1.txt",
        "c/Train/b/1.txt",
        "c/test/A/2.txt",
        "c/Train/a/.DS_Store",
        "c/x.md",
    ]
    with zipfile.ZipFile("c.zip", "w") as zipped, tarfile.open("c.tar.gz", "w:gz") as tar:
        for name in names:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            zipped.write(saved(name, name))
            tar.add(name)
        tar.addfile(tarfile.TarInfo("../escaped.txt"), io.BytesIO())
    loaded = [load_text_folders(path) for path in ("c", "c.zip", "c.tar.gz")]
    assert {dataset.fingerprint for dataset in loaded} == {loaded[0].fingerprint}
    assert (loaded[0].labels, loaded[0].is_test.tolist()) == (["a", "b", "a"], [False, False, True])
    assert not (tmp_path.parent / "escaped.txt").exists()
    monkeypatch.setattr("reductlab.datasets.files.MAX_UNPACKED_BYTES", 20)
    for path in ("c.zip", "c.tar.gz"):
        with pytest.raises(InputError, match="limit"):
            load_text_folders(path)


def test_svmlight_stays_sparse():
    dataset = load_table(saved("1 1:2 5:1\n-1 7:3\n1 9:1\n", "t.svm"))
    assert (dataset.samples.nnz, dataset.samples[1, 7], dataset.classes) == (4, 3, ["-1", "1"])


def test_images(cli):
    y = np.arange(40) % 2
    images = np.zeros((40, 3, 4))
    images[:, 1, 2] = y
    np.savez("i.npz", x=images, y=y)
    cli("dataset=npz", "dataset.path=i.npz", "reducer=entropy", "out=o")
    assert pd.read_csv("o/selected.csv").feature.tolist() == ["pixel_1_2"]
    assert Path("o/figures/pixels.png").exists()
    with pytest.raises(InputError, match=r"\['x', 'y'\]"):
        load_npz("i.npz", images="pictures")


def test_reducts_command(cli):
    printed = cli("reducts", "dataset=table", f"dataset.path={saved(CLEAN)}", "--rules").out
    assert (
        "core: none" in printed and "2 reducts:\n  weight\n  legs" in printed and "IF " in printed
    )


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("agaricus-lepiota.data", {"label": 0}, (0, 292, 4)),
        ("zoo.data", {"drop": 0}, (2, 33, 5)),
        ("house-votes-84.data", {"label": 0}, (7, 3, 9)),
        ("tic-tac-toe.data", {}, (0, 9, 8)),
        ("soybean.arff", {"label": "class"}, (8, 570, 11)),
        ("monks-1.test", {"label": 0, "drop": -1}, (3, 1, 3)),
    ],
)
def test_known_reduct_counts(real, name, options, expected):
    dataset = load_table(str(real(f"tables/{name}")), **options)
    table = dataset.samples, dataset.y
    found = roughset.core(*table), roughset.all_reducts(*table), roughset.shortest_reduct(*table)
    assert tuple(map(len, found)) == expected


@pytest.mark.real_data
def test_real_text_tables(real):
    assert len(load_text_table(str(real("ag_news/test.csv")), [1, 2], 0).samples) == 7600
    train, test = (str(real(f"tables/ReutersCorn-{side}.arff")) for side in ("train", "test"))
    assert np.bincount(load_text_table(train, "text", "class-att", test).is_test).tolist() == [
        1554,
        604,
    ]
