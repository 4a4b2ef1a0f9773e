"""A Gaussian process in bounded memory, by projection onto inducing points (DTC).

With Z the inducing points, K_ZZ = LLᵀ and φ(x) = L⁻¹k_Z(x), the model is linear in ψ = (1, φ):

    y = ψ(x)ᵀθ + noise,    θ ~ N((centre, 0, …), diag(own, signal, …))

Variances are in units of the noise variance. While every observation is an inducing point this is
the exact posterior. Later ones are projected, so each still counts and none has to be kept.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import blas, lapack

from askew.arrays import Floats, Ints
from askew.gp.posterior import cholesky

# A point that the others explain up to this share of its variance is not worth a place.
NOVELTY = 1e-3
_GROWTH = 32
# The top of the grid is a floor on the noise, which absorbs what a smooth kernel cannot fit.
SIGNAL = np.logspace(-5, 1.7, 31)
OWN = np.logspace(-5, 3, 33)
# Log-normal priors on the two ratios, wide enough for clicks and for noiseless labels alike.
USUAL_LOG_SIGNAL, LOG_SPREAD = 1.0, 2.2


class SparsePrior(NamedTuple):
    """The constant term's mean and variance, and the variance of the kernel's part."""

    centre: float = 0.0
    own: float = 1.0
    signal: float = 1.0


class Moments(NamedTuple):
    """All that the observations say: Σ w·ψψᵀ, Σ w·ψ·y and Σ w·y²."""

    gram: Floats
    cross: Floats
    square: float

    @classmethod
    def of(cls, features: Floats, rewards: Floats, weights: Floats) -> "Moments":
        """From one row φ(x) for each observation."""
        roots = np.sqrt(weights)
        rows = np.column_stack([roots, features * roots[:, None]])
        return cls(rows.T @ rows, (roots * rewards) @ rows, float(weights @ rewards**2))

    def moved(self, change: Floats) -> "Moments":
        """In new features, which the old ones approximate as φ'(x)ᵀ = φ(x)ᵀ·change."""
        full = np.zeros((len(change) + 1, change.shape[1] + 1))
        full[0, 0], full[1:, 1:] = 1, change
        return Moments(full.T @ self.gram @ full, self.cross @ full, self.square)

    def discounted(self, keep: float) -> "Moments":
        return Moments(keep * self.gram, keep * self.cross, keep * self.square)


def choose_inducing(gram: Floats, preference: Floats, most: int) -> tuple[Ints, Floats]:
    """Pick points by pivoted Cholesky, each the least explained so far. Returns them and L⁻¹.

    `preference`, at most 1, multiplies a point's unexplained standard deviation.
    """
    if not most or not len(gram):
        return np.zeros(0, int), np.zeros((0, 0))
    weighted = gram * preference * preference[:, None]
    factor, order, rank, _ = lapack.dpstrf(weighted.T, tol=NOVELTY, lower=True, overwrite_a=True)
    size = min(rank, most)
    chosen = order[:size] - 1
    lower = np.tril(factor[:size, :size]) / preference[chosen, None]
    return chosen, lapack.dtrtri(lower, lower=True)[0]


