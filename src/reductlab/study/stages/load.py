"""Load: read the data, and count the tokens of texts. Nothing is fitted here."""

import warnings
from dataclasses import dataclass

from reductlab.arrays import Matrix
from reductlab.datasets import Dataset
from reductlab.study.config.component import Component
from reductlab.text.counts import TokenCounts


@dataclass(frozen=True, eq=False)
class Loaded:
    dataset: Dataset
    #: A text's token counts, or a table as it is.
    samples: Matrix


@dataclass(frozen=True, eq=False)
class Tokenized:
    counts: TokenCounts
    notes: tuple[str, ...]


def load(dataset: Component) -> Dataset:
    return dataset.build()


def tokenize(dataset: Dataset, vectorizer: Component) -> Tokenized:
    with warnings.catch_warnings(record=True, action="always") as caught:
        counts = vectorizer.build().tokenize(dataset.samples)
    told = [str(warning.message) for warning in caught or []]
    notes = ["Warning: " + text.replace("tokenizer=", "vectorizer.tokenizer=") for text in told]
    return Tokenized(counts, tuple(notes))
