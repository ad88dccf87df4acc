"""Kryszkiewicz's (1998) relation: rows with the same values, where a missing one matches any."""

from typing import Any

import numpy as np
from scipy import sparse

from reductlab.roughset.kernels.distances import MAXIMUM, Metric
from reductlab.roughset.relations.base import Relation
from reductlab.roughset.relations.equivalence import Equivalence
from reductlab.roughset.relations.pairwise import Pairwise, check_dense_size
from reductlab.roughset.tables.discretize import Discretize
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Matrix


def tolerance(X: Matrix, y: Any, discretize: Discretize, n_bins: int) -> Relation:
    table = DecisionTable.from_data(X, y, discretize, n_bins)
    missing_codes = np.array([coding.missing_code for coding in table.codings], int)
    if not table.codings or (np.diff(table.first_value) <= missing_codes).all():
        return Equivalence(table)  # nothing is missing
    if sparse.issparse(X):
        check_dense_size(*X.shape)
    codes = table.codes(np.arange(table.n_rows)) - 1
    columns = np.where(codes == missing_codes, np.nan, codes).T
    return Pairwise(columns, table.decisions, Metric(MAXIMUM, reach=0.0))
