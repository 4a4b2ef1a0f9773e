"""A diagnosis that speaks of a sheet's lines, and knows when its rows were run."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.diagnosis.diagnosis import Diagnosis, analysis_of, retold
from askew.diagnosis.skill import LeftOut
from askew.diagnosis.snapshot import Snapshot, name_trials
from askew.errors import AskewError, AskewWarning, Place, Remark, Remedy, SheetError, TrialError
from askew.sheets.batches import common_to_unmeasured, fixed_in
from askew.sheets.descriptors import with_followers
from askew.sheets.forms import shown
from askew.sheets.goals import in_spec, in_words
from askew.sheets.log_ranges import widened
from askew.sheets.record import BATCH
from askew.sheets.runs import Tabulated, forecast_records
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.ways import dear_trials, spending
from askew.spaces.box import Box
from askew.spaces.constraints import Constraint
from askew.spaces.fixed_values import FixedValues
from askew.spaces.ranges import Ranges
from askew.study.ledger import Trial
from askew.study.recommendation import Recommendation
from askew.study.study import Study
from askew.study.window import Window
from askew.surrogate.outcome import is_plain
from askew.tables import Table
from askew.tables.roles import CONFIRMED
from askew.wording import counted, forecast, listed, on_lines, percent, suspicion

_ROW_ORDER = " That assumes that the rows are in the order run: if not, give `time=none`."


@dataclass(frozen=True)
class Review:
    """A study's diagnosis, its best design and its front.

    Figures of the model are those of one `outcome`. `parts` has a review for each measured one.
    The best design and the front are those with the `fixed` values.
    """

    study: Study
    diagnosis: Diagnosis
    fixed: dict[str, Any] = field(default_factory=dict, kw_only=True)
    sure: float = field(default=0.9, kw_only=True)
    at: ClassVar[str] = "in"  # the word before `where`

    def where(self, trials: Sequence[int]) -> str:
        return name_trials(trials)

    def place_of(self, found: Recommendation) -> str:
        """Such as "on lines 3, 4"."""
        return f"{self.at} {self.where(self.trials_of(found))}"

    @property
    def caveats(self) -> list[str]:
        """Doubts about how the results were read, which belong beside the verdict."""
        return self.left_to_run

    @property
    def narrowed(self) -> list[str]:
        """If only designs with the fixed values are judged, a remark with the best of all."""
        if not self.fixed:
            return []
        text = (
            f"Only designs with {FixedValues(self.study.space, self.fixed)} count for the best, "
            "the trade-offs and whether to stop, because of `fix`."
        )
        best = replace(self, fixed={}).best
        if best is None or (self.best and best.params == self.best.params):
            return [text]
        design = ", ".join(f"{name} {shown(v)}" for name, v in self.design_of(best).items())
        return [f"{text} The best of all gave {self.results_of(best)}: {design}."]

    @cached_property
    def left_to_run(self) -> list[str]:
        """A remark, if all the unmeasured rows have a value that the best designs lack.

        It may be today's substrate, or a poor level that was left until last. Only the user knows.
        """
        study = self.study
        if self.fixed or not self._runs or not (common := common_to_unmeasured(study)):
            return []
        for rivals in ([runs[0] for runs in self._runs.values()], self.front):
            if fixed := {
                n: v for n, v in common.items() if all(r.params.get(n) != v for r in rivals)
            }:
                break
        if not fixed or not rivals:
            return []
        there = replace(self, diagnosis=study.diagnose(fixed=fixed), fixed=fixed)
        lacking = "the best so far lacks" if rivals is self.front else "no measured row has"
        lead = (
            f"All the unmeasured rows have {FixedValues(study.space, fixed)}, which {lacking}. If "
            "that is a given and not a choice, add"
        )
        offers = (Remark(" ", Remedy("fix", f"{name}={value}")) for name, value in fixed.items())
        text = " to judge them among their own."
        if self.plain and (best := there.best):
            text += f" The best of those is {best.values[self.outcome]:.6g}, {self.place_of(best)}."
            if (chance := there.diagnosis.chance_of_better) is not None:
                text += f" The chance that an untried one beats it is {percent(chance)}."
        return [Remark(lead, *offers, text)]

    @property
    def outcome(self) -> str:
        return analysis_of(self.diagnosis).snapshot.setup.name

    @cached_property
    def parts(self) -> dict[str, Self]:
        every = self.diagnosis.outcomes.items()
        return {name: replace(self, diagnosis=each) for name, each in every}

    @property
    def plain(self) -> bool:
        """Whether there is just one outcome, to maximise or to minimise."""
        return is_plain(self.study.outcomes)

    @property
    def wanted(self) -> str:
        """The goals and limits in words, such as "maximise yield; impurity at most 2"."""
        phrases = []
        for name, outcome in self.study.outcomes.items():
            verb, comma, rest = (words := in_words(outcome)).partition(",")
            phrases.append(f"{verb} {name}{comma}{rest}" if outcome.goal else f"{name} {words}")
        return "; ".join(phrases)

    @cached_property
    def _judged(self) -> Recommendation | Remark:
        try:
            return self.study.best(fixed=self.fixed, sure=self.sure)
        except TrialError as error:
            return error.message

    @property
    def best(self) -> Recommendation | None:
        """None if no design that may still be run has results that meet the limits."""
        return None if isinstance(self._judged, str) else self._judged

    @property
    def no_best(self) -> str | None:
        """Why there is no `best` though there are results, with the nearest miss."""
        if not self._runs or not isinstance(self._judged, str):
            return None
        return self._placed(self._judged)

    @property
    def unsure(self) -> str:
        """A warning, if no design is sure enough to meet the limits."""
        return self._placed(Remark(self.best.warning)) if self.best and self.best.warning else ""

    def _placed(self, remark: Remark) -> str:
        def place(part: Any) -> str | None:
            trial = part.trial if isinstance(part, Place) else None
            return None if trial is None else f"{self.at} {self.where([trial])}"

        return remark.changed(place)

    @property
    def expected(self) -> dict[str, tuple[str, str]]:
        """The best design's estimate of each outcome, and its interval unless it is exact."""
        bands = self.best.forecasts if self.best else {}
        return {
            name: (f"{band.predicted:.8g}", "") if band.low == band.high else forecast(*band)
            for name, band in bands.items()
            if band.predicted is not None
        }

    @property
    def best_in_words(self) -> str:
        assert self.best is not None
        figures = ", its ".join(
            f"{self.best.estimated(name)} is " + (f"about {mean} (90%: {ends})" if ends else mean)
            for name, (mean, ends) in self.expected.items()
        )
        return f"Its {figures}, from {counted(self.best.readings, 'result')}. {self.note}".strip()

    @property
    def top_in_words(self) -> str:
        """The best single result, which may be another design's."""
        assert self.best is not None
        top = self.best.top_reading
        return f"{top.value:.12g} {self.at} {self.where([top.id])}. {self.best.top_note}"

    def results_of(self, found: Recommendation) -> str:
        """Such as "yield 26, on line 9"."""
        gave = ", ".join(f"{name} {value:.4g}" for name, value in found.values.items())
        averaged = f" on average over {found.readings} runs" if found.readings > 1 else ""
        return f"{gave}{averaged}, {self.place_of(found)}"

    @property
    def reminders(self) -> list[str]:
        """What to know before the next batch is run, such as that nothing meets the limits yet."""
        limited = any(outcome.is_limited for outcome in self.study.outcomes.values())
        unmet = [self.no_best] if limited and self.no_best else []
        return unmet + self.left_to_run

    @property
    def room(self) -> str:
        """The figures behind the advice on whether to stop."""
        found = (part.diagnosis.details.get("Room to improve") for part in self.parts.values())
        return next(filter(None, found), "")

    @cached_property
    def front(self) -> list[Recommendation]:
        if self.best is None:
            return []
        if self.plain:
            return [self.best]
        with warnings.catch_warnings(action="ignore", category=AskewWarning):
            return self.study.front(fixed=self.fixed, sure=self.sure)

    @cached_property
    def _window(self) -> Window | str:
        try:
            return self.study.window(self.sure, fixed=self.fixed)
        except AskewError as error:
            return self._placed(error.message)

    @property
    def window(self) -> Window | None:
        """Ranges round the best design, within which the limits hold."""
        return None if isinstance(self._window, str) else self._window

    @property
    def window_record(self) -> dict[str, Any]:
        return {"window": self.window, "no_window": None if self.window else self._window}

    @property
    def window_in_words(self) -> str:
        if isinstance(self._window, str):
            return self._window
        parts = (
            f"{name} {shown(low)}" + ("" if low == high else f" to {shown(high)}")
            for name, (low, high) in self._window.items()
        )
        space = self.study.space
        which = "design on offer" if space.has_rows else "design"
        if isinstance(space, Box) and space.constraints:
            which += " that meets the constraints"
        sure = f"It is {100 * self.sure:g}% sure that every {which} there is in spec."
        return f"{', '.join(parts)}. {sure}"

    @property
    def front_in_words(self) -> str:
        outcomes, designs = self.study.outcomes.values(), counted(len(self.front), "design")
        sure = f"{100 * self.sure:g}% sure to meet the limits"
        within = "measured within the limits" if self.unsure else sure
        if not any(outcome.is_goal for outcome in outcomes):
            return f"In spec: {designs} {within}, with their mean results."
        limits = f" {within}" if any(outcome.is_limited for outcome in outcomes) else ""
        return f"The front: {designs}{limits} that no other beats in every goal, by mean results."

    def front_table(self) -> Tabulated:
        """Headings, and for each design where it is, its settings, its readings and its chance."""
        outcomes, designs = self.study.outcomes, list(map(self.design_of, self.front))
        every = (self.study.space.id, *self.study.space.names)
        settings = [str(name) for name in every if any(name in design for design in designs)]
        names = [name for name in outcomes if name not in settings]
        doubted = any(outcomes[name].is_limited for name in self.parts)
        rows = [
            [self.where(self.trials_of(found)), *(design.get(name, "") for name in settings)]
            + [f"{found.values[name]:.6g}" if name in found.values else "" for name in names]
            + [percent(found.chance)] * doubted
            for found, design in zip(self.front, designs, strict=True)
        ]
        return ["where", *settings, *names, *["chance in spec"] * doubted], rows

    def design_of(self, found: Recommendation) -> dict[str, Any]:
        """Its id, if it has one, and its params."""
        key = {} if found.key is None else {str(self.study.space.id): found.key}
        return key | {name: "none" if v is None else v for name, v in found.params.items()}

    def trials_of(self, found: Recommendation) -> list[int]:
        return [trial.id for trial in self._runs[frozenset(found.params.items())]]

    @cached_property
    def _runs(self) -> dict[Any, list[Trial]]:
        """The complete trials, by design."""
        runs = defaultdict(list)
        for trial in (trial for trial in dear_trials(self.study) if trial.state == "complete"):
            runs[frozenset(trial.params.items())].append(trial)
        return runs

    @cached_property
    def standing(self) -> tuple[dict[str, Floats], Bools]:
        """Each measured design's mean reading of each outcome, and whether it meets the limits."""
        names, runs = list(self.study.outcomes), list(self._runs.values())
        runs = [each for each in runs if self.fixed.items() <= each[0].params.items()] or runs
        readings = pd.DataFrame([t.values for ts in runs for t in ts], columns=names, dtype=float)
        means = readings.groupby(np.repeat(np.arange(len(runs)), list(map(len, runs)))).mean()
        values = {name: means[name].to_numpy() for name in names}
        return values, in_spec(self.study.outcomes, values)

    def recommendations(self, place: Callable[[Recommendation], dict[str, Any]]) -> dict[str, Any]:
        """`best`, `front` and `no_best` for JSON. `place` says where a design is to be found."""
        keys = ("key", "params", "predicted", "low", "high", "readings", "note", "values", "chance")

        def record(found: Recommendation) -> dict[str, Any]:
            parts = {key: getattr(found, key) for key in keys}
            if found.warning:
                parts["note"] = found.note.replace(found.warning, self.unsure)
            parts["params"] = with_followers(self.study.space, found.params)
            parts["outcomes"] = forecast_records(self.study, found.forecasts)
            return place(found) | parts

        best, front = self.best and record(self.best), list(map(record, self.front))
        found = {"best": best, "front": front, "no_best": self.no_best, "fixed": self.fixed}
        return found | spending(self.study)

    @property
    def note(self) -> str:
        """On the best design, less its `warning`."""
        assert self.best is not None
        return self.best.note[len(self.best.warning) :].strip()

    @property
    def left_out(self) -> LeftOut | None:
        """Each reading's forecast from the other designs."""
        return analysis_of(self.diagnosis).left_out

    @property
    def times(self) -> Floats:
        """When each reading was taken, in the order of `left_out`."""
        return analysis_of(self.diagnosis).snapshot.readings.times


