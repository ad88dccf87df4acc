"""The paper's seven claims, each as a list of checks from which its verdict is computed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reductlab.analysis.statistics import ALPHA, Estimate, estimate, holm, paired_bootstrap
from reductlab.papers.fcqr.parts import Parts
from reductlab.report.style import label

RULE = (
    "A claim is reproduced if all of its checks hold, partly if some do, not reproduced if none "
    "does, and not testable if the run has no data for it, or only one split. A check against a "
    "figure holds if the whole 95% interval lies beyond that figure. A comparison holds if it "
    "favours the claim with p < 0.05, after Holm's correction within the claim. Accuracies are "
    "compared by a paired bootstrap over test documents, and everything else by a paired t-test "
    "over the splits."
)
PAPER_RIVALS = ("ga", "discernibility", "entropy")
ROUGH_RIVALS = (*PAPER_RIVALS, "iqr", "quickreduct")


@dataclass(frozen=True)
class Check:
    """`threshold` is the figure to pass. Without one, the estimate is a lead over a rival."""

    group: str
    what: str
    found: Estimate
    unit: str
    threshold: float | None = None

    @property
    def holds(self) -> bool:
        if self.threshold is None:
            return bool(self.found.mean > 0 and self.found.p < ALPHA)
        return bool(self.found.low > self.threshold)

    @property
    def measured(self) -> str:
        if self.unit == "times":  # the estimate is the logarithm of a ratio
            return f"{Estimate(*np.exp(self.found)).text(2)} times"
        return f"{self.found.text(1, '+' if self.threshold is None else '')} {self.unit}"


@dataclass(frozen=True)
class Claim:
    number: int
    statement: str
    checks: list[Check]

    @property
    def verdict(self) -> str:
        held = [check.holds for check in self.checks]
        if not held or any(np.isnan(check.found.low) for check in self.checks):
            return "not testable"
        return "reproduced" if all(held) else "partly" if any(held) else "not reproduced"

    @property
    def measured(self) -> str:
        """Each group of checks: all of a small group, or the two extremes of a large one."""
        sentences = []
        for group in dict.fromkeys(check.group for check in self.checks):
            own = sorted((c for c in self.checks if c.group == group), key=lambda c: c.found.mean)
            shown = [f"{check.what} {check.measured}" for check in own]
            span = "; ".join(shown) if len(own) <= 3 else f"from {shown[0]} to {shown[-1]}"
            sentences.append(f"{group}, {sum(c.holds for c in own)} of {len(own)} hold: {span}.")
        return " ".join(sentences) or "No data in this run."


def judge(parts: Parts) -> list[Claim]:
    return [
        Claim(number, statement, corrected(list(checks(parts))))
        for number, (statement, checks) in enumerate(_CLAIMS, 1)
    ]


def corrected(checks: list[Check]) -> list[Check]:
    adjusted = iter(holm(check.found.p for check in checks if check.threshold is None))
    return [
        replace(check, found=check.found._replace(p=next(adjusted)))
        if check.threshold is None
        else check
        for check in checks
    ]


def against(
    rows: pd.DataFrame,
    keys: list[str],
    rivals: tuple[str, ...],
    ours: str = "fcqr",
    by: str = "reducer",
) -> Iterator[tuple[str, pd.DataFrame, pd.DataFrame]]:
    """For each group by `keys` and each rival: a name, our rows and theirs, split by split."""
    for values, own in rows.groupby(keys, sort=False):
        for rival in rivals:
            mine, theirs = (
                own[own[by] == name].set_index(["seed", "fold"]) for name in (ours, rival)
            )
            if len(shared := mine.index.intersection(theirs.index)):
                name = f"{label(rival)} [{', '.join(map(label, values))}]"
                yield name, mine.loc[shared], theirs.loc[shared]


def _fewer_features(parts: Parts) -> Iterator[Check]:
    rows = parts.fcqr("accuracy").drop_duplicates(["dataset", "seed", "fold"])
    for dataset, own in rows.groupby("dataset", sort=False):
        yield Check("Reduction", dataset, estimate(own.n_features_in / own.n_features), "fold", 60)


def _faster(parts: Parts) -> Iterator[Check]:
    rows = parts["reduction_time"]
    largest = rows[rows.n_train == rows.groupby("dataset").n_train.transform("max")]
    for name, ours, theirs in against(largest, ["dataset"], PAPER_RIVALS):
        yield Check("Rival's time over FCQR's", name, _time_ratio(ours, theirs), "times")


def _saves_time(parts: Parts) -> Iterator[Check]:
    for _, ours, theirs in against(parts["total_time"], ["dataset"], ("quickreduct",)):
        savings = time_savings(ours, theirs).groupby(["seed", "fold"]).mean()
        for group, threshold in (("Any saving", 0), ("A saving of 23%", 23)):
            yield Check(group, ours.dataset.iloc[0], estimate(savings), "%", threshold)


def time_savings(ours: pd.DataFrame, theirs: pd.DataFrame) -> pd.Series:
    mine, other = (
        rows.set_index("classifier", append=True).total_seconds for rows in (ours, theirs)
    )
    return (100 * (1 - mine / other)).dropna()


def _precise(parts: Parts) -> Iterator[Check]:
    rows = parts.fcqr("accuracy")
    for (dataset, classifier), own in rows.groupby(["dataset", "classifier"], sort=False):
        name = f"{label(classifier)} [{dataset}]"
        yield Check("Overall precision", name, estimate(own.accuracy), "%", 90)
    for name, svm, other in against(rows, ["dataset"], ("nb", "mlp"), "svm", "classifier"):
        yield Check("SVM's lead", name, paired_bootstrap(parts.results, svm, other), "points")


def _more_accurate(parts: Parts) -> Iterator[Check]:
    for part, group in (("accuracy", "Lead at natural size"), ("equal_size", "Lead at equal size")):
        for name, ours, theirs in against(parts[part], ["dataset", "classifier"], ROUGH_RIVALS):
            yield Check(group, name, paired_bootstrap(parts.results, ours, theirs), "points")


def _finds_planted(parts: Parts) -> Iterator[Check]:
    for name, ours, theirs in against(parts["planted"], ["setting"], ROUGH_RIVALS):
        lead = estimate(ours.feature_precision - theirs.feature_precision)
        yield Check("Lead in precision on synthetic data", name, lead, "points")


def _beats_projections(parts: Parts) -> Iterator[Check]:
    for name, ours, theirs in against(
        parts["projections"], ["dataset"], ("lsa", "lle", "plsa", "lda")
    ):
        yield Check(
            "Lead in accuracy", name, paired_bootstrap(parts.results, ours, theirs), "points"
        )
        yield Check("Rival's time over FCQR's", name, _time_ratio(ours, theirs), "times")


def _time_ratio(ours: pd.DataFrame, theirs: pd.DataFrame) -> Estimate:
    mine, other = (rows.groupby(["seed", "fold"]).reduce_seconds.mean() for rows in (ours, theirs))
    return estimate(np.log(other / mine))


_CLAIMS: list[tuple[str, Callable[[Parts], Iterator[Check]]]] = [
    ("FCQR cuts the number of features more than 60-fold.", _fewer_features),
    ("FCQR is faster than genetic, discernibility and entropy reduction.", _faster),
    ("Reduction and classification take 23% less time than with QuickReduct.", _saves_time),
    ("Overall precision exceeds 90%, and SVM does best.", _precise),
    ("Every classifier is more accurate after FCQR than after other reducers.", _more_accurate),
    ("FCQR picks the truly relevant features more precisely.", _finds_planted),
    ("FCQR beats vector-space and topic models in accuracy and time.", _beats_projections),
]
