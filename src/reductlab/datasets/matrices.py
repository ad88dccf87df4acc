"""Data sets from formats that hold a matrix and its labels."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from reductlab.columns.keys import ColumnKey, FileKeys
from reductlab.datasets.dataset import Dataset, Origin
from reductlab.datasets.formats import read_file
from reductlab.datasets.formats.sheet import MAX_CELLS, Arrays
from reductlab.datasets.labelled import NO_LABEL
from reductlab.datasets.suspects import suspicious_columns
from reductlab.support.arrays import Ints, Matrix
from reductlab.support.errors import InputError, MissingCorpusError
from reductlab.support.folders import data_folder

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
    arrays = read_file(str(file), FileKeys(format="matlab"))
    assert isinstance(arrays, Arrays)
    return dataset_of_arrays(arrays, None)


def dataset_of_arrays(
    train: Arrays, test: Arrays | None, drop: Sequence[ColumnKey] = ()
) -> Dataset:
    """`drop` names features, which go by their numbers if the file has no names."""
    sides = [train, test] if test else [train]
    for side in sides:
        if side.labels is None or not side.samples.shape[0]:
            raise InputError(f"{side.name} has no labelled rows; check that it is the right file.")
    X, labels = _stacked(sides), [label for side in sides for label in side.labels or ()]
    if not all(isinstance(label, str) for label in labels):
        labels = [[label] if isinstance(label, str) else label for label in labels]
    notes = [note for side in sides for note in side.notes]
    kept = np.flatnonzero([label not in NO_LABEL for label in labels])
    if len(kept) < len(labels):
        notes.append(f"Dropped {len(labels) - len(kept)} of {len(labels)} rows: no label.")
        X, labels = X[kept], [labels[row] for row in kept]
    samples = _as_table_if_full(X, int((kept < train.samples.shape[0]).sum()), train)
    if drop:
        samples = _without(samples, drop, train)
    dataset = Dataset(
        samples,
        labels,
        train.name,
        kept >= train.samples.shape[0] if test else None,
        notes=notes,
        feature_names=train.feature_names if sparse.issparse(samples) else None,
        origin=_origin(sides, kept),
    )
    dataset.notes += suspicious_columns(dataset)
    return dataset


def _origin(sides: list[Arrays], kept: Ints) -> Origin:
    rows = np.concatenate([np.arange(side.samples.shape[0]) + 1 for side in sides])
    lines = [side.lines for side in sides if side.lines is not None]
    return Origin(
        format=sides[0].format,
        label_columns=[sides[0].label_name] if sides[0].label_name else [],
        files=[side.name for side in sides],
        rows=rows[kept],
        matrix_width=sides[0].samples.shape[1],
        lines=np.concatenate(lines)[kept] if len(lines) == len(sides) else None,
    )


def _without(samples: Matrix, drop: Sequence[ColumnKey], source: Arrays) -> Matrix:
    """A sparse matrix keeps its width, so that the other features keep their numbers."""
    is_sparse, names = sparse.issparse(samples), [str(column) for column in drop]
    if is_sparse and source.feature_names is None:
        width = samples.shape[1]
        positions = [int(name) if name.isdecimal() and int(name) < width else -1 for name in names]
    else:
        known = pd.Index(source.feature_names) if is_sparse else samples.columns
        positions = known.get_indexer(names).tolist()
    if -1 in positions:
        unknown = names[positions.index(-1)]
        raise InputError(f"dataset.drop={unknown} is no feature of {source.name}; correct it.")
    if not is_sparse:
        return samples.drop(columns=names)
    samples.data[np.isin(samples.indices, positions)] = 0
    samples.eliminate_zeros()
    return samples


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


def _as_table_if_full(X: Matrix, n_train: int, source: Arrays) -> Matrix:
    """The first `n_train` rows decide."""
    if sparse.issparse(X):
        columns = np.unique(X.indices)
        trained = X.indices[: X.indptr[n_train]]
        is_full = len(trained) > DENSE_SHARE * n_train * len(np.unique(trained))
        if not is_full or X.shape[0] * len(columns) > MAX_CELLS:
            return X
        dense = np.zeros((X.shape[0], len(columns)))
        entries = X.tocoo()
        dense[entries.row, np.searchsorted(columns, entries.col)] = entries.data
    else:
        dense, columns = X, np.arange(X.shape[1])
    names = columns if source.feature_names is None else source.feature_names[columns]
    return pd.DataFrame(dense, columns=map(str, names), copy=False)
