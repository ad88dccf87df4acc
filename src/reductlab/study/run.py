"""A whole run: load the data, compute every cell, and gather the results."""

import json
import os
import platform
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import yaml

from reductlab.console import say
from reductlab.datasets import Dataset
from reductlab.errors import InputError, MissingCorpusError
from reductlab.folders import cache_folder
from reductlab.results import FORMAT_VERSION, Results, is_setting
from reductlab.study import export, scores
from reductlab.study.backends import Backend
from reductlab.study.cache import Cache, Entry, processor, versions
from reductlab.study.plan import Cell, Plan
from reductlab.study.schedule import Keys, Schedule
from reductlab.study.splits import Split
from reductlab.study.tasks import Failure
from reductlab.study.workspace import Workspace, shared_duplicates

ALWAYS_COLUMNS = ("n_features_in", "n_features", "accuracy", "macro_f1", "reduce_seconds")
CLASS_COLUMNS = ["cell", "class", "precision", "recall", "f1", "support"]
SELECTED_COLUMNS = ["selection", "step", "feature", "paired_with", "gain", "dependency"]


@dataclass(frozen=True)
class _Row:
    """A cell on one of its splits."""

    cell: Cell
    dataset: Dataset
    fold: int
    split: Split
    keys: Keys
    validation: list[tuple[Split, Keys]]


def run_study(plan: Plan, backend: Backend, command: str) -> Results:
    cache = Cache(cache_folder() if plan.settings.cache else None)
    workspace = Workspace(cache)
    schedule = Schedule(workspace, cache)
    rows, skipped = _enrol(plan, workspace, schedule)
    schedule.run(backend)
    say(f"{schedule.n_computed} stages computed, {schedule.n_cached} taken from the cache.")
    gathered = _Gathered(workspace, schedule)
    cells = pd.DataFrame([gathered.add(number, row) for number, row in enumerate(rows)])
    cells = cells.assign(**{name: np.nan for name in ALWAYS_COLUMNS if name not in cells})
    if not plan.settings.parts:
        cells = cells.drop(columns="part")
        if leaked := cells.n_duplicates.max():
            workspace.note(f"Up to {leaked} test rows are duplicates of training rows.")
    meta = {
        "title": plan.settings.title,
        "report": plan.settings.report,
        "command": command,
        "axes": plan.axes,
        "validation": plan.settings.validation.model_dump(),
        "datasets": gathered.datasets,
        "skipped": skipped,
        "notes": workspace.notes,
        "versions": {"python": platform.python_version(), **versions()},
        "machine": f"{processor()}, {os.cpu_count()} cores, {platform.system()}",
    }
    config = yaml.safe_dump(
        {"format_version": FORMAT_VERSION, **plan.config}, sort_keys=False, allow_unicode=True
    )
    return Results(
        cells,
        pd.DataFrame(gathered.classes, columns=CLASS_COLUMNS),
        pd.DataFrame(gathered.selected, columns=SELECTED_COLUMNS),
        gathered.bits,
        meta,
        {"resolved_config.yaml": config.encode(), **gathered.files},
    )


def _enrol(
    plan: Plan, workspace: Workspace, schedule: Schedule
) -> tuple[list[_Row], dict[str, str]]:
    """Load, tokenize and split everything first, so that bad input stops the run early."""
    rows: list[_Row] = []
    skipped: dict[str, str] = {}
    for cell in plan.cells:
        if cell.dataset.name in skipped:
            continue
        try:
            dataset = workspace.dataset(cell.dataset)
        except MissingCorpusError as error:
            if not plan.settings.parts:
                raise
            skipped[cell.dataset.name] = str(error)
            say(f"Skipping {cell.dataset.name}: {error}")
            continue
        workspace.samples(dataset, cell.vectorizer)
        chooses = any(map(is_setting, plan.axes[cell.part]))
        splits = workspace.splits(cell, cell.settings.validation.folds if chooses else 0)
        for fold, (split, inner) in enumerate(splits):
            validation = [(part, schedule.add(cell, dataset, part)) for part in inner]
            keys = schedule.add(cell, dataset, split)
            rows.append(_Row(cell, dataset, fold, split, keys, validation))
    if not rows:
        raise InputError(" ".join(dict.fromkeys(skipped.values())))
    return rows, skipped


