import itertools
import operator
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.stats import beta, kstest

import askew
from askew import Box, Choice, Constraint, Integer, Real
from askew.errors import SpaceError
from askew.spaces.constraint_text import parse

RELATIONS = {"<=": operator.le, ">=": operator.ge, "==": operator.eq, "<": operator.lt}
NAMES = dict.fromkeys(["a", "b", "ab", "e", "Temp (°C)", "1-butanol", "7"], Real(0, 1))


def fractions(names, **options):
    return {name: Real(0, 1, **options) for name in names}


def holds_as_printed(constraints, params):
    """In exact decimal arithmetic."""
    return all(
        RELATIONS.get(c.relation, operator.gt)(
            sum(Fraction(repr(k)) * Fraction(repr(params[n])) for n, k in c.coefficients.items()),
            Fraction(repr(c.bound)),
        )
        for c in constraints
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a + b <= 1", [({"a": 1, "b": 1}, "<=", 1)]),
        ("2a-.5*ab=b/4+1e1", [({"a": 2, "ab": -0.5, "b": -0.25}, "==", 10)]),
        ("3*(a − 2(b + 1)) ≥ -e", [({"a": 3, "b": -6, "e": 1}, ">=", 6)]),
        ("0.1 + 0.2 < a <= b", [({"a": -1}, "<", -0.3), ({"a": 1, "b": -1}, "<=", 0)]),
        ("Temp (°C)+1-butanol<=`7`", [({"Temp (°C)": 1, "1-butanol": 1, "7": -1}, "<=", 0)]),
    ],
)
def test_text_is_read(text, expected):
    found = parse(text, NAMES)
    assert found == [Constraint(*parts) for parts in expected]
    if "7" not in text:
        assert [parse(str(constraint), NAMES)[0] for constraint in found] == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a ^ <= 1", "not expected"),
        ("log(a, 2) <= 1", "takes one number"),
        ("a <= log(0)", "no finite value"),
        ("sin(a) <= 1", "The functions are"),
        ("a" + "*a" * 60 + " <= 1", "nested too deeply"),
        ("+".join(["a*b"] * 501) + " <= 1", "over 500 products"),
        ("a + " * 5001 + "a <= 1", "over 20,000 characters"),
        ("count(a, b) * a <= 1", "only be compared"),
        ("a + b", "has no <="),
        ("", "ends too soon"),
        ("a + AB <= 1", "Did you mean 'ab'"),
        ("a <= 0,5", "decimals with a point"),
        ("a <= 50%", "own units"),
        ("a ! b", "not expected"),
        ("(a + b <= 1", "not closed"),
        ("a - a <= 1", "no factor"),
        ("a / 0 <= 1", "divides by zero"),
        ("a <= 1e999", "too large"),
        ("print(a) <= 1", "no factor 'print'"),
        ("(" * 500 + "a", "nested too deeply"),
    ],
)
def test_unreadable_text_is_refused(text, message):
    with pytest.raises(SpaceError, match=message):
        parse(text, NAMES)


@pytest.mark.parametrize("text", ["a + b = 1e308", "a <= 1e308 * b", "1e-308 * a <= 1"])
def test_numbers_that_would_overflow_are_refused(text):
    with pytest.raises(SpaceError, match="Change the units"):
        parse(text, NAMES)


