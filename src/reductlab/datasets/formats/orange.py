"""Orange's tables, whose second and third rows give each column's type and role."""

import csv
import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reductlab.datasets.formats.sheet import Sheet, named_columns
from reductlab.datasets.formats.source import HEAD_BYTES, Layout, Source, lines_of
from reductlab.datasets.formats.splitting import split_cells
from reductlab.errors import InputError

NAME = "Orange"
SUFFIXES = ()
_NUMERIC = {"c", "continuous", "numeric", "n"}
_NOMINAL = {"d", "discrete", "categorical"}
_TEXT = {"s", "string", "text"}
_TYPES = {*_NUMERIC, *_NOMINAL, *_TEXT, "t", "time", "basket"}
_LABEL = {"class", "c", "multiclass"}
_LEFT_OUT = {"meta", "m", "ignore", "i", "weight", "w"}
_MISSING = ("?", "~", ".", "nan")


def recognises(source: Source) -> bool:
    """Single letters could be data, so some role must be a word, or all be empty."""
    start = source.content[: 64 * HEAD_BYTES].decode(source.encoding, errors="replace")
    lines = lines_of(start.removeprefix("\ufeff").lstrip("\r\n"))[:3]
    if len(lines) < 3 or not re.search(r"(^|[\t,;])\"?[cdstn]", lines[1]):
        return False
    csv.field_size_limit(2**31 - 1)
    separator = max("\t,;", key=lines[0].count)
    _, types, roles = (
        [c.strip() for c in next(csv.reader([line], delimiter=separator))] for line in lines
    )
    words = [word for role in roles for word in role.split()]
    if not all(word in _LABEL | _LEFT_OUT or "=" in word for word in words):
        return False
    are_types = all(not kind or kind in _TYPES or " " in kind for kind in types)
    is_marked = "class" in words or (
        bool(_TYPES.intersection(types)) and (not words or "" in roles or "meta" in words)
    )
    return are_types and is_marked


def read(source: Source, layout: Layout) -> Sheet:
    content = source.utf8().lstrip(b"\r\n")
    first = source.head[0] if source.head else ""
    separator = layout.separator or max("\t,;", key=first.count)
    grid = split_cells(content, source.name, replace(layout, separator=separator))
    if len(grid.lines) < 4:
        raise InputError(f"{source.name} has no rows below its three header rows; check the file.")
    names, types, roles = (grid.row(index) for index in range(3))
    names = [name or f"column_{position}" for position, name in enumerate(names)]
    grid = grid.kept(np.arange(len(grid.lines)) >= 3).without_empty_rows()
    columns = [pc.if_else(pc.is_in(cells, pa.array(_MISSING)), "", cells) for cells in grid.columns]
    sheet = Sheet(source.name, NAME, named_columns(source.name, names, columns), grid.lines)
    for name, kind, role, is_used in zip(names, types, roles, grid.is_used, strict=True):
        if kind in _NUMERIC:
            sheet.numeric.add(name)
        elif kind in _NOMINAL or " " in kind:
            sheet.nominal.add(name)
        if _LABEL.intersection(role.split()):
            sheet.labels.append(name)
        elif _LEFT_OUT.intersection(role.split()) or kind in _TEXT or not is_used:
            sheet.ignored.add(name)
    return sheet
