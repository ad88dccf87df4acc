"""Sparse tables in the svmlight format."""

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.datasets import load_svmlight_files

from reductlab.datasets.dataset import Dataset
from reductlab.datasets.files import existing
from reductlab.errors import InputError

SUFFIXES = {".svm", ".svmlight", ".libsvm"}
MAX_COLUMNS = 20_000_000
#: A fuller matrix is a table of measurements: presence would say nothing about it.
DENSE_SHARE = 0.5


def load_svmlight(path: str, test_path: str | None = None) -> Dataset:
    """Features are named by their index in the file."""
    files = [existing(name) for name in (path, test_path) if name]
    try:
        parts = load_svmlight_files(files, multilabel=True, zero_based=True)
    except (ValueError, OverflowError) as error:
        raise InputError(
            f"{files[0]} is not valid svmlight ({error}). Write 'label index:value ...' lines."
        ) from None
    X = sparse.csr_array(sparse.vstack(parts[::2]))
    if X.shape[1] > MAX_COLUMNS:
        raise InputError(f"{files[0]} has indices above {MAX_COLUMNS:,}; renumber the features.")
    if not np.isfinite(X.data).all():
        raise InputError(f"{files[0]} holds infinity or NaN; replace it or leave the entry out.")
    listed = [[f"{label:.15g}" for label in row] for part in parts[1::2] for row in part]
    labels = [row[0] for row in listed] if all(len(row) == 1 for row in listed) else listed
    is_test = np.arange(X.shape[0]) >= parts[0].shape[0] if test_path else None
    used = np.unique(X.indices)
    if X.nnz > DENSE_SHARE * X.shape[0] * len(used):
        X = pd.DataFrame(X[:, used].toarray(), columns=map(str, used))
    return Dataset(X, labels, files[0].name, is_test)
