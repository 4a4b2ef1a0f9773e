"""A copy of a sheet that a page changes in place, with the settings that go with it.

It is read and marked as the command line does it, so either can carry on from the other.
"""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools
from askew.errors import AskewError, SheetError
from askew.sheets.batches import USUAL_BATCH, WELL, BatchOptions
from askew.sheets.describing import descriptor_files
from askew.sheets.forms import Settings, factors_toml, read_factors, shown, with_outcomes
from askew.sheets.goals import Goals, declared_outcomes, typed_number
from askew.sheets.loading import BATCH, SheetStudy, batches_of, study_from_sheet
from askew.sheets.plates import wells
from askew.sheets.remembering import LAYOUT, SETTINGS, recall, settings_cell
from askew.sheets.suggesting import suggest
from askew.spaces.fixed_values import FixedValues
from askew.spaces.space_file import is_space_file, outcome_entries
from askew.surrogate.outcome import Outcome
from askew.tables import Table, read_table
from askew.tables.amending import Amendments, own_suffixes, write_amended
from askew.tables.candidates import COLUMN_OPTIONS
from askew.tables.cells import trimmed
from askew.tables.numbers import typed
from askew.tables.overwriting import check_nothing_lost, comparable
from askew.tables.reading import as_list, read_grids
from askew.tables.roles import feature_kind, is_own

# What was typed, by the table's row and column.
Entries = Mapping[tuple[int, str], str]

_READING = (*LAYOUT, "decimal", "missing")
_FILES = ("candidates", "candidates_worksheet", "related", "related_worksheet", "descriptors")
_FLAGS = (*_READING, *COLUMN_OPTIONS, *_FILES, "failed")
_GOALS, _BATCH = ([field.name for field in fields(group)] for group in (Goals, BatchOptions))
_STUDY = ("policy", "repeats", "seed")


class Change(NamedTuple):
    row: int
    column: str
    ours: str
    theirs: str


def relocated(settings: Settings, move: Callable[[Path], Any]) -> dict[str, Any]:
    """The settings, with each file that they name as `move` gives it."""
    moved = {
        "candidates": (path := settings.get("candidates")) and move(Path(str(path))),
        "related": [move(Path(path)) for path in as_list(settings.get("related"))],
        "descriptors": [
            f"{column}={move(path)}"
            for column, path in descriptor_files(settings.get("descriptors")).items()
        ],
    }
    return {**settings, **{key: value for key, value in moved.items() if value}}


def files_of(settings: Settings) -> list[Path]:
    found: list[Path] = []
    relocated(settings, found.append)
    return found


