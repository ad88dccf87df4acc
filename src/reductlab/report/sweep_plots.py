"""Picks a sweep's plots from the kinds of keys that were swept."""

from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from reductlab.report import plots as draw
from reductlab.report.document import Plot
from reductlab.report.style import label, look
from reductlab.results import Results

ACCURACY = "test accuracy (%)"
MAX_PANELS = 6
MAX_SERIES = 21


def plots(cells: pd.DataFrame, swept: list[str]) -> list[Plot]:
    """Curves for numeric keys, heat maps for pairs of them, bars for choices, and the front."""
    swept = [key for key in swept if cells[key].nunique() > 1]
    if not swept:
        return []
    numbers = {key: pd.to_numeric(cells[key].map(str), errors="coerce") for key in swept}
    numeric = [
        key
        for key in swept
        if key != "run"
        and numbers[key].nunique() > 1
        and numbers[key][cells[key] != "-"].notna().all()
    ]
    choices = [key for key in swept if key not in numeric]
    found = []
    rows = cells.assign(series=_joined(cells, choices), **{key: numbers[key] for key in numeric})
    if numeric:
        found.append(_curves(rows, numeric[:MAX_PANELS]))
    pairs = [pair for pair in combinations(numeric, 2) if rows[[*pair]].notna().all(axis=1).any()]
    if pairs:
        found.append(_heat_maps(rows, pairs[:MAX_PANELS]))
    if choices:
        found.append(_bars(rows, choices))
    return [*found, _pareto(rows, _joined(cells, swept))]


def pixel_maps(results: Results) -> list[Plot]:
    """Where the selected pixels lie, for data sets of images."""
    if "selection" not in results.cells:
        return []
    shapes = {name: facts["image_shape"] for name, facts in results.meta["datasets"].items()}
    images = results.ok[results.ok.dataset.map(shapes).notna()].dropna(subset="selection")
    images = images.drop_duplicates("selection").head(MAX_PANELS)
    if images.empty:
        return []
    figure, panels = draw.panels(len(images))
    for axes, cell in zip(panels, images.itertuples(), strict=True):
        steps = np.full(shapes[cell.dataset][:2], np.nan)
        for step in results.selected[results.selected.selection == cell.selection][
            ::-1
        ].itertuples():
            steps[tuple(map(int, step.feature.split("_")[1:3]))] = step.step
        figure.colorbar(axes.imshow(steps, cmap="cividis"), ax=axes, label="chosen at step")
        axes.set(title=f"{label(cell.reducer)}, cell {cell.cell}", xlabel="column", ylabel="row")
        axes.grid(visible=False)
    return [Plot("pixels", "The selected pixels. White ones were left out.", figure)]


def _joined(cells: pd.DataFrame, keys: list[str]) -> pd.Series:
    def name(row: pd.Series) -> str:
        return ", ".join(f"{k.split('.')[-1]}={v}" if "." in k else str(v) for k, v in row.items())

    return cells[keys].apply(name, axis=1) if keys else pd.Series("all", cells.index)


def _by_split(rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Average over the other keys first, so that intervals reflect splits and not settings."""
    grouped = rows.groupby(list(dict.fromkeys([*keys, "seed", "fold"])), sort=False)
    return grouped[["accuracy", "n_features"]].mean().reset_index()


def _curves(rows: pd.DataFrame, numeric: list[str]) -> Plot:
    columns = len(numeric) if len(numeric) > 1 else 2
    figure, panels = draw.panels(2 * len(numeric), columns, height=2.8)
    for i, key in enumerate(numeric):
        means = _by_split(rows, [key, "series"])
        for axes, y, unit in zip(
            panels[i :: len(numeric)],
            ("accuracy", "n_features"),
            (ACCURACY, "features"),
            strict=True,
        ):
            draw.curves(axes, means, key, y, "series")
            axes.set(xlabel=key, ylabel=unit)
            if means[key].min() > 0 and means[key].max() >= 20 * means[key].min():
                draw.log_scale(axes, "x")
    caption = (
        "Each numeric key, averaged over the others. Bars: 95% intervals over seeds and splits."
    )
    return Plot("curves", caption, _with_legend(figure, rows))


def _heat_maps(rows: pd.DataFrame, pairs: list[tuple[str, str]]) -> Plot:
    figure, panels = draw.panels(len(pairs), 2)
    for axes, (x, y) in zip(panels, pairs, strict=True):
        draw.heat_map(axes, rows, x, y, "accuracy", ACCURACY)
    return Plot("heat_maps", "Pairs of numeric keys, averaged over all other keys.", figure)


def _bars(rows: pd.DataFrame, choices: list[str]) -> Plot:
    series = "reducer" if "reducer" in choices else choices[-1]
    others = [key for key in choices if key != series] or [series]
    named = rows.assign(series=_joined(rows, [series]), group=_joined(rows, others))
    figure, (axes,) = draw.panels(1, height=3.6)
    x = "series" if others == [series] else "group"
    draw.bars(axes, _by_split(named, ["group", "series"]), x, "accuracy", "series")
    axes.set(xlabel=", ".join(others), ylabel=ACCURACY)
    caption = "Choices, averaged over numeric keys. Bars: 95% intervals over seeds and splits."
    return Plot("choices", caption, _with_legend(figure, named))


def _pareto(rows: pd.DataFrame, setting: pd.Series) -> Plot:
    points = rows.groupby([setting, "series"], sort=False)[["n_features", "accuracy"]].mean()
    figure, (axes,) = draw.panels(1, height=3.6)
    for position, (name, own) in enumerate(points.groupby("series", sort=False)):
        style = look(name, position)
        marks: dict[str, Any] = {"color": style.colour, "marker": style.marker, "gid": style.label}
        axes.plot(own.n_features, own.accuracy, linestyle="none", markersize=4, **marks)
    ordered = points.sort_values(["n_features", "accuracy"], ascending=[True, False])
    front = ordered[ordered.accuracy > ordered.accuracy.cummax().shift(fill_value=-1)]
    axes.step(front.n_features, front.accuracy, where="post", color="#555555", linewidth=1)
    axes.set(xlabel="features", ylabel=ACCURACY)
    draw.log_scale(axes, "x")
    caption = "Accuracy against size, one point a setting. The line is the Pareto front."
    return Plot("pareto", caption, _with_legend(figure, rows))


def _with_legend(figure: Figure, rows: pd.DataFrame) -> Figure:
    return draw.shared_legend(figure) if rows.series.nunique() <= MAX_SERIES else figure
