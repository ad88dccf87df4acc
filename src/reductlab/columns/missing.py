"""The marks of a missing value."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import pyarrow as pa

from reductlab.columns.cells import Cells

USUAL_MARKS = ("", "?", "na", "n/a", "#n/a", "nan", "null", "#div/0!", "#value!", "#ref!")
#: Among words, these are sodium and a name.
WORDS = ("Na", "Nan")
_USUAL_SPELLINGS = ("", "?", "NA", "N/A", "NaN", "nan", "null", "NULL")
_PLAIN_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.I)


@dataclass(frozen=True)
class Marks:
    """What stands for a missing value. An empty cell always does."""

    added: Sequence[str | int | float] = ()
    replacing: Sequence[str | int | float] | None = None

    @cached_property
    def _given(self) -> frozenset[str]:
        given = ["", *self.added, *(self.replacing or ())]
        return frozenset(str(mark).casefold() for mark in given)

    @cached_property
    def _all(self) -> frozenset[str]:
        return self._given.union(USUAL_MARKS if self.replacing is None else ())

    @cached_property
    def numbers(self) -> list[float]:
        """The marks that are numbers, so that -999 covers -999.0 too."""
        return [number for mark in self._given if (number := plain_number(mark)) is not None]

    @cached_property
    def usual_spellings(self) -> Cells:
        return pa.array([mark for mark in _USUAL_SPELLINGS if self.among_numbers(mark)])

    def without_usual_words(self) -> Self:
        return replace(self, replacing=["?"]) if self.replacing is None else self

    def among_numbers(self, text: str) -> bool:
        return text.casefold() in self._all

    def without_marks(self, texts: Iterable[str]) -> list[str]:
        """In a column of numbers."""
        return [text for text in texts if not self.among_numbers(text)]

    def among_words(self, text: str, is_declared: bool = False) -> bool:
        """A file that declares its categories means each of them."""
        if text in WORDS or (is_declared and text != "?"):
            return text.casefold() in self._given
        return self.among_numbers(text)


def plain_number(text: str) -> int | float | None:
    """For text without units or thousands marks. A whole number keeps all its digits."""
    if len(text) > 300 or not _PLAIN_NUMBER.fullmatch(text):
        return None
    return int(text) if text.lstrip("+-").isdecimal() else float(text.replace(",", "."))
