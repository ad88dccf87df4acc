"""The paper's seven claims, each as the checks from which its verdict follows."""

from dataclasses import replace
from operator import sub

from reductlab.analysis.claims import Check, Claim, Measure
from reductlab.analysis.samples import RESOLUTION
from reductlab.papers.fcqr import time_claims
from reductlab.papers.fcqr.parts import OURS, Parts
from reductlab.papers.fcqr.readings import Measured, not_run
from reductlab.report.verdicts import ranges
from reductlab.report.wording import listed, span

CLASSIFIERS = ("svm", "nb", "mlp")
RIVALS = ("ga", "discernibility", "entropy", "iqr", "quickreduct")
PROJECTIONS = ("lsa", "lle", "plsa", "lda")
RELEVANCE_ROLES = ("lexicon", "probes", "planted")

FACTOR = Measure("reduction factor", 60, "FCQR cuts the terms by a factor of {}", 0, is_ratio=True)
PRECISION = Measure("overall precision (%)", 90, "precision is {}%")
SVM_LEAD = Measure("SVM's lead (points)", 0, "SVM leads by {} points")
ACCURACY_LEAD = Measure("lead in accuracy (points)", 0, "FCQR leads in accuracy by {} points")
RELEVANCE_LEAD = Measure("lead in relevant features (points)", 0, "FCQR leads by {} points")


def judge(parts: Parts) -> list[Claim]:
    return [
        fewer_features(parts),
        time_claims.faster(parts),
        time_claims.saves_time(parts),
        precise(parts),
        more_accurate(parts),
        finds_relevant_features(parts),
        beats_projections(parts),
    ]


def fewer_features(parts: Parts) -> Claim:
    factors = Measured(parts["accuracy"], "reduction_factor", per_classifier=False)
    return _claim(
        parts,
        1,
        "FCQR cuts the number of features more than 60-fold.",
        "The training vocabulary over the selected terms must exceed 60 on each corpus.",
        [*factors.levels(FACTOR), *not_run(FACTOR, parts.skipped("accuracy"))],
        "accuracy",
    )


def precise(parts: Parts) -> Claim:
    accuracy = Measured(parts["accuracy"], "accuracy")
    checks = list(accuracy.levels(PRECISION, CLASSIFIERS))
    for other in accuracy.cases(SVM_LEAD, CLASSIFIERS[1:]):
        check = replace(other, classifier="svm", rival=other.classifier)
        if not accuracy.is_left_out(other):
            check = check.between(accuracy.ours(check), accuracy.ours(other), sub)
        checks.append(check)
    return _claim(
        parts,
        4,
        "Overall precision exceeds 90%, and SVM does best.",
        "After FCQR, each classifier must label over 90% of the test documents correctly, and SVM "
        "must lead the others, on each corpus.",
        [*checks, *not_run(PRECISION, parts.skipped("accuracy"))],
        "accuracy",
    )


def more_accurate(parts: Parts) -> Claim:
    leads = Measured(parts["accuracy"], "accuracy").leads(ACCURACY_LEAD, RIVALS, CLASSIFIERS)
    return _claim(
        parts,
        5,
        "Every classifier is more accurate after FCQR than after other reducers.",
        "FCQR must lead each rival with each classifier on each corpus. As in the paper, every "
        "reducer stops at its natural size.",
        [*leads, *not_run(ACCURACY_LEAD, parts.skipped("accuracy"))],
        "accuracy",
    )


def finds_relevant_features(parts: Parts) -> Claim:
    checks = not_run(RELEVANCE_LEAD, parts.skipped(*RELEVANCE_ROLES))
    for role in RELEVANCE_ROLES:
        precision = Measured(parts[role], "feature_precision", per_classifier=False)
        checks += precision.leads(RELEVANCE_LEAD, RIVALS)
    claim = _claim(
        parts,
        6,
        "FCQR picks the truly relevant features more precisely.",
        "The share of relevant features among those selected must be higher than each rival's, on "
        "each data set. Relevant are the words of an opinion lexicon, a table's real columns among "
        "shuffled probes, or planted features.",
        checks,
        *RELEVANCE_ROLES,
    )
    leads = [check.estimate.mean for check in checks if check.estimate]
    n_ties = sum(abs(lead) <= 100 * RESOLUTION for lead in leads)
    n_wins = sum(check.holds for check in checks)
    finding = (
        f"FCQR leads in {n_wins:,} of {len(leads):,} comparisons, ties in {n_ties:,} and trails in "
        f"{len(leads) - n_wins - n_ties:,}"
    )
    return replace(claim, finding=finding)


def beats_projections(parts: Parts) -> Claim:
    cells = parts.default("projections")
    classifiers = list(cells.classifier.unique())
    checks = list(Measured(cells, "accuracy").leads(ACCURACY_LEAD, PROJECTIONS, classifiers))
    checks += time_claims.time_ratios(cells, PROJECTIONS)
    claim = _claim(
        parts,
        7,
        "FCQR beats vector-space and topic models in accuracy and time.",
        "FCQR must be more accurate and faster than each projection, and each gets as many "
        "dimensions as FCQR selects terms. This rests on the default reading.",
        checks,
        "projections",
    )
    beaten = {check.rival for check in checks} - {c.rival for c in checks if not c.holds}
    finding = f"{len(beaten)} of {len(PROJECTIONS)} models are beaten: {ranges(checks)}"
    ours = cells[(cells.reducer == OURS) & (cells.stop_reason == "max_features")]
    if len(ours):
        finding += f", but FCQR was capped at {span(ours.n_features, 0)} terms"
    return replace(claim, finding=finding)


def _claim(
    parts: Parts, number: int, statement: str, rule: str, checks: list[Check], *roles: str
) -> Claim:
    has_a_part = any(len(parts[role]) for role in roles)
    lacks = "" if has_a_part else f"the part {listed(f'paper/{role}' for role in roles)}"
    return Claim(number, statement, rule, checks, parts.readings, lacks)
