"""The tables that hold studies. Rows are only ever added."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
import sqlalchemy as sa

from askew.storage import values

CHUNK_ROWS = 20_000
metadata = sa.MetaData()

studies = sa.Table(
    "askew_studies",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("settings", sa.JSON, nullable=False),
)
events = sa.Table(
    "askew_events",
    metadata,
    sa.Column("study_id", sa.Integer, sa.ForeignKey(studies.c.id), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("recorded_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("trial", sa.Integer),
    sa.Column("state", sa.Text),
    sa.Column("value", sa.Double),
    sa.Column("pool_row", sa.Integer),
    sa.Column("params", sa.JSON(none_as_null=True)),
    sa.Column("predicted", sa.Double),
    sa.Column("low", sa.Double),
    sa.Column("high", sa.Double),
    sa.Column("reason", sa.Text),
    sa.Column("detail", sa.JSON(none_as_null=True)),
)
pool_cells = sa.Table(
    "askew_pool_cells",
    metadata,
    sa.Column("study_id", sa.Integer, sa.ForeignKey(studies.c.id), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("first_row", sa.Integer, primary_key=True),
    sa.Column("cells", sa.JSON, nullable=False),
)

_FIELDS = [c.name for c in events.c if c.name not in ("study_id", "number", "recorded_at")]
_EVENTS_FROM = (
    sa.select(events.c.number, *(events.c[name] for name in _FIELDS))
    .where(events.c.study_id == sa.bindparam("study"), events.c.number >= sa.bindparam("first"))
    .order_by(events.c.number)
)


def names(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(studies.c.name).order_by(studies.c.id)))


def find(connection: sa.Connection, name: str) -> tuple[int, Any] | None:
    """The study's id and settings."""
    query = sa.select(studies.c.id, studies.c.settings).where(studies.c.name == name)
    row = connection.execute(query).first()
    return None if row is None else (row.id, row.settings)


def create(connection: sa.Connection, name: str, settings: Mapping[str, Any]) -> int:
    row = {"name": name, "created_at": dt.datetime.now(dt.UTC), "settings": settings}
    key = connection.execute(studies.insert(), row).inserted_primary_key
    assert key is not None
    return int(key[0])


def events_from(connection: sa.Connection, study: int, first: int) -> Sequence[Any]:
    return connection.execute(_EVENTS_FROM, {"study": study, "first": first}).all()


def space_records(connection: sa.Connection, study: int) -> list[Any]:
    query = sa.select(events.c.detail).where(events.c.study_id == study, events.c.kind == "space")
    return list(connection.scalars(query))


def append_events(
    connection: sa.Connection, study: int, first: int, rows: Sequence[Mapping[str, Any]]
) -> None:
    shared = dict.fromkeys(_FIELDS) | {"study_id": study, "recorded_at": dt.datetime.now(dt.UTC)}
    numbered = [{**shared, **row, "number": number} for number, row in enumerate(rows, first)]
    connection.execute(events.insert(), numbered)


def append_cells(connection: sa.Connection, study: int, frame: pd.DataFrame, first: int) -> None:
    """Store the rows of `frame` from position `first` on."""
    for name in frame.columns:
        for start in range(first, len(frame), CHUNK_ROWS):
            cells = values.encode_cells(frame[name].iloc[start : start + CHUNK_ROWS])
            row = {"study_id": study, "name": name, "first_row": start, "cells": cells}
            connection.execute(pool_cells.insert(), row)


def column_cells(connection: sa.Connection, study: int, name: str, rows: int) -> list[Any]:
    query = (
        sa.select(pool_cells.c.cells)
        .where(pool_cells.c.study_id == study, pool_cells.c.name == name)
        .where(pool_cells.c.first_row < rows)
        .order_by(pool_cells.c.first_row)
    )
    cells: list[Any] = []
    for chunk in connection.scalars(query):
        cells += chunk
    return cells
