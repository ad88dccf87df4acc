"""Sparse tables in the format of svmlight and LIBSVM."""

import io
import re
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.datasets import load_svmlight_file

from reductlab.columns.keys import FileKeys
from reductlab.datasets.formats.source import Arrays, Source
from reductlab.support.errors import InputError

NAME = "LIBSVM"
_LABELS = re.compile(r"[-+\d.,e]+", re.I)
_ENTRY = re.compile(r"(qid|\d+):[-+]?[\d.]*(e[-+]?\d*)?", re.I)
SAMPLE_LINES = 20


def recognises(source: Source) -> bool:
    rows = [line.split("#")[0].split() for line in source.head]
    rows = [row for row in rows if row][:SAMPLE_LINES]
    # The head may end within an entry.
    entries = [token for row in rows for token in row[bool(_LABELS.fullmatch(row[0])) :]]
    is_clock = all(re.fullmatch(r"\d\d:\d\d", entry) for entry in entries)
    return bool(entries) and not is_clock and all(map(_ENTRY.fullmatch, entries[:-1] or entries))


def read(source: Source, keys: FileKeys) -> Arrays:
    """Features are named by their index in the file."""
    content = source.utf8().replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        X, found = _loaded(content)
    except (ValueError, OverflowError, IndexError) as error:
        raise InputError(
            f"{source.name} is not valid LIBSVM ({str(error)[:100]}). Write lines of "
            "'label index:value ...', with each index once and below 2^31."
        ) from None
    if not np.isfinite(X.data).all():
        raise InputError(f"{source.name} holds infinity or NaN; replace it or leave the entry out.")
    listed = [[f"{label:.15g}" for label in row] for row in found]
    labels = [row[0] for row in listed] if all(len(row) == 1 for row in listed) else listed
    lines = [n for n, line in enumerate(io.BytesIO(content), 1) if line.split(b"#")[0].strip()]
    return Arrays(source.name, NAME, sparse.csr_array(X), labels, lines=np.array(lines))


def _loaded(content: bytes) -> Any:
    try:
        return load_svmlight_file(io.BytesIO(content), multilabel=True, zero_based=True)
    except ValueError as error:
        if "sorted" not in str(error):
            raise
    ordered = b"\n".join(map(_in_order, io.BytesIO(content)))
    return load_svmlight_file(io.BytesIO(ordered), multilabel=True, zero_based=True)


def _in_order(line: bytes) -> bytes:
    """scikit-learn insists on rising indices, and other programs do not."""

    def index(token: bytes) -> int:
        number, colon, _ = token.partition(b":")
        return int(number) if colon and number != b"qid" else -1

    return b" ".join(sorted(line.split(b"#")[0].split(), key=index))
