"""The study's tables: data sets by methods."""

from dataclasses import replace
from statistics import stdev

import numpy as np
import pandas as pd

from reductlab.analysis.comparison import Comparison
from reductlab.analysis.ranking import Ranking
from reductlab.analysis.samples import RESOLUTION, Sample, n_splits
from reductlab.analysis.stability import Selections
from reductlab.analysis.timing import WALL, Clock
from reductlab.report.document import Table
from reductlab.report.style import METRIC_NAMES, label
from reductlab.report.tabulate import FAILED, winners
from reductlab.report.wording import number, span
from reductlab.store.record import ComparisonRecord, RunRecord

WORSE, BETTER = "*", "†"
MISSING = "missing (%)"


def scores(ranking: Ranking, suffix: str, with_sizes: bool = False) -> Table:
    comparison = ranking.comparison
    means, sizes = comparison.means(ranking.metric), comparison.means("n_features")
    texts = pd.DataFrame("", means.index, means.columns, object)
    for dataset in comparison.datasets:
        reference = ranking.control or means.loc[dataset].fillna(-np.inf).idxmax()
        differing = ranking.differing(dataset)
        for method in comparison.methods:
            is_worse = means.at[dataset, method] < means.at[dataset, reference]
            direction = WORSE if is_worse else BETTER
            mark = direction if frozenset((method, reference)) in differing else ""
            size = sizes.at[dataset, method] if with_sizes else None
            texts.at[dataset, method] = _score(ranking.samples.get((dataset, method)), mark, size)

    counts = n_splits(comparison.cells)
    caption = f"{label(comparison.classifier)} test {METRIC_NAMES[ranking.metric]} (%)"
    if counts.max() > 1:
        marks = f"{WORSE} marks a method that is worse than the best"
        if ranking.control:
            control = label(ranking.control)
            marks = f"{WORSE} and {BETTER} mark a method that is worse or better than {control}"
        caption += (
            f": mean ± standard deviation over {span(counts, 0)} splits. {marks} by the corrected "
            "resampled t-test (p < 0.05 after Holm's correction)."
        )
    else:
        caption += " on one split."
    if with_sizes:
        caption += " The mean number of features is in parentheses."
    name = f"comparison_{ranking.metric}{suffix}" if with_sizes else f"{ranking.metric}{suffix}"
    mean_row = [number(100 * ranking.mean_scores[method], 1) for method in comparison.methods]
    return _by_methods(name, caption, ranking, texts, means, mean_row)


def lengths(ranking: Ranking, suffix: str) -> Table:
    caption = "The number of selected features, as the mean over the splits."
    return _costs(f"length{suffix}", caption, ranking, "n_features", 1)


def times(ranking: Ranking, suffix: str, clock: Clock | None) -> Table:
    """Keeping all features is no reduction, and does not compete."""
    caption = f"The time of one reduction in {(clock or WALL).unit}, as the mean over the splits."
    if clock is None:
        caption += " These cells ran side by side and shared work; for a paper, set timed=true."
    cells = ranking.comparison.cells
    reduces = cells.reduce_seconds.ne(0).groupby(cells.method).transform("any")
    if reduces.any():
        ranking = replace(ranking, comparison=replace(ranking.comparison, cells=cells[reduces]))
    return _costs(f"time{suffix}", caption, ranking, (clock or WALL).reduce, 3)


def datasets(comparison: Comparison, record: RunRecord) -> Table:
    rows = []
    for name, cells in comparison.cells.groupby("dataset", sort=False):
        facts = record.dataset_with(cells.data_hash.iloc[0])
        n_rows = facts.n_samples if facts else (cells.n_train + cells.n_test).max()
        row = {"data set": name, "rows": n_rows, "features": cells.n_features_in.mean()}
        if facts:
            row |= {"numeric": facts.n_numeric, "categorical": facts.n_categorical}
            row |= {"classes": facts.n_classes, MISSING: facts.missing_share}
        rows.append(row)
    frame = pd.DataFrame(rows).dropna(axis=1, how="all")
    for column in frame.columns[1:]:
        scale, digits = (100, 1) if column == MISSING else (1, 0)
        frame[column] = [number(scale * value, digits) for value in frame[column].astype(float)]
    return Table("datasets", "The data sets.", frame)


