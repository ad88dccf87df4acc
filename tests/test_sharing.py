"""Every shortcut gives what the long way gives."""

import numba
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from sklearn.base import clone
from sklearn.metrics import f1_score, precision_score

import reductlab
from reductlab.reducers import baselines
from reductlab.roughset.kernels.trace import trace
from reductlab.roughset.measures import DEPENDENCY, MEASURES, Goal
from reductlab.roughset.search import prune
from reductlab.roughset.tables.partition import Partition
from reductlab.roughset.tables.table import DecisionTable
from reductlab.study.stages.score import score
from reductlab.support import sharing

SIZES = st.sampled_from([None, 1, 2, 3, 5, 8, 13])
STOPS = {"max_features": SIZES, "tolerance": st.sampled_from([0.0, 0.1, 0.4])}
BUDGET = {"budget": st.sampled_from(["cut", "fit"]), "n_candidates": st.sampled_from([4, 30])}
CORE = {"start_from_core": st.booleans(), "prune": st.booleans()}
PAIRS = {
    "min_df": st.sampled_from([2, 4]),
    "min_correlation": st.sampled_from([-1.0, 0.0, 0.1]),
    "min_sigma": st.sampled_from([0.0, 1.2, 4.0]),
    "sigma": st.sampled_from(["printed", "lift"]),
    "n_pairs": st.sampled_from([5, 200]),
}
SETTINGS = {
    reductlab.FCQR: STOPS | BUDGET | PAIRS,
    reductlab.ImprovedQuickReduct: STOPS | BUDGET,
    reductlab.QuickReduct: STOPS | CORE,
    reductlab.EntropyReducer: STOPS | CORE,
    reductlab.DiscernibilityReducer: STOPS | CORE,
    reductlab.VariablePrecisionReducer: {
        "max_features": SIZES,
        "beta": st.sampled_from([0.7, 1.0]),
    },
    reductlab.GeneticReducer: STOPS | {"population_size": st.just(3), "n_generations": st.just(1)},
}
BY_SIZE = [
    reductlab.FuzzyBoundaryReducer,
    reductlab.NeighborhoodReducer,
    baselines.L1SVM,
    baselines.SVMRFE,
    baselines.NumericSVMRFE,
    baselines.MRMR,
    baselines.ReliefF,
    baselines.ANOVA,
]


def random_table(seed, is_sparse, shape=(90, 30), density=0.25):
    rng = np.random.default_rng(seed)
    X = rng.integers(1, 4, shape) * (rng.random(shape) < density)
    y = ((X[:, 0] > 0) & (X[:, 1] > 0)) + (rng.random(shape[0]) < 0.3).astype(int)
    return sparse.csr_array(X.astype(float)) if is_sparse else X, y


def outcome(reducer, X, y):
    fitted = clone(reducer).fit(X, y)
    return fitted.selection_order_.tolist(), fitted.stop_reason_, fitted.pairs_


@pytest.mark.parametrize("kind", SETTINGS)
@settings(max_examples=15)
@given(st.integers(0, 999), st.booleans(), st.data())
def test_fits_that_share_their_work_select_as_they_would_alone(kind, seed, is_sparse, data):
    X, y = random_table(seed, is_sparse)
    first = kind(**data.draw(st.fixed_dictionaries(SETTINGS[kind])))
    reducers = [first]
    for key in data.draw(st.lists(st.sampled_from(list(SETTINGS[kind])), min_size=5, max_size=8)):
        change = {key: data.draw(SETTINGS[kind][key]), "max_features": data.draw(SIZES)}
        reducers.append(clone(reducers[-1]).set_params(**change))
    with sharing.sharing(sharing.SharedWork()):
        together = [outcome(reducer, X, y) for reducer in reducers]
    assert together == [outcome(reducer, X, y) for reducer in reducers]


