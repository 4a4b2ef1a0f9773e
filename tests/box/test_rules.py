import itertools
import math
import operator
import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import askew
from askew import Box, Choice, Integer, Real
from askew.acquisition.box_search import maximise
from askew.errors import LimitError, SpaceError
from askew.spaces.constraint_text import parse
from askew.spaces.integer_program import solve

SMALL = {
    "a": Integer(-1, 2),
    "b": Real(0.75, 1.75, step=0.5, or_zero=True),
    "c": Choice([2, 0, 7]),
    "s": Choice(["x", "y", "z"]),
}
LEVELS = [[-1, 0, 1, 2], [0, 0.75, 1.25, 1.75], [0, 2, 7], "xyz"]
EVERY = [dict(zip(SMALL, values, strict=True)) for values in itertools.product(*LEVELS)]
TESTS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
TESTS |= {"=": operator.eq, "!=": operator.ne}
WORDS = ["if", "then", "else", "not", "and", "or", "in", "count", "!="]
REACTION = {
    "solvent": Choice(["THF", "water", "1,4-dioxane", "tert-butyl alcohol", "oil and vinegar"]),
    "co solvent": Choice(["water", "THF", None]),
    "base": Choice(["DBU", "Pd(OAc)2"]),
    "Temp (°C)": Integer(20, 100, step=40),
    "stirred": Choice([True, False]),
}


def random_rule(rng, depth=2):
    """Its text, and what it means as a Python function."""
    relation, bound = rng.choice(list(TESTS)), int(rng.integers(3))
    kind, holds = rng.integers(8 if depth else 4), TESTS[relation]
    if kind == 0:
        level, relation = rng.choice(list("xyz")), rng.choice(["=", "!="])
        return f"s {relation} {level}", lambda p: TESTS[relation](p["s"], level)
    u, v = rng.permutation(list("abc"))[:2]
    if kind == 1:
        return f"{u} {relation} {bound}", lambda p: holds(p[u], bound)
    if kind == 2:
        return f"2*{u} - {v} {relation} {bound}", lambda p: holds(2 * p[u] - p[v], bound)
    if kind == 3:
        return f"count(a, b, c) {relation} {1 + bound % 2}", lambda p: holds(
            sum(p[name] != 0 for name in "abc"), 1 + bound % 2
        )
    (first, f), (second, g) = random_rule(rng, depth - 1), random_rule(rng, depth - 1)
    return [
        (f"not ({first})", lambda p: not f(p)),
        (f"({first}) and ({second})", lambda p: f(p) and g(p)),
        (f"({first}) or ({second})", lambda p: f(p) or g(p)),
        (f"if ({first}) then {second}", lambda p: not f(p) or g(p)),
    ][kind - 4]


def mixture(size, factor, *rules):
    names = [f"x{j}" for j in range(size)]
    texts = [rule.replace("...", ", ".join(names)) for rule in rules]
    return Box(dict.fromkeys(names, factor), [" + ".join(names) + " = 1", *texts])


def identities(box, points):
    return {design.identity for design in box.designs_at(points)}


class Bowl:
    def __init__(self, top):
        self.top = np.array(top)

    def values(self, points):
        return -((points - self.top) ** 2).sum(axis=1)

    def values_and_slopes(self, points):
        return self.values(points), 2 * (self.top - points)


def search(box, surface):
    return maximise(box, surface, np.random.default_rng(0), np.empty((0, len(box.names))), set())


