"""Weka's ARFF."""

import re
from pathlib import Path

import pandas as pd

from reductlab.datasets.files import decode
from reductlab.datasets.formats.sheet import (
    Layout,
    Sheet,
    parsed_by_library,
    sheet_of_frame,
)

SUFFIXES = (".arff",)


def read(file: Path, layout: Layout) -> Sheet:
    import arff

    text = decode(file.read_bytes(), layout.encoding, file)
    # Weka allows tabs in declarations, where the parser expects spaces.
    lines = [line.strip() for line in re.split("\r\n?|\n", text)]
    lines = [line.replace("\t", " ") if line.startswith("@") else line for line in lines]
    content = parsed_by_library(file, "ARFF", lambda: arff.load(lines))
    names = [name for name, _ in content["attributes"]]
    sheet = sheet_of_frame(file.name, pd.DataFrame(content["data"], columns=names))
    sheet.nominal = {name for name, kind in content["attributes"] if isinstance(kind, list)}
    return sheet
