import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

import reductlab
from reductlab import (
    FCQR,
    DiscernibilityReducer,
    EntropyReducer,
    GeneticReducer,
    ImprovedQuickReduct,
    InputError,
    QuickReduct,
    TextVectorizer,
)
from reductlab.datasets import make_texts

import reference

SEARCHES = [
    QuickReduct(),
    QuickReduct(prune=True, start_from_core=True),
    EntropyReducer(),
    EntropyReducer(start_from_core=True),
    DiscernibilityReducer(),
    ImprovedQuickReduct(n_candidates=5, min_df=1),
    FCQR(n_candidates=4, min_df=1, min_correlation=0, min_sigma=0),
    GeneticReducer(population_size=4, n_generations=2),
]


@pytest.fixture(scope="module")
def texts():
    data = make_texts(1500)
    vectorizer = TextVectorizer()
    return (
        vectorizer.fit_transform(data.samples),
        data.y,
        np.isin(vectorizer.terms_, [*data.planted]),
    )


@pytest.mark.parametrize("reducer", SEARCHES, ids=repr)
@settings(max_examples=40)
@given(
    table=reference.tables(),
    as_sparse=st.booleans(),
    max_features=st.sampled_from([None, 1, 3]),
    tolerance=st.sampled_from([0.0, 0.2]),
)
def test_the_plain_engine_selects_the_same(reducer, table, as_sparse, max_features, tolerance):
    X, y = table
    X = sparse.csr_array(X) if as_sparse else X
    reducer.set_params(max_features=max_features, tolerance=tolerance)

    def outcome(engine):
        reducer.set_params(engine=engine).fit(X, y)
        return reducer.selection_order_.tolist(), reducer.stop_reason_, reducer.pairs_

    assert outcome("plain") == outcome("tuned")


def test_operations_are_the_values_read():
    X, y = [[0, 0, 7], [0, 1, 7], [1, 0, 7], [1, 1, 7]], [0, 1, 1, 0]
    # Four rows for each of three and then two candidates, and for each of the two chosen.
    assert QuickReduct(engine="plain").fit(X, y).n_operations_ == 4 * (3 + 2 + 2)
    assert QuickReduct().fit(X, y).n_operations_ is None


@pytest.mark.parametrize(
    ("reducer", "n_operations"),
    [
        (EntropyReducer(start_from_core=True), 10_080),
        (DiscernibilityReducer(), 20_240),
        (GeneticReducer(population_size=4, n_generations=1), 25_160),
        (ImprovedQuickReduct(3, budget="fit"), 2_640),
        (FCQR(3, min_correlation=0, min_sigma=0, budget="cut"), 31_760),
    ],
)
def test_operations_are_counted_as_in_stored_results(reducer, n_operations):
    rng = np.random.default_rng(0)
    X, y = rng.integers(2, size=(40, 12)), rng.integers(3, size=40)
    assert reducer.set_params(engine="plain").fit(X, y).n_operations_ == n_operations


def test_the_plain_engine_refuses_what_it_cannot_bear():
    X = sparse.eye_array(20_000, format="csr")
    for kind in (EntropyReducer, DiscernibilityReducer, FCQR):
        with pytest.raises(InputError, match="Use engine=tuned"):
            kind(engine="plain").fit(X, np.arange(20_000) % 2)


@pytest.mark.parametrize("kind", [FCQR, ImprovedQuickReduct])
def test_a_fitted_budget_holds_a_whole_reduct_of_better_terms(kind, texts):
    X, y, is_planted = texts
    cut, fit = (kind(16, budget=budget).fit(X, y) for budget in ("cut", "fit"))
    assert (cut.stop_reason_, fit.stop_reason_) == ("max_features", "candidates_exhausted")
    assert 14 <= len(fit.selection_order_) <= 16
    assert is_planted[fit.selection_order_].sum() > is_planted[cut.selection_order_].sum()


@pytest.mark.parametrize("kind", [FCQR, ImprovedQuickReduct])
@settings(max_examples=40)
@given(table=reference.tables(), size=st.integers(1, 9))
def test_a_fitted_budget_is_kept_and_leaves_a_reduct_that_fits_alone(kind, table, size):
    natural, fit = kind(min_df=1).fit(*table), kind(size, min_df=1, budget="fit").fit(*table)
    assert len(fit.selection_order_) <= size
    if len(natural.selection_order_) < size:
        assert fit.selection_order_.tolist() == natural.selection_order_.tolist()


def test_a_fitted_budget_on_r8():
    cell = reductlab.run("reducer.max_features=25", "reducer.budget=fit").cells.iloc[0]
    assert cell.n_features <= 25 and cell.accuracy >= 0.89


def test_without_a_cap_patience_ends_the_ga(texts):
    X, y, _ = texts
    reducer = GeneticReducer(population_size=4, n_generations=None, patience=12).fit(X[:99], y[:99])
    assert reducer.stop_reason_ == "converged" and len(reducer.fitness_history_) > 12