@dataclass(frozen=True)
class Checked(Review):
    """The review of a sheet, which speaks of its lines."""

    loaded: SheetStudy
    at: ClassVar[str] = "on"

    def where(self, trials: Sequence[int]) -> str:
        return _where(self.loaded, trials)

    @property
    def caveats(self) -> list[str]:
        return [*self.loaded.caveats, *self.left_to_run, *self.on_the_edge]

    @property
    def doubts(self) -> list[str]:
        """A warning for each suspect result."""
        table, rows = self.loaded.table, self.loaded.trial_rows
        return [
            Remark(
                f"The {name} of {table.columns[name][row]} ",
                table.place(row, name),
                f" {suspicion(found.meant.get(id))}, and is left out. Correct it or, if it is "
                f"right, type yes beside it in a column {CONFIRMED}.",
            )
            for name, found in self.diagnosis.outcomes.items()
            for row, id in sorted((rows[id], id) for id in found.outliers)
        ]

    @property
    def on_the_edge(self) -> list[str]:
        """A remark, if the best run lies at an end of a range that was only assumed, or past it."""
        if self.best is None or not self.loaded.spec.factors:
            return []
        top = self.best.top_reading
        if beyond := {n: end for n, end in self._ends(top.params).items() if end[0] == "beyond"}:
            lead = f"The top result, {self.at} {self.where([top.id])}, lies outside the range of "
            return [
                Remark(lead, f"{listed(list(beyond), str)}. If it is right, give", *_offers(beyond))
            ]
        if not (ends := self._ends(self.best.params)):
            return []
        named = listed([f"the {end} {name}" for name, (end, _) in ends.items()], str)
        lead = f"The best design so far lies on an edge, with {named} on offer. "
        ranges = "That range" if len(ends) == 1 else "Those ranges"
        return [Remark(lead, f"{ranges} may be worth widening, as with", *_offers(ends))]

    def _ends(self, params: Mapping[str, Any]) -> dict[str, tuple[str, str]]:
        spec, found = self.loaded.spec, {}
        rules = Ranges(spec.factors, spec.constraints).box.constraints
        totals = [rule for rule in rules if isinstance(rule, Constraint) and rule.relation == "=="]
        for name, value in params.items():
            most = min((t.bound for t in totals if name in t.coefficients), default=np.inf)
            free = value is not None and name not in self.fixed and spec.factors[name].assumed
            if free and (wider := widened(spec.factors[name], value, most)):
                found[name] = wider
        return found

    def to_dict(self) -> dict[str, Any]:
        """The diagnosis, with rows of the sheet in place of trials."""
        loaded, parts = self.loaded, {name: part._figures() for name, part in self.parts.items()}
        document = {"rows": len(loaded.table), **parts[self.outcome], "outcomes": parts}
        document |= self.recommendations(lambda found: self._place(self.trials_of(found)[0]))
        return document | {
            "verdict": " ".join([self.diagnosis.verdict, *self.caveats]),
            "caveats": self.caveats,
            "top_reading": self.best and self._reading(self.best.top_reading.id),
            "warnings": loaded.warnings + self.doubts,
        }

    def _figures(self) -> dict[str, Any]:
        found, rows = self.diagnosis.to_dict(), self.loaded.trial_rows
        for part in filter(None, [*found["findings"], found["certificate"]]):
            part["rows"] = [rows[trial] for trial in part.pop("trials")]
        found["results"] = int((~np.isnan(self.loaded.results[self.outcome])).sum())
        suspects = zip(found["outliers"], found.pop("meant"), strict=True)
        return found | {
            "outliers": [self._reading(id) | {"meant": meant} for id, meant in suspects]
        }

    def _place(self, trial: int) -> dict[str, Any]:
        return {"row": self.loaded.trial_rows[trial], "line": self.loaded.line_of(trial)}

    def _reading(self, trial: int) -> dict[str, Any]:
        value = self.loaded.results[self.outcome][self.loaded.trial_rows[trial]]
        return self._place(trial) | {"value": float(value)}


