"""How well the model that makes the user's forecasts predicts each design from all the others."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import chdtri, ndtri

from askew.arrays import Floats, Ints, rank_correlation
from askew.diagnosis.snapshot import NoiseEstimate, Sample, Snapshot
from askew.gp.posterior import Belief
from askew.surrogate.fits import Fitted
from askew.surrogate.forecasts import LEVEL, Predictive
from askew.surrogate.model import Model, tuned
from askew.surrogate.summary import Readings
from askew.surrogate.targets import Targets

_FOLDS, _MOST_REFITTED = 5, 200
_FEWEST_REFITTED = 5
# Of one design's passes and fails.
_MOST_COUNTED = 5
# The share of the variation that counts as any signal, and as a useful model. So does the ranking.
_SIGNAL, USEFUL, _WELL_RANKED = 0.1, 0.5, 0.7
_OWN_NOISE_FROM = 5
_GRID = (np.arange(200) + 0.5) / 200
_TINY = 1e-30
# The log of the true error at untried designs may differ from its estimate by this much more.
_UNTRIED, _UNFORESEEN = 1_000, 0.3

Usefulness = Literal["useful", "weak", "useless"]


class LeftOut(NamedTuple):
    """Each trial's result, and its forecast and 90% interval from the other designs alone."""

    trials: Ints
    values: Floats
    predicted: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True)
class ErrorEstimate:
    """How far a forecast is from the truth at an untried design, taken at random.

    `size` is a root mean square in the user's units, and `low` to `high` is its 90% interval.
    Where noise cannot be told apart, it is the distance from a result, and `includes_noise`.
    """

    size: float
    low: float
    high: float
    includes_noise: bool


class Skill(NamedTuple):
    """`explained` is a share of the results' variation, and `foreseen` one of the truth's."""

    explained: float
    ranking: float
    error: float
    coverage: float
    has_signal: bool
    foreseen: float
    estimate: ErrorEstimate

    @property
    def usefulness(self) -> Usefulness:
        if not self.has_signal:
            return "useless"
        return "useful" if self.foreseen >= USEFUL or self.ranking >= _WELL_RANKED else "weak"


def leave_one_out(fitted: Fitted, readings: Readings) -> LeftOut:
    predictive, setup = Predictive.of(fitted), fitted.setup
    belief = Belief(*(part[readings.designs] for part in _from_others(predictive.model, fitted)))
    forecast = predictive.of_result(predictive.calibrated(belief), LEVEL).signed(setup.sign)
    return LeftOut(readings.trials, setup.sign * readings.values, *forecast)


def _from_others(model: Model, fitted: Fitted) -> Belief:
    """A few designs flatter hyperparameters that have seen them, so those are fitted without."""
    summary, size = model.summary, len(model.summary.means)
    if not _FEWEST_REFITTED <= size <= _MOST_REFITTED:
        return model.from_others
    mean, std = np.empty((2, size))
    folds = np.random.default_rng(0).permutation(size) % _FOLDS
    for held in (folds == fold for fold in range(_FOLDS)):
        setup, warp = fitted.setup, model.warp
        targets = Targets(summary.only(~held), setup.noise, setup.repeats, warp.compress, warp.link)
        belief = Model(model.targets, tuned(fitted.prior, targets)).from_others
        mean[held], std[held] = belief.mean[held], belief.std[held]
    return Belief(mean, std)


