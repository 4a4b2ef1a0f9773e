"""The one predictive distribution of an outcome, which every forecast, chance and plot reads.

On the warped scale, a true value is its mean plus a multiple of Student's t. The surrogate's own
standard deviations are stretched until its intervals hold as often as they say, both for results
left out of the fit and for the forecasts that the study really made.
"""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.special import betaincinv, ndtri, stdtr, stdtrit

from askew.arrays import Floats, Ints
from askew.errors import TrialError
from askew.gp.posterior import Belief
from askew.surrogate.fits import Fitted
from askew.surrogate.model import Model, combine
from askew.surrogate.sources import in_their_units
from askew.surrogate.surrogate import Surface
from askew.surrogate.targets import bounds_of

# That of the intervals which are stored with suggestions.
LEVEL = 0.9
FREEDOM = 6
# So that a 90% interval is as wide as a normal's.
_T_SCALE = float(ndtri(0.5 + LEVEL / 2) / stdtrit(FREEDOM, 0.5 + LEVEL / 2))
_LEARNING, _WIDEST = 0.5, 4.0
_MOST_OPTIMISM = 0.2
# The warp hides some of the noise, so there may be this many times what the fit allows.
_BEYOND_THE_FIT = 2.5


class Forecast(NamedTuple):
    """A median and an interval, in the outcome's units: three numbers, or three arrays."""

    predicted: Any
    low: Any
    high: Any

    def signed(self, sign: float) -> "Forecast":
        """As the user sees it, who may be minimising."""
        return self if sign > 0 else Forecast(-self.predicted, -self.high, -self.low)

    def within(self, bounds: tuple[float, float]) -> "Forecast":
        return Forecast(*(np.clip(part, *bounds) for part in self))

    def each(self) -> "list[Forecast]":
        return list(map(Forecast._make, zip(*(part.tolist() for part in self), strict=True)))


