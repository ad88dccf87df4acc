"""Results of the three stages, one `.npz` file an entry. Entries hold arrays, never pickles."""

import hashlib
import io
import json
import platform
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from reductlab.arrays import Array
from reductlab.console import say
from reductlab.output import write_atomically

Entry = dict[str, Array]
STAGES = ("vectorize", "reduce", "classify")
PACKAGES = ("reductlab", "numpy", "scipy", "scikit-learn", "numba", "pandas", "nltk", "hydra-core")
_OWN_FILE = re.compile(r"[0-9a-f]{32}\.npz|\.[0-9a-f]{32}\.partial")


def key_of(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def versions() -> dict[str, str]:
    return {name: version(name) for name in PACKAGES}


@cache
def code_version() -> str:
    """Changes with the libraries and with any source file that can affect a number."""
    package = Path(__file__).parents[1]
    files = sorted(file for file in package.rglob("*.py") if file.parent.name != "report")
    return key_of(versions(), [file.read_text("utf-8") for file in files])


@cache
def processor() -> str:
    described = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", described.read_text()) if described.exists() else []
    return models[0] if models else platform.processor() or platform.machine()


def machine_key() -> str:
    return key_of(platform.node(), processor(), platform.platform())


@dataclass
class Cache:
    """`folder=None` keeps nothing. Writes are atomic, so runs may share a folder."""

    folder: Path | None
    _warned: bool = False

    def get(self, stage: str, key: str) -> Entry | None:
        if self.folder is None:
            return None
        try:
            with np.load(self.folder / stage / f"{key}.npz") as entry:
                arrays = dict(entry)
            # The zip's checksums cover the contents, and this covers the list of names.
            return arrays if arrays.pop("names").tolist() == sorted(arrays) else None
        except Exception:  # absent or damaged in whatever way: either means "compute it"
            return None

    def put(self, stage: str, key: str, entry: Entry) -> None:
        if self.folder is None:
            return
        packed = io.BytesIO()
        np.savez(packed, allow_pickle=False, names=np.array(sorted(entry)), **entry)
        try:
            write_atomically(self.folder / stage / f"{key}.npz", packed.getvalue())
        except OSError as error:
            if not self._warned:
                say(f"Going on without writing to the cache in {self.folder}: {error.strerror}.")
            self._warned = True

    def files(self, stage: str) -> list[Path]:
        found = (self.folder / stage).glob("*") if self.folder else []
        return [file for file in found if _OWN_FILE.fullmatch(file.name)]
