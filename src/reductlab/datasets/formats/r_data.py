"""R's `.RData` and `.rds` files that hold a data frame."""

import re
import warnings
from typing import Any

import numpy as np
import pandas as pd

from reductlab.columns.keys import FileKeys
from reductlab.columns.sheet import Sheet, sheet_of_frame
from reductlab.datasets.files import MAX_OBJECT_CELLS, check_cells
from reductlab.datasets.formats.source import Source, parsed_by_library
from reductlab.support.errors import InputError, MissingExtraError

NAME = "R data"
_WORKSPACE, _OBJECT = re.compile(rb"RD[ABX][23]\r?\n[ABX]\r?\n"), re.compile(rb"X\n\0\0\0[\2\3]")


def recognises(source: Source) -> bool:
    return bool(_WORKSPACE.match(source.content) or _OBJECT.match(source.content))


def read(source: Source, keys: FileKeys) -> Sheet:
    with parsed_by_library(source.name, NAME):
        found = _objects(source)
    named = found if isinstance(found, dict) else {source.path.stem: found}
    frames = {str(name): frame for name, frame in named.items() if isinstance(frame, pd.DataFrame)}
    if not frames:
        raise InputError(f"{source.name} holds no data frame; save one, made with as.data.frame.")
    frame = frames[source.chosen(keys.sheet, list(frames), list(frames), "data frames")]
    check_cells(source.name, frame.size, MAX_OBJECT_CELLS)
    return sheet_of_frame(source.name, NAME, frame)


def _objects(source: Source) -> Any:
    try:
        import rdata
    except ImportError:
        raise MissingExtraError(
            f"{source.name} is a file of R, which needs reductlab's extra `r`: run "
            "`pip install rdata`, or save the table with write.csv."
        ) from None
    converters: dict[Any, Any] = {
        "factor": _factor,
        "ordered": _factor,
        "Date": lambda days, _: pd.to_datetime(days, unit="D"),
        "POSIXct": lambda seconds, _: pd.to_datetime(seconds, unit="s"),
    }
    with warnings.catch_warnings(action="ignore"):  # of each class that it reads as its base
        parsed = rdata.parser.parse_data(source.content)
        classes = {**rdata.conversion.DEFAULT_CLASS_MAP, **converters}
        return rdata.conversion.convert(parsed, classes, default_encoding=source.encoding)


def _factor(codes: Any, attributes: dict[str, Any]) -> pd.Categorical:
    """rdata itself writes a missing level as 0, and would read that as the last level."""
    levels = np.array([None, *attributes["levels"]], object)
    return pd.Categorical(levels[np.ma.filled(codes, 0).clip(0)])
