"""The one way to open a store."""

import os
import re
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Pool, inspect
from sqlalchemy.exc import DBAPIError

from askew.errors import SettingError, StorageError
from askew.extras import require
from askew.storage import migrations
from askew.storage.backend import Backend
from askew.storage.sqlite import SQLite

Location = str | os.PathLike[str]

_SCHEME = re.compile(r"([A-Za-z][\w+.-]+):/")
# What an env file, a secret or a JDBC setting leaves around an address.
_WRAPPED = re.compile(
    r"""(?:(?:export\s+)?[A-Z][A-Z0-9_]*\s*=\s*)?(?P<quote>["'`]?)(?:jdbc:)?(?P<inner>.*)(?P=quote)""",
    re.DOTALL,
)
# Text like this is never a file's name, which would be printed, and seen by all who list a folder.
_ADDRESS = re.compile(
    r"""^[a-z][\w+.-]+:/ | \w:// | ^jdbc: | ^\w*url\s*=
    | (password|\bpwd)(\s*=|["']\s*:) | (^|\s)dbname\s*=
    | ^(host|hostaddr|service|server|data\ source|user|port|database)\s*=.*[\s;]\w[\w\ ]*=
    | ^(host|service)=[\w-]+$
    | ^(?![a-z]:[\\/])(//)?[^\\/:@]+:[^@]*@    # user:password@host
    | ^[$%][{(]?\w+[})%]?$                     # a variable that nothing expanded
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Room for an access token as the password.
_LONGEST = 16_000
_LIBPQ_KEYWORDS = re.compile(r"[a-z_]+\s*=")
# A child process must neither use nor close the connections that it inherits.
_inherited: list[Pool] = []


class Database:
    """A SQLite file or a PostgreSQL database, upgraded if it lacks the revision that it `needs`.

    Without `create`, the store must exist. `write_ahead` switches a SQLite file to its write-ahead
    log for good: commits are faster, but the file needs a local disk, and has two companions while
    it is open. Threads and forked processes may share this object. `label` is safe to print.
    """

    def __init__(
        self,
        location: Location,
        create: bool = False,
        write_ahead: bool = False,
        needs: str = migrations.OLDEST_FOR_STUDIES,
    ) -> None:
        self._backend = _backend_for(location, create)
        self.label, self.location = self._backend.label, self._backend.location
        self.dialect = self._backend.engine.dialect.name
        self._process = os.getpid()
        weakref.finalize(self, _release, self._backend, self._process)
        try:
            self._bring_up_to_date(create, needs)
            if write_ahead and isinstance(self._backend, SQLite):
                with self._connection() as connection:
                    self._backend.use_write_ahead_log(connection)
        except BaseException:
            self.close()
            raise

    def __repr__(self) -> str:
        return f"<Database {self.label}>"

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one committed state. Keep it short: SQLite's commits wait."""
        with self._connection() as connection:
            self._backend.begin_read(connection)
            yield connection

    @contextmanager
    def write(self, scope: str = "store") -> Iterator[Connection]:
        """A transaction that excludes other writers of `scope`, and sees all that they wrote.

        It is on disk when the block ends, and is undone if the block raises. SQLite has one lock
        for all scopes, so never nest two.
        """
        with self._connection() as connection:
            self._backend.begin_write(connection, scope)
            yield connection
            connection.commit()

    def close(self) -> None:
        """Release idle connections. The next transaction connects again."""
        _release(self._backend, self._process)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        engine = self._backend.engine
        if self._process != os.getpid():
            _inherited.append(engine.pool)
            engine.dispose(close=False)
            self._process = os.getpid()
        try:
            with engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise self._backend.explain(error) from None

    def _bring_up_to_date(self, create: bool, needs: str) -> None:
        with self.read() as connection:
            revision = self._revision(connection)
        if revision is None and not create:
            raise StorageError(f"{self.label} holds nothing yet. Check the name, or create it.")
        if revision is None or revision < needs:
            with self.write("format") as connection:
                # Another process may have done the work while this one waited.
                if self._revision(connection) != migrations.revisions()[-1]:
                    migrations.upgrade(connection)

    def _revision(self, connection: Connection) -> str | None:
        tables = inspect(connection).get_table_names()
        ours = migrations.VERSION_TABLE in tables
        self._backend.check(connection, tables, ours)
        if not ours:
            return None
        query = f"SELECT version_num FROM {migrations.VERSION_TABLE}"
        found, known = connection.exec_driver_sql(query).scalar(), migrations.revisions()
        if found is None:
            raise StorageError(f"{self.label} has lost its format number. Restore a backup.")
        if found not in known:
            raise StorageError(
                f"{self.label} has format {found}, from a newer askew. This one reads formats up "
                f"to {known[-1]}. Upgrade askew to open it."
            )
        return str(found)


def as_address(text: str) -> str | None:
    """The database address in `text`, without what surrounds it. None if it names a file."""
    wrapped = _WRAPPED.fullmatch(text.strip())
    assert wrapped is not None
    return next(filter(_ADDRESS.search, (wrapped["inner"].strip(), text.strip())), None)


def _backend_for(location: Location, create: bool) -> Backend:
    wanted = "storage must be a file path or a PostgreSQL URL"
    text = os.fspath(location) if isinstance(location, str | os.PathLike) else None
    while True:
        if not isinstance(text, str) or text.strip() in ("", ":memory:") or "\0" in text:
            raise SettingError(f"{wanted}.")
        if len(text) > _LONGEST:
            raise SettingError(f"{wanted}, of at most {_LONGEST:,} characters.")
        if (address := as_address(text)) is None:
            return SQLite(text, create)
        if (text := address.removeprefix("sqlite:///")) == address:
            break
    if url := _SCHEME.match(address):
        if url[1].lower().partition("+")[0] not in ("postgres", "postgresql"):
            raise SettingError(f"{wanted}, not a {url[1]}: URL.")
    elif not _LIBPQ_KEYWORDS.match(address):
        raise SettingError(
            f"{wanted}, and this looks like another kind of address, or an unexpanded variable. "
            "It is not shown, in case it holds a password. Write it as "
            "postgresql://user:password@host:port/database."
        )
    require("psycopg", "postgres", "A PostgreSQL store")
    from askew.storage.postgres import PostgreSQL

    return PostgreSQL(address)


def _release(backend: Backend, owner: int) -> None:
    if owner == os.getpid():
        backend.engine.dispose()
    else:
        _inherited.append(backend.engine.pool)
