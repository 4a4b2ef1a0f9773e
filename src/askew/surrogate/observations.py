"""A study's one table of results: a row for each trial, and a column for each measured outcome.

Entries are rewards, which are results signed so that more is better. Each may be pending on its
own.
"""

import math
from array import array
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.spaces.space import Design, Level, Space
from askew.surrogate.outcome import Outcome
from askew.surrogate.summary import Readings, Summary

# A penalty such as sys.float_info.max is kept on record, but would overflow a model.
_LARGEST_MODELLED = 1e100
_GROWTH_BETWEEN_CHECKPOINTS = 1.25
_DESIGNS_PER_ITEM_OF_NEWS = 10
# Equal results at equal designs are copies, and no coincidence, once they have so many values.
_FEWEST_COPIED = 3


@dataclass(slots=True, eq=False)
class Run:
    """One trial. `rewards` has the outcomes that are in: none if it is pending, or if it failed.

    `tag` is what the policy attached when it proposed the run. It is None for a result from
    elsewhere, which is `added`, and for a run that was not done as planned.

    By outcome, `noises` has any standard error of a result's own, and `missed` whether it fell
    outside the interval forecast for it. The user has vouched for those that are `confirmed`.

    `way` is None unless it is measured a cheap way. `cost` is None until it is known.
    """

    id: int
    design: Design
    tag: dict[str, Any] | None = None
    added: bool = False
    rewards: dict[str, float] = field(default_factory=dict)
    noises: Mapping[str, float] = field(default_factory=dict)
    missed: Mapping[str, bool] = field(default_factory=dict)
    confirmed: Collection[str] = ()
    way: str | None = None
    cost: float | None = None

    @property
    def reward(self) -> float | None:
        """That of a study with one outcome."""
        return next(iter(self.rewards.values()), None)


class Fit(NamedTuple):
    """A surrogate's `state`, as it was tuned to an outcome's first `results` at some `revision`.

    One for the other sources is `earlier`. Its revision is how often the campaigns had changed, and
    its results are the cheap ways'.
    """

    outcome: str
    results: int
    revision: int
    state: Mapping[str, Any]
    earlier: bool = False


class SourceResults(NamedTuple):
    """One outcome in another campaign, or by a cheap way, in this study's space. NaN is a failure.

    The study had so many `trials` when it was given a campaign.
    """

    name: str
    points: Floats
    rewards: Floats
    trials: int = 0
    is_way: bool = False

    def only(self, kept: Bools) -> "SourceResults":
        return self._replace(points=self.points[kept], rewards=self.rewards[kept])


class Results:
    """A column of the table: its `runs` in the order told, and the distinct designs among them.

    With no `outcome`, it only says which designs have been tried. In a long run most results are
    repeats that hardly move a model, so `checkpoint` is the number of results at the last one that
    did. `first_runs` has each design's first result, and `latest_design_at` the position of the
    last of those. `unmet` has the labels that no design has had.
    """

    def __init__(self, outcome: str | None, runs: list[Run], space: Space) -> None:
        self.outcome, self.runs, self._width = outcome, runs, len(space.columns)
        self.slots: dict[Hashable, int] = {}
        self.designs: list[Design] = []
        self.runnable: list[bool] = []
        self.first_runs: list[Run] = []
        self.unmet: set[Level] = set(space.levels)
        self.checkpoint = self.latest_design_at = 0
        self._points, self._rewards = array("d"), array("d")
        self._rows, self._which, self._trials = array("q"), array("q"), array("q")
        self._remarks = array("d")
        self._plays: list[int] = []
        self._failures: Counter[int] = Counter()
        self._news, self._lowest, self._highest = 0, math.inf, -math.inf

    def __len__(self) -> int:
        return len(self._rewards)

    @property
    def rows(self) -> Ints:
        """Each design's row in the pool, or -1."""
        return np.array(self._rows)

    @property
    def points(self) -> Floats:
        return np.array(self._points).reshape(-1, self._width)

    def readings(self, size: int | None = None) -> Readings:
        """The first `size` results, or all, with NaN for a failure."""
        trials, designs = np.array(self._trials[:size]), np.array(self._which[:size])
        times = np.arange(len(trials), dtype=float)
        noises, missed, confirmed = np.array(self._remarks[: 3 * len(trials)]).reshape(-1, 3).T
        rewards = np.array(self._rewards[:size])
        return Readings(trials, designs, rewards, times, noises, missed, confirmed > 0)

    def summary(self, outcome: Outcome, size: int | None, credulous: bool) -> Summary:
        readings = self.readings(size)
        readings = readings._replace(confirmed=readings.confirmed | credulous)
        return Summary.of(self.points, readings, outcome, self.outcome or "")

    def slots_of(self, designs: Sequence[Design]) -> Ints:
        """-1 for a design with no result."""
        return np.array([self.slots.get(design.identity, -1) for design in designs], int)

    def catch_up(self) -> None:
        """At a constant cost per result."""
        name, nan = self.outcome or "", math.nan
        for run in self.runs[len(self) :]:
            reward, slot = run.rewards.get(name, nan), self._slot_for(run)
            remarks = run.noises.get(name, nan), run.missed.get(name, nan), name in run.confirmed
            self._remarks.extend(remarks)
            self._rewards.append(reward)
            self._which.append(slot)
            self._trials.append(run.id)
            self._move_checkpoint(slot, reward)

    def _slot_for(self, run: Run) -> int:
        design = run.design
        slot = self.slots.setdefault(design.identity, len(self.slots))
        if slot == len(self.designs):
            self.designs.append(design)
            self.first_runs.append(run)
            self.latest_design_at = len(self)
            self._points.extend(point := design.point.tolist())
            self._rows.append(design.identity if isinstance(design.identity, int) else -1)
            self._plays.append(0)
            if self.unmet:
                self.unmet.difference_update(enumerate(point))
        return slot

    def _move_checkpoint(self, slot: int, reward: float) -> None:
        self._plays[slot] += 1
        self._news += self._plays[slot].bit_count() == 1  # its count of runs has doubled
        if math.isnan(reward):
            self._failures[slot] += 1
            surprising = self._failures[slot].bit_count() == 1
        else:
            surprising = not self._lowest <= reward <= self._highest
        if (
            surprising
            or self._news > len(self.designs) // _DESIGNS_PER_ITEM_OF_NEWS
            or len(self) >= _GROWTH_BETWEEN_CHECKPOINTS * self.checkpoint
        ):
            self._lowest, self._highest = min(self._lowest, reward), max(self._highest, reward)
            self.checkpoint, self._news = len(self), 0


