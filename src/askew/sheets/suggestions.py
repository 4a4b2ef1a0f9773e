"""A sheet in, the next runs out."""

import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from askew.errors import (
    AskewWarning,
    ExhaustedError,
    Remark,
    Remedy,
    WildReadingWarning,
    held_warnings,
)
from askew.planners.planner import Guarantee
from askew.sheets import marks
from askew.sheets.batches import BatchLayout
from askew.sheets.descriptors import with_followers
from askew.sheets.review import Checked, forecast_records
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec import CampaignSpec
from askew.study.ledger import Trial
from askew.tables import csv_text
from askew.tables.roles import Role
from askew.wording import listed, quoted


@dataclass(frozen=True)
class Suggestions:
    """`warnings` are those that arose after the sheet was read."""

    loaded: SheetStudy
    trials: list[Trial]
    warnings: list[str]
    guarantee: Guarantee | None
    layout: BatchLayout
    has_doubts: bool

    @property
    def record(self) -> CampaignSpec:
        """The spec that the written sheet carries."""
        return marks.record_of(self.loaded)

    @cached_property
    def rows(self) -> list[int | None]:
        """The row to run for each suggestion: a blank one of its design, if there is one."""
        planned = zip(self.trials, marks.planned_rows(self.loaded, self.trials), strict=True)
        return [
            self.loaded.row_to_run(trial) if row is None else row for trial, (row, _) in planned
        ]

    @property
    def names(self) -> list[tuple[str, list[Any]]]:
        """The columns that say where each run is listed: its well, its line and its id."""
        source, roles = self.loaded.placement.source, self.loaded.spec.columns
        wells = self.layout.column(len(self.trials))
        if source is None:
            return wells
        rows: Any = self.rows
        ids = [name for name in source.names if roles.get(name) == Role("id")][:1]
        lines = ("line", source.lines[rows].tolist())
        return [
            *wells,
            lines,
            *((name, [source.columns[name][row] for row in rows]) for name in ids),
        ]

    def to_dict(self) -> dict[str, Any]:
        keys = ("params", "predicted", "low", "high", "reason")
        suggestions = [
            {"row": row, **{key: getattr(trial, key) for key in keys}}
            | {"outcomes": forecast_records(self.loaded.study, trial.forecasts)}
            | {"params": with_followers(self.loaded.space, trial.params)}
            for trial, row in zip(self.trials, self.rows, strict=True)
        ]
        document = {
            "suggestions": self.layout.placed(suggestions),
            "warnings": self.loaded.warnings + self.warnings,
        }
        return document | ({} if self.guarantee is None else {"guarantee": str(self.guarantee)})

    def to_csv(self) -> str:
        """The suggested rows, as `write` gives them."""
        planned = marks.planned_rows(self.loaded, self.trials, self.layout.wells)
        rows = [cells for _, cells in planned]
        return csv_text(pd.DataFrame(rows, dtype=object), *self.loaded.table.dialect)

    def write(self, out: Path, force: bool = False) -> None:
        """A copy of the sheet with these runs and the spec. What it loses joins `warnings`."""
        wells, doubts = self.layout.wells, self.has_doubts
        self.warnings.extend(marks.write_sheet(out, self.loaded, self.trials, force, wells, doubts))


def suggest(loaded: SheetStudy) -> Suggestions:
    study, n = loaded.study, loaded.spec.batch.size
    layout = BatchLayout.of(study, loaded.spec.batch, n)
    # Wild readings are named by their line, not by a trial id that the user has never seen.
    with held_warnings(ignore=WildReadingWarning) as messages:
        try:
            trials = _ask(loaded, n, layout)
        except ExhaustedError as error:
            raise ExhaustedError(_nothing_left(loaded, error, layout)) from None
        review = Checked(study, study.diagnose(), loaded, fixed=layout.fixed)
        advice = review.unmet + review.left_to_run + review.on_the_edge
        doubts = loaded.suspect_warnings(review.diagnosis)
    guarantee = study.guarantee() if study.proved else None
    return Suggestions(loaded, trials, messages + advice + doubts, guarantee, layout, bool(doubts))


def _ask(loaded: SheetStudy, n: int, layout: BatchLayout) -> list[Trial]:
    """Rows that only say 'pending' may not have been begun, so they fill up a short batch."""
    study, queued = loaded.study, loaded.outcomes.queued
    if study.proved or not queued.any():
        return layout.ask(study, n)
    trials = []
    with suppress(ExhaustedError):
        trials = layout.ask(study, n, warn=False)
    if len(trials) == n:
        return trials
    for id in (id for id, row in loaded.trial_rows.items() if queued[row]):
        study.cancel(id)
    loaded.outcomes.running[queued] = False
    with suppress(ExhaustedError):
        trials += layout.ask(study, n - len(trials), trials, warn=False)
    if not trials:
        return layout.ask(study, n)
    short = f" That makes {len(trials):,} of the {n:,} asked for." if len(trials) < n else ""
    message = (
        f"No other candidate is left, so those on {loaded.table.where(queued.nonzero()[0])} were "
        f"offered, though they are pending.{short} Type 'running' on any that are under way."
    )
    warnings.warn(message, AskewWarning, stacklevel=3)
    return trials


def _nothing_left(loaded: SheetStudy, error: ExhaustedError, layout: BatchLayout) -> str:
    table, running = loaded.table, loaded.outcomes.running.nonzero()[0]
    if loaded.study.proved:
        in_a_sheet = f" In a sheet, that means filling in {table.where(running)}."
        return f"{error}{in_a_sheet if len(running) else ''}"
    having = " with the `fixed` values" if layout.fixed else ""
    wanted = loaded.study.outcomes
    capped = [name for name in wanted if wanted[name].is_limited and name not in loaded.results]
    past = f", or is past the limits on {listed(capped)}" if capped else ""
    state = f"is measured{' or in progress' if len(running) else ''} in {table.path.name}{past}"
    if loaded.spec.space == "ranges":
        return (
            f"Nothing is left to suggest: every design of these factors{having} {state}. Give a "
            "wider or finer `range`, more `levels`, or `repeats`."
        )
    fault = (
        f"Nothing is left to suggest: every candidate{having} {state}. Add rows with a blank "
        f"{quoted(loaded.target)}, list others with `candidates`, or give `repeats`."
    )
    if (
        loaded.placement.source is not table
        or (loaded.outcomes.waiting & ~loaded.outcomes.running).any()
    ):
        return fault
    return Remark(fault, " For new designs between these, give ", Remedy("space", "ranges"), ".")
