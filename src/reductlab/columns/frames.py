"""Fitting a schema on a table in memory, whose types are its dtypes, and reading others by it."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import compress
from numbers import Number

import numpy as np
import pandas as pd
from sklearn.utils import check_array

from reductlab.columns.categories import UNSEEN, Categories
from reductlab.columns.cells import MAX_EXACT_INTEGER, as_cell
from reductlab.columns.column import Column, Kind
from reductlab.columns.dates import seconds_of
from reductlab.columns.narrow import number_in_bytes
from reductlab.columns.schema import Schema, first_warnings, unseen_warning
from reductlab.columns.sheet import sheet_of_frame
from reductlab.support.arrays import Array, Floats, Ints, Matrix
from reductlab.support.errors import InputError, UnusableValueError, first_few

#: Which of NumPy's dtype kinds a method reads as numbers. Dates go with floats.
NO_NUMBERS, FLOATS, FLOATS_AND_INTEGERS, ALL_NUMERIC = "", "f", "fiu", "fiub"
#: Integers are too many to be categories past the first count, or past the second in half the rows.
MANY_VALUES, MANY_VALUES_IN_FEW_ROWS = 100, 20
#: From this many rows on, columns of small integers are numbered by a compiled kernel.
TALL = 20_000


class CellWarning(UserWarning):
    """New rows hold cells that the schema cannot read, or that training never saw."""


@dataclass(frozen=True, eq=False)
class Values:
    """Rows that were read through a schema."""

    schema: Schema
    #: Rows by the columns of numbers, with NaN for missing.
    numbers: Floats
    #: The columns of categories by rows. Missing comes after the last category, and unseen is -1.
    #: In fitting they are bytes, if bytes hold them all.
    codes: Ints
    warnings: Sequence[str] = ()

    @property
    def n_rows(self) -> int:
        return len(self.numbers)

    def warn(self) -> None:
        warn_of_cells(self.warnings)


def warn_of_cells(messages: Sequence[str]) -> None:
    for message in first_warnings(list(messages)):
        warnings.warn(message.removeprefix("Warning: "), CellWarning, stacklevel=2)


def checked_table(X: Matrix) -> Matrix:
    """With scikit-learn's checks of the shape, but with each column's own type kept."""
    if isinstance(X, pd.DataFrame) and not X.empty:
        return X
    checked = check_array(X, accept_sparse=True, dtype=None, ensure_all_finite=False)
    return X if isinstance(X, list) else checked  # an array would make mixed rows all text


def frame_of(X: Matrix) -> pd.DataFrame:
    """Dense input as a DataFrame, with its cells as they are."""
    if isinstance(X, pd.DataFrame):
        return X
    X = np.asarray(X, object if isinstance(X, list) else None)
    if not X.dtype.isnative:  # pandas reads no other byte order
        X = X.astype(X.dtype.newbyteorder("="))
    if X.ndim != 2:
        raise InputError(f"X has {X.ndim} dimensions; pass a table of rows and columns.")
    return pd.DataFrame(X, dtype=object if X.dtype == object else None, copy=False)


def fit_frame(X: Matrix, number_kinds: str = FLOATS, n_threads: int = 1) -> Values:
    """Dense input with its schema. Columns of `number_kinds` are numbers, and others categories."""
    frame = frame_of(X)
    frame, dated = _with_numbers_unpacked(frame) if number_kinds else (frame, set())
    is_number = np.array([dtype.kind in number_kinds for dtype in frame.dtypes], bool)
    numbers = _number_block(frame, is_number)
    _refuse_inexact(frame, np.flatnonzero(is_number), numbers)
    names = frame.columns.tolist()
    columns = [
        Column(name, Kind.DATE if i in dated else Kind.NUMBER) for i, name in enumerate(names)
    ]
    codes, distinct = _category_codes(frame, np.flatnonzero(~is_number).tolist(), n_threads)
    for position, values in zip(np.flatnonzero(~is_number).tolist(), distinct, strict=True):
        columns[position] = Column(
            names[position], Kind.CATEGORY, notation=None, categories=Categories(values)
        )
    return Values(Schema(columns), numbers, codes)


def _category_codes(
    frame: pd.DataFrame, positions: list[int], n_threads: int
) -> tuple[Ints, list[Array]]:
    """For these columns: their codes as columns by rows, and the values of each."""
    wanted = set(positions)
    columns = [cells for i, (_, cells) in enumerate(frame.items()) if i in wanted] if wanted else []
    codes: Ints = np.empty((len(columns), len(frame)), np.uint8)
    distinct = _numbered_in_bytes(columns, codes, n_threads)
    for position, cells in enumerate(columns):
        if position not in distinct:
            found, distinct[position] = factorized(cells)
            n_values = len(distinct[position])
            if n_values > np.iinfo(codes.dtype).max:
                codes = codes.astype(np.int32)
            codes[position] = np.where(found < 0, n_values, found)
    return codes, [distinct[position] for position in range(len(columns))]


def _numbered_in_bytes(columns: list[pd.Series], codes: Ints, n_threads: int) -> dict[int, Array]:
    """Fills the codes of tall columns of small integers, and gives their values by position."""
    if codes.shape[1] < TALL:
        return {}
    whole = [
        i
        for i, cells in enumerate(columns)
        if isinstance(cells.dtype, np.dtype) and cells.dtype.kind in "iub"
    ]
    if not whole:
        return {}
    arrays = [columns[i].to_numpy() for i in whole]
    found = number_in_bytes(arrays, [codes[i] for i in whole], n_threads)
    return {i: values for i, values in zip(whole, found, strict=True) if values is not None}


def read_frame(X: Matrix, schema: Schema) -> Values:
    """Dense input that has the schema's columns, in their order and of any dtype."""
    frame, is_number = frame_of(X), schema.is_number
    numeric = list(compress(schema.columns, is_number))
    numbers, notes = _read_numbers(frame.iloc[:, is_number], numeric)
    codes = np.empty((frame.shape[1] - numbers.shape[1], len(frame)), np.int32)
    categorical = list(compress(schema.columns, ~is_number))
    for i, (_, cells) in enumerate(frame.iloc[:, ~is_number].items()):
        column = categorical[i]
        codes[i] = _read_categories(cells, column.categories)
        if (is_unseen := codes[i] == UNSEEN).any():
            notes.append(unseen_warning(column, "X", is_unseen, cells.iloc[is_unseen.argmax()]))
    return Values(schema, numbers, codes, notes)


