"""Which keys hold for the file of new rows."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from reductlab.columns.keys import FileKeys
from reductlab.study.config.overrides import parse_override
from reductlab.support.arguments import check_arguments, suggestion
from reductlab.support.errors import InputError

#: These were settled in training, and new rows cannot change them.
SETTLED_KEYS = ("categorical", "numeric", "max_categories", "probes")
#: Of a run's keys, the first hold for any file. The second hold only for the files that it read,
#: since another may be saved in another way.
LASTING_KEYS = ("transpose", "images", "missing_marks", "ignore_case")
SAVING_KEYS = ("format", "encoding", "separator", "quoting", "header", "sheet", "decimal")


def reading_keys(overrides: Sequence[str]) -> dict[str, Any]:
    """The command's keys for reading the file, checked."""
    known, keys = {key.name for key in fields(FileKeys)} - {*SETTLED_KEYS, "trained_names"}, {}
    for override in (parse_override(text, multirun=False) for text in overrides):
        name = override.key.removeprefix("dataset.")
        if name in SETTLED_KEYS:
            raise InputError(f"{override.key} was settled in training; set it in a new run.")
        if name not in known or not override.values:
            raise InputError(
                f"{override.key} is no key for reading a file. {suggestion(name, known)}"
            )
        keys[name] = override.values[0]
    check_arguments(FileKeys, keys, "dataset.")
    return keys


def with_keys_of_run(given: dict[str, Any], run: Mapping[str, Any], is_own_file: bool) -> FileKeys:
    inherited = (*LASTING_KEYS, *SAVING_KEYS) if is_own_file else LASTING_KEYS
    return FileKeys(**{name: run[name] for name in inherited if name in run} | given)