@dataclass(frozen=True)
class WorkingCopy:
    """`settings` are as `recall` gives them. Each change writes over `path`, or beside it in
    another format, and returns the new copy. `notes` say what that could not keep."""

    path: Path
    settings: Settings
    notes: Sequence[str] = ()

    @cached_property
    def table(self) -> Table:
        return read_table(self.path, expect=self.goals.names, **self._some(_READING))

    @property
    def goals(self) -> Goals:
        return Goals(**self._some(_GOALS))

    @property
    def factors_file(self) -> Path | None:
        path = self.settings.get("candidates")
        return path if path and is_space_file(path) else None

    @property
    def outcomes(self) -> dict[str, Outcome]:
        """Those that the settings and a file of factors name, if any."""
        path, goals = self.factors_file, self.goals
        declared = declared_outcomes(outcome_entries(path), path.name) if path else {}
        return goals.outcomes(declared) if goals.names or declared else {}

    def load(self) -> SheetStudy:
        known = {*_FLAGS, *_GOALS, *_BATCH, *_STUDY, "n", "time"}
        constants = self._some(self.settings.keys() - known)
        flags, settings = self._some(_FLAGS), self._some(_STUDY)
        return study_from_sheet(self.path, self.goals, flags, policy_options=constants, **settings)

    def check(self) -> None:
        """Raise whatever in the sheet or its settings would keep a batch from being planned."""
        count, options = self._batch
        study = self.load().study
        FixedValues.of(study.space, options.settled(study, count).fixed)

    def declaring_outcomes(self) -> "WorkingCopy":
        """With the outcomes moved from a file of factors to the settings, where they can change."""
        if (path := self.factors_file) is None or not path.is_file() or not outcome_entries(path):
            return self
        settings = with_outcomes(self.settings, self.outcomes)
        path.write_bytes(factors_toml(*read_factors(path)))
        return replace(self, settings=settings)

    def succeeded_by(self, path: Path) -> dict[str, Any]:
        """The settings for a later version of the sheet: its own, if it has had more batches."""
        with suppress(AskewError):
            if theirs := recall(path, {}, any_file=True):
                batches = (
                    batches_of(each.table).max() for each in (WorkingCopy(path, theirs), self)
                )
                if not len(self.table) or operator.gt(*batches):
                    return theirs
                layout = {key: theirs[key] for key in LAYOUT if key in theirs}
                return self._some(self.settings.keys() - LAYOUT) | layout
        return dict(self.settings)

    def with_next_batch(self) -> "WorkingCopy":
        """The sheet with the next runs marked. Its notes have the warnings about them too."""
        found = suggest(self.load(), *self._batch)
        copy = self._successor()
        found.write(copy.path, force=True, settings=copy.settings)
        return replace(copy, notes=[*self.notes, *found.warnings])

    def with_entries(self, entries: Entries) -> "WorkingCopy":
        table, cells = self.table, {at: self._cell(at[1], text) for at, text in entries.items()}
        # A blank row is not counted, so those below it would be taken for others.
        for row in {row for (row, _), cell in cells.items() if cell == ""}:
            if all(cells.get((row, name), old[row]) == "" for name, old in table.columns.items()):
                raise SheetError(
                    f"That would empty {table.where(row)}. To leave it out, type cancelled as its "
                    "result."
                )
        return self._amended(Amendments(cells=cells))

    def with_columns(self, names: Iterable[str]) -> "WorkingCopy":
        """With a blank column for each of these that the sheet lacks."""
        lacking = [name for name in names if self.table.find(name) is None]
        return self._amended(Amendments(columns=lacking)) if lacking else self

    def with_repeat(
        self, row: int, settings: Iterable[str], results: Iterable[str]
    ) -> "WorkingCopy":
        """With a new run in the last batch, which has the row's cells in the `settings`."""
        table = self.table
        cells = {name: table.columns[name][row] for name in filter(None, map(table.find, settings))}
        cells |= dict.fromkeys(filter(None, map(table.find, results)), "")
        cells[batch := table.find(BATCH) or BATCH] = max(int(batches_of(table).max()), 1)
        if (column := table.find(WELL)) and (plate := self.settings.get("plate")):
            taken = set(table.labels(column)[batches_of(table) == cells[batch]])
            cells[column] = next((well for well in wells(plate, plate) if well not in taken), "")
        return self._amended(Amendments(rows=[cells], columns=[batch]))

    def remembering(self) -> "WorkingCopy":
        """The sheet as it is handed over, from which `recall` gives today's settings."""
        if not len(table := self.table):
            return self
        name = table.find(SETTINGS) or SETTINGS
        text, batches = settings_cell(self._successor().settings, self.path), batches_of(table)
        rows = np.flatnonzero(batches == batches.max()).tolist()[: None if batches.any() else 1]
        cells = {(row, name): text for row in rows}
        return self._amended(Amendments(cells=cells, columns=[name]))

    def is_within(self, other: Path) -> bool:
        """Whether that file is known to hold all that this one does, askew's own marks aside."""
        try:
            check_nothing_lost(self.path, other, is_own, self.settings.get("encoding"))
        except SheetError:
            return False
        return True

    def changes_in(self, other: "WorkingCopy") -> list[Change]:
        """The filled cells that differ there, if its rows are taken to be in the same order."""
        changes, size = [], len(self.table)
        for name in (name for name in self.table.names if not is_own(name)):
            ours, theirs = self.table.columns[name], np.full(size, "", object)
            if found := other.table.find(name):
                theirs[: len(other.table)] = other.table.columns[found].array()[:size]
            for row in np.flatnonzero(ours.filled & (ours.array() != theirs)).tolist():
                if comparable(ours[row]) != comparable(theirs[row]):
                    changes.append(Change(row, name, shown(ours[row]), shown(theirs[row])))
        return sorted(changes)

    @property
    def _batch(self) -> tuple[int, BatchOptions]:
        options = BatchOptions(**self._some(_BATCH))
        return self.settings.get("n") or options.plate or USUAL_BATCH, options

    def _some(self, keys: Iterable[str]) -> dict[str, Any]:
        return {key: self.settings[key] for key in keys if key in self.settings}

    def _cell(self, name: str, text: str) -> Any:
        """A plain number as a number. Anything else is for the sheet's reader to judge."""
        read = typed(text := trimmed(text))
        if not read.is_number or read.unit or name not in self._numeric:
            return text
        return self.table.as_shown(name, typed_number("This", text))

    @cached_property
    def _numeric(self) -> set[str | None]:
        table, declared = self.table, [*self.outcomes, *as_list(self.settings.get("numeric"))]
        seen = (name for name in table.names if feature_kind(table, name) == "numeric")
        return {*seen, *map(table.find, declared)}

    def _successor(self) -> "WorkingCopy":
        """Where the next copy goes: a format that cannot be amended becomes xlsx."""
        assert self.table.source is not None
        if own := own_suffixes(self.table.source):
            suffix = self.path.suffix if self.path.suffix.lower() in own else own[0]
            return WorkingCopy(self.path.with_suffix(suffix), self.settings)
        return WorkingCopy(
            self.path.with_suffix(".xlsx"), self._some(self.settings.keys() - LAYOUT)
        )

    def _amended(self, amendments: Amendments) -> "WorkingCopy":
        copy = self._successor()
        return replace(copy, notes=[*self.notes, *write_amended(copy.path, self.table, amendments)])


