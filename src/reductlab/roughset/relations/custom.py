"""A user's relation: a function from two arrays of rows to the memberships between them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from sklearn.utils import gen_batches

from reductlab.columns import Encoder
from reductlab.roughset.relations.base import Granules, Relation
from reductlab.roughset.relations.pairwise import unbinned
from reductlab.roughset.tables.discretize import Discretize
from reductlab.roughset.tables.table import decisions_for
from reductlab.support.arrays import Floats, Ints, Matrix, as_array
from reductlab.support.errors import InputError, blamed_on, name_of

RelationFunction = Callable[[Floats, Floats], Any]
#: Rows times rows times columns in one call, so that the function may broadcast.
BATCH_VALUES = 4_000_000
#: Distances by matrix products leave a row about this far from itself.
ROUNDING = 1e-6


def custom(function: RelationFunction, X: Matrix, y: Any, discretize: Discretize) -> Relation:
    values = unbinned(X, discretize)
    columns = Encoder.of(values, "range", "any").points(values, category_step=1.0)
    return _Custom(function, columns.T, decisions_for(X, y))


class _Custom(Relation):
    shrinks = False

    def __init__(self, function: RelationFunction, values: Floats, decisions: Ints) -> None:
        super().__init__(decisions, values.shape[1])
        self._function, self._values = function, values

    def granules(self, attributes: Sequence[int]) -> Granules:
        values = self._values[:, sorted(attributes)]
        values.flags.writeable = False
        own, rivals, nearest = np.empty((3, self.n_rows))
        size = max(1, BATCH_VALUES // max(self.n_rows, values.size))
        for rows in gen_batches(self.n_rows, size):
            memberships = self._memberships(values, rows)
            of_rivals = memberships * (self.decisions[rows, None] != self.decisions)
            own[rows] = (memberships - of_rivals).sum(axis=1)
            rivals[rows], nearest[rows] = of_rivals.sum(axis=1), of_rivals.max(axis=1)
        return Granules(own + rivals, own, nearest, self.class_size())

    def _sampled(self, rows: Ints) -> Relation:
        return _Custom(self._function, self._values[rows], self.decisions[rows])

    def _memberships(self, values: Floats, rows: slice) -> Floats:
        shape = len(values[rows]), self.n_rows
        if not values.shape[1]:
            return np.ones(shape)  # no column tells no rows apart
        with blamed_on("relation", self._function):
            memberships = as_array(self._function(values[rows], values)).astype(float)
        if memberships.shape != shape:
            fault = f"the shape {memberships.shape}, where {shape} is needed"
        elif np.isnan(memberships).any():
            fault = "NaN, which is also what it gets for a missing value"
        elif memberships.min() < -ROUNDING or memberships.max() > 1 + ROUNDING:
            fault = f"values from {memberships.min():g} to {memberships.max():g}"
        elif memberships.diagonal(rows.start).min() < 1 - ROUNDING:
            fault = "less than 1 for a row and itself"
        else:
            np.fill_diagonal(memberships[:, rows], 1)
            return memberships.clip(0, 1, out=memberships)
        raise InputError(
            f"The relation {name_of(self._function)} returned {fault}. For each row of its first "
            "argument it must give each row of its second a membership from 0 to 1."
        )
