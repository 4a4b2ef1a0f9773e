"""From a study's goals and limits, and its results so far, to an acquisition function.

    worth(x) = ln E[gain in the goals] + Σ ln P(x meets a limit) − the risk of failure

The gain is over the measured designs that meet the limits. While none does, only the limits count.
"""

from functools import cached_property

import moocore
import numpy as np

from askew.acquisition.criteria import (
    Admitted,
    Approach,
    Criterion,
    Measured,
    Novelty,
    WithinLimits,
    known_outcomes,
)
from askew.acquisition.hypervolume import Hypervolume
from askew.acquisition.improvement import MARGIN, Improvement
from askew.acquisition.utility import Acquisition, Beliefs, FailureRisk, Gain, Term
from askew.arrays import Bools, Floats
from askew.gp.posterior import Belief
from askew.spaces.fixed_values import FixedValues
from askew.surrogate.fits import Fitted, Surrogates
from askew.surrogate.model import MOST_DESIGNS, combine
from askew.surrogate.observations import Run
from askew.surrogate.warps import OutputWarp

_FAIR_CHANCE = 0.2
_STAND_INS, _LATEST_MOVED, _LEADERS = 512, 128, 3


class Aims:
    """`models` are those of the measured outcomes that have a goal or a limit, and some results.

    With `fixed` values, the result to beat is the best that has them. Until there is one, the
    forecasts there take its place.
    """

    def __init__(self, surrogates: Surrogates, fixed: FixedValues | None = None) -> None:
        self.surrogates, self.setup, self.fixed = surrogates, surrogates.setup, fixed
        self.tried, self.known = surrogates.results, known_outcomes(self.setup)
        self.fitted = {n: each for n, each in surrogates.each().items() if _has_a_say(each)}
        self.models = {n: model for n, each in self.fitted.items() if (model := each.or_prior())}
        outcomes = self.setup.outcomes
        self.goals = [n for n in (*self.models, *self.known) if outcomes[n].is_goal]
        self.limited = [n for n in (*self.models, *self.known) if outcomes[n].is_limited]

    @cached_property
    def guided(self) -> bool:
        """Whether the results say anything yet of where to go."""
        varied = [name for name, each in self.fitted.items() if each.model]
        measured_goals = set(self.goals) & self.models.keys()
        if not varied or not measured_goals:
            return bool(varied)
        return not measured_goals.isdisjoint(varied) or not self._within.all()

    @cached_property
    def lone_goal(self) -> str | None:
        """The one goal, if it is to make a measured outcome large or small."""
        name = self.goals[0] if len(self.goals) == 1 else None
        return name if name in self.models and self.setup.outcomes[name].goal else None

    def acquisition(self, batch: int, listed: bool) -> Acquisition:
        """In a box, which is not `listed`, a design beside a measured one has no fresh residual."""
        terms = self._limits()
        # A screen of molecules is after many good ones, and any other batch after the best.
        keep = batch if self.surrogates.kinds.libraries else 1
        gain: Gain | None = None
        # One at a time in a box, every other run is free to refine the best by any amount.
        refines = batch == 1 and not listed and len(self.tried) % 2
        margin = 0.0 if refines or not self.inside.any() else MARGIN
        goal = self._improvement(keep, margin) if self.lone_goal else self.hypervolume
        if goal is not None:
            terms.insert(0, gain := goal)
        elif self.feasible.any() or not terms:
            terms.append(Novelty())
        else:
            means, _, points = self._beliefs
            limits = (self._criteria[name] for name in self.limited if name in self.models)
            shortfalls = [each.shortfall(each.mean(means, points)) for each in limits]
            gain = Approach(float(np.min(np.sum(shortfalls, axis=0))))
        models = self.models.values()
        return Acquisition(
            [model.surrogate for model in models],
            terms,
            self._good,
            [listed * model.residual for model in models],
            [model.fresh_variance for model in models],
            self._risk,
            gain,
            keep,
        )

    def beliefs(self, waiting: Floats | float = 0.0) -> Beliefs:
        """In the designs tried. Runs that are `waiting` count as results that agree."""
        tried, rows = self.tried, []
        for name, model in self.models.items():
            if (results := self.fitted[name].results) is tried:
                rows.append(model.measured_after(waiting))
                continue
            own, runs = (
                tried.slots_of(results.designs),
                np.broadcast_to(waiting, len(tried.designs)),
            )
            rows.append(row := Belief(*np.empty((2, len(runs)))))
            row.mean[own], row.std[own] = model.measured_after(runs[own])
            if len(lacking := np.setdiff1d(np.arange(len(runs)), own)):
                belief = model.untried(tried.points[lacking])
                # Its result is awaited, so it is not asked for again.
                row.mean[lacking], row.std[lacking] = combine(
                    belief, belief.mean, model.fresh_variance
                )
        means, stds = np.stack(rows, axis=1)
        return Beliefs(means, stds, tried.points)

    def repeat_penalty(self) -> Floats | float:
        """A failure that no model counts as a poor result must still tell against a repeat."""
        counted = any(self.setup.outcomes[name].goal for name in self.models)
        return 0.0 if counted or self._risk is None else self._risk.values(self.tried.points)

    def meets(self, means: Floats, points: Floats) -> Bools:
        """Whether these values meet every limit."""
        each = (self._criteria[name].meets(means, points) for name in self.limited)
        return np.asarray(np.all([np.ones(len(points), bool), *each], axis=0))

    def may_meet(self, points: Floats) -> Bools:
        """Whether these untried designs have a fair chance of meeting every limit."""
        if not len(points) or not self.limited:
            return np.ones(len(points), bool)
        means, stds = np.stack([model.untried(points) for model in self.models.values()], axis=1)
        chances = sum(term.worth(Beliefs(means, stds, points)) for term in self._limits())
        return np.asarray(np.zeros(len(points)) + chances > np.log(_FAIR_CHANCE))

    def _limits(self) -> list[Term]:
        return [
            Admitted(self.known[n]) if n in self.known else WithinLimits(self._criteria[n])
            for n in self.limited
        ]

    @cached_property
    def inside(self) -> Bools:
        """Which of the designs tried have the fixed values."""
        designs = self.tried.designs
        return self.fixed.holds(designs) if self.fixed else np.ones(len(designs), bool)

    @cached_property
    def feasible(self) -> Bools:
        """Which of those worked, and meet the limits."""
        return self.inside & self._sound & self._within

    @property
    def ranking(self) -> Floats:
        """The believed values of the lone goal that there are to beat, best first."""
        return self._rivals[1]

    @cached_property
    def hypervolume(self) -> Hypervolume | None:
        """None with no goal, or while nothing meets the limits."""
        if not self.goals:
            return None
        term = Hypervolume(list(self._criteria.values()))
        (means, _, points), among, reached = self._beliefs, self.inside, self.feasible
        if self.fixed and not (self.inside & self._sound).any():
            means, points = self._stand_ins
            among, reached = np.ones(len(points), bool), self.meets(means, points)
        if not reached.any():
            return None
        utilities = term.utilities(means, points)
        term.start_from(utilities[reached], utilities[among])
        return term

    def _improvement(self, keep: int, margin: float) -> Improvement | None:
        assert self.lone_goal is not None
        if not len(ranking := self.ranking):
            return None
        model, row = self.models[self.lone_goal], list(self.models).index(self.lone_goal)
        top = model.targets.declared[1]
        top = float(model.warp(np.array(top))) if top < np.inf else top
        return Improvement(row, ranking[min(keep - 1, len(ranking) // 4)] + margin, top)

    @cached_property
    def _rivals(self) -> tuple[Floats, Floats]:
        """The points and values of the designs to beat in the lone goal, best first."""
        assert self.lone_goal is not None
        model, results = self.models[self.lone_goal], self.fitted[self.lone_goal].results
        own = slice(None) if results is self.tried else self.tried.slots_of(results.designs)
        summary, among = model.summary, ~model.summary.doubted
        points, values, within = summary.points, model.measured.mean, self._within[own]
        if self.fixed:
            among = self.inside[own] & (summary.counts > 0) & ~summary.doubted
        if among.any():
            among = among & within & (among & within & (summary.counts > 0)).any()
        else:
            means, points = self._stand_ins
            values, among = (
                means[list(self.models).index(self.lone_goal)],
                self.meets(means, points),
            )
        order = np.flatnonzero(among)[np.argsort(-values[among], kind="stable")]
        return points[order], values[order]

    def _good(self) -> Floats:
        beliefs, chances = self._beliefs, np.zeros(len(self.tried.designs))
        for name in set(self.limited) - self.known.keys():
            chances += WithinLimits(self._criteria[name]).worth(beliefs)
        merits, leaders = chances * 0, beliefs.points[:0]
        if self.lone_goal:
            merits = -beliefs.means[list(self.models).index(self.lone_goal)]
            leaders = self._rivals[0][:_LEADERS] if self.fixed else leaders
        elif self.goals:
            utilities = Hypervolume(list(self._criteria.values())).utilities(*beliefs[::2])
            merits = moocore.pareto_rank(utilities, maximise=True)
        wanted = self._within if self.lone_goal else self.feasible
        return np.vstack(
            [leaders, beliefs.points[np.lexsort((merits, -chances.round(1), ~wanted))]]
        )

    @cached_property
    def _beliefs(self) -> Beliefs:
        return self.beliefs()

    @cached_property
    def _measured(self) -> Measured:
        return Measured(self.surrogates, self.tried.designs)

    @cached_property
    def _criteria(self) -> dict[str, Criterion]:
        measured, outcomes = self._measured, self.setup.outcomes
        criteria = {
            name: Criterion(outcomes[name], model.warp, measured.span(name), row)
            for row, (name, model) in enumerate(self.models.items())
        }
        for name, known in self.known.items():
            values = known.outcome.sign * measured.known_values(name)
            warp = OutputWarp.of(values[~np.isnan(values)], compress=False)
            criteria[name] = Criterion(known.outcome, warp, measured.span(name), known)
        return criteria

    @cached_property
    def _within(self) -> Bools:
        """A result decides whether a limit is met. A belief stands in for a missing one."""
        within = np.ones(len(self.tried.designs), bool)
        for name in self.limited:
            believed = self._criteria[name].meets(self._beliefs.means, self._beliefs.points)
            shortfall = self._measured.shortfall(name)
            within &= np.where(np.isnan(shortfall), believed, shortfall == 0)
        return within

    @cached_property
    def _sound(self) -> Bools:
        """The designs that have a result, and none in doubt."""
        measured = self._measured
        failed = np.isnan([measured.values[name] for name in self.models]).all(axis=0)
        return np.asarray(~failed & ~measured.suspect)

    @cached_property
    def _stand_ins(self) -> tuple[Floats, Floats]:
        """The forecasts at some designs with the fixed values, and their points."""
        assert self.fixed is not None
        points = self.fixed.sample(_STAND_INS, np.random.default_rng(self.setup.seed))
        if (box := self.fixed.box) is not None:
            # A sample alone would miss narrow peaks, so measured designs are moved there.
            points = np.vstack([points, box.snap(self.tried.points[-_LATEST_MOVED:], digits=False)])
        return np.array(
            [each.surrogate.predict(points)[0] for each in self.models.values()]
        ), points

    @cached_property
    def _risk(self) -> FailureRisk | None:
        outcomes, runs = self.setup.outcomes, self.tried.runs[-MOST_DESIGNS:]
        name = min(self.models, key=lambda name: outcomes[name].goal is None)
        unseen = [] if outcomes[name].goal else [run for run in runs if not run.rewards]
        return FailureRisk.of(self.models[name], _points(unseen))


def _has_a_say(fitted: Fitted) -> bool:
    """Beside a goal, a limit has none while every result is the same, and meets it."""
    outcome = fitted.setup.outcome
    if outcome.is_goal or not outcome.is_limited:
        return outcome.is_goal
    return fitted.model is not None or not fitted.always_in_spec


def _points(runs: list[Run]) -> Floats:
    return np.array([run.design.point for run in runs])
