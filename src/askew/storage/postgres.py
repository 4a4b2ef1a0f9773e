"""A store on a PostgreSQL server. Its tables all start with askew_, so a database can be shared."""

import hashlib
import re
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from askew.errors import StorageError
from askew.extras import require
from askew.storage import backend

_LOCK_NOT_AVAILABLE = "55P03"
# Without keepalives, a machine that loses power holds its lock for the system's two hours.
_SESSION = """SELECT set_config('lock_timeout', '{patience:.0f}', false),
    set_config('tcp_keepalives_idle', '30', false),
    set_config('tcp_keepalives_interval', '10', false),
    set_config('tcp_keepalives_count', '6', false),
    set_config('extra_float_digits', '3', false),
    CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END"""


class PostgreSQL(backend.Backend):
    def __init__(self, address: str) -> None:
        url = _parse(address)
        shown = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        self.label, self.location = shown.render_as_string(), address
        given = (url.password, *url.normalized_query.get("password", ()))
        self._passwords = [password for password in given if password]
        require("psycopg", "postgres", "A PostgreSQL store")
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={} if "connect_timeout" in url.query else {"connect_timeout": 10},
            # A writer must see what was committed while it waited, whatever the server's default.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            max_overflow=-1,
            json_serializer=backend.to_json,
        )
        event.listen(self.engine, "connect", _configure)

    def begin_read(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def begin_write(self, connection: Connection, scope: str) -> None:
        digest = hashlib.sha256(f"askew {scope}".encode()).digest()
        key = int.from_bytes(digest[:8], "big", signed=True)
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(%s)", (key,))

    def check(self, connection: Connection, tables: list[str], ours: bool) -> None:
        """Other programs' tables are welcome."""

    def explain(self, error: DBAPIError) -> StorageError:
        if getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE:
            return StorageError(
                f"{self.label} is locked by another program. Close that program, and try again."
            )
        cause = str(error.orig).strip().partition("\n")[0]
        for password in self._passwords:
            cause = cause.replace(password, "***")
        return StorageError(
            f"{self.label} cannot be used ({cause}). Check that the server is running, that the "
            "database exists, and that this user may create and write tables in it."
        )


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    # After a bare @ in a password, the rest of it would be shown, and looked up, as the host.
    if url is None or re.search(r"@.*@|\?.*=.*@", address):
        raise StorageError(
            "The PostgreSQL URL cannot be read. Write it as "
            "postgresql://user:password@host:port/database, with %40 for any other @."
        )
    return url


def _configure(driver: Any, _record: Any) -> None:
    driver.execute(_SESSION.format(patience=1000 * backend.PATIENCE))
    driver.commit()
