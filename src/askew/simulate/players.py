"""Policies by name, set up with a problem's constants: "phased", or "phased:width=fixed"."""

import inspect
import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from askew import checks, policies
from askew.arrays import Floats
from askew.errors import AskewWarning, LimitError, SettingError
from askew.kernels import Linear
from askew.planners.constants import refuse_unknown
from askew.planners.space_kernels import OnFeatures, structures
from askew.planners.ucb_planner import UpperBound
from askew.policies.guarded import Player
from askew.simulate.environment import Continuum, Problem
from askew.simulate.names import split_name
from askew.simulate.noise import Noise
from askew.spaces.pool import Pool
from askew.study.study import Study

LONGEST_STUDY = 100_000
# A search in every round would play ever new points, at a cost that grows with the cube of the run.
_SEARCH_GROWTH, _CLIMBS = 1.1, 3

Builder = Callable[[Problem, int, int], Player]
"""Makes a fresh policy from the problem, the horizon and a seed."""


class Uniform:
    """Plays at random."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self._size, self._domain = len(problem.actions), problem.domain
        self._rng = np.random.default_rng(seed)

    def select(self, available: Any = None) -> Any:
        if self._domain is not None:
            return self._domain.at(self._rng.random(len(self._domain.low)))
        place = int(self._rng.random() * (self._size if available is None else len(available)))
        return place if available is None else int(available[place])

    def update(self, action: int, reward: float) -> None:
        pass


class StudyPlayer:
    """A study with the default policy. It is told none of the problem's constants."""

    def __init__(self, problem: Problem, horizon: int, seed: int) -> None:
        if horizon > LONGEST_STUDY:
            raise LimitError(
                f"auto keeps every trial, and is simulated for at most {LONGEST_STUDY:,} rounds, "
                f"not {horizon:,}. Use a shorter horizon."
            )
        space = problem.domain.box if problem.domain else problem.pool or Pool(problem.actions)
        self._study, self._asked = Study(space, aim="total", seed=seed), False

    def select(self, available: Any = None) -> Any:
        with warnings.catch_warnings(action="ignore", category=AskewWarning):
            self._trial, self._asked = self._study.ask(available), True
        return (
            np.array([*self._trial.params.values()]) if self._trial.row is None else self._trial.row
        )

    def update(self, action: int, reward: float) -> None:
        """Under a guard, it is also shown rounds that it did not choose."""
        if self._asked:
            self._study.tell(self._trial, reward)
        else:
            self._study.add(action, reward)
        self._asked = False


class Searching:
    """GP-UCB or EC-GP-UCB on a box. The peak of μ + W joins its actions, as the run grows."""

    def __init__(self, policy: policies.GPUCB, domain: Continuum) -> None:
        self.policy, self._domain, self._due = policy, domain, 1.0

    @property
    def actions(self) -> Floats:
        return self.policy.actions

    def select(self, available: Any = None) -> int:
        if self.policy.rounds >= self._due:
            self._due = _SEARCH_GROWTH * self.policy.rounds
            self.policy.extend(self._peaks())
        return self.policy.select()

    def update(self, action: int, reward: float) -> None:
        self.policy.update(action, reward)

    def _peaks(self) -> Floats:
        from scipy.optimize import minimize

        policy, domain = self.policy, self._domain
        upper = UpperBound(policy._tracker.posterior(), policy._optimism)
        scores = policy.mean() + policy.width()
        span, unit = domain.high - domain.low, np.ptp(scores) or 1.0

        def cost(shares: Floats) -> tuple[float, Floats]:
            values, slopes = upper.values_and_slopes(domain.at(shares)[None])
            return (scores.max() - values[0]) / unit, -slopes[0] * span / unit

        starts = (self.actions[np.argsort(-scores)[:_CLIMBS]] - domain.low) / span
        found = [minimize(cost, x, jac=True, bounds=[(0, 1)] * len(x), tol=1e-6) for x in starts]
        return domain.at(min(found, key=lambda climb: climb.fun).x)[None]


def _guarded(
    problem: Problem,
    horizon: int,
    seed: int,
    delta: float,
    leader: str = "auto",
    share: float = 0.01,
    width: str = "split",
    first_episode: int = 1,
) -> Player:
    """Both play the problem's actions, so on a box they keep to its grid."""
    finite = replace(problem, domain=None)
    options = {"delta": checks.probability("delta", delta) / 2, "width": width}
    referee = Named("phased", options | {"first_episode": first_episode})(finite, horizon, seed)
    assert isinstance(referee, policies.PhasedUncertaintySampling)
    return policies.Guarded(Named.parse(leader, finite)(finite, horizon, seed), referee, share)


