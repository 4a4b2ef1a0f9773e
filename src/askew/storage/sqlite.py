"""A store in one SQLite file.

All the studies of a file share one lock.
"""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from askew.errors import StorageError
from askew.storage import backend

_SMALLEST_FILE = 512
_STATEMENT_WAIT_MS = 60_000
_TURN_WAIT_MS = 50
_DAMAGED = "is cut off or damaged. Restore it from a backup, or copy it again."
_FOREIGN = "is not an askew store. Check the path, or name a new file."
_FAULTS = {
    sqlite3.SQLITE_NOTADB: _FOREIGN,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_BUSY: backend.LOCKED,
    sqlite3.SQLITE_FULL: backend.DISK_FULL,
    # Also what a quota gives, or a full disk under the write-ahead log's index.
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check that its disk is attached, and is not "
    "full or over a quota, and try again.",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check the permissions of the file and its folder, "
    "and that the disk is not full.",
    sqlite3.SQLITE_READONLY: "cannot be written. Check the permissions of the file and its "
    "folder, and that it was not moved or deleted while open.",
}


class SQLite(backend.Backend):
    """It keeps SQLite's rollback journal, so between writes the one file is the whole store."""

    def __init__(self, path: str, create: bool) -> None:
        self.label = path
        try:
            self.path = Path(path).expanduser().absolute()
            self._check_path(create)
        except (OSError, RuntimeError) as error:
            raise StorageError(f"{path} cannot be opened ({error}). Check the path.") from None
        self.location = str(self.path)
        self._mode = "rwc" if create else "rw"
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            max_overflow=-1,
            json_serializer=backend.to_json,
        )

    def _check_path(self, create: bool) -> None:
        if self.path.is_dir():
            raise StorageError(f"{self.label} is a folder. Name a file, such as study.db.")
        if not create and not self.path.exists():
            raise StorageError(f"There is no store at {self.label}. Check the path, or create it.")
        if not self.path.parent.is_dir():
            raise StorageError(f"The folder of {self.label} does not exist. Create it first.")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            file_uri(self.path, self._mode),
            uri=True,
            timeout=_STATEMENT_WAIT_MS / 1000,
            isolation_level=None,
            check_same_thread=False,
        )
        # A file that vanishes later must not be replaced by an empty one.
        self._mode = "rw"
        try:
            # EXTRA also syncs the folder once the journal is gone, which is the moment of commit.
            for setting in ("synchronous = EXTRA", "foreign_keys = ON", "trusted_schema = OFF"):
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def begin_read(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin_write(self, connection: Connection, scope: str) -> None:
        # Many short waits, unlike one long one, let Ctrl-C through and starve no worker.
        driver = connection.connection.driver_connection
        assert driver is not None
        driver.execute(f"PRAGMA busy_timeout = {_TURN_WAIT_MS}")
        try:
            _patiently(lambda: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        finally:
            if not connection.invalidated:
                driver.execute(f"PRAGMA busy_timeout = {_STATEMENT_WAIT_MS}")

    def use_write_ahead_log(self, connection: Connection) -> None:
        _patiently(lambda: connection.exec_driver_sql("PRAGMA journal_mode = WAL").all())

    def check(self, connection: Connection, tables: list[str], ours: bool) -> None:
        # SQLite itself takes a one-byte file for an empty one, and a cut last page for a whole one.
        size = self.path.stat().st_size
        if (tables and not ours) or 0 < size < _SMALLEST_FILE:
            raise StorageError(f"{self.label} {_FOREIGN}")
        page, mode = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("page_size", "journal_mode")
        )
        log = self.path.with_name(self.path.name + "-wal")
        if size % page and not (mode == "wal" and log.exists() and log.stat().st_size):
            raise StorageError(f"{self.label} {_DAMAGED}")

    def explain(self, error: DBAPIError) -> StorageError:
        other = f"cannot be used ({error.orig}). Check the disk, or restore the file from a backup."
        return StorageError(f"{self.label} {_FAULTS.get(_code(error), other)}")


def file_uri(path: PurePath, mode: str) -> str:
    """Separators are escaped too, or SQLite would refuse a UNC path's server as an authority."""
    return f"file:{quote(bytes(path), safe='')}?mode={mode}"


def _code(error: DBAPIError) -> int:
    return int(getattr(error.orig, "sqlite_errorcode", 0)) & 0xFF


def _patiently(attempt: Callable[[], object]) -> None:
    deadline = time.monotonic() + backend.PATIENCE
    while True:
        try:
            attempt()
            return
        except DBAPIError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.001)
