"""Parquet files, and folders of shards."""

from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet, are_row_names, sheet_of_frame
from reductlab.datasets.files import check_cells, is_litter
from reductlab.datasets.formats.source import Source, parsed_by_library
from reductlab.support.errors import InputError

NAME = "Parquet"
SUFFIXES = (".parquet", ".pq")


def recognises(source: Source) -> bool:
    return source.content.startswith(b"PAR1") and source.content.endswith(b"PAR1")


def read(source: Source, keys: FileKeys) -> Sheet:
    return _sheet(source.name, NAME, [pa.py_buffer(source.content)], pa.py_buffer(source.content))


def shards_in(folder: Path) -> list[Path]:
    """The Parquet files in and below a folder, if they all have the same columns."""
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not is_litter(file.relative_to(folder).as_posix())
    ]
    columns = set()
    for file in files:
        with parsed_by_library(file, NAME):
            columns.add(tuple(pq.read_schema(file).names))
    return files if len(columns) == 1 else []


def read_folder(folder: Path) -> Sheet:
    if not (shards := shards_in(folder)):
        raise InputError(
            f"{folder} is a folder, and not one of Parquet shards. Name a file, or use "
            "dataset=text_folders."
        )
    name = folder.resolve().name
    return _sheet(name, f"{NAME} in {len(shards)} shards", shards, list(map(str, shards)))


def _n_cells(metadata: pq.FileMetaData) -> int:
    """An integer of one or two bytes counts as half a cell, for the little memory that it takes."""
    types = metadata.schema.to_arrow_schema().types
    n_small = sum(pa.types.is_integer(kind) and kind.bit_width <= 16 for kind in types)
    return metadata.num_rows * (2 * metadata.num_columns - n_small) // 2


def _sheet(name: str, kind: str, files: list[Any], whole: Any) -> Sheet:
    # Whole numbers with gaps would else become floats, and lose their last digits.
    exact = {pa.int64(): pd.Int64Dtype(), pa.uint64(): pd.UInt64Dtype()}
    with parsed_by_library(name, NAME):
        check_cells(name, sum(_n_cells(pq.read_metadata(file)) for file in files))
        frame = pq.read_table(whole).to_pandas(types_mapper=exact.get)
    index = [level for level in frame.index.names if level is not None and level not in frame]
    sheet = sheet_of_frame(name, kind, frame.reset_index(index) if index else frame)
    pa.default_memory_pool().release_unused()
    sheet.n_index_columns = len(index)
    index_names = list(sheet.columns)[: len(index)]
    sheet.ignored = {level for level in index_names if are_row_names(sheet.columns[level])}
    return sheet
