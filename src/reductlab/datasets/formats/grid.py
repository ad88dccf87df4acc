"""Rows of cells as a file has them, before the table is found among them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reductlab.columns.cells import Cells, blanked, strings
from reductlab.columns.sheet import Sheet, named_columns
from reductlab.datasets.files import check_cells
from reductlab.support.arrays import Bools, Ints

#: Rows are turned into columns in batches of about this many cells.
BATCH_CELLS = 1_000_000


@dataclass(frozen=True, eq=False)
class Grid:
    """Stripped cells, column by column. Short rows are filled with empty ones."""

    columns: list[Cells]
    #: For each row: how many cells it had, and its line.
    widths: Ints
    lines: Ints

    @classmethod
    def of_rows(cls, name: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Self:
        """From each row with its line. Only a batch is held as Python objects at a time."""
        batches: list[Cells] = []
        batch: list[Sequence[str]] = []
        widths: list[int] = []
        lines, n_waiting, widest = [], 0, 0
        for line, row in rows:
            lines.append(line)
            widths.append(len(row))
            batch.append(row)
            n_waiting += len(row) + 100  # a row of one long text takes room too
            if n_waiting > BATCH_CELLS:
                widest = max(widest, *widths[-len(batch) :])
                check_cells(name, len(widths) * widest)
                batches.append(_stripped(batch))
                batch, n_waiting = [], 0
        check_cells(name, len(widths) * max(widths, default=0))
        sizes = np.array(widths, int)
        flat = pa.concat_arrays([*batches, _stripped(batch), strings([""])])
        batches.clear()
        starts = np.cumsum(sizes) - sizes
        columns = [
            flat.take(np.where(position < sizes, starts + position, len(flat) - 1))
            for position in range(sizes.max(initial=0))
        ]
        return cls(columns, sizes, np.array(lines, int))

    def sheet(self, name: str, kind: str, names: list[str], missing: Collection[str] = ()) -> Sheet:
        """For a file that declares its columns. `missing` are the format's own marks."""
        columns = [blanked(cells, missing) if missing else cells for cells in self.columns]
        return Sheet(name, kind, named_columns(name, names, columns) if columns else {}, self.lines)

    def row(self, index: int) -> list[str]:
        return [column[index].as_py() for column in self.columns]

    @cached_property
    def is_filled(self) -> Bools:
        """Columns by rows."""
        filled = np.empty((len(self.columns), len(self.widths)), bool)
        for position, column in enumerate(self.columns):
            filled[position] = pc.binary_length(column).to_numpy()
        return filled

    @property
    def is_used(self) -> list[bool]:
        """For each column, whether it holds anything."""
        return [bool(cells.any()) for cells in self.is_filled]

    def without_empty_columns(self) -> Self:
        return type(self)(list(compress(self.columns, self.is_used)), self.widths, self.lines)

    def kept(self, rows: Bools) -> Self:
        if rows.all():
            return self
        start = int(rows.argmax())
        if rows[start:].all():
            columns = [column.slice(start) for column in self.columns]
        else:
            mask = pa.array(rows)
            columns = [column.filter(mask) for column in self.columns]
        return type(self)(columns, self.widths[rows], self.lines[rows])

    def without_empty_rows(self) -> Self:
        """In a single column, `""` is a row with an empty cell, and only a blank line is none."""
        if len(self.columns) == 1:
            return self.kept(self.widths > 0)
        return self.kept(np.logical_or.reduce(self.is_filled, axis=0))

    def from_row(self, first: int) -> Self:
        return self.kept(np.arange(len(self.widths)) >= first)

    def lines_lost(self, rest: Self, start: int) -> list[int]:
        """The lines of the rows that `rest` lacks, between the line `start` and its last row."""
        lost = np.setdiff1d(self.lines, rest.lines, assume_unique=True)
        return lost[(lost > start) & (lost < rest.lines.max(initial=0))].tolist()

    @property
    def usual_width(self) -> int:
        return Counter(self.widths[:100_000].tolist()).most_common(1)[0][0]

    def transposed(self) -> Self:
        n_rows, n_columns = len(self.widths), len(self.columns)
        flat = pa.concat_arrays(self.columns)
        columns = [flat.take(np.arange(n_columns) * n_rows + row) for row in range(n_rows)]
        return type(self)(columns, np.full(n_columns, n_rows), np.arange(n_columns) + 1)


def _stripped(rows: list[Sequence[str]]) -> Cells:
    return pc.utf8_trim_whitespace(strings(list(chain.from_iterable(rows))))
