"""An outcome's results as its surrogate sees them: on a warped scale, each with its noise."""

import math

import numpy as np

from askew.arrays import Floats, Ints
from askew.surrogate.outcome import is_percentage
from askew.surrogate.setup import Setup
from askew.surrogate.summary import Summary
from askew.surrogate.warps import Link, Log, OutputWarp, Probit

_PLAINLY_POSITIVE = 3
_GUESSED_NOISE, _HEAVY_NOISE = 0.25, 0.4
_FEWEST_FOR_LOG, _DECADES = 5, 2.5
# A unit of the warped scale, in probits. It says how much chances differ between designs.
_PROBITS = 0.7


class Targets:
    """`noise` is a result's standard deviation, as it was given, and None if it was not."""

    # What forecasts keep to, and the part of that which the user declared or a name implies.
    bounds = declared = (-math.inf, math.inf)
    # In a sum, a failure really is a worst result.
    failures_count = True

    def __init__(
        self,
        summary: Summary,
        noise: float | None,
        repeats: bool,
        compress: bool = True,
        link: Link | None = None,
    ) -> None:
        self.summary, self.link = summary, link or Link()
        runs = summary.counts + summary.failures
        self._given, self._scatter = noise, 0.0
        if isinstance(link, Probit):
            self.passes = np.clip(summary.means - link.worse, 0, 1) * runs
            rate = (self.passes.sum() + 0.5) / (runs.sum() + 1)
            self.warp = OutputWarp(link, float(link(rate + link.worse)), _PROBITS)
            # Only a start: what a few passes and fails amount to depends on the other designs.
            self.means = (self.passes + rate) / (runs + 1) + link.worse
        else:
            self.warp, self.means = OutputWarp.of(summary.means, compress, link), summary.means
            if noise is None and (own := summary.stated > 0).sum() > len(own) / 2:
                self._given = math.sqrt(np.median((summary.errors * summary.counts)[own]))
            elif noise is None:
                self._scatter = _estimate_noise(summary, self.warp, repeats)
        self.noise_is_known = self.noise_is_given or self._scatter > 0
        self.values = self.warp(self.means)
        self.variances = self.variances_after(0.0)

    @classmethod
    def of(cls, summary: Summary, setup: Setup) -> "Targets":
        """The bad half is not compressed if a limit, a value to hit or a trade-off lies in it."""
        outcome = setup.outcome
        least, most = outcome.signed(outcome.limits)
        directed = outcome.goal is not None or (outcome.is_limited and most == math.inf)
        binding = summary.means.min() < least < np.median(summary.means)
        traded = sum(other.is_goal for other in setup.outcomes.values()) > 1
        # A model of the user's own was made for the outcome as it is. To learn, all of it matters.
        directed = directed and "surrogate" not in setup.options and setup.aim != "learn"
        # Under heavy noise the bad half is mostly bad luck, which must weigh as much as good.
        directed = directed and (setup.noise or 0) <= _HEAVY_NOISE * summary.means.std()
        compress = directed and outcome.near is None and not binding and not traded
        bounds = bounds_of(summary, setup)
        link, noise = link_of(summary, setup), setup.noise
        if noise is None and summary.is_binary and not summary.scatter.any():
            # Under a limit at 0 or 1 it is a flag, which a run has or has not.
            noise = 0.0 if outcome.is_limited and not isinstance(link, Probit) else None
        targets = cls(summary, noise, setup.repeats, compress, link)
        targets.bounds, targets.declared = bounds, outcome.signed(outcome.possible)
        if is_percentage(setup.name) and math.isfinite(bounds[1] - bounds[0]):
            targets.declared = bounds
        targets.failures_count = setup.aim == "total"
        return targets

    @property
    def is_binary(self) -> bool:
        return isinstance(self.link, Probit)

    @property
    def noise_is_given(self) -> bool:
        return self.is_binary or self._given is not None

    @property
    def is_exact(self) -> bool:
        return self._given == 0

    def noise_at(self, values: Floats) -> Floats:
        """The standard deviation, on the link's scale, of one result of about each value."""
        if isinstance(self.link, Probit):
            chances = values - self.link.worse
            return np.asarray(np.sqrt(chances * (1 - chances)) * self.link.slope(values))
        if self._given is None:
            return np.full(np.shape(values), self._scatter)
        return self._linked(self._given, values)

    def variances_after(self, waiting: Floats | float) -> Floats:
        """Of each value, with so many more runs. It goes by the warp's slope on the way up."""
        summary, linked = self.summary, self.link(self.means)
        runs = summary.counts + summary.failures
        plain = self.noise_at(self.means) * np.sqrt(runs - summary.stated + waiting)
        own = self._linked(np.sqrt(summary.errors), self.means) * summary.counts
        spread = np.hypot(plain, own) / (runs + waiting)
        return np.square(self.warp.of_linked(linked + 2 * spread) - self.values) / 4

    def subset(self, most: int, best_share: float) -> Ints:
        """At most `most` designs: the best ones, and the rest spread evenly over the history."""
        if len(self.values) <= most:
            return np.arange(len(self.values))
        best, rest = np.split(np.argsort(-self.values, kind="stable"), [int(best_share * most)])
        spread = np.sort(rest)[np.linspace(0, len(rest) - 1, most - len(best)).astype(int)]
        return np.sort(np.r_[best, spread])

    def _linked(self, noise: Floats | float, values: Floats) -> Floats:
        spread = noise * self.link.slope(values)
        return np.log1p(spread) if isinstance(self.link, Log) else spread


