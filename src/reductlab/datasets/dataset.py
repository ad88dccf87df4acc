"""The one type that every source returns."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.preprocessing import MultiLabelBinarizer

from reductlab.arrays import Array, Bools
from reductlab.errors import InputError
from reductlab.text.counts import TokenCounts


@dataclass(eq=False)
class Dataset:
    """Samples and their labels.

    Parameters
    ----------
    samples : list of str, TokenCounts, DataFrame or sparse matrix
        Texts, their token counts, or a table.
    labels : sequence
        A class name for each sample, or a collection of names if samples may have several.
    source : str
        Where the data came from, for messages and reports.
    is_test : ndarray of bool or None
        The source's own split, if it has one.
    test_size : float
        The share to hold out when it has none.
    notes : list of str
        What the user should know: dropped rows, a stand-in source, a suspicious column.
    planted : frozenset of str or None
        The features that are known to be relevant.
    image_shape : tuple of int or None
        The shape of one sample, if the columns are pixels.
    digests : ndarray
        A checksum of each sample. Token counts carry those of the texts they were made from.
    """

    samples: list[str] | TokenCounts | pd.DataFrame | sparse.csr_array
    labels: Sequence[str] | Sequence[Collection[str]]
    source: str
    is_test: Bools | None = None
    test_size: float = 0.3
    notes: list[str] = field(default_factory=list)
    planted: frozenset[str] | None = None
    image_shape: tuple[int, ...] | None = None
    digests: Array = field(default_factory=lambda: np.empty(0, np.uint64))

    def __post_init__(self) -> None:
        self.y: Array
        if all(isinstance(label, str) for label in self.labels):
            names, self.y = np.unique(np.array(self.labels, object), return_inverse=True)
        else:
            binarizer = MultiLabelBinarizer()
            self.y, names = binarizer.fit_transform(self.labels).astype(np.int8), binarizer.classes_
        self.classes: list[str] = names.tolist()
        if len(self.classes) < 2:
            found = f"one class, {self.classes[0]!r}" if self.classes else "no labelled rows"
            raise InputError(f"{self.source} has {found}; at least two classes are needed.")
        if self.is_test is not None:
            self.test_size = float(self.is_test.mean())
            if self.test_size in (0, 1):
                part = "training" if self.test_size else "test"
                raise InputError(f"{self.source} has no usable {part} rows; add some.")
        if not len(self.digests):
            self.digests = digests_of(self.samples)

    @property
    def is_text(self) -> bool:
        return isinstance(self.samples, list | TokenCounts)

    def label_of(self, row: int) -> str:
        """A sample's class, or its classes joined by semicolons.

        Parameters
        ----------
        row : int
            The sample's position.
        """
        numbers = np.flatnonzero(self.y[row]) if self.y.ndim > 1 else [self.y[row]]
        return ";".join(self.classes[number] for number in numbers)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for equal samples, labels and split, wherever they were read from."""
        layout = self.samples.dtypes.items() if isinstance(self.samples, pd.DataFrame) else []
        columns = [(name, dtype.kind) for name, dtype in layout]
        digest = hashlib.sha256(json.dumps([self.classes, columns]).encode())
        for part in (self.digests, self.y, np.empty(0) if self.is_test is None else self.is_test):
            digest.update(part.astype("<u8").tobytes())
        return digest.hexdigest()[:16]


def digests_of(samples: Any) -> Array:
    if isinstance(samples, pd.DataFrame):
        return pd.util.hash_pandas_object(samples, index=False).to_numpy()
    if isinstance(samples, list):
        contents = (text.encode(errors="surrogatepass") for text in samples)
    else:
        spans = map(slice, samples.indptr[:-1], samples.indptr[1:])
        contents = (samples.indices[s].tobytes() + samples.data[s].tobytes() for s in spans)
    joined = b"".join(hashlib.blake2b(content, digest_size=8).digest() for content in contents)
    return np.frombuffer(joined, "<u8")
