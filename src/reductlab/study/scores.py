"""Scores of predictions against the truth."""

from typing import Any

import numpy as np

from reductlab.arrays import Array, Bools


def correct(truth: Array, predicted: Array) -> Bools:
    """With several labels, a row is correct only if all of them are."""
    return (truth == predicted).reshape(len(truth), -1).all(axis=1)


def class_scores(truth: Array, predicted: Array, n_classes: int) -> dict[str, Array]:
    """Precision, recall and F1 by class; 0 where undefined."""
    if truth.ndim == 1:
        hits, support, claimed = (
            np.bincount(labels, minlength=n_classes)
            for labels in (truth[truth == predicted], truth, predicted)
        )
    else:
        hits, support, claimed = (
            marks.sum(axis=0) for marks in (truth & predicted, truth, predicted)
        )
    return {
        "precision": hits / np.maximum(claimed, 1),
        "recall": hits / np.maximum(support, 1),
        "f1": 2 * hits / np.maximum(support + claimed, 1),
        "support": support,
        "claimed": claimed,
    }


def overall_scores(truth: Array, predicted: Array, n_classes: int) -> dict[str, Any]:
    """Macro averages run over the classes that occur in the truth or the predictions."""
    scores = class_scores(truth, predicted, n_classes)
    weight = scores["support"] + scores["claimed"]
    occurring = weight > 0
    return {
        "accuracy": correct(truth, predicted).mean(),
        "macro_f1": scores["f1"][occurring].mean(),
        "micro_f1": np.average(scores["f1"], weights=weight),
        "macro_precision": scores["precision"][occurring].mean(),
    }
