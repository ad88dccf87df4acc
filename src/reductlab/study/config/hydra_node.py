"""The keys under `hydra`: which are obeyed, and which are refused."""

from collections.abc import Sequence

from hydra.types import RunMode

from reductlab.study.config.tree import Tree
from reductlab.support.errors import InputError

_INSTEAD = {
    "hydra.callbacks": "Call reductlab.run from a script, and act on its results.",
    "hydra/sweeper": "List the values with -m, or under sweep.",
    "hydra.job.chdir": "Paths are relative to the working folder, and out names the result folder.",
    "hydra.job.env_set": "Set the variables before you start reductlab.",
    "hydra.searchpath": "Name your folder with --config-dir.",
}


def refuse_overrides(overrides: Sequence[str]) -> None:
    """Before composing, since Hydra would only say that it lacks a plug-in."""
    for text in overrides:
        key, _, value = text.lstrip("+").partition("=")
        if key.startswith(("hydra/callbacks", "hydra.callbacks")):
            raise _refusal("hydra.callbacks")
        if key == "hydra.searchpath" or (key == "hydra/sweeper" and value != "basic"):
            raise _refusal(key)


def refuse_settings(hydra: Tree) -> None:
    asked_for = {
        "hydra.callbacks": hydra["callbacks"],
        "hydra/sweeper": not hydra["sweeper"]["_target_"].endswith(".BasicSweeper"),
        "hydra.job.chdir": hydra["job"]["chdir"],
        "hydra.job.env_set": hydra["job"]["env_set"],
    }
    for key, asked in asked_for.items():
        if asked:
            raise _refusal(key)


def asks_for_multirun(hydra: Tree) -> bool:
    return bool(hydra["mode"] == RunMode.MULTIRUN)


def sweep_of(hydra: Tree) -> Tree:
    params = hydra["sweeper"].get("params") or {}
    return {key.lstrip("+"): values for key, values in params.items()}


def folder_of(hydra: Tree, is_sweep: bool) -> str | None:
    """The folder for this kind of run, or else for the other kind, if the user set one."""
    for_sweep, for_run = hydra["sweep"]["dir"] or None, hydra["run"]["dir"] or None
    return (for_sweep or for_run) if is_sweep else (for_run or for_sweep)


def _refusal(key: str) -> InputError:
    return InputError(f"{key} is not supported; take it out. {_INSTEAD[key]}")
