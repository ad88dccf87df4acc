import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import check_estimator

from reductlab import TreeEnsemble

FORESTS_AND_BOOSTING = pytest.mark.parametrize("max_forest_rows", [10_000, 100])


@pytest.mark.filterwarnings("ignore")
def test_scikit_learn_checks():
    results = check_estimator(TreeEnsemble(6), on_fail=None)
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []


def test_noisy_labels_give_probabilities_and_clean_ones_are_learnt_whole():
    rng = np.random.default_rng(0)
    x, new = rng.random((1500, 1)), rng.random((500, 1))
    noisy = TreeEnsemble(40).fit(x, (x[:, 0] > 0.5) ^ (rng.random(1500) < 0.1))
    assert (noisy.predict(new) == (new[:, 0] > 0.5)).mean() > 0.98
    assert noisy.predict_proba(new).max(axis=1).mean() == pytest.approx(0.9, abs=0.04)
    stripes = TreeEnsemble(40).fit(x, (x[:, 0] * 100).astype(int) % 2)
    assert stripes.score(new, (new[:, 0] * 100).astype(int) % 2) > 0.9


@FORESTS_AND_BOOSTING
@pytest.mark.filterwarnings("ignore:column .other.")
@pytest.mark.parametrize("n_classes", [2, 12])
def test_hundreds_of_categories_tell_if_they_do_and_mislead_not(max_forest_rows, n_classes):
    rng = np.random.default_rng(0)
    town, other = rng.integers(300, size=3000), rng.integers(1500, size=3000)
    X, y = pd.DataFrame({"town": town, "other": other}).astype("category"), town % n_classes
    model = TreeEnsemble(30, max_forest_rows=max_forest_rows).fit(X[:2500], y[:2500])
    assert model.score(X[2500:], y[2500:]) > 0.95


@FORESTS_AND_BOOSTING
def test_interactions_gaps_tiny_units_and_a_class_of_one_row(max_forest_rows):
    rng = np.random.default_rng(0)
    size, colour = rng.normal(size=800), rng.choice(["red", "blue", None], 800)
    y = np.where((size > 0) ^ (colour == "red"), "a", "b")
    y[0], size[1], size[2:20] = "c", 1e60, np.nan
    X = pd.DataFrame({"size": size * 1e-12, "colour": colour, "empty": np.nan})
    model = TreeEnsemble(40, max_forest_rows=max_forest_rows).fit(X[:600], y[:600])
    assert model.score(X[600:], y[600:]) > 0.95
    assert hasattr(model, "importances_") == (max_forest_rows > 600)
    with pytest.warns(UserWarning, match="green"):
        shares = model.predict_proba(X[:5].assign(colour="green"))
    assert shares.shape == (5, 3) and np.allclose(shares.sum(axis=1), 1)
