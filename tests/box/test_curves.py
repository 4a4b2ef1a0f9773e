"""Nonlinear constraints, against Python's own arithmetic."""

import itertools
import math
import random
import time
from contextlib import suppress
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

import askew
from askew import Box, Choice, Constraint, Integer, Real
from askew.acquisition.box_search import maximise
from askew.errors import AskewError, SpaceError
from askew.spaces.constraint_text import parse, parse_formula

UNIT = {"a": Real(0, 1), "b": Real(0, 1)}
BENCH = {"a": Real(0, 1, bench=True), "b": Real(0, 1, bench=True)}
MIXTURE = {name: Real(0, 1) for name in "abc"}
F = Fraction


def printed(params):
    return {name: v if isinstance(v, str) else F(repr(v)) for name, v in params.items()}


# The disc and the band are each a ten-thousandth of their box.
DISC = "(a - 0.3)^2 + (b - 0.7)**2 <= 0.0000318"
REGIONS = {
    "disc": (UNIT, DISC, lambda a, b: (a - F("0.3")) ** 2 + (b - F("0.7")) ** 2 <= F("0.0000318")),
    "band": (BENCH, "0.25 <= a*b <= 0.25007", lambda a, b: F("0.25") <= a * b <= F("0.25007")),
    "mixture": (
        MIXTURE,
        "a + b + c = 1 and a * b * c >= 0.036",
        lambda a, b, c: a + b + c == 1 and a * b * c >= F("0.036"),
    ),
    "logs": (
        {"a": Real(1e-4, 1, log=True), "b": Integer(1, 500)},
        "abs(log10(a * b)) < 0.01",
        lambda a, b: abs(math.log10(a * b)) < 0.01,
    ),
    "rule": (
        {
            **UNIT,
            "c": Choice(["x", "y", "z"], descriptors={"x": {"k": 1}, "y": {"k": 9}, "z": {"k": 9}}),
        },
        ["if c = x then max(a, b) / (a + 1) >= 0.7", "c.k * a <= 0.9"],
        lambda a, b, c: max(a, b) / (a + 1) >= F("0.7") if c == "x" else 9 * a <= F("0.9"),
    ),
}


@pytest.mark.parametrize("name", REGIONS)
def test_suggestions_meet_the_constraints_as_printed(name):
    factors, constraints, holds = REGIONS[name]
    study = askew.Study(Box(factors, constraints), seed=1)
    for _ in range(3):
        for trial in study.ask_batch(4):
            assert holds(**printed(trial.params)), trial.params
            assert len(repr(trial.params["a"])) <= 10
            study.tell(trial, trial.params["a"] + math.sin(trial.params["b"]))
    assert len({tuple(trial.params.values()) for trial in study.trials}) == 12
    assert Box.from_spec(study.space.to_spec()) == study.space


def test_the_search_follows_a_curved_wall_to_the_top():
    slope = np.arange(1.0, 9)
    ball = " + ".join(f"{name}^2" for name in "abcdefgh") + " <= 0.5"
    box = Box({name: Real(0, 1) for name in "abcdefgh"}, ball)
    plane = SimpleNamespace(
        values=lambda x: x @ slope, values_and_slopes=lambda x: (x @ slope, 0 * x + slope)
    )
    top = maximise(box, plane, np.random.default_rng(0), np.empty((0, 8)), ())
    assert top.point == pytest.approx(slope / np.linalg.norm(slope) * math.sqrt(0.5), abs=0.005)


def test_draws_cover_every_part_evenly():
    points = Box(UNIT, "(a - 0.5) * (b - 0.5) >= 0.1").draw(2_000, np.random.default_rng(0))
    every = np.random.default_rng(1).random((200_000, 2))
    truth = np.prod(every - 0.5, axis=1)
    assert abs((points[:, 0] > 0.5).mean() - 0.5) < 0.1
    assert np.prod(points - 0.5, axis=1).mean() == pytest.approx(truth[truth >= 0.1].mean(), 0.05)


def test_a_finite_box_is_listed_exactly():
    box = Box({"m": Integer(1, 40), "n": Integer(1, 40)}, ["m * n = 36", "m <= n^2"])
    pairs = itertools.product(range(1, 41), repeat=2)
    wanted = {(m, n) for m, n in pairs if m * n == 36 and m <= n**2}
    assert {design.identity for design in box.designs_at(box.listing())} == wanted
    assert box.size == len(wanted)


