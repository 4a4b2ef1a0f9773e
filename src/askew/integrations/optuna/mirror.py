"""An askew study that is kept in step with an Optuna study's trials."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

import numpy as np
from optuna.trial import FrozenTrial, TrialState

from askew import Outcome
from askew.arrays import Floats
from askew.diagnosis import Diagnosis
from askew.errors import ExhaustedError, SpaceError, TrialError
from askew.integrations.optuna.branches import Branches
from askew.integrations.optuna.parameters import Parameter
from askew.spaces.box import Box
from askew.spaces.factors import Factor
from askew.study.ledger import Trial
from askew.study.settings import MOST_GOALS, MOST_OUTCOMES
from askew.study.study import Study

# Where a running trial shows other workers the values that it is about to ask for.
PLAN = "askew:plan"
_CLOSE = 0.01
_CURVES_KEPT = 50
# A value such as sys.float_info.max stands for infinity, and would overflow the model.
_AS_GOOD_AS_INFINITE = 1e300

Values = dict[str, Any]


class Mirror:
    """Each trial is entered once. The study is rebuilt when the space or constraints change.

    Its outcomes are the objectives, and the value of each constraint, which must be at most 0.
    """

    def __init__(
        self, goals: dict[str, str], seed: int, noise: float | None, avoid_failures: bool
    ) -> None:
        self.parameters: dict[str, Parameter] = {}
        self._seed, self._noise, self._repeats = seed, noise, False
        self._objectives = {name: Objective(j, goals[name]) for j, name in enumerate(goals)}
        self._constraints: dict[str, str] = {}
        self._avoid_failures = avoid_failures
        self._finished: dict[int, FrozenTrial] = {}
        self._factors: dict[str, Factor] = {}
        self._pending: dict[int, Trial] = {}
        self._running: dict[int, FrozenTrial] = {}

    def update(self, trials: Sequence[FrozenTrial], current: int) -> list[int]:
        """Catch up. Returns the numbers of the trials that are new here, have moved or finished."""
        unseen = [trial for trial in trials if trial.number not in self._finished]
        fresh = [trial for trial in unseen if trial.state.is_finished()]
        self._running = {
            t.number: t for t in unseen if t.state == TrialState.RUNNING and t.number != current
        }
        constraints = len(self._constraints)
        for trial in fresh:
            self._finished[trial.number] = trial
            for objective in self._objectives.values():
                objective.note(trial)
            for name in trial.constraints:
                if len(self._objectives) + len(self._constraints) < MOST_OUTCOMES:
                    self._constraints.setdefault(name, f"constraint {name}")
            for place, (name, distribution) in enumerate(trial.distributions.items()):
                known = self.parameters.setdefault(name, Parameter(distribution, place))
                known.note(distribution, place)
        factors = self._current_factors() if fresh else self._factors
        if [*factors.items(), constraints] != [*self._factors.items(), len(self._constraints)]:
            self._factors, self._branches = factors, Branches(factors)
            if factors:
                self._box = Box(factors)
                self._observe(list(self._finished.values()))
            self._rebuild()
        elif self._factors and fresh:
            self._observe(fresh)
            if self._branches.factors() != self._box.factors:
                self._rebuild()
            else:
                for trial in fresh:
                    self._enter(trial)
        moved = [n for n, trial in self._running.items() if self._factors and self._expect(trial)]
        return moved + [trial.number for trial in fresh]

    def propose(self, number: int, held: Values, skip: int = 0) -> Values:
        """Factor values for a trial, with those in `held` as given. Idle ones are left out.

        `skip` passes over that many designs, which other workers are about to take.
        """
        if not self._factors:
            return {}
        self._withdraw(number)
        try:
            *passed, trial = self._ask_past(skip, held)
        except ExhaustedError:
            if self._repeats:
                return {}
            # Optuna decides when to stop, so a space that is used up is gone over again.
            self._repeats = True
            self._rebuild()
            return self.propose(number, held)
        for other in passed:
            self._study.cancel(other)
        self._pending[number] = trial
        return trial.params | held

    def diagnose(self) -> Diagnosis:
        if not self._factors:
            raise TrialError("There is nothing to diagnose yet. Finish a trial first.")
        return self._study.diagnose()

    def is_planned(self, number: int) -> bool:
        return number in self._pending

    def close_to(self, number: int, others: Sequence[int]) -> list[int]:
        """Those of the other trials whose designs are next to this one's."""
        if not self.is_planned(number):
            return []
        own = self._point(number)
        return [other for other in others if np.abs(self._point(other) - own).max() < _CLOSE]

    def _point(self, number: int) -> Floats:
        if number in self._pending:
            values = self._pending[number].params
        else:
            values = self._values(self._finished[number])
        return self._box.design(self._box.resting | values).point

    def held_values(self, params: Mapping[str, Any]) -> Values:
        """As factor values, those of Optuna's params that lie within the box."""
        values = {}
        for name, value in params.items():
            if name in self._factors and not (known := self.parameters[name]).by_share:
                try:
                    values[name] = known.to_factor(value, known.distribution)
                    self._box.holding({name: values[name]})
                except (ValueError, TypeError):
                    values.pop(name, None)
        return values

    def latest(self, name: str) -> Any:
        return next(t.params[name] for t in reversed(self._finished.values()) if name in t.params)

    def _ask_past(self, skip: int, fixed: Values) -> list[Trial]:
        # The warnings' ids and signs are not those of Optuna's trials.
        asked = self._study.ask_batch(1, fixed=fixed, warn=False)
        try:
            while len(asked) <= skip:
                asked += self._study.ask_batch(1, fixed=fixed, warn=False)
        except ExhaustedError:
            pass
        return asked

    def _current_factors(self) -> dict[str, Factor]:
        ordered = sorted(self.parameters.items(), key=lambda item: item[1].place)
        return {name: factor for name, known in ordered if (factor := known.factor)}

    def _observe(self, trials: Sequence[FrozenTrial]) -> None:
        for trial in trials:
            if values := self._values(trial):
                self._branches.observe(values, finished=trial.state == TrialState.COMPLETE)

    def _rebuild(self) -> None:
        self._pending = {}
        if not self._factors:
            return
        self._box = Box(self._branches.factors())
        self._box.rounds = False
        # Past the goals that a front can have, they count equally.
        weight = 1.0 if len(self._objectives) > MOST_GOALS else None
        goal = {
            self._outcome(name): Outcome(objective.goal, noise=self._noise, weight=weight)
            for name, objective in self._objectives.items()
        }
        goal |= {self._outcome(name): Outcome(at_most=0) for name in self._constraints.values()}
        self._study = Study(self._box, goal, repeats=self._repeats, seed=self._seed)
        self._next_id = 0
        for trial in self._finished.values():
            # Trials that are left out keep their places, so that ids are Optuna's numbers.
            while self._next_id < trial.number:
                self._next_id = self._study.cancel(self._study.start(self._box.resting)).id + 1
            self._enter(trial)
        for trial in self._running.values():
            self._expect(trial)

    def _enter(self, trial: FrozenTrial) -> None:
        mishap = trial.state == TrialState.FAIL and not self._avoid_failures
        if mishap or not (values := self._values(trial)):
            self._withdraw(trial.number)
            return
        # A trial that stopped while asking for its parameters is held against all of its plan.
        planned = {} if trial.state == TrialState.COMPLETE else self._planned(trial)
        params, result = self._box.resting | planned | values, self._result(trial)
        if (entered := self._pending.pop(trial.number, None)) is None:
            entered = self._study.add(params, result, confirmed=True)
        elif result is None:
            self._study.fail(entered, params=params)
        else:
            self._study.tell(entered, result, params, confirmed=True)
        self._next_id = entered.id + 1

    def _result(self, trial: FrozenTrial) -> Values | None:
        """None for a trial to steer away from: one that failed, or has no finite value."""
        if trial.state == TrialState.FAIL:
            return None
        result = {name: objective.value(trial) for name, objective in self._objectives.items()}
        breached = any(not value <= 0 for value in trial.constraints.values())
        if None in result.values() and not breached:
            return None
        for name, value in trial.constraints.items():
            if name in self._constraints and _is_usable(value):
                result[self._constraints[name]] = value
            elif not value <= 0:
                return None
        return {self._outcome(name): value for name, value in result.items()}

    def _outcome(self, name: str) -> str:
        """An outcome that is named like a parameter would be taken for it."""
        while name in self._factors:
            name += "'"
        return name

    def _expect(self, trial: FrozenTrial) -> bool:
        """Make a running trial pending, and say if that changed anything."""
        if not (values := {**self._planned(trial), **self._values(trial)}):
            return False
        params = self._box.design(self._box.resting | values).params
        if trial.number in self._pending and self._pending[trial.number].params == params:
            return False
        self._withdraw(trial.number)
        self._pending[trial.number] = self._study.start(params)
        return True

    def _withdraw(self, number: int) -> None:
        if number in self._pending:
            self._study.cancel(self._pending.pop(number))

    def _planned(self, trial: FrozenTrial) -> Values:
        plan = trial.system_attrs.get(PLAN, {})
        return self._in_box({name: plan[name] for name in self._factors if name in plan})

    def _values(self, trial: FrozenTrial) -> Values:
        """A trial's params as factor values. Empty if it lies far outside today's ranges."""
        try:
            values = {
                name: self.parameters[name].to_factor(value, trial.distributions[name])
                for name, value in trial.params.items()
                if name in self._factors
            }
        except ValueError:
            return {}
        return self._in_box(values)

    def _in_box(self, values: Values) -> Values:
        try:
            self._box.encode(self._box.resting | values)
        except SpaceError:
            return {}
        return values


