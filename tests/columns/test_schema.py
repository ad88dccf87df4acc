"""A schema is fitted on training cells, and later cells never change it."""

import unicodedata

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reductlab import InputError
from reductlab.columns import Kind, Schema, fit_sheet, read_sheet
from reductlab.columns.cells import Marks, plain_number, strings
from reductlab.columns.keys import FileKeys
from reductlab.columns.numbers import cast_numbers
from reductlab.columns.reading import examples_of, first_warnings, surprises
from reductlab.columns.sheet import Sheet

MISSING = "(missing)"
MANY = [str(number) for number in range(100, 120)]


def sheet(cells, **declared):
    columns = cells if isinstance(cells, dict) else {"x": cells}
    return Sheet("t", "", {name: strings(own) for name, own in columns.items()}, **declared)


def listed(column):
    return column.astype(object).fillna(MISSING).tolist()


def typed(cells, declared=None, **options):
    training = sheet(cells, **declared or {})
    return fit_sheet(training, list(training.columns), FileKeys(**options))


def fitted(cells, declared=None, **options):
    """The schema, and a frame in which few whole numbers show as text."""
    values = typed(cells, declared, **options)
    return values.schema, values.frame(whole_as_text=True)


def read_by(schema, cells, decimal=None):
    values, warnings = read_sheet(cells, schema, decimal)
    return values.frame(), warnings


def read(trained, new, decimal=None, options=None):
    training = typed(trained, **options or {})
    values, warnings = read_sheet(sheet(new), training.schema, decimal)
    warnings += surprises(values, "t", training.schema, examples_of(training))
    return listed(values.frame().x), warnings


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("(5)", -5), ("5-", -5), ("\u22125", -5), ("-$5", -5), ("($1,250.50)", -1250.5),
        ("$(1,250.50)", -1250.5), ("$ (5)", -5), ("(5) €", -5), ("(5)%", -5), ("5 €-", -5),
        ("(£ 0.5)", -0.5), ("1.7%-", -1.7),
        ("12.5%", 12.5), ("€ 3", 3), ("3 £", 3), ("1 234.5", 1234.5), ("1'234.5", 1234.5),
        ("'7", 7), ("\uff11\uff12", 12), ("1E3", 1000), (".5", 0.5), ("+2.", 2),
    ],
)  # fmt: skip
def test_notations(written, number):
    assert listed(fitted([written, "0.25"])[1].x) == [number, 0.25]
    assert read(["0.25", "0.5"], [written])[0] == [number]


CELLS = st.sampled_from(
    ["", "?", "NA", "Na", "1", "2", "02", "2.0", "2.5", "2,5", "1,234", "1.234", "1,234.5", "10%",
     "$5", "-0", "red", "Red", "true", "é", "e\u0301", str(2**53), str(2**53 + 1), "-999"]
)  # fmt: skip


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5),
    st.sampled_from([None, "point", "comma"]),
    st.sampled_from([1, 12]),
    st.booleans(),
)
def test_the_training_cells_read_as_they_were_fitted(rows, decimal, max_categories, ignore_case):
    cells = {"x": [x for x, _ in rows], "y": [y for _, y in rows]}
    options = {"max_categories": max_categories, "ignore_case": ignore_case, "missing": [-999]}
    try:
        training = typed(cells, decimal=decimal, **options)
    except InputError:
        return
    again, warnings = read_sheet(sheet(cells), training.schema, decimal)
    pd.testing.assert_frame_equal(again.frame(), training.frame())
    assert again.in_terms_of(training.schema).codes.tolist() == training.codes.tolist()
    assert not surprises(again, "t", training.schema, examples_of(training))
    assert all("percent" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("trained", "new", "expected"),
    [
        (["10%", "20%"], ["20%", "10", "20.0 %"], [20, 10, 20]),
        (["1,000.00", "2,000.00"], ["2,000.00", "1000"], [2000, 1000]),
        (["café", "tea"], [unicodedata.normalize("NFD", "CAFÉ"), "tea."], ["café", "tea"]),
        (["true", "false"], ["1", "0", "TRUE", "no", "1.0"], ["true", "false"] * 2 + ["true"]),
        (["1", "0"], ["False", "yes"], [0, 1]),
        (["00902", "X1A"], ["902", "x1a"], ["00902", "X1A"]),
        (["2020-01-01 00:00:00", "a"], ["2020-01-01"], ["2020-01-01 00:00:00"]),
        (["red", "blue"], ["red", "NA", "?", ""], ["red", MISSING, MISSING, MISSING]),
        (["1.5", "2.5"], ["1,5", "1,125"], [1.5, 1.125]),
        (["1,5", "2,5"], ["1.5", "1.125"], [1.5, 1.125]),
        (["1,5", "2,5"], ["1,125", "2"], [1.125, 2]),
        (["1,5", "1.200,5"], ["1.125"], [1125]),
        (["1.5", "2.5"], ["1,125", "3.5"], [1125, 3.5]),
        (["1.5", "1,200.5"], ["1,125"], [1125]),
        (["12.5%", "20%"], ["1.5", "0"], [1.5, 0]),
        (["0.5", "2"], ["0%"], [0]),
        (["1", "5"], ["$5"], [5]),
    ],
)
def test_other_spellings_are_the_same_value(trained, new, expected):
    assert read(trained, new) == (expected, [])


