"""Running tasks as the jobs of a launcher, such as submitit's for Slurm.

Jobs need a shared disk. Tasks and outcomes cross it in a private temporary folder.
"""

import math
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import joblib

from reductlab.study.config.launcher import Launcher
from reductlab.study.execution.tasks import Products, Task, run_task

POLL_SECONDS = 0.2
MAX_JOBS = 64
#: Starting a job costs more than a few cells do.
MIN_TASKS_A_JOB = 8


@dataclass(frozen=True)
class JobsBackend:
    launcher: Launcher
    #: A folder on the shared disk.
    near: Path

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Products]:
        self.near.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=".jobs-", dir=self.near.resolve(), ignore_cleanup_errors=True
        ) as name:
            folder, n_written = Path(name), 0
            for n_written, task in enumerate(tasks, 1):
                joblib.dump(task, folder / f"{n_written}.task")
            if n_written:
                yield from self._outcomes(folder, n_written)

    def _outcomes(self, folder: Path, n_tasks: int) -> Iterator[Products]:
        n_jobs = min(MAX_JOBS, math.ceil(n_tasks / MIN_TASKS_A_JOB))
        running = self.launcher.start(partial(_run_share, folder, n_tasks, n_jobs), n_jobs, folder)
        try:
            while running:
                time.sleep(POLL_SECONDS)
                running = [job for job in running if not job.done()]
                for file in list(folder.glob("*.outcome")):
                    yield joblib.load(file)
                    file.unlink()
        finally:
            for job in running:
                job.cancel(check=False)


def _run_share(folder: Path, n_tasks: int, n_jobs: int, job: int) -> None:
    """Neighbours stay together, since they have most in common."""
    for number in range(1 + job * n_tasks // n_jobs, 1 + (job + 1) * n_tasks // n_jobs):
        file = folder / f"{number}.task"
        if file.exists():  # else Slurm has restarted this job, or the run was stopped
            joblib.dump(run_task(joblib.load(file)), file.with_suffix(".partial"))
            file.with_suffix(".partial").replace(file.with_suffix(".outcome"))
            file.unlink()