class Observations:
    """Everything that a policy's suggestions may depend on, apart from the seed.

    `runs` goes by trial id. `results` has those with any result, and the failures, in the order
    told. `pending` has those with none yet. Cancelled runs and mishaps are in neither. So are
    the runs of each cheap way, which has a table of its own in `ways`.

    `results`, `fits` and `notes` only grow at the end for as long as `revision` stays the same, so
    a policy may keep a cache and catch it up. A correction or an earlier campaign raises it.

    So does a change of space, which also encodes every design anew, drops the fits and notes, and
    starts a new planner. A run from an earlier box may then have a number outside [0, 1], or a
    level's code past the current levels.
    """

    def __init__(
        self, space: Space, outcomes: Mapping[str, Outcome], ways: Sequence[str] = ()
    ) -> None:
        self.space, self.outcomes = space, outcomes
        self.ways = {way: Observations(space, outcomes) for way in ways}
        self.budget: float | None = None
        self.runs: list[Run] = []
        self.results: list[Run] = []
        self.pending: dict[int, Run] = {}
        self.fits: dict[str, list[Fit]] = {name: [] for name in outcomes}
        self.earlier_fits: dict[str, Fit] = {}
        self.notes: list[dict[str, Any]] = []
        self.revision = self.space_changes = self.earlier_changes = 0
        self._told: dict[str, list[Run]] = {name: [] for name in outcomes}
        self._partly_told: dict[int, Run] = {}
        self._columns: dict[str | None, Results] = {}
        self._earlier: Mapping[str, Sequence[SourceResults]] = {}
        self._unshared: dict[str, tuple[int, list[SourceResults]]] = {}
        self._sources: dict[str, tuple[object, list[SourceResults], list[SourceResults]]] = {}

    @property
    def trials(self) -> int:
        return len(self.runs)

    @property
    def tried(self) -> Results:
        """The designs that have a result of any outcome, or that failed."""
        (name, first), *others = self.outcomes.items()
        return self.of(None if others or not first.goal else name)

    def of(self, outcome: str | None) -> Results:
        """A failure is the worst result of a maximum or a minimum, and says nothing of others."""
        if outcome not in self._columns:
            runs = self.results if outcome is None else self._told[outcome]
            self._columns[outcome] = Results(outcome, runs, self.space)
        (column := self._columns[outcome]).catch_up()
        return column

    def under_way(self, outcomes: Set[str], any_way: bool = True) -> list[Run]:
        """The runs that have no result yet, or that still lack one of these."""
        late = (run for run in self._partly_told.values() if not run.rewards.keys() >= outcomes)
        screens = (run for way in self.ways.values() for run in way.pending.values())
        return [*self.pending.values(), *late, *(screens if any_way else ())]

    def sources(self, outcome: str) -> list[SourceResults]:
        """The earlier campaigns, and then the cheap ways. It is the same list until they change."""
        campaigns = self.earlier(outcome)
        if not self.ways:
            return campaigns
        columns = {name: way.of(outcome) for name, way in self.ways.items()}
        state = self.revision, [len(column) for column in columns.values()]
        before, known, found = self._sources.get(outcome, (None, [], []))
        if before != state or (campaigns and known is not campaigns):
            found = list(campaigns)
            for name, column in columns.items():
                read = column.readings()
                found.append(SourceResults(name, column.points[read.designs], read.values, 0, True))
            self._sources[outcome] = state, campaigns, found
        return found

    def earlier(self, outcome: str) -> list[SourceResults]:
        """The other campaigns, less any results that are copies of each other's or the study's."""
        if not (campaigns := self._earlier.get(outcome)):
            return []
        told = self._told[outcome]
        size, before = self._unshared.get(outcome, (-1, []))
        if size < 0 or any(run.added for run in told[size:]):
            after = without_copies(campaigns, told, outcome)
            if [len(each.rewards) for each in after] != [len(each.rewards) for each in before]:
                before = after
        self._unshared[outcome] = len(told), before
        return before

    def open(self, run: Run) -> None:
        assert run.id == len(self.runs)
        self.runs.append(run)
        self.ways.get(run.way or "", self).pending[run.id] = run

    def record(self, run: Run, values: Mapping[str, float], counts: bool) -> None:
        """All the run's results from now on. With none, it failed if it `counts`, or is void."""
        if run.way in self.ways:
            self.ways[run.way].record(run, values, counts)
            return
        counted = self.pending.pop(run.id, None) is None and (
            run.id in self._partly_told or run in self.results
        )
        before = self._columns_of(run) if counted else []
        run.rewards = {name: reward_of(self.outcomes[name], values[name]) for name in values}
        after = self._columns_of(run) if counts else []
        _update(self.results, run, counted, counts)
        for name, runs in self._told.items():
            _update(runs, run, name in before, name in after)
        if 0 < len(values) < len(self.outcomes):
            self._partly_told[run.id] = run
        else:
            self._partly_told.pop(run.id, None)

    def add_fit(self, fit: Fit) -> None:
        if fit.earlier:
            self.earlier_fits[fit.outcome] = fit
        else:
            self.fits[fit.outcome].append(fit)

    def revise(self) -> None:
        """Say that something other than a new result has changed."""
        self.revision += 1
        self._columns, self._unshared = {}, {}
        for way in self.ways.values():
            way.revise()

    def relate(self, campaigns: Mapping[str, Sequence[SourceResults]]) -> None:
        """Replace the earlier campaigns, which are given by outcome."""
        self._earlier, self._unshared = campaigns, {}
        self.earlier_changes += 1

    def move_to(self, space: Space) -> None:
        """The fits refer to the old scales. The caller places each run anew."""
        self.space, self.notes, self.earlier_fits = space, [], {}
        self.fits = {name: [] for name in self.outcomes}
        self.space_changes += 1
        for way in self.ways.values():
            way.space = space
        self.revise()

    def _columns_of(self, run: Run) -> list[str]:
        return list(run.rewards) or [name for name, each in self.outcomes.items() if each.goal]


