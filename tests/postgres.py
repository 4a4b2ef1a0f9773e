"""A real PostgreSQL server on loopback, for tests.

Import the fixtures into a test module or a conftest.py:

    from tests.postgres import postgres_server, postgres_url, storage  # noqa: F401

Each process starts one server, however many modules import them.
"""

import atexit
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


class Server:
    """A throwaway cluster that asks for a password."""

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
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", 0))
                self.port = probe.getsockname()[1]
            if self.start():
                return
        raise RuntimeError((self.folder / "log").read_text())

    def url(self, database="postgres"):
        return f"postgresql://askew:{self.password}@127.0.0.1:{self.port}/{database}"

    def start(self):
        command = [self.binaries / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", ""]
        command += ["-p", str(self.port), "-c", "shared_buffers=16MB"]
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

    def new_database(self):
        import psycopg

        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def remove(self, owner):
        if os.getpid() == owner:
            self.crash()
            shutil.rmtree(self.folder, ignore_errors=True)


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


@pytest.fixture(params=["sqlite", "postgres"])
def storage(request, tmp_path):
    """A place for a new store, once of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    return request.getfixturevalue("postgres_url")
