"""The report that compares two or more methods: the experimental section of a paper."""

from reductlab.analysis.axes import Axes
from reductlab.analysis.comparison import METRICS, Comparison, comparisons
from reductlab.analysis.ranking import Ranking
from reductlab.analysis.stability import Selections, selections_by_number
from reductlab.analysis.timing import clock_of
from reductlab.report.comparison import figures, tables
from reductlab.report.comparison.sentences import conclusions
from reductlab.report.document import Block, Document, Section
from reductlab.report.render import table_files
from reductlab.report.style import label, method_looks
from reductlab.report.wording import counted, file_name
from reductlab.store import StoredRun

#: Further comparisons get their tables and ranks, but no plots of costs and selections.
MAX_FULLY_DRAWN = 3


def comparison_document(results: StoredRun) -> Document:
    """A section for each classifier and size. All is empty for a run with one method."""
    found = comparisons(results) if len(results.ok) else []
    if not found:
        return Document("", [], [])
    record, clock, is_tuned = results.record, clock_of(results), bool(Axes.of(results).tuning)
    methods = {method for comparison in found for method in comparison.methods}
    datasets = {dataset for comparison in found for dataset in comparison.datasets}
    looks = method_looks([*results.cells.reducer, *sorted(methods)])
    metrics = dict.fromkeys([record.validation.metric, *METRICS])
    rankings = {c: [Ranking(c, metric, record.comparison) for metric in metrics] for c in found}
    # Classifiers share their selections, so the first speaks for all.
    by_number = selections_by_number(results.selected)
    selections = {c: Selections(c, by_number) for c in found if c.classifier == found[0].classifier}

    files = tables.csv_files([one for each in rankings.values() for one in each], selections)
    document = Document(_title(found, len(methods), len(datasets)), [], [], files)
    if len(datasets) > 1:
        document.sections.append(Section("Data sets", [tables.datasets(found[0], record)]))
    for position, comparison in enumerate(found):
        case, main = _case(comparison, found), rankings[comparison][0]
        suffix, sentences = f"_{file_name(case)}" if case else "", conclusions(main)
        first, *others = [tables.scores(ranking, suffix) for ranking in rankings[comparison]]
        blocks: list[Block] = [sentences, first, *figures.rank_diagram(main, suffix), *others]
        for ranking in rankings[comparison]:
            files |= table_files(tables.scores(ranking, suffix, with_sizes=True))
        # Each classifier chooses its own settings, and with them other lengths and times.
        if comparison in selections or is_tuned:
            blocks += [tables.lengths(main, suffix), tables.times(main, suffix, clock)]
        if position < MAX_FULLY_DRAWN:
            blocks += figures.costs(main, suffix, looks, clock)
        if selected := selections.get(comparison):
            blocks += tables.stability(comparison, selected, suffix)
            if position < MAX_FULLY_DRAWN:
                blocks += figures.selections(comparison, selected, suffix)
        document.sections.append(Section(f"Comparison: {case}" if case else "Comparison", blocks))
        if len(comparison.datasets) > 1:
            said = f"{case}: {sentences}" if case else sentences
            document.summary.extend([tables.ranks(main), said])
    return document


def _title(found: list[Comparison], n_methods: int, n_datasets: int) -> str:
    n_sources = len({source for comparison in found for source in comparison.sources})
    title = f"{counted(n_methods, 'method')} on {counted(n_sources, 'data set')}"
    return f"{title}, in {n_datasets} variants" if n_datasets > n_sources else title


def _case(comparison: Comparison, found: list[Comparison]) -> str:
    """What tells it from the run's other comparisons."""
    words = []
    if len({other.classifier for other in found}) > 1:
        words.append(label(comparison.classifier))
    if comparison.size:
        words.append("natural size" if comparison.size == "null" else f"{comparison.size} features")
    return ", ".join(words)
