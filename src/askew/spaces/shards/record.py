"""A sharded pool as plain data: a reference to its files, and what the survey found in them."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.shards.dataset import Dataset
from askew.spaces.shards.files import Shard
from askew.spaces.shards.pool import ShardedPool
from askew.spaces.shards.reader import Reader
from askew.spaces.shards.survey import Survey
from askew.spaces.shards.workers import Workers


def to_record(pool: ShardedPool, encode: Callable[[Any, str], Any]) -> dict[str, Any]:
    """`encode` writes a column's label as JSON."""
    columns: list[dict[str, Any]] = [] if pool.id is None else [{"name": pool.id, "kind": "id"}]
    for name, kind in pool.kinds.items():
        columns.append({"name": name, "kind": kind})
        if isinstance(column := pool._survey.columns.get(name), Numeric):
            columns[-1] |= {"low": column.low, "high": column.high, "log": column.log}
        elif column is not None:
            columns[-1] |= {"levels": [encode(level, name) for level in column.levels]}
    return {
        "rows": len(pool),
        "shards": [shard._asdict() | {"groups": list(shard.groups)} for shard in pool._data.shards],
        "columns": columns,
        "unreadable": pool._survey.unreadable.tolist(),
        "repeats": pool._survey.repeats.tolist(),
        "cache": pool._data.cache,
    }


def from_record(record: Mapping[str, Any], decode: Callable[[Any], Any]) -> ShardedPool:
    """It checks that the shards are as they were, and reads none of their rows."""
    shards = [Shard(**found | {"groups": tuple(found["groups"])}) for found in record["shards"]]
    for shard in shards:
        shard.check()
    id, kinds = None, {}
    columns: dict[str, Column] = {}
    for column in record["columns"]:
        name, kind = column["name"], column["kind"]
        if kind == "id":
            id = name
        else:
            kinds[name] = kind
        if kind == "numeric":
            columns[name] = Numeric(name, column["low"], column["high"], column["log"])
        elif kind == "categorical":
            columns[name] = Categorical(name, tuple(map(decode, column["levels"])))
    repeats = np.array(record["repeats"], int).reshape(-1, 2)
    pool = ShardedPool.__new__(ShardedPool)
    pool._start(
        Dataset(shards, Reader(id, kinds), record["cache"], Workers(None)),
        Survey(columns, np.array(record["unreadable"], int), repeats),
    )
    return pool


def same_rows(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    """Whether two records are of one pool, wherever its files and features are kept."""
    ours, theirs = (
        ([shard["sha256"] for shard in record.get("shards", [])], record.get("columns"))
        for record in (first, second)
    )
    return ours == theirs