@pytest.mark.parametrize(
    ("trained", "new", "expected", "warning"),
    [
        (["1.5", "2"], ["low", "2", "low"], [MISSING, 2, MISSING], "2 of 3 rows, such as 'low'"),
        (["1.5", "2"], ["inf", "2"], [MISSING, 2], "no number in 1 of 2 rows, such as 'inf'"),
        (["1", "2"], ["2", "3.0", "3", "2.50"], [2, 3, 3, 2.5], "3 of 4 rows, such as '3'"),
        (["a", "b"], ["a", "c", "C", "c"], ["a", "c", "c", "c"], "never saw in 3 of 4"),
        (["01", "1", "a"], ["001"], ["001"], "never saw in 1 of 1"),
        (["f", "n"], ["0"], ["0"], "never saw"),
        (["1", "0"], ["n", "1"], [MISSING, 1], "no number"),
        ([str(2**53), "1"], [str(2**53 + 1)], [str(2**53 + 1)], "never saw"),
        (["a", "b"], ["", "?"], [MISSING, MISSING], "empty or missing in all 2 rows"),
        (["12.5%", "20%"], ["0.125"], [0.125], "no percent sign"),
        (["12.5%", "20%"], ["1"], [1], "unlike training, in 1 of 1 rows, such as '1'"),
        (["0.5", "0.25"], ["50%"], [50], "a percent sign"),
        ([str(2**53)], ["(3)", f"-{2**53 + 1}"], ["-3", f"-{2**53 + 1}"], "never saw"),
    ],
)  # fmt: skip
def test_what_training_cannot_place_is_named(trained, new, expected, warning):
    values, (found,) = read(trained, new)
    assert values == expected and warning in found and "column 'x'" in found


def test_a_column_that_was_always_empty_is_no_surprise():
    assert read(["", "?"], [""]) == ([MISSING], [])


@pytest.mark.parametrize(
    ("trained", "new"),
    [
        (["1,5", "2,5"], ["1.125"]),
        (["1.5", "2.5"], ["1,125"]),
        (["1,5", "2,5"], ["1,125", "2.5"]),
        (["1.5", "$2"], ["1,125"]),
        (["1,5", "2 €"], ["1.125"]),
        ({"x": MANY, "y": ["1%"] * 20}, {"x": ["1.125"], "y": ["0,5%"]}),
        ({"x": MANY, "y": ["1"] * 20}, {"x": ["1.125"], "y": ["1,0"]}),
        ({"x": MANY, "y": ["0,5"] * 20}, {"x": ["1.125"], "y": ["1"]}),
        ({"x": MANY, "y": ["0.5"] * 20}, {"x": ["1.125"], "y": ["0,5"]}),
    ],
)
def test_doubt_about_the_decimal_mark_is_refused_until_it_is_given(trained, new):
    with pytest.raises(InputError, match=r"'x'.*dataset\.decimal"):
        read(trained, new)
    assert {read(trained, new, mark)[0][0] for mark in ("point", "comma")} == {1.125, 1125}


def test_a_mark_that_is_a_number_holds_in_any_notation():
    options = {"missing": [-999]}
    assert read(["1.5", "2"], ["-999.0", "1"], options=options)[0] == [MISSING, 1]
    assert read(["1", "2"], ["-999,00", "1"], options=options)[0] == [MISSING, 1]


