"""Works out which stages a run needs, takes what the cache has, and computes the rest."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from reductlab.arrays import Array
from reductlab.console import progress, say
from reductlab.datasets import Dataset
from reductlab.errors import InputError
from reductlab.study.backends import Backend, LocalBackend
from reductlab.study.cache import Cache, Entry, code_version, key_of, machine_key
from reductlab.study.components import Component
from reductlab.study.plan import Cell
from reductlab.study.splits import Split
from reductlab.study.tasks import Failure, Outcome, Task
from reductlab.study.workspace import Workspace


@dataclass(eq=False)
class _Reduction:
    key: str
    problem_key: str
    cell: Cell
    dataset: Dataset
    split: Split
    classifiers: dict[str, Component] = field(default_factory=dict)
    names: Array | None = None


@dataclass(frozen=True)
class Keys:
    reduce: str
    classify: str


class Schedule:
    def __init__(self, workspace: Workspace, cache: Cache) -> None:
        self._workspace, self._cache = workspace, cache
        self._reductions: dict[str, _Reduction] = {}
        self._done: Outcome = {}
        self.n_cached = self.n_computed = 0

    def add(self, cell: Cell, dataset: Dataset, split: Split) -> Keys:
        vectorizer = cell.vectorizer.key if dataset.is_text else None
        problem = key_of(code_version(), dataset.fingerprint, vectorizer, split.fingerprint)
        key = key_of(problem, cell.reducer.key, cell.settings.timed and machine_key())
        reduction = self._reductions.setdefault(key, _Reduction(key, problem, cell, dataset, split))
        keys = Keys(key, key_of(key, cell.classifier.key))
        reduction.classifiers[keys.classify] = cell.classifier
        return keys

    def result(self, keys: Keys) -> tuple[Entry, Entry] | Failure:
        reduction = self._done[keys.reduce]
        if isinstance(reduction, Failure):
            return reduction
        classification = self._done[keys.classify]
        return (
            classification if isinstance(classification, Failure) else (reduction, classification)
        )

    def run(self, backend: Backend) -> None:
        for reduction in self._reductions.values():
            stages = {reduction.key: "reduce"} | dict.fromkeys(reduction.classifiers, "classify")
            for key, stage in stages.items():
                if (entry := self._cache.get(stage, key)) is not None:
                    self._done[key] = entry
        self.n_cached = len(self._done)
        n_tasks = len(self._pending(timed=False) + self._pending(timed=True))
        # On a terminal the bar shows at once, since the first task may have kernels to compile.
        delay = 0 if n_tasks and sys.stderr.isatty() else 1
        with progress(None, "Fitting", total=n_tasks, delay=delay) as bar:
            for timed, runner in ((False, backend), (True, LocalBackend(n_jobs=1))):
                try:
                    self._compute(runner, timed, isolate=False, bar=bar)
                except BrokenExecutor:
                    say("A worker died. Going on with each stage in a process of its own.")
                    self._compute(runner, timed, isolate=True, bar=bar)

    def _pending(self, timed: bool) -> list[_Reduction]:
        """Grouped by problem, so that each problem is built once."""
        pending = [
            reduction
            for reduction in self._reductions.values()
            if reduction.cell.settings.timed == timed
            and not isinstance(self._done.get(reduction.key), Failure)
            and not self._done.keys() >= {reduction.key, *reduction.classifiers}
        ]
        return sorted(pending, key=lambda reduction: reduction.problem_key)

    def _compute(self, backend: Backend, timed: bool, isolate: bool, bar: Any) -> None:
        if pending := self._pending(timed):
            for outcome in backend.run(self._tasks(pending, isolate), len(pending)):
                for key, result in outcome.items():
                    self._record(key, result)
                bar.update()

    def _tasks(self, pending: list[_Reduction], isolate: bool) -> Iterator[Task]:
        built_for = None
        for reduction in pending:
            cell, known = reduction.cell, self._done.get(reduction.key)
            assert not isinstance(known, Failure)
            try:
                if built_for != reduction.problem_key:
                    problem, names = self._workspace.problem(
                        reduction.dataset, cell.vectorizer, reduction.split
                    )
                    built_for = reduction.problem_key
            except InputError as error:
                self._done[reduction.key] = Failure.of(error)
                continue
            reduction.names = names
            classifiers = {k: c for k, c in reduction.classifiers.items() if k not in self._done}
            yield Task(
                *(problem, reduction.key, cell.reducer, known, classifiers),
                *(cell.settings.timeout, isolate, code_version()),
            )

    def _record(self, key: str, result: Entry | Failure) -> None:
        self._done[key] = result
        if isinstance(result, Failure):
            return  # failures are not cached, so the next run tries again
        self.n_computed += 1
        reduction = self._reductions.get(key)
        if reduction and reduction.names is not None and "features" in result:
            result["feature_names"] = np.array(reduction.names[result["features"]], str)
            reduction.names = None
        self._cache.put("reduce" if reduction else "classify", key, result)
