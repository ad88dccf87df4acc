"""Command-line overrides in Hydra's grammar, and the keys that they set, sweep and remove."""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import QuotedString
from hydra.errors import HydraException

from reductlab.migration import with_current_targets
from reductlab.study.config.tree import ABSENT, GROUPS, Tree, assigned, value_at
from reductlab.support.errors import InputError

MAX_CELLS = 100_000


@dataclass(frozen=True)
class Override:
    """`key=value`, `key=a,b,c`, or `~key`. A removal has values only as `~key=value`."""

    key: str
    values: list[Any]
    is_sweep: bool = False
    is_removal: bool = False

    def would_remove(self, tree: Tree) -> bool:
        """`~key` removes any value, and `~key=value` only that one."""
        found = value_at(tree, self.key)
        return found is not ABSENT and (not self.values or self.values == [found])


@dataclass
class Edits:
    """A later override of a key replaces an earlier one."""

    #: By dotted key. The value of a group's own name, such as `reducer`, is the chosen option.
    values: Tree = field(default_factory=dict)
    axes: dict[str, list[Any]] = field(default_factory=dict)
    removals: list[Override] = field(default_factory=list)

    def add(self, override: Override) -> None:
        key = override.key
        if key == "sweep":  # sweep={a: [1, 2]} replaces all axes, and ~sweep leaves none
            self.axes.clear()
            for swept_key, values in dict(*override.values).items():
                self.add(sweep_override(swept_key, values))
        elif override.is_removal:
            self._remove(override)
        elif key.startswith("sweep."):  # sweep.a=[1, 2] means a=1,2
            self.add(sweep_override(key.removeprefix("sweep."), override.values[0]))
        elif override.is_sweep:
            self.axes[key] = override.values
        else:
            self.axes.pop(key, None)
            self.values[key] = override.values[0]
            self.removals = [removal for removal in self.removals if removal.key != key]

    def without_removed(self, tree: Tree) -> Tree:
        for removal in self.removals:
            if removal.would_remove(tree):
                tree = assigned(tree, removal.key, ABSENT)
        return tree

    def _remove(self, removal: Override) -> None:
        """Removing a swept key ends its sweep, and leaves the key."""
        key = removal.key
        if (axis := key.removeprefix("sweep.")) in self.axes:
            del self.axes[axis]
        elif key in GROUPS:
            raise InputError(f"~{key}: a run needs a {key}. Choose one with {key}=NAME.")
        else:
            self.removals.append(removal)


def parse_override(text: str, multirun: bool) -> Override:
    key, equals, written = text.lstrip("+").partition("=")
    if key.startswith("~"):
        values = parse_override(f"{key[1:]}={written}", multirun=False).values if equals else []
        return Override(key[1:], values, is_removal=True)
    if not equals:
        raise InputError(f"{text!r} is not an override. Write key=value, such as reducer=entropy.")
    if _is_literal(key, written, multirun):
        return Override(key, [written])
    if "\\" in written and key.endswith("path") and written[0] not in "'\"":
        # Hydra would take a backslash for an escape.
        listed = re.fullmatch(r"choice\((.*)\)", written)
        paths = [path.strip() for path in (listed[1] if listed else written).split(",")]
        return Override(key, paths, is_sweep=True)
    try:
        parsed = OverridesParser.create().parse_override(f"key={written}")
    except HydraException:
        return _beyond_the_grammar(key, written, multirun)
    if not parsed.is_sweep_override():
        return Override(key, [_unquoted(parsed.value())])
    for function in ("interval", "glob"):
        if f"{function}(" in written:
            raise InputError(
                f"{text}: {function}() is not supported. List a,b,c or use range(start,stop,step)."
            )
    if not multirun:
        raise InputError(f"{text} lists several values. Add -m to sweep them, or write [a,b].")
    swept = islice(parsed.sweep_iterator(), MAX_CELLS + 1)
    return Override(key, [_unquoted(value) for value in swept], is_sweep=True)


def sweep_override(key: str, values: Any) -> Override:
    """An entry of `sweep:`, which is a list or else text such as `range(1,5)`."""
    if values == []:
        raise InputError(f"sweep.{key} is empty; list at least one value.")
    if not isinstance(values, list):
        values = parse_override(f"{key}={values}", multirun=True).values
    return Override(key, values, is_sweep=True)


def _is_literal(key: str, written: str, multirun: bool) -> bool:
    """Paths and separators are taken as typed, so that they need no second layer of quotes."""
    if written == "null" or written[:1] in "'\"":
        return False
    if key.endswith("path"):
        return not (multirun and "," in written)
    return key == "out" or key.endswith(("separator", "date_format"))


def _beyond_the_grammar(key: str, written: str, multirun: bool) -> Override:
    """Hydra's grammar has no accents, and few symbols, unless they are quoted."""
    if written.startswith("["):
        try:
            return Override(key, [yaml.safe_load(written)])
        except yaml.YAMLError:
            raise InputError(
                f"{key}={written} is not a valid list. Write [a,b], quoting odd names."
            ) from None
    if multirun and "," in written:
        return Override(key, written.split(","), is_sweep=True)
    return Override(key, [written])


def _unquoted(value: Any) -> Any:
    if isinstance(value, list):
        return [_unquoted(item) for item in value]
    if isinstance(value, dict):
        return {_unquoted(key): _unquoted(item) for key, item in value.items()}
    return with_current_targets(value.text if isinstance(value, QuotedString) else value)
