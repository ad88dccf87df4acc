"""Setting FCQR in each of its readings beside rivals that read the same text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import sub

import pandas as pd

from reductlab.analysis.claims import DEFAULT_READING, Check, Gap, Measure
from reductlab.analysis.samples import Sample, samples_by
from reductlab.papers.fcqr.parts import OURS


class Measured:
    """One column of some cells. Without `per_classifier`, any classifier's cell will do."""

    def __init__(self, cells: pd.DataFrame, column: str, per_classifier: bool = True) -> None:
        if not per_classifier:
            finished_first = cells.sort_values("status", key=lambda s: s != "ok", kind="stable")
            same_fit = ["dataset", "reducer", "reading", "vectorizer", "seed", "split_hash"]
            cells = finished_first.drop_duplicates(same_fit).sort_index().assign(classifier="")
        ours = cells[cells.reducer == OURS]
        rivals = cells[(cells.reducer != OURS) & (cells.reading == DEFAULT_READING)]
        self._ours = samples_by(ours, ["dataset", "reading", "classifier"], column)
        self._rivals = samples_by(
            rivals, ["dataset", "vectorizer", "classifier", "reducer"], column
        )
        self._texts = dict(
            zip(zip(ours.dataset, ours.reading, strict=True), ours.vectorizer, strict=True)
        )
        self._datasets = list(pd.unique(cells.dataset))
        self._readings = list(pd.unique(ours.reading)) or [DEFAULT_READING]

    def cases(self, measure: Measure, classifiers: Sequence[str] = ("",)) -> Iterator[Check]:
        """An empty check for each reading, data set and classifier."""
        for reading in self._readings:
            for dataset in self._datasets:
                for classifier in classifiers:
                    yield Check(measure, dataset, classifier, reading=reading)

    def ours(self, case: Check) -> Sample | None:
        return self._ours.get((case.dataset, case.reading, case.classifier))

    def is_left_out(self, case: Check) -> bool:
        """Whether the config runs this classifier in other readings only."""
        others = (replace(case, reading=reading) for reading in self._readings)
        return self.ours(case) is None and any(self.ours(other) for other in others)

    def levels(self, measure: Measure, classifiers: Sequence[str] = ("",)) -> Iterator[Check]:
        for case in self.cases(measure, classifiers):
            yield case if self.is_left_out(case) else case.of(self.ours(case))

    def leads(
        self, measure: Measure, rivals: Sequence[str], classifiers: Sequence[str] = ("",)
    ) -> Iterator[Check]:
        for case in self.cases(measure, classifiers):
            text = self._texts.get((case.dataset, case.reading))
            for rival in rivals:
                check = replace(case, rival=rival)
                theirs = self._rivals.get((case.dataset, text, case.classifier, rival))
                yield (
                    check if self.is_left_out(case) else check.between(self.ours(case), theirs, sub)
                )


def not_run(measure: Measure, datasets: Sequence[str], engine: str = "tuned") -> list[Check]:
    return [Check(measure, dataset, engine=engine, found=Gap.NOT_RUN) for dataset in datasets]
