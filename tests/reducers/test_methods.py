"""What sets each reducer apart."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from scipy import sparse
from sklearn.metrics import mutual_info_score

from reductlab import (
    FCQR,
    EntropyReducer,
    GeneticReducer,
    ImprovedQuickReduct,
    InputError,
    TextVectorizer,
)
from reductlab.reducers.baselines import CMIM
from reductlab.reducers.fcqr.cooccurrence import Cooccurrences, Thresholds, pair_presence
from reductlab.reducers.fcqr.screening import Labels, score_terms
from reductlab.roughset import is_reduct

import reference
from helpers import news


def labels_of(y):
    return Labels.of(sparse.csr_array(np.eye(y.max() + 1)[y]))


def screening_score(weights, y):
    def score(inside, outside):
        squares = (inside**2).mean() + (outside**2).mean()
        spread = np.sqrt(max(inside.var() + outside.var(), 1e-9 * squares))
        return (inside.mean() - outside.mean()) / spread if squares else 0

    return max(0, *(score(weights[y == c], weights[y != c]) for c in set(y)))


def test_fcqr_recovers_information_theory_and_iqr_drops_it():
    """Each word is in a fifth of every class. Only in one class do they come together."""
    papers = ["information theory"] * 20 + ["entropy"] * 40 + ["coding"] * 40
    others = ["information", "theory", "music", "history", "travel"] * 20
    texts, y = papers + others, [1] * 100 + [0] * 100
    vectorizer = TextVectorizer()
    X = vectorizer.fit_transform(texts)
    pair = vectorizer.vocabulary_["information"], vectorizer.vocabulary_["theory"]
    fcqr = FCQR(n_candidates=5).fit(X, y)
    assert fcqr.pairs_ == [pair]
    assert set(pair) <= set(fcqr.selection_order_) and not set(pair) & set(fcqr.candidates_)
    for blind in (ImprovedQuickReduct(n_candidates=5), FCQR(n_candidates=5, use_pairs=False)):
        assert not set(pair) & set(blind.fit(X, y).selection_order_)
        assert blind.dependency_ < fcqr.dependency_ == 1
        assert blind.stop_reason_ == "candidates_exhausted"


@pytest.mark.parametrize("use_lift", [False, True])
@given(reference.tables())
def test_screening_and_pairs_match_the_equations(use_lift, table):
    X, y = table[0].astype(float), table[1]
    weights, present = sparse.csc_array(X), X != 0
    singles = score_terms(weights, labels_of(y)).scores
    assert singles == pytest.approx([screening_score(x, y) for x in X.T], rel=1e-5, abs=1e-9)
    expected = []
    for a, b in combinations(range(X.shape[1]), 2):
        f1, f2 = present[:, a], present[:, b]
        if (f1 & f2).sum() >= 2 and f1.std() and f2.std() and np.corrcoef(f1, f2)[0, 1] >= 0.1234:
            numerator = (f1 & f2).mean() if use_lift else min(f1[f2].mean(), f2[f1].mean())
            expected += [[a, b]] * int(numerator / (f1.mean() * f2.mean()) >= 1.2345)
    thresholds = Thresholds(2, 0.1234, 1.2345, use_lift)
    pairs, scores = Cooccurrences.of(weights, labels_of(y), thresholds).passing(thresholds)
    assert pairs.tolist() == expected
    joint = X[:, pairs].min(axis=2)
    assert scores.scores == pytest.approx([screening_score(x, y) for x in joint.T], 1e-5, 1e-9)
    assert (pair_presence(weights, pairs).toarray() == (joint != 0)).all()


def test_both_terms_of_a_pair_count_toward_the_budget():
    data = news()
    X = TextVectorizer().fit_transform(data.text)
    fits = [FCQR(k, min_correlation=0, budget="cut").fit(X, data.label) for k in range(1, 12)]
    assert [len(fit.selection_order_) for fit in fits] == list(range(1, 12))
    assert fits[-1].pairs_
    assert len(FCQR(1, min_correlation=0).fit(X, data.label).selection_order_) == 1


def test_too_many_pairs_are_refused(monkeypatch):
    monkeypatch.setattr("reductlab.reducers.fcqr.cooccurrence.MAX_CANDIDATE_PAIRS", 5)
    data = news()
    with pytest.raises(InputError, match="Raise min_correlation"):
        FCQR(min_correlation=0).fit(TextVectorizer().fit_transform(data.text), data.label)


def test_evolution_improves_on_its_founders_and_on_greedy():
    rng = np.random.default_rng(0)
    X, y = sparse.csr_array(rng.random((300, 200)) < 0.08), rng.integers(3, size=300)
    reducer = GeneticReducer(population_size=10, n_generations=40, patience=40).fit(X, y)
    history = reducer.fitness_history_
    assert (np.diff(history) >= 0).all() and history[-1] > history[0]
    assert is_reduct(X, y, reducer.selection_order_)
    assert len(reducer.selection_order_) < len(EntropyReducer().fit(X, y).selection_order_)


def test_cmim_follows_its_definition():
    rng = np.random.default_rng(0)
    X, y = rng.integers(3, size=(200, 25)), rng.integers(3, size=200)

    def given_one(a, s):
        return mutual_info_score(y, 3 * X[:, a] + X[:, s]) - mutual_info_score(y, X[:, s])

    chosen = []
    for _ in range(4):
        worst = {
            a: min([mutual_info_score(y, X[:, a]), *(given_one(a, s) for s in chosen)])
            for a in range(25)
            if a not in chosen
        }
        chosen.append(max(worst, key=worst.get))
    assert CMIM(4).fit(X, y).selection_order_.tolist() == chosen


def test_a_pair_can_be_a_feature_of_its_own():
    texts = ["information theory"] * 5 + ["information desk", "string theory", "desk string"] * 5
    vectorizer = TextVectorizer()
    X = vectorizer.fit_transform(texts)
    reducer = FCQR(1, pair_features=True, min_correlation=0, min_sigma=0).fit(X, [1] * 5 + [0] * 15)
    assert reducer.get_feature_names_out(vectorizer.terms_).tolist() == ["information + theory"]
    assert (reducer.transform(X).toarray().ravel() > 0).tolist() == [True] * 5 + [False] * 15
