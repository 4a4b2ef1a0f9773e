"""What happens to a study. Every event has been checked, and its state follows from them alone."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from askew.spaces.space import Design, Space
from askew.surrogate.forecasts import Forecast
from askew.surrogate.observations import Fit

State = Literal["pending", "complete", "failed", "cancelled"]
Step = Literal["ask", "add", "tell", "fail", "cancel", "correct"]


class TrialEvent(NamedTuple):
    """The trial's design, and all its measured `values`, from now on.

    An ask has the `forecasts`, the `reason` and the policy's `tag`. A failure has `retry` and
    `error`. An added run that strayed from a candidate has its `planned_row`. Some values may have
    `noises` of their own, and some be `confirmed` as right. An ask or an add has a `way` if it is
    measured a cheap one.
    """

    kind: Step
    trial: int
    design: Design
    values: Mapping[str, float] = {}
    forecasts: Mapping[str, Forecast] = {}
    reason: str = ""
    tag: dict[str, Any] | None = None
    retry: bool = False
    error: str = ""
    planned_row: int | None = None
    noises: Mapping[str, float] = {}
    confirmed: Sequence[str] = ()
    way: str | None = None

    @property
    def state(self) -> State:
        if self.kind == "ask":
            return "pending"
        if self.kind == "cancel":
            return "cancelled"
        return "complete" if self.values else "failed"


class Listing(NamedTuple):
    """What a table of candidates held beyond the pool. No policy sees it.

    `columns` has the user's other columns, with a cell for each row of the pool, or none if all are
    blank. `aliases` gives the pool's row for the id of each replicate.
    """

    columns: dict[str, list[Any]]
    aliases: dict[str, int]


class EarlierCampaign(NamedTuple):
    """Lists of cells: in `columns` by factor, and in `values` by outcome."""

    name: str
    columns: dict[str, list[Any]]
    values: dict[str, list[Any]]


class Budget(NamedTuple):
    """It replaces the one that the study began with."""

    amount: float


class Note(NamedTuple):
    """Plain JSON that a planner wants back."""

    content: dict[str, Any]


Event = TrialEvent | Space | Listing | EarlierCampaign | Budget | Fit | Note
