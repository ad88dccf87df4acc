"""The numbers that a run stores, against scikit-learn run by hand on the same splits."""

from dataclasses import fields
from io import BytesIO

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import metrics
from sklearn.datasets import load_svmlight_file
from sklearn.naive_bayes import MultinomialNB

import reductlab
from reductlab import FCQR, TextVectorizer
from reductlab.datasets import Dataset
from reductlab.study.execution.cache import Cache
from reductlab.study.stages.reduce import Reduction
from reductlab.study.stages.split import Splitter, folds

from helpers import TOPICS, news

DIGITS = 1e-5  # a stored number has six
RELEVANT = frozenset(TOPICS["energy"].split())
KEYS = [
    "dataset=digits",
    "dataset._target_=helpers.uneven",
    "reducer=fcqr",
    "classifier=nb",
    "backend.n_jobs=1",
]


def uneven():
    """Classes of different sizes, so that macro and micro averages differ, and some duplicates."""
    data = news(90).drop(range(0, 60, 3))
    data = pd.concat([data, data[:20]])
    return Dataset(list(data.text), list(data.label), "mine", planted=RELEVANT)


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setattr("helpers.uneven", uneven, raising=False)


def by_hand(dataset, split, **settings):
    texts, y = np.array(dataset.samples), dataset.y
    vectorizer = TextVectorizer().fit(texts[split.train])
    reducer = FCQR(**settings).fit(vectorizer.transform(texts[split.train]), y[split.train])
    counts = reducer.transform(vectorizer.count(texts))
    predicted = MultinomialNB().fit(counts[split.train], y[split.train]).predict(counts[split.test])
    return vectorizer, reducer, y[split.test], predicted


def test_each_column_of_each_split():
    words = ["split=kfold", "split.n_splits=2", "seed=5", "reducer.max_features=4,6"]
    results, dataset = reductlab.run(*KEYS, *words, "split.group_duplicates=false"), uneven()
    splits = Splitter("kfold", n_splits=2, group_duplicates=False).split(dataset, 5)
    assert results.cells[["cell", "reducer.max_features", "fold", "seed"]].values.tolist() == [
        [0, 4, 0, 5], [1, 4, 1, 5], [2, 6, 0, 5], [3, 6, 1, 5],
    ]  # fmt: skip
    for _, cell in results.cells.iterrows():
        split, size = splits[cell.fold], cell["reducer.max_features"]
        vectorizer, reducer, truth, predicted = by_hand(dataset, split, max_features=size)
        inner = folds(dataset.y, split.train, 3, 5)
        validated = [by_hand(dataset, fold, max_features=size)[2:] for fold in inner]
        terms = set(vectorizer.terms_[reducer.selection_order_])
        trained = {dataset.samples[row] for row in split.train}
        expected = {
            "n_train": len(split.train),
            "n_test": len(split.test),
            "n_duplicates": sum(dataset.samples[row] in trained for row in split.test),
            "n_features_in": len(vectorizer.terms_),
            "n_features": len(terms),
            "n_pairs": len(reducer.pairs_),
            "dependency": reducer.dependency_,
            "stop_reason": reducer.stop_reason_,
            "accuracy": metrics.accuracy_score(truth, predicted),
            "macro_f1": metrics.f1_score(truth, predicted, average="macro"),
            "micro_f1": metrics.f1_score(truth, predicted, average="micro"),
            "macro_precision": metrics.precision_score(
                truth, predicted, average="macro", zero_division=0
            ),
            "validation_accuracy": np.mean([metrics.accuracy_score(*two) for two in validated]),
            "validation_macro_f1": np.mean(
                [metrics.f1_score(*two, average="macro") for two in validated]
            ),
            "feature_precision": len(terms & RELEVANT) / len(terms),
            "feature_recall": len(terms & RELEVANT) / len(RELEVANT),
            "data_hash": dataset.fingerprint,
            "split_hash": split.fingerprint,
        }
        assert cell[list(expected)].to_dict() == pytest.approx(expected, abs=DIGITS)
        by_class = results.classes[results.classes.cell == cell.cell].iloc[:, 2:]
        scores = metrics.precision_recall_fscore_support(truth, predicted, zero_division=0)
        np.testing.assert_allclose(by_class.T, scores, atol=DIGITS)
        np.testing.assert_array_equal(results.correct(cell.cell), [split.test, truth == predicted])
        assert set(results.selected.feature[results.selected.selection == cell.selection]) == terms


def test_the_steps_of_a_selection_and_its_exported_rows():
    results, dataset = reductlab.run(*KEYS, "export=true"), uneven()
    (split,) = Splitter().split(dataset, 0)
    vectorizer, reducer, *_ = by_hand(dataset, split)
    steps, terms = results.selected, vectorizer.terms_
    assert steps.step.tolist() == list(range(1, len(steps) + 1))
    assert steps.feature.tolist() == terms[reducer.selection_order_].tolist()
    np.testing.assert_allclose(
        steps[["gain", "dependency"]].T, [reducer.gains_, reducer.dependencies_], atol=DIGITS
    )
    pairs = [
        {s.feature, other}
        for s in steps.dropna(subset="paired_with").itertuples()
        for other in s.paired_with.split(" | ")
    ]
    assert (
        sorted(map(sorted, pairs))
        == sorted(sorted(terms[[*pair]]) for pair in reducer.pairs_)
        != []
    )
    for side, rows in [("train", split.train), ("test", split.test)]:
        file = BytesIO(results.files[f"reduced/0/{side}.svmlight"])
        X, y = load_svmlight_file(file, n_features=len(steps), zero_based=False)
        weights = vectorizer.transform(np.array(dataset.samples)[rows])[:, reducer.selection_order_]
        np.testing.assert_allclose(X.toarray(), weights.toarray())
        assert y.tolist() == dataset.y[rows].tolist()
    listed = pd.read_csv(BytesIO(results.files["reduced/0/features.csv"]))
    assert listed.values.tolist() == steps[["step", "feature"]].values.tolist()


def test_a_step_that_adds_a_pair_has_the_gain_of_both_its_terms():
    results, dataset = reductlab.run(*KEYS, "reducer=fcqr_pair_features"), uneven()
    reducer = by_hand(dataset, Splitter().split(dataset, 0)[0], pair_features=True)[1]
    n_terms = [len(np.unique(reducer.features_[: n + 1])) for n in range(len(reducer.features_))]
    expected = reducer.dependencies_[np.array(n_terms) - 1]
    np.testing.assert_allclose(results.selected.dependency, expected, atol=DIGITS)
    np.testing.assert_allclose(results.selected.gain.cumsum(), expected, atol=DIGITS)


def test_an_entry_comes_back_from_the_cache_as_it_went_in(tmp_path):
    rows = sparse.csr_matrix([[0, 1.5, 0], [2, 0, 0]])
    entry = Reduction(
        3, 2, 0.25, np.array([2, 0]), np.array(["é", "b"]), stop_reason="x", train=rows
    )
    Cache(tmp_path).put("0" * 32, entry)
    found = Cache(tmp_path).get(Reduction, "0" * 32)
    assert found.train.toarray().tolist() == rows.toarray().tolist()
    for name in {field.name for field in fields(Reduction)} - {"train"}:
        np.testing.assert_equal(getattr(found, name), getattr(entry, name))
    assert Cache(tmp_path).get(Reduction, "1" * 32) is None
