"""Whether to stop, for any goals and limits, and allowing for what was never tested."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

import askew
from askew import Outcome

HEATS = np.arange(20, 121, 2.5)
GOALS = {
    "one": {"y": "max"},
    "limit": {"y": "max", "z": Outcome(at_most=62)},
    "front": {"y": "max", "z": "min"},
    "weights": {"y": Outcome("max", weight=3), "z": "min"},
}


def result(params):
    top, best = {"A": (70, 50), "B": (95, 105)}[params.get("catalyst", "A")]
    return top * np.exp(-(((params["heat"] - best) / 22) ** 2))


@pytest.mark.parametrize("goal", GOALS)
def test_it_stops_only_once_the_best_designs_have_been_run(goal):
    def diagnosis(heats):
        study = askew.Study(askew.Pool({"heat": HEATS}), GOALS[goal], noise=0)
        for heat in heats:
            values = {"y": result({"heat": heat}), "z": heat}
            study.add({"heat": heat}, {name: values[name] for name in study.outcomes})
        return study.diagnose()

    early, late = diagnosis(HEATS[(HEATS < 30) | (HEATS > 67)]), diagnosis(HEATS[HEATS != 100])
    assert not early.stop and early.advice == "Carry on with the suggestions."
    assert late.stop and late.to_dict()["stop"] and late.verdict.startswith("Another batch")
    assert early.likely_gain.expected > 100 * late.likely_gain.expected
    assert all(part.stop for part in late.outcomes.values())


@pytest.mark.parametrize("kind", ["box", "pool"])
def test_a_catalyst_that_was_only_run_cold_is_named_and_tested(kind):
    factors = {"catalyst": askew.Choice(["A", "B"]), "heat": askew.Real(20, 120)}
    rows = pd.DataFrame(product("AB", HEATS), columns=list(factors))
    study = askew.Study(askew.Box(factors) if kind == "box" else askew.Pool(rows))
    runs = [*product("A", HEATS[::2]), *product("B", HEATS[:14:3])]
    for params in (dict(zip(factors, run, strict=True)) for run in runs):
        study.add(params, result(params))
    found = study.diagnose()
    assert not found.stop and "catalyst B has not been run near heat 1" in found.advice
    for _ in range(2):
        for trial in study.ask_batch(4):
            study.tell(trial, result(trial.params))
    assert result(study.best().params) > 90


def test_with_nothing_left_it_does_not_say_carry_on():
    study = askew.Study(askew.Pool({"x": range(4)}))
    study.optimize(lambda params: params["x"], 4)
    found = study.diagnose()
    assert found.stop and "Carry on" not in str(found) and "Nothing is left" in found.advice


def test_a_column_that_never_varied_is_not_said_to_have_little_effect():
    rows = pd.DataFrame(product(HEATS, "pq", "uv"), columns=["heat", "base", "salt"])
    study = askew.Study(askew.Pool(rows))
    for row in rows.index[rows.base == "p"][::3]:
        study.add(row, result(rows.loc[row]))
    found = study.diagnose(fixed={"base": "p"})
    assert list(found.relevance) == ["heat", "salt"]
    assert "base" not in found.details["Columns that matter"]
    assert "That is for the designs with base" in found.advice


def test_over_decades_a_gain_counts_by_its_ratio():
    study = askew.Study(askew.Pool({"x": np.linspace(0, 1, 60)}), "min")
    for row in range(12, 60, 2):
        study.add(row, 10 ** (row / 10))
    assert not study.diagnose().stop


def test_an_exhausted_pool_is_no_reason_to_stop_while_the_answer_is_open():
    study = askew.Study(
        askew.Pool({"x": range(12)}), {"y": "max", "z": Outcome(at_most=2, noise=0.2)}
    )
    for x in range(12):
        study.add(x, {"y": x} | ({"z": 3 + x} if x < 4 else {}))
    assert study.diagnose().advice.endswith("still out.") and not study.diagnose().stop
    for x in range(4, 12):
        study.tell(x, {"z": 1.98 if x == 8 else 2.2 + abs(x - 8) / 4})
    assert study.diagnose().advice.startswith("Repeat the best") and not study.diagnose().stop


def test_a_result_that_is_said_to_be_rough_does_not_spoil_the_diagnosis():
    study, rng = askew.Study(askew.Pool({"heat": HEATS})), np.random.default_rng(0)
    for row, heat in enumerate(HEATS[:30]):
        study.add(row, result({"heat": heat}) + rng.normal(), noise=1)
    study.add(35, 60, noise=40)
    assert (found := study.diagnose()).skill > 0.95 and found.noise == pytest.approx(1)


@pytest.fixture(scope="module")
def moulds():
    """Mould B nearly always passes, but it failed once where the yield is highest."""
    passes = {
        "A": "f - f - ff p f p",
        "B": "p pppp ppp pp - pppp - pfpp",
        "C": "ff f fp ffff p fp ffp -",
    }
    rows = pd.DataFrame(product(passes, range(20, 91, 5)), columns=["mould", "heat"])
    study = askew.Study(askew.Pool(rows), {"y": "max", "ok": Outcome(at_least=0.7)})
    rng = np.random.default_rng(0)
    for mould, runs in passes.items():
        for heat, letters in zip(range(20, 91, 10), runs.split(), strict=True):
            for letter in letters.strip("-"):
                values = {"y": 0.7 * heat + rng.normal(), "ok": int(letter == "p")}
                study.add({"mould": mould, "heat": heat}, values)
    return study


def test_it_does_not_stop_on_a_weak_model_of_a_limit(moulds):
    found = moulds.diagnose()
    assert [part.usefulness for part in found.outcomes.values()] == ["useful", "weak"]
    assert not found.stop and "not good enough" in found.advice


def test_a_far_better_design_that_is_not_yet_sure_is_named(moulds):
    assert moulds.best().params["heat"] == 70
    assert "came from mould = B, heat = 90, which is not yet sure" in moulds.best().note
    assert "came from" not in moulds.best(sure=0.1).note


def test_a_label_that_nearly_always_passes_is_a_signal_beside_lone_runs_of_the_others():
    runs = {
        "A": {20: "0", 40: "0", 60: "11", 70: "1", 80: "0", 90: "0"},
        "B": {20: "1", 30: "1111", 40: "111", 50: "10", 70: "1101", 90: "1111"},
        "C": {20: "00", 30: "1", 40: "11", 50: "0000", 60: "0", 70: "00", 80: "000"},
    }
    study = askew.Study(askew.Box({"mould": askew.Choice([*runs]), "heat": askew.Real(20, 90)}))
    for mould, heats in runs.items():
        for heat, results in heats.items():
            for result in results:
                study.add({"mould": mould, "heat": heat}, int(result))
    assert study.diagnose().usefulness == "weak"