class Objective:
    """What a finished trial says about one objective. A loss is a value with less made better."""

    def __init__(self, position: int, goal: str) -> None:
        self.position, self.goal, self.sign = position, goal, 1.0 if goal == "min" else -1.0
        self._lowest = math.inf
        # By step: the value reported then, and the final value, of the latest complete trials.
        self._curves: dict[int, deque[tuple[float, float]]] = {}
        self._finals: deque[float] = deque(maxlen=_CURVES_KEPT)

    def note(self, trial: FrozenTrial) -> None:
        """Complete trials are the yardstick for pruned ones."""
        if trial.state != TrialState.COMPLETE or trial.values is None:
            return
        if not _is_usable(final := self.sign * trial.values[self.position]):
            return
        self._lowest = min(self._lowest, final)
        self._finals.append(final)
        for step, value in trial.intermediate_values.items():
            if _is_usable(value):
                curve = self._curves.setdefault(step, deque(maxlen=_CURVES_KEPT))
                curve.append((self.sign * value, final))

    def value(self, trial: FrozenTrial) -> float | None:
        if trial.state == TrialState.PRUNED:
            loss = self._projected(trial)
        else:
            loss = math.nan if trial.values is None else self.sign * trial.values[self.position]
        if loss <= -_AS_GOOD_AS_INFINITE:
            loss = self._lowest
        return self.sign * loss if _is_usable(loss) else None

    def _projected(self, trial: FrozenTrial) -> float:
        """The last report, plus what complete trials typically went on to gain from that step.

        It was stopped for looking poor, so it never counts as better than their median.
        """
        if (step := trial.last_step) is None:
            return math.nan
        loss = self.sign * trial.intermediate_values[step]
        if not _is_usable(loss):
            return math.nan
        if curves := self._curves.get(step):
            loss += median(final - then for then, final in curves)
        return max(loss, median(self._finals)) if self._finals else loss


def _is_usable(value: float) -> bool:
    return abs(value) < _AS_GOOD_AS_INFINITE
