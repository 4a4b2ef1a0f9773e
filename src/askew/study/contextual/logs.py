"""Logs of past decisions: a bandit's own as a table, and anyone's from a table or a file."""

import ast
import hashlib
import json
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from askew import checks
from askew.arrays import Floats
from askew.errors import FieldError, LimitError, SpaceError, TrialError
from askew.policies.contextual.base import Context
from askew.sheets import Table, read_table
from askew.sheets.reading import as_list
from askew.sheets.wording import listed
from askew.spaces.frames import as_frame
from askew.study.contextual import inputs
from askew.study.contextual.catalogue import Available, Catalogue
from askew.study.contextual.inputs import Label, shown
from askew.study.contextual.records import Lesson, Record

MOST_ROWS = 2_000_000
_ROLES = ("action", "reward", "probability")
_FILE_OPTIONS = ("worksheet", "header", "separator", "encoding", "decimal", "missing")
_OWN_COLUMNS = ("id", "time", "context", "available", *_ROLES, "state", "policy")
_NOT_FEATURES = (*_OWN_COLUMNS, "timestamp", "propensity", "propensity_score", "Unnamed: 0")
_LONGEST_CELL = 1_000_000
_SMALLEST_PROBABILITY = 1e-15


@dataclass
class Log:
    """The rows that have a reward. `probabilities` is empty unless they were asked for."""

    rewards: Floats
    warnings: list[str]
    ids: list[str]
    contexts: list[Context] = field(default_factory=list)
    actions: list[Label] = field(default_factory=list)
    features: list[Context | None] = field(default_factory=list)
    available: list[Available] = field(default_factory=list)
    probabilities: list[float] = field(default_factory=list)
    fingerprint: str = ""

    def lessons(self) -> list[Lesson]:
        rows = zip(self.rewards.tolist(), self.contexts, self.actions, self.features, strict=True)
        return [Lesson("logged", row[0], self.fingerprint, *row[1:]) for row in rows]


def as_table(records: Iterable[Record], policy: str) -> pd.DataFrame:
    rows = [
        (
            record.id,
            record.decided_at,
            dict(record.context),
            _offered(record),
            record.action,
            record.reward,
            float(record.probabilities[record.choice]),
            record.state,
            policy,
        )
        for record in records
    ]
    table = pd.DataFrame(rows, columns=_OWN_COLUMNS).astype({"reward": float, "time": float})
    return table.assign(time=pd.to_datetime(table["time"], unit="s", utc=True))


def _offered(record: Record) -> Any:
    if record.available is None or record.features is None:
        return record.available and list(record.available)
    pairs = zip(record.available, record.features, strict=True)
    return {label: values and dict(values) for label, values in pairs}


def read_log(given: Any, catalogue: Catalogue, weighted: bool, options: dict[str, Any]) -> Log:
    """With `weighted`, the log must say how likely each of its actions was."""
    for name in options:
        checks.one_of(
            "An option for a log", name, (*_ROLES, "context", "categorical", *_FILE_OPTIONS)
        )
    source = _Source(given, options)
    roles = {role: str(options.get(role, role)) for role in _ROLES}
    rewards = source.numbers(source.column(roles["reward"], "reward"))
    if not len(rows := np.flatnonzero(~np.isnan(rewards))):
        raise TrialError("The log has no row with a reward. Check the reward column.")
    ids = source.cells("id") if source.find("id") else []
    log = Log(rewards[rows], source.warnings, [str(ids[row]) for row in rows] if ids else [])
    if missing := len(rewards) - len(rows):
        log.warnings.append(
            f"{missing:,} of the log's {len(rewards):,} rows have no reward, and were left out. "
            "If a blank means 0, fill it in, or the result will be too high."
        )
    chances = _probabilities(source, roles["probability"], rows) if weighted else None
    actions = source.cells(source.column(roles["action"], "action"))
    offers = source.cells("available") if source.find("available") else None
    context_of = _context_reader(source, roles.values(), options)
    label_of, digest = _label_reader(catalogue, source.table is not None), hashlib.sha256()
    for row in rows.tolist():
        try:
            context, action = inputs.context(context_of(row)), label_of(actions[row])
            offered = None if offers is None else _structure(offers[row], "available")
            available = catalogue.available(offered) if weighted or offered is not None else None
            features = None
            if available and available.features and action in available.labels:
                features = available.features[available.labels.index(action)]
            catalogue.single(action, features)
            reward = inputs.reward(rewards[row])
        except FieldError as error:
            raise TrialError(f"On {source.where(row)}: {error}") from None
        digest.update(repr((sorted(context.items()), action, features, reward)).encode())
        log.contexts.append(context)
        log.actions.append(action)
        log.features.append(features)
        if available and chances is not None:
            log.available.append(available)
            log.probabilities.append(float(chances[row]))
    log.fingerprint = digest.hexdigest()[:32]
    if offers is None and (strangers := set(log.actions) - set(catalogue.positions)):
        log.warnings.append(
            f"The log has {listed(sorted(strangers, key=str))}, which this bandit does not list. "
            "They count as new actions. If they are slips, correct them."
        )
    return log


