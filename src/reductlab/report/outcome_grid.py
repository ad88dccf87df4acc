"""Readings by claims: a column shows which claims hold together."""

from typing import NamedTuple

import numpy as np

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import Claim, Outcome
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import OUTCOME_LOOKS, label
from reductlab.store.record import Readings

#: In inches.
ROW_HEIGHT, MARGINS_HEIGHT = 0.2, 1.2
#: In points.
CLAIM_MARK, PART_MARK = 8, 4.5


class _Row(NamedTuple):
    name: str
    outcomes: dict[str, Outcome]
    is_claim: bool


def outcome_grid(claims: list[Claim], readings: Readings) -> list[Plot]:
    """Of the claims that were run in `readings`, grouped by the first choice."""
    claims = [claim for claim in claims if claim.readings == readings and claim.by_reading]
    rows = [row for claim in claims for row in _rows(claim)]
    run = {name for claim in claims for name in claim.by_reading}
    groups = _grouped([name for name in readings.table if name in run], readings)
    order = [name for names in groups.values() for name in names]
    if len(order) < 2:
        return []

    figure = plots.new_figure(plots.PRINT_WIDTH, MARGINS_HEIGHT + ROW_HEIGHT * len(rows))
    axes = figure.add_subplot()
    for outcome, style in OUTCOME_LOOKS.items():
        for is_claim, size in ((False, PART_MARK), (True, CLAIM_MARK)):
            marks = [
                (column, place)
                for place, row in enumerate(rows)
                for column, name in enumerate(order)
                if row.is_claim == is_claim and row.outcomes.get(name) is outcome
            ]
            if marks:
                columns, places = np.transpose(marks)
                plots.marks(axes, columns, places, style, size)
    plots.name_ticks(axes, "x", order, upright=True)
    axes.set_yticks(range(len(rows)), [row.name for row in rows], size=8)
    for place, (row, tick) in enumerate(zip(rows, axes.get_yticklabels(), strict=True)):
        if row.is_claim:
            tick.set_fontweight("bold")
            axes.axhspan(place - 0.5, place + 0.5, color="#F0F0F0", linewidth=0, zorder=0)
    for title, names in groups.items():
        first, last = order.index(names[0]), order.index(names[-1])
        axes.text((first + last) / 2, -0.8, title, ha="center", size=8)
        axes.axvline(last + 0.5, color=plots.GREY, linewidth=0.8)
    axes.set(xlim=(-0.5, len(order) - 0.5), ylim=(len(rows) - 0.5, -0.5), xlabel="reading")
    axes.grid(visible=False)
    caption = (
        "Outcomes by reading. A claim (large marks) holds if all its parts (small marks) do, and "
        "fails if one does."
    )
    return [Plot("readings_by_claims", caption, plots.shared_legend(figure))]


def _rows(claim: Claim) -> list[_Row]:
    rows = [_Row(f"Claim {claim.number}", claim.by_reading, is_claim=True)]
    for part in claim.parts:
        name = part.checks[0].part_name(label)
        outcomes = {check.reading: check.outcome for check in part.checks}
        if len(claim.parts) == 1:
            return [_Row(f"Claim {claim.number}: {name}", outcomes, is_claim=True)]
        rows.append(_Row(name, outcomes, is_claim=False))
    return rows


def _grouped(names: list[str], readings: Readings) -> dict[str, list[str]]:
    if not readings.choices:
        return {"": names} if names else {}
    choice, groups = next(iter(readings.choices)), {}
    for value in readings.values_of(choice):
        if members := [name for name in names if readings.of(name)[choice] == value]:
            groups[f"{choice.split('.')[-1]} = {shown(value)}"] = members
    return groups
