"""A box's rules as one tree, whose every branch says "at least k of these".

A leaf keeps one factor within a range, or switches on a linear constraint. A choice of leaves
that satisfies the tree is a cell, which is convex, and the box is the union of its cells. They
are never listed: 5 of 50 ingredients make two million.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.spaces.axes import Axes, Axis, OrZeroAxis
from askew.spaces.columns import Column
from askew.spaces.constraints import AtLeast, Condition, Constraint, Label

_ALWAYS, _NEVER = -1, -2
# Any leaf that is not met costs more than all of those that are.
_UNMET, _MET = 1e-6, 1e-12


class Polytopes(NamedTuple):
    """For each row of values: its bounds, and which linear constraints are in force."""

    low: Floats
    high: Floats
    active: Bools

    def take(self, rows: Ints | Bools) -> "Polytopes":
        return Polytopes(self.low[rows], self.high[rows], self.active[rows])

    def holding(self, values: Floats | float, held: Bools) -> "Polytopes":
        low, high = np.where(held, values, self.low), np.where(held, values, self.high)
        return Polytopes(low, high, self.active)

    def clip(self, values: Floats) -> Floats:
        return np.minimum(np.maximum(values, self.low), self.high)


class Branches(NamedTuple):
    """Nodes of one shape and height, which are worked out together. `parts` has a row for each."""

    nodes: Ints
    parts: Ints
    need: int


class Logic:
    """`rows` gives the place of each constraint on several factors among the region's.

    Leaf `ranges[i]` keeps `columns[i]` from `low[i]` to `high[i]`, which are allowed values, so
    rounding never crosses them. Leaf `switches[i]` puts `rows[i]` in force. The last node is the
    root, and `branches` come from the leaves upwards.
    """

    def __init__(
        self,
        conditions: Sequence[Condition],
        rows: Mapping[Constraint, int],
        columns: Sequence[Column],
        axes: Axes,
    ) -> None:
        self.axes, tree = axes, _Tree(rows, columns, axes)
        parts = [node for condition in conditions if (node := tree.add(condition)) != _ALWAYS]
        self._stated = len(tree.ranges)
        gaps = [
            tree.branch(1, [tree.range(j, 0, 0), tree.range(j, axis.used.low, math.inf)])
            for j, axis in enumerate(axes.each)
            if isinstance(axis, OrZeroAxis)
        ]
        self._gaps = tree.node(len(gaps), gaps)
        self.size = 1 + tree.node(len(parts) + 1, [] if _NEVER in parts else [*parts, self._gaps])
        self.branches = [
            Branches(np.array([*nodes]), np.array([*nodes.values()], int), need)
            for (_, need, _), nodes in sorted(tree.shapes.items())
        ]
        table = np.array(tree.ranges).reshape(-1, 4).T
        (self.ranges, self.columns), (self.low, self.high) = table[:2].astype(int), table[2:]
        self.switches, self.rows = np.array(tree.switches, int).reshape(-1, 2).T
        dust = 1e-3 * axes.gaps[self.columns] + 1e-13 * np.maximum(abs(self.low), abs(self.high))
        self._floor, self._ceiling = self.low - dust, self.high + dust
        zero = (self.low == 0) & (self.high == 0) & ~axes.labelled[self.columns]
        # The factors that a rule may leave out.
        self.optional: Bools = np.isin(np.arange(len(columns)), self.columns[zero])

    def within(self, values: Floats, leaves: Ints | slice = slice(None)) -> Bools:
        """Whether each of the ranges holds its value, given one column of values for each."""
        return np.asarray((self._floor[leaves] <= values) & (values <= self._ceiling[leaves]))

    def met(self, ranges: Bools, rows: Bools) -> Bools:
        """Whether the rules hold, given which ranges and which of the region's constraints do."""
        truth = np.zeros((len(ranges), self.size), bool)
        truth[:, self.ranges], truth[:, self.switches] = ranges, rows[:, self.rows]
        for nodes, parts, need in self.branches:
            truth[:, nodes] = truth[:, parts].sum(axis=2) >= need
        return truth[:, -1]

    def tallies(self, ranges: Bools) -> Ints:
        """All that these ranges add to the branches: equal tallies have equal prospects."""
        truth = np.zeros((len(ranges), self.size), bool)
        truth[:, self.ranges] = ranges
        return np.hstack([truth[:, b.parts].sum(axis=2).clip(max=b.need) for b in self.branches])

    def costs(
        self,
        values: Floats,
        excess: Floats,
        cells: Polytopes,
        rng: np.random.Generator | None = None,
    ) -> Floats:
        """For each node, roughly the squared distance to meeting it within the cells.

        With `rng`, any way to meet a stated rule is as near as another. Among ranges that are met,
        the cheapest leaves the most room to move.
        """
        axes, j = self.axes, self.columns
        x, rates = values[:, j], axes.rates(values)[:, j]
        below = np.where(self.low > axes.low[j], x - self.low, np.inf)
        above = np.where(self.high < axes.high[j], self.high - x, np.inf)
        room = np.where(axes.labelled[j], 1.0, np.clip(np.minimum(below, above) / rates, -1, 1))
        far, beyond = room**2, excess[:, self.rows] ** 2
        if rng is not None:
            far[:, : self._stated] = rng.random((len(x), self._stated))
            beyond = rng.random(beyond.shape)
        ranges = np.where(self.within(x), _MET * (1 - room), _UNMET + far)
        ranges[(cells.low[:, j] > self._ceiling) | (cells.high[:, j] < self._floor)] = np.inf
        costs = np.zeros((len(values), self.size))
        costs[:, self.ranges] = ranges
        costs[:, self.switches] = np.where(excess[:, self.rows] > 0, _UNMET + beyond, _MET / 2)
        for nodes, parts, need in self.branches:
            costs[:, nodes] = np.sort(costs[:, parts], axis=2)[:, :, :need].sum(axis=2)
        return costs

    def is_open(self, costs: Floats) -> Bools:
        """Whether a rule is broken that could still be met."""
        return (costs[:, -1] >= _UNMET) & (costs[:, -1] < np.inf)

    def cheapest(self, costs: Floats, gradually: bool = False) -> Bools:
        """The nodes that meet the rules at least cost or, `gradually`, the next few of them.

        Rules may conflict, so they take turns. Traces are settled half at a time, since each one
        that is left out makes room for the others.
        """
        chosen = np.zeros(costs.shape, bool)
        chosen[:, -1] = True
        for nodes, parts, need in reversed(self.branches):
            each, wanted = costs[:, parts], chosen[:, nodes, None]
            if not wanted.any():
                continue
            picks = np.isfinite(each)
            if need < parts.shape[1]:
                picks &= _ranks(each) < need
            elif gradually:
                unmet = each >= _UNMET
                half = 2 * _ranks(np.where(unmet, each, np.inf)) < unmet.sum(axis=2, keepdims=True)
                picks &= unmet & np.where(nodes[:, None] == self._gaps, half, unmet.cumsum(2) == 1)
            chosen[:, parts] = wanted & picks
        return chosen

    def narrowed(self, cells: Polytopes, chosen: Bools) -> Polytopes:
        """The cells, with the chosen leaves in force."""
        low, high, active = cells.low.copy(), cells.high.copy(), cells.active.copy()
        rows, leaves = np.nonzero(chosen[:, self.ranges])
        np.maximum.at(low, (rows, self.columns[leaves]), self.low[leaves])
        np.minimum.at(high, (rows, self.columns[leaves]), self.high[leaves])
        rows, leaves = np.nonzero(chosen[:, self.switches])
        active[rows, self.rows[leaves]] = True
        return Polytopes(np.minimum(low, high), high, active)


