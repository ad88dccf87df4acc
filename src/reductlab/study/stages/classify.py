"""Classify: train on the reduced training rows, and predict the test rows."""

from dataclasses import dataclass
from time import perf_counter

import numpy as np
from sklearn.multiclass import OneVsRestClassifier

from reductlab.arrays import Array
from reductlab.study.config.component import Component
from reductlab.study.stages.estimators import declares_sparse_input, densified, estimator_for
from reductlab.study.stages.reduce import Reduction
from reductlab.study.stages.weigh import Problem


@dataclass(frozen=True, eq=False)
class Prediction:
    predicted: Array
    train_seconds: float
    predict_seconds: float
    warnings: str = ""


def classify(problem: Problem, component: Component, reduction: Reduction) -> Prediction:
    view = problem.view(component.input)
    if reduction.is_projection:
        view = view._replace(train=reduction.train, test=reduction.test)
    train, test = view.restricted(reduction.features)
    model = estimator_for(problem, component)
    if not declares_sparse_input(model):
        who, fix = f"classifier={component.name}", "Set reducer.max_features."
        train, test = densified(train, who, fix), densified(test, who, fix)
    if problem.y.ndim > 1:
        model = OneVsRestClassifier(model)
    start = perf_counter()
    model.fit(train, problem.y)
    trained = perf_counter()
    predicted = np.asarray(model.predict(test)).astype(problem.y.dtype)
    return Prediction(predicted, trained - start, perf_counter() - trained)
