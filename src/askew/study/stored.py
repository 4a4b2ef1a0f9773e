"""A study's events in a store. What is in memory is only ever a copy of what was committed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd
from sqlalchemy import Connection

from askew.errors import SheetError, StorageError
from askew.planners.registry import ABSENT
from askew.spaces.pool import Pool
from askew.spaces.space import Space
from askew.storage import studies, values
from askew.storage.database import Database, Location
from askew.study import records
from askew.study.events import Event
from askew.study.journal import Decision, Journal
from askew.study.ledger import Ledger
from askew.study.settings import Settings
from askew.surrogate.outcome import Outcome

DEFAULT_NAME = "default"


class StoredJournal(Journal):
    """Each write takes the study's lock, catches up, decides and commits, in that order."""

    def __init__(self, database: Database, id: int, settings: Settings, name: str) -> None:
        super().__init__(settings, name)
        self.database, self._id = database, id
        self._label, self._in_transaction = _label(database, name), False

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, as sent to a worker process, is one more worker on the same study."""
        return load, (self.database.location, self.name, self.settings)

    def ledger(self) -> Ledger:
        with _reading(self._label):
            return super().ledger()

    def refresh(self, pool: Space | None = None) -> None:
        if self._in_transaction:
            return
        with self.database.read() as connection:
            rows = self._new_rows(connection)
        self.events += self._decoded(rows, pool)

    def write(self, decide: Decision) -> Ledger:
        with self.lock:
            if self._in_transaction:
                return super().write(decide)
            with self.database.write(_scope(self.name)) as connection:
                self.events += self._decoded(self._new_rows(connection))
                if not (events := self._run(decide)):
                    return self.ledger()
                pool = _store(
                    connection,
                    self._id,
                    self.settings,
                    events,
                    len(self.events),
                    self.ledger().space,
                )
                # Read back, so that this process goes on from just what any other would find.
                events = self._decoded(self._new_rows(connection), pool)
            self.events += events
            return self.ledger()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The block writes in memory, under the store's lock, and is stored as it ends."""
        with super().transaction():
            if self._in_transaction:
                yield
                return
            with self.database.write(_scope(self.name)) as connection:
                self.events += self._decoded(self._new_rows(connection))
                first, space, self._in_transaction = len(self.events), self.ledger().space, True
                try:
                    yield
                finally:
                    self._in_transaction = False
                if events := self.events[first:]:
                    pool = _store(connection, self._id, self.settings, events, first, space)
                    self._rewrite(first, [])
                    self.events += self._decoded(self._new_rows(connection), pool)

    def close(self) -> None:
        self.database.close()

    def _new_rows(self, connection: Connection) -> Sequence[Any]:
        # The last known event is fetched again, to notice an older copy put in the store's place.
        known = len(self.events)
        first = max(known - 1, 0)
        with _reading(self._label):
            rows = studies.events_from(connection, self._id, first)
        if not rows or rows[-1].number != first + len(rows) - 1:
            raise StorageError(
                f"{self._label} has lost some of its events. If the store was replaced, open it "
                "again. If not, restore it from a backup."
            )
        return rows[known - first :]

    def _decoded(self, rows: Sequence[Any], pool: Space | None = None) -> list[Event]:
        """`pool` saves building one anew, if it has the rows that the events call for."""
        if not rows:
            return []
        spaces, events = list(self.ledger().spaces), []
        with _reading(self._label):
            for row in rows:
                records.require_known(row)
            changes = [row.detail for row in rows if row.kind == "space"]
            latest: Space | None = None
            if changes and changes[-1]["type"] == "pool":
                # A pool only grows, so its latest form serves for all that came before.
                latest = self._pool(changes[-1], [pool, *spaces[-1:]])
            elif changes and changes[-1]["type"] == "shards":
                latest = records.shards_from(changes[-1], pool)
        if (current := spaces[-1] if spaces else latest) is not None:
            # One pass over the shards, in place of one for each event.
            current.prefetch(row.pool_row for row in rows if row.pool_row is not None)
        with _reading(self._label):
            for row in rows:
                if row.kind == "space":
                    spaces.append(records.box_from(row.detail) if latest is None else latest)
                events.append(records.event_from(row, spaces, list(self.settings.outcomes)))
        return events

    def _pool(self, record: Mapping[str, Any], built: list[Space | None]) -> Pool:
        size = record["rows"]
        for pool in built:
            if isinstance(pool, Pool) and len(pool) == size:
                return records.pool_from(record, pool)
        columns = {}
        for name in (column["name"] for column in record["columns"]):
            if len(cells := _cells(self.database, self._id, name, size)) != size:
                raise ValueError(f"column {name!r} has {len(cells):,} of its {size:,} cells")
            columns[name] = values.decode_cells(cells)
        return records.pool_from(record, pd.DataFrame(columns, copy=False))


