"""Results that were probably mistyped, and those that stand for a failure.

A slip moves the decimal point, as a wrong unit does. It is only looked for among the largest and
the smallest results, and is set against the best case for a real one: that sizes have a heavy
tail, of which the other results have shown only the start.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from askew.arrays import Bools, Floats, Ints, evenly

_MOST_COMPARED = 500
# The chance that a result is too large by one place, and by two. Further places share as much.
# A long record with so few wild results shows that they are rarer.
_RATE, _MOST_EXPECTED = 0.005, 0.25
_PLACES = np.arange(1, 20)
# Sizes are in decades. No result is doubted that lies this near to the rest.
_NEAR = 0.25
# The tail is Lomax. It is fitted to so many gaps, and one more of this size: large, then small.
_GAPS, _WIDTHS = 3, (0.1, 5.0)
# A result that its name makes a percentage passes 100 this much more rarely than the tail says.
_PAST_100 = 0.02
_PENALTY_GAP = 100


class Slip(NamedTuple):
    """The result at a `position`, with the `chance` that it is one, and what may have been meant.

    It is `lone` until its design has another result.
    """

    position: int
    chance: float
    meant: Floats
    weights: Floats
    lone: bool = True

    @property
    def likeliest(self) -> float:
        return float(self.meant[self.weights.argmax()])


def find_slips(
    values: Floats, designs: Ints, vouched: Bools, most: float, soft: bool
) -> list[Slip]:
    """No result that is `vouched` for is doubted, nor any less extreme than it.

    Results are expected up to the size `most`, if that is finite. Unless it is `soft`, none is
    more.
    """
    rates = min(_RATE, _MOST_EXPECTED / (len(values) + 1)) / np.maximum(_PLACES - 1, 1) ** 2
    nonzero = np.flatnonzero(values)
    sizes = np.log10(np.abs(values[nonzero]))
    order, slips = np.argsort(sizes, kind="stable"), list[Slip]()
    for side, ranked, width in zip((1, -1), (order, order[::-1]), _WIDTHS, strict=True):
        at, ordered, best = nonzero[ranked], side * sizes[ranked], 0.0
        found: list[Slip] = []
        for start in _starts_of_outer_groups(ordered):
            group, rest = at[start:], values[at[:start]]
            alike = ordered[start:] < ordered[start] + 3 * _NEAR
            if vouched[group].any() or _borne_out(designs[group[alike]], designs):
                break
            # Where results come anywhere near 0, a small one is nothing strange.
            others = np.delete(values, group)
            if side < 0 and np.abs(others).min() < np.ptp(others) / 2:
                continue
            odds = -_log_tail(ordered, start, width)
            if side > 0 and most < math.inf:
                if abs(values[group[0]]) <= most:
                    break
                odds -= math.log(_PAST_100) * (soft and abs(rest[-1]) <= most)
            meant = values[group, None] / 10.0 ** (side * _PLACES)
            weights = rates * _density(meant, values[evenly(at[:start], _MOST_COMPARED)])
            if (odds := odds + np.log(weights.sum(axis=1) + 1e-300).sum()) > best:
                each = zip(group.tolist(), meant, weights, strict=True)
                best, found = odds, [Slip(i, float(expit(odds)), m, w) for i, m, w in each]
        slips += found
    return sorted(slips, key=lambda slip: slip.position)


def _starts_of_outer_groups(ordered: Floats) -> list[int]:
    """The positions just after each gap near the top, from the outside in.

    More than a few results beyond a gap are a feature of the outcome.
    """
    count = len(ordered)
    most = max(1 + (count >= 8) + (count >= 20) + (count >= 40), count // 20)
    starts = np.arange(count - 1, max(count - most, _GAPS + 1) - 1, -1)
    return list(starts[ordered[starts] - ordered[starts - 1] > _NEAR])


def _borne_out(group: Ints, designs: Ints) -> bool:
    """By two results of a design that has few others, or by three, which may be a rare payoff."""
    members, agreeing = np.unique(group, return_counts=True)
    most = 2 * agreeing > np.bincount(designs)[members]
    return bool(((agreeing >= 3) | ((agreeing == 2) & most)).any())


def _log_tail(ordered: Floats, start: int, width: float) -> float:
    """The log density of the sizes from `start` on, each as a new record after those below it."""
    total = 0.0
    for i in range(start, len(ordered)):
        below = ordered[i - _GAPS - 1 : i]
        scale, shape = width + (below - below[0]).sum(), _GAPS + 1
        excess = (ordered[i] - below[-1]) / scale
        total += math.log((i - start + 1) * shape / scale / (i + 1))
        total -= (shape + 1) * math.log1p(excess)
    return total


def _density(values: Floats, rest: Floats) -> Floats:
    """Of each value's size, among the `rest` that have its sign. The kernel is Student's t."""
    sizes = np.log10(np.abs(rest))
    width = max(float(sizes.std()) * len(rest) ** -0.2, 0.02)
    apart = (np.log10(np.abs(values))[..., None] - sizes) / width
    near = (2 + apart**2) ** -1.5 * (np.sign(values)[..., None] == np.sign(rest))
    return np.asarray(near.mean(axis=-1) / width)


def penalties(values: Floats, vouched: Bools) -> Bools:
    """Results of one lowest value, such as -9999, so far below the rest that it means failure."""
    # Zero is an ordinary outcome however far below the rest it lies: no sale, or no yield.
    lowest = (values == values.min(initial=np.inf)) & (values != 0)
    rest = values[~lowest]
    enough = len(rest) >= 2 if lowest.sum() > 1 else len(rest) > _GAPS and not vouched[lowest].any()
    if not enough or rest.max() == rest.min():
        return np.zeros(len(values), bool)
    found: Bools = lowest & ((rest.min() - values) / _PENALTY_GAP > rest.max() - rest.min())
    return found
