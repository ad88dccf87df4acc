"""The data of one run: loaded once, tokenized through the cache, and split."""

import warnings
from functools import lru_cache

import numpy as np
import pandas as pd

from reductlab.arrays import Array, Matrix
from reductlab.console import say
from reductlab.datasets import Dataset
from reductlab.study.cache import Cache, code_version, key_of
from reductlab.study.components import Component
from reductlab.study.plan import Cell
from reductlab.study.problem import Problem, make_problem
from reductlab.study.splits import Split, folds
from reductlab.text.counts import TokenCounts


class Workspace:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._datasets: dict[str, Dataset] = {}
        self._samples: dict[str, Matrix] = {}
        self._splits: dict[str, list[tuple[Split, list[Split]]]] = {}
        self.notes: list[str] = []
        self.problem = lru_cache(maxsize=2)(self._problem)

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)
            say(message)

    def dataset(self, component: Component) -> Dataset:
        if component.key not in self._datasets:
            self._datasets[component.key] = component.build()
            for message in self._datasets[component.key].notes:
                self.note(message)
        return self._datasets[component.key]

    def samples(self, dataset: Dataset, vectorizer: Component) -> Matrix:
        """A text's token counts, or a table as it is."""
        if not dataset.is_text:
            return dataset.samples
        if isinstance(dataset.samples, TokenCounts):
            return vectorizer.build().tokenize(dataset.samples)
        key = key_of(code_version(), dataset.fingerprint, vectorizer.arguments["tokenizer"])
        if key not in self._samples:
            if (entry := self._cache.get("vectorize", key)) is None:
                with warnings.catch_warnings(record=True, action="always") as caught:
                    entry = vectorizer.build().tokenize(dataset.samples).to_arrays()
                told = [str(warning.message) for warning in caught or []]
                entry["notes"] = np.array(told, str)
                self._cache.put("vectorize", key, entry)
            for message in entry["notes"]:
                self.note("Warning: " + message.replace("tokenizer=", "vectorizer.tokenizer="))
            self._samples[key] = TokenCounts.from_arrays(entry)
        return self._samples[key]

    def splits(self, cell: Cell, n_folds: int) -> list[tuple[Split, list[Split]]]:
        """Each split of the cell, with the validation folds inside its training rows."""
        dataset, seed = self.dataset(cell.dataset), cell.settings.seed
        key = key_of(dataset.fingerprint, cell.split.key, seed, n_folds)
        if key not in self._splits:
            self._splits[key] = [
                (split, folds(dataset.y, split.train, n_folds, seed) if n_folds else [])
                for split in cell.split.build().split(dataset, seed)
            ]
        return self._splits[key]

    def _problem(
        self, dataset: Dataset, vectorizer: Component, split: Split
    ) -> tuple[Problem, Array]:
        return make_problem(dataset, self.samples(dataset, vectorizer), split, vectorizer.build())


def shared_duplicates(dataset: Dataset, split: Split) -> int:
    """The test rows that are also training rows."""
    return int(pd.Index(dataset.digests[split.test]).isin(dataset.digests[split.train]).sum())
