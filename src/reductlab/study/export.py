"""The reduced data set, as files."""

import io

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

from reductlab.columns import Values
from reductlab.datasets import Dataset
from reductlab.store import to_csv
from reductlab.study.stages.reduce import Reduction
from reductlab.study.stages.split import Split
from reductlab.study.stages.weigh import table_problem
from reductlab.support.arrays import Ints, Matrix


def reduced_files(dataset: Dataset, split: Split, reduction: Reduction) -> dict[str, bytes]:
    """A table keeps its values, as CSV. Sparse data keeps its weights, as svmlight."""
    if dataset.table is not None and reduction.features is not None:
        problem, kept = table_problem(dataset, dataset.table, split), reduction.features
        return {
            "train.csv": _labelled_csv(problem.table.take(kept), dataset, split.train),
            "test.csv": _labelled_csv(problem.test_table.take(kept), dataset, split.test),
        }
    indices = np.arange(reduction.n_features) + 1
    return {
        "train.svmlight": _svmlight(reduction.train, dataset.targets[split.train]),
        "test.svmlight": _svmlight(reduction.test, dataset.targets[split.test]),
        "features.csv": to_csv(
            pd.DataFrame({"index": indices, "feature": reduction.feature_names})
        ),
        "labels.csv": to_csv(pd.DataFrame({"label": dataset.classes}).reset_index()),
    }


def _labelled_csv(values: Values, dataset: Dataset, rows: Ints) -> bytes:
    table, column = values.frame(whole_as_text=True), "label"
    while column in table:
        column += "_"
    labels = [dataset.label_of(row) for row in rows]
    return to_csv(table.assign(**{column: labels}), float_format=None)


def _svmlight(weights: Matrix, y: Matrix) -> bytes:
    packed = io.BytesIO()
    y = sparse.csr_matrix(y) if y.ndim > 1 else y
    dump_svmlight_file(weights.sorted_indices(), y, packed, zero_based=False, multilabel=y.ndim > 1)
    return packed.getvalue()
