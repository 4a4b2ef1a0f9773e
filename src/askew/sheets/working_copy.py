"""A copy of a sheet that a page changes in place, with the spec that goes with it.

It is read and marked as the command line does it, so either can carry on from the other.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools
from askew.errors import AskewError, Place, QuestionError, Remark, SheetError
from askew.sheets.batches import WELL, BatchLayout
from askew.sheets.forms import shown
from askew.sheets.goals import typed_number
from askew.sheets.plates import wells
from askew.sheets.record import (
    BATCH,
    SETTINGS,
    batches_of,
    record_text,
    recorded_spec,
    rows_to_record_on,
)
from askew.sheets.sheet_study import SheetStudy, load, with_description
from askew.sheets.spec import CampaignSpec
from askew.sheets.suggestions import suggest
from askew.spaces.fixed_values import FixedValues
from askew.spaces.ranges import Ranges
from askew.tables import Table, read_table
from askew.tables.amendments import Amendments, own_suffixes, write_amended
from askew.tables.candidates import IGNORED
from askew.tables.cells import trimmed
from askew.tables.numbers import typed
from askew.tables.reader import read_grids
from askew.tables.replacement import check_nothing_lost, comparable
from askew.tables.roles import CONFIRMED, feature_kind, is_derived, is_own
from askew.wording import quoted, refuse

# What was typed, by the table's row and column.
Entries = Mapping[tuple[int, str], str]


class Change(NamedTuple):
    row: int
    column: str
    ours: str
    theirs: str


@dataclass(frozen=True)
class WorkingCopy:
    """Each change writes over `path`, or beside it in another format, and returns the new copy.

    `notes` say what that could not keep.
    """

    path: Path
    spec: CampaignSpec
    notes: Sequence[str] = ()

    @cached_property
    def table(self) -> Table:
        return read_table(self.path, expect=[*self.spec.goals.wanted], **self.spec.reading.options)

    def load(self) -> SheetStudy:
        return load(self.path, self.spec)

    def checked(self) -> "WorkingCopy":
        """Raise whatever would keep a batch from being planned. A settled spec stays settled."""
        loaded = self.load()
        study, batch = loaded.study, loaded.spec.batch
        FixedValues.of(study.space, BatchLayout.of(study, batch, batch.size).fixed)
        return replace(self, spec=loaded.record) if self.spec.settled else self

    def settled(self) -> "WorkingCopy":
        """With nothing left to guess, if the sheet can be loaded."""
        with suppress(AskewError):
            return self if self.spec.settled else replace(self, spec=self.load().record)
        return self

    def self_contained(self) -> "WorkingCopy":
        """With all that its TOML file says in the spec itself, where a page can change it."""
        if (path := self.spec.files.description) is None or not path.is_file():
            return self
        own, declared, _ = with_description(self.path, self.spec)
        spec = own.over(declared)
        return replace(self, spec=replace(spec, files=replace(spec.files, description=None)))

    def succeeded_by(self, path: Path) -> CampaignSpec:
        """The spec for a later version of the sheet: its own, if it has had more batches."""
        with suppress(AskewError):
            if (theirs := recorded_spec(path)) is not None:
                later = batches_of(WorkingCopy(path, theirs).table).max()
                if not len(self.table) or later > batches_of(self.table).max():
                    return theirs
                layout = ("worksheet", "header", "separator", "encoding")
                return self.spec.edited(**{key: getattr(theirs.reading, key) for key in layout})
        return self.spec

    def with_next_batch(self) -> "WorkingCopy":
        """The sheet with the next runs marked. Its notes have the warnings about them too."""
        found = suggest(self.load())
        copy = self._successor(found.record)
        found.write(copy.path, force=True)
        return replace(copy, notes=[*self.notes, *found.warnings])

    def with_entries(self, entries: Entries) -> "WorkingCopy":
        table, cells, problems = self.table, {}, []
        for (row, name), text in entries.items():
            try:
                cells[row, name] = self._cell(name, text)
            except AskewError as error:
                problems.append(Remark(Place("", table.place(row, name).cells), error.message))
        # A blank row is not counted, so those below it would be taken for others.
        for row, name in (at for at, cell in cells.items() if cell == ""):
            if all(cells.get((row, other), old[row]) == "" for other, old in table.columns.items()):
                emptied = "That would empty its row. To leave it out, type cancelled as its result."
                problems.append(Remark(Place("", table.place(row, name).cells), emptied))
        refuse(problems)
        return self._amended(Amendments(cells=cells))

    def with_factors(
        self, ranges: Ranges, renamed: Mapping[str, str], so_far: Mapping[str, str]
    ) -> "WorkingCopy":
        """The sheet gains a column for each new factor, with the cells of the one that it is
        `renamed` from, or its value `so_far`."""
        table, spec, names = self.table, self.settled().spec, ranges.settings.keys()
        cells = {new: [value] * len(table) for new, value in so_far.items()}
        for new, old in renamed.items():
            cells[new] = list(map(shown, table.columns[table.column(old)].array()))
        gone = dict.fromkeys(spec.factors.keys() - names, IGNORED)
        spec = replace(
            spec,
            columns={name: role for name, role in spec.columns.items() if name not in names} | gone,
            stated=(spec.stated - names) | gone.keys(),
            factors=ranges.settings,
            constraints=tuple(ranges.constraints),
            roles_asked=spec.roles_asked.without(names),
        )
        copy = replace(self, spec=spec).with_columns(names)
        entries = {
            (row, copy.table.column(name)): cell
            for name, column in cells.items()
            for row, cell in enumerate(column)
        }
        return copy.with_entries(entries) if entries else copy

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
        if (column := table.find(WELL)) and (plate := self.spec.batch.plate):
            taken = set(table.labels(column)[batches_of(table) == cells[batch]])
            cells[column] = next((well for well in wells(plate, plate) if well not in taken), "")
        return self._amended(Amendments(rows=[cells], columns=[batch]))

    def with_confirmed(self, row: int) -> "WorkingCopy":
        name = self.table.find(CONFIRMED) or CONFIRMED
        return self._amended(Amendments(cells={(row, name): "yes"}, columns=[name]))

    def with_record(self) -> "WorkingCopy":
        """The sheet as it is handed over, from which `recorded_spec` gives today's spec."""
        if not len(table := self.table):
            return self
        copy, name = self.settled(), table.find(SETTINGS) or SETTINGS
        text = record_text(copy.spec, table, self.path)
        cells = {(row, name): text for row in rows_to_record_on(table, batches_of(table) > 0)}
        return copy._amended(Amendments(cells=cells, columns=[name]))

    def is_within(self, other: Path) -> bool:
        """Whether that file is known to hold all that this one does, askew's own marks aside."""
        try:
            check_nothing_lost(self.path, other, is_derived, self.spec.reading.encoding)
        except SheetError:
            return False
        return True

    def changes_in(self, other: "WorkingCopy") -> list[Change]:
        """The filled cells that differ there, if its rows are taken to be in the same order."""
        changes, size = [], len(self.table)
        for name in (name for name in self.table.names if not is_derived(name)):
            ours, theirs = self.table.columns[name], np.full(size, "", object)
            if found := other.table.find(name):
                theirs[: len(other.table)] = other.table.columns[found].array()[:size]
            for row in np.flatnonzero(ours.filled & (ours.array() != theirs)).tolist():
                if comparable(ours[row]) != comparable(theirs[row]):
                    changes.append(Change(row, name, shown(ours[row]), shown(theirs[row])))
        return sorted(changes)

    def _cell(self, name: str, text: str) -> Any:
        """A plain number as a number. Anything else is for the sheet's reader to judge."""
        read = typed(text := trimmed(text))
        if not read.is_number or read.unit or name not in self._numeric:
            return text
        return self.table.as_shown(name, typed_number("This", text))

    @cached_property
    def _numeric(self) -> set[str]:
        table, spec = self.table, self.spec
        declared = [
            *spec.goals.wanted,
            *(n for n, r in spec.columns.items() if r.kind == "numeric"),
        ]
        seen = (name for name in table.names if feature_kind(table, name) == "numeric")
        return {*seen, *(heading for name in declared for heading in table.spellings(name))}

    def _successor(self, spec: CampaignSpec) -> "WorkingCopy":
        """Where the next copy goes: a format that cannot be amended becomes xlsx."""
        assert self.table.source is not None
        if own := own_suffixes(self.table.source):
            suffix = self.path.suffix if self.path.suffix.lower() in own else own[0]
            return WorkingCopy(self.path.with_suffix(suffix), spec)
        spec = replace(spec, reading=spec.reading.anywhere())
        return WorkingCopy(self.path.with_suffix(".xlsx"), spec)

    def _amended(self, amendments: Amendments) -> "WorkingCopy":
        copy = self._successor(self.spec)
        return replace(copy, notes=[*self.notes, *write_amended(copy.path, self.table, amendments)])


