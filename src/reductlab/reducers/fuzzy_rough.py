"""Jensen and Shen's boundary-based fuzzy-rough selection, for numeric tables of moderate size."""

from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse

from reductlab.arrays import Array, Floats, Ints, Matrix
from reductlab.errors import InputError
from reductlab.interrupts import interruptible
from reductlab.jit import kernel
from reductlab.reducers.base import BaseReducer
from reductlab.roughset.discretize import Discretize, as_frame, as_numbers, is_numeric
from reductlab.roughset.search import Found, Stop
from reductlab.roughset.table import DecisionTable
from reductlab.schema import AtLeastTwo, Count, Tolerance

MAX_ROWS, MAX_COLUMNS = 5_000, 1_000
DECIMALS = 10


class FuzzyRoughReducer(BaseReducer):
    """Add the column that most lowers the mean of upper minus lower membership.

    Two numbers are similar to the degree `max(0, 1 - |difference| / standard deviation)`, and two
    categories if they are equal. Columns combine by the Lukasiewicz t-norm. All pairs of rows are
    compared, so it takes at most 5,000 rows and 1,000 columns.

    Parameters
    ----------
    max_features : int or None
        Select at most this many columns. None sets no limit.
    tolerance : float in [0, 1)
        The share of the removable boundary that may stay.
    discretize : str
        With "auto", floats are numbers and all else is a category; "categorical" makes every column
        a category, and any other choice makes integers numbers too.
    n_bins : int
        Bins for `dependency_`. The selection uses none.

    Attributes
    ----------
    boundaries_ : ndarray of float
        The mean boundary membership after each selected column. `gains_` are its falls.

    References
    ----------
    Jensen and Shen, New approaches to fuzzy-rough feature selection, IEEE Transactions on Fuzzy
    Systems, 2009.

    Examples
    --------
    >>> X = [[0.1, 5.0], [0.2, 1.0], [3.0, 5.1], [3.1, 1.2]]
    >>> FuzzyRoughReducer().fit(X, [0, 0, 1, 1]).selection_order_.tolist()
    [0]
    """

    boundaries_: Array

    def __init__(
        self,
        max_features: Count | None = None,
        *,
        tolerance: Tolerance = 0.0,
        discretize: Discretize = "auto",
        n_bins: AtLeastTwo = 5,
    ) -> None:
        self.max_features = max_features
        self.tolerance = tolerance
        self.discretize = discretize
        self.n_bins = n_bins

    @interruptible()
    def fit(self, X: Matrix, y: Any) -> Self:
        table, labels = self._read(X, y)
        if table.n_rows > MAX_ROWS or table.n_attributes > MAX_COLUMNS:
            raise InputError(
                f"Fuzzy-rough selection takes at most {MAX_ROWS:,} rows and {MAX_COLUMNS:,} "
                f"columns, not {table.n_rows:,} and {table.n_attributes:,}. "
                "Use reducer=fuzzy_boundary."
            )
        frame = as_frame(X.toarray().astype(float) if sparse.issparse(X) else X)
        self._scaled = np.array([self._in_deviations(column) for _, column in frame.items()])
        self._record(table, self._select(table, labels))
        del self._scaled
        self.gains_, self.boundaries_ = np.diff(-self.boundaries_), self.boundaries_[1:]
        return self

    def _in_deviations(self, column: pd.Series) -> Floats:
        """Coordinates in which similarity ends at distance 1. Missing values lie far from all."""
        if not is_numeric(column, self.discretize):
            return pd.factorize(column)[0].astype(float)
        numbers = as_numbers(column)
        known = numbers[~np.isnan(numbers)]
        scaled = numbers / (known.std() or 1.0) if len(known) else numbers
        return np.nan_to_num(scaled, nan=np.finfo(float).max / 2)

    def _select(self, table: DecisionTable, labels: sparse.csr_array) -> Found:
        decisions, columns = table.decisions, self._scaled
        pairs = np.argwhere(decisions[:, None] < decisions).astype(np.int32, order="C")
        relation: tuple[Ints, Floats] = pairs, np.ones(len(pairs))

        def measure(relation: tuple[Ints, Floats], column: Floats) -> tuple[float, float]:
            """The boundary, and to break its plateaus the total similarity across classes."""
            boundary, total = _boundary(*relation, column, decisions, table.n_classes)
            return round(boundary, DECIMALS), round(total / len(pairs), DECIMALS)

        finest, constant = relation, np.zeros(table.n_rows)
        for column in columns:
            finest = _narrowed(*finest, column)
        floor, boundaries = measure(finest, constant)[0], [measure(relation, constant)[0]]
        limit = floor + self.tolerance * (boundaries[0] - floor) + 10.0**-DECIMALS
        chosen: list[int] = []
        while boundaries[-1] > limit and len(chosen) < min(
            self.max_features or np.inf, len(columns)
        ):
            others = (a for a in range(len(columns)) if a not in chosen)
            (boundary, _), best = min((measure(relation, columns[a]), a) for a in others)
            chosen.append(best)
            boundaries.append(boundary)
            relation = _narrowed(*relation, columns[best])
        self.boundaries_ = np.array(boundaries)
        if boundaries[-1] > limit:
            return Found(chosen, Stop.MAX_FEATURES)
        return Found(chosen, Stop.TOLERANCE if boundaries[-1] > floor + 1e-9 else Stop.COMPLETE)


def _narrowed(pairs: Ints, similarity: Floats, column: Floats) -> tuple[Ints, Floats]:
    """The Lukasiewicz t-norm with one more column. Pairs that reach 0 are dropped for good."""
    similarity = similarity - np.abs(column[pairs[:, 0]] - column[pairs[:, 1]])
    return pairs[similarity > 0], similarity[similarity > 0]


@kernel
def _boundary(
    pairs: Ints, similarity: Floats, column: Floats, decisions: Ints, n_classes: int
) -> tuple[float, float]:
    """With crisp classes the approximations reduce to nearest neighbours.

    For another class, lower is 0 and upper is the similarity to its nearest row. For a row's own
    class, upper is 1 and lower is 1 minus the similarity to the nearest row of any other.
    """
    nearest, total = np.zeros((len(decisions), n_classes)), 0.0
    for pair in range(len(pairs)):
        i, j = pairs[pair, 0], pairs[pair, 1]
        degree = max(0.0, similarity[pair] - abs(column[i] - column[j]))
        nearest[i, decisions[j]] = max(nearest[i, decisions[j]], degree)
        nearest[j, decisions[i]] = max(nearest[j, decisions[i]], degree)
        total += degree
    for row in range(len(decisions)):
        nearest[row, decisions[row]] = nearest[row].max()
    return nearest.mean(), total