def test_spellings_stay_apart_if_the_user_or_the_file_says_so():
    assert read(["a", "b"], ["A"], options={"ignore_case": False})[0] == ["A"]
    assert listed(fitted(["a", "A", "A"])[1].x) == ["A"] * 3
    assert listed(fitted(["é", "e\u0301", "É"], ignore_case=False)[1].x) == ["é", "é", "É"]
    declared = {"nominal": {"x": ("a", "A", "b")}}
    assert listed(fitted(["a", "A", "B", "B", "b"], declared)[1].x) == ["a", "A", "b", "b", "b"]


def test_a_declared_date_format_is_kept_for_later_rows():
    schema, table = fitted(["02.01.1970", "?"], {"date_formats": {"x": "%d.%m.%Y"}})
    assert schema.columns[0].kind is Kind.DATE and listed(table.x) == [86400, MISSING]
    later, (warning,) = read_by(schema, sheet(["03.01.1970", "1970-01-04", "200000000", "soon"]))
    assert listed(later.x) == [2 * 86400, 3 * 86400, 2e8, MISSING] and "no date" in warning


@pytest.mark.parametrize(
    ("cells", "options", "values"),
    [
        (["1", "2.0", "?", "1"], {"max_categories": 2}, ["1", "2", MISSING, "1"]),
        (["1", "2", "3"], {"max_categories": 2}, [1, 2, 3]),
        (["1"] * 20 + ["2", "3"], {"max_categories": 2}, [1] * 20 + [2, 3]),
        (["1"] * 20 + ["2.5"], {"max_categories": 2}, [1] * 20 + [2.5]),
        (["1", "2"], {"numeric": ["x"]}, [1, 2]),
        (["1.50", "2"], {"categorical": ["x"]}, ["1.50", "2"]),
        (["1.50", "2"], {"categorical": ["x"], "numeric": ["x"]}, [1.5, 2]),
        (["1,125", "2"], {"decimal": "comma"}, [1.125, 2]),
        (["1.125", "$2"], {}, [1.125, 2]),
        (["1.125", "2"], {"decimal": "comma", "max_categories": 1}, [1125, 2]),
        (["1,125", "2,5 €"], {}, [1.125, 2.5]),
        (["1,125", "$2"], {"decimal": "point", "max_categories": 1}, [1125, 2]),
        (["1.5"] * 20 + ["NAN", "2"], {}, [1.5] * 20 + [MISSING, 2]),
        (["1.5", "2"] * 10 + ["nan"], {"missing_marks": []}, ["1.5", "2"] * 10 + ["nan"]),
        ([str(2**53), "1"], {"max_categories": 2}, [str(2**53), "1"]),
        (["1,5", "NA", "-9"], {"missing": [-9]}, [1.5, MISSING, MISSING]),
        (["1.5", "Na", "#N/A"], {}, [1.5, MISSING, MISSING]),
        (["Na", "?"], {}, ["Na", MISSING]),
        (["Na", "NA", "Fe"], {}, ["Na", MISSING, "Fe"]),
        (
            ["Na", "?", "", "-"],
            {"missing": ["-"], "missing_marks": ["na"]},
            [MISSING, "?", MISSING, MISSING],
        ),
        (["1", "2", "3", "4", "5+x"], {"max_categories": 4}, ["1", "2", "3", "4", "5+x"]),
        (["1.5", "2.5", "3.5", "low"], {}, ["1.5", "2.5", "3.5", "low"]),
        ([f"+{2**53}", "01", ""], {"max_categories": 2}, [str(2**53), "1", MISSING]),
        ([str(2**53), "1"], {"numeric": ["x"]}, [2**53, 1]),
        (["2.0", str(2**53 + 1)], {}, ["2", str(2**53 + 1)]),
        (["1e17", "1.5"], {}, [1e17, 1.5]),
    ],
)
def test_what_a_column_is_read_as(cells, options, values):
    assert listed(fitted(cells, **options)[1].x) == values