def save(
    journal: Journal, storage: Location, name: str | None, join: bool = False
) -> StoredJournal:
    """Store a whole study in one transaction. With `join`, an equal one may be there already."""
    if isinstance(journal, StoredJournal):
        raise StorageError(f"The study is in {journal.database.label}, and saves as it goes.")
    name, record = name or DEFAULT_NAME, records.settings_record(journal.settings)
    database = Database(storage, create=True)
    with journal.lock, database.write(_scope(name)) as connection:
        space = journal.ledger().space
        with _reading(_label(database, name)):
            found = studies.find(connection, name)
        if found is None:
            id = studies.create(connection, name, record)
            _store(connection, id, journal.settings, journal.events, 0, None)
        elif not join:
            raise StorageError(
                f"{database.label} already has a study named {name!r}. Carry on with that one, or "
                "choose another name or file."
            )
    stored = _unread(database, name)
    if found is not None:
        _require_same_settings(stored, records.settings_from(record))
        _require_same_space(stored, found[0], space)
    stored.settings = stored.settings.with_code_of(journal.settings)
    stored.refresh(space)
    return stored


def load(storage: Location, name: str | None, code: Settings | None = None) -> StoredJournal:
    journal = _unread(Database(storage), name)
    journal.settings = journal.settings.with_code_of(code or journal.settings)
    journal.refresh()
    journal.ledger()
    return journal


def _unread(database: Database, name: str | None) -> StoredJournal:
    with database.read() as connection:
        names = studies.names(connection)
        chosen = name or (names[0] if len(names) == 1 else DEFAULT_NAME)
        with _reading(_label(database, chosen)):
            if found := studies.find(connection, chosen):
                return StoredJournal(database, found[0], records.settings_from(found[1]), chosen)
    if not names:
        raise StorageError(f"{database.label} holds no study. Check the path, or create one.")
    listed = ", ".join(map(repr, names[:20])) + (", ..." if len(names) > 20 else "")
    fault = "holds several studies" if name is None else f"has no study named {name!r}"
    raise StorageError(f"{database.label} {fault}. Name one of {listed}.")


def _store(
    connection: Connection,
    id: int,
    settings: Settings,
    events: Sequence[Event],
    first: int,
    before: Space | None,
) -> Pool | None:
    """Append the events, and any rows that they add to the pool. Returns that pool."""
    pools = [event for event in events if isinstance(event, Pool)]
    if pools:
        had = len(before) if isinstance(before, Pool) else 0
        studies.append_cells(connection, id, pools[-1].frame, had)
    rows = [records.event_record(event, list(settings.outcomes)) for event in events]
    studies.append_events(connection, id, first, rows)
    return pools[-1] if pools else None


def _cells(database: Database, id: int, name: str, rows: int) -> list[Any]:
    # Cells never change, so a short transaction for each column will do, and delays no writer.
    with database.read() as connection:
        return studies.column_cells(connection, id, name, rows)[:rows]


def _require_same_settings(stored: StoredJournal, given: Settings) -> None:
    ours, theirs = _described(stored.settings), _described(given)
    differences = [
        f"{name}={ours[name]!r}, not {theirs[name]!r}"[:400]
        for name in ours
        if name in theirs and ours[name] != theirs[name]
    ]
    if differences:
        raise StorageError(
            f"{_label(stored.database, stored.name)} was made with {'; '.join(differences)}. "
            "Use Study.open to carry on with it as it is, or choose another name."
        )


def _described(settings: Settings) -> dict[str, Any]:
    """As the arguments of `Study` that would give them."""
    given = settings._replace(planner=ABSENT)._asdict()
    (target, first), *others = (outcomes := given.pop("outcomes")).items()
    if others or first != Outcome(first.goal, noise=first.noise):
        return {"goal": list(outcomes.items()), **given}
    return {"goal": first.goal, "noise": first.noise, "target": target, **given}


def _require_same_space(stored: StoredJournal, id: int, space: Space) -> None:
    """Any space that the study has had will do, so that the script that made it can run again."""
    record = records.space_record(space)
    with stored.database.read() as connection:
        same = any(records.same_space(record, had) for had in studies.space_records(connection, id))
    if same and isinstance(space, Pool):
        same = all(
            _cells(stored.database, id, name, len(space)) == values.encode_cells(space.frame[name])
            for name in space.frame.columns
        )
    if not same:
        raise StorageError(
            f"{_label(stored.database, stored.name)} was made with another space. Use Study.open "
            "to carry on with it, then change_space if you mean to; or choose another name."
        )


@contextmanager
def _reading(label: str) -> Iterator[None]:
    """A store can be edited by hand, so its contents may be anything."""
    try:
        yield
    except records.NewerFormatError as error:
        raise StorageError(
            f"{label} has {error}, from a newer askew. Upgrade askew to open it."
        ) from None
    except SheetError:
        # The fault is in a shard, which is no part of the store.
        raise
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise StorageError(
            f"{label} is damaged ({type(error).__name__}: {error}). Restore it from a backup."
        ) from error


def _label(database: Database, name: str | None) -> str:
    return f"The study {name!r} in {database.label}"


def _scope(name: str | None) -> str:
    return f"study {name}"
