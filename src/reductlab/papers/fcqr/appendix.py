"""The appendix: each claim part by part, what lies beyond the paper, and the run's particulars."""

from reductlab.analysis.claims import Claim
from reductlab.papers.fcqr import figures, findings, tables
from reductlab.papers.fcqr.parts import RELEVANCE_ROLES, SIZE, Parts
from reductlab.papers.fcqr.prose import TOPICS
from reductlab.report import sections, verdicts
from reductlab.report.document import Block, Bullets, Section
from reductlab.report.sections import if_finished

ESTIMATES = (
    "An estimate is the mean over a corpus's data sets and the claim's classifiers, taken split by "
    "split on the seeds that all share. Its interval is the corrected resampled t, at the largest "
    "ratio of test to training rows among them. A reading that lacks one of them is not run. "
    "parts.csv has every estimate that decides, evidence.csv the data sets and classifiers behind "
    "it, and results.csv every cell."
)
DEVIATIONS = [
    "Rivals keep their defaults in every reading, and read the same text as FCQR.",
    "The paper's six Reuters classes do not exist in Reuters-21578. reuters6 (the six largest "
    "single-topic classes) and sogou6 stand in for them, and r8 is the usual benchmark.",
    "QuickReduct is taken as the traditional method, an entropy tree as C4.5, NMF with the "
    "Kullback-Leibler loss as pLSA, and truncated SVD as PCA on sparse data. LLE runs on LSA axes.",
    "The GA has ROSETTA's population and rates but stops sooner, which helps it in claim 2.",
    "The default reading was chosen by cross-validation within r8's standard training set, among "
    "settings that cut its terms 60-fold, so it is no independent test of claim 1.",
    "Duplicate documents are kept; results.csv counts those that cross a split.",
]


def appendix_sections(parts: Parts, claims: list[Claim]) -> list[Section]:
    evidence, results = _evidence(parts, claims), parts.results
    by_claim = [
        Section(
            f"{claim.number}. {TOPICS[claim.number].capitalize()}",
            [
                f"The claim: {claim.statement}",
                *verdicts.claim_blocks(claim),
                *evidence.get(claim.number, []),
            ],
        )
        for claim in claims
    ]
    readings = verdicts.reading_tables(parts.readings) if parts.readings.table else []
    outline = [
        *sections.failures(results),
        Section("Estimates", [ESTIMATES]),
        *by_claim,
        Section("Equal size", _equal_size(parts)),
        Section("Beyond the paper", _beyond(parts)),
        Section("Readings", list(readings)),
        Section("Corpora", [*tables.corpora(parts), *tables.decision_table(parts)]),
        Section("Selected terms and pairs", sections.selections(results)),
        Section("Deviations from the paper", [Bullets(DEVIATIONS)]),
        sections.provenance(results),
    ]
    return sections.filled(outline)


def _evidence(parts: Parts, claims: list[Claim]) -> dict[int, list[Block]]:
    natural = if_finished(tables.accuracy, parts.default("accuracy"), "accuracy", "natural size")
    evidence: dict[int, list[Block]] = {
        5: [*natural, *findings.patience(parts)],
        6: if_finished(tables.relevance, parts.default(*RELEVANCE_ROLES)),
    }
    if clock := parts.clock:
        evidence[2] = [*tables.time_by_rival(parts["reduction_time"], claims[1], clock)]
        evidence[3] = if_finished(tables.total_time, parts["total_time"], clock)
        evidence[7] = if_finished(figures.projections, parts.default("projections"), clock)
    return evidence


def _equal_size(parts: Parts) -> list[Block]:
    blocks: list[Block] = [*tables.equal_size_leads(parts)]
    for budget in findings.BUDGETS:
        cells = findings.under_budget(parts.default("equal_size"), budget)
        size = f"equal size, under budget={budget}"
        blocks += if_finished(figures.equal_size, cells, budget)
        blocks += if_finished(tables.accuracy, cells, f"equal_size_{budget}", size)
    note = "The paper does not compare at equal size, so nothing here counts towards a verdict."
    return [note, *blocks] if blocks else []


def _beyond(parts: Parts) -> list[Block]:
    curves = parts.default("curves").dropna(subset=SIZE)
    blocks: list[Block] = []
    for dataset, of_dataset in curves.groupby("dataset", sort=False):
        blocks += if_finished(figures.by_size, of_dataset, dataset)
    blocks += if_finished(tables.by_size, curves)
    blocks += if_finished(tables.multi_label, parts.default("multi_label"))
    note = "Nothing here counts towards a verdict. The fuzzy boundary is our own extension."
    return [note, *blocks] if blocks else []
