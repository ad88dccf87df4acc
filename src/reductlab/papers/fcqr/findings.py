"""Computed prose: the abstract, and our own findings beside the verdicts."""

import pandas as pd

from reductlab.analysis.claims import Check, Claim, Verdict
from reductlab.analysis.samples import samples_by
from reductlab.papers.fcqr.claims import ACCURACY_LEAD, RIVALS
from reductlab.papers.fcqr.parts import OURS, Parts
from reductlab.papers.fcqr.readings import Measured
from reductlab.report.style import label
from reductlab.report.wording import counted, listed, span

CITATION = (
    "La, Cao and Xu (2019), Dimensionality Reduction by Feature Co-Occurrence based Rough Set, "
    "International Journal of Performability Engineering 15(1):307-316"
)
_OUTCOMES = {
    Verdict.REPRODUCED: "Reproduced",
    Verdict.DEPENDS: "Depending on the reading",
    Verdict.NOT_REPRODUCED: "Not reproduced",
    Verdict.INCOMPLETE: "Incomplete",
}


def abstract(parts: Parts, claims: list[Claim]) -> str:
    n_readings = max(len(claim.outcomes) for claim in claims)
    scope = (
        f"The paper gives no thresholds, so we rebuilt the method under {n_readings} readings of "
        "its prose."
        if n_readings > 1
        else "The paper gives no thresholds, and every verdict here rests on one reading of its "
        "prose."
    )
    sentences = [f"{CITATION}, makes {len(claims)} claims for its FCQR reducer.", scope]
    for verdict, words in _OUTCOMES.items():
        if numbers := [claim.number for claim in claims if claim.verdict is verdict]:
            sentences.append(f"{words}: claim{'s' * (len(numbers) > 1)} {listed(numbers)}.")
    cells = parts.default("accuracy")
    ours = cells[(cells.reducer == OURS) & (cells.status == "ok")]
    if len(ours):
        first = ours.iloc[0]
        own = ours[(ours.dataset == first.dataset) & (ours.classifier == first.classifier)]
        sentences.append(
            f"In the default reading FCQR keeps {own.n_features.mean():,.0f} of "
            f"{own.n_features_in.mean():,.0f} terms of {first.dataset}, and "
            f"{label(first.classifier)} then reaches {own.accuracy.mean():.1f}% accuracy."
        )
    return " ".join([*sentences, *equal_size(parts)])


def equal_size(parts: Parts) -> list[str]:
    cells = parts.default("equal_size")
    leads = _leads(cells, RIVALS)
    if not leads:
        return []
    means = [check.estimate.mean for check in leads if check.estimate]
    narrowed = " with its screening narrowed to fit" if (cells.budget == "fit").any() else ""
    return [
        f"At an equal size of {cells.n_features.max():.0f} terms, which the paper does not test, "
        f"FCQR{narrowed} leads in {sum(check.holds for check in leads)} of "
        f"{counted(len(leads), 'comparison')}, by {span(means)} points."
    ]


def patience(parts: Parts) -> list[str]:
    """What it changes when the GA waits as long as ROSETTA's."""
    cells = parts.default("patience")
    means = {
        column: samples_by(cells, ["dataset", "reducer"], column)
        for column in ("n_features", "reduce_seconds", "accuracy")
    }
    sentences = []
    for dataset in cells.dataset.unique():
        hasty, patient = (dataset, "ga"), (dataset, "ga_patient")
        if not all(key in means["accuracy"] for key in (hasty, patient)):
            continue
        change = means["accuracy"][patient] - means["accuracy"][hasty]
        if change.has_failed:
            sentences.append(f"On {dataset}, a cell of the patient GA's comparison failed.")
            continue
        sizes, seconds = means["n_features"], means["reduce_seconds"]
        sentences.append(
            f"On {dataset}, patience takes the GA from {sizes[hasty].mean:.1f} to "
            f"{sizes[patient].mean:.1f} terms in {seconds[patient].mean / seconds[hasty].mean:.0f} "
            f"times the time, and moves mean accuracy by {change.estimate().text(sign='+')} points."
        )
    if with_patience := _leads(cells, ["ga_patient"]):
        before = _leads(cells, ["ga"])
        sentences.append(
            f"FCQR leads the patient GA in {sum(check.holds for check in with_patience)} of "
            f"{len(with_patience)} comparisons, and the usual one in "
            f"{sum(check.holds for check in before)} of {len(before)}."
        )
    return [" ".join(sentences)] if sentences else []


def _leads(cells: pd.DataFrame, rivals: list[str] | tuple[str, ...]) -> list[Check]:
    classifiers = list(cells.classifier.unique())
    checks = Measured(cells, "accuracy").leads(ACCURACY_LEAD, rivals, classifiers)
    return [check for check in checks if check.estimate]
