"""A bandit in a database. Every write is one transaction, under the bandit's lock."""

import datetime as dt
import json
import os
import time
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby, repeat
from typing import Any, Self, get_args

import numpy as np
import sqlalchemy as sa

from askew.contextual.action_set import ActionSet
from askew.contextual.bandit_settings import BanditSettings
from askew.contextual.decision_store import DecisionStore, PackedPolicy, PrunedError, Transaction
from askew.contextual.decisions import (
    SHORT_OFFER,
    Counts,
    DecisionRecord,
    Offer,
    Placement,
    Update,
    UpdateKind,
)
from askew.contextual.feed import Feed
from askew.contextual.inputs import LONGEST_ID, text
from askew.contextual.sql_offers import DamagedOfferError, OfferTable
from askew.contextual.sql_tables import (
    BANDIT,
    COUNTERS,
    bandits,
    counters,
    decisions,
    logs,
    probes,
    snapshots,
    updates,
)
from askew.errors import AskewError, SettingError, StorageError
from askew.storage.database import Database, Location
from askew.wording import listed

DEFAULT_NAME = "default"
FORMAT = 1
_REVISION = "0004"
# Raise it whenever a policy's state changes meaning, and convert older snapshots where possible.
# Others are passed over, and in a pruned store they alone hold the oldest rewards.
SNAPSHOT_FORMAT = 1
_ROWS_AT_ONCE = 5_000
_PRUNED_AT_ONCE = 2_000
# More than a decision writes. The last free pages of a full disk could take a smaller probe.
_PROBE_BYTES = 64 * 1024
_AS_THEY_ARE = ("id", "number", "context", "choice", "action", "probability", "tag")
_OUTCOME = ("state", "reward", "parts")

# The statements of every request are built once.
_FIRST, _END = (sa.bindparam(name, type_=sa.BigInteger) for name in ("first", "end"))
_GET_COUNTERS = sa.select(*(counters.c[name] for name in (*COUNTERS, "feed"))).where(
    counters.c.bandit_id == BANDIT
)
_SET_COUNTERS = counters.update().where(counters.c.bandit_id == BANDIT)
_DECISIONS = sa.select(decisions).where(decisions.c.bandit_id == BANDIT)
_DECISIONS_WITH = _DECISIONS.where(decisions.c.id.in_(sa.bindparam("ids", expanding=True)))
_DECISIONS_FROM = _DECISIONS.where(
    decisions.c.number >= _FIRST, decisions.c.number < _END
).order_by(decisions.c.number)
_SETTLE = decisions.update().where(decisions.c.bandit_id == BANDIT, decisions.c.number == _FIRST)
_UPDATES_FROM = (
    sa.select(*(c for c in updates.c if c.name not in ("bandit_id", "recorded_at")))
    .where(updates.c.bandit_id == BANDIT, updates.c.number >= _FIRST)
    .order_by(updates.c.number)
    .limit(sa.bindparam("most"))
)
_ADD_DECISIONS, _ADD_UPDATES = decisions.insert(), updates.insert()


