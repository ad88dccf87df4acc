"""What graded neighbourhoods, a ridge regression and products of signs make of each column.

Neighbourhoods alone favour nearest-neighbour classifiers, and are noisy on few rows. No search of
one column at a time sees columns that matter only together. As in XOR, the product of their signs
goes with the classes, though none of the signs does.
"""

import math

import numpy as np
from scipy import linalg, stats

from reductlab.support.arrays import Floats, Ints

#: Added to a membership before its logarithm, so that a hopeless row cannot outweigh the others.
FLOOR = 0.1
#: The penalty while columns are added, as a share of a column's own sum of squares.
PENALTY = 0.1
#: The chance that pure noise yields any group of a given size.
ALPHA = 0.01
#: Pairs and triples are sought among this many columns.
PAIR_COLUMNS, TRIPLE_COLUMNS = 3000, 120
#: With more classes, only the leading contrasts between them are tried.
MAX_CONTRASTS = 3
MAX_GROUPS = 50

Group = tuple[int, ...]


def neighbour_weights(distances: Floats, width: float | Floats) -> Floats:
    """They fall exponentially with the squared distance, and each row's sum to 1."""
    weights = np.exp((distances.min(axis=1, keepdims=True) - distances) / width)
    return weights / weights.sum(axis=1, keepdims=True)


class Neighbourhoods:
    """Each row among the other rows, at the given squared distances.

    Its membership is its own class's share among them, by their weights.
    """

    def __init__(self, distances: Floats, width: float | Floats, decisions: Ints) -> None:
        others = distances.copy()
        np.fill_diagonal(others, np.inf)
        self._weights = neighbour_weights(others, width)
        self._same_class = decisions[:, None] == decisions
        self.memberships = (self._weights * self._same_class).sum(axis=1)

    @property
    def log_dependency(self) -> float:
        """What the search raises."""
        return float(np.log(self.memberships + FLOOR).mean())

    def slopes(self, values: Floats) -> Floats:
        """How fast `log_dependency` rises as each column starts to count, up to a common factor.

        That is a weighted sum of squared differences over all pairs, which two products give.
        """
        memberships = self.memberships[:, None]
        pulls = self._weights * (memberships - self._same_class) / (memberships + FLOOR)
        pulls = pulls + pulls.T
        return pulls.sum(axis=1) @ (values * values) - (values * (pulls @ values)).sum(axis=0)


def ridge_weights(values: Floats, targets: Floats) -> Floats:
    """Columns by classes. The penalty grows with the columns, which are mostly noise."""
    n_rows, n_columns = values.shape
    if n_columns > n_rows:
        similarities = values @ values.T + n_columns * np.eye(n_rows)
        return values.T @ linalg.solve(similarities, targets, assume_a="pos")
    products = values.T @ values + n_columns * np.eye(n_columns)
    return linalg.solve(products, values.T @ targets, assume_a="pos")


class ForwardRidge:
    """Keeps what each column would explain beyond those that were added."""

    def __init__(self, values: Floats, targets: Floats) -> None:
        self._products = values.T @ values + PENALTY * len(values) * np.eye(values.shape[1])
        self._with_targets = values.T @ targets

    def gains(self) -> Floats:
        return (self._with_targets**2).sum(axis=1) / np.maximum(self._products.diagonal(), 1e-9)

    def add(self, columns: Ints) -> None:
        for column in columns:
            shares = self._products[:, column] / self._products[column, column]
            self._with_targets -= np.outer(shares, self._with_targets[column])
            self._products -= np.outer(shares, self._products[column])


def interacting(
    values: Floats, residuals: Floats, owners: Ints, is_robust: bool = False
) -> list[Group]:
    """Groups of owners, the most significant first. `values` has its best columns first."""
    signs = _signs(values[:, :PAIR_COLUMNS])
    left, spreads, _ = np.linalg.svd(residuals - residuals.mean(axis=0), full_matrices=False)
    contrasts = left[:, spreads > 1e-6 * spreads[0]][:, :MAX_CONTRASTS].astype(np.float32)
    n_columns, n_contrasts = signs.shape[1], contrasts.shape[1]
    if not n_contrasts:
        return []
    found = _pairs_over(_threshold(n_columns, 2, n_contrasts), signs, contrasts, is_robust)
    few = signs[:, :TRIPLE_COLUMNS]
    threshold = _threshold(few.shape[1], 3, n_contrasts)
    for third in range(2, few.shape[1]):
        pairs = _pairs_over(threshold, few[:, :third], contrasts * few[:, [third]], is_robust)
        found += [(statistic, (*pair, third)) for statistic, pair in pairs]
    found.sort(key=lambda each: (-each[0], each[1]))
    groups = dict.fromkeys(tuple(sorted(set(owners[list(group)].tolist()))) for _, group in found)
    return [group for group in groups if len(group) > 1][:MAX_GROUPS]


def _signs(values: Floats) -> Floats:
    """Above the median or not, standardised."""
    middles = np.median(values, axis=0)
    above = np.where(middles < values.max(axis=0), values > middles, values >= middles)
    spreads = above.std(axis=0)
    return ((above - above.mean(axis=0)) / np.where(spreads > 0, spreads, 1)).astype(np.float32)


def _threshold(n_columns: int, size: int, n_contrasts: int) -> float:
    """Bonferroni's, for a statistic that is chi-square distributed on noise."""
    return stats.chi2.isf(ALPHA / max(1, math.comb(n_columns, size)), n_contrasts)


def _pairs_over(
    threshold: float, signs: Floats, contrasts: Floats, is_robust: bool
) -> list[tuple[float, Group]]:
    statistics = np.zeros((signs.shape[1],) * 2, np.float32)
    for contrast in contrasts.T:
        weighted = signs * contrast[:, None]
        # A few rows that hold two rare values make a large sum, but as large a variance.
        variances = np.maximum((signs**2).T @ weighted**2, 1) if is_robust else 1
        statistics += (signs.T @ weighted) ** 2 / variances
    ones, others = np.nonzero(statistics > threshold)
    ones, others = ones[ones < others], others[ones < others]
    strongest = np.argsort(-statistics[ones, others], kind="stable")[:MAX_GROUPS]
    return [(float(statistics[ones[i], others[i]]), (ones[i], others[i])) for i in strongest]