class SparsePosterior:
    """The posterior over θ, updated in O(m²) for m inducing points.

    It never sees a point, only its kernel values against the inducing points. The arrays are padded
    with unused dimensions, so that BLAS can work on them in place as the points grow in number.
    """

    def __init__(
        self, prior: SparsePrior, whitener: Floats, mean: Floats, covariance: Floats, square: float
    ) -> None:
        self.prior, self.size, self.square = prior, len(whitener), square
        self._mean = mean
        self._covariance = covariance
        self._whitener = np.zeros((self.size + 1, self.size + 1))
        self._whitener[0, 0], self._whitener[1:, 1:] = 1, whitener
        self._pad()

    @classmethod
    def empty(cls, prior: SparsePrior) -> "SparsePosterior":
        return cls(prior, np.zeros((0, 0)), np.array([prior.centre]), np.array([[prior.own]]), 0.0)

    @classmethod
    def solve(cls, prior: SparsePrior, whitener: Floats, moments: Moments) -> "SparsePosterior":
        precision, shift = _prior_terms(prior, len(whitener))
        covariance = _inverse(moments.gram + np.diag(precision))
        mean = covariance @ (moments.cross + shift)
        return cls(prior, whitener, mean, covariance, moments.square)

    def arrays(self) -> tuple[Floats, Floats, Floats]:
        """L⁻¹, and the mean and covariance of θ."""
        used = self.size + 1
        lower = np.tril(self._covariance[:used, :used])
        return self._whitener[1:used, 1:used], self._mean[:used], lower + np.tril(lower, -1).T

    def state(self) -> tuple[Floats, Floats, Floats, float]:
        """The constructor's arguments after the prior."""
        return *self.arrays(), self.square

    def moments(self) -> Moments:
        _, mean, covariance = self.arrays()
        precision, shift = _prior_terms(self.prior, self.size)
        total = _inverse(covariance)
        return Moments(total - np.diag(precision), total @ mean - shift, self.square)

    def coefficients(self) -> Floats:
        """c with μ(x) = c₀ + Σ_j c_j·k(z_j, x)."""
        padded: Floats = blas.dtrmv(self._whitener, self._mean, lower=1, trans=1)
        return padded[: self.size + 1]

    def project(self, cross: Floats) -> tuple[Floats, Floats, float, float]:
        """For one k_Z(x): ψ, Σψ, the variance ψᵀΣψ, and the share of k(x,x) that Z misses."""
        padded = np.zeros(len(self._mean))
        padded[0], padded[1 : self.size + 1] = 1, cross
        features = blas.dtrmv(self._whitener, padded, lower=1, overwrite_x=1)
        gain = blas.dsymv(1.0, self._covariance, features, lower=1)
        variance, missed = blas.ddot(features, gain), 2 - blas.ddot(features, features)
        return features, gain, max(variance, 0.0), max(missed, 0.0)

    def observe(
        self, cross: Floats, reward: float, room: bool, weight: float = 1.0
    ) -> tuple[float, float, bool]:
        """Learn from one reward, and keep its point if there is room and it is novel.

        Returns the error and the variance of the forecast, and whether the point was kept.
        """
        features, gain, variance, missed = self.project(cross)
        error = reward - blas.ddot(features, self._mean)
        if kept := room and missed > NOVELTY:
            root, row = math.sqrt(missed), self.size + 1
            features[0] = 0
            self._whitener[row] = blas.dtrmv(self._whitener, features, lower=1, trans=1) / -root
            self._whitener[row, row] = 1 / root
            gain[row] = self.prior.signal * root
            variance += self.prior.signal * missed
        self._mean += gain * (error / (variance + 1 / weight))
        blas.dsyr(-1 / (variance + 1 / weight), gain, lower=1, a=self._covariance, overwrite_a=1)
        self.square += weight * reward * reward
        self.size += kept
        if self.size + 1 == len(self._mean):
            self._pad()
        return error, variance, kept

    def revise(self, cross: Floats, earlier: float, reward: float, weight: float) -> None:
        """As if an earlier observation at this point had had this reward."""
        self._mean += self.project(cross)[1] * (weight * (reward - earlier))
        self.square += weight * (reward * reward - earlier * earlier)

    def _pad(self) -> None:
        used = self.size + 1
        length = (used // _GROWTH + 1) * _GROWTH if used > 3 else 4
        mean, whitener = np.zeros(length), np.zeros((length, length), order="F")
        covariance = np.asfortranarray(self.prior.signal * np.eye(length))
        mean[:used], whitener[:used, :used] = self._mean, self._whitener
        covariance[:used, :used] = self._covariance
        self._mean, self._whitener, self._covariance = mean, whitener, covariance


def _prior_terms(prior: SparsePrior, size: int) -> tuple[Floats, Floats]:
    precision, shift = np.full(size + 1, 1 / prior.signal), np.zeros(size + 1)
    precision[0], shift[0] = 1 / prior.own, prior.centre / prior.own
    return precision, shift


def _inverse(matrix: Floats) -> Floats:
    lower: Floats = lapack.dpotri(cholesky(matrix), lower=True, overwrite_c=True)[0]
    return lower + np.tril(lower, -1).T


def fit_prior(groups: Sequence[Moments]) -> tuple[SparsePrior, float]:
    """The prior that the groups share, and the noise variance, which is 0 for constant rewards.

    From the marginal likelihood on a grid. It needs only moments, so every observation counts
    however long the run.
    """
    ones, both, squares, log_det = np.zeros((4, len(SIGNAL), len(OWN)))
    count = 0.0
    for moments in groups:
        a, b, c, determinant = (term[:, None] for term in _reduce(moments))
        damping = 1 + OWN * a
        ones += a / damping
        both += b / damping
        squares += c - OWN * b**2 / damping
        log_det += determinant + np.log(damping)
        count += moments.gram[0, 0]
    ones = np.maximum(ones, 1e-12)
    centre = both / ones
    noise = (squares - centre * both) / max(count - 1, 1)
    if count <= 1 or noise.min() <= 1e-14 * sum(moments.square for moments in groups) / count:
        return SparsePrior(float(centre[-1, -1])), 0.0
    log_signal, log_own = np.log(SIGNAL)[:, None], np.log(OWN)
    cost = (count - 1) * np.log(noise) + log_det + np.log(ones)
    cost += ((log_signal - USUAL_LOG_SIGNAL) ** 2 + log_own**2) / LOG_SPREAD**2
    belief = np.exp((cost.min() - cost) / 2)
    belief /= belief.sum()
    own, signal, noise_variance = (
        float(np.exp((belief * logs).sum())) for logs in (log_own, log_signal, np.log(noise))
    )
    return SparsePrior(float((belief * centre).sum()), own, signal), noise_variance


def _reduce(moments: Moments) -> tuple[Floats, Floats, Floats, Floats]:
    """1ᵀC⁻¹1, 1ᵀC⁻¹y, yᵀC⁻¹y and ln det C, with C = I + r·ΦΦᵀ for each signal ratio r."""
    gram, cross = moments.gram, moments.cross
    values, ones, rewards = np.zeros((3, 0))
    if len(cross) > 1:
        values, vectors, _ = lapack.dsyevd(gram[1:, 1:])
        values, ones, rewards = np.maximum(values, 0), gram[0, 1:] @ vectors, cross[1:] @ vectors
    shrink = 1 / (values + 1 / SIGNAL[:, None])
    return (
        np.maximum(gram[0, 0] - shrink @ ones**2, 0),
        cross[0] - shrink @ (ones * rewards),
        moments.square - shrink @ rewards**2,
        np.log1p(values * SIGNAL[:, None]).sum(axis=1),
    )
