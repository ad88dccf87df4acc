"""The study's sections and files."""

from dataclasses import dataclass, field
from typing import Self

from reductlab.analysis.axes import Axes
from reductlab.analysis.comparison import METRICS, Comparison, comparisons
from reductlab.analysis.ranking import Ranking
from reductlab.analysis.stability import Selections, selections_by_number
from reductlab.analysis.timing import Clock, clock_of
from reductlab.report.document import Block, Code, Section, Table
from reductlab.report.render import table_files
from reductlab.report.study import figures, tables
from reductlab.report.study.critical_difference import critical_difference
from reductlab.report.study.files import study_files
from reductlab.report.study.sentences import conclusions
from reductlab.report.style import Look, label, method_looks
from reductlab.report.wording import counted, file_name
from reductlab.store import StoredRun

#: Further comparisons get their tables and ranks, but no plots of costs and selections.
MAX_FULLY_DRAWN = 3


@dataclass
class Study:
    """Empty, and false, for a run with one method."""

    title: str = ""
    sections: list[Section] = field(default_factory=list)
    summary: list[str | Table | Code] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    n_comparisons: int = 0

    def __bool__(self) -> bool:
        return bool(self.sections)

    @classmethod
    def of(cls, results: StoredRun) -> Self:
        found = comparisons(results) if len(results.ok) else []
        if not found:
            return cls()
        record = results.record
        methods = {method for comparison in found for method in comparison.methods}
        datasets = {dataset for comparison in found for dataset in comparison.datasets}
        n_sources = len({source for comparison in found for source in comparison.sources})
        title = f"{counted(len(methods), 'method')} on {counted(n_sources, 'data set')}"
        study = cls(f"{title}, in {len(datasets)} variants" if len(datasets) > n_sources else title)
        looks, clock = method_looks([*results.cells.reducer, *sorted(methods)]), clock_of(results)
        metrics = dict.fromkeys([record.validation.metric, *METRICS])
        by_number = selections_by_number(results.selected)
        every_ranking, every_selection = [], {}
        if len(datasets) > 1:
            study.sections.append(Section("Data sets", [tables.datasets(found[0], record)]))
        for comparison in found:
            rankings = [Ranking(comparison, metric, record.comparison) for metric in metrics]
            every_ranking += rankings
            # Classifiers share their selections, so the first speaks for all.
            if comparison.classifier == found[0].classifier:
                every_selection[comparison] = Selections(comparison, by_number)
            # Each classifier chooses its own settings, and with them other lengths and times.
            has_own_costs = comparison in every_selection or bool(Axes.of(results).tuning)
            case = _case(comparison, found)
            study._add(case, rankings, every_selection.get(comparison), has_own_costs, looks, clock)
        study.files |= study_files(every_ranking, every_selection)
        return study

    def _add(
        self,
        case: str,
        rankings: list[Ranking],
        selections: Selections | None,
        has_own_costs: bool,
        looks: dict[str, Look],
        clock: Clock | None,
    ) -> None:
        main, suffix = rankings[0], f"_{file_name(case)}" if case else ""
        is_fully_drawn = self.n_comparisons < MAX_FULLY_DRAWN
        self.n_comparisons += 1
        sentences = conclusions(main)
        main_table, *other_tables = [tables.scores(ranking, suffix) for ranking in rankings]
        blocks: list[Block] = [
            sentences,
            main_table,
            *critical_difference(main, suffix),
            *other_tables,
        ]
        for ranking in rankings:
            self.files |= table_files(tables.scores(ranking, suffix, with_sizes=True))
        if has_own_costs:
            blocks += [tables.lengths(main, suffix), tables.times(main, suffix, clock)]
        if is_fully_drawn:
            blocks += figures.costs(main, suffix, looks, clock)
        if selections:
            blocks += tables.stability(main.comparison, selections, suffix)
        if selections and is_fully_drawn:
            blocks += figures.selections(main.comparison, selections, suffix)
        self.sections.append(Section(f"Comparison: {case}" if case else "Comparison", blocks))
        if len(main.comparison.datasets) > 1:
            self.summary += [tables.ranks(main), f"{case}: {sentences}" if case else sentences]


def _case(comparison: Comparison, found: list[Comparison]) -> str:
    """What tells it from the run's other comparisons."""
    words = []
    if len({other.classifier for other in found}) > 1:
        words.append(label(comparison.classifier))
    if comparison.size:
        words.append("natural size" if comparison.size == "null" else f"{comparison.size} features")
    return ", ".join(words)
