"""The label that is taken when the user names none, and columns that draw a warning."""

import numpy as np
import pandas as pd
import pytest

from reductlab import InputError
from reductlab.datasets import load_table, load_text_table

rng = np.random.default_rng(0)
KIND = np.array(["ball", "disc"] * 30)
SIZE, NOISE = (KIND == "ball") + rng.random(60).round(3) * 1.1, rng.random(60).round(3)
COUNT = rng.permutation(np.arange(60) % 10)


def loaded(header=True, **columns):
    pd.DataFrame(columns).to_csv("t.csv", index=False, header=header)
    return load_table("t.csv")


def warnings_of(dataset):
    return [note for note in dataset.notes if note.startswith("Warning")]


@pytest.mark.parametrize("name", ["class", "Label", "TARGET", "decision"])
@pytest.mark.parametrize("last", [NOISE, np.arange(60) * 7, [f"note {i}" for i in range(60)]])
def test_the_column_named_like_a_class_stands_in(name, last):
    dataset = loaded(size=SIZE, **{name: KIND}, last=last)
    assert dataset.classes == ["ball", "disc"] and f"so '{name}' is the label" in dataset.notes[1]


def test_without_such_a_name_the_likeliest_is_named():
    with pytest.raises(InputError, match=r"'noise'.*set dataset\.label=kind"):
        loaded(size=SIZE, count=COUNT, kind=KIND, noise=NOISE)
    with pytest.raises(InputError, match=r"set dataset\.label=0"):
        loaded(header=False, kind=KIND, size=SIZE, noise=NOISE)
    with pytest.raises(InputError, match=r"set dataset\.label=label"):
        loaded(size=SIZE, label=KIND, target=KIND, noise=NOISE)


def test_a_likelier_first_column_is_named():
    (warning,) = warnings_of(loaded(header=False, kind=KIND, noise=NOISE, count=COUNT))
    assert "dataset.label=0" in warning
    (warning,) = warnings_of(loaded(kind=(KIND == "ball") * 1, size=SIZE, count=COUNT))
    assert "dataset.label=kind" in warning
    (warning,) = warnings_of(loaded(noise=NOISE, Class=KIND, count=COUNT % 2))
    assert "dataset.label=Class" in warning


def test_a_likely_last_column_draws_no_warning():
    assert not warnings_of(loaded(sex=COUNT % 2, size=SIZE, kind=KIND))
    assert not warnings_of(loaded(kind=KIND, size=NOISE, label=COUNT))
    assert loaded(size=SIZE, grade=COUNT / 2).classes[:2] == ["0.0", "0.5"]


def test_a_text_table_whose_text_is_last():
    pd.DataFrame({"Class": KIND, "text": "some words"}).to_csv("t.csv", index=False)
    assert load_text_table("t.csv").classes == ["ball", "disc"]


@pytest.mark.parametrize(
    ("name", "values", "is_identifier"),
    [
        ("customer", rng.choice(np.arange(10_000, 99_999), 60, replace=False), True),
        ("n", rng.permutation(60) + 500, True),
        ("caseId", rng.choice(900, 60, replace=False), True),
        ("age", rng.permutation(60) + 18, False),
        ("income", rng.choice(np.arange(10_000, 99_999), 60, replace=False), False),
        ("pulse", rng.integers(50, 120, 60), False),
        ("x", rng.choice(900, 60, replace=False), False),
    ],
)
def test_identifiers(name, values, is_identifier):
    found = warnings_of(loaded(**{name: values}, kind=KIND))
    assert [f"dataset.drop=[{name}]" in warning for warning in found] == [True] * is_identifier


def test_numbers_with_one_unit_are_no_identifier():
    (warning,) = warnings_of(loaded(mass=[f"{n}.5 kg" for n in range(60)], kind=KIND))
    assert "'mass' holds numbers followed by 'kg'" in warning
    (warning,) = warnings_of(loaded(seat=[f"{n}{'AB'[n % 2]}" for n in range(60)], kind=KIND))
    assert "like an identifier" in warning


@pytest.mark.real_data
def test_published_tables_keep_their_hashes(real):
    assert load_table(str(real("uci/wine.arff"))).classes == ["1", "2", "3"]
    pinned = {
        "uci/anneal.arff": "b288defff77bfa34",
        "uci/autos.arff": "f1d484c760c31063",
        "uci/colic.arff": "e9ad9b429c7c2cc7",
        "uci/dermatology.arff": "362b2deaa125574b",
        "tables/zoo.data": "0af10aec6279dc1d",
        "matrices/lung_small.mat": "39d463209a180724",
    }
    assert {name: load_table(str(real(name))).fingerprint for name in pinned} == pinned
