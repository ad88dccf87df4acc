"""The summary that ends a run."""

import sys
from pathlib import Path

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from reductlab.report.document import Code, Document, Table
from reductlab.report.wording import listed
from reductlab.store import StoredRun
from reductlab.support.console import say

MAX_ROWS = 25
#: For output that goes to a file.
LOG_WIDTH = 160


def print_summary(document: Document, results: StoredRun, folder: Path) -> None:
    for block in document.summary:
        if isinstance(block, Table):
            _print_table(block)
        else:
            print(f"To run it: {block.text}" if isinstance(block, Code) else block)
    for status, cells in results.failed.groupby("status", sort=False):
        say(f"reductlab: cell {listed(cells.cell)} {status} (logs in {folder / 'logs'})")
    print(f"Report: {folder / 'index.html'}")


def _print_table(block: Table) -> None:
    table = rich.table.Table(box=rich.box.SIMPLE_HEAD)
    for name in block.header:
        table.add_column(Text(name), overflow="fold")
    for row in block.rows[:MAX_ROWS]:
        table.add_row(*map(Text, row))
    Console(width=None if sys.stdout.isatty() else LOG_WIDTH).print(table)
    if len(block.rows) > MAX_ROWS:
        print(f"... and {len(block.rows) - MAX_ROWS} more rows in the report.")
