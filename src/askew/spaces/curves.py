"""The part of a region that also meets a box's nonlinear constraints.

Newton's method brings values onto them, and rounding tries the allowed values nearby. Neither is
sure to succeed, so every result is checked, and designs that are known to hold stand by.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces import rounding, sampling
from askew.spaces.columns import Column
from askew.spaces.conditions import Conditions
from askew.spaces.constraints import Rule, breach, names_in
from askew.spaces.expressions import from_rows
from askew.spaces.logic import Polytopes
from askew.spaces.region import Region

_NEWTON_STEPS, _LONGEST_STEP = 25, 0.5
# In shares of a range: the step of a derivative, and how far inside a wall Newton aims.
_NUDGE, _INSIDE = 1e-7, 1e-10
# How many allowed values away each further round of rounding looks.
_REACHES, _TRIES = (1, 3, 10, 40), 12
_CHAINS, _WITNESSES, _BURN_IN = 256, 64, 24
_DRAWS, _ROUNDS = 4_096, 32


class Curves:
    """`columns` are those that the rules or the region constrain."""

    def __init__(
        self, rules: list[Rule], region: Region, columns: Sequence[Column], conditions: Conditions
    ) -> None:
        self.region, self.axes, self._conditions = region, region.axes, conditions
        self._walls, names = [r.condition for r in rules], conditions.with_parents(names_in(rules))
        self._named = {j: column for j, column in enumerate(columns) if column.name in names}
        self.columns = np.union1d(list(self._named), region.constrained).astype(int)
        self._numbers = self.columns[~self.axes.labelled[self.columns]]

    def refine(self, region: Region) -> None:
        """Move to axes with more digits, and keep the cloud."""
        self.region, self.axes = region, region.axes
        rounded = self.settle(self.cloud[:_WITNESSES], digits=True)
        # Rounded values that hold, and the share of those tried that they are.
        self._witnesses = rounded[self.holds(rounded)]
        self.share_rounded = len(self._witnesses) / len(rounded)

    def _breaches(self, rows: Floats) -> Floats:
        idle = self._conditions.idle(rows) if self._conditions else None
        values = from_rows(self._named, rows, idle)
        return np.column_stack([np.broadcast_to(breach(w, values), len(rows)) for w in self._walls])

    def holds(self, values: Floats) -> Bools:
        """With the region's own constraints."""
        return np.asarray((self._breaches(values) <= 0).all(axis=1) & self.region.holds(values))

    def project(self, values: Floats, cells: Polytopes) -> Floats:
        """The least move in the cells that mends each broken wall, as if all were flat, and again.

        A wall or a bound that has been met stays in force, so that steps do not zigzag.
        """
        region, j, values = self.region, self._numbers, values.copy()
        free = (cells.high > cells.low)[:, j]
        on = np.hstack(
            [np.zeros((len(values), len(self._walls)), bool), cells.active & region.equal]
        )
        rows, nudges = np.arange(len(values)), _NUDGE * np.eye(values.shape[1])[j]
        for _ in range(_NEWTON_STEPS if len(j) else 0):
            gaps, residuals = self._breaches(x := values[rows]), region.residuals(x)
            broken = np.hstack([gaps > 0, (region.excess(residuals) > 0) & cells.active[rows]])
            going = broken.any(axis=1) & (gaps < np.inf).all(axis=1) & free[rows].any(axis=1)
            if not going.any():
                break
            rows, x, gaps, residuals = rows[going], x[going], gaps[going], residuals[going]
            on[rows] |= broken[going]
            rates = self.axes.rates(x)
            moved = (x[:, None] + nudges * rates[:, None]).reshape(-1, x.shape[1])
            with np.errstate(all="ignore"):
                slopes = (
                    self._breaches(moved).reshape(len(x), len(j), -1) - gaps[:, None]
                ) / _NUDGE
            flat = region.matrix[:, j] * rates[:, None, j]
            normals = np.hstack([np.where(abs(slopes) < 1e150, slopes, 0).transpose(0, 2, 1), flat])
            normals *= on[rows, :, None] * free[rows, None]
            lengths = np.linalg.norm(normals, axis=2)
            lengths[lengths < 1e-150] = np.inf
            over = np.hstack(
                [gaps.clip(0, 1e150), np.where(region.equal, residuals, residuals.clip(0))]
            )
            over = over / lengths
            over[:, : gaps.shape[1]] += _INSIDE * (gaps > 0)
            step = -(np.linalg.pinv(normals / lengths[..., None], 1e-6) @ over[..., None])[..., 0]
            step *= _LONGEST_STEP / np.maximum(abs(step).max(axis=1, keepdims=True), _LONGEST_STEP)
            x[:, j] += step * rates[:, j]
            values[rows] = cells.take(rows).clip(x)
            free[rows] &= (values[rows] == x)[:, j]
        return values

    def settle(self, target: Floats, digits: bool, cells: Polytopes | None = None) -> Floats:
        """Allowed values near `target`. Check the result with `holds`."""
        region, axes = self.region, self.axes
        cells = cells or region.whole(len(target))
        found = rounding.settle(region, target, digits, cells)
        if not len(rows := np.flatnonzero(~self.holds(found))):
            return found
        near = region.enter(target[rows], cells := cells.take(rows))
        near = self.project(near, cells := region.cells_around(near, cells))
        found[rows] = self._rounded(near, digits, cells)
        # The same shifts for every row, so that a design does not depend on its company.
        shifts = np.random.default_rng(0).uniform(
            -1.5, 1.5, (len(_REACHES), _TRIES, len(axes.each))
        )
        for reach, shift in zip(_REACHES if digits else _REACHES[:1], shifts, strict=False):
            if not len(left := np.flatnonzero(~self.holds(found[rows]))):
                break
            each, steps = left.repeat(_TRIES), np.tile(np.rint(reach * shift), (len(left), 1))
            tries, within = near[each], cells.take(each)
            for j in self._numbers:
                tries[:, j] = axes.each[j].shift(tries[:, j], steps[:, j])
            tries = self._rounded(self.project(within.clip(tries), within), digits, within)
            far = np.square(axes.points(tries) - axes.points(near[each])).sum(axis=1)
            best = np.where(self.holds(tries), far, np.inf).reshape(-1, _TRIES).argmin(axis=1)
            found[rows[left]] = tries[best + _TRIES * np.arange(len(left))]
        return found

    def _rounded(self, values: Floats, digits: bool, cells: Polytopes) -> Floats:
        """Whole numbers first, so that the continuous factors can make up for them."""
        continuous = self.axes.continuous
        if continuous[self._numbers].any() and not continuous[self._numbers].all():
            values = rounding.settle(self.region, values, False, cells)
            values = self.project(values, cells.holding(values, ~continuous))
        return rounding.settle(self.region, values, digits, cells)

    def search(self, count: int, rng: np.random.Generator, newton: bool = True) -> Floats:
        """Those of so many draws that hold, or that Newton's method can bring to."""
        draws = self.region.spread(rng.random((count, len(self.axes.each))), rng)
        draws = self.axes.nearest(draws, digits=False)
        draws = self.settle(draws, digits=False) if newton else draws
        return draws[self.holds(draws)]

    @cached_property
    def cloud(self) -> Floats:
        """Unrounded values that hold, spread over the region. Empty if none are found.

        The seed is fixed and the effort is capped by a count, so this is only a cache.
        """
        rng, region = np.random.default_rng(0), self.region
        # Plain draws find a region to which no slope leads. Under rules they are too dear.
        rounds = [(_CHAINS, True)] * 4 + [(_DRAWS, False)] * (1 if region.logic else _ROUNDS)
        for count, newton in rounds:
            if len(found := self.search(count, rng, newton)):
                break
        if not len(found):
            size = None if self.axes.continuous.any() else sampling.count_designs(self.axes, region)
            if size is None or size > sampling.MOST_LISTED:
                return found
            every = sampling.list_designs(self.axes, region)
            return found if every is None else every[self.holds(every)]
        found = np.resize(found, (_CHAINS, found.shape[1]))
        for _ in range(_BURN_IN):
            found = self._stepped(found, found, rng)
        return found

    def nearest(self, target: Floats, digits: bool) -> Floats:
        """As `settle`, but every row holds: the nearest witness stands in for one that fails."""
        values, axes = self.settle(target, digits), self.axes
        rows = np.flatnonzero(~self.holds(values))
        points = axes.points(target[rows]), axes.points(self._witnesses)
        closest = self._witnesses[sampling.squared_distances(axes, *points).argmin(axis=1)]
        values[np.ix_(rows, self.columns)] = closest[:, self.columns]
        return values

    def redraw(self, values: Floats, rng: np.random.Generator) -> None:
        """Put random values that hold in the place of those that do not."""
        rows = np.flatnonzero(~self.holds(values))
        fresh = self.cloud[rng.integers(len(self.cloud), size=len(rows))]
        for _ in range(4):
            fresh = self._stepped(fresh, self.cloud, rng)
        values[np.ix_(rows, self.columns)] = fresh[:, self.columns]

    def _stepped(self, values: Floats, cloud: Floats, rng: np.random.Generator) -> Floats:
        """A Metropolis step of any length along a chord of the cloud, which keeps to equalities."""
        axes, count = self.axes, len(values)
        ends = cloud[rng.integers(len(cloud), size=(2, count))]
        chords = (ends[0] - ends[1]) * ~axes.labelled
        # Without a step in any direction, a cloud that began as one point would stay one.
        jitter = rng.normal(0, 0.05, values.shape) * axes.rates(values) * ~axes.labelled
        chords = np.where(rng.random((count, 1)) < 0.25, jitter * (axes.high > axes.low), chords)
        moved = values + chords * 10 ** (-2.5 * rng.random((count, 1)) ** 2)
        inside = ((axes.low <= moved) & (moved <= axes.high))[:, self.columns].all(axis=1)
        moved = axes.nearest(moved.clip(axes.low, axes.high), digits=False)
        odds = (axes.rates(values) / axes.rates(moved))[:, self.columns].prod(axis=1)
        taken = inside & self.holds(moved) & (rng.random(count) < odds)
        return np.where(taken[:, None], moved, values)
