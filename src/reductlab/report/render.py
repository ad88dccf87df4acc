"""From a `Document` to its files: the page, the README, and each table and figure by itself."""

import base64
import io
import warnings
from collections.abc import Callable
from pathlib import Path

import jinja2
import matplotlib
from PIL import Image

from reductlab.report import latex, markdown
from reductlab.report.document import Document, Link, Plot, Table, split_number
from reductlab.report.style import plot_settings
from reductlab.store import StoredRun, to_csv
from reductlab.support.console import progress


def render(
    results: StoredRun, build: Callable[[StoredRun], Document]
) -> tuple[Document, dict[str, bytes]]:
    with matplotlib.rc_context(plot_settings()), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the tables still show the text
        document = build(results)
        files, images = dict(document.files), {}
        plots = [block for block in document.blocks if isinstance(block, Plot)]
        for plot in progress(plots, "Drawing", leave=False, delay=3):
            png, pdf = _png_and_pdf(plot)
            files |= {f"figures/{plot.name}.png": png, f"figures/{plot.name}.pdf": pdf}
            images[plot.name] = base64.b64encode(png).decode()
    texts = _pages(document, images)
    for table in (block for block in document.blocks if isinstance(block, Table)):
        files |= table_files(table)
    return document, files | {name: text.encode(errors="replace") for name, text in texts.items()}


def table_files(table: Table) -> dict[str, bytes]:
    return {
        f"tables/{table.name}.csv": to_csv(table.frame),
        f"tables/{table.name}.md": markdown.table(table).encode(errors="replace"),
        f"tables/{table.name}.tex": latex.table(table).encode(errors="replace"),
    }


def _pages(document: Document, images: dict[str, str]) -> dict[str, str]:
    if not document.appendix:
        return {"index.html": _page(document, images), "README.md": markdown.page(document)}
    appendix = Document(f"Appendix: {document.title}", document.appendix, [])
    there, back = "Appendix", "Back to the article"
    return {
        "index.html": _page(document, images, Link(there, "appendix.html")),
        "README.md": markdown.page(document, Link(there, "appendix.md")),
        "appendix.html": _page(appendix, images, Link(back, "index.html")),
        "appendix.md": markdown.page(appendix, Link(back, "README.md")),
    }


def _page(document: Document, images: dict[str, str], link: Link | None = None) -> str:
    source = Path(__file__).with_name("page.html.jinja").read_text("utf-8")
    template = jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return template.render(
        document=document,
        images=images,
        link=link,
        kind=lambda block: type(block).__name__,
        split_number=split_number,
    )


def _png_and_pdf(plot: Plot) -> tuple[bytes, bytes]:
    from matplotlib.backends.backend_agg import FigureCanvasAgg  # slow to import

    figure = plot.figure
    canvas, png, pdf = FigureCanvasAgg(figure), io.BytesIO(), io.BytesIO()
    canvas.draw()
    figure.set_layout_engine(None)  # the PDF keeps this layout
    pixels = Image.frombuffer("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba()))
    # A palette makes the file a third of the size, which matters for committed reports.
    pixels.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(png, "png")
    figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return png.getvalue(), pdf.getvalue()
