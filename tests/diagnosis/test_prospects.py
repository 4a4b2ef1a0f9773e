"""When to stop, and why a design was suggested."""

import re

import numpy as np
import pytest

import askew


def climbed(top, goal="max", target="value"):
    """A hill whose summit has been measured, and whose height is `top`."""
    study = askew.Study(askew.Pool({"x": np.linspace(0, 1, 101)}), goal=goal, target=target)
    rng = np.random.default_rng(0)
    for row in range(0, 101, 5):
        study.add(row, top - 200 * (row / 100 - 0.5) ** 2 - (row != 50) * 6 * rng.random())
    return study


def test_little_is_left_to_gain_just_below_a_bound():
    diagnosis = climbed(99.98, askew.Outcome("max", bounds=(0, 100))).diagnose()
    assert diagnosis.likely_gain.expected <= diagnosis.likely_gain.at_most < 1
    assert "gain little: stop" in diagnosis.verdict


def test_a_percentage_needs_no_bounds_for_its_forecasts():
    assert climbed(99.98, target="yield").predict().high.max() == 100
    assert climbed(99.98).predict().high.max() > 100 < climbed(130, target="yield").best().low


@pytest.mark.parametrize("goal", ["max", "min"])
def test_the_likely_gain_is_in_the_users_units(goal):
    study, sign = askew.Study(askew.Pool({"x": range(40)}), goal=goal), 1 if goal == "max" else -1
    for row in range(0, 30, 2):
        study.add(row, 5e4 + sign * 1e3 * row)
    gain = study.diagnose().likely_gain
    # The line goes on for another 11,000.
    assert 1e3 < gain.expected < gain.at_most < 2e4
    assert "Carry on" in study.diagnose().verdict


def test_a_reason_names_the_nearest_run_and_what_sets_it_apart():
    rows = [(base, heat) for base in ("KOH", "DBU") for heat in range(20, 101, 10)]
    study = askew.Study(
        askew.Pool(dict(zip(("base", "heat"), zip(*rows, strict=True), strict=True)))
    )
    for row, (base, heat) in enumerate(rows):
        if heat < 90:
            study.add(row, heat / 2 + 30 * (base == "DBU"))
    assert re.search(r"; the nearest run gave 70, with heat 80$", study.ask().reason)


def test_a_vague_forecast_is_not_called_close_to_the_best():
    rng = np.random.default_rng(0)
    study = askew.Study(askew.Pool(rng.random((300, 8))))
    for row in range(6):
        study.add(row, rng.normal())
    assert not any("close to" in trial.reason for trial in study.ask_batch(8))
