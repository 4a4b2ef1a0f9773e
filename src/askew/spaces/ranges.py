"""The factors of a sheet's campaign as ranges and levels, so that nobody has to type out a grid."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools
from askew.errors import Remark, SpaceError
from askew.spaces.axes import as_given
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.factors import Choice, Factor, Integer, Real
from askew.spaces.pool import Pool
from askew.tables.cells import folded, trimmed
from askew.wording import did_you_mean, listed, quoted

MOST_LISTED, SAMPLED = 50_000, 20_000
_FORMS = 'Write it as ["DMF", "EtOH"] or as { low = 20, high = 100, step = 10 }.'
_RANGE_OR_LIST = re.compile(r"[\d.]+ ?(-|–|to|\.\.) ?[\d.]+|.*, .*")
_COMMON_KEYS = ("when", "or_blank", "assumed")


@dataclass(frozen=True)
class Setting:
    """A factor as a sheet has it.

    `retired` levels were used by earlier runs, and are no longer on offer. It is blank except
    `when` a condition holds, and may be blank anywhere if `or_blank`. If it was `assumed` from a
    log, and not declared, a later run that lies outside it draws only a warning.
    """

    factor: Factor
    retired: tuple[Any, ...] = ()
    when: str = ""
    or_blank: bool = False
    assumed: bool = False

    @property
    def is_optional(self) -> bool:
        return bool(self.when or self.or_blank)

    @classmethod
    def of(cls, entry: Any) -> "Setting":
        """From its entry under [factors]."""
        if not isinstance(entry, dict):
            if isinstance(entry, str) and _RANGE_OR_LIST.fullmatch(entry):
                raise SpaceError(f"{quoted(entry)} would be one label. {_FORMS}")
            return cls(Choice(_levels(entry)))
        factor: Factor
        if "levels" in map(str.lower, entry):
            keys = ["levels", "numeric", "retired", *_COMMON_KEYS]
            entry = with_keys(entry, keys, "A list of levels")
            factor = Choice(_levels(entry["levels"]), _flag(entry, "numeric"))
        else:
            keys = ["low", "high", "step", "log", "or_zero", *_COMMON_KEYS]
            factor = _range(entry := with_keys(entry, keys, "A range"))
        retired = _levels(entry.get("retired", []))
        if both := [level for level in retired if level in getattr(factor, "levels", ())]:
            raise SpaceError(f"{listed(both)} is both a level and retired. Keep it in one list.")
        if not isinstance(when := entry.get("when", ""), str):
            raise SpaceError(f'when is text, such as "model = svm", not {when!r}.')
        flags = (bool(_flag(entry, key)) for key in ("or_blank", "assumed"))
        return cls(factor, tuple(retired), when, *flags)

    def entry(self) -> Any:
        if isinstance(factor := self.factor, Choice):
            entry: dict[str, Any] = {"levels": list(factor.levels)}
            if factor.numeric != Choice(factor.levels).numeric:
                entry["numeric"] = False
        else:
            entry = {"low": factor.low, "high": factor.high}
            entry |= {key: v for key in ("step", "log", "or_zero") if (v := getattr(factor, key))}
        entry |= {key: v for key in _COMMON_KEYS if (v := getattr(self, key))}
        entry |= {"retired": list(self.retired)} if self.retired else {}
        return entry["levels"] if len(entry) == 1 else entry


@dataclass(frozen=True)
class Ranges:
    settings: Mapping[str, Setting]
    constraints: Sequence[str] = ()

    @cached_property
    def box(self) -> Box:
        return Box(self.factors, self.constraints)

    @property
    def factors(self) -> dict[str, Factor]:
        """Each with its condition, and with any retired levels that a rule may name."""
        whens = (each.when for each in self.settings.values())
        conditions, factors = " ".join([*whens, *self.constraints]), {}
        for name, each in self.settings.items():
            factor = replace(each.factor, when=each.when)
            if isinstance(factor, Choice) and name in conditions:
                factor = replace(factor, retired=each.retired)
            factors[name] = factor
        return factors

    def space(self) -> Pool | Box:
        """A grid of up to 50,000 designs is listed as a pool, and anything larger stays a box.

        A box has no blanks that nothing explains, so 20,000 of its designs stand in for such a one.
        """
        box, loose = self.box, [j for j, each in enumerate(self.settings.values()) if each.or_blank]
        if (points := box.listing(MOST_LISTED)) is None:
            if not loose:
                return box
            points = box.sample(SAMPLED, 0)
        values, rng = box.axes.nearest(box.axes.values(points)), np.random.default_rng(0)
        for j in loose:
            if 2 * len(values) <= MOST_LISTED:
                values = np.vstack([values, values])
                values[len(values) // 2 :, j] = np.nan
            else:
                values[rng.random(len(values)) < 1 / 3, j] = np.nan
        values[box.conditions.idle(values)] = np.nan
        columns = {}
        for (name, factor), cells in zip(box.factors.items(), values.T, strict=True):
            numbers, which = np.unique(cells, return_inverse=True)
            levels = [None if math.isnan(v) else as_given(factor, v) for v in numbers.tolist()]
            kind = None if box.kinds[name] == "numeric" else object
            columns[name] = pd.Series(levels, dtype=kind).take(which).reset_index(drop=True)
        frame = pd.DataFrame(columns).drop_duplicates().reset_index(drop=True)
        log = [c.name for c in box.columns if isinstance(c, Numeric) and (c.log or c.knee)]
        return Pool.rebuilt(frame, None, box.kinds, log, {})

    def allows(self, runs: pd.DataFrame) -> Bools:
        """Whether each could be run again, on the grid or off it."""
        box, allowed, designs = self.box, np.zeros(len(runs), bool), {}
        usual = {name: box.resting[name] for name, each in self.settings.items() if each.or_blank}
        for i, run in enumerate(runs[box.names].to_dict("records")):
            with suppress(SpaceError):
                designs[i] = box.design(usual | {str(n): v for n, v in run.items() if pd.notna(v)})
        allowed[list(designs)] = box.allows(list(designs.values()))
        return allowed


def read_settings(written: Any) -> tuple[dict[str, Setting], list[Any]]:
    """From the table [factors], with any constraints that were written below it."""
    if not isinstance(written, dict):
        raise SpaceError('List the factors under [factors], as in base = ["KOH", "DBU"].')
    settings, seen, rules = {}, set(), []
    for key, entry in written.items():
        if (name := " ".join(trimmed(key).split())).lower() == "constraints":
            # Written below [factors], the list belongs to that table as far as TOML can tell.
            rules += _as_list(entry)
            continue
        if folded(name) in seen:
            raise SpaceError(f"Two factors are named {quoted(name)}. Rename one of them.")
        seen.add(folded(name))
        try:
            settings[name] = Setting.of(entry)
        except SpaceError as error:
            raise SpaceError(Remark(f"Factor {quoted(name)}: ", error.message)) from None
    return settings, rules


def _range(entry: dict[str, Any]) -> Real | Integer:
    if "low" not in entry or "high" not in entry:
        raise SpaceError(f"A range needs both low and high. {_FORMS}")
    log, or_zero = bool(_flag(entry, "log")), bool(_flag(entry, "or_zero"))
    ends = entry["low"], entry["high"]
    for key in ("low", "high", "step"):
        if type(entry.get(key, 0)) not in (int, float):
            raise SpaceError(f"{key} must be a number, not {entry[key]!r}. {_FORMS}")
    if all(isinstance(number, int) for number in (*ends, entry.get("step"))):
        return Integer(*ends, log=log, step=entry["step"], or_zero=or_zero)
    return Real(*ends, log=log, step=entry.get("step"), or_zero=or_zero, bench=True)


def _levels(entry: Any) -> list[Any]:
    levels = [trimmed(level) if isinstance(level, str) else level for level in _as_list(entry)]
    for level in levels:
        if level == "" or not isinstance(level, str | int | float):
            raise SpaceError(f"A level must be a label or a number, not {level!r}. {_FORMS}")
        if isinstance(level, int) and abs(level) > 2**53:
            raise SpaceError(f"The level {quoted(level)} has too many digits. Put it in quotes.")
    if len({str(level) for level in levels}) < len(levels):
        raise SpaceError(f"A level is listed twice in {listed(levels)}. Remove one.")
    return levels


def _flag(entry: dict[str, Any], key: str) -> bool | None:
    if (value := entry.get(key)) is None or isinstance(value, bool):
        return value
    raise SpaceError(f"{key} must be true or false, without quotes, not {value!r}.")


def with_keys(table: Mapping[str, Any], known: Sequence[str], what: str) -> dict[str, Any]:
    """A misspelt key is refused: ignoring it would quietly change the space."""
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if (lower := key.lower()) not in known or lower in lowered:
            place = " Constraints go at the top of the file." if lower == "constraints" else ""
            raise SpaceError(
                f"{what} cannot have the key {quoted(key)}.{did_you_mean(key, known)} "
                f"Use only {', '.join(known)}, once each.{place}"
            )
        lowered[lower] = value
    return lowered


def _as_list(entry: Any) -> list[Any]:
    return list(entry) if isinstance(entry, list) else [entry]
