"""The cells of the paper's report, by experiment."""

import pandas as pd

from reductlab.report.sections import in_percent
from reductlab.results import Results

SIZE = "reducer.max_features"


class Parts:
    """`parts["accuracy"]` is the finished cells of every part of that name, with scores in %."""

    def __init__(self, results: Results) -> None:
        self.results = results
        cells = in_percent(results.ok)
        seconds = cells.reindex(columns=["reduce_seconds", "train_seconds", "predict_seconds"])
        with_pairs = cells.get("dataset.pairs", pd.Series("", cells.index)).map(str).str.lower()
        self._cells = cells.assign(
            total_seconds=seconds.sum(axis=1),
            setting=cells.dataset.map(lambda name: name.replace("_", " "))
            + with_pairs.map({"true": " with pairs", "false": " without pairs"}).fillna(""),
        )

    def __getitem__(self, name: str) -> pd.DataFrame:
        return self._cells[self._cells.part.map(lambda part: part.split("/")[-1]) == name]

    def fcqr(self, name: str) -> pd.DataFrame:
        return self[name][self[name].reducer == "fcqr"]


def protocol(rows: pd.DataFrame) -> str:
    n_splits = len(rows[["seed", "fold"]].drop_duplicates())
    return f"Means over {n_splits} random splits by class, with 95% intervals."