@pytest.mark.parametrize("kind", BY_SIZE)
@pytest.mark.parametrize("is_sparse", [False, True])
def test_selections_for_a_list_of_sizes(kind, is_sparse):
    X, y = random_table(0, is_sparse)
    X = X if is_sparse else X + 0.5
    for size, columns in kind().selections(X, y, [2, 7, 3]).items():
        assert columns.tolist() == kind(size).fit(X, y).selection_order_.tolist()


def test_shared_work_counts_for_each_fit_that_uses_it(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sharing, "perf_counter", lambda: now[0])
    monkeypatch.setattr(sharing, "compile_seconds", lambda: 0)

    def spend(seconds):
        now[0] += seconds

    def fit(key):
        start = sharing.clock()
        sharing.shared(
            "outer", key, lambda: (spend(1), sharing.shared("inner", 0, lambda: spend(4)))
        )
        return sharing.clock() - start

    with sharing.sharing(sharing.SharedWork()):
        assert [fit("a"), fit("b"), fit("b")] == [5, 5, 5]
    assert now == [6]


def test_a_sweep_shares_unless_it_is_timed(on_news, monkeypatch):
    from sklearn.svm import LinearSVC

    fits, fit = [], LinearSVC.fit
    monkeypatch.setattr(LinearSVC, "fit", lambda *given: fits.append(1) or fit(*given))
    words = [*on_news, "reducer=fcqr", "reducer.max_features=3,500,600", "validation.folds=0"]
    shared = reductlab.run(*words).cells
    assert len(fits) == 2
    alone = reductlab.run(*words, "timed=true").cells
    assert len(fits) == 2 + 3
    scores = [name for name in shared if not name.endswith("seconds")]
    pd.testing.assert_frame_equal(shared[scores], alone[scores])


@given(st.integers(0, 999), st.sampled_from([0.0, 0.1]), st.sampled_from([(40, 8), (150, 140)]))
@settings(max_examples=30)
def test_the_backward_pass_by_merging(seed, tolerance, shape):
    table = DecisionTable.from_data(*random_table(seed, True, shape, density=2.5 / shape[1]))
    goal = Goal(table, DEPENDENCY, tolerance)
    attributes = np.random.default_rng(seed).permutation(shape[1]).tolist()
    kept = attributes
    for attribute in attributes[::-1]:
        rest = [other for other in kept if other != attribute]
        kept = rest if goal.met_by(Partition.of(table, rest)) else kept
    assert prune(goal, attributes) == kept


@given(st.integers(0, 999), st.booleans(), st.sampled_from(list(MEASURES.values())))
def test_a_trace_follows_the_partitions(seed, is_sparse, measure):
    table = DecisionTable.from_data(*random_table(seed, is_sparse, (30, 8)))
    partitions = [Partition.of(table, range(n)) for n in range(9)]
    impurities, n_mixed_rows = trace(table, range(8), measure)
    assert impurities.tolist() == [measure.impurity(partition) for partition in partitions]
    assert n_mixed_rows.tolist() == [len(partition.rows) for partition in partitions]


@given(st.integers(0, 999), st.booleans())
@settings(max_examples=20)
def test_scores_agree_with_scikit_learn(seed, is_multi_label):
    rng = np.random.default_rng(seed)
    truth, predicted = (
        rng.integers(2, size=(2, 40, 3)) if is_multi_label else rng.integers(6, size=(2, 9))
    )
    stored = sparse.csr_matrix if is_multi_label else np.asarray
    found = score(stored(truth), stored(predicted), 3 if is_multi_label else 6)
    assert found.macro_f1 == pytest.approx(f1_score(truth, predicted, average="macro"))
    assert found.micro_f1 == pytest.approx(f1_score(truth, predicted, average="micro"))
    expected = precision_score(truth, predicted, average="macro", zero_division=0)
    assert found.macro_precision == pytest.approx(expected)


def test_compiling_stops_the_clock(monkeypatch):
    monkeypatch.setattr(sharing, "perf_counter", lambda: 0)
    before = sharing.clock()
    assert numba.njit(lambda: 1)() == 1
    assert sharing.clock() < before
