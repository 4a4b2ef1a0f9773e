"""From a surrogate's beliefs to intervals in the outcome's own units."""

from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtri, stdtrit

from askew.arrays import Floats, Ints
from askew.errors import TrialError
from askew.gp.posterior import Belief
from askew.surrogate.fits import Fitted
from askew.surrogate.model import Model, Targets, combine, tuned
from askew.surrogate.related import in_their_units
from askew.surrogate.summary import Summary

_NOISE_SHARE = 0.75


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


def forecast_of(model: Model, belief: Belief, level: float) -> Forecast:
    """For a new result of a design with this true value.

    No result falls beyond a declared bound, so an interval that reaches one gives all its misses
    to the other side. It passes gradually to that as the bound comes further inside it.
    """
    middle, low, high = _unbounded(model, belief, level)
    least, most = model.targets.declared
    if level > 0.5 and (least > -np.inf or most < np.inf):
        _, inner_low, inner_high = _unbounded(model, belief, 2 * level - 1)
        below, above = np.maximum([inner_low - low, high - inner_high], 1e-300)
        raised = below * (high - most).clip(0, above) / above
        high = high - above * (least - low).clip(0, below) / below
        low = low + raised
    return Forecast(middle, low, high).within(model.targets.bounds)


def _unbounded(model: Model, belief: Belief, level: float) -> Forecast:
    half = _multiplier(model, level) * belief.std
    middle, low, high = model.warp.inverse(belief.mean + np.outer((0, -1, 1), half))
    if model.targets.noise:
        jitter = ndtri(0.5 + level / 2) * model.targets.noise
        low, high = (
            middle - np.hypot(middle - low, jitter),
            middle + np.hypot(high - middle, jitter),
        )
    return Forecast(middle, low, high)


def forecast_measured(model: Model, slots: Ints, level: float) -> Forecast:
    """For a new result of these measured designs."""
    mean, std = (part[slots] for part in model.reported)
    # Were r all noise or none of it, the estimate would move about this far again.
    doubt = model.measured.mean[slots] - mean
    std = np.sqrt(std**2 + doubt**2 + model.unproven_noise)
    if model.targets.noise_is_known:
        return forecast_of(model, Belief(mean, std), level)
    # A flexible kernel passes through noise, so the fitted residual says little of its size.
    # The interval also covers the case that most of what the others cannot predict is noise.
    others, spread = (part[slots] for part in model.from_others)
    noise = _NOISE_SHARE * spread**2
    lucky = combine(Belief(others, np.sqrt(spread**2 - noise)), model.targets.values[slots], noise)
    std = np.maximum(std, np.sqrt(lucky.std**2 + noise))
    fitted, shrunk = (forecast_of(model, Belief(at, std), level) for at in (mean, lucky.mean))
    return Forecast(
        fitted.predicted, np.minimum(fitted.low, shrunk.low), np.maximum(fitted.high, shrunk.high)
    )


def _multiplier(model: Model, level: float) -> float:
    """Standard deviations to a side, from how far off the surrogate was for results left out."""
    size = len(misses := model.misses)
    seen = np.interp(level * (size + 1), np.arange(size + 1), np.r_[0, misses]) if size else 0
    # A quantile is only as good as the number of results beyond it.
    trust = size * (1 - level) / (size * (1 - level) + 1)
    textbook = stdtrit(max(size - 1, 2), 0.5 + level / 2)
    # The hyperparameters have seen the results left out: Akaike's final prediction error.
    optimism = 1 + min((2 * model.surrogate.kinds.size + 3) / max(size, 1), 0.5)
    return optimism * float(trust * seen + (1 - trust) * textbook)


def flat_forecast(summary: Summary, level: float, noisy: bool) -> Forecast:
    """Where no design differs: Student's interval or, with no scatter either, a token band."""
    if not (readings := summary.counts.sum()):
        raise TrialError("There is nothing to predict from yet. Tell the study a result first.")
    centre = summary.means[summary.counts.argmax()]
    half = abs(centre) or 1.0
    if scatter := summary.scatter.sum():
        variance = scatter / (readings - 1) * (noisy + 1 / readings)
        half = stdtrit(readings - 1, 0.5 + level / 2) * np.sqrt(variance)
    return Forecast(*(np.array([centre + side * half]) for side in (0, -1, 1)))


def broadened(fitted: Fitted) -> Model | None:
    """Its model or, if that one's warp hides the bad half, one with a broader warp."""
    if (model := fitted.model) is None:
        return None
    targets = Targets.of(model.summary, fitted.setup, broad=True)
    if targets.warp == model.warp:
        return model
    return Model(targets, tuned(fitted.prior, targets, model.doubted), model.doubted)


def forecast_at(
    fitted: Fitted, model: Model | None, points: Floats, slots: Ints, level: float
) -> Forecast:
    """For a new result at each point, in the user's sign. A slot of -1 marks an untried design."""
    setup, usable = fitted.setup, ~np.isnan(points[:, 0])
    if model is None and fitted.earlier and not fitted.summary.counts.any():
        bands = np.full((3, len(points)), np.nan)
        bands[:, usable] = in_their_units(fitted.earlier, points[usable], level)
        return Forecast(*bands).signed(setup.sign).within(setup.outcome.possible)
    if model is None:
        flat = flat_forecast(fitted.summary, level, noisy=True).signed(setup.sign)
        return Forecast(*np.repeat(flat, len(points), axis=1)).within(setup.outcome.possible)
    mean, std = np.full((2, len(points)), np.nan)
    mean[usable], std[usable] = model.untried(points if usable.all() else points[usable])
    forecast = forecast_of(model, Belief(mean, std), level)
    if (measured := slots >= 0).any():
        own = forecast_measured(model, slots[measured], level)
        for part, values in zip(forecast, own, strict=True):
            part[measured] = values
    return forecast.signed(setup.sign)
