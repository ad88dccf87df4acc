"""What `verify` counts as a difference."""

import numpy as np
import pandas as pd
import pytest

from reductlab.analysis.differences import changed_circumstances, differing_cells

from helpers import made_up


def run_of(rows, swept=("reducer.a",), features=("oil", "corn"), recall=0.5, bits=(1, 0), **meta):
    """The details belong to the last cell."""
    results, last = made_up(rows, swept, **meta), len(rows) - 1
    results.cells["selection"] = results.cells.cell + 10
    results.selected = pd.DataFrame({"selection": last + 10, "feature": features})
    results.classes = pd.DataFrame({"cell": [last], "recall": [recall]})
    results.bits = {f"cell_{last}": np.packbits(bits)}
    return results


def changes(stored, fresh):
    return {found.cell: found.changes for found in differing_cells(stored, fresh)}


@pytest.mark.parametrize("key", ["part", "dataset", "reducer", "classifier", "seed", "fold", "k.a"])
def test_cells_are_matched_by_their_keys_and_times_may_differ(key):
    rows = [{key: value, "accuracy": value / 10} for value in (1, 2, 3)]
    slower = [row | {"reduce_seconds": 9.0} for row in (rows[1], rows[0], rows[2])]
    assert changes(run_of(rows, ["k.a"]), run_of(slower, ["k.a"])) == {}


def test_a_changed_value_is_named_with_its_cell():
    stored = [{"reducer.a": None}, {"reducer.a": 2.0, "accuracy": 1e-9, "stop": "gain"}]
    fresh = [{"reducer.a": None, "macro_f1": 0.8 + 1e-12}, {"reducer.a": 2, "accuracy": 2e-9}]
    (found,) = differing_cells(run_of(stored), run_of(fresh))
    assert (found.cell, found.changes) == (
        1,
        ("accuracy: 1e-09, now 2e-09", "stop: gain, now empty"),
    )
    assert found.description == "dataset=d reducer=fcqr classifier=svm seed=0 fold=0 reducer.a=2"


@pytest.mark.parametrize(
    ("change", "file"),
    [
        ({"features": ("corn", "oil")}, "selected.csv"),
        ({"recall": 0.6}, "classes.csv"),
        ({"bits": (0, 1)}, "predictions.npz"),
    ],
)
def test_the_other_files_are_compared_too(change, file):
    assert changes(run_of([{}, {}]), run_of([{}, {}], **change)) == {1: (f"{file} differs",)}


def test_details_are_compared_whatever_the_numbers_of_their_cells():
    assert changes(run_of([{}]), run_of([{"seed": 1}, {}])).keys() == {0}


def test_a_cell_on_one_side_only():
    found = differing_cells(run_of([{}, {"seed": 1}, {}]), run_of([{"seed": 2}, {}, {}]))
    assert [(one.cell, one.description.split()[3]) for one in found] == [
        (1, "seed=1"),
        (0, "seed=2"),
    ]
    assert "does not give" in found[0].changes[0] and "lacks it" in found[1].changes[0]


def test_swept_files_may_have_got_their_own_names():
    def run(name):
        return run_of([{"dataset": name, "data_hash": "h", "dataset.path": "a"}], ["dataset.path"])

    assert changes(run("table"), run("a")) == {}
    assert changes(run_of([{"part": "only stored"}]), run_of([{}])) == {
        0: ("part: only stored, now empty",)
    }


def test_what_may_explain_a_difference():
    def run(hashes, versions, machine):
        facts = {"source": "t.csv", "n_samples": 9, "n_classes": 2}
        datasets = {name: facts | {"data_hash": data_hash} for name, data_hash in hashes.items()}
        return made_up([{}], datasets=datasets, versions=versions, machine=machine)

    stored = run({"a": "1", "b": "2", "c": "3"}, {"numpy": "1", "scipy": "1"}, "x86")
    fresh = run({"renamed": "1", "b": "4"}, {"numpy": "2", "scipy": "1"}, "arm")
    assert changed_circumstances(stored, stored) == []
    assert changed_circumstances(stored, fresh) == [
        "The data hash of b (t.csv) was 2, now 4.",
        "The data hash of c (t.csv) was 3, now absent.",
        "The version of numpy was 1, now 2.",
        "The machine was x86, now arm.",
    ]
