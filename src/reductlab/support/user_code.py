"""Importing a user's classes and functions, from the working folder too, as they are now."""

import contextlib
import site
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from reductlab.support.console import say


class _Import(NamedTuple):
    module: ModuleType
    source: bytes


@dataclass
class _State:
    folder: str | None = None
    #: What has been added to `sys.path` here.
    path_entries: list[str] = field(default_factory=list)
    #: The modules that were first imported here, and may so be imported again.
    imported: dict[str, _Import] = field(default_factory=dict)
    #: The modules that the calling program imported, each with its spec and source when first met.
    callers: dict[str, tuple[Any, bytes]] = field(default_factory=dict)


_state = _State()


def work_in(folder: Path) -> None:
    """Look for modules in `folder`, last so that none hides a library. Edited ones load anew."""
    for name, (module, _) in list(_state.imported.items()):
        if sys.modules.get(name, module) is not module:  # the calling program has imported it since
            del _state.imported[name]
    is_edited = any(source_of(name) != known.source for name, known in _state.imported.items())
    if is_edited or str(folder) != _state.folder:
        for name in _state.imported:  # all of them, since each may hold on to the others
            sys.modules.pop(name, None)
        _state.imported.clear()
    _search_last(str(folder))
    _state.folder = str(folder)
    invalidate_caches()


def _search_last(folder: str) -> None:
    """An earlier working folder must leave the path, or its modules would hide this one's."""
    if _state.folder != folder and _state.folder in sys.path[-1:]:
        sys.path.pop()  # a worker inherits this entry
    # By identity, since the calling program may have added an equal entry of its own.
    ours = {id(entry) for entry in _state.path_entries if entry != folder}
    sys.path[:] = [entry for entry in sys.path if id(entry) not in ours]
    if folder not in sys.path:
        sys.path.append(folder)
        _state.path_entries.append(folder)


@contextlib.contextmanager
def importing() -> Iterator[None]:
    """Notes the user's modules that are imported meanwhile."""
    before = set(sys.modules)
    try:
        yield
    finally:
        for name in sys.modules.keys() - before:
            if not is_library(name) and getattr(sys.modules[name], "__spec__", None):
                _state.imported[name] = _Import(sys.modules[name], source_of(name))
                _remove_bytecode(name)


def warn_if_stale(modules: set[str]) -> None:
    """A module that the calling program imported is that program's to reload."""
    for name in sorted(modules - _state.imported.keys() - {"__main__"}):
        spec, source = getattr(sys.modules.get(name), "__spec__", None), source_of(name)
        first_spec, first_source = _state.callers.get(name, (None, b""))
        if spec is not None and spec is first_spec and source != first_source:
            say(
                f"Warning: {name} was edited after this program imported it, and its earlier code "
                "runs. Call importlib.reload on it, or start again."
            )
        else:
            _state.callers[name] = spec, source


def is_library(module: str) -> bool:
    """Whether it is installed, or part of Python or of reductlab."""
    package, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None)
    if package in ("reductlab", "__main__"):
        return package == "reductlab"
    if file is None:  # built in, or made by a compiled library
        has_a_file = getattr(sys.modules.get(package), "__file__", None) is not None
        return is_library(package) if has_a_file else package in sys.stdlib_module_names
    return _is_installed(file)


@cache
def _is_installed(file: str) -> bool:
    folders = [sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()]
    return any(Path(file).resolve().is_relative_to(Path(folder).resolve()) for folder in folders)


def source_of(module: str) -> bytes:
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    return file.read_bytes() if file.is_file() else b""


def _remove_bytecode(module: str) -> None:
    """Python would trust it after an edit that keeps the file's size within the same second."""
    bytecode = getattr(sys.modules[module], "__cached__", None)
    if bytecode and Path(bytecode).parent.name == "__pycache__":
        with contextlib.suppress(OSError):
            Path(bytecode).unlink()
