"""Playing policies on a problem, once for each seed, and the regret that comes of it."""

import numbers
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtrit
from threadpoolctl import threadpool_limits

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds import certify
from askew.errors import AskewWarning, LimitError, SettingError
from askew.simulate import instances
from askew.simulate.environment import Continuum, Problem
from askew.simulate.fanout import checked_seeds, fan_out
from askew.simulate.noise import Noise
from askew.simulate.players import Builder, Named, regret_bound, usual_policies

LONGEST_HORIZON = 100_000_000
_CHECKPOINTS = 200
_MOST_CERTIFIED = 150


class Band(NamedTuple):
    """A mean over seeds, with Student's confidence interval. One seed gives NaN for that."""

    mean: Floats
    low: Floats
    high: Floats


def standard_error(runs: Floats) -> Any:
    """Of the mean over the first axis. One seed gives NaN."""
    if len(runs) < 2:
        return runs[0] * np.nan
    scale = np.abs(runs).max() or 1.0
    return scale * (runs / scale).std(axis=0, ddof=1) / np.sqrt(len(runs))


def band(runs: Floats, level: float = 0.95) -> Band:
    """`runs` has one row for each seed."""
    quantile = stdtrit(len(runs) - 1, (1 + checks.probability("level", level)) / 2)
    mean, reach = runs.mean(axis=0), quantile * standard_error(runs)
    return Band(mean, mean - reach, mean + reach)


@dataclass(frozen=True, eq=False)
class Simulation:
    """`regret[policy][i, j]` is the regret of seed i after `rounds[j]` rounds.

    `bounds[policy][i]` is the policy's own bound on the last of those, or NaN if it has none.

    It is NaN too if the policy's options understate a constant, if the certificate refutes the ε
    told, or unless the noise is known to be s-sub-Gaussian: normal, uniform, or within an interval
    of length 2s. RIPS needs only a standard deviation of at most s.
    """

    problem: Problem
    seeds: list[int]
    rounds: Ints
    regret: dict[str, Floats]
    bounds: dict[str, Floats]

    def band(self, policy: str, level: float = 0.95) -> Band:
        """The mean regret at each of `rounds`."""
        return band(self._regret_of(policy), level)

    def late(self, policy: str) -> Floats:
        """Each seed's regret per round in the second half of the run."""
        runs, middle = self._regret_of(policy), (len(self.rounds) - 1) // 2
        rates: Floats = (runs[:, -1] - runs[:, middle]) / (self.rounds[-1] - self.rounds[middle])
        return rates

    def summary(self, level: float = 0.95) -> pd.DataFrame:
        """One row a policy: final regret, its interval and range, the late rate and the bound."""
        rows: list[dict[str, Any]] = []
        for policy, runs in self.regret.items():
            mean, low, high = (part[-1] for part in self.band(policy, level))
            rows.append(
                {"policy": policy, "regret": mean, "low": max(low, 0), "high": high}
                | {"min": runs[:, -1].min(), "max": runs[:, -1].max()}
                | {"late": self.late(policy).mean(), "bound": self.bounds[policy].mean()}
            )
        return pd.DataFrame(rows).set_index("policy")

    def curves(self) -> pd.DataFrame:
        """One row for each policy, seed and count of rounds, with the regret by then."""
        levels: list[Any] = [list(self.regret), self.seeds, self.rounds]
        index = pd.MultiIndex.from_product(levels, names=["policy", "seed", "rounds"])
        regret = np.concatenate([runs.ravel() for runs in self.regret.values()])
        return pd.DataFrame({"regret": regret}, index).reset_index()

    def _regret_of(self, policy: str) -> Floats:
        return self.regret[checks.one_of("policy", policy, self.regret)]

    def __repr__(self) -> str:
        title = f"{self.problem.name}: {self.rounds[-1]:,} rounds, {len(self.seeds)} seeds"
        return f"{title}\n{self.summary().to_string(float_format='{:.5g}'.format)}"


class Playout(NamedTuple):
    problem: Problem
    build: Builder
    rounds: Ints
    seed: int


