"""The figures of the paper's report. A point with a failed split is not drawn."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from reductlab.analysis.claims import DEFAULT_READING
from reductlab.analysis.timing import Clock
from reductlab.papers.fcqr.captions import budgets, first_classifier
from reductlab.papers.fcqr.parts import CANDIDATES, OURS, SIZE
from reductlab.papers.fcqr.time_claims import PLAIN, RIVALS
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import LOOKS, Look, label, look
from reductlab.report.wording import file_name, listed, protocol, span

ACCURACY = "test accuracy (%)"
#: FCQR stands in each panel. Any other reducer is left to the table.
FAMILIES = {
    "QuickReduct and its variants": ("fcqr_no_pairs", "iqr", "quickreduct"),
    "other rough sets": ("entropy", "discernibility", "ga", "fuzzy_boundary"),
    "usual selectors": ("chi2", "information_gain", "cmim", "l1_svm", "svm_rfe"),
}


def reduction_time(cells: pd.DataFrame, clock: Clock) -> Plot:
    cells = _in_legend_order(cells[cells.reducer.isin([OURS, *RIVALS])])
    cells, looks = _with_levels_apart(cells.assign(millions=cells.n_operations / 1e6))
    views = []
    for (dataset, engine), group in cells.groupby(["dataset", "engine"]):
        units = {"seconds": clock.unit}
        if engine == PLAIN:
            units["millions"] = "values read (millions)"
        for column, unit in units.items():
            if group[column].notna().any():
                views.append((f"{dataset}, {engine} engine", column, unit, group))
    figure, panels = _panels(len(views), height=2.9)
    for axes, (title, column, unit, group) in zip(panels, views, strict=True):
        plots.curves(axes, group, "n_rows", column, "series", geometric=True, looks=looks)
        axes.set(title=title, xlabel="training documents", ylabel=unit)
        plots.log_scale(axes, "x", "y")
        axes.set_xticks(sorted(group.n_rows.unique()))
        axes.tick_params(axis="x", labelsize=8, labelrotation=45)
    caption = "The cost of a reduction: geometric means with 95% intervals, set slightly apart."
    return Plot("figure5_time", caption, plots.shared_legend(figure), "Figure 5")


def accuracy(cells: pd.DataFrame) -> Plot:
    caption = f"Accuracy at each reducer's natural size, in the default reading. {protocol(cells)}"
    return Plot("figure6_accuracy", caption, _accuracy_by_dataset(cells), "Figure 6")


def equal_size(budget: str, cells: pd.DataFrame) -> Plot:
    caption = f"Accuracy at {span(cells.n_features, 0)} terms. {budgets(cells)} {protocol(cells)}"
    return Plot(f"equal_size_{budget}", caption, _accuracy_by_dataset(cells))


def relevance(cells: pd.DataFrame) -> Plot:
    figure, (axes,) = _panels(1, height=2.7)
    figure.set_figwidth(plots.PRINT_WIDTH)
    tasks = list(pd.unique(cells.dataset))
    ordered = pd.concat(_in_legend_order(cells[cells.dataset == task]) for task in tasks)
    plots.dots(axes, ordered, "dataset", "feature_precision", "reducer")
    names = [textwrap.fill(plots.short(task).replace("_", " "), 10) for task in tasks]
    axes.set_xticks(range(len(tasks)), names, rotation=0, ha="center")
    axes.set_ylabel("relevant features (%)")
    caption = f"Relevance on the stand-in tasks, in the default reading. {budgets(cells)}"
    caption += f" {protocol(cells)}"
    return Plot("figure7_planted", caption, plots.shared_legend(figure), "Figure 7")


def projections(cells: pd.DataFrame, clock: Clock) -> Plot:
    cells, classifier = first_classifier(cells)
    figure, panels = _panels(cells.dataset.nunique())
    for axes, (dataset, of_dataset) in zip(
        panels, cells.groupby("dataset", sort=False), strict=True
    ):
        plots.scatter(axes, of_dataset, "seconds", "accuracy", "reducer")
        axes.set(title=str(dataset), xlabel=clock.unit, ylabel=f"{classifier} {ACCURACY}")
        plots.log_scale(axes, "x")
    caption = (
        f"{listed(map(label, cells.reducer))} at {span(cells.n_features, 0)} dimensions, fitted on "
        f"{span(cells.n_train, 0)} documents with about {cells.n_features_in.mean():,.0f} terms. A "
        f"projection's time also covers the test documents. {protocol(cells)}"
    )
    return Plot("projections", caption, plots.shared_legend(figure))


def by_size(dataset: str, cells: pd.DataFrame) -> Plot:
    cells, classifier = first_classifier(cells)
    families = {
        family: cells[cells.reducer.isin([OURS, *names])]
        for family, names in FAMILIES.items()
        if cells.reducer.isin(names).any()
    } or {"": cells}
    scores = {"accuracy": ACCURACY, "macro_f1": "test macro-F1 (%)"}
    views = [(score, family) for score in scores for family in families]
    figure, panels = _panels(len(views), len(families), height=2.4)
    for axes, (score, family) in zip(panels, views, strict=True):
        plots.curves(axes, families[family], SIZE, score, "reducer", at="n_features")
        axes.set(title=family, xlabel="terms selected", ylabel=scores[score])
        plots.log_scale(axes, "x")
    caption = (
        f"{classifier} scores against terms on {dataset}. A line ends where its reducer stops by "
        f"itself. {budgets(cells)} {protocol(cells)}"
    )
    return Plot(file_name("size", dataset), caption, plots.shared_legend(figure))


def _panels(n: int, columns: int = 3, height: float = 2.6) -> tuple[Figure, list[Axes]]:
    return plots.panels(n, columns, height, plots.PRINT_WIDTH)


def _accuracy_by_dataset(cells: pd.DataFrame) -> Figure:
    figure, panels = _panels(cells.dataset.nunique())
    for axes, (dataset, of_dataset) in zip(
        panels, cells.groupby("dataset", sort=False), strict=True
    ):
        plots.dots(axes, _in_legend_order(of_dataset), "classifier", "accuracy", "reducer")
        axes.set(title=str(dataset), ylabel=ACCURACY)
    return plots.shared_legend(figure)


def _in_legend_order(cells: pd.DataFrame) -> pd.DataFrame:
    places = {name: place for place, name in enumerate(LOOKS)}
    return cells.sort_values("reducer", key=lambda names: names.map(places), kind="stable")


def _with_levels_apart(cells: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, Look]]:
    """A series for each rival, and for FCQR at each level of `n_candidates`."""
    cells = cells.assign(series=cells.reducer.mask(cells.reducer == OURS, cells.reading))
    looks = {name: look(name, place) for place, name in enumerate(cells.reducer.unique())}
    levels = cells[cells.reducer == OURS].groupby("reading", sort=False)[CANDIDATES].first()
    default_first = sorted(levels.index, key=lambda reading: reading != DEFAULT_READING)
    for position, reading in enumerate(default_first):
        is_swept = pd.notna(levels[reading])
        name = f"{float(levels[reading]):,.0f} candidates" if is_swept else ""
        looks[reading] = LOOKS[OURS].variant(name, position) if is_swept else LOOKS[OURS]
    return cells, looks
