"""From a user's sheet to a study that holds its results."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints
from askew.errors import ExhaustedError, Remark, Remedy, SheetError, held_warnings
from askew.sheets.descriptors import from_followers, with_descriptors
from askew.sheets.placement import RowPlaces, in_ranges, in_same_sheet, in_second_table
from askew.sheets.record import PICK, batches_by, forecasts_on, marked
from askew.sheets.related_sheets import learn_from_sheets
from askew.sheets.results import (
    SheetResults,
    check_bounds,
    check_costs,
    confirmed_rows,
    offer_of_bounds,
    standard_errors,
)
from askew.sheets.settlement import settle
from askew.sheets.spec import CampaignSpec, is_description
from askew.sheets.spec_formats import read_description
from askew.sheets.ways import Way, any_way
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.study.ledger import Trial
from askew.study.study import Study
from askew.surrogate.outcome import Outcome
from askew.tables import Outcomes, Table, read_table
from askew.tables.cells import trimmed
from askew.tables.exports import unpacked
from askew.tables.reader import read_beside
from askew.tables.roles import Role
from askew.tables.table import spelled_as
from askew.wording import quoted


@dataclass
class SheetStudy:
    """A study, and how its trials and pool rows map to the rows of the sheet.

    `spec` is the whole campaign, and `record` that less what its TOML file says.
    Sheet rows count from 0 and leave out blank ones: `table.lines[row]` is what people see.
    `trial_rows[id]` is the sheet row of each trial that was loaded. `batches[row]` is the batch
    in which askew suggested that row, or 0. `results` has each measured outcome's reading on each
    row, or NaN, and `outcomes` says how each run ended. `related` has a sentence on each earlier
    campaign. All of that is of the results that count: the `cheap` ways have their own.
    """

    study: Study
    spec: CampaignSpec
    record: CampaignSpec
    table: Table
    results: dict[str, Floats]
    outcomes: Outcomes
    placement: RowPlaces
    batches: Ints
    cheap: dict[str, Way]
    trial_rows: dict[int, int] = field(default_factory=dict)
    related: list[str] = field(default_factory=list)

    @property
    def space(self) -> Space:
        return self.study.space

    @property
    def target(self) -> str:
        """The first outcome that is measured."""
        return next(iter(self.results))

    @property
    def ways(self) -> dict[str, Way]:
        """Every way to measure. The last one counts, and goes by the target's name."""
        dear = Way({name: name for name in self.results}, self.results, self.outcomes, self.batches)
        return self.cheap | {self.target: dear}

    @property
    def result_columns(self) -> list[str]:
        return [name for way in self.ways.values() for name in way.columns.values()]

    @property
    def begun(self) -> Bools:
        """The rows that have a run of any way, finished or not."""
        return np.asarray(np.any([way.begun for way in self.ways.values()], axis=0))

    @property
    def running(self) -> Bools:
        """The rows that wait for a result of any way."""
        return np.asarray(np.any([way.outcomes.running for way in self.ways.values()], axis=0))

    @property
    def first_forecast(self) -> str:
        """The outcome whose forecasts' columns do not name it, even if another now comes first."""
        first = self.record.first_forecast
        return spelled_as(first, self.study.outcomes) if first else self.study.target

    @property
    def next_record(self) -> CampaignSpec:
        """The spec that a sheet with new suggestions carries."""
        return replace(self.record, first_forecast=self.first_forecast)

    @property
    def pool_rows(self) -> Ints:
        """Each sheet row's place in the pool. Replicates share one, and a skipped row has -1."""
        return self.placement.pool_rows

    @property
    def warnings(self) -> list[str]:
        source = self.placement.source or self.table
        return list(dict.fromkeys([*self.table.warnings, *source.warnings]))

    @property
    def caveats(self) -> list[str]:
        """Those warnings on which any verdict depends."""
        return list(self.outcomes.caveats)

    @property
    def tip(self) -> str | None:
        """An offer of `bounds`, if an outcome that has none looks like a percentage."""
        wanted, results = self.study.outcomes, self.results.items()
        return offer_of_bounds(self.table, (r for r in results if not wanted[r[0]].bounds))

    def line_of(self, trial: int) -> int:
        """The line of the sheet that a loaded trial came from."""
        return int(self.table.lines[self.trial_rows[trial]])

    def row_to_run(self, trial: Trial) -> int | None:
        """The row that lists a suggested design, in `placement.source`. TOML has no rows."""
        rows = self.placement.source_rows
        return None if rows is None or trial.row is None else int(rows[trial.row])

    def where(self, row: int) -> int | dict[str, Any]:
        """A sheet row's design, as `Study.add` takes it."""
        params = self.placement.params
        return int(self.pool_rows[row]) if params is None else params[row]

    def identity(self, where: int | dict[str, Any]) -> Hashable:
        """Equal for designs that are replicates of each other."""
        return self.placement.space.design(where).identity

    def result(self, row: int) -> Any:
        """As `Study.add` takes it: None for a failure, and a dict if there are several outcomes."""
        if self.outcomes.failed[row]:
            return None
        read = {name: float(values[row]) for name, values in self.results.items()}
        return read if len(self._wanted) > 1 else read[self.target]

    def about_result(self, row: int) -> dict[str, Any]:
        """Whether it is confirmed, and its standard errors, as `Study.tell` takes them."""
        read = (name for name in self._errors if not np.isnan(self.results[name][row]))
        noise = {n: float(self._errors[n][row]) for n in read if self._errors[n][row] >= 0}
        return {"noise": noise or None, "confirmed": bool(self._confirmed[row])}

    @cached_property
    def _errors(self) -> dict[str, Floats]:
        columns = self.spec.goals.error_columns.items()
        return {
            n: standard_errors(self.table, column) for n, column in columns if n in self.results
        }

    @cached_property
    def _confirmed(self) -> Bools:
        return confirmed_rows(self.table)

    @cached_property
    def _wanted(self) -> dict[str, Outcome]:
        return self.study.outcomes

    def readings(self) -> tuple[Pool, list[list[Any]]]:
        """The pool, and the readings of each row on offer, with None for a failure."""
        if not isinstance(pool := self.space, Pool):
            raise SheetError("This replays the rows of a measured table. Give one, not TOML.")
        readings: list[list[Any]] = [[] for _ in range(len(pool))]
        for row in self.trial_rows.values():
            if self.outcomes.done[row] and pool.offered[place := self.pool_rows[row]]:
                readings[place].append(self.result(row))
        return pool, readings


