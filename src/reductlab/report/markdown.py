"""A report as Markdown."""

import html
import re

from reductlab.report.document import Block, Bullets, Code, Document, Folded, Link, Plot, Table

#: Markup characters, an underscore that could start or end emphasis, and a list's mark.
_MARKUP = re.compile(r"[\\`*\[\]|$~#]|(?<![^\W_])_|_(?![^\W_])|^[-+]\s")


def page(document: Document, link: Link | None = None) -> str:
    passages = [f"# {_plain(document.title)}"]
    for section in document.sections:
        passages.append(f"## {_plain(section.title)}")
        passages += [_block(block) for block in section.blocks]
    if link:
        passages.insert(1, f"[{_plain(link.text)}]({link.target})")
        passages.append(passages[1])
    return "\n\n".join(passages) + "\n"


def table(block: Table, max_rows: int | None = None) -> str:
    lines = [
        [_plain(name) for name in block.header],
        ["---:" if is_numeric else "---" for is_numeric in block.numeric],
    ]
    for i, row in enumerate(block.rows[:max_rows]):
        texts = [_plain(text) for text in row]
        lines.append([f"**{t}**" if (i, j) in block.best else t for j, t in enumerate(texts)])
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return f"{_caption(block)}\n\n{grid}\n"


def _block(block: Block) -> str:
    match block:
        case Table():
            return f"{table(block, block.max_rows)}\n{_plain(block.note_on_cut)}".strip()
        case Plot(name):
            return f"![{name.replace('_', ' ')}](figures/{name}.png)\n\n{_caption(block)}"
        case Bullets(items):
            return "\n".join(f"- {_plain(item)}" for item in items)
        case Code(text):
            longest_run = max(map(len, re.findall("`+", text)), default=0)
            fence = "`" * max(3, longest_run + 1)
            return f"{fence}\n{text}\n{fence}"
        case Folded(title, text):
            summary = html.escape(title)
            return f"<details><summary>{summary}</summary>\n\n{_plain(text)}\n\n</details>"
    return _plain(block)


def _caption(block: Table | Plot) -> str:
    heading = f"**{_plain(block.heading)}.** " if block.heading else ""
    return heading + _plain(block.caption)


def _plain(text: str) -> str:
    """Markdown that shows `text` as it is."""
    escaped = html.escape(_MARKUP.sub(r"\\\g<0>", text), quote=False)
    return " ".join(escaped.split())
