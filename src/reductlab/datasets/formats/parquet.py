"""Parquet files."""

from pathlib import Path

import pandas as pd

from reductlab.datasets.formats.sheet import Layout, Sheet, parsed_by_library, sheet_of_frame

SUFFIXES = (".parquet", ".pq")


def read(file: Path, layout: Layout) -> Sheet:
    frame = parsed_by_library(file, "Parquet", lambda: pd.read_parquet(file))
    return sheet_of_frame(file.name, frame)
