"""Writing a result folder without ever replacing a file that reductlab did not write."""

import contextlib
import hashlib
import json
import os
import uuid
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from reductlab.errors import InputError

MANIFEST = ".reductlab.json"
ALWAYS_WRITTEN = (
    "results.csv", "classes.csv", "selected.csv", "predictions.npz", "run.json",
    "resolved_config.yaml", "index.html", "README.md",
)  # fmt: skip


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def check_writable(folder: Path, names: Iterable[str] = ALWAYS_WRITTEN) -> None:
    """Refuse a folder where one of `names` is someone else's file, or ours but edited."""
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not a folder that can be written to; choose another out.")
    ours = _manifest(folder)
    for name in names:
        if (folder / name).exists() and not _is_ours(folder / name, ours.get(name, [])):
            raise InputError(
                f"{folder / name} was not written by reductlab, or was edited since. Move it away, "
                "or choose another out."
            )


def publish(folder: Path, files: dict[str, bytes], keep_others: bool = False) -> None:
    """Write `files`, and remove what an earlier run left unless `keep_others`."""
    check_writable(folder, files)
    folder.mkdir(parents=True, exist_ok=True)
    lock = folder / ".reductlab.lock"
    with FileLock(lock):
        old, new = _manifest(folder), {name: [_checksum(data)] for name, data in files.items()}
        # Both versions are listed meanwhile, so a run killed here can simply be repeated.
        _store_manifest(folder, {name: old.get(name, []) + new.get(name, []) for name in old | new})
        for name, content in files.items():
            write_atomically(folder / name, content)
        for name in () if keep_others else old.keys() - new.keys():
            inside = (folder / name).resolve().is_relative_to(folder.resolve())
            if inside and _is_ours(folder / name, old[name]):
                (folder / name).unlink()
        _store_manifest(folder, old | new if keep_others else new)
    with contextlib.suppress(OSError):
        lock.unlink()


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _is_ours(path: Path, checksums: list[str]) -> bool:
    return path.is_file() and _checksum(path.read_bytes()) in checksums


def _manifest(folder: Path) -> dict[str, list[str]]:
    try:
        return dict(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _store_manifest(folder: Path, checksums: dict[str, list[str]]) -> None:
    write_atomically(folder / MANIFEST, json.dumps(checksums, sort_keys=True).encode())
