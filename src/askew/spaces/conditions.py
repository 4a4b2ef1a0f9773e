"""Factors that apply only `when` a condition holds.

In a condition, a comparison with a factor that is not used is false. In a constraint, such a
number is 0 and such a label has no level, and one whose factors are all unused does not apply.
Constraints are rewritten so that they never look at an unused value, which can then rest anywhere.
"""

import graphlib
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from askew.arrays import Bools, Floats
from askew.errors import LimitError, SpaceError
from askew.spaces.columns import Column
from askew.spaces.constraint_text import parse_condition
from askew.spaces.constraints import (
    ALWAYS,
    COMPARISONS,
    NEVER,
    AtLeast,
    Condition,
    Constraint,
    Label,
    Rule,
    Test,
    Unused,
    all_of,
    any_of,
    breach,
    each_of,
    holds,
    is_curved,
    names_in,
    negated,
    tests_in,
)
from askew.spaces.expressions import Values, from_rows
from askew.spaces.factors import Factor
from askew.wording import listed, quoted

_MOST_IN_A_SUM = 5
_LONGEST_CHAIN = 20


class Conditions:
    """`stated` has the condition of each factor that has one."""

    def __init__(self, factors: Mapping[str, Factor], columns: Sequence[Column]) -> None:
        self._names = list(factors)
        self.stated = {
            name: when.condition if isinstance(when, Rule) else parse_condition(when, name, factors)
            for name, factor in factors.items()
            if (when := factor.when)
        }
        self._wholes: dict[str, Condition] = {}
        self._parents = {name: sorted(names_in([each])) for name, each in self.stated.items()}
        try:
            order = list(graphlib.TopologicalSorter(self._parents).static_order())
        except graphlib.CycleError as error:
            raise SpaceError(
                f"When {quoted(error.args[1][0])} applies cannot depend on its own value, even by "
                "way of another factor. Change its `when`."
            ) from None
        self._order = [name for name in order if name in self.stated]
        parents = names_in(self.stated.values())
        self._columns = {j: column for j, column in enumerate(columns) if column.name in parents}

    def __bool__(self) -> bool:
        return bool(self.stated)

    def idle(self, rows: Floats) -> Bools:
        """Which entries of these values are of factors that do not apply."""
        idle, values = np.zeros(rows.shape, bool), from_rows(self._columns, rows)
        used = {column.name: ~np.isnan(rows[:, j]) for j, column in self._columns.items()}
        for name in self._order:
            applies = is_true(self.stated[name], values, used)
            idle[:, self._names.index(name)] = ~applies
            used[name] = applies & used.get(name, True)
        return idle

    def with_parents(self, names: set[str]) -> set[str]:
        """These factors, and all that decide whether they apply."""
        for name in (name for name in reversed(self._order) if name in names):
            names |= {*self._parents[name]}
        return names

    def in_force(self, stated: Constraint | Rule) -> list[Constraint | Rule]:
        """The same demand, whatever the unused factors rest at. Curved parts stand apart."""
        whole = self._whatever_rests(stated)
        if not isinstance(whole, Rule) or not is_curved(whole):
            return [whole]
        parts = each_of(whole.condition)
        return [part if isinstance(part, Constraint) else Rule(whole.text, part) for part in parts]

    def _whatever_rests(self, stated: Constraint | Rule) -> Constraint | Rule:
        names = sorted(names_in([stated]))
        unusual = any(isinstance(test, Unused) for test in tests_in(stated))
        if self.stated.keys().isdisjoint(names) and not unusual:
            return stated
        condition = stated.condition if isinstance(stated, Rule) else stated
        condition = _mapped(condition, self._in_constraint)
        if self.stated.keys() >= set(names) and not unusual:
            used = any_of(list(dict.fromkeys(map(self._whole, names))))
            condition = any_of([negated(used), condition])
        return Rule(str(stated), condition)

    def _whole(self, name: str, depth: int = 0) -> Condition:
        """When it applies, with the conditions of its parents written in."""
        if depth > _LONGEST_CHAIN:
            raise LimitError(f"Conditions nest over {_LONGEST_CHAIN} deep. Flatten their `when`.")

        def guarded(test: Test) -> Condition:
            guards = [self._whole(other, depth + 1) for other in sorted(names_in([test]))]
            if isinstance(test, Unused):
                return negated(guards[0]) if test.wanted else guards[0]
            return all_of([*guards, test])

        if name in self.stated and name not in self._wholes:
            self._wholes[name] = _mapped(self.stated[name], guarded)
        return self._wholes.get(name, ALWAYS)

    def _in_constraint(self, test: Test) -> Condition:
        if isinstance(test, Unused):
            used = self._whole(test.name)
            return negated(used) if test.wanted else used
        if isinstance(test, Label) and test.name in self.stated:
            at_level = all_of([self._whole(test.name), Label(test.name, test.level)])
            return at_level if test.wanted else negated(at_level)
        if not isinstance(test, Constraint):
            return test
        names = [name for name in test.coefficients if name in self.stated]
        if len(switches := list(dict.fromkeys(map(self._whole, names)))) > _MOST_IN_A_SUM:
            raise LimitError(
                f"A sum has {listed(names)}, with over {_MOST_IN_A_SUM} different conditions. "
                "Give ingredients `or_zero` and a rule in place of `when`."
            )
        cases = []
        for flags in itertools.product((True, False), repeat=len(switches)):
            off = [each for each, on in zip(switches, flags, strict=True) if not on]
            left = {n: c for n, c in test.coefficients.items() if self._whole(n) not in off}
            rest: Condition = ALWAYS if COMPARISONS[test.relation](0, test.bound) else NEVER
            if left:
                rest = Constraint(left, test.relation, test.bound)
            cases.append(all_of([*(negated(s) if s in off else s for s in switches), rest]))
        return any_of(cases)


def is_true(when: Condition, values: Values, used: Mapping[str, Bools]) -> Bools:
    """A factor's condition, given which designs use each of the factors that it names."""

    def passes(test: Test) -> Any:
        if isinstance(test, Unused):
            return used[test.name] != test.wanted
        return (breach(test, values) <= 0) & np.all([used[n] for n in names_in([test])], axis=0)

    return np.asarray(holds(when, passes))


def _mapped(condition: Condition, change: Callable[[Test], Condition]) -> Condition:
    if isinstance(condition, AtLeast):
        return AtLeast(condition.need, tuple(_mapped(part, change) for part in condition.parts))
    return change(condition)
