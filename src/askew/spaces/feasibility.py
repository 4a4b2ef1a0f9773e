"""Checks on a box's constraints: that they can be read, are not too many, and can all be met."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from askew.errors import LimitError, SpaceError
from askew.spaces.constraint_text import parse, unknown_factor
from askew.spaces.constraints import (
    MOST_TESTS,
    Constraint,
    Curve,
    Rule,
    linear_rows,
    names_in,
    tests_in,
)
from askew.spaces.factors import Choice, Factor, Real

MOST_CONSTRAINED = 100
MOST_CONSTRAINTS = 50


def checked_constraints(given: Any, factors: Mapping[str, Factor]) -> tuple[Constraint | Rule, ...]:
    found: list[Constraint | Rule] = []
    several, tests = isinstance(given, Iterable) and not isinstance(given, str | Mapping), 0
    for item in given if several else [] if given is None else [given]:
        if not isinstance(item, str | Constraint | Rule):
            raise SpaceError(
                f"A constraint is text such as 'a + b <= 1', or a Constraint, not {item!r}."
            )
        read = [item] if isinstance(item, Constraint) else parse(str(item), factors)
        found += read
        if (tests := tests + sum(len(tests_in(one)) for one in read)) > MOST_TESTS:
            raise LimitError(
                f"The box's rules make over {MOST_TESTS:,} comparisons, which is the limit. "
                "List the candidates in a Pool."
            )
    rows = linear_rows(found)
    for constraint in rows:
        for name in constraint.coefficients:
            if (factor := factors.get(name)) is None:
                raise SpaceError(f"In '{constraint}', {unknown_factor(name, list(factors))}")
            if isinstance(factor, Choice) and not factor.numeric:
                raise SpaceError(
                    f"In '{constraint}', {name!r} is a choice of labels, which cannot be added "
                    f"up. Write a rule, such as 'if {name} = {factor.levels[0]} then ...'."
                )
    for rule, test in ((each, test) for each in found for test in tests_in(each)):
        if isinstance(test, Curve) and test.relation == "==":
            named = (factors[name] for name in names_in([test]))
            if any(isinstance(f, Real) and not f.step and f.low < f.high for f in named):
                raise SpaceError(
                    f"'{rule}' is a nonlinear equality, which rounded numbers cannot meet. Allow "
                    "a band, as in '9.9 <= a * b <= 10.1', or work one factor out from the others."
                )
    involved = {name for constraint in rows for name in constraint.coefficients}
    if len(rows) > MOST_CONSTRAINTS or len(involved) > MOST_CONSTRAINED:
        raise LimitError(
            f"The box has {len(rows):,} linear constraints on {len(involved):,} factors. The "
            f"limits are {MOST_CONSTRAINTS} on {MOST_CONSTRAINED}: list the candidates in a Pool."
        )
    return tuple(found)


def conflict(
    constraints: Sequence[Constraint | Rule], possible: Callable[[list[Constraint | Rule]], bool]
) -> list[Constraint | Rule]:
    """Some of these that cannot hold together, none of which can be spared."""
    needed, size = list(constraints), len(constraints)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(needed):
            rest = needed[:start] + needed[start + size :]
            if rest and not possible(rest):
                needed = rest
            else:
                start += size
    return needed
