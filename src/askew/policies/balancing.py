"""Regret bound balancing over EC-GP-UCB learners, for changing action sets and an unknown ε.

The scheme is from Pacchiano et al. (2020) and the grid of ε from Bogunovic & Krause (2021). The
constants are askew's own. A master picks among the learners and drops those that fall short.
It sees rewards only, never an action or a learner's model.

    M = max(1, ⌈1 + ½ log₂(T/γ̄²)⌉)      ε_i = Δ·2^(1−i)/√γ̄
    R_i(N) = min(Δ·N, a₀·√N + b_i·N)     the regret of learner i, if ε_i ≥ ε

    a₀ = 2β̄·√(c·γ̄),   b_i = ε_i·(2 + √(2c·γ̄/λ)),   and each learner has confidence δ/(2M)
    rad(N) = 1.7·√(s² + Δ²/4)·√((ln ln 2N + 0.72·ln(20.8·M/δ))/N)

Each round, the active learner with the smallest R_i(N_i) plays, and it alone sees the reward. Then

    drop j if  mean_j + R_j(N_j)/N_j + rad(N_j)  <  max over active i of mean_i − rad(N_i)

Assume i.i.d. action sets, f* within an interval of length Δ and within some ε of the class,
k(x,x) ≤ 1 and s-sub-Gaussian noise. Regret is against the best action on offer. With probability
1 − δ, up to the horizon, no learner with ε_i ≥ ε is dropped. The last of those has ε_i ≤ max(2ε,
Δ·√(γ̄/T)). A learner that is still chosen has passed the test against that one, and balancing keeps
its candidate bound no larger, which gives `Balancer.closed_form_bound`.

Usually every R_i sits at its cap of Δ·N, and the scheme is plain round-robin.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds.regret_bounds import checked_actions, ec_gp_ucb_slope, gain_bound
from askew.bounds.widths import ENLARGEMENTS, Constants, stitched_radius
from askew.kernels import Kernel
from askew.policies.ec_gp_ucb import ECGPUCB
from askew.policies.policy import Policy

CANDIDATES = ("closed-form", "running")
_SMALLEST_GAIN = 1e-9


class Balancer:
    """Learner i, counted from 0, must be EC-GP-UCB with `epsilons[i]` and `learner_delta`.

    Each round: `choose` a learner before looking at the available actions, let it alone play and
    see the reward, then `record` that. `gain_bound` is γ̄ for `horizon` rounds, and `reward_range`
    is the length Δ of an interval that holds every mean reward.
    """

    active: list[int]
    plays: list[int]
    sums: list[float]
    gaps: list[float]
    epsilons: list[float]
    slopes: list[float]
    _lows: list[float]
    _highs: list[float]

    def __init__(
        self,
        constants: Constants,
        gain_bound: float,
        horizon: int,
        reward_range: float,
        candidates: str = "closed-form",
    ) -> None:
        self.horizon = checks.whole("horizon", horizon, least=1)
        self.reward_range = checks.positive("reward_range", reward_range)
        self.candidates = checks.one_of("candidates", candidates, CANDIDATES)
        self.gain_bound = gain = max(checks.non_negative("gain_bound", gain_bound), _SMALLEST_GAIN)
        size = max(1, math.ceil(1 + math.log2(self.horizon / gain**2) / 2))
        self.epsilons = [self.reward_range / 2**i / math.sqrt(gain) for i in range(size)]
        self.learner_delta = constants.delta / (2 * size)
        beta = constants.beta(gain, self.learner_delta)
        self.root_term = 2 * beta * math.sqrt(constants.variance_factor * gain)
        self.slopes = [epsilon * ec_gp_ucb_slope(constants, gain) for epsilon in self.epsilons]
        self._spread = math.hypot(constants.noise, self.reward_range / 2)
        self.restore({"active": range(size), "learners": [(0, 0.0, 0.0)] * size})

    def choose(self, pending: Sequence[int] | None = None) -> int:
        """The active learner with the smallest candidate bound, the first of them on a tie.

        `pending` counts each learner's rounds whose rewards are still out.
        """
        return min(self.active, key=lambda i: self.candidate_bound(i, pending[i] if pending else 0))

    def record(self, learner: int, reward: float, gap_bound: float) -> list[int]:
        """Count one round, and return the learners dropped because of it.

        `gap_bound` is the learner's 2W(x) + 2ε_i, with W as it was when x was chosen.
        """
        self.plays[learner] += 1
        self.sums[learner] += reward
        self.gaps[learner] += min(self.reward_range, gap_bound)
        self._refresh(learner)
        best = max(map(self._lows.__getitem__, self.active))
        if dropped := [i for i in self.active if self._highs[i] < best]:
            self.active = [i for i in self.active if i not in dropped]
        return dropped

    def candidate_bound(self, learner: int, pending: int = 0) -> float:
        """R_i, which bounds the learner's regret if its ε_i is large enough."""
        if self.candidates == "running":
            return self.gaps[learner] + self.reward_range * pending
        plays = self.plays[learner] + pending
        claimed = self.root_term * math.sqrt(plays) + self.slopes[learner] * plays
        return min(self.reward_range * plays, claimed)

    def radius(self, plays: int) -> float:
        """How far a learner's mean reward can stray by noise and by the luck of its action sets."""
        return self._spread * stitched_radius(plays, self.learner_delta)

    def regret_bound(self, epsilon: float) -> float:
        """The smaller of the two bounds below, where both apply."""
        rounds, running = sum(self.plays), self.running_bound(epsilon)
        if self.candidates == "running" or not 0 < rounds <= self.horizon:
            return running
        return min(running, self.closed_form_bound(epsilon, rounds))

    def running_bound(self, epsilon: float) -> float:
        """What each learner has run up if its ε_i ≥ ε, and Δ a round for the others."""
        return math.fsum(
            gaps if assumed >= epsilon else self.reward_range * plays
            for assumed, gaps, plays in zip(self.epsilons, self.gaps, self.plays, strict=True)
        )

    def closed_form_bound(self, epsilon: float, rounds: int) -> float:
        """M·(Δ + a₀√T + b·T) + (3h + 2a₀)·√(MT) + (2 + h/a₀)·b·T, with h = 2√T·rad(T).

        b is the slope of the last learner whose ε_i is at least ε.
        """
        size, root, a = len(self.epsilons), math.sqrt(rounds), self.root_term
        safe = max((i for i in range(size) if self.epsilons[i] >= epsilon), default=0)
        linear, h = self.slopes[safe] * rounds, 2 * root * self.radius(rounds)
        balanced = size * (self.reward_range + a * root + linear)
        tested = (2 + h / a) * linear if a else math.inf
        return balanced + (3 * h + 2 * a) * math.sqrt(size) * root + tested

    def state(self) -> dict[str, Any]:
        """All that changes, as plain JSON."""
        learners = zip(self.plays, self.sums, self.gaps, strict=True)
        return {"active": list(self.active), "learners": [list(row) for row in learners]}

    def restore(self, state: Mapping[str, Any]) -> None:
        """Carry on from the `state` of a master with the same constants."""
        self.active = list(state["active"])
        self.plays = [int(row[0]) for row in state["learners"]]
        self.sums = [float(row[1]) for row in state["learners"]]
        self.gaps = [float(row[2]) for row in state["learners"]]
        self._lows, self._highs = [-math.inf] * len(self.plays), [math.inf] * len(self.plays)
        for learner, plays in enumerate(self.plays):
            if plays:
                self._refresh(learner)

    def _refresh(self, learner: int) -> None:
        """The learner's bounds on what the best action earns a round."""
        plays = self.plays[learner]
        mean, radius = self.sums[learner] / plays, self.radius(plays)
        bound = self.candidate_bound(learner)
        self._lows[learner], self._highs[learner] = mean - radius, mean + bound / plays + radius


