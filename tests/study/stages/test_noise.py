"""Noise in the training rows."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from reductlab import InputError, TextVectorizer
from reductlab.datasets import Dataset
from reductlab.study.config.settings import Noise
from reductlab.study.stages.load import Loaded
from reductlab.study.stages.noise import with_noise
from reductlab.study.stages.split import Split

SPLIT = Split(np.arange(0, 400, 2), np.arange(1, 400, 2))
CLASSES = ["a", "b", "c", "a"] * 99 + ["a", "only tested"] * 2


def noisy(samples, values):
    dataset = Dataset(samples, CLASSES, "mine")
    return dataset, with_noise(
        Loaded(dataset, dataset.content), SPLIT, Noise(values=values), 0
    ).dataset


def table():
    return pd.DataFrame({"x": np.arange(400.0), "word": [f"w{row}" for row in range(400)]}).astype(
        {"word": object}
    )


@pytest.mark.parametrize("labels", [CLASSES, [[name, "all"] for name in CLASSES]])
def test_that_share_of_training_rows_gets_another_class(labels):
    def changed(share, seed=0):
        dataset = Dataset(table(), labels, "mine")
        loaded = with_noise(Loaded(dataset, dataset.content), SPLIT, Noise(labels=share), seed)
        rows = [row for row in range(400) if loaded.dataset.label_of(row) != dataset.label_of(row)]
        assert not any("tested" in loaded.dataset.label_of(row) for row in SPLIT.train)
        return set(rows)

    assert len(changed(0.1)) == 20 and changed(0.1) < changed(0.3) < changed(1) == set(SPLIT.train)
    assert changed(0.1) != changed(0.1, seed=1)


def test_that_share_of_training_cells_is_redrawn_from_its_column():
    clean, found = noisy(table(), values=0.25)
    is_changed = (clean.samples != found.samples).to_numpy()
    assert 96 <= is_changed.sum() <= 100 and not is_changed[SPLIT.test].any()
    assert found.samples.dtypes.equals(clean.samples.dtypes) and clean.samples.equals(table())
    for name in ("x", "word"):
        assert set(found.samples[name][SPLIT.train]) <= set(clean.samples[name][SPLIT.train])


def test_sparse_cells_are_redrawn_zeros_included():
    X = sparse.random_array((400, 300), density=0.2, rng=0, format="csr")
    before, after = X.toarray(), noisy(X, values=0.5)[1].samples.toarray()
    assert (before == after)[SPLIT.test].all()
    before, after = before[SPLIT.train], after[SPLIT.train]
    assert (after[before == 0] != 0).mean() == pytest.approx(0.5 * 0.2, abs=0.01)
    assert (after[before != 0] == 0).mean() == pytest.approx(0.5 * 0.8, abs=0.02)
    assert all(set(new) <= set(old) for new, old in zip(after.T, before.T, strict=True))


def test_a_wrong_class_is_any_other_and_the_clean_data_is_kept():
    dataset = Dataset(table(), CLASSES, "mine")
    clean, fingerprint = dataset.y.copy(), dataset.fingerprint
    loaded = with_noise(Loaded(dataset, dataset.content), SPLIT, Noise(labels=1.0), 0)
    changes = pd.crosstab(clean[SPLIT.train], loaded.dataset.y[SPLIT.train])
    assert (changes > 30).values.tolist() == [[False, True], [True, False]]
    assert loaded.without_noise is dataset and (dataset.y == clean).all()
    assert loaded.dataset.fingerprint == fingerprint


def test_the_same_seed_and_split_give_the_same_noise_in_every_release():
    dataset = Dataset(table()[:8], list("abcabcab"), "mine")
    split = Split(np.arange(6), np.array([6, 7]))
    found = with_noise(Loaded(dataset, dataset.content), split, Noise(labels=0.5, values=0.5), 3)
    assert (found.dataset.y.tolist(), found.dataset.samples.x.tolist()) == (
        [0, 2, 0, 0, 2, 2, 0, 1],
        [0, 4, 3, 3, 4, 0, 6, 7],
    )


def test_a_texts_counts_are_redrawn_and_its_words_are_not():
    texts = [f"{'oil ' * (row % 3)} corn" for row in range(400)]
    dataset, counts = Dataset(texts, CLASSES, "mine"), TextVectorizer().tokenize(texts)
    found = with_noise(Loaded(dataset, counts), SPLIT, Noise(values=0.5), 0)
    changed = (found.samples.matrix != counts.matrix).nonzero()[0]
    assert len(changed) > 40 and set(changed) < set(SPLIT.train) and found.dataset.samples == texts
    with pytest.raises(InputError, match="reads whole texts"):
        with_noise(Loaded(dataset, texts), SPLIT, Noise(values=0.5), 0)
