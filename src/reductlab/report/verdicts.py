"""A paper's claims as sentences, tables and files."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace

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
    Outcome,
    Part,
    Verdict,
    parts_of,
)
from reductlab.report.document import Block, Table
from reductlab.report.reading_plots import specification_curves
from reductlab.report.style import label
from reductlab.report.wording import counted, listed, range_of, short_key
from reductlab.store import to_csv
from reductlab.store.record import Readings

MAX_SENTENCE = 240
RULE = (
    "A claim is split into parts, such as one for each rival. In a reading, a part holds if its "
    "whole 95% interval lies on the claim's side of the line, fails if it lies on the other side, "
    "and is otherwise undecided. A part stays undecided unless half of its readings are decided. "
    f"It is then reproduced if {REPRODUCED_FROM}% or more of those hold, not reproduced at "
    f"{REFUTED_UP_TO}% or less, and depends on the reading in between. A claim takes its parts' "
    "verdict if they agree. If not, it is partly reproduced if one part is reproduced, else "
    "depends on the reading if one does, and else is not reproduced. A failed measurement makes "
    "it incomplete."
)
PART_COLUMNS = ["claim", "corpus", "part", "reading", "estimate", "low", "high", "outcome"]
EVIDENCE_COLUMNS = [
    "claim", "reading", "engine", "dataset", "classifier", "rival", "measure", "estimate", "low",
    "high", "holds",
]  # fmt: skip


def verdict_table(claims: list[Claim]) -> Table:
    """Each claim's verdict, and beside it those on its other corpora."""
    columns = {"claim": [_numbered(claim) for claim in claims]}
    if any(claim.place for claim in claims):
        columns["where"] = [claim.place for claim in claims]
    columns["verdict"] = [claim.verdict.value for claim in claims]
    columns["measured"] = [sentence(claim) for claim in claims]
    for corpus in dict.fromkeys(corpus for claim in claims for corpus in claim.corpora[1:]):
        columns[f"verdict on {corpus}"] = [
            claim.on(corpus).verdict.value if corpus in claim.corpora else "does not apply"
            for claim in claims
        ]
    caption = "The verdicts. parts.csv has the outcomes that they follow from."
    return Table("verdicts", caption, pd.DataFrame(columns))


def claim_files(claims: list[Claim]) -> dict[str, bytes]:
    verdicts = verdict_table(claims).frame[["claim", "measured", "verdict"]]
    parts, evidence = [], []
    for claim in claims:
        for check in claim.checks:
            if check.decides:
                parts.append(_part_row(claim, check))
            evidence += [_evidence_row(claim, detail) for detail in check.details or [check]]
    return {
        "claims.csv": to_csv(verdicts),
        "parts.csv": to_csv(pd.DataFrame(parts, columns=PART_COLUMNS)),
        "evidence.csv": to_csv(pd.DataFrame(evidence, columns=EVIDENCE_COLUMNS)),
    }


def claim_blocks(claim: Claim) -> list[Block]:
    """The verdict, the rule, each part, and the specification curves."""
    blocks: list[Block] = [f"{claim.verdict.capitalize()}. {sentence(claim)}", claim.rule]
    if parts := [part for part in parts_of(claim.checks, claim.readings) if part.counts]:
        blocks.append(_parts_table(claim, parts))
    return [*blocks, *specification_curves(claim)]


def sentence(claim: Claim) -> str:
    """Why the claim has its verdict, and then what was measured if there is room for it."""
    if claim.verdict is Verdict.NOT_RUN:
        where = f" on {claim.corpora[0]}" if len(claim.corpora) > 1 else ""
        text = f"No verdict{where}, since the run is missing {claim.lacks or 'the cells for it'}"
    elif claim.verdict is Verdict.INCOMPLETE:
        failed = [detail for check in claim.gaps(Gap.FAILED) for detail in check.details or [check]]
        cases = [_case(check) for check in failed if check.found is Gap.FAILED]
        text = f"No verdict, since cells failed that it needs: {listed(cases, at_most=4)}"
    else:
        text = _of_one_part(claim.parts[0]) if len(claim.parts) == 1 else _of_parts(claim.parts)
        if max(part.counts.total() for part in claim.parts) == 1:
            text = f"resting on one reading, {text}"
        with_finding = f"{text}; {claim.finding or ranges(claim.measured)}"
        text = with_finding if len(with_finding) < MAX_SENTENCE else text
    text = textwrap.shorten(text, MAX_SENTENCE - 1, placeholder=" and more")
    return f"{text[0].upper()}{text[1:]}."


def tally(outcomes: Iterable[Outcome], noun: str = "reading") -> str:
    """Such as "holds in 3 of 5 readings and fails in 2". What was not run does not count."""
    run = [outcome for outcome in outcomes if outcome is not Outcome.NOT_RUN]
    clauses = [f"holds in {some_of(run.count(Outcome.HOLDS), len(run), noun)}"]
    verbs = {
        Outcome.FAILS: "fails",
        Outcome.UNDECIDED: "is undecided",
        Outcome.INCOMPLETE: "is incomplete",
    }
    clauses += [f"{verb} in {run.count(one)}" for one, verb in verbs.items() if one in run]
    return listed(clauses)


