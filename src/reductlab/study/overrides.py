"""Command-line overrides in Hydra's grammar, as keys and values."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import QuotedString
from hydra.errors import HydraException

from reductlab.errors import InputError

MAX_CELLS = 100_000


@dataclass(frozen=True)
class Override:
    key: str
    values: list[Any]
    is_sweep: bool = False


def parse_override(text: str, multirun: bool) -> Override:
    key, equals, written = text.lstrip("+").partition("=")
    if not equals or key.startswith("~"):
        raise InputError(f"{text!r} is not an override. Write key=value, such as reducer=entropy.")
    literal = key == "out" or key.endswith(("path", "separator"))
    swept_paths = multirun and key.endswith("path") and "," in written
    if literal and not swept_paths and written != "null" and written[:1] not in "'\"":
        return Override(key, [written])
    try:
        parsed = OverridesParser.create().parse_override(f"key={written}")
    except HydraException:
        return Override(key, *_beyond_the_grammar(text, written, multirun))
    if not parsed.is_sweep_override():
        return Override(key, [parsed.value()])
    if not multirun:
        raise InputError(f"{text} lists several values. Add -m to sweep them, or write [a,b].")
    if not parsed.is_discrete_sweep() or "glob(" in written:
        raise InputError(f"{text} cannot be listed. Use a,b,c or range(start,stop,step).")
    values = list(islice(parsed.sweep_iterator(), MAX_CELLS + 1))
    return Override(key, [_unquoted(value) for value in values], is_sweep=True)


def _beyond_the_grammar(text: str, written: str, multirun: bool) -> tuple[list[Any], bool]:
    """Hydra's grammar has no accents, and few symbols, unless they are quoted."""
    if multirun and "," in written and not written.startswith("["):
        return written.split(","), True
    try:
        return [yaml.safe_load(written) if written.startswith("[") else written], False
    except yaml.YAMLError:
        raise InputError(f"{text} is not a valid list. Write [a,b], quoting odd names.") from None


def _unquoted(value: Any) -> Any:
    if isinstance(value, list):
        return [_unquoted(item) for item in value]
    return value.text if isinstance(value, QuotedString) else value
