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
# A gain counts from this far above the best, or near-repeats of it could take every run.
MARGIN = 0.1


@dataclass(frozen=True)
class Improvement(Term):
    """The log of the expected gain of one `outcome` over a `bar`. None lies above its `top`."""

    outcome: int
    bar: float
    top: float

    def worth(self, beliefs: Beliefs) -> Floats:
        return self._gain(beliefs.means[self.outcome], beliefs.stds[self.outcome], self.top)

    def ceiling(self, beliefs: Beliefs, slacks: Floats) -> Floats:
        j = self.outcome
        return self._gain(beliefs.means[j] + slacks[j], beliefs.stds[j], math.inf)

    def drawn(self, draws: Beliefs, rng: np.random.Generator) -> tuple[Floats, Floats]:
        mean, errors = draws.means[self.outcome], draws.stds[self.outcome]
        values = np.minimum(mean + WIDTH * tilted(mean, errors), self.top)
        return values, np.full(len(errors), self._bar)

    def expecting(self, means: Floats, points: Floats) -> Self:
        return replace(self, bar=max(self.bar, float(means[self.outcome].max())))

    @property
    def _bar(self) -> float:
        """A result at the top must leave some room, or nothing would be worth a run."""
        return min(self.bar, self.top - _LEAST_ROOM)

    def _gain(self, mean: Floats, std: Floats, top: float) -> Floats:
        std = np.maximum(WIDTH * tilted(mean, std), 1e-12)
        return log_gain((mean - self._bar) / std, std, top - self._bar)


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
