"""What the elimination policies share: the rule, and the bound on the gap of a survivor.

    D_{e+1} = { x in D_e : μ(x) + W(x) ≥ max over D_e of μ − W }
    x in D_{e+1}:  gap(x) ≤ 2ε + 4·max W_e + 2ε·Σ_{j≤e} a_j

a_j is the most that errors of size 1 can move an estimate of episode j. W has no term in ε, so the
best action may go; the last sum allows for that.
"""

from abc import abstractmethod
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats, Ints, argmax
from askew.errors import ExhaustedError, NumericalError, TrialError
from askew.policies.policy import Policy


class Episode(NamedTuple):
    """A finished episode: its length, the actions that survived it, and what it showed.

    `widest`, `floor` and `ceiling` are the largest W, μ − W and μ + W over its active set.
    """

    rounds: int
    survivors: Ints
    widest: float
    amplification: float
    recommendation: int | None
    floor: float = -np.inf
    ceiling: float = np.inf


def eliminate(
    active: Ints, mean: Floats, width: Floats, amplification: float, rounds: int
) -> Episode:
    """Apply the rule to μ and W, given at the `active` actions."""
    lower, upper = mean - width, mean + width
    if not len(survivors := active[upper >= lower.max()]):
        raise NumericalError(
            "An episode's estimates are not finite. Rescale the rewards, or use a larger ridge."
        )
    widest, floor, ceiling = (float(part.max()) for part in (width, lower, upper))
    return Episode(
        rounds, survivors, widest, amplification, int(active[argmax(lower)]), floor, ceiling
    )


def gap_bounds(episodes: list[Episode], size: int, epsilon: float, largest_gap: float) -> Floats:
    """The most that each of `size` actions can lose in a round, given the episodes it survived."""
    gaps, drift = np.full(size, largest_gap), 0.0
    for episode in episodes:
        drift += 2 * epsilon * episode.amplification
        bound = 2 * epsilon + 4 * episode.widest + drift
        gaps[episode.survivors] = np.minimum(gaps[episode.survivors], bound)
    return gaps


class Elimination(Policy):
    """A policy that plays in episodes, and keeps only the `active` set from one to the next."""

    def __init__(self, actions: Floats, **assumed: float) -> None:
        super().__init__(actions, **assumed)
        self.active: Ints = np.arange(len(actions))
        self.episodes: list[Episode] = []

    @property
    def episode(self) -> int:
        """The number of the episode in progress, from 1."""
        return len(self.episodes) + 1

    def recommend(self) -> int | None:
        """The action with the best lower bound in the last finished episode, if there is one."""
        return self.episodes[-1].recommendation if self.episodes else None

    @abstractmethod
    def _largest_gap(self, epsilon: float) -> float: ...

    def _close(self, episode: Episode) -> None:
        self.episodes.append(episode)
        self.active = episode.survivors

    def _regret_bound(self, epsilon: float) -> float:
        gaps = gap_bounds(self.episodes, len(self.actions), epsilon, self._largest_gap(epsilon))
        return float(gaps @ self.plays)

    def _scheduled(self, action: int, available: Ints | None) -> int:
        if available is not None and action not in available:
            raise ExhaustedError(
                f"{type(self).__name__} has scheduled action {action}, which is not available. It "
                "needs a fixed action set: use ECGPUCB or RegretBalancing where the set changes."
            )
        return action

    def _not_due(self, action: int) -> TrialError:
        return TrialError(
            f"Action {action} is not due in episode {self.episode}, and results from elsewhere "
            "stay out of an episode. Play the action that select gives."
        )
