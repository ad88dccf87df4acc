"""What we measure beside the verdicts, such as equal size and the worth of pairs."""

from dataclasses import dataclass, replace

import pandas as pd

from reductlab.analysis.claims import Check, Measure, Part
from reductlab.analysis.samples import samples_by
from reductlab.papers.fcqr.claims import ACCURACY_LEAD, RIVALS, lead_with_all_classifiers
from reductlab.papers.fcqr.parts import OURS, RELEVANCE_ROLES, SIZE, Parts
from reductlab.papers.fcqr.readings import Measured
from reductlab.report.style import label
from reductlab.report.wording import listed

BUDGETS = ("cut", "fit")
WITHOUT_PAIRS = "fcqr_no_pairs"
#: The others can only be cut off.
CAN_FIT = (OURS, WITHOUT_PAIRS, "iqr")
#: Two selections are of equal size if the smaller has this share of the larger's terms.
EQUAL_FROM = 0.9
MIN_READINGS_CORRELATED = 5
PAIR_GAIN = Measure("gain from pairs (points)", 0, "pairs add {} points")


@dataclass(frozen=True)
class Ablation:
    """FCQR with and without pairs, on one corpus and under one limit."""

    budget: str
    #: None at natural size.
    at_most: int | None
    terms_with: float
    terms_without: float
    gain: Check

    @property
    def is_equal_size(self) -> bool:
        smaller, larger = sorted([self.terms_with, self.terms_without])
        return self.at_most is not None and smaller >= EQUAL_FROM * larger


def ablations(parts: Parts) -> list[Ablation]:
    """With the first classifier. A run without such a part may have both among its curves."""
    cells = parts.default("pair_ablation")
    cells = cells if len(cells) else parts.default("curves")
    cells = cells[cells.reducer.isin([OURS, WITHOUT_PAIRS])]
    found = []
    for (corpus, size, budget), variants in cells.groupby(["corpus", SIZE, "budget"], dropna=False):
        case = Check(PAIR_GAIN, rival=WITHOUT_PAIRS, corpus=corpus, decides=False)
        gain = Measured(variants, "accuracy").lead(case, [variants.classifier.iloc[0]])
        terms = variants.groupby("reducer").n_features.mean()
        if len(terms) == 2:
            at_most = None if pd.isna(size) else int(size)
            found.append(Ablation(budget, at_most, terms[OURS], terms[WITHOUT_PAIRS], gain))
    return found


def under_budget(cells: pd.DataFrame, budget: str) -> pd.DataFrame:
    """Empty if FCQR did not run under it."""
    if not ((cells.reducer == OURS) & (cells.budget == budget)).any():
        return cells[:0]
    return cells[(cells.budget == budget) | ~cells.reducer.isin(CAN_FIT)]


def note_on_budgets(cells: pd.DataFrame) -> str:
    fitted = cells.reducer[cells.budget == "fit"]
    if fitted.empty:
        return "Under budget=cut, every search is cut off alike."
    names = listed(map(label, fitted))
    return f"Under budget=fit, only {names} may narrow the screening until the reduct fits."


def first_classifier(cells: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    """For a view with room for one: its cells, and its name."""
    name = cells.classifier.iloc[0]
    return cells[cells.classifier == name], label(name)


def equal_size_leads(parts: Parts, budget: str) -> list[Check]:
    """Claim 5's comparison, on each corpus and against each rival."""
    accuracy = Measured(under_budget(parts.default("equal_size"), budget), "accuracy")
    return [
        lead_with_all_classifiers(accuracy, replace(case, decides=False))
        for rival in RIVALS
        for case in parts.cases(ACCURACY_LEAD, "equal_size", rival=rival)
    ]


def best_relevance(parts: Parts) -> float:
    """The highest mean of any method on any stand-in task, in any reading."""
    cells = parts.of(*RELEVANCE_ROLES)
    methods = cells.groupby(["dataset", "reducer", "reading", "vectorizer"])
    return float(methods.feature_precision.mean().max())


def rank_correlation(one: Part, other: Part) -> float | None:
    """Spearman's, of two parts' estimates over the readings. None if too few of them differ."""
    by_reading = [
        {c.reading: c.estimate.mean for c in p.checks if c.estimate} for p in (one, other)
    ]
    means = pd.DataFrame(by_reading).T.dropna()
    if means.empty or means.nunique().min() < MIN_READINGS_CORRELATED:
        return None
    return float(means.corr("spearman").iloc[0, 1])


def patience(parts: Parts) -> list[str]:
    """What it changes when the GA waits as long as ROSETTA's."""
    cells = parts.default("patience")
    sizes = samples_by(cells, ["dataset", "reducer"], "n_features")
    accuracy = samples_by(cells, ["dataset", "reducer"], "accuracy")
    sentences = []
    for dataset in cells.dataset.unique():
        hasty, patient = (dataset, "ga"), (dataset, "ga_patient")
        if hasty not in accuracy or patient not in accuracy:
            continue
        change = accuracy[patient] - accuracy[hasty]
        if change.has_failed:
            sentences.append(f"On {dataset}, a cell of the patient GA's comparison failed.")
            continue
        sentences.append(
            f"On {dataset}, ROSETTA's patience takes the GA from {sizes[hasty].mean:.1f} to "
            f"{sizes[patient].mean:.1f} terms, and moves mean accuracy by "
            f"{change.estimate().text(sign='+')} points."
        )
    return [" ".join(sentences)] if sentences else []
