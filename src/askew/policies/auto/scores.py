"""What a design is worth running, given a belief about it. Every score rises with the std."""

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.special import erfcx

from askew.arrays import Floats
from askew.policies.auto.hazard import Hazard
from askew.policies.auto.model import Model

_STEP = 1e-6


class Score(Protocol):
    @property
    def hazard(self) -> Hazard:
        """Its penalty is taken off the score of an untried design."""

    def untried(self, mean: Floats, variance: Floats) -> Floats:
        """From the posterior of f at designs with no reading."""

    def repeat(self, mean: Floats, std: Floats, counts: Floats) -> Floats:
        """From the belief in the true value of designs with `counts` readings."""


class K:
    width, tilt, margin, batch, hold = 1.6, 0.3, 0.2, 0.5, 1.0
    new, rep, floor, slope, lean, base = 2.3, 1.0, 0.1, 0.0, 0.3, 0.2
    q, t0, qp = 18, 8, 0.33


@dataclass(frozen=True)
class Improvement:
    """The log of the expected gain over `bar`, for finding the best design in few runs.

    The std is widened by `width`, since a fitted model is surer than it should be. It is widened
    more where the mean is high: real outcomes vary most among the good designs.
    """

    bar: float
    width: float
    residual: float
    hazard: Hazard

    @classmethod
    def of(cls, model: Model, batch: int, listed: bool) -> "Improvement":
        """A batch is after several good designs, so its bar is the `batch`-th best so far."""
        bar = float(model.ranking[min(int(K.hold * (batch - 1)), len(model.ranking) // 4)])
        width = 1 + (K.width - 1) * batch**-K.batch
        if not listed:
            # In a box, a design next to a measured one would be credited with a fresh residual.
            return cls(bar, width, 0.0, model.hazard)
        return cls(bar + K.margin / batch, width, model.residual, model.hazard)

    def untried(self, mean: Floats, variance: Floats) -> Floats:
        std = np.sqrt(np.maximum(variance, 0) + self.residual)
        return _log_gain(mean - self.bar, self.width * np.exp(K.tilt * mean.clip(-5, 5)) * std)

    def repeat(self, mean: Floats, std: Floats, counts: Floats) -> Floats:
        return _log_gain(mean - self.bar, self.width * np.exp(K.tilt * mean.clip(-5, 5)) * std)


def _log_gain(lead: Floats, std: Floats) -> Floats:
    """ln E[max(0, lead + std·Z)], accurate however far behind the mean is."""
    std = np.maximum(std, 1e-12)
    z = np.abs(lead) / std
    # h(−z) = φ(z)·(1 − z·Mills(z)), and h(z) = z + h(−z). Far out, the bracket tends to 1/z².
    bracket = np.where(
        z < 1e3, 1 - z * math.sqrt(math.pi / 2) * erfcx(z / math.sqrt(2)), 1 / (1 + z * z)
    )
    behind = np.log(bracket) - z * z / 2 - math.log(2 * math.pi) / 2
    return np.log(std) + np.where(lead > 0, np.log(z + np.exp(behind) + 1e-300), behind)


@dataclass(frozen=True)
class Optimism:
    """An upper confidence bound, for making the sum of the results large."""

    rounds: int
    residual: float
    hazard: Hazard

    @classmethod
    def of(cls, model: Model, candidates: float) -> "Optimism":
        rounds = model.summary.size
        return cls(rounds, model.residual + allowance(rounds, candidates), model.hazard)

    def untried(self, mean: Floats, variance: Floats) -> Floats:
        band = K.new + K.slope * math.log(self.rounds / 200)
        return mean + band * np.exp(K.lean * mean.clip(-5, 5)) * np.sqrt(
            np.maximum(variance, 0) + self.residual
        )

    def repeat(self, mean: Floats, std: Floats, counts: Floats) -> Floats:
        return mean + np.sqrt(K.rep * np.log1p(self.rounds / counts)) * std


def allowance(rounds: int, candidates: float) -> float:
    """Variance on top of the fitted residual. As in the paper, its root grows like √t."""
    return K.base**2 + K.floor**2 * rounds / candidates


def designs_owed(rounds: int, candidates: float) -> float:
    """How many distinct designs a long run should have tried by now, whatever the model says."""
    return K.q * (min(candidates, 2_000) / 500) ** K.qp * math.log1p(rounds / K.t0)


def slopes(score: Score, mean: Floats, variance: Floats) -> tuple[Floats, Floats, Floats]:
    """The score of untried designs, and its derivatives in the mean and in the log of the std."""
    std = np.sqrt(np.maximum(variance, 1e-24))
    means = np.concatenate([mean, mean + _STEP * std, mean])
    variances = np.concatenate([variance, variance, variance * math.exp(2 * _STEP)])
    here, higher, wider = score.untried(means, variances).reshape(3, -1)
    return here, (higher - here) / (_STEP * std), (wider - here) / _STEP
