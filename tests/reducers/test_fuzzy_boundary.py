import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.optimize import minimize
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from reductlab import FuzzyBoundaryReducer, TextVectorizer
from reductlab.reducers.baselines import InformationGain
from reductlab.reducers.fuzzy_boundary.graded_boundary import (
    CERTAINTY,
    MIDPOINT,
    SOFTNESS,
    GradedBoundary,
    MassFormula,
)

from helpers import news

N_ROWS, N_TERMS, CHOSEN = 60, 8, [0, 2, 5]


class Slow:
    """The definitions in docs/method.md, on dense rows."""

    def __init__(self, seed, one_label, C=1.0, reserve=0.0):
        rng = np.random.default_rng(seed)
        self.X = normalize(rng.normal(1, 1, (N_ROWS, N_TERMS)) * (rng.random((N_ROWS, 1)) < 0.9))
        self.X *= rng.random(self.X.shape) < 0.4
        noisy = self.X[:, :3] + rng.normal(0, 0.2, (N_ROWS, 3))
        self.labels = np.eye(3)[noisy.argmax(axis=1)] if one_label else 1.0 * (noisy > 0.1)
        self.sides, self.row_weights = 2 * self.labels - 1, rng.uniform(0.5, 2, N_ROWS)
        self.one_label, self.C, self.reserve = one_label, C, reserve

    def fast(self, **formula):
        matrices = sparse.csc_array(self.X), sparse.csr_array(self.labels)
        boundary = GradedBoundary(*matrices, self.row_weights, self.C)
        boundary.formula = MassFormula(self.reserve, **formula)
        for term in [7, *CHOSEN]:
            boundary.add(term)
        boundary.drop(7)
        boundary.refit(300)
        return boundary

    def norms(self, terms):
        return np.sqrt((self.X[:, terms] ** 2).sum(axis=1, keepdims=True) + self.reserve)

    def scores(self, terms, weights, bias):
        norms = self.norms(terms)
        return self.X[:, terms] @ weights[terms] / np.where(norms, norms, 1) + bias

    def hinges(self, scores):
        return (np.maximum(0, 1 - self.sides * scores) ** 2).sum(axis=1)

    def degrees(self, scores, terms):
        leads = 2 * self.sides * scores
        if self.one_label:
            rivals = np.where(self.labels, -np.inf, scores).max(axis=1)
            leads = (scores[self.labels > 0] - rivals)[:, None]
        shifted = leads * np.where(self.norms(terms), 1, CERTAINTY) + MIDPOINT
        return (0.5 - 0.5 * shifted / np.hypot(SOFTNESS, shifted)).sum(axis=1)

    def refitted(self, term, terms, weights, bias, rows=slice(None)):
        weights = weights.copy()

        def objective(weight):
            weights[term] = weight
            hinges = self.hinges(self.scores(terms, weights, bias))
            return self.C * hinges[rows].sum() + weight @ weight / 2

        weights[term] = minimize(objective, np.zeros(3), tol=1e-9).x
        return weights


cases = given(
    st.builds(
        Slow, st.integers(0, 999), st.booleans(), st.floats(0.3, 3), st.sampled_from([0, 0.4])
    )
)
few = settings(max_examples=12, deadline=None, derandomize=True)


@pytest.mark.parametrize("C", [0.3, 1.0])
def test_the_model_is_the_linear_svm(C):
    slow = Slow(0, True, C)
    rows = normalize(slow.X[:, CHOSEN])
    svm = LinearSVC(C=C, tol=1e-10).fit(rows, slow.labels.argmax(axis=1))
    scores = slow.fast().scores(sparse.csc_array(slow.X))
    assert scores == pytest.approx(svm.decision_function(rows), abs=1e-4)


