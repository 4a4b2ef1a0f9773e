"""Each measured design's mean, in the outcome's own units, for when the sum of results counts.

The surrogate warps, and assumes one level of noise, which suits a search for the best
design and hides a rare large result. Here a result is an ordinary one, with a noise of its
design's own, plus a rare jump up or down. The ordinary part is soon known well. Jumps are too few
to compare designs by, so those that have jumped share one rate until their counts refute that.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import gammaln, ndtri

from askew.arrays import Floats, Ints
from askew.gp.posterior import Belief
from askew.surrogate.forecasts import Forecast
from askew.surrogate.model import Model
from askew.surrogate.observations import Results
from askew.surrogate.summary import worth_of_failure

# Variance on the warped scale that no fit rules out, since a fitted residual is often too small.
ALLOWANCE = 0.35**2
# A jump is this many median deviations from its design's median, and more than designs differ by.
_FENCE = 8.0
# So few jumps in one direction, in the whole study, may be slips.
_MOST_DOUBTED = 2
_GUESSED_NOISE = 0.25
# The noise of all designs counts as this many results of each. None lends it more than the second.
_SHARED_FREEDOM, _MOST_LENT = 4, 30
# Jump rates are drawn from a gamma distribution with one of these shapes. At 1,000, they are equal.
_SHAPES = 1_000 / 3.0 ** np.arange(8)
_REFUTING_LOG_ODDS = 2.0


class Jumps:
    """What jumps in one direction add to each design's mean. `sizes` are positive."""

    def __init__(self, sizes: Floats, which: Ints, counts: Floats) -> None:
        self.seen = seen = np.bincount(which, minlength=len(counts))
        self.rates, self.sizes, self.spread = np.zeros((3, len(counts)))
        self.total_rate = self.total_size = 0.0
        if not len(sizes):
            return
        jumped = seen > 0
        self.total_rate, self.total_size = len(sizes) / counts[jumped].sum(), float(sizes.mean())
        expected = self.total_rate * counts
        shape = _shape(seen[jumped], expected[jumped])
        self.rates = jumped * self.total_rate * (shape + seen) / (shape + expected)

        own = np.bincount(which, sizes, len(counts)) / np.maximum(seen, 1)
        within = np.square(sizes - own[which]).sum() / max(len(sizes) - jumped.sum(), 1)
        between = max(own[jumped].var() - within * np.mean(1 / seen[jumped]), 0)
        trust = seen * between / np.maximum(seen * between + within, 1e-300)
        self.sizes = self.total_size + trust * (own - self.total_size)
        # The standard error, as a share of the mean, of how a design differs from the others.
        self.spread = np.sqrt((1 + within / self.total_size**2) / (shape + seen))

    @property
    def mean(self) -> Floats:
        return self.rates * self.sizes

    @property
    def variance(self) -> Floats:
        """Of `mean`, with the error of the rate that all share."""
        return self.mean**2 * (self.spread**2 + 1 / max(int(self.seen.sum()), 1))


def _shape(seen: Ints, expected: Floats) -> float:
    """The most alike that the rates can be, by the negative binomial likelihood of the counts.

    A few jumps could refute nothing, so the shape is also held to what their number can bear out.
    """
    shapes = np.minimum(_SHAPES, max(seen.sum() ** 2 / 200, 1))[:, None]
    likelihoods = (
        gammaln(shapes + seen)
        - gammaln(shapes)
        + shapes * np.log(shapes)
        - (shapes + seen) * np.log(shapes + expected)
    ).sum(axis=1)
    return float(shapes[np.argmax(likelihoods >= likelihoods.max() - _REFUTING_LOG_ODDS), 0])


class Scale(NamedTuple):
    """Results are held within [-1, 1], so that no square overflows or underflows."""

    origin: float
    unit: float

    def __call__(self, values: Floats) -> Floats:
        return (values - self.origin) / self.unit

    def inverse(self, scaled: Floats) -> Floats:
        return self.origin + self.unit * scaled


