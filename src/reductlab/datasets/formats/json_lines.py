"""JSON objects, one a line or all in one array."""

import json
import re
from pathlib import Path
from typing import Any

import pandas as pd

from reductlab.datasets.files import decode
from reductlab.datasets.formats.sheet import (
    Layout,
    Sheet,
    plain,
    sheet_of_frame,
)
from reductlab.errors import InputError

SUFFIXES = (".jsonl", ".ndjson", ".json")


def read(file: Path, layout: Layout) -> Sheet:
    text = decode(file.read_bytes(), layout.encoding, file)
    return sheet_of_frame(file.name, _json_frame(file.name, text))


def _json_frame(name: str, text: str) -> pd.DataFrame:
    whole = text.lstrip().startswith("[")
    records: list[Any] = []
    for number, line in enumerate([text] if whole else re.split("\r\n?|\n", text), 1):
        try:
            records += json.loads(line) if whole else [json.loads(line)] if line.strip() else []
        except json.JSONDecodeError as error:
            raise InputError(
                f"{name}, line {number + error.lineno - 1}: {error.msg}. Write one JSON object a "
                "line, or one array of objects."
            ) from None
    if not all(isinstance(record, dict) for record in records):
        raise InputError(f"{name} holds something other than JSON objects; write one a line.")
    spellings: dict[str, str] = {}
    keys = {key: spellings.setdefault(plain(key), key) for record in records for key in record}
    return pd.DataFrame([{keys[key]: value for key, value in r.items()} for r in records])
