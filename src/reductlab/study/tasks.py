"""A unit of work that any backend can run: it carries its data, and touches no disk."""

import multiprocessing
import traceback
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from joblib.externals.loky import ProcessPoolExecutor
from threadpoolctl import ThreadpoolController

from reductlab.errors import InputError
from reductlab.study.cache import Entry, code_version
from reductlab.study.components import Component
from reductlab.study.problem import Problem
from reductlab.study.stages import classify, reduce, warm_up


@dataclass(frozen=True)
class Failure:
    status: str
    log: str

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
        cause = " ".join(str(error).split())[:400]
        return cls(f"failed: {kind}{cause}", "".join(traceback.format_exception(error)))


#: What became of each cache key of a task.
Outcome = dict[str, Entry | Failure]


@dataclass(frozen=True)
class Task:
    """One reduction, unless it is already known, and the classifiers that share it."""

    problem: Problem
    key: str
    reducer: Component
    reduction: Entry | None
    classifiers: dict[str, Component]
    timeout: float | None
    isolate: bool
    code: str

    def failed(self, failure: Failure) -> Outcome:
        return dict.fromkeys(self.classifiers if self.reduction else [self.key], failure)


def run_task(task: Task) -> Outcome:
    if task.code != code_version():
        message = "A worker has other versions of reductlab or its libraries; install the same."
        return task.failed(Failure(f"failed: {message}", message))
    outcome: Outcome = {}
    reduction = task.reduction or outcome.setdefault(task.key, _run(task, reduce, task.reducer))
    if not isinstance(reduction, Failure):
        for key, classifier in task.classifiers.items():
            outcome[key] = _run(task, classify, classifier, reduction)
    return outcome


def _run(
    task: Task, stage: Callable[..., Entry], component: Component, *more: Any
) -> Entry | Failure:
    if task.timeout is None and not task.isolate:
        return _guarded(stage, task.problem, component, *more)
    # Compiled code cannot be interrupted, so it runs in a process that can be killed.
    try:
        _helper().submit(warm_up, component).exception()
        return (
            _helper().submit(_guarded, stage, task.problem, component, *more).result(task.timeout)
        )
    except TimeoutError:
        status = f"timeout: {component.name} ran over {task.timeout:g} s. Raise timeout."
    except BrokenExecutor:
        status = f"failed: {component.name} crashed its process, or ran out of memory."
    except KeyboardInterrupt:
        _helper().shutdown(kill_workers=True)
        raise
    _helper().shutdown(kill_workers=True)
    _helper.cache_clear()
    return Failure(status, status)


def _guarded(
    stage: Callable[..., Entry], problem: Problem, component: Component, *more: Any
) -> Entry | Failure:
    try:
        warm_up(component)
        # One thread a cell: cores are not oversubscribed, and every backend sums in one order.
        with _thread_pools().limit(limits=1), warnings.catch_warnings(record=True) as caught:
            entry = stage(problem, component, *more)
    except Exception as error:
        return Failure.of(error)
    kinds = sorted({warning.category.__name__ for warning in caught})
    return entry | {"warnings": np.array(" ".join(kinds))}


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


@cache
def _helper() -> ProcessPoolExecutor:
    multiprocessing.current_process().daemon = False  # or a Dask worker could have no child
    return ProcessPoolExecutor(max_workers=1, timeout=5)
