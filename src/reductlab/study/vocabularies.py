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
        evaluations = {trial.test.keys.weigh: trial.test for trial in of_cell}
        if len(evaluations) > 1:
            if frozenset(evaluations) not in known:
                known[frozenset(evaluations)] = len(set().union(*map(_terms, evaluations.values())))
            if size := known[frozenset(evaluations)]:
                sizes |= dict.fromkeys(of_cell, size)
    return sizes


def _terms(evaluation: Evaluation) -> list[str]:
    try:
        fitted = fitted_vectorizer(
            evaluation.loaded.samples, evaluation.split, evaluation.cell.vectorizer
        )
    except InputError:  # its cells have failed, and say why
        return []
    return terms_of(fitted, 0).tolist()
