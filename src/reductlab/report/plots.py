"""The kinds of plot. Each draws means over the rows it is given, with 95% intervals."""

import math
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from reductlab.analysis.statistics import estimate
from reductlab.arrays import Floats
from reductlab.report.style import label, look

MAX_LABEL = 40


def panels(n: int, columns: int = 3, height: float = 3.2) -> tuple[Figure, list[Axes]]:
    columns = max(1, min(n, columns))
    rows = math.ceil(n / columns)
    figure = Figure((min(10.0, 3.0 + 3.4 * columns), 0.6 + height * rows), layout="constrained")
    return figure, [figure.add_subplot(rows, columns, i + 1) for i in range(n)]


def shared_legend(figure: Figure) -> Figure:
    entries = {
        str(artist.get_gid()): artist
        for axes in figure.axes
        for artist in axes.get_children()
        if artist.get_gid()
    }
    if len(entries) > 1:
        columns = max(1, int(figure.get_figwidth() * 12 // (6 + max(map(len, entries)))))
        figure.legend([*entries.values()], [*entries], loc="outside lower center", ncols=columns)
    return figure


def curves(
    axes: Axes, rows: pd.DataFrame, x: str, y: str, series: str, at: str | None = None
) -> None:
    """One line a series. Points are grouped by `x`, and drawn at the mean of `at` if given."""
    for position, (name, own) in enumerate(rows.groupby(series, sort=False)):
        style, points = look(name, position), own.groupby(x)
        means, margins = _means_and_margins([values for _, values in points[y]])
        drawn = axes.errorbar(
            *(points[at or x].mean(), means, margins),
            **_marks(style),
            linestyle=style.line,
            linewidth=1.3,
        )
        drawn.lines[0].set_gid(_short(style.label))


def bars(axes: Axes, rows: pd.DataFrame, x: str, y: str, series: str) -> None:
    groups, names = list(pd.unique(rows[x])), list(pd.unique(rows[series]))
    width = 0.84 / len(names)
    for position, name in enumerate(names):
        style, own = look(name, position), dict(list(rows[rows[series] == name].groupby(x)[y]))
        means, margins = _means_and_margins(list(own.values()))
        shift = 0 if x == series else (position - (len(names) - 1) / 2) * width
        drawn = axes.bar(
            *([groups.index(group) + shift for group in own], means, 0.7 if x == series else width),
            yerr=margins,
            color=style.colour,
            error_kw={"linewidth": 0.8},
        )
        drawn[0].set_gid(None if x == series else _short(style.label))
    labels = [_short(label(group)) for group in groups]
    slanted: dict[str, Any] = {"rotation": 30, "ha": "right"} if len("".join(labels)) > 36 else {}
    axes.set_xticks(range(len(groups)), labels, **slanted)
    axes.grid(axis="x", visible=False)


def scatter(axes: Axes, rows: pd.DataFrame, x: str, y: str, series: str) -> None:
    """One point a series, with intervals both ways."""
    for position, (name, own) in enumerate(rows.groupby(series, sort=False)):
        style, (means, margins) = look(name, position), _means_and_margins([own[x], own[y]])
        drawn = axes.errorbar(
            means[0], means[1], margins[1], margins[0], **_marks(style), ls="none"
        )
        drawn.lines[0].set_gid(_short(style.label))


def heat_map(axes: Axes, rows: pd.DataFrame, x: str, y: str, value: str, unit: str) -> None:
    means = rows.pivot_table(value, y, x)
    image = axes.imshow(means, cmap="cividis", origin="lower", aspect="auto")
    axes.set_xticks(range(means.shape[1]), [f"{tick:g}" for tick in means.columns])
    axes.set_yticks(range(means.shape[0]), [f"{tick:g}" for tick in means.index])
    axes.set(xlabel=x, ylabel=y)
    axes.grid(visible=False)
    axes.figure.colorbar(image, ax=axes, label=unit)
    for (row, column), mean in np.ndenumerate(means if means.size <= 100 else []):
        if np.isfinite(mean):
            colour = "black" if np.asarray(image.norm(mean)) > 0.55 else "white"
            axes.text(column, row, f"{mean:.1f}", ha="center", va="center", color=colour, size=7)


def log_scale(axes: Axes, *which: str) -> None:
    """With plain numbers as labels."""
    for name in which:
        axes.set(**{f"{name}scale": "log"})
        axis = axes.xaxis if name == "x" else axes.yaxis
        low, high = axis.get_view_interval()
        steps = (1,) if high > 80 * low else (1, 2, 5) if high > 5 * low else range(1, 10)
        axis.set_major_locator(LogLocator(subs=tuple(steps)))
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
        axis.set_minor_locator(NullLocator())


def _marks(style: Any) -> dict[str, Any]:
    return {"color": style.colour, "marker": style.marker, "markersize": 5, "elinewidth": 0.8}


def _means_and_margins(samples: list[pd.Series]) -> tuple[Floats, Floats]:
    found = np.array([estimate(sample) for sample in samples])
    return found[:, 0], np.nan_to_num(found[:, 2] - found[:, 0])


def _short(text: str) -> str:
    return text if len(text) <= MAX_LABEL else f"{text[: MAX_LABEL - 12]}...{text[-9:]}"