def check(loaded: SheetStudy) -> Checked:
    """Unless the spec names a column of days or batches, time is a date, or askew's own batch."""
    fixed, time = fixed_in(loaded.study, loaded.spec.batch.fix), loaded.spec.time
    diagnosis = retold(loaded.study.diagnose(fixed=fixed), lambda each: _timed(loaded, each, time))
    return Checked(loaded.study, diagnosis, loaded, fixed=fixed, sure=loaded.spec.batch.sure)


def _timed(loaded: SheetStudy, snapshot: Snapshot, time: str | None) -> Snapshot:
    table = loaded.table
    rows = np.array([loaded.trial_rows[id] for id in snapshot.readings.trials.tolist()], int)
    when: Callable[[int], str] | None = None
    if (name := _time_column(loaded, rows, time)) is None:
        times = rows * float(time is None and _in_order_of_time(loaded, rows))
        snapshot = replace(snapshot, caveat=_ROW_ORDER)
    else:
        times = loaded.batches[rows] if name == table.find(BATCH) else _times(table, name, rows)
        when = partial(_when, loaded, name)
    readings = snapshot.readings._replace(times=np.asarray(times, float))
    return replace(snapshot, readings=readings, where=partial(_where, loaded), when=when)


def _when(loaded: SheetStudy, column: str, trial: int) -> str:
    row = loaded.trial_rows[trial]
    if column != loaded.table.find(BATCH):
        return f"{column} {loaded.table.labels(column)[row]}"
    return f"batch {loaded.batches[row]}" if loaded.batches[row] else "the runs of no batch"


