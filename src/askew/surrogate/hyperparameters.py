"""The most probable hyperparameters of the surrogate's kernel, for targets of unit variance."""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg import eigh
from scipy.special import softmax

from askew.arrays import Floats
from askew.errors import NumericalError
from askew.gp.likelihood import Likelihood, descend
from askew.surrogate.features import TRUST_PRIOR, TRUSTS, ColumnKinds
from askew.surrogate.kernel import Gram, Hyperparameters

# Added to every residual variance, which keeps the kernel matrix well away from singular.
LEAST_RESIDUAL = 1e-6
# Before any result, every scale is known to within a factor of two, and so a variance to four.
_SPREAD = math.log(2)
_FARTHEST = 5.0
_LARGEST_RESIDUAL = 3.0
_COLD_STEPS = 30
_WARM_STEPS = 8


class Prior(NamedTuple):
    """A normal on each entry of the vector that `Hyperparameters` reads."""

    centre: Floats
    spread: Floats


def prior_for(kinds: ColumnKinds) -> Prior:
    """One set of constants for all tables. Distances grow like √d, so lengthscales do too."""
    lengthscales = np.full(kinds.size, -1.2)
    # Beside numbers, labels share less, as each may have an optimum of its own.
    lengthscales[kinds.labelled] = -0.5 if len(kinds.numeric) else 0.15
    lengthscales[list(kinds.libraries)] = 1.0
    scales = np.r_[lengthscales + math.log(kinds.size) / 2, np.zeros(len(kinds.numeric))]
    joint, own, residual, fragments = 0.5, -1.0, -2.5 if kinds.libraries else -5.0, -1.8
    variances = np.r_[joint, own, residual, np.full(kinds.blocks, fragments)]
    squared = np.repeat([1, 2], [len(scales), len(variances)])
    spread = _SPREAD * squared
    spread[kinds.labelled] *= 1.5
    return Prior(np.r_[scales, variances], spread)


def _prior_pull(standardised: Floats, columns: int) -> Floats:
    """The prior's precision times `standardised`.

    Half of each lengthscale's variance is common to all, so that what some columns show of the
    outcome's roughness counts for the others. The remaining entries are independent.
    """
    lengthscales, pull = standardised[:columns], standardised.copy()
    pull[:columns] = 2 * (lengthscales - lengthscales.sum() / (columns + 1))
    return pull


class LogPosterior:
    """Minus the log posterior of the hyperparameters, and its gradient."""

    def __init__(self, kinds: ColumnKinds, points: Floats, targets: Floats, noise: Floats) -> None:
        self.kinds, self.targets, self.noise = kinds, targets, noise + LEAST_RESIDUAL
        self.prior, self._gram = prior_for(kinds), Gram(kinds, points)

    def __call__(self, standardised: Floats) -> tuple[float, Floats]:
        kinds = self.kinds
        hyper = Hyperparameters(kinds, self.prior.centre + self.prior.spread * standardised)
        gram, gradient_for = self._gram.at(hyper)
        gram.flat[:: len(gram) + 1] += hyper.residual + self.noise
        try:
            likelihood = Likelihood.of(gram, self.targets)
        except NumericalError:
            return 1e12, standardised
        by_prior, weights = _prior_pull(standardised, kinds.size), likelihood.slope()
        gradient = gradient_for(weights)
        gradient[-1 - kinds.blocks] = hyper.residual * weights.trace() / 2
        loss = likelihood.cost + standardised @ by_prior / 2
        return float(loss), gradient * self.prior.spread + by_prior


def fit(
    kinds: ColumnKinds, points: Floats, targets: Floats, noise: Floats, start: Floats | None = None
) -> Hyperparameters:
    """`noise` is the known variance of each target. From a `start`, a few steps are enough."""
    objective = LogPosterior(kinds, points, targets, noise)
    centre, spread = objective.prior
    begin = np.zeros(len(centre)) if start is None else (start - centre) / spread
    steps = _COLD_STEPS if start is None else _WARM_STEPS
    found = descend(objective, begin, _FARTHEST, wall=50, tolerance=0.1, steps=steps)
    return Hyperparameters(kinds, centre + spread * found)


def with_trust(
    hyper: Hyperparameters, points: Floats, targets: Floats, noise: Floats
) -> Hyperparameters:
    """Leaning on each label's descriptors as far as the results bear them out.

    A column's labels are correlated by (1 − w)·plain + w·described. Each w is the posterior mean of
    a few values, by the marginal likelihood under the other hyperparameters as they were fitted.
    """
    kinds, vector, trust = hyper.kinds, hyper.vector, list(hyper.kinds.trust)

    def evidence(i: int, weight: float) -> float:
        tried = kinds.trusting([*trust[:i], weight, *trust[i + 1 :]])
        gram, _ = Gram(tried, points).at(Hyperparameters(tried, vector))
        return -Likelihood.of(gram + np.diag(noise + hyper.residual + LEAST_RESIDUAL), targets).cost

    try:
        for i in range(len(trust)):
            chances = softmax(np.log(TRUST_PRIOR) + [evidence(i, weight) for weight in TRUSTS])
            trust[i] = float(chances @ TRUSTS)
    except NumericalError:
        return hyper
    return Hyperparameters(kinds.trusting(trust), vector) if trust else hyper


def residuals_allowed(
    hyper: Hyperparameters, points: Floats, targets: Floats, noise: Floats
) -> tuple[float, float]:
    """The residual to go by, and about the largest that the results allow.

    A flexible kernel passes through noise, so the most probable residual is too small. The first is
    its mean under a prior nearly flat in its log, and the second twice its mean under a flat one.
    """
    gram, _ = Gram(hyper.kinds, points).at(hyper)
    spectrum, vectors = eigh(gram + np.diag(noise), driver="evd", check_finite=False)
    sizes = hyper.residual * np.geomspace(1, max(_LARGEST_RESIDUAL / hyper.residual, 1), 16)
    # More noise leaves less for the kernel.
    shares = 0.5 ** np.arange(5)[:, None]
    variances = np.maximum(spectrum, 0) * shares[..., None] + sizes[:, None] + LEAST_RESIDUAL
    costs = (np.log(variances) + (targets @ vectors) ** 2 / variances).sum(axis=2) / 2
    chances = softmax(-costs - (np.log(shares) / (2 * _SPREAD)) ** 2 / 2).sum(axis=0)
    low = chances * sizes**-0.25
    return float(low @ sizes / low.sum()), 2 * float(chances @ sizes**2 / (chances @ sizes))
