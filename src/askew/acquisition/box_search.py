"""The best design in a box, by an acquisition function that has gradients.

A small finite box is scored in full. In any other, scattered points and points around the good
known ones are scored; the best, kept apart, climb the gradient; and whole numbers and labels
then take discrete steps, in turn with further climbs. Under rules, steps also lead from cell to
cell: an ingredient comes in, goes out, or takes another's place.
"""

from collections.abc import Collection, Hashable
from itertools import islice, takewhile

import numpy as np

from askew.acquisition.ascent import ascend
from askew.arrays import TIE, Floats
from askew.spaces.box import Box
from askew.spaces.sampling import distinct, squared_distances
from askew.spaces.space import Design
from askew.surrogate.surrogate import Surface

_SCORED_IN_FULL = 2_048
_SCATTERED = 320
_LOCAL = 128
_FEW_RESULTS = 150
_CENTRES = 5
_STARTS = 16
_MOST_STARTS = 96
_FEWEST_SURVEYED = 400
_ROUNDS = 10
_WALKERS = 4
_MOST_MOVES = 96
_MOST_CROSSINGS = 256
_MOST_WALKS = 12
_TOLERANCE = 1e-5


def maximise(
    box: Box, surface: Surface, rng: np.random.Generator, near: Floats, taken: Collection[Hashable]
) -> Design | None:
    """The best runnable design found whose identity is not `taken`; None if the box is used up.

    `near` holds good known points, best first. It may be empty.
    """
    return next(iter(best_designs(box, surface, rng, near, taken, 1)), None)


