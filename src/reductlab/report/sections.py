"""The sections that every report has."""

import pandas as pd

from reductlab.report.document import Block, Bullets, Code, Folded, Section, Table
from reductlab.report.style import label
from reductlab.results import Results

SCORES = (
    "accuracy",
    "macro_f1",
    "micro_f1",
    "macro_precision",
    "feature_precision",
    "feature_recall",
)
MAX_SELECTIONS = 24
MAX_TERMS = 400


def in_percent(cells: pd.DataFrame) -> pd.DataFrame:
    scores = [name for name in cells if name.removeprefix("validation_") in SCORES]
    return cells.assign(**{name: 100 * cells[name] for name in scores})


def selections(results: Results) -> list[Block]:
    if "selection" not in results.cells:
        return []
    stored = results.ok.dropna(subset="selection").drop_duplicates("selection")
    swept = [key for keys in results.meta["axes"].values() for key in keys if "." in key]
    blocks: list[Block] = []
    for _, cell in stored.head(MAX_SELECTIONS).iterrows():
        steps = results.selected[results.selected.selection == cell.selection]
        paired = steps[steps.paired_with.notna() & (steps.paired_with != "")]
        settings = [f"{key}={cell[key]}" for key in dict.fromkeys(swept) if pd.notna(cell.get(key))]
        title = ", ".join(
            [f"{label(cell.reducer)} on {cell.dataset}", f"seed {cell.seed}", *settings]
        )
        text = ", ".join(steps.feature.head(MAX_TERMS)) + (
            ", ..." if len(steps) > MAX_TERMS else ""
        )
        blocks.append(Folded(f"{title}: {len(steps)} features, first chosen first", text))
        pairs = [
            f"{partner} + {step.feature}"
            for step in paired.itertuples()
            for partner in step.paired_with.split(" | ")
        ]
        if pairs:
            blocks.append(Folded(f"{title}: {len(pairs)} pairs", ", ".join(pairs)))
    return [*blocks, "selected.csv has every step with its gain and dependency."] if blocks else []


def failures(results: Results) -> list[Section]:
    if results.failed.empty:
        return []
    listed = results.failed[["cell", "dataset", "reducer", "classifier", "seed", "status"]]
    caption = "These cells are left out of all tables and figures. Each has a log in logs/."
    return [Section("Failures", [Table("failures", caption, listed)])]


def provenance(results: Results) -> Section:
    meta = results.meta
    data = [
        f"{name}: {facts['n_samples']:,} samples in {facts['n_classes']} classes, from "
        f"{facts['source']} (hash {facts['data_hash']})."
        for name, facts in meta["datasets"].items()
    ]
    data += [f"{name}: skipped. {reason}" for name, reason in meta["skipped"].items()]
    if any(
        facts["source"].startswith(("ApteMod", "Reuters SGML"))
        for facts in meta["datasets"].values()
    ):
        data.append(
            "Reuters-21578, Distribution 1.0 (Reuters Ltd, Carnegie Group, David D. Lewis; ApteMod "
            "by Ken Williams) is for research use only."
        )
    versions = ", ".join(f"{name} {version}" for name, version in meta["versions"].items())
    facts = [*data, *meta["notes"], f"Machine: {meta['machine']}.", f"Versions: {versions}."]
    return Section("Data and software", [Bullets(facts), "To run it again:", Code(meta["command"])])
