"""How many terms a cell's splits have between them, which the measure of stability needs."""

from collections.abc import Sequence

from reductlab.study.execution.chains import Chain, Trial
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
        chains = {trial.test.keys.weigh: trial.test for trial in of_cell}
        if len(chains) > 1:
            if frozenset(chains) not in known:
                known[frozenset(chains)] = _union_size(chains)
            if size := known[frozenset(chains)]:
                sizes |= dict.fromkeys(of_cell, size)
    return sizes


def _union_size(chains: dict[str, Chain]) -> int:
    """By the keys of their weighing, which hold the data, the splits and the vectorizer."""
    vectorizer = next(iter(chains.values())).cell.vectorizer
    question = "union of terms", sorted(chains)
    return vectorizer.fact(question, lambda: len(set().union(*map(_terms, chains.values()))))


def _terms(chain: Chain) -> list[str]:
    from reductlab.study.stages.weigh import fitted_vectorizer, terms_of  # with scikit-learn

    try:
        fitted = fitted_vectorizer(chain.loaded.samples, chain.split, chain.cell.vectorizer)
    except InputError:  # its cells have failed, and say why
        return []
    return terms_of(fitted, 0).tolist()
