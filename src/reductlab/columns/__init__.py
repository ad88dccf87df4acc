"""The fitted schema: the only place where cells get a type and become values.

A schema is fitted once, by `fit_sheet` on a file's cells or by `fit_frame` on a table in memory.
All later rows are read through it, and never change it.
"""

from reductlab.columns.column import Column, Kind, Schema
from reductlab.columns.encoder import Encoder
from reductlab.columns.fitting import fit_sheet
from reductlab.columns.frames import fit_frame, read_frame
from reductlab.columns.reading import read_sheet
from reductlab.columns.values import Values

__all__ = [
    "Column",
    "Encoder",
    "Kind",
    "Schema",
    "Values",
    "fit_frame",
    "fit_sheet",
    "read_frame",
    "read_sheet",
]