def load(
    path: str | PathLike[str], spec: CampaignSpec, plans: bool = True, **settings: Any
) -> SheetStudy:
    """Load a sheet's results, failures and runs in progress into a new study.

    It `plans` if runs may be asked of it. `settings` are further arguments of `Study`.
    If `path` is TOML, there are no results yet.
    """
    spec, declared, warnings = with_description(path := Path(path), spec)
    table, source = _tables(path, spec.over(declared))
    table.warnings += warnings
    settled = settle(spec, declared, table, source, plans)
    whole, table, results = settled.whole, settled.results.table, settled.results.readings
    check_bounds(table, wanted := whole.goals.outcomes(), results)
    only_runs = whole.space == "ranges" or source is not None
    outcomes, batches, cheap = _with_marks(settled.results, only_runs)
    overall = any_way(outcomes, cheap.values())
    if (cost := whole.cost) is not None:
        check_costs(table, [cost, *(w.columns[cost] for w in cheap.values() if cost in results)])
    elif whole.budget and not cheap and whole.batch.aim != "total":
        table.warnings.append("The `budget` limits nothing without `fidelities` or a `cost`.")
    settings = {
        "policy": whole.policy.policy,
        "policy_options": whole.policy.constants,
        "repeats": whole.batch.repeats or None,
        "seed": whole.batch.seed,
        "aim": whole.batch.aim,
        "fidelities": whole.fidelities or None,
        "cost": cost,
        "budget": whole.budget and trimmed(whole.budget),
    } | settings
    placed = whole
    if settings["policy"] != "auto" and whole.space == "list":
        # A proved policy's kernel sees only features.
        roles = {n: Role("numeric") if r.kind == "follows" else r for n, r in whole.columns.items()}
        placed = replace(whole, columns=roles)
    if whole.space == "ranges":
        placement = in_ranges(table, overall, placed)
    elif source is not None:
        placement = in_second_table(table, overall, placed, source)
    else:
        placement = in_same_sheet(table, overall, placed)
    usable = placement.pool_rows >= 0
    if placement.params is not None:
        usable = np.array(list(map(bool, placement.params)), bool)
    usable &= overall.done | overall.running
    usable &= ~_pasted_twice(table, whole, usable)
    dear = usable & (outcomes.done | outcomes.running)
    if cheap and isinstance(pool := placement.space, Pool):
        # A design that was called off keeps its cheap results, and is not offered again.
        stopped = np.any([outcomes.stopped, *(w.outcomes.stopped for w in cheap.values())], axis=0)
        off, places = stopped & usable & ~dear, placement.pool_rows
        pool.offered[np.setdiff1d(places[off], places[~off])] = False
    with held_warnings() as messages:
        described = from_followers(source or table, placed.columns)
        space = with_descriptors(placement.space, described, whole.files.descriptors)
        study = Study(space, wanted, **settings)
        loaded = SheetStudy(
            study, placed, settled.own, table, results, outcomes, placement, batches, cheap
        )
        if placement.narrowed is not None:
            study.change_space(placement.narrowed)
        for name, way in cheap.items():
            _load_cheap(loaded, name, np.flatnonzero(usable & way.begun))
        (_replay if study.proved else _load)(loaded, np.flatnonzero(dear))
    loaded.related, remarks = learn_from_sheets(study, whole.files, whole.reading)
    table.warnings.extend(messages + remarks)
    return loaded


