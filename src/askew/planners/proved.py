"""What the proved planners share: their actions, the history, and what is guaranteed.

- Pending runs narrow the UCB policies' widths, and count towards a balancing learner's share. A
  phased batch ends with its episode, and the next waits for its results.
- A result from elsewhere, or a run not done as planned, is used by the UCB policies. The others
  leave it out, with a warning.
- A failed design is withdrawn until it has a result again.
- After a correction, eliminations and drops are worked out again. The UCB policies and balancing
  charge the earlier rounds the trivial bound.

The bound is a sum over the rounds that the policy chose, against the best design on offer and not
withdrawn. It stands under batches and late results, if a result's delay does not depend on its
noise. The closed forms are for one round at a time.

`guarantee` first certifies a lower bound on ε for the policy's class. The UCB policies withdraw
their bound if that is above the ε assumed. The others give theirs at that ε, and for B/10 more. The
true ε may be larger, and a policy that is stuck on a few designs may never gather the results that
would refute it.

A trial's band is μ ± (W + ε), widened by s·√(2 ln(2/δ)) for the noise, and so holds the result with
probability 1 − 2δ. phased has no ε and balancing uses its learner's, so theirs can miss. At the
default λ = s²/B², the band at an untried design can be over ten times B. A larger `ridge` narrows
that, at the price of a wider band where there are results.

On a box, all but the UCB policies play at most `discretisation` points. If no design is further
than h from one of them, a function of norm B can be higher elsewhere by B·√(2 − 2k(h)), which
`guarantee` adds for each round. The UCB policies assume that their search finds the maximum.
"""

import math
from abc import abstractmethod
from collections.abc import Hashable
from functools import cached_property
from typing import Any

import numpy as np

from askew.arrays import Bools, Ints, chunks
from askew.bounds.model_class import ModelClass, least_epsilon
from askew.bounds.regret_bounds import checked_actions
from askew.errors import ExhaustedError, LimitError, SettingError
from askew.kernels import Kernel
from askew.kernels.stationary import Stationary
from askew.planners.constants import DesignTotals, Options, arrays, estimate
from askew.planners.planner import Guarantee, Plan, Planner, Proposal, Request
from askew.spaces.box import Box
from askew.spaces.pool import Pool
from askew.spaces.space import Design
from askew.surrogate.fits import Surrogates
from askew.surrogate.observations import Observations, Run
from askew.surrogate.setup import Setup
from askew.wording import counted

FIRST_ESTIMATE = 8
SPREADING = "Spreading out, until there are results to estimate the constants from."
_MOST_CACHED, _MOST_WORK = 30_000_000, 20_000_000_000
_PROBES, _POINTS_CHECKED = 2_048, 64


class PoolDomain:
    """A pool's rows as a policy's `actions`, which are what the kernel sees."""

    def __init__(self, pool: Pool, model: ModelClass) -> None:
        self._pool, self.design = pool, pool.design
        # Rows that cannot be read hold NaN, and are never offered.
        points = np.arange(float(len(pool))) if model.by_row else np.nan_to_num(pool.points)
        self.actions = checked_actions(points, model.kernel)

    def offered(self) -> Bools:
        return self._pool.offered.copy()

    def action_of(self, design: Design) -> int | None:
        """None for a design that is not among the actions."""
        return design.row


