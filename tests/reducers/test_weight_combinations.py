"""Whole and fractional weights, with each reducer, layout and way of binning."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from reductlab import (
    FCQR,
    DAARReducer,
    DiscernibilityReducer,
    EntropyReducer,
    GeneticReducer,
    ImprovedQuickReduct,
    QuickReduct,
    RoughSetReducer,
    VariablePrecisionReducer,
)

#: Few enough to be drawn in full, whatever else steers the drawing.
SEEDS = st.integers(0, 24)
#: Each takes the number of repeated rows that a weight of 1 stands for.
REDUCERS = {
    "quickreduct": lambda per: QuickReduct(),
    "entropy": lambda per: EntropyReducer(tolerance=0.1),
    "discernibility": lambda per: DiscernibilityReducer(),
    "variable precision": lambda per: VariablePrecisionReducer(beta=0.75),
    "genetic": lambda per: GeneticReducer(population_size=3, n_generations=1),
    "iqr": lambda per: ImprovedQuickReduct(n_candidates=3, min_df=6 * per, min_gain=0.05),
    "iqr to fit": lambda per: ImprovedQuickReduct(2, min_df=3 * per, budget="fit"),
    "fcqr": lambda per: FCQR(n_candidates=3, n_pairs=2, min_df=2 * per, min_correlation=0.01),
    "fcqr to fit": lambda per: FCQR(2, n_candidates=6, min_df=2 * per, budget="fit"),
    "rough": lambda per: RoughSetReducer(measure="entropy", min_gain=0.05),
}


def measurements(rng, n_rows=30, n_columns=6):
    """Zeros and numbers that are not whole, of which the first two columns tell the class."""
    X = (rng.integers(1, 9, (n_rows, n_columns)) + 0.5) * (rng.random((n_rows, n_columns)) < 0.6)
    y = np.where(rng.random(n_rows) < 0.15, 2, X[:, 0] + X[:, 1] > 6)
    y[:2] = 0, 1
    return X, y, np.append([1, 2], rng.choice([0, 1, 2, 3, 11], n_rows - 2))


def assert_same_fit(weighted, repeated, gain_factor=1):
    for name in ("selection_order_", "candidates_", "candidate_pairs_"):
        assert np.array_equal(getattr(weighted, name, ()), getattr(repeated, name, ())), name
    assert weighted.stop_reason_ == repeated.stop_reason_
    assert weighted.dependency_ == pytest.approx(repeated.dependency_)
    assert list(weighted.dependencies_) == pytest.approx(list(repeated.dependencies_))
    assert list(weighted.gains_ * gain_factor) == pytest.approx(list(repeated.gains_), abs=1e-6)


def test_pairs_of_rows_multiply_their_fractional_weights():
    reducer = DiscernibilityReducer().fit([["a"], ["b"], ["b"]], [0, 1, 1], [0.5, 1.5, 0.25])
    assert reducer.gains_.tolist() == [0.5 * (1.5 + 0.25)]


@pytest.mark.parametrize("kind", [ImprovedQuickReduct, FCQR])
def test_min_df_reads_fractional_weights_as_rows(kind):
    X, y = sparse.csr_array([[1.0, 0], [1, 0], [0, 1], [0, 1]]), [0, 0, 1, 1]
    reducer = kind(min_df=3).fit(X, y, sample_weight=[1.5, 1.5, 1.5, 1.25])
    assert reducer.candidates_.tolist() == [0]


@pytest.mark.parametrize("name", REDUCERS)
@settings(max_examples=25)
@given(SEEDS)
def test_weights_in_ones_halves_or_quarters_are_repeated_rows(name, seed):
    rng = np.random.default_rng(seed)
    X, y, counts = measurements(rng)
    per, is_sparse = int(rng.choice([1, 2, 4])), rng.random() < 0.5
    ways = ["presence", "categorical", "uniform"]
    if per == 1:  # these count rows, and so change with the scale of the weights
        ways += ["auto", "quantile", "supervised", *([] if is_sparse else ["discernibility"])]
    binning = {"discretize": str(rng.choice(ways)), "n_bins": int(rng.integers(2, 5))}
    if not is_sparse and binning["discretize"] != "presence":
        X[rng.random(X.shape) < 0.05] = np.nan
    X, rows = sparse.csr_array(X) if is_sparse else X, np.repeat(np.arange(len(y)), counts)

    weighted = REDUCERS[name](1).set_params(**binning).fit(X, y, sample_weight=counts / per)
    repeated = REDUCERS[name](per).set_params(**binning).fit(X[rows], y[rows])
    assert_same_fit(weighted, repeated, per**2 if name == "discernibility" else 1)


@pytest.mark.parametrize("layout", ["dense", "with gaps", "sparse"])
@pytest.mark.parametrize("discretize", ["quantile", "supervised"])
@settings(max_examples=25)
@given(SEEDS)
def test_a_row_cut_into_fractions_leaves_the_bins_as_they_were(layout, discretize, seed):
    rng = np.random.default_rng(seed)
    X, y, counts = measurements(rng)
    if layout == "with gaps":
        X[rng.random(X.shape) < 0.1] = np.nan
    X = sparse.csr_array(X) if layout == "sparse" else X
    twice, rows = np.tile(np.arange(len(y)), 2), np.repeat(np.arange(len(y)), counts)
    shares = np.append(0.25 * counts, 0.75 * counts)
    weighted = EntropyReducer(discretize=discretize).fit(X[twice], y[twice], shares)
    assert_same_fit(weighted, EntropyReducer(discretize=discretize).fit(X[rows], y[rows]))


@pytest.mark.parametrize("is_sparse", [False, True])
def test_daar_shuffles_the_repeated_rows(is_sparse):
    X, y, counts = measurements(np.random.default_rng(0))
    X, rows = sparse.csr_array(X) if is_sparse else X, np.repeat(np.arange(len(y)), counts)
    weighted = DAARReducer(random_state=0).fit(X, y, sample_weight=counts)
    assert_same_fit(weighted, DAARReducer(random_state=0).fit(X[rows], y[rows]))


def best_class(values, y, weights):
    """FCQR's screening score and its class, as the manual writes them."""

    def moments(rows):
        mean = np.average(values[rows], weights=weights[rows])
        return mean, np.average((values[rows] - mean) ** 2, weights=weights[rows])

    scores = []
    for label in np.unique(y):
        (inside, spread), (outside, other_spread) = moments(y == label), moments(y != label)
        scores.append((inside - outside) / np.sqrt(spread + other_spread))
    return max(scores), int(np.argmax(scores))


