"""Turns one column of a table into category codes."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from scipy.special import xlogy

from reductlab.arrays import Array, Floats, Ints, Matrix
from reductlab.errors import InputError

Discretize = Literal["auto", "presence", "categorical", "quantile", "uniform", "supervised"]
MISSING = "missing"


@dataclass(frozen=True)
class Categories:
    """Each distinct training value is a code. A missing value is one more."""

    values: pd.Index

    def codes(self, column: pd.Series) -> Ints:
        codes = self.values.get_indexer(column)
        return np.where(column.isna(), len(self.values), codes)

    def names(self) -> list[str]:
        return [*map(str, self.values), MISSING]


@dataclass(frozen=True)
class Bins:
    """Each interval between cuts is a code. A missing value is one more."""

    cuts: Floats

    def codes(self, column: pd.Series) -> Ints:
        numbers = as_numbers(column)
        return np.where(np.isnan(numbers), len(self.cuts) + 1, np.searchsorted(self.cuts, numbers))

    def names(self) -> list[str]:
        edges = [-np.inf, *self.cuts, np.inf]
        return [f"({edges[i]:.6g}, {edges[i + 1]:.6g}]" for i in range(len(edges) - 1)] + [MISSING]


Coding = Categories | Bins


def as_frame(X: Matrix) -> pd.DataFrame:
    """Dense input as a DataFrame in which each column has its own type."""
    if not isinstance(X, pd.DataFrame):
        X = np.asarray(X, object if isinstance(X, list) else None)
        if X.ndim != 2:
            raise InputError(f"X has {X.ndim} dimensions; pass a table of rows and columns.")
        X = pd.DataFrame(X)
    return X.infer_objects()


def as_numbers(column: pd.Series) -> Floats:
    numbers = column.to_numpy(dtype=float, na_value=np.nan)
    if np.isinf(numbers).any():
        raise InputError(f"Column {column.name!r} holds infinity; replace it or leave it empty.")
    return numbers


def is_numeric(column: pd.Series, discretize: Discretize) -> bool:
    """Floats are numbers. Integers are too when a binning is asked for by name."""
    return column.dtype.kind in {"auto": "f", "categorical": ""}.get(discretize, "fiu")


def fit_coding(column: pd.Series, decisions: Ints, discretize: Discretize, n_bins: int) -> Coding:
    if not is_numeric(column, discretize):
        try:
            return Categories(pd.Index(np.asarray(column.dropna().unique())))
        except TypeError:
            raise TypeError(
                f"Column {column.name!r}: each argument must be a string, a boolean or a number."
            ) from None
    numbers = as_numbers(column)
    known = ~np.isnan(numbers)
    numbers, distinct = numbers[known], np.unique(numbers[known])
    if len(distinct) < 2:
        return Bins(np.empty(0))
    if discretize == "supervised":
        return Bins(np.array(sorted(_mdl_cuts(numbers, decisions[known]))))
    if discretize == "uniform":
        return Bins(np.linspace(distinct[0], distinct[-1], n_bins + 1)[1:-1])
    midpoints = (distinct[:-1] + distinct[1:]) / 2
    if len(distinct) <= n_bins:
        return Bins(midpoints)
    # Cutting next to the quantile, not on it, keeps a dominant value apart from the rest.
    quantiles = np.quantile(numbers, np.arange(1, n_bins) / n_bins, method="inverted_cdf")
    places = np.minimum(np.searchsorted(distinct, quantiles), len(midpoints) - 1)
    return Bins(midpoints[np.unique(places)])


def _mdl_cuts(numbers: Floats, decisions: Ints) -> list[float]:
    """Fayyad and Irani's rule: cut where entropy falls most, while the cut pays for itself."""
    distinct, position = np.unique(numbers, return_inverse=True)
    counts = np.zeros((len(distinct), decisions.max() + 1))
    np.add.at(counts, (position, decisions), 1)
    cuts, spans = [], [(0, len(distinct))]
    while spans:
        start, stop = spans.pop()
        if stop - start < 2:
            continue
        running = counts[start:stop].cumsum(axis=0)
        whole, left, right = running[-1], running[:-1], running[-1] - running[:-1]
        best = int(np.argmin(np.round(_nats(left) + _nats(right), 9)))
        parts = np.array([whole, left[best], right[best]])
        sign, n_classes = np.array([1, -1, -1]), np.count_nonzero(parts, axis=1)
        price = math.log(whole.sum() - 1) + math.log(3 ** int(n_classes[0]) - 2)
        price -= sign @ (n_classes * _nats(parts) / parts.sum(axis=1))
        if sign @ _nats(parts) > price:
            middle = start + best + 1
            cuts.append((distinct[middle - 1] + distinct[middle]) / 2)
            spans += [(start, middle), (middle, stop)]
    return cuts


def _nats(counts: Array) -> Floats:
    sizes = counts.sum(axis=-1)
    return xlogy(sizes, sizes) - xlogy(counts, counts).sum(axis=-1)