class _Gathered:
    """The tables of `Results`, filled one row at a time."""

    def __init__(self, workspace: Workspace, schedule: Schedule) -> None:
        self._workspace, self._schedule = workspace, schedule
        self._selections: dict[str, int] = {}
        self.datasets: dict[str, dict[str, Any]] = {}
        self.classes: list[tuple[Any, ...]] = []
        self.selected: list[tuple[Any, ...]] = []
        self.bits: Entry = {}
        self.files: dict[str, bytes] = {}

    def add(self, number: int, row: _Row) -> dict[str, Any]:
        cell, dataset = row.cell, row.dataset
        self.datasets.setdefault(cell.dataset.name, _described(dataset))
        record = {
            "cell": number,
            "part": cell.part,
            "dataset": cell.dataset.name,
            "reducer": cell.reducer.name,
            "classifier": cell.classifier.name,
            "seed": cell.settings.seed,
            "fold": row.fold,
            **{key: _as_cell(value) for key, value in cell.swept.items()},
            "status": "ok",
            "n_train": len(row.split.train),
            "n_test": len(row.split.test),
            "n_duplicates": shared_duplicates(dataset, row.split),
            "data_hash": dataset.fingerprint,
            "split_hash": row.split.fingerprint,
        }
        measured = []
        for split, keys in [(row.split, row.keys), *row.validation]:
            result = self._schedule.result(keys)
            if isinstance(result, Failure):
                self.files[f"logs/cell_{number}.log"] = result.log.encode()
                return record | {"status": result.status}
            truth, predicted = dataset.y[split.test], result[1]["predicted"]
            measured.append(scores.overall_scores(truth, predicted, len(dataset.classes)))
            if split is row.split:
                reduction, classification = result
        for metric in ("accuracy", "macro_f1") if row.validation else ():
            measured[0][f"validation_{metric}"] = np.mean([fold[metric] for fold in measured[1:]])
        if cell.settings.store.predictions:
            self._add_predictions(number, row, classification["predicted"])
        if "features" in reduction and (cell.settings.store.selections or cell.settings.export):
            record["selection"] = self._add_selection(row, reduction)
        return record | measured[0] | _figures(reduction, classification, dataset)

    def _add_predictions(self, number: int, row: _Row, predicted: Any) -> None:
        dataset, test = row.dataset, row.split.test
        by_class = scores.class_scores(dataset.y[test], predicted, len(dataset.classes))
        columns = [by_class[name] for name in CLASS_COLUMNS[2:]]
        self.classes += [(number, *line) for line in zip(dataset.classes, *columns, strict=True)]
        self.bits[f"cell_{number}"] = np.packbits(scores.correct(dataset.y[test], predicted))
        self.bits[f"split_{row.split.fingerprint}"] = np.packbits(np.bincount(test))

    def _add_selection(self, row: _Row, reduction: Entry) -> int:
        if row.keys.reduce in self._selections:
            return self._selections[row.keys.reduce]
        number = self._selections.setdefault(row.keys.reduce, len(self._selections))
        features, names = reduction["features"], reduction["feature_names"]
        name_of, unknown = dict(zip(features, names, strict=True)), np.full(len(names), np.nan)
        partners: dict[int, list[str]] = {}
        for pair in reduction.get("pairs", []):  # listed at whichever of the two came later
            earlier, later = sorted(pair, key=features.tolist().index)
            partners.setdefault(later, []).append(name_of[earlier])
        gains, dependencies = (reduction.get(key, unknown) for key in ("gains", "dependencies"))
        self.selected += [
            (
                number,
                i + 1,
                names[i],
                " | ".join(partners.get(feature, [])),
                gains[i],
                dependencies[i],
            )
            for i, feature in enumerate(features)
        ]
        described = self.datasets[row.cell.dataset.name]
        wants_excerpt = row.cell.part and row.dataset.is_text and "excerpt" not in described
        if wants_excerpt or row.cell.settings.export:
            problem, _ = self._workspace.problem(row.dataset, row.cell.vectorizer, row.split)
            selection = row.dataset, row.split, problem, features, names
            if wants_excerpt:
                described["excerpt"] = export.excerpt(*selection)
            if row.cell.settings.export:
                for name, content in export.reduced_files(*selection).items():
                    self.files[f"reduced/{number}/{name}"] = content
        return number


def _described(dataset: Dataset) -> dict[str, Any]:
    return {
        "source": dataset.source,
        "data_hash": dataset.fingerprint,
        "n_samples": len(dataset.y),
        "n_classes": len(dataset.classes),
        "multi_label": dataset.y.ndim > 1,
        "image_shape": dataset.image_shape,
    }


def _figures(reduction: Entry, classification: Entry, dataset: Dataset) -> dict[str, Any]:
    figures = {
        "n_features_in": int(reduction["n_features_in"]),
        "n_features": int(reduction["n_features"]),
        "reduce_seconds": float(reduction["seconds"]),
        "train_seconds": classification["seconds"][0],
        "predict_seconds": classification["seconds"][1],
        "warnings": f"{reduction['warnings']} {classification['warnings']}".strip(),
    }
    if "stop_reason" in reduction:
        figures["n_pairs"] = len(reduction["pairs"])
        figures["dependency"] = reduction["dependencies"][-1]
        figures["stop_reason"] = str(reduction["stop_reason"])
    if dataset.planted and "features" in reduction:
        found = len(dataset.planted.intersection(reduction["feature_names"]))
        figures["feature_precision"] = found / len(reduction["features"])
        figures["feature_recall"] = found / len(dataset.planted)
    return figures


def _as_cell(value: Any) -> Any:
    """An empty cell means that a key does not apply, so null and lists are spelled out."""
    return json.dumps(value) if value is None or isinstance(value, list | dict | bool) else value
