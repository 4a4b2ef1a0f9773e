"""Regret bound balancing in a study. A learner sees only the results of its own proposals."""

from collections import Counter
from dataclasses import replace

from askew.arrays import Ints
from askew.bounds.regret_bounds import gain_bound
from askew.planners.planner import Plan, Proposal
from askew.planners.proved import SPREADING, ProvedPlanner
from askew.planners.ucb_planner import Learner, charge
from askew.policies.balancing import Balancer
from askew.policies.optimism import Optimism
from askew.surrogate.observations import Run


class BalancingPlanner(ProvedPlanner):
    _gain: tuple[str, float] | None = None

    def _restart(self) -> None:
        terms, options = self.terms, self.options
        self._master = master = Balancer(
            terms.constants,
            self._gain_bound(),
            options["horizon"],
            terms.reward_range,
            options["candidates"],
        )
        own, kind = replace(terms.constants, delta=master.learner_delta), options["enlargement"]
        self._learners = [
            Learner(self.domain.actions, terms.kernel, Optimism(own, epsilon, kind))
            for epsilon in master.epsilons
        ]

    def _gain_bound(self) -> float:
        """γ̄ is slow to find, and a correction leaves it as it was."""
        terms = self.terms
        if not terms.ready:
            # So large a γ̄ gives one learner, which spreads the first runs out.
            return float(self.options["horizon"])
        key = repr((terms.kernel, terms.constants.ridge)) if self.options.missing else ""
        if self._gain is None or self._gain[0] != key:
            ridge, horizon = terms.constants.ridge, self.options["horizon"]
            self._gain = key, gain_bound(self.domain.actions, terms.kernel, ridge, horizon)
        return self._gain[1]

    def _learner_of(self, tag: dict[str, int]) -> int:
        """A new estimate of the constants may leave fewer learners than there were."""
        return min(tag["learner"], len(self._learners) - 1)

    def _absorb(self, run: Run, reward: float) -> None:
        if run.tag and (action := self._own(run)) is not None:
            learner = self._learner_of(run.tag)
            self._learners[learner].add(action, reward)
            self._master.record(learner, reward, charge(run.tag, self.history.revision))

    def _propose(self, count: int, available: Ints | None) -> Plan:
        self._refuse_slow_batch(count, len(self.domain.actions))
        choices = self._choices(available)
        pending: list[list[int]] = [[] for _ in self._learners]
        for run in self.history.pending.values():
            if run.tag and (action := self._own(run)) is not None:
                pending[self._learner_of(run.tag)].append(action)
        waiting, turns = [len(actions) for actions in pending], []
        for _ in range(count):
            turns.append(learner := self._master.choose(waiting))
            waiting[learner] += 1
        picks = {
            i: iter(self._learners[i].picks(share, choices, pending[i], not self.terms.ready))
            for i, share in Counter(turns).items()
        }
        return Plan([self._turn(learner, *next(picks[learner])) for learner in turns])

    def _turn(self, learner: int, action: int, mean: float, width: float, gap: float) -> Proposal:
        epsilons = self._master.epsilons
        reason = (
            f"The choice of learner {learner + 1} of {len(epsilons)}, which allows for a model "
            f"error of {epsilons[learner]:.3g}."
        )
        tag = {"learner": learner, "gap": gap, "revision": self.history.revision}
        return self._proposal(
            self.domain.design(action),
            reason if self.terms.ready else SPREADING,
            tag,
            (mean, width + epsilons[learner]),
        )

    def _rounds_bounded(self) -> int:
        return sum(self._master.plays)

    def _bound_at(self, epsilon: float) -> float:
        # The running bound stands under batches and late results, unlike the closed form.
        return self._master.running_bound(epsilon)

    def _premise(self, epsilon: float) -> str:
        return f"spans at most {self.terms.reward_range:g} and {super()._premise(epsilon)}"

    def _largest_gap(self, epsilon: float) -> float:
        return min(super()._largest_gap(epsilon), self.terms.reward_range)

    def _information_gain(self) -> float:
        return max(learner.tracker().information_gain for learner in self._learners)
