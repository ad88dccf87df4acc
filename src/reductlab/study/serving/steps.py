"""The steps that a pipeline needs beside scikit-learn's, to do as the workbench did."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from reductlab.columns import Kind, Schema
from reductlab.columns.cells import plain
from reductlab.columns.dates import seconds_of
from reductlab.columns.frames import warn_of_cells
from reductlab.columns.numbers import Decimal
from reductlab.columns.sheet import Sheet, sheet_of_frame
from reductlab.datasets.labelled import by_name
from reductlab.study.stages.weigh import columns_in_use
from reductlab.support.arrays import Array, Ints, Matrix
from reductlab.support.errors import InputError


class SchemaStep(TransformerMixin, BaseEstimator):
    """Reads new rows through the schema of the training table.

    Parameters
    ----------
    schema : Schema
        The columns that must be there. The table's others were not selected.
    decimal : {"point", "comma"} or None
        The decimal mark of numbers that come as text. None goes by them and by training.
    """

    def __init__(self, schema: Schema, decimal: Decimal | None = None) -> None:
        self.schema = schema
        self.decimal = decimal

    def fit(self, X: pd.DataFrame, y: Any = None) -> Self:
        self.columns_, self.needed_ = list(X.columns), list(self.schema.by_name)
        self.seen_ = self.schema.seen_in(X)
        return self

    def transform(self, X: Any) -> pd.DataFrame:
        if not isinstance(X, pd.DataFrame):
            if np.shape(X)[1:] != (len(self.columns_),):
                raise InputError(f"Pass a DataFrame, or an array of {len(self.columns_)} columns.")
            X = pd.DataFrame(X, columns=self.columns_).infer_objects()
        wanted = {plain(str(name)) for name in self.needed_}
        used = X.loc[:, [plain(str(name)) in wanted for name in X.columns]]
        used = self._with_durations_in_seconds(used) if used.shape[1] else X
        table, warnings = self.read(sheet_of_frame("X", "DataFrame", used))
        warn_of_cells(warnings)
        return self.with_all_columns(table)

    def _with_durations_in_seconds(self, X: pd.DataFrame) -> pd.DataFrame:
        """Where training took them so. As cells of a sheet they would be words."""
        dated = {plain(str(c.name)) for c in self.schema.columns if c.kind is Kind.DATE}
        X = X.copy(deep=False)
        for position, (name, dtype) in enumerate(X.dtypes.items()):
            if dtype.kind == "m" and plain(str(name)) in dated:
                X.isetitem(position, seconds_of(X.iloc[:, position]))
        return X

    def read(self, sheet: Sheet) -> tuple[pd.DataFrame, list[str]]:
        """The needed columns of a file, and warnings about their cells."""
        table, warnings = self.schema.read(needed_columns(sheet, self.needed_), self.decimal)
        return table, warnings + self.schema.surprises(table, sheet.name, self.seen_)

    def with_all_columns(self, table: pd.DataFrame) -> pd.DataFrame:
        return table.reindex(columns=self.columns_)


def needed_columns(sheet: Sheet, names: Sequence[str]) -> Sheet:
    return by_name(sheet, names, "that the model needs; add them.")


class KeptColumns(TransformerMixin, BaseEstimator):
    """Takes columns by position. A sparse matrix may be wider or narrower than in training.

    Parameters
    ----------
    columns : ndarray of int
        In rising order.
    """

    def __init__(self, columns: Ints) -> None:
        self.columns = columns

    def fit(self, X: Matrix = None, y: Any = None) -> Self:
        self.n_kept_ = len(self.columns)
        return self

    def transform(self, X: Matrix) -> Matrix:
        if isinstance(X, pd.DataFrame):
            return X.iloc[:, self.columns]
        return columns_in_use(X, self.columns)

    def get_feature_names_out(self, input_features: Any) -> Array:
        return np.asarray(input_features, object)[self.columns]
