"""Ask for designs, tell their results."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from os import PathLike
from typing import TYPE_CHECKING, Any

from askew import checks
from askew.acquisition.spending import Purse, left_of
from askew.bounds.model_class import ModelClass
from askew.diagnosis import Diagnosis, diagnose
from askew.display import Displayed, DisplayedList
from askew.errors import AskewWarning, LimitError, Remark, SettingError, TrialError
from askew.gp.threads import one_blas_thread
from askew.kernels import Kernel
from askew.planners.constants import named_class
from askew.planners.planner import Guarantee
from askew.planners.registry import PLANNERS
from askew.spaces.space import Design, Names, Space
from askew.study import earlier_results, entries, export, space_changes
from askew.study.events import Budget, Event, Listing, Note, TrialEvent
from askew.study.journal import Decision, Journal
from askew.study.ledger import Ledger, Trial
from askew.study.optimize import Catch, Objective, optimize
from askew.study.prediction import Prediction, predict
from askew.study.recommendation import Judge, Recommendation
from askew.study.requests import checked_fixed, plan_for, request_for
from askew.study.settings import Settings, checked_name, checked_outcomes, checked_space
from askew.study.window import Window, window_round
from askew.surrogate.forecasts import Forecast
from askew.surrogate.outcome import Outcome, is_plain
from askew.surrogate.setup import Setup

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

LARGEST_BATCH = 10_000

Result = float | Mapping[str, float | None]
Noise = float | Mapping[str, float] | None
Fixed = Mapping[str, Any] | None


class Study(Displayed):
    """A campaign over a `Pool` or a `Box`.

    `goal` is "max", "min" or an `Outcome`, or a dict of those by name for several outcomes.

    `aim="best"` looks for the best design in few runs, and offers a measured design again only if
    `repeats=True`. `aim="total"` makes the sum of all results large, and repeats freely.
    `aim="learn"` runs what most improves the forecasts or, with limits, shows where those are met.
    `noise` is the standard deviation of a result, in the outcome's units, if it is known. `target`
    names the outcome in tables. `policy` is a name, a subclass of `askew.planners.Planner`, or an
    object with `select` and `update`. The options of "auto" are a `kernel`, or a `surrogate`, of
    your own.

    `fidelities` gives the cost of each way to measure, by name. Only the last way's results count,
    and the others are bought and leaned on as far as they agree with it. `cost` names the outcome
    or the column that is a run's cost, which is less for a cheaper way in proportion. With either,
    `budget` is the most to spend. With neither, it is how many runs there will be: under
    `aim="total"`, exploring is then done early, and only as far as it can pay back.

    With `storage`, a file path or a PostgreSQL URL, each call is on disk when it returns, and
    several processes may work at once. If the store already has a study of that `name`, with the
    same space and settings, this joins it. Threads may share a study of either kind.
    """

    def __init__(
        self,
        space: Space,
        goal: str | Outcome | Mapping[str, str | Outcome] = "max",
        aim: str = "best",
        policy: Any = "auto",
        policy_options: Mapping[str, Any] | None = None,
        noise: float | None = None,
        repeats: bool | None = None,
        seed: int = 0,
        storage: str | PathLike[str] | None = None,
        name: str | None = None,
        *,
        target: str = "value",
        budget: float | None = None,
        fidelities: Mapping[str, float] | None = None,
        cost: str | None = None,
    ) -> None:
        if isinstance(policy, str):
            checks.one_of("policy", policy, PLANNERS)
        outcomes = checked_outcomes(goal, noise, target)
        if isinstance(cost, str) and isinstance(space, Space) and cost in space.names:
            outcomes.setdefault(cost, Outcome())
        spending = budget, fidelities, cost
        settings = Settings(outcomes, aim, policy, policy_options, repeats, seed, *spending)
        self._journal = Journal(settings.checked(), checked_name(name))
        self._journal.events.append(checked_space(space, list(outcomes)))
        # A policy checks its options as it starts, and must do so before anything is stored.
        self._journal.engine()
        if storage is not None:
            from askew.study import stored

            self._journal = stored.save(self._journal, storage, name, join=True)

    @classmethod
    def open(cls, storage: str | PathLike[str], name: str | None = None) -> "Study":
        """Carry on with a stored study. `name` is needed only to choose among several."""
        from askew.study import stored

        study = cls.__new__(cls)
        study._journal = stored.load(storage, checked_name(name))
        return study

    def save(self, storage: str | PathLike[str], name: str | None = None) -> None:
        """Move a study from memory into a store, with all its history, and keep it there."""
        from askew.study import stored

        self._journal = stored.save(self._journal, storage, checked_name(name) or self.name)

    def close(self) -> None:
        """Release the store's connections. Nothing is lost without this."""
        self._journal.close()

    def __repr__(self) -> str:
        name = "" if self.name is None else f" {self.name!r}"
        wanted = "; ".join(f"{outcome} {name}" for name, outcome in self.outcomes.items())
        return f"<Study{name}: {wanted} by {self.policy}>"

    @property
    def name(self) -> str | None:
        return self._journal.name

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return dict(self._journal.settings.outcomes)

    @property
    def goal(self) -> Any:
        """Just "max" or "min" if that is all, and otherwise the `outcomes`."""
        outcomes = self.outcomes
        return str(outcomes[self.target].goal) if is_plain(outcomes) else outcomes

    @property
    def fidelities(self) -> dict[str, float]:
        """The cost of each way to measure, if there are several. The last one counts."""
        return dict(self._journal.settings.fidelities or {})

    @property
    def cost(self) -> str | None:
        """The outcome or the column that is a run's cost, if one is."""
        return self._journal.settings.cost

    @property
    def spent(self) -> float:
        """The cost of all the trials that were not cancelled, pending ones included."""
        return self._journal.read(lambda _: Purse(self._journal.engine().surrogates).spent)

    @property
    def left(self) -> float | None:
        """What is left of the budget, if there is one."""
        budget = self.budget
        return None if budget is None else left_of(budget, self.spent)

    @property
    def budget(self) -> float | None:
        return self._journal.read(lambda ledger: ledger.observations.budget)

    def change_budget(self, budget: float) -> None:
        """Replace the whole budget, which includes what has been spent."""
        if not self._journal.read(lambda ledger: ledger.tariff.is_given):
            raise SettingError("Only a study with `fidelities` or a `cost` can change its budget.")
        change = Budget(checks.positive("budget", budget))
        self._journal.write(
            lambda ledger: [] if ledger.observations.budget == change.amount else [change]
        )

    @property
    def policy(self) -> str:
        return str(self._journal.settings.policy)

    @property
    def proved(self) -> bool:
        """Whether the policy is one that has a theorem. `guarantee` says if it covers this run."""
        return self._journal.settings.planner.proved

    @property
    def target(self) -> str:
        """The name of the first outcome."""
        return next(iter(self.outcomes))

    @property
    def space(self) -> Space:
        return self._journal.read(lambda ledger: ledger.space)

    @property
    def trials(self) -> list[Trial]:
        """Every trial so far, in order of id."""
        return self._journal.read(lambda ledger: list(ledger.trials))

    @property
    def spaces(self) -> list[Space]:
        """Every space that the study has had. The last is `space`."""
        return self._journal.read(lambda ledger: list(ledger.spaces))

    @property
    def listing(self) -> Listing:
        """What the sheet of candidates held beyond the pool. No policy sees it."""
        return self._journal.read(lambda ledger: ledger.listing)

    @property
    def planned_rows(self) -> list[int | None]:
        """For each trial, the pool's row that was meant, however it was run in the end."""
        return self._journal.read(Ledger.planned_rows)

    def keep_listing(self, listing: Listing) -> None:
        self._journal.write(lambda ledger: [] if listing == ledger.listing else [listing])

    def past_values(self, outcome: str | None = None) -> list[tuple[int, float]]:
        """Each trial id and value that was ever recorded, corrected ones included."""
        events, name = (
            self._journal.read(lambda _: list(self._journal.events)),
            self._named(outcome),
        )
        told = (event for event in events if isinstance(event, TrialEvent))
        return [(event.trial, event.values[name]) for event in told if name in event.values]

    def locate(self, design: int | Mapping[str, Any]) -> Design:
        """The design at this row or with these params, which an earlier space may have allowed."""
        return self._journal.read(lambda ledger: entries.located(ledger, design))

    def transaction(self) -> AbstractContextManager[None]:
        """In this `with` block no other worker writes, and all calls are recorded, or none."""
        return self._journal.transaction()

    def ask(self, available: Iterable[int] | None = None, *, fixed: Fixed = None) -> Trial:
        """The next design to run. `available` limits the choice to these rows of the pool.

        `fixed` gives values that it must have. The result to beat is then the best with those.
        Under "fidelity", it may give the way to measure.
        """
        return self._ask(1, available, fixed, None, True)[0]

    def ask_batch(
        self,
        n: int,
        available: Iterable[int] | None = None,
        *,
        warn: bool = True,
        fixed: Fixed = None,
        shared: Names = None,
    ) -> list[Trial]:
        """`n` designs that complement each other and the pending trials.

        Each `shared` factor gets one value for all of them: the one that allows the best batch.
        If fewer are left, it returns those and warns. If none is, it raises `ExhaustedError`.
        """
        if checks.whole("n", n, least=1) > LARGEST_BATCH:
            raise LimitError(f"A batch holds at most {LARGEST_BATCH:,} trials. Ask in parts.")
        return self._ask(int(n), available, fixed, shared, warn)

    def _ask(
        self, n: int, available: Iterable[int] | None, fixed: Fixed, shared: Names, warn: bool
    ) -> list[Trial]:
        first = 0

        def decide(ledger: Ledger) -> list[Event]:
            nonlocal first
            first = len(ledger.trials)
            surrogates, planner = self._journal.engine()
            with surrogates.recording() as fits:
                plan = plan_for(planner, request_for(ledger, n, available, fixed, shared))
            events: list[Event] = [*fits, *([] if plan.note is None else [Note(plan.note)])]
            events += (entries.ask(ledger, *each) for each in enumerate(plan.proposals, first))
            # Before the commit, so that a warning turned into an error leaves no trial behind.
            for message in plan.warnings if warn else ():
                warnings.warn(message, AskewWarning, stacklevel=6)
            return events

        with self._journal.lock:
            return self._journal.write(decide).trials[first:]

    def start(self, design: int | Mapping[str, Any], *, fidelity: str | None = None) -> Trial:
        """A pending trial for a run that is already under way, by row position or params."""
        return self._record(-1, lambda ledger: entries.start(ledger, design, fidelity))

    def tell(
        self,
        trial: Trial | int,
        value: Result,
        params: Mapping[str, Any] | None = None,
        *,
        noise: Noise = None,
        confirmed: bool = False,
    ) -> Trial:
        """Record a result. `params` holds whatever was run differently from the plan.

        For several outcomes, give a dict. Those left out may be told later, or never.
        `noise` is this result's own standard error. One that is `confirmed` is never taken for a
        slip.
        """
        return self._record(
            trial, lambda ledger: entries.tell(ledger, trial, value, params, noise, confirmed)
        )

    def confirm(self, trial: Trial | int) -> Trial:
        """Vouch for a trial's results, so that they are no longer doubted as slips."""
        return self._record(trial, lambda ledger: entries.confirm(ledger, trial))

    def tell_batch(self, results: Mapping[int, Result | None]) -> list[Trial]:
        """Record a result for each of these trial ids, all or none. None records a failure."""
        with self.transaction():
            return [self.fail(id) if v is None else self.tell(id, v) for id, v in results.items()]

    def add(
        self,
        design: int | Mapping[str, Any],
        value: Result | None,
        *,
        noise: Noise = None,
        confirmed: bool = False,
        forecasts: Mapping[str, Forecast] | None = None,
        fidelity: str | None = None,
    ) -> Trial:
        """Record a result from elsewhere, by row position or params. None records a failure.

        If askew suggested the run, its `forecasts` by outcome help to calibrate later ones.
        `fidelity` is the way that it was measured, by default the last.
        """
        made = {
            self._named(name): Forecast(*map(float, band))
            for name, band in (forecasts or {}).items()
        }
        return self._record(
            -1, lambda ledger: entries.add(ledger, design, value, noise, confirmed, made, fidelity)
        )

    def fail(
        self,
        trial: Trial | int,
        retry: bool = False,
        *,
        error: str = "",
        params: Mapping[str, Any] | None = None,
    ) -> Trial:
        """The run failed, so steer away from it. With `retry`, it was a mishap and says nothing."""
        return self._record(trial, lambda ledger: entries.fail(ledger, trial, retry, error, params))

    def cancel(self, trial: Trial | int) -> Trial:
        """The run will not be done. Its design can be offered again."""
        return self._record(trial, lambda ledger: entries.cancel(ledger, trial))

    def correct(
        self,
        trial: Trial | int,
        value: Result | None,
        params: Mapping[str, Any] | None = None,
        *,
        retry: bool = False,
        noise: Noise = None,
    ) -> Trial:
        """Replace a recorded result, and everything that followed from it.

        None makes it a failure or, with `retry`, a mishap that the model no longer sees. A dict
        replaces the outcomes that it names, and None in it strikes one out.
        """
        return self._record(
            trial, lambda ledger: entries.correct(ledger, trial, value, params, retry, noise)
        )

    def learn_from(self, frame: Any, name: str | None = None) -> None:
        """Lean on an earlier campaign, as far as this study's results turn out to agree with it.

        `frame` has some or all of the space's columns, and a column for some or all of the
        outcomes, named as here. Its scale, levels and rows may differ. Its results never count as
        this study's. The same results again change nothing, and others under the same `name`
        replace them.
        """
        settings = self._journal.settings
        self._journal.write(
            lambda ledger: earlier_results.learn_from(ledger, settings, frame, name)
        )

    def change_space(self, space: Space) -> None:
        """From now on, suggest from `space`, which has the same columns. All results are kept.

        A pool's rows are matched by id or, without ids, by their values. Rows keep their positions
        in `study.space`: new ones go at its end, and those left out are no longer offered.
        """
        space, settings = checked_space(space), self._journal.settings
        self._journal.write(lambda ledger: space_changes.change_space(ledger, settings, space))

    def optimize(
        self,
        fn: Objective,
        n: int,
        *,
        catch: Catch = Exception,
        progress: bool = True,
    ) -> list[Trial]:
        """Ask, call `fn(params)` and tell, `n` times. Returns those trials.

        An exception in `catch`, or a result of None, NaN or infinity, is recorded as a failure.
        Any other exception cancels the trial and is raised. With fidelities, `params` has the way
        to measure under "fidelity".
        """
        names = self._journal.read(lambda ledger: ledger.measured)
        return DisplayedList(optimize(self, names, fn, n, catch, progress))

    def predict(
        self, points: Any = None, level: float = 0.9, *, outcome: str | None = None
    ) -> Prediction:
        """A new result at each row of the pool, or at `points`: rows, dicts or a table."""
        level, journal = checks.probability("level", level), self._journal
        name = self._named(outcome)
        return journal.read(
            lambda ledger: predict(ledger, journal.engine().surrogates, name, points, level)
        )

    def best(self, level: float = 0.9, *, fixed: Fixed = None, sure: float = 0.9) -> Recommendation:
        """The measured design to recommend, with its interval, and the top result beside it.

        Its chance of truly meeting the limits is at least `sure`. If none has that, it is the
        likeliest, and its note begins by saying so. Several goals are weighed, equally unless they
        have weights. If no result meets the limits, or none has the `fixed` values, it raises
        `TrialError`.
        """
        return self._journal.read(lambda ledger: self._judge(ledger, level, fixed, sure).best())

    def front(
        self, level: float = 0.9, *, fixed: Fixed = None, sure: float = 0.9
    ) -> list[Recommendation]:
        """The measured designs that are `sure` to meet the limits, and that no other such beats in
        every goal. If none is that sure, it warns, and takes all whose results meet them."""
        with self._journal.lock:
            judge = self._journal.read(lambda ledger: self._judge(ledger, level, fixed, sure))
            if judge.why_none:
                warnings.warn(
                    f"The front is empty, as {judge.why_none}", AskewWarning, stacklevel=2
                )
            elif judge.unsure:
                warnings.warn(judge.unsure, AskewWarning, stacklevel=2)
            return DisplayedList(judge.front())

    def window(self, sure: float = 0.9, *, fixed: Fixed = None) -> Window:
        """For each factor, a low and a high round the best design, between which the limits hold.

        `sure` is the chance that they truly hold for all such designs that meet the constraints,
        so a mixture keeps its total. In a pool, those are its rows. A label keeps its value.
        """

        def look(ledger: Ledger) -> Window:
            if not any(outcome.is_limited for outcome in ledger.outcomes.values()):
                raise SettingError("A window is where limits hold. Give an outcome a limit.")
            judge = self._judge(ledger, 0.9, fixed, checks.probability("sure", sure))
            if (best := judge.best()).warning:
                raise TrialError(Remark("There is no window yet. ", best.warning))
            design = entries.located(ledger, best.params if best.row is None else best.row)
            held, limits = [*(fixed or ()), *ledger.hidden], judge.specification
            with one_blas_thread():
                found = window_round(design, ledger.space, limits, sure, held)
            return {name: ends for name, ends in found.items() if name not in ledger.hidden}

        return self._journal.read(look)

    def diagnose(
        self,
        *,
        outcome: str | None = None,
        kernel: Kernel | str | None = None,
        norm_bound: float | None = None,
        fixed: Fixed = None,
    ) -> Diagnosis:
        """How far the model can be trusted, and what to do next. It prints as plain advice.

        The model is the policy's own, unless you name a class: the functions of norm up to
        `norm_bound` under `kernel`. A proved policy supplies whichever of the two is left out.
        It covers every measured outcome, unless you name one. With `fixed`, the room to improve
        is that among the designs with those values.
        """

        def look(ledger: Ledger) -> Diagnosis:
            (surrogates, planner), names = self._journal.engine(), ledger.measured
            held, functions = checked_fixed(ledger, fixed), planner.model_class()
            if outcome is not None:
                names = [checks.one_of("A measured `outcome`", outcome, names)]
            if kernel is None and norm_bound is None:
                return diagnose(surrogates, names, held, functions, self.policy)
            named = _class_named(surrogates.setup.about(names[0]), functions, kernel, norm_bound)
            return diagnose(surrogates, names[:1], held, named)

        return self._journal.read(look)

    def guarantee(self) -> Guarantee:
        """Whether a theorem covers the run so far and, if so, its bound on the regret."""
        return self._journal.read(lambda _: self._journal.engine().planner.guarantee())

    def plot(self, kind: str = "progress", outcome: str | None = None) -> "Figure":
        """A figure of "progress", "forecasts", "responses", "front" or "map"."""
        from askew.report.notebook import plot

        return plot(self, kind, outcome)

    def report(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write one HTML page. Without `force`, it replaces only an earlier report."""
        from askew.report.notebook import write_report

        write_report(self, path, force)

    def to_frame(self, trials: Sequence[Trial] | None = None) -> "pd.DataFrame":
        """A row for each trial, or each of these, with its design, state, result and forecast."""
        return self._journal.read(lambda ledger: export.frame(ledger, trials))

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write `to_frame()` in one step, with no text that a spreadsheet would run."""
        from askew.tables import write_table

        write_table(path, self.to_frame())

    def _judge(self, ledger: Ledger, level: float, fixed: Fixed, sure: float) -> Judge:
        level, surrogates = checks.probability("level", level), self._journal.engine().surrogates
        sure = sure and checks.probability("sure", sure)
        return Judge(ledger, surrogates, level, checked_fixed(ledger, fixed), sure)

    def _named(self, outcome: str | None) -> str:
        return self.target if outcome is None else checks.one_of("outcome", outcome, self.outcomes)

    def _record(self, trial: Trial | int, decide: Decision) -> Trial:
        with self._journal.lock:
            trials = self._journal.write(decide).trials
            return trials[trial.id if isinstance(trial, Trial) else trial]


def _class_named(
    setup: Setup, own: ModelClass | None, kernel: Kernel | str | None, norm_bound: float | None
) -> ModelClass:
    """The policy's `own` class supplies whichever of the two is left out."""
    if kernel is not None and norm_bound is not None:
        return named_class(setup, kernel, norm_bound)
    if own is None:
        raise SettingError(
            "Give both `kernel` and `norm_bound`, as this study's policy has no class to take the "
            "other from. Or give neither, to diagnose the fitted model."
        )
    if kernel is None:
        return own._replace(norm_bound=checks.non_negative("norm_bound", norm_bound))
    return named_class(setup, kernel, own.norm_bound)._replace(centre=own.centre)