class Averages:
    """From the first `size` results, on `scale`. A failure counts as the worst design's average.

    `ordinary` is the belief in each design's mean without jumps, which is worth `weights` results
    of standard deviation `noise`. `doubted` has the positions of the jumps that may be slips. They
    are left out of everything but `plain`, which holds each design's plain average.
    """

    def __init__(
        self, results: Results, size: int, noise: float | None, model: Model | None
    ) -> None:
        readings = results.readings(size)
        which, rewards = readings.designs, readings.values
        self.counts = counts = np.bincount(which).astype(float)
        values = self._scaled(rewards, which)
        self.varies = bool(values.max() > values.min())
        self.plain = np.bincount(which, values) / counts
        self.plain_std = np.sqrt(np.bincount(which, (values - self.plain[which]) ** 2) / counts)

        self.medians = _medians(values, which)
        deviations = values - self.medians[which]
        self.fences = self._fences(np.abs(deviations), which)
        jumped = np.abs(deviations) > self.fences[which]
        sides = [np.flatnonzero(jumped & (sign * deviations > 0)) for sign in (1, -1)]
        few = [len(side) <= _MOST_DOUBTED and not readings.confirmed[side].any() for side in sides]
        self.doubted = np.concatenate([sides[i][: few[i] * len(sides[i])] for i in (0, 1)])
        self.gains, self.losses = (
            Jumps(np.abs(deviations[believed]), which[believed], counts)
            for believed in (np.setdiff1d(side, self.doubted) for side in sides)
        )
        self.doubted_gains = np.bincount(
            which[self.doubted], deviations[self.doubted].clip(0), len(counts)
        )

        stated = None if noise is None else min(noise / self.scale.unit, 1e100)
        means = self._measure(values[~jumped], which[~jumped], stated)
        self.ordinary = Belief(means, self.noise / np.sqrt(self.weights))
        if model is not None:
            self._lean_on(model, results)

    @property
    def mean(self) -> Floats:
        return self.ordinary.mean + self.gains.mean - self.losses.mean

    @property
    def std(self) -> Floats:
        return np.sqrt(self.ordinary.std**2 + self.gains.variance + self.losses.variance)

    def forecast(self, slot: int, level: float) -> Forecast:
        """For a design's true mean, in the outcome's units."""
        half = ndtri(0.5 + level / 2) * self.std[[slot]]
        return Forecast(*(self.scale.inverse(self.mean[slot] + side * half) for side in (0, -1, 1)))

    def _scaled(self, rewards: Floats, which: Ints) -> Floats:
        failed = np.isnan(rewards)
        worked = np.bincount(which, ~failed)
        sums = np.bincount(which, np.where(failed, 0, rewards))
        self.failure = worth_of_failure(sums[worked > 0] / worked[worked > 0])
        rewards = np.where(failed, self.failure, rewards)
        origin = float(np.median(rewards))
        self.scale = Scale(origin, float(np.abs(rewards - origin).max()) or abs(origin) or 1.0)
        return self.scale(rewards)

    def _fences(self, distances: Floats, which: Ints) -> Floats:
        ordered = np.sort(self.medians)
        trimmed = len(ordered) // 10
        self.span = float(ordered[-1 - trimmed] - ordered[trimmed])
        if distances.max() <= self.span:
            return np.full(len(ordered), np.inf)
        usual = np.median(distances[self.counts[which] > 1])
        fences = np.maximum(_FENCE * np.maximum(_medians(distances, which), usual), self.span)
        # Where most results are one value, as clicks are, the rest are no jumps.
        return np.where(fences > 0, fences, np.inf)

    def _measure(self, values: Floats, which: Ints, stated: float | None) -> Floats:
        """The means of the ordinary results. It sets their `weights` and `noise`."""
        self.weights = counts = np.bincount(which).astype(float)
        means: Floats = np.bincount(which, values) / counts
        squares = (values - means[which]) ** 2
        scatter, freedom = np.bincount(which, squares), counts - 1
        lent = np.minimum(freedom, _MOST_LENT)
        guess = _GUESSED_NOISE**2 * means.var()
        shared = (guess + lent @ (scatter / np.maximum(freedom, 1))) / (1 + lent.sum())
        shared = shared if stated is None else stated**2
        own = (scatter + _SHARED_FREEDOM * shared) / (freedom + _SHARED_FREEDOM)
        # A design that has been quiet so far may yet stray as far as another has.
        self.noise = np.sqrt(np.maximum(own, np.minimum(shared, 2 * squares.max() / counts)))
        self.shared_noise = float(np.sqrt(shared))
        return means

    def _lean_on(self, model: Model, results: Results) -> None:
        """What the other designs predict is a prior, which widens if the results contradict it."""
        prior = model.from_others
        if newcomers := results.designs[len(prior.mean) : len(self.counts)]:
            prior = Belief(*np.hstack([prior, model.untried_designs(newcomers)]))
        reach = np.sqrt(prior.std**2 + ALLOWANCE)
        centre, high = (self.scale(model.warp.inverse(prior.mean + up)) for up in (0, reach))
        means, variances = self.ordinary.mean, self.ordinary.std**2
        doubt = np.maximum((high - centre) ** 2, (means - centre) ** 2 / 4 - variances)
        trust = (doubt + 1e-300) / (doubt + 1e-300 + variances)
        self.ordinary = Belief(centre + trust * (means - centre), np.sqrt(trust * variances))
        self.weights = self.weights / trust


def _medians(values: Floats, which: Ints) -> Floats:
    counts, order = np.bincount(which), np.argsort(values)
    # NumPy sorts small integers by radix, which makes this several times as fast as `lexsort`.
    slots = which.astype(np.min_scalar_type(len(counts)))[order]
    ordered = values[order[np.argsort(slots, kind="stable")]]
    starts = np.cumsum(counts) - counts
    return ordered[starts + (counts - 1) // 2] / 2 + ordered[starts + counts // 2] / 2
