"""CSV, TSV and their kin. A file that no other format claims is this."""

import re

from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.formats.header import sheet_of_grid
from reductlab.datasets.formats.source import Source
from reductlab.datasets.formats.splitting import split_cells

NAME = "delimited text"
SUFFIXES = (".csv", ".tsv", ".tab")


def recognises(source: Source) -> bool:
    return False


def read(source: Source, keys: FileKeys) -> Sheet:
    grid = split_cells(source.utf8(), source.name, keys)
    return sheet_of_grid(source.name, NAME, grid, keys, may_be_from_r=may_be_from_r(source))


def may_be_from_r(source: Source) -> bool:
    """R quotes its row names, or puts tabs or blanks between cells. A comma too many is a slip."""
    header, first_row, *_ = (*source.head, "", "")
    has_quoted_names = header.startswith('"') and first_row.startswith('"')
    return has_quoted_names or "\t" in header or not re.search(r"[,;|]", header)
