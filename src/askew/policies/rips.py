"""Phased elimination with robust inverse propensity scores, after Camilleri et al. (2021).

A simplified form with askew's own constants. Episode e draws τ actions from a design π, and takes
a robust mean of Z_i = Q[x, x_i]·y_i for each active x, where Q is the posterior covariance of the
design, over its ridge ρ = 1/τ. With g(x) = Q[x,x]:

    W(x) = √g(x)·(B·√ρ + Y·√(2L_e/(τ − 2L_e)))

Only second moments are used, so the noise may be heavy-tailed.

Assume a fixed action set, f* within ε of a function f̃ of norm at most B, k(x,x) ≤ 1, and noise of
mean 0 and variance at most s². As Σ_z π(z)·Q[x,z]² ≤ g(x), each Z_i has a second moment of at most
Y²·g(x), and a mean within (B√ρ + ε)·√g(x) of f̃(x). So, with probability 1 − δ:

    x in D_{e+1}:  gap(x) ≤ 2ε + 4·max W_e + 2ε·Σ_{j≤e} √(max g in episode j)

W scales with Y and not with s, so at low noise it is very slow to eliminate. The original, as
recalled, designs for differences of actions, fits one function to the robust estimates, and sizes
episodes by a target accuracy.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds.regret_bounds import checked_actions
from askew.bounds.widths import episode_level
from askew.errors import LimitError
from askew.gp.posterior import Posterior
from askew.kernels import Kernel
from askew.policies.elimination import Elimination, Episode, eliminate

ESTIMATORS = ("catoni", "median-of-means")
MOST_ACTIONS = 2_000
_FIRST_EPISODE = 64
_MOST_DESIGN_STEPS = 1_000
_SMALLEST_WEIGHT = 1e-100


class RIPS(Elimination):
    """Phased elimination by robust means. `reward_scale` is Y, with Y² ≥ max f*² + s².

    `estimator` is "catoni" or "median-of-means". It takes up to 2,000 actions.
    """

    def __init__(
        self,
        actions: ArrayLike,
        kernel: Kernel,
        norm_bound: float,
        reward_scale: float,
        delta: float = 0.05,
        *,
        estimator: str = "catoni",
        seed: int = 0,
    ) -> None:
        self._kernel, self._norm_bound = kernel, checks.non_negative("norm_bound", norm_bound)
        self._reward_scale = checks.positive("reward_scale", reward_scale)
        self._delta = checks.probability("delta", delta)
        self._estimator = checks.one_of("estimator", estimator, ESTIMATORS)
        self._rng = np.random.default_rng(checks.whole("seed", seed))
        points = checked_actions(actions, kernel)
        super().__init__(points, norm_bound=norm_bound, reward_scale=reward_scale)
        if len(self.actions) > MOST_ACTIONS:
            raise LimitError(
                f"RIPS designs over all pairs of actions, and takes at most {MOST_ACTIONS:,}, not "
                f"{len(self.actions):,}. Use PhasedUncertaintySampling."
            )
        self._start_episode(_FIRST_EPISODE)

    def _select(self, available: Ints | None) -> int:
        return self._scheduled(int(self.active[self._draws[self._played]]), available)

    def _update(self, action: int, reward: float) -> None:
        if action != self._select(None):
            raise self._not_due(action)
        self._rewards[self._played] = reward
        self._played += 1
        if self._played == len(self._draws):
            self._close(self._verdict())
            self._start_episode(2 * self._played)

    def _start_episode(self, length: int) -> None:
        self._design = design(self.actions[self.active], self._kernel, 1 / length)
        self._draws = self._rng.choice(len(self.active), length, p=self._design.counts)
        self._rewards, self._played = np.empty(length), 0

    def _verdict(self) -> Episode:
        length, scale = len(self._draws), self._reward_scale
        level = episode_level(self._delta, self.episode, len(self.active))
        blocks, catoni = math.ceil(8 * level), self._estimator == "catoni"
        if length <= 2 * level if catoni else length < blocks:
            return Episode(length, self.active, math.inf, 0.0, self.recommend())
        spread = leverage(self._design)
        propensities = self._design.weights(self._design.points) / self._design.counts
        scores = (row[self._draws] * self._rewards for row in propensities)
        if catoni:
            mean = [
                catoni_mean(z, scale**2 * g, level) for z, g in zip(scores, spread, strict=True)
            ]
            error = scale * math.sqrt(2 * level / (length - 2 * level))
        else:
            mean = [median_of_means(z, blocks) for z in scores]
            error = 2 * scale / math.sqrt(length // blocks)
        width = np.sqrt(spread) * (self._norm_bound / math.sqrt(length) + error)
        return eliminate(self.active, np.array(mean), width, math.sqrt(spread.max()), length)

    def _largest_gap(self, epsilon: float) -> float:
        return 2 * min(self._reward_scale, self._norm_bound + epsilon)


def leverage(design: Posterior) -> Floats:
    """g(x) = Q[x,x] at the design's points."""
    return design.predict(design.points).std ** 2 / design.ridge


def design(points: Floats, kernel: Kernel, ridge: float) -> Posterior:
    """The posterior whose counts are a π with max g ≤ 1.1·Σ π·g. Any π would be valid."""
    weights = np.full(len(points), 1 / len(points))
    for _ in range(_MOST_DESIGN_STEPS):
        posterior = Posterior(kernel, ridge, points, np.zeros(len(points)), weights)
        spread = leverage(posterior)
        if spread.max() <= 1.1 * (dimension := weights @ spread):
            break
        weights = np.maximum(weights * spread / dimension, _SMALLEST_WEIGHT)
    return posterior


def catoni_mean(values: Floats, second_moment: float, level: float) -> float:
    """The root m of Σ ψ(α(Z_i − m)), with ψ(u) = sign(u)·ln(1 + |u| + u²/2) (Catoni, 2012).

    It needs more than 2L values of second moment at most V, and is then within √(2·V·L/(τ − 2L))
    of the mean, but for a chance of 2e^−L.
    """
    from scipy.optimize import brentq

    low, high, count = float(values.min()), float(values.max()), len(values)
    if low == high or second_moment <= 0:
        return (low + high) / 2
    alpha = math.sqrt(2 * level * (count - 2 * level) / second_moment) / count

    def influence(centre: float) -> float:
        u = alpha * (values - centre)
        size = np.abs(u)
        return float(np.copysign(np.log1p(size * (1 + size / 2)), u).sum())

    return float(brentq(influence, low, high, xtol=1e-12 * math.sqrt(second_moment), maxiter=2000))


def median_of_means(values: Floats, blocks: int) -> float:
    """With ⌈8L⌉ blocks of b values each, it is within 2·√(V/b) of the mean, as surely."""
    length = len(values) // blocks
    return float(np.median(values[: blocks * length].reshape(blocks, length).mean(axis=1)))
