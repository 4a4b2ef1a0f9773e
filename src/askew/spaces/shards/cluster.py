"""Reaching a Dask cluster, and explaining its failures."""

import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import ExitStack, contextmanager
from typing import Any

from askew import extras
from askew.errors import AskewError, SettingError

_SECONDS_TO_CONNECT = 10


def checked_client(client: Any) -> Any:
    dask = sys.modules.get("distributed")
    if client is None or (isinstance(client, str) and client.strip()):
        return client
    if dask is None or not isinstance(client, dask.Client) or client.asynchronous:
        raise SettingError(
            "Give a blocking dask.distributed.Client, or a scheduler's address such as "
            f"'tcp://127.0.0.1:8786', not {client!r}."
        )
    return client


def connect(address: str) -> Any:
    dask = extras.require("distributed", "dask", "A Dask scheduler")
    try:
        return dask.Client(address.strip(), timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SettingError(
            f"No Dask scheduler answers at {address!r} ({error}). Check that it is running, and "
            "give its address, such as tcp://127.0.0.1:8786."
        ) from None


@contextmanager
def explaining(client: Any) -> Iterator[None]:
    """Dask's own failures, as errors that say what to do."""
    dask = sys.modules["distributed"]
    try:
        yield
    except dask.KilledWorker:
        raise AskewError(
            "One task ended every worker that tried it, so Dask gave up. Memory has probably run "
            "out: give each worker thread 1 GB or more, and try again."
        ) from None
    except Exception as error:
        lost = isinstance(error, CancelledError | dask.comm.CommClosedError)
        if isinstance(error, AskewError) or (client.status == "running" and not lost):
            raise
        raise AskewError(
            "The Dask client is closed, or has lost its scheduler. Connect a new one, and try "
            "again: nothing was recorded."
        ) from error


@contextmanager
def executor(client: Any) -> Iterator[Executor]:
    """From a Dask client, which stays open, or from a scheduler's address."""
    with ExitStack() as stack:
        if isinstance(checked_client(client), str):
            client = connect(client)
            stack.callback(client.close)
        with explaining(client):
            yield client.get_executor(pure=False)
