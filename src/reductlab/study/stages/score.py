"""Score: predictions against the truth. No other stage sees the test labels."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import sparse
from sklearn.metrics import f1_score, precision_recall_fscore_support

from reductlab.arrays import Bools, Floats, Ints, Matrix
from reductlab.study.config.component import Component


@dataclass(frozen=True, eq=False)
class Scores:
    """Macro averages run over the classes that occur in the truth or the predictions."""

    accuracy: float
    macro_f1: float
    micro_f1: float
    macro_precision: float
    #: For each test row. With several labels, a row is correct only if all of them are.
    correct: Bools
    #: For each class; 0 where undefined.
    precision: Floats
    recall: Floats
    f1: Floats
    support: Ints


def score(truth: Matrix, predicted: Matrix, n_classes: int) -> Scores:
    precision, recall, f1, support = precision_recall_fscore_support(
        truth, predicted, labels=np.arange(n_classes), zero_division=np.nan
    )
    occurring = ~np.isnan(f1)
    precision, recall, f1 = np.nan_to_num([precision, recall, f1])
    correct = truth == predicted if truth.ndim == 1 else _rows_agree(truth, predicted)
    accuracy = float(correct.mean())
    return Scores(
        accuracy=accuracy,
        macro_f1=f1[occurring].mean(),
        micro_f1=accuracy if truth.ndim == 1 else f1_score(truth, predicted, average="micro"),
        macro_precision=precision[occurring].mean(),
        correct=correct,
        precision=precision,
        recall=recall,
        f1=f1,
        support=support.astype(int),
    )


def _rows_agree(truth: Matrix, predicted: Matrix) -> Bools:
    return np.diff((sparse.csr_array(truth) != sparse.csr_array(predicted)).indptr) == 0


@lru_cache(maxsize=8)
def relevant_features(planted: frozenset[str], vectorizer: Component | None) -> frozenset[str]:
    """The features that are known to be relevant. If terms are stems, so must these be."""
    return (
        frozenset(vectorizer.build().stem(planted))
        if vectorizer and vectorizer.is_ours
        else planted
    )
