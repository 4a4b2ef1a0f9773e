"""Random functions of known RKHS norm, plus a deviation whose largest size is exactly ε.

Another function in the class may be nearer, so `true_epsilon()` can be less than ε, never more.
"""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.bounds.actions import checked_actions
from askew.errors import SettingError
from askew.gp.posterior import Posterior
from askew.kernels import Kernel, Matern, SquaredExponential
from askew.simulate.problems import OneOf, Problem

DEVIATIONS = ("spike", "ripple", "step", "wrong-kernel")
_CENTRES = 64
_RIPPLES = 12
_MOST_SMOOTHED = 300


def misspecified(
    deviation: str,
    epsilon: float = 0.1,
    actions: ArrayLike | None = None,
    kernel: Kernel | None = None,
    *,
    norm_bound: float = 1.0,
    noise: float = 0.1,
    ridge: float | None = None,
    seed: int = 0,
) -> Problem:
    """By default, on 101 points of [0, 1] under the squared exponential with lengthscale 0.2.

    spike: one near-best action is raised. ripple: a fine cosine. step: +ε on one side of a plane
    and −ε on the other. wrong-kernel: the part of a Matérn-1/2 function that the kernel misses.
    """
    checks.one_of("deviation", deviation, DEVIATIONS)
    epsilon = checks.non_negative("epsilon", epsilon)
    kernel = SquaredExponential(0.2) if kernel is None else kernel
    points = checked_actions(np.linspace(0, 1, 101) if actions is None else actions, kernel)
    rng = np.random.default_rng(checks.whole("seed", seed))
    model = checks.non_negative("norm_bound", norm_bound) * _unit_function(points, kernel, rng)
    model *= 1 if model.max() >= -model.min() else -1
    shape = _shape(deviation, points, kernel, model, rng)
    values = model + epsilon * shape / np.abs(shape).max()
    found = Problem(points, values, kernel, norm_bound, noise, ridge=ridge, epsilon=epsilon)
    return replace(found, name=deviation, model=model)


def contextual(
    epsilon: float = 0.1,
    contexts: int = 10,
    arms: int = 5,
    *,
    deviation: str = "ripple",
    norm_bound: float = 1.0,
    noise: float = 0.1,
    ridge: float | None = None,
    seed: int = 0,
) -> Problem:
    """An action is a (context, arm) pair in the unit square. Each round offers one context's."""
    contexts, arms = (
        checks.whole("contexts", contexts, least=1),
        checks.whole("arms", arms, least=1),
    )
    axes = np.meshgrid(np.linspace(0, 1, contexts), np.linspace(0, 1, arms), indexing="ij")
    pairs, kernel = np.stack(axes, axis=-1).reshape(-1, 2), SquaredExponential(0.3)
    flat = misspecified(
        deviation,
        epsilon,
        pairs,
        kernel,
        norm_bound=norm_bound,
        noise=noise,
        ridge=ridge,
        seed=seed,
    )
    sets = [range(start, start + arms) for start in range(0, len(pairs), arms)]
    return replace(flat, offers=OneOf(sets), name="contextual")


def _unit_function(points: Floats, kernel: Kernel, rng: np.random.Generator) -> Floats:
    """Σ c_j·k(·, z_j), whose squared norm is cᵀKc, scaled to a norm of 1."""
    centres = rng.permutation(len(points))[:_CENTRES]
    weights = rng.standard_normal(len(centres))
    values: Floats = kernel.matrix(points, points[centres]) @ weights
    if not (squared_norm := float(values[centres] @ weights)) > 0:
        raise SettingError("The kernel is zero on these actions. Give actions that are not all 0.")
    return values / math.sqrt(squared_norm)


def _shape(
    deviation: str, points: Floats, kernel: Kernel, model: Floats, rng: np.random.Generator
) -> Floats:
    if deviation == "spike":
        runner_up = np.argsort(-model, kind="stable")[min(len(model) // 8 + 1, len(model) - 1)]
        return np.where(np.arange(len(model)) == runner_up, 1.0, 0.0)
    along = points @ rng.standard_normal(points.shape[1])
    along = (along - along.min()) / (np.ptp(along) or 1.0)
    if deviation == "ripple":
        return np.asarray(np.cos(2 * np.pi * (_RIPPLES * along + rng.random())))
    if deviation == "step":
        return np.where(along > rng.uniform(0.25, 0.75), 1.0, -1.0)
    rough = _unit_function(points, Matern(0.5, 0.1 * (np.ptp(points) or 1.0)), rng)
    rows = rng.permutation(len(points))[:_MOST_SMOOTHED]
    smoothed = Posterior(kernel, 1.0, points[rows], rough[rows], np.ones(len(rows)))
    return rough - smoothed.predict(points).mean
