"""A study's state, built from its events. Replaying the same events gives the same state."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from askew.acquisition.criteria import formulas_of
from askew.arrays import Floats
from askew.spaces.box import Box
from askew.spaces.expressions import Designs
from askew.spaces.formula import Formula
from askew.spaces.space import Space
from askew.study.events import Budget, EarlierCampaign, Event, Listing, Note, State, TrialEvent
from askew.study.known import check_tariff, hidden_columns, within_limits
from askew.study.places import FAILED_RUN, place, place_earlier
from askew.surrogate.forecasts import Forecast
from askew.surrogate.observations import Fit, Observations, Run, SourceResults, reward_of
from askew.surrogate.outcome import Outcome
from askew.surrogate.setup import Tariff


@dataclass(frozen=True, slots=True)
class Trial:
    """One run, as it stood when this object was handed out. `study.trials[id]` is current.

    `row` is the position in the pool and `key` is that row's id; a design outside any pool has
    neither. `low` and `high` bound the result that was forecast when the run was suggested.
    A failed run has `retry` if it was a mishap, and `error` if the cause was recorded.
    `values` and `forecasts` have each outcome by name, and `value` and `predicted` the first.
    `noises` has the standard errors that came with its results, and `confirmed` is whether the
    user has vouched for them. `fidelity` is the way to measure it, in a study that has several.
    """

    id: int
    params: dict[str, Any]
    row: int | None = None
    key: Any = None
    state: State = "pending"
    value: float | None = None
    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str = ""
    retry: bool = False
    error: str = ""
    values: dict[str, float] = field(default_factory=dict)
    forecasts: dict[str, Forecast] = field(default_factory=dict)
    noises: dict[str, float] = field(default_factory=dict)
    confirmed: bool = False
    fidelity: str | None = None


class Ledger:
    """The same facts as `trials` for the user, and as `observations` for the models and planner.

    `openings` has each trial's first event, and `spaces` ends with the current one. `known` names
    the outcomes that are formulas or columns, and `hidden` those columns that are no features.
    """

    observations: Observations

    def __init__(
        self, outcomes: Mapping[str, Outcome], tariff: Tariff, budget: float | None
    ) -> None:
        self.tariff, self._first_budget = tariff, budget
        self.outcomes, self.target = outcomes, next(iter(outcomes))
        self.spaces: list[Space] = []
        self.trials: list[Trial] = []
        self.openings: list[TrialEvent] = []
        self.listing = Listing({}, {})
        self.earlier: dict[str, EarlierCampaign] = {}
        self.known: tuple[str, ...] = ()
        self.hidden: tuple[str, ...] = ()
        self._formulas: list[dict[str, Formula]] = []
        self._latest: list[TrialEvent] = []
        self._trials_before: dict[str, int] = {}

    @property
    def space(self) -> Space:
        return self.spaces[-1]

    @property
    def runs(self) -> list[Run]:
        return self.observations.runs

    @property
    def measured(self) -> list[str]:
        """The outcomes that are told."""
        return list(self.observations.outcomes)

    def told(self, trial: int) -> dict[str, float]:
        return dict(self._latest[trial].values)

    def latest(self, trial: int) -> TrialEvent:
        return self._latest[trial]

    def known_values(self, name: str, designs: Designs) -> Floats:
        """At today's prices or, for a label that has none any more, at its last."""
        values = np.full(len(designs), np.nan)
        for formulas in reversed(self._formulas):
            if np.isnan(values).any():
                values = np.where(np.isnan(values), formulas[name].of(designs), values)
        return values

    def planned_rows(self) -> list[int | None]:
        return [e.design.row if e.planned_row is None else e.planned_row for e in self.openings]

    def apply(self, event: Event) -> None:
        match event:
            case TrialEvent():
                self._record(event)
            case Fit():
                self.observations.add_fit(event)
            case Note():
                self.observations.notes.append(event.content)
            case Budget():
                self.observations.budget = event.amount
            case Listing():
                self.listing = event
            case EarlierCampaign():
                self.earlier[event.name], self._trials_before[event.name] = event, len(self.trials)
                self._relate()
                self.observations.revise()
            case _:
                self._move_to(event)

    def _record(self, event: TrialEvent) -> None:
        observations, id = self.observations, event.trial
        if event.kind in ("ask", "add"):
            observations.open(Run(id, event.design, event.tag, event.kind == "add", way=event.way))
            self.openings.append(event)
        self.runs[id].cost = self._cost(event, self.runs[id])
        if event.kind != "ask":
            run, counts = observations.runs[id], event.kind != "cancel" and not event.retry
            if not counts or event.design.identity != run.design.identity:
                run.tag = None
            run.design, run.noises, run.confirmed = event.design, event.noises, event.confirmed
            if self.tariff.outcome:
                # What has been charged is believed, or its repeat would be priced too low.
                run.confirmed = [*event.confirmed, self.tariff.outcome]
            if (opening := self.openings[id]).design.identity == event.design.identity:
                made = ((n, band) for n, band in opening.forecasts.items() if n in event.values)
                run.missed = {n: _missed(band, event.values[n]) for n, band in made}
            observations.record(run, event.values, counts)
        if event.kind == "correct":
            observations.revise()
        self._latest[id : id + 1] = [event]
        self.trials[id : id + 1] = [self._trial(id)]

    def _cost(self, event: TrialEvent, run: Run) -> float | None:
        """A run that is done as planned keeps the price at which it was started."""
        if event.kind == "cancel":
            return 0.0
        if (name := self.tariff.outcome) is None:
            return self.tariff.flat(run.way)
        if name not in self.known:
            # A run that failed in the end still took what it was told to have taken.
            return event.values.get(name, run.cost if event.state == "failed" else None)
        if event.kind not in ("ask", "add") and event.design.identity == run.design.identity:
            return run.cost
        price = float(self.known_values(name, [event.design.params])[0])
        return price * self.tariff.share_of(run.way)

    def _trial(self, id: int) -> Trial:
        design, opening, latest = self.runs[id].design, self.openings[id], self._latest[id]
        given = {name: float(self.known_values(name, [design.params])[0]) for name in self.known}
        every = {**latest.values, **given} if latest.values else {}
        forecasts = {**opening.forecasts, **{n: Forecast(v, v, v) for n, v in given.items()}}
        predicted, low, high = forecasts.get(self.target, (None, None, None))
        return Trial(
            id,
            {name: value for name, value in design.params.items() if name not in self.hidden},
            design.row,
            design.key,
            latest.state,
            every.get(self.target),
            predicted,
            low,
            high,
            opening.reason,
            latest.retry,
            latest.error,
            {name: every[name] for name in self.outcomes if name in every},
            forecasts,
            dict(latest.noises),
            bool(latest.confirmed),
            opening.way or self.tariff.last,
        )

    def placed(self, campaigns: list[EarlierCampaign]) -> dict[str, list[SourceResults]]:
        """Their results in this study's space, by outcome."""
        points = place_earlier(self.space, [each.columns for each in campaigns])
        return {
            outcome: [
                self._earlier_results(campaign, outcome, its_points)
                for campaign, its_points in zip(campaigns, points, strict=True)
                if outcome in campaign.values
            ]
            for outcome in self.measured
        }

    def _relate(self) -> None:
        self.observations.relate(self.placed(list(self.earlier.values())))

    def _earlier_results(
        self, campaign: EarlierCampaign, name: str, points: Floats
    ) -> SourceResults:
        outcome, cells = self.outcomes[name], campaign.values[name]
        unsaid = (None,) if outcome.goal else (None, FAILED_RUN)
        usable = np.flatnonzero(~np.isnan(points).any(axis=1)).tolist()
        rows = [row for row in usable if cells[row] not in unsaid]
        told = (math.nan if cells[row] == FAILED_RUN else cells[row] for row in rows)
        rewards = np.array([reward_of(outcome, value) for value in told], float)
        trials = self._trials_before.get(campaign.name, len(self.trials))
        return SourceResults(campaign.name, points[rows], rewards, trials)

    def _move_to(self, space: Space) -> None:
        self.spaces.append(space)
        self.hidden = hidden_columns(space, self.outcomes)
        self._formulas.append(formulas_of(space, self.outcomes))
        self.known = tuple(self._formulas[-1])
        check_tariff(self.tariff, space, self._formulas[-1])
        if isinstance(space, Box):
            within_limits(space, self.outcomes)
        if len(self.spaces) == 1:
            measured = {n: each for n, each in self.outcomes.items() if n not in self.known}
            self.observations = Observations(space, measured, self.tariff.cheap)
            self.observations.budget = self._first_budget
            return
        self.observations.move_to(space)
        for run in self.runs:
            run.design = place(self.spaces, run.design.row, run.design.params)
            self.trials[run.id] = self._trial(run.id)
        if self.earlier:
            self._relate()


def _missed(forecast: Forecast, value: float) -> bool:
    return None not in forecast and not forecast.low <= value <= forecast.high
