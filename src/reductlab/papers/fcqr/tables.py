"""The tables of the paper's report. Cells that failed show as such."""

from dataclasses import replace

import pandas as pd

from reductlab.analysis.claims import Check, Claim, Outcome
from reductlab.analysis.samples import Sample, n_splits
from reductlab.analysis.timing import Clock
from reductlab.papers.fcqr import findings, time_claims
from reductlab.papers.fcqr.findings import first_classifier, note_on_budgets
from reductlab.papers.fcqr.parts import OURS, SIZE, Parts
from reductlab.report.document import Table
from reductlab.report.style import label
from reductlab.report.tabulate import Entry, mean_entry, pivot
from reductlab.report.wording import counted, number, protocol

#: A corpus with more classes lists its largest.
MAX_CLASSES = 10
#: A mean size this close to the budget has filled it.
FILLED = 0.95


def corpora(parts: Parts) -> list[Table]:
    hashes = set(parts["accuracy"].data_hash)
    rows = []
    for name, facts in parts.record.datasets.items():
        if facts.data_hash not in hashes or not facts.class_sizes:
            continue
        sizes = pd.Series(facts.class_sizes).sort_values(ascending=False, kind="stable")
        lines = list(sizes.head(MAX_CLASSES).items())
        if len(others := sizes.iloc[MAX_CLASSES:]):
            lines.append((f"({len(others)} more)", others.sum()))
        for class_name, size in [*lines, ("(all)", facts.n_samples)]:
            rows.append((name, class_name, f"{size:,}", f"{100 * size / facts.n_samples:.1f}"))
    frame = pd.DataFrame(rows, columns=["corpus", "class", "documents", "share (%)"])
    caption = "The corpora on which accuracy is measured, by class."
    return [Table("table1_corpora", caption, frame, heading="Table 1")] if rows else []


def decision_table(parts: Parts) -> list[Table]:
    for dataset, facts in parts.record.datasets.items():
        if excerpt := facts.excerpt:
            rows = [[row, *marks.split(), decision] for row, marks, decision in excerpt.rows]
            frame = pd.DataFrame(rows, columns=["(document)", *excerpt.terms, "(class)"])
            caption = (
                f"A corner of the decision table of {dataset}: the first terms selected, and the "
                "first training document that holds each. 1 means present."
            )
            return [Table("decision_table", caption, frame)]
    return []


def feature_counts(cells: pd.DataFrame) -> Table:
    def kept(group: pd.DataFrame) -> Entry:
        size = group.n_features.mean()
        return Entry(f"{size:,.0f} ({group.reduction_factor.mean():,.0f}x)", -size)

    vocabulary = cells.groupby("dataset").n_features_in.transform("mean").map("{:,.0f}".format)
    return pivot(
        "table2_feature_counts",
        "Terms kept and the reduction factor, in the default reading and on "
        f"{counted(n_splits(cells).max(), 'split')}. Bold is fewest.",
        cells.assign(terms=vocabulary),
        rows=["dataset", "terms"],
        columns="reducer",
        entry=kept,
        heading="Table 2",
    )


def precision_by_class(cells: pd.DataFrame, classes: pd.DataFrame) -> Table:
    by_class = cells.merge(classes, on="cell")
    scores = pd.concat(
        [
            by_class.assign(precision=100 * by_class.precision),
            cells.assign(**{"class": "(mean of classes)"}, precision=cells.macro_precision),
            cells.assign(**{"class": "(overall)"}, precision=cells.accuracy),
        ]
    )
    caption = (
        "Test precision (%) after FCQR in the default reading. Overall precision counts documents, "
        f"and so equals accuracy. {protocol(cells)}"
    )
    if by_class.empty:
        caption += " The classes are missing, since the run stored no predictions."
    return pivot(
        "table3_precision",
        caption,
        pd.concat(group for _, group in scores.groupby("dataset", sort=False)),
        rows=["dataset", "class"],
        columns="classifier",
        entry=lambda group: mean_entry(group, "precision"),
        heading="Table 3",
    )


def accuracy(cells: pd.DataFrame, name: str, size: str) -> Table:
    def score(group: pd.DataFrame) -> Entry:
        found = mean_entry(group, "accuracy")
        competes = group.reducer.iloc[0] != "none"
        return found if competes else Entry(found.text)

    table = pivot(
        name,
        f"Test accuracy (%) at {size}. Bold is the best reducer. {protocol(cells)}",
        cells,
        rows=["dataset", "reducer"],
        columns="classifier",
        entry=score,
        best_in="column",
    )
    terms = cells.groupby(["dataset", "reducer"], sort=False).n_features.mean()
    return replace(table, frame=table.frame.assign(terms=[number(size, 0) for size in terms]))


def relevance(cells: pd.DataFrame) -> Table:
    def share(group: pd.DataFrame) -> Entry:
        mean = group.feature_precision.mean()
        return Entry(f"{number(mean, 1)} ({group.n_features.mean():.0f})", mean)

    return pivot(
        "relevance",
        "The mean share of relevant features (%) in the default reading, and in parentheses the "
        f"features selected. Bold is best. {note_on_budgets(cells)}",
        cells,
        rows=["dataset"],
        columns="reducer",
        entry=share,
    )


