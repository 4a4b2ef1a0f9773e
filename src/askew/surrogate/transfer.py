"""A surrogate's prior, where there are earlier campaigns to lean on.

    f(x) = √a·(Σ_s w_s·c_s(x) + L·(ε(x) + √0.07·δ(x)) + offset)

`consensus` says what c_s is, and ε has its covariance e. δ has the study's own kernel. A hypothesis
says of each campaign whether it agrees (w_s near 1), says nothing (w_s near 0) or is reversed (the
same, for its second c_s), and how much they leave unexplained (L). Under one more, f is δ alone.
The scale a is unknown, so no campaign's units matter. The study's results weigh the hypotheses,
and the prior that is used has the mean and the covariance of their mixture.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from askew.arrays import Floats, evenly
from askew.gp.posterior import gram_of
from askew.kernels import Kernel
from askew.surrogate.consensus import Consensus, Contributions

# L², and the prior chance of each.
_LEFTOVERS = ((0.1, 0.1), (1.0, 0.8), (8.0, 0.1))
_OWN, _OWN_ALONE = 0.07, 0.22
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

    φ is the campaigns' contributions less `centre`. `chances` has a row for each campaign: that it
    is reversed, that it says nothing, and that it agrees.
    """

    weights: Floats
    doubt: Floats
    leftover: float
    own: float
    offset: float
    centre: Floats
    chances: Floats


class TransferKernel(Kernel):
    def __init__(self, own: Kernel, consensus: Consensus, leaning: Leaning) -> None:
        self.own, self.consensus, self.leaning = own, consensus, leaning
        self._recent: list[tuple[Floats, Contributions]] = []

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
        slope = leaning.leftover * self.consensus.kernel.slope(x, z, weights)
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
        found = next((v for seen, v in recent if seen is x and np.array_equal(v.points, x)), None)
        if found is None:
            found = self.consensus.view(x.copy())
            found.contributions[:] -= self.leaning.centre
        self._recent = [(x, found), *(pair for pair in recent if pair[0] is not x)][:3]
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
    # From here on, a hypothesis is a row: each leftover with each pattern, and last, δ alone.
    leftovers, shares = np.array(_LEFTOVERS).T
    log_priors = np.log(np.r_[np.outer(shares, priors).ravel(), _NONE])
    if np.ptp(values) > 0:
        features, alone = view.contributions - centre, gram_of(own, view.points)
        unexplained = consensus.covariance(view, view) + _OWN * alone
        doubted, means = features @ spread @ features.T + 1, patterns @ features.T
        evidence = [_evidence(doubted + L * unexplained, means, values, noise) for L in leftovers]
        evidence.append(_evidence(_OWN_ALONE * alone, np.zeros((1, len(values))), values, noise))
        joint = np.vstack(evidence) - ((_LOG_SCALES - _SCALE_MIDDLE) / _SCALE_SPREAD) ** 2 / 2
        chances = softmax(joint + log_priors[:, None]).sum(axis=1)
        scales = np.exp(softmax(joint, axis=1) @ _LOG_SCALES)
    else:
        chances, scales, centre = softmax(log_priors), np.ones(len(log_priors)), 0 * centre

    signs, patterns = (
        np.pad(np.tile(each, (len(shares), 1)), ((0, 1), (0, 0))) for each in (signs, patterns)
    )
    weights, sizes = np.sqrt(scales)[:, None] * patterns, chances * scales
    mean, leaned = chances @ weights, float(sizes[:-1].sum())
    doubt = (weights - mean).T * chances @ (weights - mean) + leaned * spread
    leftover = float(sizes[:-1] @ np.repeat(leftovers, len(priors)))
    own_share = _OWN * leftover + _OWN_ALONE * float(sizes[-1])
    by_campaign = np.column_stack([chances @ (signs == sign) for sign in (-1, 0, 1)])
    leaning = Leaning(mean, doubt, leftover, own_share, leaned, centre, by_campaign)
    return TransferKernel(own, consensus, leaning)


def _patterns(credence: Floats) -> tuple[Floats, Floats]:
    """Rows of signs, one for each campaign, and their prior chances.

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
