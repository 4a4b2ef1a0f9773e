"""GP-UCB and EC-GP-UCB in a study, on a pool or a box. They learn from every result."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from askew.acquisition.box_search import maximise
from askew.arrays import Floats, Ints, chunks
from askew.bounds.regret_bounds import check_variance
from askew.errors import ExhaustedError, LimitError
from askew.gp.posterior import Posterior
from askew.gp.tracker import Tracker
from askew.kernels import Kernel
from askew.kernels.stationary import Stationary
from askew.planners.constants import arrays
from askew.planners.planner import Plan, Proposal, Request
from askew.planners.proved import SPREADING, ProvedPlanner
from askew.policies.gp_ucb import Optimism
from askew.policies.policy import highest
from askew.spaces.box import Box
from askew.spaces.space import Design
from askew.surrogate.fits import Surrogates
from askew.surrogate.observations import Observations, Run
from askew.surrogate.setup import Setup

MOST_DESIGNS = 10_000
# Results between fresh solves. Reopening replays up to that many, so large pools get fewer.
_LONGEST_TAIL, _CELLS_REPLAYED = 256, 5_000_000


class Pick(NamedTuple):
    """An action with μ and W there, and the most that playing it can lose."""

    action: int
    mean: float
    width: float
    gap: float


class Learner:
    """The posterior is a fresh solve at a fixed count of results, plus one step for each since.

    So a learner that is rebuilt from the same results agrees with this one to the last bit.
    """

    def __init__(self, actions: Floats, kernel: Kernel, optimism: Optimism) -> None:
        self._actions, self._kernel, self._optimism = actions, kernel, optimism
        self._period = min(_LONGEST_TAIL, max(1, _CELLS_REPLAYED // len(actions)))
        self._counts, self._sums = np.zeros(len(actions)), np.zeros(len(actions))
        self._strays: list[Floats] = []
        self._tail: list[tuple[int, float]] = []
        self._tracker: Tracker | None = None

    def add(self, action: int, reward: float) -> None:
        self._tail.append((action, reward))
        if len(self._tail) >= self._period:
            self._settle()

    def stray(self, point: Floats) -> int:
        """A new action, to be learnt from and never offered."""
        self._strays.append(point)
        self._counts, self._sums = np.append(self._counts, 0), np.append(self._sums, 0)
        self._settle()
        return len(self._counts) - 1

    def tracker(self) -> Tracker:
        if self._tracker is None:
            actions = np.vstack([self._actions, *self._strays]) if self._strays else self._actions
            ridge, self._stepped = self._optimism.constants.ridge, 0
            self._tracker = Tracker(self._kernel, ridge, actions, self._counts, self._sums)
        for action, reward in self._tail[self._stepped :]:
            self._tracker.update(action, reward)
            self._stepped += 1
            if self._optimism.kind == "lebesgue":
                # Reading Λ reorders the tracker's sums, so it is read after every step.
                self._tracker.lebesgue()
        return self._tracker

    def picks(self, count: int, choices: Ints, pending: list[int], explore: bool) -> list[Pick]:
        """The next actions. Pending ones narrow the widths as if they had read their mean.

        With `explore`, the mean is ignored.
        """
        ahead = known = self.tracker()
        mean, width = known.mean, self._optimism.width(known)
        top = float((mean + width)[choices].max())
        if pending or count > 1:
            extra = np.bincount(np.array(pending, int), minlength=len(mean))
            counts, sums = known.counts + extra, known.sums + extra * mean
            ahead = Tracker(known.kernel, known.ridge, known.actions, counts, sums)
        picks: list[Pick] = []
        for _ in range(count):
            if picks:
                ahead.update(picks[-1].action, picks[-1].mean)
            reach = width if ahead is known else self._optimism.width(ahead)
            action = highest(ahead.variance if explore else mean + reach, choices)
            here, spread = float(mean[action]), float(width[action])
            picks.append(Pick(action, here, spread, self._optimism.gap(top, here, spread)))
        return picks

    def _settle(self) -> None:
        for action, reward in self._tail:
            self._counts[action] += 1
            self._sums[action] += reward
        self._tail, self._tracker = [], None


class Optimist(ProvedPlanner):
    """Each proposal's tag holds the most that it can lose, and the bound is the sum of those."""

    learns_from_all = True

    def _restart(self) -> None:
        self._rounds, self._gaps, options = 0, 0.0, self.options
        self._optimism = Optimism(self.constants, options["epsilon"], options["enlargement"])

    def _absorb(self, run: Run, reward: float) -> None:
        if run.tag is not None:
            self._rounds += 1
            largest = self._largest_gap(self._optimism.epsilon)
            self._gaps += min(charge(run.tag, self.history.revision), largest)

    def _rounds_bounded(self) -> int:
        return self._rounds

    def _bound_at(self, epsilon: float) -> float:
        return self._gaps

    def _optimistic(self, design: Design, mean: float, width: float, gap: float) -> Proposal:
        best = self.setup.sign * (mean + width + self.model.centre)
        reason = f"Could be as good as {best:.4g}, by a confidence width of {width:.4g}."
        tag = {"gap": gap, "revision": self.history.revision}
        band = mean, width + self._optimism.epsilon
        return self._proposal(design, reason if self.options.ready else SPREADING, tag, band)


