"""Phased GP Uncertainty Sampling in a study.

An episode ends when it has its full count of results, in whatever order they came. A run that
fails or is cancelled frees its place. Eliminations are worked out from the episodes' totals, so a
correction, or the failure of an action that had beaten others, brings actions back.
"""

import math
from collections import defaultdict
from functools import partial

import numpy as np

from askew.arrays import Bools, Floats, Ints
from askew.errors import ExhaustedError
from askew.gp.tracker import Tracker
from askew.planners.planner import Plan, Request
from askew.planners.proved import ProvedPlanner
from askew.policies.elimination import Episode, eliminate, gap_bounds
from askew.policies.phased import episode_width, most_uncertain
from askew.surrogate.observations import Run


class _Totals:
    """One episode's results, by action."""

    def __init__(self, actions: int) -> None:
        self.rounds, self.counts, self.sums = 0, np.zeros(actions), np.zeros(actions)


class PhasedPlanner(ProvedPlanner):
    def _restart(self) -> None:
        size = len(self.domain.actions)
        self._totals: defaultdict[int, _Totals] = defaultdict(partial(_Totals, size))
        self._episode, self._plays = 1, np.zeros(size)
        self._verdicts: list[Episode] = []
        self._judged: Bools | None = None
        self._constants = self.constants

    def _length(self, episode: int) -> int:
        return int(self.options["first_episode"]) << (episode - 1)

    def _episode_of(self, run: Run) -> int | None:
        return None if run.tag is None else int(run.tag["episode"])

    def _absorb(self, run: Run, reward: float) -> None:
        if (episode := self._episode_of(run)) is None:
            return
        totals, is_open = self._totals[episode], episode >= self._episode
        totals.rounds += is_open
        # A run from before a change of box fills its place, though it may be at no action now.
        if (action := self._own(run)) is not None:
            self._plays[action] += 1
            if is_open:
                totals.counts[action] += 1
                totals.sums[action] += reward
        while self._totals[self._episode].rounds >= self._length(self._episode):
            self._episode += 1

    def _propose(self, request: Request) -> Plan:
        episode, active = self._episode, self._active()
        choices = np.intersect1d(active, self._choices(request.available), assume_unique=True)
        if not len(choices):
            raise ExhaustedError(
                "Every available row has been eliminated. Offer an active one, or use ec-gp-ucb "
                "or balancing where the choice of rows changes."
            )
        out, tag = self._out(), {"episode": episode}
        if (given := int(min(request.count, self._room(active)))) <= 0:
            raise ExhaustedError(
                f"Episode {episode} is waiting for {len(out):,} result(s), and the next depends "
                "on them. Tell, fail or cancel the pending trials, then ask again."
            )
        self._refuse_slow_batch(given, len(choices))
        issued = self._totals[episode].counts.copy()
        np.add.at(issued, [action for action in out if action is not None], 1)
        rows, tracker = self._tracker(choices, issued)
        actions = rows[most_uncertain(tracker, given, np.searchsorted(rows, choices))].tolist()
        reason = f"Episode {episode}: the least certain of {len(active):,} active designs."
        if len(active) == 1:
            reason = f"Episode {episode}: the only design still active."
        proposals = [
            self._proposal(self.domain.design(action), reason, tag, self._band(action))
            for action in actions
        ]
        short = (
            f"Only {given:,} of the {request.count:,} trials were issued: that fills episode "
            f"{episode}, and the next depends on its results. For larger episodes, set "
            "first_episode."
        )
        return Plan(proposals, warnings=(short,) if given < request.count else ())

    def _out(self) -> list[int | None]:
        """The actions of this episode's pending runs."""
        pending = self.history.pending.values()
        return [self._own(run) for run in pending if self._episode_of(run) == self._episode]

    def _room(self, active: Ints) -> float:
        """The places left in this episode. With one action active, there is nothing to wait for."""
        taken = self._totals[self._episode].rounds + len(self._out())
        return math.inf if len(active) == 1 else self._length(self._episode) - taken

    def _band(self, action: int) -> tuple[float, float] | None:
        if not self._verdicts:
            return None
        rows, mean, width = self._last_band
        place = np.searchsorted(rows, action)
        return mean[place], width[place]

    def _active(self) -> Ints:
        """The actions that have survived every finished episode."""
        usable = self._usable()
        if self._judged is None or not np.array_equal(usable, self._judged):
            self._verdicts, self._judged = [], usable
        active = self._verdicts[-1].survivors if self._verdicts else np.flatnonzero(usable)
        while self.options.ready and len(active) and len(self._verdicts) + 1 < self._episode:
            self._verdicts.append(self._judge(len(self._verdicts) + 1, active))
            active = self._verdicts[-1].survivors
        return active

    def _judge(self, episode: int, active: Ints) -> Episode:
        totals = self._totals[episode]
        rows, tracker = self._tracker(active, totals.counts, totals.sums)
        places = np.searchsorted(rows, active)
        # Later failures change who was active, so the union bound must then cover every action.
        covered = len(self.domain.actions) if self.failures else len(active)
        width = episode_width(tracker, self._constants, self.options["width"], episode, covered)
        self._last_band: tuple[Ints, Floats, Floats] = rows, tracker.mean, width
        amplification = float(tracker.lebesgue()[places].max())
        return eliminate(active, tracker.mean[places], width[places], amplification, totals.rounds)

    def _tracker(
        self, active: Ints, counts: Floats, sums: Floats | None = None
    ) -> tuple[Ints, Tracker]:
        """A fresh solve on the active actions, and on any others that have been played."""
        rows, model = np.union1d(active, np.flatnonzero(counts)), self.model
        totals = counts[rows], None if sums is None else sums[rows]
        return rows, Tracker(model.kernel, model.ridge, self.domain.actions[rows], *totals)

    def _rounds_bounded(self) -> int:
        return int(self._plays.sum())

    def _bound_at(self, epsilon: float) -> float:
        self._active()
        gaps = gap_bounds(self._verdicts, len(self._plays), epsilon, self._largest_gap(epsilon))
        return float(gaps @ self._plays)

    def _information_gain(self) -> float:
        played = np.flatnonzero(self._plays)
        return self._tracker(played, self._plays)[1].information_gain if len(played) else 0.0
