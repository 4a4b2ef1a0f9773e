"""A campaign on disk: one SQLite file, with every state that it has been in.

`files` holds the sheet and the tables beside it, by their SHA-256. Each row of `revisions` has a
whole `State` as JSON. Rows are only ever added, so any change can be taken back.
"""

import hashlib
import json
import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from askew.errors import StorageError
from askew.sheets import replacing

# Format 2 has release 2's flags as its `settings`, which a spec is still read from.
FORMAT = 3
REMOVED = "removed"  # the subfolder for campaigns that are off the list
SUFFIX = ".campaign"
_SCHEMA = """
CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE revisions (
    number INTEGER PRIMARY KEY, saved REAL NOT NULL, what TEXT NOT NULL, before INTEGER,
    state TEXT NOT NULL
);
"""


@dataclass(frozen=True)
class State:
    """`files` has a digest for each name that `sheet` and `settings` use, unless it is missing.
    `settings` is the campaign's spec, as a document.

    `entries` were typed, and are not yet in the sheet. Their rows are those of the file whose
    digest is `origin`, and of rows added to it since. `notes` are remarks on the last batch.
    """

    title: str
    sheet: str
    origin: str
    files: dict[str, str]
    settings: dict[str, Any]
    entries: dict[tuple[int, str], str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    example: str = ""


class Revision(NamedTuple):
    """`what` says what was changed. Undoing it leads to the revision `before`."""

    number: int
    saved: float
    what: str
    before: int | None
    state: State


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class CampaignFile:
    """Any number of tabs and processes may use it at once."""

    path: Path

    @classmethod
    def create(cls, folder: Path, state: State, contents: Iterable[bytes]) -> "CampaignFile":
        path = _new_path(folder, state.title)
        with replacing(path, private=True) as draft, cls(draft)._connection() as connection:
            connection.executescript(_SCHEMA)
            _append(connection, "Started", None, state, contents)
        return cls(path)

    @staticmethod
    def is_one(name: str, content: bytes) -> bool:
        return name.lower().endswith(SUFFIX) or (
            content[:6] == b"SQLite" and b"TABLE revisions" in content[:4096]
        )

    def copied_to(self, folder: Path) -> "CampaignFile":
        """With its whole history."""
        with replacing(path := _new_path(folder, self.latest().state.title), private=True) as draft:
            draft.write_bytes(self.whole())
        return CampaignFile(path)

    def whole(self) -> bytes:
        with self._connection() as connection:
            return connection.serialize()

    @classmethod
    def all_in(cls, folder: Path) -> list["CampaignFile"]:
        return list(map(cls, sorted(folder.glob(f"*{SUFFIX}"))))

    @property
    def name(self) -> str:
        return self.path.stem

    def revisions(self, most: int) -> list[Revision]:
        """The latest first."""
        with self._connection() as connection:
            return _revisions(connection, most)

    def since(self, number: int) -> list[Revision]:
        """That revision, and those after it."""
        with self._connection() as connection:
            latest = _revisions(connection, 1)[0].number
            return _revisions(connection, max(latest - number, 0) + 1, latest)[::-1]

    def latest(self) -> Revision:
        return self.revisions(1)[0]

    def content(self, digest: str) -> bytes:
        with self._connection() as connection:
            (found,) = connection.execute("SELECT content FROM files WHERE digest = ?", [digest])
            return bytes(found[0])

    def change(self, what: str, edit: Callable[[State], State], new: Iterable[bytes] = ()) -> None:
        """`edit` sees the latest state, and nothing else changes that meanwhile."""
        with self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            (latest,) = _revisions(connection, 1)
            if _text(state := edit(latest.state)) != _text(latest.state):
                _append(connection, what, latest.number, state, new)

    def undo(self) -> None:
        """Take back the last change. It stays in the file, as every revision does."""
        with self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            if (before := _revisions(connection, 1)[0].before) is not None:
                (old,) = _revisions(connection, 1, before)
                _append(connection, old.what, old.before, old.state, ())

    def restore(self, revision: Revision) -> None:
        """Go back to a revision, as one change."""
        what = f"Went back to: {revision.what.removeprefix('Went back to: ')}"
        self.change(what, lambda _: revision.state)

    def rename(self, title: str) -> None:
        self.change(
            "Renamed", lambda state: replace(state, title=" ".join(title.split()) or "Campaign")
        )

    def moved_to(self, folder: Path) -> "CampaignFile":
        with _failure_reported(self.path):
            folder.mkdir(0o700, exist_ok=True)
            return CampaignFile(self.path.rename(folder / self.path.name))

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        # Separators are escaped too, or SQLite would refuse a UNC path's server as an authority.
        address = f"file:{quote(bytes(self.path.absolute()), safe='')}?mode=rw"
        with (
            _failure_reported(self.path),
            closing(sqlite3.connect(address, uri=True)) as connection,
        ):
            if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise StorageError(f"{self.path.name} is from a newer askew. Upgrade to open it.")
            with connection:
                yield connection


def _new_path(folder: Path, title: str) -> Path:
    words = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:40] or "campaign"
    return folder / f"{words}-{secrets.token_hex(3)}{SUFFIX}"


def _revisions(connection: sqlite3.Connection, most: int, last: int = 2**62) -> list[Revision]:
    query = "SELECT * FROM revisions WHERE number <= ? ORDER BY number DESC LIMIT ?"
    found = []
    for *head, text in connection.execute(query, [last, most]):
        try:
            parts = json.loads(text)
            parts["entries"] = {(row, name): typed for row, name, typed in parts["entries"]}
            found.append(Revision._make([*head, State(**parts)]))
        except (ValueError, TypeError, KeyError) as error:
            raise sqlite3.DatabaseError(f"a revision is not as askew wrote it: {error}") from None
    if not found:
        raise sqlite3.DatabaseError("it holds no campaign")
    return found


def _append(
    connection: sqlite3.Connection,
    what: str,
    before: int | None,
    state: State,
    new: Iterable[bytes],
) -> None:
    contents = ((digest(content), content) for content in new)
    connection.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", contents)
    revision = time.time(), what, before, _text(state)
    connection.execute("INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?)", revision)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _text(state: State) -> str:
    entries = [[*place, typed] for place, typed in state.entries.items()]
    return json.dumps(asdict(state) | {"entries": entries})


@contextmanager
def _failure_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise StorageError(
            f"{path.name} cannot be used ({error}). Check that it is still in {path.parent}, that "
            "you may write there, and that the disk has room."
        ) from None
    except sqlite3.DatabaseError as error:
        raise StorageError(f"{path.name} is damaged ({error}). Restore it from a backup.") from None
