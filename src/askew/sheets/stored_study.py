"""A stored study's sheets: its candidates in, and its runs and trials out."""

import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np
import pandas as pd

from askew import wording
from askew.arrays import Bools
from askew.errors import (
    AskewError,
    BudgetError,
    SettingError,
    SheetError,
    WildReadingWarning,
    held_warnings,
)
from askew.sheets.batches import BatchLayout, fixed_in
from askew.sheets.descriptors import renewed, with_descriptors, with_followers
from askew.sheets.matching import SheetMatcher
from askew.sheets.results import measured_by
from askew.sheets.review import Review
from askew.sheets.runs import Runs
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec import Batch, is_description
from askew.sheets.spec_formats import read_description
from askew.sheets.ways import cheap_columns
from askew.spaces.columns import Categorical
from askew.spaces.matcher import Matcher
from askew.spaces.pool import Pool
from askew.spaces.ranges import Ranges
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Space
from askew.study.events import Listing, State
from askew.study.export import heading
from askew.study.ledger import Trial
from askew.study.space_changes import pool_of
from askew.study.study import Study
from askew.tables import Table, csv_text, read_table, write_table
from askew.tables.cells import folded
from askew.tables.reader import Names, as_list
from askew.tables.replacement import check_writable
from askew.tables.roles import is_own
from askew.tables.slips import warn_of_near_labels
from askew.tables.table import spelled_as
from askew.wording import counted, listed, suspicion


class SpaceUpdate(NamedTuple):
    """`changes` says in sentences what changed."""

    changes: list[str]
    warnings: list[str]


@dataclass(frozen=True)
class StudyStatus:
    """A study's trials at one moment: all of them or, with `only_pending`, the open ones.

    With `window`, its JSON has the ranges that stay in spec.
    """

    study: Study
    trials: list[Trial]
    only_pending: bool
    fixed: dict[str, Any]
    sure: float
    window: bool

    @property
    def counts(self) -> dict[str, int]:
        counts = Counter(trial.state for trial in self.trials)
        return {state: counts[state] for state in get_args(State)}

    @property
    def tallies(self) -> list[str]:
        """A sentence on the trials of each way to measure, or on all of them."""
        lines = []
        for way in self.study.fidelities or [""]:
            counts = Counter(trial.state for trial in self.trials if (trial.fidelity or "") == way)
            states = "".join(f", {counts[s]:,} {s}" for s in get_args(State) if counts[s])
            lines.append(f"{counted(counts.total(), 'trial')}{way and f' by {way}'}{states}.")
        return lines

    @cached_property
    def review(self) -> Review:
        diagnosis = self.study.diagnose(fixed=self.fixed)
        return Review(self.study, diagnosis, fixed=self.fixed, sure=self.sure)

    def to_dict(self) -> dict[str, Any]:
        """The keys of `check`, with trials in place of the rows of a sheet."""
        study, trials = self.study, list(map(_record, self.trials))
        for record in trials:
            record["params"] = with_followers(study.space, record["params"])
        if self.only_pending:
            return {"trials": trials}
        document = {key: getattr(study, key) for key in ("name", "target", "goal", "policy")}
        review = self.review
        parts = {
            name: found.to_dict() | {"outliers": [trials[id] for id in found.outliers]}
            for name, found in review.diagnosis.outcomes.items()
        }
        document |= {"counts": self.counts, **parts[review.outcome], "outcomes": parts}
        document |= review.recommendations(lambda found: {"row": found.row})
        document["top_reading"] = review.best and _record(review.best.top_reading)
        guarantee = str(study.guarantee()) if study.proved else None
        document |= {"guarantee": guarantee, "trials": trials}
        return document | (review.window_record if self.window else {})

    def to_csv(self) -> str:
        return csv_text(self.to_frame())

    def to_frame(self) -> pd.DataFrame:
        if self.only_pending:
            return Runs(self.study, self.trials, []).to_frame()
        return self.study.to_frame(self.trials)

    def write(self, out: Path, force: bool = False) -> None:
        ours = None
        if self.only_pending and not force:
            _check_new(out)
        elif out.is_file() and not force:
            ours = _check_replaceable(out, self.study).__contains__
        write_table(out, self.to_frame(), ours=ours)


def init(loaded: SheetStudy, storage: str | PathLike[str], name: str | None = None) -> Study:
    """Store a sheet's study, with the other columns of its table of candidates."""
    if loaded.placement.source is not None:
        keep_listing(loaded.study, loaded.placement.source)
    loaded.study.save(storage, name)
    return loaded.study


