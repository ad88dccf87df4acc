"""The software and the machine that a run has."""

import os
import platform
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

PACKAGES = ("reductlab", "numpy", "scipy", "scikit-learn", "numba", "pandas", "nltk", "hydra-core")


def versions() -> dict[str, str]:
    return {"python": platform.python_version(), **library_versions()}


def library_versions() -> dict[str, str]:
    return {name: version(name) for name in PACKAGES}


def machine() -> str:
    return f"{processor()}, {os.cpu_count()} cores, {platform.system()}"


@cache
def processor() -> str:
    described = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", described.read_text()) if described.exists() else []
    return models[0] if models else platform.processor() or platform.machine()