class Predictive:
    """In rewards. A `slot` is a design's place among those measured, or -1 if it is untried."""

    def __init__(self, model: Model, in_box: bool = False) -> None:
        self.model, self.warp, self.targets = model, model.warp, model.targets
        # Until replicates tell them apart, the residual is taken for noise.
        self._hidden_noise = 0.0 if model.targets.noise_is_known else model.residual
        self._in_box = in_box

    @classmethod
    def of(cls, fitted: Fitted) -> "Predictive":
        assert fitted.model is not None
        return cls(fitted.model, not fitted.setup.space.has_rows)

    @cached_property
    def stretch(self) -> float:
        model, (made, missed) = self.model, self.model.summary.record
        if self.targets.is_binary:
            return 1.0
        mean, std = model.from_others
        misses = np.abs(model.values - mean) / np.sqrt(std**2 + model.variances)
        size = len(misses := np.sort(misses[~model.summary.doubted]))
        seen = np.interp(LEVEL * (size + 1), np.arange(size + 1), np.r_[0, misses])
        # A quantile is only as good as the number of results beyond it.
        trust = size * (1 - LEVEL) / (size * (1 - LEVEL) + 1)
        left_out = trust * seen + (1 - trust) * stdtrit(max(size - 1, 2), 0.5 + LEVEL / 2)
        # The hyperparameters have seen the results left out: Akaike's final prediction error.
        optimism = 1 + min((2 * model.surrogate.kinds.size + 3) / max(size, 1), _MOST_OPTIMISM)
        # Adaptive conformal inference (Gibbs & Candès, 2021): each miss too many widens the rest.
        excess = max(missed - (1 - LEVEL) * made, 0) / math.sqrt(min(made, 100) + 24)
        learned = math.exp(min(_LEARNING * excess, math.log(_WIDEST)))
        return float(optimism * learned * left_out / ndtri(0.5 + LEVEL / 2))

    def truth(self, points: Floats, slots: Ints | None = None) -> Belief:
        """The true value at each point, on the warped scale. A row of NaN gets NaN."""
        slots = np.full(len(points), -1) if slots is None else slots
        untried, (mean, std) = (
            (slots < 0) & ~np.isnan(points[:, 0]),
            np.full((2, len(slots)), np.nan),
        )
        if untried.any():
            chosen = points if untried.all() else points[untried]
            mean[untried], std[untried] = self.calibrated(self.model.untried(chosen))
            if self._noisier:
                luck = mean[untried] - self._noisier.values(chosen)
                std[untried] = np.hypot(std[untried], luck)
            mean[untried], std[untried] = self._extended(chosen, mean[untried], std[untried])
        if (own := slots >= 0).any():
            mean[own], std[own] = (part[slots[own]] for part in self.measured)
        return Belief(mean, std)

    def _extended(self, points: Floats, mean: Floats, std: Floats) -> Belief:
        """Beyond the space's ranges the surrogate levels off, but a trend may as well go on."""
        surrogate, numeric = self.model.surrogate, self.model.surrogate.kinds.numeric
        units = points[:, numeric]
        if (beyond := ((units < 0) | (units > 1)).any(axis=1)).any():
            edge, mirror = points[beyond], points[beyond]
            edge[:, numeric] = units[beyond].clip(0, 1)
            mirror[:, numeric] = (2 * edge[:, numeric] - units[beyond]).clip(0, 1)
            carried_on = 2 * surrogate.predict(edge)[0] - surrogate.predict(mirror)[0]
            half = (carried_on - mean[beyond]) / 2
            mean[beyond], std[beyond] = mean[beyond] + half, np.hypot(std[beyond], half)
        return Belief(mean, std)

    def calibrated(self, untried: Belief) -> Belief:
        variance = np.maximum(untried.std**2 - self._hidden_noise, 1e-24)
        return Belief(untried.mean, self.stretch * np.sqrt(variance))

    @cached_property
    def measured(self) -> Belief:
        """A design's own results count in full here, even if they are discounted for the others."""
        model = self.model
        if self.targets.noise_is_given:
            return combine(self.calibrated(model.from_others), model.values, model.variances)
        noise = self.stretch**2 * (model.variances + self._hidden_noise)
        mean, std = combine(self.calibrated(model.from_others), model.values, noise)
        # With no noise at all, or with as much as the results allow, the mean would move so far.
        luck = np.abs(model.values - mean) * ~model.summary.doubted
        if self._noisier:
            shrunk = mean - self._noisier.values(model.summary.points)
            luck = np.maximum(luck, np.abs(shrunk) * (model.fault_variances == 0))
        return Belief(mean, np.hypot(std, luck))

    @property
    def merits(self) -> Floats:
        """Of each measured design, for naming the best. With a standard error taken off, a repeated
        design beats a lucky lone result. While there may be no noise, the result has half the
        say."""
        mean, std = self.measured
        return mean - std if self.targets.noise_is_known else (mean + self.model.values) / 2

    @cached_property
    def _noisier(self) -> Surface | None:
        """The mean, if results were as noisy as they could be. A good one might then be luck."""
        surrogate = self.model.surrogate
        if self.targets.noise_is_known or not surrogate.noise_allowed:
            return None
        variances = surrogate.data.variances + _BEYOND_THE_FIT * surrogate.noise_allowed
        return surrogate.condition(surrogate.data._replace(variances=variances)).mean

    def of_truth(self, truth: Belief, level: float) -> Forecast:
        return self._bounded(truth, level, noisy=False)

    def of_result(self, truth: Belief, level: float) -> Forecast:
        """For the next result, or for a binary outcome's chance."""
        return self._bounded(truth, level, noisy=not self.targets.is_binary)

    def chance_within(self, truth: Belief, limits: tuple[float, float]) -> Floats:
        (least, most), (low, high) = limits, self.targets.bounds
        ends = np.array([least if least > low else -np.inf, most if most < high else np.inf])
        finite = np.isfinite(ends)
        ends[finite] = self.warp(ends[finite]) + np.array([-1e-9, 1e-9])[finite]
        reach = (ends[:, None] - truth.mean) / np.maximum(_T_SCALE * truth.std, 1e-15)
        return np.asarray(np.diff(stdtr(FREEDOM, reach), axis=0)[0])

    def draws(self, points: Floats, slots: Ints, count: int, rng: np.random.Generator) -> Floats:
        """True values, with a row for each draw. Points rise and fall together."""
        surrogate, (mean, std) = self.model.surrogate, self.truth(points, slots)
        centre, spread = surrogate.predict(points)
        own = 0.0 if self._in_box else math.sqrt(self.model.residual - self._hidden_noise)
        errors = surrogate.draw(points, count, rng) - centre
        errors += own * rng.normal(size=errors.shape)
        errors *= _T_SCALE * np.sqrt(FREEDOM / rng.chisquare(FREEDOM, (count, 1)))
        if self._in_box:
            std = np.minimum(std, self.stretch * spread)
        values = self.warp.inverse(mean + errors * std / np.maximum(np.hypot(spread, own), 1e-12))
        return np.asarray(values.clip(*self.targets.bounds))

    def _bounded(self, truth: Belief, level: float, noisy: bool) -> Forecast:
        """No result falls beyond a declared bound, so an interval that reaches one gives all its
        misses to the other side. It passes gradually to that as the bound comes further inside."""
        middle, low, high = self._unbounded(truth, level, noisy)
        least, most = self.targets.declared
        if level > 0.5 and (least > -np.inf or most < np.inf):
            _, inner_low, inner_high = self._unbounded(truth, 2 * level - 1, noisy)
            below, above = np.maximum([inner_low - low, high - inner_high], 1e-300)
            raised = below * (high - most).clip(0, above) / above
            high = high - above * (least - low).clip(0, below) / below
            low = low + raised
        return Forecast(middle, low, high).within(self.targets.bounds)

    def _unbounded(self, truth: Belief, level: float, noisy: bool) -> Forecast:
        warp, reach = self.warp, _T_SCALE * stdtrit(FREEDOM, 0.5 + level / 2)
        std = truth.std
        if noisy and not self.targets.noise_is_known:
            # Beside a measured design, the noise that the fit may have passed through is all there
            # is.
            least = self.model.surrogate.noise_allowed
            std = np.sqrt(np.maximum(std**2 + self.stretch**2 * self._hidden_noise, least))
        middle, low, high = warp.to_linked(truth.mean + np.outer((0, -1, 1), reach * std))
        if noisy:
            jitter = reach * self.targets.noise_at(warp.link.inverse(middle))
            low = middle - np.hypot(middle - low, jitter)
            high = middle + np.hypot(high - middle, jitter)
        return Forecast(*warp.link.inverse(np.array([middle, low, high])))


