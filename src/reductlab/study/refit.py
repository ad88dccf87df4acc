"""Running a result folder's stored config again, without the cache."""

import contextlib
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from reductlab.store import CONFIG_FILE, StoredRun
from reductlab.study.config.plan import Cell, Plan
from reductlab.study.config.planner import make_plan
from reductlab.study.config.request import Request
from reductlab.study.runner import run_plan
from reductlab.support.errors import InputError

PATH_KEYS = ("path", "test_path")


def refit(stored: StoredRun, overrides: Sequence[str] = ()) -> StoredRun:
    """On this machine's cores, unless `overrides` name a backend. Timings are not kept apart."""
    plan = stored_plan(stored, ["backend=local", *overrides, "cache=false"])
    with where_the_data_is(plan, stored):
        return run_plan(
            replace(plan, cells=tuple(map(_untimed, plan.cells))), stored.record.command
        )


def stored_plan(stored: StoredRun, overrides: Sequence[str] = ()) -> Plan:
    """Without the cells of the corpora that the run skipped."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = stored.folder or Path(scratch)
        if stored.folder is None and CONFIG_FILE in stored.files:
            (folder / CONFIG_FILE).write_bytes(stored.files[CONFIG_FILE])
        if not (folder / CONFIG_FILE).exists():
            raise InputError(
                f"These results have no {CONFIG_FILE}; name the out folder of one run."
            )
        plan = make_plan(Request(tuple(overrides), config_dir=str(folder), config_name=CONFIG_FILE))
    skipped = stored.record.skipped
    return replace(plan, cells=tuple(c for c in plan.cells if c.dataset.name not in skipped))


def where_the_data_is(plan: Plan, stored: StoredRun) -> contextlib.AbstractContextManager[object]:
    """Works where the run was started, if its files are still there, and else here."""
    if stored.folder and stored.record.working_folder:
        started_in = stored.folder / stored.record.working_folder
        has_the_files = all((started_in / path).exists() for path in relative_data_paths(plan))
        if started_in.is_dir() and has_the_files:
            return contextlib.chdir(started_in)
    return contextlib.nullcontext()


def relative_data_paths(plan: Plan) -> set[Path]:
    written = {cell.dataset.arguments.get(key) for cell in plan.cells for key in PATH_KEYS}
    paths = {Path(path).expanduser() for path in written if isinstance(path, str)}
    return {path for path in paths if not path.is_absolute()}


def _untimed(cell: Cell) -> Cell:
    return replace(cell, settings=cell.settings.model_copy(update={"timed": False}))
