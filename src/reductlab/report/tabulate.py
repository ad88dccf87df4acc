"""Laying cells out as a table with the best in bold."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from reductlab.analysis.samples import RESOLUTION, Sample
from reductlab.report.document import Table
from reductlab.report.style import label

FAILED = "failed"


class Entry(NamedTuple):
    text: str
    #: The higher the better. NaN cannot be best.
    merit: float = np.nan


def mean_of(
    column: str, digits: int = 1, lower_is_better: bool = False
) -> Callable[[pd.DataFrame], Entry]:
    def entry(cells: pd.DataFrame) -> Entry:
        found = Sample.of(cells, column).estimate()
        if np.isnan(found.mean):
            return Entry("-")
        return Entry(found.plus_minus(digits), -found.mean if lower_is_better else found.mean)

    return entry


def pivot(
    name: str,
    caption: str,
    cells: pd.DataFrame,
    *,
    rows: Sequence[str],
    columns: str,
    entry: Callable[[pd.DataFrame], Entry],
    best_in: Literal["row", "column"] = "row",
    heading: str = "",
) -> Table:
    """A row for each combination of `rows`. Those that differ in the last key alone compete."""
    names = list(pd.unique(cells[columns]))
    keys, grid = [], []
    for values, of_row in cells.groupby(list(rows), sort=False):
        by_name = dict(list(of_row.groupby(columns, sort=False)))
        keys.append(values)
        grid.append([_entry(by_name.get(column), entry) for column in names])
    lines = [
        [_row_name(key, value) for key, value in zip(rows, values, strict=True)]
        + [found.text for found in line]
        for values, line in zip(keys, grid, strict=True)
    ]
    contests: dict[object, dict[tuple[int, int], float]] = {}
    for i, line in enumerate(grid):
        for j, found in enumerate(line, start=len(rows)):
            contest = i if best_in == "row" else (keys[i][:-1], j)
            contests.setdefault(contest, {})[i, j] = found.merit
    frame = pd.DataFrame(lines, columns=[*rows, *map(label, names)])
    return Table(name, caption, frame, winners(contests.values()), heading)


def winners(contests: Iterable[dict[tuple[int, int], float]]) -> frozenset[tuple[int, int]]:
    """The places with the highest merit in each contest of two or more. Ties all win."""
    best: set[tuple[int, int]] = set()
    for contest in contests:
        entered = {place: merit for place, merit in contest.items() if not np.isnan(merit)}
        if len(entered) > 1:
            top = max(entered.values())
            best.update(place for place, merit in entered.items() if merit >= top - RESOLUTION)
    return frozenset(best)


def _entry(cells: pd.DataFrame | None, entry: Callable[[pd.DataFrame], Entry]) -> Entry:
    if cells is None:
        return Entry("-")
    return entry(cells) if (cells.status == "ok").all() else Entry(FAILED)


def _row_name(key: str, value: object) -> str:
    return label(value) if key in ("reducer", "classifier") else str(value)
