"""The report of a single run, a sweep, a study or a comparison."""

import pandas as pd

from reductlab.analysis.axes import PATH, Axes
from reductlab.analysis.samples import Sample, in_percent, samples_by
from reductlab.report import diagnosis, sections, stress, sweep_plots
from reductlab.report.advice import advice
from reductlab.report.document import Block, Code, Document, Section, Table
from reductlab.report.study import Study
from reductlab.report.tabulate import FAILED
from reductlab.report.wording import protocol
from reductlab.store import StoredRun

#: Each column of the summary, with its heading and its digits.
MEASURES = {
    "n_features": ("features", 0),
    "n_features_in": ("out of", 0),
    "validation_accuracy": ("validation accuracy (%)", 2),
    "validation_macro_f1": ("validation macro-F1 (%)", 2),
    "accuracy": ("test accuracy (%)", 2),
    "macro_f1": ("test macro-F1 (%)", 2),
    "micro_f1": ("test micro-F1 (%)", 2),
    "feature_precision": ("relevant (%)", 1),
    "reduce_seconds": ("reduction (s)", 3),
}
#: With more swept keys there is no room to name what was not swept.
MAX_KEYS_BESIDE_CONTEXT = 2
MAX_SUMMARY_ROWS = 60


def sweep_document(results: StoredRun) -> Document:
    axes, study = Axes.of(results), Study.of(results)
    outline = sections.failures(results)
    summary: list[str | Table | Code] = []
    if len(results.ok):
        cells = axes.as_text(results.cells)
        keys = _keys(axes)
        table = _summary(in_percent(cells), keys, results)
        advised = advice(results, axes)
        summary = [*(study.summary or [table]), *advised.summary]
        plots = sweep_plots.plots(in_percent(cells), keys, has_study=bool(study))
        outline += [
            *study.sections,
            stress.noise_section(results),
            stress.growth_section(results),
            Section("Advice", advised.blocks),
            Section("All results" if study else "Results", [*plots, table]),
            Section("Classes", _classes(results)),
            *diagnosis.sections(results),
            Section(
                "Selected features",
                [*sweep_plots.pixel_maps(results), *sections.selections(results)],
            ),
        ]
    outline = [section for section in outline if section.blocks]
    title = results.record.title or _title(results, axes, study)
    return Document(title, [*outline, sections.provenance(results)], summary, study.files)


def _keys(axes: Axes) -> list[str]:
    """A data set's name says all that was swept about the data."""
    is_data = [key in ("dataset", "dataset.name", PATH, *axes.data) for key in axes.swept]
    names = ["dataset" if data else key for key, data in zip(axes.swept, is_data, strict=True)]
    return list(dict.fromkeys(names))


def _title(results: StoredRun, axes: Axes, study: Study) -> str:
    if study:
        return study.title
    first = results.cells.iloc[0]
    return (
        f"Sweep of {', '.join(axes.swept)}" if axes.swept else f"{first.reducer} on {first.dataset}"
    )


def _summary(cells: pd.DataFrame, swept: list[str], results: StoredRun) -> Table:
    record, keys = results.record, swept
    if len(swept) <= MAX_KEYS_BESIDE_CONTEXT:
        keys = list(dict.fromkeys([*swept, "dataset", "reducer", "classifier"]))
    validation = f"validation_{record.validation.metric}"
    hidden = {"validation_accuracy", "validation_macro_f1"} - {validation}
    if not any(facts.multi_label for facts in record.datasets.values()):
        hidden.add("micro_f1")  # it equals the accuracy
    measures = [name for name in MEASURES if name not in hidden and name in cells]
    measures = [name for name in measures if cells[name].notna().any()]
    if validation in measures:
        merit = cells.groupby(keys, sort=False)[validation].transform("mean")
        order = cells.assign(place=pd.factorize(cells.dataset)[0], merit=-merit)
        cells = cells.loc[order.sort_values(["place", "merit"], kind="stable").index]

    samples = {name: samples_by(cells, keys, name) for name in measures}
    rows = [
        [*values, *(_entry(name, samples[name][values]) for name in measures)]
        for values in samples["accuracy"]
    ]
    frame = pd.DataFrame(rows, columns=[*keys, *(MEASURES[name][0] for name in measures)])
    return Table("summary", protocol(cells), frame, max_rows=MAX_SUMMARY_ROWS)


def _entry(measure: str, sample: Sample) -> str:
    if sample.has_failed:
        return FAILED if measure == "accuracy" else "-"
    if measure == "n_features_in":
        return f"{sample.mean:,.0f}"
    return sample.estimate().plus_minus(MEASURES[measure][1])


def _classes(results: StoredRun) -> list[Block]:
    if len(results.cells) > 1 or results.classes.empty:
        return []
    frame = results.classes.drop(columns="cell")
    for name in ("precision", "recall", "f1"):
        frame[name] = frame[name].map("{:.1%}".format)
    return [Table("classes", "Test scores by class.", frame)]
