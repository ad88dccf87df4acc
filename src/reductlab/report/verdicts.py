"""A paper's claims as sentences, tables and files."""

import textwrap

import pandas as pd

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import (
    DEFAULT_READING,
    REFUTED_UP_TO,
    REPRODUCED_FROM,
    Check,
    Claim,
    Gap,
    Measure,
    Verdict,
)
from reductlab.report.document import Block, Table
from reductlab.report.specification import specification_curve
from reductlab.report.style import label
from reductlab.report.wording import counted, listed, span
from reductlab.results import to_csv
from reductlab.results.record import Readings

MAX_SENTENCE = 240
RULE = (
    "A check holds if its mean over the splits lies on the claim's side of the line, and is sure "
    "if its whole 95% interval lies on one side. A claim holds in a reading if all its checks do. "
    f"It is reproduced if it holds in {REPRODUCED_FROM}% of the readings or more, and not "
    f"reproduced at {REFUTED_UP_TO}% or less. A failed cell that a claim needs makes it incomplete."
)
EVIDENCE_COLUMNS = [
    "claim", "reading", "engine", "dataset", "classifier", "rival", "measure", "estimate", "low",
    "high", "holds",
]  # fmt: skip


def verdict_table(claims: list[Claim]) -> Table:
    rows = [(_numbered(claim), claim.verdict.value, sentence(claim)) for claim in claims]
    frame = pd.DataFrame(rows, columns=["claim", "verdict", "measured"])
    return Table("verdicts", "The verdicts. evidence.csv has every check.", frame)


def claim_files(claims: list[Claim]) -> dict[str, bytes]:
    verdicts = verdict_table(claims).frame[["claim", "measured", "verdict"]]
    rows = [_evidence_row(claim, check) for claim in claims for check in claim.checks]
    evidence = pd.DataFrame(rows, columns=EVIDENCE_COLUMNS)
    return {"claims.csv": to_csv(verdicts), "evidence.csv": to_csv(evidence)}


def claim_blocks(claim: Claim) -> list[Block]:
    """The verdict, the rule, the specification curve, and each part."""
    blocks: list[Block] = [f"{claim.verdict.capitalize()}. {sentence(claim)}", claim.rule]
    if claim.measured:
        n_holding = sum(check.holds for check in claim.measured)
        n_sure = sum(check.is_sure and check.holds for check in claim.measured)
        n_sure_not = sum(check.is_sure and not check.holds for check in claim.measured)
        blocks[-1] = (
            f"{claim.rule} It passes {n_holding} of {counted(len(claim.measured), 'check')} "
            f"({n_sure} surely) and fails {len(claim.measured) - n_holding} ({n_sure_not} surely)."
        )
    if len(claim.outcomes) > 1:
        blocks.append(specification_curve(claim))
    return [*blocks, _parts_table(claim)] if claim.checks else blocks


def sentence(claim: Claim) -> str:
    if claim.verdict is Verdict.INCOMPLETE:
        text = f"No verdict, since {_what_is_lacking(claim)}"
    elif len(claim.outcomes) == 1:
        text = f"Resting on one reading, {claim.finding or ranges(claim.measured)}"
    else:
        text = f"Holds in {sum(claim.outcomes.values())} of {len(claim.outcomes)} readings"
        if claim.verdict is Verdict.DEPENDS and claim.decider:
            shares = [
                f"{sum(outcomes)} of {len(outcomes)} at {value}"
                for value, outcomes in claim.decider.outcomes.items()
            ]
            text += f", decided most by {claim.decider.choice} ({', '.join(shares)})"
        text += f"; {claim.finding or ranges(claim.measured)}"
    return textwrap.shorten(text, MAX_SENTENCE - 1, placeholder=" and more") + "."