def with_description(
    path: Path, spec: CampaignSpec
) -> tuple[CampaignSpec, CampaignSpec, list[str]]:
    """The spec, that of the TOML file which it names or `path` is, and the file's warnings."""
    if is_description(path):
        if spec.files.description or spec.files.candidates:
            raise SheetError(
                f"With `candidates`, give the sheet of results in place of {path.name}."
            )
        spec = replace(spec, files=replace(spec.files, description=path))
    _check_vouched(path, spec)
    declared, warnings = CampaignSpec(), list[str]()
    if spec.files.description is not None:
        declared = read_description(spec.files.description, warnings)
        _check_vouched(spec.files.description, spec.over(declared))
    if is_description(path) and not declared.factors:
        raise SheetError(
            f"{path.name} has no [factors]. Give the sheet, with this as `candidates`."
        )
    return spec.detailed(declared), declared, warnings


def _check_vouched(namer: Path, spec: CampaignSpec) -> None:
    for path, argument in spec.files.paths.items():
        if path in spec.unvouched:
            label = next((f"{n}=" for n, p in spec.files.descriptors.items() if p == path), "")
            fault = f"{namer.name} names {quoted(path.name)}, outside its own folder."
            remedy = Remedy(argument, f"{label}{path}")
            raise SheetError(Remark(fault, " To have it read, give ", remedy, "."))


def _tables(path: Path, spec: CampaignSpec) -> tuple[Table, Table | None]:
    """The sheet, and the table of candidates if that is another."""
    names, options, files = list(spec.goals.outcomes()), spec.reading.options, spec.files
    if is_description(path):
        return Table(path, {}, np.empty(0, int)), None
    table = unpacked(read_table(path, expect=names, **options))
    if files.candidates is None:
        return table, None
    expect = [name for name in table.names if name not in map(table.find, names)]
    worksheet = files.candidates_worksheet
    source = read_beside(files.candidates, expect, worksheet, "candidates_worksheet", options)
    return table, replace(unpacked(source), questions=table.questions)


def _with_marks(results: SheetResults, only_runs: bool) -> tuple[Outcomes, Ints, dict[str, Way]]:
    """The dear runs, their batches, and the cheap ways.

    Runs that askew chose have begun, unless their batch was cleared. In a sheet of `only_runs`, so
    has a dear one on each of the user's own rows, unless that row is there for a cheap one.
    """
    table, cheap = results.table, {}
    theirs, screened = ~marked(table, PICK), np.zeros(len(table), bool)
    for name, way in results.cheap.items():
        batches = batches_by(table, name, is_last=False)
        running = (way.outcomes.running | (batches > 0)) & way.outcomes.waiting
        cheap[name] = way._replace(outcomes=way.outcomes._replace(running=running), batches=batches)
        screened |= cheap[name].begun | way.outcomes.stopped
    batches = batches_by(table, next(iter(results.readings)), is_last=True)
    batches[theirs & screened & results.outcomes.waiting] = 0
    begun = (batches > 0) | (only_runs & theirs & ~screened)
    return _under_way(results.outcomes, begun), batches, cheap


