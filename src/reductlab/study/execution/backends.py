"""Where tasks run."""

import contextlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol

from joblib import effective_n_jobs

from reductlab.study.execution.isolation import Failure
from reductlab.study.execution.tasks import Products, Task, forget_problem, run_stages, run_task
from reductlab.study.execution.workers import run_on_workers
from reductlab.support.arguments import Jobs, Positive
from reductlab.support.errors import InputError

#: So that a thread never waits for its next task to arrive.
TASKS_IN_FLIGHT_PER_THREAD = 2


class Backend(Protocol):
    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Products]:
        """Yield outcomes as they finish. A dead worker's task yields none.

        Parameters
        ----------
        tasks : iterator of Task
            Taken lazily, since each carries its data.
        n_tasks : int
            How many there are at most.
        """


@dataclass(frozen=True)
class LocalBackend(Backend):
    """Processes on this machine.

    Parameters
    ----------
    n_jobs : int
        How many; -1 is one a core.
    """

    n_jobs: Jobs = -1

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Products]:
        n_jobs = min(effective_n_jobs(self.n_jobs), n_tasks)
        if n_jobs > 1:
            yield from run_on_workers(tasks, n_jobs)
            return
        try:
            for task in tasks:
                yield from run_stages(task)
        finally:
            forget_problem()


@dataclass(frozen=True)
class DaskBackend(Backend):
    """Dask workers, which need share no disk.

    Parameters
    ----------
    address : str or None
        A running scheduler. None starts workers on this machine's loopback.
    n_jobs : int
        How many workers to start; -1 is one a core.
    connect_timeout : float
        Seconds to wait for the scheduler and its first worker.
    """

    address: str | None = None
    n_jobs: Jobs = -1
    connect_timeout: Positive = 30

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Products]:
        try:
            from distributed import KilledWorker, as_completed
        except ImportError:
            raise InputError("backend=dask needs Dask: run `pip install distributed`.") from None
        warnings.filterwarnings("ignore", "Sending large graph")  # a task must outlive its worker
        with self._client() as client:
            running: dict[object, Task] = {}
            finished = as_completed()
            while True:
                capacity = TASKS_IN_FLIGHT_PER_THREAD * sum(client.nthreads().values()) + 1
                for task in islice(tasks, max(0, capacity - len(running))):
                    future = client.submit(run_task, task, pure=False)
                    running[future] = task
                    finished.add(future)
                if not running:
                    return
                future = next(finished)
                task = running.pop(future)
                try:
                    outcome = future.result()
                except KilledWorker:
                    continue
                except Exception as error:
                    outcome = task.failed(Failure.of(error))
                yield outcome

    @contextlib.contextmanager
    def _client(self) -> Iterator[Any]:
        from distributed import Client

        with contextlib.ExitStack() as stack:
            where = self.address or stack.enter_context(self._loopback_cluster())
            try:
                client = stack.enter_context(Client(where, timeout=self.connect_timeout))
                client.wait_for_workers(1, self.connect_timeout)
            except (OSError, ValueError):
                raise InputError(
                    f"No Dask scheduler with a worker answers at {where}. Check backend.address, "
                    "and start `dask worker` there."
                ) from None
            yield client

    def _loopback_cluster(self) -> Any:
        from distributed import LocalCluster

        return LocalCluster(
            n_workers=effective_n_jobs(self.n_jobs),
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            protocol="tcp://",
            dashboard_address="127.0.0.1:0",
            worker_dashboard_address="127.0.0.1:0",
            silence_logs="ERROR",
        )
