import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import askew
from askew.errors import LimitError, SpaceError

TABLE = {
    "run": ["a", "b", "c", "d"],
    "rate": [0.001, 0.01, 0.1, 1.0],
    "heat": [20, 40, 60, 100],
    "solvent": ["EtOH", "DMF", "EtOH", "DMF"],
}


@pytest.mark.parametrize("make", [dict, pd.DataFrame, pl.DataFrame])
def test_kinds_and_log_scales_are_inferred(make):
    pool = askew.Pool(make(TABLE), id="run")
    assert pool.kinds == {"rate": "numeric", "heat": "numeric", "solvent": "categorical"}
    assert pool.log == ["rate"]
    assert_allclose(pool.points.T, [[0, 1 / 3, 2 / 3, 1], [0, 0.25, 0.5, 1], [0, 1, 0, 1]])
    design = pool.design(2)
    assert (design.key, design.params) == ("c", {"rate": 0.1, "heat": 60, "solvent": "EtOH"})
    assert type(design.params["heat"]) is int


def test_given_kinds_overrule_the_guesses():
    pool = askew.Pool(TABLE, id="run", categorical="heat", log=[])
    assert (pool.kinds["heat"], pool.log) == ("categorical", [])


def test_numbers_with_a_few_typed_as_text_stay_numbers():
    assert askew.Pool({"x": [10, 20, "30 ", 40.5]}).kinds == {"x": "numeric"}


def test_an_array_gets_names_and_rows_are_positions_whatever_the_index():
    assert askew.Pool(np.eye(2)).design(1).params == {"x0": 0.0, "x1": 1.0}
    assert askew.Pool(pd.DataFrame({"x": [5, 7]}, index=[9, 0])).design(0).params == {"x": 5}


def test_params_find_their_row_or_stand_outside_the_pool():
    pool = askew.Pool(TABLE, id="run")
    assert pool.design({"rate": 0.1, "heat": 60, "solvent": " EtOH"}).row == 2
    assert pool.design({"run": "d"}).row == 3
    strayed = pool.design({"run": "c", "heat": 62})
    assert (strayed.row, strayed.params["heat"]) == (None, 62)


def test_every_problem_with_params_is_listed_at_once():
    with pytest.raises(SpaceError) as caught:
        askew.Pool(TABLE, id="run").design({"heat": 600, "solvent": "etoh", "time": 1})
    for part in ("no column 'time'", "'rate' has no value", "600", "Did you mean 'EtOH'"):
        assert part in str(caught.value)


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ({"x": []}, {}, "no rows"),
        ({"x": [1]}, {"id": "x"}, "no feature columns"),
        ({"x": [1.0, np.nan]}, {}, "Row 1 has no value in the numeric column 'x'"),
        ({"x": [1.0, np.inf]}, {}, "Row 1 has 'inf'"),
        ({"x": ["1", "hot"]}, {"numeric": ["x"]}, "Row 1 has 'hot'"),
        ({"x": ["a", None]}, {}, "Row 1 has no value in column 'x'"),
        ({"x": [1, -1]}, {"log": ["x"]}, "Row 1 has -1 in column 'x'"),
        ({"x": [[1], [2]]}, {}, "lists"),
        ({"x": [1, 2]}, {"numeric": ["y"]}, "'y', which is not a column"),
        ({"x": [1, 2]}, {"numeric": ["x"], "categorical": ["x"]}, "both"),
        ({"x": [1, 2], "k": ["a", "a"]}, {"id": "k"}, "Row 1 has 'a', as an earlier row does"),
        (pd.DataFrame([[1, 2]], columns=["x", "x"]), {}, "Two columns"),
        (np.zeros((2, 2, 2)), {}, "2-D array"),
    ],
)
def test_a_bad_table_is_refused_by_row_and_column(table, options, message):
    with pytest.raises(SpaceError, match=message):
        askew.Pool(table, **options)


def test_too_many_columns_are_refused():
    with pytest.raises(LimitError, match="2,048 columns"):
        askew.Pool(np.zeros((1, 2_049)))


def test_changing_the_table_afterwards_does_not_change_the_pool():
    frame = pd.DataFrame({"x": [1.0, 2.0]})
    pool = askew.Pool(frame)
    frame.loc[0, "x"] = 9
    assert pool.design(0).params == {"x": 1.0}


def test_unreadable_and_repeated_molecules_are_reported_and_keep_their_rows():
    with pytest.warns(askew.AskewWarning) as caught:
        pool = askew.Pool({"s": ["C(", "CCO", None, "OCC", "c1ccccc1"]}, smiles="s")
    assert [str(w.message).split(": ")[1] for w in caught] == ["row 0, 2.", "row 3."]
    assert_array_equal(pool.offered, [False, True, False, False, True])
    assert pool.design(3).identity == pool.design(1).identity
    assert pool.design({"s": "C1=CC=CC=C1"}).row == 4
    with pytest.raises(SpaceError, match="unreadable"):
        pool.design(0)


def test_a_date_kept_in_nanoseconds_is_offered_as_a_date():
    days = pd.to_datetime(["2024-02-28", "2024-02-29"]).as_unit("ns")
    study = askew.Study(askew.Pool({"day": days}))
    params = study.ask(available=[1]).params
    assert params == {"day": days[1]} and study.add(params, 1.0).row == 1
