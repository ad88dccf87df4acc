"""What a run records of a reducer, ours or anyone's."""

from contextlib import nullcontext
from dataclasses import replace
from itertools import count

import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import TruncatedSVD
from sklearn.preprocessing import normalize

from reductlab import FCQR, EntropyReducer, InputError, RoughSetReducer
from reductlab.study.stages.reduce import (
    Reduction,
    _fit_toy,
    fit_reducer,
    likeness,
    reduce,
    warm_up,
)

from helpers import news, option, problem_of

SELECT = "sklearn.feature_selection.SelectKBest"


@pytest.fixture
def texts():
    return problem_of(
        list(news(40).text), news(40).label, 9, option("vectorizer", "reductlab.TextVectorizer")
    )


@pytest.fixture
def ticking(monkeypatch):
    """Each reading of a clock is one second, or half a CPU second, after the last."""
    monkeypatch.setattr("reductlab.study.stages.reduce.clock", count(100).__next__)
    monkeypatch.setattr("reductlab.study.stages.reduce.cpu_clock", count(100, 0.5).__next__)


def test_a_rough_set_reducer_leaves_its_trace(texts, ticking):
    found = reduce(texts, option("reducer", "reductlab.FCQR", engine="plain"), export=True)
    fitted = FCQR(engine="plain").fit(texts.table, texts.y)
    order = fitted.selection_order_
    assert found.features.tolist() == order.tolist() and not found.is_projection
    assert (found.n_features_in, found.n_features) == (texts.table.shape[1], len(order))
    assert found.feature_names.tolist() == texts.feature_names[order].tolist()
    np.testing.assert_array_equal(
        [found.gains, found.dependencies], [fitted.gains_, fitted.dependencies_]
    )
    assert found.pairs.tolist() == list(map(list, fitted.pairs_))
    assert (found.stop_reason, found.n_operations) == (fitted.stop_reason_, fitted.n_operations_)
    assert (found.seconds, found.cpu_seconds) == (1, 0.5)
    for exported, whole in [(found.train, texts.table), (found.test, texts.test_table)]:
        np.testing.assert_array_equal(exported.toarray(), whole.toarray()[:, order])


def test_the_excerpt_shows_a_row_for_each_of_the_first_features(texts):
    found = reduce(texts, option("reducer", "reductlab.EntropyReducer", max_features=3))
    present = texts.table.toarray()[:, found.features] != 0
    assert found.excerpt.tolist() == present[found.excerpt_rows].tolist() and found.train is None
    assert found.excerpt.shape == (8, 3) and set(present.argmax(axis=0)) < set(found.excerpt_rows)
    wide = reduce(texts, option("reducer", SELECT, k=12))
    assert wide.excerpt.shape == (8, 8) and wide.excerpt.any(axis=0).all()


def test_pairs_may_be_features_of_their_own(texts):
    found = reduce(texts, option("reducer", "reductlab.FCQR", pair_features=True), export=True)
    fitted = FCQR(pair_features=True).fit(texts.table, texts.y)
    names = fitted.get_feature_names_out(texts.feature_names).tolist()
    assert found.feature_names.tolist() == names and any(" + " in name for name in names)
    assert found.n_features == len(names) > found.excerpt.shape[1]
    np.testing.assert_array_equal(found.train.toarray(), fitted.transform(texts.table).toarray())


def test_selections_of_the_same_columns_share_a_key():
    def key(features=None, joined=None):
        features, joined = (None if rows is None else np.array(rows) for rows in (features, joined))
        return Reduction(9, 2, 0, features, joined=joined).columns_key

    assert key([1, 2]) == key(np.array([2, 1], np.int32)) and key() is None
    assert len({key([1, 2]), key([1, 3]), key([1, 2], [[1, 2]]), key([1, 2], [[1, 1]])}) == 4


def test_all_features_and_the_size_of_another_reducer(texts):
    steps, everything = fit_reducer(
        texts, option("reducer", "reductlab.reducers.projections.keep_all")
    )
    assert steps == [] and everything.n_features == everything.n_features_in == texts.table.shape[1]
    assert everything.seconds == 0 and not everything.is_projection
    other = option("reducer", "reductlab.EntropyReducer")
    matched = reduce(texts, replace(option("reducer", SELECT, k=1), size_of=other))
    assert (
        matched.n_features == len(EntropyReducer().fit(texts.table, texts.y).selection_order_) > 1
    )


def test_selecting_nothing_names_the_settings_that_may_be_to_blame(texts):
    with pytest.raises(InputError, match=r"Loosen them \(reducer\.min_df=999"):
        reduce(texts, option("reducer", "reductlab.FCQR", min_df=999))
    with pytest.raises(InputError, match="Loosen them, or"):
        reduce(texts, option("reducer", SELECT, k=0))


def test_a_projection_is_fitted_on_the_training_rows(texts, ticking):
    found = reduce(texts, option("reducer", "sklearn.decomposition.TruncatedSVD", n_components=2))
    fitted = TruncatedSVD(2, random_state=0).fit(normalize(texts.table))
    np.testing.assert_allclose(found.train, fitted.transform(normalize(texts.table)))
    np.testing.assert_allclose(found.test, fitted.transform(normalize(texts.test_table)))
    assert found.is_projection
    assert (found.n_features_in, found.n_features, found.seconds) == (texts.table.shape[1], 2, 1)


