"""Ranges round the best design, throughout which the limits very likely hold.

Each end of each range is pushed out in turn, by steps that double while they succeed and then
halve. A step succeeds if the designs inside meet the limits all at once in enough joint draws.
Those that are drawn are the riskiest of many, most of which lie on corners and faces.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.optimize import linprog

from askew.acquisition.specification import Specification
from askew.arrays import TIE, Bools, Floats
from askew.errors import LimitError, TrialError
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.constraints import Constraint
from askew.spaces.pool import Pool
from askew.spaces.space import Design, Space

MOST_FACTORS = 30
_PROBES, _RISKIEST, _DRAWS = 256, 40, 400
# As shares of a factor's range.
_FIRST_STEP, _FINEST = 1 / 32, 1 / 256

Window = dict[str, tuple[Any, Any]]


def window_round(
    best: Design, space: Space, specification: Specification, sure: float, held: list[str]
) -> Window:
    """Labels, unused factors and those that are `held` keep their values."""
    columns = space.columns
    free = np.array([isinstance(c, Numeric) and c.name not in held for c in columns])
    free &= [best.params.get(column.name) is not None for column in columns]
    if free.sum() > MOST_FACTORS or not isinstance(space, Box | Pool):
        raise LimitError(
            f"A window is over at most {MOST_FACTORS} numbers, of a box or of a pool in memory. "
            "Hold some with `fixed`."
        )
    if any(each.model is None for each in specification.fitted.values()) and (
        specification.chances(best.point[None])[0] < sure
    ):
        raise TrialError(
            "There is no window yet, as too few results show how the limited outcomes vary. "
            "Run the suggestions."
        )
    search = _Search(space, best, free, specification, sure)
    points = search.inside(search.widest(), of_factors=True)
    designs = space.designs_at(points) if isinstance(space, Box) else ()
    rows = [best.params, *(design.params for design in designs)]
    window: Window = {}
    for j, column in enumerate(columns):
        value = best.params.get(column.name)
        if free[j] and isinstance(column, Numeric):
            values = [row[column.name] for row in rows if row.get(column.name) is not None]
            listed = [float(f"{each:.12g}") for each in column.unscale(points[:, j])]
            values += [] if isinstance(space, Box) else listed
            window[column.name] = ends = min(values), max(values)
            if isinstance(space, Box) and not getattr(space.factors[column.name], "step", 1):
                window[column.name] = _rounded_inwards(*ends, value)
        elif value is not None:
            window[column.name] = value, value
    return window


def _rounded_inwards(low: float, high: float, best: Any) -> tuple[float, float]:
    """To two digits of the width, or of the low end if that is smaller."""
    if type(best) is int or not (size := min(high - low, abs(low) or high - low)):
        return low, high
    places = 1 - math.floor(math.log10(size))
    ends = math.ceil(round(low * 10**places, 6)), math.floor(round(high * 10**places, 6))
    low, high = (float(f"{end}e{-places}") for end in ends)
    return min(low, best), max(high, best)


class _Search:
    """Ends are in a row of lows and a row of highs, on the scale of the points."""

    def __init__(
        self, space: Box | Pool, best: Design, free: Bools, spec: Specification, sure: float
    ) -> None:
        anchor, self._params = best.point, best.params
        self._space, self._anchor, self._free = space, anchor, free
        self._specification, self._sure = spec, sure
        rng = np.random.default_rng(0)
        shares = rng.random((_PROBES, len(anchor)))
        on_a_face = rng.random(shares.shape) < np.linspace(0.3, 1.5, _PROBES)[:, None]
        self._shares = np.where(on_a_face, shares.round(), shares)
        if isinstance(space, Pool):
            # A price goes with its row, so it may differ too.
            same = ~free & ~np.isin(space.names, list(spec.hidden))
            rows = space.points[space.offered]
            self._rows = rows[(rows[:, same] == anchor[same]).all(axis=1)]

    def widest(self) -> Floats:
        ends = np.array([self._anchor, self._anchor])
        steps = np.outer([-1, 1], self._free * _FIRST_STEP)
        growth = np.full(steps.shape, 2.0)
        while len(moving := np.argwhere(np.abs(steps.T) >= _FINEST)):
            for j, side in moving:
                wider, was = ends.copy(), ends[side, j]
                wider[side, j] = np.clip(was + steps[side, j], min(was, 0), max(was, 1))
                if wider[side, j] == was:
                    steps[side, j] = 0
                elif self._holds(wider):
                    ends = wider
                else:
                    growth[side, j] = 0.5
                steps[side, j] *= growth[side, j]
        return ends

    def inside(self, ends: Floats, of_factors: bool = False) -> Floats:
        """Designs that could be run within these ends. `of_factors` adds each one's extremes."""
        low, high = ends
        if isinstance(box := self._space, Box):
            low, high = self._on_steps(box, ends)
            corners = self._extremes(box, low, high, of_factors)
            probes = np.vstack([low + self._shares * (high - low), *corners])
            points = box.snap(probes, digits=False)
            # To meet a constraint may take a point outside, so the two are met by turns.
            for _ in range(2 if box.constraints else 0):
                points = box.snap(points.clip(low, high), digits=False)
            near = TIE + _FINEST * bool(box.constraints) * self._free
            return np.asarray(
                points[((low - near <= points) & (points <= high + near)).all(axis=1)]
            )
        within = (low - TIE <= self._rows) & (self._rows <= high + TIE)
        return np.asarray(self._rows[within[:, self._free].all(axis=1)])

    def _on_steps(self, box: Box, ends: Floats) -> Floats:
        """The ends, moved inwards to values that their factors can take."""
        ends = ends.copy()
        for j in np.flatnonzero(self._free):
            column: Any = box.columns[j]
            factor: Any = box.factors[column.name]
            if step := getattr(factor, "step", None):
                below, above = ((column.unscale(ends[:, j]) - factor.low) / step).round(9)
                counts = np.array([np.ceil(below), np.floor(above)])
                ends[:, j] = column.scale(factor.low + step * counts)
        return np.array([np.minimum(ends[0], self._anchor), np.maximum(ends[1], self._anchor)])

    def _extremes(self, box: Box, low: Floats, high: Floats, of_factors: bool) -> Iterator[Floats]:
        """Where each limited outcome would be least and most, were it linear between these ends.

        Among many factors, no sample would find those corners.
        """
        if not len(moving := np.flatnonzero(high > low)):
            return
        columns: list[Any] = [box.columns[j] for j in moving]
        ends = np.tile((low + high) / 2, (2, len(moving), 1))
        ends[:, np.arange(len(moving)), moving] = low[moving], high[moving]
        below, above = np.split(self._specification.means(np.vstack([*ends])), 2, axis=1)
        bounds = np.array(
            [c.unscale(np.array([low[j], high[j]])) for c, j in zip(columns, moving, strict=True)]
        )
        rows, rooms = self._linear(box, [column.name for column in columns])
        rises = np.nan_to_num((above - below) / np.ptp(bounds, axis=1), posinf=0, neginf=0)
        for slopes in [*rises, *(np.eye(len(moving)) if of_factors else ())]:
            for side in (slopes, -slopes):
                values = np.where(side > 0, *bounds.T)
                if rows and (found := linprog(side, rows, rooms, bounds=bounds)).success:
                    values = found.x
                point = low.copy()
                point[moving] = [c.scale(value) for c, value in zip(columns, values, strict=True)]
                yield point

    def _linear(self, box: Box, names: list[str]) -> tuple[list[Floats], list[float]]:
        """The linear constraints on these factors, as rows that are at most their rooms."""
        rows, rooms, params = [], [], self._params
        for each in (each for each in box.constraints if isinstance(each, Constraint)):
            row = np.array([each.coefficients.get(name, 0.0) for name in names])
            rest = (
                c * (params.get(n) or 0) for n, c in each.coefficients.items() if n not in names
            )
            room = each.bound - sum(rest)
            for sign in {"<": [1], ">": [-1], "=": [1, -1]}.get(each.relation[0], []):
                rows.append(sign * row)
                rooms.append(sign * room)
        return rows, rooms

    def _holds(self, ends: Floats) -> bool:
        points = self.inside(ends)
        points = points[np.abs(points - self._anchor).max(axis=1, initial=0) > TIE]
        if not len(points):
            return True
        if (chances := self._specification.chances(points)).min() < self._sure:
            return False
        riskiest = points[np.argsort(chances, kind="stable")[:_RISKIEST]]
        held = self._specification.hold_throughout(riskiest, _DRAWS, np.random.default_rng(0))
        return bool(held.mean() >= self._sure)
