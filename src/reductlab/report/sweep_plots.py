"""Picks a sweep's plots from the kinds of keys that were swept."""

import math
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from reductlab.analysis.axes import NOT_APPLICABLE, named, shown
from reductlab.report import plots as draw
from reductlab.report.document import Plot
from reductlab.report.style import COLUMN_NAMES, Look, label, method_looks
from reductlab.report.wording import listed, note_on_datasets, paragraph, protocol
from reductlab.store import StoredRun

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ACCURACY = COLUMN_NAMES["accuracy"]
MAX_PANELS = 6
#: More lines cannot be followed, so they are shared out among several figures.
MAX_LINES, MAX_CURVE_FIGURES = 6, 4
#: Values that span this factor get a log axis.
WIDE_RANGE = 20


def plots(cells: pd.DataFrame, swept: list[str], is_comparison: bool) -> list[Plot]:
    """Curves for numeric keys, heat maps for pairs of them, dots for choices, and the front."""
    by_reducer = method_looks(cells.reducer)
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
    looks = _series_looks(rows, methods, by_reducer)
    found: list[Plot] = []
    if numeric:
        found += _curves(rows, numeric[:MAX_PANELS], bool(methods), looks)
    pairs = [pair for pair in combinations(numeric, 2) if rows[[*pair]].notna().all(axis=1).any()]
    if pairs:
        found.append(_heat_maps(rows, pairs[:MAX_PANELS]))
    if choices and not (is_comparison and cells.dataset.nunique() > MAX_PANELS):
        found.append(_dots(cells, choices, by_reducer))
    if swept and not (is_comparison and cells.dataset.nunique() > 1):
        found.append(_pareto(rows, looks))
    return found


def pixel_maps(results: StoredRun) -> list[Plot]:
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


def _series_looks(
    rows: pd.DataFrame, keys: list[str], by_reducer: dict[str, Look]
) -> dict[str, Look]:
    """A reducer keeps its colour and marker under any other choice. The order is by that choice."""
    firsts = rows.drop_duplicates("series")
    if "reducer" not in keys:
        if len(firsts) == 1:
            return {firsts.series.iloc[0]: by_reducer[firsts.reducer.iloc[0]]}
        return method_looks(firsts.series)
    variants = named(firsts, [key for key in keys if key != "reducer"])
    looks = {}
    for position, (variant, group) in enumerate(firsts.groupby(variants, sort=False)):
        for name, reducer in zip(group.series, group.reducer, strict=True):
            style = by_reducer[reducer]
            looks[name] = style.variant(label(variant), position) if variant else style
    return looks


def _curves(
    rows: pd.DataFrame, numeric: list[str], has_methods: bool, looks: dict[str, Look]
) -> list[Plot]:
    names = list(looks)
    n_figures = math.ceil(len(names) / MAX_LINES)
    shares = np.array_split(np.array(names, object), n_figures)[:MAX_CURVE_FIGURES]
    found = []
    for number, share in enumerate(shares, 1):
        figure, note = _curve_panels(rows[rows.series.isin(share)], numeric, has_methods, looks)
        caption = paragraph("Each numeric key, averaged over the others.", protocol(rows), note)
        if n_figures > 1:
            caption += f" This figure has {len(share)} of {len(names)} series; the table has all."
        found.append(Plot("curves" if number == 1 else f"curves_{number}", caption, figure))
    return found


def _curve_panels(
    rows: pd.DataFrame, numeric: list[str], has_methods: bool, looks: dict[str, Look]
) -> tuple["Figure", str]:
    """Methods on several data sets get a panel a data set. The note says which are left out."""

    def panel(cells: pd.DataFrame, key: str, y: str, title: str = "") -> draw.Curves:
        is_wide = 0 < WIDE_RANGE * cells[key].min() <= cells[key].max()
        return draw.Curves(cells, key, y, draw.short(title), key, log="x" if is_wide else "")

    datasets, note = list(pd.unique(rows.dataset)), ""
    if len(datasets) == 1 or not has_methods:
        panels = [panel(rows, key, y) for y in ("accuracy", "n_features") for key in numeric]
        columns = max(2, len(numeric))
    else:
        drawn = datasets[: 2 * MAX_PANELS // len(numeric)]
        panels = [
            panel(rows[rows.dataset == name], key, "accuracy", name)
            for name in drawn
            for key in numeric
        ]
        columns = len(numeric) if len(numeric) > 1 else 3
        note = note_on_datasets(len(drawn), len(datasets))
    return draw.curve_figure(panels, "series", looks, columns, 2.8, draw.FULL_WIDTH), note


def _heat_maps(rows: pd.DataFrame, pairs: list[tuple[str, str]]) -> Plot:
    figure, panels = draw.panels(len(pairs), 2)
    for axes, (x, y) in zip(panels, pairs, strict=True):
        means = rows.pivot_table("accuracy", y, x)[::-1]
        draw.heat_map(axes, means.rename(index=shown, columns=shown), ACCURACY)
        axes.set(xlabel=x, ylabel=y)
    return Plot("heat_maps", "Pairs of numeric keys, averaged over all other keys.", figure)


def _dots(cells: pd.DataFrame, choices: list[str], by_reducer: dict[str, Look]) -> Plot:
    series = "reducer" if "reducer" in choices else choices[-1]
    others = [key for key in choices if key != series]
    rows = cells.assign(series=named(cells, [series]), group=named(cells, others))
    figure, (axes,) = draw.panels(1, height=3.6)
    looks = by_reducer if series == "reducer" else None
    draw.dots(axes, rows, "group" if others else "series", "accuracy", "series", looks)
    axes.set(xlabel=listed(others or [series]), ylabel=ACCURACY)
    caption = f"Choices, averaged over any numeric keys. {protocol(cells)}"
    return Plot("choices", caption, draw.shared_legend(figure))


def _pareto(rows: pd.DataFrame, looks: dict[str, Look]) -> Plot:
    keys = ["dataset", "series", "setting"]
    means = rows.groupby(keys, sort=False)[["n_features", "accuracy"]].mean()
    figure, (axes,) = draw.panels(1, height=3.6)
    for name, points in means.groupby("series", sort=False):
        draw.marks(axes, points.n_features, points.accuracy, looks[name], size=4)
    for _, points in means.groupby("dataset"):
        draw.pareto_front(axes, points.n_features, points.accuracy)
    axes.set(xlabel="features", ylabel=ACCURACY)
    draw.log_scale(axes, "x")
    draw.percent_scale(axes)
    caption = "Accuracy against size, one point a setting. A line is a data set's Pareto front."
    return Plot("pareto", caption, draw.shared_legend(figure))
