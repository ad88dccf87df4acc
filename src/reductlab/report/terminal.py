"""The summary that ends a run."""

import sys
from pathlib import Path

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from reductlab.console import say
from reductlab.report.document import Document, Table
from reductlab.results import Results

MAX_ROWS = 25


def print_summary(document: Document, results: Results, folder: Path) -> None:
    console = Console(width=None if sys.stdout.isatty() else 160)
    for block in document.summary:
        if isinstance(block, Table):
            table = rich.table.Table(box=rich.box.SIMPLE_HEAD)
            for column in block.frame:
                table.add_column(Text(column), overflow="fold")
            for row in block.frame.head(MAX_ROWS).to_numpy():
                table.add_row(*(Text(str(cell)) for cell in row))
            console.print(table)
            if len(block.frame) > MAX_ROWS:
                print(f"... and {len(block.frame) - MAX_ROWS} more rows in the report.")
        else:
            print(block)
    for status, cells in results.failed.groupby("status", sort=False):
        numbers = ", ".join(map(str, cells.cell))
        say(f"reductlab: cell {numbers} {status} (logs in {folder / 'logs'})")
    print(f"Report: {folder / 'index.html'}")