def charge(tag: dict[str, Any], revision: int) -> float:
    """A bound that was worked out before a correction may rest on a wrong result."""
    return float(tag["gap"] if tag["revision"] == revision else "inf")


class UCBPlanner(Optimist):
    def _restart(self) -> None:
        super()._restart()
        self._learner = Learner(self.domain.actions, self.model.kernel, self._optimism)
        self._strays: dict[Hashable, int] = {}

    def _absorb(self, run: Run, reward: float) -> None:
        super()._absorb(run, reward)
        design = run.design
        if design.row is not None:
            self._learner.add(design.row, reward)
        elif (point := self.model.point_of(design)) is not None:
            if design.identity not in self._strays:
                self._strays[design.identity] = self._learner.stray(point)
            self._learner.add(self._strays[design.identity], reward)

    def _propose(self, request: Request) -> Plan:
        self._refuse_slow_batch(request.count, len(self.domain.actions))
        rows = [run.design.row for run in self.history.pending.values()]
        pending = [row for row in rows if row is not None]
        choices = self._choices(request.available)
        picks = self._learner.picks(request.count, choices, pending, explore=not self.options.ready)
        return Plan([self._optimistic(self.domain.design(row), *band) for row, *band in picks])

    def _information_gain(self) -> float:
        return self._learner.tracker().information_gain


class UpperBound:
    """μ(x) + W(x) at any point, and its gradient. Without `optimism`, σ(x) alone."""

    def __init__(self, posterior: Posterior, optimism: Optimism | None) -> None:
        self.posterior, self._trust, self._beta, self._lebesgue = posterior, 0.0, 1.0, 0.0
        if optimism is not None:
            gain, rounds = posterior.information_gain, posterior.counts.sum()
            self._trust, (self._beta, self._lebesgue) = 1.0, optimism.multipliers(gain, rounds)

    def band(self, points: Floats) -> tuple[Floats, Floats]:
        mean, std = self.posterior.predict(points)
        width = self._beta * std
        for part in chunks(len(points), len(self.posterior.points)) if self._lebesgue else ():
            width[part] += self._lebesgue * np.abs(self.posterior.weights(points[part])).sum(axis=1)
        return mean, width

    def values(self, points: Floats) -> Floats:
        mean, width = self.band(points)
        return self._trust * mean + width

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        posterior = self.posterior
        belief, slope = posterior.predict_with_slopes(points)
        values = self._trust * belief.mean + self._beta * belief.std
        slopes = self._trust * slope.mean + self._beta * slope.std
        if self._lebesgue:
            weights = posterior.weights(points)
            pull = posterior.solve(np.sign(weights).T).T
            values += self._lebesgue * np.abs(weights).sum(axis=1)
            slopes += self._lebesgue * posterior.kernel.slope(points, posterior.points, pull)
        return values, slopes


