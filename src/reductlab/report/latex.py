"""A table as LaTeX for booktabs. A wide one spans both columns, and a wider one is split."""

import math
import re
import textwrap
from typing import NamedTuple

from reductlab.report.document import Table, split_number

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"±": r"$\pm$", "†": r"\dag{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after a line break these would start an option
)
PAGE_LINES = 44
#: In points. A column of longer text wraps.
MAX_TEXT_WIDTH = 130
#: In characters. A longer word may break anywhere, and a heading wraps at this length at least.
MAX_WORD, MIN_HEADING = 22, 10
#: For a page that is narrower than a journal's. Without graphicx the table stays as it is.
_SHRINK_IF_NEEDED = (
    r"\providecommand{\resizebox}[3]{#3}",
    r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
)
_BEYOND_LATIN = re.compile("[^\x00-\u017f\u2010-\u2026]")
_NEEDS_UNICODE = (
    "% Some names are not in Latin letters: use XeLaTeX or LuaLaTeX, with a font that has them.\n"
)
FONT_SIZE, LINE_HEIGHT = 8, 9.5
#: In points: the narrowest column and page of the two-column layouts of IEEEtran and elsarticle,
#: and the text of the article class.
COLUMN, PAGE, ARTICLE = 220, 466, 343
COLUMN_GAP = 6
#: In ems. Any other character counts as a digit does.
_WIDTHS = {
    0.3: "ijl.,:;'![]|",
    0.36: " f-",
    0.43: "rstI()",
    0.48: "cez",
    0.6: "bdhknpuvxyJS_",
    0.8: "wABCDEFGHKLNOPQRTUVXYZ",
    0.9: "m%&@+=<>±#",
    1.1: "MW",
}
_EMS = {character: width for width, characters in _WIDTHS.items() for character in characters}
_DIGIT, _BOLD = 0.535, 1.16


class _Column(NamedTuple):
    position: int
    heading: list[str]
    specification: str
    width: float


def table(block: Table) -> str:
    columns = [_column(block, position) for position in range(len(block.header))]
    pieces = [
        (rows, group) for group in _column_groups(block, columns) for rows in _pages(block, group)
    ]
    floats = []
    for number, (rows, group) in enumerate(pieces):
        caption = _escaped(block.caption) if number == 0 else "Continued."
        label = block.name if number == 0 else f"{block.name}:{number + 1}"
        tabular = _tabular(block, rows, group)
        kind = "table" if _width(group) <= COLUMN else "table*"
        lines = [
            rf"\begin{{{kind}}}",
            rf"\caption{{{caption}}}",
            rf"\label{{tab:{label}}}",
            rf"\smallskip\centering\fontsize{{{FONT_SIZE}}}{{{LINE_HEIGHT}}}\selectfont",
            rf"\setlength{{\tabcolsep}}{{{COLUMN_GAP / 2:g}pt}}",
            *(tabular if _width(group) <= ARTICLE else [*_SHRINK_IF_NEEDED, *tabular, "}"]),
            rf"\end{{{kind}}}",
        ]
        floats.append("\n".join(lines) + "\n")
    text = "\n".join(floats)
    return _NEEDS_UNICODE + text if _BEYOND_LATIN.search(text) else text


def _column(block: Table, position: int) -> _Column:
    texts = [row[position] for row in block.rows]
    if block.numeric[position]:
        parts = [split_number(text) for text in texts]
        heads = [width_of(h, (i, position) in block.best) for i, (h, _) in enumerate(parts)]
        width = max(heads) + max(width_of(tail) for _, tail in parts)
        specification = "r@{}l" if block.tail_widths[position] else "r"
    else:
        width, specification = max(map(width_of, texts), default=0), "l"
        if width > MAX_TEXT_WIDTH:
            width, specification = MAX_TEXT_WIDTH, f"p{{{MAX_TEXT_WIDTH}pt}}"
    name = block.header[position]
    longest_word = min(MAX_WORD, max(map(len, name.split()), default=0))
    room = max(MIN_HEADING, longest_word, int(width / width_of("0")))
    heading = textwrap.wrap(name, room, break_on_hyphens=False) or [""]
    return _Column(position, heading, specification, max(width, *map(width_of, heading)))