class GridDomain:
    """The same for a box, which is cut down to at most `most` points."""

    def __init__(self, box: Box, model: ModelClass, most: int) -> None:
        self._box, self._grid = box, box.discretise(most)
        self.actions = checked_actions(self._grid.points, model.kernel)

    def offered(self) -> Bools:
        return np.ones(len(self.actions), bool)

    def design(self, action: int) -> Design:
        return self._designs[action]

    def action_of(self, design: Design) -> int | None:
        return self._actions_by_identity.get(design.identity)

    @cached_property
    def _actions_by_identity(self) -> dict[Hashable, int]:
        return {design.identity: action for action, design in enumerate(self._designs)}

    @cached_property
    def _designs(self) -> list[Design]:
        return list(self._box.designs_at(self.actions))

    def coarseness(self, kernel: Kernel) -> tuple[float, bool]:
        """How far a function of norm 1 can rise above its best action, and whether that is certain.

        It is the largest ‖k(x,·) − k(z,·)‖ from a design x to the nearest action z.
        """
        if not self._grid.fill_distance:
            return 0.0, True
        if isinstance(kernel, Stationary):
            squared = np.array([self._grid.fill_distance / np.min(kernel.lengthscale)]) ** 2
            return math.sqrt(max(2 - 2 * kernel._profile(squared)[0], 0)), self._grid.certain
        probes, furthest = self._box.draw(_PROBES, np.random.default_rng(0)), 0.0
        own = kernel.diagonal(self.actions)
        for part in chunks(len(probes), len(own)):
            nearest = (own - 2 * kernel.matrix(probes[part], self.actions)).min(axis=1)
            furthest = max(furthest, float((nearest + kernel.diagonal(probes[part])).max()))
        return math.sqrt(furthest), False


