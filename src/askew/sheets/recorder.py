"""Which trial each reported run is about, so that nothing counts twice or changes unasked."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from askew.errors import AskewError, SettingError, SpaceError, TrialError
from askew.sheets.matching import SheetMatcher
from askew.sheets.results import as_result, hidden_in, measured_by
from askew.spaces.matcher import unrounded
from askew.spaces.space import Design
from askew.study.ledger import Trial
from askew.study.study import Study
from askew.wording import refuse

_MOST_PROBLEMS = 200

Readings = Mapping[str, float | None] | None


class Rules(NamedTuple):
    """`correct` and `replicates` say what a second, different value for a design means.

    With `retry`, failures are mishaps.
    """

    correct: bool = False
    replicates: bool = False
    retry: bool = False


@dataclass
class Tally:
    """What was recorded. `deviations` describes each run that differed from its plan."""

    new: int = 0
    failed: int = 0
    corrected: int = 0
    repeated: int = 0
    cancelled: int = 0
    pending: int = 0
    deviations: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Report(NamedTuple):
    """One reported run. In `values`, None is a failure, and NaN a cell that could not be read.

    `params` holds what was filled in, the pool's id included. `where` starts a message. `way` is
    the fidelity, if it says.
    """

    where: str
    trial: int | None
    params: dict[str, Any]
    values: dict[str, float | None]
    noises: Mapping[str, float] = {}
    confirmed: bool = False
    way: str | None = None


class _Row(NamedTuple):
    """A report with no trial number. `planned` is the pool's row that its id names."""

    report: Report
    design: Design
    planned: Design | None


