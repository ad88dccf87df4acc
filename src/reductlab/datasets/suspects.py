"""Columns that would make a result look better than it is."""

import re

import numpy as np
import pandas as pd

from reductlab.columns import Values
from reductlab.columns.cells import plain, plain_number
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.default_label import is_named_like_a_class
from reductlab.support.arrays import Array, Floats, Ints
from reductlab.support.errors import first_few

#: Fewer rows than this can be all different, or sorted by class, by chance.
MIN_ROWS = 10
#: Most columns are cleared by this many rows, which spares reading them whole.
FIRST_ROWS = 300
#: A few repeats do not clear a column of names.
NEARLY_ALL = 0.95
MAX_NAMED = 3
#: Whole numbers that all differ may be either, and then only the name can tell.
_IDENTIFIER = re.compile(r"(^| )(id|uid|no|nr|number|code|key|index|serial)$|^id |^unnamed")
_MEASUREMENT = re.compile(
    r"\b(age|years?|height|weight|length|size|count|score|income|salary|price|cost|amount|area|"
    r"balance|distance|duration|mass|mileage|population|revenue|sales|time|total|volume)\b"
)
_WITH_UNIT = re.compile(r"[-+]?\d[\d.,]*\s*(?P<unit>[^\d\s.,]\D{0,9})")
#: By this much more of the possible gain, other columns must predict the first than the label.
CLEAR_LEAD = 0.3
N_PREDICTORS, MIN_COUNTS = 30, 5


def suspicious_columns(dataset: Dataset) -> list[str]:
    """Warnings about identifiers, numbers with a unit, and columns that give the label away."""
    table = dataset.table
    if table is None or len(table) < MIN_ROWS:
        return []
    spread = np.unique(np.linspace(0, len(table) - 1, FIRST_ROWS).astype(int))
    sample, is_coded = table[spread].frame(whole_as_text=True), table.schema.is_coded
    numbers, words = sample.iloc[:, ~is_coded], sample.iloc[:, is_coded]
    values = numbers.to_numpy(float)

    may_identify = [*numbers.columns[~(values % 1 > 0).any(axis=0) & _mostly_distinct(values)]]
    by_column = dict(zip(words.columns, words.to_numpy(object).T.tolist(), strict=True))
    may_identify += [name for name, cells in by_column.items() if len(set(cells)) > len(cells) / 2]
    units = {name: unit for name in may_identify if (unit := _unit(by_column.get(name, [])))}
    may_identify = [name for name in may_identify if name not in units]
    notes = [
        f"Warning: column {name!r} holds numbers followed by {unit!r}, so each is read as a "
        "category. If they are measurements, remove the unit from the cells."
        for name, unit in list(units.items())[:MAX_NAMED]
    ]
    notes += [
        f"Warning: column {name!r} differs in every row, like an identifier, so it can tell rows "
        f"apart and says nothing of new ones. Leave it out with {_dropping(name, dataset)}."
        for name in _identifiers(table, may_identify)[:MAX_NAMED]
    ]
    if dataset.is_multi_label:
        return notes
    y = dataset.targets
    telling = [
        name
        for name in numbers.columns[_sorted_by_class(values, y[spread])]
        if _sorted_by_class(_cells(table, name).to_numpy()[:, None], y)[0]
    ]
    labels = y[spread].tolist()
    telling += [
        name
        for name, cells in by_column.items()
        if _determines(cells, labels)
        and _determines(_cells(table, name).tolist(), y.tolist(), must_repeat=True)
    ]
    if telling:
        names = first_few([repr(name) for name in telling], MAX_NAMED)
        subject = f"column {names}" if len(telling) == 1 else f"each of the columns {names}"
        notes.append(
            f"Warning: {subject} predicts the label alone. If it is derived from the label, leave "
            f"it out with {_dropping(telling[0], dataset)}."
        )
    return notes


def likelier_label(dataset: Dataset) -> list[str]:
    """A warning if the last column was taken by default, and another looks more like the class."""
    table, sheet, (label,) = dataset.table, dataset.origin.sheet, dataset.origin.label_columns
    assert table is not None and sheet is not None
    if is_named_like_a_class(label) or dataset.is_multi_label:
        return []
    named = [name for name in table.columns if is_named_like_a_class(name)]
    if not named and not _first_is_likelier(dataset, table):
        return []
    likelier = named[0] if named else table.columns[0]
    return [
        f"Warning: the label is the last column, {label!r}, but {likelier!r} looks more like a "
        f"class. If it is, set dataset.label={sheet.key_for(likelier)}."
    ]