def _column_groups(block: Table, columns: list[_Column]) -> list[list[_Column]]:
    """As few as fit the page, and of like size. Each repeats the text that names the rows."""
    first_number = block.numeric.index(True) if any(block.numeric) else len(columns)
    n_names = max(1, first_number)
    if _width(columns[:n_names]) > 0.7 * PAGE:
        n_names = 1
    names, rest = columns[:n_names], columns[n_names:]
    for n_groups in range(1, len(rest) + 1):
        size = math.ceil(len(rest) / n_groups)
        groups = [names + rest[start : start + size] for start in range(0, len(rest), size)]
        if size == 1 or max(map(_width, groups)) <= PAGE:
            return groups
    return [names]


def _pages(block: Table, columns: list[_Column]) -> list[range]:
    wrapped = [column.position for column in columns if column.specification.startswith("p")]
    starts, n_lines = [0], 0
    for number, row in enumerate(block.rows):
        # Lines of wrapped text are not full.
        height = max(
            (math.ceil(1.2 * width_of(row[i]) / MAX_TEXT_WIDTH) for i in wrapped), default=1
        )
        if n_lines and n_lines + height > PAGE_LINES:
            starts.append(number)
            n_lines = 0
        n_lines += max(1, height)
    return list(map(range, starts, [*starts[1:], len(block.rows)]))


def _tabular(block: Table, rows: range, columns: list[_Column]) -> list[str]:
    """A number and what follows it, such as its margin, have a column each, so that both align."""
    specification = "".join(column.specification for column in columns)
    header = [_heading(block, column) for column in columns]
    lines = [rf"\begin{{tabular}}{{{specification}}}", r"\toprule", _line(header), r"\midrule"]
    for row in rows:
        if row == len(block.rows) - block.n_footer_rows and row != rows.start:
            lines.append(r"\midrule")
        lines.append(_line([_entry(block, row, column) for column in columns]))
    return [*lines, r"\bottomrule", r"\end{tabular}%"]


def _heading(block: Table, column: _Column) -> str:
    has_tails = block.tail_widths[column.position]
    text = r"\\".join(map(_escaped, column.heading))
    if len(column.heading) > 1:
        alignment = "r" if block.numeric[column.position] else "l"
        side = "c" if has_tails else alignment
        text = rf"\begin{{tabular}}[b]{{@{{}}{side}@{{}}}}{text}\end{{tabular}}"
    return rf"\multicolumn{{2}}{{c}}{{{text}}}" if has_tails else text


def _entry(block: Table, row: int, column: _Column) -> str:
    position = column.position
    text, is_number = block.rows[row][position], block.numeric[position]
    head, tail = split_number(text) if is_number else (text, "")
    if is_number and head == text and block.tail_widths[position] and " " in text:
        return rf"\multicolumn{{2}}{{c}}{{{_escaped(text)}}}"
    is_wrapped = column.specification.startswith("p")
    head = _breakable(head) if is_wrapped else _escaped(head)
    if is_number and head[:1] == "-" and head[1:]:
        head = f"$-${head[1:]}"
    if (row, position) in block.best:
        head = rf"\textbf{{{head}}}"
    if is_wrapped:
        return rf"\rightskip=0pt plus 1fil\relax {head}"
    if not block.tail_widths[position]:
        return head
    space = r"\," if tail.startswith(" ") else ""
    return f"{head} & {space}{_escaped(tail)}"


def _width(columns: list[_Column]) -> float:
    return sum(column.width + COLUMN_GAP for column in columns)


def _line(texts: list[str]) -> str:
    return " & ".join(texts) + r" \\"


def _breakable(text: str) -> str:
    """A path or a file's name has no blank to break at."""
    words = (
        re.findall(r".{1,8}", word) if len(word) > MAX_WORD else [word] for word in text.split()
    )
    return " ".join(r"\allowbreak{}".join(map(_escaped, pieces)) for pieces in words)


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)


def width_of(text: str, bold: bool = False) -> float:
    """In points, in the widest of the usual faces: Computer Modern."""
    ems = sum(_EMS.get(character, _DIGIT if character.isascii() else 0.8) for character in text)
    return FONT_SIZE * ems * (_BOLD if bold else 1)
