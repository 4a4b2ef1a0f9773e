"""A real PostgreSQL server and a real PgBouncer on loopback, for tests.

Import the fixtures into a test module or a conftest.py:

    from tests.postgres import postgres_server, postgres_url, storage  # noqa: F401

Each process starts one server, however many modules import them.
"""

import atexit
import contextlib
import functools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest


def _binaries():
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).resolve().parent


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """A throwaway cluster that asks for a password. Its socket is in its own folder."""

    def __init__(self, binaries):
        self.binaries, self.password = binaries, secrets.token_hex(8)
        # Not under pytest's own folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="askew-postgres-"))
        self.process = None
        # PostgreSQL refuses to run as root.
        self.options = {"cwd": self.folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self.options["user"]:
            shutil.chown(self.folder, "nobody")
        (self.folder / "password").write_text(self.password)
        (self.folder / "password").chmod(0o644)
        command = [binaries / "initdb", "-D", "data", "-U", "askew", "--pwfile=password"]
        command += ["-A", "scram-sha-256", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(command, check=True, capture_output=True, **self.options)
        # Another process may take a free port before the server does.
        for _ in range(5):
            self.port = _free_port()
            if self.start():
                return
        raise RuntimeError((self.folder / "log").read_text())

    def url(self, database="postgres"):
        return f"postgresql://askew:{self.password}@127.0.0.1:{self.port}/{database}"

    def start(self):
        command = [self.binaries / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", self.folder]
        command += ["-p", str(self.port), "-c", "shared_buffers=16MB"]
        # The server may crash in a test, but the machine does not.
        command += ["-c", "fsync=off"]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self.options)
        status, deadline = self.folder / "data" / "postmaster.pid", time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            if status.exists() and "ready" in status.read_text().split():
                return True
            time.sleep(0.05)
        return False

    def crash(self):
        """Stop at once, with no checkpoint. The next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)

    def new_database(self, encoding="UTF8"):
        import psycopg

        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)

    def dump(self, url):
        """As plain SQL, which any client can run."""
        command = [self.binaries / "pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.splitlines()
        kept = (line for line in lines if line and not line.startswith(("--", "\\", "SET ")))
        return "".join(f"{line}\n" for line in kept)

    def remove(self, owner):
        if os.getpid() == owner:
            self.crash()
            shutil.rmtree(self.folder, ignore_errors=True)


class PgBouncer:
    """In transaction mode. A pool of one shows the next client all that the last one left."""

    def __init__(self, program, server, url, pool_size):
        database = url.rpartition("/")[2]
        users, settings = server.folder / f"{database}.users", server.folder / f"{database}.ini"
        users.write_text(f'"askew" "{server.password}"\n')
        for _ in range(5):
            port = _free_port()
            settings.write_text(
                f"[databases]\n{database} = host=127.0.0.1 port={server.port}\n[pgbouncer]\n"
                f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
                f"auth_type = scram-sha-256\nauth_file = {users}\npool_mode = transaction\n"
                f"default_pool_size = {pool_size}\nserver_round_robin = 1\n"
                "log_connections = 0\nlog_disconnections = 0\n"
            )
            for path in (users, settings):
                path.chmod(0o644)
            self.url = url.replace(f":{server.port}/", f":{port}/")
            self.process = subprocess.Popen(
                [program, settings], stderr=subprocess.PIPE, text=True, **server.options
            )
            if any("process up" in line for line in self.process.stderr):
                return
            self.stop()
        raise RuntimeError("PgBouncer did not start.")

    def stop(self):
        self.process.kill()
        self.process.communicate()


@functools.cache
def _shared_server():
    server = Server(_binaries())
    atexit.register(server.remove, os.getpid())
    return server


@pytest.fixture(scope="session")
def postgres_server(skip_outside_ci):
    if not _binaries():
        skip_outside_ci("PostgreSQL is not installed: apt-get install postgresql")
    return _shared_server()


@pytest.fixture
def postgres_url(postgres_server):
    """The URL of a new, empty database."""
    return postgres_server.new_database()


@pytest.fixture
def pgbouncer(postgres_server, skip_outside_ci):
    """Call it to put a PgBouncer before a new, empty database."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        skip_outside_ci("PgBouncer is not installed: apt-get install pgbouncer")
    with contextlib.ExitStack() as started:

        def start(pool_size=1):
            url = postgres_server.new_database()
            bouncer = PgBouncer(program, postgres_server, url, pool_size)
            started.callback(bouncer.stop)
            return bouncer

        yield start


@pytest.fixture(params=["sqlite", "postgres"])
def storage(request, tmp_path):
    """A place for a new store, once of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    return request.getfixturevalue("postgres_url")
