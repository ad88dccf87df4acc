"""The one type that every source returns."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, compress
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.preprocessing import MultiLabelBinarizer

from reductlab.columns import Schema, fit_frame
from reductlab.datasets.origin import Origin
from reductlab.support.arrays import Array, Bools, Ints, Matrix
from reductlab.support.errors import InputError, first_few
from reductlab.support.threads import stretches
from reductlab.text.counts import TokenCounts

#: Labels are hashed as a dense table up to this size, which is all that format 1 could hold.
MAX_HASHED_DENSELY, HASHED_AT_ONCE = 500_000_000, 2_000_000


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
    feature_names : ndarray or None
        The names of a sparse matrix's columns. None names them by position.
    origin : Origin
        The files and places that the rows came from.
    file_schema : Schema or None
        The schema by which a file's cells became this table.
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
    feature_names: Array | None = None
    origin: Origin = field(default_factory=Origin)
    file_schema: Schema | None = None

    def __post_init__(self) -> None:
        #: Class numbers, or a sparse 0/1 column a label.
        self.targets: Matrix
        if all(issubclass(kind, str) for kind in set(map(type, self.labels))):
            self.targets, names = pd.factorize(np.array(self.labels, object), sort=True)
        else:
            binarizer = MultiLabelBinarizer(sparse_output=True)
            self.targets = sparse.csr_array(binarizer.fit_transform(self.labels), dtype=np.int8)
            self.targets.sort_indices()
            names = binarizer.classes_
        self.classes: list[str] = names.tolist()
        if len(self.classes) < 2:
            found = f"one class, {self.classes[0]!r}" if self.classes else "no labelled rows"
            raise InputError(f"{self.source} has {found}; at least two classes are needed.")
        if self.is_test is not None:
            self.test_size = float(self.is_test.mean())
            if self.test_size in (0, 1):
                part = "training" if self.test_size else "test"
                raise InputError(f"{self.source} has no usable {part} rows; add some.")
            self._check_sides(self.is_test)
        if not len(self.digests):
            self.digests = digests_of(self.samples)

    @cached_property
    def y(self) -> Array:
        """Class numbers, or a dense 0/1 column a label, which is built when first asked for."""
        return self.targets.toarray() if self.is_multi_label else self.targets

    @cached_property
    def schema(self) -> Schema:
        """The columns of a table, through which new rows are read."""
        return self.file_schema or fit_frame(self.samples).schema

    @cached_property
    def few_whole_numbers(self) -> tuple[str, ...]:
        """The features that are held as categories, and that a distance may read as numbers."""
        if self.file_schema is None or not isinstance(self.samples, pd.DataFrame):
            return ()
        names = [column.name for column in self.file_schema.columns if column.is_few_whole_numbers]
        return tuple(name for name in names if name in self.samples)

    @property
    def is_multi_label(self) -> bool:
        return bool(self.targets.ndim > 1)

    @property
    def n_samples(self) -> int:
        return self.targets.shape[0]

    def class_sizes(self, rows: Bools | slice = slice(None)) -> Ints:
        """How many samples each class has.

        Parameters
        ----------
        rows : boolean mask or slice
            The samples to count.
        """
        targets = self.targets[rows]
        return np.bincount(
            targets.indices if self.is_multi_label else targets, minlength=len(self.classes)
        )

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
        return label_text(self.targets, row, self.classes)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for equal samples, labels and split, wherever they were read from."""
        layout = self.samples.dtypes.items() if isinstance(self.samples, pd.DataFrame) else []
        # Names from another file are left out, so that adding that file keeps the hash.
        numbered = [] if self.origin.has_own_names else enumerate(self.origin.columns)
        by_position = {name: f"column_{position}" for position, name in numbered}
        columns = [(by_position.get(name, name), dtype.kind) for name, dtype in layout]
        digest = hashlib.sha256(json.dumps([self.classes, columns]).encode())
        sides = np.empty(0) if self.is_test is None else self.is_test
        for part in chain([self.digests], self._label_parts(), [sides]):
            digest.update(part.astype("<u8").tobytes())
        return digest.hexdigest()[:16]

    @cached_property
    def names_digest(self) -> str:
        """Of the names of the features, which `fingerprint` may leave out."""
        names = getattr(self.samples, "columns", self.feature_names)
        return hashlib.sha256(ascii(() if names is None else list(names)).encode()).hexdigest()

    def _label_parts(self) -> Iterator[Array]:
        targets = self.targets
        if not self.is_multi_label:
            yield targets
        elif targets.shape[0] * targets.shape[1] > MAX_HASHED_DENSELY:
            yield from (targets.indptr, targets.indices)
        else:
            for rows in stretches(targets.shape[0], HASHED_AT_ONCE // targets.shape[1]):
                yield targets[rows].toarray()

    def _check_sides(self, is_test: Bools) -> None:
        in_training, in_test = self.class_sizes(~is_test) > 0, self.class_sizes(is_test) > 0

        def named(is_named: Bools) -> str:
            return first_few([repr(name[:40]) for name in compress(self.classes, is_named)], 5)

        if not (in_training & in_test).any():
            raise InputError(
                f"The training rows of {self.source} ({named(in_training)}) and its test rows "
                f"({named(in_test)}) share no class. Check dataset.label, and how each spells them."
            )
        alone = {"training": in_training & ~in_test, "test": in_test & ~in_training}
        for side, is_alone in alone.items():
            classes = named(is_alone)
            note = f"Warning: only the {side} rows of {self.source} have the class {classes}."
            if is_alone.any() and not any(known.startswith(note) for known in self.notes):
                self.notes.append(note)


def label_text(targets: Matrix, row: int, classes: list[str]) -> str:
    if targets.ndim == 1:
        return classes[targets[row]]
    numbers = targets.indices[targets.indptr[row] : targets.indptr[row + 1]]
    return ";".join(classes[number] for number in sorted(numbers))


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
