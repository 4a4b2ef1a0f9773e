"""The acquisition function for several outcomes, or for one with limits or a value to hit.

    worth(x) = ln E[the hypervolume that x adds to the front] + Σ ln P(x meets a limit)

With one goal, or a weighted sum of goals, that hypervolume is an improvement on the best. Outcomes
are taken to be independent, so the expectation is exact: it is a sum, over boxes that fill the
region which the front does not dominate, of a product over the goals.
"""

import copy
import math
from collections.abc import Mapping
from typing import Self

import moocore
import numpy as np

from askew.acquisition.criteria import Criterion, Measured
from askew.acquisition.functions import Acquisition, FailureRisk, log_gain, tilted
from askew.acquisition.rivals import Rivals
from askew.arrays import Bools, Floats, chunks
from askew.gp.posterior import Belief
from askew.surrogate.surrogate import Surrogate
from askew.surrogate.warping import OutputWarp

# The std is widened, as for one goal. A front spreads the runs out, so a little will do.
WIDTH = 1.3
# The hypervolume is measured from this quantile of each goal's results or, if that is lower, from
# a margin below the front's worst.
REFERENCE, _MARGIN = 0.25, 0.1
# The boxes multiply with the goals, so a long front is thinned to about this many of them.
_MOST_BOXES = 600
_CERTAIN = 1e-9


class Front:
    """The points that no other dominates, and boxes that fill the region above them."""

    def __init__(self, points: Floats, reference: Floats) -> None:
        points = points[(points > reference).all(axis=1)]
        if len(points) > 1:
            points = points[moocore.is_nondominated(points, maximise=True)]
        self.points, self.reference = points, reference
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


