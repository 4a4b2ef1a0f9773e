"""How good the designs that a replay has run truly are, by the study's goals and limits."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import moocore
import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.errors import SettingError
from askew.sheets.goals import in_spec, utility
from askew.surrogate.outcome import Outcome

_TOP_SHARE = 0.01


class BestValue(NamedTuple):
    """The best design so far. In `truth` and `top` more is better, and `sign` undoes that."""

    name: str
    sign: float
    truth: Floats
    top: Floats

    @property
    def optimum(self) -> float:
        return float(self.sign * self.top[-1])

    def curves(self, campaigns: Ints) -> tuple[Floats, Floats]:
        """After each run, the score so far and the share of the top found, on average."""
        values, new, top = self.truth[campaigns], _first_visits(campaigns), self.top
        # Designs that tie with the last of the top can only fill the places that it leaves open.
        above, tied = (
            (new & found).cumsum(axis=1) for found in (values > top[0], values == top[0])
        )
        share = (above + np.minimum(tied, np.count_nonzero(top == top[0]))) / len(top)
        return self.sign * np.maximum.accumulate(values, axis=1).mean(axis=0), share.mean(axis=0)


class HypervolumeScore(NamedTuple):
    """The share of the front's hypervolume so far. `top` lists the rows on that front.

    `gains` are each design's over the reference point, and 0 for one that is out of spec.
    """

    gains: Floats
    top: Ints
    name: str = "hypervolume share"
    sign: float = 1.0
    optimum: float = 1.0

    def curves(self, campaigns: Ints) -> tuple[Floats, Floats]:
        volumes = np.zeros(campaigns.shape)
        for volume, rows in zip(volumes, campaigns, strict=True):
            front, gains = self.gains[:0], self.gains[rows]
            for j in np.flatnonzero(gains.all(axis=1)):
                if not (front >= gains[j]).all(axis=1).any():
                    front = np.vstack([front[(front > gains[j]).any(axis=1)], gains[j]])
                    volume[j:] = _volume(front)
        found = (_first_visits(campaigns) & np.isin(campaigns, self.top)).cumsum(axis=1)
        whole = _volume(self.gains[self.top])
        return volumes.mean(axis=0) / whole, found.mean(axis=0) / len(self.top)


def score_for(
    outcomes: Mapping[str, Outcome], truth: Mapping[str, Floats], offered: Bools
) -> BestValue | HypervolumeScore:
    """`truth` has each outcome's true value at each row, and NaN where a design only failed."""
    goals = {name: outcome for name, outcome in outcomes.items() if outcome.is_goal}
    utilities = np.reshape([utility(goals[n], truth[n]) for n in goals], (-1, len(offered))).T
    valued = offered & ~np.isnan(utilities).any(axis=1)
    if not (good := valued & in_spec(outcomes, truth)).any():
        raise SettingError("No design meets the limits, so no policy can win. Loosen them.")
    name, sign, values = "in spec (1 or 0)", 1.0, good.astype(float)
    if len(goals) == 1:
        ((name, goal),), values = goals.items(), utilities[:, 0]
        name, sign = (
            (name, goal.sign) if goal.goal else (f"distance of {name} from {goal.near:g}", -1)
        )
        name += " in spec" if any(outcome.is_limited for outcome in outcomes.values()) else ""
    elif any(goal.weight for goal in goals.values()):
        spans = [np.ptp(goal.possible) for goal in goals.values()]
        ranges = [np.ptp(truth[name][valued]) or 1.0 for name in goals]
        scaled = (utilities - utilities[valued].min(axis=0)) / np.where(
            np.isinf(spans), ranges, spans
        )
        name, values = "weighted sum", scaled @ [goal.weight or 1.0 for goal in goals.values()]
    elif goals:
        return _hypervolume(utilities, good)
    # A design that is out of spec counts as the worst.
    values = np.where(good, values, values[valued].min())
    if np.ptp(values[offered]) <= 1e-12 * np.abs(values[offered]).max():
        raise SettingError("Every design has the same result, so no policy can win. Check them.")
    count = min(math.ceil(_TOP_SHARE * offered.sum()), good.sum()) if goals else good.sum()
    return BestValue(name, sign, values, np.sort(values[offered])[-count:])


def _hypervolume(utilities: Floats, good: Bools) -> HypervolumeScore:
    """From just under each goal's lower quartile, or its worst if no design clears them all."""
    for share in (0.25, 0.0):
        low, high = np.quantile(utilities[good], [share, 1], axis=0)
        gains = (utilities - low) / np.where(high > low, high - low, 1) + 1e-3
        gains[~(good & (gains > 0).all(axis=1))] = 0
        if gains.any():
            break
    on_front = moocore.is_nondominated(utilities[good], maximise=True, keep_weakly=True)
    return HypervolumeScore(gains, np.flatnonzero(good)[on_front])


def _volume(gains: Floats) -> float:
    return float(moocore.hypervolume(gains, ref=np.zeros(gains.shape[1]), maximise=True))


def _first_visits(campaigns: Ints) -> Bools:
    new = np.zeros(campaigns.shape, bool)
    for marks, rows in zip(new, campaigns, strict=True):
        marks[np.unique(rows, return_index=True)[1]] = True
    return new
