"""Reads any supported table file into one form: named columns of text cells."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from reductlab.datasets.delimited import Grid, split_cells
from reductlab.datasets.files import decode, existing
from reductlab.errors import InputError

Column = str | int
EXCEL = {".xlsx", ".xlsm", ".xls", ".ods"}
JSON = {".jsonl", ".ndjson", ".json"}
HEADERLESS = {".data", ".train", ".test"}
HEADER_SEARCH_ROWS = 30


@dataclass(frozen=True)
class Layout:
    """How to read a file. `wanted` lists the columns that the user named, the label first."""

    wanted: Sequence[Column]
    header: bool | None = None
    separator: str | None = None
    encoding: str = "utf-8"
    sheet: Column | None = None


@dataclass
class Sheet:
    """Cells are stripped strings, or lists of them. An empty string is a missing value."""

    name: str
    cells: pd.DataFrame
    notes: list[str] = field(default_factory=list)
    #: Columns that the format itself declares to be categories, or numbers.
    nominal: set[str] = field(default_factory=set)
    numeric: set[str] = field(default_factory=set)

    def column(self, wanted: Column, key: str) -> str:
        """Find a column by position, or by name whatever its case and spacing."""
        names = list(self.cells.columns)
        if isinstance(wanted, int):
            found = [names[wanted]] if -len(names) <= wanted < len(names) else []
        else:
            found = [wanted] if wanted in names else [n for n in names if plain(n) == plain(wanted)]
        if len(found) != 1:
            listed = ", ".join(repr(name[:40]) for name in names[:40])
            raise InputError(
                f"dataset.{key}={wanted} matches {len(found) or 'no'} columns of {self.name}. "
                f"Use a position from 0, or one of: {listed}."
            )
        return found[0]


def plain(name: str) -> str:
    words = unicodedata.normalize("NFKC", name).casefold().replace("_", " ").replace("-", " ")
    return " ".join(words.split())


def read_sheet(path: str, layout: Layout) -> Sheet:
    file = existing(path)
    if file.is_dir():
        raise InputError(f"{file} is a folder; name a file, or use dataset=text_folders.")
    suffix = file.suffix.lower()
    if suffix in EXCEL:
        return _from_grid(file.name, _excel_grid(file, layout), layout, layout.header)
    if suffix in {".parquet", ".pq"}:
        return _from_frame(file.name, _parsed(file, "Parquet", lambda: pd.read_parquet(file)))
    text = decode(file.read_bytes(), layout.encoding, file)
    if suffix in JSON:
        return _from_frame(file.name, _json_frame(file.name, text))
    if suffix == ".arff":
        return _arff_sheet(file, text)
    header = False if layout.header is None and suffix in HEADERLESS else layout.header
    return _from_grid(file.name, split_cells(text, layout.separator, file.name), layout, header)


def _parsed(file: Path, kind: str, parse: Any) -> Any:
    try:
        return parse()
    except Exception as error:  # each library has its own family of errors for a bad file
        cause = " ".join(str(error).split()).rstrip(".")
        raise InputError(f"{file} is not valid {kind} ({cause}). Export it again.") from None


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value.strip()
    if pd.api.types.is_list_like(value):
        return [_cell(item) for item in value]
    if pd.isna(value):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _from_frame(name: str, frame: pd.DataFrame) -> Sheet:
    if frame.empty:
        raise InputError(f"{name} has no rows; check that it is the right file.")
    frame = frame.rename(columns=lambda column: str(column).strip())
    numeric = {column for column, dtype in frame.dtypes.items() if dtype.kind in "fiu"}
    nominal = set(frame.select_dtypes("category"))
    return Sheet(name, frame.astype(object).map(_cell).astype(object), [], nominal, numeric)


def _json_frame(name: str, text: str) -> pd.DataFrame:
    whole = text.lstrip().startswith("[")
    records: list[Any] = []
    for number, line in enumerate([text] if whole else re.split("\r\n?|\n", text), 1):
        try:
            records += json.loads(line) if whole else [json.loads(line)] if line.strip() else []
        except json.JSONDecodeError as error:
            raise InputError(
                f"{name}, line {number + error.lineno - 1}: {error.msg}. Write one JSON object a "
                "line, or one array of objects."
            ) from None
    if not all(isinstance(record, dict) for record in records):
        raise InputError(f"{name} holds something other than JSON objects; write one a line.")
    spellings: dict[str, str] = {}
    keys = {key: spellings.setdefault(plain(key), key) for record in records for key in record}
    return pd.DataFrame([{keys[key]: value for key, value in r.items()} for r in records])


def _arff_sheet(file: Path, text: str) -> Sheet:
    import arff

    # Weka allows tabs in declarations, where the parser expects spaces.
    lines = [line.strip() for line in re.split("\r\n?|\n", text)]
    lines = [line.replace("\t", " ") if line.startswith("@") else line for line in lines]
    content = _parsed(file, "ARFF", lambda: arff.load(lines))
    names = [name for name, _ in content["attributes"]]
    sheet = _from_frame(file.name, pd.DataFrame(content["data"], columns=names))
    sheet.nominal = {name for name, kind in content["attributes"] if isinstance(kind, list)}
    return sheet


def _excel_grid(file: Path, layout: Layout) -> Grid:
    book = _parsed(file, "Excel", lambda: pd.ExcelFile(file, engine="calamine"))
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
    return [(line, list(map(_cell, row))) for line, row in enumerate(rows, 1)]


def _from_grid(name: str, grid: Grid, layout: Layout, header: bool | None) -> Sheet:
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
