"""Which times of a run may be compared. Cells that were not timed ran beside others."""

import re
from typing import NamedTuple

from reductlab.store import CONFIG_FILE, StoredRun


class Clock(NamedTuple):
    unit: str
    #: The column of the reduction's time, and those that add up to the classifier's.
    reduce: str
    classify: tuple[str, ...]


CPU = Clock("CPU seconds", "reduce_cpu_seconds", ("classify_cpu_seconds",))
#: All that the first two releases stored.
WALL = Clock("wall seconds", "reduce_seconds", ("train_seconds", "predict_seconds"))


def clock_of(results: StoredRun) -> Clock | None:
    """None if no cell was timed."""
    if CPU.reduce in results.cells:
        return CPU
    config, record = _stored_config(results), results.record
    if record.format_version == 1 and record.report == "paper":  # its parts are only named
        return None if "timed=false" in config else WALL
    return WALL if re.search(r"^ *timed: true$", config, re.MULTILINE) else None


def _stored_config(results: StoredRun) -> str:
    if results.folder and (results.folder / CONFIG_FILE).exists():
        return (results.folder / CONFIG_FILE).read_text("utf-8", errors="replace")
    return results.files.get(CONFIG_FILE, b"").decode(errors="replace")
