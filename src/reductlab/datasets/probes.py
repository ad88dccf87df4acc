"""Columns that are known to be irrelevant, to see how often a reducer falls for them."""

import numpy as np

from reductlab.columns import Values
from reductlab.datasets.dataset import Dataset, with_table
from reductlab.support.errors import InputError


def with_probes(dataset: Dataset, n_copies: int) -> Dataset:
    """Add shuffled copies of every column. The real columns count as the relevant ones."""
    if not n_copies:
        return dataset
    table, rng = dataset.table, np.random.RandomState(0)  # its stream is frozen
    if table is None:
        raise InputError(f"{dataset.source} is sparse, and probes need a table; set probes=0.")
    typed = list(table.each())
    typed += [
        (column._replace(name=f"{column.name} (probe {copy + 1})"), rng.permutation(cells))
        for copy in range(n_copies)
        for column, cells in typed
    ]
    # Ties go to the lower column, which must not be the real one every time.
    mixed = [typed[position] for position in rng.permutation(len(typed))]
    probed = with_table(dataset, Values.of(mixed, (len(table), len(mixed))))
    probed.planted, probed.image_shape = frozenset(table.columns), None
    return probed
