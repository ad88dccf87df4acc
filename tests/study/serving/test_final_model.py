"""The rows that `predict` trains on, and the files that it writes."""

import datetime
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from sklearn.linear_model import LogisticRegression

import reductlab
from reductlab.store.csv_text import from_csv, to_csv
from reductlab.study.serving import predict
from reductlab.study.serving.predict import predict_file
from reductlab.support.errors import InputError

from helpers import news, write
from serving_helpers import SHAPES, model_of

FILE = "dataset=table", "dataset.path=t.csv", "backend.n_jobs=1"
ONE = "reducer=anova", "reducer.max_features=1"


def signs(n=100, cut=0.0):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(n, 3)).round(3), columns=list("abc"))
    frame["label"] = np.where(frame.a + rng.normal(size=n) > cut, "+", "-")
    frame.to_csv("t.csv", index=False)
    return frame


def by_hand(frame):
    scaled = ((frame.a - frame.a.mean()) / frame.a.std()).to_frame()
    return LogisticRegression().fit(scaled, frame.label).predict_proba(scaled)


@pytest.mark.parametrize("keys", [[], ["noise.labels=0.1", "noise.values=0.1"]])
def test_all_rows_train_without_noise_and_the_selection_stays(keys):
    frame = signs()
    results = reductlab.run(*FILE, *ONE, "classifier=logistic", *keys)
    found = results.pipeline(all_rows=True).predict_proba(frame[["a"]])
    assert found == pytest.approx(by_hand(frame), abs=1e-6)
    assert results.pipeline().predict_proba(frame) != pytest.approx(found, abs=1e-3)


def test_the_command_takes_all_rows_unless_told_otherwise(cli):
    frame = signs(400, cut=2.2)  # with a moved threshold
    results = reductlab.run(*FILE, *ONE, "classifier=logistic", "out=o", "report=helpers:no_report")
    cli("predict", "o", "t.csv", "--out=all.csv")
    cli("predict", "o", "t.csv", "--out=scored.csv", "--no-all-rows")
    found, scored = pd.read_csv("all.csv"), pd.read_csv("scored.csv")
    assert found[["score_+", "score_-"]].to_numpy() == pytest.approx(by_hand(frame), abs=1e-5)
    assert set(found.prediction) == set(found.label) == {"+", "-"}
    assert found["score_+"][found.prediction == "+"].min() < 0.3
    assert scored.prediction.tolist() == results.pipeline().predict(frame).tolist()


@pytest.mark.parametrize("keys", [[], ["split=holdout"], ["split.max_train=30"]])
def test_rows_of_a_test_file_never_train(keys):
    frame = signs()
    frame[:60].to_csv("t.csv", index=False)
    frame[60:].to_csv("u.csv", index=False)
    results = reductlab.run(*FILE, "dataset.test_path=u.csv", *ONE, "classifier=logistic", *keys)
    found = results.pipeline(all_rows=True).predict_proba(frame[:60])
    assert found == pytest.approx(by_hand(frame[:60]), abs=1e-6)


@pytest.mark.parametrize(
    "keys",
    [
        ["reducer=chi2", "reducer.max_features=8", "classifier=nb"],
        ["reducer=fcqr", "classifier=nb", "noise.values=0.2"],
        ["reducer=lsa", "reducer.n_components=4", "classifier=knn"],
    ],
)
def test_all_texts_train_in_the_scored_vocabulary(on_news, keys):
    results = reductlab.run(*on_news, *keys)
    scored, final = results.pipeline(), results.pipeline(all_rows=True)
    texts = news().text.tolist()
    assert abs(scored[:-1].transform(texts) - final[:-1].transform(texts)).max() == 0
    if hasattr(final[-1], "feature_count_"):
        assert final[-1].feature_count_.sum() == final[:-1].transform(texts).sum()
    else:
        assert final[-1].n_samples_fit_ == len(texts)


