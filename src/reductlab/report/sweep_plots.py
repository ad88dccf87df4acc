"""Picks a sweep's plots from the kinds of keys that were swept."""

from itertools import combinations

import numpy as np
import pandas as pd

from reductlab.analysis.axes import NOT_APPLICABLE, named, shown
from reductlab.report import plots as draw
from reductlab.report.document import Block, Plot
from reductlab.report.style import label, look
from reductlab.report.wording import listed, protocol
from reductlab.results import Results

ACCURACY = "test accuracy (%)"
MAX_PANELS, MAX_SERIES = 6, 21
#: Values that span this factor get a log axis.
WIDE_RANGE = 20


def plots(cells: pd.DataFrame, swept: list[str], has_study: bool) -> list[Block]:
    """Curves for numeric keys, heat maps for pairs of them, dots for choices, and the front."""
    cells = cells[cells.groupby(swept or ["dataset"]).status.transform(lambda s: (s == "ok").all())]
    swept = [key for key in swept if cells[key].nunique() > 1]
    numeric = [key for key in swept if _is_numeric(cells[key]) and key not in ("run", "dataset")]
    choices = [key for key in swept if key not in numeric]
    numbers = {key: pd.to_numeric(cells[key], errors="coerce") for key in numeric}
    methods = [key for key in choices if key != "dataset"]
    rows = cells.assign(
        series=named(cells, methods).replace("", "all"), setting=named(cells, swept), **numbers
    )
    if not methods and "dataset" in choices:
        rows["series"] = rows.dataset
    found: list[Block] = []
    if numeric:
        found += _curves(rows, numeric[:MAX_PANELS], by_dataset=bool(methods))
    pairs = [pair for pair in combinations(numeric, 2) if rows[[*pair]].notna().all(axis=1).any()]
    if pairs:
        found.append(_heat_maps(rows, pairs[:MAX_PANELS]))
    if choices and not (has_study and cells.dataset.nunique() > MAX_PANELS):
        found.append(_dots(cells, choices))
    if swept and not (has_study and cells.dataset.nunique() > 1):
        found.append(_pareto(rows))
    return found


def pixel_maps(results: Results) -> list[Plot]:
    """Where the selected pixels lie, for data sets of images."""
    if "selection" not in results.cells:
        return []
    shapes = {data.data_hash: data.image_shape for data in results.record.datasets.values()}
    images = results.ok[results.ok.data_hash.map(shapes).notna()].dropna(subset="selection")
    images = images.drop_duplicates("selection").sort_values(["seed", "fold"], kind="stable")
    images = images.head(MAX_PANELS)
    if images.empty:
        return []
    figure, panels = draw.panels(len(images))
    for axes, cell in zip(panels, images.itertuples(), strict=True):
        steps = results.selected[results.selected.selection == cell.selection]
        has_order = steps.gain.notna().any()
        pixels = np.full((shapes[cell.data_hash] or [])[:2], np.nan)
        for step in steps[::-1].itertuples():  # of a pixel's channels, the first chosen counts
            _, row, column, *_ = step.feature.split("_")
            pixels[int(row), int(column)] = step.step if has_order else 1
        image = axes.imshow(pixels, cmap="cividis")
        if has_order:
            figure.colorbar(image, ax=axes, label="chosen at step")
        axes.set(title=f"{label(cell.reducer)}, cell {cell.cell}", xlabel="column", ylabel="row")
        axes.grid(visible=False)
    return [Plot("pixels", "The pixels of the first selections. White ones were left out.", figure)]


def _is_numeric(values: pd.Series) -> bool:
    numbers = pd.to_numeric(values[values != NOT_APPLICABLE], errors="coerce")
    return bool(numbers.notna().all() and numbers.nunique() > 1)


def _curves(rows: pd.DataFrame, numeric: list[str], by_dataset: bool) -> list[Plot]:
    """Methods on several data sets get a panel a data set, so that a legend can name them."""
    datasets = list(pd.unique(rows.dataset))
    caption = f"Each numeric key, averaged over the others. {protocol(rows)}"
    if len(datasets) == 1 or (not by_dataset and len(datasets) <= MAX_SERIES):
        scores = {"accuracy": ACCURACY, "n_features": "features"}
        views = [(rows, key, y, unit, "") for y, unit in scores.items() for key in numeric]
        columns = max(2, len(numeric))
    else:
        shown_sets = datasets[: 2 * MAX_PANELS // len(numeric)]
        views = [
            (rows[rows.dataset == name], key, "accuracy", ACCURACY, name)
            for name in shown_sets
            for key in numeric
        ]
        columns = len(numeric) if len(numeric) > 1 else 3
        if len(shown_sets) < len(datasets):
            caption += f" These are the first {len(shown_sets)} of {len(datasets)} data sets."
    figure, panels = draw.panels(len(views), columns, height=2.8)
    for axes, (own, key, y, unit, title) in zip(panels, views, strict=True):
        draw.curves(axes, own, key, y, "series")
        axes.set(xlabel=key, ylabel=unit, title=draw.short(title))
        if own[key].min() > 0 and own[key].max() >= WIDE_RANGE * own[key].min():
            draw.log_scale(axes, "x")
    return [Plot("curves", caption, draw.shared_legend(figure))]


def _heat_maps(rows: pd.DataFrame, pairs: list[tuple[str, str]]) -> Plot:
    figure, panels = draw.panels(len(pairs), 2)
    for axes, (x, y) in zip(panels, pairs, strict=True):
        means = rows.pivot_table("accuracy", y, x)[::-1]
        draw.heat_map(axes, means.rename(index=shown, columns=shown), ACCURACY)
        axes.set(xlabel=x, ylabel=y)
    return Plot("heat_maps", "Pairs of numeric keys, averaged over all other keys.", figure)


def _dots(cells: pd.DataFrame, choices: list[str]) -> Plot:
    series = "reducer" if "reducer" in choices else choices[-1]
    others = [key for key in choices if key != series]
    rows = cells.assign(series=named(cells, [series]), group=named(cells, others))
    figure, (axes,) = draw.panels(1, height=3.6)
    draw.dots(axes, rows, "group" if others else "series", "accuracy", "series")
    axes.set(xlabel=listed(others or [series]), ylabel=ACCURACY)
    caption = f"Choices, averaged over any numeric keys. {protocol(cells)}"
    return Plot("choices", caption, draw.shared_legend(figure))


def _pareto(rows: pd.DataFrame) -> Plot:
    keys = ["dataset", "series", "setting"]
    means = rows.groupby(keys, sort=False)[["n_features", "accuracy"]].mean()
    figure, (axes,) = draw.panels(1, height=3.6)
    for position, (name, own) in enumerate(means.groupby("series", sort=False)):
        style = look(name, position)
        (drawn,) = axes.plot(own.n_features, own.accuracy, linestyle="none", markersize=4)
        drawn.set(color=style.colour, marker=style.marker, gid=draw.short(style.label))
    for _, own in means.groupby("dataset"):
        draw.pareto_front(axes, own.n_features, own.accuracy)
    axes.set(xlabel="features", ylabel=ACCURACY)
    draw.log_scale(axes, "x")
    caption = "Accuracy against size, one point a setting. A line is a data set's Pareto front."
    return Plot("pareto", caption, draw.shared_legend(figure))
