"""The one rule by which a run finds its design: by its id, or else by its settings.

A spreadsheet rewrites labels such as 007 and true, and saves only the digits that it shows. None
of that is a change of plan, so all of it is undone here.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.tables.cells import combinations, folded, trimmed
from askew.tables.numbers import typed

# Coordinates that differ by no more than this are the same.
SAME = 1e-14


class Spellings:
    """Labels as written, and as a spreadsheet rewrites them where that leaves no doubt."""

    def __init__(self, labels: Collection[Any]) -> None:
        exact = {trimmed(str(label)): label for label in labels}
        rewritten = [(text, label) for label in labels for text in _rewritings(label)]
        self._known = _unambiguous(rewritten) | exact
        self._labels = labels

    def __contains__(self, text: str) -> bool:
        return text in self._known

    def label(self, text: str) -> Any:
        """Text that spells no label is returned as it is."""
        if text in self._known or not self._known:
            return self._known.get(text, text)
        return next((self._known[n] for n in typed(text)[:2] if n in self._known), text)

    def loosely(self, cell: Any) -> Any:
        """Whatever its case and spacing too, as another year's sheet may have "thf " for THF."""
        text = trimmed(str(cell))
        label = self.label(text)
        return self._folded.get(folded(text), folded(text)) if label is text else label

    @cached_property
    def _folded(self) -> dict[Any, Any]:
        return _unambiguous([(folded(str(label)), label) for label in self._labels])


@dataclass
class Matcher:
    """`designs` lists the known designs, and `kinds` has the kind of each of their features.

    `labels` has the known labels of each category, and of the column `id`, whose ids may all be
    whole numbers. `aliases` gives the id that stands for each replicate's own.
    """

    designs: pd.DataFrame
    kinds: Mapping[str, str]
    labels: Mapping[str, Collection[Any]] = field(default_factory=dict)
    id: str | None = None
    whole_ids: bool = False
    aliases: Mapping[str, Any] = field(default_factory=dict)
    _spellings: dict[str, Spellings] = field(default_factory=dict)

    def label(self, name: str, text: str) -> Any:
        """The label or id that the text spells. Text that spells none is returned as it is."""
        if name not in self._spellings:
            self._spellings[name] = Spellings(self.labels.get(name, ()))
        if name != self.id or text in self._spellings[name]:
            return self._spellings[name].label(text)
        if text in self.aliases:
            return self.aliases[text]
        return int(text) if self.whole_ids and text.removeprefix("-").isdecimal() else text

    def rows(self, runs: pd.DataFrame) -> Ints:
        """For each run, the design with its id or else the first with its settings, or -1."""
        by_id = self.rows_by_id(runs[self.id]) if self.id in runs else np.full(len(runs), -1)
        return np.where(by_id < 0, first_listed(self.designs[list(self.kinds)], runs), by_id)

    def rows_by_id(self, keys: Iterable[Any]) -> Ints:
        return np.array(pd.Index(self.designs[self.id]).get_indexer(pd.Index(list(keys))))

    def paired(self, runs: pd.DataFrame) -> Ints:
        """As `rows`, but no two runs share a design: equal ones are paired off in order."""
        if self.id is not None:
            return self.rows_by_id(runs[self.id])
        both = pd.concat([self.designs, runs], ignore_index=True)
        groups = pd.Series(combinations((both[name] for name in self.kinds), len(both)))
        ours, theirs = (
            pd.Index(part * len(both) + part.groupby(part).cumcount())
            for part in (groups.iloc[: len(self.designs)], groups.iloc[len(self.designs) :])
        )
        return np.array(ours.get_indexer(theirs))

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

    def restore(self, runs: pd.DataFrame) -> None:
        """`restored`, for every row, in place."""
        doubtful = np.zeros(len(runs), bool)
        for name, known in self._fractions.items():
            doubtful |= ~np.isin(runs[name].to_numpy(float), known.values)
        if doubtful.any():
            records: Any = runs[doubtful].to_dict("records")
            exact = pd.DataFrame(map(self.restored, records))
            for name in self._fractions:
                runs[name] = runs[name].astype(float)
                runs.loc[doubtful, name] = exact[name].to_numpy(float)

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


def first_listed(designs: pd.DataFrame, runs: pd.DataFrame) -> Ints:
    """For each run, the first of the designs that equals it in all their columns, or -1."""
    both = pd.concat([designs, runs], ignore_index=True)
    codes = combinations((both[name] for name in designs), len(both))
    first = np.unique(codes, return_index=True)[1][codes[len(designs) :]]
    return np.where(first < len(designs), first, -1)


def row_at(points: Floats, point: Floats, columns: Sequence[int] | None = None) -> int | None:
    """The first of the points that is this one, in these columns or in all."""
    rows = np.arange(len(points))
    for j in range(len(point)) if columns is None else columns:
        rows = rows[np.abs(points[rows, j] - point[j]) <= SAME]
    return int(rows[0]) if len(rows) else None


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


def _unambiguous(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    counts = Counter(text for text, _ in pairs)
    return {text: label for text, label in pairs if counts[text] == 1}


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
