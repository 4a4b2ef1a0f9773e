"""Each design's chance of being in spec, the window round the best, and runs that aim to learn."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog

import askew
from askew import Box, Outcome, Real
from askew.errors import SettingError, TrialError
from tests.sheets.files import command  # noqa: F401

# ruff: noqa: F811
GOAL = {"y": Outcome("max"), "haze": Outcome(at_most=1.0)}
SQUARE = Box({"a": Real(0, 1), "b": Real(0, 1)})


def measure(params, rng):
    a, b = params["a"], params["b"]
    return {"y": -((a - 0.3) ** 2) - (b - 0.3) ** 2, "haze": a + b + rng.normal(0, 0.02)}


def sampled(space, goal=GOAL, count=40, seed=0):
    study, rng = askew.Study(space, goal, seed=seed), np.random.default_rng(seed)
    for trial in study.ask_batch(count):
        study.tell(trial, measure(trial.params, rng))
    return study


@pytest.mark.parametrize("seed", range(3))
def test_a_window_holds_the_best_design_and_is_nearly_as_large_as_it_can_be(seed):
    window = (study := sampled(SQUARE, seed=seed)).window()
    assert all(window[n][0] <= value <= window[n][1] for n, value in study.best().params.items())
    assert window["a"][0] == window["b"][0] == 0 and 0.85 < window["a"][1] + window["b"][1] < 1.02
    surer = study.window(0.999)
    assert surer["a"][1] + surer["b"][1] < window["a"][1] + window["b"][1]


def test_a_window_keeps_a_mixtures_total():
    window = sampled(
        Box(dict.fromkeys("abc", Real(0, 1)), "a + b + c = 1"),
        GOAL | {"haze": Outcome(at_most=0.8)},
    ).window()
    lows, highs = np.transpose(list(window.values()))
    assert (highs - lows > 0.2).all()
    # Each end can be reached with the others in their ranges.
    assert (highs + lows.sum() - lows <= 1.01).all() and (lows + highs.sum() - highs >= 0.99).all()
    assert max(1 - lows[2], 0) <= 0.82 or highs[0] + highs[1] <= 0.82


def test_a_window_finds_the_worst_corner_of_many_factors_and_of_a_mixture():
    box = Box({f"x{i}": Real(0, 1) for i in range(12)})
    study = askew.Study(
        box, {"y": "max", "cost": Outcome(at_most=6, formula="+".join(box.factors))}
    )
    study.add(dict.fromkeys(box.factors, 0.3), {"y": 1})
    assert 5.7 < sum(high for _, high in study.window().values()) <= 6
    blend = Box(dict.fromkeys("abcde", Real(0, 1, step=0.01)), "a + b + c + d + e = 1")
    study = askew.Study(blend, {"y": "max", "cost": Outcome(at_most=3, formula="9*a+5*b+2*c+d")})
    study.add(dict(zip("abcde", [0.1, 0.1, 0.2, 0.3, 0.3], strict=True)), {"y": 1})
    dearest = linprog(
        [-9, -5, -2, -1, 0], A_eq=[[1] * 5], b_eq=[1], bounds=[*study.window().values()]
    )
    assert 2.7 < -dearest.fun <= 3 + 1e-9


@pytest.mark.parametrize(
    ("limit", "value"), [(Outcome(at_most=2), 1.99), (Outcome(at_least=0.9, binary=True), 1)]
)
def test_one_result_within_a_limit_says_little_of_other_designs(limit, value):
    study = askew.Study(SQUARE, {"y": "max", "z": limit})
    study.add({"a": 0.1, "b": 0.1}, {"y": 5, "z": value})
    assert study.predict({"a": 1, "b": 1}).chance[0] < 0.7
    with pytest.raises(TrialError, match="no window yet"):
        study.window()


def test_in_a_pool_a_window_spans_rows_and_keeps_labels_and_fixed_values():
    steps = np.arange(11) / 10
    rows = pd.MultiIndex.from_product([steps, steps, ["p", "q"]], names=["a", "b", "salt"])
    study = sampled(askew.Pool(rows.to_frame(index=False)), count=60)
    window, best = study.window(), study.best().params
    assert window["salt"] == (best["salt"],) * 2 and {*window["a"], *window["b"]} <= set(steps)
    assert 0.75 < window["a"][1] + window["b"][1] <= 1
    assert study.window(fixed={"a": best["a"]})["a"] == (best["a"],) * 2


def test_a_window_needs_limits_and_a_design_that_is_sure_to_meet_them():
    with pytest.raises(SettingError, match="Give an outcome a limit"):
        sampled(SQUARE, {"y": "max", "haze": "min"}, 6).window()
    study = askew.Study(SQUARE, {"y": "max", "haze": Outcome(at_most=1, noise=0.5)})
    for a, haze in ((0.1, 0.99), (0.5, 1.5), (0.9, 1.2)):
        study.add({"a": a, "b": a}, {"y": a, "haze": haze})
    with pytest.raises(TrialError, match=r"no window yet.*trial 0"):
        study.window()


def test_the_chance_of_being_in_spec_is_calibrated_and_agrees_with_best():
    study, points = sampled(SQUARE, count=12), np.random.default_rng(1).random((2_000, 2))
    chances, meets = study.predict(points).chance, points.sum(axis=1) <= 1
    assert meets[chances > 0.9].mean() > 0.95 and meets[chances < 0.1].mean() < 0.05
    assert np.mean((chances > 0.9) | (chances < 0.1)) > 0.5
    best = study.best()
    assert study.predict(best.params, outcome="haze").chance[0] == pytest.approx(best.chance)


def test_a_forecast_says_when_a_design_cannot_be_run_or_lies_outside_the_runs():
    study = askew.Study(
        Box({"a": Real(0, 1), "b": Real(0, 1), "salt": askew.Choice(["p", "q"])}, "a + b <= 1")
    )
    for a, b in ((0.1, 0.1), (0.7, 0.2), (0.2, 0.7)):
        study.add({"a": a, "b": b, "salt": "p"}, a - b)
    asked = {"a": [0.3, 0.6, 0.9, 0.3], "b": [0.3, 0.6, 0.1, 0.3], "salt": list("pppq")}
    assert study.predict(asked).remarks == [
        "",
        "breaks a constraint or a range",
        "a is above all of the runs so far",
        "salt is in none of the runs so far",
    ]


def test_the_commands_give_chances_ranges_and_the_window(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sampled(SQUARE).to_frame()[["a", "b", "y", "haze"]].round(2).to_csv("log.csv", index=False)
    flags = "log.csv --target y --goal 'haze <= 1'"
    found = command(f"predict {flags} --at a=0.4:0.6 --at b=0.5 --format json").json["predictions"]
    chances = {each["params"]["a"]: each["chance"] for each in found}
    assert (min(chances), max(chances)) == (0.4, 0.6) and chances[0.4] > 0.9 > 0.1 > chances[0.6]
    window = command(f"check {flags} --window --format json").json["window"]
    assert f"a {window['a'][0]:g} to {window['a'][1]:g}" in command(f"check {flags} --window").out
    command(f"check {flags} --html report.html")
    assert (
        "The chance of being in spec, over two settings" in (tmp_path / "report.html").read_text()
    )


def test_a_sheet_remembers_that_it_aims_to_learn(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sampled(SQUARE, count=12).to_frame()[["a", "b", "y"]].round(2).to_csv("log.csv", index=False)
    command("suggest log.csv --target y --aim learn -n 2 --out next.csv")
    found = command("suggest next.csv --format json").json["suggestions"]
    assert {each["reason"] for each in found} == {"teaches most of the rest"}


def learned(goal, truth, batches=4):
    study = askew.Study(SQUARE, goal, aim="learn")
    for _ in range(batches):
        study.tell_batch({trial.id: truth(**trial.params) for trial in study.ask_batch(6)})
    return study


def test_runs_that_aim_to_learn_forecast_better_than_a_search_or_chance():
    def truth(a, b):
        return np.sin(9 * a) + 0.2 * b

    points = np.random.default_rng(0).random((500, 2))

    def error(study):
        return np.abs(study.predict(points).mean - truth(*points.T)).mean()

    search, chance = askew.Study(SQUARE), askew.Study(SQUARE, aim="learn")
    search.optimize(lambda params: truth(**params), 24)
    for a, b in np.random.default_rng(1).random((24, 2)):
        chance.add({"a": a, "b": b}, truth(a, b))
    study = learned("max", truth)
    assert error(study) < 0.8 * min(error(search), error(chance)) and not study.diagnose().stop


def test_under_limits_they_work_along_the_boundary():
    study = learned(Outcome(at_most=0.5), lambda a, b: a * a + b * b)
    assert np.median([abs(trial.value - 0.5) for trial in study.trials[12:]]) < 0.1
    assert study.trials[-1].reason == "teaches most of where the limits are met"


@pytest.mark.parametrize("ceiling", [100, 999], ids=["levels off", "goes on"])
def test_a_forecast_beyond_the_range_allows_for_a_trend_to_go_on_or_to_stop(ceiling):
    study = askew.Study(Box({"heat": Real(40, 100), "hours": Real(1, 5)}))
    for heat in (40, 60, 80, 100):
        for hours in (1, 2, 3, 4, 5):
            study.add({"heat": heat, "hours": hours}, 0.6 * heat + 5 * hours)
    found = study.predict({"heat": 125, "hours": 3})
    assert found.low[0] < 0.6 * min(125, ceiling) + 15 < found.high[0]
