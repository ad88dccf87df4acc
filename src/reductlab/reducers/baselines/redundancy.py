"""The baselines that add one column at a time, and avoid what the chosen ones tell already."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from reductlab.reducers.baselines.base import Baseline, highest
from reductlab.reducers.scaled import ScaledColumns
from reductlab.reducers.training import Target, Training
from reductlab.roughset.kernels.curve_gains import all_gains
from reductlab.roughset.measures import ENTROPY
from reductlab.roughset.search import Growth, Step, Stop, grow
from reductlab.roughset.tables.partition import Partition, equivalence_classes
from reductlab.roughset.tables.table import DecisionTable
from reductlab.support.arrays import Ints

#: Keeps the quotient finite.
LEAST_CORRELATION = 1e-3


class CMIM(Baseline):
    """Fleuret (2004): add the column that is most informative given any one chosen column.

    Other Parameters
    ----------------
    max_features, discretize, n_bins, random_state : optional
        As in `Baseline`. It draws nothing.
    """

    _measure = ENTROPY

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        gains, pool_size = all_gains(Partition.of(table), ENTROPY), 2 * k
        while True:
            pool = np.sort(highest(gains, pool_size))
            best_outsider = np.delete(gains, pool).max(initial=-1)
            found = grow(_Minima(table.take(pool), gains[pool], best_outsider), k, verbose=None)
            if found.stop is Stop.MAX_FEATURES:
                return pool[found.attributes]
            pool_size *= 4


class _Minima(Growth):
    def __init__(self, pool: DecisionTable, gains: Ints, best_outsider: int) -> None:
        super().__init__()
        self._start, self._scores, self._best_outsider = Partition.of(pool), gains, best_outsider

    def best(self) -> Step | Stop:
        # Scores only fall, so no outsider can win while the winner's score beats its gain.
        if self._scores.max() <= self._best_outsider:
            return Stop.CANDIDATES_EXHAUSTED
        return Step([int(self._scores.argmax())])

    def add(self, step: Step) -> None:
        super().add(step)
        given_it = all_gains(self._start.refined(step.attributes), ENTROPY)
        self._scores = np.minimum(self._scores, given_it)
        self._scores[step.attributes] = -1


class MRMR(Baseline):
    """Ding and Peng's (2005) quotient: F over the mean absolute correlation with those chosen.

    Other Parameters
    ----------------
    max_features, discretize, n_bins, random_state : optional
        As in `Baseline`. It reads numbers as they are. It draws nothing.
    """

    def _fit(self, data: Training) -> None:
        numbers = self._numbers(data)
        k = self._n_wanted(numbers.n_columns)
        found = grow(_Quotients(numbers, data.target), k, verbose=None)
        self._record_without_table(data, self._first(np.array(found.attributes)))


class _Quotients(Growth):
    def __init__(self, numbers: ScaledColumns, target: Target) -> None:
        super().__init__()
        self._numbers, self._relevance = numbers, numbers.f_scores(target.labels)
        means = np.asarray(numbers.values.mean(axis=0)).ravel()
        variances = np.asarray((numbers.values * numbers.values).mean(axis=0)).ravel() - means**2
        self._spreads = np.sqrt(np.where(variances > 1e-12, variances, np.inf))
        self._redundancy = np.zeros(numbers.n_columns)

    def best(self) -> Step:
        quotients = self._relevance / (self._redundancy if self.chosen else 1)
        quotients[self.chosen] = -1
        return Step([int(quotients.argmax())])

    def add(self, step: Step) -> None:
        super().add(step)
        numbers, spreads = self._numbers, self._spreads
        is_added = np.isin(numbers.owners, step.attributes)
        added = numbers.columns(np.array(step.attributes)).dense / spreads[is_added]
        correlations = abs(numbers.values.T @ added).max(axis=1) / spreads / numbers.n_rows
        strongest = np.full(numbers.n_columns, LEAST_CORRELATION)
        np.maximum.at(strongest, numbers.owners, correlations)
        self._redundancy += strongest


class MutualInformationMRMR(Baseline):
    """Add the column whose information on the class most exceeds its mean on those chosen.

    Other Parameters
    ----------------
    max_features, discretize, n_bins, random_state : optional
        As in `Baseline`. It draws nothing.

    References
    ----------
    Peng, Long and Ding, Feature selection based on mutual information, IEEE Transactions on
    Pattern Analysis and Machine Intelligence 27(8), 2005.
    """

    _measure = ENTROPY

    def _best_columns(self, table: DecisionTable, labels: sparse.csr_array, k: int) -> Ints:
        return np.array(grow(_Differences(table), k, verbose=None).attributes)


class _Differences(Growth):
    def __init__(self, table: DecisionTable) -> None:
        super().__init__()
        self._table, self._relevance = table, _information_on(table.decisions, table)
        self._redundancy = np.zeros(table.n_attributes)

    def best(self) -> Step:
        scores = self._relevance - self._redundancy / max(1, len(self.chosen))
        scores[self.chosen] = -np.inf
        return Step([int(scores.argmax())])

    def add(self, step: Step) -> None:
        super().add(step)
        values = equivalence_classes(self._table, step.attributes)
        self._redundancy += _information_on(values, self._table)


def _information_on(values: Ints, table: DecisionTable) -> Ints:
    """Each attribute's mutual information with `values`, in fixed point."""
    return all_gains(Partition.of(replace(table, decisions=values.astype(np.int32))), ENTROPY)
