"""The decision table: which rows hold each attribute value, and each row's decision."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, get_args

import numpy as np
import pandas as pd
from scipy import sparse

from reductlab.arrays import Ints, Matrix
from reductlab.errors import InputError
from reductlab.roughset.discretize import Coding, Discretize, as_frame, fit_coding


class Columns(NamedTuple):
    """What kernels see of a table.

    Attribute `a` owns the values `first_value[a]:first_value[a + 1]`, and value `v` is held by
    `rows[first_row[v]:first_row[v + 1]]`. Rows listed under none of an attribute's values share
    its default value, "absent". A term of a presence table owns exactly one value.
    """

    first_value: Ints
    first_row: Ints
    rows: Ints


@dataclass(frozen=True, eq=False)
class DecisionTable:
    """Condition attributes and one decision, stored sparsely whatever the input was.

    `weights` is a CSC matrix of rows by values. Rough sets read only its pattern; the screening
    of IQR and FCQR reads the numbers too.
    """

    weights: sparse.csc_array
    first_value: Ints
    decisions: Ints
    codings: tuple[Coding, ...] = ()

    @classmethod
    def from_data(cls, X: Matrix, y: Any, discretize: Discretize = "auto", n_bins: int = 5) -> Self:
        """Build the table of `X` and `y`. `y=None` gives every row the same decision."""
        if discretize not in get_args(Discretize):
            choices = ", ".join(get_args(Discretize))
            raise InputError(f"discretize={discretize!r} is unknown. Choose from: {choices}.")
        X = X if sparse.issparse(X) else as_frame(X)
        decisions = np.zeros(X.shape[0], np.int32) if y is None else encode_decisions(y)
        if len(decisions) != X.shape[0] or not len(decisions):
            raise InputError(
                f"X has {X.shape[0]} rows and y has {len(decisions)}; pass one label for each of "
                "one or more rows."
            )
        if discretize == "presence" or (discretize == "auto" and sparse.issparse(X)):
            return cls(_nonzeros(X), np.arange(X.shape[1] + 1), decisions)
        codings, holders, sizes = [], [], []
        for rows, column in _stored_columns(X):
            codings.append(fit_coding(column, decisions[rows], discretize, n_bins))
            codes = codings[-1].codes(column)
            holders.append(rows[np.argsort(codes, kind="stable")])
            sizes.append(np.bincount(codes, minlength=1))
        first_value = _offsets([len(counts) for counts in sizes])
        first_row = _offsets(np.concatenate(sizes))
        weights = sparse.csc_array(
            (np.ones(first_row[-1]), np.concatenate(holders), first_row),
            shape=(len(decisions), first_value[-1]),
        )
        return cls(weights, first_value, decisions, tuple(codings))

    @property
    def n_rows(self) -> int:
        return len(self.decisions)

    @property
    def n_attributes(self) -> int:
        return len(self.first_value) - 1

    @cached_property
    def n_classes(self) -> int:
        return int(self.decisions.max()) + 1

    @cached_property
    def columns(self) -> Columns:
        return Columns(
            self.first_value.astype(np.int64, copy=False),
            self.weights.indptr.astype(np.int64),
            np.require(self.weights.indices, np.int32, ["C", "W"]),
        )

    @cached_property
    def owners(self) -> Ints:
        """The attribute of each value."""
        return np.repeat(np.arange(self.n_attributes), np.diff(self.first_value))

    @cached_property
    def rows_by_decision(self) -> Ints:
        return np.argsort(self.decisions, kind="stable").astype(np.int32)

    @cached_property
    def frequencies(self) -> Ints:
        """How many rows each attribute is present in."""
        return np.diff(self.columns.first_row[self.first_value])

    @cached_property
    def commonest_first(self) -> Ints:
        """The attributes by the power of two of their frequency, which sorts in linear time."""
        return np.argsort(-np.frexp(self.frequencies)[1].astype(np.int8), kind="stable")

    def take(self, attributes: Ints) -> Self:
        """The table of these attributes alone, in this order."""
        widths = np.diff(self.first_value)[attributes]
        first_value = _offsets(widths)
        shifts = np.repeat(self.first_value[attributes] - first_value[:-1], widths)
        values = np.arange(first_value[-1]) + shifts
        return type(self)(self.weights[:, values], first_value, self.decisions)

    def extended(self, presence: sparse.csc_array) -> Self:
        """This table followed by one present-or-absent attribute for each column of `presence`."""
        added = self.first_value[-1] + 1 + np.arange(presence.shape[1])
        weights = sparse.hstack([self.weights, presence], format="csc")
        return type(self)(weights, np.concatenate([self.first_value, added]), self.decisions)

    def codes(self, rows: Ints) -> Ints:
        """A dense rows-by-attributes array of value numbers from 1, with 0 for "absent"."""
        held = self.weights[rows].tocoo()
        codes = np.zeros((len(rows), self.n_attributes), np.int32)
        attributes = self.owners[held.col]
        codes[held.row, attributes] = held.col - self.first_value[attributes] + 1
        return codes


def encode_decisions(y: Any) -> Ints:
    """Number the classes in order of appearance. Each distinct set of labels is one class."""
    if sparse.issparse(y):
        y = y.toarray()
    labels = pd.DataFrame(y if isinstance(y, list | pd.Series | pd.DataFrame) else np.asarray(y))
    if labels.isna().any(axis=None):
        raise InputError("y contains NaN or None; drop the rows that have no label.")
    if labels.shape[1] == 1:
        return pd.factorize(labels.iloc[:, 0])[0].astype(np.int32)
    labels.columns = range(labels.shape[1])
    if labels.empty:
        return np.empty(0, np.int32)
    return labels.groupby(list(labels), sort=False).ngroup().to_numpy(np.int32, copy=True)


def _offsets(sizes: Any) -> Ints:
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int64)


def _nonzeros(X: Matrix) -> sparse.csc_array:
    """A canonical CSC copy: the caller's matrix is never touched."""
    if not sparse.issparse(X):
        if any(dtype.kind not in "biuf" for dtype in X.dtypes):
            raise InputError("discretize='presence' needs numbers; use 'auto' for text columns.")
        X = X.to_numpy(dtype=float, na_value=np.nan)
    weights = sparse.csc_array(X, dtype=float, copy=getattr(X, "format", "") == "csc")
    weights.sum_duplicates()
    if not np.isfinite(weights.data.sum()):
        raise InputError("Presence is undefined for NaN or infinity in X; replace them with 0.")
    if not weights.data.all():
        weights.eliminate_zeros()
    return weights


def _stored_columns(X: Matrix) -> list[tuple[Ints, pd.Series]]:
    """Each column's rows and entries. A sparse column's zeros stay its default value."""
    if not sparse.issparse(X):
        every_row = np.arange(len(X), dtype=np.int32)
        return [(every_row, column) for _, column in X.items()]
    X = _nonzeros(X)
    spans = map(slice, X.indptr[:-1], X.indptr[1:])
    return [(X.indices[span], pd.Series(X.data[span])) for span in spans]