@pytest.mark.parametrize(
    ("cells", "options", "cause"),
    [
        (["1.5", "2", "3", "4", "low"], {}, r"also 'low'.*categorical\.$"),
        (["low", "1,5", "2", "3", "4"], {}, "also 'low'.*transpose"),
        (["1", "2", "3", "4", "low"], {"max_categories": 3}, "also 'low'"),
        (["low", "high"], {"numeric": ["x"]}, "also 'low'"),
        (["1.5", "-inf"], {}, "infinity"),
        (["∞", "?"], {}, "infinity"),
        (["1,125", "2"], {}, "the comma in '1,125'"),
        ({"x": ["1.125"], "y": ["0,5"]}, {}, "the point in '1.125'"),
        ([str(2**53), str(2**53 + 1), ""], {"max_categories": 1}, "above 2"),
    ],
)
def test_what_is_refused_in_training(cells, options, cause):
    with pytest.raises(InputError, match=cause):
        fitted(cells, **options)


def test_what_a_file_declares_overrules_its_cells():
    nominal = {"nominal": {"x": ("1.0", "NA")}}
    schema, table = fitted(["1.0", "NA", "?"], nominal)
    assert listed(table.x) == ["1.0", "NA", MISSING]
    later = sheet(["null", "NULL", "?"], nominal={"x": ("null", "NULL")})
    assert listed(read_by(schema, later)[0].x) == ["null", "NULL", MISSING]
    cells, numeric = {"x": ["1.125"], "y": ["0,5"]}, {"numeric": {"x"}}
    for decimal in (None, "comma"):
        schema, table = fitted(cells, numeric, decimal=decimal)
        assert table.x[0] == read_by(schema, sheet(cells, **numeric), decimal)[0].x[0] == 1.125


def test_only_few_small_whole_numbers_are_of_that_kind():
    cells = {"few": ["1", "2"], "long": ["1", str(2**53)], "x": ["1.5", "2"], "named": ["1", "2"]}
    columns = fitted(cells, categorical=["named"])[0].columns
    assert [column.name for column in columns if column.kind is Kind.WHOLE] == ["few"]


def test_merged_spellings_are_noted():
    training = sheet(
        {"x": ["red", "Red", "red", "é", "e\u0301"], "y": ["é", "e\u0301"] * 2 + ["a"]}
    )
    fit_sheet(training, ["x", "y"], FileKeys())
    (note,) = training.notes
    assert note.startswith("In 'x', 1 spelling was merged, such as 'Red' with 'red'")


def test_a_schema_for_another_files_habits():
    columns, new = fitted({"w": ["1.5"], "x": ["a"]})[0].columns[1:], sheet(["A", "-", "NA"])
    schema = Schema(columns)
    assert listed(read_by(schema.changed(Marks(), True), new)[0].x) == ["a", "-", MISSING]
    assert listed(read_by(schema.changed(Marks(["-"], []), True), new)[0].x) == ["a", MISSING, "NA"]
    assert listed(read_by(schema.changed(Marks(), False), new)[0].x) == ["A", "-", MISSING]
    assert listed(
        read_by(schema.changed(Marks().without_usual_words(), True), sheet(["NA", "?"]))[0].x
    ) == [
        "NA",
        MISSING,
    ]
    assert Marks(replacing=[]).without_usual_words() == Marks(replacing=[])


def test_only_the_first_warnings_are_shown():
    many = list(map(str, range(32)))
    assert first_warnings(many[:30]) == many[:30] and first_warnings(many[:31])[:-1] == many[:30]
    assert "1 more" in first_warnings(many[:31])[-1] and len(first_warnings(many)) == 31


def test_a_large_table_has_the_same_values_in_less_memory(monkeypatch):
    train = {"a": ["q", "p", "?", "q"], "x": ["1.5"] * 4, "b": ["1", "2", "1", "1"]}
    test = {"a": ["new", "p"], "x": ["2.5", ""], "b": ["", "3"]}

    def both():
        training = typed(train)
        return training.followed_by(read_sheet(sheet(test), training.schema)[0]).frame()

    ordinary = both()
    monkeypatch.setattr("reductlab.columns.values.LARGE_TABLE", 12)
    compact = both()
    assert ordinary.dtypes.tolist() == [object, float, float]
    assert compact.dtypes.astype(str).tolist() == ["category", "float64", "float64"]
    pd.testing.assert_frame_equal(compact.astype(ordinary.dtypes), ordinary)
    assert compact.index.tolist() == list(range(6))
    assert listed(compact.a) == ["q", "p", MISSING, "q", "new", "p"]
    assert listed(compact.b) == [1, 2, 1, 1, MISSING, 3]


