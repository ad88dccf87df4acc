"""What a node's `_target_` accepts. Its signature is the schema of the node."""

import inspect
import logging
import re
from functools import cache
from pathlib import Path
from typing import Any

from hydra.utils import get_object

from reductlab.study.config.tree import Tree
from reductlab.support.errors import InputError
from reductlab.support.imports import quick_imports
from reductlab.support.user_code import importing, work_in

#: Keys that the workbench reads itself, and that the target does not get.
WORKBENCH_KEYS = {
    "dataset": {"tokenizer", "per_file"},
    "reducer": {"input", "size_of"},
    "classifier": {"input"},
}
#: Keys that tell Hydra's `instantiate` how to make the call.
CALL_KEYS = {"_args_", "_convert_", "_recursive_", "_partial_"}
_PLAIN = (str, bool, int, float, type(None))
_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)+")


@cache
def locate(target: str, key: str = "_target_") -> Any:
    logging.getLogger("hydra.utils").disabled = True  # it would print the error a second time
    try:
        with importing(), quick_imports():
            return get_object(target)
    except (ImportError, ValueError) as error:
        cause = error.__cause__ or error
        if isinstance(cause, ModuleNotFoundError) and cause.name == target and "." in target:
            module, _, name = target.rpartition(".")
            cause = AttributeError(f"{module} has no attribute {name!r}")
        raise InputError(
            f"{key}={target} cannot be imported ({type(cause).__name__}: {cause}). Check its "
            "spelling, and put its module in the working folder or on PYTHONPATH."
        ) from None


def function_named(key: str, name: str) -> Any:
    if not callable(function := locate(name, key)):
        raise InputError(f"{key}={name} is no function; name one that its module defines.")
    return function


def names_a_function(parameter: inspect.Parameter | None, value: Any) -> bool:
    """Whether `value` is `module.function`, for a parameter that takes one, such as a measure."""
    takes_one = parameter is not None and "Callable" in str(parameter.annotation)
    return takes_one and isinstance(value, str) and bool(_DOTTED.fullmatch(value))


def look_up_anew(folder: Path) -> None:
    """Since the last run, a module may have been edited or reloaded."""
    work_in(folder)
    locate.cache_clear()
    _signature.cache_clear()


def keyword_parameters(group: str, node: Tree) -> dict[str, inspect.Parameter]:
    """The target's parameters that a key can fill, which are those that `_args_` does not."""
    parameters = _parameters(group, node)
    positional = [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    filled = positional[: len(node.get("_args_") or [])]
    by_keyword = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    return {parameter.name: parameter for parameter in by_keyword if parameter.name not in filled}


def keys_of(group: str, node: Tree) -> set[str]:
    """Every key that this node may have."""
    keys = {"_target_", "name", *CALL_KEYS, *WORKBENCH_KEYS.get(group, ())}
    keys.update(keyword_parameters(group, node))
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in _parameters(group, node)):
        keys.update(node)
    return keys


def with_defaults(group: str, node: Tree) -> Tree:
    """The node with the plain defaults of its target spelled out."""
    defaults = {}
    for name, parameter in keyword_parameters(group, node).items():
        if type(parameter.default) in _PLAIN and name != "random_state":
            defaults[name] = parameter.default
        elif name.endswith("_range") and isinstance(parameter.default, tuple):
            defaults[name] = list(parameter.default)
    return {"name": node["name"], "_target_": node["_target_"], **defaults, **node}


def _parameters(group: str, node: Tree) -> tuple[inspect.Parameter, ...]:
    if not isinstance(node.get("_target_"), str):
        raise InputError(f"{group}={node['name']} names no class; add a _target_ to its file.")
    return _signature(node["_target_"])


@cache
def _signature(target: str) -> tuple[inspect.Parameter, ...]:
    return tuple(inspect.signature(locate(target)).parameters.values())
