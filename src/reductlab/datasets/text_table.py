"""Documents in a column of a table file."""

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.formats.sheet import Column, Layout
from reductlab.datasets.labelled import as_list, read_labelled
from reductlab.errors import InputError


def load_text_table(
    path: str,
    text: Column | list[Column] = "text",
    label: Column = "label",
    test_path: str | None = None,
    label_separator: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str = "utf-8",
    sheet: Column | None = None,
    ignore_case: bool = True,
) -> Dataset:
    """Read documents from a column of a table.

    Parameters
    ----------
    path : str
        The file. Its suffix tells the format.
    text : column or list of columns
        The column of documents. Several are joined.
    label : str or int
        The column of classes: a name in any letter case, or a position from 0, negative from the
        end.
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
    """
    layout = Layout([label, *as_list(text)], header, separator, encoding, sheet)
    rows = read_labelled(path, test_path, layout, label_separator, ignore_case)
    columns = [rows.sheet.column(column, "text") for column in as_list(text)]
    if not columns or rows.label in columns:
        raise InputError("dataset.text must name one or more columns other than the label's.")
    rows.drop((rows.sheet.cells[columns] == "").all(axis=1), "no text")
    texts = ["\n".join(map(str, parts)) for parts in rows.sheet.cells[columns].to_numpy()]
    return Dataset(
        texts, rows.labels.tolist(), rows.sheet.name, rows.is_test, notes=rows.sheet.notes
    )
