"""Split: which rows train and which test."""

import hashlib
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from pydantic import Field
from sklearn.model_selection import KFold, StratifiedKFold

from reductlab.arrays import Array, Ints
from reductlab.datasets import Dataset
from reductlab.errors import InputError
from reductlab.schema import AtLeastTwo, Count


@dataclass(frozen=True, eq=False)
class Split:
    train: Ints
    test: Ints

    @cached_property
    def fingerprint(self) -> str:
        rows = np.concatenate([self.train, [-1], self.test]).astype("<i8")
        return hashlib.sha256(rows.tobytes()).hexdigest()[:12]


@dataclass(frozen=True)
class NestedSplit:
    """A split, and validation folds within its training rows."""

    outer: Split
    inner: tuple[Split, ...]


@dataclass(frozen=True)
class Splitter:
    """Divides a data set into training and test rows, class by class.

    Parameters
    ----------
    kind : {"standard", "holdout", "repeated", "kfold"}
        "standard" is the source's own split if it has one, and else a hold-out. The others draw
        from all its rows.
    test_size : float or None
        The share that a hold-out tests on. None takes the source's.
    n_splits : int
        The splits of "repeated", or the folds of "kfold".
    max_train : int or None
        Keep at most this many training rows.
    """

    kind: Literal["standard", "holdout", "repeated", "kfold"] = "standard"
    test_size: Annotated[float, Field(gt=0, lt=1)] | None = None
    n_splits: AtLeastTwo = 5
    max_train: Count | None = None

    def split(self, dataset: Dataset, seed: int) -> list[Split]:
        """The splits, each with the row numbers `train` and `test`.

        Parameters
        ----------
        dataset : Dataset
            The data to divide.
        seed : int
            The same seed gives the same splits in every release.
        """
        rng = np.random.RandomState(seed)  # its stream is frozen across NumPy releases
        if self.kind == "standard" and dataset.is_test is not None:
            if self.test_size is not None:
                raise InputError(
                    f"{dataset.source} has its own test rows; set split=holdout to use test_size."
                )
            splits = [Split(np.flatnonzero(~dataset.is_test), np.flatnonzero(dataset.is_test))]
        elif self.kind == "kfold":
            _require_rows(dataset, self.n_splits)
            splits = folds(dataset.y, np.arange(len(dataset.y)), self.n_splits, seed)
        else:
            _require_rows(dataset, 2)
            splits = [
                _hold_out(dataset.y, self.test_size or dataset.test_size, rng)
                for _ in range(self.n_splits if self.kind == "repeated" else 1)
            ]
        return [self._capped(split, dataset.y, rng) for split in splits]

    def _capped(self, split: Split, y: Array, rng: np.random.RandomState) -> Split:
        if self.max_train is None or self.max_train >= len(split.train):
            return split
        kept = np.argsort(_places_in_class(y[split.train], rng), kind="stable")[: self.max_train]
        return Split(np.sort(split.train[kept]), split.test)


def split(dataset: Dataset, splitter: Splitter, seed: int, n_folds: int) -> list[NestedSplit]:
    nested = []
    for outer in splitter.split(dataset, seed):
        inner = folds(dataset.y, outer.train, n_folds, seed) if n_folds else []
        nested.append(NestedSplit(outer, tuple(inner)))
    return nested


def folds(y: Array, rows: Ints, n_folds: int, seed: int) -> list[Split]:
    """Cross-validation within `rows`, stratified where the classes allow it."""
    if len(rows) < n_folds:
        raise InputError(f"{len(rows)} rows cannot fill {n_folds} folds; ask for fewer folds.")
    stratified = y.ndim == 1 and np.bincount(y[rows]).max() >= n_folds
    maker = (StratifiedKFold if stratified else KFold)(n_folds, shuffle=True, random_state=seed)
    with warnings.catch_warnings(action="ignore"):  # a rare class may miss some folds
        return [Split(rows[train], rows[test]) for train, test in maker.split(rows, y[rows])]


def _hold_out(y: Array, share: float, rng: np.random.RandomState) -> Split:
    """That share of each class, and never all or none of one."""
    strata = _strata(y)
    sizes = np.bincount(strata)[strata]
    n_held_out = np.clip(np.floor(share * sizes + 0.5), 1, sizes - 1)
    is_test = _places_in_class(y, rng) * sizes < n_held_out
    return Split(np.flatnonzero(~is_test), np.flatnonzero(is_test))


def _strata(y: Array) -> Ints:
    return y if y.ndim == 1 else np.zeros(len(y), int)


def _places_in_class(y: Array, rng: np.random.RandomState) -> Array:
    """A random order within each class, scaled to lie between 0 and 1."""
    strata, places = _strata(y), np.empty(len(y))
    for stratum in np.unique(strata):
        rows = np.flatnonzero(strata == stratum)
        places[rows] = (rng.permutation(len(rows)) + 0.5) / len(rows)
    return places


def _require_rows(dataset: Dataset, needed: int) -> None:
    sizes = np.bincount(_strata(dataset.y))
    if sizes.min() < needed:
        raise InputError(
            f"Class {dataset.classes[sizes.argmin()][:60]!r} has {sizes.min()} rows, and this "
            f"split needs {needed} of each ({(sizes < needed).sum()} of {len(sizes)} fall short). "
            "Check dataset.label, add rows, drop such classes, or give a dataset.test_path."
        )