@few
@cases
def test_worth_is_the_change_in_mass(slow):
    boundary = slow.fast(degrees=0.7, hinge=0.2)
    weights, bias = boundary._model.weights, boundary._model.bias

    def mass(terms, weights):
        scores = slow.scores(terms, weights, bias)
        return slow.row_weights @ (0.7 * slow.degrees(scores, terms) + 0.2 * slow.hinges(scores))

    expected = []
    for term in range(N_TERMS):
        rest = [other for other in CHOSEN if other != term]
        best = slow.refitted(term, [*rest, term], weights, bias)
        expected.append(mass(rest, weights) - mass([*rest, term], best))
    assert boundary.worth(np.arange(N_TERMS), 20) == pytest.approx(expected, abs=1e-3)


def test_chance_scores_each_document_with_a_weight_fitted_without_it():
    # A small C keeps every document inside the margin, where one Newton step is exact.
    slow, terms = Slow(0, True, C=0.02), [*CHOSEN, 1]
    boundary = slow.fast(chance=1.0, degrees=0.0, hinge=1.0)
    weights, bias = boundary._model.weights, boundary._model.bias
    falls = slow.hinges(slow.scores(CHOSEN, weights, bias))
    for row in range(N_ROWS):
        left_out = slow.refitted(1, terms, weights, bias, np.arange(N_ROWS) != row)
        falls[row] -= slow.hinges(slow.scores(terms, left_out, bias))[row]
    assert boundary.worth(np.array([1]))[0] == pytest.approx(slow.row_weights @ falls, abs=1e-4)


def test_a_copy_of_a_chosen_term_gives_way_to_news():
    y = np.arange(300) % 3
    sure = np.eye(3)[y]
    partial = sure[:, [1]] * (np.arange(300) < 200)[:, None]
    X = sparse.csr_array(np.hstack([sure[:, [0, 0, 0]], partial]))
    assert 3 in FuzzyBoundaryReducer(2).fit(X, y).selection_order_


def test_the_length_of_a_row_does_not_count():
    rng = np.random.default_rng(0)
    X = sparse.random_array((200, 80), density=0.1, rng=0, format="csr")
    y = X[:, :3].toarray().argmax(axis=1)
    scaled = sparse.diags_array(4.0 ** rng.integers(-20, 20, 200)) @ X
    first, second = (FuzzyBoundaryReducer(10).fit(M, y).selection_order_ for M in (X, scaled))
    assert first.tolist() == second.tolist()


@pytest.mark.parametrize(("budget", "expected"), [(2, 2), (5, 5), (50, 12)])
def test_terms_of_one_document_fill_up_and_unused_ones_do_not(budget, expected):
    y = np.arange(10) % 2
    X = sparse.csr_array(np.hstack([np.zeros((10, 3)), np.eye(10), np.eye(2)[y]]))
    order = FuzzyBoundaryReducer(budget).fit(X, y).selection_order_
    assert len(order) == expected and order.min() >= 3 and {13, 14} <= set(order)


@pytest.mark.parametrize("budget", [None, 3])
def test_empty_documents_give_an_empty_selection(budget):
    reducer = FuzzyBoundaryReducer(budget).fit(sparse.csr_array((8, 5)), np.arange(8) % 2)
    assert len(reducer.selection_order_) == 0


def test_a_label_that_no_document_has_changes_nothing():
    X = sparse.random_array((200, 30), density=0.3, rng=0, format="csr")
    y = np.column_stack([X[:, [4, 9]].toarray() > 0, np.zeros(200, bool)])
    assert sorted(FuzzyBoundaryReducer(2).fit(X, y).selection_order_) == [4, 9]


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


def test_the_prior_and_the_blend_can_be_chosen_on_training_rows():
    data = news()
    X, y = TextVectorizer().fit_transform(data.text), data.label
    chosen = FuzzyBoundaryReducer(6, prior="auto", blend="auto").fit(X, y)
    fixed = FuzzyBoundaryReducer(6, prior=chosen.prior_, blend=chosen.blend_).fit(X, y)
    assert chosen.selection_order_.tolist() == fixed.selection_order_.tolist()
    theirs = InformationGain(6).fit(X, y).selection_order_.tolist()
    assert FuzzyBoundaryReducer(6, blend=1.0).fit(X, y).selection_order_.tolist() == theirs
