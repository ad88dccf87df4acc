"""Labelling a file's rows in batches, and writing them back with their predictions."""

import csv
import io
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.utils import gen_batches

from reductlab.columns.reading import first_warnings
from reductlab.datasets.dataset import label_text
from reductlab.datasets.files import existing
from reductlab.store import to_csv
from reductlab.study.serving.model import Model
from reductlab.study.serving.new_rows import NewRows, new_rows
from reductlab.study.stages.classify import expecting_new_categories
from reductlab.study.stages.load import warnings_as_notes
from reductlab.study.stages.steps import passed_through
from reductlab.support.arrays import Floats, Matrix
from reductlab.support.console import progress, say
from reductlab.support.errors import InputError

#: A batch has at most this many rows, and this many cells.
BATCH_ROWS, BATCH_CELLS = 10_000, 2_000_000
PREDICTION = "prediction"


def predict_file(
    model: Model, path: str, out: Path, keys: dict[str, Any], force: bool = False
) -> int:
    """Returns the number of predictions. `out` appears only once it is whole."""
    rows = new_rows(existing(path), model, keys)
    for note in first_warnings(rows.notes):
        say(note)
    if n_empty := int((~rows.is_filled).sum()):
        say(
            f"{n_empty:,} of {len(rows.is_filled):,} rows are empty. They stay, with no prediction."
        )
    out.parent.mkdir(parents=True, exist_ok=True)
    partial = out.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as written, warnings_as_notes() as notes:
            for number, table in enumerate(_labelled_batches(model, rows)):
                if number == 0 and not force:
                    _refuse_another_file(out, to_csv(table[:0]))
                written.write(to_csv(table, header=number == 0))
        partial.replace(out)
    finally:
        partial.unlink(missing_ok=True)
    for note in first_warnings(notes):
        say(note)
    return len(rows.is_filled) - n_empty


def _labelled_batches(model: Model, rows: NewRows) -> Iterator[pd.DataFrame]:
    """Each with the empty rows before and among its own, and the last with those after it."""
    size = max(1, min(BATCH_ROWS, BATCH_CELLS // max(rows.width, len(model.dataset.classes))))
    places, start = np.flatnonzero(rows.is_filled), 0
    n_without_terms = 0
    with progress(None, "Predicting", total=len(places)) as bar:
        for batch in gen_batches(len(places), size):
            X, written = rows.batch(batch)
            with expecting_new_categories():  # the file's warnings have named them
                features = _features(model, X)
                added = _predictions(model, features)
            if model.dataset.is_text:
                n_without_terms += int((abs(features).sum(axis=1) == 0).sum())
            written = written.rename(columns={name: f"{name}_input" for name in added})
            stop = places[batch.stop - 1] + 1 if batch.stop < len(places) else len(rows.is_filled)
            table = pd.concat([written, added], axis=1).set_axis(places[batch])
            yield table.reindex(range(start, stop))
            start = stop
            bar.update(len(added))
    if n_without_terms:
        say(
            f"{n_without_terms:,} of {len(places):,} texts hold none of the model's terms. They "
            "all get one prediction, whatever they are about."
        )


def _refuse_another_file(out: Path, header: bytes) -> None:
    """Only earlier predictions are replaced, or a file with nothing in it."""
    if not out.exists():
        return
    with out.open("rb") as file:
        start = file.read(2 * len(header) + 100)
    if start and _first_row(start) != _first_row(header):
        raise InputError(
            f"--out {out} exists, and its columns are not those of these predictions. Name another "
            "file, or add --force to replace it."
        )


def _first_row(content: bytes) -> list[str]:
    csv.field_size_limit(2**31 - 1)
    return next(csv.reader(io.StringIO(content.decode("utf-8-sig", "replace"), newline="")), [])


def _features(model: Model, X: Any) -> Matrix:
    """What the classifier gets. A table's `TableReader` has read the file already."""
    first = 0 if model.dataset.table is None else 1
    return passed_through(model.pipeline.steps[first:-1], X)


def _predictions(model: Model, features: Matrix) -> pd.DataFrame:
    classifier = model.pipeline[-1]
    predicted, scores = classifier.predict(features), _scores(classifier, features)
    classes = model.dataset.classes
    if model.dataset.is_multi_label:
        marks = sparse.csr_array(predicted)
        predicted = [label_text(marks, row, classes) for row in range(marks.shape[0])]
    else:
        classes = list(getattr(classifier, "classes_", classes))
    table = pd.DataFrame({PREDICTION: predicted}, dtype=object)
    if scores is None or scores.shape[1] != len(classes):
        return table
    return table.join(pd.DataFrame(scores, columns=[f"score_{name}" for name in classes]))


def _scores(classifier: Any, features: Any) -> Floats | None:
    """Probabilities if there are any, and else margins."""
    for method in ("predict_proba", "class_scores", "decision_function"):
        if hasattr(classifier, method):
            scores = np.asarray(getattr(classifier, method)(features))
            return np.column_stack([-scores, scores]) if scores.ndim == 1 else scores
    return None
