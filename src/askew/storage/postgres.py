"""A store on a PostgreSQL server. Its tables all start with askew_, so a database can be shared.

Nothing outlives a transaction: no setting, lock or prepared statement. So a pooler such as
PgBouncer may give each transaction another connection, and share those with other programs.

Quotes, `DATABASE_URL=` or `jdbc:` around an address are dropped. Other forms are refused, and never
taken for a file's name. In a URL, `@` in a password is `%40`, and a socket folder is given as in
`postgresql:///runs?host=/run/postgresql`. Of several hosts, the first that accepts writes is used,
unless `target_session_attrs` says otherwise. `connect_timeout` replaces CONNECT_TIMEOUT and, if it
is longer, LONGEST_SILENCE.

A writer holds a pooled connection while it waits for its turn. Text that the database's encoding
lacks is kept as the character 0x1A, and then Python's backslash escapes.
"""

import hashlib
import os
import re
import time
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo, timeout_from_conninfo
from psycopg.types.string import StrDumperUnknown, TextLoader
from sqlalchemy import Connection, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from askew.errors import StorageError
from askew.storage import backend

# Seconds to wait for each address to accept a connection, and then for any sign of an answer.
CONNECT_TIMEOUT, LONGEST_SILENCE = 10, 30.0

# Without keepalives, a machine that loses power goes unnoticed for the system's two hours: by the
# server, which keeps its lock, and by a writer that is waiting for its turn.
_KEEPALIVES = {"keepalives_idle": "30", "keepalives_interval": "10", "keepalives_count": "6"}
_BEGIN_READ = """SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
    SET LOCAL extra_float_digits = 3"""
_BEGIN_WRITE = f"""SELECT pg_try_advisory_xact_lock(%s), set_config('lock_timeout', %s, true),
    {", ".join(f"set_config('tcp_{name}', '{n}', true)" for name, n in _KEEPALIVES.items())},
    set_config('extra_float_digits', '3', true),
    CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"""
_FAULTS: dict[type, str] = {
    psycopg.errors.LockNotAvailable: backend.LOCKED,
    psycopg.errors.DiskFull: backend.DISK_FULL,
    psycopg.errors.ReadOnlySqlTransaction: "is read-only, as a standby is. Name the primary.",
}
# ASCII's "substitute" starts a text that is stored with backslash escapes.
_ESCAPED = "\x1a"


class PostgreSQL(backend.Backend):
    def __init__(self, address: str) -> None:
        given = parse_address(address)
        self.label, self.location = _label(given), address
        self._passwords = [value for name, value in given.items() if "password" in name and value]
        self._parameters = _defaults(given) | given | {"client_encoding": "UTF8"}
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            # A writer must see what was committed while it waited, whatever the server's default.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            max_overflow=-1,
            json_serializer=backend.to_json,
        )

    def _connect(self) -> "_WatchedConnection":
        conninfo = make_conninfo(**self._parameters)
        try:
            driver = _WatchedConnection.connect(conninfo, prepare_threshold=None)
        except UnicodeError:
            raise psycopg.OperationalError("the host's name is not valid") from None
        driver.longest_silence = max(LONGEST_SILENCE, timeout_from_conninfo(self._parameters))
        if driver.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            driver.adapters.register_dumper(str, _EscapingDumper)
            driver.adapters.register_loader("text", _UnescapingLoader)
        return driver

    def begin_read(self, connection: Connection) -> None:
        connection.exec_driver_sql(_BEGIN_READ)

    def begin_write(self, connection: Connection, scope: str) -> None:
        digest = hashlib.sha256(f"askew {scope}".encode()).digest()
        key = int.from_bytes(digest[:8], "big", signed=True)
        if connection.exec_driver_sql(_BEGIN_WRITE, (key, f"{backend.PATIENCE}s")).scalar():
            return
        # The server has nothing to say to a writer in the queue, until its turn or lock_timeout.
        driver: Any = connection.connection.driver_connection
        usual = driver.longest_silence
        driver.longest_silence += backend.PATIENCE
        try:
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(%s)", (key,))
        finally:
            driver.longest_silence = usual

    def check(self, connection: Connection, tables: list[str], ours: bool) -> None:
        """Other programs' tables are welcome."""

    def explain(self, error: DBAPIError) -> StorageError:
        if fault := _FAULTS.get(type(error.orig)):
            return StorageError(f"{self.label} {fault}")
        cause = str(error.orig).strip().partition("\n")[0]
        for password in self._passwords:
            cause = cause.replace(password, "***")
        return StorageError(
            f"{self.label} cannot be used ({cause}). Check that the server is running, that the "
            "database exists, and that this user may create and write tables in it."
        )


