"""The specification curve (Simonsohn, Simmons and Nelson 2020): a claim in every reading."""

import textwrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import Check, Claim, Measure
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import Look

LOOKS = {
    True: Look("the claim holds", "#0072B2", "o"),
    False: Look("the claim fails", "#D55E00", "X"),
}
#: In inches.
CURVE_HEIGHT, LEVEL_HEIGHT, MARGINS_HEIGHT = 2.3, 0.17, 0.9


def specification_curve(claim: Claim) -> Plot:
    by_measure: dict[Measure, dict[str, list[Check]]] = {}
    for check in claim.measured:
        by_measure.setdefault(check.measure, {}).setdefault(check.reading, []).append(check)
    leading = next(iter(by_measure.values()))
    order = sorted(leading, key=lambda reading: _mean(min(leading[reading], key=_mean)))
    levels = _levels(claim, order)

    heights = [*[CURVE_HEIGHT] * len(by_measure), LEVEL_HEIGHT * max(1, len(levels))]
    figure = Figure((plots.FULL_WIDTH, sum(heights) + MARGINS_HEIGHT), layout="constrained")
    *upper, lower = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    for axes, (measure, checks) in zip(upper, by_measure.items(), strict=True):
        _estimates(axes, measure, [checks.get(reading, []) for reading in order], claim)
    _choices(lower, levels, order, claim)
    caption = (
        f"Claim {claim.number} in {len(order)} readings. Above: each reading's weakest check with "
        "its 95% interval, its other checks in grey, and the claim's line. Below: its choices."
    )
    return Plot(f"specification_claim{claim.number}", caption, plots.shared_legend(figure))


def _estimates(axes: Axes, measure: Measure, by_reading: list[list[Check]], claim: Claim) -> None:
    others = [(place, _mean(check)) for place, checks in enumerate(by_reading) for check in checks]
    axes.plot(*np.transpose(others), linestyle="none", marker="_", color="#AAAAAA")
    weakest = {place: min(checks, key=_mean) for place, checks in enumerate(by_reading) if checks}
    for outcome, style in LOOKS.items():
        own = {p: check for p, check in weakest.items() if claim.outcomes[check.reading] == outcome}
        if own:
            found = [check.estimate for check in own.values() if check.estimate]
            plots.points(axes, list(own), found, style)
    axes.axhline(measure.line, color="black", linewidth=0.9, linestyle="--", gid="the claim's line")
    axes.set_ylabel(textwrap.fill(measure.name, 30))
    axes.grid(axis="x", visible=False)
    if measure.is_ratio:
        plots.log_scale(axes, "y")
        means = [measure.line, *(mean for _, mean in others)]
        axes.set_ylim(bottom=max(axes.get_ylim()[0], min(means) / 3))


def _choices(axes: Axes, levels: list[tuple[str, Any]], order: list[str], claim: Claim) -> None:
    for outcome, style in LOOKS.items():
        marks = [
            (place, levels.index(level))
            for place, reading in enumerate(order)
            if claim.outcomes[reading] == outcome and reading in claim.readings.table
            for level in claim.readings.of(reading).items()
        ]
        if marks:
            axes.plot(*np.transpose(marks), linestyle="none", marker="s", ms=4, color=style.colour)
    for row in range(1, len(levels)):
        if levels[row][0] != levels[row - 1][0]:
            axes.axhline(row - 0.5, color="#999999", linewidth=0.6)
    names = [f"{choice.split('.')[-1]} = {shown(value)}" for choice, value in levels]
    axes.set_yticks(range(len(levels)), names, size=8)
    axes.set_xticks(range(len(order)), order, size=8, rotation=90)
    axes.set(ylim=(max(1, len(levels)) - 0.5, -0.5), xlim=(-0.7, len(order) - 0.3))
    axes.grid(axis="y", visible=False)


def _levels(claim: Claim, readings: list[str]) -> list[tuple[str, Any]]:
    chosen = [claim.readings.of(name) for name in readings if name in claim.readings.table]
    return [
        (choice, value)
        for choice in claim.readings.choices
        for value in claim.readings.values_of(choice)
        if any(reading[choice] == value for reading in chosen)
    ]


def _mean(check: Check) -> float:
    return check.estimate.mean if check.estimate else np.nan
