"""What each method costs, and what it selects."""

import numpy as np
import pandas as pd

from reductlab.analysis.comparison import Comparison
from reductlab.analysis.ranking import Ranking
from reductlab.analysis.stability import Selections
from reductlab.analysis.timing import Clock
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import METRIC_NAMES, Look, label
from reductlab.report.wording import counted

#: Keeping all features takes no time, which a log axis cannot show.
LEAST_SECONDS = 1e-4
MAX_DATASETS, MAX_FEATURES = 6, 15
#: In inches.
CELL_HEIGHT, LABELS_HEIGHT = 0.2, 1.1


def costs(ranking: Ranking, suffix: str, looks: dict[str, Look], clock: Clock | None) -> list[Plot]:
    comparison, finished = ranking.comparison, ranking.dataset_scores.dropna()
    if finished.empty:
        return []
    means = 100 * comparison.by_source(finished).mean()
    views = {"features": comparison.means("n_features").loc[finished.index]}
    if clock:
        seconds = comparison.means(clock.reduce).loc[finished.index]
        if seconds.notna().all(axis=None):
            views[f"reduction time ({clock.unit})"] = seconds.clip(lower=LEAST_SECONDS)
    figure, panels = plots.panels(len(views), height=3.4)
    for axes, (unit, by_dataset) in zip(panels, views.items(), strict=True):
        typical = np.exp(comparison.by_source(np.log(by_dataset)).mean())
        for method in comparison.methods:
            plots.marks(axes, [typical[method]], [means[method]], looks[method], size=7)
        plots.pareto_front(axes, typical, means)
        axes.set(xlabel=unit, ylabel=f"test {METRIC_NAMES[ranking.metric]} (%)")
        plots.log_scale(axes, "x")
        plots.percent_scale(axes)
    is_timed = len(views) > 1
    against = "size and against time" if is_timed else "size"
    caption = f"Score against {against}. The line is the Pareto front."
    if len(finished) > 1:
        caption += (
            " Scores are means and costs geometric means, over the data sets on which all methods "
            "finished."
        )
    if not is_timed:
        caption += " Times are drawn only for a run with timed=true."
    return [Plot(f"costs{suffix}", caption, plots.shared_legend(figure))]


def selections(comparison: Comparison, found: Selections, suffix: str) -> list[Plot]:
    drawn = [_frequencies(comparison, found, suffix)]
    if len(overlap := found.overlap()) > 1:
        figure, (axes,) = plots.panels(1, height=LABELS_HEIGHT + 0.3 * len(overlap))
        plots.heat_map(axes, overlap.rename(index=label, columns=label), "overlap", 2, (0, 1))
        caption = (
            "The overlap between methods: the features that both select on a split, over those "
            "that either does, averaged over splits and data sets."
        )
        drawn.append(Plot(f"overlap{suffix}", caption, figure))
    return drawn


def _frequencies(comparison: Comparison, found: Selections, suffix: str) -> Plot:
    tables: dict[str, pd.DataFrame] = {}
    for dataset in comparison.datasets:
        if len(tables) < MAX_DATASETS and len(table := found.frequencies(dataset)):
            tables[dataset] = table.head(MAX_FEATURES).rename(columns=label)
    height = LABELS_HEIGHT + CELL_HEIGHT * max(map(len, tables.values()))
    figure, panels = plots.panels(len(tables), 2, height)
    for axes, (dataset, table) in zip(panels, tables.items(), strict=True):
        plots.heat_map(axes, 100 * table, None, 0, (0, 100))
        axes.set_title(plots.short(dataset))
        axes.tick_params(labelsize=8)
    caption = (
        f"How often each feature was selected, in % of the splits, for up to {MAX_FEATURES} "
        "features that were selected most."
    )
    if len(tables) < len(comparison.datasets):
        caption += (
            f" These are {len(tables)} of {counted(len(comparison.datasets), 'data set')}; "
            "selected.csv has all."
        )
    return Plot(f"selection_frequency{suffix}", caption, figure)