def test_a_column_keeps_its_own_decimal_point_beside_decimal_commas():
    cells = {"shown": ["1.5", "2"], "grouped": ["1,200.5", "2"], "comma": ["0,5", "1"]}
    schema = fitted(cells | {"stored": MANY[:2]}, {"numeric": {"stored"}})[0]
    assert [column.notation.decimal for column in schema.columns] == [
        "point",
        "point",
        "comma",
        "point",
    ]


def test_a_given_decimal_mark_holds_for_few_whole_numbers():
    assert read(["1", "1000"], ["1.000"], "comma")[0] == [1000]
    assert read(["1", "1000"], ["1.000"], "point")[0] == [1]


def test_a_column_without_a_value_holds_numbers():
    assert fitted(["", "?"], numeric=["x"])[0].columns[0].kind is Kind.NUMBER
    assert fitted(["", "?"])[0].columns[0].notation is not None


def test_new_rows_that_mix_decimal_marks_lose_no_cell_in_the_mark_of_training():
    for trained, new in [("1,5", ["1,5", "10.5", "9.5"]), ("1.5", ["1.5", "10,5", "9,5"])]:
        with pytest.raises(InputError, match=f"'x' mixes decimal marks, as in '{trained}' and '10"):
            read([trained], new)
    assert read(["1.5"], ["1,5", "10.5", "9.5"])[0] == [MISSING, 10.5, 9.5]


def test_a_wide_table_gets_a_limited_number_of_notes():
    training = sheet({f"x{i}": ["a", "A"] for i in range(40)}, notes=["earlier"])
    fit_sheet(training, list(training.columns), FileKeys())
    assert training.notes[0] == "earlier" and len(training.notes) == 32


@pytest.mark.parametrize(
    ("cells", "presumed", "numbers", "mark"),
    [
        (["1.5", "2", "NA"], "point", [1.5, 2, np.nan], "point"),
        (["1,5", "2"], "point", [1.5, 2], "comma"),
        (["1,125", "2"], "comma", [1.125, 2], "comma"),
        (["1.5", "2"], "comma", [1.5, 2], "point"),
    ],
)
def test_plain_numbers_take_the_quick_way(cells, presumed, numbers, mark):
    np.testing.assert_equal(cast_numbers(strings(cells), Marks(), None, presumed), (numbers, mark))
    assert cast_numbers(strings(["1,5"]), Marks(), "point", presumed) is None


def test_a_warning_counts_rows_and_says_what_becomes_of_them():
    (warning,) = read(["10.5%", "20%"], ["0.5", "0.5", "1%"])[1]
    assert " of t has no percent sign, unlike training, in 2 of 3" in warning and "0.1" in warning
    assert "in 2 of 3" in read(["1", "2"], ["1%", "1%", "2"])[1][0]
    assert read(["1.5"], ["low", "2"])[1][0].endswith("They count as missing.")
    (warning,) = read(["a"], ["b"])[1]
    assert " of t has" in warning and warning.endswith("They match none.")


def test_doubt_in_one_column_is_refused_if_another_has_changed_its_mark():
    with pytest.raises(InputError, match=r"'x'.*'1,125'"):
        read({"x": ["1,5"], "y": ["0,5"]}, {"x": ["1,125"], "y": ["$0.5"]})


def test_spellings_that_training_kept_apart_stay_apart():
    schema = fitted(["a", "A", "NA"], {"nominal": {"x": ("a", "A", "NA")}})[0]
    assert listed(read_by(schema, sheet(["A", "A", "a", "NA"]))[0].x) == ["A", "A", "a", "NA"]
    assert listed(fitted(["NA", "a", ""], missing_marks=[])[1].x) == ["NA", "a", MISSING]
    assert Marks().among_words("NA")


def test_long_signed_numbers_keep_their_digits():
    assert [plain_number(f"{sign}{2**53 + 1}") for sign in "+-"] == [2**53 + 1, -(2**53) - 1]
    codes = [str(2**53), str(2**53 + 1), ""]
    assert listed(fitted(codes, max_categories=2)[1].x) == [*codes[:2], MISSING]
