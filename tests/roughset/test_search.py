import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from reductlab import DiscernibilityReducer, EntropyReducer, QuickReduct
from reductlab.roughset import is_reduct
from reductlab.roughset.curves import n_log_n
from reductlab.roughset.measures import BlockMeasure

import reference

REDUCERS = {
    "dependency": QuickReduct,
    "entropy": EntropyReducer,
    "discernibility": DiscernibilityReducer,
}


@pytest.mark.parametrize("measure", REDUCERS)
@given(reference.tables(), st.booleans(), st.booleans(), st.booleans())
def test_selection_matches_the_definitions(measure, table, presence, from_core, prune):
    X, y = table
    reducer = REDUCERS[measure](start_from_core=from_core, prune=prune)
    reducer.fit(sparse.csr_array(X) if presence else X, y)
    X = X != 0 if presence else X
    expected = reference.greedy(X, y, measure, reference.core(X, y, measure) if from_core else ())
    expected = reference.prune(X, y, expected, measure) if prune else expected
    assert reducer.selection_order_.tolist() == expected
    assert reducer.dependency_ == len(reference.positive_region(X, y, expected)) / len(y)
    assert reducer.stop_reason_ == "complete"


@pytest.mark.parametrize("measure", REDUCERS)
def test_long_searches_on_sparse_terms_match_too(measure):
    rng = np.random.default_rng(1)
    X, y = rng.random((150, 50)) < 1 / np.arange(2, 52), rng.integers(3, size=150)
    reducer = REDUCERS[measure](start_from_core=False, prune=False).fit(sparse.csr_array(X), y)
    assert reducer.selection_order_.tolist() == reference.greedy(X, y, measure)


@pytest.mark.parametrize("measure", REDUCERS)
def test_threads_do_not_change_the_selection(measure, monkeypatch):
    monkeypatch.setattr("reductlab.roughset.kernels.curve_gains.MIN_ROWS_PER_THREAD", 10)
    X = sparse.random_array((800, 300), density=0.05, rng=0, format="csr")
    y = np.arange(800) % 4
    one, three = (REDUCERS[measure](n_jobs=n).fit(X, y).selection_order_ for n in (1, 3))
    assert one.tolist() == three.tolist()


@pytest.mark.parametrize("measure", REDUCERS)
def test_tolerance_gives_a_shorter_approximate_reduct(measure):
    rng = np.random.default_rng(0)
    X, y = rng.integers(3, size=(300, 15)), rng.integers(2, size=300)
    exact, loose = (REDUCERS[measure](tolerance=t, prune=True).fit(X, y) for t in (0, 0.2))
    assert len(loose.selection_order_) < len(exact.selection_order_)
    assert loose.stop_reason_ == "tolerance"
    assert is_reduct(X, y, loose.selection_order_, measure=measure, tolerance=0.2)
    assert not is_reduct(X, y, loose.selection_order_, measure=measure)


def test_entropies_that_are_equal_on_paper_are_equal():
    curve = n_log_n(100)
    assert curve[6] == 3 * curve[2] + 2 * curve[3]
    assert curve[100] == 20 * curve[10]


def test_stored_zeros_and_repeated_entries_are_read_right_and_left_alone():
    X = sparse.csc_array(([0.0, 1, 1, 1], [0, 1, 1, 0], [0, 3, 4]), shape=(2, 2))
    assert QuickReduct().fit(X, [0, 1]).selection_order_.tolist() == [0]
    assert X.nnz == 4


class Squares(EntropyReducer):
    _measure = BlockMeasure("squares", lambda n: np.arange(n + 1) ** 2, unit=lambda n: 1)


@settings(max_examples=30)
@given(reference.tables())
def test_the_plain_engine_follows_a_subclasss_own_curve(table):
    # The sum of squares counts each confused pair twice.
    expected = reference.prune(*table, reference.greedy(*table, "discernibility"), "discernibility")
    for engine in ("plain", "tuned"):
        assert Squares(engine=engine).fit(*table).selection_order_.tolist() == expected
