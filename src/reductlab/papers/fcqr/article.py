"""The article. Numbers and outcomes are filled in, and a sentence without cells is left out."""

from dataclasses import replace

from reductlab.analysis.claims import DEFAULT_READING, Check, Claim, Outcome, Part, Verdict
from reductlab.analysis.samples import n_splits
from reductlab.papers.fcqr import figures, findings, prose, tables, time_claims
from reductlab.papers.fcqr.parts import MAIN_CORPUS, OURS, RELEVANCE_ROLES, Parts
from reductlab.report import verdicts
from reductlab.report.document import Block, Bullets, Code, Section
from reductlab.report.reading_plots import outcome_grid
from reductlab.report.sections import filled, if_finished
from reductlab.report.style import label
from reductlab.report.verdicts import some_of, tally
from reductlab.report.wording import counted, listed, paragraph, range_of, short_key, span

CORPUS_NAMES = {"reuters": "Reuters", "sogou": "Sogou"}
BUDGET_CONDITIONS = {
    "cut": "when the search is cut off (budget=cut)",
    "fit": "when the screening is narrowed (budget=fit)",
}


class Article:
    def __init__(self, parts: Parts, claims: list[Claim]) -> None:
        self._parts, self._claims = parts, {claim.number: claim for claim in claims}
        self._ablations = findings.ablations(parts)

    def sections(self) -> list[Section]:
        outline: dict[str, list[Block]] = {
            "Abstract": [self._abstract()],
            "Verdicts": self._verdicts(),
            "Method": [prose.ALGORITHMS, prose.GUESSES, self._protocol(), verdicts.RULE],
            "Compression": self._compression(),
            "Time": self._time(),
            "Precision and accuracy": self._accuracy(),
            "Relevant features": self._relevance(),
            "Which claims hold together?": self._together(),
            "Do pairs help?": self._pairs(),
            "Discussion": self._discussion(),
            "Limits": [Bullets(prose.LIMITS)],
            "References": [Bullets(prose.REFERENCES)],
        }
        return filled([Section(title, list(filter(None, one))) for title, one in outline.items()])

    def _abstract(self) -> str:
        n_readings = max(len(self._claims[number].by_reading) for number in (1, 6))
        scope = f"The prose leaves much open, and we ran {counted(n_readings, 'reading')} of it."
        by_corpus = [self._verdicts_on(corpus) for corpus in self._parts.corpora]
        relevance = f"On stand-in tasks, {_stated(self._claims[6].verdict, [6])}."
        return paragraph(
            prose.QUESTION,
            scope if n_readings else "",
            *by_corpus,
            relevance,
            self._compression_and_accuracy(),
            self._pairs_at_equal_size(),
        )

    def _verdicts_on(self, corpus: str) -> str:
        found = {n: c.on(corpus).verdict for n, c in self._claims.items() if corpus in c.corpora}
        clauses = [
            _stated(verdict, numbers, with_topics=corpus == MAIN_CORPUS)
            for verdict in Verdict
            if (numbers := [number for number in found if found[number] is verdict])
        ]
        return f"On {CORPUS_NAMES.get(corpus, corpus)}, {'; '.join(clauses)}."

    def _compression_and_accuracy(self) -> str:
        fewer, better = self._claims[1].outcomes, self._claims[5].outcomes
        if not (shared := [reading for reading in fewer if reading in better]):
            return ""
        n_both = sum(fewer[reading] and better[reading] for reading in shared)
        return (
            "The 60-fold cut (claim 1) and the lead in accuracy over every rival (claim 5) hold "
            f"together in {some_of(n_both, len(shared), 'reading')} on Reuters."
        )

    def _pairs_at_equal_size(self) -> str:
        """Each budget by itself, since they need not agree."""
        clauses = []
        for budget, condition in BUDGET_CONDITIONS.items():
            equal = [one for one in self._ablations if one.budget == budget and one.is_equal_size]
            if outcomes := [one.gain.outcome for one in equal if one.gain.estimate]:
                n_better, n_worse = outcomes.count(Outcome.HOLDS), outcomes.count(Outcome.FAILS)
                clauses.append(
                    f"help in {some_of(n_better, len(outcomes), 'comparison')} and harm in "
                    f"{n_worse or 'none'} {condition}"
                )
        if not clauses:
            return ""
        effects = "; they ".join(clauses)
        return f"At equal size (within a tenth), pairs, the paper's one new idea, {effects}."

    def _verdicts(self) -> list[Block]:
        record, n_failed = self._parts.record, len(self._parts.results.failed)
        table = replace(
            verdicts.verdict_table(list(self._claims.values())),
            heading="Table A",
            caption="The claims in our words, with their place in the paper. The verdict is on "
            "Reuters, and for claim 6 on stand-ins. All follow from parts.csv.",
        )
        gaps = paragraph(
            f"This run went without {listed(record.skipped)}." if record.skipped else "",
            f"{counted(n_failed, 'cell')} failed; see the appendix." if n_failed else "",
        )
        numbering = (
            "Numbered tables and figures are our counterparts of the paper's, and lettered ones "
            "are additions. The appendix has every part in every reading. To repeat the run:"
        )
        return [table, gaps, numbering, Code(record.command)]

    def _protocol(self) -> str:
        cells = self._parts["accuracy"]
        if cells.empty:
            return prose.INTERVALS
        return (
            f"{prose.INTERVALS} Accuracy is measured on {listed(cells.dataset)}, with "
            f"{listed(map(label, cells.classifier))} as classifiers; the number of splits is "
            f"{span(n_splits(cells), 0)}."
        )

    def _compression(self) -> list[Block]:
        (part,) = self._claims[1].parts
        text = paragraph(
            _if_measured(
                part.checks,
                f"On Reuters, FCQR cuts the vocabulary by a factor of {range_of(part.checks)}. "
                f"Claim 1 {tally(part.counts.elements())}.",
            ),
            _separated_by(part),
        )
        return [text, *if_finished(tables.feature_counts, self._parts.default("feature_counts"))]

    def _time(self) -> list[Block]:
        clock, cells = self._parts.clock, self._parts["reduction_time"]
        curves = time_claims.CostCurves(cells, "seconds")
        against = [_time_against(part, curves) for part in self._claims[2].parts]
        speed, totals = paragraph(*against), paragraph(self._saving(), self._projections())
        cells = cells[cells.reducer.isin([OURS, *time_claims.RIVALS])]
        figure = if_finished(figures.reduction_time, cells, clock) if clock else []
        if not (speed or totals or figure):
            return []
        how = paragraph(prose.ENGINES, f"Times are {clock.unit}." if clock else "")
        return [how, speed, *figure, totals]

    def _saving(self) -> str:
        claim = self._claims[3]
        tuned = [c for c in claim.checks if c.corpus == MAIN_CORPUS and not c.decides]
        return paragraph(
            _if_measured(
                claim.deciding,
                "For reduction and classification together, FCQR's saving over QuickReduct is "
                f"{range_of(claim.deciding)}%. Claim 3, which asks for 23%, "
                f"{tally(claim.by_reading.values())}.",
            ),
            _if_measured(tuned, f"With the tuned engine the saving is {range_of(tuned)}%."),
        )

    def _projections(self) -> str:
        checks = self._claims[7].deciding
        times = [check for check in checks if check.measure == time_claims.TIME_RATIO]
        leads = [check for check in checks if check not in times]
        models = listed(label(check.rival) for check in leads if check.estimate)
        return paragraph(
            _if_measured(
                leads,
                f"Against {models} with as many dimensions (claim 7), FCQR's lead in accuracy is "
                f"{range_of(leads)} points.",
            ),
            _if_measured(times, f"The projections take {range_of(times, 1)} times its time."),
        )

    def _accuracy(self) -> list[Block]:
        cells, (level, lead) = self._parts.default("accuracy"), self._claims[4].parts
        precision = _if_measured(
            level.checks,
            f"On Reuters, overall precision after FCQR is {range_of(level.checks)}%. The first "
            f"part of claim 4, precision above 90%, {tally(level.counts.elements())}. The second, "
            f"that SVM does best, {tally(lead.counts.elements())}.",
        )
        classes = self._parts.results.classes
        return [
            precision,
            *if_finished(tables.precision_by_class, cells[cells.reducer == OURS], classes),
            paragraph(_leads(self._claims[5], "in accuracy on Reuters"), self._equal_size()),
            *if_finished(figures.accuracy, cells),
        ]

    def _equal_size(self) -> str:
        limit = self._parts.default("equal_size").n_features.max()
        conditions = {
            "cut": f"When every search is cut off at {limit:.0f} terms (budget=cut)",
            "fit": f"When FCQR and IQR alone may narrow their screening to {limit:.0f} terms "
            "(budget=fit)",
        }
        sentences = []
        for budget, condition in conditions.items():
            leads = findings.equal_size_leads(self._parts, budget)
            leads = [check for check in leads if check.corpus == MAIN_CORPUS]
            text = f"{condition}, FCQR's lead is {range_of(leads)} points, and it "
            text += f"{tally([check.outcome for check in leads], 'comparison')}."
            sentences.append(_if_measured(leads, text))
        return paragraph(*sentences)

    def _relevance(self) -> list[Block]:
        cells = self._parts.default(*RELEVANCE_ROLES).dropna(subset="feature_precision")
        if cells.empty:
            return []
        best = findings.best_relevance(self._parts)
        ceiling = f"The best mean of any method on any task is {best:.0f}%."
        text = paragraph(prose.STAND_INS, ceiling, _leads(self._claims[6], "in relevant features"))
        return [text, figures.relevance(self._parts.default(*RELEVANCE_ROLES))]

    def _together(self) -> list[Block]:
        grid = outcome_grid(list(self._claims.values()), self._parts.readings)
        if not grid:
            return []
        fewer, precise, better = (self._claims[number].outcomes for number in (1, 4, 5))
        shared = [reading for reading in fewer if reading in precise and reading in better]
        counts = (
            f"Of {counted(len(shared), 'reading')}, claim 1 holds in {_n_holding(shared, fewer)}, "
            f"claim 4 in {_n_holding(shared, precise)} and claim 5 in "
            f"{_n_holding(shared, better)}. Claims 1 and 4 hold together in "
            f"{_n_holding(shared, fewer, precise)}, and claims 1 and 5 in "
            f"{_n_holding(shared, fewer, better)}."
        )
        text = paragraph(prose.TOGETHER, counts if shared else "")
        return [text, replace(grid[0], heading="Figure A")]

    def _pairs(self) -> list[Block]:
        if not self._ablations:
            return []
        equal = [one.gain for one in self._ablations if one.is_equal_size]
        unequal = [one.gain for one in self._ablations if not one.is_equal_size]
        text = paragraph(
            prose.PAIRS,
            _if_measured(
                equal,
                f"Where the sizes are within a tenth of each other, pairs change accuracy by "
                f"{range_of(equal)} points.",
            ),
            _if_measured(unequal, f"In the other cases the change is {range_of(unequal)} points."),
        )
        return [text, tables.pair_ablation(self._ablations)]

    def _discussion(self) -> list[Block]:
        rho = findings.rank_correlation(self._claims[1].parts[0], self._claims[4].parts[0])
        trade_off = ""
        if rho is not None:
            trade_off = (
                "Across the readings on Reuters, the rank correlation between FCQR's reduction "
                f"factor and its precision is {rho:.2f}."
            )
        second = paragraph(prose.SIZE_AND_QUALITY, trade_off, prose.ADVICE)
        return [prose.WHAT_A_VERDICT_MEANS, second]