_CLASSES: dict[str, Callable[..., Player]] = {
    "gp-ucb": policies.GPUCB,
    "ec-gp-ucb": policies.ECGPUCB,
    "phased": policies.PhasedUncertaintySampling,
    "balancing": policies.RegretBalancing,
    "linear": policies.LinearElimination,
    "rips": policies.RIPS,
    "guarded": _guarded,
    "auto": StudyPlayer,
    "random": Uniform,
}
POLICIES = tuple(_CLASSES)
_NEED_FIXED_ACTIONS = ("phased", "linear", "rips", "guarded")
_FROM_THE_PROBLEM_ONLY = ("actions", "kernel", "problem", "seed")


@dataclass(frozen=True)
class Named:
    """A `Builder` from a name and its options, which override the problem's constants."""

    name: str
    options: dict[str, Any]

    @classmethod
    def parse(cls, text: str, problem: Problem) -> "Named":
        name, options = split_name(text)
        checks.one_of("A policy", name, POLICIES)
        if problem.offers is not None and name in _NEED_FIXED_ACTIONS:
            raise SettingError(
                f"{name} needs a fixed action set, and that of {problem.name} changes. "
                "Use gp-ucb, ec-gp-ucb or balancing."
            )
        known = [key for key in _parameters(name) if key not in _FROM_THE_PROBLEM_ONLY]
        refuse_unknown(options, name, known)
        return cls(name, options)

    def __call__(self, problem: Problem, horizon: int, seed: int) -> Player:
        run = {"problem": problem, "horizon": horizon, "seed": seed}
        offered = vars(problem) | _true_constants(problem) | run
        if self.name == "linear" and problem.pool is not None:
            if structures(problem.pool):
                raise SettingError("linear takes numbers and labels, not molecules. Use phased.")
            encoder = OnFeatures(Linear(), problem.pool, constant=True)
            offered["actions"] = encoder.features(problem.pool.points)
        wanted = {key: offered[key] for key in _parameters(self.name) if key in offered}
        player = _CLASSES[self.name](**wanted | self.options)
        if problem.domain is not None and isinstance(player, policies.GPUCB):
            return Searching(player, problem.domain)
        return player


def usual_policies(problem: Problem) -> list[str]:
    last = "phased" if problem.offers is None else "balancing:candidates=running"
    return ["gp-ucb", "ec-gp-ucb", "ec-gp-ucb:enlargement=lebesgue", last]


def regret_bound(player: Player, problem: Problem) -> float:
    """The policy's own bound at the ε that the problem states; NaN if it has none."""
    player = player.policy if isinstance(player, Searching) else player
    if not isinstance(player, policies.Policy) or _understates(player, problem):
        return math.nan
    noise = Noise(problem.noise_distribution, problem.noise)
    if not (noise.within_variance if isinstance(player, policies.RIPS) else noise.sub_gaussian):
        return math.nan
    linear = isinstance(player, policies.LinearElimination)
    plain = type(player) is policies.GPUCB
    if (linear and not isinstance(problem.kernel, Linear)) or (plain and problem.epsilon):
        return math.nan
    bound = player.regret_bound(problem.epsilon)
    if problem.domain is not None:
        if not np.array_equal(player.actions[: len(problem.actions)], problem.actions):
            return math.nan
        bound += player.rounds * (problem.domain.maximum - problem.values.max())
    return bound if math.isfinite(bound) else math.nan


def _true_constants(problem: Problem) -> dict[str, float]:
    return {
        "norm_bound": problem.norm_bound,
        "noise": problem.noise,
        "reward_range": float(np.ptp(problem.values)) or 1.0,
        "reward_scale": math.hypot(np.abs(problem.values).max(), problem.noise) or 1.0,
    }


def _understates(policy: policies.Policy, problem: Problem) -> bool:
    """A bound says nothing if its policy takes some constant to be smaller than it is."""
    least = _true_constants(problem)
    assumed = getattr(policy, "_assumed", {})
    return any(assumed.get(name, value) < value * (1 - 1e-9) for name, value in least.items())


def _parameters(name: str) -> list[str]:
    return list(inspect.signature(_CLASSES[name]).parameters)