def flat_forecast(fitted: Fitted, level: float, noisy: bool) -> Forecast:
    """Where no design differs: Jeffreys's interval for a chance, or Student's, or a token band."""
    summary, setup = fitted.summary, fitted.setup
    if not (readings := summary.counts.sum()):
        by = f" by {last}" if (last := setup.tariff.last) else ""
        raise TrialError(
            f"There is nothing to predict from yet. Tell the study a result{by} first."
        )
    centre, tails = summary.means[summary.counts.argmax()], 0.5 + np.array([0, -level, level]) / 2
    if setup.outcome.binary:
        ones = abs(centre) * readings
        chances = betaincinv(ones + 0.5, readings - ones + 0.5, tails)
        return Forecast(*chances[:, None]).signed(setup.sign)
    half = abs(centre) or 1.0
    if scatter := summary.scatter.sum():
        variance = scatter / (readings - 1) * (noisy + 1 / readings)
        half = stdtrit(readings - 1, tails[2]) * np.sqrt(variance)
    band = Forecast(*(np.array([centre + side * half]) for side in (0, -1, 1)))
    return band.within(bounds_of(summary, setup))


def forecast_at(fitted: Fitted, points: Floats, slots: Ints, level: float) -> Forecast:
    """For a new result at each point, in the user's sign."""
    setup, usable = fitted.setup, ~np.isnan(points[:, 0])
    if fitted.model is not None:
        predictive = Predictive.of(fitted)
        return predictive.of_result(predictive.truth(points, slots), level).signed(setup.sign)
    # A cheap way may well have other units.
    if fitted.earlier and not fitted.earlier.ways and not fitted.summary.counts.any():
        bands = np.full((3, len(points)), np.nan)
        bands[:, usable] = in_their_units(fitted.earlier, points[usable], level)
        return Forecast(*bands).signed(setup.sign).within(setup.outcome.possible)
    flat = flat_forecast(fitted, level, noisy=True).signed(setup.sign)
    return Forecast(*np.repeat(flat, len(points), axis=1))
