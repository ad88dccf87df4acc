"""Several result folders as one."""

from pathlib import Path

import pandas as pd
import pytest

from reductlab import InputError
from reductlab.analysis.joining import joined
from reductlab.store import FORMAT_VERSION

from helpers import made_up


def stored(folder, rows, swept=(), features=(), **meta):
    results = made_up(rows, swept, **meta)
    if features:
        results.selected = pd.DataFrame(enumerate(features), columns=["selection", "feature"])
    Path(folder).mkdir(parents=True)
    for name, content in results.to_files().items():
        Path(folder, name).write_bytes(content)
    return folder


def facts(name, source="t.csv"):
    return {name: {"source": source, "data_hash": name, "n_samples": 9, "n_classes": 2}}


def test_the_record_describes_all_runs():
    old = {"format_version": 1, "report": "paper", "working_folder": "..", "datasets": facts("d")}
    first = stored("x/a", [{"reducer.a": 1}], ["reducer.a", "dataset.path"], **old)
    second = stored("y/a", [{"reducer": "iqr"}], validation={"folds": 4}, datasets=facts("d"))
    both = joined([first, second])
    assert both.cells[["cell", "run", "method"]].values.tolist() == [
        [0, "x/a", "fcqr"],
        [1, "y/a", "iqr"],
    ]
    record = both.record
    assert record.swept_keys == ["run", "reducer", "reducer.a"] and record.validation.folds == 4
    assert (record.format_version, record.report) == (FORMAT_VERSION, "sweep")
    assert record.working_folder is None and record.notes == []
    assert list(record.datasets) == ["d in x/a", "d in y/a"]
    assert record.command == "reductlab compare x/a y/a" and record.title.endswith("x/a, y/a")
    with pytest.raises(InputError, match="two or more different"):
        joined([first, "y/../x/a"])
    stored_again = both.as_stored()
    assert len(stored_again.cells) == 2 and stored_again.classes.empty and not record.details


def test_each_cell_keeps_its_selection():
    folders = [
        stored("a", [{"selection": 1}, {"selection": 0}, {"selection": None}], features="pq"),
        stored("none", [{"selection": None}]),
        stored("no column", [{}]),
        stored("b", [{"selection": 0}, {"selection": 1}], features="rs"),
        stored("c", [{"selection": 0}], features="t"),
    ]
    both = joined(folders)
    features = both.cells.selection.map(both.selected.set_index("selection").feature)
    assert "".join(features.fillna("-")) == "qp---rst"


def test_the_same_data_has_one_name_and_other_data_another():
    folders = [
        stored("a", [{"dataset": "table", "data_hash": "h"}], datasets=facts("h", "in/wine.csv")),
        stored("b", [{"dataset": "renamed", "data_hash": "h"}, {"dataset": "iris"}]),
        stored("c", [{"dataset": "table", "data_hash": "x", "dataset.path": "new/wine.arff"}]),
    ]
    both = joined(folders)
    assert both.cells.dataset.tolist() == ["wine", "wine", "iris", "wine (c)"]
    assert ["differ in their data" in note for note in both.record.notes] == [True]


@pytest.mark.parametrize(
    ("change", "is_one_method"),
    [
        ({"reduce_seconds": 5.0}, True),
        ({"dataset": "other", "accuracy": 0.1}, True),
        ({"classifier": "nb", "accuracy": 0.1}, True),
        ({"accuracy": 0.1}, False),
        ({"n_features": 5}, False),
        ({"seed": 1}, False),
    ],
)
def test_runs_of_a_reducer_are_one_method_unless_they_might_differ(change, is_one_method):
    failed = {"reducer": "iqr", "n_features": None, "seed": 7}
    both = joined([stored("a", [{}, failed]), stored("b", [change])])
    expected = ["fcqr", "iqr", "fcqr"] if is_one_method else ["fcqr (a)", "iqr", "fcqr (b)"]
    assert both.cells.method.tolist() == expected
    assert any("in their data" in note for note in both.record.notes) == ("dataset" in change)


def test_more_seeds_of_the_same_method_join_it_with_a_warning():
    both = joined(
        [stored("a", [{"method": "mine"}]), stored("b", [{"method": "mine"}, {"seed": 1}])]
    )
    assert both.cells.method.tolist() == ["mine", "mine", "fcqr"]
    assert ["differ in their splits" in note for note in both.record.notes] == [True]
