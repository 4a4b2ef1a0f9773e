"""What earlier campaigns, taken together, say of a new one.

Campaigns s and t, the new one included, are taken to have the covariance k(x,z) if s = t, and
ρ·k(x,z) if not. Given all the earlier scores, the new campaign then has the mean Σ_s c_s(x) and the
covariance e(x,z). The mean is linear in the scores, so c_s is exactly what campaign s contributes:
leaving it out treats that campaign as flat. Each campaign has a second c_s, for its results read
upside down. These follow all the first ones.
"""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from askew.arrays import Floats, chunks
from askew.gp.posterior import Posterior, gram_of
from askew.surrogate.features import chemistry_of
from askew.surrogate.kernel import Hyperparameters, SurrogateKernel

CORRELATION = 0.7
# On top of the fitted residual, for scores of variance 1.
NOISE = 0.1
# e is conditioned on only this many results, which can only overstate it.
_MOST_FOR_COVARIANCE = 250
# A campaign that cannot predict its own results may be sparse, and not worthless.
_LEAST_CREDENCE = 0.3


class Scored(NamedTuple):
    """A campaign's designs, with their mean results, of which more is better, and their scores."""

    name: str
    results: int
    points: Floats
    means: Floats
    scores: Floats
    reversed_scores: Floats
    counts: Floats


class Contributions(NamedTuple):
    """Points, each with a row of c_s(x) and one of v(x), where e(x,z) = k(x,z) − v(x)ᵀv(z)."""

    points: Floats
    contributions: Floats
    basis: Floats


class Consensus:
    """`credence` says how far each campaign's results predict each other, from 0.3 to 1.

    `forecasts` is the mean at each of the `points`, which are all the campaigns' designs.
    """

    def __init__(self, campaigns: Sequence[Scored], hyper: Hyperparameters) -> None:
        self.campaigns, sizes = campaigns, [len(each.scores) for each in campaigns]
        # Shuffled, so that the first few stand for all.
        order = np.random.default_rng(0).permutation(sum(sizes))
        which = np.repeat(np.arange(len(sizes)), sizes)[order]
        self.points = np.vstack([each.points for each in campaigns])[order]
        scores = np.concatenate([each.scores for each in campaigns])[order]
        backwards = np.concatenate([each.reversed_scores for each in campaigns])[order]
        counts = np.concatenate([each.counts for each in campaigns])[order]
        self.residual, precisions = hyper.residual, 1 / (hyper.residual + NOISE / counts)

        self.kernel = SurrogateKernel(hyper, chemistry_of(hyper.kinds, self.points))
        # A kernel remembers its last second argument, so this one is kept for the `points`.
        self._to_points = copy.copy(self.kernel)
        plain = gram_of(self._to_points, self.points)
        gram = np.where(which[:, None] == which, plain, CORRELATION * plain)
        pooled = Posterior(self.kernel, 1.0, self.points, scores, precisions, gram)
        own = which[:, None] == np.arange(len(sizes))
        self._coefficients = CORRELATION * pooled.solve(
            np.hstack([scores[:, None] * own, backwards[:, None] * own])
        )
        self.forecasts: Floats = CORRELATION * plain @ pooled.coefficients
        few = slice(_MOST_FOR_COVARIANCE)
        self._few = Posterior(
            self.kernel, 1.0, self.points[few], scores[few], precisions[few], gram[few, few]
        )
        left_out = pooled.leave_one_out.mean
        self.credence = np.array([_credence(scores[rows], left_out[rows]) for rows in own.T])

    def view(self, x: Floats) -> Contributions:
        few, terms = len(self._few.points), self._coefficients.shape[1]
        contributions, basis = np.empty((len(x), terms)), np.empty((len(x), few))
        for part in chunks(len(x), len(self.points)):
            cross = self._to_points.matrix(x[part], self.points)
            contributions[part] = cross @ self._coefficients
            basis[part] = self._few.whiten(CORRELATION * cross[:, :few])
        return Contributions(x, contributions, basis)

    def shares(self, x: Floats) -> Floats:
        """What each campaign contributes to the mean, taken as it is. A row for each campaign."""
        return self.view(x).contributions.T[: len(self.campaigns)]

    def covariance(self, x: Contributions, z: Contributions) -> Floats:
        values = self.kernel.matrix(x.points, z.points)
        values -= x.basis @ z.basis.T
        return values

    def variance(self, x: Contributions) -> Floats:
        explained: Floats = np.einsum("ij,ij->i", x.basis, x.basis)
        return self.kernel.diagonal(x.points) - explained

    def slope(self, x: Floats, by_contributions: Floats, by_basis: Floats | None = None) -> Floats:
        """The gradient of Σ_s by_contributions_s·c_s(x) + by_basisᵀv(x), with a row for each x."""
        weights = by_contributions @ self._coefficients.T
        if by_basis is not None:
            weights[:, : by_basis.shape[1]] += CORRELATION * self._few.weights_from(by_basis)
        return self._to_points.slope(x, self.points, weights)


def _credence(scores: Floats, left_out: Floats) -> float:
    """From the correlation of the two, in standard errors."""
    scores, left_out = scores - scores.mean(), left_out - left_out.mean()
    size = np.linalg.norm(scores) * np.linalg.norm(left_out)
    evidence = scores @ left_out / max(size, 1e-12) * np.sqrt(len(scores))
    return max(float(expit(1.5 * (evidence - 0.5))), _LEAST_CREDENCE)