def bounds_of(summary: Summary, setup: Setup) -> tuple[float, float]:
    """Those declared, and those that go without saying."""
    outcome = setup.outcome
    (low, high), (least, most) = outcome.possible, outcome.signed(summary.span)
    if summary.counts.sum() >= _PLAINLY_POSITIVE and least >= 0 and low == -math.inf:
        low = 0.0
    if high == math.inf and most <= 100 and is_percentage(setup.name):
        high = 100.0
    return outcome.signed((low, high))


def link_of(summary: Summary, setup: Setup) -> Link:
    outcome = setup.outcome
    if summary.is_binary and outcome.may_be_binary:
        return Probit(min(outcome.sign, 0.0))
    sizes = outcome.sign * summary.means
    positive = sizes[sizes > 0]
    if outcome.log is False or not len(positive):
        return Link()
    offset = 0.0 if len(positive) == len(sizes) else positive.min() / 2
    link = Log(outcome.sign, offset, positive.max() + offset)
    if outcome.log or setup.name == setup.tariff.outcome:  # costs differ by ratios
        return link
    # The top of a bounded scale, such as a yield's, is where differences matter most.
    topped = outcome.sign > 0 and bounds_of(summary, setup)[1] < math.inf
    if topped or min(outcome.signed(summary.span)) < 0 or not _spans_decades(sizes + offset):
        return Link()
    return link


def _spans_decades(sizes: Floats) -> bool:
    """And their logs are nearer to normal than their square roots, by Box and Cox's likelihood."""
    if len(sizes) < _FEWEST_FOR_LOG or sizes.min() <= 0:
        return False
    if np.ptp(logs := np.log(sizes)) < _DECADES * math.log(10):
        return False
    return bool(logs.std() < 2 * np.exp((logs - logs.mean()) / 2).std())


def _estimate_noise(summary: Summary, warp: OutputWarp, repeats: bool) -> float:
    """From replicates, of good designs if they have enough. Without any, it is left inside r."""
    freedom = np.maximum(summary.counts - summary.stated - 1, 0)
    if not repeats and not freedom.any():
        return 0.0
    good = warp.link(summary.means) >= warp.middle
    used = good if freedom[good].sum() >= 3 else freedom > 0
    # A bad design may scatter wildly, as between a penalty and a real value. That is not noise.
    most = np.where(good | (not warp.compress), np.inf, freedom * 4.0)
    slopes = warp.link.slope(summary.means) / warp.step
    scatter = np.minimum(summary.scatter * slopes * slopes, most)[used].sum() + _GUESSED_NOISE**2
    return warp.step * math.sqrt(scatter / (freedom[used].sum() + 1))
