"""A study's state, built from its events. Replaying the same events gives the same state."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.spaces.space import Design, Space
from askew.study.known import known_columns
from askew.study.placing import FAILED_RUN, place, place_earlier
from askew.surrogate.forecasts import Forecast
from askew.surrogate.history import EarlierResults, History, Run
from askew.surrogate.outcome import Outcome

State = Literal["pending", "complete", "failed", "cancelled"]


@dataclass(frozen=True, slots=True)
class Trial:
    """One run, as it stood when this object was handed out. `study.trials[id]` is current.

    `row` is the position in the pool and `key` is that row's id; a design outside any pool has
    neither. `low` and `high` bound the result that was forecast when the run was suggested.
    A failed run has `retry` if it was a mishap, and `error` if the cause was recorded.
    `values` and `forecasts` have each outcome by name, and `value` and `predicted` the first.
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


Kind = Literal[
    "space", "listing", "related", "note", "ask", "add", "tell", "fail", "cancel", "correct"
]

_LARGEST_MODELLED = 1e100


class Outlook(NamedTuple):
    """What was expected of a run when it was suggested, and why it was."""

    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str = ""


class Listing(NamedTuple):
    """What a table of candidates held beyond the pool. No policy sees it.

    `columns` has the user's other columns, with a cell for each row of the pool, or none if all are
    blank. `aliases` gives the pool's row for the id of each replicate.
    """

    columns: dict[str, list[Any]]
    aliases: dict[str, int]


class Event(NamedTuple):
    """Something that happened, already checked. `detail` is plain JSON.

    An event about a trial holds that trial's design and value from then on. Of several outcomes,
    `detail` has the `values` and the `forecasts` by name.
    """

    kind: Kind
    trial: int | None = None
    design: Design | None = None
    value: float | None = None
    detail: dict[str, Any] | None = None
    outlook: Outlook = Outlook()
    space: Space | None = None

    @property
    def state(self) -> State:
        if self.kind == "ask":
            return "pending"
        if self.kind == "cancel":
            return "cancelled"
        return "failed" if self.value is None and not self.values else "complete"

    @property
    def values(self) -> dict[str, float]:
        values: dict[str, float] = (self.detail or {}).get("values", {})
        return values


