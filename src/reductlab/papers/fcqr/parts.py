"""The cells of the paper's report, by the role of the part that they come from."""

from collections.abc import Iterator
from functools import cached_property

import pandas as pd

from reductlab.analysis.axes import shown
from reductlab.analysis.claims import DEFAULT_READING, Check, Measure
from reductlab.analysis.comparison import REUTERS, SOGOU, corpus_of
from reductlab.analysis.samples import in_percent
from reductlab.analysis.timing import CPU, clock_of
from reductlab.store import StoredRun
from reductlab.store.record import Readings

OURS = "fcqr"
SIZE, CANDIDATES = "reducer.max_features", "reducer.n_candidates"
DEFAULT_TEXT, DEFAULT_CANDIDATES = "tfidf", 500
#: The corpus that gives the verdicts, and the one that does for claim 6.
MAIN_CORPUS, STAND_INS = "reuters", "stand-ins"
RELEVANCE_ROLES = ("lexicon", "probes", "planted")
#: Their readings are the levels of `n_candidates`.
TIME_ROLES = ("reduction_time", "total_time")
_CORPORA = {REUTERS: MAIN_CORPUS, SOGOU: "sogou"}
#: A data set that was skipped left no record of its source, so the packaged ones go by name.
_CORPUS_BY_NAME = dict.fromkeys(["r8", "r8_sgml", "r52", "reuters6"], MAIN_CORPUS)
_CORPUS_BY_NAME |= dict.fromkeys(["sogou", "sogou6"], "sogou")
#: Cells that agree on these are one cell, which two parts happen to share.
_IDENTITY = [
    "role", "dataset", "reducer", "classifier", "reading", "vectorizer", "engine", "budget", "seed",
    "data_hash", "split_hash", "status", SIZE,
]  # fmt: skip
_MEASURES = [
    "train_seconds", "predict_seconds", "n_operations", "stop_reason", "feature_precision",
    "macro_precision", CPU.reduce, *CPU.classify,
]  # fmt: skip


class Parts:
    """Cells include the failed ones, and have scores in %.

    `seconds` and `total_seconds` are by `clock`; without one, the cells about time are left out.
    """

    def __init__(self, results: StoredRun) -> None:
        self.results, self.record, self.clock = results, results.record, clock_of(results)
        cells = results.cells.assign(role=results.cells.part.map(self.record.role_of))
        cells = _described(cells).drop_duplicates(_IDENTITY)
        clock = self.clock or CPU
        self._cells = cells.assign(
            corpus=list(map(self._corpus, cells.role, cells.dataset, cells.data_hash)),
            seconds=cells[clock.reduce],
            total_seconds=cells[[clock.reduce, *clock.classify]].sum(axis=1, skipna=False),
        )
        if not self.clock:
            self._cells = self._cells[~cells.role.isin(TIME_ROLES)]

    def __getitem__(self, role: str) -> pd.DataFrame:
        return self.of(role)

    def of(self, *roles: str) -> pd.DataFrame:
        return self._cells[self._cells.role.isin(roles)]

    def default(self, *roles: str) -> pd.DataFrame:
        """FCQR in the default reading, and its rivals on the same text."""
        cells = self.of(*roles)
        return cells[(cells.reading == DEFAULT_READING) & (cells.vectorizer == DEFAULT_TEXT)]

    def skipped(self, *roles: str) -> dict[str, str]:
        """The optional data sets that these parts went without, each with its corpus."""
        return {
            name: self._corpus(self.record.role_of(part), name, "")
            for part, names in self.record.skipped_in.items()
            for name in names
            if self.record.role_of(part) in roles
        }

    @cached_property
    def corpora(self) -> list[str]:
        """Reuters, and any other that a claim was to be tested on."""
        roles = ("accuracy", "projections", *TIME_ROLES)
        names = [MAIN_CORPUS, *self.of(*roles).corpus, *self.skipped(*roles).values()]
        return list(dict.fromkeys(names))

    def cases(self, measure: Measure, *roles: str, rival: str = "") -> Iterator[Check]:
        """An empty check for each corpus and reading."""
        cells = self.of(*roles)
        readings = list(pd.unique(cells.reading[cells.reducer == OURS])) or [DEFAULT_READING]
        corpora = [STAND_INS] if roles == RELEVANCE_ROLES else self.corpora
        for corpus in corpora:
            for reading in readings:
                yield Check(measure, rival=rival, reading=reading, corpus=corpus)

    @cached_property
    def readings(self) -> Readings:
        """A part may settle a choice that means nothing for its data, so the fullest are taken."""
        return max(self.record.readings.values(), key=lambda r: len(r.choices), default=Readings())

    def levels(self, role: str) -> Readings:
        """The readings of a claim about time."""
        ours = self[role][self[role].reducer == OURS]
        levels = pd.to_numeric(ours[CANDIDATES], errors="coerce").groupby(ours.reading).first()
        table = {name: [int(level)] for name, level in levels.dropna().sort_values().items()}
        return Readings(choices={CANDIDATES: ""}, table=table)

    def _corpus(self, role: str, dataset: str, data_hash: str) -> str:
        """Data from neither corpus is one of its own."""
        if role in RELEVANCE_ROLES:
            return STAND_INS
        if dataset in _CORPUS_BY_NAME:
            return _CORPUS_BY_NAME[dataset]
        facts = self.record.dataset_with(data_hash)
        return _CORPORA.get(corpus_of(facts.source) or "", dataset) if facts else dataset


def _described(cells: pd.DataFrame) -> pd.DataFrame:
    """With a value in every column that tells cells apart, whether or not it was swept."""
    optional = [SIZE, CANDIDATES, "reading", "vectorizer", "reducer.engine", "reducer.budget"]
    optional += ["dataset.pairs", "split.max_train"]
    absent = [column for column in [*optional, *_MEASURES] if column not in cells]
    cells = in_percent(cells).reindex(columns=[*cells.columns, *absent])
    is_plain = cells.n_operations.notna() | (cells["reducer.engine"] == "plain")
    pairs = cells["dataset.pairs"].map(shown).str.lower()
    levels = cells[CANDIDATES].map(_level_name).where(cells.role.isin(TIME_ROLES), DEFAULT_READING)
    return cells.assign(
        dataset=cells.dataset + pairs.map({"true": " with pairs"}).fillna(""),
        reading=cells.reading.astype(object).fillna(levels),
        vectorizer=cells.vectorizer.astype(object).fillna(DEFAULT_TEXT),
        engine=is_plain.map({True: "plain", False: "tuned"}),
        budget=cells["reducer.budget"].astype(object).fillna("cut"),
        # Folds differ by a row or so, and are one size all the same.
        n_rows=cells.groupby(
            ["part", "dataset", "split.max_train"], dropna=False
        ).n_train.transform("max"),
        reduction_factor=cells.n_features_in / cells.n_features,
        **{SIZE: pd.to_numeric(cells[SIZE], errors="coerce")},
    )


def _level_name(n_candidates: object) -> str:
    is_default = pd.isna(n_candidates) or shown(n_candidates) == str(DEFAULT_CANDIDATES)
    return DEFAULT_READING if is_default else f"n_candidates={shown(n_candidates)}"
