"""Weighing, reducing and classifying: what the cache has is taken, and the rest computed."""

import contextlib
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from uuid import uuid4

from reductlab.study.config.component import OTHER_CODE, Component
from reductlab.study.execution.backends import Backend, LocalBackend
from reductlab.study.execution.cache import Cache
from reductlab.study.execution.isolation import Failure, Limits
from reductlab.study.execution.keys import code_version
from reductlab.study.execution.tasks import Products, Task
from reductlab.study.execution.trials import Evaluation
from reductlab.study.execution.workers import dismiss_idle_workers
from reductlab.study.stages.reduce import Reduction, likeness
from reductlab.study.stages.weigh import weigh
from reductlab.support.console import progress, say, ticking
from reductlab.support.errors import InputError

LOST = Failure.saying("failed: its worker or job ended twice without a result.")
#: More classifiers than this get a task each, so that workers share them and Ctrl-C loses few.
MAX_CLASSIFIERS_A_TASK = 4


@dataclass(frozen=True)
class _Branch:
    """The evaluations that share a reduction: one of them, and the classifiers of all by key."""

    evaluation: Evaluation
    classifiers: dict[str, Component] = field(default_factory=dict)

    @property
    def keys(self) -> set[str]:
        return {self.evaluation.keys.reduce, *self.classifiers}


def compute(
    evaluations: Sequence[Evaluation], cache: Cache, backend: Backend, known: Products
) -> Products:
    """The result or failure of every stage that could be reached, with those that are `known`."""
    branches: dict[str, _Branch] = {}
    for evaluation in evaluations:
        branch = branches.setdefault(evaluation.keys.reduce, _Branch(evaluation))
        branch.classifiers[evaluation.keys.classify] = evaluation.cell.classifier
    schedule = _Schedule(cache, known)
    pending = schedule.pending(list(branches.values()))
    # On a terminal the bar shows at once, since the first task may have kernels to compile.
    delay = 0 if pending and sys.stderr.isatty() else 1
    n_stages = sum(len(branch.keys - schedule.done.keys()) for branch in pending)
    with ticking(progress(None, "Fitting", total=n_stages, delay=delay, miniters=0)) as bar:
        timed = [branch for branch in pending if branch.evaluation.cell.settings.timed]
        others = [branch for branch in pending if not branch.evaluation.cell.settings.timed]
        if any(_has_unknown_code(branch) for branch in pending):
            dismiss_idle_workers()  # they may hold modules that were edited since
        schedule.run(others, backend, bar)
        if isinstance(backend, LocalBackend) and (refused := schedule.take_back_refused(others)):
            say("The workers do not have the code that this program holds, so it runs here.")
            schedule.run(refused, LocalBackend(n_jobs=1), bar)
        if timed:
            dismiss_idle_workers()
            schedule.run(timed, LocalBackend(n_jobs=1), bar)
    return schedule.done


class _Schedule:
    def __init__(self, cache: Cache, known: Products) -> None:
        self._cache, self._run = cache, uuid4().hex
        self.done = dict(known)

    def pending(self, branches: list[_Branch]) -> list[_Branch]:
        """Sorted so that each problem is weighed once, and like reducers follow each other."""
        unfinished = [
            branch
            for branch in branches
            if not isinstance(self.done.get(branch.evaluation.keys.reduce), Failure)
            and not self.done.keys() >= branch.keys
        ]
        unfinished.sort(key=lambda branch: likeness(branch.evaluation.cell.reducer))
        return sorted(unfinished, key=_problem_key)

    def run(self, branches: list[_Branch], backend: Backend, bar: Any) -> None:
        """What a dead worker took with it gets one more try, where a crash harms nothing else."""
        crowded = [
            branch for branch in branches if len(branch.classifiers) > MAX_CLASSIFIERS_A_TASK
        ]
        reductions = self.pending([_Branch(branch.evaluation) for branch in crowded])
        self._attempt(reductions, backend, bar, isolate=False)
        self._attempt(self.pending(self._by_classifier(branches)), backend, bar, isolate=False)
        if lost := self.pending(branches):
            say("A worker died. Going on with each stage in a process of its own.")
            self._attempt(lost, backend, bar, isolate=True)
        for branch in self.pending(branches):
            for key in branch.keys:
                self.done.setdefault(key, LOST)

    def take_back_refused(self, branches: list[_Branch]) -> list[_Branch]:
        """Those that a worker could not run with the plan's code, such as a class in `__main__`."""
        for key, result in list(self.done.items()):
            if isinstance(result, Failure) and result.status.endswith(OTHER_CODE):
                del self.done[key]
        return self.pending(branches)

    def _by_classifier(self, branches: list[_Branch]) -> list[_Branch]:
        """Once its reduction is known, each classifier of a branch can go its own way."""
        separate = []
        for branch in branches:
            if branch.evaluation.keys.reduce in self.done:
                for key, classifier in branch.classifiers.items():
                    separate.append(_Branch(branch.evaluation, {key: classifier}))
            else:
                separate.append(branch)
        return separate

    def _attempt(self, branches: list[_Branch], backend: Backend, bar: Any, isolate: bool) -> None:
        if not branches:
            return
        outcomes = backend.run(self._tasks(branches, isolate), len(branches))
        try:
            with contextlib.suppress(BrokenExecutor):
                for outcome in outcomes:
                    self._record(outcome)
                    bar.update(len(outcome))
        finally:  # after Ctrl-C, this is where the backend stops its workers
            getattr(outcomes, "close", lambda: None)()

    def _tasks(self, branches: list[_Branch], isolate: bool) -> Iterator[Task]:
        for _, group in groupby(branches, _problem_key):
            sharing = list(group)
            first = sharing[0].evaluation
            try:
                problem = weigh(first.loaded, first.split, first.cell.vectorizer)
            except InputError as error:
                keys = [branch.evaluation.keys.reduce for branch in sharing]
                self._record(dict.fromkeys(keys, Failure.of(error)))
                continue
            for branch in sharing:
                cell, key = branch.evaluation.cell, branch.evaluation.keys.reduce
                known = self.done.get(key)
                yield Task(
                    problem=problem,
                    problem_key=f"{self._run} {first.keys.weigh}",
                    key=key,
                    reducer=cell.reducer,
                    export=cell.settings.export,
                    reduction=known if isinstance(known, Reduction) else None,
                    classifiers={k: c for k, c in branch.classifiers.items() if k not in self.done},
                    may_share=not cell.settings.timed,
                    limits=Limits(cell.settings.timeout, isolate),
                    code=code_version(),
                )

    def _record(self, outcome: Products) -> None:
        for key, result in outcome.items():
            self.done[key] = result
            if not isinstance(result, Failure):  # so the next run tries a failed stage again
                self._cache.put(key, result)


def _has_unknown_code(branch: _Branch) -> bool:
    components = branch.evaluation.cell.reducer, *branch.classifiers.values()
    return any(component.unknown_code for component in components)


def _problem_key(branch: _Branch) -> str:
    return branch.evaluation.keys.weigh
