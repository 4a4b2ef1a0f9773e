"""A fully measured table as a problem: its values are the truth, and noise is added to them."""

import math
from dataclasses import asdict, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.errors import LimitError, SettingError
from askew.gp.posterior import Posterior
from askew.planners.constants import DesignTotals, Options, estimate
from askew.planners.proved import PoolDomain
from askew.simulate.environment import Problem
from askew.spaces.pool import Pool
from askew.surrogate.setup import Setup

MOST_ROWS = 100_000
_MOST_SOLVED_EXACTLY = 300
_MOST_FITTED = 1_000
_NOISE_SHARE = 0.1


def from_table(
    pool: Pool,
    values: ArrayLike,
    goal: str = "max",
    *,
    noise: float | None = None,
    epsilon: float | None = None,
    name: str = "table",
    **options: Any,
) -> Problem:
    """`options` are a proved policy's kernel, lengthscale, norm_bound, ridge and delta.

    Those left out are fitted to the whole table, which no real run could do. `noise` is by default
    a tenth of the values' standard deviation. `epsilon` is by default the true ε, or for a large
    table an upper bound on it, so that the guarantees hold.
    """
    truth = _checked_values(pool, values)
    truth *= 1 if checks.one_of("goal", goal, ("max", "min")) == "max" else -1
    noise = _NOISE_SHARE * float(truth.std()) if noise is None else noise
    given = Options("gp-ucb", Setup(pool, options={**options, "noise": noise}))
    actions = PoolDomain(pool, given.model_class()).actions
    readings = [DesignTotals(x, 1, y) for x, y in zip(actions, truth, strict=True)]
    given.estimates = estimate(given, readings)
    model, constants = given.model_class(), asdict(given.constants())
    found = Problem(actions, truth - model.centre, model.kernel, **constants, name=name, pool=pool)
    return replace(found, epsilon=_epsilon(found) if epsilon is None else epsilon)


def _checked_values(pool: Pool, values: ArrayLike) -> Floats:
    if not isinstance(pool, Pool):
        raise SettingError("A simulation needs an askew.Pool. Wrap the table as askew.Pool(table).")
    truth = checks.points("values", values).ravel().copy()
    if len(truth) != len(pool):
        raise SettingError(
            f"The pool has {len(pool):,} rows, not {len(truth):,}. Give one value for each."
        )
    if len(pool) > MOST_ROWS:
        raise LimitError(
            f"A simulated table has at most {MOST_ROWS:,} rows, not {len(pool):,}. Use a sample."
        )
    if not pool.offered.all():
        raise SettingError(
            f"Row {pool.offered.argmin()} is unreadable or repeats a structure. Leave it out."
        )
    if not np.ptp(truth):
        raise SettingError("Every row has the same value, so no policy can lose. Check the column.")
    return truth


def _epsilon(problem: Problem) -> float:
    """Any function in the class bounds ε from above by its largest error."""
    if len(problem.values) <= _MOST_SOLVED_EXACTLY:
        return problem.true_epsilon() * (1 + 1e-6)
    rows = np.random.default_rng(0).permutation(len(problem.values))[:_MOST_FITTED]
    points, errors = problem.actions[rows], [float(np.abs(problem.values).max())]
    for ridge in 10.0 ** np.arange(-3, 2):
        fit = Posterior(problem.kernel, ridge, points, problem.values[rows], np.ones(len(rows)))
        mean = fit.predict(problem.actions).mean
        norm = math.sqrt(max(float(fit.coefficients @ mean[rows]), 1e-300))
        errors.append(np.abs(problem.values - mean * min(1, problem.norm_bound / norm)).max())
    return float(min(errors))