class Recorder:
    """Use it inside a transaction. `wary` refuses what looks like a mixed-up trial number."""

    def __init__(self, study: Study, rules: Rules, wary: bool) -> None:
        if rules.correct and rules.replicates:
            raise SettingError("A second result is either `correct` or `replicates`. Give one.")
        self.study, self.rules, self.wary, self.tally = study, rules, wary, Tally()
        self.matcher, self.planned = SheetMatcher.of(study), study.planned_rows
        self.measured, self.trials = measured_by(study), study.trials
        self.hidden = hidden_in(study)
        if self.hidden:
            # With them, a trial's params can be compared with a design's.
            self.trials = [
                replace(t, params=t.params | {n: t.forecasts[n].predicted for n in self.hidden})
                for t in self.trials
            ]
        self.needed = [name for name in self.matcher.kinds if name not in self.hidden]
        self.key, self.last = self.matcher.id, [None, *study.fidelities][-1]
        self.claimed: dict[int, tuple[Report, Trial | Design]] = {}
        self.by_design: dict[Hashable, list[int]] = defaultdict(list)
        self.by_row: dict[int | None, list[int]] = defaultdict(list)
        for trial in (trial for trial in self.trials if trial.state != "cancelled"):
            self.by_design[_identity(trial)].append(trial.id)
            for row in {self.planned[trial.id], trial.row}:
                self.by_row[row].append(trial.id)

    def record(self, reports: Sequence[Report], problems: Sequence[str] = ()) -> Tally:
        """If any report has a problem, every problem is raised, which undoes the transaction."""
        found: list[tuple[int, str]] = []

        def attempt(position: int, step: Callable[[Any], Any], item: Any) -> Any:
            try:
                return step(item)
            except AskewError as error:
                found.append((position, f"{reports[position].where}{error}"))

        # Surer matches go first, so that a loose one never takes the trial that they need.
        for i, report in enumerate(reports):
            if report.trial is not None:
                attempt(i, self._numbered, report)
        rows = {i: attempt(i, self._locate, r) for i, r in enumerate(reports) if r.trial is None}
        for i in [i for i, row in rows.items() if row is not None and not self._repeats(row)]:
            attempt(i, self._unnumbered, rows[i])
        places = {id(report): i for i, report in enumerate(reports)}
        for trial, (report, _) in () if found or problems else self.claimed.items():
            attempt(places[id(report)], self._annotate, (trial, report))
        refuse([*problems, *(text for _, text in sorted(found))], _MOST_PROBLEMS)
        self.tally.pending = sum(trial.state == "pending" for trial in self.study.trials)
        return self.tally

    def _annotate(self, claim: tuple[int, Report]) -> None:
        id, report = claim
        if (values := as_result(report.values, self.measured[0])) is None:
            return
        if report.noises:
            self.study.correct(id, values, noise=report.noises)
        if report.confirmed:
            self.study.confirm(id)

    def _numbered(self, report: Report) -> None:
        assert report.trial is not None
        if (id := report.trial) >= len(self.trials):
            raise TrialError(
                f"There is no trial {id}. For a run that ask did not give, leave the number out; "
                "if the whole column is your own, `ignore` it."
            )
        design = self._as_run(trial := self.trials[id], dict(report.params))
        if report.way not in (None, trial.fidelity):
            raise TrialError(
                f"Trial {id} is by {trial.fidelity}, not by {report.way}. If it was measured "
                "so instead, leave the number out, and cancel the trial."
            )
        if id in self.claimed:
            first, first_design = self.claimed[id]
            if not _equal(first.values, report.values) or first_design.params != design.params:
                raise TrialError(
                    f"Trial {id} is listed twice, and the rows differ. For a replicate, leave the "
                    "number out of the second."
                )
            self.tally.repeated += 1
            return
        if self.wary and design.params != trial.params:
            self._refuse_mix_up(id, design, report)
        self._settle(id, report, design)

    def _as_run(self, trial: Trial, params: dict[str, Any]) -> Trial | Design:
        """The trial's design with `params` laid over it: the trial itself if nothing changes."""
        if self.key in params:
            if self._listed(params).row not in (self.planned[trial.id], trial.row):
                if not self.wary:
                    return self.study.locate(params)
                raise TrialError(
                    f"Trial {trial.id} is not {self.key} {params[self.key]!r}. Correct the trial "
                    f"number or the {self.key}; or, if that was run instead, leave the number out."
                )
            del params[self.key]
        params = {**trial.params, **unrounded(params, trial.params)}
        if params == trial.params:
            return trial
        design = self._design(params)
        return trial if design.params == trial.params else design

    def _locate(self, report: Report) -> _Row:
        params = report.params
        if self.key in params:
            try:
                planned = self._listed(params)
            except SpaceError:
                if any(name not in params for name in self.needed):
                    raise
                # A replicate, or a run from elsewhere, has an id of its own.
                params = {name: cell for name, cell in params.items() if name != self.key}
            else:
                return _Row(report, self.study.locate(unrounded(params, planned.params)), planned)
        return _Row(report, self._design(params), None)

    def _design(self, params: Mapping[str, Any]) -> Design:
        """A run that was done differently may be another row, with its own price."""
        # A spreadsheet may have rounded a number, but one typed in a flag is meant.
        design = self.study.locate(params := self.matcher.restored(params) if self.wary else params)
        if design.row is None and self.hidden:
            with suppress(SpaceError):
                return self.study.locate({n: v for n, v in params.items() if n not in self.hidden})
        return design

    def _repeats(self, row: _Row) -> bool:
        """Whether the row is a result that the study already has. If so, that trial is taken."""
        for id in self._free(row):
            if self._holds(id, row.report, row.design):
                self._settle(id, row.report, row.design)
                return True
        return False

    def _unnumbered(self, row: _Row) -> None:
        free, trials, (report, design, _) = self._free(row), self.trials, row
        waiting = next((trials[id] for id in free if trials[id].state == "pending"), None)
        others = (trials[id] for id in self._about(row) if trials[id].state == "pending")
        if report.way is None and (cheap := [t for t in others if t.fidelity != self.last]):
            raise TrialError(
                f"This design awaits a result by {cheap[0].fidelity}, in trial {cheap[0].id}. Say "
                "which way this one was measured: give its fidelity, or its trial's number."
            )
        done = [id for id in free if trials[id].state != "pending" and not trials[id].retry]
        # The rest of a run's outcomes belong to the trial that has most of this row's.
        shared = {id: len(report.values.keys() & self._told(id)) for id in done}
        partial = (id for id in done if self._completes(id, report, design))
        if (begun := max(partial, key=shared.__getitem__, default=None)) is not None and (
            shared[begun] or not self.rules.replicates
        ):
            self._settle(begun, report, design)
        elif waiting is not None:
            self._settle(waiting.id, report, waiting if waiting.params == design.params else design)
        elif not done or self.rules.replicates:
            self._add(row)
        elif len(done) > 1 and not _unread(report):
            raise TrialError(
                f"This design has other results, in trials {', '.join(map(str, done[:10]))}. Give "
                "`replicates` to add one more, or give the trial's number and `correct`."
            )
        else:
            self._settle(done[0], report, design, ", or `replicates` to keep both")

    def _add(self, row: _Row) -> None:
        report, design, planned = row
        if _unread(report):
            return
        where: Any = design.params if design.row is None else design.row
        if planned is not None and planned.row != design.row:
            self._note_deviation(report, planned, design)
            where = {**design.params, self.key: planned.key}
        values = as_result(report.values, self.measured[0])
        trial = self.study.add(where, values, fidelity=report.way)
        self.claimed[trial.id] = report, design
        if values is None and self.rules.retry:
            self.study.correct(trial, None, retry=True)
        self._count(values)

    def _settle(self, id: int, report: Report, design: Trial | Design, otherwise: str = "") -> None:
        trial, value = self.trials[id], self._after(id, report)
        self.claimed[id] = report, design
        if trial.state == "cancelled":
            raise TrialError(f"Trial {id} is cancelled. If it was run, leave the number out.")
        if self._holds(id, report, design) or _unread(report):
            self.tally.repeated += 1
            return
        if value is not None and self._completes(id, report, design):
            self.study.tell(id, {name: value[name] for name in value.keys() - self._told(id)})
            self._count(value)
            return
        if trial.state != "pending" and not self.rules.correct:
            changes = f" with {_changes(trial, design)}" if trial.params != design.params else ""
            raise TrialError(
                f"Trial {id} is recorded as {self._shown(self._told(id))}, and this says "
                f"{self._shown(report.values)}{changes}. Give `correct` to replace it{otherwise}."
            )
        self._note_deviation(report, trial, design)
        key = {} if self.key is None or design.key is None else {self.key: design.key}
        params = None if design is trial else design.params | key
        if trial.state != "pending":
            whole = None if value is None else {name: value.get(name) for name in self.measured}
            self.study.correct(id, whole, params, retry=self.rules.retry and value is None)
            self.tally.corrected += 1
            return
        if value is None:
            self.study.fail(id, self.rules.retry, params=params)
        else:
            self.study.tell(id, value, params)
        self._count(value)

    def _count(self, values: Readings) -> None:
        self.tally.failed += values is None
        self.tally.new += values is not None

    def _told(self, id: int) -> dict[str, float]:
        return {name: v for name, v in self.trials[id].values.items() if name in self.measured}

    def _after(self, id: int, report: Report) -> dict[str, float] | None:
        """The trial's readings with the report's laid over them, or None for a failure."""
        return as_result({**self._told(id), **report.values}, self.measured[0])

    def _completes(self, id: int, report: Report, design: Trial | Design) -> bool:
        """Whether the report only adds to the outcomes that the trial has."""
        told, after = self._told(id), self._after(id, report) or {}
        kept = _equal(told, {name: after.get(name) for name in told})
        return bool(told) and kept and self.trials[id].params == design.params

    def _shown(self, values: Mapping[str, float | None]) -> str:
        named = len(self.measured) > 1
        cells = ((n, "failed" if v is None else f"{v:.15g}") for n, v in values.items())
        return ", ".join((f"{name} " if named else "") + cell for name, cell in cells) or "failed"

    def _holds(self, id: int, report: Report, design: Trial | Design) -> bool:
        trial = self.trials[id]
        to_mishap = self.rules.correct and self.rules.retry and not trial.retry
        if trial.state == "pending" or (trial.state == "failed" and to_mishap):
            return False
        same = _equal(self._told(id) or None, self._after(id, report))
        return same and trial.params == design.params

    def _free(self, row: _Row) -> list[int]:
        way = row.report.way or self.last
        return [id for id in self._about(row) if self.trials[id].fidelity == way]

    def _about(self, row: _Row) -> list[int]:
        """The trials of any way that the row could be about, and that no other row has taken."""
        ids = self.by_design.get(_identity(row.design), [])
        if row.planned is not None:
            outside = (id for id in ids if self.planned[id] is None)
            ids = sorted({*self.by_row.get(row.planned.row, ()), *outside})
        return [id for id in ids if id not in self.claimed]

    def _refuse_mix_up(self, id: int, design: Trial | Design, report: Report) -> None:
        for other in self.by_design.get(_identity(design), ()):
            trial = self.trials[other]
            if other != id and (trial.state == "pending" or self._holds(other, report, trial)):
                raise TrialError(
                    f"Trial {id} has the settings of trial {other}. Correct the number or, if "
                    f"that is how it was run, record it alone with `trial={id}` and `settings`."
                )

    def _note_deviation(self, report: Report, plan: Trial | Design, design: Trial | Design) -> None:
        if plan.params != design.params:
            self.tally.deviations.append(f"{report.where}{_changes(plan, design)}")

    def _listed(self, params: Mapping[str, Any]) -> Design:
        """The candidate that the id among these params names."""
        return self.study.space.design({str(self.key): params[str(self.key)]})


def _identity(design: Trial | Design) -> Hashable:
    return frozenset(design.params.items())


def _unread(report: Report) -> bool:
    return any(value is not None and math.isnan(value) for value in report.values.values())


def _equal(first: Readings, second: Readings) -> bool:
    """To the 15 digits that a spreadsheet keeps."""
    if first is None or second is None or first.keys() != second.keys():
        return first is second
    pairs = ((value, second[name]) for name, value in first.items())
    return all(
        a is b if None in (a, b) else math.isclose(a or 0, b or 0, rel_tol=1e-14) for a, b in pairs
    )


def _changes(plan: Trial | Design, design: Trial | Design) -> str:
    both = (name for name in plan.params if name in design.params)
    changed = (name for name in both if design.params[name] != plan.params[name])
    return ", ".join(f"{n} {design.params[n]!r} instead of {plan.params[n]!r}" for n in changed)
