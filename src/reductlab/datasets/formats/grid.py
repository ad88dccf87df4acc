"""Finding the table in rows of cells: title rows, the header, and ragged ends."""

from collections import Counter
from collections.abc import Sequence

import pandas as pd

from reductlab.datasets.formats.sheet import Column, Layout, Sheet, plain
from reductlab.errors import InputError

HEADER_SEARCH_ROWS = 30

#: Rows of cells, each with its line number.
Grid = list[tuple[int, list[str]]]


def sheet_of_grid(name: str, grid: Grid, layout: Layout, header: bool | None) -> Sheet:
    rows = [(line, [cell.strip() for cell in row]) for line, row in grid]
    rows = [(line, row) for line, row in rows if any(row)]
    if len(rows) < 2:
        raise InputError(f"{name} has fewer than two rows; check that it is the right file.")
    first = _first_row([row for _, row in rows], layout.wanted, header)
    notes = [f"Skipped {first} title rows at the top of {name}."] if first else []
    rows = rows[first:]
    usual = Counter(len(row) for _, row in rows).most_common(1)[0][0]
    width = len(rows[0][1]) if header is not False else usual
    for line, row in rows:
        if any(row[width:]):
            raise InputError(
                f"{name}, line {line}: {len(row)} cells where {width} are expected. Quote cells "
                "that hold the separator, or set dataset.separator."
            )
    if n_short := sum(len(row) < min(width, usual) for _, row in rows):
        notes.append(f"{n_short} rows of {name} end early; their last cells count as missing.")
    cells = pd.DataFrame([(row + [""] * width)[:width] for _, row in rows], dtype=object)
    cells = cells.loc[:, (cells != "").any()]
    if header is None:
        header = _has_header(cells, layout.wanted)
        if all(isinstance(column, int) for column in layout.wanted):
            role = "a header" if header else "data"
            notes.append(f"Read the first row of {name} as {role}; dataset.header overrules that.")
    names = list(cells.iloc[0]) if header else [""] * cells.shape[1]
    cells.columns = [column or f"column_{i}" for i, column in enumerate(names)]
    if cells.columns.has_duplicates:
        twice = cells.columns[cells.columns.duplicated()][0]
        raise InputError(
            f"{name} has two columns named {twice[:40]!r}. Rename one, or set dataset.header=false."
        )
    if header:
        repeats = (cells == names).all(axis=1)
        if repeats.sum() > 1:
            notes.append(f"Dropped {repeats.sum() - 1} repeats of the header in {name}.")
        cells = cells[~repeats]
    return Sheet(name, cells.reset_index(drop=True), notes)


def _first_row(rows: list[list[str]], wanted: Sequence[Column], header: bool | None) -> int:
    """Where the table starts: at the row with the wanted names, or the first well-filled one."""
    names = {plain(column) for column in wanted if isinstance(column, str)}
    for index, row in enumerate(rows[:HEADER_SEARCH_ROWS] if names else []):
        if names <= set(map(plain, row)) and sum(map(bool, row)) > 1:
            return index
    filled = [sum(map(bool, row)) for row in rows[: 10 * HEADER_SEARCH_ROWS]]
    usual = Counter(filled).most_common(1)[0][0]
    enough = min(usual, 2) if header is False else usual // 2 + 1
    return next(index for index, count in enumerate(filled) if count >= enough)


def _has_header(cells: pd.DataFrame, wanted: Sequence[Column]) -> bool:
    """A class name comes back further down its column, and a column's title does not."""
    label = wanted[0]
    if any(isinstance(column, str) for column in wanted):
        return True
    assert isinstance(label, int)
    if not -cells.shape[1] <= label < cells.shape[1]:
        return True
    recurs = cells.iloc[1:, label] == cells.iloc[0, label]
    return bool((cells.iloc[1:][recurs] == cells.iloc[0]).all(axis=None) and recurs.mean() < 0.1)