def load_with(
    copy: WorkingCopy, entries: Entries, sound: Entries
) -> tuple[SheetStudy, dict[tuple[int, str], str]]:
    """The study with all the entries that it can take, and why each other one was refused.

    An error that names none of them is blamed on all that are not known to be `sound`. If the
    sheet is at fault without those too, that error is raised.
    """
    if not entries:
        return copy.load(), {}
    copy, refused = copy.settled(), dict[tuple[int, str], str]()
    while True:
        kept = {at: text for at, text in entries.items() if at not in refused}
        try:
            return copy.with_entries(kept).load(), refused
        except QuestionError:
            raise
        except AskewError as error:
            blamed = {
                at: _of_entry(problem, kept[at])
                for problem in error.problems
                for cell in problem.cells
                if (at := (cell.row, str(cell.column))) in kept
                if Path(cell.file).stem == copy.path.stem
            }
            if not blamed:
                blamed = {at: error.message for at in kept if sound.get(at) != kept[at]}
                try:
                    copy.with_entries({at: kept[at] for at in kept.keys() - blamed}).load()
                except AskewError:
                    raise error from None
            refused |= blamed


def _of_entry(problem: Remark, text: str) -> Remark:
    """As it is said under that one cell."""
    here = f"{quoted(text) if text.strip() else 'no value'} here"
    return problem.changed(lambda p: (p.words and here) if isinstance(p, Place) else None)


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
