"""Where tasks run. A backend takes tasks lazily and yields outcomes as they finish."""

import contextlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from joblib import Parallel, delayed, effective_n_jobs

from reductlab.errors import InputError
from reductlab.schema import Jobs, Positive
from reductlab.study.tasks import Failure, Outcome, Task, run_task


class Backend(Protocol):
    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Outcome]: ...


@dataclass(frozen=True)
class LocalBackend:
    """Processes on this machine; `n_jobs=-1` uses every core."""

    n_jobs: Jobs = -1

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Outcome]:
        n_jobs = min(effective_n_jobs(self.n_jobs), n_tasks)
        parallel = Parallel(n_jobs, return_as="generator_unordered", batch_size=1, max_nbytes=None)
        yield from parallel(delayed(run_task)(task) for task in tasks)


@dataclass(frozen=True)
class DaskBackend:
    """The scheduler at `address`, or `n_jobs` workers on loopback. No disk is shared."""

    address: str | None = None
    n_jobs: Jobs = -1
    connect_timeout: Positive = 30

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Outcome]:
        try:
            from distributed import Client, LocalCluster, as_completed
        except ImportError:
            raise InputError("backend=dask needs Dask: run `pip install distributed`.") from None
        warnings.filterwarnings("ignore", "Sending large graph")  # a task must outlive its worker
        with contextlib.ExitStack() as stack:
            where = self.address or stack.enter_context(
                LocalCluster(
                    n_workers=effective_n_jobs(self.n_jobs),
                    threads_per_worker=1,
                    processes=True,
                    host="127.0.0.1",
                    protocol="tcp://",
                    dashboard_address="127.0.0.1:0",
                    worker_dashboard_address="127.0.0.1:0",
                    silence_logs="ERROR",
                )
            )
            try:
                client = stack.enter_context(Client(where, timeout=self.connect_timeout))
                client.wait_for_workers(1, self.connect_timeout)
            except (OSError, ValueError):
                raise InputError(
                    f"No Dask scheduler with a worker answers at {where}. Check backend.address, "
                    "and start `dask worker` there."
                ) from None
            running: dict[object, Task] = {}
            finished = as_completed()
            while True:
                for task in islice(
                    tasks, max(0, 2 * sum(client.nthreads().values()) + 1 - len(running))
                ):
                    future = client.submit(run_task, task, pure=False)
                    running[future] = task
                    finished.add(future)
                if not running:
                    return
                future = next(finished)
                task = running.pop(future)
                try:
                    yield future.result()
                except Exception as error:  # the task killed every worker that tried it
                    yield task.failed(Failure.of(error))
