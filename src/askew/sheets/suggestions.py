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
    BudgetError,
    ExhaustedError,
    Remark,
    Remedy,
    WildReadingWarning,
    held_warnings,
)
from askew.planners.planner import Guarantee
from askew.sheets import marks
from askew.sheets.batches import BatchLayout
from askew.sheets.record import WAYS
from askew.sheets.review import Checked
from askew.sheets.runs import Columns, Runs
from askew.sheets.sheet_study import SheetStudy
from askew.study.ledger import Trial
from askew.tables import csv_text
from askew.tables.roles import Role
from askew.wording import listed, quoted


@dataclass(frozen=True)
class Suggestions(Runs):
    """Runs for a sheet, which go by their lines. `warnings` arose after it was read."""

    loaded: SheetStudy
    guarantee: Guarantee | None
    has_doubts: bool

    @cached_property
    def rows(self) -> list[int | None]:
        """The row to run for each suggestion: a blank one of its design, if there is one."""
        planned = zip(self.trials, marks.planned_rows(self.loaded, self.trials), strict=True)
        apart = self.loaded.placement.source not in (None, self.loaded.table)
        return [
            self.loaded.row_to_run(t) if row is None or apart else row for t, (row, _) in planned
        ]

    @property
    def to_fill(self) -> str:
        """Which cells of the written sheet await results."""
        loaded, asked = self.loaded, {trial.fidelity for trial in self.trials}
        if not loaded.cheap:
            return f"{', '.join(loaded.results)} on the rows of its last askew_batch"
        columns = [", ".join(w.columns.values()) for n, w in loaded.ways.items() if n in asked]
        return f"{' or '.join(columns)} on the rows of its last askew_batch, as {WAYS} says"

    def to_dict(self) -> dict[str, Any]:
        document = super().to_dict() | {"warnings": self.loaded.warnings + self.warnings}
        return document | ({} if self.guarantee is None else {"guarantee": str(self.guarantee)})

    def to_csv(self) -> str:
        return csv_text(self.to_frame(), *self.loaded.table.dialect)

    def to_frame(self) -> pd.DataFrame:
        """The suggested rows, as `write` gives them."""
        planned = marks.planned_rows(self.loaded, self.trials, self.layout.wells)
        return pd.DataFrame([cells for _, cells in marks.distinct(planned)], dtype=object)

    def write(self, out: Path, force: bool = False) -> None:
        """A copy of the sheet with these runs and the spec. What it loses joins `warnings`."""
        wells, doubts = self.layout.wells, self.has_doubts
        self.warnings.extend(marks.write_sheet(out, self.loaded, self.trials, force, wells, doubts))

    def _places(self) -> list[dict[str, Any]]:
        return [{"row": row} for row in self.rows]

    def _names(self) -> Columns:
        roles, columns = self.loaded.spec.columns, self._wells()
        if (source := self.loaded.placement.source) is not None:
            rows: Any = self.rows
            columns.append(("line", source.lines[rows].tolist()))
            for name in [name for name in source.names if roles.get(name) == Role("id")][:1]:
                columns.append((name, [source.columns[name][row] for row in rows]))
        elif any(row is not None for row in self.rows):
            lines = self.loaded.table.lines
            columns.append(("line", ["new" if r is None else int(lines[r]) for r in self.rows]))
        return columns


def suggest(loaded: SheetStudy) -> Suggestions:
    study, n = loaded.study, loaded.spec.batch.size
    layout = BatchLayout.of(study, loaded.spec.batch, n)
    # Wild readings are named by their line, not by a trial id that the user has never seen.
    with held_warnings(ignore=WildReadingWarning) as messages:
        try:
            trials = _ask(loaded, n, layout)
        except BudgetError as error:
            raise BudgetError(
                f"{error} Every run in {loaded.table.path.name} counts as spent, and `budget` sets "
                "the new total."
            ) from None
        except ExhaustedError as error:
            raise ExhaustedError(_nothing_left(loaded, error, layout)) from None
        review = Checked(study, study.diagnose(), loaded, fixed=layout.fixed)
        advice, doubts = review.reminders + review.on_the_edge, review.doubts
    guarantee = study.guarantee() if study.proved else None
    messages += advice + doubts
    return Suggestions(study, trials, messages, loaded, guarantee, bool(doubts), layout=layout)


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
    table, running = loaded.table, loaded.running.nonzero()[0]
    if loaded.study.proved:
        in_a_sheet = f" In a sheet, that means filling in {table.where(running)}."
        return f"{error}{in_a_sheet if len(running) else ''}"
    having = " with the `fixed` values" if layout.fixed else ""
    if layout.way in loaded.cheap:
        return (
            f"Nothing is left to measure by {layout.way}{having}. To let other ways be suggested, "
            "change `fix`."
        )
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
    unrun = loaded.outcomes.waiting & ~loaded.outcomes.running
    if loaded.placement.source is not table or unrun.any():
        return fault
    return Remark(fault, " For new designs between these, give ", Remedy("space", "ranges"), ".")
