"""What a run leaves behind, and its file format. Reports are drawn from this alone."""

import io
import json
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from reductlab.arrays import Array, Bools, Ints
from reductlab.errors import InputError

FORMAT_VERSION = 1
TABLES = {"cells": "results.csv", "classes": "classes.csv", "selected": "selected.csv"}
TEXT_COLUMNS = [
    "part", "dataset", "reducer", "classifier", "status", "class", "feature", "paired_with",
    "data_hash", "split_hash",
]  # fmt: skip
# Spreadsheets run a cell that starts like a formula. An apostrophe in front keeps it text.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass
class Results:
    """`cells` has one row a cell. The other tables refer to it by `cell` and by `selection`."""

    cells: pd.DataFrame
    classes: pd.DataFrame
    selected: pd.DataFrame
    #: Bit masks: the test rows of each split, and which of them each cell got right.
    bits: dict[str, Array]
    meta: dict[str, Any]
    #: Further files, such as logs and exported data.
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def ok(self) -> pd.DataFrame:
        return self.cells[self.cells.status == "ok"]

    @property
    def failed(self) -> pd.DataFrame:
        return self.cells[self.cells.status != "ok"]

    def correct(self, cell: Any) -> tuple[Ints, Bools]:
        """A cell's test rows, and whether each was classified correctly."""
        rows = np.flatnonzero(np.unpackbits(self.bits[f"split_{cell.split_hash}"]))
        return rows, np.unpackbits(self.bits[f"cell_{cell.cell}"], count=len(rows)).astype(bool)

    def to_files(self) -> dict[str, bytes]:
        files = {name: to_csv(getattr(self, table)) for table, name in TABLES.items()}
        meta = {"format_version": FORMAT_VERSION, **self.meta}
        files["run.json"] = json.dumps(meta, indent=1, ensure_ascii=False).encode() + b"\n"
        packed = io.BytesIO()
        np.savez_compressed(packed, allow_pickle=False, **self.bits)
        return {**files, "predictions.npz": packed.getvalue(), **self.files}

    @classmethod
    def load(cls, folder: str | Path) -> Self:
        folder = Path(folder)
        try:
            meta = json.loads((folder / "run.json").read_bytes())
            if meta["format_version"] <= FORMAT_VERSION:
                tables = {table: _read_csv(folder / name) for table, name in TABLES.items()}
                with np.load(folder / "predictions.npz") as bits:
                    return cls(**tables, bits=dict(bits), meta=meta)
        except (OSError, ValueError, KeyError, zipfile.BadZipFile) as error:
            raise InputError(
                f"{folder} holds no readable results ({error}). Name the out folder of a run."
            ) from None
        raise InputError(f"{folder} was written by a newer reductlab; upgrade to open it.")


def is_setting(key: str) -> bool:
    """Whether a swept key has a best value. The others change the data, not the method."""
    return key.split(".")[0] not in {"dataset", "split", "seed"}


def to_csv(table: pd.DataFrame, float_format: str | None = "%.6g") -> bytes:
    def as_text(value: Any) -> Any:
        return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value

    guarded = table.copy()
    for column in table.columns[[dtype.kind == "O" for dtype in table.dtypes]]:
        guarded[column] = pd.Series([as_text(v) for v in table[column]], table.index, object)
    text = guarded.rename(columns=as_text).to_csv(
        index=False, float_format=float_format, lineterminator="\n"
    )
    return text.encode(errors="replace")


def _read_csv(path: Path) -> pd.DataFrame:
    def as_written(value: Any) -> Any:
        guarded = isinstance(value, str) and value.startswith("'") and _FORMULA.match(value)
        return value[1:] if guarded else value

    types = dict.fromkeys(TEXT_COLUMNS, object)
    table = pd.read_csv(path, dtype=types, keep_default_na=False, na_values=[""], low_memory=False)
    for column in table.columns[[dtype.kind == "O" for dtype in table.dtypes]]:
        table[column] = table[column].map(as_written)
    return table