def sifted(copy: WorkingCopy, entries: Entries, sound: Entries) -> dict[tuple[int, str], str]:
    """The entries that keep a sheet from being loaded, with the reason for each.

    They are found by halving, among those not known to be `sound`. If the sheet is at fault
    without them, that error is raised.
    """
    kept = {place: text for place, text in entries.items() if sound.get(place) == text}
    refused: dict[tuple[int, str], str] = {}

    def sift(places: list[tuple[int, str]]) -> None:
        added = {place: entries[place] for place in places}
        try:
            copy.with_entries(kept | added).load()
            kept.update(added)
        except AskewError as error:
            if not places:
                raise
            if len(places) == 1:
                refused[places[0]] = str(error)
            else:
                sift(places[: len(places) // 2])
                sift(places[len(places) // 2 :])

    sift([])
    sift([place for place in entries if place not in kept])
    return refused


def rows_with(table: Table, words: Iterable[str]) -> Bools:
    """Those that have each of the words in some cell of the user's, in any letter case."""
    found = np.ones(len(table), bool)
    columns = [cells.as_text() for name, cells in table.columns.items() if not is_own(name)]
    for word in words:
        within = (pd.Series(c.values).str.contains(word, case=False, regex=False) for c in columns)
        found &= np.any(
            [w.to_numpy(bool)[c.codes] for w, c in zip(within, columns, strict=True)], 0
        )
    return found


def first_lines(path: Path, most: int) -> dict[str, list[list[str]]]:
    """The top left corner of each worksheet, for a user to say where the table is."""
    return {
        title: [
            [str(cell) for cell in grid.row(i)[:most]]
            for i in range(min(len(grid.columns[0]), most))
        ]
        for title, grid in read_grids(path).items()
        if grid.columns
    }
