"""What every relation gives: for a set of columns, a granule around each row."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reductlab.support.arrays import Floats, Ints

#: On a plateau all columns tie, and telling them apart on all pairs of rows would take long.
SAMPLE_ROWS = 1000


@dataclass(frozen=True, eq=False)
class Granules:
    """One value for each row. A row's granule gives every row a membership from 0 to 1, itself 1.

    Parameters
    ----------
    size : ndarray of float
        The sum of the memberships in the row's granule.
    own : ndarray of float
        That sum over the rows of its own class.
    rival : ndarray of float
        The largest membership of a row of another class; 0 if there is none.
    class_size : ndarray of float
        The number of rows in its class.
    """

    size: Floats
    own: Floats
    rival: Floats
    class_size: Floats


class Relation(ABC):
    """A relation on the rows of one table."""

    #: Whether a granule can only shrink as columns are added.
    shrinks: bool = True
    #: Whether the whole table's granules are ones to aim at. Those of nearest neighbours are not.
    has_goal: bool = True
    verbose: int | None = None

    def __init__(self, decisions: Ints, n_attributes: int) -> None:
        self.decisions, self.n_attributes = decisions, n_attributes
        self._class_sizes = np.bincount(decisions).astype(float)

    @property
    def n_rows(self) -> int:
        return len(self.decisions)

    @abstractmethod
    def granules(self, attributes: Sequence[int]) -> Granules: ...

    def granules_with_each(
        self, attributes: Sequence[int], candidates: Sequence[int]
    ) -> Iterator[Granules]:
        """Those of `attributes` and one candidate, for each in turn."""
        return (self.granules([*attributes, candidate]) for candidate in candidates)

    def rivalry(self, attributes: Sequence[int]) -> Floats:
        """The `rival` of `granules`, which can be quicker to find alone."""
        return self.granules(attributes).rival

    @cached_property
    def sample(self) -> "Relation":
        """The same relation on few enough rows to break ties on, evenly spaced in each class."""
        if self.n_rows <= SAMPLE_ROWS:
            return self
        places = np.linspace(0, self.n_rows - 1, SAMPLE_ROWS).astype(int)
        return self._sampled(np.argsort(self.decisions, kind="stable")[places])

    def _sampled(self, rows: Ints) -> "Relation":
        """A relation that compares no pairs can afford all rows."""
        return self

    def class_size(self) -> Floats:
        """A new array each time, since a user's measure may write into it."""
        return self._class_sizes[self.decisions]
