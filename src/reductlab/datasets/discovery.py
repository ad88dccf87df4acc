"""The files that a pattern or a folder of tables stands for."""

import glob
from pathlib import Path

from reductlab.errors import InputError

#: What counts as a table in a folder. Notes (.txt, .names) and test rows (.test) do not.
TABLE_SUFFIXES = {
    ".csv", ".tsv", ".tab", ".data", ".train", ".arff", ".xlsx", ".xls", ".ods", ".parquet",
    ".jsonl", ".ndjson", ".npz", ".svm", ".libsvm", ".svmlight",
}  # fmt: skip
#: The loaders whose `path` is one file.
FILE_LOADERS = {f"reductlab.datasets.load_{kind}" for kind in ("table", "text_table", "npz")}


def files_named(path: str, loader: str) -> list[str] | None:
    """None if `path` is to be read as it stands."""
    place = Path(path).expanduser()
    if place.is_dir() and loader in FILE_LOADERS:
        found = [file for file in place.iterdir() if file.suffix.lower() in TABLE_SUFFIXES]
        fix = "name a file, or use dataset=text_folders for one folder a class"
    elif not place.exists() and any(mark in path for mark in "*?["):
        found = list(map(Path, glob.glob(str(place), recursive=True)))  # noqa: PTH207
        fix = f"check the pattern (relative to {Path.cwd()})"
    else:
        return None
    # Hidden files and a spreadsheet's lock files are no data.
    files = sorted(file.as_posix() for file in found if not file.name.startswith((".", "~$")))
    if not files:
        raise InputError(f"dataset.path={path} holds no table; {fix}.")
    return files