class BoxUCBPlanner(Optimist):
    """To choose, pending runs count as their mean and failures as the worst result so far.

    The bound on what a choice can lose uses real results only.
    """

    searches_the_box = True

    def __init__(self, setup: Setup, history: Observations, surrogates: Surrogates) -> None:
        super().__init__(setup, history, surrogates)
        kernel = self.options["kernel"]
        if isinstance(kernel, Kernel) and not isinstance(kernel, Stationary):
            # k(x,x) may pass 1 in a corner that no sample reaches, so its peak is searched for.
            nothing = arrays([], len(setup.space.columns))
            prior = UpperBound(Posterior(self.model.kernel, 1.0, *nothing), None)
            peak = self._search(prior, setup.rng(), set())
            check_variance(self.model.kernel.diagonal(peak.point[None])[0], str(peak.params))

    def _premise(self, epsilon: float) -> str:
        return f"{super()._premise(epsilon)}, and that each search found the highest upper bound"

    def _information_gain(self) -> float:
        return self._posterior().information_gain

    def _propose(self, request: Request) -> Plan:
        if (size := len(self.tally) + len(self.history.pending) + request.count) > MOST_DESIGNS:
            raise LimitError(
                f"On a box, {self.options.policy} keeps an exact posterior of at most "
                f"{MOST_DESIGNS:,} distinct designs, not {size:,}. Use phased, or auto."
            )
        known = self._upper_bound(self._posterior())
        waiting = [run.design for run in self.history.pending.values()]
        failed, rng = set(self.failures), partial(self.setup.rng, self.history.trials)
        top, proposals = self._search(known, rng(0), failed), []
        ceiling = float(known.values(top.point[None])[0])
        for place in range(1, request.count + 1):
            design = (
                self._search(self._ahead(known, waiting), rng(place), failed)
                if waiting or self.failures
                else top
            )
            mean, width = (float(part[0]) for part in known.band(design.point[None]))
            ceiling = max(ceiling, mean + width)
            gap = self._optimism.gap(ceiling, mean, width)
            proposals.append(self._optimistic(design, mean, width, gap))
            waiting.append(design)
        return Plan(proposals)

    def _posterior(self) -> Posterior:
        points, means, counts = arrays(self.tally.values(), len(self.setup.space.columns))
        model = self.model
        return Posterior(model.kernel, model.ridge, points, means - model.centre, counts)

    def _ahead(self, known: UpperBound, waiting: list[Design]) -> UpperBound:
        real, failed = known.posterior, self.failures.values()
        extra = np.array([design.point for design in (*waiting, *failed)])
        guesses = real.predict(extra).mean
        guesses[len(waiting) :] = real.means.min(initial=0.0)
        imagined = Posterior(
            real.kernel,
            real.ridge,
            np.vstack([real.points, extra]),
            np.concatenate([real.means, guesses]),
            np.concatenate([real.counts, np.ones(len(extra))]),
        )
        return self._upper_bound(imagined)

    def _upper_bound(self, posterior: Posterior) -> UpperBound:
        return UpperBound(posterior, self._optimism if self.options.ready else None)

    def _search(self, score: UpperBound, rng: np.random.Generator, failed: set[Hashable]) -> Design:
        box, posterior = self.setup.space, score.posterior
        assert isinstance(box, Box)
        near = posterior.points[np.argsort(-posterior.means, kind="stable")]
        design = maximise(box, score, rng, near, failed)
        if design is None:
            raise ExhaustedError("Every design has failed. Add a result for one that now works.")
        return design
