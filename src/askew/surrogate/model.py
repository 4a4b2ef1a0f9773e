"""What is believed of one outcome, after some results.

On the warped scale, a result is f(x) + r + noise. f is the surrogate. r belongs to the one design
and stands for all that the surrogate cannot express: it is the model's error, and its size is
fitted. Replicates reduce the noise but never r, so a design's own results overrule the model.
"""

import math
from collections.abc import Hashable
from functools import cached_property

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.gp.posterior import Belief
from askew.spaces.space import Design
from askew.surrogate.outliers import fault_variance
from askew.surrogate.setup import Setup
from askew.surrogate.summary import Summary
from askew.surrogate.surrogate import Data, Surrogate
from askew.surrogate.warps import OutputWarp

MOST_DESIGNS, MOST_DESIGNS_TUNED = 2_500, 300
# Any lone result in the worst three tenths is given about this chance of being a spoiled run.
_FAULT_ODDS = 0.075
_FAULT_SHARE = 0.3
_OUTLIER_ODDS = 1.0
_PLAINLY_POSITIVE = 3
_GUESSED_NOISE = 0.25


class Targets:
    """A summary on the warped scale. `noise` is a result's standard deviation, unwarped."""

    # What forecasts keep to, and the part of that which the user declared.
    bounds = declared = (-math.inf, math.inf)

    def __init__(
        self,
        summary: Summary,
        noise: float | None,
        repeats: bool,
        compress: bool = True,
        broad: bool = False,
    ) -> None:
        self.summary, self.warp = summary, OutputWarp.of(summary.means, compress, broad)
        self.noise = _estimate_noise(summary, self.warp, repeats) if noise is None else noise
        self.noise_is_known = noise is not None or self.noise > 0
        self.values = self.warp(summary.means)
        self.variances = self.variance_at(summary.means, summary.counts + summary.failures)

    @classmethod
    def of(cls, summary: Summary, setup: Setup, broad: bool = False) -> "Targets":
        """The bad half is not compressed where a limit, a value to hit or a weight lies in it."""
        outcome = setup.outcome
        least, most = outcome.signed(outcome.limits)
        directed = outcome.goal is not None or (outcome.is_limited and most == math.inf)
        binding = summary.means.min() < least < np.median(summary.means)
        weighted = any(other.weight for other in setup.outcomes.values())
        compress = directed and outcome.near is None and not binding and not weighted
        targets = cls(summary, setup.noise, setup.repeats, compress, broad)
        low, high = outcome.possible
        # An outcome that has never been negative is not forecast to be.
        if summary.counts.sum() >= _PLAINLY_POSITIVE and outcome.signed(summary.span)[0] >= 0:
            low = 0.0 if low == -math.inf else low
        targets.bounds = outcome.signed((low, high))
        targets.declared = outcome.signed(outcome.possible)
        return targets

    def variance_at(self, means: Floats, counts: Floats | float) -> Floats:
        """The noise variance of a warped mean, by the warp's slope on the way up from it."""
        if not self.noise:
            return np.zeros(len(means))
        rise = self.warp(means + 2 * self.noise / np.sqrt(counts)) - self.warp(means)
        return rise * rise / 4

    def subset(self, most: int, best_share: float) -> Ints:
        """At most `most` designs: the best ones, and the rest spread evenly over the history."""
        if len(self.values) <= most:
            return np.arange(len(self.values))
        best, rest = np.split(np.argsort(-self.values, kind="stable"), [int(best_share * most)])
        spread = np.sort(rest)[np.linspace(0, len(rest) - 1, most - len(best)).astype(int)]
        return np.sort(np.r_[best, spread])


def _estimate_noise(summary: Summary, warp: OutputWarp, repeats: bool) -> float:
    """From replicates, of good designs if they have enough. Without any, it is left inside r."""
    freedom = np.maximum(summary.counts - 1, 0)
    if not repeats and not freedom.any():
        return 0.0
    good = summary.means >= warp.middle
    used = good if freedom[good].sum() >= 3 else freedom > 0
    # A bad design may scatter wildly, as between a penalty and a real value. That is not noise.
    most = np.where(good | (warp.depth == np.inf), np.inf, freedom * 4.0)
    scatter = np.minimum(summary.scatter / warp.unit / warp.unit, most)[used].sum()
    scatter += _GUESSED_NOISE**2
    return warp.unit * math.sqrt(scatter / (freedom[used].sum() + 1))