def some_of(n: int, total: int, noun: str) -> str:
    return f"{n or 'none'} of {counted(total, noun)}"


def ranges(checks: list[Check]) -> str:
    """A clause for each measure, from its least to its greatest estimate."""
    by_measure: dict[Measure, list[Check]] = {}
    for check in checks:
        if check.estimate:
            by_measure.setdefault(check.measure, []).append(check)
    return ", and ".join(one.phrase.format(range_of(found)) for one, found in by_measure.items())


def reading_tables(readings: Readings) -> list[Table]:
    reasons = [
        (choice, ", ".join(map(shown, readings.values_of(choice))), why)
        for choice, why in readings.choices.items()
    ]
    rows = [[name, *map(shown, values)] for name, values in readings.table.items()]
    choices = pd.DataFrame(reasons, columns=["choice", "values", "reason"])
    table = pd.DataFrame(rows, columns=["reading", *map(short_key, readings.choices)])
    return [
        Table("choices", "What the paper leaves open.", choices),
        Table("readings", "The readings.", table),
    ]


def _numbered(claim: Claim) -> str:
    return f"{claim.number}. {claim.statement}"


def _of_one_part(part: Part) -> str:
    if part.counts.total() == 1:
        (outcome,) = part.counts
        return "it is undecided" if outcome is Outcome.UNDECIDED else f"it {outcome}"
    text = tally(part.counts.elements())
    if part.verdict is Verdict.DEPENDS and part.decider:
        shares = [
            f"{sum(holds)} of {len(holds)} at {value}"
            for value, holds in part.decider.outcomes.items()
        ]
        text += f"; decided most by {part.decider.choice} ({', '.join(shares)})"
    return text


def _of_parts(parts: list[Part]) -> str:
    """Such as "reproduced for time against A and B; undecided for time against C"."""
    clauses = []
    for verdict in Verdict:
        agreeing = [part for part in parts if part.verdict is verdict]
        if not agreeing:
            continue
        clause = f"{verdict} for {_named_together([part.checks[0] for part in agreeing])}"
        choices = [part.decider.choice for part in agreeing if part.decider]
        if verdict is Verdict.DEPENDS and choices:
            clause += f", decided most by {listed(choices)}"
        clauses.append(clause)
    return "; ".join(clauses)


def _named_together(checks: list[Check]) -> str:
    """Parts that differ in their rival alone share the start of their name."""
    rivals: dict[str, list[str]] = {}
    for check in checks:
        rivals.setdefault(replace(check, rival="").part_name(label), []).append(label(check.rival))
    names = [
        f"{start} against {listed(against)}" if any(against) else start
        for start, against in rivals.items()
    ]
    return ", and for ".join(names)


def _case(check: Check) -> str:
    with_classifier = f" with {label(check.classifier)}" if check.classifier else ""
    against = f" against {label(check.rival)}" if check.rival else ""
    return f"{check.dataset or check.corpus}{with_classifier}{against}"


def _numbers(check: Check) -> list[float | None]:
    found = check.estimate
    return [found.mean, found.low, found.high] if found else [None] * 3


def _part_row(claim: Claim, check: Check) -> list[object]:
    case = [check.corpus, check.part_name(), check.reading]
    return [claim.number, *case, *_numbers(check), check.outcome.value]


def _evidence_row(claim: Claim, check: Check) -> list[object]:
    holds = str(check.holds).lower() if check.estimate else Gap.NOT_RUN.value
    case = [check.reading, check.engine, check.dataset, check.classifier, check.rival]
    return [claim.number, *case, check.measure.name, *_numbers(check), holds]


def _parts_table(claim: Claim, parts: list[Part]) -> Table:
    firsts = [part.checks[0] for part in parts]
    frame = pd.DataFrame({"part": [check.part_name(label) for check in firsts]})
    if len(claim.corpora) > 1:
        frame["corpus"] = [check.corpus for check in firsts]
    if len({check.engine for check in firsts}) > 1:
        frame["engine"] = [check.engine for check in firsts]
    frame["default reading"] = [_in_default_reading(part) for part in parts]
    if any(part.counts.total() > 1 for part in parts):
        frame["all readings"] = [_range_of(part) for part in parts]
    for outcome in (Outcome.HOLDS, Outcome.FAILS, Outcome.UNDECIDED):
        frame[outcome.value] = [part.counts[outcome] for part in parts]
    frame["verdict"] = [_verdict_of(part) for part in parts]
    caption = (
        f"Claim {claim.number}, part by part: {listed(part.measure.name for part in parts)}, with "
        "95% intervals in parentheses, and the number of readings with each outcome."
    )
    return Table(f"claim{claim.number}", caption, frame)


def _verdict_of(part: Part) -> str:
    if not part.checks[0].decides:
        return "has no say"
    if part.verdict is Verdict.DEPENDS and part.decider:
        return f"{part.verdict} ({part.decider.choice})"
    return part.verdict.value


def _in_default_reading(part: Part) -> str:
    for check in part.checks:
        if check.reading == DEFAULT_READING:
            return check.estimate.text(check.measure.digits) if check.estimate else str(check.found)
    return "-"


def _range_of(part: Part) -> str:
    return range_of(part.checks) if any(check.estimate for check in part.checks) else "-"
