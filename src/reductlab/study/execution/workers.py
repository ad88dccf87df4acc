"""Processes on this machine. Each keeps to one problem, so that its tasks can share their work."""

import contextlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass, field, replace
from itertools import groupby

from joblib.externals.loky import ProcessPoolExecutor

from reductlab.study.execution.tasks import Products, Task, run_task
from reductlab.support.imports import import_quickly

#: So that a worker never waits for its next task to arrive.
TASKS_IN_FLIGHT = 2
#: Starting a process takes seconds, so one stays this long for the next run.
IDLE_SECONDS = 120
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")

_idle: list[ProcessPoolExecutor] = []


@dataclass
class _Worker:
    process: ProcessPoolExecutor
    waiting: deque[Task] = field(default_factory=deque)
    running: dict["Future[Products]", Task] = field(default_factory=dict)
    problem_key: str | None = None

    def start_next(self) -> None:
        task = self.waiting.popleft()
        sent = replace(task, problem=None) if task.problem_key == self.problem_key else task
        self.running[self.process.submit(run_task, sent)] = task
        self.problem_key = task.problem_key

    def outcomes(self) -> Iterator[Products]:
        for future in [future for future in self.running if future.done()]:
            outcome = future.result()
            task = self.running.pop(future)
            if outcome:
                yield outcome
            else:  # its process was renewed, and has lost the problem
                self.waiting.appendleft(task)
                self.problem_key = None


def run_on_workers(tasks: Iterator[Task], n_workers: int) -> Iterator[Products]:
    """`tasks` come problem by problem. Raises `BrokenExecutor` if a worker dies."""
    problems = (
        deque(of_problem) for _, of_problem in groupby(tasks, lambda task: task.problem_key)
    )
    workers = [_Worker(_process()) for _ in range(n_workers)]
    try:
        while running := _kept_busy(workers, problems):
            wait(running, return_when=FIRST_COMPLETED)
            for worker in workers:
                yield from worker.outcomes()
    except BaseException:
        for worker in workers:
            worker.process.shutdown(kill_workers=True)
        raise
    _idle.extend(worker.process for worker in workers)


def dismiss_idle_workers() -> None:
    """Gives their memory back now, and not after `IDLE_SECONDS`."""
    while _idle:
        _idle.pop().shutdown()


def _kept_busy(workers: list[_Worker], problems: Iterator[deque[Task]]) -> list["Future[Products]"]:
    """Starts what there is room for, and returns all that runs."""
    for n_running in range(TASKS_IN_FLIGHT):
        for worker in workers:
            if len(worker.running) > n_running:
                continue
            worker.waiting = worker.waiting or next(problems, deque())
            if not worker.waiting and not worker.running:
                worker.waiting = _later_half(max((other.waiting for other in workers), key=len))
            if worker.waiting:
                worker.start_next()
    return [future for worker in workers for future in worker.running]


def _later_half(tasks: deque[Task]) -> deque[Task]:
    taken = deque(tasks.pop() for _ in range((len(tasks) + 1) // 2))
    taken.reverse()
    return taken


def _process() -> ProcessPoolExecutor:
    """An idle one that is still alive, or else a new one."""
    while _idle:
        process = _idle.pop()
        with contextlib.suppress(BrokenExecutor):
            process.submit(int)
            return process
    return ProcessPoolExecutor(
        max_workers=1,
        timeout=IDLE_SECONDS,
        initializer=import_quickly,
        initargs=(run_task.__module__,),
        env=_ONE_THREAD,
    )
