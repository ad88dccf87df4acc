"""Several result folders as one, with `run` as one more swept key."""

import os
import shlex
from pathlib import Path

import pandas as pd

from reductlab.errors import InputError
from reductlab.results import Results

KEYS = ("dataset", "reducer", "classifier", "seed")


def joined(folders: list[str]) -> Results:
    paths = list(dict.fromkeys(Path(folder).resolve() for folder in folders))
    if len(paths) < 2:
        raise InputError("Name two or more different result folders to compare.")
    shared = os.path.commonpath([path.parent for path in paths])
    runs = {path.relative_to(shared).as_posix(): Results.load(path) for path in paths}
    cells = pd.concat([run.cells.assign(run=name) for name, run in runs.items()], ignore_index=True)
    swept = [key for run in runs.values() for keys in run.meta["axes"].values() for key in keys]
    varying = [key for key in (*KEYS, "part") if key in cells and cells[key].nunique() > 1]
    notes = []
    for what, column in (("data", "data_hash"), ("splits", "split_hash")):
        if len({frozenset(run.cells[column]) for run in runs.values()}) > 1:
            notes.append(
                f"Warning: the runs differ in their {what}, so their scores are not paired."
            )
    first = next(iter(runs.values()))
    meta = first.meta | {
        "title": f"Comparison of {', '.join(runs)}",
        "report": "sweep",
        "command": shlex.join(["reductlab", "compare", *folders]),
        "axes": {"": list(dict.fromkeys(["run", *varying, *swept]))},
        "validation": {"folds": 0},
        "datasets": {
            f"{dataset} in {name}": facts
            for name, run in runs.items()
            for dataset, facts in run.meta["datasets"].items()
        },
        "notes": notes,
    }
    cells = cells.drop(columns="selection", errors="ignore").assign(cell=range(len(cells)))
    return Results(cells, first.classes[:0], first.selected[:0], {}, meta)
