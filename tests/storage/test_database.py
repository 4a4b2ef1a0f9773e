import resource
import signal
import sqlite3
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath

import alembic.command  # noqa: F401  (imported once, before any fork)
import pytest
from alembic.script import ScriptDirectory

from askew.errors import SettingError, StorageError
from askew.storage import backend, migrations
from askew.storage.database import Database
from askew.storage.sqlite import file_uri
from tests.storage.processes import together


def with_counter(storage, **options):
    database = Database(storage, create=True, **options)
    with database.write() as connection:
        connection.exec_driver_sql("CREATE TABLE counter (n INTEGER)")
        connection.exec_driver_sql("INSERT INTO counter VALUES (0)")
    return database


def count(database):
    with database.read() as connection:
        return connection.exec_driver_sql("SELECT n FROM counter").scalar_one()


def raise_count(database, times=5):
    for _ in range(times):
        with database.write() as connection:
            n = connection.exec_driver_sql("SELECT n FROM counter").scalar_one()
            connection.exec_driver_sql(f"UPDATE counter SET n = {n + 1}")


def test_eight_first_opens_at_once_migrate_once(storage):
    together(8, lambda number: Database(storage, create=True, write_ahead=number == 3))
    with Database(storage).read() as connection:
        found = connection.exec_driver_sql("SELECT * FROM askew_version").scalars().all()
    assert found == migrations.revisions()[-1:]


def test_file_names_agree_with_alembic():
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent))
    assert [script.revision for script in scripts.walk_revisions()][::-1] == migrations.revisions()


def test_writers_take_turns_across_forks_and_threads(storage):
    database = with_counter(storage)
    together(4, lambda _: raise_count(database))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(raise_count, [database] * 4))
    assert count(database) == 40


def test_a_block_that_raises_is_undone(storage):
    database = with_counter(storage)
    with pytest.raises(KeyError), database.write() as connection:
        connection.exec_driver_sql("UPDATE counter SET n = 9")
        raise KeyError
    assert count(database) == 0


def test_a_failed_migration_leaves_nothing_behind(storage, monkeypatch):
    def interrupted(connection, upgrade=migrations.upgrade):
        upgrade(connection)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(migrations, "upgrade", interrupted)
        Database(storage, create=True)
    with pytest.raises(StorageError, match="holds nothing yet"):
        Database(storage)
    Database(storage, create=True)


def test_a_writer_that_never_gets_its_turn_says_so(storage, monkeypatch):
    holder = with_counter(storage)
    monkeypatch.setattr(backend, "PATIENCE", 0.1)
    waiter = Database(storage)
    with holder.write(), pytest.raises(StorageError, match="locked by another program"):
        assert count(waiter) == 0
        raise_count(waiter)
    raise_count(waiter)
    assert count(holder) == 5


def test_a_newer_format_is_refused(storage):
    with Database(storage, create=True).write() as connection:
        connection.exec_driver_sql("UPDATE askew_version SET version_num = '0999'")
    with pytest.raises(StorageError, match=r"format 0999, from a newer askew.*Upgrade"):
        Database(storage, create=True)


