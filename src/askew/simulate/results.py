"""What a simulation found."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from askew import checks
from askew.arrays import Floats, Ints
from askew.simulate.problems import Problem

if TYPE_CHECKING:
    import pandas as pd


class Band(NamedTuple):
    """A mean over seeds, with Student's confidence interval. One seed gives NaN for that."""

    mean: Floats
    low: Floats
    high: Floats


def band(runs: Floats, level: float = 0.95) -> Band:
    """`runs` has one row for each seed."""
    from scipy.special import stdtrit

    mean, seeds = runs.mean(axis=0), len(runs)
    quantile = stdtrit(seeds - 1, (1 + checks.probability("level", level)) / 2)
    reach = quantile * runs.std(axis=0, ddof=1) / np.sqrt(seeds) if seeds > 1 else np.nan
    return Band(mean, mean - reach, mean + reach)


@dataclass(frozen=True, eq=False)
class Simulation:
    """`regret[policy][i, j]` is the regret of seed i after `rounds[j]` rounds.

    `bounds[policy][i]` is the policy's own bound on the last of those, or NaN if it has none.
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

    def summary(self, level: float = 0.95) -> "pd.DataFrame":
        """One row a policy: final regret, its interval and range, the late rate and the bound."""
        import pandas as pd

        rows: list[dict[str, Any]] = []
        for policy, runs in self.regret.items():
            mean, low, high = (part[-1] for part in self.band(policy, level))
            rows.append(
                {"policy": policy, "regret": mean, "low": max(low, 0), "high": high}
                | {"min": runs[:, -1].min(), "max": runs[:, -1].max()}
                | {"late": self.late(policy).mean(), "bound": self.bounds[policy].mean()}
            )
        return pd.DataFrame(rows).set_index("policy")

    def curves(self) -> "pd.DataFrame":
        """One row for each policy, seed and count of rounds, with the regret by then."""
        import pandas as pd

        levels: list[Any] = [list(self.regret), self.seeds, self.rounds]
        index = pd.MultiIndex.from_product(levels, names=["policy", "seed", "rounds"])
        regret = np.concatenate([runs.ravel() for runs in self.regret.values()])
        return pd.DataFrame({"regret": regret}, index).reset_index()

    def _regret_of(self, policy: str) -> Floats:
        return self.regret[checks.one_of("policy", policy, self.regret)]

    def __repr__(self) -> str:
        title = f"{self.problem.name}: {self.rounds[-1]:,} rounds, {len(self.seeds)} seeds"
        return f"{title}\n{self.summary().to_string(float_format='{:.5g}'.format)}"
