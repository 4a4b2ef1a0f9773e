"""What another batch could add to the best designs so far, and what has never been tested.

Untried designs rise and fall together, so the likeliest few hundred are drawn jointly with the
leading measured ones, in every outcome. A design gains only in the draws where it meets the
limits. Among several goals, its gain is how far it lies beyond the front in some one of them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import moocore
import numpy as np

from askew.acquisition.criteria import Measured
from askew.acquisition.specification import Specification
from askew.acquisition.spending import Purse
from askew.acquisition.untested import Untested
from askew.acquisition.ways import ways_of
from askew.arrays import Bools, Floats, evenly
from askew.diagnosis.agreement import way_agreements
from askew.diagnosis.snapshot import Snapshot
from askew.spaces.box import Box
from askew.spaces.fixed_values import FixedValues
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Predictive
from askew.surrogate.warps import Link, Log

_BATCH, _SURE = 8, 0.9
_CHALLENGERS, _LEADERS, _DRAWS = 400, 30, 2_000
# Scoring a row costs the square of the number of designs. Past this much, rows are sampled.
_WORK, _FEWEST_SCORED, _MOST_SCORED = 2e10, 4_000, 200_000
# In standard deviations: a test is not owed where a limit is missed by more.
_FAIR_REACH = 0.5
# In a box, some neighbour of the best is nearly always better by a hair.
_LEAST_GAIN_IN_A_BOX = 1e-3


@dataclass(frozen=True)
class LikelyGain:
    """How much the best true value improves over `runs` more, in the outcome's units.

    `expected` is the mean, by the model, and the gain is `at_most` this nine times in ten.
    Among several goals, both are shares of a goal's range.
    """

    runs: int
    expected: float
    at_most: float


class Prospects(NamedTuple):
    """`share` is the gain's `at_most` as a share of the results' range, or of their logs'."""

    chance: float
    gain: LikelyGain
    share: float


class Standing:
    """The designs measured at one moment, and which are `in_spec` with the `held` values.

    Its models heed no cheap way, on whose word nobody should stop. `ways` has how far each agrees,
    by outcome.
    """

    def __init__(self, surrogates: Surrogates, held: FixedValues | None) -> None:
        purse = Purse(surrogates)
        ways = ways_of(surrogates, purse.price)
        self.ways = {name: way_agreements(f, ways) for name, f in surrogates.each().items()}
        self.budget = f"{purse}." if purse.budget < np.inf else ""
        self.is_spent, surrogates = not purse.has_some(), surrogates.alone
        designs, self.held = list(surrogates.results.designs), held
        self.measured = measured = Measured(surrogates, designs)
        self.setup, self.points = surrogates.setup, surrogates.results.points
        outcomes = self.setup.outcomes
        self.goals = [name for name, outcome in outcomes.items() if outcome.is_goal]
        self.limited = [name for name, outcome in outcomes.items() if outcome.is_limited]
        wanted = list(dict.fromkeys([*self.goals, *self.limited]))
        self.fitted = {name: each for name, each in surrogates.each().items() if name in wanted}
        self.slots = {name: each.results.slots_of(designs) for name, each in self.fitted.items()}
        whole = ~np.isnan([measured.values[name] for name in wanted]).any(axis=0)
        has_values = held.holds(designs) if held and designs else True
        self.inside: Bools = whole & ~measured.suspect & has_values
        self.in_spec: Bools = self.inside & measured.in_spec()
        self.awaited = bool(surrogates.observations.under_way(self.fitted.keys()))
        self._specification = Specification(surrogates)

    @property
    def is_unsure(self) -> bool:
        """Whether some results meet the limits, and yet no design is sure to."""
        chances = self._specification.chances(self.points, self.slots)[self.in_spec]
        return bool(len(chances) and chances.max() < _SURE)


