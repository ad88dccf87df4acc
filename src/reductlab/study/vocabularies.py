"""How many terms a cell's splits have between them, which the measure of stability needs."""

from collections.abc import Sequence

from reductlab.study.execution.trials import Evaluation, Trial
from reductlab.study.stages.weigh import fitted_vectorizer, terms_of
from reductlab.support.errors import InputError


def union_sizes(trials: Sequence[Trial]) -> dict[Trial, int]:
    """For the trials on text that store their selections."""
    by_cell: dict[object, list[Trial]] = {}
    for trial in trials:
        cell = trial.test.cell
        if trial.test.loaded.dataset.is_text and cell.settings.store.selections:
            other_keys = [item for item in cell.swept.items() if item[0] != "seed"]
            by_cell.setdefault((cell.part, repr(other_keys)), []).append(trial)
    sizes: dict[Trial, int] = {}
    known: dict[frozenset[str], int] = {}
    for of_cell in by_cell.values():
        by_split = {trial.test.keys.weigh: trial.test for trial in of_cell}
        splits = frozenset(by_split)
        if len(splits) > 1 and splits not in known:
            known[splits] = len(set().union(*map(_terms, by_split.values())))
        if size := known.get(splits):
            sizes |= dict.fromkeys(of_cell, size)
    return sizes


def _terms(evaluation: Evaluation) -> list[str]:
    samples, vectorizer = evaluation.loaded.samples, evaluation.cell.vectorizer
    try:
        fitted = fitted_vectorizer(samples, evaluation.split, vectorizer)
    except InputError:  # its cells have failed, and say why
        return []
    return terms_of(fitted, 0).tolist()