def test_a_ratio_is_linear_where_its_divisor_keeps_its_sign():
    box = Box({"water": Real(100, 250), "cement": Real(200, 500)}, "water / cement = 0.45")
    assert box.constraints == (Constraint({"water": 1, "cement": -0.45}, "==", 0),)
    corner = Box(UNIT, "a / b <= 2").design_at(np.zeros(2)).params
    assert corner["b"] > 0
    signed = Box({"a": Real(0, 1), "b": Real(-1, 1)}, "a / b <= 2")
    found = [design.params for design in signed.designs_at(signed.sample(50, 0))]
    assert all(p["a"] / p["b"] <= 2 for p in found) and any(p["b"] < 0 for p in found)


def test_an_empty_region_is_refused_quickly_by_name():
    start = time.process_time()
    with pytest.raises(SpaceError, match=r"meets 'a \* b >= 0.3' and 'a \+ b <= 1' with") as error:
        Box(MIXTURE, ["a * b >= 0.3", "c^2 <= 0.5", "a + b <= 1"])
    assert time.process_time() - start < 10 and "c^2" not in str(error.value)
    with pytest.raises(SpaceError, match="Allow a band"):
        Box(UNIT, "a * b = 0.3")


@pytest.mark.parametrize(
    "text",
    [
        "+".join(f"a^{k}" for k in range(2, 400)) + f" not in {tuple(range(2_000))}",
        "if (" * 10 + "a*b > 0.1" + ") then a > 0.5 else a < 0.2" * 10,
        "min(" + "a, " * 3_000 + "b) > 5",
    ],
    ids=["list", "else", "min"],
)
def test_a_text_that_would_take_minutes_to_search_is_refused(text):
    with pytest.raises(SpaceError, match="over 2,000 terms"):
        Box(UNIT, text)
    with pytest.raises(SpaceError, match="over 2,000 terms"):
        Box({**UNIT, "c": Real(0, 1, when=text)})


def arithmetic(rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice(["a", "b", "2", "0.5", "3"])
    forms = [
        "{} + {}",
        "{} - {}",
        "{} * {}",
        "{} / {}",
        "({}) ** 2",
        "-{}",
        "({} + {})",
        "2 ** -{}",
    ]
    forms += ["min({}, {})", "max({}, {})", "abs({})", "sqrt(abs({}))", "log(1 + abs({}))"]
    return rng.choice(forms).format(arithmetic(rng, depth - 1), arithmetic(rng, depth - 1))


def test_arithmetic_agrees_with_python():
    rng, box, compared = random.Random(0), Box({"a": Real(1, 2), "b": Real(3, 4)}), 0
    for text in (f"a + {arithmetic(rng, 4)}" for _ in range(150)):
        params = {"a": 1.37, "b": 3.91}
        try:
            study = askew.Study(box, {"y": "max", "f": askew.Outcome(formula=text)})
        except SpaceError as error:
            assert any(why in str(error) for why in ("finite", "by zero", "no factor")), text
            continue
        truth = eval(text, {"sqrt": math.sqrt, "log": math.log}, params)
        assert study.add(params, 1.0).values["f"] == pytest.approx(truth, abs=1e-9), text
        compared += 1
    assert compared > 120


def test_any_text_is_read_or_refused():
    table = {"x": {"k": 1}, "y": {"k": 2}, "z": {"k": 3}}
    factors = {**UNIT, "c": Choice(list(table), descriptors=table), "n": Choice([0, 2])}
    words = "a b n c c.k c. . x 0 2 1e999 1e-999 + - * / ^ ( ) , <= = != > log( min( exp( count("
    words += " unused( if then and or not in ` ' __import__ a/b a*b"
    rng, read = random.Random(0), 0
    for _ in range(4_000):
        parts = f"{arithmetic(rng, 2)} <= {arithmetic(rng, 1)}".split()
        for _ in range(rng.randrange(4)):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randrange(2)] = [rng.choice(words.split())]
        with suppress(AskewError):
            read += bool(parse(" ".join(parts), factors))
        with suppress(AskewError):
            parse_formula(" ".join(parts).partition("<=")[0], "f", factors)
    assert 500 < read < 3_500