def _if_measured(checks: list[Check], sentence: str) -> str:
    return sentence if any(check.estimate for check in checks) else ""


def _stated(verdict: Verdict, numbers: list[int], with_topics: bool = True) -> str:
    """Such as "claims 1 (compression) and 4 (precision) depend on the reading"."""
    names = listed(f"{n} ({prose.TOPICS[n]})" if with_topics else n for n in numbers)
    if len(numbers) == 1:
        return f"claim {names} {verdict if verdict is Verdict.DEPENDS else f'is {verdict}'}"
    predicate = "depend on the reading" if verdict is Verdict.DEPENDS else f"are {verdict}"
    return f"claims {names} {predicate}"


def _separated_by(part: Part) -> str:
    if part.verdict is not Verdict.DEPENDS or not part.decider:
        return ""
    return f"The choice that best separates the two is {short_key(part.decider.choice)}."


def _time_against(part: Part, curves: time_claims.CostCurves) -> str:
    case = replace(part.checks[0], reading=DEFAULT_READING)
    text = f"{label(case.rival)} reduction takes {range_of(part.checks, 1)} times FCQR's time"
    if len(ratios := curves.ratios(case)) > 1:
        text += f"; in the default reading, FCQR is {time_claims.order_by_size(ratios)}"
    return _if_measured(part.checks, f"{text}.")


def _leads(claim: Claim, what: str) -> str:
    """In how many readings FCQR leads each rival."""
    run = [part for part in claim.parts if part.counts]
    counts = [
        f"{part.counts[Outcome.HOLDS] or 'none'} against {label(part.checks[0].rival)}"
        for part in run
    ]
    n_readings = max((part.counts.total() for part in run), default=0)
    return _if_measured(
        claim.deciding,
        f"FCQR's lead {what} (claim {claim.number}) is {range_of(claim.deciding)} points. Of "
        f"{counted(n_readings, 'reading')}, it holds in {listed(counts)}.",
    )


def _n_holding(readings: list[str], *claims: dict[str, bool]) -> str:
    return str(sum(all(holds[reading] for holds in claims) for reading in readings) or "none")
