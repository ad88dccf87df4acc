"""The reduced data set, and other views of the selected columns."""

import io
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import dump_svmlight_file

from reductlab.arrays import Array, Ints
from reductlab.datasets import Dataset
from reductlab.results import to_csv
from reductlab.study.problem import Problem
from reductlab.study.splits import Split

EXCERPT_ROWS, EXCERPT_COLUMNS = 8, 8


def reduced_files(
    dataset: Dataset, split: Split, problem: Problem, features: Ints, names: Array
) -> dict[str, bytes]:
    """A table keeps its values, as CSV. Sparse data keeps its weights, as svmlight."""
    files, view = {}, problem.views["weights"]
    for side, rows, weights in (
        ("train", split.train, view.train),
        ("test", split.test, view.test),
    ):
        if isinstance(dataset.samples, pd.DataFrame):
            table = dataset.samples.iloc[rows, features]
            label = "label"
            while label in table:
                label += "_"
            table = table.assign(**{label: [_label(dataset, row) for row in rows]})
            files[f"{side}.csv"] = to_csv(table, float_format=None)
        else:
            packed, several = io.BytesIO(), dataset.y.ndim > 1
            kept = weights[:, features].sorted_indices()
            dump_svmlight_file(kept, dataset.y[rows], packed, zero_based=False, multilabel=several)
            files[f"{side}.svmlight"] = packed.getvalue()
            numbered = {"index": np.arange(len(names)) + 1, "feature": names}
            files["features.csv"] = to_csv(pd.DataFrame(numbered))
            files["labels.csv"] = to_csv(pd.DataFrame({"label": dataset.classes}).reset_index())
    return files


def excerpt(
    dataset: Dataset, split: Split, problem: Problem, features: Ints, names: Array
) -> dict[str, Any]:
    """A corner of a presence table: the first selected terms, and the first row that holds each."""
    present = (problem.table[:, features[:EXCERPT_COLUMNS]] != 0).toarray().astype(int)
    rows = pd.unique(np.append(present.argmax(axis=0), np.arange(len(present))))[:EXCERPT_ROWS]
    return {
        "terms": names[:EXCERPT_COLUMNS].tolist(),
        "rows": [
            [int(row), " ".join(map(str, present[row])), _label(dataset, int(split.train[row]))]
            for row in np.sort(rows)
        ],
    }


def _label(dataset: Dataset, row: int) -> str:
    marks = dataset.y[row]
    return ";".join(dataset.classes[i] for i in (np.flatnonzero(marks) if marks.ndim else [marks]))