def _where(loaded: SheetStudy, trials: Sequence[int]) -> str:
    return on_lines(sorted(map(loaded.line_of, trials)))


def _time_column(loaded: SheetStudy, rows: Ints, time: str | None) -> str | None:
    table = loaded.table
    if time is not None:
        if time.casefold() == "none" and table.find(time) is None:
            return None
        if (name := table.column(time)) in loaded.results:
            raise SheetError(
                f"`time` names the target, {name!r}. Name a column of days or batches."
            )
        blank = rows[~table.columns[name].filled[rows]]
        if len(blank) and name != table.find(BATCH):
            raise SheetError(table.complaint(name, blank, ". Fill it in, or leave out `time`."))
        return name
    for name, role in loaded.spec.columns.items():
        if role.kind == "date" and name in table.columns and table.columns[name].filled[rows].all():
            return name
    return table.find(BATCH) if loaded.batches[rows].any() else None


def _in_order_of_time(loaded: SheetStudy, rows: Ints) -> bool:
    """A log of runs is. A list of candidates, filled in here and there or sorted, is not."""
    if len(rows) < 2 or not loaded.outcomes.done[: rows.max()].mean() > 0.9:
        return False
    columns = (loaded.table.find(name) for name in loaded.space.names)
    for codes in (loaded.table.columns[name].codes[rows] for name in columns if name):
        # In a sorted column, each value fills one unbroken stretch of rows.
        if 1 < np.count_nonzero(np.diff(codes)) + 1 == len(set(codes)) <= len(rows) / 2:
            return False
    return True


def _times(table: Table, name: str, rows: Ints) -> Floats:
    """Numbers and dates have their own order. Other labels count as they first appear."""
    if table.is_numeric(name):
        return pd.factorize(table.numbers(name)[rows], sort=True)[0].astype(float)
    codes, labels = pd.factorize(table.labels(name)[rows])
    if (dates := _dates(pd.Series(labels))) is not None:
        codes = pd.factorize(dates, sort=True)[0][codes]
    return codes.astype(float)


def _dates(labels: "pd.Series[Any]") -> Any:
    """Where 03/04 could be either, the reading that gives the shorter campaign is taken."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        parse: Any = partial(pd.to_datetime, labels, errors="coerce", utc=True)
        if (dates := parse(format="ISO8601")).notna().all():
            return dates
        readings = [parse(dayfirst=first) for first in (True, False)]
    whole = [dates for dates in readings if dates.notna().all()]
    return min(whole, key=lambda dates: dates.max() - dates.min(), default=None)


def _offers(ends: Mapping[str, tuple[str, str]]) -> list[str]:
    offers = (Remark(" ", Remedy("range", f"{n}={wider}")) for n, (_, wider) in ends.items())
    return [*islice(offers, 10), "."]