class TradeOff(Acquisition):
    """`surrogates` are those of the measured outcomes that have a goal or a limit, and results."""

    def __init__(
        self,
        surrogates: Mapping[str, Surrogate],
        measured: Measured,
        beliefs: Belief,
        risk: FailureRisk,
        batch: int,
        listed: bool,
        rivals: Rivals | None = None,
    ) -> None:
        super().__init__(list(surrogates.values()), risk)
        self.known = list(measured.known.values())
        self.direct = [known.position for known in self.known]
        self.weighted = any(outcome.weight for outcome in measured.outcomes.values())
        warps = {name: surrogate.warp for name, surrogate in surrogates.items()}
        for name, known in measured.known.items():
            values = known.outcome.sign * measured.known_values(name)
            warps[name] = OutputWarp.of(values[~np.isnan(values)], compress=False)
        self.criteria = [Criterion(measured.outcomes[n], warps[n], measured.span(n)) for n in warps]
        self.goals = [j for j, each in enumerate(self.criteria) if each.outcome.is_goal]
        self.width = 1 + (WIDTH - 1) / math.sqrt(batch)
        # In a box, a design next to a measured one would be credited with a fresh residual.
        self.residuals = np.array([[listed * each.residual] for each in self.surrogates])

        self.points = np.array([design.point for design in measured.designs])
        values = self._with_known(beliefs.mean, self.points)
        # A result decides whether a limit is met, and a belief stands in for one that is missing.
        in_spec = self._meets(values)
        for j, name in enumerate(warps):
            shortfall = measured.shortfall(name)
            in_spec[j] = np.where(np.isnan(shortfall), in_spec[j], shortfall == 0)
        worked = ~np.isnan([measured.values[name] for name in surrogates]).all(axis=0)
        self.feasible = in_spec.all(axis=0) & worked & ~measured.suspect
        utilities = self._utilities(values)
        inside = rivals.inside if rivals else np.ones(len(self.points), bool)
        self.feasible &= inside
        every, reached = utilities[inside], utilities[self.feasible]
        if rivals and not (inside & worked & ~measured.suspect).any():
            means = np.array([each.predict(rivals.stand_ins).mean for each in self.posteriors])
            every = self._utilities(expected := self._with_known(means, rivals.stand_ins))
            reached = every[self._meets(expected).all(axis=0)]
        self.front = None
        if self.goals and len(reached):
            self.front = self._front(reached, every)
        ranks = moocore.pareto_rank(utilities, maximise=True) if self.goals else worked * 0
        self.order = np.lexsort(
            (ranks, -self._log_within(values, beliefs.std).round(1), ~self.feasible)
        )

    @property
    def good(self) -> Floats:
        return np.asarray(self.points[self.order])

    def worth(self, means: Floats, variances: Floats, points: Floats) -> Floats:
        return self.of(means, self._stds(variances), points)

    def ceiling(self, means: Floats, slacks: Floats, variances: Floats, points: Floats) -> Floats:
        """The hypervolume added is convex and rising in each goal, so it gains from any spread."""
        means, stds = self._with_known(means, points), np.maximum(self._stds(variances), _CERTAIN)
        most = np.zeros(len(points))
        for each, mean, slack, std in zip(self.criteria, means, slacks, stds, strict=False):
            if each.outcome.is_limited:
                most += each.most_log_within(mean, slack, std)
        if self.front is not None:
            slacks = np.pad(slacks, ((0, len(self.known)), (0, 0)))
            widened = self._widened(means + slacks, stds)
            goals = [
                (each.unlimited(), each.utility(means[j]) + slacks[j], widened[j])
                for j, each in enumerate(self.criteria)
                if j in self.goals
            ]
            most += self._log_gain(self.front, goals)
        elif self.feasible.any():
            most += np.log(stds.mean(axis=0))
        return most

    def of(self, means: Floats, stds: Floats, points: Floats) -> Floats:
        """From the beliefs in the true values. While nothing meets the limits, only they count."""
        means, stds = self._with_known(means, points), np.maximum(stds, _CERTAIN)
        worth = self._log_within(means, stds)
        if self.front is not None:
            widened = self._widened(means, stds)
            worth += self._log_gain(
                self.front, [(self.criteria[j], means[j], widened[j]) for j in self.goals]
            )
        elif self.feasible.any():
            # With no goal, the aim is other designs that meet the limits, not the same one again.
            worth += np.log(stds.mean(axis=0))
        for known in self.known:
            worth[~known.admits(points)] = -math.inf
        return worth

    def expecting(self, means: Floats, points: Floats) -> Self:
        if self.front is None:
            return self
        values, after = self._with_known(means, points), copy.copy(self)
        fresh = self._utilities(values)[self._meets(values).all(axis=0)]
        after.front = Front(np.vstack([self.front.points, fresh]), self.front.reference)
        return after

    def outlook(self, means: Floats, points: Floats) -> tuple[Bools, Bools]:
        """Whether each point is predicted to meet the limits, and to be beaten by none so far."""
        values = self._with_known(means, points)
        beaten, utilities = np.zeros(len(points), bool), self._utilities(values)
        for point in () if self.front is None else self.front.points:
            beaten |= (point >= utilities).all(axis=1)
        return np.asarray(self._meets(values).all(axis=0)), ~beaten

    def _front(self, feasible: Floats, every: Floats) -> Front:
        best = feasible.max(axis=0)
        if feasible.shape[1] == 1:
            return Front(best[None], best - 1)
        # A quantile alone would follow the runs inwards, and cut off the ends of the front.
        front = feasible[moocore.is_nondominated(feasible, maximise=True)]
        beyond = front.min(axis=0) - _MARGIN * np.maximum(np.ptp(front, axis=0), 1)
        return Front(front, np.minimum(np.quantile(every, REFERENCE, axis=0), beyond))

    def _log_gain(self, front: Front, goals: list[tuple[Criterion, Floats, Floats]]) -> Floats:
        if self.weighted:
            weights = np.array([goal.weight for goal, _, _ in goals])
            means, variances = np.stack([goal.moments(m, s) for goal, m, s in goals], axis=1)
            std = np.maximum(np.sqrt(weights**2 @ variances), _CERTAIN)
            return log_gain((weights @ means - front.points.max()) / std, std, math.inf)
        return np.asarray(np.log(np.maximum(front.expected_gain(goals), 1e-300)))

    def _log_within(self, means: Floats, stds: Floats) -> Floats:
        terms = [
            each.log_within(mean, np.maximum(std, _CERTAIN))
            for each, mean, std in zip(self.criteria, means, stds, strict=False)
            if each.outcome.is_limited
        ]
        return np.asarray(sum(terms, np.zeros(means.shape[1])))

    def _stds(self, variances: Floats) -> Floats:
        return np.asarray(np.sqrt(np.maximum(variances, 0) + self.residuals))

    def _widened(self, means: Floats, stds: Floats) -> list[Floats]:
        widened = [
            self.width * (tilted(mean, std) if each.outcome.goal else std)
            for each, mean, std in zip(self.criteria, means, stds, strict=False)
        ]
        return widened + [np.full(means.shape[1], _CERTAIN)] * len(self.known)

    def _with_known(self, means: Floats, points: Floats) -> Floats:
        pairs = zip(self.known, self.criteria[len(means) :], strict=True)
        return np.vstack([means, *(c.warp(k.outcome.sign * k.at(points)) for k, c in pairs)])

    def _meets(self, values: Floats) -> Bools:
        limits = np.array([[[each.least], [each.most]] for each in self.criteria])
        meets: Bools = (limits[:, 0] <= values) & (values <= limits[:, 1])
        return meets

    def _utilities(self, values: Floats) -> Floats:
        """A row for each point, and a column for each goal, or one for their weighted sum."""
        goals = [(self.criteria[j], self.criteria[j].utility(values[j])) for j in self.goals]
        if self.weighted and goals:
            return np.asarray(sum(goal.weight * utility for goal, utility in goals))[:, None]
        # A result at a bound must leave some room, or nothing would be worth a run.
        capped = [np.minimum(utility, goal.top - 1e-3) for goal, utility in goals]
        return np.reshape(capped, (len(goals), values.shape[1])).T
