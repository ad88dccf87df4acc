"""Starting a process of our own quickly."""

import contextlib
import gc
import sys
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

_is_our_process = False


def import_quickly(name: str) -> ModuleType:
    """The first import of a process that is ours, and no other program's."""
    global _is_our_process
    _is_our_process = True
    with quick_imports():
        return import_module(name)


@contextlib.contextmanager
def quick_imports() -> Iterator[None]:
    """Modules are never garbage, yet searching them for it slows both the start and the exit."""
    if not _is_our_process or not gc.isenabled():
        yield
        return
    gc.disable()
    n_modules = len(sys.modules)
    try:
        yield
    finally:
        if len(sys.modules) > n_modules:
            gc.freeze()
        gc.enable()
