"""One key for each stage: equal keys mean equal results. Each includes the key before it."""

import hashlib
import platform
from dataclasses import dataclass

from reductlab.datasets import Dataset
from reductlab.study.config.component import Component
from reductlab.study.config.plan import Cell
from reductlab.study.execution.cache import UNCACHED
from reductlab.study.execution.environment import processor
from reductlab.study.stages.load import tokenizing_of
from reductlab.study.stages.split import Split
from reductlab.support.versions import code_version


@dataclass(frozen=True)
class Keys:
    """The stages that follow a split. A prediction has one score, which shares its key."""

    weigh: str
    reduce: str
    classify: str


class KeyMaker:
    """For one run."""

    def __init__(self) -> None:
        self._of_components: dict[Component, str] = {}
        self._tokenizings: dict[Component, str | None] = {}

    def load(self, dataset: Dataset, vectorizer: Component) -> str:
        if dataset.is_text and vectorizer not in self._tokenizings:
            self._tokenizings[vectorizer] = tokenizing_of(vectorizer)
        tokenizing = self._tokenizings[vectorizer] if dataset.is_text else None
        # A user's subclass may tokenize in its own way.
        own_code = self._of(vectorizer) if dataset.is_text and not vectorizer.is_ours else None
        data = dataset.fingerprint, dataset.names_digest, dataset.few_whole_numbers
        return key_of(code_version(), data, tokenizing, own_code)

    def split(self, dataset: Dataset, cell: Cell) -> str:
        splitter = self._of(cell.split)
        return key_of(dataset.fingerprint, splitter, cell.settings.seed, cell.n_validation_folds)

    def after_split(
        self, dataset: Dataset, split: Split, cell: Cell, noise: str | None = None
    ) -> Keys:
        vectorizer = self._of(cell.vectorizer) if dataset.is_text else None
        weigh = key_of(self.load(dataset, cell.vectorizer), split.fingerprint, vectorizer, noise)
        timed_on = _machine() if cell.settings.timed else None
        reduce = key_of(weigh, self._of(cell.reducer), timed_on, cell.settings.export)
        return Keys(weigh, reduce, key_of(reduce, self._of(cell.classifier)))

    def _of(self, component: Component) -> str:
        """Changes with the settings, and with the code that a user's own targets run."""
        if component not in self._of_components:
            call = component.target, component.arguments, component.input, component.seed
            size_of = component.size_of and self._of(component.size_of)
            key = key_of(call, size_of, component.code)
            self._of_components[component] = UNCACHED + key if component.unknown_code else key
        return self._of_components[component]


def key_of(*parts: object) -> str:
    is_uncached = any(isinstance(part, str) and part.startswith(UNCACHED) for part in parts)
    digest = hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
    return UNCACHED + digest if is_uncached else digest


def _machine() -> tuple[str, ...]:
    return platform.node(), processor(), platform.platform()
