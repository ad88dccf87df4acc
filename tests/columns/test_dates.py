"""Dates as people write them."""

import numpy as np
import pandas as pd
import pytest

from reductlab import InputError
from reductlab.columns.cells import Marks, strings
from reductlab.columns.dates import ISO, NUMBERS, fitting_formats, read_dates, seconds_of
from reductlab.columns.fitting import fit_dates
from reductlab.columns.reading import read_column
from reductlab.columns.sheet import Sheet, sheet_of_frame

DAY = 86_400


def sheet(cells, **declared):
    return Sheet("t", "", {"x": strings(cells)}, **declared)


@pytest.mark.parametrize(
    ("rising", "date_format"),
    [
        (["10.2021", "01.2022", "04.2022"], None),
        (["10.2019", "1.202", "01.2021"], None),
        (["10.2019", "01.2020"], "%m.%Y"),
        (["28042021", "1012022", "16012022"], None),
        (["4282021", "12312021", "1162022"], None),
        (["24122020.0", "1022021.0"], None),
        (["241220200000", "130120211230"], None),
        (["1001", "1050", "1099"], None),
        (["122021", "012022"], None),
        (["20211231", "20220101"], None),
        (["201112", "201201"], None),
        (["999", "1999", "2021"], None),
        (["41031", "42001", "43001"], None),
        (["2021.01", "2021.09", "2021.10"], None),
        (["31 Dec 2021", "1 Jan 2022"], None),
        (["1.5", "2.25", "10"], None),
    ],
)
def test_dates_that_look_like_numbers(rising, date_format):
    assert (np.diff(fit_dates(sheet(rising), "x", Marks(), date_format, "x")[1]) > 0).all()


@pytest.mark.parametrize(
    "cells",
    [
        ["01022021", "02012021"],
        ["210116", "160122"],
        ["2021.9", "2021.10"],
        ["11.20", "01.21"],
        ["1120", "121"],
    ],
)
def test_dates_of_two_possible_orders_are_refused(cells):
    with pytest.raises(InputError, match="two ways"):
        fit_dates(sheet(cells), "x", Marks(), None, "x")


@pytest.mark.parametrize(
    ("cells", "formats"),
    [
        (["2021-03-04", "2021-03-05T10:00"], [ISO]),
        (["2021/03/04"], [ISO, "%Y/%m/%d"]),
        (["03/04/2021"], ["%m/%d/%Y", "%d/%m/%Y"]),
        (["03/04/2021", "13/04/2021"], ["%d/%m/%Y"]),
        (["03/04/2021", "soon"], ["%m/%d/%Y"]),
        (["soon"], [ISO]),
        (["20210304"], [NUMBERS]),
        (["2021.10"], ["%Y.%m", NUMBERS]),
        (["1120"], ["%m%y", NUMBERS]),
        (["11.20"], ["%m.%y", NUMBERS]),
        (["1170", "1120"], [NUMBERS]),
        (["12021"], ["%m%Y"]),
        (["11900", "12099"], ["%m%Y"]),
        (["11899"], [NUMBERS]),
        (["12101"], [NUMBERS]),
    ],
)
def test_the_formats_that_fit(cells, formats):
    assert fitting_formats(cells) == formats


def test_dates_are_seconds_since_1970_in_utc():
    assert read_dates(["1970-01-02T01:00+01:00", "1970-01-03"], ISO).tolist() == [DAY, 2 * DAY]
    assert read_dates(["2011970", "2011970.0"], "%d%m%Y").tolist() == [DAY, DAY]
    assert read_dates(["1970"], "%Y").tolist() == read_dates(["1970-01"], ISO).tolist() == [0]
    assert read_dates(["1970"], ISO).tolist() == read_dates(["1.197"], "%m.%Y").tolist() == [0]
    assert read_dates(["1.9", "1.197"], NUMBERS).tolist() == [1.9, 1.197]
    for dtype in ("timedelta64[s]", "duration[s][pyarrow]"):
        durations = pd.Series(pd.to_timedelta([1, None], "D"), dtype=dtype)
        np.testing.assert_array_equal(seconds_of(durations), [DAY, np.nan])
    with pytest.raises(InputError, match="is no date format"):
        read_dates(["1"], "%Q")


def test_a_date_may_be_missing_and_not_wrong():
    column, seconds = fit_dates(sheet(["?", "13/01/1970", "NA"]), "x", Marks(), None, "x")
    np.testing.assert_array_equal(seconds, [np.nan, 12 * DAY, np.nan])
    assert read_column(sheet(["02/01/1970"]), column).cells.tolist() == [DAY]
    assert np.isnan(fit_dates(sheet([""]), "x", Marks(), None, "x")[1]).all()
    with pytest.raises(InputError, match="'soon', which is no date as %Y;"):
        fit_dates(sheet(["1970", "soon"]), "x", Marks(), "%Y", "x")


def test_a_later_file_may_declare_its_own_format_or_hold_timestamps():
    column = fit_dates(sheet(["1970-01-01"]), "x", Marks(), None, "x")[0]
    declaring = sheet(["02.01.1970"], date_formats={"x": "%d.%m.%Y"})
    assert read_column(declaring, column).cells.tolist() == [DAY]
    found = read_column(sheet(["100000000", "-100000000", "5"]), column)
    np.testing.assert_array_equal(found.cells, [1e8, -1e8, np.nan])
    assert read_column(
        sheet_of_frame("t", "", pd.DataFrame({"x": [5]})), column
    ).cells.tolist() == [5]
