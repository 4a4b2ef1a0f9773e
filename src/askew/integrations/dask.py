"""Work that is too large for one machine, on a Dask cluster. Dask is imported only for a client."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import Any

from askew.spaces.shards import ShardedPool, workers

__all__ = ["ShardedPool", "executor"]


@contextmanager
def executor(client: Any) -> Iterator[Executor | None]:
    """The `executor` for `simulate` or `backtest`, from a Dask client or a scheduler's address.

    With None it gives None, which leaves the work on this machine. A given client stays open.
    """
    if workers.checked_client(client) is None:
        yield None
        return
    with ExitStack() as stack:
        if isinstance(client, str):
            client = workers.connect(client)
            stack.callback(client.close)
        with workers.explaining(client):
            yield client.get_executor(pure=False)