def parse_address(address: str) -> dict[str, Any]:
    """libpq's parameters, from a URL or from its keyword form, `host=... dbname=...`.

    A parser's own complaint may quote the password, and is never shown.
    """
    hint = ""
    with suppress(ArgumentError, ValueError, psycopg.Error):
        is_url = "://" in address.partition("=")[0]
        given = _read_url(address) if is_url else conninfo_to_dict(address)
        known = {option.keyword.decode() for option in psycopg.pq.Conninfo.parse(b"")}
        if not _may_show_password(address, given):
            if not (unknown := given.keys() - known):
                return given
            if "password" not in address.lower():
                hint = f" Leave out {min(unknown)!r}, which is not one of libpq's parameters."
    raise StorageError(
        f"The PostgreSQL address cannot be read.{hint} Write it as "
        "postgresql://user:password@host:port/database, with %40 for any other @ and %2F for a / "
        "in the password."
    )


def _read_url(address: str) -> dict[str, Any]:
    """As SQLAlchemy reads it, but for several hosts or a socket folder, which only libpq reads."""
    address = "postgresql://" + address.partition("://")[2]
    with suppress(ValueError):
        url = make_url(address).set(drivername="postgresql+psycopg")
        if not re.search("[,%]", url.host or "") and "]," not in address:
            given = url.get_dialect()().create_connect_args(url)[1]
            return {name: str(value) for name, value in given.items()}
    return conninfo_to_dict(address)


def _may_show_password(address: str, given: dict[str, Any]) -> bool:
    """Whether a stray separator could have put part of it in a field that is shown or looked up."""
    others = " ".join(value for name, value in given.items() if "password" not in name)
    return bool(
        re.match(r"(?>[^=]*?://)([^@]*@[^@]*@|[^?]*\?[^=]*=[^@]*@)", address)
        or re.search(r"(?i)(password|pwd)\s*=", others)
        or re.search(r"[=;]|[^,]@", given.get("host", ""))
        or not re.fullmatch(r"[\d,]*", given.get("port", ""))
        or given.get("dbname", "").count("@") > address.count("%40")
    )


def _label(given: dict[str, Any]) -> str:
    hosts, ports = (given.get(name, "").split(",") for name in ("host", "port"))
    places = (
        (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
        for host, port in zip(hosts, ports * len(hosts), strict=False)
    )
    user = f"{given['user']}@" if "user" in given else ""
    return f"postgresql://{user}{','.join(places)}/{given.get('dbname', '')}"


def _defaults(given: dict[str, Any]) -> dict[str, Any]:
    defaults = _KEEPALIVES | {"connect_timeout": os.getenv("PGCONNECT_TIMEOUT", CONNECT_TIMEOUT)}
    if "," in given.get("host", ""):
        defaults["target_session_attrs"] = os.getenv("PGTARGETSESSIONATTRS", "read-write")
    return defaults


class _WatchedConnection(psycopg.Connection[Any]):
    """It gives up on a silent server. TCP does not, while a frozen one's machine still answers."""

    longest_silence = LONGEST_SILENCE

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        try:
            return super().wait(self._watched(gen), *arguments, **options)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError(
                f"no answer for {self.longest_silence:g} seconds"
            ) from None

    def _watched(self, exchange: Any) -> Any:
        """psycopg resumes an exchange ten times a second, with 0 if the socket is not ready."""
        heard, ready = time.monotonic(), None
        try:
            while True:
                if ready := (yield exchange.send(ready)):
                    heard = time.monotonic()
                elif time.monotonic() - heard > self.longest_silence:
                    raise TimeoutError
        except StopIteration as end:
            return end.value


class _EscapingDumper(StrDumperUnknown):
    """For a database in an encoding such as LATIN1. Text that fits it is stored as it is."""

    def dump(self, obj: str) -> Any:
        assert self.connection is not None
        name = self.connection.info.parameter_status("server_encoding") or ""
        try:
            obj.encode(name.replace("WIN", "CP").replace("KOI8", "KOI8_"))
            fits = not obj.startswith(_ESCAPED)
        except (UnicodeError, LookupError):
            fits = obj.isascii()
        return super().dump(obj if fits else _ESCAPED + obj.encode("unicode_escape").decode())


class _UnescapingLoader(TextLoader):
    def load(self, data: Any) -> str:
        text = str(data, "utf-8")
        return text[1:].encode().decode("unicode_escape") if text.startswith(_ESCAPED) else text
