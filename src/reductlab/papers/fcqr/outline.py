"""The paper's report: an article, its appendix, and the files from which the verdicts follow."""

from dataclasses import replace

from reductlab.papers.fcqr.appendix import appendix
from reductlab.papers.fcqr.article import Article
from reductlab.papers.fcqr.claims import judge
from reductlab.papers.fcqr.parts import Parts
from reductlab.report import verdicts
from reductlab.report.document import Document
from reductlab.report.study import Study
from reductlab.store import StoredRun

TITLE = "Does FCQR hold? A reproduction of La, Cao and Xu (2019)"


def document(results: StoredRun) -> Document:
    parts = Parts(results)
    claims = judge(parts)
    return Document(
        results.record.title or TITLE,
        Article(parts, claims).sections(),
        [verdicts.verdict_table(claims)],
        verdicts.claim_files(claims) | _study(parts).files,
        appendix(parts, claims),
    )


def _study(parts: Parts) -> Study:
    """The reducers at their natural size, as any comparison would rank them."""
    axes = {"": ["dataset", "reducer", "classifier"]}
    cells = parts.results.cells.loc[parts.default("accuracy").index].drop(columns="part")
    return Study.of(replace(parts.results, cells=cells, meta=parts.results.meta | {"axes": axes}))
