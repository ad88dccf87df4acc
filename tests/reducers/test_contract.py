"""What every reducer promises."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.svm import LinearSVC
from sklearn.utils.estimator_checks import check_estimator

import reductlab
from reductlab import InputError, TextVectorizer
from reductlab.reducers import baselines
from reductlab.reducers.base import BaseReducer
from reductlab.roughset import dependency

from helpers import news

PUBLIC = [getattr(reductlab, name) for name in reductlab.__all__]
KINDS = [kind for kind in PUBLIC if isinstance(kind, type) and issubclass(kind, BaseReducer)]
KINDS += [baselines.ChiSquare, baselines.InformationGain, baselines.CMIM, baselines.L1SVM]
KINDS += [baselines.SVMRFE, baselines.NumericSVMRFE, baselines.ANOVA, baselines.MRMR]
KINDS += [baselines.ReliefF, baselines.ForestImportance, baselines.MutualInformationMRMR]
BLIND = [baselines.DocumentFrequency, baselines.RandomChoice]


def make(kind, **settings):
    if kind is reductlab.GeneticReducer:
        settings = {"population_size": 6, "n_generations": 2, **settings}
    if kind is baselines.ForestImportance:
        settings = {"n_estimators": 20, **settings}
    if kind is reductlab.BireductReducer:
        settings = {"n_members": 30, **settings}
    if kind is reductlab.ValidatedReducer:
        settings = {"classifier": reductlab.TreeEnsemble(6), **settings}
    if kind in (reductlab.FCQR, reductlab.ImprovedQuickReduct):
        settings = {"budget": "cut", **settings}
    return kind(**settings)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", KINDS + BLIND)
def test_scikit_learn_checks(kind):
    results = check_estimator(make(kind), on_fail=None)
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []


@pytest.mark.parametrize("kind", KINDS + BLIND)
@pytest.mark.parametrize("budget", [1, 4])
def test_budget_and_trace(kind, budget):
    data = news()
    X, y = TextVectorizer().fit_transform(data.text), data.label
    reducer = make(kind, max_features=budget).fit(X, y)
    order = reducer.selection_order_
    assert len(set(order)) == len(order) == len(reducer.gains_) == budget
    assert reducer.get_support(indices=True).tolist() == sorted(order)
    assert reducer.dependencies_.tolist() == [
        dependency(X, y, order[: i + 1]) for i in range(budget)
    ]
    assert reducer.dependency_ == reducer.dependencies_[-1]
    assert reducer.stop_reason_ == "max_features"
    assert make(kind, max_features=budget).fit(X, y).selection_order_.tolist() == order.tolist()


@pytest.mark.parametrize("kind", KINDS)
def test_learns_in_a_grid_search(kind):
    data = news()
    steps = [("text", TextVectorizer()), ("reduce", make(kind)), ("svm", LinearSVC())]
    search = GridSearchCV(Pipeline(steps), {"reduce__max_features": [1, 18]}, cv=3)
    search.fit(data.text, data.label)
    assert search.best_params_ == {"reduce__max_features": 18}
    assert search.best_score_ > 0.55


@pytest.mark.parametrize("kind", KINDS)
def test_finds_the_telling_column_of_a_mixed_table(kind):
    rng = np.random.default_rng(0)
    y = np.arange(90) % 3
    X = pd.DataFrame(
        {
            "size": np.where(rng.random(90) < 0.1, np.nan, rng.normal(size=90)),
            "colour": np.array(["red", None, "blue"], object)[y],
            "flag": rng.random(90) < 0.5,
        }
    )
    reducer = make(kind, max_features=1).fit(X, y)
    assert reducer.get_feature_names_out().tolist() == ["colour"]
    assert reducer.set_output(transform="pandas").transform(X).equals(X[["colour"]])


@pytest.mark.parametrize("kind", KINDS)
def test_several_labels_a_row(kind):
    X = np.random.default_rng(0).integers(2, size=(200, 8))
    assert sorted(make(kind, max_features=2).fit(X, X[:, [2, 5]]).selection_order_) == [2, 5]


@pytest.mark.parametrize("kind", KINDS)
def test_bad_input_is_named(kind):
    X, y = load_iris(return_X_y=True)
    for reducer, data, message in [
        (kind(max_features=0), (X, y), "max_features=0 is not allowed"),
        (kind(), (X, np.zeros(150)), "one class"),
        (kind(), (X, y[:9]), "150 rows and y has 9"),
        (kind(), (X, X[:, 0]), "continuous"),
        (kind(), (X, X[:, 0].astype(object)), "continuous"),
        (kind(), (X, ["a", "b", np.nan] * 50), "NaN"),
        (kind(), (X, [["a"], ["a", "b"]] * 75), "MultiLabelBinarizer"),
        (kind(), (pd.DataFrame({"x": [{"a": 1}] * 150}), y), "Column 'x'"),
        (kind(), (np.where(X > 7, np.inf, X), y), "infinity"),
    ]:
        with pytest.raises(InputError, match=message):
            reducer.fit(*data)


@pytest.mark.parametrize("kind", KINDS)
def test_decimals_and_dates_are_numbers(kind):
    rng = np.random.default_rng(0)
    y = np.arange(120) % 2
    X = pd.DataFrame({"noise": rng.random(120), "size": y + rng.random(120) / 2})
    X = X.round(4).assign(day=rng.integers(0, 10**6, 120).astype(float))
    typed = X.map(lambda value: Decimal(str(value))).assign(day=pd.to_datetime(X.day, unit="s"))
    reducer = make(kind, max_features=1).fit(typed, y)
    assert (
        reducer.selection_order_.tolist()
        == make(kind, max_features=1).fit(X, y).selection_order_.tolist()
    )
    assert reducer.transform(typed).shape == (120, 1)
