"""Claims 2 and 3. They are about textbook algorithms, so the plain engine decides them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import pandas as pd

from reductlab.analysis.claims import Check, Claim, Measure
from reductlab.analysis.samples import Sample, samples_by
from reductlab.papers.fcqr.parts import OURS, Parts
from reductlab.papers.fcqr.readings import not_run
from reductlab.report.style import label
from reductlab.report.wording import listed

RIVALS = ("ga", "discernibility", "entropy")
TRADITIONAL = "quickreduct"
CLASSIFIERS = ("svm", "nb", "adaboost", "tree")
ENGINES = ("plain", "tuned")

TIME_RATIO = Measure(
    "rival's time over FCQR's", 1, "rivals take {} times as long", is_ratio=True, is_geometric=True
)
SAVING = Measure("time saved (%)", 23, "FCQR saves {}%", digits=0)
ENGINE_RULE = (
    "The plain engine decides, since the paper timed textbook algorithms; the tuned one stands "
    "beside it. This rests on the default reading."
)


def faster(parts: Parts) -> Claim:
    checks: list[Check] = []
    for engine, cells in _by_engine(parts, "reduction_time"):
        checks += [replace(check, engine=engine) for check in time_ratios(cells, RIVALS)]
    claim = _decided_by_plain_engine(
        Claim(
            2,
            "FCQR is faster than genetic, discernibility and entropy reduction.",
            "Each rival must take longer than FCQR in the geometric mean, at the most documents "
            f"that both were given. {ENGINE_RULE}",
            checks,
            lacks="" if checks else "the part paper/plain/reduction_time",
        )
    )
    clauses = []
    for how, means in _means(claim, "rival"):
        clauses.append(f"{listed(f'{mean:,.1f} ({label(name)})' for name, mean in means)} {how}")
    finding = f"rivals take FCQR's time multiplied by {', and by '.join(clauses)}"
    return replace(claim, finding=finding)


def saves_time(parts: Parts) -> Claim:
    checks: list[Check] = []
    for engine, cells in _by_engine(parts, "total_time"):
        seconds = samples_by(cells, ["dataset", "reducer", "classifier"], "total_seconds")
        for dataset in cells.dataset.unique():
            check = Check(SAVING, dataset, rival=TRADITIONAL, engine=engine)
            checks.append(check.of(_mean_saving(seconds, dataset)))
        checks += not_run(SAVING, parts.skipped("total_time"), engine)
    claim = _decided_by_plain_engine(
        Claim(
            3,
            "Reduction and classification take 23% less time than with QuickReduct.",
            "The time saved on reduction, training and prediction, averaged over "
            f"{listed(map(label, CLASSIFIERS))}, must exceed 23% on each corpus. {ENGINE_RULE}",
            checks,
            lacks="" if checks else "the part paper/plain/total_time",
        )
    )
    clauses = [
        f"{listed(f'{mean:.0f}% on {dataset}' for dataset, mean in means)} {how}"
        for how, means in _means(claim, "dataset")
    ]
    finding = f"FCQR saves {'; '.join(clauses)}"
    tuned = [check.estimate.mean for check in checks if check.engine == "tuned" and check.estimate]
    if len({mean > 0 for mean in tuned}) > 1:
        finding += ", where the faster method flips with the corpus"
    elif len({mean > SAVING.line for mean in tuned}) > 1:
        finding += ", where the outcome flips with the corpus"
    elif not any(check.dataset.startswith("sogou") and check.estimate for check in checks):
        finding += "; Sogou, where it can flip, is left to paper_full"
    return replace(claim, finding=finding)


def time_ratios(cells: pd.DataFrame, rivals: Sequence[str]) -> Iterator[Check]:
    for dataset in cells.dataset.unique():
        for rival in rivals:
            ours, theirs = at_largest_size(cells[cells.dataset == dataset], rival, "reduce_seconds")
            yield Check(TIME_RATIO, dataset, rival=rival).between(ours, theirs, lambda a, b: b / a)


def at_largest_size(
    cells: pd.DataFrame, rival: str, column: str
) -> tuple[Sample | None, Sample | None]:
    """Ours and theirs. Failed cells count here, or a time-out would move the comparison."""
    cells = cells[cells.n_rows == cells.n_rows[cells.reducer == rival].max()]
    samples = samples_by(cells, ["reducer"], column)
    return samples.get((OURS,)), samples.get((rival,))


def saving(ours: float, theirs: float) -> float:
    return 100 * (1 - ours / theirs)


def _mean_saving(seconds: dict[tuple[str, ...], Sample], dataset: str) -> Sample | None:
    savings = []
    for classifier in CLASSIFIERS:
        ours, theirs = (seconds.get((dataset, name, classifier)) for name in (OURS, TRADITIONAL))
        if ours is None or theirs is None or ours.values.keys() != theirs.values.keys():
            return None
        savings.append(ours.paired(theirs, saving))
    if any(other.values.keys() != savings[0].values.keys() for other in savings):
        return None
    means = {split: fmean(one.values[split] for one in savings) for split in savings[0].values}
    return replace(savings[0], values=means)


def _by_engine(parts: Parts, role: str) -> list[tuple[str, pd.DataFrame]]:
    cells = parts.default(role)
    return [(name, cells[cells.engine == name]) for name in ENGINES if name in set(cells.engine)]


def _decided_by_plain_engine(claim: Claim) -> Claim:
    """A run from before there was a plain engine can only rest on the tuned one."""
    if not any(check.engine == "plain" for check in claim.checks):
        return claim
    checks = [replace(check, decides=check.engine == "plain") for check in claim.checks]
    return replace(claim, checks=checks)


def _means(claim: Claim, field: str) -> Iterator[tuple[str, list[tuple[str, float]]]]:
    """For each engine that ran: how to name it, and the mean of each check."""
    engines = list(dict.fromkeys(check.engine for check in claim.checks))
    for engine in engines:
        own = [check for check in claim.checks if check.engine == engine]
        how = "with the tuned engine alone" if engines == ["tuned"] else f"with the {engine} engine"
        if means := [(getattr(c, field), c.estimate.mean) for c in own if c.estimate]:
            yield how, means
