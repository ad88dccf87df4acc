"""What became of each stage. Reading that from the cache imports nothing that could fit one."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from reductlab.study.execution.cache import Cache
from reductlab.study.execution.keys import Keys
from reductlab.study.stages.classify import Prediction
from reductlab.study.stages.reduce import Reduction
from reductlab.support.errors import InputError

MAX_STATUS_LENGTH = 400


@dataclass(frozen=True)
class Failure:
    status: str
    log: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
        cause = " ".join(str(error).split())[:MAX_STATUS_LENGTH]
        return cls(f"failed: {kind}{cause}", "".join(traceback.format_exception(error)))

    @classmethod
    def saying(cls, status: str) -> Self:
        return cls(status, status)


#: By the key of each stage.
Products = dict[str, Reduction | Prediction | Failure]


def cached_products(all_keys: Sequence[Keys], cache: Cache) -> Products:
    reductions = {key: cache.get(Reduction, key) for key in {keys.reduce for keys in all_keys}}
    predictions = {key: cache.get(Prediction, key) for key in {keys.classify for keys in all_keys}}
    return {key: found for key, found in (reductions | predictions).items() if found is not None}