@pytest.mark.parametrize("classifier", ["tree", "nb", "rules"])
def test_a_category_of_the_test_rows_alone_is_learnt(classifier):
    rng = np.random.default_rng(0)
    words = ["called", "about", "the", "invoice", "router", "delivery", "address", "update"]
    frame = pd.DataFrame({"notes": [" ".join(rng.choice(words, 6)) for _ in range(200)]})
    frame = frame.assign(town=["north", "south"] * 100, label=["a", "b"] * 100)
    frame.to_csv("t.csv", index=False)
    keys = *FILE, "reducer=none", f"classifier={classifier}"
    tested = reductlab.run(*keys).correct(0)[0]
    for label, town in (("a", "east"), ("b", "west")):
        frame.loc[frame.index.isin(tested) & (frame.label == label), "town"] = town
    frame.to_csv("t.csv", index=False)
    results = reductlab.run(*keys)
    assert results.cells.accuracy[0] < 0.8
    assert results.pipeline(all_rows=True).score(frame, frame.label) == 1


def test_an_array_may_still_hold_the_identifier():
    frame = signs()
    frame.insert(0, "id", range(len(frame)))
    frame.to_csv("t.csv", index=False)
    pipeline = reductlab.run(*FILE, *ONE, "classifier=logistic").pipeline(all_rows=True)
    for columns in (["id", "a", "b", "c"], ["a", "b", "c"]):
        found = pipeline.predict_proba(frame[columns].to_numpy())
        assert found == pytest.approx(by_hand(frame), abs=1e-6)


def test_only_a_lone_sign_goes_without_an_apostrophe():
    table = pd.DataFrame({"x": ["+", "-", "--", "+a", "-1", "=", "'+"]})
    assert to_csv(table).decode().split() == ["x", "+", "-", "'--", "'+a", "-1", "'=", "''+"]
    assert from_csv(to_csv(table), ["x"]).x.tolist() == table.x.tolist()
    assert from_csv(b"x\n'+\n'-\n", ["x"]).x.tolist() == ["+", "-"]


def test_parquet_keeps_the_text_of_a_csv_and_its_empty_rows(monkeypatch):
    monkeypatch.setattr(predict, "BATCH_ROWS", 1)
    model = model_of(SHAPES, "classifier=logistic")
    write("new.csv", "id,colour,shape\n007,=1+1,round\n,,\n1.50,,flat\n")
    assert predict_file(model, "new.csv", Path("p.parquet"), {}) == 2
    found = pq.read_table("p.parquet")
    assert found.select(range(4)).to_pydict() == {
        "id": ["007", None, "1.50"],
        "colour": ["=1+1", None, ""],
        "shape": ["round", None, "flat"],
        "prediction": ["ball", None, "disc"],
    }
    assert found["score_ball"].type == pa.float64()


@pytest.mark.parametrize("name", ["new.parquet", "shards"])
def test_parquet_keeps_the_types_of_parquet(monkeypatch, name):
    monkeypatch.setattr(predict, "BATCH_ROWS", 1)
    own = {
        "colour": pa.array([" red", None, "blue"]),
        "shape": pa.array(["round", None, "flat"]).dictionary_encode(),
        "id": pa.array([2**60 + 1, None, 3]),
        "day": pa.array([datetime.date(2020, 1, 2), None, None]),
        "prediction": pa.array([True, None, False]),
    }
    Path("shards").mkdir()
    for path in ("new.parquet", "shards/0.parquet"):
        pq.write_table(pa.table(own), path)
    predict_file(model_of(SHAPES), name, Path("p.parquet"), {})
    found = pq.read_table("p.parquet")
    own["prediction_input"] = own.pop("prediction")
    for column, cells in own.items():
        assert (found[column].type, found[column].to_pylist()) == (cells.type, cells.to_pylist())
    assert found["prediction"].to_pylist() == ["ball", None, "disc"]


def test_parquet_replaces_only_earlier_predictions():
    model, out = model_of(SHAPES), Path("p.parquet")
    for make in (lambda: out.write_text("mine"), lambda: pq.write_table(pa.table({"x": [1]}), out)):
        make()
        before = out.read_bytes()
        with pytest.raises(InputError, match="--force"):
            predict_file(model, "t.csv", out, {})
        assert out.read_bytes() == before and not list(Path().glob(".*.partial"))
    for force in (True, False):
        assert predict_file(model, "t.csv", out, {}, force) == len(pq.read_table(out)) == 12
