"""What each policy would have found on a table that is already measured."""

import copy
import math
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtrit
from threadpoolctl import threadpool_limits

from askew import checks
from askew.acquisition.criteria import formulas_of
from askew.arrays import Bools, Floats, Ints
from askew.errors import AskewWarning, ExhaustedError, LimitError, SettingError
from askew.planners.registry import PLANNERS
from askew.sheets.goals import in_spec
from askew.simulate.fanout import checked_seeds, fan_out
from askew.simulate.names import split_name
from askew.simulate.runner import standard_error
from askew.simulate.scores import BestValue, HypervolumeScore, score_for
from askew.spaces.pool import Pool
from askew.study.settings import checked_outcomes
from askew.study.study import Study
from askew.surrogate.outcome import Outcome
from askew.wording import listed

RANDOM = "random"
FEWEST_DESIGNS = 10
LARGEST_BUDGET = 20_000
MOST_RUNS = 10_000_000
_USUAL_BUDGET, _USUAL_START, _USUAL_ROUNDS = 50, 5, 6
# A hypervolume is dearer to follow than a best value.
_RANDOM_RUNS = {BestValue: 200, HypervolumeScore: 40}


@dataclass(frozen=True, eq=False)
class Backtest:
    """`best[policy][i, j]` is the best true value among the first j + 1 runs of seed i.

    `top_found[policy][i, j]` is the share of the `top` best designs among them. A design's true
    value is the mean of its replicates, and `optimum` is the best of all `designs`.

    `score` names that value. For several goals it is the share of the front's hypervolume, and the
    `top` is the front. `goal` says whether more of it is better.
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
    score: str = "value"

    @property
    def budget(self) -> int:
        """The runs in one campaign."""
        return int(self.best[RANDOM].shape[1])

    def summary(self) -> pd.DataFrame:
        """One row a policy. Each figure is a mean over seeds, and has its standard error beside it.

        `gap` is the distance from the best so far to the optimum, averaged over the runs after the
        start, as a share of random search's: 1 is no gain, and 0 is perfect. `runs_to_match` is how
        many runs it took to do as well as random search with the whole budget.
        """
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

    def curves(self) -> pd.DataFrame:
        """One row for each policy, seed and count of runs."""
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


class MeasuredTable(NamedTuple):
    """Row i has `readings[ends[i] : ends[i + 1]]`, with a column for each of the outcomes `names`.

    NaN is not measured, and a run with nothing else failed. The pool offers just the rows that can
    be scored, and `truth` has the mean of each outcome there.
    """

    pool: Pool
    names: list[str]
    readings: Floats
    ends: Ints
    truth: dict[str, Floats]


class ReplayJob(NamedTuple):
    table: MeasuredTable
    settings: dict[str, Any]
    first: Ints
    budget: int
    batch: int
    seed: int


def backtest(
    pool: Pool,
    values: Iterable[Any],
    goal: str | Outcome | Mapping[str, str | Outcome] = "max",
    policies: Iterable[str] = ("auto",),
    *,
    budget: int | None = None,
    batch: int = 1,
    start: int | None = None,
    seeds: int | Iterable[int] = 20,
    noise: float | None = None,
    executor: Any = None,
    workers: int | None = None,
    progress: bool = True,
) -> Backtest:
    """Replay campaigns of `budget` runs: `start` at random, and then `batch` at a time.

    `values` has, for each row of the pool, its result or a list of replicates. None is a failed
    run, and NaN or an empty list leaves the row out. A policy is a name, perhaps with options
    ("gp-ucb:norm_bound=2"). Under one seed, all get the same first designs and the same results.
    `goal` is as for a `Study`. For several outcomes, a result is a dict, or `values` is a table.
    `executor` and `workers` are as for `simulate`.

    The table needs 10 measured designs. By default `budget` is 50 or six rounds, and at most half
    the table; `start` is 5 or one round, and at most half the budget. The limits are 20,000 runs a
    campaign, 10,000 seeds, and 10⁷ runs in all.

    A run returns one of its design's replicates, and no noise is added. A failure, or a design out
    of spec, counts as the table's worst. Several goals are scored by the share of the front's
    hypervolume, from each goal's lower quartile in spec, or with weights by their weighted sum.
    Random search never repeats a design. The proved policies may, which uses up budget, and they
    estimate any constant that is not given. Standard errors cover the seeds, on this one table.
    """
    outcomes = checked_outcomes(goal, noise, "value")
    table, seeds = _measured(pool, values, outcomes), checked_seeds(seeds)
    score = score_for(outcomes, table.truth, table.pool.offered)
    rows = np.flatnonzero(table.pool.offered)
    budget, batch, start = _sizes(len(rows), budget, batch, start)
    named = [policies] if isinstance(policies, str) else policies
    settings = {text: _settings(text, outcomes) for text in named if text != RANDOM}
    if budget * len(seeds) * (len(settings) + 1) > MOST_RUNS:
        raise LimitError(
            f"A backtest replays at most {MOST_RUNS:,} runs in all. Use fewer seeds or policies, "
            "or a smaller budget."
        )
    for each in settings.values():
        Study(table.pool, **each)
    firsts = [np.random.default_rng([seed, 0]).choice(rows, start, replace=False) for seed in seeds]
    jobs = [
        ReplayJob(table, each, first, budget, batch, seed)
        for each in settings.values()
        for seed, first in zip(seeds, firsts, strict=True)
    ]
    played = iter(fan_out(replay, jobs, "Replaying", executor, workers, progress))
    runs = {text: [next(played)[None] for _ in seeds] for text in settings}
    curves = {text: list(map(score.curves, each)) for text, each in runs.items()}
    curves[RANDOM] = [
        score.curves(_at_random(rows, first, budget, seed, _RANDOM_RUNS[type(score)]))
        for seed, first in zip(seeds, firsts, strict=True)
    ]
    best, found = ({t: np.array([pair[j] for pair in curves[t]]) for t in curves} for j in (0, 1))
    sizes = len(rows), len(score.top), start, batch
    direction = "max" if score.sign > 0 else "min"
    return Backtest(direction, score.optimum, *sizes, seeds, best, found, score.name)


def replay(job: ReplayJob) -> Ints:
    """The rows in the order run. Each run of a row draws the next of its replicates."""
    table, rows = job.table, []
    offsets = np.random.default_rng([job.seed, 1]).integers(1 << 30, size=len(table.pool))

    def read(row: int) -> dict[str, float] | None:
        first, end = table.ends[row : row + 2]
        values = table.readings[first + offsets[row] % (end - first)].tolist()
        offsets[row] += 1
        rows.append(row)
        return {n: v for n, v in zip(table.names, values, strict=True) if v == v} or None

    with threadpool_limits(1), warnings.catch_warnings(action="ignore", category=AskewWarning):
        study = Study(table.pool, seed=job.seed, **job.settings)
        for row in job.first.tolist():
            study.add(row, read(row))
        while len(rows) < job.budget:
            try:
                trials = study.ask_batch(min(job.batch, job.budget - len(rows)))
            except ExhaustedError:
                break
            for trial in trials:
                assert trial.row is not None
                if (value := read(trial.row)) is None:
                    study.fail(trial)
                else:
                    study.tell(trial, value)
    return np.pad(rows, (0, job.budget - len(rows)), "edge")


def _at_random(rows: Ints, first: Ints, budget: int, seed: int, count: int) -> Ints:
    """Random search costs nothing, so each seed's figure is the mean of many campaigns."""
    rng, rest = np.random.default_rng([seed, 2]), np.setdiff1d(rows, first)
    more = (rng.choice(rest, budget - len(first), replace=False) for _ in range(count))
    return np.array([np.r_[first, chosen] for chosen in more])


