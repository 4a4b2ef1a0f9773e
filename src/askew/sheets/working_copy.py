"""A copy of a sheet that a page changes in place, with the spec that goes with it.

It is read and marked as the command line does it, so either can carry on from the other.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools
from askew.errors import AskewError, Place, QuestionError, Remark, SettingError
from askew.sheets.batches import WELL, BatchLayout
from askew.sheets.goals import typed_number
from askew.sheets.plates import wells
from askew.sheets.record import (
    BATCH,
    PICK,
    SETTINGS,
    batches_of,
    marked,
    record_text,
    recorded_spec,
    rows_to_record_on,
)
from askew.sheets.sheet_study import SheetStudy, load, with_description
from askew.sheets.spec import CampaignSpec
from askew.sheets.suggestions import suggest
from askew.sheets.ways import CHEAP
from askew.spaces.fixed_values import FixedValues
from askew.tables import Table, read_table
from askew.tables.amendments import Amendments, own_suffixes, write_amended
from askew.tables.cells import trimmed
from askew.tables.numbers import typed
from askew.tables.reader import read_grids
from askew.tables.roles import CONFIRMED, feature_kind, is_own
from askew.wording import quoted, refuse

# What was typed, by the table's row and column.
Entries = Mapping[tuple[int, str], str]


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
        fixed = FixedValues.of(study.space, BatchLayout.of(study, batch, batch.size).fixed)
        if fixed and not fixed.is_on_offer:
            raise SettingError(f"No design on offer has {fixed}. Change `fix`, or add that level.")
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

    def succeeded_by(self, path: Path) -> "WorkingCopy":
        """A later version of the sheet. It has its own spec only if it has had more batches."""
        with suppress(AskewError):
            if (theirs := recorded_spec(path)) is not None:
                later = batches_of(WorkingCopy(path, theirs).table).max()
                if later > batches_of(self.table).max(initial=0):
                    return WorkingCopy(path, theirs)
                layout = ("worksheet", "header", "separator", "encoding")
                saved = {key: getattr(theirs.reading, key) for key in layout}
                return WorkingCopy(path, self.spec.edited(**saved))
        with suppress(AskewError):
            _ = (same := WorkingCopy(path, self.spec)).table
            return same
        return WorkingCopy(path, replace(self.spec, reading=self.spec.reading.anywhere()))

    def with_next_batch(self) -> "WorkingCopy":
        """The sheet with the next runs marked. Its notes have the warnings about them too."""
        found = suggest(self.load())
        copy = self._successor(found.loaded.next_record)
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
        return self.amended(Amendments(cells=cells))

    def with_columns(self, names: Iterable[str]) -> "WorkingCopy":
        """With a blank column for each of these that the sheet lacks."""
        lacking = [name for name in names if self.table.find(name) is None]
        return self.amended(Amendments(columns=lacking)) if lacking else self

    def with_run(self, cells: Mapping[str, Any], results: Iterable[str]) -> "WorkingCopy":
        """With one more row, in the last batch. If it has no result yet, it gets a free well."""
        table, batches = self.table, batches_of(self.table)
        row = {
            name: self._cell(table.find(name) or name, cell) if type(cell) is str else cell
            for name, cell in cells.items()
        }
        waits = all(row.setdefault(name, "") == "" for name in results)
        if number := int(batches.max(initial=waits)):
            row[BATCH] = number
        if waits and table.find(WELL) and (plate := self.spec.batch.plate):
            taken = set(table.labels(WELL)[batches == number])
            row[WELL] = next((well for well in wells(plate, plate) if well not in taken), "")
        row = {table.find(name) or name: cell for name, cell in row.items()}
        return self.amended(Amendments(rows=[row], columns=[*row]))

    def with_repeat(
        self, row: int, settings: Iterable[str], results: Iterable[str]
    ) -> "WorkingCopy":
        names = filter(None, map(self.table.find, settings))
        cells = {name: self.table.columns[name][row] for name in names}
        return self.with_run(cells | dict.fromkeys(results := list(results), ""), results)

    def with_released(self, row: int) -> "WorkingCopy":
        """The run leaves its batch, and its design may be suggested again."""
        batch, pick = (self.table.find(name) or name for name in (BATCH, PICK))
        cells = {(row, batch): "", **({} if marked(self.table, PICK)[row] else {(row, pick): 0})}
        return self.amended(Amendments(cells=cells, columns=[batch, pick]))

    def with_confirmed(self, row: int) -> "WorkingCopy":
        name = self.table.find(CONFIRMED) or CONFIRMED
        return self.amended(Amendments(cells={(row, name): "yes"}, columns=[name]))

    def with_record(self) -> "WorkingCopy":
        """The sheet as it is handed over, from which `recorded_spec` gives today's spec."""
        if not len(table := self.table):
            return self
        copy, name = self.settled(), table.find(SETTINGS) or SETTINGS
        text = record_text(copy.spec, table, self.path)
        cells = {(row, name): text for row in rows_to_record_on(table, batches_of(table) > 0)}
        return copy.amended(Amendments(cells=cells, columns=[name]))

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
            *(n for n, r in spec.columns.items() if r.kind in ("numeric", "outcome") or r == CHEAP),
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

    def amended(self, amendments: Amendments) -> "WorkingCopy":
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