def in_turns(scored, min_score):
    """Each class's best, then each one's second best, and within a turn by score."""
    ranked = sorted((k for k in scored if scored[k][0] >= min_score), key=lambda k: -scored[k][0])
    classes = [scored[key][1] for key in ranked]
    turn = {key: classes[:place].count(classes[place]) for place, key in enumerate(ranked)}
    return sorted(ranked, key=turn.get)


def screened(X, y, weights, fcqr):
    """The terms, the frequent terms and the pairs, each best first."""

    def rows_with(*terms):
        return weights[(X[:, terms] > 0).all(axis=1)].sum()

    def go_together(one, other):
        p1, p2, both = (
            rows_with(*terms) / weights.sum() for terms in ([one], [other], [one, other])
        )
        correlation = (both - p1 * p2) / np.sqrt(p1 * (1 - p1) * p2 * (1 - p2))
        sigma = (both if fcqr.sigma == "lift" else min(both / p1, both / p2)) / (p1 * p2)
        return correlation >= fcqr.min_correlation and sigma >= fcqr.min_sigma

    columns = range(X.shape[1])
    scored = {c: best_class(X[:, c], y, weights) for c in columns if rows_with(c) >= fcqr.min_df}
    terms = in_turns(scored, fcqr.min_score)[: fcqr.n_candidates]
    frequent = sorted(columns, key=lambda c: -rows_with(c))[: fcqr.n_frequent]
    pairs = {
        pair: best_class(X[:, pair].min(axis=1), y, weights)
        for pair in combinations(sorted({*terms, *frequent}), 2)
        if rows_with(*pair) >= fcqr.min_df and go_together(*pair)
    }
    return terms, frequent, in_turns(pairs, fcqr.min_score)[: fcqr.n_pairs]


def documents(rng, n_rows=36, n_terms=10):
    is_present = rng.random((n_rows, n_terms)) < rng.uniform(0.25, 0.7, n_terms)
    is_present[:3], is_present[3] = True, False
    return rng.uniform(0.5, 3, is_present.shape) * is_present, np.arange(n_rows) % 3