def best_designs(
    box: Box,
    surface: Surface,
    rng: np.random.Generator,
    near: Floats,
    taken: Collection[Hashable],
    count: int,
) -> list[Design]:
    """The best that is found, and then good ones on other hills, up to `count` in all."""
    surface = _as_run(box, surface)
    if (every := _listing(box)) is not None:
        return _best_apart(box, every, _values(surface, every), taken, count)
    near = np.asarray(near, float).reshape(-1, len(box.columns))
    # Every result adds a dip, so a long history leaves many more hills to compare.
    effort = min(max(len(near), len(taken), _FEW_RESULTS) / _FEW_RESULTS, 2)
    groups = [
        _scattered(box, int(effort * _SCATTERED), effort / 4, rng),
        _around(box, near[:_CENTRES], _LOCAL, rng),
    ]
    starts = [int(effort * _STARTS) // (1 + (len(near) > 0))] * 2
    if len(near) > _FEW_RESULTS:
        # A hill whose top is on a face shows as good results just inside it.
        groups.append(_outward(box, near[:_LOCAL], near.mean(axis=0), 1.3))
        starts.append(int((effort - 1) * _STARTS))
    points, values = _climbed(box, surface, groups, starts, effort, rng)
    if box.size is not None:
        points, values = _beyond_taken(box, surface, points, values, rng, taken)
    if found := _best_apart(box, points, values, taken, count):
        return found
    return list(filter(None, [_last_free(box, surface, rng, taken)]))


def survey(
    box: Box,
    surface: Surface,
    rng: np.random.Generator,
    near: Floats,
    taken: Collection[Hashable],
    count: int,
) -> list[Design]:
    """Distinct designs that are not `taken`, best first, among which to choose a further `count`.

    Each one chosen makes a dip, so there are slopes and plains here as well as peaks.
    """
    surface = _as_run(box, surface)
    if (points := _listing(box)) is not None:
        values = _values(surface, points)
    else:
        groups = [
            _scattered(box, _SCATTERED + count, 0.5, rng),
            _around(box, near, _LOCAL + 3 * count, rng),
        ]
        starts = [_STARTS // 2 + min(count, _MOST_STARTS)] * 2
        points, values = _climbed(box, surface, groups, starts, 1, rng)
    ranked = box.designs_at(distinct(points[np.argsort(-values, kind="stable")]))
    free = islice(
        (design for design in ranked if design.identity not in taken), _FEWEST_SURVEYED + 4 * count
    )
    return list({design.identity: design for design in free}.values())


def _as_run(box: Box, surface: Surface) -> Surface:
    return _IgnoringIdle(box, surface) if box.conditions else surface


def _listing(box: Box) -> Floats | None:
    # Constraints make discrete steps dearer and less sure, so scoring in full pays for longer.
    return box.listing(_SCORED_IN_FULL * (4 if box.region else 1))


def _climbed(
    box: Box,
    surface: Surface,
    groups: list[Floats],
    starts: list[int],
    effort: float,
    rng: np.random.Generator,
) -> tuple[Floats, Floats]:
    """The groups' points, all that climbing from the best of them led to, and their values.

    Each group has its own starts, so that a crowd around one known point cannot hide a far peak.
    """
    points = np.vstack(groups)
    values = _values(surface, points)
    finite = values[np.isfinite(values)]
    tolerance = _TOLERANCE * float(finite.max() - np.median(finite)) if len(finite) else 0.0
    scores = np.split(values, np.cumsum([len(group) for group in groups])[:-1])
    peaks = np.vstack(
        [_apart(box, *each) for each in zip(groups, scores, starts, strict=True) if each[2]]
    )
    seen = [(points, values)]
    numeric = ~box.axes.labelled & (box.axes.top > box.axes.bottom)
    if numeric.any():
        rounds = int(effort * _ROUNDS) + len(box.columns) // 8 + 2 * min(len(box.constraints), 5)
        climbed, heights = ascend(box, surface, peaks, numeric, rounds, tolerance)
        if box.axes.continuous[numeric].all():
            seen.append((climbed, heights))
        else:
            rounded = np.vstack([box.snap(climbed, digits=False), peaks])
            seen.append((rounded, _values(surface, rounded)))
    if box.has_rules or not box.axes.continuous.all():
        seen += _walk(box, surface, *seen[-1], rng, tolerance)
    points, values = (np.concatenate(part) for part in zip(*seen, strict=True))
    return points, values


class _IgnoringIdle:
    """The value of the design that would really be run."""

    def __init__(self, box: Box, surface: Surface) -> None:
        self.box, self.surface = box, surface

    def values(self, points: Floats) -> Floats:
        return self.surface.values(self.box.rested(points))

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        idle = self.box.idle(points)
        values, slopes = self.surface.values_and_slopes(np.where(idle, self.box.rest, points))
        return values, slopes * ~idle


def _values(surface: Surface, points: Floats) -> Floats:
    values = surface.values(points) if len(points) else np.empty(0)
    return np.where(np.isnan(values), -np.inf, values)


def _scattered(box: Box, count: int, share: float, rng: np.random.Generator) -> Floats:
    """Random points, a `share` of them pushed out to the faces, where uncertainty peaks."""
    points = box.draw(count, rng)
    outer, inner = np.split(points, [int(share * len(points))])
    return np.vstack([inner, _outward(box, outer, points.mean(axis=0), 1.6)])


def _outward(box: Box, points: Floats, centre: Floats, factor: float) -> Floats:
    moved = np.where(box.axes.labelled, points, centre + factor * (points - centre))
    return box.snap(moved, digits=False)


def _around(box: Box, centres: Floats, count: int, rng: np.random.Generator) -> Floats:
    """The centres, and points at all distances from them that differ in a few factors or all."""
    if not len(centres):
        return centres
    shape = (count, centres.shape[1])
    origins = centres[(len(centres) * rng.random(count) ** 2).astype(int)]
    changed = rng.random(shape) < np.maximum(rng.random((count, 1)), 1 / shape[1])
    radii = 10 ** rng.uniform(-2.5, -0.5, (count, 1))
    moved = origins + radii * rng.standard_normal(shape)
    if not box.axes.continuous.all():
        jumps = rng.random(shape) < np.where(box.axes.labelled, 0.3, 0.1 * ~box.axes.continuous)
        moved = np.where(box.axes.labelled, origins, moved)
        moved = np.where(jumps, box.axes.points(box.axes.spread(rng.random(shape))), moved)
    return box.snap(np.vstack([centres, np.where(changed, moved, origins)]), digits=False)


def _apart(box: Box, points: Floats, values: Floats, count: int) -> Floats:
    """The best points, favouring those that are far from any better one: one to a hill."""
    best = points[np.argsort(-values, kind="stable")[: 6 * count]]
    if len(best) <= count:
        return best
    gaps = squared_distances(box.axes, best, best)
    gaps[np.triu_indices(len(best))] = np.inf
    merit = gaps.min(axis=1) / (1 + np.arange(len(best)))
    return best[np.argsort(-merit, kind="stable")[:count]]


def _walk(
    box: Box,
    surface: Surface,
    points: Floats,
    values: Floats,
    rng: np.random.Generator,
    tolerance: float,
) -> list[tuple[Floats, Floats]]:
    """Take the best discrete steps for as long as they help. Returns all that was scored."""
    seen: list[tuple[Floats, Floats]] = []
    walkers = _apart(box, points, values, _WALKERS)
    heights = _values(surface, walkers)
    for turn in range(_MOST_WALKS + len(box.columns)):
        moves = [_steps(box, walker, rng) for walker in walkers]
        seen.append((every := np.vstack(moves), scored := _values(surface, every)))
        parts = np.split(scored, np.cumsum([len(part) for part in moves])[:-1])
        rising = np.array([p.max(initial=-np.inf) for p in parts]) > heights + tolerance
        for k in np.flatnonzero(rising):
            walkers[k], heights[k] = moves[k][parts[k].argmax()], parts[k].max()
        # Rounding has moved every walker off its peak, so all of them climb the first time.
        going = rising | (turn == 0 and box.axes.continuous.any())
        if not going.any():
            break
        walkers, heights = walkers[going], heights[going]
        if box.axes.continuous.any():
            walkers, heights = ascend(
                box, surface, walkers, box.axes.continuous, _ROUNDS, tolerance
            )
        seen.append((walkers.copy(), heights.copy()))
    return seen


def _steps(box: Box, point: Floats, rng: np.random.Generator) -> Floats:
    across = box.across(point, _MOST_CROSSINGS, rng)
    return across if box.axes.continuous.all() else np.vstack([across, _changes(box, point, rng)])


def _changes(box: Box, point: Floats, rng: np.random.Generator) -> Floats:
    """The point with one discrete factor changed, and others as far as the constraints need."""
    axes, values = box.axes, box.axes.values(point)
    columns, levels = [], []
    for j, axis in enumerate(axes.each):
        if axis.count is None:
            continue
        if axes.labelled[j] or axis.count <= 8:
            options = axis.at(np.arange(axis.count))
        else:
            strides = 3.0 ** np.arange(min(6, np.log(axis.count) / np.log(3)))
            options = axis.shift(values[j], np.concatenate([strides, -strides]))
        levels.append(options := options[np.abs(options - values[j]) > axis.gap / 2])
        columns.append(np.full(len(options), j))
    column, level = np.concatenate(columns), np.concatenate(levels)
    if len(column) > (most := max(_MOST_MOVES, 2 * len(point))):
        keep = rng.choice(len(column), most, replace=False)
        column, level = column[keep], level[keep]
    held = column[:, None] == np.arange(len(point))
    moves = np.where(held, level[:, None], values)
    if box.region is None:
        return box.rested(axes.points(moves))
    # Along a constraint, what one factor gains another must give up: let each try alone.
    partners = box.region.involved
    pairs = np.flatnonzero(~box.region.holds(moves)).repeat(len(partners))
    partner = np.resize(partners, len(pairs))
    keep = rng.permutation(np.flatnonzero(partner != column[pairs]))[:most]
    alone = partner[keep, None] != np.arange(len(point))
    moves, held = np.vstack([moves, moves[pairs[keep]]]), np.vstack([held, alone])
    return distinct(box.snap(axes.points(moves), digits=False, held=held))


def _beyond_taken(
    box: Box,
    surface: Surface,
    points: Floats,
    values: Floats,
    rng: np.random.Generator,
    taken: Collection[Hashable],
) -> tuple[Floats, Floats]:
    """Where the top of a hill is taken, the best free design is likely to lie next to it."""
    opened: set[Hashable] = set()
    for _ in range(_MOST_WALKS):
        ranked = box.designs_at(distinct(points[np.argsort(-values, kind="stable")]))
        above = takewhile(lambda design: design.identity in taken, ranked)
        if not (tops := list(islice((d for d in above if d.identity not in opened), _WALKERS))):
            break
        opened.update(design.identity for design in tops)
        moves = np.vstack([_steps(box, design.point, rng) for design in tops])
        points, values = np.vstack([points, moves]), np.append(values, _values(surface, moves))
    return points, values


def _best_free(
    box: Box, points: Floats, values: Floats, taken: Collection[Hashable]
) -> Design | None:
    ranked = box.designs_at(points[np.argsort(-values, kind="stable")])
    return next((design for design in ranked if design.identity not in taken), None)


def _best_apart(
    box: Box, points: Floats, values: Floats, taken: Collection[Hashable], count: int
) -> list[Design]:
    if (best := _best_free(box, points, values, taken)) is None:
        return []
    others = box.designs_at(_apart(box, points, values, count - 1)) if count > 1 else ()
    return list({d.identity: d for d in (best, *others) if d.identity not in taken}.values())


def _last_free(
    box: Box, surface: Surface, rng: np.random.Generator, taken: Collection[Hashable]
) -> Design | None:
    """Everything tried so far is taken, so the box is nearly used up."""
    points = box.listing()
    if points is None:
        points = box.draw(16 * _SCATTERED, rng)
    values = _values(surface, points)
    if (design := _best_free(box, points, values, taken)) or box.size is not None:
        return design
    # A continuous factor has run out of short decimals, and gets more digits, unless the
    # constraints pin it and those would only be rounding error.
    ranked = points[np.argsort(-values, kind="stable")]
    rounded = np.array([design.point for design in box.designs_at(ranked)])
    unrounded = box.designs_at(
        ranked[np.abs(ranked - rounded).max(axis=1) > 10 * TIE], digits=False
    )
    return next((design for design in unrounded if design.identity not in taken), None)
