"""The report of a single run, a sweep or a comparison."""

from typing import Any

import pandas as pd

from reductlab.analysis.statistics import plus_minus
from reductlab.report import sections as common
from reductlab.report import sweep_plots
from reductlab.report.document import Block, Document, Section, Table
from reductlab.results import Results, is_setting

MEASURES = {
    "n_features": ("features", 0),
    "validation_accuracy": ("validation accuracy (%)", 2),
    "accuracy": ("test accuracy (%)", 2),
    "macro_f1": ("test macro-F1 (%)", 2),
    "micro_f1": ("test micro-F1 (%)", 2),
    "reduce_seconds": ("reduction (s)", 3),
}


def sweep_document(results: Results) -> Document:
    swept = [
        key for key in results.meta["axes"].get("", []) if key != "seed" and key in results.cells
    ]
    cells = common.in_percent(results.ok)
    cells[swept] = cells[swept].astype(object).fillna("-")
    sections, summary = common.failures(results), []
    if len(cells):
        best = best_settings(cells, swept, results.meta["validation"])
        table = _summary(cells, swept, results)
        summary = [table, *best]
        sections.append(Section("Results", [*best, *sweep_plots.plots(cells, swept), table]))
        if len(cells) == 1 and len(results.classes):
            sections.append(Section("Classes", [_classes(results)]))
        if selected := [*sweep_plots.pixel_maps(results), *common.selections(results)]:
            sections.append(Section("Selected features", selected))
    first = results.cells.iloc[0]
    title = f"Sweep of {', '.join(swept)}" if swept else f"{first.reducer} on {first.dataset}"
    return Document(
        results.meta["title"] or title, [*sections, common.provenance(results)], summary
    )


def best_settings(cells: pd.DataFrame, swept: list[str], validation: dict[str, Any]) -> list[Any]:
    """Each split picks its own winner, since one split's training rows are another's test rows."""
    settings = [key for key in swept if is_setting(key)]
    if not settings or not validation["folds"]:
        return []
    metric, folds = validation["metric"], validation["folds"]
    ranked = cells.sort_values([f"validation_{metric}", "n_features"], ascending=[False, True])
    data = list(dict.fromkeys(["dataset", *(key for key in swept if key not in settings)]))
    lines = []
    for values, own in ranked.drop_duplicates([*data, "seed", "fold"]).groupby(data, sort=False):
        chosen = own[settings].apply(
            lambda row: " ".join(f"{key}={value}" for key, value in row.items() if value != "-"),
            axis=1,
        )
        votes = chosen.value_counts()
        often = f" (in {votes.iloc[0]} of {len(own)} splits)" if len(own) > 1 else ""
        lines.append(
            f"Best on {', '.join(map(str, values))} by {folds}-fold {metric} within the training "
            f"rows: {votes.index[0]}{often}. With each split's own choice, test {metric} is "
            f"{plus_minus(own[metric], 2)}% with {own.n_features.mean():.0f} features."
        )
    return lines


def _summary(cells: pd.DataFrame, swept: list[str], results: Results) -> Table:
    context = ["dataset", "reducer", "classifier"] if len(swept) < 3 else []  # room permitting
    keys = list(dict.fromkeys([*swept, *context]))
    shown = [name for name in MEASURES if name in cells and cells[name].notna().any()]
    if not any(facts["multi_label"] for facts in results.meta["datasets"].values()):
        shown.remove("micro_f1")  # it equals the accuracy
    if "validation_accuracy" in shown:
        order = cells.groupby(keys, sort=False).validation_accuracy.transform("mean")
        cells = cells.loc[order.sort_values(ascending=False, kind="stable").index]
    rows = [
        dict(zip(keys, values, strict=True))
        | {"of": f"{own.n_features_in.mean():,.0f}"}
        | {MEASURES[name][0]: _mean(own[name], MEASURES[name][1]) for name in shown}
        for values, own in cells.groupby(keys, sort=False)
    ]
    frame = pd.DataFrame(rows)
    frame.insert(len(keys) + 1, "out of", frame.pop("of"))
    return Table("summary", "Means over seeds and splits; ± gives the 95% interval.", frame)


def _mean(values: pd.Series, digits: int) -> str:
    return plus_minus(values.dropna(), digits) if values.notna().any() else "-"


def _classes(results: Results) -> Block:
    scores = {
        name: results.classes[name].map("{:.1%}".format) for name in ("precision", "recall", "f1")
    }
    return Table("classes", "Test scores by class.", results.classes.assign(**scores).iloc[:, 1:])
