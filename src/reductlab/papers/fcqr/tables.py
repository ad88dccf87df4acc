"""The tables of the paper's report. Cells that failed show as such."""

from dataclasses import replace

import pandas as pd

from reductlab.analysis.samples import Sample, samples_by
from reductlab.papers.fcqr import time_claims
from reductlab.papers.fcqr.captions import budgets, first_classifier
from reductlab.papers.fcqr.parts import OURS, SIZE, Parts
from reductlab.report.document import Table
from reductlab.report.style import label
from reductlab.report.tabulate import FAILED, Entry, mean_of, pivot
from reductlab.report.wording import number, protocol, span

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
        for label_, size in [*lines, ("(all)", facts.n_samples)]:
            rows.append((name, label_, f"{size:,}", f"{100 * size / facts.n_samples:.1f}"))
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
    def kept(own: pd.DataFrame) -> Entry:
        size = own.n_features.mean()
        return Entry(f"{size:,.0f} ({own.reduction_factor.mean():,.0f}x)", -size)

    vocabulary = cells.groupby("dataset").n_features_in.transform("mean").map("{:,.0f}".format)
    return pivot(
        "table2_feature_counts",
        f"Terms kept, and the reduction factor. Bold is fewest. {protocol(cells)}",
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
        pd.concat(own for _, own in scores.groupby("dataset", sort=False)),
        rows=["dataset", "class"],
        columns="classifier",
        entry=mean_of("precision"),
        heading="Table 3",
    )


def accuracy(cells: pd.DataFrame, name: str, size: str) -> Table:
    def score(own: pd.DataFrame) -> Entry:
        found = mean_of("accuracy")(own)
        return Entry(found.text) if own.reducer.iloc[0] == "none" else found  # it does not compete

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


def time_by_rival(cells: pd.DataFrame) -> Table:
    rows = []
    for (engine, dataset), own in cells.groupby(["engine", "dataset"]):
        for rival in own.reducer[own.reducer != OURS].unique():
            n_rows = own.n_rows[own.reducer == rival].max()
            row = [engine, dataset, label(rival), f"{n_rows:,}"]
            for column, digits in (("reduce_seconds", 3), ("n_operations", 0)):
                unit = 1e6 if column == "n_operations" else 1
                for sample in time_claims.at_largest_size(own, rival, column):
                    row.append(number(sample.mean / unit, digits) if sample else "-")
            rows.append(row)
    header = ["engine", "dataset", "rival", "documents"]
    header += ["FCQR (s)", "rival (s)", "FCQR (reads)", "rival (reads)"]
    caption = (
        "Mean cost of a fit at each rival's largest size. Reads are millions of attribute values, "
        "and the same on every machine."
    )
    return Table("reduction_time", caption, pd.DataFrame(rows, columns=header))


def total_time(cells: pd.DataFrame) -> Table:
    keys = ["engine", "dataset", "classifier"]
    cells = cells.sort_values("engine", kind="stable")
    sizes = [f"{span(own.n_train, 0)} ({engine})" for engine, own in cells.groupby("engine")]
    table = pivot(
        "total_time",
        "Seconds for reduction, training and prediction. Bold is faster. Training documents: "
        f"{', '.join(sizes)}. {protocol(cells)}",
        cells,
        rows=keys,
        columns="reducer",
        entry=mean_of("total_seconds", digits=2, lower_is_better=True),
    )
    savings, reads = [], []
    for _, own in cells.groupby(keys, sort=False):
        savings.append(_saved(own, "total_seconds"))
        reads.append(_saved(own, "n_operations"))
    frame = table.frame.assign(**{"time saved (%)": savings, "reads saved (%)": reads})
    return replace(table, frame=frame)


def by_size(cells: pd.DataFrame) -> Table:
    cells, classifier = first_classifier(cells.dropna(subset=SIZE).sort_values(SIZE, kind="stable"))

    def score(own: pd.DataFrame) -> Entry:
        found, size = mean_of("accuracy")(own), own.n_features.mean()
        is_short = size < FILLED * own[SIZE].iloc[0]
        return found._replace(text=f"{found.text} ({size:.0f})") if is_short else found

    sized = cells.assign(size=cells[SIZE].map("{:.0f} terms".format))
    return pivot(
        "accuracy_by_size",
        f"{classifier} test accuracy (%) by budget. A reducer that stops short has its mean size "
        f"in parentheses. {budgets(cells)} {protocol(cells)}",
        pd.concat(own for _, own in sized.groupby("dataset", sort=False)),
        rows=["dataset", "reducer"],
        columns="size",
        entry=score,
        best_in="column",
    )


def pair_ablation(cells: pd.DataFrame) -> Table:
    cells, classifier = first_classifier(cells)
    rows = []
    for (dataset, budget, size), own in cells.groupby(["dataset", "budget", SIZE]):
        accuracy, terms = (samples_by(own, ["reducer"], c) for c in ("accuracy", "n_features"))
        if len(accuracy) == 2:
            gain = accuracy[OURS,] - accuracy["fcqr_no_pairs",]
            sizes = [number(terms[name,].mean, 0) for name in (OURS, "fcqr_no_pairs")]
            rows.append([dataset, budget, f"{size:.0f}", *sizes, _lead(gain)])
    header = ["dataset", "budget", "at most", "terms with pairs", "terms without", "gain (points)"]
    caption = (
        f"What pairs add to {classifier} accuracy, in every case that ran. Where the sizes differ, "
        f"the gain is partly that of more terms. {protocol(cells)}"
    )
    return Table("pair_ablation", caption, pd.DataFrame(rows, columns=header))


def multi_label(cells: pd.DataFrame) -> Table:
    cells, classifier = first_classifier(cells)

    def score(own: pd.DataFrame) -> Entry:
        micro, macro, size = own[["micro_f1", "macro_f1", "n_features"]].mean()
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


def _saved(cells: pd.DataFrame, column: str) -> str:
    samples = samples_by(cells, ["reducer"], column)
    ours, theirs = samples.get((OURS,)), samples.get((time_claims.TRADITIONAL,))
    if not ours or not theirs or not (saved := ours.paired(theirs, time_claims.saving)).values:
        return "-"
    return "-" if saved.has_failed else saved.estimate().plus_minus(0)


def _lead(difference: Sample) -> str:
    if not difference.values:
        return "-"
    return FAILED if difference.has_failed else difference.estimate().plus_minus(sign="+")
