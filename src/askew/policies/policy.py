"""What the bare policies share: `select`, `update`, and the checks on both."""

import math
from abc import ABC
from collections.abc import Iterable

import numpy as np

from askew import checks
from askew.arrays import Floats, Ints, argmax
from askew.errors import TrialError

# Squares and sums of anything smaller stay finite.
_LARGEST_REWARD = 1e150


class Policy(ABC):  # noqa: B024 - a subclass overrides `select` or `_select`
    """A bandit policy on the rows of `actions`, which it takes as given. More reward is better.

    `rounds` counts the rewards recorded, and `plays` counts them for each row.

    A policy of your own overrides `select`, and `update`, which starts with `super().update`.
    askew's own fill in `_select`, `_update` and `_regret_bound`, whose arguments come checked.

    Every argmax of askew's takes the lowest row within a relative 10⁻⁹ of the best.
    """

    def __init__(self, actions: Floats, **assumed: float) -> None:
        """`assumed` holds the claims about the problem on which `regret_bound` rests."""
        self.actions, self._assumed = actions, assumed
        self.rounds = 0
        self.plays = [0] * len(actions)

    def select(self, available: Iterable[int] | None = None) -> int:
        """The row to play next, from those `available`. Asking twice gives the same answer."""
        return self._select(None if available is None else self.offered(available))

    def update(self, action: int, reward: float) -> None:
        """Record the reward of one round. A refusal leaves the policy as it was."""
        whole = isinstance(action, int | np.integer) and not isinstance(action, bool)
        if not whole or not 0 <= action < len(self.actions):
            raise TrialError(
                f"action must be a row position from 0 to {len(self.actions) - 1}, not {action!r}."
            )
        if abs(reward := checks.finite("reward", reward, TrialError)) >= _LARGEST_REWARD:
            raise TrialError(
                f"reward is {reward:g}, too large to compute with. Rescale the rewards."
            )
        self._update(int(action), reward)
        self.rounds += 1
        self.plays[action] += 1

    def regret_bound(self, epsilon: float = 0.0) -> float:
        """With probability 1 − δ, the regret so far is at most this, if the true ε is `epsilon`."""
        return self._regret_bound(checks.non_negative("epsilon", epsilon))

    def offered(self, available: Iterable[int] | None = None) -> Ints:
        """The rows that `available` stands for, checked and in order: all of them for None."""
        if available is None:
            return np.arange(len(self.actions))
        return checks.indices("available", available, len(self.actions))

    def _select(self, available: Ints | None) -> int:
        raise NotImplementedError(f"{type(self).__name__} must define select(available=None).")

    def _update(self, action: int, reward: float) -> None:
        return None

    def _regret_bound(self, epsilon: float) -> float:
        return math.inf


def highest(scores: Floats, among: Ints | None) -> int:
    return argmax(scores) if among is None else int(among[argmax(scores[among])])
