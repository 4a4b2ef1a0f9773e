"""Projected quasi-Newton ascent from several starts, which advance together."""

import numpy as np

from askew.arrays import Bools, Floats
from askew.spaces.box import Box
from askew.spaces.logic import Polytopes
from askew.surrogate.surrogate import Surface

_FIRST_STEP = 0.05
_LONGEST_STEP = 0.5
_SHORTEST_STEP = 1e-6
_PROBE = 1e-6
_SUFFICIENT = 1e-4


def ascend(
    box: Box, surface: Surface, starts: Floats, movable: Bools, rounds: int, tolerance: float
) -> tuple[Floats, Floats]:
    """Feasible points at least as good as the starts, and their values. Steps are ignored.

    Under rules, each start keeps to its own cell.
    Each start has its own BFGS matrix and step length, and each round makes one call to the
    surface. A start stops when it expects to gain less than `tolerance`, or to stay far behind.
    """
    found, heights = starts.copy(), np.empty(len(starts))
    rows, x, eye = np.arange(len(starts)), starts, np.eye(starts.shape[1])
    value, slope = _evaluate(surface, x, movable)
    heights[:] = value
    cells = _cells(box, x, movable)
    tangent = _along_walls(box, x, slope, cells)
    scale = _FIRST_STEP / np.maximum(_lengths(tangent), 1e-100)
    inverse, fresh = scale[:, None, None] * eye, np.ones(len(x), bool)
    reach = np.ones(len(x))
    for turn in range(rounds):
        heading = (inverse @ tangent[:, :, None])[:, :, 0] * (tangent != 0)
        reach = np.minimum(reach, _LONGEST_STEP / np.maximum(_lengths(heading), 1e-100))
        promise = reach * _dots(heading, tangent)
        alive = (promise > tolerance) | (fresh & (promise > 1e-3 * tolerance))
        alive &= reach * _lengths(heading) > _SHORTEST_STEP
        if turn >= 5:
            alive &= fresh | (value + 4 * (rounds - turn) * promise >= heights.max())
        if not alive.all():
            if not alive.any():
                break
            rows, x, value, slope = rows[alive], x[alive], value[alive], slope[alive]
            tangent, inverse, heading = tangent[alive], inverse[alive], heading[alive]
            fresh, reach, cells = fresh[alive], reach[alive], cells and cells.take(alive)
        trial = _inside(box, x, reach[:, None] * heading, cells)
        new_value, new_slope = _evaluate(surface, trial, movable)
        new_tangent = _along_walls(box, trial, new_slope, cells)
        step, rise = trial - x, new_value - value
        expected = _dots(step, slope)
        better = (rise > 0) & (rise >= _SUFFICIENT * expected)

        change = (tangent - new_tangent) * (step != 0)
        curvature = _dots(step, change)
        curved = better & (curvature > 1e-8 * _lengths(step) * _lengths(change))
        if (first := curved & fresh).any():
            inverse[first] = (curvature[first] / _dots(change, change)[first])[:, None, None] * eye
        inverse += _bfgs_term(inverse, step, change, curved / np.where(curved, curvature, 1.0))
        fresh &= ~curved
        # Against a wall, the old curvature can point a step downhill.
        if (stale := ~better & (expected <= 0) & ~fresh).any():
            inverse[stale] = inverse[stale].trace(axis1=1, axis2=2)[:, None, None] * eye / len(eye)
            fresh |= stale

        # After a poor step, go to the top of the parabola through what was seen.
        back = np.clip(0.5 * expected / np.maximum(expected - rise, 1e-100), 0.1, 0.5)
        reach = np.where(curved, 1.0, reach * np.where(better, 3.0, back))
        taken = better[:, None]
        x, value = np.where(taken, trial, x), np.where(better, new_value, value)
        slope, tangent = np.where(taken, new_slope, slope), np.where(taken, new_tangent, tangent)
        found[rows], heights[rows] = x, value
    return found, heights


def _evaluate(surface: Surface, x: Floats, movable: Bools) -> tuple[Floats, Floats]:
    value, slope = surface.values_and_slopes(x)
    usable = np.isfinite(value)
    return np.where(usable, value, -1e100), np.where(np.isfinite(slope) & movable, slope, 0.0)


def _bfgs_term(inverse: Floats, step: Floats, change: Floats, rho: Floats) -> Floats:
    """What turns H into (I − ρsyᵀ)·H·(I − ρysᵀ) + ρssᵀ."""
    pushed = (inverse @ change[:, :, None])[:, :, 0]
    lever = rho[:, None] * (0.5 * (1 + rho * _dots(change, pushed))[:, None] * step - pushed)
    half = step[:, :, None] * lever[:, None, :]
    return np.asarray(half + half.transpose(0, 2, 1))


def _cells(box: Box, x: Floats, movable: Bools) -> Polytopes | None:
    if (region := box.region) is None:
        return None
    values = box.axes.values(x)
    return region.cells_around(values, region.whole(len(x))).holding(values, ~movable)


def _inside(box: Box, x: Floats, step: Floats, cells: Polytopes | None) -> Floats:
    """The feasible point nearest to x + step, or x if none is found."""
    axes, region = box.axes, box.region
    clipped: Floats = np.minimum(np.maximum(x + step, axes.bottom), axes.top)
    if region is None or cells is None:
        return clipped
    rates = axes.rates(start := axes.values(x))
    target = np.where(axes.log, axes.values(clipped), start + step * rates)
    values = region.project(target, cells, rates)
    if box.curves:
        values = box.curves.project(values, cells)
    holds = box.curves.holds(values) if box.curves else True
    moves = (holds & region.meets(values, cells.active))[:, None] & (cells.high > cells.low)
    return np.where(moves, axes.points(values), x)


def _along_walls(box: Box, x: Floats, slope: Floats, cells: Polytopes | None) -> Floats:
    """The slope, less the part that leads out of the box or across a constraint."""
    if box.region is None:
        return np.where(np.where(slope > 0, x < box.axes.top, x > box.axes.bottom), slope, 0.0)
    probe = _PROBE / np.maximum(_lengths(slope), 1e-100)[:, None]
    moved = _inside(box, x, probe * slope, cells) - x
    return np.where(np.abs(moved) > 1e-8 * _PROBE, moved / probe, 0.0)


def _dots(left: Floats, right: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", left, right))


def _lengths(rows: Floats) -> Floats:
    return np.sqrt(_dots(rows, rows))
