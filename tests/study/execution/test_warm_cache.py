"""A run beside a warm cache gives what it gives without one, whichever key has changed."""

import numpy as np
import pandas as pd
import pytest

import reductlab

USUAL = ["dataset=table", "dataset.path=t.csv", "reducer=entropy", "backend.n_jobs=1"]


def outcome(*words):
    results = reductlab.run(*USUAL, *words)
    steps = results.selected[["feature", "gain"]].to_numpy().tolist()
    return steps, np.concatenate(results.correct(0)).tolist()


@pytest.mark.parametrize(
    "word",
    [
        "dataset.label=colour", "dataset.drop=[x]", "dataset.categorical=[x]",
        "dataset.numeric=[count]", "dataset.max_categories=3", "dataset.missing=[0,8]",
        "dataset.ignore_case=false", "dataset.probes=3", "noise.labels=0.2", "noise.values=0.2",
        "seed=1", "split.max_train=30", "split.group=count", "split.date=x",
    ],
)  # fmt: skip
def test_a_key_outside_the_methods_misses_the_cache(word):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": rng.random(90).round(3), "count": rng.integers(9, size=90)})
    table["colour"] = rng.choice(["red", "RED", "blue"], 90)
    table.assign(label=table.x + table["count"] / 9 > rng.normal(1, 0.2, 90)).to_csv(
        "t.csv", index=False
    )
    assert outcome() != outcome(word) == outcome(word, "cache=false")
