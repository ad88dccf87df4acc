"""Which cell of a run to use."""

import pandas as pd

from reductlab.analysis.advice import Advice
from reductlab.analysis.axes import NOT_APPLICABLE, Axes
from reductlab.store import StoredRun
from reductlab.support.errors import InputError


def chosen_cell(results: StoredRun, number: int | None) -> tuple[pd.Series, str]:
    """Its row, and a sentence that names it. Of a setting with several splits, the first."""
    axes = Axes.of(results)
    cells, reason = axes.as_text(results.cells), ""
    if number is not None:
        cells = cells[cells.cell == number]
        if cells.empty:
            raise InputError(f"There is no cell {number}; take a number from results.csv.")
    elif cells.dataset.nunique() > 1:
        raise InputError("The run has several data sets. Name a cell of results.csv with --cell.")
    elif has_to_choose(results):
        cells, reason = _best_on_validation(cells, axes, results.record.validation.metric)
    finished = cells[cells.status == "ok"]
    if finished.empty:
        raise InputError(
            f"Cell {cells.cell.iloc[0]} {cells.status.iloc[0]} Name another with --cell."
        )
    row = finished.iloc[0]
    keys = dict.fromkeys(["reducer", "classifier", *axes.settings])
    setting = " ".join(f"{key}={row[key]}" for key in keys if row[key] != NOT_APPLICABLE)
    return row, f"Using cell {row.cell} ({setting}){reason}."


def has_to_choose(results: StoredRun) -> bool:
    """Whether there are several settings, all on one data set."""
    axes = Axes.of(results)
    cells = axes.as_text(results.cells)
    return (
        cells.dataset.nunique() == 1
        and len(cells[["dataset", *axes.settings]].drop_duplicates()) > 1
    )


def _best_on_validation(cells: pd.DataFrame, axes: Axes, metric: str) -> tuple[pd.DataFrame, str]:
    advice = Advice(cells, axes.settings, metric) if f"validation_{metric}" in cells else None
    if advice is not None and len(advice.settings):
        return advice.best_cells, f", the best on validation with {metric} {advice.best.score:.2%}"
    raise InputError(
        "The run has several settings and no validation scores to choose by. Name a cell of "
        "results.csv with --cell."
    )
