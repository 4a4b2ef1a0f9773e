"""Two versions of a campaign's sheet as one, which has the runs and the cells of both."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools, Ints
from askew.errors import SheetError
from askew.sheets.batches import WELL
from askew.sheets.forms import shown
from askew.sheets.marks import REASON
from askew.sheets.matching import SheetMatcher, headings
from askew.sheets.record import BATCH, CHECK, EARLIER, PICK, SETTINGS, batches_of, marked
from askew.sheets.ways import CHEAP
from askew.sheets.working_copy import WorkingCopy
from askew.spaces.matcher import Matcher
from askew.tables import Table
from askew.tables.amendments import Amendments
from askew.tables.candidates import IGNORED
from askew.tables.replacement import comparable
from askew.tables.roles import blanks, is_derived, kinds_in
from askew.wording import counted, listed

Choice = Literal["ours", "theirs", "both"]
_MARKS = (BATCH, PICK, WELL, REASON, CHECK)


class Conflict(NamedTuple):
    """One of our rows, with our cell and theirs for each column in which they differ."""

    row: int
    cells: dict[str, tuple[str, str]]


class Merged(NamedTuple):
    """`rows` says where each of our rows went, or has -1. They have `moved` if the copy is their
    file. It has `spare` candidates of ours that theirs lacks."""

    copy: WorkingCopy
    rows: Ints
    moved: bool
    news: str
    spare: int


@dataclass(frozen=True)
class _Side:
    """`designs` has the settings that both sides have, and `names` the heading of each column."""

    copy: WorkingCopy
    names: dict[str, str]
    designs: pd.DataFrame
    results: list[str]

    @cached_property
    def table(self) -> Table:
        return self.copy.table

    def filled(self, name: str) -> Bools:
        """A word such as pending is no result."""
        if name not in self.names:
            return np.zeros(len(self.table), bool)
        return ~blanks(self.table, self.names[name], "numeric" if name in self.results else "")

    def keys(self, name: str) -> Any:
        """Equal for cells that say the same, and "" for a blank."""
        if name not in self.names:
            return np.full(len(self.table), "", object)
        keys = self.table.columns[self.names[name]].map(comparable).array()
        if name in self.designs:
            keys = np.where(self.designs[name].isna(), keys, self.designs[name].to_numpy(object))
        return np.where(self.filled(name), keys, "")

    @cached_property
    def done(self) -> Bools:
        return np.asarray(np.any([self.filled(name) for name in self.results], axis=0))

    @cached_property
    def planned(self) -> Bools:
        return marked(self.table, BATCH) | marked(self.table, PICK)


class Merge:
    """Rows are paired by id or by settings, wherever they stand. A blank never erases a value.

    Their file is the one that is kept if it is a later version of ours, as it may have new notes
    and formulas. A sheet of other runs is added to ours.
    """

    def __init__(self, ours: WorkingCopy, path: Path) -> None:
        theirs = _with_new_names(ours.succeeded_by(path), ours := ours.settled())
        spec, table = ours.spec, ours.table
        results = [n for n in spec.goals.wanted if n not in kinds_in(spec.columns)]
        results += [n for n, role in spec.columns.items() if role == CHEAP and table.find(n)]
        names = list(dict.fromkeys([*(table.find(n) or n for n in results), *table.names]))
        results, found = names[: len(results)], headings(theirs.table, names)
        found |= {n: n for n in theirs.table.names if n not in found.values()}
        kinds = {table.find(n) or n: kind for n, kind in kinds_in(spec.columns).items()}
        ids = (table.find(n) for n, role in spec.columns.items() if role.kind == "id")
        self._id = next((name for name in ids if name in found), None)
        self._recorded = bool(marked(theirs.table, SETTINGS).any())
        lacking = [name for name in kinds if name in table.columns and name not in found]
        if not found.keys() & results:
            raise SheetError(theirs.table.no_column(results[0]))
        if lacking and (len(lacking) == len(kinds) or not self._recorded) and not self._id:
            raise SheetError(
                f"{path.name} has no column for {listed(lacking)}, so its runs cannot be matched "
                "to these. Add that, or choose this campaign's own workbook."
            )
        kinds = {n: kind for n, kind in kinds.items() if n in found and n in table.columns}
        labels = {n: set(table.labels(n)) for n, kind in kinds.items() if kind != "numeric"}
        matcher = SheetMatcher(pd.DataFrame(columns=[*kinds]), kinds, labels)
        own = {name: name for name in table.names}

        def designs(table: Table, names: Mapping[str, str]) -> pd.DataFrame:
            return matcher.read(table, {n: names[n] for n in kinds}, np.zeros(len(table), bool), [])

        matcher = SheetMatcher(designs(table, own), kinds, labels)
        matcher.restore(runs := designs(theirs.table, found))
        self._ours = _Side(ours, own, matcher.designs, results)
        self._theirs = _Side(theirs, found, runs, results)
        self._pairs = np.full(len(table), -1)
        for keys, among in self._ways_to_match():
            self._pair(keys, among)

    @cached_property
    def conflicts(self) -> list[Conflict]:
        rows, found = np.flatnonzero(self._pairs >= 0), dict[int, dict[str, tuple[str, str]]]()
        for name in (n for n in self._ours.names if n in self._theirs.names and not is_derived(n)):
            ours, theirs = self._ours.keys(name)[rows], self._theirs.keys(name)[self._pairs[rows]]
            there = self._theirs.table.columns[self._theirs.names[name]]
            for row in rows[(ours != theirs) & (ours != "") & (theirs != "")].tolist():
                here = self._ours.table.columns[name][row]
                found.setdefault(row, {})[name] = shown(here), shown(there[self._pairs[row]])
        return [Conflict(*each) for each in sorted(found.items())]

    def merged(self, choices: Mapping[int, Choice], prune: bool = False) -> Merged:
        """`choices` settle the conflicts, by row. With `prune`, candidates that their version
        lacks are left out, unless they were run or planned."""
        ours, theirs, pairs = self._ours, self._theirs, self._pairs.copy()
        pairs[[row for row, choice in choices.items() if choice == "both"]] = -1
        mine = np.flatnonzero(pairs >= 0)
        only_ours = np.flatnonzero(pairs < 0)
        only_theirs = np.setdiff1d(np.arange(len(theirs.table)), pairs)
        runs = only_ours[(ours.done | ours.planned)[only_ours]]
        moved = self._is_version
        added = (runs if prune else only_ours) if moved else only_theirs
        base, other = (theirs, ours) if moved else (ours, theirs)
        into, out_of = (pairs[mine], mine) if moved else (mine, pairs[mine])
        names = {n: base.names.get(n, n) for n in other.names if other.filled(n).any()}
        names.pop(SETTINGS, None)
        changes = Amendments(rows=[{} for _ in added], columns=[*names.values()])
        new_rows: list[Any] = changes.rows
        # Our marks stand, unless a later batch of theirs has asked for the row by another way.
        here, there = batches_of(ours.table)[mine], batches_of(theirs.table)[pairs[mine]]
        overtaken = theirs.filled(EARLIER)[pairs[mine]] & (there > here) & (here > 0)
        ours_win = ours.planned[mine] & ~overtaken
        for name, heading in names.items():
            source = other.names[name]
            as_typed = name in base.designs and base.designs[name].dtype == object
            cells = other.table.columns[source].array() if as_typed else other.table.native(source)
            if is_derived(name):
                taken = ours_win if moved else ~ours_win
                taken = taken & (base.keys(name)[into] != other.keys(name)[out_of])
            else:
                taken = other.filled(name)[out_of] & ~base.filled(name)[into]
                for row in (each.row for each in self.conflicts if name in each.cells):
                    taken[mine == row] = choices[row] == ("ours" if moved else "theirs")
            changes.cells |= {
                (int(i), heading): cells[j] for i, j in zip(into[taken], out_of[taken], strict=True)
            }
            repeated = np.zeros(len(cells), bool)
            if name == self._id:
                repeated = pd.Index(other.keys(name), dtype=object).isin(base.keys(name))
            for cells_of_row, j in zip(new_rows, added, strict=True):
                if cells[j] != "" and not repeated[j]:
                    cells_of_row[heading] = cells[j]
        for row in new_rows:
            row |= {base.names[n]: "" for n in base.results if n in base.names} | row
        # A batch that was released here stays so.
        if moved and BATCH in theirs.names:
            released = mine[ours.planned[mine] & ~ours.filled(BATCH)[mine]]
            changes.cells |= {(int(i), theirs.names[BATCH]): "" for i in pairs[released]}
        for row, batch in self._renumbered(pairs).items():
            (at,) = np.flatnonzero(pairs == row).tolist() or [-1]
            if moved or at >= 0:
                changes.cells[row if moved else at, base.names[BATCH]] = batch
            else:
                new_rows[added.tolist().index(row)][base.names[BATCH]] = batch
        rows = pairs if moved else np.arange(len(pairs))
        if moved:
            rows[added] = len(theirs.table) + np.arange(len(added))
        spare = len(added) - len(runs) if moved else 0
        news = self._news(choices, mine, only_theirs, runs if moved else runs[:0], spare)
        if prune:
            news = f"Left out {counted(len(only_ours) - len(runs), 'candidate')}."
        copy = base.copy.amended(changes) if changes.cells or changes.rows else base.copy
        return Merged(
            replace(copy, notes=[*ours.copy.notes, *copy.notes]), rows, moved, news, spare
        )

    @property
    def _is_version(self) -> bool:
        return self._recorded or 2 * (self._pairs >= 0).sum() >= len(self._pairs)

    def _ways_to_match(self) -> Iterator[tuple[list[str], list[Bools]]]:
        """The surest first: the columns that must agree, and each side's rows that may pair."""
        sides, settings = (self._ours, self._theirs), list(map(str, self._ours.designs))
        every, results = [np.ones(len(side.table), bool) for side in sides], self._ours.results
        planned, done = [side.planned for side in sides], [side.done for side in sides]
        if self._id is not None:
            yield [self._id, *settings], [side.filled(self._id) for side in sides]
            yield [self._id], [side.filled(self._id) for side in sides]
        yield [*settings, BATCH, PICK], planned
        # A run that differed from its plan, unless it is a candidate that was planned anew.
        listed = self._ours.copy.spec.space == "list"
        if not listed:
            yield list(_MARKS), [side.filled(PICK) for side in sides]
        if settings:
            yield [*settings, *results], done
            yield settings, every
        yield list(_MARKS), [side.filled(PICK) for side in sides]
        # A setting that was corrected on one side.
        for name in settings if self._is_version else ():
            yield [*(other for other in settings if other != name), *results], done

    def _pair(self, names: list[str], among: list[Bools]) -> None:
        ours = np.flatnonzero(among[0] & (self._pairs < 0))
        theirs = np.setdiff1d(np.flatnonzero(among[1]), self._pairs)
        if len(ours) and len(theirs):
            designs, runs = (
                pd.DataFrame({name: side.keys(name)[rows] for name in names})
                for side, rows in ((self._theirs, theirs), (self._ours, ours))
            )
            found = Matcher(designs, dict.fromkeys(names, "categorical")).paired(runs)
            self._pairs[ours[found >= 0]] = theirs[found[found >= 0]]

    def _renumbered(self, pairs: Ints) -> dict[int, int]:
        """By their row, a new number for a batch that each side planned in its own way."""
        ours, theirs = batches_of(self._ours.table), batches_of(self._theirs.table)
        theirs_alone = (theirs > 0) & self._theirs.filled(PICK)
        theirs_alone[pairs[(pairs >= 0) & self._ours.planned]] = False
        rivals = ours[(ours > 0) & self._ours.filled(PICK) & ~np.r_[theirs > 0, False][pairs]]
        clashes = np.intersect1d(theirs[theirs_alone], rivals).tolist()
        last = int(max(ours.max(initial=0), theirs.max(initial=0)))
        rows = np.flatnonzero(theirs_alone & np.isin(theirs, clashes)).tolist()
        return {row: last + 1 + clashes.index(theirs[row]) for row in rows}

    def _news(
        self, choices: Mapping[int, Choice], mine: Ints, new: Ints, kept: Ints, spare: int
    ) -> str:
        ours, theirs, pairs = self._ours, self._theirs, self._pairs[mine]

        def only_in(one: _Side, rows: Ints, other: _Side, others: Ints, results: bool) -> int:
            names = (n for n in one.names if not is_derived(n) and (n in one.results) == results)
            return sum(int((one.filled(n)[rows] & ~other.filled(n)[others]).sum()) for n in names)

        def in_words(counts: Mapping[str, int]) -> str:
            return listed([counted(n, what) for what, n in counts.items() if n], str)

        taken = {
            "result": only_in(theirs, pairs, ours, mine, True),
            "other cell": only_in(theirs, pairs, ours, mine, False),
            "new row": len(new),
            "correction": sum(choice == "theirs" for choice in choices.values()),
        }
        ours_alone = {
            "result": only_in(ours, mine, theirs, pairs, True),
            "run": len(kept),
            "candidate": spare,
        }
        name = theirs.table.path.name
        news = f"Took in {in_words(taken)} from {name}." if any(taken.values()) else ""
        news = news or f"{name} has nothing new."
        lacked = f" Kept {in_words(ours_alone)} that it lacks."
        return news + (lacked if any(ours_alone.values()) else "")


def _with_new_names(theirs: WorkingCopy, ours: WorkingCopy) -> WorkingCopy:
    """A factor that was renamed here since left its old column behind, by which it is known."""
    table, there, cells = ours.table, theirs.table, dict[tuple[int, str], Any]()
    left = [n for n, role in ours.spec.columns.items() if role == IGNORED and there.find(n)]
    for name in (n for n in ours.spec.factors if table.find(n) and not there.find(n)):
        new = table.columns[table.column(name)].map(comparable).array()
        for old in filter(table.find, left):
            was = table.columns[table.column(old)].map(comparable)
            if 2 * (was.array() == new)[was.filled].sum() > was.filled.sum():
                column = there.columns[there.column(old)]
                cells |= {(row, name): column[row] for row in range(len(there))}
                break
    names = [*dict.fromkeys(name for _, name in cells)]
    return theirs.amended(Amendments(cells=cells, columns=names)) if cells else theirs
