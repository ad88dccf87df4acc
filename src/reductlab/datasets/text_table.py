"""Documents in a column of a table file."""

from dataclasses import replace

import numpy as np

from reductlab.columns.cells import texts
from reductlab.columns.keys import ColumnKey, ColumnKeys, FileKeys, as_list
from reductlab.columns.sheet import Sheet
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.default_label import default_label, is_named_like_a_class
from reductlab.datasets.formats import lines, read_sheet
from reductlab.datasets.labelled import Labelled
from reductlab.support.errors import InputError

USUAL_LABEL = "label"


def load_text_table(
    path: str,
    text: ColumnKey | list[ColumnKey] = "text",
    label: ColumnKeys = None,
    test_path: str | None = None,
    label_separator: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str = "utf-8",
    sheet: ColumnKey | None = None,
    ignore_case: bool = True,
    format: str | None = None,
    transpose: bool = False,
    quoting: bool | None = None,
    missing_marks: list[str | int | float] | None = None,
) -> Dataset:
    """Read documents from a column of a table.

    Parameters
    ----------
    path : str
        The file, or a folder of Parquet shards.
    text : column or list of columns
        The column of documents. Several are joined.
    label : column, list of columns, or None
        The column of classes: a name in any letter case, or a position from 0, negative from the
        end. Several columns of 0 and 1 are one label each. None takes the column "label",
        else what the file declares, else the last column.
    test_path : str or None
        A second file that holds the test rows.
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
    format : str or None
        The file's format, such as "csv" or "libsvm". None goes by its content, then its suffix.
    transpose : bool
        Whether the samples are the file's columns.
    quoting : bool or None
        Whether quotes enclose cells. None works it out.
    missing_marks : list or None
        The marks of a missing label, in place of the usual ones.
    """
    keys = FileKeys.among(locals())
    train = read_sheet(path, keys)
    columns = [train.column(column, "text") for column in as_list(text)]
    label_columns = [train.column(column, "label") for column in as_list(label)]
    if not label_columns:
        label_columns = train.find(USUAL_LABEL) or _unnamed_label(
            train, columns, label_separator, bool(test_path)
        )
    if not columns or set(label_columns) & set(columns):
        listed = ", ".join(repr(name[:40]) for name in list(train.columns)[:20])
        raise InputError(
            f"The text and the label need a column each, and {train.name} has {listed}. "
            "Set dataset.label and dataset.text."
        )
    if train.format == lines.NAME:  # a few test lines are too little to tell that by
        keys = replace(keys, format="lines")
    rows = Labelled.of(train, read_sheet(test_path, keys) if test_path else None, label_columns)
    rows.read_labels(keys)
    documents = joined_texts(rows.sheet, columns)
    rows.drop(np.array([not document.strip() for document in documents]), "no text")
    documents = [document for document in documents if document.strip()]
    origin = rows.origin(columns)
    return Dataset(
        documents, rows.labels, train.name, rows.is_test, notes=rows.sheet.notes, origin=origin
    )


def _unnamed_label(
    train: Sheet, text_columns: list[str], separator: str | None, has_test_file: bool
) -> list[str]:
    last = train.find(-1)
    if not train.labels and last[0] in text_columns:
        named = [name for name in train.columns if is_named_like_a_class(name)]
        if len(named) == 1:
            train.notes.append(
                f"The last column of {train.name} is text, so {named[0]!r} is the label."
            )
            return named
    if separator or last[0] in text_columns:
        return train.labels or last
    return default_label(train, text_columns, has_test_file)


def joined_texts(sheet: Sheet, columns: list[str]) -> list[str]:
    parts = [texts(sheet.cells(column)) for column in columns]
    return parts[0].tolist() if len(parts) == 1 else list(map("\n".join, zip(*parts, strict=True)))