def _under_way(outcomes: Outcomes, begun: Bools) -> Outcomes:
    """Where 'pending' is the sheet's only word for a row that has not been run, as in EDBO+, those
    rows are the candidates."""
    running = (outcomes.running | begun) & outcomes.waiting
    queued = outcomes.queued & ~begun
    if not (outcomes.waiting & ~running).any():
        running, queued = running & ~queued, np.zeros_like(queued)
    return outcomes._replace(running=running, queued=queued)


def _replay(loaded: SheetStudy, rows: Ints) -> None:
    """A proved policy learns from its own choices, and a sheet stores no state. So each marked
    batch is asked for again, and the rows that match are told as the policy's own."""
    study, batches = loaded.study, loaded.batches[rows]
    foreign = rows[batches == 0]
    _load(loaded, foreign)
    for batch in np.unique(batches[batches > 0]):
        waiting: dict[Hashable, list[int]] = {}
        for row in (members := rows[batches == batch].tolist()):
            waiting.setdefault(loaded.identity(loaded.where(row)), []).append(row)
        trials = []
        with suppress(ExhaustedError):
            trials = study.ask_batch(len(members), warn=False)
        for trial in trials:
            same = waiting.get(loaded.identity(trial.params if trial.row is None else trial.row))
            if not same:
                study.cancel(trial)
                continue
            loaded.trial_rows[trial.id] = row = same.pop(0)
            if loaded.outcomes.failed[row]:
                study.fail(trial)
            elif not loaded.outcomes.running[row]:
                study.tell(trial, loaded.result(row), **loaded.about_result(row))
        _load(loaded, left := np.array(sorted(chain(*waiting.values())), int))
        foreign = np.r_[foreign, left]
    if study.policy == "phased" and len(foreign):
        loaded.table.warnings.append(
            f"The phased policy did not choose, and so does not use, "
            f"{loaded.table.where(np.sort(foreign))}. It knows its own runs by the marks that "
            "`out` writes, given the same settings each time."
        )


def _load(loaded: SheetStudy, rows: Ints) -> None:
    done, stray = loaded.outcomes.done, np.zeros(len(loaded.table), bool)
    # A reading just past a lone bound is judged by the spread of the others, so they go first.
    for name, outcome in loaded.study.outcomes.items():
        if name in loaded.results and None in (outcome.bounds or ()):
            low, high = outcome.possible
            stray |= (loaded.results[name] < low) | (loaded.results[name] > high)
    study, suggested = loaded.study, rows[loaded.batches[rows] > 0]
    made = forecasts_on(loaded.table, loaded.first_forecast, loaded.results, suggested)
    for row in sorted(rows[done[rows]].tolist(), key=stray.__getitem__):
        forecasts = {n: band for n, band in made.get(row, {}).items() if n in loaded.results}
        result, about = loaded.result(row), loaded.about_result(row)
        trial = study.add(loaded.where(row), result, forecasts=forecasts, **about)
        loaded.trial_rows[trial.id] = row
    for row in rows[~done[rows]].tolist():
        loaded.trial_rows[loaded.study.start(loaded.where(row)).id] = row


def _load_cheap(loaded: SheetStudy, name: str, rows: Ints) -> None:
    study, way = loaded.study, loaded.cheap[name]
    for row in rows.tolist():
        if way.outcomes.running[row]:
            study.start(loaded.where(row), fidelity=name)
        else:
            read = {outcome: float(values[row]) for outcome, values in way.readings.items()}
            study.add(loaded.where(row), None if way.outcomes.failed[row] else read, fidelity=name)


def _pasted_twice(table: Table, spec: CampaignSpec, runs: Bools) -> Bools:
    """A run that repeats another in every cell, id and result included, counts once."""
    twice = np.zeros(len(table), bool)
    named = [
        n for n, role in spec.columns.items() if role.kind == "id" or role.note == "row number"
    ]
    ids = [table.columns[found] for name in [*named, PICK] if (found := table.find(name))]
    rows = np.flatnonzero(runs & np.any([cells.filled for cells in ids], axis=0))
    codes = pd.DataFrame({name: cells.codes[rows] for name, cells in table.columns.items()})
    twice[rows] = codes.duplicated().to_numpy()
    if twice.any():
        table.warnings.append(
            f"Counted once: the run on {table.where(np.flatnonzero(twice))} repeats an earlier "
            "line in every cell, its id included. If it is a replicate, give it an id of its own."
        )
    return twice