def measure_skill(left_out: LeftOut, designs: Ints, sample: Sample, binary: bool) -> Skill:
    """Each design counts once, or a design that was run all day would decide everything.

    One pass or fail says so little that a few of them each count.
    """
    _, first, which, counts = np.unique(
        designs, return_index=True, return_inverse=True, return_counts=True
    )
    shares, size, unit = (
        np.minimum(counts, _MOST_COUNTED if binary else 1),
        len(counts),
        sample.unit,
    )
    weights = (shares / counts)[which] / shares.sum()
    values, predicted = (sample.warp(sample.sign * part) for part in left_out[1:3])
    error = float(weights @ (values - predicted) ** 2)
    means = np.bincount(which, values) / counts
    others = (means.sum() - means) / (size - 1)
    spread = float(weights @ (values - others[which]) ** 2)
    ranking = rank_correlation(means, predicted[first])
    inside = (left_out.low <= left_out.values) & (left_out.values <= left_out.high)
    # The output warp flattens bad outcomes, so designs may be well ordered and yet badly forecast.
    has_signal = 1 - error / spread > _SIGNAL or ranking * math.sqrt(size - 1) > 2
    squares = np.bincount(which, (values - means[which]) ** 2).astype(float)
    middle, low, high = _true_error(means - predicted[first], counts, squares, sample.noise)
    # The noise is in both `spread` and `error`, so their difference is free of it.
    foreseen = max(spread - error, 0.0)
    return Skill(
        1 - error / spread,
        ranking,
        unit * math.sqrt(error),
        round(float(weights @ inside), 9),
        has_signal,
        foreseen / (foreseen + middle**2),
        ErrorEstimate(unit * middle, unit * low, unit * high, sample.noise.estimate is None),
    )


def at_untried(estimate: ErrorEstimate, snapshot: Snapshot, sample: Sample) -> ErrorEstimate:
    """From the error at the measured designs, which crowd where the search has been.

    It is scaled by how much less sure the model is elsewhere. That is the model's own word, so the
    interval widens with it.
    """
    predictive = Predictive.of(snapshot.fitted)
    points = snapshot.sample_untried(_UNTRIED, np.random.default_rng(0))
    if not len(points):
        return estimate

    def spread(belief: Belief) -> float:
        at = belief.mean + np.outer(ndtri(_GRID[10::20]), belief.std)
        values = sample.warp(predictive.warp.inverse(at).clip(*predictive.targets.bounds))
        return float(np.sqrt(values.var(axis=0).mean())) or _TINY

    model = predictive.model
    ratio = spread(model.untried(points)) / spread(model.from_others)
    sides = np.log(np.maximum([estimate.low, estimate.high], _TINY) / (estimate.size or _TINY))
    doubt = math.hypot(math.log(ratio) / 2, _UNFORESEEN)
    low, high = np.exp([-1, 1] * np.hypot(sides, doubt)).tolist()
    size = estimate.size * ratio
    return replace(estimate, size=size, low=size * low, high=size * high)


def _true_error(
    misses: Floats, counts: Ints, squares: Floats, noise: NoiseEstimate
) -> tuple[float, float, float]:
    """The root mean square of the misses once the noise is taken out, and an interval for it.

    The mean square miss is taken to be log-normal, and the noise's variance inverse χ². Their
    difference is known to be positive, so it is never simply cut off at 0.
    """
    size, total = len(misses), float(np.mean(misses**2)) or _TINY
    pooled, freedom = (noise.estimate or 0.0) ** 2, noise.freedom * (noise.given is None)
    # Noise may differ between designs, and a given one may be only a bound.
    own = counts >= _OWN_NOISE_FROM
    variances = np.where(own, squares / np.maximum(counts - 1, 1), pooled) / counts
    expected = variances + max(total - variances.mean(), 0.0)
    if_normal = 2 * np.mean(expected**2) / expected.mean() ** 2
    relative = max(np.var(misses**2 / total, ddof=1), if_normal) / size
    noises = min(variances.mean(), total) * (freedom / chdtri(freedom, _GRID) if freedom else 1.0)

    def quantiles(variance: float, levels: list[float]) -> Floats:
        left = total * np.exp(math.sqrt(variance) * ndtri(_GRID))[:, None] - noises
        return np.asarray(np.sqrt(np.quantile(left[left > 0], levels)))

    # Other designs' misses vary by chance as much as these did, which doubles the variance.
    low, high = quantiles(2 * relative, [0.5 - LEVEL / 2, 0.5 + LEVEL / 2]).tolist()
    return float(quantiles(relative, [0.5])[0]), low, high
