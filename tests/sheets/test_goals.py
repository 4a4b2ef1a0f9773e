"""Goals as people type them."""

import pytest

from askew import Outcome
from askew.errors import SettingError
from askew.sheets import CampaignSpec, Goals, parse_goal
from askew.sheets.goals import declared_outcomes


@pytest.mark.parametrize(
    ("text", "name", "spec"),
    [
        ("min cost", "cost", {"goal": "min"}),
        (" Maximise  Yield (%) ", "Yield (%)", {"goal": "max"}),
        ("impurity<=2%", "impurity", {"at_most": 2}),
        ("ee ≥ 90,5", "ee", {"at_least": 90.5}),
        ("2 > impurity", "impurity", {"at_most": 2}),
        ("-1e-3 <= drift <= 60", "drift", {"at_least": -0.001, "at_most": 60}),
        ("60 >= viscosity >= 40", "viscosity", {"at_least": 40, "at_most": 60}),
        ("viscosity between 40 and 60", "viscosity", {"at_least": 40, "at_most": 60}),
        ("pH near 7", "pH", {"near": 7}),
        ("max stress at most 5", "max stress", {"at_most": 5}),
        ("fines <10um <= 3", "fines <10um", {"at_most": 3}),
        ("min near misses", "near misses", {"goal": "min"}),
        ("record colour", "colour", {}),
    ],
)
def test_a_goal_is_read_as_it_is_meant(text, name, spec):
    assert parse_goal(text) == (name, spec)


@pytest.mark.parametrize("text", ["", "cost", "min", "<= 2", "x <= two", "1 < x > 2", "x < 1,250"])
def test_a_goal_that_is_unclear_is_refused(text):
    with pytest.raises(SettingError, match="`goal"):
        parse_goal(text)


def outcomes(declared=(), **flags):
    file = CampaignSpec(Goals(declared_outcomes(dict(declared))))
    spec = CampaignSpec().edited(candidates="a.toml", **flags)
    return spec.detailed(file).over(file).goals.outcomes()


def test_flags_are_laid_over_a_file():
    entries = {"cost": "min", "ee": {"goal": "max", "at_least": 80}, "pH": "near 7", "tar": "<= 2"}
    flags = {"goal": ["ee >= 90", "max pH"], "bounds": "yield=0:", "noise": "pH=.1"}
    assert outcomes(entries, target=["Yield", "cost"], **flags) == {
        "Yield": Outcome("max", bounds=(0, None)),
        "cost": Outcome("min"),
        "ee": Outcome("max", at_least=90),
        "pH": Outcome("max", noise=0.1),
        "tar": Outcome(at_most=2),
    }
    both = outcomes(target=["a", "b"], minimize=True, weight="b=2")
    assert both == {"a": Outcome("min"), "b": Outcome("min", weight=2)}


@pytest.mark.parametrize(
    ("goals", "cause"),
    [
        ({}, "`target`"),
        ({"goal": ["x >= 5", "x <= 2"]}, "'x' .*contradict"),
        ({"goal": ["min x", "max x"]}, "contradict"),
        ({"goal": "x <= 2", "minimize": True}, "goes with `target`"),
        ({"target": "yield", "bounds": "yeild=0:100"}, "Did you mean 'yield'"),
        ({"target": "yield", "bounds": "yield=0-100"}, "LOW:HIGH"),
        ({"target": "yield", "bounds": "100:0"}, "lower one first"),
        ({"target": ["a", "b"], "noise": "2"}, "which outcome"),
    ],
)
def test_bad_goals_name_the_cause(goals, cause):
    with pytest.raises(SettingError, match=cause):
        outcomes(**goals)


@pytest.mark.parametrize("entry", ["most", 3, {"at_mots": 2}, {"goal": "big"}, {"bounds": 5}])
def test_a_bad_outcome_in_toml_is_named(entry):
    with pytest.raises(SettingError, match="Outcome 'x'"):
        declared_outcomes({"x": entry})