class Ledger:
    """The same facts as `trials` for the user, and as a `history` for the planner.

    `histories` has one for the surrogate of each measured outcome. With a single outcome, that is
    the planner's. `runs` and `openings` go by trial id. `spaces` ends with the current one.
    `known` names the outcomes that are columns of the space, and `hidden` the non-features.
    `related` has each earlier campaign's `columns` and `values`, by its name.
    """

    def __init__(self, outcomes: Mapping[str, Outcome]) -> None:
        self.outcomes, self.target = outcomes, next(iter(outcomes))
        self.spaces: list[Space] = []
        self.trials: list[Trial] = []
        self.runs: list[Run] = []
        self.openings: list[Event] = []
        self.history = History()
        self.histories = {self.target: self.history}
        self.listing = Listing({}, {})
        self.related: dict[str, dict[str, Any]] = {}
        self.known: tuple[str, ...] = ()
        self.hidden: tuple[str, ...] = ()
        self._readings: dict[str, dict[int, Run]] = {}

    def measured(self, trial: Trial) -> dict[str, float]:
        """The values that were told."""
        return {name: value for name, value in trial.values.items() if name not in self.known}

    @property
    def space(self) -> Space:
        return self.spaces[-1]

    def planned_rows(self) -> list[int | None]:
        return [
            (opening.detail or {}).get("planned_row", opening.design and opening.design.row)
            for opening in self.openings
        ]

    def apply(self, event: Event) -> None:
        if event.space is not None:
            self._move_to(event.space)
        elif event.kind == "listing":
            self.listing = Listing(**event.detail or {})
        elif event.kind == "related":
            campaign = dict(event.detail or {})
            self.related[campaign.pop("name")] = campaign
            self._relate()
            self.history.revision += 1
            self._revise()
        elif event.trial is None:
            self.history.notes.append(event.detail or {})
        else:
            if event.kind in ("ask", "add"):
                self._open(event.trial, event)
            if event.kind != "ask":
                self._settle(self.runs[event.trial], event)

    def _open(self, id: int, event: Event) -> None:
        design = event.design
        assert design is not None and id == len(self.runs)
        run = Run(id, design, tag=(event.detail or {}).get("tag"))
        self.runs.append(run)
        self.openings.append(event)
        self.trials.append(self._trial(run, "pending", {}, False, ""))
        self.history.pending[id] = run
        self.history.trials += 1

    def _settle(self, run: Run, event: Event) -> None:
        history, detail = self.history, event.detail or {}
        retry = bool(detail.get("retry"))
        counts = event.kind != "cancel" and not retry
        counted = event.kind == "correct" and not self.trials[run.id].retry
        if event.kind == "correct":
            history.revision += 1
        elif history.pending.pop(run.id, None) is None:
            # Another outcome of a run that is already told.
            assert event.kind == "tell" and event.values
            counted = True
        assert event.design is not None
        if not counts or event.design.identity != run.design.identity:
            run.tag = None
        run.design = event.design
        values = event.values or ({} if event.value is None else {self.target: event.value})
        first = next(iter(self.histories))
        run.reward = self._reward(first, values.get(first, math.nan)) if values else None
        if counts and not counted:
            history.results.append(run)
        elif counted and not counts:
            history.results[:] = [other for other in history.results if other is not run]
        self.trials[run.id] = self._trial(run, event.state, values, retry, detail.get("error", ""))
        if self._readings:
            self._share_out(self.trials[run.id])
            self._revise()

    def _reward(self, name: str, value: float) -> float:
        """A penalty such as sys.float_info.max is kept on record, but would overflow a model."""
        value = math.copysign(_LARGEST_MODELLED, value) if abs(value) > _LARGEST_MODELLED else value
        return self.outcomes[name].sign * value

    def _share_out(self, trial: Trial) -> None:
        """A failure is the worst result of a maximum or a minimum, and says nothing of others."""
        failed, design = trial.state == "failed" and not trial.retry, self.runs[trial.id].design
        for name, runs in self._readings.items():
            if name in trial.values or (failed and self.outcomes[name].goal):
                reward = None if failed else self._reward(name, trial.values[name])
                if trial.id not in runs:
                    self.histories[name].results.append(Run(trial.id, design, reward))
                runs[trial.id] = Run(trial.id, design, reward)
            else:
                runs.pop(trial.id, None)

    def _relate(self) -> None:
        placed = place_earlier(self.space, [each["columns"] for each in self.related.values()])
        for outcome, history in self.histories.items():
            history.related_changes += 1
            history.related = tuple(
                self._earlier(name, outcome, points, campaign["values"][outcome])
                for (name, campaign), points in zip(self.related.items(), placed, strict=True)
                if outcome in campaign["values"]
            )

    def _earlier(self, name: str, outcome: str, points: Floats, cells: list[Any]) -> EarlierResults:
        unsaid = (None,) if self.outcomes[outcome].goal else (None, FAILED_RUN)
        usable = np.flatnonzero(~np.isnan(points).any(axis=1)).tolist()
        rows = [row for row in usable if cells[row] not in unsaid]
        told = (math.nan if cells[row] == FAILED_RUN else cells[row] for row in rows)
        rewards = np.array([self._reward(outcome, value) for value in told], float)
        return EarlierResults(name, points[rows], rewards)

    def _revise(self) -> None:
        for name, runs in self._readings.items():
            if (history := self.histories[name]).revision != self.history.revision:
                history.results[:], history.revision = runs.values(), self.history.revision

    def _trial(
        self, run: Run, state: State, values: dict[str, float], retry: bool, error: str
    ) -> Trial:
        design, opening = run.design, self.openings[run.id]
        *band, reason = opening.outlook
        params, given = dict(design.params), {name: design.params[name] for name in self.known}
        forecasts = {} if band[0] is None else {self.target: Forecast(*band)}
        if self._readings:
            params = {name: value for name, value in params.items() if name not in self.hidden}
            bands = (opening.detail or {}).get("forecasts", {})
            forecasts |= {name: Forecast(*band) for name, band in bands.items()}
            forecasts |= {name: Forecast(*[float(value)] * 3) for name, value in given.items()}
            every = values | given if values else {}
            values = {name: float(every[name]) for name in self.outcomes if name in every}
        predicted, low, high = forecasts.get(self.target, (None, None, None))
        where, value = (params, design.row, design.key), values.get(self.target)
        return Trial(
            run.id,
            *where,
            state,
            value,
            predicted,
            low,
            high,
            reason,
            retry,
            error,
            values,
            forecasts,
        )

    def _move_to(self, space: Space) -> None:
        self.spaces.append(space)
        if len(self.outcomes) > 1:
            self.known, self.hidden = known_columns(space, self.outcomes)
        if len(self.spaces) == 1:
            if len(self.outcomes) > 1:
                self._readings = {name: {} for name in self.outcomes if name not in self.known}
                self.histories = {
                    name: History(notes=self.history.notes) for name in self._readings
                }
            return
        for run, trial in zip(self.runs, self.trials, strict=True):
            run.design = place(self.spaces, run.design.row, run.design.params)
            told = trial.state, self.measured(trial), trial.retry, trial.error
            self.trials[run.id] = self._trial(run, *told)
            self._share_out(trial)
        if self.related:
            self._relate()
        # Fitted hyperparameters refer to the old scales.
        self.history.notes.clear()
        self.history.revision += 1
        self.history.space_changes += 1
        self._revise()
