"""Excel and OpenDocument workbooks."""

import io

import pandas as pd

from reductlab.datasets.formats.grid import HEADER_SEARCH_ROWS, Grid, sheet_of_grid
from reductlab.datasets.formats.sheet import MAX_OBJECT_CELLS, Sheet, as_cell, check_cells, plain
from reductlab.datasets.formats.source import Column, Layout, Source, parsed_by_library
from reductlab.errors import InputError

NAME = "Excel"
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_MEMBERS = (b"xl/workbook", b"opendocument.spreadsheet")


def recognises(source: Source) -> bool:
    content = source.content
    is_zipped = content.startswith(b"PK\x03\x04") and any(member in content for member in _MEMBERS)
    return is_zipped or content.startswith(_OLD_WORKBOOK)


def read(source: Source, layout: Layout) -> Sheet:
    def every_sheet() -> dict[str, pd.DataFrame]:
        file = io.BytesIO(source.content)
        return pd.read_excel(
            file, None, header=None, dtype=object, keep_default_na=False, engine="calamine"
        )

    frame = _chosen(parsed_by_library(source.name, NAME, every_sheet), source.name, layout)
    check_cells(source.name, frame.size, MAX_OBJECT_CELLS)
    values = frame.to_numpy()
    rows = ((line, list(map(as_cell, row))) for line, row in enumerate(values, 1))
    sheet = sheet_of_grid(source.name, NAME, Grid.of_rows(source.name, rows), layout)
    sheet.stored_numbers = frozenset(
        as_cell(value) for value in values.flat if isinstance(value, float)
    )
    return sheet


def _chosen(frames: dict[str, pd.DataFrame], name: str, layout: Layout) -> pd.DataFrame:
    """The named sheet, or the only table with the wanted columns."""
    names = {plain(column) for column in layout.wanted if isinstance(column, str)}
    tables = [title for title, frame in frames.items() if min(frame.shape) > 1] or list(frames)
    fitting = [
        title
        for title in tables
        if names
        <= {plain(str(cell)) for cell in frames[title].head(HEADER_SEARCH_ROWS).to_numpy().flat}
    ] or tables
    if layout.sheet is None and len(fitting) == 1:
        return frames[fitting[0]]
    titles: dict[Column | None, str] = {plain(title): title for title in frames}
    titles |= dict(enumerate(frames))
    wanted = plain(layout.sheet) if isinstance(layout.sheet, str) else layout.sheet
    if wanted not in titles:
        raise InputError(f"Set dataset.sheet to one of the sheets of {name}: {fitting}.")
    return frames[titles[wanted]]
