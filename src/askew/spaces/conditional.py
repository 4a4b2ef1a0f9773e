"""A box in which some factors matter only for certain values of earlier ones.

An idle factor rests at a fixed value, so that designs which differ only there are one design, and
one model serves every branch. When a factor is idle is learned from runs, as a small decision tree.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces.box import Box
from askew.spaces.factors import Factor
from askew.spaces.space import Design

_ABSENT = -2.0
_NOW = 1e18
_DEEPEST = 12


class _Split(NamedTuple):
    column: int
    value: float
    by_label: bool
    yes: "Tree"
    no: "Tree"


Tree = _Split | bool


def _side(split: _Split, features: Floats) -> Bools:
    values = features[:, split.column]
    return np.asarray(values == split.value if split.by_label else values > split.value)


def applies(rule: Tree, features: Floats) -> Bools:
    if isinstance(rule, bool):
        return np.full(len(features), rule)
    return np.where(_side(rule, features), applies(rule.yes, features), applies(rule.no, features))


def grow(features: Floats, used: Bools, kinds: Mapping[int, bool], depth: int = _DEEPEST) -> Tree:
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
    yes, no = (grow(features[rows], used[rows], kinds, depth - 1) for rows in (side, ~side))
    return best._replace(yes=yes, no=no)


class ConditionalBox(Box):
    """Factors come after those they depend on. Programs run its designs, so none is rounded."""

    def __init__(self, factors: Mapping[str, Factor]) -> None:
        super().__init__(factors)
        middle = np.where(self.axes.labelled, 0.0, (self.axes.bottom + self.axes.top) / 2)
        self._rest = self.snap(middle[None], digits=False)[0]
        self._at_rest = self.axes.nearest(self.axes.values(self._rest[None]), digits=False)
        self.resting = next(super().designs_at(self._rest[None], digits=False)).params
        self._rules: dict[int, Tree] = {}
        self._runs: list[Floats] = []
        self._finished: list[bool] = []
        self._checked = 0

    def observe(self, params: Mapping[str, Any], finished: bool) -> None:
        """Note which factors a run used. One that stopped early may not have reached the others."""
        used = np.array([name in params for name in self.names])
        point = np.where(used, self.encode({**self.resting, **params}), _ABSENT)
        # The run's number comes last: it explains a factor that was added or dropped on the way.
        self._runs.append(np.append(point, len(self._runs)))
        self._finished.append(finished)

    def holding(self, values: Mapping[str, Any]) -> Self:
        """A held factor has its value wherever it is used, and rests like any other elsewhere."""
        self._learn()
        part = super().holding(values)
        for name in "resting", "_rest", "_at_rest", "_rules", "_runs", "_finished", "_checked":
            setattr(part, name, getattr(self, name))
        return part

    def idle(self, points: Floats) -> Bools:
        """Which entries of the points are of factors that are not used there."""
        self._learn()
        features = np.column_stack([points, np.full(len(points), _NOW)])
        for j in sorted(self._rules):
            features[~applies(self._rules[j], features), j] = _ABSENT
        return np.asarray(features[:, :-1] == _ABSENT)

    def settled(self, points: Floats) -> tuple[Floats, Bools]:
        """The points with idle and held factors in their places, and a mask of the others."""
        held = np.isin(self.names, [*self._held])
        idle = self.idle(points := np.where(held, self.axes.bottom, points))
        return np.where(idle, self._rest, points), ~idle & ~held

    @property
    def is_plain(self) -> bool:
        self._learn()
        return not self._rules

    def designs_at(self, points: Floats, digits: bool = True) -> Iterator[Design]:
        return super().designs_at(self.settled(points)[0], digits=False)

    def _runnable(self, targets: Floats, digits: bool = True) -> Floats:
        values = super()._runnable(targets, digits)
        if self._held:
            resting = self.idle(self.axes.points(targets)) & np.isin(self.names, [*self._held])
            values = np.where(resting, self._at_rest, values)
        return values

    def _learn(self) -> None:
        """Grow a new rule for each factor whose rule is contradicted by the latest runs."""
        if self._checked == len(self._runs):
            return
        runs, finished = np.array(self._runs), np.array(self._finished)
        latest = np.arange(len(runs)) >= self._checked
        self._checked = len(runs)
        for j, used in enumerate(runs[:, :-1].T != _ABSENT):
            telling = used | finished
            rows = telling & latest
            if (applies(self._rules.get(j, True), runs[rows]) != used[rows]).any():
                # Among equally good explanations, a label is the likeliest and time the least.
                parents = sorted(
                    range(j), key=lambda k: (not self.axes.labelled[k], self.axes.continuous[k])
                )
                kinds = {**{k: bool(self.axes.labelled[k]) for k in parents}, -1: False}
                self._rules[j] = grow(runs[telling], used[telling], kinds)
