"""What text tables and attribute tables share: a test file, the label column, dropped rows."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from reductlab.arrays import Bools
from reductlab.datasets.formats import read_sheet
from reductlab.datasets.formats.sheet import Column, Layout, Sheet, plain
from reductlab.errors import InputError

NO_LABEL = ("", "?")


@dataclass
class Labelled:
    """The rows of the training file, then those of the test file."""

    sheet: Sheet
    label: str
    labels: pd.Series
    is_test: Bools | None

    def drop(self, unusable: pd.Series, reason: str) -> None:
        if unusable.any():
            self.sheet.notes.append(f"Dropped {unusable.sum()} of {len(unusable)} rows: {reason}.")
            self.sheet.cells, self.labels = self.sheet.cells[~unusable], self.labels[~unusable]
            self.is_test = None if self.is_test is None else self.is_test[~unusable.to_numpy()]


def read_labelled(
    path: str, test_path: str | None, layout: Layout, label_separator: str | None, ignore_case: bool
) -> Labelled:
    sheet, is_test = read_sheet(path, layout), None
    label = sheet.column(layout.wanted[0], "label")
    if test_path:
        test = read_sheet(test_path, layout)
        is_test = np.arange(len(sheet.cells) + len(test.cells)) >= len(sheet.cells)
        cells = pd.concat([sheet.cells, _aligned(test, sheet)], ignore_index=True)
        sheet = replace(sheet, cells=cells, notes=sheet.notes + test.notes)
    labels = sheet.cells[label]
    if label_separator or any(isinstance(cell, list) for cell in labels):
        labels = labels.map(lambda cell: _several(cell, label_separator))
    rows = Labelled(sheet, label, labels, is_test)
    rows.drop(labels.map(lambda cell: not cell or cell in NO_LABEL).astype(bool), "no label")
    if ignore_case:
        spell = one_spelling(rows.labels.explode(), label, sheet.notes).__getitem__
        rows.labels = rows.labels.map(
            lambda cell: spell(cell) if isinstance(cell, str) else list(map(spell, cell))
        )
    return rows


def one_spelling(values: pd.Series, column: str, notes: list[str]) -> dict[str, str]:
    """Maps each value to the commonest of those that differ from it in case or spacing only."""
    commonest: dict[str, str] = {}
    spelling = {
        value: commonest.setdefault(" ".join(value.casefold().split()), value)
        for value in values.value_counts().index
    }
    if merged := [value for value in spelling if spelling[value] != value]:
        notes.append(
            f"In {column!r}, {len(merged)} spellings were merged, such as {merged[0]!r} with "
            f"{spelling[merged[0]]!r}; dataset.ignore_case=false keeps them apart."
        )
    return spelling


def as_list(columns: Column | list[Column] | None) -> list[Column]:
    return columns if isinstance(columns, list) else [] if columns is None else [columns]


def _several(cell: Any, separator: str | None) -> list[str]:
    parts = cell if isinstance(cell, list) else cell.split(separator) if separator else [cell]
    return [part for part in map(str.strip, map(str, parts)) if part not in NO_LABEL]


def _aligned(test: Sheet, train: Sheet) -> pd.DataFrame:
    names = {plain(name): name for name in train.cells}
    cells = test.cells.rename(columns=lambda n: n if n in train.cells else names.get(plain(n), n))
    if absent := [name for name in train.cells if name not in cells]:
        raise InputError(f"{test.name} lacks the columns {absent} of {train.name}; add them.")
    return cells[train.cells.columns]