def _measured(pool: Pool, values: Any, outcomes: Mapping[str, Outcome]) -> MeasuredTable:
    if not isinstance(pool, Pool):
        raise SettingError("A backtest needs an askew.Pool. Wrap the table as askew.Pool(table).")
    known = formulas_of(pool, outcomes)
    names = [name for name in outcomes if name not in known]
    cells = _cells(values, names, len(pool))
    runs = [
        (first, *reading)
        for row, (first, cell) in enumerate(zip(pool.first_listings.tolist(), cells, strict=True))
        for result in (cell if np.ndim(cell) else [cell])
        if (reading := _reading(result, names, row))
    ]
    block = np.reshape(sorted(runs, key=lambda run: run[0]), (-1, 1 + len(names)))
    owners, readings = block[:, 0].astype(int), block[:, 1:]
    counts, failed = np.bincount(owners, minlength=len(pool)), np.isnan(readings).all(axis=1)
    truth = {name: formula.of(pool.frame) for name, formula in known.items()}
    pool = copy.copy(pool)
    pool.offered = pool.offered & (counts > 0)
    if known:
        pool.offered &= in_spec({name: outcomes[name] for name in known}, truth)
    only_failed = np.bincount(owners[failed], minlength=len(pool)) == counts
    for name, column in zip(names, readings.T, strict=True):
        outcome = outcomes[name]
        if outcome.goal:
            # A failure counts as the worst result in the table.
            worst = np.nanmin(np.r_[outcome.sign * column, np.finfo(float).max])
            column = np.where(failed, outcome.sign * worst, column)
        read = ~np.isnan(column)
        sizes = np.bincount(owners[read], minlength=len(pool))
        means = np.bincount(owners[read], column[read] / sizes[owners[read]], len(pool))
        truth[name] = np.where(sizes > 0, means, np.nan)
        if outcome.is_goal or outcome.is_limited:
            pool.offered &= (sizes > 0) | only_failed
    if (designs := int(pool.offered.sum())) < FEWEST_DESIGNS:
        raise SettingError(
            f"A backtest replays measured designs, and needs {FEWEST_DESIGNS} or more, not "
            f"{designs}. Give it a table that is already measured."
        )
    return MeasuredTable(pool, names, readings, np.r_[0, counts.cumsum()], truth)


