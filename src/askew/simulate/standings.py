"""What a backtest found."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.special import stdtrit

from askew import checks
from askew.arrays import Bools, Floats

if TYPE_CHECKING:
    import pandas as pd

RANDOM = "random"


def standard_error(runs: Floats) -> Any:
    """Of the mean over the first axis. One seed gives NaN."""
    if len(runs) < 2:
        return runs[0] * math.nan
    scale = np.abs(runs).max() or 1.0
    return scale * (runs / scale).std(axis=0, ddof=1) / math.sqrt(len(runs))


@dataclass(frozen=True, eq=False)
class Backtest:
    """`best[policy][i, j]` is the best true value among the first j + 1 runs of seed i.

    `top_found[policy][i, j]` is the share of the `top` best designs among them. A design's true
    value is the mean of its replicates, and `optimum` is the best of all `designs`.
    """

    goal: str
    optimum: float
    designs: int
    top: int
    start: int
    batch: int
    seeds: list[int]
    best: dict[str, Floats]
    top_found: dict[str, Floats]

    @property
    def budget(self) -> int:
        """The runs in one campaign."""
        return int(self.best[RANDOM].shape[1])

    def summary(self) -> "pd.DataFrame":
        """One row a policy. Each figure is a mean over seeds, and has its standard error beside it.

        `gap` is the distance from the best so far to the optimum, averaged over the runs after the
        start, as a share of random search's: 1 is no gain, and 0 is perfect. `runs_to_match` is how
        many runs it took to do as well as random search with the whole budget.
        """
        import pandas as pd

        rows, sign = {}, 1 if self.goal == "max" else -1
        for policy, best in self.best.items():
            gap, gap_error = self._gap(policy)
            matched = sign * best.mean(axis=0) >= sign * self.best[RANDOM].mean(axis=0)[-1]
            found = self.top_found[policy][:, -1]
            rows[policy] = (
                {"best": best[:, -1].mean(), "best_se": standard_error(best[:, -1])}
                | {"gap": gap, "gap_se": gap_error}
                | {"top_found": found.mean(), "top_found_se": standard_error(found)}
                | {"runs_to_match": matched.argmax() + 1 if matched.any() else None}
            )
        frame = pd.DataFrame.from_dict(rows, orient="index").rename_axis("policy")
        return frame.astype({"runs_to_match": "Int64"})

    def curves(self) -> "pd.DataFrame":
        """One row for each policy, seed and count of runs."""
        import pandas as pd

        levels: list[Any] = [list(self.best), self.seeds, range(1, self.budget + 1)]
        index = pd.MultiIndex.from_product(levels, names=["policy", "seed", "runs"])
        columns = {"best": self.best, "top_found": self.top_found}
        flat = {name: np.ravel(list(curves.values())) for name, curves in columns.items()}
        return pd.DataFrame(flat, index).reset_index()

    def verdict(self, policy: str) -> str:
        """Whether its gap differs from random search's, at 95% confidence."""
        gap, error = self._gap(checks.one_of("policy", policy, self.best))
        if math.isnan(gap):
            return f"{policy} had nothing to find: the random start always held the best design."
        if not abs(gap - 1) > stdtrit(self._open.sum() - 1, 0.975) * error:
            return f"{policy} cannot be told from random search here. More seeds may settle it."
        return f"{policy} did {'better' if gap < 1 else 'worse'} than random search on this table."

    @property
    def _open(self) -> Bools:
        """The seeds whose random start left something to find. The others compare nothing."""
        left = np.abs(self.optimum - self.best[RANDOM][:, self.start :]).mean(axis=1)
        return np.asarray(left > 1e-12 * abs(self.optimum))

    def _gap(self, policy: str) -> tuple[float, float]:
        """A ratio of means over paired seeds, with its standard error by the delta method."""
        if not self._open.any():
            return math.nan, math.nan
        ours, theirs = (
            np.abs(self.optimum - self.best[name][self._open, self.start :]).mean(axis=1)
            for name in (policy, RANDOM)
        )
        ratio = float(ours.mean() / theirs.mean())
        return ratio, float(standard_error(ours - ratio * theirs) / theirs.mean())

    def __repr__(self) -> str:
        title = f"{self.budget:,} of {self.designs:,} designs, {len(self.seeds)} seeds"
        return f"{title}\n{self.summary().to_string(float_format='{:.4g}'.format)}"
