"""A real `askew app`, and Debian's Chromium to use it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.benches import opened  # noqa: F401
from tests.sheets.files import command  # noqa: F401

QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Server:
    def __init__(self, folder, *arguments, port=0, browser=None):
        self.folder, self.log = folder, folder.with_name(f"{folder.name}.log")
        words = [Path(sys.executable).with_name("askew"), "app", *arguments]
        words += [] if browser else ["--no-browser"]
        # NiceGUI behaves differently if it sees that pytest is running.
        plain = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST")}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*words, "--folder", folder, "--port", str(port)],
                stdout=log,
                stderr=subprocess.PIPE,
                text=True,
                env=plain | {"BROWSER": browser or ""},
                cwd=folder.parent,
            )
        first = self.process.stderr.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\S*key=(\S+)", first)
        assert found, first + self.process.stderr.read()
        self.process.stderr.readline()
        os.set_blocking(self.process.stderr.fileno(), False)
        self.link, self.url, self.port, self.key = found[0], found[1], int(found[2]), found[3]

    def complaints(self):
        """What it has written to stderr since the last call."""
        return (self.process.stderr.buffer.read() or b"").decode()

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def start_server(tmp_path_factory):
    started = []

    def start(*arguments, folder=None, **options):
        folder = folder or tmp_path_factory.mktemp("app") / "campaigns"
        started.append(Server(folder, *arguments, **options))
        return started[-1]

    yield start
    for server in started:
        server.kill()
        server.process.stderr.close()


@pytest.fixture(scope="session")
def server(start_server):
    return start_server()


@pytest.fixture(scope="module")
def browser(skip_outside_ci):
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        skip_outside_ci("Chromium is not on the PATH: install Debian's chromium package")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def context(browser):
    """No page in it may raise an error, or ask any host for anything but this machine."""
    context = browser.new_context(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    faults, addresses = [], []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda request: addresses.append(request.url))
    yield context
    context.close()
    assert not faults
    assert not [
        a for a in addresses if not re.match(r"(blob:)?http://127\.0\.0\.1:|data:|file:", a)
    ]


@pytest.fixture
def page(context, server):
    page = context.new_page()
    page.goto(server.link)
    yield page
    assert not server.complaints()
