"""A column is typed once, by one rule, and every method gets that type."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.feature_selection import SelectorMixin

import reductlab
from reductlab import EntropyReducer, FuzzyRoughReducer, RuleClassifier, roughset
from reductlab.columns import Kind, frames
from reductlab.columns.frames import CellWarning
from reductlab.datasets import Dataset, load_table, make_records
from reductlab.study.stages.split import Splitter

from helpers import plan, write

ON_FILE = ["dataset=table", "dataset.path=t.csv", "backend.n_jobs=1", "cache=false"]
GIVEN = []


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"rating": rng.integers(1, 13, 150), "count": rng.integers(90, size=150)})
    frame = frame.assign(noise=rng.integers(4, size=150), colour=rng.choice(["red", "tan"], 150))
    frame["x"] = rng.normal(size=150).round(2)
    merit = frame.rating + frame["count"] / 15 + 2 * (frame.colour == "red")
    frame["label"] = np.where(merit + rng.normal(size=150) > 10, "yes", "no")
    frame.to_csv("t.csv", index=False)
    return frame


class Watcher(SelectorMixin, ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        GIVEN.append(X)
        self.n_features_in_ = X.shape[1]
        return self

    def _get_support_mask(self):
        return np.ones(self.n_features_in_, bool)

    def predict(self, X):
        GIVEN.append(X)
        return np.zeros(len(X), int)


class WatchingEntropy(EntropyReducer):
    def fit(self, X, y):
        GIVEN.append(X)
        return super().fit(X, y)


@pytest.mark.parametrize("group", ["reducer", "classifier", "subclass"])
def test_a_users_method_gets_whole_numbers_as_numbers(table, group, monkeypatch):
    watcher, group = (WatchingEntropy, "reducer") if group == "subclass" else (Watcher, group)
    monkeypatch.setattr("helpers.Watcher", watcher, raising=False)
    write(f"mine/{group}/mine.yaml", "_target_: helpers.Watcher\ninput: table\n")
    GIVEN.clear()
    reductlab.run(
        *ON_FILE, f"{group}=mine", *(["reducer=none"] * (group == "classifier")), config_dir="mine"
    )
    assert GIVEN
    for X in GIVEN:
        assert X.dtypes.tolist() == [float, float, float, object, float]
        assert set(X.rating) <= set(range(1, 13))


@pytest.mark.parametrize(
    "name", ["entropy", "quickreduct", "neighborhood", "fuzzy_rough", "nrs", "fuzzy_quickreduct",
             "relieff", "anova", "mrmr", "information_gain"]
)  # fmt: skip
def test_a_file_and_its_frame_give_the_same_selection(table, name):
    words = [*ON_FILE, f"reducer={name}", "reducer.max_features=3"]
    results = reductlab.run(*words)
    train = table.iloc[Splitter().split(load_table("t.csv"), 0)[0].train]
    reducer = plan(*words).cells[0].reducer.build()
    order = reducer.fit(train.drop(columns="label"), train.label).selection_order_
    assert results.selected.feature.tolist() == table.columns[order].tolist()
    np.testing.assert_allclose(results.selected.gain, reducer.gains_, rtol=1e-5, atol=1e-9)


@pytest.mark.parametrize("classifier", ["svm", "knn", "frnn", "tree"])
def test_a_classifier_places_a_rating_that_it_never_saw(classifier, recwarn):
    write("t.csv", "rating,label\n" + "1,low\n2,low\n4,low\n8,high\n9,high\n11,high\n" * 10)
    pipeline = reductlab.run(*ON_FILE, "reducer=none", f"classifier={classifier}").pipeline()
    new = pd.DataFrame({"rating": [3, 10, 2.5, 12]})
    assert pipeline.predict(new).tolist() == ["low", "high"] * 2
    assert not [warning for warning in recwarn if warning.category is CellWarning]


@pytest.mark.parametrize("classifier", ["nb", "rules"])
def test_a_new_whole_number_is_named_where_it_has_no_bin(classifier):
    write("t.csv", "rating,label\n" + "1,low\n9,high\n" * 10)
    pipeline = reductlab.run(*ON_FILE, "reducer=none", f"classifier={classifier}").pipeline()
    with pytest.warns(CellWarning, match="'rating'.* never saw in 1 of 3 rows, such as '3'"):
        assert pipeline.predict(pd.DataFrame({"rating": [1, 9, 3]}))[:2].tolist() == ["low", "high"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("dtype", [int, float, "Int64"])
def test_few_whole_numbers_keep_a_bin_each_and_many_are_binned(dtype):
    X = pd.DataFrame({"few": np.arange(156) % 12, "many": np.arange(156) % 13}).astype(dtype)

    def n_blocks(frame, **keys):
        return [roughset.indiscernibility(frame, [c], **keys).max() + 1 for c in (0, 1)]

    assert n_blocks(X) == n_blocks(X.to_numpy(float)) == [12, 5]
    assert n_blocks(X, discretize="categorical") == n_blocks(X.astype("category")) == [12, 13]
    assert n_blocks(X, discretize="uniform", n_bins=2) == [2, 2]
    y = X.many % 2
    assert EntropyReducer(1).fit(X, y).dependency_ < 0.5
    assert EntropyReducer(1, discretize="categorical").fit(X, y).dependency_ == 1
    rules = RuleClassifier().fit(X[["few"]], X.few.to_numpy(int) == 3).rules_
    assert "IF few is 3 THEN True (support 13, confidence 1.00)" in map(str, rules)


def test_fuzzy_similarity_goes_by_the_distance_of_whole_numbers():
    X, y = np.array([[0], [1], [2], [9]]), list("abab")
    found = [FuzzyRoughReducer().fit(X + shift, y).boundaries_ for shift in (0, 0.5)]
    assert found[0] == pytest.approx(found[1]) and found[0][0] > 0


def test_the_keys_of_a_file_hold_in_every_stage():
    write("t.csv", "code,label\n" + "".join(f"{n % 20},{n % 2}\n" for n in range(200)))
    words = [*ON_FILE, "reducer=entropy", "classifier=rules"]
    kept = reductlab.run(*words, "dataset.max_categories=20")
    assert kept.cells[["dependency", "accuracy"]].to_numpy().tolist() == [[1, 1]]
    assert set(kept.details["test_rows"].region) == {"positive region"}
    assert reductlab.run(*words).cells.dependency[0] == 0


@pytest.mark.parametrize(
    "words",
    [
        "reducer=entropy",
        "reducer=nrs classifier=frnn",
        "reducer=neighborhood classifier=nb",
        "reducer=fuzzy_rough classifier=rules",
    ],
)
def test_no_stage_types_a_file_again(table, words, monkeypatch):
    def frame_of(X, untyped=frames.frame_of):
        assert "rating" not in getattr(X, "columns", ())
        return untyped(X)

    monkeypatch.setattr(frames, "frame_of", frame_of)
    results = reductlab.run(*ON_FILE, *words.split())
    assert results.failed.empty and len(results.details["test_rows"]) == 45
    assert len(results.pipeline().predict(table)) == 150


def test_a_sources_test_rows_do_not_decide_whether_whole_numbers_are_few():
    frame = pd.DataFrame({"few": [1, 2, 1, *range(20)], "x": [0.5] + [1] * 22})
    dataset = Dataset(frame, list("ab" * 12)[:23], "mine", np.arange(23) >= 3)
    assert [column.kind for column in dataset.table.schema.columns] == [Kind.WHOLE, Kind.NUMBER]
    assert dataset.table.frame().to_numpy().tolist() == frame.to_numpy().tolist()


def test_a_declared_category_misses_the_cache_of_the_number():
    write("t.csv", "code,label\n" + "".join(f"{n % 6},{n % 2}\n" for n in range(60)))
    words = [
        "dataset=table",
        "dataset.path=t.csv",
        "reducer=none",
        "classifier=svm",
        "backend.n_jobs=1",
    ]
    found = [reductlab.run(*words, *more).cells for more in ([], ["dataset.categorical=code"])]
    assert found[0].accuracy[0] < 0.8 and found[1].accuracy[0] == 1


class WrappedRules(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        self.inner_ = RuleClassifier().fit(X[X.columns], y)
        self.rules_ = self.inner_.rules_
        return self

    def predict(self, X):
        return self.inner_.predict(X)


@pytest.mark.parametrize("word", ["dataset.max_categories=90", "dataset.numeric=[rating]"])
def test_the_kinds_hold_when_a_users_estimator_hands_its_table_to_ours(table, word, monkeypatch):
    monkeypatch.setattr("helpers.Wrapped", WrappedRules, raising=False)
    write("mine/classifier/mine.yaml", "_target_: helpers.Wrapped\ninput: table\n")
    ours, wrapped = (
        reductlab.run(*ON_FILE, word, "reducer=none", f"classifier={name}", config_dir="mine")
        for name in ("rules", "mine")
    )
    assert wrapped.details["rules"].equals(ours.details["rules"])


def test_pairs_of_a_dense_table_are_features_in_a_run_and_in_its_model():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.integers(2, size=(300, 4)), columns=list("abcd"))
    frame["b"] = np.where(rng.random(300) < 0.3, frame.a, frame.b)
    frame = frame.assign(a=frame.a * 1.5, label=frame.a * frame.b)
    frame.to_csv("t.csv", index=False)
    words = ["reducer=fcqr_pair_features", "reducer.discretize=presence", "reducer.min_sigma=0"]
    results = reductlab.run(*ON_FILE, *words, "reducer.min_correlation=0", "classifier=svm")
    assert results.selected.feature.tolist() == ["a + b"] and results.cells.accuracy[0] == 1
    assert results.pipeline().predict(frame).tolist() == frame.label.astype(str).tolist()


def test_generated_records_are_categories_in_a_run_and_in_a_fit():
    dataset = make_records(50)
    assert not dataset.table.schema.is_number.any()
    assert not frames.fit_frame(dataset.samples).schema.is_number.any()
