"""Which times of a run may be compared. Cells that were not timed ran beside others."""

from typing import NamedTuple

from reductlab.migration import was_timed
from reductlab.store import CONFIG_FILE, StoredRun


class Clock(NamedTuple):
    unit: str
    #: The column of the reduction's time, and those that add up to the classifier's.
    reduce: str
    classify: tuple[str, ...]


CPU = Clock("CPU seconds", "reduce_cpu_seconds", ("classify_cpu_seconds",))
WALL = Clock("wall seconds", "reduce_seconds", ("train_seconds", "predict_seconds"))


def clock_of(results: StoredRun) -> Clock | None:
    """None if no cell was timed."""
    if CPU.reduce in results.cells:
        return CPU
    return WALL if was_timed(results.meta, _stored_config(results)) else None


def _stored_config(results: StoredRun) -> str:
    if results.folder and (results.folder / CONFIG_FILE).exists():
        return (results.folder / CONFIG_FILE).read_text("utf-8", errors="replace")
    return results.files.get(CONFIG_FILE, b"").decode(errors="replace")
