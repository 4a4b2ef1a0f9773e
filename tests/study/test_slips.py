"""Slips that people make at a Python prompt, and what they are shown there."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import SettingError, SpaceError, TrialError


@pytest.fixture
def table():
    heat, time = np.divmod(np.arange(30), 5)
    return pd.DataFrame({"heat": heat, "time": time, "yield": 3 * heat - (time - 2) ** 2})


@pytest.fixture
def study(table):
    study = askew.Study(askew.Pool(table.drop(columns="yield")))
    for _, row in table.iloc[::4].iterrows():
        study.add(row, row["yield"])
    return study


def test_a_frames_row_is_one_design_and_not_a_list_of_positions(table, study):
    assert [trial.row for trial in study.trials] == list(range(0, 30, 4))
    assert study.predict(table.iloc[7]).mean == pytest.approx(study.predict([7]).mean)
    assert len(study.predict(pd.Series([1, 2])).mean) == 2


def test_a_trial_of_an_earlier_study_is_not_recorded_against_another_design(study):
    old, new = (askew.Study(study.space, seed=seed) for seed in (0, 1))
    stale, fresh = old.ask(), new.ask()
    with pytest.raises(TrialError, match="another study"):
        new.tell(stale, 1.0)
    new.tell(fresh, 1.0, params={"heat": 2.5})
    assert new.correct(fresh, 2.0).value == 2


def test_an_outcome_left_among_the_features_is_refused(table):
    with pytest.raises(SettingError, match="also a feature"):
        askew.Study(askew.Pool(table), target="yield")
    with pytest.raises(SpaceError, match="holds your results"):
        askew.Pool(table.assign(purity=np.nan))


def test_a_refusal_names_the_call_that_was_meant(study):
    with pytest.raises(SettingError, match="ask_batch"):
        study.ask(4)
    with pytest.raises(TrialError, match="one trial at a time"):
        study.tell(study.ask_batch(2), [1, 2])
    with pytest.raises(TrialError, match="is text"):
        study.add(1, "6.6")
    with pytest.raises(SpaceError, match=r"Pool\.read"):
        askew.Pool("plate.csv")
    with pytest.raises(SpaceError, match=r"\{'well': 'A2'\}"):
        askew.Study(askew.Pool({"well": ["A1", "A2"], "x": [1, 2]}, id="well")).add("A2", 1)


def test_a_lazy_polars_frame_and_a_series_are_tables():
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame({"x": [1, 2, 3]})
    assert [askew.Pool(each).names for each in (frame.lazy(), frame["x"])] == [["x"], ["x"]]


def test_a_notebook_shows_the_advice(study):
    for result in (study.best(), study.diagnose()):
        shown = []
        result._repr_pretty_(SimpleNamespace(text=shown.append), False)
        assert shown == [str(result)]


def test_a_recommendation_prints_its_id_and_enough_digits():
    study = askew.Study(askew.Pool({"lot": list("abcdefgh"), "x": np.arange(8) * 0.1}, id="lot"))
    study.add(0, 1e6)
    assert "placeholder" in study.best().note
    for row in range(1, 8):
        study.add(row, 1e6 + row)
    assert str(study.best()).startswith("Best so far: h, with x = 0.7. Its true value: 100000")


@pytest.mark.parametrize("goal", ["max", askew.Outcome("max", binary=True)])
def test_a_recommendation_calls_the_estimate_of_a_pass_a_chance(goal):
    study = askew.Study(askew.Pool({"x": range(6)}), goal, target="ok")
    for row in [*range(6)] * 2:
        study.add(row, int(row > 3))
    assert "Its chance of ok = 1: 0." in (text := str(study.best()))
    assert "true" not in text and "top result" not in text
