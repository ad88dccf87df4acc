"""The specification curve (Simonsohn, Simmons and Nelson 2020): a claim in every reading."""

from statistics import fmean
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import Check, Claim, Measure, Outcome, Part
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import OUTCOME_LOOKS, label
from reductlab.report.wording import file_name
from reductlab.store.record import Readings

#: In inches.
CURVE_HEIGHT, LEAST_CURVES_HEIGHT, LEVEL_HEIGHT, MARGINS_HEIGHT = 1.2, 2.2, 0.17, 1.1


def specification_curves(claim: Claim) -> list[Plot]:
    """One for each corpus and measure that has estimates in two readings or more."""
    curves = []
    for corpus in claim.corpora:
        on_corpus = claim.on(corpus)
        by_measure: dict[Measure, list[Part]] = {}
        for part in on_corpus.parts:
            if len(_estimated(part)) > 1:
                by_measure.setdefault(part.measure, []).append(part)
        for position, parts in enumerate(by_measure.values()):
            name = file_name(
                f"specification_claim{claim.number}",
                corpus if corpus != claim.corpora[0] else "",
                position + 1 if position else "",
            )
            curves.append(_curve(name, on_corpus, parts))
    return curves


def specification_curve(claim: Claim) -> Plot:
    """That of the first measure, on the corpus that gives the verdict."""
    return specification_curves(claim)[0]


def _curve(name: str, claim: Claim, parts: list[Part]) -> Plot:
    weakest, *others = sorted(parts, key=lambda part: fmean(map(_mean, _estimated(part))))
    in_order = [
        *sorted(_estimated(weakest), key=_mean),
        *(c for p in others for c in _estimated(p)),
    ]
    order = list(dict.fromkeys(check.reading for check in in_order))
    levels = _levels(claim.readings, order)

    curve_height = max(CURVE_HEIGHT, LEAST_CURVES_HEIGHT / len(parts))
    heights = [*[curve_height] * len(parts), LEVEL_HEIGHT * max(1, len(levels))]
    figure = plots.new_figure(plots.PRINT_WIDTH, sum(heights) + MARGINS_HEIGHT)
    *upper, lower = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    for axes, part in zip(upper, [weakest, *others], strict=True):
        _estimates(axes, part, order)
        if others:
            axes.set_title(part.checks[0].part_name(label), loc="left", size=9)
    _choices(lower, levels, order, claim.readings)
    where = f" on {claim.corpora[0]}" if len(claim.corpora) > 1 else ""
    figure.suptitle(f"Claim {claim.number}{where}: {weakest.measure.name}", size=10)
    caption = (
        f"Claim {claim.number}{where} in {len(order)} readings. Above: the estimates with their "
        f"95% intervals{', in the order of the first panel' if others else ''}. Below: each "
        "reading's choices."
    )
    return Plot(name, caption, plots.shared_legend(figure))


def _estimates(axes: Axes, part: Part, order: list[str]) -> None:
    for outcome in (Outcome.HOLDS, Outcome.UNDECIDED, Outcome.FAILS):
        if checks := [check for check in part.checks if check.outcome is outcome]:
            places = [order.index(check.reading) for check in checks]
            found = [check.estimate for check in checks if check.estimate]
            plots.points(axes, places, found, OUTCOME_LOOKS[outcome])
    line = part.measure.line
    axes.axhline(line, color="black", linewidth=0.9, linestyle="--", gid="the claim's line")
    axes.grid(axis="x", visible=False)
    lows = [check.estimate.low for check in part.checks if check.estimate]
    if part.measure.is_ratio and not any(low <= 0 for low in lows):
        plots.log_scale(axes, "y")


def _choices(
    axes: Axes, levels: list[tuple[str, Any]], order: list[str], readings: Readings
) -> None:
    marks = [
        (place, levels.index(level))
        for place, reading in enumerate(order)
        if reading in readings.table
        for level in readings.of(reading).items()
    ]
    if marks:
        axes.plot(*np.transpose(marks), linestyle="none", marker="s", ms=4, color=plots.GREY)
    for row in range(1, len(levels)):
        if levels[row][0] != levels[row - 1][0]:
            axes.axhline(row - 0.5, color="#999999", linewidth=0.6)
    names = [f"{choice.split('.')[-1]} = {shown(value)}" for choice, value in levels]
    axes.set_yticks(range(len(levels)), names, size=8)
    plots.name_ticks(axes, "x", order, upright=True)
    axes.set(ylim=(max(1, len(levels)) - 0.5, -0.5), xlim=(-0.7, len(order) - 0.3))
    axes.grid(axis="y", visible=False)


def _levels(readings: Readings, names: list[str]) -> list[tuple[str, Any]]:
    chosen = [readings.of(name) for name in names if name in readings.table]
    return [
        (choice, value)
        for choice in readings.choices
        for value in readings.values_of(choice)
        if any(reading[choice] == value for reading in chosen)
    ]


def _estimated(part: Part) -> list[Check]:
    return [check for check in part.checks if check.estimate]


def _mean(check: Check) -> float:
    return check.estimate.mean if check.estimate else np.nan