def test_a_missing_file_is_not_created_by_opening(tmp_path):
    with pytest.raises(StorageError, match="no store at"):
        Database(tmp_path / "typo.db")
    with pytest.raises(StorageError, match=r"folder of .* does not exist"):
        Database(tmp_path / "absent" / "a.db", create=True)
    with pytest.raises(StorageError, match="is a folder"):
        Database(tmp_path, create=True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("content", [b"x", b"a,b\n1,2\n", b"a,b\n" * 5000, None])
def test_a_foreign_file_is_refused_untouched(tmp_path, content):
    path = tmp_path / "theirs"
    if content:
        path.write_bytes(content)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE studies (id INTEGER)")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="not an askew store"):
        Database(path, create=True, write_ahead=True)
    assert path.read_bytes() == before


@pytest.mark.parametrize("write_ahead", [False, True])
@pytest.mark.parametrize("kept", [50, 1000, 8192, -4096, -1])
def test_a_cut_off_file_is_refused_untouched(tmp_path, kept, write_ahead):
    path = tmp_path / "a.db"
    with_counter(path, write_ahead=write_ahead).close()
    path.write_bytes(cut := path.read_bytes()[:kept])
    with pytest.raises(StorageError, match="cut off or damaged"):
        Database(path, create=True)
    assert path.read_bytes() == cut


@pytest.mark.parametrize(
    "name",
    ["50% done?.db", "plate #3 é.db", "file:a.db", "host=a.db", "T=80 pH=7.db", "me@lab.db", "'a'"],
)
def test_a_path_is_only_a_path(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    database = with_counter(name)
    database.close()
    monkeypatch.chdir("/")
    assert count(database) == count(Database(f"sqlite:///{tmp_path / name}")) == 0
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_sqlite_gets_a_unc_path_as_it_was_written(tmp_path, monkeypatch):
    """Here it is an odd name in the current folder, and on Windows a file on a share."""
    monkeypatch.chdir(tmp_path)
    path = PureWindowsPath(r"\\server\lab share\a.db")
    sqlite3.connect(file_uri(path, "rwc"), uri=True).close()
    assert [made.name for made in tmp_path.iterdir()] == [str(path)]
    assert count(with_counter(f"/{tmp_path}/b.db")) == 0


@pytest.mark.parametrize("write_ahead", [False, True])
@pytest.mark.parametrize("room", [0, 100, 150_001])
def test_a_disk_with_no_room_is_not_a_damaged_store(tmp_path, write_ahead, room):
    with_counter(path := tmp_path / "a.db", write_ahead=write_ahead).close()

    def fill(_):
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        for target in (path, tmp_path / "new.db"):
            with (
                pytest.raises(StorageError, match="full") as caught,
                Database(target, True, write_ahead).write() as connection,
            ):
                connection.exec_driver_sql("CREATE TABLE big AS SELECT zeroblob(999999)")
            assert "backup" not in str(caught.value)

    together(1, fill)
    raise_count(database := Database(path))
    assert count(database) == 5
    assert count(with_counter(tmp_path / "new.db")) == 0


def test_a_file_deleted_while_open_takes_no_more_writes(tmp_path):
    database = with_counter(tmp_path / "a.db")
    (tmp_path / "a.db").unlink()
    with pytest.raises(StorageError, match="moved or deleted"):
        raise_count(database)


@pytest.mark.parametrize("location", ["", ":memory:", 3, "mysql://u:secret@127.0.0.1/db"])
def test_other_locations_are_refused(location):
    with pytest.raises(SettingError, match="file path or a PostgreSQL URL") as caught:
        Database(location, create=True)
    assert "secret" not in str(caught.value)


def test_passwords_stay_out_of_messages(postgres_server):
    right, wrong = postgres_server.password, "wr0ng"
    here = f"127.0.0.1:{postgres_server.port}"
    assert right not in repr(Database(postgres_server.new_database(), create=True))
    for url in [
        postgres_server.url("absent"),
        f"postgres://askew:{wrong}@{here}/postgres",
        f"postgresql://askew@{here}/postgres?password={wrong}",
        f"postgresql://askew:a@{wrong}@{here}/postgres",
        f"postgresql://{here}/postgres?user=askew&password=a@{wrong}",
        f"postgresql://askew:{wrong}@{here}x/postgres",
        Path(postgres_server.url()),
    ]:
        with pytest.raises(StorageError) as caught:
            Database(url, create=True)
        shown = "".join(traceback.format_exception(caught.value))
        assert right not in shown and wrong not in shown


def test_commits_outlive_a_server_crash_and_the_client_reconnects(postgres_server, postgres_url):
    database = with_counter(postgres_url + "?options=-c%20synchronous_commit%3Doff")
    with database.write() as connection:
        # Or recovery would make every earlier test's database again.
        connection.exec_driver_sql("CHECKPOINT")
    raise_count(database)
    postgres_server.crash()
    try:
        with pytest.raises(StorageError, match="server is running"):
            count(database)
    finally:
        assert postgres_server.start()
    assert count(database) == 5
