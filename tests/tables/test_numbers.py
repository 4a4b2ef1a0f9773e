import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askew.errors import SheetError
from askew.tables import read_outcomes, read_table
from askew.tables.numbers import is_number, typed


@pytest.fixture
def column(save):
    def column(*cells, separator=";", **options):
        lines = [f'{i}{separator}"{cell}"\n' for i, cell in enumerate(cells)]
        return read_table(save(f"x{separator}y\n" + "".join(lines)), **options)

    return column


@given(st.decimals(-(10**9), 10**9, places=2), st.sampled_from(["", ",", "'", "\u202f"]))
def test_grouped_numbers_keep_their_value_in_both_conventions(number, group):
    english = f"{number:,}".replace(",", group)
    assert typed(english).point == float(number)
    assert typed(english.translate(str.maketrans(".,", ",."))).comma == float(number)


@pytest.mark.parametrize(
    "text",
    ["1_000", "10²", "½", "nan", "inf", "1e999", "<0.1", "1-2", "3g", "1,2,3", "0x1F", "1 2"],
)
def test_text_that_python_or_a_hasty_reader_would_accept_is_no_number(text):
    assert not is_number(text)


@pytest.mark.parametrize(
    ("cells", "separator", "remedy"),
    [
        (["1,250", "7"], ",", "`decimal="),
        (["1.250", "7"], ";", "`decimal="),
        (["1.250", "0,5", "0.5"], ";", "`decimal="),
        (["45%", "0.5"], ",", "% sign"),
        (["5 mg", "1 g"], ",", "one unit"),
    ],
)
def test_a_cell_that_could_mean_two_numbers_is_refused(column, cells, separator, remedy):
    with pytest.raises(SheetError, match=f"Column 'y' .* line [23].*{remedy}"):
        column(*cells, separator=separator).numbers("y")


def test_the_decimal_flag_or_another_cell_settles_it(column):
    assert column("1,250", decimal="comma").numbers("y")[0] == 1.25
    assert column("1,250", decimal="point").numbers("y")[0] == 1250
    assert column("1,250", "0,5").numbers("y")[0] == 1.25
    assert column("1.250", separator=",").numbers("y")[0] == 1.25


@pytest.mark.parametrize(
    ("cells", "value"), [(["1.250", "0,5"], 1250), (["45,47", "0.5"], 45.47), (["100 200"], 100200)]
)
def test_a_bold_reading_is_announced(column, cells, value):
    table = column(*cells)
    assert table.numbers("y")[0] == value
    assert repr(cells[0]) in table.warnings[0]


def test_blanks_failures_and_runs_in_progress_are_told_apart(column):
    table = column("0", "", "Failed", "pending", "n/a", "NR", "−1,5")
    outcomes = read_outcomes(table, "y", failed="nr")
    np.testing.assert_equal(outcomes.values, [0, *[np.nan] * 5, -1.5])
    assert np.flatnonzero(outcomes.failed).tolist() == [2, 5]
    assert np.flatnonzero(outcomes.running).tolist() == [3]
    assert "'n/a' on line 6" in table.warnings[0]


@pytest.mark.parametrize("text", ["inf", "<0.1", "n.d.", "12 or 13", "#DIV/0!", "1e999"])
def test_other_text_among_the_results_is_refused(column, text):
    with pytest.raises(SheetError, match=f"Column 'y' has '{text}' on line 3"):
        read_outcomes(column("5", text), "y")


def test_a_suspected_code_is_a_question(column):
    table = column("31", "45", "-999")
    assert read_outcomes(table, "y").values[2] == -999
    assert "`missing=-999`" in table.questions[0]
    for ordinary in (["31", "45", "99"], ["-3", "-1", "2"], ["800", "999", "1200"]):
        read_outcomes(table := column(*ordinary), "y")
        assert not table.questions


@pytest.mark.parametrize(
    ("cells", "minutes"),
    [
        (["1:20", "0:40", "2:00"], [80, 40, 120]),
        (["0:00:30", "36:00:00"], [0.5, 2160]),
        (["12:00", "18:00", "12:00", "18:00"], [720, 1080, 720, 1080]),
        (["1:20", "1:10", "1:50"], None),
        (["09:12", "11:47", "15:03"], None),
    ],
)
def test_durations_are_quantities_but_ratios_and_times_of_day_are_not(save, cells, minutes):
    table = read_table(save("t,y\n" + "".join(f"{cell},1\n" for cell in cells)))
    if minutes is None:
        assert table.labels("t").tolist() == cells
    else:
        assert table.numbers("t").tolist() == minutes
        assert "in minutes" in table.warnings[0]