class _Source:
    """A file or a table in memory, read alike."""

    def __init__(self, given: Any, options: dict[str, Any]) -> None:
        self.table: Table | None = None
        self.warnings: list[str] = []
        if isinstance(given, str | os.PathLike):
            expect = [str(options.get(role, role)) for role in ("action", "reward")]
            chosen = {name: options[name] for name in _FILE_OPTIONS if name in options}
            self.table = read_table(given, expect=expect, **chosen)
            self.names, self.warnings, size = self.table.names, self.table.warnings, len(self.table)
        else:
            try:
                self.frame = as_frame(given)
            except SpaceError as error:
                raise TrialError(str(error).replace("The candidates", "A log")) from None
            self.names, size = list(self.frame.columns), len(self.frame)
        if size > MOST_ROWS:
            raise LimitError(f"A log may have {MOST_ROWS:,} rows, not {size:,}. Give it in parts.")

    def find(self, name: str) -> str | None:
        if self.table is not None:
            return self.table.find(name)
        return name if name in self.names else None

    def column(self, name: str, option: str) -> str:
        if (found := self.find(name)) is None:
            raise TrialError(
                f"The log has no column {name!r}. "
                f"Give {option}= one of {listed(self.names, most=30)}."
            )
        return found

    def where(self, row: int) -> str:
        return f"row {row} of the log" if self.table is None else self.table.where(row)

    def cells(self, name: str) -> list[Any]:
        """None where a cell is blank."""
        if self.table is not None:
            return [cell or None for cell in self.table.labels(name)]
        return list(self.frame[name].astype(object).where(self.frame[name].notna(), None))

    def numbers(self, name: str) -> Floats:
        if self.table is not None:
            truths = {"true": 1.0, "false": 0.0, "": np.nan}
            if all(cell.lower() in truths for cell in self.table.labels(name)):
                return np.array([truths[cell.lower()] for cell in self.table.labels(name)])
            return self.table.numbers(name)
        values = pd.to_numeric(self.frame[name], errors="coerce").to_numpy(float, na_value=np.nan)
        if len(bad := np.flatnonzero(~np.isfinite(values) & self.frame[name].notna().to_numpy())):
            raise TrialError(
                f"Column {name!r} has {shown(self.frame[name].iloc[bad[0]])} on "
                f"{self.where(bad[0])}. Put a finite number there."
            )
        return values

    def feature(self, name: str, categorical: bool) -> list[Any]:
        cells = self.cells(name)
        if categorical or (self.table is None and self.frame[name].dtype == "category"):
            return [None if cell is None else str(cell) for cell in cells]
        if self.table is None:
            return cells
        # One stray word among numbers is a slip, and must not turn them all into labels.
        numeric = ~np.isnan(self.table.parsed(name).values[self.table.columns[name].codes])
        mostly = numeric.sum() > 0.5 * sum(cell is not None for cell in cells)
        return self.numbers(name).tolist() if mostly else cells


def _probabilities(source: _Source, name: str, rows: Any) -> Floats:
    if source.find("policy") and "balancing" in source.cells("policy"):
        raise TrialError(
            "This log comes from regret balancing, whose every choice has probability 1. It says "
            "nothing of other actions, so no estimate can be made. Use a log of the auto policy."
        )
    if (found := source.find(name)) is None:
        raise TrialError(
            f"The log has no column {name!r}, and no estimate can be made without the probability "
            "of each logged action. Name that column with probability=. A log that lacks it can "
            "still be used by warm_start."
        )
    chances = source.numbers(found)
    if len(bad := rows[~((chances[rows] >= _SMALLEST_PROBABILITY) & (chances[rows] <= 1))]):
        value = "no value" if np.isnan(chances[bad[0]]) else f"{chances[bad[0]]:g}"
        raise TrialError(
            f"Column {found!r} has {value} on {source.where(bad[0])}. A probability must be from "
            f"{_SMALLEST_PROBABILITY:g} to 1: correct it, or leave the row out."
        )
    if (chances[rows] == 1).all():
        raise TrialError(
            "Every action in the log had probability 1, so it says nothing of the others and no "
            "estimate can be made. Log a policy that chooses at random."
        )
    return chances


def _context_reader(
    source: _Source, taken: Iterable[str], options: dict[str, Any]
) -> Callable[[int], Any]:
    if options.get("context") is not None:
        names = [source.column(name, "context") for name in as_list(options["context"])]
    elif source.find("context"):
        cells = source.cells("context")
        return lambda row: _structure(cells[row], "context")
    else:
        others = {source.find(name) for name in (*taken, *_NOT_FEATURES)}
        others |= source.table.unnamed if source.table else set()
        names = [name for name in source.names if name not in others]
    labelled = {source.column(name, "categorical") for name in as_list(options.get("categorical"))}
    columns = {name: source.feature(name, name in labelled) for name in names}
    return lambda row: {name: cells[row] for name, cells in columns.items()}


def _label_reader(catalogue: Catalogue, from_file: bool) -> Callable[[Any], Label]:
    """A file cannot tell 14 from "14", and a table may not, so both match the bandit's label."""
    by_text = {str(label): label for label in catalogue.labels}
    numeric = not any(isinstance(label, str) for label in catalogue.labels)

    def read(cell: Any) -> Label:
        if (label := inputs.label(cell)) in catalogue.positions:
            return catalogue.labels[catalogue.positions[label]]
        if str(label) in by_text:
            return by_text[str(label)]
        if from_file and numeric and np.isfinite(number := pd.to_numeric(cell, errors="coerce")):
            return inputs.label(number)
        return label

    return read


def _structure(cell: Any, column: str) -> Any:
    """A dict or list, from JSON or from the text that pandas writes for one."""
    if not isinstance(cell, str):
        return cell
    for parse in (json.loads, ast.literal_eval):
        try:
            if len(cell) <= _LONGEST_CELL:
                return parse(cell)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    raise FieldError(f"Column {column!r} has {shown(cell)}. Write it as JSON.")