class ProvedPlanner(Planner):
    """A subclass builds its state from the results, one at a time, under the `model` in force.

    It starts again after a correction or a new estimate. Constants that were left out are
    estimated at 8 results and again whenever that count has doubled, and are kept as notes.
    """

    learns_from_all = False
    estimates_keep_the_bound = False
    searches_the_box = False
    domain: PoolDomain | GridDomain

    def __init__(self, setup: Setup, history: Observations, surrogates: Surrogates) -> None:
        super().__init__(setup, history, surrogates)
        if not isinstance(space := setup.space, Pool | Box):
            raise SettingError(
                f"The {setup.policy} policy holds every candidate in memory, so it cannot use a "
                "pool in shards. Use auto, or load the rows into an askew.Pool."
            )
        self.options = Options(setup.policy, setup)
        if not setup.repeats:
            raise SettingError(
                f"The {setup.policy} policy always repeats designs. Leave out repeats=False, or "
                "use auto."
            )
        self.model, self.constants = self.options.model_class(), self.options.constants()
        if isinstance(space, Pool):
            self.domain = PoolDomain(space, self.model)
        else:
            most = _POINTS_CHECKED if self.searches_the_box else self.options["discretisation"]
            self.domain = GridDomain(space, self.model, most)
        self._revision, self._absorbed = -1, 0
        self._note: dict[str, Any] | None = None

    def narrowed(self, request: Request) -> Request:
        if request.shared or request.box is not None:
            cannot = "choose a `shared` value" if request.shared else "keep to `fixed` in a box"
            raise SettingError(
                f"The {self.setup.policy} policy cannot {cannot}. Use auto, or list the designs "
                "in an askew.Pool and give the values in `fixed`."
            )
        return request

    def plan(self, request: Request) -> Plan:
        self._count_results()
        note = self._new_note()
        self._catch_up(note or self._stored_note())
        plan = self._propose(request)
        warnings = list(plan.warnings)
        if self._outside and not self.learns_from_all:
            warnings.append(
                f"The {self.options.policy} policy learns only from runs that it chose and that "
                "went as planned, and leaves the other results out. To use them all, choose "
                "ec-gp-ucb."
            )
        note = {**(plan.note or {}), **note} if note else plan.note
        return Plan(plan.proposals, note, (*warnings, *self._void()))

    def model_class(self) -> ModelClass | None:
        self._count_results()
        self._catch_up(self._stored_note())
        return self.model if self.options.ready else None

    def guarantee(self) -> Guarantee:
        model = self.model_class()
        values = [f"{name} {value:.3g}" for name, value in self.options.estimates.items()]
        estimates = f" The estimates: {', '.join(values)}." if values else ""
        if void := self._void():
            return Guarantee(False, void[0] + estimates)
        assert model is not None
        least = self._least_epsilon()
        if model.epsilon is not None and least > model.epsilon:
            return Guarantee(
                False,
                f"The guarantee of {self.options.policy} no longer applies, as the results refute "
                f"its model. It allows for an error of {model.epsilon:g}, and the error is at "
                f"least {least:.3g}, unless the noise is above {model.noise:g}. Use a rougher "
                "kernel or a larger norm_bound, or phased or guarded, which need not know it.",
            )
        epsilon = least if model.epsilon is None else model.epsilon
        if not (rounds := self._rounds_bounded()):
            waiting = "applies, but none of its own choices has a result yet"
            statement = f"The guarantee of {self.options.policy} {waiting}."
            return Guarantee(True, statement, 0.0, self._information_gain(), epsilon)
        bound = self._bound_at(epsilon)
        statement = (
            f"With probability {1 - model.delta:.6g}, if the noise is {model.noise:g}-sub-"
            f"Gaussian, the regret of the {counted(rounds, 'round')} that "
            f"{self.options.policy} chose is at most {bound:.4g}, provided that the truth "
            f"{self._premise(epsilon)}."
        )
        if model.epsilon is None:
            worse = epsilon + model.norm_bound / 10
            statement += (" The results refute any smaller error." if epsilon else "") + (
                f" If it is only within {worse:.4g} of such a function, the bound is "
                f"{self._bound_at(worse):.4g}."
            )
        distance, certain = 0.0, True
        if isinstance(self.domain, GridDomain) and not self.searches_the_box:
            distance, certain = self.domain.coarseness(model.kernel)
        if distance:
            each = model.norm_bound * distance
            bound += rounds * each
            statement += (
                f" That is against the {len(self.domain.actions):,} points that stand in for the "
                f"box. Against all of it, add {each:.3g} a round"
                f"{'' if certain else ' (measured on random designs)'}, making {bound:.4g}."
            )
        if bound >= self._largest_gap(epsilon) * rounds * (1 - 1e-9):
            statement += " So far that is no better than the bound for any policy at all."
        return Guarantee(True, statement + estimates, bound, self._information_gain(), epsilon)

    @abstractmethod
    def _restart(self) -> None:
        """Forget every result."""

    @abstractmethod
    def _absorb(self, run: Run, reward: float) -> None:
        """Take in the next result, its offset removed."""

    @abstractmethod
    def _propose(self, request: Request) -> Plan: ...

    @abstractmethod
    def _rounds_bounded(self) -> int: ...

    @abstractmethod
    def _bound_at(self, epsilon: float) -> float:
        """The most that those rounds have lost, for the ε told or, if there is none, for any."""

    @abstractmethod
    def _information_gain(self) -> float: ...

    def _largest_gap(self, epsilon: float) -> float:
        """The most that a round of any policy can lose."""
        return 2 * (self.model.norm_bound + epsilon)

    def _usable(self) -> Bools:
        """An action is withdrawn for as long as its latest run is a failure."""
        usable = self.domain.offered()
        failed = map(self.domain.action_of, self.failures.values())
        usable[[action for action in failed if action is not None]] = False
        return usable

    def _choices(self, available: Ints | None) -> Ints:
        usable = self._usable()
        choices = np.flatnonzero(usable) if available is None else available[usable[available]]
        if not len(choices):
            raise ExhaustedError(
                "Every available design has failed or is unusable. Offer others, or add a result "
                "for one that now works."
            )
        return choices

    def _refuse_slow_batch(self, count: int, size: int) -> None:
        """Past what the posterior can cache, each pick is a pass over all `size` actions."""
        cells = size * min(size, len(self.tally) + len(self.history.pending) + count)
        if count > 1 and cells > _MOST_CACHED and count * cells > _MOST_WORK:
            raise LimitError(
                f"A batch of {count:,} from {size:,} designs is too much work for an exact "
                "posterior. Ask for fewer at a time, or use auto."
            )

    def _proposal(
        self, design: Design, reason: str, tag: dict[str, Any], band: tuple[float, float] | None
    ) -> Proposal:
        """`band` is μ and its half-width. A result's noise is added to that."""
        if band is None or not self.options.ready:
            return Proposal(design, reason, tag=tag)
        centre = self.setup.sign * float(band[0] + self.model.centre)
        noise, delta = self.constants.noise, self.constants.delta
        reach = float(band[1]) + noise * math.sqrt(2 * math.log(2 / delta))
        return Proposal(design, reason, centre, centre - reach, centre + reach, tag)

    def _premise(self, epsilon: float) -> str:
        """The end of "provided that the truth"."""
        within = f"is within {epsilon:.4g} of a function of" if epsilon else "has"
        offset = self.setup.sign * self.model.centre
        centred = f"less {offset:.4g} " if offset else ""
        return f"{centred}{within} norm {self.model.norm_bound:g} or less under this kernel"

    def _least_epsilon(self) -> float:
        """A box's j-th design is allowed δ/(j(j+1)), and a pool's rows share δ equally."""
        designs = self.tally
        if isinstance(space := self.setup.space, Pool):
            designs = {key: each for key, each in designs.items() if isinstance(key, int)}
        allowed = len(space) if isinstance(space, Pool) else len(designs) * (len(designs) + 1)
        readings = arrays(designs.values(), self.domain.actions.shape[1])
        return least_epsilon(self.model, *readings, allowed) if designs else 0.0

    def _void(self) -> tuple[str, ...]:
        lost = f"The guarantee of {self.options.policy} no longer applies, as"
        if (missing := ", ".join(self.options.missing)) and not self.estimates_keep_the_bound:
            return (f"{lost} these constants are estimated: {missing}. Give them to keep it.",)
        return (f"{lost} the space has changed.",) if self.history.space_changes else ()

    def _own(self, run: Run) -> int | None:
        """The action of a run that this policy chose, and that was done as planned."""
        return None if run.tag is None else self.domain.action_of(run.design)

    def _count_results(self) -> None:
        if self._revision != self.history.revision:
            self.tally: dict[Hashable, DesignTotals] = {}
            self.failures: dict[Hashable, Design] = {}
            self._revision, self._stale = self.history.revision, True
            self._counted, self._successes, self._outside = 0, 0, False
        for run in self.history.results[self._counted :]:
            self._counted += 1
            if run.reward is None:
                self.failures[run.design.identity] = run.design
                continue
            self.failures.pop(run.design.identity, None)
            self._outside |= run.tag is None
            if (point := self.model.point_of(run.design)) is not None:
                self.tally.setdefault(run.design.identity, DesignTotals(point)).add(run.reward)
                self._successes += 1

    def _stored_note(self) -> dict[str, Any] | None:
        notes = reversed(self.history.notes if self.options.missing else ())
        return next((note for note in notes if "constants" in note), None)

    def _new_note(self) -> dict[str, Any] | None:
        last = self._stored_note()
        current = last is not None and last["revision"] == self.history.revision
        due = 2 * last["results"] if last and current else FIRST_ESTIMATE
        return self._estimate() if self.options.missing and self._successes >= due else None

    def _estimate(self) -> dict[str, Any] | None:
        found = estimate(self.options, self.tally.values())
        note = {"constants": found, "results": self._successes, "revision": self.history.revision}
        return note if found else None

    def _catch_up(self, note: dict[str, Any] | None) -> None:
        if self._stale or note != self._note:
            self._note, self.options.estimates = note, note["constants"] if note else {}
            self.model, self.constants = self.options.model_class(), self.options.constants()
            self._restart()
            self._stale, self._absorbed = False, 0
        for run in self.history.results[self._absorbed :]:
            if run.reward is not None:
                self._absorb(run, run.reward - self.model.centre)
            self._absorbed += 1