def update(
    study: Study,
    sheet: Path,
    target: Names = None,
    descriptors: Mapping[str, Path] | None = None,
    **reading: Any,
) -> SpaceUpdate:
    """Give a study new candidates, factors or `descriptors`. `reading` is for `read_table`."""
    if not set(map(folded, as_list(target))) <= set(map(folded, study.outcomes)):
        raise SettingError(
            f"The study's target is {listed(list(study.outcomes))}. Leave `target` out."
        )
    before, listing, files = study.space, study.listing, descriptors or {}
    if is_description(sheet):
        file = read_description(sheet, messages := list[str]())
        ranges = Ranges(file.factors, file.constraints)
        space = ranges.space() if isinstance(before, Pool) else ranges.box
        if isinstance(before, Pool) and not isinstance(space, Pool):
            raise SheetError(
                f"The study chooses from a list, and {sheet.name} has too many designs to list. "
                "Give its ranges a step or a coarser one, or start a new study."
            )
        with held_warnings() as held:
            study.change_space(with_descriptors(space, {}, {**file.files.descriptors, **files}))
        messages += held
        for name, wanted in file.goals.wanted.items():
            kept = study.outcomes.get(spelled_as(name, study.outcomes))
            if wanted.get("formula") != (kept and kept.formula):
                messages.append(
                    f"The study keeps its outcomes as they were, so {name!r} is not changed. "
                    "For another formula, start a new study."
                )
    else:
        table = read_table(sheet, expect=before.names, **reading)
        with held_warnings() as held:
            pool = _listed_pool(table, study)
            study.change_space(with_descriptors(pool, pool.descriptors, files))
        keep_listing(study, table)
        messages = table.warnings + held
        if _reported(table, study).any():
            messages.append("`update` reads no results. Record new ones with tell.")
    if study.space is not before:
        changes = _changes(before, study.space)
    elif study.listing != listing:
        changes = ["The candidates are the same. Their other columns are updated."]
    else:
        changes = ["Nothing changed."]
    return SpaceUpdate(changes, list(dict.fromkeys(messages)))


def ask(study: Study, batch: Batch, out: Path | None, force: bool, scheduler: str | None) -> Runs:
    """The next runs, which are then pending. `out` is a new sheet to write them to."""
    if out is not None:
        _check_new(out, force)
    if isinstance(shards := study.space, ShardedPool):
        shards.client = scheduler or shards.client
    elif scheduler is not None:
        raise SettingError("`scheduler` is for a study on Parquet shards. Leave it out.")
    n = batch.n or batch.plate or 1
    layout = BatchLayout.of(study, batch, n)
    # A diagnosis names low outliers too, but on shards it would cost another pass.
    diagnosed = not isinstance(shards, ShardedPool)
    with held_warnings(ignore=WildReadingWarning if diagnosed else ()) as messages:
        try:
            runs = Runs(study, layout.ask(study, n), messages, layout=layout)
        except BudgetError as error:
            raise BudgetError(f"{error} `budget` sets the new total.") from None
    if diagnosed:
        review, trials = Review(study, study.diagnose(), fixed=layout.fixed), study.trials
        messages += review.reminders + [
            f"The {name} of {trials[id].values[name]:.12g} in trial {id} "
            f"{suspicion(diagnosis.meant.get(id))}, and is left out. Replace it with tell "
            "`correct` or, if it is right, use tell `confirm`."
            for name, diagnosis in review.diagnosis.outcomes.items()
            for id in sorted(diagnosis.outliers)
        ]
    if out is not None:
        try:
            write_table(out, runs.to_frame())
        except AskewError as error:
            raise SheetError(
                f"{error} The runs are recorded: status `pending` `out=FILE` writes them."
            ) from None
    return runs


def status(
    study: Study, pending: bool = False, fix: Names = None, sure: float = 0.9, window: bool = False
) -> StudyStatus:
    trials = [trial for trial in study.trials if trial.state == "pending" or not pending]
    return StudyStatus(study, trials, pending, fixed_in(study, fix), sure, window)


def _record(trial: Trial) -> dict[str, Any]:
    fields = asdict(trial)
    fields["forecasts"] = {name: each._asdict() for name, each in trial.forecasts.items()}
    return {"trial": fields.pop("id"), **fields}


def _check_new(path: Path, force: bool = False) -> None:
    check_writable(path)
    if path.exists() and not force:
        raise SheetError(
            f"{path} exists, and may hold results. Name a new file, or give `force=True`."
        )


def _check_replaceable(path: Path, study: Study) -> set[str]:
    """An export may replace only an earlier one, and only if the study has seen all its results.

    Returns the columns that may have changed since.
    """
    columns = {heading(name, study.space): name for name in measured_by(study)}
    trial, *state = (heading(n, study.space, *study.outcomes) for n in ("trial", "state", "retry"))

    def all_seen(table: Table, column: str) -> bool:
        seen = {(id, f"{value:.12g}") for id, value in study.past_values(columns[column])}
        pairs = zip(table.numbers(trial), table.numbers(column), strict=True)
        return all(math.isnan(value) or (id, f"{value:.12g}") in seen for id, value in pairs)

    with suppress(AskewError):
        table = read_table(path, expect=list(columns))
        if table.names == list(study.to_frame([])) and all(all_seen(table, c) for c in columns):
            return {*columns, *state}
    raise SheetError(
        f"{path} exists, and may hold results that the study lacks. Name a new file, or delete it."
    )


