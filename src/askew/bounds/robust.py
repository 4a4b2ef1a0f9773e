"""Means that need only a bound V on the second moment. Each fails with chance 2e^−L at most."""

import math

import numpy as np

from askew.arrays import Floats


def catoni_mean(values: Floats, second_moment: float, level: float) -> float:
    """The root m of Σ ψ(α(Z_i − m)), with ψ(u) = sign(u)·ln(1 + |u| + u²/2) (Catoni, 2012).

    It needs more than 2L values, and is then within √(2·V·L/(τ − 2L)) of the mean.
    """
    from scipy.optimize import brentq

    low, high, count = float(values.min()), float(values.max()), len(values)
    if low == high or second_moment <= 0:
        return (low + high) / 2
    alpha = math.sqrt(2 * level * (count - 2 * level) / second_moment) / count

    def influence(centre: float) -> float:
        u = alpha * (values - centre)
        size = np.abs(u)
        return float(np.copysign(np.log1p(size * (1 + size / 2)), u).sum())

    return float(brentq(influence, low, high, xtol=1e-12 * math.sqrt(second_moment), maxiter=2000))


def median_of_means(values: Floats, blocks: int) -> float:
    """With ⌈8L⌉ blocks of b values each, it is within 2·√(V/b) of the mean."""
    length = len(values) // blocks
    return float(np.median(values[: blocks * length].reshape(blocks, length).mean(axis=1)))