@pytest.mark.parametrize("seed", range(30))
def test_small_boxes_agree_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    texts, meanings = zip(*(random_rule(rng) for _ in range(rng.integers(1, 4))), strict=True)
    allowed = [all(meaning(params) for meaning in meanings) for params in EVERY]
    expected = {tuple(params.values()) for params in itertools.compress(EVERY, allowed)}
    if not expected:
        with pytest.raises(SpaceError, match="No design"):
            Box(SMALL, texts)
        return
    box = Box(SMALL, texts)
    assert box.size == len(box.listing()) == len(expected)
    assert box.allows([box.design(params) for params in EVERY]).tolist() == allowed
    assert identities(box, box.listing()) == expected
    assert identities(box, rng.random((3, 4)) * [1, 1, 1, 2]) <= expected
    listed = {tuple(point) for point in box.listing().round(9)}
    moves = box.across(box.listing()[0], 9, rng)
    assert {tuple(point) for point in np.vstack([box.draw(50, rng), moves]).round(9)} <= listed
    assert tuple(box.axes.points(solve(box.region)).round(9)) in listed


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("IF solvent = thf, THEN Temp  (°C) ≤ 60", lambda s, c, b, t, m: s != "THF" or t <= 60),
        (
            "not (base = Pd(OAc)2 and solvent == 1,4-dioxane)",
            lambda s, c, b, t, m: b == "DBU" or s != "1,4-dioxane",
        ),
        (
            "solvent is not oil and vinegar and 'Temp (°C)' <> 60",
            lambda s, c, b, t, m: s != "oil and vinegar" and t != 60,
        ),
        (
            "solvent = “tert-butyl alcohol” or co solvent = none and not stirred",
            lambda s, c, b, t, m: s == "tert-butyl alcohol" or (c is None and not m),
        ),
        (
            "if solvent not in [THF, water] then Temp (°C) in (20, 100) else stirred = false",
            lambda s, c, b, t, m: not m if s in ("THF", "water") else t != 60,
        ),
        ("solvent != co solvent", lambda s, c, b, t, m: s != c),
        (
            "1 <= count(stirred, base = DBU, (Temp (°C) - 20) / 2 > 10) < 3",
            lambda s, c, b, t, m: 1 <= m + (b == "DBU") + (t > 40) < 3,
        ),
    ],
)
def test_rules_are_read_as_people_type_them(text, meaning):
    every = Box(REACTION)
    box = Box(REACTION, text)
    expected = {values for values in identities(every, every.listing()) if meaning(*values)}
    assert identities(box, box.listing()) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("if solvent = TFH then stirred", "no level 'TFH'. Did you mean 'THF'"),
        ("solvent = water vapour", "no level 'water vapour'"),
        ("if solvnt = THF then stirred", "Did you mean 'solvent'"),
        ("if solvent = THF", "no 'then'"),
        ("count(solvent, base) <= 1", "Compare it with a level"),
        ("count(Temp (°C), Temp (°C)) <= 1", "twice"),
        ("count(Temp (°C), stirred) >= 3", "never that"),
        ("count(stirred) <= Temp (°C)", "only be compared with a number"),
        ("not " * 500 + "stirred", "nested too deeply"),
        ("__import__('os').getcwd() or stirred", "no factor '__import__'"),
    ],
)
def test_unreadable_rules_are_refused(text, message):
    with pytest.raises(SpaceError, match=message):
        Box(REACTION, text)


@given(st.lists(st.sampled_from([*WORDS, *"(),=<asx1'"])))
def test_any_words_are_read_or_refused(words):
    try:
        assert parse(" ".join(words), SMALL)
    except SpaceError as error:
        assert "Cannot read" in str(error)


def test_rules_that_multiply_out_of_hand_are_refused():
    with pytest.raises(LimitError, match="too intricate"):
        Box(SMALL, "count(" * 20 + "a" + ", b) = 1" * 20)


def test_factors_may_be_named_like_the_words_of_a_rule():
    factors = {"count": Integer(0, 2), "or": Integer(0, 2)}
    assert Box(factors, "count + or <= 1").size == 3
    assert Box(factors, "count(count, or) = 2").size == 4


@pytest.mark.parametrize(
    ("factor", "rule", "sizes", "least"),
    [
        (Real(0, 1), "count(...) <= 5", {1, 2, 3, 4, 5}, 0.001),
        (Real(0.05, 0.3, or_zero=True), "count(...) = 5", {5}, 0.05),
        (Real(0.01, 0.9, log=True, or_zero=True), "2 <= count(...) <= 3", {2, 3}, 0.01),
        (Real(0.15, 0.6, step=0.05, or_zero=True), "x0 = 0 or x1 = 0", {2, 3, 4, 5, 6}, 0.15),
    ],
)
def test_sparse_mixtures_hold_as_printed(factor, rule, sizes, least):
    box, rng = mixture(12, factor, rule), np.random.default_rng(0)
    points = box.sample(30, rng)
    assert len(identities(box, points)) == 30 and points.any(axis=0).sum() == 12
    for design in box.designs_at(np.vstack([points, rng.random((4, 12))])):
        used = [value for value in design.identity if value]
        assert len(used) in sizes and least <= min(used) <= max(used) <= factor.high
        assert sum(Fraction(repr(value)) for value in used) == 1
        assert all(len(repr(value)) <= 8 for value in used)


def test_five_of_fifty_are_counted_without_listing():
    box = mixture(50, Real(0, 1, step=0.1), "count(...) <= 5")
    assert box.size == sum(math.comb(50, k) * math.comb(9, k - 1) for k in range(1, 6))


