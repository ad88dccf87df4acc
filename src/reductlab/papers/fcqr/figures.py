"""The figures of the paper's report. A point with a failed split is not drawn."""

import pandas as pd
from matplotlib.figure import Figure

from reductlab.papers.fcqr.captions import budgets, first_classifier
from reductlab.papers.fcqr.parts import OURS, SIZE
from reductlab.report import plots
from reductlab.report.document import Plot
from reductlab.report.style import label
from reductlab.report.wording import file_name, listed, protocol, span

ACCURACY = "test accuracy (%)"
USUAL = ("chi2", "information_gain", "cmim", "l1_svm", "svm_rfe", "document_frequency", "random")


def reduction_time(cells: pd.DataFrame) -> Plot:
    views = [
        (f"{dataset}, {engine} engine", "reduce_seconds", "reduction time (s)", own)
        for (engine, dataset), own in cells.groupby(["engine", "dataset"])
    ]
    counted = cells.assign(millions=cells.n_operations / 1e6).dropna(subset="millions")
    for dataset, own in counted.groupby("dataset"):
        views.append((f"{dataset}, plain engine", "millions", "values read (millions)", own))
    figure, panels = plots.panels(len(views), height=3.6)
    for axes, (title, column, unit, own) in zip(panels, views, strict=True):
        plots.curves(axes, own, "n_rows", column, "reducer", geometric=True)
        axes.set(title=title, xlabel="training documents", ylabel=unit)
        axes.set_ylim(own[column].min() / 2, own[column].max() * 2)  # few rows give vast intervals
        plots.log_scale(axes, "x", "y")
    caption = f"The cost of a whole fit against documents, as geometric means. {protocol(cells)}"
    return Plot("figure5_time", caption, plots.shared_legend(figure), "Figure 5")


def accuracy(cells: pd.DataFrame) -> Plot:
    figure = _by_dataset(cells, "classifier", "accuracy", ACCURACY)
    caption = f"Accuracy at each reducer's natural size, in the default reading. {protocol(cells)}"
    return Plot("figure6_accuracy", caption, figure, "Figure 6")


def equal_size(cells: pd.DataFrame) -> Plot:
    figure = _by_dataset(cells, "classifier", "accuracy", ACCURACY)
    caption = f"Accuracy at {span(cells.n_features, 0)} terms. {budgets(cells)} {protocol(cells)}"
    return Plot("equal_size", caption, figure)


def relevance(cells: pd.DataFrame) -> Plot:
    figure, panels = plots.panels(cells.dataset.nunique(), 4, height=2.6)
    for axes, (dataset, own) in zip(panels, cells.groupby("dataset", sort=False), strict=True):
        ours_first = own.sort_values("reducer", key=lambda names: names != OURS, kind="stable")
        named = ours_first.assign(sizes=f"{span(own.n_features, 0)} selected")
        plots.dots(axes, named, "sizes", "feature_precision", "reducer")
        axes.set(title=plots.short(str(dataset)), ylabel="relevant (%)")
        low, high = axes.get_ylim()
        axes.set_ylim(max(low, -3), min(high, 103))
    caption = (
        f"The share of relevant features among those selected, in the default reading. "
        f"{budgets(cells)} {protocol(cells)}"
    )
    return Plot("figure7_planted", caption, plots.shared_legend(figure), "Figure 7")


def projections(cells: pd.DataFrame) -> Plot:
    cells, classifier = first_classifier(cells)
    figure, panels = plots.panels(cells.dataset.nunique())
    for axes, (dataset, own) in zip(panels, cells.groupby("dataset", sort=False), strict=True):
        plots.scatter(axes, own, "reduce_seconds", "accuracy", "reducer")
        axes.set(title=str(dataset), xlabel="reduction time (s)", ylabel=f"{classifier} {ACCURACY}")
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
        "rough sets": cells[~cells.reducer.isin(USUAL)],
        "usual selectors": cells[cells.reducer.isin([*USUAL, OURS, "fuzzy_boundary"])],
    }
    scores = {"accuracy": ACCURACY, "macro_f1": "test macro-F1 (%)"}
    views = [(score, family) for score in scores for family in families if len(families[family])]
    figure, panels = plots.panels(len(views), len(views) // len(scores), height=2.8)
    informed = cells[cells.reducer != "random"] if cells.reducer.nunique() > 1 else cells
    for axes, (score, family) in zip(panels, views, strict=True):
        plots.curves(axes, families[family], SIZE, score, "reducer", at="n_features")
        axes.set(title=f"{dataset}: {family}", xlabel="terms selected", ylabel=scores[score])
        plots.log_scale(axes, "x")
        axes.set_ylim(informed[score].quantile(0.05) - 1, informed[score].max() + 1)
    caption = (
        f"{classifier} scores against terms on {dataset}. A line ends where its reducer stops by "
        f"itself. Points below the axis are in the table. {budgets(cells)} {protocol(cells)}"
    )
    return Plot(file_name("size", dataset), caption, plots.shared_legend(figure))


def _by_dataset(cells: pd.DataFrame, x: str, y: str, unit: str) -> Figure:
    figure, panels = plots.panels(cells.dataset.nunique())
    for axes, (dataset, own) in zip(panels, cells.groupby("dataset", sort=False), strict=True):
        plots.dots(axes, own, x, y, "reducer")
        axes.set(title=str(dataset), ylabel=unit)
    return plots.shared_legend(figure)
