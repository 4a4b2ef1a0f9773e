"""When each parameter applies, learned from the trials as a small decision tree."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Bools, Floats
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


class _Split(NamedTuple):
    column: int
    value: float
    by_label: bool
    yes: "Tree"
    no: "Tree"


Tree = _Split | bool


class Branches:
    """Factors come after those they depend on. A label's levels are its codes."""

    def __init__(self, factors: Mapping[str, Factor]) -> None:
        self._factors, self._names = factors, list(factors)
        self._trees: list[Tree] = [True] * len(factors)
        self._runs: list[list[float]] = []
        self._finished: list[bool] = []
        self._checked = 0

    def observe(self, params: Mapping[str, Any], finished: bool) -> None:
        """Note which factors a run used. One that stopped early may not have reached the others."""
        # The run's number comes last: it explains a factor that was added or dropped on the way.
        self._runs.append([*(params.get(name, _ABSENT) for name in self._names), len(self._runs)])
        self._finished.append(finished)

    def factors(self) -> dict[str, Factor]:
        """Each with its `when`, which stands until the runs contradict it."""
        if self._checked < len(self._runs):
            self._learn()
        found = dict(self._factors)
        for name, tree in zip(self._names, self._trees, strict=True):
            if (condition := self._condition(tree)) != ALWAYS:
                found[name] = replace(found[name], when=Rule(repr(condition), condition))
        return found

    def _learn(self) -> None:
        runs, finished = np.array(self._runs, float), np.array(self._finished)
        latest, self._checked = np.arange(len(runs)) >= self._checked, len(runs)
        # Among equally good explanations, a label is the likeliest and time the least.
        ranks = [{Choice: 0, Integer: 1}.get(type(f), 2) for f in self._factors.values()]
        for j, used in enumerate(runs[:, :-1].T != _ABSENT):
            telling = used | finished
            rows = telling & latest
            if (_applies(self._trees[j], runs[rows]) != used[rows]).any():
                kinds = {k: not ranks[k] for k in sorted(range(j), key=ranks.__getitem__)}
                self._trees[j] = _grow(runs[telling], used[telling], kinds | {-1: False})

    def _condition(self, tree: Tree) -> Condition:
        """As it holds from now on."""
        if isinstance(tree, bool):
            return ALWAYS if tree else NEVER
        if tree.column < 0:
            return self._condition(tree.yes)
        name, value = self._names[tree.column], tree.value
        yes: Condition = Unused(name, wanted=tree.by_label)
        no = negated(yes)
        if value != _ABSENT:
            # Divided through, as a constraint takes no vast bound.
            scale = max(1.0, abs(value) ** 0.5)
            yes = (
                Label(name, value)
                if tree.by_label
                else Constraint({name: 1 / scale}, ">", value / scale)
            )
            no = any_of([negated(yes), Unused(name)])
        sides = ((yes, self._condition(tree.yes)), (no, self._condition(tree.no)))
        return any_of([all_of(side) for side in sides if side[1] != NEVER])


def _side(split: _Split, features: Floats) -> Bools:
    values = features[:, split.column]
    return np.asarray(values == split.value if split.by_label else values > split.value)


def _applies(tree: Tree, features: Floats) -> Bools:
    if isinstance(tree, bool):
        return np.full(len(features), tree)
    sides = _applies(tree.yes, features), _applies(tree.no, features)
    return np.where(_side(tree, features), *sides)


def _grow(features: Floats, used: Bools, kinds: Mapping[int, bool], depth: int = _DEEPEST) -> Tree:
    """A tree by Gini impurity. `kinds` says which columns may be asked about, and if by label."""
    if used.all() or not used.any() or not depth:
        return bool(used.any())
    best, least = None, np.inf
    for column, by_label in kinds.items():
        values, which = np.unique(features[:, column], return_inverse=True)
        if len(values) < 2:
            continue
        sizes, hits = np.bincount(which), np.bincount(which, used)
        if not by_label:
            values = (values[1:] + values[:-1]) / 2
            sizes, hits = sizes.cumsum()[:-1], hits.cumsum()[:-1]
        others, other_hits = len(used) - sizes, used.sum() - hits
        impurity = hits * (1 - hits / sizes) + other_hits * (1 - other_hits / others)
        # Time splits any runs somehow, so it counts only if it explains all or nothing else can.
        if column < 0 and best is not None and impurity.min() > 0:
            continue
        if impurity.min() < least - 1e-9:
            least = impurity.min()
            best = _Split(column, float(values[impurity.argmin()]), by_label, True, True)
    assert best is not None
    side = _side(best, features)
    yes, no = (_grow(features[rows], used[rows], kinds, depth - 1) for rows in (side, ~side))
    return best._replace(yes=yes, no=no)
