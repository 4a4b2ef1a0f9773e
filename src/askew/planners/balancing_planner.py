"""Regret bound balancing in a study. A learner sees only the results of its own proposals."""

from collections import Counter
from dataclasses import replace

from askew.bounds.regret_bounds import gain_bound
from askew.planners.planner import Plan, Proposal, Request
from askew.planners.proved import SPREADING, ProvedPlanner
from askew.planners.ucb_planner import Learner, charge
from askew.policies.balancing import Balancer
from askew.policies.gp_ucb import Optimism
from askew.surrogate.observations import Run


class BalancingPlanner(ProvedPlanner):
    def _restart(self) -> None:
        options, actions, kernel = self.options, self.domain.actions, self.model.kernel
        horizon, reward_range = options["horizon"], options["reward_range"]
        # Until the constants are ready, so large a γ̄ gives one learner, which spreads the runs out.
        gain = gain_bound(actions, kernel, self.model.ridge, horizon) if options.ready else horizon
        self._master = Balancer(self.constants, gain, horizon, reward_range, options["candidates"])
        own = replace(self.constants, delta=self._master.learner_delta)
        self._learners = [
            Learner(actions, kernel, Optimism(own, epsilon, options["enlargement"]))
            for epsilon in self._master.epsilons
        ]

    def _learner_of(self, tag: dict[str, int]) -> int:
        """A new estimate of the constants may leave fewer learners than there were."""
        return min(tag["learner"], len(self._learners) - 1)

    def _absorb(self, run: Run, reward: float) -> None:
        if run.tag and (action := self._own(run)) is not None:
            learner = self._learner_of(run.tag)
            self._learners[learner].add(action, reward)
            self._master.record(learner, reward, charge(run.tag, self.history.revision))

    def _propose(self, request: Request) -> Plan:
        self._refuse_slow_batch(request.count, len(self.domain.actions))
        choices = self._choices(request.available)
        pending: list[list[int]] = [[] for _ in self._learners]
        for run in self.history.pending.values():
            if run.tag and (action := self._own(run)) is not None:
                pending[self._learner_of(run.tag)].append(action)
        waiting, turns = [len(actions) for actions in pending], []
        for _ in range(request.count):
            turns.append(learner := self._master.choose(waiting))
            waiting[learner] += 1
        picks = {
            i: iter(self._learners[i].picks(share, choices, pending[i], not self.options.ready))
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
        design, band = self.domain.design(action), (mean, width + epsilons[learner])
        return self._proposal(design, reason if self.options.ready else SPREADING, tag, band)

    def _rounds_bounded(self) -> int:
        return sum(self._master.plays)

    def _bound_at(self, epsilon: float) -> float:
        # The running bound stands under batches and late results, unlike the closed form.
        return self._master.running_bound(epsilon)

    def _premise(self, epsilon: float) -> str:
        return f"spans at most {self._master.reward_range:g} and {super()._premise(epsilon)}"

    def _largest_gap(self, epsilon: float) -> float:
        return min(super()._largest_gap(epsilon), self._master.reward_range)

    def _information_gain(self) -> float:
        return max(learner.tracker().information_gain for learner in self._learners)
