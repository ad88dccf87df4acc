"""La, Cao and Xu (2019): Dimensionality Reduction by Feature Co-Occurrence based Rough Set.

Its report is an article, an appendix, and the files from which the verdicts follow.
"""

from dataclasses import replace

from reductlab.papers.fcqr.appendix import appendix_sections
from reductlab.papers.fcqr.article import Article
from reductlab.papers.fcqr.claims import judge
from reductlab.papers.fcqr.parts import Parts
from reductlab.report import verdicts
from reductlab.report.comparison import comparison_document
from reductlab.report.document import Document
from reductlab.store import StoredRun

TITLE = "Does FCQR hold? A reproduction of La, Cao and Xu (2019)"


def document(results: StoredRun) -> Document:
    parts = Parts(results)
    claims = judge(parts)
    return Document(
        results.record.title or TITLE,
        Article(parts, claims).sections(),
        [verdicts.verdict_table(claims)],
        verdicts.claim_files(claims) | _compared(parts).files,
        appendix_sections(parts, claims),
    )


def _compared(parts: Parts) -> Document:
    """The reducers at their natural size, as any comparison would rank them."""
    axes = {"": ["dataset", "reducer", "classifier"]}
    cells = parts.results.cells.loc[parts.default("accuracy").index].drop(columns="part")
    meta = parts.results.meta | {"axes": axes}
    return comparison_document(replace(parts.results, cells=cells, meta=meta))
