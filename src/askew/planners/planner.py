"""How a study talks to a policy."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from askew.arrays import Ints
from askew.bounds.model_class import ModelClass
from askew.spaces.box import Box
from askew.spaces.space import Design
from askew.surrogate.fits import Surrogates
from askew.surrogate.forecasts import Forecast
from askew.surrogate.observations import Observations
from askew.surrogate.setup import Setup


@dataclass(frozen=True)
class Request:
    """Up to `count` designs, from the `available` rows of a pool or this part of a `box`, or all.

    Those already keep to the `fixed` values, under which the result to beat lies too. Each of the
    `shared` factors must have one value in the whole batch. All are to be measured this `way`, if
    it is given.
    """

    count: int
    available: Ints | None = None
    fixed: Mapping[str, Any] = field(default_factory=dict)
    shared: tuple[str, ...] = ()
    box: Box | None = None
    way: str | None = None


class Proposal(NamedTuple):
    """A design to run, with any `forecasts` by outcome, in the user's units and sign.

    `predicted`, `low` and `high` are a shorter way to give that of the first measured outcome.
    `way` is None unless it is to be measured a cheap way.
    """

    design: Design
    reason: str = ""
    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    tag: dict[str, Any] | None = None
    forecasts: Mapping[str, Forecast] | None = None
    way: str | None = None


class Plan(NamedTuple):
    """`note`, plain JSON, is stored and comes back in `history.notes`. `warnings` are shown."""

    proposals: list[Proposal]
    note: dict[str, Any] | None = None
    warnings: tuple[str | Warning, ...] = ()


@dataclass(frozen=True)
class Guarantee:
    """Whether a theorem covers the run so far, why or why not, and its numbers if so.

    `epsilon` is the model's error for which `regret_bound` holds.
    """

    holds: bool
    statement: str
    regret_bound: float | None = None
    information_gain: float | None = None
    epsilon: float | None = None

    def __str__(self) -> str:
        return self.statement


class Planner(ABC):
    """A policy inside a study.

    Its plans follow from the setup and the history alone. It may keep caches, but a new planner
    on the same history must plan the same, and a plan that is never stored must leave no trace.

    It sees `self.setup`, `self.history` and `self.surrogates`, in all of which more is better:

        class Greedy(Planner):
            def plan(self, request):
                box, rng = self.setup.space, self.setup.rng(self.history.trials)
                points = box.sample(200, rng)
                if surrogate := self.surrogates.fitted().surrogate:
                    points = points[np.argsort(-surrogate.untried(points).mean)]
                return Plan([Proposal(box.design_at(point)) for point in points[: request.count]])

        study = askew.Study(askew.Box({"x": askew.Real(0, 1)}), policy=Greedy)

    A plan that breaks the request's `fixed` or `shared` is refused.
    """

    def __init__(self, setup: Setup, history: Observations, surrogates: Surrogates) -> None:
        self.setup, self.history, self.surrogates = setup, history, surrogates

    @abstractmethod
    def plan(self, request: Request) -> Plan:
        """With fewer proposals than asked for, a warning says why. With none, raise
        `ExhaustedError`."""

    def narrowed(self, request: Request) -> Request:
        """What `plan` is given. A planner that chooses `shared` values first can do so here."""
        return request

    def guarantee(self) -> Guarantee:
        return Guarantee(False, f"askew knows no theorem for the {self.setup.policy} policy.")

    def model_class(self) -> ModelClass | None:
        """The class on which the policy's widths rest, if it has one yet."""
        return None
