"""GP-UCB and EC-GP-UCB in a study on a pool. They learn from every result, whoever chose it."""

from collections.abc import Hashable
from typing import Any

from askew.arrays import Ints
from askew.policies.history import Run
from askew.policies.planner import Plan, Proposal
from askew.policies.proved.base import SPREADING, ProvedPlanner
from askew.policies.proved.learner import Learner
from askew.spaces.space import Design


class Optimist(ProvedPlanner):
    """Each proposal's tag holds the most that it can lose, and the bound is the sum of those."""

    learns_from_all = True

    def _restart(self) -> None:
        self._rounds, self._gaps = 0, 0.0

    def _absorb(self, run: Run, reward: float) -> None:
        if run.tag is not None:
            self._rounds += 1
            self._gaps += min(charge(run.tag, self.history.revision), self._largest_gap())

    def _bound(self) -> tuple[int, float, str]:
        return self._rounds, self._gaps, f"{self._near_class(self.terms.epsilon)}."

    def _optimistic(self, design: Design, mean: float, width: float, gap: float) -> Proposal:
        best = self.setup.sign * (mean + width + self.terms.offset)
        reason = f"Could be as good as {best:.4g}, by a confidence width of {width:.4g}."
        tag = {"gap": gap, "revision": self.history.revision}
        band = mean, width + self.terms.epsilon
        return self._proposal(design, reason if self.terms.ready else SPREADING, tag, band)


def charge(tag: dict[str, Any], revision: int) -> float:
    """A bound that was worked out before a correction may rest on a wrong result."""
    return float(tag["gap"] if tag["revision"] == revision else "inf")


class UCBPlanner(Optimist):
    def _restart(self) -> None:
        super()._restart()
        terms, kind = self.terms, self.options["enlargement"]
        self._learner = Learner(
            self.domain.actions, terms.kernel, terms.constants, terms.epsilon, kind
        )
        self._strays: dict[Hashable, int] = {}

    def _absorb(self, run: Run, reward: float) -> None:
        super()._absorb(run, reward)
        design = run.design
        if design.row is not None:
            self._learner.add(design.row, reward)
        elif (point := self.domain.point_of(design)) is not None:
            if design.identity not in self._strays:
                self._strays[design.identity] = self._learner.stray(point)
            self._learner.add(self._strays[design.identity], reward)

    def _propose(self, count: int, available: Ints | None) -> Plan:
        self._refuse_slow_batch(count, len(self.domain.actions))
        rows = [run.design.row for run in self.history.pending.values()]
        pending = [row for row in rows if row is not None]
        picks = self._learner.picks(count, self._choices(available), pending, not self.terms.ready)
        return Plan(
            [
                self._optimistic(self.domain.design(action), mean, width, gap)
                for action, mean, width, gap in picks
            ]
        )

    def _information_gain(self) -> float:
        return self._learner.tracker().information_gain
