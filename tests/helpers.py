"""Small data, and estimators that misbehave on request."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.feature_selection import SelectorMixin

from reductlab.datasets import Dataset
from reductlab.results import Results
from reductlab.study.config.component import Component
from reductlab.study.config.planner import make_plan
from reductlab.study.config.request import Request
from reductlab.study.stages.load import Loaded
from reductlab.study.stages.split import Split
from reductlab.study.stages.weigh import weigh
from reductlab.support.folders import config_folder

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


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def plan(*overrides, config_dir=None, config_name="config"):
    return make_plan(Request(overrides, True, config_dir and str(config_dir), config_name))


def option(group, target, seed=0, **keys):
    """A checked config node, such as a reducer."""
    return Component.checked(group, {"name": "mine", "_target_": target, **keys}, seed)


def problem_of(samples, labels, n_test=2, vectorizer=None, **facts):
    """With the last rows held out."""
    dataset, rows = Dataset(samples, list(labels), "mine", **facts), np.arange(len(labels))
    samples = dataset.content
    if vectorizer and vectorizer.is_ours:
        samples = vectorizer.build().tokenize(samples)
    return weigh(Loaded(dataset, samples), Split(rows[:-n_test], rows[-n_test:]), vectorizer)


def options_of(group):
    return sorted(file.stem for file in (config_folder() / group).glob("*.yaml"))


def no_report(results):
    """Spares the time of drawing."""
    from reductlab.report.document import Document

    return Document("", [], [])


def scores(folder):
    """The columns of a result that must not depend on how it was computed."""
    table = pd.read_csv(Path(folder) / "results.csv")
    return table.drop(columns=[name for name in table if name.endswith("seconds")])


@contextlib.contextmanager
def started(*words, module="reductlab", **options):
    command = [sys.executable, "-m", module, *words]
    options.setdefault("preexec_fn", lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    process = subprocess.Popen(
        command, start_new_session=True, stderr=subprocess.PIPE, text=True, **options
    )
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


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
        if self.behaviour == "interrupt":
            signal.raise_signal(signal.SIGINT)
        time.sleep(600 if self.behaviour == "hang" else self.pause)
        return super().fit(X, y)


class DenseOnly(SelectorMixin, BaseEstimator):
    """Keeps the `k` columns that vary most, and like much home-made code takes only arrays."""

    def __init__(self, k=5):
        self.k = k

    def fit(self, X, y):
        self.n_features_in_ = X.shape[1]
        self.kept_ = np.argsort(-np.var(np.asarray(X, float), axis=0))[: self.k]
        return self

    def _get_support_mask(self):
        return np.isin(np.arange(self.n_features_in_), self.kept_)


def made_up(rows, swept=(), **meta):
    """Results from rows that name only what matters. Each seed is a split."""
    usual = {
        "dataset": "d", "reducer": "fcqr", "classifier": "svm", "seed": 0, "fold": 0,
        "status": "ok", "n_train": 700, "n_test": 300, "n_features_in": 10_000, "n_features": 100,
        "accuracy": 0.9, "macro_f1": 0.8, "macro_precision": 0.8, "reduce_seconds": 1.0,
        "train_seconds": 0.0, "predict_seconds": 0.0,
    }  # fmt: skip
    rows = [usual | row for row in rows]
    hashed = [{"data_hash": r["dataset"], "split_hash": str(r["seed"])} | r for r in rows]
    cells = pd.DataFrame(hashed).rename_axis("cell").reset_index()
    classes = pd.DataFrame(columns=["cell", "class", "precision", "recall", "f1", "support"])
    selected = pd.DataFrame(columns=["selection", "step", "feature", "paired_with", "gain"])
    return Results(cells, classes, selected, {}, {"axes": {"": list(swept)}, **meta})
