"""A run from request to folder: plan, check the folder, compute, draw, publish."""

import os
import tempfile
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from reductlab.papers import report_named
from reductlab.report.document import Document
from reductlab.report.render import render
from reductlab.results import Results
from reductlab.store.folder import check_writable, publish
from reductlab.study.config.plan import Plan
from reductlab.study.config.request import Request
from reductlab.study.refit import relative_data_paths
from reductlab.study.runner import run_plan
from reductlab.support.errors import InputError
from reductlab.support.folders import RUNS


@dataclass(frozen=True)
class Published:
    results: Results
    document: Document
    folder: Path


def run_and_publish(plan: Plan, request: Request) -> Published:
    report_named(plan.settings.report, plan.has_parts)
    check_writable(Path(plan.settings.out or RUNS).expanduser())
    results = Results.of(run_plan(plan, request.command))
    folder = out_folder(plan.settings.out)
    if relative_data_paths(plan):
        results.meta["working_folder"] = os.path.relpath(Path.cwd(), folder.resolve())
    return publish_run(results, folder)


def publish_run(results: Results, folder: Path) -> Published:
    """Store `results` with their report. If there can be no report, they are stored alone."""
    files = results.to_files()
    try:
        document, drawn = _rendered(results)
    except Exception:
        _publish_somewhere(folder, files)
        raise
    _publish_somewhere(folder, files | drawn)
    return Published(results, document, folder)


def redraw(folder: Path) -> Published:
    results = Results.load(folder)
    document, drawn = _rendered(results)
    publish(folder, drawn, keep_others=True)
    return Published(results, document, folder)


def out_folder(out: str | None) -> Path:
    """The named folder, or a new one."""
    if out:
        return Path(out).expanduser()
    RUNS.mkdir(parents=True, exist_ok=True)
    return RUNS / Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M%S}-", dir=RUNS)).name


def _rendered(results: Results) -> tuple[Document, dict[str, bytes]]:
    return render(results, report_named(results.record.report, "part" in results.cells))


def _publish_somewhere(folder: Path, files: dict[str, bytes]) -> None:
    """The folder passed before the work, but may have been edited since."""
    try:
        check_writable(folder)
        publish(folder, files)
    except InputError as error:
        spare = out_folder(None)
        publish(spare, files)
        raise InputError(f"{error} This run is in {spare}.") from None
