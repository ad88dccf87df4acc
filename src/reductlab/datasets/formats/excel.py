"""Excel and OpenDocument workbooks."""

from pathlib import Path

import pandas as pd

from reductlab.datasets.formats.grid import HEADER_SEARCH_ROWS, Grid, sheet_of_grid
from reductlab.datasets.formats.sheet import (
    Column,
    Layout,
    Sheet,
    as_cell,
    parsed_by_library,
    plain,
)
from reductlab.errors import InputError

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def read(file: Path, layout: Layout) -> Sheet:
    return sheet_of_grid(file.name, _excel_grid(file, layout), layout, layout.header)


def _excel_grid(file: Path, layout: Layout) -> Grid:
    book = parsed_by_library(file, "Excel", lambda: pd.ExcelFile(file, engine="calamine"))
    with book:
        frames = pd.read_excel(book, None, header=None, dtype=object, keep_default_na=False)
    sheet, names = layout.sheet, {plain(name) for name in layout.wanted if isinstance(name, str)}
    tables = {name: frame for name, frame in frames.items() if min(frame.shape) > 1} or frames
    filled = [
        name
        for name, frame in tables.items()
        if names <= {plain(str(cell)) for cell in frame.head(HEADER_SEARCH_ROWS).to_numpy().flat}
    ] or list(tables)
    by_name: dict[Column | None, str] = {plain(name): name for name in frames} | dict(
        enumerate(frames)
    )
    if sheet is None and len(filled) == 1:
        chosen = filled[0]
    elif (chosen := by_name.get(plain(sheet) if isinstance(sheet, str) else sheet)) is None:
        raise InputError(f"Set dataset.sheet to one of the sheets of {file.name}: {filled}.")
    rows = frames[chosen].to_numpy().tolist()
    return [(line, list(map(as_cell, row))) for line, row in enumerate(rows, 1)]
