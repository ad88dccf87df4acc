"""Writes a report as HTML and Markdown, its tables as CSV, Markdown and LaTeX, and its figures."""

import base64
import html
import io
import re
import warnings
from collections.abc import Callable
from pathlib import Path

import jinja2
import matplotlib
from matplotlib.figure import Figure
from PIL import Image

from reductlab.report.document import Block, Bullets, Code, Document, Folded, Plot, Table
from reductlab.report.style import plot_settings
from reductlab.results import Results, to_csv

_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "±": r"$\pm$"},
    **{"[": "{[}", "]": "{]}", "*": "{*}"},  # after a line break these would start an option
}


def render(
    results: Results, build: Callable[[Results], Document]
) -> tuple[Document, dict[str, bytes]]:
    with matplotlib.rc_context(plot_settings()), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the tables still show the text
        document = build(results)
        files, images = dict(document.files), {}
        for block in (block for section in document.sections for block in section.blocks):
            if isinstance(block, Table):
                files[f"tables/{block.name}.csv"] = to_csv(block.frame)
                files[f"tables/{block.name}.md"] = _encoded(_markdown(block) + "\n")
                files[f"tables/{block.name}.tex"] = _encoded(_latex(block))
            elif isinstance(block, Plot):
                png, files[f"figures/{block.name}.pdf"] = _png_and_pdf(block.figure)
                files[f"figures/{block.name}.png"] = png
                images[block.name] = base64.b64encode(png).decode()
    template = jinja2.Template(
        Path(__file__).with_name("page.html.jinja").read_text("utf-8"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = template.render(
        document=document, images=images, kind=lambda block: type(block).__name__
    )
    passages = [f"# {_plain(document.title)}"]
    for section in document.sections:
        passages += [f"## {_plain(section.title)}", *map(_markdown, section.blocks)]
    files.update(
        {"index.html": _encoded(page), "README.md": _encoded("\n\n".join(passages) + "\n")}
    )
    return document, files


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _png_and_pdf(figure: Figure) -> tuple[bytes, bytes]:
    raw, png, pdf = io.BytesIO(), io.BytesIO(), io.BytesIO()
    figure.savefig(raw, format="png", pil_kwargs={"compress_level": 0})
    # A palette makes the file a third of the size, which matters for committed reports.
    image = Image.open(raw).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    image.save(png, "png")
    figure.set_layout_engine("none")
    figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return png.getvalue(), pdf.getvalue()


def _plain(text: object) -> str:
    """Markdown that shows `text` as it is."""
    escaped = re.sub(r"[\\`*\[\]|$~#]|(?<![^\W_])_|_(?![^\W_])|^[-+]\s", r"\\\g<0>", str(text))
    return " ".join(escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").split())


def _markdown(block: Block) -> str:
    match block:
        case Table(_, caption, frame):
            header, *rows = ([*map(_plain, row)] for row in [frame.columns, *frame.to_numpy()])
            lines = [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows]]
            return "\n".join([_plain(caption), "", *lines])
        case Plot(name, caption, _):
            return f"![{name.replace('_', ' ')}](figures/{name}.png)\n\n{_plain(caption)}"
        case Bullets(items):
            return "\n".join(f"- {_plain(item)}" for item in items)
        case Code(text):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}\n{text}\n{fence}"
        case Folded(title, text):
            summary = html.escape(title)
            return f"<details><summary>{summary}</summary>\n\n{_plain(text)}\n\n</details>"
    return _plain(block)


def _latex(table: Table) -> str:
    def escaped(text: object) -> str:
        return " ".join(str(text).split()).translate(str.maketrans(_LATEX))

    frame = table.frame
    header, *rows = (
        " & ".join(map(escaped, row)) + r" \\" for row in [frame.columns, *frame.values]
    )
    wordy = [frame[column].map(str).str.len().max() > 45 for column in frame]
    columns = "".join(r"p{0.3\linewidth}" if long else "l" for long in wordy)
    lines = [
        *(r"\begin{table}", r"\centering", rf"\caption{{{escaped(table.caption)}}}"),
        *(rf"\begin{{tabular}}{{{columns}}}", r"\toprule", header, r"\midrule", *rows),
        *(r"\bottomrule", r"\end{tabular}", r"\end{table}"),
    ]
    return "\n".join(lines) + "\n"
