"""The graded neighbourhoods and the fuzzy boundary, against the manual's formulas."""

from itertools import product

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import minimize_scalar
from sklearn.feature_selection import f_classif
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.svm import LinearSVC

from reductlab import FuzzyBoundaryReducer, NeighborhoodReducer


def neighbourhood_measure(distances, y, width):
    weights = np.exp(-distances / width) * (1 - np.eye(len(y)))
    memberships = (weights * (y[:, None] == y)).sum(axis=1) / weights.sum(axis=1)
    return np.log(memberships + 0.1).mean()


def by_votes(X, y, size):
    """The slope is a difference quotient, and the ridge is solved anew for each candidate."""
    X, targets = StandardScaler().fit_transform(X), np.eye(3)[y] - np.eye(3)[y].mean(axis=0)
    squares, chosen = (X[:, None] - X) ** 2, []

    def measure(column, share):
        distances = squares[..., chosen].sum(axis=2) + share * squares[..., column]
        return neighbourhood_measure(distances, y, np.sqrt(size))

    def explained(columns):
        products = X[:, columns].T @ X[:, columns] + 0.1 * len(y) * np.eye(len(columns))
        with_targets = X[:, columns].T @ targets
        return (with_targets * np.linalg.solve(products, with_targets)).sum()

    while len(chosen) < size:
        free = [column for column in range(X.shape[1]) if column not in chosen]
        scores = [
            [measure(column, 1e-6) - measure(column, 0) for column in free],
            [np.sqrt(explained([*chosen, column]) - explained(chosen)) for column in free],
            np.sqrt(f_classif(X[:, free], y)[0]),
        ]
        votes = [(judge - np.mean(judge)) / np.std(judge) for judge in scores]
        chosen.append(free[np.argmax(np.dot([1, 1, 0.5], votes))])
    return chosen


@pytest.mark.parametrize("seed", range(6))
def test_neighbourhoods_and_the_ridge_have_a_vote_each_and_f_half_a_vote(seed):
    rng, y = np.random.default_rng(seed), np.arange(60) % 3
    X = rng.normal(size=(60, 16)) + rng.normal(0, 0.5, (3, 16))[y] + rng.normal(size=(60, 1))
    assert NeighborhoodReducer(10).fit(X, y).selection_order_.tolist() == by_votes(X, y, 10)


@pytest.mark.parametrize(("n_turned", "is_found"), [(24, True), (25, False)])
def test_a_pair_must_pass_a_bonferroni_level_of_one_percent(n_turned, is_found):
    # The class is the product of the last two signs, turned over for some of the 64 patterns of
    # the others. The statistic 256 (1 - turned / 32)^2 is 16 or 12.25, and 28 pairs need 12.75.
    X = np.array(list(product([-0.5, 0.5], repeat=8)))
    is_turned = np.random.default_rng(0).permutation(64) < n_turned
    y = (X[:, 6] == X[:, 7]) ^ is_turned.repeat(4)
    assert (set(NeighborhoodReducer(2).fit(X, y).selection_order_) == {6, 7}) == is_found


def first_worths(X, y, reserve, balance):
    """Each term's worth to an SVM that has only its biases yet."""
    sides, row_weights = 2 * np.eye(3)[y] - 1, np.bincount(y)[y] ** -balance

    def fitted(side, offset, values):
        def objective(weight):
            return (np.maximum(0, 1 - side * (offset + weight * values)) ** 2).sum() + weight**2 / 2

        return minimize_scalar(objective).x

    biases = np.array([fitted(side, 0, 1) for side in sides.T])

    def mass(values):
        weights = [fitted(side, bias, values) for side, bias in zip(sides.T, biases, strict=True)]
        scores = biases + np.outer(values, weights)
        leads = scores[sides > 0] - np.where(sides > 0, -np.inf, scores).max(axis=1)
        m = leads * np.where((values == 0) & (reserve == 0), 10, 1) + 0.2
        degrees = 1 - (0.5 + m / (2 * np.sqrt(0.36 + m**2)))
        hinges = (np.maximum(0, 1 - sides * scores) ** 2).sum(axis=1)
        return row_weights / row_weights.mean() @ (0.45 * degrees + 0.18 * hinges)

    normalised = [term / np.sqrt(term**2 + reserve + (term == 0)) for term in normalize(X).T]
    return np.array([mass(np.zeros(len(y))) - mass(values) for values in normalised])


def merits(X, y):
    average = np.bincount(y) / len(y)
    counts = (X > 0).T @ np.eye(3)[y] + 2 * average
    shares = counts / counts.sum(axis=1, keepdims=True)
    seen = normalize(np.sqrt(X) * (shares * np.log(shares / average)).sum(axis=1) ** 0.25)
    svm = LinearSVC(C=3 / 80, dual=True, tol=0.3, random_state=0).fit(sparse.csr_matrix(seen), y)
    return np.linalg.norm(svm.coef_, axis=0)


@pytest.mark.parametrize(("reserve", "balance"), [(0.0, 0.0), (0.4, 0.05), (0.4, 1.0)])
def test_the_first_term_changes_at_the_prior_where_worth_and_merit_balance(reserve, balance):
    y, n_contests = np.repeat([0, 1, 2], [32, 30, 28]), 0
    for seed in range(10):
        rng = np.random.default_rng(seed)
        is_present = rng.random((90, 6)) < 0.15 + 0.3 * (y[:, None] == np.arange(6) % 3)
        X = is_present * rng.uniform(0.5, 3, (90, 6))
        worths, merit = first_worths(X, y, reserve, balance), merits(X, y)
        bonus, leader = np.sqrt(1 / 100) * merit / np.sort(merit)[-2], worths.argmax()
        if not (rivals := np.flatnonzero(bonus > bonus[leader])).size:
            continue
        n_contests += 1
        even = ((worths[leader] - worths[rivals]) / (bonus[rivals] - bonus[leader])).min()
        for prior in (0.99 * even, 1.01 * even):
            reducer = FuzzyBoundaryReducer(
                1, prior=prior, reserve=reserve, balance=balance, chance=0, overshoot=1
            ).fit(sparse.csr_array(X), y)
            assert reducer.selection_order_.tolist() == [np.argmax(worths + prior * bonus)]
    assert n_contests >= 2
