"""The paper's report: the verdicts, the evidence claim by claim, and what lies beyond the paper."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pandas as pd

from reductlab.papers.fcqr import figures, findings, tables
from reductlab.papers.fcqr.claims import RELEVANCE_ROLES, judge
from reductlab.papers.fcqr.parts import OURS, SIZE, Parts
from reductlab.report import sections, verdicts
from reductlab.report.document import Block, Bullets, Code, Document, Plot, Section
from reductlab.report.study import Study
from reductlab.results import Results

TITLE = "The FCQR paper, claim by claim"
HEADINGS = {
    1: "Fewer features",
    2: "Faster reduction",
    3: "Less time in all",
    4: "Precision",
    5: "Accuracy",
    6: "Relevant features",
    7: "Projections",
}
DEVIATIONS = [
    "FCQR and IQR are rebuilt from the paper's prose. Its pseudo code, thresholds, tables and "
    "figures were not available, so a verdict is about this reconstruction. Rivals keep their "
    "defaults in every reading.",
    "The paper's six Reuters classes do not exist in Reuters-21578. reuters6 (the six largest "
    "single-topic classes) and sogou6 stand in for them, and r8 is the usual benchmark.",
    "The relevance labels behind Figure 7 are private. An opinion lexicon, shuffled probe columns "
    "and planted features stand in for them.",
    "QuickReduct is taken as the traditional method, an entropy tree as C4.5, NMF with the "
    "Kullback-Leibler loss as pLSA, and truncated SVD as PCA on sparse data. LLE runs on LSA axes.",
    "The plain engine is our idea of the textbook algorithms, and bears only small samples. The "
    "paper does not describe the programs that it timed.",
    "The GA has ROSETTA's population and rates but stops sooner, which helps it in claim 2.",
    "The default reading was chosen by cross-validation within r8's standard training set, among "
    "settings that cut its terms 60-fold, so it is no independent test of claim 1. The other "
    "readings were fixed before any was scored.",
    "Duplicate documents are kept; results.csv counts those that cross a split.",
]


def document(results: Results) -> Document:
    parts, record = Parts(results), results.record
    claims = judge(parts)
    overview = verdicts.verdict_table(claims)
    skipped = [
        f"Skipped {name}, so its checks are not run. {why}" for name, why in record.skipped.items()
    ]
    opening: list[Block] = [findings.abstract(parts, claims), overview, verdicts.RULE, *skipped]
    opening += ["To run it again:", Code(record.command)]

    evidence, study = _evidence(parts), _study(parts)
    by_claim = [
        Section(
            f"{claim.number}. {HEADINGS[claim.number]}",
            [
                f"The claim: {claim.statement}",
                *verdicts.claim_blocks(claim),
                *evidence[claim.number],
            ],
        )
        for claim in claims
    ]
    readings = verdicts.reading_tables(parts.readings) if parts.readings.table else []
    outline = [
        Section("Verdicts", opening),
        *sections.failures(results),
        Section("Corpora", [*tables.corpora(parts), *tables.decision_table(parts)]),
        *by_claim,
        Section("Beyond the paper", [*_beyond(parts), *_first_ranks(study)]),
        Section("Readings", list(readings)),
        Section("Selected terms and pairs", sections.selections(results)),
        Section("Deviations from the paper", [Bullets(DEVIATIONS)]),
        sections.provenance(results),
    ]
    filled = [section for section in outline if section.blocks]
    files = verdicts.claim_files(claims) | study.files
    return Document(record.title or TITLE, filled, [overview], files)


def _evidence(parts: Parts) -> dict[int, list[Block]]:
    """The paper's own tables and figures, under the claims that they bear on."""
    accuracy, equal_size = parts.default("accuracy"), parts.default("equal_size")
    times = parts.default("reduction_time")
    relevance = pd.concat(parts.default(role) for role in RELEVANCE_ROLES)
    return {
        1: _if_any(tables.feature_counts, parts.default("feature_counts")),
        2: _if_any(figures.reduction_time, times) + _if_any(tables.time_by_rival, times),
        3: _if_any(tables.total_time, parts.default("total_time")),
        4: _if_any(
            lambda ours: tables.precision_by_class(ours, parts.results.classes),
            accuracy[accuracy.reducer == OURS],
        ),
        5: [
            *_if_any(figures.accuracy, accuracy),
            *_if_any(lambda cells: tables.accuracy(cells, "accuracy", "natural size"), accuracy),
            *findings.patience(parts),
            *(
                f"Our own finding, outside the verdict. {text}"
                for text in findings.equal_size(parts)
            ),
            *_if_any(figures.equal_size, equal_size),
            *_if_any(lambda cells: tables.accuracy(cells, "equal_size", "equal size"), equal_size),
        ],
        6: _if_any(figures.relevance, relevance) if "feature_precision" in relevance else [],
        7: _if_any(figures.projections, parts.default("projections")),
    }


def _beyond(parts: Parts) -> list[Block]:
    curves = parts.default("curves").dropna(subset=SIZE)
    variants = pd.concat([curves, parts.default("pair_ablation")])
    blocks: list[Block] = []
    for dataset, own in curves.groupby("dataset", sort=False):
        blocks += _if_any(partial(figures.by_size, str(dataset)), own)
    blocks += _if_any(tables.by_size, curves)
    blocks += _if_any(
        tables.pair_ablation, variants[variants.reducer.isin([OURS, "fcqr_no_pairs"])]
    )
    blocks += _if_any(tables.multi_label, parts.default("multi_label"))
    note = "Nothing here counts towards a verdict. The fuzzy boundary is our own extension."
    return [note, *blocks] if blocks else []


def _study(parts: Parts) -> Study:
    """The reducers at their natural size, as any comparison would rank them."""
    axes = {"": ["dataset", "reducer", "classifier"]}
    cells = parts.results.cells.loc[parts.default("accuracy").index].drop(columns="part")
    return Study.of(replace(parts.results, cells=cells, meta=parts.results.meta | {"axes": axes}))


def _first_ranks(study: Study) -> list[Plot]:
    plots = [
        block for section in study.sections for block in section.blocks if isinstance(block, Plot)
    ]
    return [plot for plot in plots if plot.name.startswith("critical_difference")][:1]


def _if_any(make: Callable[[pd.DataFrame], Block], cells: pd.DataFrame) -> list[Block]:
    return [make(cells)] if (cells.status == "ok").any() else []