class RegretBalancing(Policy):
    """Shares the rounds out among its `learners`, an `ECGPUCB` for each ε on a grid.

    The action sets must be drawn i.i.d., and every mean reward must lie in one interval of length
    `reward_range`. `candidates="running"` balances the bounds that the learners have run up, which
    loses less in practice and forgoes the closed-form bound. `dropped` maps the position of each
    dropped learner to the round after which it went.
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
        constants = Constants.of(norm_bound, noise, ridge, delta)
        self.ridge = constants.ridge
        checks.one_of("enlargement", enlargement, ENLARGEMENTS)
        points = checked_actions(actions, kernel)
        super().__init__(points, norm_bound=norm_bound, noise=noise, reward_range=reward_range)
        gain = gain_bound(self.actions, kernel, self.ridge, horizon)
        self._master = Balancer(constants, gain, horizon, reward_range, candidates)
        shared = norm_bound, noise, self.ridge, self._master.learner_delta
        self.learners = [
            ECGPUCB(self.actions, kernel, *shared, epsilon=epsilon, enlargement=enlargement)
            for epsilon in self._master.epsilons
        ]
        self.dropped: dict[int, int] = {}

    @property
    def information_gain(self) -> float:
        """The largest of the learners' gains. They share no data."""
        return max(learner.information_gain for learner in self.learners)

    def mean(self) -> Floats:
        """μ(x) at every action, of the learner whose turn it is."""
        return self.learners[self._master.choose()].mean()

    def std(self) -> Floats:
        """σ(x) at every action, of the learner whose turn it is."""
        return self.learners[self._master.choose()].std()

    def _select(self, available: Ints | None) -> int:
        return self.learners[self._master.choose()]._select(available)

    def _update(self, action: int, reward: float) -> None:
        chosen = self._master.choose()
        gap = self.learners[chosen]._gap_bound(action)
        self.learners[chosen].update(action, reward)
        for learner in self._master.record(chosen, reward, gap):
            self.dropped[learner] = self.rounds + 1

    def _regret_bound(self, epsilon: float) -> float:
        return self._master.regret_bound(epsilon)
