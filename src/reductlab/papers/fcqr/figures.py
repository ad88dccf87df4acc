"""The figures of the paper's report. Each function takes the cells of one part."""

import re

import pandas as pd
from matplotlib.container import BarContainer

from reductlab.papers.fcqr.parts import SIZE, protocol
from reductlab.report import plots as draw
from reductlab.report.document import Plot

ACCURACY = "test accuracy (%)"
USUAL = ("chi2", "information_gain", "cmim", "l1_svm", "svm_rfe", "document_frequency", "random")


def reduction_time(rows: pd.DataFrame) -> Plot:
    figure, panels = draw.panels(rows.dataset.nunique(), height=3.8)
    for axes, (dataset, own) in zip(panels, rows.groupby("dataset", sort=False), strict=True):
        draw.curves(axes, own, "n_train", "reduce_seconds", "reducer")
        axes.set(title=dataset, xlabel="training documents", ylabel="reduction time (s)")
        draw.log_scale(axes, "x", "y")
    caption = (
        "Figure 5. Time of a whole fit against documents. All reducers share one engine, and each "
        f"fit ran alone on one core with compiled kernels. {protocol(rows)}"
    )
    return Plot("figure5_time", caption, draw.shared_legend(figure))


def accuracy(natural: pd.DataFrame, equal: pd.DataFrame) -> Plot:
    views = [
        (f"{dataset}, {size}", own)
        for size, rows in (("natural size", natural), ("equal size", equal))
        for dataset, own in rows.groupby("dataset", sort=False)
    ]
    figure, panels = draw.panels(len(views), natural.dataset.nunique(), height=2.7)
    for axes, (title, own) in zip(panels, views, strict=True):
        draw.bars(axes, own, "classifier", "accuracy", "reducer")
        terms = f" ({own.n_features.max():.0f} terms)" if title.endswith("equal size") else ""
        axes.set(title=title + terms, ylabel=ACCURACY, ylim=(0, 100))
    caption = f"Figure 6. Accuracy by reducer and classifier. {protocol(natural)}"
    return Plot("figure6_accuracy", caption, draw.shared_legend(figure))


def planted(rows: pd.DataFrame) -> Plot:
    scores = pd.concat(
        rows.assign(measure=name, score=rows[f"feature_{name}"]) for name in ("precision", "recall")
    )
    figure, panels = draw.panels(rows.setting.nunique(), 2, height=2.5)
    for axes, (setting, own) in zip(panels, scores.groupby("setting", sort=False), strict=True):
        draw.bars(axes, own, "measure", "score", "reducer")
        axes.set(title=setting, ylabel="score (%)", ylim=(0, 105))
        for drawn in axes.containers:  # without its number, a bar of 0 would look like no data
            if isinstance(drawn, BarContainer):
                axes.bar_label(drawn, fmt="%.0f", size=7)
    caption = (
        f"Figure 7. Recovery of planted features in {(rows.n_train + rows.n_test).max():,} "
        f"synthetic samples, with at most {rows.n_features.max():.0f} features selected. Each seed "
        "generates its own data. A planted feature shifts the odds of a class but never settles "
        f"it, while a rare noise word can be pure by chance. {protocol(rows)}"
    )
    return Plot("figure7_planted", caption, draw.shared_legend(figure))


def projections(rows: pd.DataFrame) -> Plot:
    figure, (axes,) = draw.panels(1)
    draw.scatter(axes, rows, "reduce_seconds", "accuracy", "reducer")
    axes.set(xlabel="reduction time (s)", ylabel=f"SVM {ACCURACY}")
    draw.log_scale(axes, "x")
    caption = (
        f"FCQR and projections to {rows.n_features.max():.0f} dimensions on "
        f"{rows.dataset.iloc[0]}, "
        f"subsampled to {rows.n_train.max():,} training documents and about "
        f"{rows.n_features_in.mean():,.0f} terms. A projection's time also covers the test "
        f"documents. {protocol(rows)}"
    )
    return Plot("projections", caption, draw.shared_legend(figure))


def by_size(dataset: str, rows: pd.DataFrame) -> Plot:
    rough = rows[~rows.reducer.isin(USUAL)]
    usual = rows[rows.reducer.isin([*USUAL, "fcqr", "fuzzy_boundary"])]
    figure, panels = draw.panels(4, 2, height=2.8)
    for row, (score, unit) in enumerate(
        (("accuracy", ACCURACY), ("macro_f1", "test macro-F1 (%)"))
    ):
        for column, (title, own) in enumerate((("rough sets", rough), ("usual selectors", usual))):
            axes = panels[2 * row + column]
            draw.curves(axes, own, SIZE, score, "reducer", at="n_features")
            axes.set(title=f"{dataset}: {title}", xlabel="terms selected", ylabel=unit)
            draw.log_scale(axes, "x")
            informed = rows[rows.reducer != "random"][score]
            axes.set_ylim(informed.quantile(0.02) - 1, informed.max() + 1)
    caption = (
        f"SVM scores against terms on {dataset}. A line ends where its reducer stops by itself. "
        f"Points below the axis, such as random choice, are in the table. {protocol(rows)}"
    )
    return Plot(
        f"size_{re.sub(r'[^a-zA-Z0-9]', '_', dataset)}", caption, draw.shared_legend(figure)
    )
