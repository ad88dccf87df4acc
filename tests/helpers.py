"""Small data, and estimators that misbehave on request."""

import os
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier

TOPICS = {
    "energy": "oil barrel crude refinery opec pipeline",
    "farming": "wheat corn harvest crop barley tractor",
    "money": "bank rate loan dollar bond interest",
}
FILLER = "the said today market year report week price rise fall new company"


def news(n=120, seed=0):
    rng = np.random.default_rng(seed)
    topics = [list(TOPICS)[i % 3] for i in range(n)]
    every_word = " ".join([*TOPICS.values(), FILLER]).split()
    bodies = [
        " ".join([*rng.choice(TOPICS[topic].split(), 2), *rng.choice(every_word, 3)])
        for topic in topics
    ]
    return pd.DataFrame({"text": bodies, "label": topics})


def scores(folder):
    """The columns of a result that must not depend on how it was computed."""
    table = pd.read_csv(Path(folder) / "results.csv")
    return table.drop(columns=[name for name in table if name.endswith("seconds")])


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)


class Unruly(DummyClassifier):
    def __init__(self, behaviour="fine", pause=0.0, trace=None):
        super().__init__()
        self.behaviour, self.pause, self.trace = behaviour, pause, trace

    def fit(self, X, y):
        if self.trace:
            Path(self.trace, str(os.getpid())).touch()
        if self.behaviour == "raise":
            raise RuntimeError("refusing to fit")
        if self.behaviour == "crash":
            os._exit(9)
        time.sleep(600 if self.behaviour == "hang" else self.pause)
        return super().fit(X, y)
