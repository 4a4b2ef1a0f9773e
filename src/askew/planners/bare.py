"""A user's own policy, with `select` and `update` on a pool's row positions, inside a study."""

import copy
from typing import Any

import numpy as np

from askew import checks
from askew.arrays import Bools
from askew.errors import ExhaustedError, SettingError, TrialError
from askew.planners.planner import Plan, Planner, Proposal, Request
from askew.spaces.pool import Pool
from askew.surrogate.fits import Surrogates
from askew.surrogate.observations import Observations
from askew.surrogate.setup import Setup

_REFUSED = "The policy refused some results that it had not asked for, and does not use them."


class BarePlanner(Planner):
    """The study plays a copy of `policy`, and notes each round of calls to its `select`.

    After a correction or a reopening, a new copy is taken through the same calls in the same order.
    """

    _notes: int
    _results: int
    _refused: bool

    def __init__(
        self, setup: Setup, history: Observations, surrogates: Surrogates, policy: Any
    ) -> None:
        super().__init__(setup, history, surrogates)
        if not isinstance(setup.space, Pool):
            raise SettingError(
                "A policy with select and update chooses among rows, so it needs an askew.Pool. "
                "For a box or shards, write an askew.planners.Planner."
            )
        self._pool, self._unplayed = setup.space, policy
        self._restart()

    def plan(self, request: Request) -> Plan:
        if self._revision != self.history.revision or self._notes > len(self.history.notes):
            self._restart()
        for note in self.history.notes[self._notes :]:
            self._update(note["results"])
            for _ in range(note["selected"]):
                self._policy.select()
        self._update(len(self.history.results))
        free, rows = self._free(request), list[int]()
        # Until this plan's note is stored, the copy is ahead of the history.
        self._notes = len(self.history.notes) + 1
        while len(rows) < request.count and free.any():
            row = self._policy.select() if free.all() else self._policy.select(np.flatnonzero(free))
            if checks.whole("The policy's choice", row) >= len(free) or not free[row]:
                raise TrialError(f"The policy chose row {row}. It must keep to those available.")
            rows.append(int(row))
            free[row] = False
        if not rows:
            raise ExhaustedError("Every row is pending, failed or used up. Tell a result first.")
        warnings = [_REFUSED] if self._refused else []
        if len(rows) < request.count:
            warnings.append(f"Only {len(rows):,} of the {request.count:,} asked for are free.")
        proposals = [
            Proposal(self._pool.design(row), f"{self.setup.policy} chose it") for row in rows
        ]
        return Plan(proposals, {"results": self._results, "selected": len(rows)}, tuple(warnings))

    def _free(self, request: Request) -> Bools:
        """`select` may give one answer until it is told more, so pending rows are not offered."""
        free = self._pool.offered.copy()
        if request.available is not None:
            free &= np.isin(np.arange(len(free)), request.available)
        measured = () if self.setup.repeats else self.surrogates.results.rows
        pending = (run.design.row for run in self.history.pending.values())
        taken = (*self._failed, *measured, *pending)
        free[[row for row in taken if row is not None and row >= 0]] = False
        return free

    def _restart(self) -> None:
        self._policy, self._revision = copy.deepcopy(self._unplayed), self.history.revision
        self._notes, self._results, self._refused = 0, 0, False
        self._failed: set[int] = set()

    def _update(self, until: int) -> None:
        for run in self.history.results[self._results : until]:
            self._results += 1
            if (row := run.design.row) is None:
                continue
            if run.reward is None:
                self._failed.add(row)
                continue
            self._failed.discard(row)
            try:
                self._policy.update(row, run.reward)
            except TrialError:
                self._refused = True
