"""Running tasks through a Hydra launcher, such as submitit's for Slurm.

A launcher needs a shared disk. Tasks and outcomes cross it in a private temporary folder, which
is removed afterwards.
"""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import joblib
from hydra.core.global_hydra import GlobalHydra
from hydra.core.plugins import Plugins
from hydra.types import HydraContext

from reductlab.errors import InputError
from reductlab.study.composer import Composer
from reductlab.study.tasks import Failure, Outcome, Task, run_task

POLL_SECONDS = 0.5
MAX_JOBS = 64
#: Starting a job costs more than a few cells do.
MIN_TASKS_A_JOB = 8


@dataclass(frozen=True)
class LauncherBackend:
    composer: Composer
    overrides: list[str]
    near: Path

    def __post_init__(self) -> None:
        if any("submitit" in override for override in self.overrides) and not find_spec("submitit"):
            raise InputError(
                "This launcher is not installed: `pip install hydra-submitit-launcher`."
            )
        with self.composer.hydra(None, self.overrides):
            pass  # a mistyped key fails here, before any work

    def run(self, tasks: Iterator[Task], n_tasks: int) -> Iterator[Outcome]:
        self.near.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".jobs-", dir=self.near.resolve()) as name:
            folder, waiting = Path(name), {}
            for number, task in enumerate(tasks):
                joblib.dump(task, folder / f"{number}.task")
                waiting[number] = list(task.failed(Failure("", "")))
            n_jobs = min(MAX_JOBS, -(-len(waiting) // MIN_TASKS_A_JOB))
            with ThreadPoolExecutor(1) as thread:
                launch = thread.submit(self._launch, folder, n_jobs)
                over = not waiting
                while not over:
                    time.sleep(POLL_SECONDS)
                    over = launch.done()
                    for file in folder.glob("*.outcome"):
                        del waiting[int(file.stem)]
                        yield joblib.load(file)
                        file.unlink()
            for keys in waiting.values():
                error = launch.exception() or InputError("The job ended without a result.")
                yield dict.fromkeys(keys, Failure.of(error))

    def _launch(self, folder: Path, n_jobs: int) -> None:
        from hydra._internal.callbacks import Callbacks  # a launcher's context has no public maker

        overrides = [*self.overrides, f"hydra.sweep.dir='{folder.as_posix()}'"]
        with self.composer.hydra(None, overrides) as config:
            launcher = Plugins.instance().instantiate_launcher(
                hydra_context=HydraContext(
                    GlobalHydra.instance().config_loader(), Callbacks(config)
                ),
                task_function=partial(_run_share, folder, n_jobs),
                config=config,
            )
            for job in launcher.launch([[f"+job={job}"] for job in range(n_jobs)], 0):
                _ = job.return_value  # raises what the job raised


def _run_share(folder: Path, n_jobs: int, config: Any) -> None:
    for file in sorted(folder.glob("*.task"))[config.job :: n_jobs]:
        if not file.with_suffix(".done").exists():  # Slurm may restart a job
            joblib.dump(run_task(joblib.load(file)), file.with_suffix(".partial"))
            file.with_suffix(".partial").replace(file.with_suffix(".outcome"))
            file.with_suffix(".done").touch()
