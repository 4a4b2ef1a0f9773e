"""Changing the levels, bounds or candidates of a running study.

A row that is left out of a pool stays in place, with `offered` false, and comes back if it is
listed again. A known id with other features is refused, but an outcome that is known in advance,
such as a price, takes its new value. Results for a withdrawn level are still accepted. Descriptors
and earlier campaigns are kept, unless the new space has other descriptors.
"""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Bools, Ints, plain, to_python
from askew.errors import SpaceError
from askew.spaces.box import Box
from askew.spaces.columns import Categorical, Numeric
from askew.spaces.descriptors import Descriptors
from askew.spaces.matcher import Matcher
from askew.spaces.pool import Pool
from askew.spaces.shards import ShardedPool
from askew.spaces.space import Space
from askew.study.events import Event
from askew.study.ledger import Ledger
from askew.study.places import place
from askew.study.settings import Settings


def change_space(ledger: Ledger, settings: Settings, new: Space) -> list[Event]:
    old = ledger.space
    if isinstance(old, ShardedPool) or isinstance(new, ShardedPool):
        raise SpaceError(
            "A study cannot change to or from a pool in shards. Start a new study and add the "
            "results to it or, to leave rows out, pass `available` to ask."
        )
    _check_columns(old, new)
    descriptors = {**old.descriptors, **new.descriptors}
    if isinstance(old, Pool) and isinstance(new, Pool):
        space = described(_merged(old, new, ledger.hidden), descriptors)
    else:
        space = _aligned(old, described(new, descriptors))
    if space is old:
        return []
    # What cannot work is refused now, so that it never enters the history.
    for run in ledger.runs:
        place([*ledger.spaces, space], run.design.row, run.design.params)
    (fresh := settings.ledger()).apply(space)
    settings.engine(fresh)
    return [space]


def described(space: Space, descriptors: Mapping[str, Descriptors]) -> Space:
    """The same designs, with these descriptors for their labels."""
    if dict(space.descriptors) == descriptors:
        return space
    for column in (column for column in space.columns if column.name in descriptors):
        if type(column) is not Categorical:
            raise SpaceError(
                f"Only labels have descriptors, and {column.name!r} is a column of numbers or "
                "molecules in this study. List it as `categorical`, in a new study."
            )
    if isinstance(space, Box):
        labels: Any = space.factors
        changed = {n: replace(labels[n], descriptors=each) for n, each in descriptors.items()}
        return Box({**space.factors, **changed}, space.constraints)
    space = copy.copy(space)
    space.descriptors = dict(descriptors)
    return space


def offering(pool: Pool, offered: Bools) -> Pool:
    """The same rows with another mask. The pool itself may belong to other studies too."""
    pool = copy.copy(pool)
    pool.offered = offered
    return pool


def revising(pool: Pool, columns: Mapping[str, Any]) -> Pool:
    """The same rows, with these cells in place of those that they were first listed with."""
    if not columns:
        return pool
    frame = pool.frame.assign(**{name: np.asarray(cells) for name, cells in columns.items()})
    log = [name for name in pool.log if name not in columns or (frame[name] > 0).all()]
    revised = Pool.rebuilt(frame, pool.id, pool.kinds, log, pool.readings)
    revised.revised = tuple(dict.fromkeys([*pool.revised, *columns]))
    return revised


def pool_of(
    frame: pd.DataFrame, id: str | None, kinds: dict[str, str], log: list[str] | None
) -> Pool:
    """A pool of rows that were checked already. Log scales are inferred only if `log` is None."""
    named = (
        [name for name in kinds if kinds[name] == kind]
        for kind in ("numeric", "categorical", "smiles")
    )
    numeric, categorical, smiles = named
    return Pool(frame, id, numeric, categorical, smiles, log, optional=list(kinds))


def _check_columns(old: Space, new: Space) -> None:
    if isinstance(old, Pool) != isinstance(new, Pool):
        raise SpaceError(
            f"The study runs on a {type(old).__name__}, so it needs another one, not a "
            f"{type(new).__name__}. To switch, start a new study and add the results to it."
        )
    if set(old.names) != set(new.names):
        raise SpaceError(
            f"The study's columns are {old.names}, but the new space has {new.names}. Keep the "
            "same columns, or start a new study and add the results to it."
        )