def _costs(name: str, caption: str, ranking: Ranking, column: str, digits: int) -> Table:
    """Less is better, so the ranks are those of the negative."""
    cells = ranking.comparison.cells
    savings = replace(ranking.comparison, cells=cells.assign(saving=-cells[column]))
    settings = ComparisonRecord(control=ranking.control)
    ranking, means = Ranking(savings, "saving", settings), savings.means("saving")
    texts = means.map(lambda saving: number(-saving, digits))
    for dataset, method in ranking.samples:
        if ranking.samples[dataset, method].has_failed:
            texts.at[dataset, method] = FAILED
    mean_row = [number(-ranking.mean_scores[method], digits) for method in savings.methods]
    return _by_methods(name, caption, ranking, texts, means, mean_row)


def _by_methods(
    name: str,
    caption: str,
    ranking: Ranking,
    texts: pd.DataFrame,
    merits: pd.DataFrame,
    mean_row: list[str],
) -> Table:
    methods = ranking.comparison.methods
    rows = [[dataset, *texts.loc[dataset]] for dataset in texts.index]
    contests, n_footer_rows = merits.to_numpy().tolist(), 0
    caption += " Bold is best."
    if len(ranking.scores):
        reference = ranking.control or ranking.mean_ranks.index[0]
        rows += [
            ["mean", *mean_row],
            ["mean rank", *(number(ranking.mean_ranks[method], 2) for method in methods)],
            [
                "wins/ties/losses",
                *(_wins_ties_losses(ranking, method, reference) for method in methods),
            ],
        ]
        contests += [ranking.mean_scores[methods].tolist(), (-ranking.mean_ranks[methods]).tolist()]
        n_footer_rows = 3
        if ranking.control:
            caption += (
                f" Wins, ties and losses are those of {label(reference)} against each method."
            )
        else:
            caption += " Wins, ties and losses are each method's against the one of best mean rank."
    if len(ranking.scores) < len(ranking.dataset_scores):
        caption += " The last three rows count the variants of one source as one data set."
    best = winners(
        {(i, j): merit for j, merit in enumerate(row, 1)} for i, row in enumerate(contests)
    )
    frame = pd.DataFrame(rows, columns=["data set", *map(label, methods)])
    return Table(name, caption, frame, best, n_footer_rows=n_footer_rows)


def ranks(ranking: Ranking) -> Table:
    """For the terminal."""
    sizes = ranking.comparison.means("n_features").median()
    rows = [
        (
            method,
            number(rank, 2),
            number(100 * ranking.mean_scores[method], 2),
            number(sizes[method], 1),
        )
        for method, rank in ranking.mean_ranks.items()
    ]
    header = ["method", "mean rank", f"mean {METRIC_NAMES[ranking.metric]} (%)", "median features"]
    return Table("ranks", "", pd.DataFrame(rows, columns=header))


def stability(comparison: Comparison, selections: Selections, suffix: str) -> list[Table]:
    found = pd.DataFrame(
        [
            [selections.stability(name, m).mean for m in comparison.methods]
            for name in comparison.datasets
        ],
        comparison.datasets,
        comparison.methods,
    ).dropna(axis=1, how="all")
    if found.empty:
        return []
    contests = [
        {(i, 1 + j): v for j, v in enumerate(row)} for i, row in enumerate(found.to_numpy())
    ]
    frame = found.map(lambda value: number(value, 2)).rename(columns=label)
    caption = (
        "Stability of the selection over the splits (Nogueira, Sechidis and Brown): 1 if it is "
        "always the same, and 0 if it is as good as random. stability.csv has the intervals."
    )
    frame = frame.rename_axis("data set").reset_index()
    return [Table(f"stability{suffix}", caption, frame, winners(contests))]


def _score(sample: Sample | None, mark: str, size: float | None) -> str:
    if sample is None:
        return "-"
    if sample.has_failed:
        return FAILED
    spread = f" ± {100 * stdev(sample.values.values()):.1f}" if len(sample.values) > 1 else ""
    return f"{100 * sample.mean:.1f}{mark}{spread}" + ("" if size is None else f" ({size:,.1f})")


def _wins_ties_losses(ranking: Ranking, method: str, reference: str) -> str:
    if method == reference:
        return "-"
    leads = (ranking.scores[method] - ranking.scores[reference]).dropna()
    if ranking.control:
        leads = -leads
    counts = leads > RESOLUTION, abs(leads) <= RESOLUTION, leads < -RESOLUTION
    return " / ".join(str(outcomes.sum()) for outcomes in counts)
