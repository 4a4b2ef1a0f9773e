"""Filling a slate, and learning from one without blaming an item for its position.

An item low in a slate is seen less. Learned as they come, its rewards would make it look poor, and
keep it there. So a reward at position j is taken to be e_j times what the item would earn at the
top (the position-based model), and the policy learns r/e_j, with the weight e_j.

    e_j = (Σ rewards / Σ forecasts at j) / (Σ rewards / Σ forecasts at the top)

The forecasts, each made before its reward was learned, allow for the better items being on top.
"""

from dataclasses import dataclass, field

import numpy as np

from askew.arrays import Floats
from askew.contextual.bandit_settings import ContextualPolicy
from askew.contextual.encoding import EncodedActions
from askew.contextual.inputs import Context

_LEAST_EFFECT, _MOST_EFFECT = 0.02, 2.0
# In rewards other than 0: how many the sums remember, and how many it takes for a position to
# differ from the one above it.
_MEMORY, _PRIOR = 1_000, 2
_MOST_NEGATIVE = 0.1


def chances_after(
    policy: ContextualPolicy, context: Context, offer: EncodedActions, taken: list[int]
) -> Floats:
    """Over the whole offer, as the policy would draw if the places `taken` were not on it."""
    left = np.ones(len(offer.codes), bool)
    left[taken] = False
    chances = np.zeros(len(left))
    chances[left] = policy.probabilities(context, offer.take(left) if taken else offer)[0]
    return chances


@dataclass
class PositionEffects:
    """Fading sums: by position, and over all positions of r, |r| and r²."""

    rewards: list[float] = field(default_factory=list)
    forecasts: list[float] = field(default_factory=list)
    moments: list[float] = field(default_factory=lambda: [0.0] * 3)

    @property
    def signed(self) -> bool:
        """Whether so much is below 0 that a ratio of sums means nothing."""
        total, size, _ = self.moments
        return (size - total) / 2 > _MOST_NEGATIVE * size

    def effects(self, count: int = 0) -> list[float]:
        """Of the first `count` positions, or else of all that have had a reward."""
        count = count or len(self.rewards)
        _, size, square = self.moments
        if not square or self.signed:
            return [1.0] * count
        prior, ratio, ratios = _PRIOR * square / size, 1.0, []
        for rewards, forecasts in zip(self.rewards[:count], self.forecasts, strict=False):
            ratios.append(ratio := (max(rewards, 0) + prior) / (forecasts + prior / ratio))
        ratios += [ratio] * (count - len(ratios))
        return [min(max(ratio / ratios[0], _LEAST_EFFECT), _MOST_EFFECT) for ratio in ratios]

    def record(self, position: int, reward: float, forecast: float = 0.0) -> None:
        for sums in (self.rewards, self.forecasts):
            sums += [0.0] * (position + 1 - len(sums))
        self.forecasts[position] += max(forecast, 0)
        if not reward:
            return
        for sums in (self.rewards, self.forecasts, self.moments):
            sums[:] = [(1 - 1 / _MEMORY) * value for value in sums]
        self.rewards[position] += reward
        for i, term in enumerate((reward, abs(reward), reward * reward)):
            self.moments[i] += term
