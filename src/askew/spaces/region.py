"""The polytope that a box's constraints cut out, before any rounding."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces.axes import Axes
from askew.spaces.constraints import Constraint

_TOLERANCE = 1e-11
_FLAT = 1e-9
_SWEEPS = 30
_CHAINS = 512


class Region:
    """matrix·values ≤ bounds, with equality in the rows marked `equal`.

    Each row is scaled so that it varies by at most 1 over the box.
    """

    def __init__(self, constraints: Sequence[Constraint], names: Sequence[str], axes: Axes) -> None:
        self.axes = axes
        signs = np.array([-1.0 if ">" in c.relation else 1.0 for c in constraints])
        matrix = np.array([[c.coefficients.get(n, 0.0) for n in names] for c in constraints])
        spans = np.abs(matrix) @ (axes.high - axes.low)
        scales = signs / np.where(spans > 0, spans, np.abs(matrix).sum(axis=1))
        self.matrix: Floats = matrix * scales[:, None]
        self.equal: Bools = np.array([c.relation == "==" for c in constraints])
        self.involved = np.flatnonzero(matrix.any(axis=0))
        sizes = np.abs(self.matrix)
        self.finest: Floats = np.where(sizes > 0, sizes * axes.gaps, 1.0).min(axis=1)
        dust = 4e-15 * sizes @ np.maximum(np.abs(axes.low), np.abs(axes.high))
        self.tolerance: Floats = np.minimum(_TOLERANCE, 1e-5 * self.finest) + dust
        strict = np.array([c.relation in ("<", ">") for c in constraints])
        margins = strict * np.maximum(1e-3 * self.finest, 4 * self.tolerance)
        self.bounds: Floats = np.array([c.bound for c in constraints]) * scales - margins

    def residuals(self, values: Floats) -> Floats:
        residuals: Floats = values @ self.matrix.T - self.bounds
        return residuals

    def excess(self, residuals: Floats) -> Floats:
        """By how much each constraint is broken."""
        signed = np.where(self.equal, np.abs(residuals), residuals)
        return np.where(signed > self.tolerance, signed, 0.0)

    def holds(self, values: Floats) -> Bools:
        return np.asarray(~self.excess(self.residuals(values)).any(axis=-1))

    def project(self, values: Floats, movable: Bools, rates: Floats | None = None) -> Floats:
        """The nearest values that hold, if changing the `movable` ones within bounds is enough.

        Coordinate ascent on the dual (Hildreth's method), each step exact for one constraint
        together with the bounds, and a Newton step to finish. Distance is in units of `rates`.
        Check the result with `holds`.
        """
        low = np.where(movable, self.axes.low, values)
        high = np.where(movable, self.axes.high, values)
        if rates is None:
            rates = self.axes.rates(np.clip(values, low, high))
        weights = np.broadcast_to(rates**2 * movable, values.shape)
        found, prices = np.clip(values, low, high), np.zeros((len(values), len(self.bounds)))
        rows = np.flatnonzero(~self.holds(found))
        for _ in range(_SWEEPS if len(self.bounds) > 1 else 1):
            if not len(rows):
                break
            floor, ceiling, weight, price = low[rows], high[rows], weights[rows], prices[rows]
            moving = values[rows] - weight * (price @ self.matrix)
            for i, row in enumerate(self.matrix):
                moving += price[:, i, None] * (pull := weight * row)
                best = _price(moving, pull, floor, ceiling, row, self.bounds[i])
                price[:, i] = best if self.equal[i] else np.maximum(best, 0)
                moving -= price[:, i, None] * pull
            swept = np.clip(moving, floor, ceiling)
            if len(self.bounds) > 1:
                jump = self._jump(swept, weight * (swept == moving), self.equal | (price > 0))
                exact = np.clip(moving - weight * (jump @ self.matrix), floor, ceiling)
                right = self.holds(exact) & (self.equal | (price + jump >= 0)).all(axis=1)
                swept[right] = exact[right]
            moved = (np.abs(swept - found[rows]) > 1e-13 * np.sqrt(weight)).any(axis=1)
            found[rows], prices[rows] = swept, price
            rows = rows[moved & ~self.holds(swept)]
        return found

    def _jump(self, values: Floats, weights: Floats, tight: Bools) -> Floats:
        """Newton's change of prices, exact if the same constraints and bounds stay tight."""
        rows = self.matrix * tight[:, :, None]
        gram = (rows * weights[:, None]) @ rows.transpose(0, 2, 1)
        diagonal = np.einsum("nii->ni", gram)
        diagonal += np.where(diagonal > 0, 1e-13 * diagonal, 1.0)
        return np.linalg.solve(gram, (self.residuals(values) * tight)[:, :, None])[:, :, 0]

    def extreme(self, direction: Floats) -> Floats | None:
        """A corner as far as possible along a direction in shares of each range. None if empty."""
        from scipy.optimize import Bounds, LinearConstraint, milp

        widths = self.axes.high - self.axes.low
        room = self.bounds - self.matrix @ self.axes.low
        # Magnified, so that the solver's own tolerance falls below ours.
        rows = LinearConstraint(
            1e3 * self.matrix * widths, np.where(self.equal, 1e3 * room, -np.inf), 1e3 * room
        )
        shares = milp(-direction, constraints=rows, bounds=Bounds(0, (widths > 0) * 1.0)).x
        return None if shares is None else np.asarray(self.axes.low + shares * widths)

    @cached_property
    def corners(self) -> Floats:
        """Corners that reach each factor's limits. Empty if the region is."""
        found = []
        for j in self.involved:
            for sign in (-1.0, 1.0):
                corner = self.extreme(sign * (np.arange(len(self.axes.low)) == j))
                if corner is None:
                    return np.empty((0, len(self.axes.low)))
                found.append(corner)
        return np.array(found)

    @cached_property
    def _skeleton(self) -> tuple[Floats, Floats]:
        """An inner point, and chords that span the region however thin or flat it is."""
        from scipy.linalg import null_space

        widths = self.axes.high - self.axes.low
        moves = np.isin(np.arange(len(widths)), self.involved) & (widths > 0)
        settled = np.vstack([np.eye(len(widths))[~moves], (self.matrix * widths)[self.equal]])
        ends, chords = list(self.corners), []
        while (open_ := null_space(settled) if len(settled) else np.eye(len(widths))).size:
            direction = open_[:, 0]
            near, far = self.extreme(-direction), self.extreme(direction)
            if near is not None and far is not None:
                chord = (far - near) * moves
                shares = chord / np.where(moves, widths, 1.0)
                if shares @ direction > _FLAT:
                    direction = shares / np.linalg.norm(shares)
                    ends += [near, far]
                    chords.append(chord)
            settled = np.vstack([settled, direction])
        return np.mean(ends, axis=0), np.array(chords).reshape(len(chords), len(widths))

    @property
    def dimension(self) -> int:
        return len(self._skeleton[1])

    @cached_property
    def _cloud(self) -> Floats:
        """Chains that have forgotten their start. The seed is fixed, so this is only a cache."""
        rng, (centre, chords) = np.random.default_rng(0), self._skeleton
        cloud = np.tile(centre, (_CHAINS, 1))
        for _ in range(4):
            cloud = self._walk(cloud, chords, 30 + 5 * self.dimension, rng)
            chords = cloud - cloud.mean(axis=0)
        return cloud

    def draw(self, count: int, rng: np.random.Generator) -> Floats:
        """Close to uniform draws of the `involved` factors, by hit-and-run."""
        starts = self._cloud[rng.permutation(max(count, _CHAINS))[:count] % _CHAINS]
        return self._walk(starts, self._cloud - self._cloud.mean(axis=0), 6, rng)

    def _walk(self, values: Floats, chords: Floats, steps: int, rng: np.random.Generator) -> Floats:
        if not self.dimension:
            return values
        count, axes = len(values), self.axes
        unit = np.eye(len(axes.low))[self.involved]
        walls = np.vstack([self.matrix[~self.equal], unit, -unit])
        limits = np.concatenate([self.bounds[~self.equal], unit @ axes.high, -unit @ axes.low])
        dust = 1e-12 * np.abs(walls) @ (axes.high - axes.low)
        logs = self.involved[axes.log[self.involved]]
        decades = np.log10(axes.high[logs] / axes.low[logs]).max(initial=0)
        for _ in range(steps):
            picks = chords[rng.integers(len(chords), size=(2, count))]
            heading = np.einsum("kn,knd->nd", rng.standard_normal((2, count)), picks)
            speed, room = heading @ walls.T, np.maximum(limits - values @ walls.T, 0)
            times = room / np.where(np.abs(speed) > dust, speed, np.nan)
            ahead = np.where(speed > dust, times, 1e6).min(axis=1)
            behind = np.where(speed < -dust, times, -1e6).max(axis=1)
            step = behind + (ahead - behind) * rng.random(count)
            if len(logs):
                # Metropolis steps of every length, towards a density that is even in logarithms.
                step = (ahead - behind) * rng.uniform(-1, 1, count)
                step *= 10 ** -(decades * rng.random(count) ** 2)
                step *= (behind < step) & (step < ahead)
                growth = 1 + step[:, None] * heading[:, logs] / values[:, logs]
                step *= rng.random(count) * growth.prod(axis=1) < 1
            values = np.clip(values + step[:, None] * heading, axes.low, axes.high)
        return values


def _price(
    values: Floats, pull: Floats, low: Floats, high: Floats, row: Floats, bound: float
) -> Floats:
    """The λ at which row·clip(values − λ·pull) meets the bound: it falls piecewise linearly."""
    used = np.flatnonzero(pull.any(axis=0))
    if not len(used):
        return np.zeros(len(values))
    pulls = np.tile(pull[:, used], 2)
    gaps = np.hstack([(values - low)[:, used], (values - high)[:, used]])
    kinks = np.divide(gaps, pulls, out=np.zeros_like(gaps), where=pulls != 0)
    order, each = kinks.argsort(axis=1), np.arange(len(values))[:, None]
    kinks = kinks[each, order]
    # A value starts to move at one of its kinks and stops at the other.
    turns = np.abs(pulls) * np.concatenate([-row[used], row[used]])
    slopes = turns[each, order].cumsum(axis=1)[:, :-1]
    drops = np.maximum(slopes * np.diff(kinks, axis=1), 0).cumsum(axis=1)
    surplus = np.clip(values - kinks[:, :1] * pull, low, high) @ row - bound
    piece = np.minimum((drops < surplus[:, None]).sum(axis=1), slopes.shape[1] - 1)[:, None]
    start, end, slope = kinks[each, piece], kinks[each, piece + 1], slopes[each, piece]
    left = (np.clip(values - start * pull, low, high) @ row - bound)[:, None]
    further = np.divide(left, slope, out=np.zeros_like(left), where=slope > 0)
    return np.asarray(np.clip(start + further, start, end)[:, 0])
