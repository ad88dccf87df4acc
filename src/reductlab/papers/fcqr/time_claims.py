"""Claims 2 and 3. They are about textbook algorithms, so the plain engine decides them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import pandas as pd

from reductlab.analysis.claims import Check, Claim, Measure
from reductlab.analysis.statistics import Estimate
from reductlab.papers.fcqr.parts import MAIN_CORPUS, Parts
from reductlab.papers.fcqr.readings import Measured
from reductlab.report.style import label
from reductlab.report.wording import listed

RIVALS = ("ga", "discernibility", "entropy")
TRADITIONAL = "quickreduct"
CLASSIFIERS = ("svm", "nb", "adaboost", "tree")
PLAIN, TUNED = "plain", "tuned"

TIME_RATIO = Measure(
    "rival's time over FCQR's",
    1,
    "rivals take {} times as long",
    digits=2,
    is_ratio=True,
    is_geometric=True,
    subject="time",
)
SAVING = Measure("time saved (%)", 23, "the saving is {}%", digits=0, subject="time saved")
ENGINE_RULE = (
    "The plain engine decides, since the claim is about textbook algorithms, and the tuned one "
    "stands beside it. The readings are the levels of n_candidates."
)


def faster(parts: Parts) -> Claim:
    checks = []
    for engine, cells in _by_engine(parts, "reduction_time"):
        for rival in RIVALS:
            largest = at_largest_size(cells, rival)
            seconds = Measured(largest, "seconds", False, parts.skipped("reduction_time"))
            reads = Measured(largest, "n_operations", per_classifier=False)
            for case in _cases(parts, TIME_RATIO, "reduction_time", rival, engine):
                check = seconds.ratio(case)
                if engine == PLAIN and not _point_the_same_way(check, reads.ratio(case)):
                    check = replace(check, is_contradicted=True)
                checks.append(check)
    return Claim(
        2,
        "FCQR is faster than genetic, discernibility and entropy reduction.",
        "Each rival's time over FCQR's must exceed 1, on a log scale and at the most documents "
        "that the rival was given. If the count of values read points the other way, the outcome "
        f"is undecided. {ENGINE_RULE}",
        checks,
        parts.levels("reduction_time"),
        lacks="timed cells of the part paper/plain/reduction_time",
        place="Figure 5",
        corpus=MAIN_CORPUS,
    )


def saves_time(parts: Parts) -> Claim:
    checks = []
    for engine, cells in _by_engine(parts, "total_time"):
        largest = at_largest_size(cells, TRADITIONAL)
        seconds = Measured(largest, "total_seconds", skipped=parts.skipped("total_time"))
        for case in _cases(parts, TIME_RATIO, "total_time", TRADITIONAL, engine):
            checks.append(_as_saving(seconds.ratio(case, CLASSIFIERS)))
    return Claim(
        3,
        "Reduction and classification take 23% less time than with QuickReduct.",
        "The time of reduction, training and prediction is set against QuickReduct's, and the "
        f"ratio averaged on a log scale over {listed(map(label, CLASSIFIERS))}. The saving must "
        f"exceed 23%. {ENGINE_RULE}",
        checks,
        parts.levels("total_time"),
        lacks="timed cells of the part paper/plain/total_time",
        place="text after Figure 5",
        corpus=MAIN_CORPUS,
    )


def at_largest_size(cells: pd.DataFrame, rival: str) -> pd.DataFrame:
    """On each data set. Failed cells count here, or a time-out would move the comparison."""
    largest = cells.n_rows.where(cells.reducer == rival).groupby(cells.dataset).transform("max")
    return cells[(cells.n_rows == largest) | largest.isna()]


class CostCurves:
    """One cost of the reducers, at each number of documents and with each engine."""

    def __init__(self, cells: pd.DataFrame, column: str) -> None:
        self._measured = {
            (engine, int(size)): Measured(at_size, column, per_classifier=False)
            for (engine, size), at_size in cells.groupby(["engine", "n_rows"])
        }

    def ratios(self, case: Check) -> dict[int, Estimate]:
        """The rival's cost over FCQR's, at each size that both finished."""
        found = {
            size: measured.ratio(case).estimate
            for (engine, size), measured in self._measured.items()
            if engine == case.engine
        }
        return {size: ratio for size, ratio in found.items() if ratio}


def order_by_size(ratios: dict[int, Estimate]) -> str:
    """Where FCQR's time lies beside a rival's, with the sizes at which each order holds."""
    orders = [
        (order, [f"{size:,}" for size in sizes])
        for order, sizes in groupby(ratios, lambda size: _order(ratios[size]))
    ]
    if len(orders) == 1:
        return f"{orders[0][0]} at every size"
    first, *later = [f"{order} at {listed(sizes)}" for order, sizes in orders]
    return listed([f"{first} documents", *later])


def _order(ratio: Estimate) -> str:
    order = "faster" if ratio.mean > 1 else "slower"
    return order if ratio.low > 1 or ratio.high < 1 else f"not significantly {order}"


def _by_engine(parts: Parts, role: str) -> list[tuple[str, pd.DataFrame]]:
    """The plain engine's cells even if there are none, since its checks are then not run."""
    cells = parts[role]
    plain, tuned = cells[cells.engine == PLAIN], cells[cells.engine == TUNED]
    return [(PLAIN, plain), (TUNED, tuned)] if len(tuned) else [(PLAIN, plain)]


def _cases(parts: Parts, measure: Measure, role: str, rival: str, engine: str) -> Iterator[Check]:
    for case in parts.cases(measure, role, rival=rival):
        yield replace(case, engine=engine, decides=engine == PLAIN)


def _point_the_same_way(seconds: Check, reads: Check) -> bool:
    if not seconds.estimate or not reads.estimate:
        return False
    return (seconds.estimate.mean - 1) * (reads.estimate.mean - 1) > 0


def _as_saving(ratio: Check) -> Check:
    """If the rival takes 4 times as long, FCQR saves 75%."""
    found = ratio.found
    if isinstance(found, Estimate):
        mean, low, high = (100 * (1 - 1 / value) for value in (found.mean, found.low, found.high))
        found = Estimate(mean, low, high, found.p)
    return replace(
        ratio, measure=SAVING, found=found, details=tuple(map(_as_saving, ratio.details))
    )