class SQLStore(DecisionStore):
    def __init__(self, database: Database, row: Any) -> None:
        self.database, self._id, self.name = database, int(row.id), row.name
        self._label = f"The bandit {row.name!r} in {database.label}"
        try:
            options = dict(row.settings)
            if (found := options.pop("format")) <= FORMAT:
                self.actions = ActionSet(row.actions["labels"], row.actions["features"])
                self.settings = BanditSettings(**options).checked()
                self.offers = OfferTable(self._id, self.actions)
                return
        except (AskewError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise _damaged(self._label, error) from None
        raise StorageError(
            f"{self._label} has format {found}, from a newer askew. Upgrade askew to open it."
        )

    @classmethod
    def create_or_join(
        cls, storage: Location, name: str | None, settings: BanditSettings, actions: ActionSet
    ) -> Self:
        """An equal bandit may be there already, so that every replica can start with one script."""
        name = _checked(name) or DEFAULT_NAME
        described = {"labels": actions.labels, "features": actions.columns}
        database = Database(storage, create=True, write_ahead=True, needs=_REVISION)
        with _intact(database.label), database.write(f"bandit {name}") as connection:
            if (row := _find(connection, name)) is None:
                options = {"format": FORMAT, **settings._asdict()}
                new = {"name": name, "created_at": _now(), "settings": options}
                connection.execute(bandits.insert(), new | {"actions": described})
                row = _find(connection, name)
                zeros = dict.fromkeys(COUNTERS, 0)
                connection.execute(counters.insert(), zeros | {"bandit_id": row.id})
        store = cls(database, row)
        differences = [
            f"{option}={old!r}, not {new!r}"
            for option, old, new in zip(settings._fields, store.settings, settings, strict=True)
            if old != new
        ]
        if row.actions != described:
            differences.append("other actions (offer new ones with `available`)")
        if differences:
            raise StorageError(
                f"{store._label} was made with {'; '.join(differences)}. "
                "Open it as it is, or choose another name."
            )
        return store

    @classmethod
    def open(cls, storage: Location, name: str | None) -> Self:
        name, database = _checked(name), Database(storage, needs=_REVISION)
        with _intact(database.label), database.read() as connection:
            names = list(connection.scalars(sa.select(bandits.c.name).order_by(bandits.c.id)))
            row = _find(connection, name or (names[0] if len(names) == 1 else DEFAULT_NAME))
        if row is not None:
            return cls(database, row)
        if not names:
            raise StorageError(f"{database.label} holds no bandit. Check the path, or create one.")
        fault = "holds several bandits" if name is None else f"has no bandit named {name!r}"
        raise StorageError(f"{database.label} {fault}. Name one of {listed(names, repr, 20)}.")

    @contextmanager
    def write(self) -> Iterator["_SQLTransaction"]:
        with _intact(self._label), self.database.write(f"bandit {self.name}") as connection:
            transaction = _SQLTransaction(self, connection, before := self._counters(connection))
            yield transaction
            after = before | {name: getattr(transaction.counts, name) for name in Counts.__slots__}
            after |= {"swept": transaction.swept, "feed": vars(transaction.feed)}
            if after != before:
                connection.execute(_SET_COUNTERS, {"bandit": self._id, **after})

    def progress(self) -> tuple[Counts, Feed]:
        with self.database.read() as connection:
            return _progress(self._counters(connection))

    def probe(self) -> None:
        """In two transactions, since bytes that are deleted at once may never be written."""
        clear = probes.delete().where(probes.c.bandit_id == self._id)
        scope = f"probe of bandit {self.name}"
        with self.database.write(scope) as connection:
            self._counters(connection)
            connection.execute(clear)
            connection.execute(probes.insert().values((self._id, os.urandom(_PROBE_BYTES))))
        with self.database.write(scope) as connection:
            connection.execute(clear)

    def records(self, last: int | None) -> Iterator[DecisionRecord]:
        end, start = self.progress()[0].decisions, self._oldest(decisions)
        for first in range(start if last is None else max(start, end - last), end, _ROWS_AT_ONCE):
            span = {"bandit": self._id, "first": first, "end": min(first + _ROWS_AT_ONCE, end)}
            with _intact(self._label), self.database.read() as connection:
                found = self._whole(connection, connection.execute(_DECISIONS_FROM, span).all())
            yield from found

    def updates(self, first: int, most: int) -> Sequence[Update]:
        with _intact(self._label), self.database.read() as connection:
            span = {"bandit": self._id, "first": first, "most": most}
            rows = connection.execute(_UPDATES_FROM, span).all()
            skipped = bool(rows) and rows[0].number > first
            if skipped and (pruned := self._counters(connection)["pruned"]) > first:
                raise PrunedError(pruned)
        if rows and rows[-1].number != first + len(rows) - 1:
            raise StorageError(
                f"{self._label} has lost some of its rewards. Restore it from a backup."
            )
        if unknown := {row.kind for row in rows} - set(get_args(UpdateKind)):
            raise StorageError(
                f"{self._label} has a {min(unknown)!r} entry, from a newer askew. Upgrade askew."
            )
        return [Update(*row[1:]) for row in rows]

    def load_snapshot(self, after: int) -> PackedPolicy | None:
        query = snapshots.select().where(self._own_snapshot, snapshots.c.learned > after)
        with suppress(json.JSONDecodeError), self.database.read() as connection:
            if row := connection.execute(query).first():
                return row.learned, row.state, row.arrays
        return None

    def save_snapshot(self, snapshot: PackedPolicy) -> None:
        """It replaces the one in this format, unless another replica has saved a later one."""
        own, (learned, state, arrays) = self._own_snapshot, snapshot
        later = sa.select(snapshots.c.learned).where(own, snapshots.c.learned > learned)
        # A scope of its own, so that on PostgreSQL no decision waits for it.
        with self.database.write(f"snapshot of bandit {self.name}") as connection:
            if connection.execute(later).first() is None:
                connection.execute(snapshots.delete().where(own))
                row = (self._id, SNAPSHOT_FORMAT, learned, state, arrays)
                connection.execute(snapshots.insert().values(row))

    def prune(self, keep_last: int, in_snapshot: int) -> int:
        with self.database.read() as connection:
            now = self._counters(connection)
        self._delete_before(updates, min(in_snapshot, now["learned"] - keep_last))
        return self._delete_before(decisions, min(now["swept"], now["decisions"] - keep_last))

    def close(self) -> None:
        self.database.close()

    @property
    def _own_snapshot(self) -> sa.ColumnElement[bool]:
        return sa.and_(snapshots.c.bandit_id == self._id, snapshots.c.format == SNAPSHOT_FORMAT)

    def _whole(self, connection: sa.Connection, rows: Sequence[Any]) -> list[DecisionRecord]:
        """With their offers and probabilities."""
        packed = self.offers.read(connection, {row.offer for row in rows if row.offer})
        records = list(map(_record, rows))
        for record, row in zip(records, rows, strict=True):
            listed = row.available and Offer(row.available, row.features)
            record.offer = packed[row.offer] if row.offer else listed
            if row.packed_probabilities:
                doubles = zlib.decompress(row.packed_probabilities)
                record.probabilities = np.frombuffer(doubles, "<f8")
            elif row.probabilities:
                record.probabilities = np.array(row.probabilities)
        return records

    def _oldest(self, table: sa.Table) -> int:
        query = sa.select(sa.func.min(table.c.number)).where(table.c.bandit_id == self._id)
        with self.database.read() as connection:
            return connection.scalar(query) or 0

    def _delete_before(self, table: sa.Table, end: int) -> int:
        """In short transactions, with the lock free for half the time, so that serving goes on."""
        deleted, delete = 0, table.delete().where(table.c.bandit_id == self._id)
        for first in range(self._oldest(table), end, _PRUNED_AT_ONCE):
            with self.database.write(f"bandit {self.name}") as connection:
                began, step = time.perf_counter(), min(first + _PRUNED_AT_ONCE, end)
                if table is updates:
                    mark = _SET_COUNTERS.where(counters.c.pruned < step)
                    connection.execute(mark, {"bandit": self._id, "pruned": step})
                else:
                    self.offers.delete_before(connection, step)
                deleted += connection.execute(delete.where(table.c.number < step)).rowcount
            time.sleep(time.perf_counter() - began)
        return deleted

    def _counters(self, connection: sa.Connection) -> dict[str, Any]:
        with _intact(self._label):
            row = connection.execute(_GET_COUNTERS, {"bandit": self._id}).first()
        if row is None:
            raise StorageError(f"{self._label} has been removed. Restore it from a backup.")
        return dict(zip((*COUNTERS, "feed"), row, strict=True))


class _SQLTransaction(Transaction):
    def __init__(self, store: SQLStore, connection: sa.Connection, now: dict[str, Any]) -> None:
        self.settings, self.swept = store.settings, now["swept"]
        self.counts, self.feed = _progress(now)
        self._store, self._connection = store, connection
        self._execute, self._id = connection.execute, store._id

    def find(self, ids: Collection[str], offers: bool = False) -> dict[str, DecisionRecord]:
        if not ids:
            return {}
        rows = self._execute(_DECISIONS_WITH, {"bandit": self._id, "ids": list(ids)}).all()
        records = self._store._whole(self._connection, rows) if offers else map(_record, rows)
        return {record.id: record for record in records}

    def numbered(self, first: int, count: int) -> Sequence[DecisionRecord]:
        span = {"bandit": self._id, "first": first, "end": first + count}
        return list(map(_record, self._execute(_DECISIONS_FROM, span)))

    def add(self, records: Sequence[DecisionRecord]) -> None:
        rows = []
        # The items of a slate share their offer.
        for offer, run in groupby(records, lambda record: record.offer):
            sharing, available, digest = list(run), None, None
            if offer and len(offer.labels) <= SHORT_OFFER and offer.features is None:
                available = offer.labels
            elif offer:
                digest = self._store.offers.keep(self._connection, offer, sharing[-1].number)
            shared = {"bandit_id": self._id, "available": available, "offer": digest}
            rows += [_row(record) | shared for record in sharing]
        if rows:
            self._execute(_ADD_DECISIONS, rows)

    def settle(self, records: Sequence[DecisionRecord]) -> None:
        if rows := [{"bandit": self._id, "first": r.number} | _outcome(r) for r in records]:
            self._execute(_SETTLE, rows)

    def append(self, updates: Sequence[Update]) -> None:
        shared = {"bandit_id": self._id, "recorded_at": _now()}
        for start in range(0, len(updates), _ROWS_AT_ONCE):
            numbered = enumerate(updates[start : start + _ROWS_AT_ONCE], self.counts.learned)
            rows = [update._asdict() | shared | {"number": n} for n, update in numbered]
            self._execute(_ADD_UPDATES, rows)
            self.counts.learned += len(rows)

    def has_log(self, fingerprint: str) -> bool:
        query = logs.select().filter_by(bandit_id=self._id, fingerprint=fingerprint)
        return self._execute(query).first() is not None

    def add_log(self, fingerprint: str) -> None:
        self._execute(logs.insert(), {"bandit_id": self._id, "fingerprint": fingerprint})


@contextmanager
def _intact(label: str) -> Iterator[None]:
    """SQLite lets a JSON column be edited into any text, and a packed one into any bytes."""
    try:
        yield
    except (json.JSONDecodeError, zlib.error, DamagedOfferError) as error:
        raise _damaged(label, error) from None


def _damaged(label: str, error: Exception) -> StorageError:
    return StorageError(f"{label} is damaged ({error}). Restore it from a backup.")


def _checked(name: str | None) -> str | None:
    if name is not None and not 0 < len(text("name", name)) <= LONGEST_ID:
        raise SettingError(f"name must have 1 to {LONGEST_ID} characters.")
    return name


def _find(connection: sa.Connection, name: str) -> Any:
    return connection.execute(bandits.select().filter_by(name=name)).first()


def _progress(counters: dict[str, Any]) -> tuple[Counts, Feed]:
    counts = Counts(**{name: counters[name] for name in Counts.__slots__})
    if counters["feed"] is None:
        # Before revision 0004 none was kept, so only later decisions count.
        return counts, Feed(since=counts.decisions, alone=not counts.learned)
    return counts, Feed(**counters["feed"])


def _row(record: DecisionRecord) -> dict[str, Any]:
    """But for its offer."""
    row = {name: getattr(record, name) for name in _AS_THEY_ARE} | _outcome(record)
    row |= zip(Placement._fields, record.placement or repeat(None), strict=False)
    row |= {
        "decided_at": dt.datetime.fromtimestamp(record.decided_at, dt.UTC),
        "action_features": record.features,
        "probabilities": [],
        "packed_probabilities": None,
    }
    if (chances := record.probabilities) is not None and len(chances) <= SHORT_OFFER:
        row["probabilities"] = chances.tolist()
    elif chances is not None:
        row["packed_probabilities"] = zlib.compress(chances.astype("<f8").tobytes(), 1)
    return row


def _outcome(record: DecisionRecord) -> dict[str, Any]:
    return {name: getattr(record, name) for name in _OUTCOME} | {"lesson": record.update}


def _record(row: Any) -> DecisionRecord:
    """Without its offer and probabilities."""
    placement = Placement(row.slate, row.position, row.k, row.position_probability)
    return DecisionRecord(
        **{name: getattr(row, name) for name in (*_AS_THEY_ARE, *_OUTCOME)},
        # SQLite keeps no time zone.
        decided_at=row.decided_at.replace(tzinfo=row.decided_at.tzinfo or dt.UTC).timestamp(),
        offer=None,
        features=row.features[row.choice] if row.features else row.action_features,
        probabilities=None,
        placement=None if row.slate is None else placement,
        update=row.lesson,
    )


def _now() -> dt.datetime:
    return dt.datetime.now(dt.UTC)
