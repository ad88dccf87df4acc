"""A digest of the code that a user's class or function really runs.

It is taken from the objects in memory, and follows them through base classes, helpers and constants
into other modules. So it holds for `__main__` too, and for a file that was edited after its import.
"""

import copyreg
import dis
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import CodeType, FunctionType, GetSetDescriptorType, MethodType, ModuleType
from typing import Any

import numpy as np

from reductlab.support.user_code import is_library, source_of

#: With these, what runs is decided only while it runs.
_DYNAMIC = {
    "import_module", "__import__", "exec", "eval", "run_path", "run_module", "exec_module",
    "globals", "__globals__", "f_globals",
}  # fmt: skip
#: Python's own bookkeeping in a class or a module.
_BOOKKEEPING = {
    "__dict__", "__weakref__", "__module__", "__doc__", "__annotations__", "__firstlineno__",
    "__slotnames__", "_abc_impl", "__dataclass_fields__", "__dataclass_params__", "__builtins__",
    "__spec__", "__loader__", "__file__", "__cached__", "__path__", "__warningregistry__",
}  # fmt: skip
#: A compiled function's body and signature, without its name and its place in a file.
_CODE_PARTS = (
    "co_code", "co_consts", "co_names", "co_exceptiontable",
    "co_argcount", "co_kwonlyargcount", "co_varnames", "co_flags",
)  # fmt: skip
_PLAIN = (str, bytes, bool, int, float, complex, type(None), type(...))


class UnknownCodeError(Exception):
    """What will run cannot be told beforehand. The message says why."""


class CodeDigest:
    def __init__(self, *roots: Any) -> None:
        self._hash = hashlib.sha256()
        #: By `id`, with the object itself so that the id is not used again.
        self._met: dict[int, tuple[int, Any]] = {}
        #: The user's modules that it reached.
        self.modules: set[str] = set()
        try:
            self._add(roots)
        except RecursionError:
            raise UnknownCodeError("its objects are nested too deeply") from None
        self.text = self._hash.hexdigest()

    def _add(self, value: Any) -> None:
        if type(value) in _PLAIN:
            self._write(type(value).__name__, value)
        elif type(value) in (tuple, list):
            self._write("sequence", len(value))
            for item in value:
                self._add(item)
        elif isinstance(value, set | frozenset):
            self._write("set", sorted(CodeDigest(item).text for item in value))
        elif id(value) in self._met:
            self._write("again", self._met[id(value)][0])
        else:
            self._met[id(value)] = len(self._met), value
            self._add(self._parts(value))

    def _parts(self, value: Any) -> Any:
        """The values that decide what an object does. Each is digested in its turn."""
        match value:
            case dict():
                return list(value.items())
            case np.ndarray():
                content = value.tolist() if value.dtype.hasobject else value.tobytes()
                return value.dtype.str, value.shape, content
            case CodeType():
                return [getattr(value, name) for name in _CODE_PARTS]
            case FunctionType():
                return self._of_function(value)
            case ModuleType() | type():
                return self._of_namespace(value)
            case MethodType():
                return value.__func__, value.__self__
            case property():
                return value.fget, value.fset
            case GetSetDescriptorType():  # such as a class's `__dict__`, which pickle refuses
                return value.__qualname__
        wrapped = _wrapped_by(value)
        return _pickled_state(value) if wrapped is None else (type(value), wrapped)

    def _of_function(self, function: FunctionType) -> Any:
        module = function.__globals__.get("__name__", "")
        if is_library(module):  # a library's decorator may wrap a function of the user's
            wrapped = vars(function).get("__wrapped__")
            return _library_version(module), function.__qualname__, wrapped
        self.modules.add(module)
        used, imported = _names_used(function)
        if dynamic := used & _DYNAMIC:
            raise UnknownCodeError(f"{function.__qualname__} uses {min(dynamic)}")
        if {"sys", "modules"} <= used:
            raise UnknownCodeError(f"{function.__qualname__} uses sys.modules")
        known = function.__globals__
        shared = [(name, known[name]) for name in sorted(used) if name in known]
        enclosed = [variable.cell_contents for variable in function.__closure__ or ()]
        defaults = function.__defaults__, function.__kwdefaults__
        return function.__code__, shared, enclosed, imported, defaults, vars(function)

    def _of_namespace(self, space: ModuleType | type) -> Any:
        module = space.__module__ if isinstance(space, type) else space.__name__
        if is_library(module):
            return _library_version(module), space.__name__
        self.modules.add(module)
        members = [item for item in sorted(vars(space).items()) if item[0] not in _BOOKKEEPING]
        return space.__name__, getattr(space, "__bases__", ()), members

    def _write(self, kind: str, value: object) -> None:
        self._hash.update(f"{kind} {value!a}\n".encode())


def _wrapped_by(value: Any) -> Any:
    """The function in a static or class method, a memo, a kernel or a cached property, or None."""
    if hasattr(value, "args"):  # a partial is more than its function
        return None
    candidates = (getattr(value, name, None) for name in ("__wrapped__", "func"))
    return next(filter(callable, candidates), None)


def _pickled_state(value: Any) -> Any:
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        reduced = reducer(value) if reducer else value.__reduce_ex__(4)
    except Exception:  # each type refuses in its own way
        raise UnknownCodeError(f"it uses an object of type {type(value).__name__}") from None
    if isinstance(reduced, str):
        return getattr(value, "__module__", None), reduced
    return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _names_used(function: FunctionType) -> tuple[set[str], list[ModuleType | str]]:
    """Its global and attribute names, and the user's modules that it imports only when it runs."""
    names: set[str] = set()
    imported: list[ModuleType | str] = []
    codes = [function.__code__]
    while codes:
        code = codes.pop()
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        names.update(code.co_names)
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                imported.append(_imported(function, step.argval, members.argval, level.argval))
    return names, imported


def _imported(function: FunctionType, name: str, members: Any, level: int) -> ModuleType | str:
    try:
        if not level and is_library(import_module(name.partition(".")[0]).__name__):
            return name
        return __import__(name, function.__globals__, None, members, level)
    except ImportError:
        return f"no {name}"


@cache
def _library_version(module: str) -> tuple[str, str, str]:
    """With the module's own file, since a package may be installed anew under the same version."""
    package = sys.modules.get(module.partition(".")[0])
    version = str(getattr(package, "__version__", ""))
    is_python = str(getattr(sys.modules.get(module), "__file__", "")).endswith(".py")
    return module, version, hashlib.sha256(source_of(module) if is_python else b"").hexdigest()
