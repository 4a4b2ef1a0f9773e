"""Ask for designs, tell their results."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from askew import checks
from askew.errors import AskewWarning, LimitError, SettingError, TrialError
from askew.policies.auto import Auto
from askew.policies.planner import Guarantee, Planner, Setup
from askew.spaces.pool import Pool
from askew.spaces.space import Design, Space
from askew.study.diagnosis import Diagnosis, diagnose
from askew.study.ledger import Event, Ledger
from askew.study.prediction import Prediction, predict
from askew.study.recommendation import Recommendation, recommend
from askew.study.trial import Trial

POLICIES = ("auto", "gp-ucb", "ec-gp-ucb", "phased", "balancing")
LARGEST_BATCH = 10_000


class Study:
    """A campaign over a `Pool` or a `Box`.

    `aim="best"` looks for the best design in few runs, and offers a measured design again only if
    `repeats=True`. `aim="total"` makes the sum of all results large, and repeats freely. `noise`
    is the standard deviation of a reading, in the outcome's units, if it is known.
    """

    def __init__(
        self,
        space: Space,
        goal: str = "max",
        aim: str = "best",
        policy: str = "auto",
        policy_options: Mapping[str, Any] | None = None,
        noise: float | None = None,
        repeats: bool | None = None,
        seed: int = 0,
    ) -> None:
        if not isinstance(space, Space):
            raise SettingError(
                f"A study needs an askew.Pool or an askew.Box, not a {type(space).__name__}. "
                "Wrap a table as askew.Pool(table)."
            )
        self.goal = checks.one_of("goal", goal, ("max", "min"))
        self.policy = checks.one_of("policy", policy, POLICIES)
        checks.one_of("repeats", repeats, (None, True, False))
        self._setup = Setup(
            space,
            sign=1.0 if goal == "max" else -1.0,
            aim=checks.one_of("aim", aim, ("best", "total")),
            repeats=(aim == "total" or policy != "auto") if repeats is None else bool(repeats),
            noise=None if noise is None else checks.non_negative("noise", noise),
            seed=checks.whole("seed", seed),
            options=dict(policy_options or {}),
        )
        self._ledger = Ledger(self._setup.sign)
        self._start_planners()

    def _start_planners(self) -> None:
        """Predictions and diagnoses come from `auto`'s fitted model, whichever policy chooses."""
        self._auto = Auto(self._setup, self._ledger.history)
        self._planner: Planner = self._auto
        if self.policy != "auto":
            from askew.policies.proved import proved_planner

            self._planner = proved_planner(self.policy, self._setup, self._ledger.history)
        elif self._setup.options:
            raise SettingError(
                "The auto policy takes no policy_options. Leave them out, or name a proved policy."
            )

    @property
    def space(self) -> Space:
        return self._setup.space

    @property
    def trials(self) -> list[Trial]:
        """Every trial so far, in order of id."""
        return list(self._ledger.trials)

    def ask(self, available: Iterable[int] | None = None) -> Trial:
        """The next design to run. `available` limits the choice to these rows of the pool."""
        return self.ask_batch(1, available)[0]

    def ask_batch(self, n: int, available: Iterable[int] | None = None) -> list[Trial]:
        """`n` designs that complement each other and the pending trials.

        If fewer are left, it returns those and warns. If none is, it raises `ExhaustedError`.
        """
        if checks.whole("n", n, least=1) > LARGEST_BATCH:
            raise LimitError(f"A batch holds at most {LARGEST_BATCH:,} trials. Ask in parts.")
        rows = None
        if available is not None:
            if not isinstance(self.space, Pool):
                raise SettingError("`available` lists rows of a pool. Leave it out for a box.")
            rows = checks.indices("available", available, len(self.space))
        plan, first = self._planner.plan(int(n), rows), len(self._ledger.trials)
        events = [] if plan.note is None else [Event("note", detail=plan.note)]
        for id, proposal in enumerate(plan.proposals, first):
            detail = proposal._asdict()
            events.append(Event("ask", id, detail.pop("design"), detail=detail))
        for message in plan.warnings:
            warnings.warn(message, AskewWarning, stacklevel=2)
        self._commit(*events)
        return self._ledger.trials[first:]

    def tell(
        self, trial: Trial | int, value: float, params: Mapping[str, Any] | None = None
    ) -> Trial:
        """Record a result. `params` holds whatever was run differently from the plan."""
        current = self._trial(trial)
        value = _result(value)
        design = self._as_run(current, params)
        repeated = current.value == value and (design is None or design.params == current.params)
        if not repeated:
            self._require_pending(current)
            self._commit(Event("tell", current.id, design, value))
        return self._ledger.trials[current.id]

    def add(self, design: int | Mapping[str, Any], value: float | None) -> Trial:
        """Record a result from elsewhere, by row position or params. None records a failure."""
        id, value = len(self._ledger.trials), None if value is None else _result(value)
        self._commit(Event("add", id, self.space.design(design), value))
        return self._ledger.trials[id]

    def fail(self, trial: Trial | int, retry: bool = False) -> Trial:
        """The run failed, so steer away from it. With `retry`, it was a mishap and tells nothing."""
        current = self._trial(trial)
        if current.state != "failed":
            self._require_pending(current)
            self._commit(Event("fail", current.id, detail={"retry": bool(retry)}))
        return self._ledger.trials[current.id]

    def cancel(self, trial: Trial | int) -> Trial:
        """The run will not be done. Its design can be offered again."""
        current = self._trial(trial)
        if current.state != "cancelled":
            self._require_pending(current)
            self._commit(Event("cancel", current.id))
        return self._ledger.trials[current.id]

    def correct(
        self, trial: Trial | int, value: float, params: Mapping[str, Any] | None = None
    ) -> Trial:
        """Replace a recorded result, and everything that followed from it."""
        current = self._trial(trial)
        if all(run.id != current.id for run in self._ledger.history.results):
            remedy = "tell" if current.state == "pending" else "add"
            raise TrialError(
                f"Trial {current.id} is {current.state} and has no result to correct. Use {remedy}."
            )
        self._commit(Event("correct", current.id, self._as_run(current, params), _result(value)))
        return self._ledger.trials[current.id]

    def predict(self, points: Any = None, level: float = 0.9) -> Prediction:
        """A new reading at each row of the pool, or at `points`: row positions, dicts or a table."""
        return predict(self._auto, points, checks.probability("level", level))

    def best(self, level: float = 0.9) -> Recommendation:
        """The measured design to recommend, with its interval, and the top reading beside it."""
        return recommend(self._auto, self._ledger.trials, checks.probability("level", level))

    def diagnose(self) -> Diagnosis:
        """How far the model can be trusted, and what to do next. It prints as plain advice."""
        return diagnose(self._auto)

    def guarantee(self) -> Guarantee:
        """Whether a theorem covers the run so far and, if so, its bound on the regret."""
        return self._planner.guarantee()

    def _commit(self, *events: Event) -> None:
        for event in events:
            self._ledger.apply(event)

    def _trial(self, trial: Trial | int) -> Trial:
        trials = self._ledger.trials
        id = trial.id if isinstance(trial, Trial) else checks.whole("A trial id", trial)
        if id >= len(trials):
            known = f"The ids are 0 to {len(trials) - 1}" if trials else "There are none yet"
            raise TrialError(f"There is no trial {id}. {known}; use add for an outside result.")
        return trials[id]

    def _as_run(self, trial: Trial, params: Mapping[str, Any] | None) -> Design | None:
        if not params or (merged := {**trial.params, **params}) == trial.params:
            return None
        return self.space.design(merged)

    @staticmethod
    def _require_pending(trial: Trial) -> None:
        if trial.state == "complete":
            raise TrialError(
                f"Trial {trial.id} already has the result {trial.value:g}. "
                "Use correct to replace it, or add to record a replicate."
            )
        if trial.state != "pending":
            raise TrialError(f"Trial {trial.id} is {trial.state}. Use add to record a new run.")


def _result(value: Any) -> float:
    try:
        return checks.finite("A result", value, TrialError)
    except TrialError as error:
        raise TrialError(f"{error} If the run failed, record it with fail.") from None