class Model:
    """A surrogate, fitted to the `kept` targets with any likely faults discounted.

    `doubted` marks the outliers that are still to be set aside if they fit nothing.
    """

    def __init__(
        self, targets: Targets, prior: Surrogate, doubted: Bools, kept: Ints | None = None
    ) -> None:
        self.targets, self.doubted = targets, doubted
        self.summary, self.warp = targets.summary, targets.warp
        self.kept = kept = targets.subset(MOST_DESIGNS, 0.5) if kept is None else kept
        data = Data(self.summary.points[kept], targets.values[kept], targets.variances[kept])
        self.surrogate = prior.fitted(data)
        self.residual = self.surrogate.residual
        self.fault_variances = np.zeros(len(targets.values))
        self._discount_faults(data)
        self._untried: dict[Hashable, Floats] = {}

    def _discount_faults(self, data: Data) -> None:
        """A second pass lets the neighbours of a fault be judged without it."""
        kept, summary, plain, values = self.kept, self.summary, self.surrogate, data.values
        lone = (summary.counts == 1) & (summary.failures == 0)
        poor = lone[kept] & (values <= np.sort(values)[int(_FAULT_SHARE * len(values))])
        for _ in range(2 if len(kept) < 300 else 1):
            mean, std = self.surrogate.leave_one_out()
            before, variance = self.fault_variances[kept], std**2 + self.residual + data.variances
            odds = np.where(
                self.doubted[kept], _OUTLIER_ODDS, _FAULT_ODDS * (poor & (values < mean))
            )
            after = fault_variance(values, Belief(mean, np.sqrt(variance)), odds)
            if (np.abs(after - before) < 0.2 * (variance + before)).all():
                return
            self.fault_variances[kept] = after
            self.surrogate = plain.condition(data._replace(variances=data.variances + after))

    @cached_property
    def fresh_variance(self) -> float:
        """That of the noise in one result of a good new design."""
        return (self.targets.noise / self.warp.unit) ** 2

    def untried(self, points: Floats) -> Belief:
        """The true value f + r of designs that have no result of their own."""
        return self.surrogate.untried(points)

    def untried_designs(self, designs: list[Design]) -> Belief:
        """`untried`, for designs that a long run asks about round after round."""
        for design in designs:
            if design.identity not in self._untried:
                self._untried[design.identity] = np.ravel(self.untried(design.point[None]))
        return Belief(*np.array([self._untried[design.identity] for design in designs]).T)

    @cached_property
    def from_others(self) -> Belief:
        """The true value of each measured design, as all the other designs predict it."""
        kept, size = self.kept, len(self.targets.values)
        mean, std = np.empty(size), np.empty(size)
        left_out = np.setdiff1d(np.arange(size), kept) if len(kept) < size else kept[:0]
        if len(left_out):
            mean[left_out], std[left_out] = self.untried(self.summary.points[left_out])
        mean[kept], spread = self.surrogate.leave_one_out()
        std[kept] = np.sqrt(spread**2 + self.residual)
        return Belief(mean, std)

    @cached_property
    def measured(self) -> Belief:
        """The true value of each measured design, from all the results."""
        return self.measured_after(0.0)

    def measured_after(self, waiting: Floats | float) -> Belief:
        """`measured`, if each design's `waiting` runs agreed with those so far."""
        summary, targets = self.summary, self.targets
        variances = targets.variances
        if np.any(waiting):
            variances = targets.variance_at(
                summary.means, summary.counts + summary.failures + waiting
            )
        return combine(self.from_others, targets.values, variances + self.fault_variances)

    @cached_property
    def unproven_noise(self) -> float:
        """Until replicates tell r from noise, users are told as if each had half the variance."""
        return 0.0 if self.targets.noise_is_known else self.residual / 2

    @cached_property
    def reported(self) -> Belief:
        """`measured`, allowing for `unproven_noise`."""
        mean, std = self.from_others
        variances = self.targets.variances + self.fault_variances + self.unproven_noise
        prior = Belief(mean, np.sqrt(std**2 - self.unproven_noise))
        return combine(prior, self.targets.values, variances)

    @cached_property
    def ranking(self) -> Floats:
        """The believed values of the measured designs, best first, less any in doubt."""
        believed = self.measured.mean
        return -np.sort(-believed[~self.doubted | self.doubted.all()])

    @cached_property
    def misses(self) -> Floats:
        """How far each result lay from what the others predict, in standard deviations. Sorted."""
        (mean, std), targets = self.from_others, self.targets
        misses = np.abs(targets.values - mean) / np.sqrt(std**2 + targets.variances)
        return np.sort(misses[~self.summary.capped])


def tuned(prior: Surrogate, targets: Targets, doubted: Bools) -> Surrogate:
    """Faults are judged by the state before, or they would be fitted as a rougher function."""
    before = Model(targets, prior, doubted, targets.subset(MOST_DESIGNS_TUNED, 0.25))
    return prior.restored(prior.tune(before.surrogate.data))


def combine(prior: Belief, values: Floats, variances: Floats | float) -> Belief:
    """A normal belief after a result of each value with this variance, which may be 0."""
    gain = prior.std**2 / (prior.std**2 + variances)
    return Belief(prior.mean + gain * (values - prior.mean), np.sqrt(gain * variances))
