"""`reductlab predict` on files of new rows."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy import io
from sklearn.datasets import dump_svmlight_file

import reductlab
from reductlab import InputError
from reductlab.study.serving import refitted
from reductlab.study.serving.keys import reading_keys
from reductlab.study.serving.predict import predict_file

from helpers import write
from table_writers import WRITERS, random_table

SHAPES = (
    "colour,shape,kind\n" + "red,round,ball\nred,flat,disc\nblue,round,ball\nblue,flat,disc\n" * 3
)


def model_of(text, *keys, name="t.csv"):
    if text is not None:
        write(name, text)
    return refitted(
        reductlab.run("dataset=table", f"dataset.path={name}", "reducer=none", *keys), None
    )


def predicted(model, text, *keys, name="new.csv"):
    if text is not None:
        write(name, text)
    predict_file(model, name, Path("p.csv"), reading_keys(keys), force=True)
    return pd.read_csv("p.csv", dtype=str).prediction.fillna("").tolist()


def saved_in(folder, writer, table, monkeypatch):
    Path(folder).mkdir(exist_ok=True)
    with monkeypatch.context() as patch:
        patch.chdir(folder)
        return f"{folder}/{WRITERS[writer](table)}"


@pytest.mark.parametrize("writer", WRITERS)
@settings(max_examples=2, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.integers(0, 2**32))
def test_the_test_file_gets_the_stored_predictions(writer, monkeypatch, seed):
    train = saved_in("a", writer, random_table(seed), monkeypatch)
    test = saved_in("b", writer, random_table(seed + 1), monkeypatch)
    classifier = ["svm", "nb", "rules", "knn"][(seed + len(writer)) % 4]
    words = [f"dataset.path={train}", f"dataset.test_path={test}", f"classifier={classifier}"]
    results = reductlab.run("dataset=table", "reducer=none", *words)
    stored = results.details["test_rows"].predicted.tolist()
    assert predicted(refitted(results, None), None, name=test) == stored


@pytest.mark.parametrize("form", ["two arrays", "one matrix", "libsvm"])
def test_a_matrix_gets_the_stored_predictions(form):
    rng = np.random.default_rng(0)
    for name in ("a", "b"):
        X, y = rng.normal(size=(30, 4)), rng.integers(2, size=30)
        if form == "libsvm":
            dump_svmlight_file(X, y, name)
        else:
            arrays = {"m": np.c_[X, y]} if form == "one matrix" else {"m": X, "v": y}
            io.savemat(name, arrays, appendmat=False)
    words = ["dataset.path=a", "dataset.test_path=b", "dataset.drop=[1]", "reducer=none"]
    results = reductlab.run("dataset=table", *words)
    stored = list(map(str, results.details["test_rows"].predicted))
    assert predicted(refitted(results, None), None, name="b") == stored and len(set(stored)) == 2


def test_rows_stay_in_line_with_the_input(monkeypatch, capsys):
    model = model_of(SHAPES)
    monkeypatch.setattr("reductlab.study.serving.predict.BATCH_ROWS", 2)
    new = 'Title\n\nshape,colour\n,\nround,"dark\nred"\n\nflat,red\n,\n,\nround,\n,\n\n'
    assert predicted(model, new) == ["", "ball", "", "disc", "", "", "ball"]
    assert pd.read_csv("p.csv")["shape"].fillna("").tolist()[:4] == ["", "round", "", "flat"]
    assert "4 of 7 rows are empty" in capsys.readouterr().err
    new = '{"shape": "flat", "colour": "red"}\n{}\n{"shape": "round"}\n{}'
    assert predicted(model, new, name="new.jsonl") == ["disc", "", "ball", ""]


def test_the_higher_score_is_the_prediction():
    assert predicted(model_of(SHAPES), "shape,colour\nround,red\nflat,red\n") == ["ball", "disc"]
    scores = pd.read_csv("p.csv")
    assert (scores.score_ball > scores.score_disc).tolist() == [True, False]


def test_columns_without_a_header_keep_their_places():
    rows = SHAPES.split("\n", 1)[1]
    model = model_of(rows, name="t.data")
    for new in (",round,ball\n,flat,disc\n", ",round\n,flat\n", "red,round,,\nred,flat,,\n"):
        assert predicted(model, new) == ["ball", "disc"]
    assert predicted(model, "7,8,red,flat\n", "dataset.drop=[0,1]") == ["disc"]
    assert predicted(model, "a,b\nred,flat\n", "dataset.header=true") == ["disc"]
    with pytest.raises(InputError, match="not the training file's 3 columns"):
        predicted(model, "round\nflat\n")
    with_a_gap = model_of(rows.replace("red,", "red,,").replace("blue,", "blue,,"), name="t.data")
    assert predicted(with_a_gap, "red,,round\nred,,flat\n") == ["ball", "disc"]


def test_named_columns_go_by_position_only_on_request():
    model = model_of(SHAPES)
    with pytest.raises(InputError, match=r"lacks the columns.*dataset\.header=false"):
        predicted(model, "red,flat\nred,round\n")
    assert predicted(model, None, "dataset.header=false") == ["disc", "ball"]
    with pytest.raises(InputError, match=r"lacks the columns \['shape'\]"):
        predicted(model, "colour,size\nred,1\n")


def test_keys_for_reading(capsys):
    model = model_of("mass;tag;kind\n" + "1,5;a;light\n4,5;a;heavy\n1,0;a;light\n" * 3)
    with pytest.raises(InputError, match=r"dataset\.decimal"):
        predicted(model, "mass,tag\n1.125,A\n4.625,A\n")
    assert predicted(model, None, "dataset.decimal=point") == ["light", "heavy"]
    assert predicted(model, "mass,tag\n999,a\n4,a\n", "dataset.missing=[999]") == ["light", "heavy"]
    assert "Warning" not in capsys.readouterr().err
    predicted(
        model, "mass,tag\nNA,A\n1,a\n", "dataset.ignore_case=false", "dataset.missing_marks=[]"
    )
    printed = capsys.readouterr().err
    assert "such as 'NA'" in printed and "such as 'A'" in printed
    with pytest.raises(InputError, match="settled in training"):
        reading_keys(["dataset.numeric=mass"])


def test_the_keys_of_a_run_hold_for_its_own_files_alone():
    text = "place;kind\n" + "Zürich;a\nBern;b\n" * 4
    Path("t.csv").write_text(text, "cp1252")
    model = model_of(None, "dataset.encoding=cp1252")
    Path("new.csv").write_text(text, "utf-8")
    assert predicted(model, None, name="t.csv") == predicted(model, None) == ["a", "b"] * 4


def test_a_category_that_only_held_out_rows_had_is_unseen(capsys):
    rows = "".join(f"day{row},{'ab'[row % 2]}\n" for row in range(10))
    predicted(model_of("day,kind\n" + rows, "split.test_size=0.4"), None, name="t.csv")
    assert "never saw in 4 of 10 rows" in capsys.readouterr().err


def test_probes():
    model = model_of(SHAPES, "dataset.probes=2", "reducer=entropy")
    assert predicted(model, "shape\nflat\n") == ["disc"]
    with pytest.raises(InputError, match=r"probe columns.*dataset\.probes=0"):
        predicted(model_of(SHAPES, "dataset.probes=1"), SHAPES)


def test_lines_of_text(capsys):
    lines = "fuel oil and café\nfarm wheat is late again\nfuel gas, oil\nfarm the corn\n" * 3
    model = model_of(lines, "dataset=text_table", name="t.txt")
    assert predicted(model, "wheat, corn\n\ncafe\u0301\n", name="new.txt") == ["farm", "", "fuel"]
    assert predicted(model, "farm oil\nfuel corn\n", name="new.txt") == ["fuel", "farm"]
    assert (
        predicted(model, "id,body\n1,oil\n2,\n", "dataset.text=body", name="new.txt")[0] == "fuel"
    )
    assert "'body' of new.txt is empty in 1 of 2 rows" in capsys.readouterr().err


def test_out_replaces_only_the_same_columns(cli):
    write("t.csv", SHAPES)
    cli("dataset=table", "dataset.path=t.csv", "reducer=entropy", "out=o")
    for _ in range(2):
        cli("predict", "o", "t.csv", "--out=p.csv")
    own = Path("p.csv").read_text()
    edited = own.replace("\n", ",checked\n")
    write("p.csv", edited)
    assert "--force" in cli("predict", "o", "t.csv", "--out=p.csv", status=2).err
    assert Path("p.csv").read_text() == edited and not list(Path().glob(".*.partial"))
    cli("predict", "o", "t.csv", "--out=p.csv", "--force")
    assert Path("p.csv").read_text() == own


@pytest.mark.parametrize("classifier", ["frnn", "svm", "nb"])
def test_a_constant_label_leaves_the_others_alone(classifier):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": rng.normal(size=60), "y": rng.normal(size=60)})
    table = table.assign(b=(table.x > 0) * 1, c=(table.y > 0) * 1)
    found = []
    for constant in ("a", "z"):
        text = table.assign(**{constant: 1}).to_csv(index=False)
        model = model_of(text, f"dataset.label=[{constant},b,c]", f"classifier={classifier}")
        found.append([set(row.split(";")) - {constant} for row in predicted(model, text)])
        assert {"score_b", "score_c"} < set(pd.read_csv("p.csv"))
    assert found[0] == found[1] and len(set(map(frozenset, found[0]))) == 4
