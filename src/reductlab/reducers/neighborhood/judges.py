"""What graded neighbourhoods, and a ridge regression on the classes, make of each column.

Neighbourhoods alone favour nearest-neighbour classifiers, and are noisy on few rows.
"""

import numpy as np
from scipy import linalg

from reductlab.support.arrays import Floats, Ints

#: Added to a membership before its logarithm, so that a hopeless row cannot outweigh the others.
FLOOR = 0.1
#: The penalty while columns are added, as a share of a column's own sum of squares.
PENALTY = 0.1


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
