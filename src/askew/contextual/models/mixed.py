"""A linear mixed model: features that all actions share, and an effect for each action.

    y = ψᵀθ + u(action) + noise,    ψ = (1, whitener·x),    θ_j ~ N(0, signal),    u ~ N(0, own)

Variances are in units of the noise variance. The effects integrate out exactly, given each action's
sums of weights, features and rewards. So θ is solved for in batches, from sums alone, and each
batch moves `own` and `signal` a step towards their posterior mode (empirical Bayes). An action's
own effect follows each reward at once.
"""

import math
from itertools import repeat
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.linalg import blas, lapack

from askew.arrays import Floats, Ints
from askew.contextual.models.sparse import LOG_SPREAD, OWN, SIGNAL, USUAL_LOG_SIGNAL, Moments
from askew.gp.posterior import cholesky

# A batch is this share of all the weight so far, and at most this many rewards.
_BATCH_SHARE, _LONGEST_BATCH = 1 / 16, 512
_USUAL_LOG_OWN = -1.0
# The two variances can explain the same thing, so full steps in both would overshoot.
_DAMPING = 0.7


class Variances(NamedTuple):
    own: float = math.exp(_USUAL_LOG_OWN)
    signal: float = math.exp(USUAL_LOG_SIGNAL)


class ActionSums:
    """For each action: Σ w·(1, x), Σ w·y, and the part of the latter that θ does not explain.

    Row 0 stays empty, and stands for any action that has had no reward.
    """

    def __init__(self, codes: Floats, features: Floats, rewards: Floats, residuals: Floats) -> None:
        self.features, self.rewards, self.residuals = features, rewards, residuals
        self._rows = {code: row for row, code in enumerate(codes.tolist(), 1)}

    @classmethod
    def of(cls, codes: Floats, features: Floats, rewards: Floats) -> Self:
        """From weighted rows, of which several may belong to one action."""
        distinct, which = np.unique(codes, return_inverse=True)
        sums = np.zeros((len(distinct) + 1, features.shape[1]))
        np.add.at(sums, which + 1, features)
        totals = np.bincount(which + 1, rewards, len(sums)).astype(float)
        return cls(distinct, sums, totals, np.zeros(len(sums)))

    def __len__(self) -> int:
        return len(self._rows)

    def state(self) -> list[Floats]:
        """The constructor's arguments."""
        arrays = self.features, self.rewards, self.residuals
        return [np.array(list(self._rows)), *(array[: len(self) + 1] for array in arrays)]

    def rows(self, codes: Floats) -> Ints:
        return np.fromiter(map(self._rows.get, codes.tolist(), repeat(0)), int, len(codes))

    def admit(self, code: float) -> int:
        row = self._rows.setdefault(code, len(self._rows) + 1)
        if row == len(self.rewards):
            self.features, self.rewards, self.residuals = (
                np.concatenate([array, np.zeros((row // 4 + 16, *array.shape[1:]))])
                for array in (self.features, self.rewards, self.residuals)
            )
        return row


class MixedPosterior:
    """Rows are (1, x). The first `fixed` of x are few and well measured, so are hardly shrunk.

    `freedom` is the effective count of the other features. `noise` is 0 for constant rewards.
    """

    def __init__(
        self, whitener: Floats, fixed: int, moments: Moments, sums: ActionSums, start: Variances
    ) -> None:
        self.whitener, self.fixed, self.sums = np.asfortranarray(whitener), fixed, sums
        self.prior = self.proposed = start
        self.noise = self.freedom = 0.0
        self.coefficients, self._factor = np.zeros(0), np.zeros((0, 0))
        self._moments, self._stale = moments, 0
        self._pending: list[tuple[float, float, Floats]] = []

    @property
    def weight(self) -> float:
        """Of the rewards that have been solved for."""
        return float(self._moments.gram[0, 0])

    def moments(self) -> Moments:
        if self._pending:
            rewards, weights, rows = map(np.array, zip(*self._pending, strict=True))
            new, self._pending = Moments.of(self._whitened(rows)[:, 1:], rewards, weights), []
            gram, cross, square = self._moments
            self._moments = Moments(gram + new.gram, cross + new.cross, square + new.square)
        return self._moments

    def effects(self, rows: Ints) -> tuple[Floats, Floats]:
        """The mean of each action's effect, and its variance if θ were known."""
        variances = 1 / (1 / self.prior.own + self.sums.features[:, 0].take(rows))
        return variances * self.sums.residuals.take(rows), variances

    def variances(self, features: Floats, rows: Ints) -> Floats:
        """What an action's own rewards have shown is no longer uncertain, whichever part it is."""
        sums = self.sums.features.take(rows, axis=0)
        own = 1 / (1 / self.prior.own + sums[:, 0])
        spread = blas.dtrmm(1.0, self._factor, (features - own[:, None] * sums).T, lower=1)
        return np.asarray(own + np.add.reduce(spread * spread))

    def covariance(self, which: slice) -> Floats:
        """Of some of the coefficients."""
        return self._factor[:, which].T @ self._factor[:, which]

    def observe(
        self, features: Floats, code: float, reward: float, weight: float
    ) -> tuple[float, float]:
        """Learn from one reward. Returns the error and the variance of the forecast."""
        sums, row = self.sums, self.sums.admit(code)
        own = 1 / (1 / self.prior.own + sums.features.item(row, 0))
        spread = blas.dtrmv(self._factor, features - own * sums.features[row], lower=1)
        residual = reward - blas.ddot(features, self.coefficients)
        error = residual - own * sums.residuals.item(row)
        sums.features[row] += weight * features
        sums.rewards[row] += weight * reward
        sums.residuals[row] += weight * residual
        self._pending.append((reward, weight, features))
        self._count_change()
        return error, own + blas.ddot(spread, spread)

    def revise(
        self, features: Floats, code: float, earlier: float, reward: float, weight: float
    ) -> None:
        """As if an earlier observation had had this reward."""
        change, (gram, cross, square) = weight * (reward - earlier), self._moments
        cross = cross + change * self._whitened(features[None])[0]
        self._moments = Moments(gram, cross, square + change * (reward + earlier))
        if row := self.sums.rows(np.array([code]))[0]:
            self.sums.rewards[row] += change
            self.sums.residuals[row] += change
        self._count_change()

    def discount(self, keep: float) -> None:
        self._moments = self.moments().discounted(keep)
        self.sums.features *= keep
        self.sums.rewards *= keep
        self.solve()

    def solve(self) -> None:
        gram, cross, square = self.moments()
        self.prior, self._stale, used = self.proposed, 0, len(self.sums) + 1
        sums, rewards = self._whitened(self.sums.features[:used]), self.sums.rewards[:used]
        own = 1 / (1 / self.prior.own + sums[:, 0])
        precision = np.full(len(cross), 1 / self.prior.signal)
        precision[0], precision[1 : self.fixed + 1] = 1 / OWN[-1], 1 / (1 + self.prior.signal)
        rooted = sums * np.sqrt(own)[:, None]
        lower = cholesky(gram - rooted.T @ rooted + np.diag(precision))
        inverse = lapack.dtrtri(lower, lower=True, overwrite_c=True)[0]
        half = inverse @ (cross - (own * rewards) @ sums)
        mean, misfit = half @ inverse, square - own @ rewards**2 - half @ half
        self.sums.residuals[:used] = rewards - sums @ mean
        self.coefficients = np.concatenate([mean[:1], mean[1:] @ self.whitener])
        self._factor = inverse.copy(order="F")
        self._factor[:, 1:] = blas.dtrmm(1.0, self.whitener, inverse[:, 1:], side=1, lower=1)
        varied = self.weight > 1 and misfit > 1e-14 * square
        self.noise = float(misfit) / max(self.weight - 1, 1) if varied else 0.0
        if varied:
            self._propose(inverse, mean, sums, own)

    def state(self) -> list[Any]:
        return [
            [self.whitener, self.fixed, list(self._moments), self.sums.state(), list(self.prior)],
            [list(self.proposed), self.noise, self.freedom, self.coefficients, self._factor],
            [self._stale, self._pending],
        ]

    @classmethod
    def restored(cls, state: list[Any]) -> Self:
        (whitener, fixed, moments, sums, prior), solved, (stale, pending) = state
        posterior = cls(whitener, fixed, Moments(*moments), ActionSums(*sums), Variances(*prior))
        proposed, posterior.noise, posterior.freedom, posterior.coefficients, factor = solved
        posterior.proposed, posterior._factor = Variances(*proposed), np.asfortranarray(factor)
        posterior._stale, posterior._pending = stale, pending
        return posterior

    def _whitened(self, rows: Floats) -> Floats:
        whitened = rows.copy()
        whitened[:, 1:] = blas.dtrmm(1.0, self.whitener, rows[:, 1:].T, lower=1).T
        return whitened

    def _count_change(self) -> None:
        self._stale += 1
        if self._stale >= min(self.weight * _BATCH_SHARE, _LONGEST_BATCH):
            self.solve()

    def _propose(self, inverse: Floats, mean: Floats, sums: Floats, own: Floats) -> None:
        """Each variance is right when the fitted sizes are as large as the shares learned."""
        prior, first = self.prior, self.fixed + 1
        block = inverse[first:, first:]
        learned = np.eye(len(block)) - block.T @ block / prior.signal
        self.freedom = float(learned.trace())
        size = float(mean[first:] @ mean[first:]) / (prior.signal * self.noise)
        slope, information = size - self.freedom, float(np.vdot(learned, learned))
        signal = _scoring_step(prior.signal, slope, information, USUAL_LOG_SIGNAL, SIGNAL)
        spread = blas.dtrmm(1.0, inverse, sums.T, lower=1)
        shares = 1 - (own + own**2 * np.einsum("ij,ij->j", spread, spread)) / prior.own
        effects = own * self.sums.residuals[: len(own)]
        slope = float(effects @ effects / (prior.own * self.noise) - shares.sum())
        self.proposed = Variances(
            _scoring_step(prior.own, slope, float(shares @ shares), _USUAL_LOG_OWN, OWN), signal
        )


def _scoring_step(
    variance: float, slope: float, information: float, usual: float, allowed: Floats
) -> float:
    """Fisher scoring in the logarithm, under a log-normal prior."""
    firmness = 2 / LOG_SPREAD**2
    step = (slope + firmness * (usual - math.log(variance))) / (information + firmness)
    step = math.log1p(step) if step > 0 else max(step, -1.0)
    return float(np.clip(variance * math.exp(_DAMPING * step), allowed[0], allowed[-1]))
