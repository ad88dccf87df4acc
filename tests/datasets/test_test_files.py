"""A test file beside rows that are dropped: every row that is left stays on its own side."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import io, sparse

import reductlab
from reductlab.datasets import load_table, load_text_table

from helpers import write


def lines(table, separator=",", missing="?"):
    return table.to_csv(sep=separator, na_rep=missing, index=False, header=False)


def as_text(suffix, header, **keys):
    return lambda table, name: saved(f"{name}.{suffix}", header + lines(table, **keys))


def saved(name, text):
    write(name, text)
    return name


def by(suffix, save):
    return lambda table, name: (save(table, f"{name}.{suffix}"), f"{name}.{suffix}")[1]


def as_c45(table, name):
    write(f"{name}.names", "1, 2.\nx: continuous.\nz: continuous.\n")
    return saved(f"{name}.data", lines(table))


def as_sparse_arff(table, name):
    rows = table.fillna("?").itertuples(index=False)
    entries = "".join(f"{{0 {x}, 1 {z}, 2 {kind}}}\n" for x, z, kind in rows)
    return saved(f"{name}.arff", f"{ATTRIBUTES}@data\n{entries}")


def as_matlab(layout):
    def save(table, path):
        classes = table.kind.astype(float).to_numpy()[:, None]
        io.savemat(path, {"X": layout(table[["x", "z"]].to_numpy()), "Y": classes})

    return by("mat", save)


ATTRIBUTES = "@relation r\n@attribute x real\n@attribute z real\n@attribute kind {1, 2}\n"
WRITERS = {
    "csv": as_text("csv", "x,z,kind\n", missing=""),
    "csv from R": as_text("csv", "x,z,kind\n", missing="NA"),
    "arff": as_text("arff", f"{ATTRIBUTES}@data\n"),
    "keel": as_text(
        "dat", f"{ATTRIBUTES}@inputs x, z\n@outputs kind\n@data\n", missing="unlabeled"
    ),
    "orange": as_text("tab", "x\tz\tkind\nc\tc\td\n\t\tclass\n", separator="\t"),
    "lers": as_text("txt", "< a a d >\n[ x z kind ]\n", separator=" "),
    "c45": as_c45,
    "json": by("json", lambda table, path: table.to_json(path, orient="records", lines=True)),
    "parquet": by("parquet", lambda table, path: table.to_parquet(path, index=False)),
    "excel": by("xlsx", lambda table, path: table.to_excel(path, index=False)),
    "sparse arff": as_sparse_arff,
    "matlab": as_matlab(np.asarray),
    "sparse matlab": as_matlab(sparse.csc_matrix),
}


def numbered_rows(unlabelled, n_rows=20):
    """`x` tells which row it is."""
    rows = np.arange(n_rows)
    kinds = pd.Series(np.array(["1", "2"])[rows % 2]).mask(np.isin(rows, list(unlabelled)))
    return pd.DataFrame({"x": rows + 0.5, "z": rows % 3 + 0.25, "kind": kinds})


@pytest.mark.parametrize("format_", WRITERS)
@settings(max_examples=5)
@given(
    st.sets(st.integers(2, 11), min_size=1, max_size=4), st.sets(st.integers(12, 17), max_size=3)
)
def test_rows_without_a_label_move_no_row_across_the_border(format_, in_training, in_test):
    table, save = numbered_rows(in_training | in_test), WRITERS[format_]
    dataset = load_table(save(table[:12], "train"), test_path=save(table[12:], "test"))
    kept = table.dropna()
    assert dataset.samples.to_numpy(float).tolist() == kept[["x", "z"]].to_numpy().tolist()
    assert list(dataset.labels) == kept.kind.tolist()
    assert dataset.is_test.tolist() == (kept.index >= 12).tolist()
    assert any(f"Dropped {20 - len(kept)} of 20 rows" in note for note in dataset.notes)


@pytest.mark.parametrize("is_training_full", [False, True])
def test_only_the_labelled_training_rows_say_whether_a_matrix_is_full(is_training_full):
    thin, full = 0.5 * np.eye(4), np.full((4, 4), 0.5)
    labelled, other = (full, thin) if is_training_full else (thin, full)
    others, classes = np.tile(other, (3, 1)), [[1.0], [2.0]]
    X, Y = np.vstack([labelled, others]), 2 * classes + 12 * [[np.nan]]
    io.savemat("train.mat", {"X": sparse.csc_matrix(X), "Y": Y})
    io.savemat("test.mat", {"X": sparse.csc_matrix(others), "Y": 6 * classes})
    dataset = load_table("train.mat", test_path="test.mat")
    assert dataset.is_test.tolist() == [False] * 4 + [True] * 12
    assert sparse.issparse(dataset.samples) != is_training_full


@pytest.mark.parametrize("format_", ["json", "parquet", "excel", "csv"])
@settings(max_examples=5)
@given(st.sets(st.integers(2, 17), min_size=1, max_size=4), st.sets(st.integers(2, 17), min_size=1))
def test_rows_without_a_text_or_a_label_move_no_row_either(format_, unlabelled, blank):
    texts = [" " if row in blank else f"the text of row {row}" for row in range(20)]
    table = pd.DataFrame({"text": texts, "label": numbered_rows(unlabelled).kind})
    save = as_text("csv", "text,label\n") if format_ == "csv" else WRITERS[format_]
    dataset = load_text_table(save(table[:12], "train"), test_path=save(table[12:], "test"))
    kept = table.drop(index=list(unlabelled | blank))
    assert list(dataset.samples) == kept.text.tolist()
    assert list(dataset.labels) == kept.label.tolist()
    assert dataset.is_test.tolist() == (kept.index >= 12).tolist()


@pytest.mark.parametrize("format_", ["csv", "matlab", "sparse arff"])
def test_a_run_tests_on_the_test_file_and_names_its_rows(format_):
    table, save = numbered_rows({2, 5, 7, 13}), WRITERS[format_]
    train, test = save(table[:12], "train"), save(table[12:], "test")
    words = [f"dataset.path={train}", f"dataset.test_path={test}", "backend.n_jobs=1"]
    results = reductlab.run("dataset=table", "reducer=none", *words)
    assert results.cells[["n_train", "n_test"]].to_numpy().tolist() == [[9, 7]]
    tested = results.details["test_rows"]
    assert tested.row.tolist() == [1, 3, 4, 5, 6, 7, 8]
    assert {Path(file).name for file in tested.file} == {test}
    if format_ != "matlab":
        lines = Path(test).read_text().splitlines()
        for line, x in zip(tested.line, table[12:].dropna().x, strict=True):
            assert str(x) in lines[int(line) - 1]


def test_a_sparse_arff_too_large_to_fill_keeps_its_sides_and_its_lines():
    n_rows, n_columns = 5000, 4100
    header = "@relation r\n" + "".join(f"@attribute a{n} real\n" for n in range(n_columns))
    header += "@attribute kind {1, 2}\n@data\n"
    for name, unlabelled in [("train", {3, 4, 9}), ("test", {1})]:
        kinds = ["?" if row in unlabelled else 1 + row % 2 for row in range(n_rows)]
        rows = [f"{{{row % 10} 0.5, {n_columns} {kind}}}\n" for row, kind in enumerate(kinds)]
        write(f"{name}.arff", header + "".join(rows))
    words = ["dataset.path=train.arff", "dataset.test_path=test.arff", "backend.n_jobs=1"]
    results = reductlab.run("dataset=table", "reducer=none", *words)
    assert results.cells[["n_train", "n_test", "accuracy"]].to_numpy().tolist() == [[4997, 4999, 1]]
    tested = results.details["test_rows"]
    assert tested.row.tolist() == [1, *range(3, n_rows + 1)]
    assert (tested.line - tested.row == header.count("\n")).all()
