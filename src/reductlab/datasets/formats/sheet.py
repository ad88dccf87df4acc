"""The form into which every table format is read: named columns of text cells."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from reductlab.errors import InputError

Column = str | int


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


def parsed_by_library(file: Path, kind: str, parse: Callable[[], Any]) -> Any:
    try:
        return parse()
    except Exception as error:  # each library has its own family of errors for a bad file
        cause = " ".join(str(error).split()).rstrip(".")
        raise InputError(f"{file} is not valid {kind} ({cause}). Export it again.") from None


def as_cell(value: Any) -> Any:
    if isinstance(value, str):
        return value.strip()
    if pd.api.types.is_list_like(value):
        return [as_cell(item) for item in value]
    if pd.isna(value):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def sheet_of_frame(name: str, frame: pd.DataFrame) -> Sheet:
    if frame.empty:
        raise InputError(f"{name} has no rows; check that it is the right file.")
    frame = frame.rename(columns=lambda column: str(column).strip())
    numeric = {column for column, dtype in frame.dtypes.items() if dtype.kind in "fiu"}
    nominal = set(frame.select_dtypes("category"))
    return Sheet(name, frame.astype(object).map(as_cell).astype(object), [], nominal, numeric)
