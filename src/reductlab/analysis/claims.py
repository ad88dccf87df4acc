"""From checks to verdicts, for any paper."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from reductlab.analysis.samples import RESOLUTION, Sample
from reductlab.analysis.statistics import Estimate
from reductlab.results.record import Readings

#: The shares of readings at and beyond which a claim counts as settled, in %.
REPRODUCED_FROM, REFUTED_UP_TO = 90, 10
DEFAULT_READING = "default"


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    NOT_REPRODUCED = "not reproduced"
    DEPENDS = "depends on the reading"
    INCOMPLETE = "incomplete"


class Gap(StrEnum):
    """Why a check has no estimate."""

    #: Its corpus is optional and absent, or the config leaves it out of this reading.
    NOT_RUN = "not run"
    FAILED = "failed"
    MISSING = "missing"


@dataclass(frozen=True)
class Measure:
    """What is measured, and the line that a claim says it lies above."""

    name: str
    line: float
    #: A clause in which `{}` stands for the measured values.
    phrase: str
    digits: int = 1
    is_ratio: bool = False
    #: For ratios of times, which scatter by factors.
    is_geometric: bool = False


@dataclass(frozen=True)
class Check:
    """One part of a claim, in one reading."""

    measure: Measure
    dataset: str
    classifier: str = ""
    rival: str = ""
    reading: str = DEFAULT_READING
    engine: str = "tuned"
    found: Estimate | Gap = Gap.NOT_RUN
    #: False for evidence that only stands beside the verdict.
    decides: bool = True

    def of(self, sample: Sample | None) -> Self:
        if sample is None:
            return replace(self, found=Gap.MISSING)
        if sample.has_failed:
            return replace(self, found=Gap.FAILED)
        found = sample.geometric_estimate() if self.measure.is_geometric else sample.estimate()
        return replace(self, found=found)

    def between(
        self, ours: Sample | None, theirs: Sample | None, combine: Callable[[float, float], float]
    ) -> Self:
        """Split by split. A split that only one side has would let the other choose its splits."""
        if ours is None or theirs is None or ours.values.keys() != theirs.values.keys():
            return replace(self, found=Gap.MISSING)
        return self.of(ours.paired(theirs, combine))

    @property
    def estimate(self) -> Estimate | None:
        return self.found if isinstance(self.found, Estimate) else None

    @property
    def holds(self) -> bool:
        """Papers report point values, so the mean decides. A tie is no lead."""
        rounding = 100 * RESOLUTION
        return self.estimate is not None and self.estimate.mean > self.measure.line + rounding

    @property
    def is_sure(self) -> bool:
        """Whether the whole interval lies on one side of the line."""
        found, line = self.estimate, self.measure.line
        return found is not None and (found.low > line or found.high < line)


@dataclass(frozen=True)
class Decider:
    """A choice, and for each of its values whether the claim holds in the readings with it."""

    choice: str
    outcomes: dict[str, list[bool]]

    @property
    def impurity(self) -> float:
        """Gini's, of the outcomes that are left mixed once the value is known."""
        mixed = (sum(own) * (1 - sum(own) / len(own)) for own in self.outcomes.values())
        return round(sum(mixed), 9)


@dataclass(frozen=True)
class Claim:
    number: int
    statement: str
    #: How it is tested, in a sentence or two.
    rule: str
    checks: list[Check]
    readings: Readings = field(default_factory=Readings)
    #: What the run lacks altogether, such as a part.
    lacks: str = ""
    #: A clause on what was measured, if the ranges of the measures would not say enough.
    finding: str = ""

    @cached_property
    def measured(self) -> list[Check]:
        """The checks that the verdict rests on."""
        return [check for check in self.checks if check.decides and check.estimate]

    def gaps(self, *kinds: Gap) -> list[Check]:
        return [check for check in self.checks if check.decides and check.found in kinds]

    @cached_property
    def outcomes(self) -> dict[str, bool]:
        """A claim holds in a reading only if all its parts do."""
        outcomes: dict[str, bool] = {}
        for check in self.measured:
            outcomes[check.reading] = outcomes.get(check.reading, True) and check.holds
        return outcomes

    @property
    def verdict(self) -> Verdict:
        if self.lacks or self.gaps(Gap.FAILED, Gap.MISSING) or not self.measured:
            return Verdict.INCOMPLETE
        percent = 100 * sum(self.outcomes.values()) / len(self.outcomes)
        if percent >= REPRODUCED_FROM:
            return Verdict.REPRODUCED
        return Verdict.NOT_REPRODUCED if percent <= REFUTED_UP_TO else Verdict.DEPENDS

    @property
    def decider(self) -> Decider | None:
        """The choice that best separates the readings in which it holds from the others."""
        declared = [name for name in self.outcomes if name in self.readings.table]
        deciders = []
        for choice in self.readings.choices:
            outcomes = {}
            for value in self.readings.values_of(choice):
                if names := [name for name in declared if self.readings.of(name)[choice] == value]:
                    outcomes[str(value)] = [self.outcomes[name] for name in names]
            if len(outcomes) > 1:
                deciders.append(Decider(choice, outcomes))
        return min(deciders, key=lambda decider: decider.impurity, default=None)
