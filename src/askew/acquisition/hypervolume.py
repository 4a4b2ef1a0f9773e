"""The log of the expected hypervolume that a design adds to the front of several goals.

With one goal, or a weighted sum of goals, that is an improvement on the best. Outcomes are taken to
be independent, so the expectation is exact: it is a sum, over boxes that fill the region which the
front does not dominate, of a product over the goals.
"""

import copy
import math
from collections.abc import Sequence
from typing import Self

import moocore
import numpy as np

from askew.acquisition.criteria import CERTAIN, Criterion, Known
from askew.acquisition.improvement import log_gain
from askew.acquisition.utility import Beliefs, Term
from askew.arrays import Bools, Floats, chunks

# The std is widened, as for one goal. A front spreads the runs out, so a little will do.
WIDTH = 1.3
# The hypervolume is measured from this quantile of each goal's results or, if that is lower, from
# a margin below the front's worst.
REFERENCE, _MARGIN = 0.1, 0.1
# The boxes multiply with the goals, so a long front is thinned to about this many of them.
_MOST_BOXES = 600


class Front:
    """The points that no other dominates, and boxes that fill the region above them."""

    def __init__(self, points: Floats, reference: Floats) -> None:
        points = points[(points > reference).all(axis=1)]
        if len(points) > 1:
            points = points[moocore.is_nondominated(points, maximise=True)]
        self.points, self.reference = points, reference
        if len(points) * 2 ** len(reference) > 4 * _MOST_BOXES:
            points = _outermost(points, reference, 4 * _MOST_BOXES // 2 ** len(reference))
        while len((boxes := _boxes(points, reference))[0]) > _MOST_BOXES:
            shares = moocore.hv_contributions(points, reference, maximise=True)
            points = points[np.argsort(-shares, kind="stable")[: 3 * len(points) // 4]]
        # Each goal's distinct edges, and where each box's lower and upper side is among them.
        sides = (np.unique(side, return_inverse=True) for side in np.vstack(boxes).T)
        self.edges = [(edges[:-1], which.reshape(2, -1)) for edges, which in sides]
        self.boxes = len(boxes[0])

    def expected_gain(self, goals: list[tuple[Criterion, Floats, Floats]]) -> Floats:
        total = np.empty(size := len(goals[0][1]))
        for part in chunks(size, self.boxes):
            volumes = np.ones((self.boxes, part.stop - part.start))
            for (goal, mean, std), (edges, (lower, upper)) in zip(goals, self.edges, strict=True):
                gains = np.zeros((len(edges) + 1, volumes.shape[1]))
                gains[:-1] = goal.gains(mean[part], std[part], edges)
                volumes *= np.maximum(gains[lower] - gains[upper], 0)
            total[part] = volumes.sum(axis=0)
        return total


def _outermost(points: Floats, reference: Floats, count: int) -> Floats:
    """Those that reach furthest in the most directions, which is quick to tell."""
    directions = np.abs(np.random.default_rng(0).standard_normal((1_000, 1, len(reference))))
    winners = ((points - reference) / directions).min(axis=2).argmax(axis=1)
    return points[np.argsort(-np.bincount(winners, minlength=len(points)), kind="stable")[:count]]


def _boxes(points: Floats, reference: Floats) -> tuple[Floats, Floats]:
    """Each point cuts its corner out of the boxes that it reaches, one goal at a time."""
    lower, upper = reference[None], np.full((1, len(reference)), math.inf)
    for point in points[np.argsort(-points[:, -1], kind="stable")]:
        reached = (lower < point).all(axis=1)
        lows, highs, low, high = (
            [lower[~reached]],
            [upper[~reached]],
            lower[reached],
            upper[reached],
        )
        for j in reversed(range(len(point))):
            above = high[:, j] > point[j]
            lows.append(low[above])
            highs.append(high[above])
            lows[-1][:, j], high[above, j] = point[j], point[j]
        lower, upper = np.vstack(lows), np.vstack(highs)
    return lower, upper


class Hypervolume(Term):
    """`reached` has the utilities of the designs that meet the limits, and `every` those of all."""

    front: Front

    def __init__(self, criteria: Sequence[Criterion]) -> None:
        self._criteria = criteria
        self._goals = [each for each in criteria if each.outcome.is_goal]
        self._weighted = any(each.outcome.weight for each in criteria)
        known = (goal.source for goal in self._goals if isinstance(goal.source, Known))
        self.columns = [j for each in known for j in each.columns]

    def start_from(self, reached: Floats, every: Floats) -> None:
        if reached.shape[1] == 1:
            best = reached.max(axis=0)
            self.front = Front(best[None], best - 1)
            return
        # A quantile alone would follow the runs inwards, and cut off the ends of the front.
        front = reached[moocore.is_nondominated(reached, maximise=True)]
        beyond = front.min(axis=0) - _MARGIN * np.maximum(np.ptp(front, axis=0), 1)
        self.front = Front(front, np.minimum(np.quantile(every, REFERENCE, axis=0), beyond))

    def utilities(self, means: Floats, points: Floats) -> Floats:
        """A row for each point, and a column for each goal, or one for their weighted sum."""
        goals = [(each, each.utility(each.mean(means, points))) for each in self._goals]
        if self._weighted:
            return np.asarray(sum(goal.weight * utility for goal, utility in goals))[:, None]
        # A result at a bound must leave some room, or nothing would be worth a run.
        return np.column_stack([np.minimum(utility, goal.top - 1e-3) for goal, utility in goals])

    def worth(self, beliefs: Beliefs) -> Floats:
        means = ((each, each.mean(beliefs.means, beliefs.points)) for each in self._goals)
        return self._log_gain([(c, mean, WIDTH * c.spread(beliefs.stds)) for c, mean in means])

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        """The hypervolume added is convex and rising in each goal, so it gains from any spread."""
        goals: list[tuple[Criterion, Floats, Floats]] = []
        for each in self._goals:
            mean, slack = each.mean(beliefs.means, beliefs.points), each.spread(slacks)
            std = WIDTH * each.spread(beliefs.stds)
            goals.append((each.unlimited(), each.utility(mean) + slack, std))
        return self._log_gain(goals)

    def drawn(self, draws: Beliefs, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """A hypervolume is the mean, over directions, of a power of how far the front reaches in
        each (Golovin & Zhang, 2020). So every draw looks in a direction of its own."""
        values = []
        for goal in self._goals:
            mean = goal.mean(draws.means, draws.points)
            value = goal.utility(mean + WIDTH * (goal.drawn(draws) - mean))
            values.append(np.minimum(value, goal.top))
        if self._weighted:
            values = [np.tensordot([goal.weight for goal in self._goals], values, 1)]
        reference, size = self.front.reference, len(values)
        directions = np.abs(rng.standard_normal((size, len(values[0]), 1)))
        directions /= np.linalg.norm(directions, axis=0)

        def volume(points: Floats) -> Floats:
            reach = ((points - reference[:, None, None]) / directions).min(axis=0)
            return np.asarray(np.where(reach > 0, np.abs(reach) ** size, reach.clip(-10)))

        return volume(np.array(values)), volume(self.front.points.T[:, None]).max(axis=1, initial=0)

    def expecting(self, means: Floats, points: Floats) -> Self:
        meets = np.all([each.meets(means, points) for each in self._criteria], axis=0)
        after, fresh = copy.copy(self), self.utilities(means, points)[meets]
        after.front = Front(np.vstack([self.front.points, fresh]), self.front.reference)
        return after

    def unbeaten(self, means: Floats, points: Floats) -> Bools:
        """Whether each point is predicted to be dominated by none so far."""
        utilities = self.utilities(means, points)
        return np.asarray(~(self.front.points[:, None] >= utilities).all(axis=2).any(axis=0))

    def _log_gain(self, goals: list[tuple[Criterion, Floats, Floats]]) -> Floats:
        if self._weighted:
            weights = np.array([goal.weight for goal, _, _ in goals])
            means, variances = np.stack([goal.moments(m, s) for goal, m, s in goals], axis=1)
            std = np.maximum(np.sqrt(weights**2 @ variances), CERTAIN)
            return log_gain((weights @ means - self.front.points.max()) / std, std, math.inf)
        gain = self.front.expected_gain(goals)
        # Designs that can add nothing, as a dear ligand's cannot, still go in order of merit.
        merit = np.arctan(sum(goal.utility(mean) + std for goal, mean, std in goals))
        return np.where(gain > 1e-300, np.log(np.maximum(gain, 1e-300)), merit - 700)