def test_a_foreign_selector_picks_the_column_behind_a_category(ticking):
    table = pd.DataFrame({"noise": list("pqrpqr" * 2), "colour": list("ssttuu" * 2), "x": 0.5})
    with pytest.warns(Warning):  # of the constant column
        found = reduce(problem_of(table, "aabbcc" * 2), option("reducer", SELECT, k=2))
    assert (found.feature_names.tolist(), found.n_features, found.n_features_in) == (
        ["colour"],
        1,
        3,
    )
    assert found.seconds == 1 and found.columns.tolist() == [1]


def test_a_reducer_gets_dense_rows_only_if_it_fails_on_sparse_ones(texts, monkeypatch):
    assert "array" in dict(fit_reducer(texts, option("reducer", "helpers.DenseOnly"))[0])
    assert "array" not in dict(fit_reducer(texts, option("reducer", SELECT))[0])
    analysis = option("reducer", "sklearn.discriminant_analysis.LinearDiscriminantAnalysis")
    assert reduce(texts, analysis).test.shape == (9, 2)
    with pytest.raises(ValueError, match="n_components"):
        reduce(texts, option("reducer", "sklearn.decomposition.TruncatedSVD", n_components=999))
    n_cells = texts.table.shape[0] * texts.table.shape[1]
    monkeypatch.setattr("reductlab.study.stages.steps.MAX_DENSE_CELLS", n_cells)
    assert reduce(texts, option("reducer", "helpers.DenseOnly")).n_features == 5
    monkeypatch.setattr("reductlab.study.stages.steps.MAX_DENSE_CELLS", n_cells - 1)
    with pytest.raises(InputError, match="reducer=mine needs dense input"):
        reduce(texts, option("reducer", "helpers.DenseOnly"))


@pytest.mark.parametrize("names", [["2", "9", "10"], ["bad", "fair", "good"]])
def test_dominance_meets_classes_and_whole_numbers_in_their_order(names):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.integers(8, 12, (30, 3)), columns=list("abc"))
    ranks = np.digitize(table.a + table.b, [19, 21])
    problem = problem_of(table, np.array(names)[ranks].tolist())
    found = reduce(problem, option("reducer", "reductlab.RoughSetReducer", relation="dominance"))
    expected = RoughSetReducer(relation="dominance").fit(table[:-2], ranks[:-2])
    assert found.gains.tolist() == expected.gains_.tolist()


def test_reducers_that_differ_only_in_where_they_stop_are_neighbours():
    settings = [(10, 1), (2, 9), (10, 9), (2, 1)]
    reducers = [
        option("reducer", "reductlab.FCQR", min_df=df, max_features=n) for df, n in settings
    ]
    assert [one.arguments["min_df"] for one in sorted(reducers, key=likeness)] == [2, 2, 10, 10]
    assert likeness(reducers[0]) == likeness(reducers[2])


def test_few_whole_numbers_are_near_by_distance_and_apart_by_equality():
    table = pd.DataFrame({"a": [1, 2, 3, 4, 5, 6] * 2})
    problem = problem_of(table, "aaabbb" * 2)

    def dependency(target, **settings):
        return reduce(problem, option("reducer", f"reductlab.{target}", **settings)).dependencies[0]

    assert dependency("RoughSetReducer", relation="neighborhood", radius=0.25) == 0.6
    assert dependency("RoughSetReducer", relation="equivalence", n_bins=3) == 1


def test_a_foreign_reducer_gets_the_input_that_it_asks_for(texts):
    kept = "sklearn.preprocessing.FunctionTransformer"
    counts = reduce(texts, option("reducer", kept, input="counts"))
    np.testing.assert_array_equal(counts.train, texts.counts[0].toarray())
    np.testing.assert_allclose((reduce(texts, option("reducer", kept)).train ** 2).sum(axis=1), 1)


@pytest.mark.parametrize(
    ("declares_sparse", "complaint", "is_retried"),
    [(True, "Sparse X", True), (True, "Dense X", True), (True, "k", False), (False, "k", True)],
)  # fmt: skip
def test_which_failures_are_tried_again_on_dense_rows(
    texts, monkeypatch, declares_sparse, complaint, is_retried
):
    class Fussy(TruncatedSVD):
        def fit_transform(self, X, y=None):
            if not isinstance(X, np.ndarray):
                raise TypeError(complaint)
            return super().fit_transform(X)

        def __sklearn_tags__(self):
            tags = super().__sklearn_tags__()
            tags.input_tags.sparse = declares_sparse
            return tags

    monkeypatch.setattr("reductlab.study.stages.reduce.estimator_for", lambda *_: Fussy())
    with nullcontext() if is_retried else pytest.raises(TypeError):
        assert "array" in dict(fit_reducer(texts, option("reducer", SELECT))[0])


def test_a_warm_up_fits_a_toy_with_the_settings_that_decide_the_kernels(monkeypatch):
    fits = []
    monkeypatch.setattr(EntropyReducer, "fit", lambda self, X, y: fits.append(self.get_params()))
    _fit_toy.cache_clear()
    warm_up(option("reducer", "reductlab.EntropyReducer", engine="plain", n_bins=9))
    warm_up(option("reducer", SELECT))
    _fit_toy.cache_clear()
    assert [(fit["engine"], fit["n_bins"]) for fit in fits] == [("plain", 5)]
