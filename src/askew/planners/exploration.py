"""What a long run tries whatever its model says: how much, and where."""

import math
from dataclasses import dataclass

import numpy as np

from askew.acquisition.candidates import Candidates
from askew.arrays import Floats, Ints
from askew.spaces.space import Design
from askew.surrogate.features import ColumnKinds

DESIGNS_OWED = 16.0
# The first checks survey the space coarsely: this many, half of them by this round.
_SURVEY, _HALF_SURVEYED = 46, 300
# With more columns, so few designs would cover too little to be worth as many.
_SURVEYED_COLUMNS = 2.2
# Later ones rise to this share of the rounds, the sooner the smaller the pool, and then thin out.
CHECK_SHARE = 0.05
_ONSET_PER_DESIGN, _LATEST_ONSET = 60, 10_000
_THINNING = 4_000
# With a budget, exploring is done in this part of it, and is halved for a budget this short.
_EXPLORING_PART = 0.25
_SHORT_BUDGET = 200

_CANDIDATES_FAR = 200
_CANDIDATES_NEAR = 4_096
_LATEST_DESIGNS = 48
_SURPRISE = 4.0


@dataclass(frozen=True)
class Schedule:
    """For a space of `size` designs, which may be infinite."""

    size: float
    columns: int
    budget: int | None

    def checks(self, rounds: int) -> float:
        """F(t): how many checks are due by this round. It grows without bound, and like √t."""
        clock, _ = self._paced(rounds)
        ramp = (clock / min(_ONSET_PER_DESIGN * self.size, _LATEST_ONSET)) ** 6
        steady = CHECK_SHARE * clock * ramp / (1 + ramp)
        return self._surveyed(rounds) + steady / math.sqrt(1 + steady / _THINNING)

    def designs(self, rounds: int) -> float:
        """How many distinct designs should have been tried by this round."""
        clock, part = self._paced(rounds)
        quota = DESIGNS_OWED * math.cbrt(min(self.size, 2_000) / 500) * math.log1p(clock / 8)
        return part * quota + self._surveyed(rounds) / 2

    def horizon(self, rounds: int) -> int:
        """The rounds still to come: with no budget left to go by, as many again."""
        return self.budget - rounds if self.budget and rounds < self.budget else rounds

    def _surveyed(self, rounds: int) -> float:
        clock, part = self._paced(rounds)
        most = _SURVEY * min(_SURVEYED_COLUMNS / self.columns, 1) ** 2
        return part * most * clock / (clock + _HALF_SURVEYED)

    def _paced(self, rounds: int) -> tuple[float, float]:
        if self.budget is None:
            return rounds, 1.0
        whole = max(self.budget, rounds)
        return min(rounds / _EXPLORING_PART, whole), whole / (whole + _SHORT_BUDGET)


def emptiest(kinds: ColumnKinds, candidates: Candidates, rng: np.random.Generator) -> Design | None:
    """Of some untried designs, the one that most shortens their distances to a tried design.

    That is the middle of the largest gap. The farthest design would be in a corner, covering less.
    """
    points, design_at = candidates.sample(_CANDIDATES_FAR, rng)
    gaps = kinds.distances(points, _tried_points(candidates)).min(axis=1)
    # A small box lists all its designs. In a pool, an untried row may share a tried one's point.
    kept = np.flatnonzero((gaps > 0) | (candidates.box is None))
    kept = kept[:_CANDIDATES_FAR]
    left = np.square(np.minimum(kinds.distances(points[kept], points[kept]), gaps[kept]))
    designs = map(design_at, kept[np.argsort(left.sum(axis=1), kind="stable")].tolist())
    return next(filter(candidates.is_fresh, designs), None)


def surprises(
    kinds: ColumnKinds, points: Floats, means: Floats, noise: float
) -> list[tuple[Floats, float]]:
    """Lately tried designs that stand well above their neighbours, which may be a peak's flank.

    Each comes with the distance to the farthest of those neighbours, the most surprising first.
    """
    count = min(3 * len(kinds.numeric), 10)
    if not 0 < count < len(points):
        return []
    latest = np.arange(len(points))[-_LATEST_DESIGNS:]
    apart = kinds.distances(points[latest], points)
    apart[np.arange(len(latest)), latest] = np.inf
    nearest: Ints = np.argpartition(apart, count - 1, axis=1)[:, :count]
    rises = means[latest] - np.median(means[nearest], axis=1)
    peaks = (means[latest] > means[nearest].max(axis=1)) & (rises > _SURPRISE * noise)
    order = np.argsort(-rises, kind="stable")
    return [(points[latest[i]], apart[i, nearest[i]].max()) for i in order[peaks[order]]]


def beside(
    kinds: ColumnKinds,
    candidates: Candidates,
    peaks: list[tuple[Floats, float]],
    rng: np.random.Generator,
) -> Design | None:
    """An untried design between the first peak that has room for one and its neighbours."""
    points, design_at = candidates.sample(_CANDIDATES_NEAR, rng)
    tried = _tried_points(candidates)
    box = candidates.box
    for peak, radius in peaks:
        near = points
        if box is not None:
            # Few random points of a box are near any one design, so some are drawn towards it.
            steps = (points[:_CANDIDATES_FAR] - peak)[:, kinds.numeric]
            lengths = np.maximum(np.linalg.norm(steps, axis=1), radius)
            near = np.tile(peak, (len(steps), 1))
            near[:, kinds.numeric] += steps * (radius * rng.random(len(steps)) / lengths)[:, None]
            near = box.snap(near)
        away = kinds.distances(near, peak[None])[:, 0]
        inside = np.flatnonzero(away < radius)
        merits = kinds.distances(near[inside], tried).min(axis=1) - away[inside] / 2
        if merits.max(initial=0) > 0:
            best = int(inside[merits.argmax()])
            design = design_at(best) if box is None else box.design_at(near[best])
            if candidates.is_fresh(design):
                return design
    return None


def _tried_points(candidates: Candidates) -> Floats:
    return np.vstack([candidates.results.points, candidates.pending_points()])
