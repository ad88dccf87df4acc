import numpy as np
import pytest
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from reductlab import FuzzyBoundaryReducer, FuzzyRoughReducer, InputError
from reductlab.reducers import graded_boundary
from reductlab.reducers.graded_boundary import GradedBoundary


@pytest.fixture
def fitted(monkeypatch):
    monkeypatch.setattr(graded_boundary, "EPOCHS", 300)
    weights = sparse.random_array((80, 12), density=0.4, rng=0, format="csc")
    y = weights[:, :3].toarray().argmax(axis=1)
    sides = 2 * np.eye(3)[y] - 1
    boundary = GradedBoundary(weights, sides, np.ones(80), reserve=0, chance=0)
    boundary.grow(5, np.arange(12))
    return boundary, weights.toarray(), y, sides


def mass(X, sides, terms, model, bias):
    degrees = np.maximum(0, 1 - sides * (normalize(X[:, terms]) @ model + bias))
    return (degrees**2).sum() + (model**2).sum() / 2


def test_the_model_is_the_linear_svm(fitted):
    boundary, X, y, _ = fitted
    chosen = normalize(X[:, boundary.chosen])
    expected = LinearSVC(tol=1e-10).fit(chosen, y).decision_function(chosen)
    assert boundary.scores(sparse.csc_array(X)) == pytest.approx(expected, abs=1e-4)


def test_gains_and_losses_are_changes_in_mass(fitted):
    from scipy.optimize import minimize

    boundary, X, _, sides = fitted
    terms, model, bias = boundary.chosen, boundary._model, boundary._state.bias
    now, inner = mass(X, sides, terms, model, bias), (boundary._columns, boundary._state)
    without = [mass(X, sides, np.delete(terms, i), np.delete(model, i, 0), bias) for i in range(5)]
    losses = graded_boundary._losses(np.array(terms), model, *inner)
    assert losses == pytest.approx(np.array(without) - now, abs=1e-6)
    for term in set(range(12)) - set(terms):
        best = minimize(
            lambda w, term=term: mass(X, sides, [*terms, term], np.vstack([model, w]), bias),
            np.zeros(3),
        )
        gain = graded_boundary._gains(np.array([term]), *inner, 10, False)[0]
        assert gain == pytest.approx(now - best.fun, abs=1e-4)


def test_weights_count_and_not_only_presence():
    rng = np.random.default_rng(0)
    X, y = rng.uniform(1, 2, (200, 6)), np.arange(200) % 2
    X[:, 4] += 3 * y
    assert FuzzyBoundaryReducer(1).fit(sparse.csr_array(X), y).selection_order_.tolist() == [4]


def test_validation_picks_a_size_that_covers_the_classes():
    y = np.arange(400) % 5
    X = sparse.hstack([np.eye(5)[y], sparse.random_array((400, 60), density=0.1, rng=0)])
    reducer = FuzzyBoundaryReducer().fit(X, y)
    assert reducer.stop_reason_ == "validation"
    assert 4 <= len(reducer.selection_order_) <= 8 and (reducer.selection_order_ < 5).sum() >= 4


@pytest.mark.parametrize("seed", range(5))
def test_fuzzy_rough_follows_its_definition(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(25, 5)), np.arange(25) % 3

    def boundary(columns):
        similar = np.maximum(0, 1 - np.abs(X[:, None] - X) / X.std(axis=0))[:, :, columns]
        R = np.maximum(0, similar.sum(axis=2) - (len(columns) - 1))
        upper = [np.maximum(0, R + (y == c) - 1).max(axis=1) for c in range(3)]
        lower = [np.minimum(1, 1 - R + (y == c)).min(axis=1) for c in range(3)]
        return np.mean(np.subtract(upper, lower))

    reducer = FuzzyRoughReducer().fit(X, y)
    order = reducer.selection_order_.tolist()
    for step, value in enumerate(reducer.boundaries_):
        tried = [boundary([*order[:step], a]) for a in range(5) if a not in order[:step]]
        assert value == pytest.approx(min(tried), abs=1e-9)
    assert boundary(order) == pytest.approx(boundary(list(range(5))), abs=1e-9)


def test_fuzzy_rough_refuses_large_tables():
    with pytest.raises(InputError, match="at most 5,000 rows"):
        FuzzyRoughReducer().fit(np.zeros((5001, 1)), np.arange(5001) % 2)
