"""Which column is the label, if the user names none."""

import re
from collections.abc import Collection

import numpy as np
import pyarrow as pa

from reductlab.columns.cells import Marks, distinct_texts, plain, plain_number
from reductlab.columns.sheet import Sheet
from reductlab.support.errors import InputError

#: Fewer rows than this may each have a class of their own.
MIN_ROWS = 10
#: Fractions with more values than the first are measurements, and so may whole numbers be.
MAX_FRACTIONAL_CLASSES, MAX_NUMBERED_CLASSES = 12, 20
_CLASS_NAME = re.compile(r"class|label|target|decision")


def default_label(sheet: Sheet, others: Collection[str], has_test_file: bool) -> list[str]:
    """The declared one, else the last column, else the only one that is named like a class.

    `others` are the columns that have another use.
    """
    if sheet.labels:
        return sheet.labels
    last = list(sheet.columns)[-1]
    fault, is_certain = _why_no_class(sheet, last, has_test_file)
    if not fault:
        return [last]
    free = [name for name in sheet.columns if name not in (last, *others, *sheet.ignored)]
    named = [name for name in free if is_named_like_a_class(name)]
    cause = f"The last column of {sheet.name}, {last!r}, {fault}"
    if len(named) == 1 and not is_named_like_a_class(last):
        sheet.notes.append(f"{cause}, so {named[0]!r} is the label; dataset.label overrules that.")
        return named
    if not is_certain:
        return [last]
    fix = "Set dataset.label to the column of classes"
    if likeliest := _likeliest(sheet, named or free):
        fix = f"The likeliest label is {likeliest!r}: set dataset.label={sheet.key_for(likeliest)}"
    raise InputError(f"{cause}, so it cannot be the class. {fix}.")


def is_named_like_a_class(name: str) -> bool:
    return _CLASS_NAME.fullmatch(plain(name)) is not None


def _why_no_class(sheet: Sheet, name: str, has_test_file: bool) -> tuple[str, bool]:
    """What speaks against a column, if anything does, and whether that rules it out."""
    if name in sheet.unusable or pa.types.is_list(sheet.columns[name].type):
        return "", False
    sizes = _value_counts(sheet, name)
    n_rows, n_values = sum(sizes.values()), len(sizes)
    if n_values < 2:
        return "holds one value or none", False  # which has its own message
    fault = f"has {n_values:,} different values in {n_rows:,} rows"
    if n_rows >= MIN_ROWS and n_values > n_rows / 2:
        return fault, not has_test_file or _are_fractions(sizes)
    if name in sheet.nominal or any(plain_number(value) is None for value in sizes):
        return "", False
    has_a_lone_row = 1 in sizes.values()
    if n_values > MAX_FRACTIONAL_CLASSES and _are_fractions(sizes):
        return fault, has_a_lone_row
    may_be_counts = n_values > MAX_NUMBERED_CLASSES and has_a_lone_row
    return (fault if may_be_counts else ""), False


def _likeliest(sheet: Sheet, names: list[str]) -> str | None:
    """The first column if it could be a class, and else the one with fewest values."""
    possible = [name for name in names if not _why_no_class(sheet, name, False)[0]]
    if possible[:1] == names[:1]:
        return next(iter(possible), None)
    return min(possible, key=lambda name: len(_value_counts(sheet, name)), default=None)


def _value_counts(sheet: Sheet, name: str) -> dict[str, int]:
    codes, distinct = distinct_texts(sheet.columns[name])
    counts, marks = zip(distinct, np.bincount(codes).tolist(), strict=True), Marks()
    return {text: count for text, count in counts if not marks.among_numbers(text)}


def _are_fractions(values: Collection[str]) -> bool:
    return any((plain_number(value) or 0) % 1 for value in values)
