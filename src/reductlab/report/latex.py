"""A table as LaTeX that needs booktabs alone. What would not fit a page is set in pieces."""

from reductlab.report.document import Table, split_number

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"±": r"$\pm$", "†": r"$^\dagger$"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after a line break these would start an option
)
#: What fits the text block of the article class in \footnotesize, in characters and rows.
LINE_WIDTH, PAGE_ROWS = 84, 44
COLUMN_GAP = 2
#: A longer cell makes its column wrap, at this many characters at most.
MAX_UNWRAPPED = 32


def table(block: Table) -> str:
    first_rows = range(0, max(1, len(block.rows)), PAGE_ROWS)
    pieces = [
        (range(first, min(first + PAGE_ROWS, len(block.rows))), columns)
        for columns in _column_groups(block)
        for first in first_rows
    ]
    floats = []
    for number, (rows, columns) in enumerate(pieces):
        caption = _escaped(block.caption) if number == 0 else "Continued."
        label = block.name if number == 0 else f"{block.name}:{number + 1}"
        lines = [
            r"\begin{table}",
            r"\centering\footnotesize\setlength{\tabcolsep}{4pt}",
            rf"\caption{{{caption}}}",
            rf"\label{{tab:{label}}}",
            *_tabular(block, rows, columns),
            r"\end{table}",
        ]
        floats.append("\n".join(lines) + "\n")
    return "\n".join(floats)


def _tabular(block: Table, rows: range, columns: list[int]) -> list[str]:
    """A number and what follows it, such as its margin, have a column each, so that both align."""
    specification = "".join(_alignment(block, column) for column in columns)
    header = [_header(block, column) for column in columns]
    lines = [rf"\begin{{tabular}}{{{specification}}}", r"\toprule", _line(header), r"\midrule"]
    for row in rows:
        if row == len(block.rows) - block.n_footer_rows and row != rows.start:
            lines.append(r"\midrule")
        lines.append(_line([_cell(block, row, column) for column in columns]))
    return [*lines, r"\bottomrule", r"\end{tabular}"]


def _alignment(block: Table, column: int) -> str:
    if block.numeric[column]:
        return "r@{}l" if block.tail_widths[column] else "r"
    if _longest(block, column) > MAX_UNWRAPPED:
        return rf"p{{{MAX_UNWRAPPED / LINE_WIDTH:.2f}\linewidth}}"
    return "l"


def _header(block: Table, column: int) -> str:
    name = _escaped(block.header[column])
    return rf"\multicolumn{{2}}{{c}}{{{name}}}" if block.tail_widths[column] else name


def _cell(block: Table, row: int, column: int) -> str:
    text = block.rows[row][column]
    head, tail = split_number(text) if block.numeric[column] else (text, "")
    if block.numeric[column] and head == text and block.tail_widths[column] and " " in text:
        return rf"\multicolumn{{2}}{{c}}{{{_escaped(text)}}}"
    head = _escaped(head)
    if block.numeric[column] and head[:1] == "-" and head[1:]:
        head = f"$-${head[1:]}"
    if (row, column) in block.best:
        head = rf"\textbf{{{head}}}"
    if not block.tail_widths[column]:
        return head
    space = r"\," if tail.startswith(" ") else ""
    return f"{head} & {space}{_escaped(tail)}"


def _column_groups(block: Table) -> list[list[int]]:
    """Each group repeats the first column, which names the rows."""
    widths = []
    for column, name in enumerate(block.header):
        widths.append(max(len(name), min(_longest(block, column), MAX_UNWRAPPED)) + COLUMN_GAP)
    groups = [[0]]
    for column in range(1, len(widths)):
        used = sum(widths[other] for other in groups[-1])
        if used + widths[column] > LINE_WIDTH and len(groups[-1]) > 1:
            groups.append([0])
        groups[-1].append(column)
    return groups


def _longest(block: Table, column: int) -> int:
    return max((len(row[column]) for row in block.rows), default=0)


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)
