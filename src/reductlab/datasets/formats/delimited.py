"""Splitting delimited text into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from reductlab.datasets.files import decode
from reductlab.datasets.formats.grid import Grid, sheet_of_grid
from reductlab.datasets.formats.sheet import (
    Layout,
    Sheet,
)
from reductlab.errors import InputError

SEPARATORS = ("\t", ";", ",", "|", " ")
SAMPLE_ROWS = 200
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*?[\r\n]', re.I)

#: UCI's tables have no header.
HEADERLESS_SUFFIXES = {".data", ".train", ".test"}


def read(file: Path, layout: Layout) -> Sheet:
    text = decode(file.read_bytes(), layout.encoding, file)
    header = layout.header
    if header is None and file.suffix.lower() in HEADERLESS_SUFFIXES:
        header = False
    return sheet_of_grid(file.name, split_cells(text, layout.separator, file.name), layout, header)


def split_cells(text: str, separator: str | None, name: str) -> Grid:
    """Each row with its line number."""
    csv.field_size_limit(2**31 - 1)
    if hint := _EXCEL_HINT.match(text):
        separator, text = separator or hint[1], text[hint.end() - 1 :]
    separator = {"tab": "\t", "\\t": "\t", "space": " "}.get(separator or "", separator)
    if separator and len(separator) != 1:
        raise InputError(f"dataset.separator={separator!r} must be one character, tab or space.")
    separator = separator or _likeliest_separator(text)
    rows: Grid = []
    try:
        rows.extend(_rows(text, separator, strict=True))
    except csv.Error:
        if separator == "\t":  # in most TSV files a quote is an ordinary character
            return list(_rows(text, separator, quoting=csv.QUOTE_NONE))
        raise InputError(
            f"{name}, line {rows[-1][0] + 1 if rows else 1}: a quoted cell is not closed properly. "
            'Close it, and write a quote inside a cell as "".'
        ) from None
    return rows


def _rows(text: str, separator: str, **dialect: Any) -> Iterator[tuple[int, list[str]]]:
    if dialect.get("strict"):
        # Blanks after a closing quote are harmless, but the strict reader would stop at them.
        text = re.sub(rf'" +(?={re.escape(separator)}"|\r?$)', '"', text, flags=re.M)
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, **dialect)
    return ((reader.line_num, row) for row in reader)


def _likeliest_separator(text: str) -> str:
    """The one that gives most rows the same width. Ties go to the rarer one in prose."""

    def regularity(separator: str) -> float:
        sample = islice(_rows(text[:1_000_000], separator), SAMPLE_ROWS)
        widths = Counter(len(row) for _, row in sample if any(row))
        agreeing = max((n for width, n in widths.items() if width > 1), default=0)
        return agreeing / max(1, widths.total())

    scores = {separator: regularity(separator) for separator in SEPARATORS}
    punctuation = max(SEPARATORS[:-1], key=scores.__getitem__)
    return punctuation if scores[punctuation] >= min(0.5, scores[" "]) else " "
