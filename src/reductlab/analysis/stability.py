"""How much selections agree: from split to split, and from method to method."""

from collections import Counter
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd

from reductlab.analysis.comparison import Comparison
from reductlab.analysis.samples import SplitId
from reductlab.analysis.statistics import Estimate, critical_t
from reductlab.support.arrays import Floats

Selection = frozenset[str]


def selections_by_number(selected: pd.DataFrame) -> dict[int, Selection]:
    return {
        n: frozenset(names) for n, names in selected.groupby("selection").feature.agg(list).items()
    }


class Selections:
    """Each method's features on each split. Terms are matched by name."""

    def __init__(self, comparison: Comparison, by_number: dict[int, Selection]) -> None:
        self._comparison = comparison
        self._stabilities: dict[tuple[str, str], Estimate] = {}
        self._by_split: dict[tuple[str, str], dict[SplitId, Selection]] = {}
        self._n_features: dict[tuple[str, str], float] = {}
        columns = dict.fromkeys([*comparison.cells, "selection", "n_features_union"])
        every_cell = comparison.cells.reindex(columns=list(columns))
        for place, cells in every_cell.groupby(["dataset", "method"], sort=False):
            if not cells.selection.isin(by_number).all():  # it failed, projects or stored none
                continue
            splits = zip(cells.data_hash, cells.split_hash, strict=True)
            self._by_split[place] = dict(zip(splits, cells.selection.map(by_number), strict=True))
            self._n_features[place] = cells.n_features_union.fillna(cells.n_features_in).max()

    def __bool__(self) -> bool:
        return bool(self._by_split)

    def stability(self, dataset: str, method: str) -> Estimate:
        place = dataset, method
        if place not in self._stabilities:
            selections = list(self._by_split.get(place, {}).values())
            self._stabilities[place] = nogueira(selections, self._n_features.get(place, np.nan))
        return self._stabilities[place]

    def frequencies(self, dataset: str) -> pd.DataFrame:
        """Features by methods: the share of splits that selected each. The commonest come first."""
        shares = {}
        for method in self._comparison.methods:
            if by_split := self._by_split.get((dataset, method)):
                counts = Counter(name for names in by_split.values() for name in names)
                shares[method] = pd.Series(counts) / len(by_split)
        table = pd.DataFrame(shares).fillna(0).sort_index()
        return table.loc[table.sum(axis=1).sort_values(ascending=False, kind="stable").index]

    def overlap(self) -> pd.DataFrame:
        """Jaccard's index of two methods on the same split, averaged over splits and data sets."""
        methods = list(dict.fromkeys(method for _, method in self._by_split))
        table = pd.DataFrame(np.nan, methods, methods)
        for one, other in combinations_with_replacement(methods, 2):
            means = []
            for dataset in self._comparison.datasets:
                ours, theirs = (self._by_split.get((dataset, name), {}) for name in (one, other))
                if shared := ours.keys() & theirs.keys():
                    means.append(
                        np.mean([_jaccard(ours[split], theirs[split]) for split in shared])
                    )
            if means:
                table.at[one, other] = table.at[other, one] = np.mean(means)
        return table


def nogueira(selections: list[Selection], n_features: float) -> Estimate:
    """Nogueira, Sechidis and Brown's (2018) stability, with a jackknife interval over splits.

    It is 1 if all selections are the same, 0 on average for random ones, and undefined if they
    hold every feature.
    """
    n = len(selections)
    if n < 2:
        return Estimate(np.nan, np.nan, np.nan, np.nan)
    names = sorted(frozenset().union(*selections))
    is_selected = np.array([[name in selection for name in names] for selection in selections])
    counts, n_features = is_selected.sum(axis=0), max(n_features, len(names))
    whole = _stability(counts, n, n_features)
    if n < 3:
        return Estimate(whole, np.nan, np.nan, np.nan)
    without_one = np.array([_stability(counts - row, n - 1, n_features) for row in is_selected])
    margin = critical_t(n - 1) * np.sqrt((n - 1) * without_one.var())
    return Estimate(whole, whole - margin, float(np.minimum(1.0, whole + margin)), np.nan)


def _stability(counts: Floats, n_selections: int, n_features: float) -> float:
    shares = counts / n_selections
    variance = (n_selections / (n_selections - 1) * shares * (1 - shares)).sum() / n_features
    density = shares.sum() / n_features
    return 1 - variance / (density * (1 - density)) if 0 < density < 1 else np.nan


def _jaccard(one: Selection, other: Selection) -> float:
    return len(one & other) / len(one | other)
