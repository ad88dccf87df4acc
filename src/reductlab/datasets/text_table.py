"""Documents in a column of a table file."""

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.labelled import as_list, read_labelled
from reductlab.datasets.sheets import Column, Layout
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
    """Several `text` columns are joined. `label_separator` allows several labels a row."""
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
