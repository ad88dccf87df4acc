"""Suiting a problem to anyone's estimator: weights for classes, and several labels."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.multiclass import OneVsRestClassifier
from sklearn.utils import get_tags
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from reductlab.study.config.component import Component
from reductlab.study.stages.weigh import Problem
from reductlab.support.arrays import Floats, Matrix
from reductlab.support.errors import InputError


def estimator_for(problem: Problem, component: Component, by_name: bool = False) -> Any:
    """`by_name` is for an estimator that will be fitted on the classes' names."""
    estimator = component.build()
    if not component.is_ours and hasattr(estimator, "get_params") and problem.y.ndim == 1:
        for name, weights in estimator.get_params(deep=True).items():
            if name.split("__")[-1] == "class_weight" and isinstance(weights, dict):
                weights = _by_class_number(weights, problem)
                if by_name:
                    weights = {problem.classes[number]: w for number, w in weights.items()}
                estimator.set_params(**{name: weights})
    return estimator


def declares_sparse_input(estimator: Any) -> bool:
    return isinstance(estimator, BaseEstimator) and get_tags(estimator).input_tags.sparse


def _by_class_number(weights: dict[Any, float], problem: Problem) -> dict[int, float]:
    """Estimators see classes as numbers from 0. Keys are class names, or else those numbers."""
    numbers = {name: number for number, name in enumerate(problem.classes)}
    if all(str(key) in numbers for key in weights):
        weights = {numbers[str(key)]: weight for key, weight in weights.items()}
    elif not set(weights) <= set(numbers.values()):
        raise InputError(
            f"class_weight={weights} names no classes. Use their names, or their numbers from 0: "
            f"{', '.join(problem.classes[:20])}."
        )
    return {int(number): weights.get(number, 1.0) for number in np.unique(problem.y)}


class OneForEachLabel(OneVsRestClassifier):
    """Each label is decided by its own model alone.

    scikit-learn asks the first label's model how to read the scores of all. If that label is
    constant in training, its model is a stand-in, which gives the wrong answer.
    """

    def predict(self, X: Matrix) -> sparse.csr_array:
        check_is_fitted(self)
        marks = [
            sparse.csc_array(np.reshape(model.predict(X), (-1, 1)) > 0.5)
            for model in self.estimators_
        ]
        return sparse.csr_array(sparse.hstack(marks), dtype=int)

    @available_if(lambda self: hasattr(self.estimator, "predict_proba"))
    def predict_proba(self, X: Matrix) -> Floats:
        return np.column_stack([model.predict_proba(X)[:, 1] for model in self.estimators_])

    @available_if(lambda self: hasattr(self.estimator, "decision_function"))
    def decision_function(self, X: Matrix) -> Floats:
        return np.column_stack([np.ravel(model.decision_function(X)) for model in self.estimators_])
