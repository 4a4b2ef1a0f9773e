"""The logic of the expression tree, which constraints, rules and `when` conditions share.

Its leaves are tests: a comparison of sums from `expressions`, a label, or whether a factor applies.
"""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from askew import checks
from askew.errors import LimitError, SpaceError
from askew.spaces.expressions import Sum, Values, factors_in, terms

COMPARISONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
RELATIONS = {sign: sign for sign in COMPARISONS} | {"=": "==", "≤": "<=", "≥": ">="}
# Beyond this or its inverse, scaling a constraint to the box could overflow.
_LARGEST = 1e50
_OPPOSITES = {"<=": ">", ">=": "<", "<": ">=", ">": "<="}
MOST_TESTS = 5_000


@dataclass(frozen=True)
class Constraint:
    """Σ coefficient·factor, held to a bound: `Constraint({"a": 1, "b": 2}, "<=", 10)`.

    The relation is one of <=, >=, ==, < and >. Factors are in the user's units.
    """

    coefficients: Mapping[str, float]
    relation: str
    bound: float

    def __post_init__(self) -> None:
        if not isinstance(self.coefficients, Mapping):
            raise SpaceError(
                f"A Constraint's coefficients are a dict by factor name, not "
                f"{self.coefficients!r}. Text such as 'a + b <= 1' goes straight to the Box."
            )
        if not isinstance(self.relation, str) or self.relation not in RELATIONS:
            raise SpaceError(f"A relation is <=, >=, ==, < or >, not {self.relation!r}.")
        terms = {
            name: number
            for name, value in self.coefficients.items()
            if (number := checks.finite(f"The coefficient of {name!r}", value, SpaceError))
        }
        if not terms:
            raise SpaceError("A constraint depends on no factor. Name one, or leave it out.")
        bound = checks.finite("A bound", self.bound, SpaceError)
        for number in (*terms.values(), max(abs(bound), 1)):
            if not 1 / _LARGEST <= abs(number) <= _LARGEST:
                raise SpaceError(
                    f"A constraint holds {number:g}, which is too large or too small to compute "
                    "with. Change the units."
                )
        object.__setattr__(self, "coefficients", terms)
        object.__setattr__(self, "relation", RELATIONS[self.relation])
        object.__setattr__(self, "bound", bound)

    def __hash__(self) -> int:
        return hash((frozenset(self.coefficients.items()), self.relation, self.bound))

    def is_met(self, params: Mapping[str, Any]) -> bool:
        """By a run as it was recorded, so three parts weighed out as 0.33 make a whole."""
        terms = [coefficient * params[name] for name, coefficient in self.coefficients.items()]
        excess, size = sum(terms) - self.bound, sum(map(abs, terms))
        if self.relation == "==":
            return abs(excess) <= 0.02 * size
        excess *= 1 if self.relation[0] == "<" else -1
        return excess <= 1e-9 * size if "=" in self.relation else excess < -1e-15 * size

    def __str__(self) -> str:
        terms = " ".join(
            f"{'-' if c < 0 else '+'} {'' if abs(c) == 1 else f'{abs(c):.15g}*'}{name}"
            for name, c in self.coefficients.items()
        )
        return f"{terms.removeprefix('+ ')} {self.relation} {self.bound:.15g}"


@dataclass(frozen=True)
class Label:
    """That a choice is at this level or, if it is not `wanted`, at any other."""

    name: str
    level: Any
    wanted: bool = True


@dataclass(frozen=True)
class Curve:
    """That a sum with nonlinear terms stands in this relation to zero."""

    terms: Sum
    relation: str


@dataclass(frozen=True)
class Unused:
    """That a factor does not apply or, if that is not `wanted`, that it does."""

    name: str
    wanted: bool = True


@dataclass(frozen=True)
class AtLeast:
    """That `need` of the parts hold. This is "and", "or" and a count; "not" goes to the leaves."""

    need: int
    parts: tuple["Condition", ...]
    size: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        size = sum(part.size if isinstance(part, AtLeast) else 1 for part in self.parts)
        if size > 4 * MOST_TESTS:
            raise LimitError("A rule is too intricate to compute with. Split it, or use a Pool.")
        object.__setattr__(self, "size", size)


Test = Constraint | Curve | Label | Unused
Condition = Test | AtLeast
ALWAYS, NEVER = AtLeast(0, ()), AtLeast(1, ())


@dataclass(frozen=True)
class Rule:
    """Whatever is more than a linear constraint, known by its text."""

    text: str
    condition: Condition = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text


def all_of(parts: Sequence[Condition]) -> Condition:
    parts = [part for part in parts if not isinstance(part, AtLeast) or part.need > 0]
    return parts[0] if len(parts) == 1 else AtLeast(len(parts), tuple(parts))


