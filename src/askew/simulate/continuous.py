"""Problems on a box, the paper's own setting, with regret against the function's true maximum."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.errors import SettingError
from askew.kernels import Kernel, SquaredExponential
from askew.simulate.environment import Continuum, Problem

_PROBES, _CLIMBS, _FIRST_STEP = 4_096, 16, 0.01
_LENGTHSCALE, _CENTRES = 0.3, 32
_RIPPLES, _SPIKE_WIDTH = 12, 0.02


def on_box(
    function: Callable[[Floats], float],
    bounds: ArrayLike,
    kernel: Kernel,
    norm_bound: float,
    noise: float,
    *,
    maximum: float | None = None,
    discretisation: int = 1_000,
    **options: Any,
) -> Problem:
    """`function` takes one point, as a flat array, and `bounds` has a (low, high) for each axis.

    The kernel sees points as they are. `maximum` is searched for if it is left out. `actions` is a
    grid of at most `discretisation` points, for the policies that need a finite set. `options` are
    the keywords of `Problem`.

    "auto" and "random" play any point. The UCB policies play the grid and the peak of μ + W, which
    is searched for again whenever the run has grown by a tenth. A bound adds the grid's shortfall
    from the maximum for each round. A value above the maximum stops the run.
    """
    ends = checks.points("bounds", bounds)
    if ends.shape[1] != 2 or not len(ends) or (ends[:, 0] >= ends[:, 1]).any():
        raise SettingError("bounds must list a (low, high) for each axis, as in [(0, 1), (-5, 5)].")
    if not callable(function):
        raise SettingError(f"function must take a point and give a number, not be {function!r}.")
    stated = math.inf if maximum is None else checks.finite("maximum", maximum)
    domain = Continuum(function, ends[:, 0], ends[:, 1], stated)
    actions = domain.at(domain.box.discretise(discretisation).points)
    values = np.array([domain.value(point) for point in actions])
    if maximum is None:
        domain = replace(domain, maximum=max(float(values.max()), _search(domain)))
    return Problem(actions, values, kernel, norm_bound, noise, domain=domain, **options)


def _search(domain: Continuum) -> float:
    """Climbs from the highest probes that top their neighbours, so that one hill hides no other."""
    from scipy.optimize import minimize
    from scipy.spatial import KDTree

    def depth(shares: Floats) -> float:
        return -domain.value(domain.at(shares))

    probes = domain.box.sample(_PROBES, 0)
    depths, axes = np.array([depth(probe) for probe in probes]), probes.shape[1]
    neighbours = KDTree(probes).query(probes, 4 * axes + 1)[1]
    tops = np.flatnonzero(depths <= depths[neighbours].min(axis=1))
    found = []
    for start in probes[tops[np.argsort(depths[tops])[:_CLIMBS]]]:
        # Nelder–Mead needs no slopes, and so also finds the top of a kink.
        simplex = start + np.where(start < 0.5, _FIRST_STEP, -_FIRST_STEP) * np.eye(axes + 1, axes)
        settings = {"initial_simplex": simplex, "xatol": 1e-8, "fatol": math.inf}
        found.append(minimize(depth, start, method="Nelder-Mead", options=settings).fun)
    return -float(min(found))


@dataclass(frozen=True, eq=False)
class _Deviating:
    """Σ c_j·k(x, z_j), plus a deviation of height ε: a spike at `place`, or a ripple along it."""

    centres: Floats
    weights: Floats
    deviation: str
    epsilon: float
    place: Floats

    def __call__(self, x: Floats) -> float:
        if self.deviation == "spike":
            shape = math.exp(-np.sum((x - self.place) ** 2) / (2 * _SPIKE_WIDTH**2))
        else:
            shape = math.cos(2 * math.pi * _RIPPLES * (x @ self.place) / np.linalg.norm(self.place))
        bumps = np.exp(-((self.centres - x) ** 2).sum(axis=1) / (2 * _LENGTHSCALE**2))
        return float(bumps @ self.weights) + self.epsilon * shape


def misspecified_square(
    deviation: str,
    epsilon: float = 0.1,
    norm_bound: float = 1.0,
    noise: float = 0.1,
    ridge: float | None = None,
    seed: int = 0,
) -> Problem:
    """A random function of norm exactly B on the unit square, plus a spike or a ripple."""
    rng = np.random.default_rng(checks.whole("seed", seed))
    centres, weights = rng.random((_CENTRES, 2)), rng.standard_normal(_CENTRES)
    kernel = SquaredExponential(_LENGTHSCALE)
    heights = kernel(centres) @ weights
    sign = 1 if heights.max() >= -heights.min() else -1
    weights *= sign * checks.non_negative("norm_bound", norm_bound) / math.sqrt(weights @ heights)
    runner_up = centres[np.argsort(-sign * heights)[1]]
    truth = _Deviating(
        centres, weights, deviation, checks.non_negative("epsilon", epsilon), runner_up
    )
    told: dict[str, Any] = {"ridge": ridge, "epsilon": epsilon, "name": f"box-{deviation}"}
    return on_box(truth, [(0, 1), (0, 1)], kernel, norm_bound, noise, **told)