def test_draws_reach_branches_with_no_volume():
    factors = {"s": Choice(["x", "y"]), "t": Real(0, 100), "d": Real(1e-3, 1, True, or_zero=True)}
    box = Box(factors, "if s = x then t = 25.125")
    designs = [d.params for d in box.designs_at(box.draw(400, np.random.default_rng(0)))]
    assert {params["t"] for params in designs if params["s"] == "x"} == {25.125}
    assert sum(params["s"] == "x" for params in designs) > 60
    decades = Counter(params["d"] and math.floor(math.log10(params["d"])) for params in designs)
    assert min(decades[k] for k in (0, -1, -2, -3)) > 60 and not decades[-4]
    assert box.allows([box.design({"s": "y", "t": 1, "d": d}) for d in (0, 1e-4)]).tolist() == [
        1,
        0,
    ]


def test_the_search_finds_the_best_support():
    top = np.random.default_rng(0).dirichlet(np.full(20, 0.5))
    # The nearest sparse mixture keeps the largest parts, and shares the rest equally among them.
    best, kept = np.zeros(20), np.argsort(-top)[:5]
    best[kept] = top[kept] + (1 - top[kept].sum()) / 5
    found = search(mixture(20, Real(0, 1), "count(...) <= 5"), Bowl(top))
    np.testing.assert_allclose(found.point, best, atol=2e-3)


def test_the_search_finds_the_best_branch():
    factors = {"s": Choice(["x", "y"]), "a": Real(0, 1), "b": Real(0, 1), "c": Real(0, 1)}
    box = Box(factors, ["if s = y then a + b <= 0.4", "c <= 0.2 or c >= 0.7"])
    assert search(box, Bowl([1, 0.5, 0.3, 0.5])).identity == pytest.approx(("y", 0.3, 0.1, 0.7))
    assert search(box, Bowl([1, 1, 1, 0.4])).identity == ("x", 1, 1, 0.2)


def test_rules_can_leave_a_continuous_box_with_few_designs():
    box, taken = mixture(7, Real(0, 1), "count(...) <= 1"), set(map(tuple, np.eye(7).tolist()))
    assert identities(box, box.sample(9, 0)) == taken
    assert maximise(box, Bowl(np.ones(7)), np.random.default_rng(0), np.eye(7), taken) is None


def test_impossible_rules_name_only_those_at_fault():
    rules = ["if stirred then base = DBU", "Temp (°C) > 60", "solvent != water"]
    rules += ["if Temp (°C) > 20 then solvent = water", "co solvent != THF"]
    with pytest.raises(SpaceError, match="No design") as caught:
        Box(REACTION, rules)
    assert [rule in str(caught.value) for rule in rules] == [False, True, True, True, False]
    with pytest.raises(SpaceError, match=r"== 1' and 'count\([x\d, ]+\) <= 3' with x0 from 0 to"):
        mixture(12, Real(0, 0.3), "x0 = 0 or x1 = 0", "count(...) <= 3")
    with pytest.raises(SpaceError, match="solvent held at water"):
        Box(REACTION, rules[:3]).holding({"solvent": "water"})
    with pytest.raises(SpaceError, match="least amount"):
        Real(0, 1, or_zero=True)


@pytest.mark.parametrize("rule", ["unused(a)", "s = old"])
def test_a_rule_that_no_setting_can_change_is_refused_by_name(rule):
    with pytest.raises(SpaceError, match=f"No design meets '{re.escape(rule)}'"):
        Box({"a": Real(0, 1), "s": Choice(["x", "y"], retired=["old"])}, rule)


def test_a_box_without_rules_is_stored_as_it_always_was():
    assert Box({"a": Real(0, 1)}, "a <= 0.5").to_spec() == {
        "factors": [{"name": "a", "kind": "real", "low": 0, "high": 1, "log": False, "step": None}],
        "constraints": [{"coefficients": {"a": 1}, "relation": "<=", "bound": 0.5}],
    }


def test_a_stored_study_keeps_to_its_rules_as_they_change(tmp_path):
    factors = {"s": Choice(["x", "y"]), "t": Real(0, 100)}
    factors |= dict.fromkeys("abc", Real(0.5, 5, or_zero=True))
    box = Box(factors, ["count(a, b, c) <= 2", "if s = x then t <= 60"])
    study = askew.Study(box, storage=tmp_path / "study.db")
    for trial in study.ask_batch(8):
        study.tell(trial, sum(trial.params[name] for name in "abct"))
    study.ask_batch(3)
    for s, t, *amounts in (trial.params.values() for trial in study.trials):
        assert (s == "y" or t <= 60) and 0 in amounts and all(v == 0 or v >= 0.5 for v in amounts)
    study.change_space(Box(dict(reversed(factors.items())), [*box.constraints, "count(a, b) = 0"]))
    reopened = askew.Study.open(tmp_path / "study.db")
    assert reopened.space == Box(factors, [*map(str, box.constraints), "count(a, b) = 0"])
    assert all(t.params["a"] == t.params["b"] == 0 for t in reopened.ask_batch(2))
