"""The cells of the paper's report, by the job of their part."""

import pandas as pd

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import DEFAULT_READING
from reductlab.analysis.samples import in_percent
from reductlab.results import Results
from reductlab.results.record import Readings

OURS = "fcqr"
SIZE = "reducer.max_features"
DEFAULT_TEXT = "tfidf"
#: Cells that agree on these are one cell, which two parts happen to share.
_IDENTITY = [
    "role", "dataset", "reducer", "classifier", "reading", "vectorizer", "engine", "budget", "seed",
    "data_hash", "split_hash", "status", SIZE,
]  # fmt: skip
_MEASURES = ["reduce_seconds", "train_seconds", "predict_seconds", "n_operations", "stop_reason"]


class Parts:
    """A part's role is the last step of its name: `paper/readings/accuracy` measures accuracy.

    Cells include the failed ones, and have scores in %.
    """

    def __init__(self, results: Results) -> None:
        self.results, self.record = results, results.record
        self._cells = _described(results.cells).drop_duplicates(_IDENTITY)

    def __getitem__(self, role: str) -> pd.DataFrame:
        return self._cells[self._cells.role == role]

    def default(self, role: str) -> pd.DataFrame:
        """FCQR in the default reading, and its rivals on the same text."""
        cells = self[role]
        return cells[(cells.reading == DEFAULT_READING) & (cells.vectorizer == DEFAULT_TEXT)]

    def skipped(self, *roles: str) -> list[str]:
        """The optional corpora that these parts went without."""
        lacking = [names for part, names in self.record.skipped_in.items() if _role(part) in roles]
        return list(dict.fromkeys(name for names in lacking for name in names))

    @property
    def readings(self) -> Readings:
        """A part may settle a choice that means nothing for its data, so the fullest are taken."""
        return max(self.record.readings.values(), key=lambda r: len(r.choices), default=Readings())


def _described(cells: pd.DataFrame) -> pd.DataFrame:
    """With a value in every column that tells cells apart, whether or not it was swept."""
    optional = [SIZE, "reading", "vectorizer", "reducer.engine", "reducer.budget"]
    optional += ["dataset.pairs", "split.max_train"]
    absent = [column for column in [*optional, *_MEASURES] if column not in cells]
    cells = in_percent(cells).reindex(columns=[*cells.columns, *absent])
    is_plain = cells.n_operations.notna() | (cells["reducer.engine"] == "plain")
    pairs = cells["dataset.pairs"].map(shown).str.lower()
    return cells.assign(
        role=cells.part.map(_role),
        dataset=cells.dataset + pairs.map({"true": " with pairs"}).fillna(""),
        reading=cells.reading.astype(object).fillna(DEFAULT_READING),
        vectorizer=cells.vectorizer.astype(object).fillna(DEFAULT_TEXT),
        engine=is_plain.map({True: "plain", False: "tuned"}),
        budget=cells["reducer.budget"].astype(object).fillna("cut"),
        # Folds differ by a row or so, and are one size all the same.
        n_rows=cells.groupby(
            ["part", "dataset", "split.max_train"], dropna=False
        ).n_train.transform("max"),
        reduction_factor=cells.n_features_in / cells.n_features,
        total_seconds=cells.reduce_seconds + cells.train_seconds + cells.predict_seconds,
        **{SIZE: pd.to_numeric(cells[SIZE], errors="coerce")},
    )


def _role(part: str) -> str:
    return part.split("/")[-1]