def ranges(checks: list[Check]) -> str:
    """A clause for each measure, from its least to its greatest estimate."""
    means: dict[Measure, list[float]] = {}
    for check in checks:
        if check.estimate:
            means.setdefault(check.measure, []).append(check.estimate.mean)
    clauses = [measure.phrase.format(span(own, measure.digits)) for measure, own in means.items()]
    return ", and ".join(clauses)


def reading_tables(readings: Readings) -> list[Table]:
    reasons = [
        (choice, ", ".join(map(shown, readings.values_of(choice))), why)
        for choice, why in readings.choices.items()
    ]
    rows = [[name, *map(shown, values)] for name, values in readings.table.items()]
    short_names = [choice.split(".")[-1] for choice in readings.choices]
    return [
        Table(
            "choices",
            "What the paper leaves open.",
            pd.DataFrame(reasons, columns=["choice", "values", "reason"]),
        ),
        Table("readings", "The readings.", pd.DataFrame(rows, columns=["reading", *short_names])),
    ]


def _numbered(claim: Claim) -> str:
    return f"{claim.number}. {claim.statement}"


def _what_is_lacking(claim: Claim) -> str:
    if claim.lacks:
        return f"the run is missing {claim.lacks}"
    if failed := claim.gaps(Gap.FAILED):
        return f"cells failed that it needs: {listed(map(_case, failed), at_most=4)}"
    if missing := claim.gaps(Gap.MISSING):
        return f"cells are missing that it needs: {listed(map(_case, missing), at_most=4)}"
    return "none of its checks was run"


def _case(check: Check) -> str:
    with_classifier = f" with {label(check.classifier)}" if check.classifier else ""
    against = f" against {label(check.rival)}" if check.rival else ""
    return f"{check.dataset}{with_classifier}{against}"


def _evidence_row(claim: Claim, check: Check) -> list[object]:
    found = check.estimate
    numbers = [found.mean, found.low, found.high] if found else [None] * 3
    holds = str(check.holds).lower() if found else Gap.NOT_RUN.value
    case = [check.reading, check.engine, check.dataset, check.classifier, check.rival]
    return [claim.number, *case, check.measure.name, *numbers, holds]


def _parts_table(claim: Claim) -> Table:
    parts: dict[tuple[str, ...], list[Check]] = {}
    for check in claim.checks:
        part = check.measure.name, check.engine, check.dataset, check.classifier, check.rival
        parts.setdefault(part, []).append(check)
    keys = ["measure", "engine", "dataset", "classifier", "rival"]
    frame = pd.DataFrame(list(parts), columns=keys)
    for key in ("classifier", "rival"):
        frame[key] = frame[key].map(label)
    measures = listed(frame.measure)
    frame = frame[[key for key in keys if key == "dataset" or frame[key].nunique() > 1]].copy()
    frame["default reading"] = [_in_default_reading(checks) for checks in parts.values()]
    if len(claim.outcomes) > 1:
        frame["all readings"] = [_range_of(checks) for checks in parts.values()]
    frame["holds"] = [_count_holding(checks) for checks in parts.values()]
    caption = f"Claim {claim.number}, part by part: {measures}, with 95% intervals in parentheses."
    return Table(f"claim{claim.number}", caption, frame)


def _in_default_reading(checks: list[Check]) -> str:
    for check in checks:
        if check.reading == DEFAULT_READING:
            return check.estimate.text(check.measure.digits) if check.estimate else str(check.found)
    return "-"


def _range_of(checks: list[Check]) -> str:
    means = [check.estimate.mean for check in checks if check.estimate]
    return span(means, checks[0].measure.digits) if means else "-"


def _count_holding(checks: list[Check]) -> str:
    for gap in (Gap.FAILED, Gap.MISSING):
        if any(check.found is gap for check in checks):
            return gap.value
    measured = [check.holds for check in checks if check.estimate]
    if len(measured) == 1:
        return "yes" if measured[0] else "no"
    return f"{sum(measured)} of {len(measured)}" if measured else Gap.NOT_RUN.value
