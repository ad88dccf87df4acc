"""The paper's report: verdicts first, then the evidence."""

from collections.abc import Callable

import pandas as pd

from reductlab.papers.fcqr import figures, tables
from reductlab.papers.fcqr.claims import RULE, judge
from reductlab.papers.fcqr.parts import Parts
from reductlab.report import sections as common
from reductlab.report.document import Block, Bullets, Code, Document, Section, Table
from reductlab.results import Results, to_csv

INTRODUCTION = (
    "La, Cao and Xu (2019), Dimensionality Reduction by Feature Co-Occurrence based Rough Set, "
    "International Journal of Performability Engineering 15(1):307-316, makes seven claims for its "
    "FCQR reducer. This report tests them on a reconstruction of the method."
)
DEVIATIONS = [
    "FCQR and IQR are rebuilt from the paper's prose. Its pseudo code, thresholds, tables and "
    "figures were not available, so a verdict is about this reconstruction.",
    "The paper's six Reuters classes do not exist in Reuters-21578. reuters6 (the six largest "
    "single-topic classes) and sogou6 stand in for them, and r8 is the usual benchmark.",
    "The relevance labels behind Figure 7 are private. Synthetic data with planted features stands "
    "in for them.",
    "QuickReduct is taken as the traditional method, an entropy tree as C4.5, NMF with the "
    "Kullback-Leibler loss as pLSA, and truncated SVD as PCA on sparse data. LLE runs on LSA axes.",
    "All reducers run on one optimised engine. The discernibility reducer stores no matrix, so it "
    "is far faster than the textbook form that the paper may have timed.",
    "FCQR's defaults were chosen by cross-validation within r8's standard training set, among "
    "settings that cut its terms 60-fold, so claim 1 is not an independent test there. The random "
    "splits of r8 and reuters6 reuse some of those documents for testing.",
    "The splits share documents, so an interval over splits shows their spread, not that of new "
    "corpora. Duplicate documents are kept; results.csv counts those that cross a split.",
]


def document(results: Results) -> Document:
    parts = Parts(results)
    claims = judge(parts)
    verdicts = pd.DataFrame(
        [(f"{c.number}. {c.statement}", c.measured, c.verdict) for c in claims],
        columns=["claim", "measured", "verdict"],
    )
    overview = Table(
        "verdicts",
        "Parentheses hold 95% intervals, and brackets name the case.",
        verdicts[["claim", "verdict", "measured"]],
    )
    skipped = [f"Skipped {name}: {why}" for name, why in results.meta["skipped"].items()]

    def given(part: str, *makers: Callable[[pd.DataFrame], Block]) -> list[Block]:
        return [make(parts[part]) for make in makers] if len(parts[part]) else []

    opening: list[Block] = [
        INTRODUCTION,
        overview,
        RULE,
        *skipped,
        "To run it again:",
        Code(results.meta["command"]),
    ]
    evidence: dict[str, list[Block]] = {
        "Features": [
            *tables.decision_table(parts),
            *given("feature_counts", tables.feature_counts),
        ],
        "Time": given("reduction_time", figures.reduction_time)
        + given("total_time", tables.total_time),
        "Accuracy": [
            *([tables.precision_by_class(parts)] if len(parts.fcqr("accuracy")) else []),
            *given("accuracy", lambda rows: figures.accuracy(rows, parts["equal_size"])),
            *given("accuracy", lambda rows: tables.accuracy(rows, "accuracy", "natural size")),
            *given("equal_size", lambda rows: tables.accuracy(rows, "equal_size", "equal size")),
        ],
        "Relevant features": given("planted", figures.planted),
        "Projections": given("projections", figures.projections),
        "Beyond the paper": _beyond(parts) + given("multi_label", tables.multi_label),
        "Selected terms and pairs": common.selections(results),
        "Deviations from the paper": [Bullets(DEVIATIONS)],
        "Every check": [
            Table(f"claim{c.number}", f"Claim {c.number}: {c.statement}", tables.checks(c.checks))
            for c in claims
            if c.checks
        ],
    }
    sections = [
        Section("Verdicts", opening),
        *common.failures(results),
        *(Section(title, blocks) for title, blocks in evidence.items() if blocks),
        common.provenance(results),
    ]
    return Document(results.meta["title"], sections, [overview], {"claims.csv": to_csv(verdicts)})


def _beyond(parts: Parts) -> list[Block]:
    rows = parts["curves"]
    if rows.empty:
        return []
    return [
        "Nothing in this section counts towards a verdict. The fuzzy-boundary reducer is our "
        "extension, not the paper's.",
        *(figures.by_size(*group) for group in rows.groupby("dataset", sort=False)),
        tables.by_size(rows),
        *tables.pair_ablation(parts),
    ]