def _aligned(old: Any, new: Any) -> Space:
    """The new box with its factors in the old order, or the old box if nothing changes."""
    columns = {column.name: column for column in new.columns}
    for column in old.columns:
        if isinstance(column, Numeric) != isinstance(columns[column.name], Numeric):
            raise SpaceError(
                f"Column {column.name!r} cannot change between numbers and levels, because the "
                "results so far would lose their meaning. Start a new study for that."
            )
    if new.names != old.names:
        new = type(new)({name: new.factors[name] for name in old.names}, new.constraints)
    space: Space = old if new == old else new
    return space


def _merged(old: Pool, new: Pool, known: Sequence[str]) -> Pool:
    """Old rows keep their positions and new ones follow. Rows that `new` lacks are withdrawn."""
    if old.id != new.id:
        raise SpaceError(
            f"The study's id column is {old.id!r}, but the new pool's is {new.id!r}. "
            f"Make the new pool with id={old.id!r}."
        )
    rows = _rows_in(old, new, known)
    fresh, merged = rows < 0, old
    if fresh.any():
        rows[fresh] = len(old) + np.arange(fresh.sum())
        merged = _extended(old, new.frame.loc[fresh, old.frame.columns])
    cells = {name: merged.frame[name].to_numpy(object, copy=True) for name in known}
    for name in known:
        cells[name][rows] = new.frame[name].to_numpy(object)
    changed = (name for name in known if (cells[name] != merged.frame[name]).any())
    merged = revising(merged, {name: pd.Series(cells[name]).infer_objects() for name in changed})
    offered, rows = np.zeros(len(merged), bool), rows[new.offered]
    # However a molecule is spelled or named now, it is offered at the row that first listed it.
    offered[rows if merged._first_listing is None else merged._first_listing[rows]] = True
    offered &= ~np.isnan(merged.points[:, 0])
    if merged is old and np.array_equal(offered, old.offered):
        return old
    return offering(merged, offered)


def _extended(old: Pool, added: pd.DataFrame) -> Pool:
    columns = {}
    for name in old.frame.columns:
        parts = [old.frame[name], added[name]]
        # As objects, the old whole numbers stay whole beside new fractions.
        if parts[0].dtype != parts[1].dtype:
            parts = [pd.Series(to_python(part.to_numpy()), dtype=object) for part in parts]
        columns[name] = pd.concat(parts, ignore_index=True)
    log = [n for n in old.log if not (pd.to_numeric(added[n], errors="coerce") <= 0).any()]
    pool = Pool.rebuilt(pd.DataFrame(columns), old.id, old.kinds, log, old.readings)
    pool.revised = old.revised
    return pool


def _rows_in(old: Pool, new: Pool, outcomes: Sequence[str]) -> Ints:
    """Each new row's place among the old, or -1, whatever it says of the known `outcomes`."""
    settings = {name: kind for name, kind in old.kinds.items() if name not in outcomes}
    rows = Matcher(old.frame, old.kinds, id=old.id).paired(new.frame)
    if (id := old.id) is None:
        # One compound may be on sale at two prices, so those that are unchanged go first.
        left, loose = np.setdiff1d(np.arange(len(old)), rows), rows < 0
        found = Matcher(old.frame.iloc[left], settings).paired(new.frame[loose])
        rows[loose] = np.r_[left, -1][found]
        return rows
    known = np.flatnonzero(rows >= 0)
    for name in settings:
        before, after = old.frame[name].to_numpy()[rows[known]], new.frame[name].to_numpy()[known]
        if len(changed := np.flatnonzero(np.not_equal(*_codes(before, after)))):
            i = changed[0]
            raise SpaceError(
                f"{id} {plain(new.frame[id].iloc[known[i]])!r} has {plain(after[i])!r} in column "
                f"{name!r}, but the study has {plain(before[i])!r} (rows that differ there: "
                f"{len(changed):,}). A changed candidate is a new one: give it a new id."
            )
    return np.array(rows)


def _codes(first: Any, second: Any) -> list[Ints]:
    """Numbers that are equal where the cells are, blank cells included."""
    cells = np.concatenate([first, second], dtype=None if first.dtype == second.dtype else object)
    return np.split(pd.factorize(cells)[0], [len(first)])
