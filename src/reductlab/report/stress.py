"""How methods stand up to noise, and to more rows."""

from functools import partial

import pandas as pd

from reductlab.analysis.axes import NOT_APPLICABLE, Axes
from reductlab.analysis.comparison import chosen_cells
from reductlab.analysis.samples import in_percent
from reductlab.analysis.timing import clock_of
from reductlab.report import plots
from reductlab.report.document import Block, Plot, Section
from reductlab.report.style import Look, label, method_looks
from reductlab.report.wording import file_name, note_on_datasets, paragraph, protocol
from reductlab.store import ROW_KEYS, StoredRun

NOISE_AXES = {
    "noise.labels": "training rows with a wrong class (%)",
    "noise.values": "training cells redrawn (%)",
}
MAX_DATASETS, MAX_CLASSIFIERS = 6, 3


def noise_section(results: StoredRun) -> Section:
    blocks: list[Block] = []
    for key in NOISE_AXES:
        cells = _against(results, key)
        classifiers = list(pd.unique(cells.classifier))
        for classifier in classifiers[:MAX_CLASSIFIERS]:
            name = file_name(key, classifier if len(classifiers) > 1 else "")
            blocks.append(_noise(name, cells[cells.classifier == classifier], key, _looks(results)))
    return Section("Noise", blocks)


def growth_section(results: StoredRun) -> Section:
    by_key = (_against(results, key) for key in ROW_KEYS)
    cells, clock = next((swept for swept in by_key if len(swept)), None), clock_of(results)
    if cells is None:
        return Section("Growth", [])
    if clock is None or clock.reduce not in cells or cells[clock.reduce].isna().all():
        return Section("Growth", ["Time against rows is drawn only for a run with timed=true."])
    # Classifiers share a reduction, and keeping all features takes no time.
    cells = cells[(cells.classifier == cells.classifier.iloc[0]) & (cells.reduce_seconds > 0)]
    if cells.empty:
        return Section("Growth", [])
    n_sizes = cells.groupby(["dataset", "method", "seed", "fold"], observed=True).n_train.nunique()
    datasets = [dataset for dataset in pd.unique(cells.dataset) if n_sizes[dataset].max() > 1]
    if not datasets:
        return Section("Growth", ["No data set has more training rows than the smallest size."])
    panel = partial(plots.Curves, x_label="training rows", y_label=clock.unit, at="n_train")
    panels = [
        panel(cells[cells.dataset == name], "level", clock.reduce, plots.short(name), log="xy")
        for name in datasets[:MAX_DATASETS]
    ]
    caption = paragraph(
        f"The time of a reduction against the training rows. {protocol(cells)}",
        note_on_datasets(MAX_DATASETS, len(datasets)),
    )
    figure = plots.curve_figure(panels, "method", _looks(results), columns=2, height=3.2)
    return Section("Growth", [Plot("growth", caption, figure)])


def _against(results: StoredRun, key: str) -> pd.DataFrame:
    """Each method's chosen cells, with `key` as `level` and no longer in the data set's name."""
    axes = Axes.of(results)
    if key not in axes.swept or results.cells[key].nunique() < 2:
        return results.cells[:0]
    cells = chosen_cells(results)
    others = Axes([other for other in axes.swept if other != key])
    cells = cells.assign(
        dataset=others.as_text(results.cells).dataset,
        level=pd.to_numeric(results.cells[key], errors="coerce"),
    )
    if key in ROW_KEYS:  # null means all rows
        cells["level"] = cells.level.fillna(cells.groupby("dataset").n_train.transform("max"))
    has_size = cells["size"] != NOT_APPLICABLE
    if cells["size"][has_size].nunique() > 1:
        cells["method"] = cells.method.mask(has_size, cells.method + ", " + cells["size"])
    return cells.dropna(subset="level")


def _noise(name: str, cells: pd.DataFrame, key: str, looks: dict[str, Look]) -> Plot:
    cells = in_percent(cells).assign(level=100 * cells.level)
    datasets = list(pd.unique(cells.dataset))
    panels = [
        plots.Curves(cells[cells.dataset == one], "level", y, plots.short(one), NOISE_AXES[key])
        for one in datasets[:MAX_DATASETS]
        for y in ("accuracy", "n_features")
    ]
    figure = plots.curve_figure(panels, "method", looks, columns=2, height=2.5)
    for axes in figure.axes:
        axes.set_xticks(sorted(set(cells.level)))
    caption = paragraph(
        f"{label(cells.classifier.iloc[0])} accuracy and the number of features against noise.",
        f"Test rows have none. {protocol(cells)}",
        note_on_datasets(MAX_DATASETS, len(datasets)),
    )
    return Plot(name, caption, figure)


def _looks(results: StoredRun) -> dict[str, Look]:
    cells = chosen_cells(results)
    sized = cells.method + ", " + cells["size"]
    return method_looks([*results.cells.reducer, *sorted(set(cells.method)), *sized])
