"""Noise with seeds, splits and the cache: a cell's result is that of the cell run alone."""

import numpy as np
import pandas as pd
import pytest

import reductlab

N_ROWS = 40


@pytest.fixture
def mirrored():
    """The test rows equal the training rows, so the nearest neighbour errs where noise fell."""
    rows = np.arange(N_ROWS)
    table = pd.DataFrame({"x": rows + 0.5, "z": rows * 7 % N_ROWS + 0.5})
    table.assign(kind=np.array(list("abc"))[rows * 3 // N_ROWS]).to_csv("t.csv", index=False)
    return [
        *("dataset=table", "dataset.path=t.csv", "dataset.test_path=t.csv", "reducer=none"),
        *("classifier=knn", "classifier.n_neighbors=1", "backend.n_jobs=1"),
    ]


def wrong_rows(*words):
    """For each cell and split, in order."""
    results = reductlab.run(*words)
    assert results.failed.empty
    marked = (results.correct(cell) for cell in results.cells.cell)
    return [tuple(rows[~is_right].tolist()) for rows, is_right in marked]


@pytest.mark.parametrize("noise", ["noise.labels=0.3", "noise.values=0.5"])
@pytest.mark.parametrize("split", [[], ["split=kfold", "split.n_splits=2"]], ids=["fixed", "folds"])
def test_each_seed_has_its_own_noise_in_a_sweep_and_from_the_cache(mirrored, noise, split):
    words = [*mirrored, noise, *split]
    first, second = (wrong_rows(*words, f"seed={seed}", "cache=false") for seed in (0, 1))
    assert first != second
    assert wrong_rows(*words, "seed=0,1", "cache=false") == first + second
    for seed, alone in [(0, first), (1, second), (0, first)]:
        assert wrong_rows(*words, f"seed={seed}") == alone


def test_each_kind_and_level_of_noise_is_cached_apart(mirrored):
    levels = [(0, 0), (0.25, 0), (0.5, 0), (0, 0.25), (0, 0.5), (0.25, 0.5)]
    settings = [[*mirrored, f"noise.labels={a}", f"noise.values={b}"] for a, b in levels]
    alone = [wrong_rows(*words, "cache=false")[0] for words in settings]
    assert [len(rows) for rows in alone[:3]] == [0, 10, 20]
    assert len(set(alone)) == len(levels)
    assert [wrong_rows(*words)[0] for words in settings] == alone


def test_every_fold_has_noise_of_its_own_in_its_training_rows_alone(mirrored):
    # Of two classes that lie far apart, full noise turns each training row, and no test row.
    rows = np.arange(N_ROWS)
    pd.DataFrame({"x": rows % 2 * 1000 + rows + 0.5, "kind": rows % 2}).to_csv(
        "two.csv", index=False
    )
    words = [word for word in mirrored if "path=" not in word]
    words += ["dataset.path=two.csv", "split=kfold", "split.n_splits=4", "noise.labels=1"]
    wrong = wrong_rows(*words)
    assert len(wrong) == 4 and sorted(row for fold in wrong for row in fold) == rows.tolist()


def test_a_method_is_validated_alike_alone_and_after_one_that_is_not(mirrored):
    words = [word for word in mirrored if not word.startswith("reducer=")]
    words += ["noise.labels=0.3", "reducer.n_bins=2,6", "cache=false"]
    alone = reductlab.run(*words, "reducer=entropy").cells
    beside = reductlab.run(*words, "reducer=none,entropy").cells
    assert beside.validation_accuracy.isna().tolist() == [True, False, False]
    assert beside.validation_accuracy[1:].tolist() == alone.validation_accuracy.tolist()
