"""Score: predictions against the truth. No other stage sees the test labels."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import sparse

from reductlab.study.config.component import Component
from reductlab.support.arrays import Bools, Floats, Ints, Matrix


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

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that were tested."""
        return float(self.recall[self.support > 0].mean())


def score(truth: Matrix, predicted: Matrix, n_classes: int) -> Scores:
    """From counts: scikit-learn's checks of the input would take a tenth of a large sweep."""
    if truth.ndim == 1:
        correct, hits = truth == predicted, truth[truth == predicted]
        labels = hits, predicted, truth
    else:
        truth, predicted = sparse.csr_array(truth != 0), sparse.csr_array(predicted != 0)
        correct = np.diff((truth != predicted).indptr) == 0
        labels = truth.multiply(predicted).tocsr().indices, predicted.indices, truth.indices
    n_hits, n_predicted, support = (np.bincount(classes, minlength=n_classes) for classes in labels)
    precision, recall = n_hits / np.maximum(1, n_predicted), n_hits / np.maximum(1, support)
    n_named = n_predicted + support
    f1 = 2 * n_hits / np.maximum(1, n_named)
    return Scores(
        accuracy=float(correct.mean()),
        macro_f1=f1[n_named > 0].mean(),
        micro_f1=2 * n_hits.sum() / max(1, n_named.sum()),
        macro_precision=precision[n_named > 0].mean(),
        correct=correct,
        precision=precision,
        recall=recall,
        f1=f1,
        support=support,
    )


@lru_cache(maxsize=8)
def relevant_features(planted: frozenset[str], vectorizer: Component | None) -> frozenset[str]:
    """The features that are known to be relevant. If terms are stems, so must these be."""
    if vectorizer and vectorizer.is_ours:
        return frozenset(vectorizer.build().stem(sorted(planted)))
    return planted
