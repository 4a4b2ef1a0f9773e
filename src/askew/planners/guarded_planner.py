"""The guard in a study: `auto` leads, and the phased policy referees.

Constants that were left out are estimated once, before the referee's first round. The bound holds
for any class that is fixed by then, with the ε that it makes.

In a batch, the referee takes its share, up to the end of its episode, and the leader the rest. Only
the leader uses a result from elsewhere. After a failure or a correction, the floors and the debt
are worked out again. The leader's trials carry its 90% interval, and the referee's its band.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from askew.errors import SettingError
from askew.planners.phased_planner import PhasedPlanner
from askew.planners.planner import Guarantee, Plan, Planner, Request
from askew.policies.guarded import Guard
from askew.surrogate.fits import Surrogates
from askew.surrogate.observations import Observations, Run
from askew.surrogate.setup import Setup

RESULTS_TO_FIX_THE_CLASS = 16


class GuardedPlanner(PhasedPlanner):
    """What it inherits is the referee. Every other run that it chose is on the leader's account."""

    learns_from_all = True
    estimates_keep_the_bound = True

    def __init__(
        self, setup: Setup, history: Observations, surrogates: Surrogates, leader: Planner
    ) -> None:
        super().__init__(setup, history, surrogates)
        if "noise" in self.options.missing:
            raise SettingError(
                "The guarded policy must tell a loss from bad luck. Give `noise`, the standard "
                "deviation of a result or a bound on it."
            )
        self._leader = leader

    def guarantee(self) -> Guarantee:
        if self.model_class() is None:
            return Guarantee(
                False,
                "The guarantee of guarded starts at the first suggestion after "
                f"{RESULTS_TO_FIX_THE_CLASS} results, not all equal, which fix its model.",
            )
        return super().guarantee()

    def _new_note(self) -> dict[str, Any] | None:
        """Only the correction of a result behind the estimate brings a new one."""
        if not self.options.missing or self._successes < RESULTS_TO_FIX_THE_CLASS:
            return None
        last, results = self._stored_note(), len(self.history.results)
        if last and (
            last["revision"] == self.history.revision or last["sum"] == self._sum(last["of"])
        ):
            return None
        note = self._estimate()
        basis = {"of": results, "sum": self._sum(results), "from": self.history.trials}
        return note | basis if note else None

    def _sum(self, results: int) -> float:
        return math.fsum(run.reward or 0.0 for run in self.history.results[:results])

    def _restart(self) -> None:
        super()._restart()
        self._constants = replace(self._constants, delta=self._constants.delta / 2)
        self._first_trial = self._note["from"] if self._note else 0
        self._refereed = 0
        # Each of the leader's rewards, and how many episodes had finished when it came.
        self._led: list[tuple[float, int]] = []
        self._accounted: object = None

    def _episode_of(self, run: Run) -> int | None:
        refereed = run.tag is not None and "episode" in run.tag and run.id >= self._first_trial
        return super()._episode_of(run) if refereed else None

    def _absorb(self, run: Run, reward: float) -> None:
        if self._episode_of(run) is not None:
            self._refereed += 1
            super()._absorb(run, reward)
        elif run.tag is not None:
            self._led.append((reward, self._episode - 1))

    def _account(self) -> Guard:
        """It is drawn up again whenever the floors are, as after a failure."""
        self._active()
        if self._accounted is not self._verdicts:
            self._guard = Guard(self._constants, self.options["share"])
            self._accounted = self._verdicts
        floors = [None, *(episode.floor for episode in self._verdicts)]
        for reward, finished in self._led[self._guard.rounds :]:
            self._guard.record(reward, floors[min(finished, len(floors) - 1)])
        return self._guard

    def _propose(self, request: Request) -> Plan:
        refereed, led = self._turns(request) if self.options.ready else (0, request.count)
        plan = super()._propose(replace(request, count=refereed)) if refereed else Plan([])
        proposals = [p._replace(reason=f"The referee's turn. {p.reason}") for p in plan.proposals]
        if not led:
            return plan._replace(proposals=proposals)
        lead = self._leader.plan(replace(request, count=led))
        # A tag marks a run as chosen here. The leader reads its own, so those stay as they are.
        proposals += (p._replace(tag=p.tag or {"leader": True}) for p in lead.proposals)
        return Plan(proposals, lead.note, (*plan.warnings, *lead.warnings))

    def _turns(self, request: Request) -> tuple[int, int]:
        """How many of the next rounds are the referee's, and how many the leader's.

        A referee that is waiting for results leaves its share to the leader, and makes it up later.
        A leader in debt gets no such rounds, so that batch ends where the episode does.
        """
        guard, active = self._account(), self._active()
        count, available = request.count, request.available
        if not len(active if available is None else np.intersect1d(active, available)):
            return 0, count
        if guard.in_debt((told := self._refereed + guard.rounds) + 1):
            return count, 0
        pending = [run for run in self.history.pending.values() if run.tag is not None]
        had = self._refereed + sum(self._episode_of(run) is not None for run in pending)
        first, room, refereed = told + len(pending) + 1, self._room(active), 0
        for round in range(first, first + count):
            owed = not self._verdicts or guard.short_of_share(had + refereed, round)
            refereed += owed and refereed < room
        return refereed, count - refereed

    def _bound_at(self, epsilon: float) -> float:
        return super()._bound_at(epsilon) + self._account().leader_bound(self._verdicts, epsilon)

    def _rounds_bounded(self) -> int:
        return super()._rounds_bounded() + len(self._led)
