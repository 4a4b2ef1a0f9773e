"""Real servers on loopback, started as a user starts them."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx


@contextmanager
def serving(store, *arguments, token=None):
    """Yields the process, and a client for it."""
    command = [Path(sys.executable).with_name("askew"), "serve", store, "--port", "0", *arguments]
    environment = os.environ | {"ASKEW_TOKEN": token or ""}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            said = process.stderr.readline()
            found = re.search(r"http://127\.0\.0\.1:\d+", said)
            assert found, said
            with httpx.Client(base_url=found[0], timeout=120, trust_env=False) as client:
                yield process, client
        finally:
            process.kill()
