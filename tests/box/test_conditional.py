"""Factors that apply only sometimes, against the same conditions written in Python."""

import itertools

import numpy as np
import pandas as pd
import pytest

import askew
from askew import Box, Choice, Integer, Real
from askew.errors import ExhaustedError, SpaceError

pytestmark = pytest.mark.filterwarnings("ignore::askew.AskewWarning")

FINITE = {
    "third": Integer(0, 2, when="layers = 3"),
    "kind": Choice(["a", "b", "c"]),
    "layers": Integer(1, 3, when="kind = b"),
    "either": Choice(["p", "q"], when="kind = c or layers != 1"),
    "spare": Integer(1, 2, when="unused(either)"),
}
MODELS = {
    "model": Choice(["svm", "tree", "bayes"]),
    "C": Real(1e-3, 1e3, log=True, when="model = svm"),
    "depth": Integer(1, 12, when="model = tree"),
}


def used(params):
    deep = params["kind"] == "b"
    either = params["kind"] == "c" or (deep and params["layers"] != 1)
    flags = [deep and params["layers"] == 3, True, deep, either, not either]
    return {name: params[name] for name, flag in zip(FINITE, flags, strict=True) if flag}


def score(params):
    if params["model"] == "svm":
        return 1 - (np.log10(params["C"]) - 1) ** 2 / 16
    return 0.8 - (params["depth"] - 6) ** 2 / 100 if params["model"] == "tree" else 0.7


@pytest.mark.parametrize(
    ("constraint", "holds"),
    [
        (None, lambda p: True),
        ("layers >= 2", lambda p: p.get("layers", 2) >= 2),
        (
            "layers + spare = 2",
            lambda p: p.get("layers", 0) + p.get("spare", 0) == 2 or p["kind"] == "c",
        ),
        ("if either != p then kind = a", lambda p: p.get("either") == "p" or p["kind"] == "a"),
        ("third / spare <= 1", lambda p: "third" not in p),
        ("layers * third <= 3", lambda p: p.get("layers", 0) * p.get("third", 0) <= 3),
    ],
)
def test_every_design_is_offered_once(constraint, holds):
    grid = itertools.product(range(3), "abc", range(1, 4), "pq", range(1, 3))
    every = (used(dict(zip(FINITE, values, strict=True))) for values in grid)
    wanted = {tuple(params.items()) for params in every if holds(params)}
    study = askew.Study(Box(FINITE, constraint))
    assert study.space.size == len(wanted)
    study.optimize(lambda params: len(params) + params.get("layers", 0) / 7, len(wanted))
    assert {tuple(trial.params.items()) for trial in study.trials} == wanted
    with pytest.raises(ExhaustedError):
        study.ask()


def test_a_search_repeats_no_model_and_finds_the_best():
    study = askew.Study(Box(MODELS), noise=0)
    study.optimize(score, 25)
    assert len({tuple(trial.params.items()) for trial in study.trials}) == 25
    assert study.best().params.keys() == {"model", "C"} and study.best().predicted > 0.999
    assert study.to_frame()["C"].isna().tolist() == ["C" not in t.params for t in study.trials]


def test_a_mixture_keeps_its_total_with_or_without_an_ingredient():
    factors = {"a": Real(0, 1), "b": Real(0, 1), "wet": Choice([True, False])}
    box = Box({**factors, "water": Real(0.1, 0.3, when="wet")}, "a + b + water = 1")
    trials = askew.Study(box).ask_batch(12)
    assert {trial.params["wet"] for trial in trials} == {True, False}
    for params in (trial.params for trial in trials):
        assert params["a"] + params["b"] + params.get("water", 0) == pytest.approx(1, abs=1e-12)


def test_a_run_needs_just_the_factors_that_apply():
    study = askew.Study(Box(MODELS))
    for spare in ({}, {"C": None}, {"C": np.nan}, {"C": 5}):
        assert study.add({"model": "tree", "depth": 3, **spare}, 1).params.keys() == {
            "model",
            "depth",
        }
    with pytest.raises(SpaceError, match="'C' has no value, though it applies when model = svm"):
        study.add({"model": "svm"}, 1)
    trial = study.start({"model": "svm", "C": 2})
    assert study.tell(trial, 0.5, {"model": "bayes"}).params == {"model": "bayes"}
    assert np.isfinite(study.predict(study.to_frame()).mean).all()


def test_a_fixed_or_shared_factor_has_its_value_where_it_applies():
    study = askew.Study(Box({**MODELS, "x": Real(0, 1)}))
    study.optimize(score, 9)
    assert {t.params.get("C", 7) for t in study.ask_batch(4, fixed={"C": 7})} == {7}
    assert len({t.params["C"] for t in study.ask_batch(4, shared="C") if "C" in t.params}) <= 1


def test_a_run_that_lacks_a_factor_which_now_applies_is_not_recommended():
    study = askew.Study(Box(MODELS))
    study.add({"model": "bayes"}, 0.9)
    study.add({"model": "tree", "depth": 2}, 0.5)
    study.change_space(Box({**MODELS, "depth": Integer(1, 12, when="model != svm")}))
    assert study.best().params == {"model": "tree", "depth": 2}


def test_a_retired_level_keeps_its_results_in_a_store(tmp_path):
    study = askew.Study(Box(MODELS), storage=tmp_path / "s.db")
    study.learn_from(
        pd.DataFrame(t.params | {"value": score(t.params)} for t in study.ask_batch(9))
    )
    study.tell_batch({trial.id: score(trial.params) for trial in study.trials})
    study.change_space(Box({**MODELS, "model": Choice(["tree", "bayes"], retired=["svm"])}))
    again = askew.Study.open(tmp_path / "s.db")
    assert again.trials == study.trials and again.space == study.space
    assert {trial.params["model"] for trial in again.ask_batch(3)} == {"tree"}


@pytest.mark.parametrize(
    ("when", "message"),
    [
        ("model = smv", "Did you mean 'svm'"),
        ("y > 0", "own value"),
        ("model", "labels"),
        (3, "text"),
    ],
)
def test_a_faulty_condition_is_refused(when, message):
    with pytest.raises(SpaceError, match=message):
        Box({**MODELS, "x": Real(0, 1, when=when), "y": Real(0, 1, when="x > 0.5")})
