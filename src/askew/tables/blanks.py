"""Settings that apply only sometimes: blanks that another column explains mean "not used here".

A column explains blanks if they fall on all the rows with certain of its values, and on no others.
A column of names does that for any blank at all, so the match must also be unlikely to be chance.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Bools, Ints, plain
from askew.wording import quoted

_NOTHING = {"none", "no", "nil", "off", "false", "without", "neat", "n/a", "-", "–", "—"}
# How likely the match may be by chance. A label is a natural switch: one model without k, beside
# another with two values of it, is enough. Numbers seldom are, so they share one small allowance.
_CHANCE_FOR_A_LABEL, _CHANCE_FOR_ALL_NUMBERS = 1 / 3 + 1e-9, 0.05
_FEW_VALUES = 12
_MOST_NAMED = 5
_ROWS_GLANCED_AT = 1_000


@dataclass(frozen=True)
class Condition:
    """A setting is not used where `column` has one of `values`, among which None is a blank.

    If those are all of the column's numbers on one side of a cut, `span` holds that whole side.
    """

    column: str
    values: tuple[Any, ...]
    span: tuple[float, float] | None = None

    def holds(self, value: Any) -> bool:
        if self.span and isinstance(value, int | float):
            return self.span[0] <= value <= self.span[1]
        return (value.strip() if isinstance(value, str) else value) in self.values

    def __str__(self) -> str:
        """As in "'model' is 'bayes' or 'tree'"."""
        words = [f"{v:g}" if type(v) is float else quoted(v) for v in self.values if v is not None]
        if self.span and len(words) > 1:
            low, high = self.span
            words = [f"at most {high:g}" if math.isinf(low) else f"at least {low:g}"]
        if len(words) > _MOST_NAMED + 1:
            words[_MOST_NAMED:] = [f"one of {len(words) - _MOST_NAMED:,} others"]
        words += ["blank"] if None in self.values else []
        return f"{quoted(self.column)} is {' or '.join(words)}"


class _Switch(NamedTuple):
    """A column that may explain blanks. Row i has `values[codes[i]]`, and the last is None."""

    name: str
    values: list[Any]
    codes: Ints
    numeric: bool


def explain_blanks(settings: pd.DataFrame) -> dict[str, Condition]:
    """For each column whose blanks (NaN or None) are explained, where it is not used.

    Columns of a numeric dtype are quantities, and the others labels. Give no ids and no outcomes.
    """
    blanks = {str(name): cells.isna().to_numpy() for name, cells in settings.items()}
    waiting = {name: blank for name, blank in blanks.items() if blank.any() and not blank.all()}
    if not waiting:
        return {}
    # A replicate repeats its row's blanks, and so is no further evidence.
    distinct = ~settings.duplicated().to_numpy()
    waiting = {name: blank[distinct] for name, blank in waiting.items()}
    found: dict[str, Condition] = {}
    # A column with blanks explains others only once it is explained itself. Otherwise the two
    # empty cells of a half-filled row would vouch for each other.
    known = [name for name, blank in blanks.items() if not blank.any()]
    while known and waiting:
        switches = [_switch(name, settings[name][distinct]) for name in known]
        glance = np.column_stack([switch.codes[:_ROWS_GLANCED_AT] for switch in switches])
        known = []
        for name, blank in list(waiting.items()):
            first = np.array([switch.codes[blank.argmax()] for switch in switches])
            refuted = (glance[~blank[:_ROWS_GLANCED_AT]] == first).any(axis=0)
            matches = [
                _match(switches[j], blank, len(blanks) - 1) for j in np.flatnonzero(~refuted)
            ]
            if best := min(filter(None, matches), key=lambda match: match[0], default=None):
                found[name] = best[1]
                known.append(name)
                del waiting[name]
    return {name: found[name] for name in blanks if name in found}


def is_nothing(label: Any) -> bool:
    return isinstance(label, str) and label.strip().lower() in _NOTHING


def stray_blanks(settings: pd.DataFrame, name: str) -> Ints:
    """The rows to name in refusing a column: blanks that the likeliest explanation leaves over."""
    blank = settings[name].isna().to_numpy()
    strays, least = blank, blank.sum()
    for other in settings.columns.drop(name):
        codes = _switch(other, settings[other]).codes
        idle = np.bincount(codes, ~blank) == 0
        left = blank & ~idle[codes]
        # The likeliest is the shortest to state: its values, and then its exceptions.
        if left.any() and (length := len(np.unique(codes[blank & ~left])) + left.sum()) < least:
            strays, least = left, length
    return np.flatnonzero(strays)


def _switch(name: str, cells: "pd.Series[Any]") -> _Switch:
    numeric = cells.dtype.kind in "iuf"
    codes, values = pd.factorize(cells)
    if numeric and (len(values) == len(cells) or len(values) > max(_FEW_VALUES, len(cells) // 2)):
        # Of a quantity whose values hardly repeat, only "none of it" can be a reason.
        codes = np.where(codes < 0, -1, (cells != 0).to_numpy(int, na_value=1))
        values = pd.Index([0, math.nan])
    listed = [*map(plain, values), None]
    return _Switch(name, listed, codes % len(listed), numeric)


def _match(switch: _Switch, blank: Bools, columns: int) -> tuple[float, Condition] | None:
    """The condition, after the logarithm of how likely it is by chance against what is allowed."""
    sizes = np.bincount(switch.codes, minlength=len(switch.values))
    idle = np.bincount(switch.codes[blank], minlength=len(sizes)) > 0
    if sizes[idle].sum() != (count := int(blank.sum())):
        return None
    values = tuple(switch.values[code] for code in np.flatnonzero(idle))
    # Of all the ways to place this many blanks, those that fill values as frequent as these.
    ways = sum(
        _log_choose(int((sizes == size).sum()), int(chosen))
        for size, chosen in zip(*np.unique(sizes[idle], return_counts=True), strict=True)
    )
    span, allowed = None, _CHANCE_FOR_A_LABEL
    if all(value is None or is_nothing(str(value)) for value in values):
        ways = -math.inf
    elif switch.numeric:
        numbers, allowed = np.array(switch.values[:-1], float), _CHANCE_FOR_ALL_NUMBERS / columns
        if count < 2 or np.isnan(numbers[idle[:-1]]).any():
            return None
        if span := _span(numbers[idle[:-1]], numbers[~idle[:-1]]):
            ways = min(ways, math.log(2))
    excess = ways - _log_choose(len(blank), count) - math.log(allowed)
    return (excess, Condition(switch.name, values, span)) if excess <= 0 else None


def _span(idle: Any, used: Any) -> tuple[float, float] | None:
    if idle.max() < used.min(initial=math.inf):
        return -math.inf, float(idle.max())
    return (float(idle.min()), math.inf) if idle.min() > used.max() else None


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
