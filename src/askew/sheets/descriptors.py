"""Descriptors of a sheet's labels: from a second file, or from columns that only follow a label."""

import math
import warnings
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.errors import AskewWarning, SettingError
from askew.spaces.box import Box
from askew.spaces.columns import Categorical
from askew.spaces.descriptors import MOST_LABELS, Descriptors
from askew.spaces.space import Space
from askew.study.space_changes import described
from askew.tables import Table
from askew.tables.cells import combinations, folded
from askew.tables.roles import Role, feature_kind, numbers_of
from askew.wording import counted, listed, quoted

_FIRST_LOOK = 1_000
_CHANCE = 1e-4


def followers_in(
    table: Table, kinds: Mapping[str, str], names: Collection[str], is_log: bool
) -> dict[str, str]:
    """Those of these columns that are constant within a repeated label, each with that label.

    In a list they are two numbers or more, as one alone may be each solvent's reflux temperature.
    In a log even that one must follow, or new designs would part it from its solvent.
    """
    codes, found = {name: table.columns[name].codes for name in kinds}, dict[str, str]()
    free = [name for name in names if kinds.get(name) == "numeric" or (is_log and name in kinds)]
    labels = [name for name in kinds if kinds[name] == "categorical"]
    labels = [name for name in labels if not is_log or table.columns[name].filled.all()]
    for label in sorted(labels, key=lambda name: len(table.columns[name].values)):
        levels = len(table.columns[label].values)
        if label in found or not 2 <= levels <= min(len(table) // 2, MOST_LABELS):
            continue
        _, first, which = np.unique(codes[label], return_index=True, return_inverse=True)
        same = [
            name
            for name in free
            if name != label and name not in (*found, *found.values())
            if all(
                (codes[name][:n] == codes[name][first[which[:n]]]).all()
                for n in (_FIRST_LOOK, None)
            )
        ]
        if is_log and same:
            # Replicates are no evidence, and a column that is mostly one value is little.
            spare = combinations(codes.values(), len(table)).max() + 1 - levels
            alike = {n: ((np.bincount(codes[n]) / len(table)) ** 2).sum() for n in same}
            same = [name for name in same if spare * math.log(alike[name]) < math.log(_CHANCE)]
        if is_log or len(same) > 1:
            found |= dict.fromkeys(same, label)
    return found


def from_followers(table: Table, roles: Mapping[str, Role]) -> dict[str, Descriptors]:
    """For each label, those of its followers that are numbers."""
    names: dict[str, list[str]] = {}
    for name, (kind, label) in roles.items():
        follows = (
            kind == "follows" and roles.get(label) == Role("categorical") and table.find(label)
        )
        if follows and name in table.columns and feature_kind(table, name) == "numeric":
            names.setdefault(label, []).append(name)
    tables = {}
    for label in names:
        frame = pd.DataFrame({name: numbers_of(table, name) for name in names[label]})
        labels = table.labels(label)
        rows = frame[labels != ""].groupby(labels[labels != ""], sort=False).first()
        tables[label] = _from_columns(rows.rename_axis(label).reset_index(), label, names[label])
    return tables


def with_descriptors(
    space: Space, followers: Mapping[str, Descriptors], files: Mapping[str, Path]
) -> Space:
    tables, columns = dict(followers), {folded(column.name): column for column in space.columns}
    for name, path in files.items():
        if not isinstance(column := columns.get(folded(name)), Categorical):
            labels = [space.names[j] for j in space.categorical_positions]
            raise SettingError(
                f"`descriptors` names {quoted(name)}, which is not a column of labels. "
                + (f"Use one of {listed(labels)}." if labels else "There are none: leave it out.")
            )
        table = Descriptors.of(path, column.levels, column.name)
        own = tables.get(column.name)
        tables[column.name] = table if own is None else _joined(own, table, column)
    return described(space, tables)


def renewed(space: Space, frame: pd.DataFrame, table: Table) -> dict[str, Descriptors]:
    """The descriptors that came from a sheet's columns, as a new list of candidates has them."""
    return {
        label: _from_columns(
            pd.DataFrame({label: frame[label], **{n: table.numbers(n) for n in old.names}}),
            label,
            list(old.names),
        )
        for label, old in space.descriptors.items()
        if old.from_sheet == old.names and all(map(table.find, old.names))
    }


def with_followers(space: Space, params: Mapping[str, Any]) -> dict[str, Any]:
    """For programs, params have every feature that the sheet gave, and None for one not used."""
    whole = dict.fromkeys(space.names if isinstance(space, Box) else ()) | dict(params)
    for label, table in space.descriptors.items():
        (cells,) = table.of_each([whole[label]])
        whole |= {name: cells[name] for name in table.from_sheet}
    return whole


def note_on(table: Descriptors) -> str:
    names = listed(table.names, str, most=3)
    how = ". To keep one as a setting, give it as `numeric`" if table.from_sheet else ""
    return f"; {counted(len(table.names), 'descriptor')}: {names}{how}"


def _from_columns(frame: pd.DataFrame, label: str, names: list[str]) -> Descriptors:
    rows = frame[[label, *names]].dropna(subset=label).drop_duplicates().reset_index(drop=True)
    # Nobody offered these as a full table of descriptors, so its gaps need no remark.
    with warnings.catch_warnings(action="ignore", category=AskewWarning):
        table = Descriptors.of(rows, rows[label].unique().tolist(), label)
    return replace(table, from_sheet=table.names)


def _joined(own: Descriptors, other: Descriptors, column: Categorical) -> Descriptors:
    levels = [level for level in column.levels if level is not None]
    rows = [b | a for a, b in zip(own.of_each(levels), other.of_each(levels), strict=True)]
    values = tuple(tuple(row.values()) for row in rows)
    return Descriptors(tuple(map(str, levels)), tuple(rows[0]), values, own.from_sheet)
