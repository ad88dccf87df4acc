"""Reading a column of numbers as people write them."""

import re
import unicodedata
from typing import Literal

import numpy as np
import pandas as pd

from reductlab.errors import InputError

Decimal = Literal["point", "comma"]
#: A column with this share of numbers, if they are fractions or many, is meant to be numeric.
MOSTLY = 0.8
_UNIT = re.compile(r"^[$€£¥]\s*|(?<=^[-+])[$€£¥]|\s*[$€£¥%]$|^'|(?<=\d)[\s'\u2019](?=\d{3})")
_PATTERNS = {
    "point": r"[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)(e[-+]?\d+)?",
    "comma": r"[-+]?((\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?|,\d+)(e[-+]?\d+)?",
}


def parse_numbers(
    cells: pd.Series, decimal: Decimal | None, required: bool, max_categories: int
) -> pd.Series | None:
    """The column as floats, or None if it is not one of numbers. Missing cells are NaN."""
    written = pd.Series(cells.dropna().unique(), dtype=object)
    bare = written.map(_bare).astype(object)
    infinite = bare.str.fullmatch(r"[-+]?(inf|infinity|∞)")
    fits = {
        mark: bare.str.fullmatch(_PATTERNS[mark]) for mark in ([decimal] if decimal else _PATTERNS)
    }
    mark = max(fits, key=lambda mark: fits[mark].sum())
    strays = written[~fits[mark] & ~infinite]
    if len(strays):
        measured = fits[mark].sum() > max_categories or bare[fits[mark]].str.contains("[.,]").any()
        mostly = fits[mark].mean() >= MOSTLY and measured
        if mostly or required:
            raise InputError(
                f"Column {cells.name!r} holds numbers and also {strays.iloc[0]!r}. Correct it, add "
                "it to dataset.missing, or list the column in dataset.categorical."
            )
        return None
    if len(fits) == 2 and fits["comma"].equals(fits["point"]) and bare.str.contains(",").any():
        raise InputError(
            f"Column {cells.name!r}: the comma in {written[bare.str.contains(',')].iloc[0]!r} may "
            "mark decimals or thousands. Set dataset.decimal=comma or dataset.decimal=point."
        )
    marks = {".": None, ",": "."} if mark == "comma" else {",": None}
    numbers = [float(text.translate(str.maketrans(marks)).replace("∞", "inf")) for text in bare]
    if np.isinf(numbers).any():
        raise InputError(f"Column {cells.name!r} holds infinity; replace it or leave it empty.")
    return cells.map(dict(zip(written, numbers, strict=True))).astype(float)


def _bare(text: str) -> str:
    """Without currency and percent signs and digit spacing, and with a plain minus in front."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2212", "-")
    if negative := re.fullmatch(r"\((.*\d.*)\)|(.*\d)-", text):
        text = "-" + (negative[1] or negative[2])
    return _UNIT.sub("", text)
