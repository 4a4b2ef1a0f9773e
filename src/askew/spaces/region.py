"""The polytope that a box's constraints cut out, and its cells under rules, before rounding."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces.axes import Axes, OrZeroAxis
from askew.spaces.columns import Column
from askew.spaces.constraints import Constraint, Rule, linear_rows, names_in
from askew.spaces.logic import Logic, Polytopes

_TOLERANCE = 1e-11
_FLAT = 1e-9
_SWEEPS = 30
_CHAINS = 512
_STEPS_IN_CELL = 16
# How often a draw does without an ingredient that it could have had.
_LEFT_OUT = 0.2


class Region:
    """matrix·values ≤ bounds, with equality in the rows marked `equal`.

    Each row is scaled so that it varies by at most 1 over the box. A row that is not `always` in
    force is there for the `logic` of the rules. `involved` factors are in a row, and `constrained`
    ones in a row or a rule.
    """

    def __init__(
        self, stated: Sequence[Constraint | Rule], columns: Sequence[Column], axes: Axes
    ) -> None:
        self.axes, constraints, names = axes, linear_rows(stated), [c.name for c in columns]
        rules = [rule.condition for rule in stated if isinstance(rule, Rule)]
        self.always: Bools = np.arange(len(constraints)) < len(stated) - len(rules)
        gapped = np.array([isinstance(axis, OrZeroAxis) for axis in axes.each])
        self.constrained = np.flatnonzero(np.isin(names, [*names_in(stated)]) | gapped)
        rows = {c: i for i, c in enumerate(constraints) if not self.always[i]}
        self.logic = Logic(rules, rows, columns, axes) if rules or gapped.any() else None
        signs = np.array([-1.0 if ">" in c.relation else 1.0 for c in constraints])
        matrix = np.array([[c.coefficients.get(n, 0.0) for n in names] for c in constraints])
        matrix = matrix.reshape(len(constraints), len(names))
        spans = np.abs(matrix) @ (axes.high - axes.low)
        scales = signs / np.where(spans > 0, spans, np.abs(matrix).sum(axis=1))
        self.matrix: Floats = matrix * scales[:, None]
        self.equal: Bools = np.array([c.relation == "==" for c in constraints], bool)
        self.involved = np.flatnonzero(matrix.any(axis=0))
        self._alone = ~matrix.any(axis=0)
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

    def whole(self, count: int) -> Polytopes:
        """Cells that no rule has narrowed."""
        parts = self.axes.low, self.axes.high, self.always
        return Polytopes._make(part[None].repeat(count, axis=0) for part in parts)

    def meets(self, values: Floats, active: Bools) -> Bools:
        """Whether the linear constraints that are in force hold."""
        return np.asarray(~(self.excess(self.residuals(values)) * active).any(axis=-1))

    def holds(self, values: Floats) -> Bools:
        met = self.excess(self.residuals(values)) == 0
        linear: Bools = np.asarray((met | ~self.always).all(axis=1))
        if (logic := self.logic) is None:
            return linear
        return linear & logic.met(logic.within(values[:, logic.columns]), met)

    def cells_around(self, values: Floats, cells: Polytopes) -> Polytopes:
        """Within these cells, ones in which the rules hold, with room for the values to move."""
        if (logic := self.logic) is None:
            return cells
        costs = logic.costs(values, self.excess(self.residuals(values)), cells)
        return logic.narrowed(cells, logic.cheapest(costs))

    def enter(
        self, target: Floats, cells: Polytopes, rng: np.random.Generator | None = None
    ) -> Floats:
        """Values near the target that meet the rules too, in a random way if there is an `rng`.

        What the target leaves out stays out, if that can be. Check the result with `holds`.
        """
        if (logic := self.logic) is None:
            return self.project(target, cells)
        target = np.where(self._alone, self.axes.nearest(target, digits=False), target)
        absent = logic.optional & (np.abs(target) < 1e-3 * self.axes.gaps) & (cells.low <= 0)
        found = self._dive(logic, target, cells.holding(0.0, absent), rng)
        if len(rows := np.flatnonzero(~self.holds(found) & absent.any(axis=1))):
            found[rows] = self._dive(logic, target[rows], cells.take(rows), rng)
        return found

    def _dive(
        self, logic: Logic, target: Floats, cells: Polytopes, rng: np.random.Generator | None
    ) -> Floats:
        """Project, narrow the cell to mend a broken rule, and again: one path of a tree search."""
        found, rows = target.copy(), np.arange(len(target))
        for _ in range(logic.size):
            found[rows] = values = self.project(target[rows], cells)
            going = self.meets(values, cells.active) & ~self.holds(values)
            if not going.any():
                break
            rows, values, cells = rows[going], values[going], cells.take(going)
            costs = logic.costs(values, self.excess(self.residuals(values)), cells, rng)
            going = logic.is_open(costs)
            cells = logic.narrowed(cells.take(going), logic.cheapest(costs[going], gradually=True))
            rows = rows[going]
        return found

    def project(self, values: Floats, cells: Polytopes, rates: Floats | None = None) -> Floats:
        """The nearest values in the cells, unless those are empty.

        Coordinate ascent on the dual (Hildreth's method), each step exact for one constraint
        together with the bounds, and a Newton step to finish. Distance is in units of `rates`.
        Check the result with `meets`.
        """
        (low, high, active), found = cells, cells.clip(values)
        if not len(rows := np.flatnonzero(~self.meets(found, active))):
            return found
        weights = (self.axes.rates(found) if rates is None else rates) ** 2 * (high > low)
        prices = np.zeros(active.shape)
        for _ in range(_SWEEPS if len(self.bounds) > 1 else 1):
            if not len(rows):
                break
            floor, ceiling, weight, price = low[rows], high[rows], weights[rows], prices[rows]
            on, moving = active[rows], values[rows] - weight * (price @ self.matrix)
            for i, row in enumerate(self.matrix):
                moving += price[:, i, None] * (pull := weight * row)
                best = _price(moving, pull, floor, ceiling, row, self.bounds[i])
                price[:, i] = on[:, i] * (best if self.equal[i] else np.maximum(best, 0))
                moving -= price[:, i, None] * pull
            swept = np.clip(moving, floor, ceiling)
            if len(self.bounds) > 1:
                tight = on & self.equal | (price > 0)
                jump = self._jump(self.residuals(swept), weight * (swept == moving), tight)
                exact = np.clip(moving - weight * (jump @ self.matrix), floor, ceiling)
                right = self.meets(exact, on) & (self.equal | (price + jump >= 0)).all(axis=1)
                swept[right] = exact[right]
            moved = (np.abs(swept - found[rows]) > 1e-13 * np.sqrt(weight)).any(axis=1)
            found[rows], prices[rows] = swept, price
            rows = rows[moved & ~self.meets(swept, on)]
        return found

    def _jump(self, residuals: Floats, weights: Floats, tight: Bools) -> Floats:
        """Newton's change of prices, exact if the same constraints and bounds stay tight."""
        rows = self.matrix * tight[:, :, None]
        gram = (rows * weights[:, None]) @ rows.transpose(0, 2, 1)
        diagonal = np.einsum("nii->ni", gram)
        diagonal += np.where(diagonal > 0, 1e-13 * diagonal, 1.0)
        return np.linalg.solve(gram, (residuals * tight)[:, :, None])[:, :, 0]

    def extreme(self, direction: Floats) -> Floats | None:
        """A corner as far as possible along a direction in shares of each range. None if empty."""
        from scipy.optimize import Bounds, LinearConstraint, milp

        widths = self.axes.high - self.axes.low
        room = self.bounds - self.matrix @ self.axes.low
        # Magnified, so that the solver's own tolerance falls below ours.
        floor, room = np.where(self.equal, room, -np.inf)[self.always], room[self.always]
        rows = LinearConstraint(1e3 * self.matrix[self.always] * widths, 1e3 * floor, 1e3 * room)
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
        flats = (self.matrix * widths)[self.equal & self.always]
        settled = np.vstack([np.eye(len(widths))[~moves], flats])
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

    @cached_property
    def _cloud(self) -> Floats:
        """Chains that have forgotten their start. The seed is fixed, so this is only a cache."""
        rng, (centre, chords) = np.random.default_rng(0), self._skeleton
        cloud, steps = np.tile(centre, (_CHAINS, 1)), 30 + 5 * len(chords)
        for _ in range(4):
            cloud = self._walk(cloud, chords, steps, rng)
            chords = _chords(cloud)
        return cloud

    def spread(self, shares: Floats, rng: np.random.Generator) -> Floats:
        """Values over the region and its cells, from uniform draws. Some may not hold."""
        values = self.axes.spread(shares)
        # Draws that already hold are uniform over the region, and hit-and-run replaces the rest.
        if count := len(outside := np.flatnonzero(~self.meets(values, self.always))):
            starts = self._cloud[rng.permutation(max(count, _CHAINS))[:count] % _CHAINS]
            fresh = self._walk(starts, _chords(self._cloud), 6, rng)
            values[np.ix_(outside, self.involved)] = fresh[:, self.involved]
        return self._scatter(values, rng)

    def _scatter(self, draws: Floats, rng: np.random.Generator) -> Floats:
        """Draws moved into cells at random, and spread within those. Some may not hold.

        Rejection would never find a cell with no volume, such as one that leaves something out.
        """
        if (logic := self.logic) is None:
            return draws
        axes, whole = self.axes, self.whole(len(draws))
        found = self.enter(draws, whole, rng)
        absent = logic.optional & ((found == 0) | (rng.random(found.shape) < _LEFT_OUT))
        sparser = self._dive(logic, found, whole.holding(0.0, absent), rng)
        found = np.where(self.holds(sparser)[:, None], sparser, found)
        cells, alone, half = self.cells_around(found, whole), self._alone, axes.labelled / 2
        again = rng.uniform(axes.points(cells.low) - half, axes.points(cells.high) + half)
        found = np.where(alone & (found != draws), cells.clip(axes.values(again)), found)
        if len(self.involved):
            rows = np.flatnonzero(self.holds(found) & (found != draws)[:, ~alone].any(axis=1))
            chords = _chords(self._cloud)
            found[rows] = self._walk(found[rows], chords, _STEPS_IN_CELL, rng, cells.take(rows))
        return found

    def _walk(
        self,
        values: Floats,
        chords: Floats,
        steps: int,
        rng: np.random.Generator,
        within: Polytopes | None = None,
    ) -> Floats:
        """Hit-and-run along random blends of the chords."""
        if not len(self._skeleton[1]) or not len(values):
            return values
        count, axes, j = len(values), self.axes, self.involved
        cells, widths = within or self.whole(count), axes.high - axes.low
        free, walls = cells.high > cells.low, cells.active & ~self.equal
        dust, wall_dust = 1e-12 * widths + 1e-300, 1e-12 * np.abs(self.matrix) @ widths + 1e-300
        logs = j[axes.log[j]]
        decades = np.log10((axes.high + axes.knees)[logs] / (axes.low + axes.knees)[logs])
        for _ in range(steps):
            picks = chords[rng.integers(len(chords), size=(2, count))]
            heading = np.einsum("kn,knd->nd", rng.standard_normal((2, count)), picks)
            if within:
                # The chords span the polytope, and a cell may be flatter than that.
                heading, weights = heading * free, free * widths**2
                drift = self._jump(heading @ self.matrix.T, weights, cells.active & self.equal)
                heading -= weights * (drift @ self.matrix)
            # How much of the way to each wall a whole step goes.
            shares = (
                heading @ self.matrix.T * walls / np.maximum(-self.residuals(values), wall_dust),
                heading / np.maximum(cells.high - values, dust),
                heading / np.minimum(cells.low - values, -dust),
            )
            ahead = 1 / np.max([share.max(axis=1, initial=1e-6) for share in shares], axis=0)
            behind = 1 / np.min([share.min(axis=1, initial=-1e-6) for share in shares], axis=0)
            step = behind + (ahead - behind) * rng.random(count)
            if len(logs):
                # Metropolis steps of every length, towards a density that is even in logarithms.
                step = (ahead - behind) * rng.uniform(-1, 1, count)
                step *= 10 ** -(decades.max() * rng.random(count) ** 2)
                step *= (behind < step) & (step < ahead)
                growth = 1 + step[:, None] * heading[:, logs] / (values + axes.knees)[:, logs]
                step *= rng.random(count) * growth.prod(axis=1) < 1
            values = cells.clip(values + step[:, None] * heading)
        return values


def _chords(cloud: Floats) -> Floats:
    """Exactly flat where the cloud is."""
    return cloud - np.roll(cloud, 1, axis=0)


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