def _ranks(costs: Floats) -> Ints:
    return costs.argsort(axis=2, kind="stable").argsort(axis=2)


class _Tree:
    """Numbers the nodes, and drops those that the axes already decide."""

    def __init__(self, rows: Mapping[Constraint, int], columns: Sequence[Column], axes: Axes):
        self._rows, self._axes = rows, axes
        self._columns = {column.name: (j, column) for j, column in enumerate(columns)}
        self._heights: list[int] = []
        self.ranges: list[tuple[int, int, float, float]] = []
        self.switches: list[tuple[int, int]] = []
        # By height, need and number of parts: each node's parts.
        self.shapes: dict[tuple[int, int, int], dict[int, list[int]]] = defaultdict(dict)

    def add(self, condition: Condition) -> int:
        if isinstance(condition, AtLeast):
            if condition.need <= 0:
                return _ALWAYS
            return self.branch(condition.need, [self.add(part) for part in condition.parts])
        if isinstance(condition, Label):
            j, column = self._columns[condition.name]
            code = column.encode(condition.level)
            if condition.wanted:
                return self.range(j, code, code)
            return self.branch(1, [self.range(j, 0, code - 1), self.range(j, code + 1, math.inf)])
        assert isinstance(condition, Constraint)
        if condition in self._rows:
            self.switches.append((leaf := self._numbered(0), self._rows[condition]))
            return leaf
        ((name, coefficient),) = condition.coefficients.items()
        j, bound = self._columns[name][0], condition.bound / coefficient
        axis, relation = self._axes.each[j], condition.relation
        if relation == "==":
            low, high = _allowed_past(axis, bound, 1), _allowed_past(axis, bound, -1)
            # A continuous factor can be given more digits.
            return self.range(
                j, *((bound, bound) if low > high and not axis.count else (low, high))
            )
        side = 1 if (">" in relation) == (coefficient > 0) else -1
        end = _allowed_past(axis, bound, side, strictly="=" not in relation)
        return self.range(j, end, math.inf) if side > 0 else self.range(j, -math.inf, end)

    def range(self, column: int, low: float, high: float) -> int:
        axis = self._axes.each[column]
        low, high = max(low, axis.low), min(high, axis.high)
        if low > high or (low, high) == (axis.low, axis.high):
            return _NEVER if low > high else _ALWAYS
        self.ranges.append((leaf := self._numbered(0), column, low, high))
        return leaf

    def branch(self, need: int, parts: list[int]) -> int:
        need, parts = need - parts.count(_ALWAYS), [part for part in parts if part >= 0]
        if not 0 < need <= len(parts):
            return _NEVER if need > 0 else _ALWAYS
        return parts[0] if len(parts) == 1 else self.node(need, parts)

    def node(self, need: int, parts: list[int]) -> int:
        height = 1 + max((self._heights[part] for part in parts), default=0)
        self.shapes[height, need, len(parts)][node := self._numbered(height)] = parts
        return node

    def _numbered(self, height: int) -> int:
        self._heights.append(height)
        return len(self._heights) - 1


def _allowed_past(axis: Axis, bound: float, side: int, strictly: bool = False) -> float:
    """The first allowed value from the bound upwards, or downwards. Infinite if there is none."""
    dust = 1e-9 * axis.gap + 1e-14 * abs(bound)
    start = np.full(2, min(max(bound, axis.low), axis.high))
    for value in axis.shift(start, np.array([0, side])).tolist():
        if side * (value - bound) > (dust if strictly else -dust):
            return float(value)
    return side * math.inf
