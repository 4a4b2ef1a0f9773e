"""The true values of the measured designs, allowing for luck in their results.

A flexible kernel passes through noise, so the one fit that guides the search says little of how
lucky the top result was. Here the kernel is fitted under several sizes of noise, and of the
designs' own residuals, and the beliefs are mixed by the evidence for each. An interval covers
every case that the results leave plausible.
"""

import copy
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import chdtri, ndtri, softmax

from askew.arrays import Floats
from askew.gp.likelihood import Likelihood
from askew.gp.posterior import Belief, gram_of
from askew.surrogate.fits import Fitted
from askew.surrogate.forecasts import Forecast
from askew.surrogate.gaussian_process import DefaultProcess
from askew.surrogate.hyperparameters import prior_cost
from askew.surrogate.model import MOST_DESIGNS_TUNED, Model, Targets, combine, tuned
from askew.surrogate.warps import OutputWarp

# Variances beyond the fitted residual, on the scale where the results have a variance of 1.
# The output warp would distort heavy noise, so the larger ones are fitted without it.
_UNEXPLAINED = ((0.03, True), (0.15, True), (0.15, False), (0.45, False), (0.9, False))
# Without replicates, nothing tells how much of that is noise.
_NOISE_SHARES = (0.0, 0.5, 1.0)
# A case is plausible if its log evidence is within this of the best.
_PLAUSIBLE = 4.0


class _Case(NamedTuple):
    evidence: float
    warp: OutputWarp
    belief: Belief

    def at(self, deviations: float) -> Floats:
        return self.warp.inverse(self.belief.mean + deviations * self.belief.std)


class TrueValues:
    """`mean` and `std` have an entry for each design, in the outcome's units. More is better."""

    def __init__(self, model: Model, fitted: Fitted) -> None:
        cases = list(_cases(model, fitted))
        least = max(case.evidence for case in cases) - _PLAUSIBLE
        self._cases = [case for case in cases if case.evidence >= least]
        self._bounds = model.targets.bounds
        weights, means = softmax([case.evidence for case in self._cases]), self._at(0)
        self.mean: Floats = weights @ means
        self.std: Floats = weights @ np.hypot((self._at(1) - self._at(-1)) / 2, means - self.mean)

    def forecast(self, slot: int, level: float) -> Forecast:
        reach, middle = ndtri(0.5 + level / 2), self.mean[slot]
        ends = middle, self._at(-reach)[:, slot].min(), self._at(reach)[:, slot].max()
        return Forecast(*np.array(ends)[:, None]).within(self._bounds)

    def _at(self, deviations: float) -> Floats:
        return np.array([case.at(deviations) for case in self._cases])


def _cases(model: Model, fitted: Fitted) -> Iterator[_Case]:
    setup = fitted.setup
    summary, fits = model.summary, [(model, model.targets.variances)]
    if setup.noise == 0:
        values = model.targets.values
        yield _Case(0.0, model.warp, Belief(values, np.zeros(len(values))))
        return
    # Past the size of a fit, the results leave little doubt about the hyperparameters.
    refit = len(summary.means) <= MOST_DESIGNS_TUNED and isinstance(fitted.prior, DefaultProcess)
    for extra, compress in _UNEXPLAINED if refit else ():
        targets = Targets(summary, setup.noise, setup.repeats, compress=False)
        targets = copy.copy(model.targets) if compress else targets
        measured, targets.variances = targets.variances, targets.variances + extra
        surrogate = tuned(fitted.prior, targets, model.doubted)
        fits.append((Model(targets, surrogate, model.doubted), measured))
    freedom = float(np.maximum(summary.counts - 1, 0).sum())
    for fit, measured in fits:
        (mean, std), evidence = fit.from_others, _evidence(fit) if len(fits) > 1 else 0.0
        # The variance that is each design's own, whether its residual or the noise of its mean.
        spread, own = std**2 + fit.targets.variances, fit.residual + fit.targets.variances
        if setup.noise is not None:
            noises = [measured]
        elif freedom:
            stretches = freedom / chdtri(freedom, np.array([0.2, 0.5, 0.8]))
            noises = [np.minimum(stretch * measured, own) for stretch in stretches]
        else:
            noises = [share * own for share in _NOISE_SHARES]
        for noise in noises:
            others = Belief(mean, np.sqrt(np.maximum(spread - noise, 1e-12)))
            yield _Case(evidence, fit.warp, combine(others, fit.targets.values, noise))


def _evidence(fit: Model) -> float:
    """The log posterior density of its hyperparameters, with the Jacobian of its warp."""
    process = fit.surrogate
    assert isinstance(process, DefaultProcess)
    posterior, means, step = process.posterior, fit.summary.means, fit.warp.unit / 100
    covariance = gram_of(posterior.kernel, posterior.points) + np.diag(1 / posterior.counts)
    slopes = np.maximum((fit.warp(means + step) - fit.warp(means)) / step, 1e-300)
    surprises = posterior.means - posterior.kernel.prior_mean(posterior.points)
    cost = Likelihood.of(covariance, surprises).cost + prior_cost(process.hyper)
    return float(np.log(slopes).sum() - cost)
