"""The one rule by which a sheet's runs find their candidates.

A spreadsheet respells headings, rewrites labels such as 007 and true, and saves only the digits
that it shows. None of that is a change of plan, so all of it is undone here.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Floats, Ints, to_python
from askew.errors import SettingError, SheetError
from askew.sheets.goals import typed_number
from askew.spaces.columns import Categorical, Numeric
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.space import RowSpace, Space
from askew.study.study import Study
from askew.tables import Table
from askew.tables.candidates import blank_settings, checked_numbers
from askew.tables.cells import Cells, combinations, folded, trimmed
from askew.tables.numbers import typed
from askew.tables.roles import blanks
from askew.tables.table import tidy
from askew.wording import listed, quoted, refuse

_SCIENTIFIC = re.compile(r"[-+]?\d[.,]\d+[eE][-+]?\d{1,3}")


@dataclass
class Matcher:
    """`designs` lists the known designs, and `kinds` has the kind of each of their features.

    `labels` has the known labels of each category, and of the column `id`, whose ids may all be
    whole numbers. `aliases` gives the id that stands for each replicate's own.
    """

    designs: pd.DataFrame
    kinds: Mapping[str, str]
    labels: Mapping[str, Collection[Any]]
    id: str | None = None
    whole_ids: bool = False
    aliases: Mapping[str, Any] = field(default_factory=dict)
    _spellings: dict[str, dict[Any, Any]] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [name for name in (self.id, *self.kinds) if name is not None]

    @cached_property
    def needed(self) -> list[str]:
        """The features that every design has. The others are blank where they are not used."""
        return [name for name in self.kinds if not self.designs[name].hasnans]

    @classmethod
    def of(cls, study: Study, replicates: bool = True) -> "Matcher":
        """For a study's candidates and trials. With `replicates`, their ids name candidates too."""
        space, trials, spaces = study.space, study.trials, study.spaces
        kinds, id = kinds_of(space), space.id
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
        return cls(designs, kinds, labels, id, whole_ids, aliases if replicates else {})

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
        self._restore(runs)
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

    def label(self, name: str, text: str) -> Any:
        """The label or id that the text spells. Text that spells none is returned as it is."""
        if name not in self._spellings:
            self._spellings[name] = _spellings(self.labels.get(name, ()))
        known = self._spellings[name]
        if text in known:
            return known[text]
        if name != self.id:
            number = next((n for n in typed(text)[:2] if n in known), None) if known else None
            return text if number is None else known[number]
        if text in self.aliases:
            return self.aliases[text]
        return int(text) if self.whole_ids and text.removeprefix("-").isdecimal() else text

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

    def restored(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """The params with their lost digits, if they show one known design and no other."""
        numeric = [name for name in self._fractions if isinstance(params.get(name), int | float)]
        windows = [self._fractions[n].near(params[n]) for n in numeric if params[n] == params[n]]
        if not windows or not len(rows := min(windows, key=len)):
            return dict(params)
        near = self.designs.iloc[rows]
        for name in (name for name in self.kinds if name in params and name not in numeric):
            near = near[near[name].isin([params[name]])]
        saved = tuple(params[name] for name in numeric)
        known = set(near[numeric].astype(float).itertuples(index=False, name=None))
        shown = [design for design in known if all(map(_shows, saved, design))]
        if len(shown) != 1:
            return dict(params)
        return unrounded(params, dict(zip(numeric, shown[0], strict=True)))

    def _unshortened(self, name: str, cells: Cells, numbers: Floats) -> Floats:
        """1.20E+05 says how many digits it has. It stands for the one known value that has them."""
        written = np.flatnonzero(cells.matching(_SCIENTIFIC, "-+0123456789"))
        known = (
            np.unique(self.designs[name].to_numpy(float, na_value=np.nan)) if len(written) else ()
        )
        for row in written if len(known) else ():
            half = 0.5000001 * 10.0 ** int(
                Decimal(cells[row].replace(",", ".")).as_tuple().exponent
            )
            first, end = np.searchsorted(known, [numbers[row] - half, numbers[row] + half])
            if end - first == 1:
                numbers[row] = known[first]
        return numbers

    def _restore(self, runs: pd.DataFrame) -> None:
        doubtful = np.zeros(len(runs), bool)
        for name, known in self._fractions.items():
            doubtful |= ~np.isin(runs[name].to_numpy(float), known.values)
        if doubtful.any():
            records: Any = runs[doubtful].to_dict("records")
            exact = pd.DataFrame(map(self.restored, records))
            for name in self._fractions:
                runs[name] = runs[name].astype(float)
                runs.loc[doubtful, name] = exact[name].to_numpy(float)

    def _rows_by_id(self, table: Table, heading: str, needed: Bools, source: str) -> Ints:
        assert self.id is not None
        keys = [self.label(self.id, text) for text in table.labels(heading)]
        rows: Ints = pd.Index(self.designs[self.id]).get_indexer(pd.Index(keys))
        if len(unknown := np.flatnonzero(needed & (rows < 0))):
            remedy = (
                f", which is not an id in {source}. Correct it, or add a column for each feature."
            )
            raise SheetError(table.complaint(heading, unknown, remedy))
        return rows

    @cached_property
    def _fractions(self) -> dict[str, "_Sorted"]:
        """The numeric features that have digits to lose."""
        names = (name for name, kind in self.kinds.items() if kind == "numeric")
        columns = {name: self.designs[name].to_numpy(float, na_value=np.nan) for name in names}
        return {name: _Sorted(values) for name, values in columns.items() if (values % 1 > 0).any()}


class _Sorted:
    def __init__(self, values: Floats) -> None:
        self.rows = np.argsort(values)
        self.values = values[self.rows]

    def near(self, saved: float) -> Ints:
        """The rows whose value could have been rounded to this."""
        reach = _reach(saved)
        first, last = np.searchsorted(self.values, [saved - reach, saved + reach])
        return self.rows[first : last + 1]


def kinds_of(space: Space) -> dict[str, str]:
    if isinstance(space, RowSpace):
        return space.kinds
    return {c.name: "numeric" if isinstance(c, Numeric) else "categorical" for c in space.columns}


def assignment(text: str, names: Collection[str]) -> tuple[str, str] | None:
    """The two sides of "NAME=VALUE", if it starts with one of the names. Either may hold a "="."""
    by_fold = {folded(name): name for name in names}
    for given, value in ((text[:i], text[i + 1 :]) for i, c in enumerate(text) if c == "="):
        if folded(given) in by_fold:
            return given if given in names else by_fold[folded(given)], value
    return None


def first_listed(designs: pd.DataFrame, runs: pd.DataFrame) -> Ints:
    """For each run, the first of the designs that equals it in all their columns, or -1."""
    both = pd.concat([designs, runs], ignore_index=True)
    codes = combinations((both[name] for name in designs), len(both))
    first = np.unique(codes, return_index=True)[1][codes[len(designs) :]]
    return np.where(first < len(designs), first, -1)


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


def unrounded(params: Mapping[str, Any], planned: Mapping[str, Any]) -> dict[str, Any]:
    """The params, with the planned value in place of each number that only shows it."""
    lost = {n: v for n, v in planned.items() if isinstance(v, float) and params.get(n, v) != v}
    return {**params, **{name: v for name, v in lost.items() if _shows(params[name], v)}}


def _shows(saved: Any, exact: float) -> bool:
    """Whether a spreadsheet could have saved `exact` so: 0.33 for a third, but not 62 for 61.7."""
    if not isinstance(saved, int | float) or math.isnan(saved) or math.isnan(exact):
        return bool(saved != saved and exact != exact)
    return saved == exact or (not exact.is_integer() and abs(saved - exact) <= _reach(saved))


def _reach(saved: float) -> float:
    """Half a unit in the last place. With under two decimals, at most a thousandth of it."""
    places = max(-int(Decimal(repr(float(saved))).normalize().as_tuple().exponent), 0)
    half = 0.5000001 * 10.0**-places
    return half if places >= 2 else min(half, 0.001 * abs(saved))


def _spellings(labels: Collection[Any]) -> dict[Any, Any]:
    """Each label as written, and as a spreadsheet rewrites it where that leaves no doubt."""
    exact = {trimmed(str(label)): label for label in labels}
    rewritten = [(text, label) for label in labels for text in _rewritings(label)]
    counts = Counter(text for text, _ in rewritten)
    return {text: label for text, label in rewritten if counts[text] == 1} | exact


def _rewritings(label: Any) -> list[Any]:
    """A label that is a number is found by its value, however that is written."""
    text = str(label)
    if label is None:
        return [""]
    if text.lower() in ("true", "false"):
        return [text.upper(), text.lower(), text.title()]
    if isinstance(label, int | float):
        return [label]
    if text.endswith(" 00:00:00"):
        return [text.removesuffix(" 00:00:00")]
    if text.endswith(".0") and text[:-2].isdigit():
        return [text[:-2]]
    return [text.lstrip("0") or "0"] if text[:1] == "0" and text.isdigit() else []
