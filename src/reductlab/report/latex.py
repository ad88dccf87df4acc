"""A table as LaTeX for booktabs. A wide one shrinks if graphicx is loaded; a huge one is parted."""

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
#: Shrunk to the line, a wider table could not be read.
MAX_WIDTH = 140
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
            *_fitted(_tabular(block, rows, columns), _width(block, columns)),
            r"\end{table}",
        ]
        floats.append("\n".join(lines) + "\n")
    return "\n".join(floats)


def _fitted(tabular: list[str], width: int) -> list[str]:
    if width <= LINE_WIDTH:
        return tabular
    return [r"\providecommand{\resizebox}[3]{#3}", r"\resizebox{\linewidth}{!}{%", *tabular, "}"]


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
    """Each group repeats the columns of text at the left, which name the rows."""
    n_names = max(1, [*block.numeric, True].index(True))
    groups = [list(range(n_names))]
    for column in range(n_names, len(block.header)):
        if _width(block, [*groups[-1], column]) > MAX_WIDTH and len(groups[-1]) > n_names:
            groups.append(list(range(n_names)))
        groups[-1].append(column)
    return groups


def _width(block: Table, columns: list[int]) -> int:
    widths = [max(len(block.header[c]), min(_longest(block, c), MAX_UNWRAPPED)) for c in columns]
    return sum(widths) + COLUMN_GAP * len(columns)


def _longest(block: Table, column: int) -> int:
    return max((len(row[column]) for row in block.rows), default=0)


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)