def reward_of(outcome: Outcome, value: float) -> float:
    if abs(value) > _LARGEST_MODELLED:
        value = math.copysign(_LARGEST_MODELLED, value)
    return outcome.sign * value


def without_copies(
    campaigns: Iterable[SourceResults], runs: Sequence[Run], outcome: str
) -> list[SourceResults]:
    """A result that the study asked for after it was given a campaign is its own, even if equal."""
    found: list[SourceResults] = []
    for campaign in campaigns:
        own = [r for r in runs if outcome in r.rewards and (r.added or r.id < campaign.trials)]
        seen = set(_keys([run.design.point for run in own], [r.rewards[outcome] for r in own]))
        seen.update(key for other in found for key in _keys(other.points, other.rewards))
        copied = np.array([key in seen for key in _keys(campaign.points, campaign.rewards)], bool)
        is_copy = len(np.unique(campaign.rewards[copied])) >= _FEWEST_COPIED
        found.append(campaign.only(~copied & ~np.isnan(campaign.rewards)) if is_copy else campaign)
    return found


def _keys(points: Any, rewards: Any) -> list[bytes]:
    if not len(points):
        return []
    return list(map(bytes, np.column_stack([np.round(points, 9), rewards]) + 0.0))


def _update(runs: list[Run], run: Run, was_in: bool, is_in: bool) -> None:
    if is_in and not was_in:
        runs.append(run)
    elif was_in and not is_in:
        runs.remove(run)
