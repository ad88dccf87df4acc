"""Running a stage so that nothing around it changes its numbers, and it harms no other stage."""

import contextlib
import multiprocessing
import random
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self, TypeVar

import numpy as np
from joblib.externals.loky import ProcessPoolExecutor
from threadpoolctl import ThreadpoolController

from reductlab.study.config.component import Component
from reductlab.study.stages.classify import Prediction
from reductlab.study.stages.reduce import Reduction, warm_up
from reductlab.support.errors import InputError
from reductlab.support.imports import import_quickly
from reductlab.support.interrupts import interruptible

Result = TypeVar("Result", Reduction, Prediction)
MAX_STATUS_LENGTH = 400
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
#: These say nothing about a fit.
_FOR_DEVELOPERS = (DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning)

# Warning filters and the random generators of NumPy and liblinear belong to a whole process.
_this_process = threading.Lock()


@dataclass(frozen=True)
class Failure:
    status: str
    log: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
        cause = " ".join(str(error).split())[:MAX_STATUS_LENGTH]
        return cls(f"failed: {kind}{cause}", "".join(traceback.format_exception(error)))

    @classmethod
    def saying(cls, status: str) -> Self:
        return cls(status, status)


@dataclass
class Processes:
    """Starting a process takes seconds, so one stays `idle_seconds` for the next to borrow it."""

    idle_seconds: float
    _idle: list[ProcessPoolExecutor] = field(default_factory=list)

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[ProcessPoolExecutor]:
        """An exception in the block kills the process."""
        process = self._alive_or_new()
        try:
            yield process
        except BaseException:
            process.shutdown(kill_workers=True)
            raise
        self._idle.append(process)

    def dismiss(self) -> None:
        """Ends the idle ones now, which gives their memory back."""
        while self._idle:
            self._idle.pop().shutdown()

    def _alive_or_new(self) -> ProcessPoolExecutor:
        while self._idle:
            with contextlib.suppress(BrokenExecutor, IndexError):  # dead, or another thread's now
                process = self._idle.pop()
                process.submit(int)
                return process
        multiprocessing.current_process().daemon = False  # or a Dask worker could have no child
        return ProcessPoolExecutor(
            max_workers=1,
            timeout=self.idle_seconds,
            initializer=import_quickly,
            initargs=(__name__,),
            env=_ONE_THREAD,
        )


_HELPERS = Processes(idle_seconds=5)


def run_stage(
    stage: Callable[[], Result], component: Component, timeout: float | None, isolate: bool
) -> Result | Failure:
    """Here, unless the stage may crash or have to be killed, or another thread is in a stage."""
    if timeout is None and not isolate and _this_process.acquire(blocking=False):
        try:
            return _guarded(stage, component)
        finally:
            _this_process.release()
    try:
        with _HELPERS.borrowed() as helper:
            helper.submit(warm_up, component).exception()  # starting up does not count as the stage
            return helper.submit(_guarded, stage, component).result(timeout)
    except TimeoutError:
        return Failure.saying(f"timeout: {component.name} ran over {timeout:g} s. Raise timeout.")
    except BrokenExecutor:
        cause = f"{component.name} crashed its process, or ran out of memory."
        return Failure.saying(f"failed: {cause}")


@contextlib.contextmanager
def repeatably(component: Component) -> Iterator[None]:
    """On one thread, so that every backend sums in one order, and with all chance seeded.

    The global generators serve what has no `random_state`, such as a score function.
    """
    numpy_state, python_state = np.random.get_state(), random.getstate()  # noqa: NPY002
    np.random.seed(component.seed or 0)  # noqa: NPY002
    random.seed(component.seed or 0)
    try:
        with _thread_pools().limit(limits=1):
            yield
    finally:
        np.random.set_state(numpy_state)  # noqa: NPY002
        random.setstate(python_state)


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


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
