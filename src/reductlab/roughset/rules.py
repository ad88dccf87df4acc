"""If-then rules read off a reduct."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reductlab.arrays import Bools, Ints, Matrix
from reductlab.interrupts import interruptible
from reductlab.roughset.definitions import Attributes, column_indices
from reductlab.roughset.discretize import Discretize
from reductlab.roughset.partition import equivalence_classes
from reductlab.roughset.table import DecisionTable


@dataclass(frozen=True)
class Rule:
    """If all conditions hold, then the decision.

    Parameters
    ----------
    conditions : tuple of (str, str)
        Column names, each with the value that it must have.
    decision : object
        The class that follows.
    support : int
        The rows that meet the conditions and have the decision.
    confidence : float
        Their share of all rows that meet the conditions.
    """

    conditions: tuple[tuple[str, str], ...]
    decision: Any
    support: int
    confidence: float

    def __str__(self) -> str:
        premise = " AND ".join(f"{name} is {value}" for name, value in self.conditions)
        return (
            f"IF {premise or 'anything'} THEN {self.decision} "
            f"(support {self.support}, confidence {self.confidence:.2f})"
        )


@interruptible()
def decision_rules(
    X: Matrix,
    y: Any,
    attributes: Attributes = None,
    *,
    shorten: bool = True,
    min_support: int = 1,
    min_confidence: float = 0.0,
    feature_names: Any = None,
    discretize: Discretize = "auto",
    n_bins: int = 5,
) -> list[Rule]:
    """Rules that cover every row, the best supported first.

    Each block of `attributes` gives one rule for each class in it.

    Parameters
    ----------
    X : sparse matrix, array or DataFrame
        The condition attributes, one column each.
    y : array-like
        The decision: one class a row, or one 0/1 column a label.
    attributes : iterable of int or str, or None
        Column indices, or the column names of a DataFrame. None means all.
    shorten : bool
        Drop the conditions that a certain rule can do without, and skip the blocks that such a rule
        already covers.
    min_support : int
        Leave out rules that fewer rows bear out.
    min_confidence : float
        Leave out rules that are right less often.
    feature_names : sequence of str or None
        By default a DataFrame's column names, else x0, x1 and so on.
    discretize : str
        How values become categories, as in `reductlab.QuickReduct`.
    n_bins : int
        Bins for "quantile" and "uniform".

    Examples
    --------
    >>> table = pd.DataFrame({"sky": ["sun", "sun", "rain"], "wind": ["yes", "no", "no"]})
    >>> print(decision_rules(table, ["go", "go", "stay"])[0])
    IF sky is sun THEN go (support 2, confidence 1.00)
    """
    table = DecisionTable.from_data(X, y, discretize, n_bins)
    chosen = column_indices(X, table, attributes)
    if feature_names is None:
        feature_names = getattr(X, "columns", [f"x{i}" for i in range(table.n_attributes)])
    value_names = [
        ["absent", *(table.codings[a].names() if table.codings else ["present"])] for a in chosen
    ]
    codes = table.take(chosen).codes(np.arange(table.n_rows))
    blocks = equivalence_classes(table, chosen)
    labels = np.asarray(y).tolist()
    rules, covered = [], np.zeros(table.n_rows, bool)
    for block in np.argsort(-np.bincount(blocks), kind="stable"):
        met = blocks == block
        row = int(met.argmax())
        if covered[row]:
            continue
        kept: Ints = np.arange(len(chosen))
        if shorten and np.ptp(table.decisions[met]) == 0:
            kept = _needed_conditions(codes[table.decisions != table.decisions[row]] != codes[row])
            met = (codes[:, kept] == codes[row, kept]).all(axis=1)
        covered |= met
        conditions = tuple(
            (str(feature_names[chosen[i]]), value_names[i][codes[row, i]]) for i in kept
        )
        for _, rows in pd.Series(np.flatnonzero(met)).groupby(table.decisions[met]):
            confidence = len(rows) / int(met.sum())
            if len(rows) >= min_support and confidence >= min_confidence:
                rules.append(Rule(conditions, labels[rows.iloc[0]], len(rows), confidence))
    return sorted(rules, key=lambda rule: (-rule.support, -rule.confidence))


def _needed_conditions(excludes: Bools) -> Ints:
    """Drop conditions, weakest first, while each row of another class is still ruled out."""
    n_excluding, needed = excludes.sum(axis=1), np.ones(excludes.shape[1], bool)
    for condition in np.argsort(excludes.sum(axis=0), kind="stable"):
        if (n_excluding > excludes[:, condition]).all():
            n_excluding -= excludes[:, condition]
            needed[condition] = False
    return np.flatnonzero(needed)
