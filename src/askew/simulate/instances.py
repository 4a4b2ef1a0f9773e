"""The built-in problems. Each fixed one shows one thing, and its failure, if any, is fragile."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds.regret_bounds import checked_actions
from askew.errors import SettingError
from askew.gp.posterior import Posterior
from askew.kernels import Kernel, Linear, Matern, SquaredExponential
from askew.simulate import traps
from askew.simulate.continuous import misspecified_square
from askew.simulate.environment import Problem

_GRID = np.linspace(0, 1, 41)[:, None]
_SMOOTH = SquaredExponential(0.2)
DEVIATIONS = ("spike", "ripple", "step", "wrong-kernel")
_CENTRES = 64
_RIPPLES = 12
_MOST_SMOOTHED = 300


def _bumps(heights: list[float], centres: list[float]) -> Floats:
    return np.asarray(_SMOOTH(_GRID, centres) @ np.array(heights))


def _at_random(chance: float, rng: np.random.Generator, round: int, horizon: int) -> Ints:
    """Each action of the grid is offered with this chance, and an empty offer is drawn again."""
    while not len(offer := np.flatnonzero(rng.random(len(_GRID)) < chance)):
        pass
    return offer


def _one_of(sets: Any, edges: Any, rng: np.random.Generator, round: int, horizon: int) -> Ints:
    """One of these sets of rows, drawn i.i.d. `edges` are their cumulative weights."""
    return np.asarray(sets[bisect_left(edges, rng.random() * edges[-1])])


def _forced(rng: np.random.Generator, round: int, horizon: int) -> Ints:
    """One action for the first half of the run and two others for the rest, so not i.i.d."""
    return np.array([0] if 2 * round < horizon else [1, 2])


def well_specified() -> Problem:
    """The model is right, so any enlargement is pure cost."""
    model = _bumps([0.5, -0.4, 0.8], [0.2, 0.5, 0.8])
    return Problem(_GRID, model, _SMOOTH, 1.0, noise=0.1, ridge=0.01, epsilon=0.05, model=model)


def ordinary() -> Problem:
    """A smooth curve with a fine ripple. Plain GP-UCB wins."""
    smooth = well_specified()
    return replace(smooth, values=smooth.values + 0.05 * np.cos(20 * np.pi * _GRID[:, 0]))


def narrow_peak() -> Problem:
    """The best action is a spike on the side of a hill."""
    spike = 0.2 * (np.arange(len(_GRID)) == 26)
    values = _bumps([0.9], [0.75]) + spike
    return Problem(_GRID, values, _SMOOTH, 1.0, noise=0.02, ridge=0.01, epsilon=0.1)


def false_peak() -> Problem:
    """Three actions. GP-UCB settles on the wrong one for ever."""
    actions, values = np.array([0, 0.4, 0.5]), np.array([0.1, 0.85, 0.5])
    return Problem(actions, values, SquaredExponential(), 1.0, 0.01, ridge=0.01, epsilon=0.21)


def hidden_action() -> Problem:
    """Small errors on 16 axes add up, and GP-UCB never plays the best action."""
    actions = np.vstack([np.eye(16, 17), [0.225] * 16 + [0.1]])
    values = np.array([-0.02] * 16 + [0.388])
    return Problem(actions, values, Linear(), 0.32, noise=0.02, ridge=1.0, epsilon=0.1)


def many_axes() -> Problem:
    """A loss of ε√d a round. Only the Lebesgue enlargement escapes."""
    actions, values = np.vstack([np.eye(25), [0.16] * 25]), np.array([0.0] * 25 + [0.5])
    return Problem(actions, values, Linear(), 0.5, noise=0.1, ridge=0.01, epsilon=0.1)


def forced_rounds() -> Problem:
    """Forced rounds teach the wrong slope, and GP-UCB then loses 25ε in each free one."""
    actions, values = np.array([0.02, 0, 1]), np.array([-0.01, 0, 0.5])
    return Problem(actions, values, Linear(), 0.5, 0.1, ridge=0.01, epsilon=0.02, offers=_forced)


def random_offers() -> Problem:
    """The ordinary problem, with each action offered one round in four."""
    return replace(ordinary(), offers=partial(_at_random, 0.25))


def wrong_slope() -> Problem:
    """An error so gross that balancing, in the end, drops learners."""
    actions, values = np.array([0.5, 0, 1]), np.array([-0.5, 0, 0.5])
    offers = partial(_one_of, [[0], [1, 2]], [0.8, 1.0])
    return Problem(actions, values, Linear(), 1.0, 0.1, ridge=1.0, epsilon=0.5, offers=offers)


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
    """A random function of known RKHS norm, plus a deviation whose largest size is exactly ε.

    Another function in the class may be nearer, so `true_epsilon()` can be less than ε, never more.
    By default, it is on 101 points of [0, 1] under the squared exponential with lengthscale 0.2.

    spike: one near-best action is raised. ripple: a fine cosine. step: +ε on one side of a plane
    and −ε on the other. wrong-kernel: the part of a Matérn-1/2 function that the kernel misses.
    """
    checks.one_of("deviation", deviation, DEVIATIONS)
    epsilon = checks.non_negative("epsilon", epsilon)
    kernel = _SMOOTH if kernel is None else kernel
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
    contexts = checks.whole("contexts", contexts, least=1)
    arms = checks.whole("arms", arms, least=1)
    axes = np.meshgrid(np.linspace(0, 1, contexts), np.linspace(0, 1, arms), indexing="ij")
    pairs, kernel = np.stack(axes, axis=-1).reshape(-1, 2), SquaredExponential(0.3)
    told: dict[str, Any] = {"norm_bound": norm_bound, "noise": noise, "ridge": ridge}
    flat = misspecified(deviation, epsilon, pairs, kernel, seed=seed, **told)
    sets = np.arange(len(pairs)).reshape(contexts, arms)
    return replace(flat, offers=partial(_one_of, sets, range(1, contexts + 1)), name="contextual")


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


_FIXED: dict[str, Callable[[], Problem]] = {
    "ordinary": ordinary,
    "well-specified": well_specified,
    "narrow-peak": narrow_peak,
    "false-peak": false_peak,
    "hidden-action": hidden_action,
    "many-axes": many_axes,
    "forced-rounds": forced_rounds,
    "random-offers": random_offers,
    "wrong-slope": wrong_slope,
    "two-peaks": traps.two_peaks,
    "rare-sale": traps.rare_sale,
    "rare-win": traps.rare_win,
    "rare-loss": traps.rare_loss,
}
_GENERATED: dict[str, Callable[..., Problem]] = {
    **{name: partial(misspecified, name) for name in DEVIATIONS},
    "contextual": contextual,
    **{f"box-{name}": partial(misspecified_square, name) for name in ("spike", "ripple")},
}
PROBLEMS: dict[str, str] = {name: build.__doc__ or "" for name, build in _FIXED.items()} | {
    "spike": "A random smooth function, with one near-best action raised by ε.",
    "ripple": "A random smooth function, plus a fine cosine of height ε.",
    "step": "A random smooth function, plus ε on one side of a point and −ε on the other.",
    "wrong-kernel": "A random smooth function, plus rough detail of height ε.",
    "contextual": "A random rippled function of context and arm; each round brings one context.",
    "box-spike": "A random smooth function on the whole unit square, with a spike of height ε.",
    "box-ripple": "A random smooth function on the whole unit square, plus a cosine of height ε.",
}
"""Each name, with what the problem shows."""


def problem(
    name: str,
    *,
    epsilon: float | None = None,
    norm_bound: float | None = None,
    noise: float | None = None,
    ridge: float | None = None,
    delta: float = 0.05,
    seed: int = 0,
) -> Problem:
    """A built-in problem, with any constants that are given in place of its own.

    In a generated problem, `epsilon` and `norm_bound` also shape the truth, and `seed` draws it.
    In a fixed one, they only change what the policies are told.
    """
    checks.one_of("The problem", name, PROBLEMS)
    constants = {"epsilon": epsilon, "norm_bound": norm_bound, "noise": noise, "ridge": ridge}
    given: dict[str, Any] = {key: value for key, value in constants.items() if value is not None}
    if name in _GENERATED:
        return replace(_GENERATED[name](seed=seed, **given), delta=delta)
    return replace(_FIXED[name](), name=name, delta=delta, **given)
