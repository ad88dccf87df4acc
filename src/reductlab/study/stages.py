"""The two computations of a cell: reduce, then classify."""

from functools import cache
from time import perf_counter
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.multiclass import OneVsRestClassifier
from sklearn.utils import get_tags

from reductlab.errors import InputError
from reductlab.reducers.base import BaseReducer
from reductlab.study.cache import Entry
from reductlab.study.components import Component
from reductlab.study.problem import Problem, View

MAX_DENSE_CELLS = 50_000_000


def reduce(problem: Problem, component: Component) -> Entry:
    """Selectors give `features`, and projections give `train` and `test`."""
    reducer, view = component.build(), problem.views[component.input]
    entry: dict[str, Any] = {"n_features_in": problem.table.shape[1]}
    start = perf_counter()
    if isinstance(reducer, BaseReducer):
        reducer.fit(problem.table, problem.y)
        entry.update(
            features=reducer.selection_order_,
            gains=reducer.gains_,
            dependencies=reducer.dependencies_,
            pairs=np.array(reducer.pairs_, int).reshape(-1, 2),
            stop_reason=reducer.stop_reason_,
        )
    elif hasattr(reducer, "get_support"):
        support = reducer.fit(view.restricted()[0], problem.y).get_support()
        entry.update(features=np.unique(view.owners[support]))
    elif reducer is not None:
        train, test = view.restricted()
        parts = reducer.fit_transform(train, problem.y), reducer.transform(test)
        train, test = (part.toarray() if sparse.issparse(part) else part for part in parts)
        entry.update(train=train, test=test, n_features=train.shape[1])
    entry["seconds"] = 0.0 if reducer is None else perf_counter() - start
    entry.setdefault("n_features", len(entry.get("features", range(entry["n_features_in"]))))
    if not entry["n_features"]:
        raise InputError(
            f"reducer={component.name} selected no feature: none that passes its thresholds tells "
            "the classes apart. Loosen them (reducer.min_df=1), or check the labels."
        )
    return {name: np.asarray(value) for name, value in entry.items()}


def classify(problem: Problem, component: Component, reduction: Entry) -> Entry:
    view = problem.views[component.input]
    if "train" in reduction:
        view = View(reduction["train"], reduction["test"], np.empty(0, int), view.unit_rows)
    train, test = view.restricted(reduction.get("features"))
    model = component.build()
    if problem.y.ndim > 1:
        model = OneVsRestClassifier(model)
    if not get_tags(model).input_tags.sparse and sparse.issparse(train):
        train, test = _densified(train, component), _densified(test, component)
    start = perf_counter()
    model.fit(train, problem.y)
    trained = perf_counter()
    predicted = np.asarray(model.predict(test)).astype(problem.y.dtype)
    seconds = np.array([trained - start, perf_counter() - trained])
    return {"predicted": predicted, "seconds": seconds}


def warm_up(component: Component) -> None:
    """Import and compile now, so that neither is timed."""
    if isinstance(component.build(), BaseReducer) and component.target.startswith("reductlab."):
        _fit_toy(component.target)


@cache
def _fit_toy(target: str) -> None:
    X = sparse.random_array((60, 16), density=0.4, rng=0, format="csr")
    Component("", target, {}).build().set_params(max_features=12).fit(X, np.arange(60) % 3)


def _densified(X: sparse.csr_matrix, component: Component) -> Any:
    if X.shape[0] * X.shape[1] > MAX_DENSE_CELLS:
        raise InputError(
            f"classifier={component.name} needs dense input, and {X.shape[1]:,} features are too "
            "many for that. Set reducer.max_features."
        )
    return X.toarray()