def time_by_rival(cells: pd.DataFrame, claim: Claim, clock: Clock) -> list[Table]:
    times = time_claims.CostCurves(cells, "seconds")
    counts = time_claims.CostCurves(cells, "n_operations")
    rows = []
    for check in claim.checks:
        seconds = times.ratios(check)
        if not check.estimate or not seconds:
            continue
        reads = counts.ratios(check).get(max(seconds))
        case = [label(check.rival), check.corpus, check.engine, check.reading, f"{max(seconds):,}"]
        costs = [check.estimate.text(2), number(reads.mean, 2) if reads else "-"]
        rows.append([*case, *costs, time_claims.order_by_size(seconds)])
    header = ["rival", "corpus", "engine", "reading", "documents", "time", "values read", "FCQR is"]
    caption = (
        f"Each rival's cost over FCQR's at its largest size, in {clock.unit} and in values read, "
        "which are the same on every machine. The last column follows the mean times."
    )
    return [Table("reduction_time", caption, pd.DataFrame(rows, columns=header))] if rows else []


def total_time(cells: pd.DataFrame, clock: Clock) -> Table:
    def seconds(group: pd.DataFrame) -> Entry:
        return Entry(number(Sample.of(group, "total_seconds").geometric_estimate().mean, 3))

    names = cells.reducer.map(label)
    sized = cells.assign(
        documents=cells.n_rows.map("{:,}".format),
        method=names.mask(cells.reducer == OURS, names + ", " + cells.reading),
    )
    return pivot(
        "total_time",
        f"Reduction, training and prediction in {clock.unit}, as geometric means over the splits.",
        sized.sort_values(["engine", "dataset"], kind="stable"),
        rows=["engine", "dataset", "documents", "method"],
        columns="classifier",
        entry=seconds,
    )


def equal_size_leads(parts: Parts) -> list[Table]:
    by_budget = {budget: findings.equal_size_leads(parts, budget) for budget in findings.BUDGETS}
    rows = [
        [leads[0].corpus, label(leads[0].rival), *map(_with_outcome, leads)]
        for leads in zip(*by_budget.values(), strict=True)
        if any(lead.outcome is not Outcome.NOT_RUN for lead in leads)
    ]
    frame = pd.DataFrame(rows, columns=["corpus", "rival", *(f"budget={b}" for b in by_budget)])
    caption = (
        "FCQR's lead in accuracy (points) at equal size, judged as in claim 5. Under budget=fit, "
        "FCQR and IQR narrow their screening while the others are still cut off."
    )
    frame = frame.sort_values("corpus", kind="stable")
    return [Table("equal_size", caption, frame)] if rows else []


def by_size(cells: pd.DataFrame) -> Table:
    cells, classifier = first_classifier(cells.dropna(subset=SIZE).sort_values(SIZE, kind="stable"))

    def score(group: pd.DataFrame) -> Entry:
        found, size = mean_entry(group, "accuracy"), group.n_features.mean()
        is_short = size < FILLED * group[SIZE].iloc[0]
        return found._replace(text=f"{found.text} ({size:.0f})") if is_short else found

    sized = cells.assign(size=cells[SIZE].map("{:.0f} terms".format))
    return pivot(
        "accuracy_by_size",
        f"{classifier} test accuracy (%) by budget. A reducer that stops short has its mean size "
        f"in parentheses. {note_on_budgets(cells)} {protocol(cells)}",
        pd.concat(group for _, group in sized.groupby("dataset", sort=False)),
        rows=["dataset", "reducer"],
        columns="size",
        entry=score,
        best_in="column",
    )


def pair_ablation(ablations: list[findings.Ablation]) -> Table:
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for one in ablations:
        row = rows.setdefault((one.gain.corpus, str(one.at_most or "no limit")), {})
        sizes = f"{number(one.terms_with, 0)} / {number(one.terms_without, 0)}"
        row[f"{one.budget}: terms"] = f"{sizes}†" if one.is_equal_size else sizes
        row[f"{one.budget}: gain"] = _estimate(one.gain)
    frame = pd.DataFrame([{"corpus": c, "limit": limit} | row for (c, limit), row in rows.items()])
    details = [detail for one in ablations for detail in one.gain.details]
    caption = (
        f"Terms with / without pairs, and what pairs add to {label(details[0].classifier)} "
        "accuracy (points, with 95% intervals), in the default reading. Only the cases marked † "
        "count as equal size: their sizes are within a tenth."
    )
    return Table("pair_ablation", caption, frame.fillna("-"), heading="Table B")


def multi_label(cells: pd.DataFrame) -> Table:
    cells, classifier = first_classifier(cells)

    def score(group: pd.DataFrame) -> Entry:
        micro, macro, size = group[["micro_f1", "macro_f1", "n_features"]].mean()
        return Entry(f"{micro:.1f} / {macro:.1f} ({size:,.0f})", micro)

    return pivot(
        "multi_label",
        f"Micro-F1 / macro-F1 (%) and terms, with one {classifier} a label. {protocol(cells)}",
        cells,
        rows=["reducer"],
        columns="dataset",
        entry=score,
        best_in="column",
    )


def _estimate(check: Check) -> str:
    return check.estimate.text(sign="+") if check.estimate else str(check.found)


def _with_outcome(check: Check) -> str:
    return f"{_estimate(check)}, {check.outcome}" if check.estimate else check.outcome.value
