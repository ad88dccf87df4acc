"""Running a stage so that nothing around it changes its numbers, and it harms no other stage."""

import contextlib
import multiprocessing
import random
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

import numpy as np
from joblib.externals.loky import ProcessPoolExecutor
from threadpoolctl import ThreadpoolController

from reductlab.study.config.component import Component
from reductlab.study.execution.outcomes import Failure
from reductlab.study.stages.classify import Prediction
from reductlab.study.stages.reduce import Reduction, warm_up
from reductlab.support.interrupts import interruptible

Result = TypeVar("Result", Reduction, Prediction)
HELPER_IDLE_SECONDS = 5
#: These say nothing about a fit.
_FOR_DEVELOPERS = (DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning)

# Warning filters and the random generators of NumPy and liblinear belong to a whole process.
_this_process = threading.Lock()
_own_thread = threading.local()


@dataclass(frozen=True)
class Limits:
    timeout: float | None = None
    #: Use a helper process in any case, since some stage has crashed its own.
    isolate: bool = False


def run_stage(
    stage: Callable[[], Result], component: Component, limits: Limits
) -> Result | Failure:
    """In this process, unless the stage may have to be killed or another thread is in a stage."""
    may_run_here = limits.timeout is None and not limits.isolate
    if may_run_here and _this_process.acquire(blocking=False):
        try:
            return _guarded(stage, component)
        finally:
            _this_process.release()
    return _in_helper(stage, component, limits.timeout)


@contextlib.contextmanager
def repeatably(component: Component) -> Iterator[None]:
    """On one thread, so that every backend sums in one order, and with all chance seeded."""
    with _thread_pools().limit(limits=1), _global_generators_seeded(component.seed or 0):
        yield


def _guarded(stage: Callable[[], Result], component: Component) -> Result | Failure:
    try:
        with interruptible():
            warm_up(component)
            with (
                repeatably(component),
                warnings.catch_warnings(record=True, action="always") as caught,
            ):
                result = stage()
    except Exception as error:
        return Failure.of(error)
    kinds = {warning.category for warning in caught or []}
    names = sorted(kind.__name__ for kind in kinds if not issubclass(kind, _FOR_DEVELOPERS))
    return replace(result, warnings=" ".join(names))


def _in_helper(
    stage: Callable[[], Result], component: Component, timeout: float | None
) -> Result | Failure:
    if not hasattr(_own_thread, "helper"):
        multiprocessing.current_process().daemon = False  # or a Dask worker could have no child
        _own_thread.helper = ProcessPoolExecutor(max_workers=1, timeout=HELPER_IDLE_SECONDS)
    helper, is_healthy = _own_thread.helper, False
    try:
        helper.submit(warm_up, component).exception()  # starting up does not count as the stage
        result = helper.submit(_guarded, stage, component).result(timeout)
        is_healthy = True
        return result
    except TimeoutError:
        return Failure.saying(f"timeout: {component.name} ran over {timeout:g} s. Raise timeout.")
    except BrokenExecutor:
        cause = f"{component.name} crashed its process, or ran out of memory."
        return Failure.saying(f"failed: {cause}")
    finally:
        if not is_healthy:
            helper.shutdown(kill_workers=True)
            del _own_thread.helper


@contextlib.contextmanager
def _global_generators_seeded(seed: int) -> Iterator[None]:
    """For what has no `random_state` that the seed could reach, such as a score function."""
    numpy_state, python_state = np.random.get_state(), random.getstate()  # noqa: NPY002
    np.random.seed(seed)  # noqa: NPY002
    random.seed(seed)
    try:
        yield
    finally:
        np.random.set_state(numpy_state)  # noqa: NPY002
        random.setstate(python_state)


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
