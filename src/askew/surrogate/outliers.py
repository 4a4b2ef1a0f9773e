"""Gross errors, which are not the paper's small uniform error and need their own mechanism.

An outlier is known by its size alone, such as a slipped decimal point. A fault is an ordinary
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
_PENALTY_GAP = 100
# The extra variance that sets a result aside, on a scale where all results have variance 1.
_SET_ASIDE = 30.0


class Capped(NamedTuple):
    """Results with the `outliers` pulled in to just beyond the rest, so that order is kept."""

    values: Floats
    outliers: Bools


def cap_outliers(values: Floats, designs: Ints) -> Capped:
    """Find results that stand far beyond all others and that no replicate bears out."""
    capped, outliers = values.copy(), np.zeros(len(values), bool)
    if len(values) >= _FEWEST_READINGS:
        order = np.argsort(values, kind="stable")
        for sign, ranked in ((1, order), (-1, order[::-1])):
            ordered = sign * values[ranked]
            end = len(values)
            # From the outside in. A hit that is believed vouches for everything up to its size.
            for start in _starts_of_outer_groups(ordered)[::-1]:
                if _borne_out(designs[ranked[start:end]], designs):
                    break
                end = start
            if beyond := len(values) - end:
                steps = 1 + np.arange(beyond) / beyond
                top = ordered[end - 1]
                outliers[ranked[end:]] = True
                capped[ranked[end:]] = sign * (top + _CAP * steps * (top - _floor(ordered)))
    return Capped(capped, outliers)


def _borne_out(group: Ints, designs: Ints) -> bool:
    """By two results of a design that has few others, or by three, which may be a rare payoff."""
    members, agreeing = np.unique(group, return_counts=True)
    most = 2 * agreeing > np.bincount(designs)[members]
    return bool(((agreeing >= 3) | ((agreeing == 2) & most)).any())


def _floor(ordered: Floats) -> float:
    """Where the ordinary range starts: past any outliers at the other end."""
    return float(ordered[_most_outliers(len(ordered)) if len(ordered) > _FEWEST_READINGS else 0])


def _most_outliers(count: int) -> int:
    """More results than this beyond a gap are a feature of the outcome, not slips."""
    return max(1 + (count >= 8) + (count >= 20) + (count >= 40), int(_LARGEST_SHARE * count))


def _starts_of_outer_groups(ordered: Floats) -> list[int]:
    """The positions just after each gap near the top that dwarfs the range below it."""
    count = len(ordered)
    starts = np.arange(count - _most_outliers(count), count)
    below = ordered[starts - 1]
    # A small sample has seen little of its own range, and several slips at once are rare.
    factor = (1 + 30 / count) * np.where(count - starts > max(2, count // 20), 2, 1)
    wide = (ordered[starts] - below) / factor > below - _floor(ordered)
    positions: list[int] = starts[wide & (below > _floor(ordered))].tolist()
    return positions


def penalties(values: Floats) -> Bools:
    """Results of one lowest value, such as -9999, so far below the rest that it means failure."""
    # Zero is an ordinary outcome however far below the rest it lies: no sale, or no yield.
    lowest = (values == values.min(initial=np.inf)) & (values != 0)
    rest = values[~lowest]
    if lowest.sum() < 2 or len(rest) < 2 or rest.max() == rest.min():
        return np.zeros(len(values), bool)
    found: Bools = lowest & ((rest.min() - values) / _PENALTY_GAP > rest.max() - rest.min())
    return found


def fault_variance(targets: Floats, expected: Belief, odds: Floats) -> Floats:
    """Extra variance for each target, by the posterior odds that it is a fault.

    `expected` is what the other results predict. `odds` are the prior odds of a fault times the
    density of a fault's value, and 0 for a result that is above suspicion.
    """
    surprise = np.minimum(((targets - expected.mean) / expected.std) ** 2 / 2, 50)
    posterior_odds = odds * np.exp(surprise) * expected.std * math.sqrt(2 * math.pi)
    return np.minimum(expected.std**2 * posterior_odds, _SET_ASIDE)