@given(st.text("ab12.e +-*/()<=>`", max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        assert all(constraint.coefficients for constraint in parse(text, NAMES))
    except SpaceError as error:
        assert "Cannot read" in str(error)


def test_impossible_constraints_name_only_those_at_fault():
    factors = {"a": Real(0.6, 1), "b": Real(0.6, 1), "c": Real(0, 1)}
    with pytest.raises(SpaceError, match=r"meets 'a \+ b <= 1' with a from 0.6 to 1, b from 0.6"):
        Box(factors, ["c <= a", "a + b <= 1"])
    with pytest.raises(SpaceError, match="No design meets"):
        Box(factors, ["a + b < 1.2"])
    with pytest.raises(SpaceError, match="steps and levels"):
        Box(fractions("abc", step=0.3), "a + b + c = 1")
    with pytest.raises(SpaceError, match="choice of labels"):
        Box({"s": Choice(["x", "y"])}, "s <= 1")
    with pytest.raises(SpaceError, match="text such as"):
        Box(factors, [lambda params: True])


@pytest.mark.parametrize(
    ("factors", "constraints"),
    [
        (fractions("abc"), "a + b + c = 1"),
        (fractions("abc"), ["a + b + c <= 1", "a + b + c >= 1"]),
        (fractions("abcde"), ["a + b + c + d + e = 1", "a + 2b <= 0.5", "c > d"]),
        (fractions("abcdef"), ["a + b + c = 1", "c + d + e + f = 1"]),
        (fractions("abcd", step=0.05), "a + b + c + d = 1"),
        (fractions("ab", step=0.1) | fractions("cd", step=0.01), "a + b + c + d = 1"),
        (fractions("abcdefgh"), "a + b + c + d + e + f + g + h <= 0.0001"),
        (fractions("ab"), "-0.0005 <= a - b <= 0.0005"),
        (fractions("ab"), "3a + 7b = 1"),
        ({"a": Real(1e-4, 0.1, log=True), "b": Choice([0.1, 0.25])} | fractions("c"), "a+b+c=1"),
        ({name: Integer(0, 1000) for name in "abcd"}, "7a + 11b + 13c + 29d = 10000"),
    ],
)
def test_constraints_hold_exactly_as_printed(factors, constraints):
    box, rng = Box(factors, constraints), np.random.default_rng(0)
    points = box.sample(30, rng)
    assert len(np.unique(points, axis=0)) == 30
    for design in box.designs_at(np.vstack([points, rng.uniform(-0.2, 1.2, (8, len(factors)))])):
        assert holds_as_printed(box.constraints, design.params), design.params
        assert all(len(repr(value)) <= 11 for value in design.params.values())


def test_an_equality_with_no_short_solution_gets_one_long_number():
    box = Box(fractions("abc"), "0.7893a + 1.2347b + 0.3119c = 1")
    for design in box.designs_at(box.sample(20, 0)):
        a, b, c = design.params.values()
        assert 0.7893 * a + 1.2347 * b + 0.3119 * c == pytest.approx(1, abs=1e-10)
        assert sum(len(repr(value)) > 6 for value in (a, b, c)) <= 1


@given(st.data())
def test_small_boxes_agree_with_brute_force(data):
    levels = {"a": range(-2, 5), "b": [0, 0.5, 1, 1.5, 2], "c": [1, 2, 7]}
    factors = {"a": Integer(-2, 4), "b": Real(0, 2, step=0.5), "c": Choice([7, 1, 2])}
    row = st.fixed_dictionaries({name: st.integers(-3, 3) for name in "abc"})
    rule = st.builds(
        Constraint,
        row.filter(lambda terms: any(terms.values())),
        st.sampled_from(list(RELATIONS)),
        st.integers(-6, 9),
    )
    constraints = data.draw(st.lists(rule, min_size=1, max_size=3))
    expected = {
        values
        for values in itertools.product(*levels.values())
        if holds_as_printed(constraints, dict(zip(levels, values, strict=True)))
    }
    if not expected:
        with pytest.raises(SpaceError, match="No design"):
            Box(factors, constraints)
        return
    box = Box(factors, constraints)
    assert box.size == len(expected)
    assert {design.identity for design in box.designs_at(box.listing())} == expected
    assert {d.identity for d in box.designs_at(np.random.default_rng(0).random((4, 3)))} <= expected


def test_a_large_mixture_is_counted_without_listing():
    box = Box(fractions("abcdefghij", step=0.01), "a+b+c+d+e+f+g+h+i+j = 1")
    assert box.size == 4_263_421_511_271  # C(109, 9)


def test_draws_from_a_mixture_are_uniform():
    box = Box(fractions("abcdef"), "a + b + c + d + e + f = 1")
    points = box.draw(500, np.random.default_rng(0))
    assert max(kstest(column, beta(1, 5).cdf).statistic for column in points.T) < 0.09


def test_a_log_factor_in_a_mixture_covers_its_decades():
    box = Box({"a": Real(1e-5, 0.1, log=True)} | fractions("bc"), "a + b + c = 1")
    assert kstest(box.draw(500, np.random.default_rng(0))[:, 0], "uniform").statistic < 0.15
    design = box.design_at(box.encode({"a": 2.3e-5, "b": 0.4, "c": 0.599977}))
    assert design.params == {"a": 2.3e-5, "b": 0.4, "c": 0.599977}


def test_projection_matches_a_general_solver():
    box = Box(fractions("abcde"), ["a + b + c + d + e = 1", "a + 2b <= 0.5", "c >= d"])
    rules = [
        {"type": "eq", "fun": lambda x: x.sum() - 1},
        {"type": "ineq", "fun": lambda x: [0.5 - x[0] - 2 * x[1], x[2] - x[3]]},
    ]
    targets = np.random.default_rng(0).random((20, 5))
    for target, found in zip(targets, box.snap(targets, digits=False), strict=True):
        best = minimize(
            lambda x, t=target: ((x - t) ** 2).sum(), target, bounds=[(0, 1)] * 5, constraints=rules
        )
        assert ((found - target) ** 2).sum() == pytest.approx(best.fun, abs=1e-3)


def test_a_study_finds_the_best_mixture():
    box = Box(fractions("abc"), "a + b + c = 1")
    study = askew.Study(box, goal="min")
    for _ in range(25):
        trial = study.ask()
        assert holds_as_printed(box.constraints, trial.params)
        study.tell(trial, (trial.params["a"] - 0.2) ** 2 + (trial.params["b"] - 0.7) ** 2)
    assert min(trial.value for trial in study.trials) < 0.03**2
