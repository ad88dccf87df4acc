"""The experimental section of a journal paper: comparison, parameters, noise and growth."""

from reductlab.analysis.axes import Axes
from reductlab.analysis.samples import in_percent
from reductlab.report import sections, stress, sweep_plots
from reductlab.report.comparison import comparison_document
from reductlab.report.document import Block, Document, Section
from reductlab.store import StoredRun


def document(results: StoredRun) -> Document:
    parts = {name: results.part(name) for name in results.record.axes}
    parts = {name: part for name, part in parts.items() if len(part.ok)}
    main = next(
        (parts[name] for name in parts if results.record.role_of(name) == "comparison"), None
    )
    compared = comparison_document(main) if main else Document("", [], [])
    noise = [block for part in parts.values() for block in stress.noise_section(part).blocks]
    growth = [block for part in parts.values() for block in stress.growth_section(part).blocks]
    outline = [
        *sections.failures(results),
        *compared.sections,
        Section("Parameters", _parameters(main) if main else []),
        Section("Noise", noise),
        Section("Growth", growth),
        sections.provenance(results),
    ]
    return Document(
        results.record.title or compared.title,
        sections.filled(outline),
        compared.summary,
        compared.files,
    )


def _parameters(part: StoredRun) -> list[Block]:
    """For the first classifier. These are test scores, by which nothing was chosen."""
    axes = Axes.of(part)
    if not axes.tuning:
        return []
    cells = axes.as_text(part.cells)
    cells = cells[cells.classifier == cells.classifier.iloc[0]]
    cells = cells[(cells[axes.tuning] != "-").any(axis=1)]
    found = sweep_plots.plots(in_percent(cells), ["dataset", "reducer", *axes.tuning], True)
    return [plot for plot in found if plot.name.startswith("curves")]
