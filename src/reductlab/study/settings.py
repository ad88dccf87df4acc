"""The schema of the config keys that belong to no group."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reductlab.errors import InputError
from reductlab.results import FORMAT_VERSION
from reductlab.schema import AtLeastTwo, Positive, Seed, suggestion
from reductlab.study.composer import GROUPS, Config


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Validation(_Strict):
    folds: Literal[0] | AtLeastTwo
    metric: Literal["accuracy", "macro_f1"]


class Store(_Strict):
    selections: bool
    predictions: bool


_NESTED: dict[str, type[BaseModel]] = {"validation": Validation, "store": Store}


class Settings(_Strict):
    seed: Seed
    out: str | None
    sweep: dict[str, Any]
    validation: Validation
    timeout: Positive | None
    timed: bool
    cache: bool
    export: bool
    store: Store
    title: str | None = None
    report: Literal["sweep", "paper"] = "sweep"
    #: Experiments that make up this one, and overrides for all of them.
    parts: list[str] = []
    part_overrides: list[str] = []
    #: Written into a stored config, for the record.
    format_version: Annotated[int, Field(le=FORMAT_VERSION)] = FORMAT_VERSION
    swept_options: dict[str, Any] = {}

    @classmethod
    def of(cls, config: Config) -> Self:
        try:
            return cls(**{key: value for key, value in config.items() if key not in GROUPS})
        except ValidationError as error:
            detail = error.errors()[-1]
            nested = _NESTED.get(str(detail["loc"][0]))
            key = ".".join(map(str, detail["loc"][: 2 if nested else 1]))
            if detail["type"] == "extra_forbidden":
                known = (
                    nested.model_fields if nested else [*cls.model_fields, *GROUPS, "experiment"]
                )
                hint = suggestion(str(detail["loc"][-1]), known)
                raise InputError(f"There is no key {key}. {hint}") from None
            raise InputError(
                f"{key}={detail['input']!r} is not allowed: {detail['msg']}."
            ) from None
