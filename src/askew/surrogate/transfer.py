"""A surrogate's prior, where there are other sources to lean on.

    f(x) = √a·(W·Σ_s w_s·c_s(x) + √L·ε(x) + √O·δ(x) + offset)

`consensus` says what c_s is, and ε has its covariance e. δ has the study's own kernel. A hypothesis
says of each source whether it agrees (w_s near 1), says nothing (w_s near 0) or is reversed (the
same, for its second c_s), and how much they explain (W, L and O). Under one more, f is δ alone.
The scale a is unknown, so no source's units matter. The study's results weigh the hypotheses,
and the prior that is used has the mean and the covariance of their mixture.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from askew.arrays import Floats, evenly
from askew.gp.posterior import gram_of
from askew.kernels import Kernel
from askew.surrogate.consensus import Consensus, Contributions

# Rows of W², L, O and a prior chance. A campaign's doubt lies in ε, and a cheap way's in δ.
_OF_CAMPAIGNS = ((1.0, 0.1, 0.007, 0.1), (1.0, 1.0, 0.07, 0.8), (1.0, 8.0, 0.56, 0.1))
_OF_WAYS = (
    (0.3, 0.3, 0.009, 0.25),
    (0.26, 0.26, 0.04, 0.3),
    (0.19, 0.19, 0.11, 0.25),
    (0.1, 0.1, 0.2, 0.2),
)
_OWN_ALONE = 0.22
# The prior chances that all agree, that all are reversed, that they differ, and that none counts.
_AGREE, _REVERSED, _MIXED, _NONE = 0.75, 0.05, 0.1, 0.1
# The standard deviation of what the weights have in common, and of each one's share of the rest.
_WEIGHT_SPREAD = 0.2
# ln a is normal. The runs gather where f is high, so f varies more than their results do.
_SCALE_MIDDLE, _SCALE_SPREAD = 1.5, 1.5
_LOG_SCALES = _SCALE_MIDDLE + np.linspace(-6, 6, 49)
_MOST_WEIGHED = 150


class Leaning(NamedTuple):
    """The prior is N(weightsᵀφ(x), φ(x)ᵀ·doubt·φ(z) + leftover·e + own·k + offset).

    φ is the sources' contributions less `centre`. `chances` has a row for each source: that it
    is reversed, that it says nothing, and that it agrees.
    """

    weights: Floats
    doubt: Floats
    leftover: float
    own: float
    offset: float
    centre: Floats
    chances: Floats

    @property
    def net_weights(self) -> Floats:
        """Of each source, with that of its results read upside down taken off."""
        forwards, backwards = np.split(self.weights, 2)
        return forwards - backwards


class TransferKernel(Kernel):
    def __init__(self, own: Kernel, consensus: Consensus, leaning: Leaning) -> None:
        self.own, self.consensus, self.leaning = own, consensus, leaning
        self._recent: list[Contributions] = []

    def matrix(self, x: Floats, z: Floats) -> Floats:
        left, right, leaning = self._view(x), self._view(z), self.leaning
        values = leaning.leftover * self.consensus.covariance(left, right)
        values += leaning.own * self.own.matrix(x, z)
        values += left.contributions @ (leaning.doubt @ right.contributions.T) + leaning.offset
        return values

    def diagonal(self, x: Floats) -> Floats:
        view, leaning = self._view(x), self.leaning
        values = leaning.leftover * self.consensus.variance(view)
        values += leaning.own * self.own.diagonal(x) + leaning.offset
        values += (view.contributions @ leaning.doubt * view.contributions).sum(axis=1)
        return values

    def prior_mean(self, x: Floats) -> Floats:
        return self._view(x).contributions @ self.leaning.weights

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        right, leaning = self._view(z), self.leaning
        slope = leaning.leftover * self.consensus.kernel.slope(x, z, weights * right.left)
        slope += leaning.own * self.own.slope(x, z, weights)
        return slope + self._through_view(x, weights @ right.contributions, weights @ right.basis)

    def diagonal_slope(self, x: Floats) -> Floats:
        view, leaning = self._view(x), self.leaning
        slope = leaning.leftover * self.consensus.kernel.diagonal_slope(x)
        slope += leaning.own * self.own.diagonal_slope(x)
        return slope + 2 * self._through_view(x, view.contributions, view.basis)

    def prior_mean_slope(self, x: Floats) -> Floats:
        return self.consensus.slope(x, self.leaning.weights[None])

    def _through_view(self, x: Floats, contributions: Floats, basis: Floats) -> Floats:
        leaning = self.leaning
        return self.consensus.slope(x, contributions @ leaning.doubt, -leaning.leftover * basis)

    def _view(self, x: Floats) -> Contributions:
        """A posterior asks several things of the same points in a row, so the last are kept."""
        recent = self._recent
        found = next((view for view in recent if np.array_equal(view.points, x)), None)
        if found is None:
            found = self.consensus.view(x.copy())
            found.contributions[:] -= self.leaning.centre
        self._recent = [found, *(view for view in recent if view is not found)][:3]
        return found


def leaning_on(
    consensus: Consensus, own: Kernel, points: Floats, values: Floats, noise: Floats
) -> TransferKernel:
    """The prior for these warped `values`. While they show no difference, its unit is a score."""
    signs, priors = _patterns(consensus.credence)
    count = signs.shape[1]
    # The contributions share out one mean, so the fewer that count, the more each must.
    patterns = np.hstack([signs > 0, signs < 0]) * count / np.abs(signs).sum(axis=1, keepdims=True)
    spread = _WEIGHT_SPREAD**2 * np.pad(1 + count * np.eye(count), (0, count))
    weighed = evenly(np.argsort(values, kind="stable"), _MOST_WEIGHED)
    view, values, noise = consensus.view(points[weighed]), values[weighed], noise[weighed]
    centre = view.contributions.mean(axis=0)
    # From here on, a hypothesis is a row: each split with each pattern, and last, δ alone.
    splits = _OF_WAYS if consensus.ways else _OF_CAMPAIGNS
    *parts, shares = np.array(splits).T
    log_priors = np.log(np.r_[np.outer(shares, priors).ravel(), _NONE])
    if np.ptp(values) > 0:
        features, alone = view.contributions - centre, gram_of(own, view.points)
        unexplained = consensus.covariance(view, view)
        doubted, means = features @ spread @ features.T, patterns @ features.T
        evidence = [
            _evidence(
                w2 * doubted + 1 + left * unexplained + o * alone, w2**0.5 * means, values, noise
            )
            for w2, left, o, _ in splits
        ]
        evidence.append(_evidence(_OWN_ALONE * alone, np.zeros((1, len(values))), values, noise))
        joint = np.vstack(evidence) - ((_LOG_SCALES - _SCALE_MIDDLE) / _SCALE_SPREAD) ** 2 / 2
        chances = softmax(joint + log_priors[:, None]).sum(axis=1)
        scales = np.exp(softmax(joint, axis=1) @ _LOG_SCALES)
    else:
        chances, scales, centre = softmax(log_priors), np.ones(len(log_priors)), 0 * centre

    signs, patterns = (
        np.pad(np.tile(each, (len(shares), 1)), ((0, 1), (0, 0))) for each in (signs, patterns)
    )
    explained, leftover, own_share = (
        np.r_[np.repeat(part, len(priors)), last] * scales
        for part, last in zip(parts, (0.0, 0.0, _OWN_ALONE), strict=True)
    )
    weights = np.sqrt(explained)[:, None] * patterns
    mean, offset = chances @ weights, float(chances[:-1] @ scales[:-1])
    doubt = (weights - mean).T * chances @ (weights - mean) + chances @ explained * spread
    by_source = np.column_stack([chances @ (signs == sign) for sign in (-1, 0, 1)])
    sizes = float(chances @ leftover), float(chances @ own_share)
    leaning = Leaning(mean, doubt, *sizes, offset, centre, by_source)
    return TransferKernel(own, consensus, leaning)


def _patterns(credence: Floats) -> tuple[Floats, Floats]:
    """Rows of signs, one for each source, and their prior chances.

    Where they differ, one stands apart from the rest: it, or they, are reversed or say nothing.
    """
    count = len(credence)
    signs, priors = np.array([[1.0], [-1.0]]) * np.ones(count), np.array([_AGREE, _REVERSED])
    if count > 1:
        one = np.eye(count)
        mixed = np.unique(np.vstack([one, 1 - one, -one, 1 - 2 * one, 2 * one - 1]), axis=0)
        if count > 2:
            # One agrees, another is reversed, and the rest say nothing.
            mixed = np.vstack([mixed, (one[:, None] - one)[one == 0]])
        odds = np.where((mixed < 0).any(axis=1), _REVERSED / _NONE, 1.0)
        signs, priors = np.vstack([signs, mixed]), np.r_[priors, _MIXED * odds / odds.sum()]
    return signs, priors * np.where(signs, credence, 1.0).prod(axis=1)


def _evidence(covariance: Floats, means: Floats, values: Floats, noise: Floats) -> Floats:
    """ln N(values; √a·mean, a·covariance + noise) less a constant, by mean and then by scale a."""
    root, scales = np.sqrt(noise), np.exp(_LOG_SCALES)[:, None]
    spectrum, vectors = np.linalg.eigh(covariance / root / root[:, None])
    variances = scales * np.maximum(spectrum, 0) + 1
    misses = values / root @ vectors - np.sqrt(scales) * (means / root @ vectors)[:, None]
    evidence: Floats = -(misses**2 / variances + np.log(variances)).sum(axis=-1) / 2
    return evidence
