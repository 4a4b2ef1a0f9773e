"""Gross errors, which are not the paper's small uniform error and need their own mechanism.

A wild reading is known by its size alone, such as a slipped decimal point. A fault is an ordinary
bad value in a place where the model expects a good one, such as a run that was spoiled.
"""

import math
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.gp.posterior import Belief

_FEWEST_READINGS = 5
_LARGEST_SHARE = 0.05
_CAP = 0.1
# The extra variance that sets a result aside, on a scale where all results have variance 1.
_SET_ASIDE = 30.0


class Screened(NamedTuple):
    """Readings with the `wild` ones pulled in to just beyond the rest, so that order is kept."""

    values: Floats
    wild: Bools


def screen(values: Floats, designs: Ints) -> Screened:
    """Find readings that stand far beyond all others and that no replicate bears out."""
    capped, wild = values.copy(), np.zeros(len(values), bool)
    if len(values) >= _FEWEST_READINGS:
        order = np.argsort(values, kind="stable")
        for sign, ranked in ((1, order), (-1, order[::-1])):
            ordered = sign * values[ranked]
            if (last := _last_ordinary(ordered)) is None:
                continue
            beyond = ranked[last + 1 :]
            _, which, agreeing = np.unique(designs[beyond], return_inverse=True, return_counts=True)
            lone = beyond[agreeing[which] < 2]
            # Once a hit is believed, a reading of its size elsewhere is no longer out of scale.
            if len(lone) < len(beyond):
                believed = (sign * values[beyond[agreeing[which] > 1]]).max()
                lone = lone[sign * values[lone] > 2 * believed - _floor(ordered)]
                last = len(ordered) - len(lone) - 1
            wild[lone] = True
            capped[lone] = sign * (ordered[last] + _CAP * (ordered[last] - _floor(ordered)))
    return Screened(capped, wild)


def _floor(ordered: Floats) -> float:
    """Where the ordinary range starts: past any wild readings at the other end."""
    return float(ordered[max(len(ordered) // 10, int(len(ordered) > _FEWEST_READINGS))])


def _last_ordinary(ordered: Floats) -> int | None:
    """The position before the first gap near the top that dwarfs the range below it."""
    count = len(ordered)
    first = count - 1 - max(1 + (count >= 10), int(_LARGEST_SHARE * count))
    ranges = ordered[first:-1] - _floor(ordered)
    # A small sample has seen little of its own range, so it takes a wider gap to stand out.
    wide = (np.diff(ordered[first:]) > (1 + 30 / count) * ranges) & (ranges > 0)
    return first + int(wide.argmax()) if wide.any() else None


def fault_variance(targets: Floats, expected: Belief, odds: Floats) -> Floats:
    """Extra variance for each target, by the posterior odds that it is a fault.

    `expected` is what the other results predict. `odds` are the prior odds of a fault times the
    density of a fault's value, and 0 for a result that is above suspicion.
    """
    surprise = np.minimum(((targets - expected.mean) / expected.std) ** 2 / 2, 50)
    posterior_odds = odds * np.exp(surprise) * expected.std * math.sqrt(2 * math.pi)
    return np.minimum(expected.std**2 * posterior_odds, _SET_ASIDE)
