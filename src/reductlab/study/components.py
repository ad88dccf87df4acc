"""A config node that names a `_target_`: checked against its signature, keyed, and built."""

import inspect
import json
import logging
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from hydra.utils import get_object, instantiate
from omegaconf import MISSING

from reductlab.errors import InputError
from reductlab.schema import check_arguments, suggestion
from reductlab.study.cache import key_of
from reductlab.study.composer import Config

#: Keys that the workbench reads itself, and that the target does not get.
OWN_KEYS = {"dataset": {"tokenizer"}, "reducer": {"input"}, "classifier": {"input"}}
INPUTS = ("weights", "counts")


@dataclass(frozen=True, eq=False)
class Component:
    name: str
    target: str
    arguments: Config
    input: str = "weights"

    @staticmethod
    def checked(group: str, node: Config, seed: int) -> "Component":
        """`seed` fills a `random_state` that the node leaves open."""
        return _checked(group, json.dumps(node, sort_keys=True), seed)

    def build(self) -> Any:
        if self.target.startswith("reductlab."):
            return _locate(self.target)(**self.arguments)
        return instantiate({"_target_": self.target, **self.arguments}, _convert_="all")

    @cached_property
    def key(self) -> str:
        """Changes with the settings, and with the source file of a user's own target."""
        try:
            source = Path(inspect.getfile(_locate(self.target))).read_bytes().hex()
        except (TypeError, OSError):
            source = ""
        return key_of(self.target, self.arguments, self.input, source)


def keys_of(group: str, node: Config) -> set[str]:
    """Every key that this node may have."""
    parameters = _parameters(group, node)
    open_ended = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    return {
        "_target_",
        "name",
        *OWN_KEYS.get(group, ()),
        *parameters,
        *(node if open_ended else ()),
    }


def with_defaults(group: str, node: Config) -> Config:
    """The node with the plain defaults of its target spelled out."""
    defaults = {
        name: parameter.default
        for name, parameter in _parameters(group, node).items()
        if isinstance(parameter.default, str | int | float | None) and name != "random_state"
    }
    return {"name": node["name"], "_target_": node["_target_"], **defaults, **node}


@cache
def _checked(group: str, node_json: str, seed: int) -> Component:
    node = json.loads(node_json)
    known, parameters = keys_of(group, node), _parameters(group, node)
    for key, value in node.items():
        if key not in known:
            raise InputError(f"{group}={node['name']} has no key {key}. {suggestion(key, known)}")
        if value == MISSING:
            raise InputError(f"{group}={node['name']} needs a value: add {group}.{key}=...")
    if node.get("input", "weights") not in INPUTS:
        raise InputError(f"{group}.input={node['input']} is unknown; use weights or counts.")
    own = {"_target_", "name", *OWN_KEYS.get(group, ())}
    arguments = {key: value for key, value in with_defaults(group, node).items() if key not in own}
    if "random_state" in parameters and arguments.get("random_state") is None:
        arguments["random_state"] = seed
    component = Component(
        str(node["name"]), node["_target_"], arguments, node.get("input", "weights")
    )
    if component.target.startswith("reductlab."):
        check_arguments(_locate(component.target), arguments, f"{group}.")
    elif group in {"reducer", "classifier"}:
        _check_estimator(group, component)
    return component


def _check_estimator(group: str, component: Component) -> None:
    try:
        estimator = component.build()
        # scikit-learn has no public way to check parameters without fitting.
        if hasattr(estimator, "_parameter_constraints"):
            estimator._validate_params()
    except Exception as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{group}={component.name} is not set up right: {cause}") from None
    method = "transform" if group == "reducer" else "predict"
    if not (hasattr(estimator, "fit") and hasattr(estimator, method)):
        raise InputError(f"{component.target} has no fit and {method}; name a {group} instead.")


def _parameters(group: str, node: Config) -> dict[str, inspect.Parameter]:
    if "_target_" not in node:
        raise InputError(f"{group}={node['name']} names no class; add a _target_ to its file.")
    return _signature(node["_target_"])


@cache
def _signature(target: str) -> dict[str, inspect.Parameter]:
    return dict(inspect.signature(_locate(target)).parameters)


@cache
def _locate(target: str) -> Any:
    logging.getLogger("hydra.utils").disabled = True  # it would print the error a second time
    try:
        return get_object(target)
    except (ImportError, ValueError):
        raise InputError(
            f"_target_ {target} cannot be imported. Check its spelling, and install its package or "
            "put its folder on PYTHONPATH."
        ) from None
