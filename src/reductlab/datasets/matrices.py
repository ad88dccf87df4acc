"""Data sets from formats that hold a matrix and its labels."""

import numpy as np
import pandas as pd
from scipy import sparse

from reductlab.arrays import Matrix
from reductlab.datasets.dataset import Dataset
from reductlab.datasets.formats import read_file
from reductlab.datasets.formats.sheet import MAX_CELLS, Arrays
from reductlab.datasets.formats.source import Layout
from reductlab.datasets.origin import Origin
from reductlab.datasets.suspects import suspicious_columns
from reductlab.errors import InputError, MissingCorpusError
from reductlab.folders import data_folder

#: A fuller matrix is a table of measurements: presence would say nothing about it.
DENSE_SHARE = 0.5


def load_matrix(matrix: str) -> Dataset:
    """One of scikit-feature's tables, from your own copy.

    Parameters
    ----------
    matrix : str
        Its name, such as "ORL". The file is `matrices/NAME.mat` in the data folder.
    """
    file = data_folder() / "matrices" / f"{matrix}.mat"
    if not file.exists():
        raise MissingCorpusError(
            f"matrices/{file.name} is not in the folder that REDUCTLAB_DATA names. It comes with "
            "the scikit-feature collection."
        )
    arrays = read_file(str(file), Layout([-1], format="matlab"))
    assert isinstance(arrays, Arrays)
    return dataset_of_arrays(arrays, None)


def dataset_of_arrays(train: Arrays, test: Arrays | None) -> Dataset:
    sides = [train, test] if test else [train]
    for side in sides:
        if side.labels is None or not side.samples.shape[0]:
            raise InputError(f"{side.name} has no labelled rows; check that it is the right file.")
    X, labels = _stacked(sides), [label for side in sides for label in side.labels or ()]
    if not all(isinstance(label, str) for label in labels):
        labels = [[label] if isinstance(label, str) else label for label in labels]
    is_test = np.arange(X.shape[0]) >= train.samples.shape[0]
    rows = np.concatenate([np.arange(side.samples.shape[0]) + 1 for side in sides])
    lines = (
        np.concatenate([side.lines for side in sides])
        if all(s.lines is not None for s in sides)
        else None
    )
    notes = [note for side in sides for note in side.notes]
    is_kept = np.array([label not in ("", "?") for label in labels])
    if not is_kept.all():
        notes.append(f"Dropped {(~is_kept).sum()} of {len(is_kept)} rows: no label.")
        X, labels = X[is_kept], [label for label, kept in zip(labels, is_kept, strict=True) if kept]
        is_test, rows, lines = (
            is_test[is_kept],
            rows[is_kept],
            None if lines is None else lines[is_kept],
        )
    label_columns = [train.label_name] if train.label_name else []
    origin = Origin(
        train.format, label_columns, files=[s.name for s in sides], rows=rows, lines=lines
    )
    samples = _as_table_if_full(X, train)
    names = train.feature_names if sparse.issparse(samples) else None
    dataset = Dataset(
        samples,
        labels,
        train.name,
        is_test if test else None,
        notes=notes,
        feature_names=names,
        origin=origin,
    )
    dataset.notes += suspicious_columns(dataset)
    return dataset


def _stacked(sides: list[Arrays]) -> Matrix:
    matrices = [side.samples for side in sides]
    width = max(X.shape[1] for X in matrices)
    if all(sparse.issparse(X) for X in matrices):
        widened = [
            sparse.csr_matrix((X.data, X.indices, X.indptr), (X.shape[0], width)) for X in matrices
        ]
        return sparse.csr_array(sparse.vstack(widened))
    if any(sparse.issparse(X) or X.shape[1] != width for X in matrices):
        raise InputError(
            "The training and the test matrix differ in their columns; save both alike."
        )
    return matrices[0] if len(matrices) == 1 else np.vstack(matrices)


def _as_table_if_full(X: Matrix, source: Arrays) -> Matrix:
    if sparse.issparse(X):
        columns = np.unique(X.indices)
        n_cells = X.shape[0] * len(columns)
        if not DENSE_SHARE * n_cells < X.nnz or n_cells > MAX_CELLS:
            return X
        dense = np.zeros((X.shape[0], len(columns)))
        entries = X.tocoo()
        dense[entries.row, np.searchsorted(columns, entries.col)] = entries.data
    else:
        dense, columns = X, np.arange(X.shape[1])
    names = columns if source.feature_names is None else source.feature_names[columns]
    return pd.DataFrame(dense, columns=map(str, names), copy=False)
