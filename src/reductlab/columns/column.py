"""What training settled about one column, and how later cells are read by it."""

from enum import StrEnum
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from reductlab.columns.categories import UNSEEN, Categories, one_spelling
from reductlab.columns.cells import MAX_EXACT_INTEGER, Cells, as_cell, distinct_texts
from reductlab.columns.dates import ISO, NUMBERS, read_dates
from reductlab.columns.missing import Marks
from reductlab.columns.numbers import Decimal, Notation, Numerals, cast_numbers, without_marked
from reductlab.columns.sheet import Sheet
from reductlab.support.arrays import Array, Bools, Floats, Ints

#: A smaller number in a column of dates is no count of seconds since 1970.
MIN_TIMESTAMP = 1e8


class Kind(StrEnum):
    NUMBER = "number"
    CATEGORY = "category"
    DATE = "date"


class Read(NamedTuple):
    #: Floats, or categories as objects. NaN is missing, and an unseen category stays as written.
    values: Array
    warnings: list[str]
    #: The decimal mark by which the cells were read as numbers.
    decimal: Decimal | None = None


class Column(NamedTuple):
    name: Any
    kind: Kind = Kind.NUMBER
    marks: Marks = Marks()
    #: Of numbers, and of categories that were written as numbers.
    notation: Notation | None = Notation()
    categories: Categories = Categories(np.empty(0, object))
    date_format: str = ISO

    @property
    def is_few_whole_numbers(self) -> bool:
        """Whether it is a category only because its numbers are few, and nobody declared it one."""
        was_numbers = self.kind is Kind.CATEGORY and self.notation is not None
        return was_numbers and all(
            abs(int(value)) < MAX_EXACT_INTEGER for value in self.categories.values
        )

    def read(self, sheet: Sheet, decimal: Decimal | None = None) -> Read:
        """The sheet's column of this name. `decimal` overrules the notation of training."""
        decimal = "point" if self.name in sheet.numeric else decimal
        cells = sheet.cells(self.name)
        if plain := self._plain_numbers(cells, decimal):
            return plain
        codes, distinct = distinct_texts(cells)
        if self.kind is Kind.CATEGORY:
            return self._categories(sheet, codes, distinct, decimal)
        numbers, warnings, mark = self._numbers(sheet, codes, distinct, decimal)
        is_mark = np.array([self.marks.among_numbers(text) for text in distinct])
        is_unreadable = ~np.isfinite(numbers) & ~is_mark
        if is_unreadable.any():
            fault = f"cells that are no {self.kind}"
            example = distinct[is_unreadable.argmax()]
            warnings.append(
                self.warning(sheet.name, is_unreadable[codes], fault, example, "count as missing")
            )
        numbers[is_mark | is_unreadable] = np.nan
        return Read(without_marked(numbers, self.marks)[codes], warnings, mark)

    def warning(self, source: str, rows: Bools, fault: str, example: Any, outcome: str) -> str:
        return (
            f"Warning: column {self.name!r} of {source} has {fault} in {rows.sum():,} of "
            f"{len(rows):,} rows, such as {str(example)[:60]!r}. They {outcome}."
        )

    def _plain_numbers(self, cells: Cells, decimal: Decimal | None) -> Read | None:
        """The quick way, if every cell is a finite number without a unit, or missing."""
        if self.kind is not Kind.NUMBER or self.notation is None or self.notation.is_percent:
            return None
        cast = cast_numbers(cells, self.marks, decimal, self.notation.decimal)
        if cast is None:
            return None
        numbers, mark = cast
        if np.isinf(numbers).any():
            return None
        return Read(without_marked(numbers, self.marks), [], mark)

    def _numbers(
        self, sheet: Sheet, codes: Ints, distinct: list[str], decimal: Decimal | None
    ) -> Read:
        """One for each distinct cell, or NaN."""
        if self.kind is Kind.DATE:
            return Read(self._seconds(sheet, distinct), [])
        if self.notation is None:
            return Read(np.full(len(distinct), np.nan), [])
        trained, numerals = self.notation, Numerals(distinct, sheet.stored_numbers)
        mark = decimal or numerals.mark_after(trained, self.name)
        numbers, warnings = numerals.by_mark[mark], []
        is_percent = np.array(["%" in text for text in distinct])
        could_be_shares = not (abs(numbers) > 1).any()
        is_odd = np.isfinite(numbers) & (is_percent != trained.is_percent) & (numbers != 0)
        if is_odd.any() and (could_be_shares or not trained.is_percent):
            fault = "no percent sign" if trained.is_percent else "a percent sign"
            outcome = "are read as they stand, with 10% as 10 and not as 0.1"
            example = distinct[is_odd.argmax()]
            warnings.append(
                self.warning(
                    sheet.name, is_odd[codes], f"{fault}, unlike training,", example, outcome
                )
            )
        return Read(numbers, warnings, mark)

    def _seconds(self, sheet: Sheet, distinct: list[str]) -> Floats:
        """In the format of this file or of training, or in one that leaves no doubt."""
        seconds = read_dates(distinct, sheet.date_formats.get(self.name, self.date_format))
        if np.isnan(seconds).any():
            timestamps = read_dates(distinct, NUMBERS)
            is_timestamp = (abs(timestamps) >= MIN_TIMESTAMP) | (self.name in sheet.numeric)
            others = np.where(is_timestamp, timestamps, read_dates(distinct, ISO))
            return np.where(np.isnan(seconds), others, seconds)
        return seconds.copy()

    def _categories(
        self, sheet: Sheet, codes: Ints, distinct: list[str], decimal: Decimal | None
    ) -> Read:
        numbers, warnings, mark = self._numbers(sheet, codes, distinct, decimal)
        is_declared = self.name in sheet.nominal
        found = [
            self._category(text, number if np.isfinite(number) else None, is_declared)
            for text, number in zip(distinct, numbers.tolist(), strict=True)
        ]
        values = np.fromiter(found, object, len(found))
        is_new = [isinstance(v, str) and self.categories.exactly(v) == UNSEEN for v in found]
        counts = dict(compress(zip(found, np.bincount(codes).tolist(), strict=True), is_new))
        spelling = one_spelling(
            counts, self.categories.ignore_case, sheet.nominal.get(self.name, ())
        )
        values[is_new] = [spelling[value] for value in compress(found, is_new)]
        return Read(values[codes], warnings, mark)

    def _category(self, text: str, number: float | None, is_declared: bool) -> Any:
        if self.notation:
            is_mark = self.marks.among_numbers(text) or number in self.marks.numbers
        else:
            is_mark = self.marks.among_words(text, is_declared)
        position = self.categories.exactly(text)
        if position == UNSEEN and is_mark:
            return np.nan
        if position == UNSEEN:
            position = self.categories.spelled_otherwise(text, number)
        if position != UNSEEN:
            return self.categories.values[position]
        return text if number is None or text.lstrip("-").isdecimal() else as_cell(number)
