"""LERS: `< a a d >` for the roles, `[ names ]`, and then the values between any blanks."""

import re

import numpy as np

from reductlab.columns.cells import blanked, strings
from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet, named_columns
from reductlab.datasets.files import MAX_OBJECT_CELLS, check_cells
from reductlab.datasets.formats.source import Source, lines_of
from reductlab.support.errors import InputError

NAME = "LERS"
#: A lost value, any value, and any value that is usual in the row's class.
MISSING = ("?", "*", "-")
_ROLES = r"\s*<([adx\s]*)>\s*\["
_HEADER = re.compile(_ROLES + r"(.*?)\](?!\S)", re.I | re.S)


def recognises(source: Source) -> bool:
    return re.match(_ROLES, _uncommented(source.head), re.I) is not None


def read(source: Source, keys: FileKeys) -> Sheet:
    text = _uncommented(lines_of(source.text()))
    if not (header := _HEADER.match(text)) or not (names := header[2].split()):
        raise InputError(
            f"{source.name} does not start like '< a a d > [ x y class ]'; correct it."
        )
    values, lines = list[str](), list[int]()
    for number, line in enumerate(text[header.end() :].split("\n"), header[0].count("\n") + 1):
        values += line.split()
        lines += [number] * (len(values) // len(names) - len(lines))  # the rows that end here
        check_cells(source.name, len(values), MAX_OBJECT_CELLS)
    if len(values) % len(names):
        raise InputError(
            f"{source.name} has {len(values)} values, which do not fill rows of {len(names)}. "
            "Write ? for a missing one."
        )
    columns = [blanked(strings(values[i :: len(names)]), MISSING) for i in range(len(names))]
    sheet = Sheet(source.name, NAME, named_columns(source.name, names, columns), np.array(lines))
    roles = re.findall(r"\w", header[1].lower())
    if len(roles) == len(names):
        sheet.labels = [name for name, role in zip(names, roles, strict=True) if role == "d"]
        sheet.ignored = {name for name, role in zip(names, roles, strict=True) if role == "x"}
    else:
        sheet.notes.append(
            f"Warning: {source.name} gives {len(roles)} roles for {len(names)} columns, so the "
            "roles are ignored."
        )
    return sheet


def _uncommented(lines: list[str]) -> str:
    return "\n".join(line.partition("!")[0] for line in lines)