def simulate(
    problem: Problem | str,
    policies: Iterable[str] | Mapping[str, str | Builder] | None = None,
    horizon: int = 2_000,
    seeds: int | Iterable[int] = 10,
    *,
    executor: Any = None,
    workers: int | None = None,
    progress: bool = True,
) -> Simulation:
    """The regret of each policy, for each seed. Under one seed, all meet the same noise and offers.

    A policy is a name, perhaps with options ("phased:width=fixed"). In a mapping from labels, it
    may also be a function of (problem, horizon, seed) that returns an object with `select` and
    `update`. On a box, `select` may give a point in place of a row.

    `executor` is a `concurrent.futures.Executor`, a Dask client or a scheduler's address. With
    none, runs go to `workers` processes: by default, one for each core.

    A named policy is given the problem's constants, and the true range or scale of its rewards, but
    "auto" is told nothing. "guarded" is led by "auto", or as in "guarded:leader=gp-ucb,share=0.05".
    The limits are 10⁸ rounds (10⁵ for "auto") and 10,000 seeds.
    """
    problem = problem if isinstance(problem, Problem) else instances.problem(problem)
    builders, seeds = _builders(policies, problem), checked_seeds(seeds)
    if checks.whole("horizon", horizon, least=1) > LONGEST_HORIZON:
        raise LimitError(f"horizon is at most {LONGEST_HORIZON:,}, not {horizon:,}. Lower it.")
    rounds = np.unique(np.linspace(0, horizon, _CHECKPOINTS + 1).astype(int))
    refuted = _refutes_its_epsilon(problem)
    jobs = [Playout(problem, build, rounds, seed) for seed in seeds for build in builders.values()]
    ordered = fan_out(play, jobs, f"Simulating {problem.name}", executor, workers, progress)
    regret, bounds = {}, {}
    for place, label in enumerate(builders):
        curves, own = zip(*ordered[place :: len(builders)], strict=True)
        regret[label], bounds[label] = np.array(curves), np.where(refuted, np.nan, own)
    return Simulation(problem, seeds, rounds, regret, bounds)


def play(job: Playout) -> tuple[Floats, float]:
    """The regret after each of the job's counts of rounds, and the policy's bound at the end."""
    problem, horizon, offers = job.problem, int(job.rounds[-1]), job.problem.offers
    # Streams of their own, as the policy may use the plain seed.
    noises, chances = (np.random.default_rng([job.seed, stream]) for stream in (1, 2))
    values, domain = problem.values.tolist(), problem.domain
    best = max(values) if domain is None else domain.maximum
    rows, error = frozenset(range(len(values))), Noise(problem.noise_distribution, problem.noise)
    curve, regret, available = np.zeros(len(job.rounds)), 0.0, None
    with threadpool_limits(1):
        player = job.build(problem, horizon, job.seed)
        for place in range(1, len(curve)):
            for round in range(*job.rounds[place - 1 : place + 1]):
                if offers is not None:
                    available = checks.indices(
                        "An offer", offers(chances, round, horizon), len(rows)
                    )
                    best = problem.values[available].max()
                action = player.select(available)
                if domain is not None:
                    point = _point(action, getattr(player, "actions", problem.actions), domain)
                    value, noise = domain.value(point), error(noises, point)
                elif action in (rows if available is None else available):
                    value, noise = values[action], error(noises, action)
                else:
                    raise SettingError(
                        f"{type(player).__name__}.select gave {action!r} in round {round + 1}, "
                        "which is not on offer. Return the position of an available row."
                    )
                player.update(action, value + noise)
                regret += best - value
            curve[place] = regret
    return curve, regret_bound(player, problem)


def _point(action: Any, actions: Floats, domain: Continuum) -> Floats:
    """A whole number is a row of the policy's actions."""
    is_row = isinstance(action, numbers.Integral)
    if not is_row or 0 <= action < len(actions):
        point = checks.points("A point", np.ravel(actions[action] if is_row else action)).ravel()
        if domain.holds(point):
            return point
    raise SettingError(
        f"select gave {action!r}. Return a row of the actions, or a point from "
        f"{domain.low.tolist()} to {domain.high.tolist()}."
    )


def _refutes_its_epsilon(problem: Problem) -> bool:
    """Whether the truth is certainly further from the class than the policies are told."""
    step = -(-len(problem.values) // _MOST_CERTIFIED)
    points, values = problem.actions[::step], problem.values[::step]
    least = certify(problem.kernel(points), values, 0.0, problem.norm_bound, 1e-4).epsilon
    if least <= problem.epsilon + 1e-6 * np.abs(values).max():
        return False
    warnings.warn(
        f"The policies are told ε = {problem.epsilon:.4g}, but with B = {problem.norm_bound:.4g} "
        f"the true ε of {problem.name} is about {least:.3g} or more, so no bound is given. "
        "For bounds, raise epsilon or norm_bound.",
        AskewWarning,
        stacklevel=3,
    )
    return True


def _builders(
    policies: Iterable[str] | Mapping[str, str | Builder] | None, problem: Problem
) -> dict[str, Builder]:
    if not isinstance(policies, Mapping):
        names = [policies] if isinstance(policies, str) else policies
        policies = {name: name for name in (usual_policies(problem) if names is None else names)}
    if not policies:
        raise SettingError("policies is empty. Name at least one.")
    if unnamed := [label for label in policies if not isinstance(label, str)]:
        raise SettingError(f"{unnamed[0]!r} needs a label. Give policies as {{'label': policy}}.")
    for label, policy in policies.items():
        if hasattr(policy, "select"):
            raise SettingError(
                f"Each run needs a policy of its own. Give {label!r} as a function of (problem, "
                "horizon, seed) that makes one."
            )
    return {label: p if callable(p) else Named.parse(p, problem) for label, p in policies.items()}
