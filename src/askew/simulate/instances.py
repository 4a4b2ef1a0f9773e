"""Small fixed problems, each built to show one thing. The failures among them are fragile."""

from dataclasses import replace

import numpy as np

from askew.arrays import Floats
from askew.kernels import Linear, SquaredExponential
from askew.simulate.problems import Halves, Independent, OneOf, Problem

_GRID = np.linspace(0, 1, 41)[:, None]
_SMOOTH = SquaredExponential(0.2)


def _bumps(heights: list[float], centres: list[float]) -> Floats:
    return np.asarray(_SMOOTH(_GRID, centres) @ np.array(heights))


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
    actions, values, offers = np.array([0.02, 0, 1]), np.array([-0.01, 0, 0.5]), Halves([0], [1, 2])
    return Problem(actions, values, Linear(), 0.5, 0.1, ridge=0.01, epsilon=0.02, offers=offers)


def random_offers() -> Problem:
    """The ordinary problem, with each action offered one round in four."""
    return replace(ordinary(), offers=Independent(len(_GRID), 0.25))


def wrong_slope() -> Problem:
    """An error so gross that balancing, in the end, drops learners."""
    actions, values = np.array([0.5, 0, 1]), np.array([-0.5, 0, 0.5])
    offers = OneOf([[0], [1, 2]], [0.8, 0.2])
    return Problem(actions, values, Linear(), 1.0, 0.1, ridge=1.0, epsilon=0.5, offers=offers)
