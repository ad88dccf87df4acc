"""The study's numbers as CSV. With several sizes, each file has the column `size` too."""

import pandas as pd

from reductlab.analysis.comparison import Comparison
from reductlab.analysis.ranking import Ranking
from reductlab.analysis.stability import Selections
from reductlab.store import to_csv

OMNIBUS_COLUMNS = ["n_datasets", "n_methods", "chi2", "iman_davenport", "p", "critical_difference"]


def study_files(
    rankings: list[Ranking], selections: dict[Comparison, Selections]
) -> dict[str, bytes]:
    tables = {
        "ranks.csv": [_with_case(_ranks(ranking), ranking) for ranking in rankings],
        "pairwise.csv": [_with_case(ranking.pairs, ranking) for ranking in rankings],
        "omnibus.csv": [_with_case(_omnibus(ranking), ranking) for ranking in rankings],
        "stability.csv": [_stability(*each) for each in selections.items()],
    }
    return {
        name: to_csv(pd.concat([piece for piece in pieces if len(piece)] or pieces))
        for name, pieces in tables.items()
    }


def _ranks(ranking: Ranking) -> pd.DataFrame:
    ranks = ranking.mean_ranks.rename_axis("method").reset_index(name="mean_rank")
    return ranks.assign(mean_score=ranks.method.map(ranking.mean_scores))


def _omnibus(ranking: Ranking) -> pd.DataFrame:
    """No row, if there is no test across data sets."""
    rows = []
    if found := ranking.friedman:
        sizes, statistics = (
            (found.n_datasets, found.n_methods),
            (found.chi2, found.iman_davenport),
        )
        rows.append((*sizes, *statistics, found.p, ranking.critical_difference))
    return pd.DataFrame(rows, columns=OMNIBUS_COLUMNS)


def _stability(comparison: Comparison, selections: Selections) -> pd.DataFrame:
    rows = []
    for dataset, method in comparison.samples("n_features"):
        found = selections.stability(dataset, method)
        rows.append((dataset, method, found.mean, found.low, found.high))
    table = pd.DataFrame(rows, columns=["dataset", "method", "stability", "low", "high"])
    return _with_size(table, comparison)


def _with_case(table: pd.DataFrame, ranking: Ranking) -> pd.DataFrame:
    case = {"classifier": ranking.comparison.classifier, "metric": ranking.metric}
    return _with_size(table.assign(**case)[[*case, *table]], ranking.comparison)


def _with_size(table: pd.DataFrame, comparison: Comparison) -> pd.DataFrame:
    return table.assign(size=comparison.size) if comparison.size else table
