"""The columns of a training table, through which all other rows are read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from reductlab.columns.categories import Categories
from reductlab.columns.cells import LARGE_TABLE, distinct_texts, holds
from reductlab.columns.column import Column, Kind
from reductlab.columns.missing import Marks
from reductlab.columns.numbers import Decimal, Numerals, ambiguous
from reductlab.columns.sheet import Sheet
from reductlab.support.arrays import Array, Bools
from reductlab.support.console import progress

MAX_WARNINGS = 30


@dataclass(frozen=True, eq=False)
class Schema:
    columns: list[Column]

    @cached_property
    def by_name(self) -> dict[Any, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def is_number(self) -> Bools:
        """For each column. A date is a number of seconds."""
        return np.array([column.kind is not Kind.CATEGORY for column in self.columns], bool)

    def of(self, names: Iterable[Any]) -> Self:
        return type(self)([self.by_name[name] for name in names])

    def changed(self, marks: Marks, ignore_case: bool) -> Self:
        """For a file that marks missing values or spells categories in its own way."""
        return type(self)(
            [
                column._replace(
                    marks=marks, categories=Categories(column.categories.values, ignore_case)
                )
                for column in self.columns
            ]
        )

    def read(self, sheet: Sheet, decimal: Decimal | None = None) -> tuple[pd.DataFrame, list[str]]:
        """Floats and categories from a sheet that has these columns, and warnings about cells."""
        warnings: list[str] = []
        marks: dict[str, Decimal] = {}

        def columns() -> Iterator[tuple[str, Array]]:
            for column in progress(self.columns, f"Reading {sheet.name}", leave=False):
                read = column.read(sheet, decimal)
                warnings.extend(read.warnings)
                if read.decimal and column.name not in sheet.numeric:
                    marks[column.name] = read.decimal
                yield column.name, read.values

        frame = frame_of_columns(columns(), (sheet.n_rows, len(self.columns)))
        trained = {
            column.name: column.notation.decimal for column in self.columns if column.notation
        }
        if decimal is None and any(mark != trained[name] for name, mark in marks.items()):
            # The file is written otherwise than training was, so training settles no doubt.
            for name, mark in marks.items():
                refuse_doubt(sheet, name, "." if mark == "point" else ",")
        return frame, warnings

    def seen_in(self, training: pd.DataFrame) -> dict[Any, Array]:
        """What `surprises` needs of these rows: their categories, or any one of their numbers."""
        seen = {}
        for column in self.columns:
            values = training[column.name].to_numpy()
            known = values[pd.notna(values)]
            seen[column.name] = (
                pd.unique(known) if column.kind is Kind.CATEGORY else known[:1].copy()
            )
        return seen

    def surprises(self, table: pd.DataFrame, source: str, seen: dict[Any, Array]) -> list[str]:
        """Warnings about empty columns and new categories in a table that `read` made."""
        warnings = []
        for column in self.columns:
            values = table[column.name]
            is_known = values.notna().to_numpy()
            if not is_known.any() and len(seen[column.name]):
                warnings.append(
                    f"Warning: column {column.name!r} of {source} is empty or missing in all "
                    f"{len(values):,} rows. Training had values such as {seen[column.name][0]}."
                )
            elif column.kind is Kind.CATEGORY:
                is_unseen = is_known & ~values.isin(seen[column.name]).to_numpy()
                if is_unseen.any():
                    example = values.iloc[is_unseen.argmax()]
                    warnings.append(unseen_warning(column, source, is_unseen, example))
        return warnings


def first_warnings(warnings: list[str]) -> list[str]:
    """A wide table could have thousands."""
    n_more = len(warnings) - MAX_WARNINGS
    rest = [f"Warning: {n_more:,} more warnings about columns are not shown."] if n_more > 0 else []
    return warnings[:MAX_WARNINGS] + rest


def unseen_warning(column: Column, source: str, rows: Bools, example: Any) -> str:
    fault = "categories that training never saw"
    return column.warning(source, rows, fault, example, "match none")


def refuse_doubt(sheet: Sheet, name: str, sign: str) -> None:
    """Raises if `sign` may mark decimals or thousands, and no cell of the column says which."""
    cells = sheet.columns[name]
    if name in sheet.numeric or not holds(cells, sign):
        return
    for some in (cells[:20], cells):  # the first cells mostly settle it
        numerals = Numerals(distinct_texts(some)[1], sheet.stored_numbers)
        if numerals.shown:
            return
    if numerals.doubtful:
        raise ambiguous(name, numerals.doubtful[0])


def frame_of_columns(columns: Iterable[tuple[str, Array]], shape: tuple[int, int]) -> pd.DataFrame:
    """Floats and objects. Each kind is filled in as one block, which a wide table needs.

    In a large table, objects become pandas categoricals, at an eighth of the memory.
    """
    is_compact = shape[0] * shape[1] >= LARGE_TABLE and shape[0] > shape[1]
    numbers = np.empty(shape[::-1])  # pages that are never written take no memory
    names: list[str] = []
    number_names: list[str] = []
    words: dict[str, Any] = {}
    for name, values in columns:
        names.append(name)
        if values.dtype == object:
            words[name] = _categorical(values) if is_compact else values
        else:
            numbers[len(number_names)] = values
            number_names.append(name)
    frame = pd.DataFrame(numbers[: len(number_names)].T, columns=number_names, copy=False)
    if not words:
        return frame
    categories = pd.DataFrame(words, copy=False) if is_compact else _one_block(words, shape[0])
    return pd.concat([frame, categories], axis=1)[names] if number_names else categories


def _categorical(values: Array) -> pd.Categorical:
    codes, distinct = pd.factorize(values)
    return pd.Categorical.from_codes(codes, pd.Index(distinct, object), validate=False)


def _one_block(words: dict[str, Array], n_rows: int) -> pd.DataFrame:
    names, block = list(words), np.empty((len(words), n_rows), object)
    for position, name in enumerate(names):
        block[position] = words.pop(name)  # which frees each column as it is copied
    return pd.DataFrame(block.T, columns=names, dtype=object, copy=False)


def stacked(train: pd.DataFrame, test: pd.DataFrame) -> pd.DataFrame:
    """The rows of both. Categoricals stay so, where pandas would make objects of them."""
    train, test = train.copy(deep=False), test.copy(deep=False)
    for name, dtype in train.dtypes.items():
        if isinstance(dtype, pd.CategoricalDtype):
            seen = pd.Index(test[name].dropna().unique(), object)
            both = pd.CategoricalDtype(dtype.categories.union(seen, sort=False).astype(object))
            train[name], test[name] = train[name].astype(both), test[name].astype(both)
    return pd.concat([train, test], ignore_index=True)