def _listed_pool(table: Table, study: Study) -> Pool:
    """A new list of candidates, read as the study's own pool was, whatever else the table holds."""
    if isinstance(old := study.space, ShardedPool):
        raise SheetError("The study runs on Parquet shards, which are fixed. Start a new study.")
    if not isinstance(old, Pool):
        raise SheetError("The study runs on ranges, not on a list. Give a TOML file of factors.")
    frame = _candidates_in(table, study)
    for name in (name for name, kind in old.kinds.items() if kind == "categorical"):
        warn_of_near_labels(table, table.column(name))
    known = np.zeros(len(frame), bool)
    if old.id is not None:
        if len(rows := np.flatnonzero(frame[old.id].duplicated() | (table.labels(old.id) == ""))):
            remedy = ". Give each row an id of its own."
            raise SheetError(table.complaint(table.column(old.id), rows, remedy))
        known = frame[old.id].isin(old.frame[old.id]).to_numpy()
    # In a sheet, equal rows are replicates of one candidate.
    order = np.argsort(~known, kind="stable")
    replicates = frame.iloc[order].duplicated(list(old.kinds)).sort_index().to_numpy()
    pool = pool_of(frame[known | ~replicates], old.id, old.kinds, [])
    pool.descriptors = renewed(old, frame, table)
    return pool


def _candidates_in(table: Table, study: Study) -> pd.DataFrame:
    matcher = SheetMatcher.of(study, replicates=False)
    frame = matcher.runs(table, "the study", by_id=False)
    wording.ask(table.questions)
    if (id := matcher.id) is not None:
        frame[id] = pd.Series([matcher.label(id, text) for text in table.labels(id)])
    return frame


def keep_listing(study: Study, table: Table) -> None:
    """Record what the study's table of candidates holds beyond its pool."""
    pool = study.space
    assert isinstance(pool, Pool)
    used = {table.find(name) for name in (*pool.frame.columns, *study.outcomes)}
    for way in cheap_columns(table, study.fidelities, measured_by(study)).values():
        used.update(way.values())
    frame = _candidates_in(table, study)
    places = Matcher(pool.frame, pool.kinds, id=pool.id).rows(frame)
    # The notes and dates of a measured row belong to that run, and not to a repeat of it.
    last_first = np.flatnonzero(~_reported(table, study) & (places >= 0))[::-1]
    columns = {}
    for name in (name for name in table.names if name not in used and not is_own(name)):
        cells = np.full(len(pool), "", object)
        cells[places[last_first]] = table.native(name)[last_first]
        columns[name] = list(map(_plain, cells)) if (cells != "").any() else []
    aliases = dict(study.listing.aliases)
    if pool.id is not None:
        others = ~frame[pool.id].isin(pool.frame[pool.id]).to_numpy() & (places >= 0)
        aliases |= zip(table.labels(pool.id)[others], places[others].tolist(), strict=True)
    study.keep_listing(Listing(columns, aliases))


def _reported(table: Table, study: Study) -> Bools:
    """The rows that have anything in a column of results."""
    filled = [table.columns[n].filled for name in measured_by(study) if (n := table.find(name))]
    return np.asarray(np.any([np.zeros(len(table), bool), *filled], axis=0))


def _plain(cell: Any) -> Any:
    return cell if type(cell) in (int, float) and np.isfinite(float(cell)) else str(cell)


def _changes(before: Space, after: Space) -> list[str]:
    lines = ["The study now uses these factors. All its results are kept."]
    if isinstance(before, Pool) and isinstance(after, Pool):
        now, then = after.offered[: len(before)], before.offered
        lines = [
            f"{counted(len(after) - len(before), 'candidate')} added, {(then & ~now).sum():,} "
            f"withdrawn and {(now & ~then).sum():,} brought back. All results are kept."
        ]
        for name in after.revised:
            if count := (after.frame[name][: len(before)] != before.frame[name]).sum():
                lines.append(f"{counted(count, 'candidate')} with a new {name}.")
    for name, table in after.descriptors.items():
        if table != before.descriptors.get(name):
            lines.append(f"The descriptors of {name} are new, for past runs too.")
    for old, new in zip(before.columns, after.columns, strict=True):
        if isinstance(old, Categorical) and isinstance(new, Categorical):
            known = set(old.levels)
            if added := [level for level in new.levels if level not in known]:
                lines.append(f"New in {new.name}: {listed(added)}.")
    return lines
