"""Numbers written with each decimal mark, thousands mark, sign and unit."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reductlab import InputError
from reductlab.datasets import load_table

from helpers import write

MARKS = {"point": ".", "comma": ","}
NEGATIVES = ["-{}", "\N{MINUS SIGN}{}", "({})", "{}-"]
UNITS = ["{}", "${}", "{} €", "£ {}", "{}%"]


def saved(name, cells):
    write(name, "x\tkind\n" + "".join(f"{cell}\t{'ab'[i % 2]}\n" for i, cell in enumerate(cells)))
    return name


def read(cells, test_cells=None, **keys):
    test_path = test_cells and saved("test.tsv", test_cells)
    path = saved("train.tsv", cells)
    return load_table(path, "kind", test_path, separator="tab", **keys).samples.x.tolist()


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["0,125", "0,250"], [0.125, 0.25]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["-0,125", "12,500"], [-0.125, 12.5]),
        (["01,125", "1,250"], [1.125, 1.25]),
        (["1234,567", "1,250"], [1234.567, 1.25]),
        (["1,2345", "1,250"], [1.2345, 1.25]),
        (["1,25", "1,250 €"], [1.25, 1.25]),
        (["0,125 €", "1,250 €"], [0.125, 1.25]),
        ([",125", "1,250"], [0.125, 1.25]),
        (["1.234,5", "1.250"], [1234.5, 1250]),
        (["1,234.5", "1,250"], [1234.5, 1250]),
        (["1,5e3", "2,5E-1"], [1500, 0.25]),
    ],
)
def test_a_cell_that_only_one_mark_can_read_settles_its_column(cells, numbers):
    assert read(cells * 2) == numbers * 2


@pytest.mark.parametrize("cell", ["1,250", "999,125", "-1,250", "(1,250)", "$1,250"])
def test_three_digits_after_a_comma_need_the_mark_to_be_given(cell):
    cells, sign = [cell, "2,500"] * 2, -1 if cell[0] in "-(" else 1
    with pytest.raises(InputError, match=r"dataset\.decimal"):
        read(cells)
    digits = sign * int("".join(filter(str.isdigit, cell)))
    assert read(cells, decimal="comma", numeric="x") == [digits / 1000, 2.5] * 2
    assert read(cells, decimal="point", numeric="x") == [digits, 2500] * 2


@pytest.mark.parametrize(
    ("decimal", "cell"),
    [
        ("point", "0,125"),
        ("point", "1234,567"),
        ("point", "1,25"),
        ("point", "1,2345"),
        ("comma", "0.125"),
        ("comma", "1234.567"),
        ("comma", "1.25"),
        ("comma", "1.2345"),
    ],
)
def test_a_thousands_mark_needs_whole_groups_and_no_leading_zero(decimal, cell):
    with pytest.raises(InputError, match=cell):
        read(["7", "8", cell, "9"], decimal=decimal, numeric="x")


@settings(max_examples=150)
@given(st.integers(0, 149))
def test_numbers_are_read_back_in_any_notation(seed):
    rng = np.random.default_rng(seed)
    decimal, negative, unit = (str(rng.choice(list(one))) for one in (MARKS, NEGATIVES, UNITS))
    thousands = rng.choice(["", " ", "'", "\N{NO-BREAK SPACE}", "," if decimal == "point" else "."])
    digits, is_unit_inside = rng.integers(1, 5), rng.random() < 0.5
    if negative == "{}-" and unit.startswith("{}"):  # a closing minus follows the digits
        is_unit_inside = False

    def written(number):
        if np.isnan(number):
            return str(rng.choice(["?", "NA", ""]))
        text = f"{abs(number):_.{digits}f}".replace(".", MARKS[decimal]).replace("_", thousands)
        sign = negative if number < 0 else "{}"
        return sign.format(unit.format(text)) if is_unit_inside else unit.format(sign.format(text))

    numbers = (rng.normal(size=16) * 10.0 ** rng.integers(-1, 8, 16)).round(digits)
    numbers[rng.random(16) < 0.1] = np.nan
    numbers[[0, 8]] = 0.5  # shows the mark, in both files
    cells, given_mark = list(map(written, numbers)), decimal if rng.random() < 0.3 else None
    files = (cells[:8], cells[8:]) if rng.random() < 0.5 else (cells,)
    np.testing.assert_allclose(read(*files, decimal=given_mark), numbers, rtol=1e-12)