def _first_is_likelier(dataset: Dataset, table: Values) -> bool:
    first, *others = table.schema.columns
    if len(table) < MIN_ROWS or not others or not 2 <= len(first.categories) <= len(table) / 3:
        return False
    if _cells(table, first.name).value_counts(normalize=True).max() > NEARLY_ALL:
        return False
    are_numbers = all(plain_number(name) is not None for name in dataset.classes)
    are_counts = are_numbers and len(dataset.classes) >= MIN_COUNTS
    if are_counts and first.notation is None and all(column.notation for column in others):
        return True  # the only words in a table of numbers
    if len(first.categories) > len(dataset.classes):
        return False
    rows = np.unique(np.linspace(0, len(table) - 1, 10 * FIRST_ROWS).astype(int))
    sample = (
        table[rows].take(range(min(N_PREDICTORS + 1, table.shape[1]))).frame(whole_as_text=True)
    )
    of_first, *predictors = [_coarse_codes(cells) for _, cells in sample.items()]
    gain_on_first = _best_gain(predictors, of_first)
    return gain_on_first > _best_gain(predictors, dataset.targets[rows]) + CLEAR_LEAD


def _cells(table: Values, name: str) -> pd.Series:
    return table.take([table.columns.get_loc(name)]).frame(whole_as_text=True)[name]


def _coarse_codes(column: pd.Series) -> Ints:
    is_number = column.dtype.kind == "f"
    return pd.factorize(np.ceil(4 * column.rank(pct=True)) if is_number else column)[0] + 1


def _best_gain(predictors: list[Ints], classes: Ints) -> float:
    """The share of the majority class's mistakes that the best single column puts right."""
    majority = np.bincount(classes).max()
    n_right = [majority]
    for codes in predictors:
        if codes.max() <= len(codes) / 4:  # rarer values would predict anything
            n_right.append(
                pd.Series(classes).groupby(codes).value_counts().groupby(level=0).max().sum()
            )
    return float((max(n_right) - majority) / max(1, len(classes) - majority))


def _dropping(name: str, dataset: Dataset) -> str:
    sheet = dataset.origin.sheet
    return f"dataset.drop=[{sheet.key_for(name) if sheet else name}]"


def _unit(cells: list[object]) -> str | None:
    """The one word that follows a number in every cell, as in "550 kg"."""
    matches = [_WITH_UNIT.fullmatch(cell) for cell in cells if isinstance(cell, str)]
    units = {match["unit"] if match else None for match in matches}
    return units.pop() if len(units) == 1 else None


def _mostly_distinct(values: Floats) -> Array:
    return (np.diff(np.sort(values, axis=0), axis=0) != 0).mean(axis=0) > 0.5


def _identifiers(table: Values, names: list[str]) -> list[str]:
    """Unique text, and unique whole numbers that look given out and not measured."""
    certain, scattered = [], []
    for name in names:
        column, words = _cells(table, name), plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
        if column.nunique() < NEARLY_ALL * len(column):
            continue
        if column.dtype.kind != "f":
            certain.append(name)
            continue
        numbers = column.dropna().to_numpy()
        if (numbers % 1).any() or (_MEASUREMENT.search(words) and not _IDENTIFIER.search(words)):
            continue
        if _IDENTIFIER.search(words) or np.ptp(numbers) < 2 * len(column):
            certain.append(name)
        elif numbers.min() >= 0 and np.median(numbers) >= 1000 and column.is_unique:
            scattered.append(name)
    return certain + (scattered if len(scattered) <= MAX_NAMED else [])  # more are measurements


def _sorted_by_class(values: Floats, y: Ints) -> Array:
    """For each column, whether the classes' ranges are apart."""
    order = np.argsort(y, kind="stable")
    starts = np.flatnonzero(np.diff(y[order], prepend=-1))
    lows, highs = np.fmin.reduceat(values[order], starts), np.fmax.reduceat(values[order], starts)
    rising = np.argsort(lows, axis=0)
    lows, highs = np.take_along_axis(lows, rising, 0), np.take_along_axis(highs, rising, 0)
    classes_repeat = 2 * len(starts) <= len(y)
    return np.logical_and((highs[:-1] < lows[1:]).all(axis=0), classes_repeat)


def _determines(values: list[object], labels: list[int], must_repeat: bool = False) -> bool:
    """Values that hardly repeat would determine anything."""
    class_of: dict[object, int] = {}
    for value, label in zip(values, labels, strict=True):
        if class_of.setdefault(value, label) != label:
            return False
    return not must_repeat or 2 * len(class_of) <= len(values)
