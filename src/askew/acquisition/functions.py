"""Acquisition functions: what a design is worth running, according to a surrogate."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from scipy.special import erfcx

from askew.acquisition.rivals import Rivals
from askew.arrays import Floats
from askew.gp.posterior import Posterior
from askew.surrogate.surrogate import Surrogate

_STEP = 1e-6
_MOST_PENDING = 500
_LEAST_ROOM = 1e-3
_LEADERS = 3
# A design loses this much where failure is certain, and a quarter of it at even odds.
_FAILURE_PENALTY = 8.0

# All on the warped scale, where the results have a standard deviation of 1.
# A fitted model is surer than it should be, so its std is widened.
WIDTH = 1.6
# It is widened more where the mean is high, since real outcomes vary most among good designs.
TILT = 0.35


class FailureRisk:
    """The share of runs that failed, interpolated with the outcome's own kernel.

    A failure already counts as the worst result. But the cliff that this puts in the data shortens
    the lengthscales, and the uncertainty between failures would then draw runs back to them.
    """

    def __init__(self, posterior: Posterior, failed: Floats) -> None:
        self._kernel, self.points = posterior.kernel, posterior.points
        self._coefficients: Any = posterior.solve(failed) if failed.any() else None

    def penalty(self, points: Floats) -> Floats | float:
        return 0.0 if self._coefficients is None else _FAILURE_PENALTY * self._risk(points) ** 2

    def slope(self, points: Floats) -> Floats | float:
        if self._coefficients is None:
            return 0.0
        rise = self._kernel.slope(points, self.points, self._coefficients[None])
        return 2 * _FAILURE_PENALTY * self._risk(points)[:, None] * rise

    def _risk(self, points: Floats) -> Floats:
        risk: Floats = self._kernel.matrix(points, self.points) @ self._coefficients
        return np.maximum(risk, 0)


class Acquisition(ABC):
    """A function of each outcome's belief at a point, less the point's risk of failure.

    Means and variances have a row for each surrogate. `good` holds the best points so far, best
    first, and `direct` the columns of a point on which the worth depends directly.
    """

    direct: Sequence[int] = ()

    def __init__(self, surrogates: Sequence[Surrogate], risk: FailureRisk) -> None:
        self.surrogates, self.risk = surrogates, risk
        self.posteriors = [surrogate.posterior for surrogate in surrogates]

    def for_workers(self) -> Self:
        """To score rows, the posteriors are enough."""
        light = copy.copy(self)
        light.surrogates = ()
        return light

    @property
    @abstractmethod
    def good(self) -> Floats: ...

    @abstractmethod
    def worth(self, means: Floats, variances: Floats, points: Floats) -> Floats:
        """From the posteriors of f at designs with no result."""

    def ceiling(self, means: Floats, slacks: Floats, variances: Floats, points: Floats) -> Floats:
        """At least the worth, for any means within `slacks` of these and any lower variances."""
        return np.full(len(points), math.inf)

    def expecting(self, means: Floats, points: Floats) -> Self:
        """As it would be if these points were found to have these values."""
        return self

    def counting_once(self) -> Self:
        """As it must be for the worths of a batch to be summed: no two picks claim one gain."""
        return self

    def given(self, pending: Floats) -> Self:
        """As it would be if these points were run, and came out just as expected."""
        if not len(pending := pending[-_MOST_PENDING:]):
            return self
        expected = np.array([posterior.predict(pending).mean for posterior in self.posteriors])
        after = copy.copy(self.expecting(expected, pending))
        after.posteriors = [
            Posterior(
                known.kernel,
                known.ridge,
                np.vstack([known.points, pending]),
                np.r_[known.means, means],
                np.r_[known.counts, np.full(len(pending), surrogate.fresh_precision)],
            )
            for known, surrogate, means in zip(
                self.posteriors, self.surrogates, expected, strict=True
            )
        ]
        return after

    def values(self, points: Floats) -> Floats:
        means, stds = np.stack([posterior.predict(points) for posterior in self.posteriors], axis=1)
        return self.worth(means, stds**2, points) - self.risk.penalty(points)

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        """The beliefs' exact slopes, times the worth's differences in each mean and ln std."""
        found = [posterior.predict_with_slopes(points) for posterior in self.posteriors]
        means, stds = np.stack([belief for belief, _ in found], axis=1)
        count, stds = len(found), np.maximum(stds, 1e-12)
        # One call takes every nudge: none, each mean, each std, and each direct column.
        nudges = _STEP * np.eye(1 + 2 * count + len(self.direct))[1:, :, None]
        moved = np.repeat(points[None], len(nudges) + 1, axis=0)
        moved[:, :, self.direct] += nudges[2 * count :].transpose(1, 2, 0)
        worths = self.worth(
            (means[:, None] + nudges[:count] * stds[:, None]).reshape(count, -1),
            (stds[:, None] ** 2 * np.exp(2 * nudges[count : 2 * count])).reshape(count, -1),
            moved.reshape(-1, points.shape[1]),
        ).reshape(len(moved), -1)
        rates, rise = (worths[1:] - worths[0]) / _STEP, np.zeros(points.shape)
        rise[:, self.direct] = rates[2 * count :].T
        for j, (_, slope) in enumerate(found):
            rise += (rates[j] * slope.mean.T + rates[count + j] * slope.std.T).T / stds[j, :, None]
        return worths[0] - self.risk.penalty(points), rise - self.risk.slope(points)


class SingleGoal(Acquisition):
    """One outcome, of which more is better."""

    def __init__(self, surrogate: Surrogate) -> None:
        summary, kept = surrogate.summary, surrogate.kept
        failed = summary.failures[kept] / (summary.failures + summary.counts)[kept]
        super().__init__([surrogate], FailureRisk(surrogate.posterior, failed))

    @property
    def surrogate(self) -> Surrogate:
        return self.surrogates[0]

    @property
    def good(self) -> Floats:
        surrogate = self.surrogate
        return surrogate.summary.points[np.argsort(-surrogate.measured.mean, kind="stable")]

    @abstractmethod
    def untried(self, mean: Floats, variance: Floats) -> Floats:
        """From the posterior of f at designs with no result."""

    @abstractmethod
    def repeat(self, mean: Floats, std: Floats, counts: Floats) -> Floats:
        """From the belief in the true value of each measured design, and its count of results."""

    def ceiling(self, means: Floats, slacks: Floats, variances: Floats, points: Floats) -> Floats:
        return self.untried(means[0] + slacks[0], variances[0])

    def worth(self, means: Floats, variances: Floats, points: Floats) -> Floats:
        return self.untried(means[0], variances[0])


class ExpectedImprovement(SingleGoal):
    """The log of the expected gain over a bar, for finding the best design in few runs.

    A batch from a list is after several good designs, so its bar is the `batch`-th best. A design
    beside one that is already going to be run is as good, but teaches nothing. So among other
    runs, a lead counts only up to the uncertainty that they leave.
    """

    _bar_rises = False

    def __init__(
        self,
        surrogate: Surrogate,
        batch: int,
        pending: int,
        listed: bool,
        bounded: bool = False,
        rivals: Rivals | None = None,
    ) -> None:
        super().__init__(surrogate)
        self._leaders, ranking = surrogate.summary.points[:0], surrogate.ranking
        if rivals:
            self._leaders, ranking = rivals.ranked(surrogate)
        self.width = 1 + (WIDTH - 1) / math.sqrt(batch)
        self.most_lead = math.inf if batch + pending == 1 else 1.0
        # In a box, a design next to a measured one would be credited with a fresh residual.
        self.bar, self.residual = ranking[0], 0.0
        if listed:
            self.bar = ranking[min(batch - 1, len(ranking) // 4)]
            self.residual = surrogate.residual
        self.room = math.inf
        if bounded:
            # Nothing is gained above the outcome's bound, so the bar stays below it.
            top = float(surrogate.warp(np.array(surrogate.targets.bounds[1])))
            self.room = max(top - self.bar, _LEAST_ROOM)
            self.bar = top - self.room

    @property
    def good(self) -> Floats:
        return np.vstack([self._leaders[:_LEADERS], super().good])

    def counting_once(self) -> Self:
        once = copy.copy(self)
        once.most_lead, once._bar_rises = math.inf, True
        return once

    def expecting(self, means: Floats, points: Floats) -> Self:
        if not self._bar_rises:
            return self
        after = copy.copy(self)
        after.bar = max(self.bar, float(means.max()))
        after.room = max(self.room + self.bar - after.bar, _LEAST_ROOM)
        return after

    def untried(self, mean: Floats, variance: Floats) -> Floats:
        return self._gain(mean, np.sqrt(np.maximum(variance, 0) + self.residual))

    def ceiling(self, means: Floats, slacks: Floats, variances: Floats, points: Floats) -> Floats:
        std = np.sqrt(np.maximum(variances[0], 0) + self.residual)
        return self._gain(means[0] + slacks[0], std, bounded=False)

    def repeat(self, mean: Floats, std: Floats, counts: Floats) -> Floats:
        return self._gain(mean, std)

    def _gain(self, mean: Floats, std: Floats, bounded: bool = True) -> Floats:
        std = np.maximum(self.width * tilted(mean, std), 1e-12)
        lead = np.minimum((mean - self.bar) / std, self.most_lead)
        return log_gain(lead, std, self.room if bounded else math.inf)


def tilted(mean: Floats, std: Floats) -> Floats:
    widened: Floats = np.exp(TILT * mean.clip(-5, 5)) * std
    return widened


def log_gain(lead: Floats, std: Floats, room: float) -> Floats:
    """ln E[clip(std·(lead + Z), 0, room)]: an expected improvement that cannot exceed `room`."""
    excess = _log_excess(lead)
    if room < math.inf:
        beyond = np.minimum(_log_excess(lead - room / std) - excess, -1e-15)
        excess = excess + np.log(-np.expm1(beyond))
    gain: Floats = np.log(std) + excess
    return gain


def _log_excess(lead: Floats) -> Floats:
    """ln h(lead), with h(z) = E[max(0, z + Z)], accurate however far behind the lead is."""
    z = np.abs(lead)
    # h(−z) = φ(z)·(1 − z·Mills(z)), and h(z) = z + h(−z). Far out, the bracket tends to 1/z².
    mills = math.sqrt(math.pi / 2) * erfcx(z / math.sqrt(2))
    bracket = np.where(z < 1e3, 1 - z * mills, 1 / (1 + z * z))
    behind = np.log(bracket) - z * z / 2 - math.log(2 * math.pi) / 2
    excess: Floats = np.where(lead > 0, np.log(z + np.exp(behind)), behind)
    return excess