@pytest.mark.parametrize(
    ("engine", "choices"),
    [("tuned", [1]), ("tuned", [1, 2, 9]), ("tuned", [0.25, 1.5, 6]), ("plain", [1, 2, 9])],
)
@settings(max_examples=25)
@given(SEEDS)
def test_fcqr_screens_terms_and_pairs_by_their_weighted_statistics(engine, choices, seed):
    rng = np.random.default_rng(seed)
    X, y = documents(rng)
    weights = rng.choice(choices, len(y)).astype(float)
    fcqr = FCQR(
        n_candidates=int(rng.integers(2, 7)),
        n_pairs=int(rng.choice([2, 5, 100])),
        n_frequent=int(rng.choice([0, 4, 10])),
        min_df=int(rng.choice([1, 8]) * weights.mean()) or 1,
        min_score=float(rng.choice([0, 0.21, 0.33])),
        min_correlation=float(rng.choice([-1, 0.051, 0.201])),
        min_sigma=float(rng.choice([0, 1.101, 1.901])),
        sigma=str(rng.choice(["printed", "lift"])),
        engine=engine,
    ).fit(sparse.csr_array(X), y, sample_weight=weights)
    terms, _, pairs = screened(X, y, weights, fcqr)
    assert fcqr.candidates_.tolist() == sorted(terms)
    assert sorted(map(tuple, fcqr.candidate_pairs_.tolist())) == sorted(pairs)


def narrowed(X, y, weights, terms, width):
    """Places go to classes by Sainte-Laguë's rule on the roots of their sizes."""
    scored = {term: best_class(X[:, term], y, weights) for term in terms}
    covariances, placed = np.cov(X.T > 0, aweights=weights), []
    correlations = covariances / np.sqrt(np.outer(*2 * [covariances.diagonal()]))

    def claim(term):
        label = scored[term][1]
        n_places = sum(scored[other][1] == label for other in placed)
        return np.sqrt(weights[y == label].sum()) / (n_places + 0.5)

    def merit(term):
        return scored[term][0] * (1 - correlations[term, placed].max(initial=0))

    while len(placed) < width:
        waiting = [term for term in terms if term not in placed]
        label = scored[max(waiting, key=claim)][1]
        placed.append(max((term for term in waiting if scored[term][1] == label), key=merit))
    return placed


@pytest.mark.parametrize("choices", [[1], [0.25, 1.5, 6]])
def test_a_fitted_budget_shares_places_by_root_size_and_keeps_a_square_of_the_pairs(choices):
    for seed in range(8):
        rng = np.random.default_rng(seed)
        X, y = documents(rng, 60, 14)[0], np.append([0, 1, 2], np.repeat([0, 1, 2], [38, 13, 6]))
        weights = rng.choice(choices, len(y)).astype(float)
        fcqr = FCQR(6, n_pairs=12, n_frequent=9, min_correlation=-1, min_sigma=0, budget="fit")
        fcqr.fit(sparse.csr_array(X), y, sample_weight=weights)
        terms, frequent, pairs = screened(X, y, weights, fcqr)
        kept = narrowed(X, y, weights, terms, len(fcqr.candidates_))
        share = len(kept) / len(terms)
        assert share < 1 and fcqr.candidates_.tolist() == sorted(kept)
        pool = {*kept, *frequent[: int(share * len(frequent))]}
        pairs = [pair for pair in pairs if set(pair) <= pool][: int(share**2 * len(pairs))]
        assert sorted(map(tuple, fcqr.candidate_pairs_.tolist())) == sorted(pairs)


@settings(max_examples=100)
@given(SEEDS, st.sampled_from([[1], [1, 2, 9], [0.25, 1.5, 6], [0.3, 1.1, 7.7]]))
def test_iqr_shortlists_the_trusted_terms_of_most_weighted_gain(seed, choices):
    rng = np.random.default_rng(seed)
    X, y = documents(rng)
    weights = rng.choice(choices, len(y)).astype(float)

    def bits(rows):
        sizes = np.bincount(y[rows], weights[rows])
        return -(sizes[sizes > 0] @ np.log2(sizes[sizes > 0] / sizes.sum())) / weights.sum()

    gains = np.array([bits(y >= 0) - bits(column > 0) - bits(column == 0) for column in X.T])
    min_df, min_gain = int(0.45 * weights.sum()), float(rng.choice([0, 0.03]))
    trusted = (weights @ (X > 0) >= min_df - 1e-9) & (gains >= min_gain)
    iqr = ImprovedQuickReduct(n_candidates=3, min_df=min_df, min_gain=min_gain)
    found = iqr.fit(sparse.csr_array(X), y, sample_weight=weights).candidates_
    assert trusted[found].all()
    assert sorted(gains[found]) == pytest.approx(sorted(gains[trusted])[-3:])
