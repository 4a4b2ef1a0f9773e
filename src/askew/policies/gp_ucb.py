"""GP-UCB (Srinivas et al., 2010): play argmax μ(x) + β·σ(x). It takes the model to be right.

Assume ‖f*‖_k ≤ B (so ε = 0), k(x,x) ≤ 1 and s-sub-Gaussian noise. The action set may change in any
way. With probability 1 − δ, for every T:

    R_T ≤ Σ_t 2·β_{t−1}·σ_{t−1}(x_t) ≤ 2·β_T·√(c·T·I_T)

`regret_bound` is the middle expression, or 2B·T if that is less. Under a wrong model the loss
includes the bias at the best action, which may never be played, so only 2(B + ε)·T holds.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from askew.arrays import Floats, Ints
from askew.bounds.regret_bounds import checked_actions
from askew.bounds.widths import Constants, enlargement
from askew.errors import SettingError
from askew.gp.tracker import Tracker
from askew.kernels import Kernel
from askew.policies.policy import Policy, highest


class Optimism(NamedTuple):
    """The rule of GP-UCB and EC-GP-UCB: play argmax μ + W, which loses at most 2W + 2ε.

    W = a·σ + b·Λ, for a model wrong by at most `epsilon`. `kind` is one of the enlargements.
    """

    constants: Constants
    epsilon: float = 0.0
    kind: str = "paper"

    def multipliers(self, gain: float, rounds: float) -> tuple[float, float]:
        """a and b, after this many rounds with this information gain."""
        beta = self.constants.beta(gain)
        if self.kind == "lebesgue":
            return beta, self.epsilon
        return beta + enlargement(self.epsilon, rounds, self.constants.ridge), 0.0

    def width(self, tracker: Tracker) -> Floats:
        a, b = self.multipliers(tracker.information_gain, tracker.rounds)
        return a * tracker.std + b * tracker.lebesgue() if b else a * tracker.std

    def gap(self, top: float, mean: float, width: float) -> float:
        """The most that an action with this μ and W can lose, where `top` is the largest μ + W."""
        return top - mean + width + 2 * self.epsilon


class GPUCB(Policy):
    """Plays argmax μ(x) + β·σ(x). `norm_bound` is B, `noise` s, and `ridge` λ, by default s²/B²."""

    epsilon = 0.0

    def __init__(
        self,
        actions: ArrayLike,
        kernel: Kernel,
        norm_bound: float,
        noise: float,
        ridge: float | None = None,
        delta: float = 0.05,
    ) -> None:
        self._constants = Constants.of(norm_bound, noise, ridge, delta)
        self.ridge, self._optimism = self._constants.ridge, Optimism(self._constants)
        super().__init__(checked_actions(actions, kernel), norm_bound=norm_bound, noise=noise)
        self._tracker = Tracker(kernel, self.ridge, self.actions)
        self._gaps = 0.0
        self._selected: tuple[int, float] | None = None

    @property
    def information_gain(self) -> float:
        """I of the rounds so far."""
        return self._tracker.information_gain

    def mean(self) -> Floats:
        """μ(x) at every action."""
        return self._tracker.mean.copy()

    def std(self) -> Floats:
        """σ(x) at every action, without the noise, for a prior variance of k(x,x)."""
        return self._tracker.std

    def width(self) -> Floats:
        """W(x) at every action."""
        return self._optimism.width(self._tracker)

    def extend(self, actions: ArrayLike) -> None:
        """Add rows at the end of `actions`. The widths hold at any point, so the bound stands."""
        old = self._tracker
        added = checked_actions(actions, old.kernel)
        if added.shape[1] != self.actions.shape[1]:
            raise SettingError(f"actions must have {self.actions.shape[1]} column(s), as before.")
        self.actions, self._selected = np.vstack([self.actions, added]), None
        self.plays += [0] * len(added)
        counts, sums = (np.pad(each, (0, len(added))) for each in (old.counts, old.sums))
        self._tracker = Tracker(old.kernel, self.ridge, self.actions, counts, sums)

    def _gap_bound(self, action: int) -> float:
        """The most that playing `action` now can lose: 2W(x) + 2ε if it is the one selected."""
        if self._selected is not None and self._selected[0] == action:
            return 2 * (self._selected[1] + self.epsilon)
        mean, width = self._tracker.mean, self.width()
        return float(self._optimism.gap(np.max(mean + width), mean[action], width[action]))

    def _select(self, available: Ints | None) -> int:
        width = self.width()
        action = highest(self._tracker.mean + width, available)
        self._selected = action, float(width[action])
        return action

    def _update(self, action: int, reward: float) -> None:
        gap = self._gap_bound(action)
        self._tracker.update(action, reward)
        self._gaps += gap
        self._selected = None

    def _regret_bound(self, epsilon: float) -> float:
        # An error that the widths do not cover leaves only |f*| ≤ B + ε.
        trivial = 2 * (self._constants.norm_bound + epsilon) * self.rounds
        return trivial if epsilon > self.epsilon else min(self._gaps, trivial)
