"""The software and the machine that a run has."""

import hashlib
import os
import platform
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

PACKAGES = ("reductlab", "numpy", "scipy", "scikit-learn", "numba", "pandas", "nltk", "hydra-core")
#: These only read results, so a change in them leaves the cache valid.
_AFTER_THE_NUMBERS = {"analysis", "report", "papers"}


def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in PACKAGES}


@cache
def code_version() -> str:
    """Changes with the libraries and with any source file that can affect a number."""
    package = Path(__file__).parents[2]
    sources = [
        file.read_text("utf-8")
        for file in sorted(package.rglob("*.py"))
        if file.relative_to(package).parts[0] not in _AFTER_THE_NUMBERS
    ]
    libraries = [version(name) for name in PACKAGES]
    return hashlib.sha256(ascii((libraries, sources)).encode()).hexdigest()[:32]


def machine() -> str:
    return f"{processor()}, {os.cpu_count()} cores, {platform.system()}"


@cache
def processor() -> str:
    described = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", described.read_text()) if described.exists() else []
    return models[0] if models else platform.processor() or platform.machine()
