"""Choosing the prior, and a blend with information gain, on folds of the training rows."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from scipy import sparse
from sklearn.model_selection import KFold
from sklearn.svm import LinearSVC

from reductlab.reducers.fuzzy_boundary.search import BoundarySearch, Settings
from reductlab.reducers.linear import unit_rows
from reductlab.roughset.search import TUNED
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Ints

#: The defaults come first, and win ties.
PRIORS, BLENDS = (5.0, 1.5, 20.0), (0.0, 0.3, 0.6)
N_FOLDS = 3


def blended(terms: Ints, weights: sparse.csc_array, decisions: Ints, share: float) -> Ints:
    """The last `share` of `terms` gives way to the terms of most information gain."""
    if not share:
        return terms
    presence = DecisionTable(weights, np.arange(weights.shape[1] + 1), decisions)
    ranking = np.argsort(-TUNED.information_gains(presence), kind="stable")
    theirs = ranking[: round(share * len(terms))]
    ours = terms[~np.isin(terms, theirs)]
    return np.append(ours[: len(terms) - len(theirs)], theirs)


def tuned(
    table: DecisionTable,
    labels: sparse.csr_array,
    settings: Settings,
    size: int,
    priors: Sequence[float],
    blends: Sequence[float],
    rng: np.random.RandomState,
) -> tuple[float, float]:
    """The prior and blend with which a linear SVM gets most held-out rows right."""
    n_right = dict.fromkeys(product(priors, blends), 0)
    if len(n_right) == 1 or table.n_rows < N_FOLDS:
        return priors[0], blends[0]
    for kept, held in KFold(N_FOLDS, shuffle=True, random_state=rng).split(table.decisions):
        weights, decisions = table.matrix[kept], table.decisions[kept]
        has_two_classes = np.ptp(decisions) > 0
        if not has_two_classes:
            continue
        search = BoundarySearch(weights, labels[kept], settings, verbose=False)
        for prior in priors:
            terms = search.select(size, prior).terms
            if len(terms) == 0:
                continue
            for blend in blends:
                chosen = table.matrix[:, blended(terms, weights, decisions, blend)]
                rows, svm = unit_rows(chosen), LinearSVC(C=settings.C, random_state=0)
                predicted = svm.fit(rows[kept], decisions).predict(rows[held])
                n_right[prior, blend] += int((predicted == table.decisions[held]).sum())
    return max(n_right, key=n_right.__getitem__)