class Outlook:
    """It needs a model of every goal. An outcome that has never varied is taken not to."""

    def __init__(self, standing: Standing, snapshot: Snapshot) -> None:
        self._standing, self._snapshot, self._setup = standing, snapshot, standing.setup
        self._rng = np.random.default_rng(0)
        self._predictives = {n: Predictive.of(f) for n, f in standing.fitted.items() if f.model}
        self._spans = {name: self._span(name) for name in standing.goals}
        self.untried = self._untried()

    def prospects(self) -> Prospects:
        """Where nothing is in spec yet, the design with the best forecast is the one to beat."""
        standing, points = self._standing, self.untried
        leaders = self._leaders()
        hopes = self._values(points, 2.0)
        rivals = self._values(standing.points[leaders], 0.0, leaders)
        if not len(leaders):
            rivals = {name: values[:, :1] for name, values in self._best_first(hopes).items()}
        order = np.argsort(-self._gains(hopes, rivals)[0], kind="stable")
        points = np.vstack([standing.points[leaders], points[order[:_CHALLENGERS]]])
        draws, count = self._draws(points, leaders), max(len(leaders), 1)
        gains = self._gains(
            {name: values[:, len(leaders) :] for name, values in draws.items()},
            {name: values[:, :count] for name, values in draws.items()},
        ).clip(0)
        least = 0.0 if self._setup.space.has_rows else _LEAST_GAIN_IN_A_BOX
        chance = float(np.mean(gains.max(axis=1) > least))
        runs, shares = _best_batch(gains)
        amounts = shares
        if len(standing.goals) == 1:
            link, span = self._link(name := standing.goals[0]), self._spans[name]
            best = link(draws[name][:, :count].max(axis=1))
            amounts = link.inverse(best + span * shares) - link.inverse(best)
        gain = LikelyGain(runs, float(amounts.mean()), float(np.quantile(amounts, 0.9)))
        return Prospects(chance, gain, float(np.quantile(shares, 0.9)))

    def untested(self) -> str:
        """In words, where a label might yet beat the best, whatever the model says."""
        standing, space = self._standing, self._setup.space
        name = next((name for name in standing.goals if name in self._predictives), None)
        if name is None or not len(leaders := self._leaders()):
            return ""
        model, anchor = self._predictives[name].model, standing.points[leaders[0]]
        best = np.max(self._setup.outcomes[name].sign * standing.measured.values[name][leaders])
        if len(standing.goals) == 1 and best >= model.targets.bounds[1]:
            return ""
        found, points = Untested(model, space, anchor, standing.points), self.untried
        if box := standing.held.box if standing.held else isinstance(space, Box) and space:
            points = found.lines(box)
        if not len(points):
            return ""
        hopes = self._values(points, _FAIR_REACH)
        points = points[self._meet(hopes)[0]]
        return (
            found.words(points[gap.position], gap.column) if (gap := found.widest(points)) else ""
        )

    def _best_first(self, values: Mapping[str, Floats]) -> dict[str, Floats]:
        order = np.argsort(-self._utilities(values).sum(axis=0)[0], kind="stable")
        return {name: each[:, order] for name, each in values.items()}

    def _leaders(self) -> Any:
        places = np.flatnonzero(self._standing.in_spec)
        if not len(places):
            return places
        utilities = self._utilities(self._values(self._standing.points[places], 1.0, places))[
            :, 0
        ].T
        if utilities.shape[1] == 1:
            return places[np.argsort(-utilities[:, 0], kind="stable")[:_LEADERS]]
        order = np.argsort(-utilities[:, 0], kind="stable")
        front = order[moocore.is_nondominated(utilities[order], maximise=True)]
        return places[evenly(front, 2 * _LEADERS)]

    def _values(self, points: Floats, reach: float, places: Any = None) -> dict[str, Floats]:
        """One row of rewards, each `reach` standard deviations nearer to what is wanted."""
        values = self._certain(points)
        for name, predictive in self._predictives.items():
            outcome, warp = self._setup.outcomes[name], predictive.warp
            slots = None if places is None else self._standing.slots[name][places]
            mean, std = predictive.truth(points, slots)
            least, most = outcome.signed(outcome.limits)
            aim = outcome.near if outcome.near is not None else most
            aim = (least + most) / 2 if not outcome.is_goal and least > -np.inf else aim
            low, high = (warp.inverse(mean + side * reach * std) for side in (-1, 1))
            values[name] = np.clip(aim, low, high)[None]
        return values

    def _draws(self, points: Floats, leaders: Any) -> dict[str, Floats]:
        draws = {n: np.repeat(v, _DRAWS, axis=0) for n, v in self._certain(points).items()}
        for name, predictive in self._predictives.items():
            slots = np.full(len(points), -1)
            slots[: len(leaders)] = self._standing.slots[name][leaders]
            draws[name] = predictive.draws(points, slots, _DRAWS, self._rng)
        return draws

    def _certain(self, points: Floats) -> dict[str, Floats]:
        known = self._standing.measured.known.items()
        values = {name: each.outcome.sign * each.at(points)[None] for name, each in known}
        flat = ((n, f) for n, f in self._standing.fitted.items() if n not in self._predictives)
        return values | {n: np.full((1, len(points)), f.summary.span[1]) for n, f in flat}

    def _utilities(self, values: Mapping[str, Floats]) -> Floats:
        """For each goal or for their weighted sum, as shares of its range."""
        outcomes, rows = [self._setup.outcomes[name] for name in self._spans], []
        for outcome, (name, span) in zip(outcomes, self._spans.items(), strict=True):
            near = outcome.near
            utility = (
                self._link(name)(values[name]) if near is None else -np.abs(values[name] - near)
            )
            rows.append(utility / span)
        if not any(outcome.weight for outcome in outcomes):
            return np.array(rows)
        weights = [outcome.weight or 1.0 for outcome in outcomes]
        return np.asarray(np.average(rows, axis=0, weights=weights))[None]

    def _gains(self, values: Mapping[str, Floats], rivals: Mapping[str, Floats]) -> Floats:
        ours, theirs = self._utilities(values), self._utilities(rivals)
        theirs = theirs.max(axis=2, keepdims=True) if len(theirs) == 1 else theirs
        gains = np.full(ours.shape[1:], np.inf)
        for j in range(theirs.shape[2]):
            gains = np.minimum(gains, (ours - theirs[:, :, [j]]).max(axis=0))
        return np.where(self._meet(values), gains, -np.inf)

    def _meet(self, values: Mapping[str, Floats]) -> Bools:
        meets = np.ones(next(iter(values.values())).shape, bool)
        for name in self._standing.limited:
            least, most = self._setup.outcomes[name].signed(self._setup.outcomes[name].limits)
            meets &= (least <= values[name]) & (values[name] <= most)
        return meets

    def _link(self, name: str) -> Link:
        """Over decades, a gain counts by its ratio."""
        link = self._predictives[name].warp.link if name in self._predictives else None
        return link if isinstance(link, Log) and self._setup.outcomes[name].goal else Link()

    def _span(self, name: str) -> float:
        values = self._link(name)(
            self._setup.outcomes[name].sign * self._standing.measured.values[name]
        )
        seen = values[~np.isnan(values)]
        return (float(np.ptp(seen)) if len(seen) else 0.0) or 1.0

    def _untried(self) -> Floats:
        most = int(
            np.clip(_WORK / (len(self._standing.points) + 1) ** 2, _FEWEST_SCORED, _MOST_SCORED)
        )
        most = most if self._setup.space.has_rows else _FEWEST_SCORED
        points = self._snapshot.sample_untried(most, self._rng)
        run = set(map(bytes, self._standing.points.round(9)))
        if self._snapshot.untried is None or len(self._setup.outcomes) > 1:
            points = points[[bytes(point) not in run for point in points.round(9)]]
        for known in self._standing.measured.known.values():
            points = points[known.admits(points)]
        return np.asarray(points)


def _best_batch(gains: Floats) -> tuple[int, Floats]:
    """Each design in turn is the one that adds most to the batch, on average over the draws."""
    batch, runs = np.zeros(len(gains)), min(_BATCH, gains.shape[1])
    for _ in range(runs):
        joined = np.maximum(gains, batch[:, None])
        batch = joined[:, joined.mean(axis=0).argmax()]
    return runs, batch
