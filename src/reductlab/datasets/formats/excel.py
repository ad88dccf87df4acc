"""Excel and OpenDocument workbooks."""

import io
import math
from datetime import date, datetime, time
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum

from reductlab.columns.cells import as_cell, plain
from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.files import MAX_OBJECT_CELLS, check_cells
from reductlab.datasets.formats.grid import Grid
from reductlab.datasets.formats.header import HEADER_SEARCH_ROWS, sheet_of_grid
from reductlab.datasets.formats.source import Source, parsed_by_library

NAME = "Excel"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_MEMBERS = (b"xl/workbook", b"opendocument.spreadsheet")


def recognises(source: Source) -> bool:
    content = source.content
    is_zipped = content.startswith(b"PK\x03\x04") and any(member in content for member in _MEMBERS)
    return is_zipped or content.startswith(_OLD_WORKBOOK)


def read(source: Source, keys: FileKeys) -> Sheet:
    with parsed_by_library(source.name, NAME):
        values = _values(source, keys)
    rows = ((line, list(map(_as_text, row))) for line, row in enumerate(values, 1))
    sheet = sheet_of_grid(source.name, NAME, Grid.of_rows(source.name, rows), keys)
    numbers = {value for row in values for value in row if isinstance(value, float)}
    sheet.stored_numbers = frozenset(str(number) for number in numbers if not number.is_integer())
    return sheet


def _as_text(value: Any) -> str:
    """Calamine drops the time at midnight, which would give one column two forms."""
    return as_cell(datetime.combine(value, time.min) if type(value) is date else value)


def _shape(sheet: CalamineSheet) -> tuple[int, int]:
    """From A1 to the last cell."""
    last_row, last_column = sheet.end or (-1, -1)
    return last_row + 1, last_column + 1


def _first_cells(sheet: CalamineSheet) -> set[str]:
    rows = sheet.to_python(skip_empty_area=False, nrows=HEADER_SEARCH_ROWS)
    return {plain(_as_text(value)) for row in rows for value in row}


def _values(source: Source, keys: FileKeys) -> list[list[Any]]:
    """Of the named sheet, or of the only table with the wanted columns."""
    book, names = CalamineWorkbook.from_filelike(io.BytesIO(source.content)), keys.names
    titles = [tab.name for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
    sheets = {title: book.get_sheet_by_name(title) for title in titles}
    tables = [title for title in titles if min(_shape(sheets[title])) > 1] or titles
    with_names = [title for title in tables if not names or names <= _first_cells(sheets[title])]
    chosen = sheets[source.chosen(keys.sheet, titles, with_names or tables, "sheets")]
    check_cells(source.name, math.prod(_shape(chosen)), MAX_OBJECT_CELLS)
    return chosen.to_python(skip_empty_area=False)
