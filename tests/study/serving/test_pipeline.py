"""From a finished run to a working classifier, and to its mistakes."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import reductlab
from reductlab import InputError
from reductlab.results import Results

from helpers import news, write

ON_TEXT = [
    "reducer=fcqr",
    "classifier=nb",
    "reducer=none classifier=logistic",
    "reducer=chi2 classifier=rules",
    "reducer=lsa reducer.n_components=3",
    "reducer=lda reducer.n_components=3",
    "vectorizer=sklearn",
    "vectorizer=bigrams classifier=frnn",
    "reducer=fcqr_pair_features classifier=nb",
    "classifier.class_weight={0:9}",
    "reducer=select",
    "classifier=dense",
    "vectorizer._target_=sklearn.feature_extraction.text.CountVectorizer "
    "vectorizer.ngram_range=[1,2]",
]
ON_TABLES = [
    "reducer=entropy", "reducer=neighborhood classifier=knn", "reducer=none classifier=nb",
    "reducer=select", "reducer=lsa reducer.n_components=2", "reducer=daar classifier=rules",
]  # fmt: skip


@pytest.fixture
def own_options(on_news):
    write("mine/reducer/select.yaml", "_target_: sklearn.feature_selection.SelectKBest\nk: 3\n")
    write("mine/classifier/dense.yaml", "_target_: sklearn.naive_bayes.GaussianNB\n")


@pytest.fixture
def animals():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"size": rng.normal(size=200), "legs": rng.choice([2, 4], 200)})
    table["colour"] = rng.choice(["red", "blue"], 200)
    kinds = np.where(
        table["size"] + table.legs + (table.colour == "red") + rng.normal(0, 0.4, 200) > 3.5,
        "a",
        "b",
    )
    table = table.mask(rng.random(table.shape) < 0.05).assign(kind=kinds)
    table.to_csv("animals.csv", index=False)
    return table


def assert_predicts_as_stored(results, X):
    stored = results.details["test_rows"]
    pipeline = pickle.loads(pickle.dumps(results.pipeline()))
    assert pipeline.predict(X.iloc[stored.row - 1]).tolist() == stored.predicted.tolist()


@pytest.mark.parametrize("words", ON_TEXT)
def test_a_pipeline_for_text_predicts_as_the_run_did(on_news, own_options, words):
    assert_predicts_as_stored(reductlab.run(*on_news, *words.split()), news().text)


@pytest.mark.parametrize("words", ON_TABLES)
def test_a_pipeline_for_a_table_predicts_as_the_run_did(on_news, own_options, animals, words):
    results = reductlab.run(*on_news, "dataset=table", "dataset.path=animals.csv", *words.split())
    assert_predicts_as_stored(results, animals[["kind", "colour", "legs", "size"]])


def test_predict_takes_the_best_cell_and_keeps_the_rows(cli, on_news, monkeypatch):
    cli("-m", *on_news, "reducer=chi2", "reducer.max_features=1,18", "out=o")
    monkeypatch.setattr("reductlab.study.serving.predict.BATCH_ROWS", 2)
    write("new/rows.csv", 'text\noil barrel\n""\n"wheat, corn"\n=bank loan\n')
    monkeypatch.chdir("new")
    assert "Using cell 1 " in cli("predict", "../o", "rows.csv", "--out=p.csv").err
    found = pd.read_csv("p.csv")
    assert found.prediction[[0, 2, 3]].tolist() == ["energy", "farming", "money"]
    assert found.columns.tolist() == [
        "text",
        "prediction",
        "score_energy",
        "score_farming",
        "score_money",
    ]
    assert found.text[3] == "'=bank loan"
    assert (
        "no cell 7" in cli("predict", "../o", "rows.csv", "--out=p.csv", "--cell=7", status=2).err
    )
    assert "the input itself" in cli("predict", "../o", "rows.csv", "--out=rows.csv", status=2).err


@pytest.mark.parametrize("form", ["parquet", "commas", "no header", "no header or label"])
def test_predict_reads_a_table_in_any_form(cli, animals, form):
    animals.to_csv("train.data", index=False, header="header" not in form)
    cli("dataset=table", "dataset.path=train.data", "reducer=entropy", "out=o")
    if form == "parquet":
        animals.drop(columns="kind").to_parquet("new")
    elif form == "commas":
        animals.assign(colour=animals.colour.str.upper()).to_csv(
            "new", index=False, sep=";", decimal=","
        )
    else:
        animals.iloc[:, : 3 if "label" in form else 4].to_csv(
            "new", index=False, header=False, na_rep="?"
        )
    cli("predict", "o", "new", "--out=p.csv")
    stored = pd.read_csv("o/test_rows.csv")
    assert pd.read_csv("p.csv").prediction[stored.row - 1].tolist() == stored.predicted.tolist()


def test_predict_on_sparse_rows_with_several_labels(cli):
    write("t.svm", "".join(f"{i % 2},{2 + i % 3} {1 + i % 2}:1 {5 + i % 3}:1\n" for i in range(60)))
    write("new.svm", "0 2:1 7:1 99:1\n0 1:1 5:1\n")
    cli("dataset=table", "dataset.path=t.svm", "reducer=none", "out=o")
    cli("predict", "o", "new.svm", "--out=p.csv")
    assert pd.read_csv("p.csv").prediction.tolist() == ["1;4", "0;2"]


def test_changed_training_data_is_refused(cli, on_news):
    cli(*on_news, "out=o")
    news(seed=1).to_csv("news.csv", index=False)
    with pytest.raises(InputError, match="has changed since the run"):
        Results.load("o").pipeline()


def test_mistakes_regions_and_telling_terms(cli):
    write("train.csv", "text,label\n" + "oil,a\nwheat,b\nyes,a\nyes,b\nyes,b\n" * 3)
    write("test.csv", "A title\n\ntext,label\noil up,a\nno label,\nyes sir,a\nOil and wheat,c\n")
    cli(
        "dataset=text_table",
        "dataset.path=train.csv",
        "dataset.test_path=test.csv",
        "reducer=entropy",
        "out=o",
    )
    cli("report", "o")
    assert Results.load("o").details["test_rows"].region.tolist() == [
        "positive region",
        "boundary",
        "unseen block",
    ]
    mistakes = pd.read_csv("o/mistakes.csv").fillna("")
    assert mistakes[["file", "row", "line", "true", "text", "terms"]].to_numpy().tolist() == [
        ["test.csv", 3, 6, "a", "yes sir", ""],
        ["test.csv", 4, 7, "c", "Oil and wheat", "oil, wheat"],
    ]
    report = Path("o/README.md").read_text()
    assert "33.3% of the test documents hold no selected term" in report
    assert "| a | oil (50% / 0%) |" in report and "| a | **1** | 1 | 0 |" in report
