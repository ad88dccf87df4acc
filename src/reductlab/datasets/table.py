"""Tables of categories and numbers."""

from pathlib import Path

import numpy as np
import pandas as pd

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.formats.sheet import Column, Layout
from reductlab.datasets.formats.svmlight import SUFFIXES, load_svmlight
from reductlab.datasets.labelled import as_list, one_spelling, read_labelled
from reductlab.datasets.numbers import Decimal, parse_numbers
from reductlab.datasets.probes import with_probes
from reductlab.errors import InputError
from reductlab.schema import Count, CountOrZero

MISSING_MARKS = ("", "?", "na", "n/a", "#n/a", "nan", "null", "#div/0!", "#value!", "#ref!")
#: Fewer rows than this can be all different by chance.
MIN_ROWS_FOR_IDENTIFIER = 10


def load_table(
    path: str,
    label: Column = -1,
    test_path: str | None = None,
    drop: Column | list[Column] | None = None,
    categorical: Column | list[Column] | None = None,
    numeric: Column | list[Column] | None = None,
    max_categories: Count = 12,
    missing: list[str | int] | None = None,
    decimal: Decimal | None = None,
    label_separator: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str = "utf-8",
    sheet: Column | None = None,
    ignore_case: bool = True,
    probes: CountOrZero = 0,
) -> Dataset:
    """Read a table. Numeric columns become floats, and all others categories.

    Parameters
    ----------
    path : str
        The file. Its suffix tells the format.
    label : str or int
        The column of classes: a name in any letter case, or a position from 0, negative from the
        end.
    test_path : str or None
        A second file that holds the test rows.
    drop : column or list of columns
        Columns to leave out, such as identifiers.
    categorical : column or list of columns
        Columns to read as categories, whatever they hold.
    numeric : column or list of columns
        Columns to read as numbers, however few their values.
    max_categories : int
        Whole numbers with at most this many distinct values are categories.
    missing : list or None
        Marks of a missing value, beside the usual ones.
    decimal : {"point", "comma"} or None
        The decimal mark. None works it out, and refuses an ambiguous column.
    label_separator : str or None
        Splits a label cell, for rows with several labels.
    header : bool or None
        Whether the first row names the columns. None works it out.
    separator : str or None
        One character, "tab" or "space". None works it out.
    encoding : str
        The text encoding. It is never guessed.
    sheet : str, int or None
        The sheet of a workbook. None takes the only one with the named columns.
    ignore_case : bool
        Merge labels and categories that differ only in case or spacing.
    probes : int
        Shuffled copies to add of each column. `feature_precision` is then the share of real
        columns in a selection.
    """
    if Path(path).suffix.lower() in SUFFIXES:
        return with_probes(load_svmlight(path, test_path), probes)
    layout = Layout([label, *as_list(drop)], header, separator, encoding, sheet)
    rows = read_labelled(path, test_path, layout, label_separator, ignore_case)
    source = rows.sheet
    dropped, as_category, as_number = (
        {source.column(column, key) for column in as_list(columns)}
        for key, columns in (("drop", drop), ("categorical", categorical), ("numeric", numeric))
    )
    marks = {*MISSING_MARKS, *(str(mark).casefold() for mark in missing or [])}
    typed = {}
    for name, cells in source.cells.drop(columns=[rows.label, *dropped]).items():
        cells = cells.map(str).astype(object)
        cells = cells.mask(cells.str.casefold().isin(marks))
        numbers = None
        if name in as_number or name not in as_category | source.nominal:
            written_by_machine = "point" if name in source.numeric else decimal
            numbers = parse_numbers(cells, written_by_machine, name in as_number, max_categories)
        if numbers is None:
            spelled = cells.map(one_spelling(cells, name, source.notes)) if ignore_case else cells
            typed[name] = spelled.astype(object)
        elif name in as_number or not _whole(numbers) or numbers.nunique() > max_categories:
            typed[name] = numbers
        else:
            typed[name] = numbers.map("{:.0f}".format, na_action="ignore").astype(object)
        if _identifies_rows(typed[name]):
            source.notes.append(
                f"Warning: column {name!r} differs in every row, like an identifier, and would be "
                f"a reduct by itself. Leave it out with dataset.drop=[{name}]."
            )
    if not typed:
        raise InputError(
            f"{source.name} has no column besides the label. Check dataset.separator and "
            "dataset.drop."
        )
    frame = pd.DataFrame(typed).reset_index(drop=True)
    dataset = Dataset(frame, rows.labels.tolist(), source.name, rows.is_test, notes=source.notes)
    return with_probes(dataset, probes)


def _whole(numbers: pd.Series) -> bool:
    return bool((numbers.dropna() % 1 == 0).all())


def _identifies_rows(column: pd.Series) -> bool:
    """Unique text, or a run of whole numbers. A few repeats do not clear a name column."""
    if len(column) < MIN_ROWS_FOR_IDENTIFIER or column.nunique() < 0.95 * len(column):
        return False
    if column.dtype.kind != "f":
        return True
    return _whole(column) and np.ptp(column.dropna()) < 2 * len(column)
