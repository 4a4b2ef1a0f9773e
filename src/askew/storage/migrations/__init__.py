"""Alembic migrations. Each file in versions/ starts with its revision, and they form one line."""

import threading
from functools import cache
from pathlib import Path

from sqlalchemy import Connection

VERSION_TABLE = "askew_version"
# Later revisions concern bandits alone. A store of studies opens without them, so it may be
# read-only, or shared with an earlier askew.
OLDEST_FOR_STUDIES = "0002"
_FOLDER = Path(__file__).parent
# Alembic keeps the running migration in module-level state.
_one_at_a_time = threading.Lock()


@cache
def revisions() -> list[str]:
    """Oldest first. Read from the names, so that opening a current store needs no Alembic."""
    return sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate inside the caller's transaction, so that a crash leaves the old format whole."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, revision)
