"""A sheet's rows as runs of known designs, under whatever headings it gives them."""

import re
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints, to_python
from askew.errors import SettingError, SheetError
from askew.sheets.goals import typed_number
from askew.spaces.box import Box
from askew.spaces.columns import Categorical
from askew.spaces.matcher import Matcher
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.study.study import Study
from askew.tables import Table
from askew.tables.candidates import blank_settings, checked_numbers
from askew.tables.cells import Cells, folded, trimmed
from askew.tables.roles import blanks
from askew.tables.table import tidy
from askew.wording import listed, quoted, refuse

_SCIENTIFIC = re.compile(r"[-+]?\d[.,]\d+[eE][-+]?\d{1,3}")


class SheetMatcher(Matcher):
    @property
    def names(self) -> list[str]:
        return [name for name in (self.id, *self.kinds) if name is not None]

    @cached_property
    def needed(self) -> list[str]:
        """The features that every design has. The others are blank where they are not used."""
        return [name for name in self.kinds if not self.designs[name].hasnans]

    def with_optional(self, names: Collection[str]) -> "SheetMatcher":
        """These may be blank too, whether or not any design so far has been."""
        self.needed = [name for name in self.needed if name not in names]
        return self

    @classmethod
    def of(cls, study: Study, replicates: bool = True) -> "SheetMatcher":
        """For a study's candidates and trials. With `replicates`, their ids name candidates too."""
        space, trials, spaces = study.space, study.trials, study.spaces
        kinds, id = space.kinds, space.id
        labels: dict[str, Collection[Any]] = {}
        for j, name in enumerate(space.names):
            forms = [earlier.columns[j] for earlier in reversed(spaces)]
            if kinds[name] == "categorical":
                levels = (v for form in forms if isinstance(form, Categorical) for v in form.levels)
                labels[name] = dict.fromkeys(levels)
        others = [t.params for t in trials if t.row is None or not isinstance(space, Pool)]
        designs = pd.DataFrame(others, columns=space.names, dtype=object)
        aliases, whole_ids = {}, False
        if isinstance(space, Pool):
            designs = pd.concat([space.frame, designs]) if others else space.frame
            if id is not None:
                labels[id] = keys = to_python(space.frame[id].to_numpy())
                whole_ids = space.frame[id].dtype.kind in "iu"
                aliases = {text: keys[row] for text, row in study.listing.aliases.items()}
        elif isinstance(space, ShardedPool) and id is not None:
            # Shards have too many ids to list, but all are of one type.
            labels[id], whole_ids = {trial.key for trial in trials} - {None}, space._has_whole_ids
        matcher = cls(designs, kinds, labels, id, whole_ids, aliases if replicates else {})
        return matcher.with_optional(space.conditions.stated if isinstance(space, Box) else ())

    def runs(
        self, table: Table, source: str, by_id: bool = True, excused: Bools | bool = False
    ) -> pd.DataFrame:
        """Each row's whole design. With `by_id`, the candidate's id stands in for the features
        that the sheet lacks, and for all of them on a row that gives none. `excused` rows
        may have blanks."""
        if not len(table):
            return pd.DataFrame(columns=list(self.kinds))
        columns = headings(table, self.names)
        key = columns.pop(self.id or "", None) if by_id else None
        if (absent := [name for name in self.kinds if name not in columns]) and key is None:
            raise SheetError(
                f"{table.path.name} has no column for {listed(absent)} of {source}. Add one, with "
                f"the value that each run used. Its columns are {listed(table.names)}."
            )
        bare = np.full(len(table), key is not None)
        for heading in columns.values():
            bare &= ~table.columns[heading].filled
        needed = {columns[name]: self.kinds[name] for name in self.needed if name in columns}
        problems = blank_settings(table, needed, bare | excused)
        runs = self.read(table, columns, ~(bare | excused), problems)
        refuse(problems)
        if key is not None and (absent or bare.any()):
            rows = self._rows_by_id(table, key, bare | bool(absent), source)
            for name in self.kinds:
                theirs = self.designs[name].take(rows).reset_index(drop=True)
                runs[name] = theirs if name in absent else theirs.where(bare, runs[name])
        self.restore(runs)
        numeric = (name for name, kind in self.kinds.items() if kind == "numeric")
        return runs.assign(**{name: tidy(runs[name].to_numpy(float)) for name in numeric})

    def read(
        self, table: Table, columns: Mapping[str, str], wanted: Bools, problems: list[str]
    ) -> pd.DataFrame:
        """Each row's cells under these headings: "" for a blank label, NaN for a blank number.

        What is wrong on the `wanted` rows is added to `problems`.
        """
        runs: dict[str, Any] = {}
        for name, heading in columns.items():
            if self.kinds.get(name) == "numeric":
                unused = name not in self.needed and blanks(table, heading, "numeric")
                runs[name] = checked_numbers(table, heading, wanted & ~np.asarray(unused), problems)
                runs[name] = self._unshortened(name, table.columns[heading], runs[name])
            else:
                cells = table.columns[heading].as_text()
                labels = pd.Series([self.label(name, text) for text in cells.values], dtype=object)
                runs[name] = labels.take(cells.codes).reset_index(drop=True)
        return pd.DataFrame(runs, index=pd.RangeIndex(len(table)))

    def typed(self, settings: Iterable[str], argument: str) -> dict[str, Any]:
        """Params from texts such as "temp=62". `argument` is what messages call them."""
        params = {}
        for setting in settings:
            if (pair := assignment(setting, self.names)) is None:
                raise SettingError(
                    f"`{argument}={quoted(setting)}` names no column. Write COL=VALUE, with one of "
                    f"{listed(self.names, most=30)}."
                )
            name, text = pair
            if name in params:
                raise SettingError(f"`{argument}` gives {quoted(name)} twice. Keep one.")
            if self.kinds.get(name) == "numeric":
                params[name] = trimmed(typed_number(f"In `{argument}`, {quoted(name)}", text))
            else:
                params[name] = self.label(name, trimmed(text))
        return params

    def _unshortened(self, name: str, cells: Cells, numbers: Floats) -> Floats:
        """1.20E+05 says how many digits it has. It stands for the one known value that has them."""
        written = np.flatnonzero(cells.matching(_SCIENTIFIC, "-+0123456789"))
        if not len(written):
            return numbers
        known = np.unique(self.designs[name].to_numpy(float, na_value=np.nan))
        for row in written:
            last_digit = int(Decimal(cells[row].replace(",", ".")).as_tuple().exponent)
            half = 0.5000001 * 10.0**last_digit
            first, end = np.searchsorted(known, [numbers[row] - half, numbers[row] + half])
            if end - first == 1:
                numbers[row] = known[first]
        return numbers

    def _rows_by_id(self, table: Table, heading: str, needed: Bools, source: str) -> Ints:
        assert self.id is not None
        rows = self.rows_by_id(self.label(self.id, text) for text in table.labels(heading))
        if len(unknown := np.flatnonzero(needed & (rows < 0))):
            remedy = (
                f", which is not an id in {source}. Correct it, or add a column for each feature."
            )
            raise SheetError(table.complaint(heading, unknown, remedy))
        return rows


def assignment(text: str, names: Collection[str]) -> tuple[str, str] | None:
    """The two sides of "NAME=VALUE", if it starts with one of the names. Either may hold a "="."""
    by_fold = {folded(name): name for name in names}
    for given, value in ((text[:i], text[i + 1 :]) for i, c in enumerate(text) if c == "="):
        if folded(given) in by_fold:
            return given if given in names else by_fold[folded(given)], value
    return None


def headings(table: Table, names: Iterable[str], skipped: Collection[str] = ()) -> dict[str, str]:
    """The sheet's heading for each name that it has."""
    names = list(names)
    # A factor that differs from another only in letter case must not borrow its column.
    found = {name: name for name in names if name in table.columns}
    for name in (name for name in names if name not in found):
        close = [h for h in table.spellings(name) if h not in skipped and h not in found.values()]
        if len(close) > 1:
            raise SheetError(
                f"{quoted(name)} could be any of the columns {listed(close)} of {table.path.name}. "
                "Spell one of them exactly so, or `ignore` the others."
            )
        found |= dict(zip([name], close, strict=False))
    return {name: found[name] for name in names if name in found and found[name] not in skipped}
