"""Running a result folder's stored config again, without the cache."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from reductlab.errors import InputError
from reductlab.request import Request
from reductlab.results import CONFIG_FILE, RunRecord
from reductlab.results.results import Results
from reductlab.study.config.plan import Cell, Plan
from reductlab.study.config.planner import make_plan
from reductlab.study.runner import run_plan

PATH_KEYS = ("path", "test_path")


def refit(folder: Path, record: RunRecord, overrides: Sequence[str] = ()) -> Results:
    """On this machine's cores, unless `overrides` name a backend. Timings are not kept apart."""
    if not (folder / CONFIG_FILE).exists():
        raise InputError(f"{folder} has no {CONFIG_FILE}; name the out folder of a single run.")
    words = ("backend=local", *overrides, "cache=false")
    request = Request(words, config_dir=str(folder), config_name=CONFIG_FILE)
    plan = make_plan(request)
    cells = [_untimed(cell) for cell in plan.cells if cell.dataset.name not in record.skipped]
    with contextlib.chdir(_where_the_data_is(plan, folder, record)):
        return run_plan(replace(plan, cells=tuple(cells)), request.command)


def relative_data_paths(plan: Plan) -> set[Path]:
    written = {cell.dataset.arguments.get(key) for cell in plan.cells for key in PATH_KEYS}
    paths = {Path(path).expanduser() for path in written if isinstance(path, str)}
    return {path for path in paths if not path.is_absolute()}


def _untimed(cell: Cell) -> Cell:
    return replace(cell, settings=cell.settings.model_copy(update={"timed": False}))


def _where_the_data_is(plan: Plan, folder: Path, record: RunRecord) -> Path:
    """Where the run was started, if its files are still there, or else here."""
    if record.working_folder:
        started_in = folder.resolve() / record.working_folder
        if all((started_in / path).exists() for path in relative_data_paths(plan)):
            return started_in if started_in.is_dir() else Path.cwd()
    return Path.cwd()
