import functools
import gc
import os
from pathlib import Path

import pytest
import typer.main
import typer.testing
from hypothesis import settings

from tests import commands

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# Dozens of tests start an interpreter, and each would otherwise compile the whole package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

ROOT = Path(__file__).resolve().parent.parent


def pytest_collection_finish():
    """The collector would otherwise go through all that was imported, again and again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def commands_built_once():
    """Typer reads the signatures of all the commands again each time that it runs one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typer.main, "get_command", once := functools.cache(typer.main.get_command))
        patch.setattr(typer.testing, "_get_command", once)
        yield


@pytest.fixture(scope="session", autouse=True)
def cache_outside_the_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASKEW_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("ASKEW_CACHE_MB", raising=False)
        yield


@pytest.fixture(scope="session")
def skip_outside_ci():
    """Call with a reason when something optional is absent. CI must have it, so there it fails."""

    def skip(reason):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return skip


@pytest.fixture(scope="session")
def data_folder(skip_outside_ci):
    """The public benchmark tables, which are not part of the repository."""
    folder = Path(os.environ.get("ASKEW_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        skip_outside_ci("the benchmark tables are absent: set ASKEW_DATA to their folder")
    return folder


@pytest.fixture(scope="session")
def run_askew():
    """Run the command in a process of its own."""
    return commands.run
