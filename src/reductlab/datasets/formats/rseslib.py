"""Rseslib's tables: a header of names, roles and types, then values between commas or blanks."""

import re

from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet
from reductlab.datasets.formats.grid import Grid
from reductlab.datasets.formats.source import Source, lines_of
from reductlab.support.errors import InputError

NAME = "Rseslib"
_TOKEN = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,]+)""")
#: Quoted text or anything else, up to a comment.
_BEFORE_COMMENT = re.compile(r"""(?:"[^"]*"|[^#])*""")
_LEFT_OUT = {"skip", "text"}
_KEYWORDS = ("conditional", "decision", "nominal", "numeric", "skip", "text")


def recognises(source: Source) -> bool:
    lines = (line for line in source.head if not line.lstrip().startswith("#"))
    return _is_command(next(lines, ""), "beginheader")


def read(source: Source, keys: FileKeys) -> Sheet:
    numbered = enumerate(map(str.strip, lines_of(source.text())), 1)
    lines = ((number, line) for number, line in numbered if line and not line.startswith("#"))
    names, roles, declared, missing = [], [], {}, {"?"}
    for number, line in lines:
        if _is_command(line, "endheader"):
            break
        keywords, _, value_list = _BEFORE_COMMENT.findall(line)[0].partition("{")
        name, *words = _tokens(keywords) or [""]
        if name.lower() == "missing_value":
            missing.update(words)
        elif not _is_command(line, "beginheader"):
            names.append(name)
            roles.append(_spelled_out(words, f"{source.name}, line {number}"))
            declared[name] = tuple(_tokens(value_list.rstrip().removesuffix("}")))

    def values(number: int, line: str) -> tuple[int, list[str]]:
        found = _tokens(line)
        if len(found) != len(names):
            raise InputError(
                f"{source.name}, line {number}: {len(found)} values where {len(names)} are "
                "declared. Quote values that hold blanks, and write ? for a missing one."
            )
        return number, found

    grid = Grid.of_rows(source.name, (values(number, line) for number, line in lines))
    sheet = grid.sheet(source.name, NAME, names, missing)
    role_of = dict(zip(names, roles, strict=True))
    sheet.labels = [name for name in names if "decision" in role_of[name]]
    sheet.nominal = {name: declared[name] for name in names if "nominal" in role_of[name]}
    sheet.numeric = {name for name in names if "numeric" in role_of[name]}
    sheet.ignored = {name for name in names if role_of[name] & _LEFT_OUT}
    return sheet


def _is_command(line: str, command: str) -> bool:
    """Any keyword may be cut short."""
    written = line.strip().lower()
    return len(written) > 1 and f"\\{command}".startswith(written)


def _spelled_out(words: list[str], where: str) -> set[str]:
    meanings = [[full for full in _KEYWORDS if full.startswith(word.lower())] for word in words]
    if not words or any(len(fitting) != 1 for fitting in meanings):
        raise InputError(
            f"{where}: follow a column's name with its role and type ({', '.join(_KEYWORDS)}), and "
            "end the header with \\endheader."
        )
    return {full for (full,) in meanings}


def _tokens(line: str) -> list[str]:
    return ["".join(groups) for groups in _TOKEN.findall(line)]
