"""The classes that a classifier is fitted on."""

from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.utils import check_array, check_consistent_length, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import validate_data

from reductlab.support.arrays import Array, Ints, Matrix


def checked_classes(classifier: BaseEstimator, X: Matrix, y: Any) -> tuple[Array, Ints]:
    """The sorted classes, and each row's place among them. The columns of `X` go on record."""
    validate_data(classifier, X, y, skip_check_array=True)
    y = check_array(column_or_1d(y, warn=True), dtype=None, ensure_2d=False, input_name="y")
    check_consistent_length(X, y)
    check_classification_targets(y)
    return np.unique(y, return_inverse=True)
