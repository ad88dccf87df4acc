"""File formats, one a file. A table format has `SUFFIXES`, and `read(file, layout) -> Sheet`."""

from reductlab.datasets.files import existing
from reductlab.datasets.formats import arff, delimited, excel, json_lines, parquet
from reductlab.datasets.formats.sheet import Layout, Sheet
from reductlab.errors import InputError

READERS = {
    suffix: table_format.read
    for table_format in (arff, excel, json_lines, parquet)
    for suffix in table_format.SUFFIXES
}


def read_sheet(path: str, layout: Layout) -> Sheet:
    """A file whose suffix names no other format is delimited text."""
    file = existing(path)
    if file.is_dir():
        raise InputError(f"{file} is a folder; name a file, or use dataset=text_folders.")
    read = READERS.get(file.suffix.lower(), delimited.read)
    return read(file, layout)