def warn_of_many_integers(schema: Schema, n_rows: int) -> None:
    """As a category, a measurement or an identifier tells nearly all rows apart."""
    limit = min(MANY_VALUES, max(MANY_VALUES_IN_FEW_ROWS, n_rows // 2))
    crowded = [
        f"{column.name!r} ({len(column.categories):,} values)"
        for column in schema.columns
        if len(column.categories.values) > limit and column.categories.values.dtype.kind in "iu"
    ]
    if crowded:
        warnings.warn(
            f"Integers are categories, and these columns have very many in {n_rows:,} rows: "
            f"{first_few(crowded, 10)}. To bin one, make it floats with astype(float), or set "
            "discretize='quantile' for all integers. Drop an identifier.",
            stacklevel=4,
        )


def _with_numbers_unpacked(frame: pd.DataFrame) -> tuple[pd.DataFrame, set[int]]:
    """Numbers among objects get a numeric dtype. So do dates, whose positions are returned."""
    unsure = np.flatnonzero([dtype.kind in "OmM" for dtype in frame.dtypes]).tolist()
    dated: set[int] = set()
    if frame.empty or not unsure:
        return frame, dated
    frame = frame.copy(deep=False)
    for position, first in zip(unsure, frame.iloc[:1, unsure].to_numpy(object)[0], strict=True):
        if isinstance(first, str):  # such a column holds categories, whatever follows
            continue
        cells = frame.iloc[:, position]
        if cells.dtype == object and cells.isna().all():  # nothing says that it holds numbers
            continue
        cells = cells.infer_objects()
        types = set(map(type, cells.dropna())) if cells.dtype == object else set()
        if cells.dtype.kind in "mM" or (types and all(issubclass(kind, date) for kind in types)):
            frame.isetitem(position, seconds_of(cells))
            dated.add(position)
        elif _holds_fractions(cells, types):
            frame.isetitem(
                position, cells.astype(object).where(cells.notna(), np.nan).astype(float)
            )
        else:
            frame.isetitem(position, cells)
    return frame, dated


def _holds_fractions(cells: pd.Series, types: set[type]) -> bool:
    if isinstance(cells.dtype, pd.ArrowDtype):
        return cells.dtype.type is Decimal
    are_numbers = all(issubclass(kind, Number) for kind in types)
    return are_numbers and any(issubclass(kind, Decimal | Fraction | float) for kind in types)


def _number_block(frame: pd.DataFrame, is_number: Array) -> Floats:
    block = frame if is_number.all() else frame.iloc[:, is_number]
    return block.to_numpy(dtype=float, na_value=np.nan)


def _refuse_inexact(frame: pd.DataFrame, positions: Ints, numbers: Floats) -> None:
    if np.maximum(numbers.max(initial=0), -numbers.min(initial=0)) < MAX_EXACT_INTEGER:
        return  # the usual case, found several times as fast as column by column
    largest = np.fmax(np.fmax.reduce(numbers, initial=0), -np.fmin.reduce(numbers, initial=0))
    for i in np.flatnonzero(largest >= MAX_EXACT_INTEGER):
        cells = frame.iloc[:, positions[i]]
        if np.isinf(largest[i]):
            raise InputError(f"Column {cells.name!r} holds infinity; replace it or leave it empty.")
        if len(np.unique(numbers[cells.notna(), i])) < cells.nunique():
            raise InputError(
                f"Column {cells.name!r} holds whole numbers above 2^53 that floats cannot tell "
                "apart. Subtract its minimum, or make it text if they are codes."
            )


def factorized(cells: pd.Series) -> tuple[Ints, Array]:
    """Codes in order of appearance, with -1 for missing, and the distinct values."""
    in_bytes = np.empty((1, len(cells)), np.uint8)
    if found := _numbered_in_bytes([cells], in_bytes, 1):
        return in_bytes[0], found[0]
    try:
        if isinstance(cells.dtype, pd.CategoricalDtype) and not cells.hasnans:
            codes, used = factorized(cells.cat.codes)
            return codes, np.asarray(cells.cat.categories[used], object)
        # As a plain array, objects are spared a conversion of the distinct ones to an Index.
        codes, distinct = pd.factorize(cells.to_numpy() if cells.dtype == object else cells)
    except (TypeError, NotImplementedError):
        raise UnusableValueError(
            f"Column {cells.name!r}: each argument must be a string, a boolean or a number. Drop "
            "the column, or spread its parts over several."
        ) from None
    # The numbers of a pandas categorical are names, and are not to be taken for integers.
    is_named = isinstance(cells.dtype, pd.CategoricalDtype)
    return codes, np.asarray(distinct, object if is_named else None)


def _read_numbers(frame: pd.DataFrame, columns: list[Column]) -> tuple[Floats, list[str]]:
    """Any column but one of finite numbers is read as the cells of a file would be."""
    frame = _with_numbers_unpacked(frame)[0]
    is_plain = np.array([dtype.kind in ALL_NUMERIC for dtype in frame.dtypes], bool)
    block = _number_block(frame, is_plain)
    if is_plain.all() and not np.isinf(block).any():
        return block, []
    numbers, notes = np.full(frame.shape, np.inf), []  # infinity marks what is still to be read
    numbers[:, is_plain] = block
    for position in np.flatnonzero(np.isinf(numbers).any(axis=0)):
        column = columns[position]._replace(name=str(columns[position].name).strip())
        read = column.read(sheet_of_frame("X", "", frame.iloc[:, position].to_frame(column.name)))
        numbers[:, position] = read.values
        notes += read.warnings
    return numbers, notes


def _read_categories(cells: pd.Series, categories: Categories) -> Ints:
    def position(value: object) -> int:
        found = categories.exactly(value)
        return categories.spelled_otherwise(str(as_cell(value))) if found == UNSEEN else found

    codes, distinct = factorized(cells)
    return np.array([*map(position, distinct), len(categories)])[codes]
