"""Expected improvement in one outcome, of which more is better."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.special import erfcx

from askew.acquisition.utility import Beliefs, Term
from askew.arrays import Floats

_LEAST_ROOM = 1e-3

# All on the warped scale, where the results have a standard deviation of 1.
# A fitted model is surer than it should be, so its std is widened.
WIDTH = 1.6
# It is widened more where the mean is high, since real outcomes vary most among good designs.
TILT = 0.35


@dataclass(frozen=True)
class Improvement(Term):
    """The log of the expected gain of one `outcome` over a `bar`, which cannot exceed `room`.

    A design beside one that is already going to be run is as good, but teaches nothing. So among
    other runs, a lead counts only up to the uncertainty that they leave.
    """

    outcome: int
    bar: float
    room: float
    width: float
    most_lead: float
    bar_rises: bool = False

    @classmethod
    def over(cls, outcome: int, bar: float, top: float, batch: int, pending: int) -> Self:
        """Nothing is gained above the outcome's bound, its `top`, so the bar stays below that."""
        room = max(top - bar, _LEAST_ROOM)
        width, lead = 1 + (WIDTH - 1) / math.sqrt(batch), math.inf if batch + pending == 1 else 1.0
        return cls(outcome, top - room if top < math.inf else bar, room, width, lead)

    def worth(self, beliefs: Beliefs) -> Floats:
        return self._gain(beliefs.means[self.outcome], beliefs.stds[self.outcome], self.room)

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        j = self.outcome
        return self._gain(beliefs.means[j] + slacks[j], beliefs.stds[j], math.inf)

    def counting_once(self) -> Self:
        return replace(self, most_lead=math.inf, bar_rises=True)

    def expecting(self, means: Floats, points: Floats) -> Self:
        if not self.bar_rises:
            return self
        bar = max(self.bar, float(means[self.outcome].max()))
        return replace(self, bar=bar, room=max(self.room + self.bar - bar, _LEAST_ROOM))

    def _gain(self, mean: Floats, std: Floats, room: float) -> Floats:
        std = np.maximum(self.width * tilted(mean, std), 1e-12)
        return log_gain(np.minimum((mean - self.bar) / std, self.most_lead), std, room)


def tilted(mean: Floats, std: Floats) -> Floats:
    widened: Floats = np.exp(TILT * mean.clip(-5, 5)) * std
    return widened


def log_gain(lead: Floats, std: Floats, room: float) -> Floats:
    """ln E[clip(std·(lead + Z), 0, room)]: an expected improvement that cannot exceed `room`."""
    excess = _log_excess(lead)
    if room < math.inf:
        beyond = np.minimum(_log_excess(lead - room / std) - excess, -1e-15)
        excess = excess + np.log(-np.expm1(beyond))
    gain: Floats = np.log(std) + excess
    return gain


def _log_excess(lead: Floats) -> Floats:
    """ln h(lead), with h(z) = E[max(0, z + Z)], accurate however far behind the lead is."""
    z = np.abs(lead)
    # h(−z) = φ(z)·(1 − z·Mills(z)), and h(z) = z + h(−z). Far out, the bracket tends to 1/z².
    mills = math.sqrt(math.pi / 2) * erfcx(z / math.sqrt(2))
    bracket = np.where(z < 1e3, 1 - z * mills, 1 / (1 + z * z))
    behind = np.log(bracket) - z * z / 2 - math.log(2 * math.pi) / 2
    excess: Floats = np.where(lead > 0, np.log(z + np.exp(behind)), behind)
    return excess
