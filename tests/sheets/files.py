"""Files to read, and a way to run the command on them without starting a process."""

import io
import json
import shlex
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pytest

from askew import sheets
from askew.cli.app import main

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
# Small made-up files, each of a kind that people bring.
CASES = Path(__file__).resolve().parents[1] / "cases"


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def load_sheet(path, target, flags=None, **more):
    """As a command with these flags would, on a sheet that remembers nothing."""
    return sheets.load(path, sheets.CampaignSpec().edited(target=target, **flags or {}, **more))


def suggested(loaded, n):
    loaded.spec = loaded.spec.edited(n=n)
    return sheets.suggest(loaded)


def typed_frame(table):
    """Columns of nothing but numbers as numbers, and the rest as text."""
    read = {True: table.numbers, False: table.labels}
    return pd.DataFrame({name: read[table.is_numeric(name)](name) for name in table.names})


@pytest.fixture
def save(tmp_path):
    def save(content, name="sheet.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def _runner(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(line, *words):
        arguments = ["askew", *shlex.split(line), *words]
        monkeypatch.setattr(sys, "argv", list(map(str, arguments)))
        out, err = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
        with (
            redirect_stdout(out),
            redirect_stderr(err),
            warnings.catch_warnings(),
            pytest.raises(SystemExit) as ended,
        ):
            main()
        out.flush()
        return Ran(ended.value.code or 0, out.buffer.getvalue().decode(), err.getvalue())

    return run


@pytest.fixture
def suggest(monkeypatch):
    run = _runner(monkeypatch)
    return lambda sheet, *flags, target="yield": run("suggest", sheet, "--target", target, *flags)


@pytest.fixture
def command(monkeypatch):
    return _runner(monkeypatch)
