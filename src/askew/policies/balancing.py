"""Regret bound balancing over EC-GP-UCB learners, for changing action sets and an unknown ε."""

from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Ints
from askew.bounds.actions import checked_actions
from askew.bounds.gain import gain_bound
from askew.bounds.widths import Constants
from askew.kernels import Kernel
from askew.policies.balancer import Balancer
from askew.policies.base import Policy
from askew.policies.ec_gp_ucb import ECGPUCB, ENLARGEMENTS


class RegretBalancing(Policy):
    """One learner for each ε on a grid, and a `master` that shares the rounds out among them.

    The action sets must be drawn i.i.d., and every mean reward must lie in one interval of length
    `reward_range`. `candidates="running"` balances the bounds that the learners have run up, which
    loses less in practice and forgoes the closed-form bound.
    """

    def __init__(
        self,
        actions: ArrayLike,
        kernel: Kernel,
        norm_bound: float,
        noise: float,
        ridge: float | None = None,
        delta: float = 0.05,
        *,
        horizon: int,
        reward_range: float,
        candidates: str = "closed-form",
        enlargement: str = "paper",
    ) -> None:
        self.constants = Constants.of(norm_bound, noise, ridge, delta)
        checks.one_of("enlargement", enlargement, ENLARGEMENTS)
        super().__init__(checked_actions(actions, kernel))
        gain = gain_bound(self.actions, kernel, self.constants.ridge, horizon)
        self.master = Balancer(self.constants, gain, horizon, reward_range, candidates)
        shared = norm_bound, noise, self.constants.ridge, self.master.learner_delta
        self.learners = [
            ECGPUCB(self.actions, kernel, *shared, epsilon=epsilon, enlargement=enlargement)
            for epsilon in self.master.epsilons
        ]
        self.dropped: dict[int, int] = {}
        """The round after which each dropped learner went."""

    @property
    def information_gain(self) -> float:
        """The largest of the learners' gains. They share no data."""
        return max(learner.information_gain for learner in self.learners)

    def _select(self, available: Ints | None) -> int:
        return self.learners[self.master.choose()]._select(available)

    def _update(self, action: int, reward: float) -> None:
        chosen = self.master.choose()
        gap = self.learners[chosen].gap_bound(action)
        self.learners[chosen].update(action, reward)
        for learner in self.master.record(chosen, reward, gap):
            self.dropped[learner] = self.rounds + 1

    def _regret_bound(self, epsilon: float) -> float:
        return self.master.regret_bound(epsilon)