def any_of(parts: Sequence[Condition]) -> Condition:
    return parts[0] if len(parts) == 1 else AtLeast(1, tuple(parts))


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Label | Unused):
        return replace(condition, wanted=not condition.wanted)
    if isinstance(condition, AtLeast):
        parts = tuple(map(negated, condition.parts))
        return AtLeast(len(parts) - condition.need + 1, parts)
    relations = "<>" if condition.relation == "==" else [_OPPOSITES[condition.relation]]
    return any_of([replace(condition, relation=r) for r in relations])


def each_of(condition: Condition) -> list[Condition]:
    """The parts that must all hold."""
    if isinstance(condition, AtLeast) and condition.need == len(condition.parts) > 0:
        return [each for part in condition.parts for each in each_of(part)]
    return [condition]


def tests_in(whole: Condition | Rule) -> list[Test]:
    """The comparisons that it is made of."""
    if isinstance(whole, Rule):
        return tests_in(whole.condition)
    if isinstance(whole, AtLeast):
        return [test for part in whole.parts for test in tests_in(part)]
    return [whole]


def names_in(constraints: Iterable[Condition | Rule]) -> set[str]:
    names: set[str] = set()
    for test in (test for constraint in constraints for test in tests_in(constraint)):
        names |= {test.name} if isinstance(test, Label | Unused) else factors_in(sum_of(test))
    return names


def breach(condition: Condition, values: Values) -> Any:
    """By how much each design breaks it: at most 0 if it holds, and ∞ if it has no value."""
    if isinstance(condition, AtLeast):
        if not 0 < condition.need <= len(condition.parts):
            return np.inf if condition.need > 0 else -np.inf
        parts = np.broadcast_arrays(*(breach(part, values) for part in condition.parts))
        # Sorting across a few long rows is many times slower, and only a count needs it.
        if condition.need in (1, len(parts)):
            return np.min(parts, axis=0) if condition.need == 1 else np.max(parts, axis=0)
        return np.sort(parts, axis=0)[condition.need - 1]
    if isinstance(condition, Label):
        met = (values[condition.name] == condition.level) == condition.wanted
        return np.where(met, -np.inf, np.inf)
    assert not isinstance(condition, Unused)
    with np.errstate(all="ignore"):
        parts = tuple(terms(sum_of(condition), values))
        total, dust = sum(parts), 1e-14 * sum(map(abs, parts))
        excess: Any = {"<": total, ">": -total, "=": abs(total)}[condition.relation[0]]
        excess = excess - dust if "=" in condition.relation else excess + dust + 1e-300
    return np.where(np.isfinite(excess), excess, np.inf)


def sum_of(test: Constraint | Curve) -> Sum:
    """What it compares with zero."""
    if isinstance(test, Curve):
        return test.terms
    return (*test.coefficients.items(), (None, -test.bound))


def holds(whole: Condition | Rule, passes: Callable[[Test], Any]) -> Any:
    """Whether it holds for each design, given which designs pass each of its tests."""
    if isinstance(whole, Rule):
        return holds(whole.condition, passes)
    if isinstance(whole, AtLeast):
        return sum(holds(part, passes) for part in whole.parts) >= whole.need
    return passes(whole)


def was_met(whole: Constraint | Rule, values: Values) -> Any:
    """`Constraint.is_met` for rules too, and for many runs at once."""

    def passes(test: Test) -> Any:
        if not isinstance(test, Constraint):
            return breach(test, values) <= 0
        if test.relation == "==" and len(test.coefficients) == 1 and test is not whole:
            # With no allowance for weighing, so that "n = 100" is the opposite of "n != 100".
            return ~holds(negated(test), passes)
        return test.is_met(values)

    return holds(whole, passes)


def is_curved(whole: Condition | Rule) -> bool:
    return any(isinstance(test, Curve) for test in tests_in(whole))


def linear_rows(constraints: Sequence[Constraint | Rule]) -> list[Constraint]:
    """The linear constraints, and then those on several factors that the rules may call for."""
    sums = dict.fromkeys(t for t in _linear_tests(constraints) if len(t.coefficients) > 1)
    return [*(c for c in constraints if isinstance(c, Constraint)), *sums]


def ingredients(constraints: Sequence[Constraint | Rule]) -> set[str]:
    """The factors that a rule compares with zero, as a count does."""
    tests = _linear_tests(constraints)
    return names_in(test for test in tests if len(test.coefficients) == 1 and not test.bound)


def _linear_tests(constraints: Sequence[Constraint | Rule]) -> list[Constraint]:
    tests = (test for rule in constraints if isinstance(rule, Rule) for test in tests_in(rule))
    return [test for test in tests if isinstance(test, Constraint)]
