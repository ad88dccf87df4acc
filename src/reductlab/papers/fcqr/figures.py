"""The figures of the paper's report. A point with a failed split is not drawn."""

import textwrap
from functools import partial

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reductlab.analysis.claims import DEFAULT_READING
from reductlab.analysis.timing import Clock
from reductlab.papers.fcqr.findings import first_classifier, note_on_budgets
from reductlab.papers.fcqr.parts import CANDIDATES, OURS, SIZE
from reductlab.papers.fcqr.time_claims import PLAIN, RIVALS
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import COLUMN_NAMES, LOOKS, Look, label, method_looks
from reductlab.report.wording import file_name, listed, protocol, span

ACCURACY = COLUMN_NAMES["accuracy"]
#: FCQR stands in each panel. Any other reducer is left to the table.
FAMILIES = {
    "QuickReduct and its variants": ("fcqr_no_pairs", "iqr", "quickreduct"),
    "other rough sets": ("entropy", "discernibility", "ga", "fuzzy_boundary"),
    "usual selectors": ("chi2", "information_gain", "cmim", "l1_svm", "svm_rfe"),
}


def reduction_time(cells: pd.DataFrame, clock: Clock) -> Plot:
    cells = _in_legend_order(cells[cells.reducer.isin([OURS, *RIVALS])])
    cells, looks = _with_levels_apart(cells.assign(millions=cells.n_operations / 1e6))
    panel = partial(plots.Curves, x_label="training documents", log="xy")
    panels = []
    for (dataset, engine), group in cells.groupby(["dataset", "engine"]):
        units = {"seconds": clock.unit}
        if engine == PLAIN:
            units["millions"] = "values read (millions)"
        for y, unit in units.items():
            if group[y].notna().any():
                panels.append(
                    panel(group, "n_rows", y, f"{dataset}, {engine} engine", y_label=unit)
                )
    figure = plots.curve_figure(panels, "series", looks, columns=3, height=2.9)
    for axes, drawn in zip(figure.axes, panels, strict=True):
        axes.set_xticks(sorted(drawn.cells.n_rows.unique()))
        axes.tick_params(axis="x", labelsize=8, labelrotation=45)
    caption = "The cost of a reduction: geometric means with 95% intervals, set slightly apart."
    return Plot("figure5_time", caption, figure, "Figure 5")


def accuracy(cells: pd.DataFrame) -> Plot:
    caption = f"Accuracy at each reducer's natural size, in the default reading. {protocol(cells)}"
    return Plot("figure6_accuracy", caption, _accuracy_by_dataset(cells), "Figure 6")


def equal_size(cells: pd.DataFrame, budget: str) -> Plot:
    size = span(cells.n_features, 0)
    caption = f"Accuracy at {size} terms. {note_on_budgets(cells)} {protocol(cells)}"
    return Plot(f"equal_size_{budget}", caption, _accuracy_by_dataset(cells))


def relevance(cells: pd.DataFrame) -> Plot:
    figure, (axes,) = plots.panels(1, height=2.7)
    figure.set_figwidth(plots.PRINT_WIDTH)
    tasks = list(pd.unique(cells.dataset))
    ordered = pd.concat(_in_legend_order(cells[cells.dataset == task]) for task in tasks)
    plots.dots(axes, ordered, "dataset", "feature_precision", "reducer")
    names = [textwrap.fill(plots.short(task).replace("_", " "), 10) for task in tasks]
    axes.set_xticks(range(len(tasks)), names, rotation=0, ha="center")
    axes.set_ylabel("relevant features (%)")
    caption = "Relevance on the stand-in tasks, in the default reading."
    caption += f" {note_on_budgets(cells)} {protocol(cells)}"
    return Plot("figure7_planted", caption, plots.shared_legend(figure), "Figure 7")


def projections(cells: pd.DataFrame, clock: Clock) -> Plot:
    cells, classifier = first_classifier(cells)
    figure, panels = _dataset_panels(cells)
    for axes, of_dataset in panels:
        plots.scatter(axes, of_dataset, "seconds", "accuracy", "reducer")
        axes.set(xlabel=clock.unit, ylabel=f"{classifier} {ACCURACY}")
        plots.log_scale(axes, "x")
    caption = (
        f"{listed(map(label, cells.reducer))} at {span(cells.n_features, 0)} dimensions, fitted on "
        f"{span(cells.n_train, 0)} documents with about {cells.n_features_in.mean():,.0f} terms. A "
        f"projection's time also covers the test documents. {protocol(cells)}"
    )
    return Plot("projections", caption, plots.shared_legend(figure))


def by_size(cells: pd.DataFrame, dataset: str) -> Plot:
    cells, classifier = first_classifier(cells)
    families = {
        family: cells[cells.reducer.isin([OURS, *names])]
        for family, names in FAMILIES.items()
        if cells.reducer.isin(names).any()
    } or {"": cells}
    panels = [
        plots.Curves(members, SIZE, score, family, "terms selected", log="x", at="n_features")
        for score in ("accuracy", "macro_f1")
        for family, members in families.items()
    ]
    figure = plots.curve_figure(panels, "reducer", None, columns=len(families), height=2.4)
    caption = (
        f"{classifier} scores against terms on {dataset}. A line ends where its reducer stops by "
        f"itself. {note_on_budgets(cells)} {protocol(cells)}"
    )
    return Plot(file_name("size", dataset), caption, figure)


def _dataset_panels(cells: pd.DataFrame) -> tuple[Figure, list[tuple[Axes, pd.DataFrame]]]:
    figure, panels = plots.panels(cells.dataset.nunique(), height=2.6, max_width=plots.PRINT_WIDTH)
    titled = []
    by_dataset = cells.groupby("dataset", sort=False)
    for axes, (dataset, of_dataset) in zip(panels, by_dataset, strict=True):
        axes.set_title(str(dataset))
        titled.append((axes, of_dataset))
    return figure, titled


def _accuracy_by_dataset(cells: pd.DataFrame) -> Figure:
    figure, panels = _dataset_panels(cells)
    for axes, of_dataset in panels:
        plots.dots(axes, _in_legend_order(of_dataset), "classifier", "accuracy", "reducer")
        axes.set(ylabel=ACCURACY)
    return plots.shared_legend(figure)


def _in_legend_order(cells: pd.DataFrame) -> pd.DataFrame:
    places = {name: place for place, name in enumerate(LOOKS)}
    return cells.sort_values("reducer", key=lambda names: names.map(places), kind="stable")


def _with_levels_apart(cells: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, Look]]:
    """A series for each rival, and for FCQR at each level of `n_candidates`."""
    cells = cells.assign(series=cells.reducer.mask(cells.reducer == OURS, cells.reading))
    looks = method_looks(cells.reducer)
    levels = cells[cells.reducer == OURS].groupby("reading", sort=False)[CANDIDATES].first()
    default_first = sorted(levels.index, key=lambda reading: reading != DEFAULT_READING)
    for position, reading in enumerate(default_first):
        is_swept = pd.notna(levels[reading])
        name = f"{float(levels[reading]):,.0f} candidates" if is_swept else ""
        looks[reading] = LOOKS[OURS].variant(name, position) if is_swept else LOOKS[OURS]
    return cells, looks