def _cells(values: Any, names: list[str], rows: int) -> list[Any]:
    """What each row holds: a result, or a list of them."""
    if isinstance(values, pd.DataFrame | Mapping):
        if absent := [name for name in names if name not in values]:
            raise SettingError(
                f"`values` has no column {listed(absent)}. Give one for each outcome that `goal` "
                "names, or a list of one value for each row."
            )
        values = pd.DataFrame({name: pd.Series(list(values[name])) for name in names})
        values = values.to_dict("records")
    if len(cells := list(values) if isinstance(values, Iterable) else []) != rows:
        raise SettingError(f"The pool has {rows:,} rows. Give a list of one value for each.")
    return cells


def _reading(result: Any, names: list[str], row: int) -> list[float]:
    """A number for each outcome, all NaN for a failure, or nothing if it was not run."""
    if result is None:
        return [math.nan] * len(names)
    if not isinstance(result, Mapping):
        if len(names) > 1 and result == result:
            raise SettingError(f"The result of row {row} must be a dict of {listed(names)}.")
        result = {names[0]: result}
    given = {name: value for name in names if not pd.isna(value := result.get(name))}
    numbers = {n: checks.finite(f"The result of row {row}", value) for n, value in given.items()}
    return [numbers.get(name, math.nan) for name in names] if numbers else []


def _sizes(designs: int, budget: int | None, batch: int, start: int | None) -> tuple[int, int, int]:
    batch = checks.whole("batch", batch, least=1)
    if budget is None:
        budget = min(max(_USUAL_BUDGET, _USUAL_ROUNDS * batch), designs // 2, LARGEST_BUDGET)
    if checks.whole("budget", budget, least=2) > min(designs, LARGEST_BUDGET):
        raise LimitError(
            f"The budget is at most {LARGEST_BUDGET:,} runs, and at most the {designs:,} measured "
            f"designs, not {budget:,}. Lower it."
        )
    if start is None:
        start = min(max(_USUAL_START, batch), budget // 2)
    if checks.whole("start", start, least=1) >= budget:
        raise SettingError(
            f"A start of {start:,} random runs leaves nothing of a budget of {budget:,}. "
            "Lower the start, or raise the budget."
        )
    return int(budget), batch, int(start)


def _settings(text: str, goal: Mapping[str, Outcome]) -> dict[str, Any]:
    name, options = split_name(text)
    checks.one_of("A policy", name, PLANNERS)
    return {"goal": goal, "policy": name, "policy_options": options}
