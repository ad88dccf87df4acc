import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from reductlab import ValidatedReducer


def kept(X, y, groups=None, **settings):
    return ValidatedReducer(**settings).fit(X, y, groups).get_support(indices=True).tolist()


def test_noise_and_categories_of_many_values_are_left_out():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({name: rng.integers(150, size=800).astype(str) for name in "abc"})
    X["plan"] = rng.choice(["monthly", "annual"], 800)
    assert kept(X, (X.plan == "annual") ^ (rng.random(800) < 0.15)) == [3]


def test_a_pair_is_found_among_strong_columns_and_rare_values():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(2000, 12)), columns=list("abcdefghijkl"))
    X = X.assign(**{name: rng.integers(60, size=2000).astype(str) for name in "xyz"})
    assert kept(X, X.a + X.b * X.c + rng.normal(size=2000) > 0, max_features=3) == [0, 1, 2]


def test_every_column_stays_if_each_is_needed():
    X = np.random.default_rng(0).normal(size=(600, 7))
    assert kept(X, X.sum(axis=1) > 0) == list(range(7))


def test_a_size_between_those_first_tried_is_found():
    X = np.random.default_rng(0).normal(size=(500, 14))
    assert kept(X, X[:, :5].sum(axis=1) > 0, classifier=LinearSVC()) == list(range(5))


@pytest.mark.parametrize("classifier", [None, LinearSVC()])
def test_a_rare_class_keeps_its_columns_though_accuracy_would_not_tell(classifier):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(3000, 5))
    y = rng.random(3000) < 1 / (1 + np.exp(4.2 - X[:, 1] - X[:, 3]))
    assert {1, 3} <= set(kept(X, y, classifier=classifier)) < set(range(5))


def test_a_sample_spares_the_small_class():
    X = np.random.default_rng(0).normal(size=(20_000, 4))
    assert kept(X, (X[:, 0] > 1.6) & (X[:, 2] > 1.6), max_rows=200) == [0, 2]


def test_a_column_too_weak_for_the_sample_stays_in_a_larger_table():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(4000, 8))
    y = X[:, 0] + 0.3 * X[:, 5] + 0.3 * rng.normal(size=4000) > 0
    assert kept(X, y, max_rows=60, n_errors=9) == [0, 5]
    assert kept(X, y, classifier=LinearSVC(), n_errors=999) == [0]


def test_a_column_is_kept_even_if_none_tells():
    assert len(kept(np.zeros((40, 3)), np.arange(40) % 2)) == 1


def test_all_stay_if_the_rows_are_too_few_to_validate():
    X = np.random.default_rng(0).normal(size=(6, 3))
    assert kept(X, [0, 1] * 3, classifier=KNeighborsClassifier(6)) == [0, 1, 2]


def test_copies_of_a_row_do_not_make_noise_look_useful():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.integers(2, size=300), rng.normal(size=(300, 4))])
    y, copies = (X[:, 0] > 0) ^ (rng.random(300) < 0.15), np.tile(np.arange(300), 3)
    assert kept(X[copies], y[copies], copies) == [0]
    assert len(kept(X[copies], y[copies])) > 1
