"""When each parameter applies, learned from the trials as a small decision tree."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces.conditions import is_true
from askew.spaces.constraints import (
    ALWAYS,
    NEVER,
    Condition,
    Constraint,
    Label,
    Rule,
    Unused,
    all_of,
    any_of,
    negated,
)
from askew.spaces.factors import Choice, Factor, Integer

_ABSENT = -math.inf
_DEEPEST = 12
# The column of the run's number, which explains a factor that was added or dropped on the way.
_TIME = -1


class Branches:
    """Factors come after those they depend on. A label's levels are its codes."""

    def __init__(self, factors: Mapping[str, Factor]) -> None:
        self._factors, self._names = factors, list(factors)
        self._conditions: dict[str, Condition] = dict.fromkeys(factors, ALWAYS)
        self._runs: list[list[float]] = []
        self._finished: list[bool] = []
        self._checked = 0

    def observe(self, params: Mapping[str, Any], finished: bool) -> None:
        """Note which factors a run used. One that stopped early may not have reached the others."""
        self._runs.append([*(params.get(name, _ABSENT) for name in self._names), len(self._runs)])
        self._finished.append(finished)

    def factors(self) -> dict[str, Factor]:
        """Each with its `when`, which stands until the runs contradict it."""
        if self._checked < len(self._runs):
            self._learn()
        found = dict(self._factors)
        for name, condition in self._conditions.items():
            if condition != ALWAYS:
                found[name] = replace(found[name], when=Rule(repr(condition), condition))
        return found

    def _learn(self) -> None:
        runs, finished = np.array(self._runs, float), np.array(self._finished)
        latest, self._checked = np.arange(len(runs)) >= self._checked, len(runs)
        values = dict(zip(self._names, runs[:, :_TIME].T, strict=True))
        uses = {name: cells != _ABSENT for name, cells in values.items()}
        # Among equally good explanations, a label is the likeliest and time the least.
        ranks = [{Choice: 0, Integer: 1}.get(type(f), 2) for f in self._factors.values()]
        for j, (name, used) in enumerate(uses.items()):
            telling = used | finished
            if (telling & latest & (is_true(self._conditions[name], values, uses) != used)).any():
                kinds = {k: not ranks[k] for k in sorted(range(j), key=ranks.__getitem__)}
                self._conditions[name] = self._grow(runs[telling], used[telling], kinds, _DEEPEST)

    def _grow(self, runs: Floats, used: Bools, kinds: Mapping[int, bool], depth: int) -> Condition:
        """As it holds from now on. `kinds` says which columns may be tested, and if by label."""
        if used.all() or not used.any() or not depth:
            return ALWAYS if used.any() else NEVER
        column, value = _best_split(runs, used, {**kinds, _TIME: False})
        side = runs[:, column] == value if kinds.get(column) else runs[:, column] > value
        if_so = self._grow(runs[side], used[side], kinds, depth - 1)
        if column == _TIME:
            return if_so
        if_not = self._grow(runs[~side], used[~side], kinds, depth - 1)
        yes, no = _question(self._names[column], value, kinds[column])
        return any_of([all_of(pair) for pair in ((yes, if_so), (no, if_not)) if pair[1] != NEVER])


def _question(name: str, value: float, by_label: bool) -> tuple[Condition, Condition]:
    """That the factor is at this label, or above this value; and that it is not."""
    if value == _ABSENT:
        return Unused(name, wanted=by_label), Unused(name, wanted=not by_label)
    # Divided through, as a constraint takes no vast bound.
    scale = max(1.0, abs(value) ** 0.5)
    yes = Label(name, value) if by_label else Constraint({name: 1 / scale}, ">", value / scale)
    return yes, any_of([negated(yes), Unused(name)])


def _best_split(runs: Floats, used: Bools, kinds: Mapping[int, bool]) -> tuple[int, float]:
    """The column and the value that leave the least Gini impurity."""
    best, least = None, np.inf
    for column, by_label in kinds.items():
        values, which = np.unique(runs[:, column], return_inverse=True)
        if len(values) < 2:
            continue
        sizes, hits = np.bincount(which), np.bincount(which, used)
        if not by_label:
            values = (values[1:] + values[:-1]) / 2
            sizes, hits = sizes.cumsum()[:-1], hits.cumsum()[:-1]
        others, other_hits = len(used) - sizes, used.sum() - hits
        impurity = hits * (1 - hits / sizes) + other_hits * (1 - other_hits / others)
        # Time splits any runs somehow, so it counts only if it explains all or nothing else can.
        if column == _TIME and best is not None and impurity.min() > 0:
            continue
        if impurity.min() < least - 1e-9:
            best, least = (column, float(values[impurity.argmin()])), impurity.min()
    assert best is not None
    return best
