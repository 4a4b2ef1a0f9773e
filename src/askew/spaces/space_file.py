"""A space from a TOML file of factors and constraints, so that nobody has to type out a grid."""

import re
import tomllib
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.errors import SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import Numeric
from askew.spaces.factors import Choice, Factor, Integer, Real
from askew.spaces.pool import Pool
from askew.tables.cells import folded, trimmed
from askew.tables.reading import decode, read_bytes
from askew.wording import did_you_mean, listed, quoted

MOST_LISTED = 50_000
_MOST_BYTES = 1 << 20
_FORMS = 'Write it as ["DMF", "EtOH"] or as { low = 20, high = 100, step = 10 }.'


class SpaceFile(NamedTuple):
    """`retired` holds the levels that earlier runs used, and that are no longer on offer."""

    box: Box
    retired: dict[str, list[Any]]
    warnings: list[str]

    def space(self) -> Pool | Box:
        """A grid of up to 50,000 designs is listed as a pool. Anything larger stays a box."""
        if (points := self.box.listing(MOST_LISTED)) is None:
            return self.box
        columns = {}
        for j, column in enumerate(self.box.columns):
            _, first, which = np.unique(points[:, j], return_index=True, return_inverse=True)
            levels = [design.params[column.name] for design in self.box.designs_at(points[first])]
            kind = None if isinstance(column, Numeric) else object
            columns[column.name] = pd.Series(levels, dtype=kind).take(which).reset_index(drop=True)
        numeric = [c for c in self.box.columns if isinstance(c, Numeric)]
        return Pool(
            pd.DataFrame(columns),
            numeric=[column.name for column in numeric],
            categorical=[self.box.names[j] for j in self.box.categorical_positions],
            log=[column.name for column in numeric if column.log],
        )


def is_space_file(path: str | PathLike[str]) -> bool:
    return Path(path).suffix.lower() == ".toml"


def read_space_file(path: str | PathLike[str]) -> SpaceFile:
    document, warnings = _document(path)
    try:
        return SpaceFile(*declared_space(document), warnings)
    except SpaceError as error:
        raise SpaceError(f"In {Path(path).name}: {error}") from None


def factor_entries(path: str | PathLike[str]) -> tuple[dict[str, Any], list[str]]:
    """The factors and constraints of a valid file, as they were written."""
    read_space_file(path)
    return _entries(_document(path)[0])


def outcome_entries(path: str | PathLike[str]) -> dict[str, Any]:
    """The file's [outcomes], as they were written."""
    entries = {key.lower(): value for key, value in _document(path)[0].items()}.get("outcomes", {})
    if not isinstance(entries, dict) or "constraints" in map(str.lower, entries):
        raise SpaceError(
            f'In {Path(path).name}: Under [outcomes], list only lines such as yield = "max". '
            "Constraints go at the top of the file."
        )
    return entries


def _document(path: str | PathLike[str]) -> tuple[dict[str, Any], list[str]]:
    name = Path(path).name
    warnings: list[str] = []
    text, _ = decode(read_bytes(Path(path), _MOST_BYTES), name, None, warnings)
    try:
        document = tomllib.loads(re.sub(r"\r\n?", "\n", text))
        repr(document)  # what is too deep, or has too many digits, to be quoted in a message
        return document, warnings
    except (ValueError, RecursionError) as error:
        raise SpaceError(
            f"{name} is not valid TOML: {error}. Labels, and names with spaces, need straight "
            'quotation marks ("DMF"), and numbers need a decimal point (0.5).'
        ) from None


def declared_space(document: dict[str, Any]) -> tuple[Box, dict[str, list[Any]]]:
    """The box, and each factor's retired levels."""
    entries, rules = _entries(document)
    factors: dict[str, Factor] = {}
    retired = {}
    for name, entry in entries.items():
        try:
            factors[name], retired[name] = _factor(entry)
        except SpaceError as error:
            raise SpaceError(f"Factor {quoted(name)}: {error}") from None
    return Box(factors, rules), retired


def _entries(document: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    document = _with_keys(document, ("factors", "constraints", "outcomes"), "The file")
    written, rules = document.get("factors"), _as_list(document.get("constraints", []))
    if not isinstance(written, dict) or not written:
        raise SpaceError('There are no factors. List them under [factors]: base = ["KOH", "DBU"].')
    entries, seen = {}, set()
    for key, entry in written.items():
        if (name := " ".join(trimmed(key).split())).lower() == "constraints":
            # Written below [factors], the list belongs to that table as far as TOML can tell.
            rules += _as_list(entry)
        elif folded(name) in seen:
            raise SpaceError(f"Two factors are named {quoted(name)}. Rename one of them.")
        else:
            seen.add(folded(name))
            entries[name] = entry
    if not all(isinstance(rule, str) for rule in rules):
        raise SpaceError('Constraints are text. Write: constraints = ["a + b <= 1"].')
    return entries, rules


def _factor(entry: Any) -> tuple[Factor, list[Any]]:
    if not isinstance(entry, dict):
        if isinstance(entry, str) and re.fullmatch(r"[\d.]+ ?(-|–|to|\.\.) ?[\d.]+|.*, .*", entry):
            raise SpaceError(f"{quoted(entry)} would be one label. {_FORMS}")
        return Choice(_levels(entry)), []
    if "levels" in map(str.lower, entry):
        entry = _with_keys(entry, ("levels", "numeric", "retired"), "A list of levels")
        choice = Choice(_levels(entry["levels"]), _flag(entry, "numeric"))
        retired = _levels(entry.get("retired", []))
        if both := [level for level in retired if level in choice.levels]:
            raise SpaceError(f"{listed(both)} is both a level and retired. Keep it in one list.")
        return choice, retired
    entry = _with_keys(entry, ("low", "high", "step", "log", "or_zero"), "A range")
    if "low" not in entry or "high" not in entry:
        raise SpaceError(f"A range needs both low and high. {_FORMS}")
    log, or_zero = bool(_flag(entry, "log")), bool(_flag(entry, "or_zero"))
    ends = entry["low"], entry["high"]
    for key in ("low", "high", "step"):
        if type(entry.get(key, 0)) not in (int, float):
            raise SpaceError(f"{key} must be a number, not {entry[key]!r}. {_FORMS}")
    if all(isinstance(number, int) for number in (*ends, entry.get("step"))):
        return Integer(*ends, log=log, step=entry["step"], or_zero=or_zero), []
    return Real(*ends, log=log, step=entry.get("step"), or_zero=or_zero), []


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


def _with_keys(table: dict[str, Any], known: tuple[str, ...], what: str) -> dict[str, Any]:
    """A misspelt key is refused: ignoring it would quietly change the space."""
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() not in known or key.lower() in lowered:
            place = " Constraints go at the top of the file." * (key.lower() == "constraints")
            raise SpaceError(
                f"{what} cannot have the key {quoted(key)}.{did_you_mean(key, known)} "
                f"Use only {', '.join(known)}, once each.{place}"
            )
        lowered[key.lower()] = value
    return lowered


def _as_list(entry: Any) -> list[Any]:
    return list(entry) if isinstance(entry, list) else [entry]
