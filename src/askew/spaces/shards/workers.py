"""Passes over the shards, whose tasks run one after another here, or on a Dask cluster."""

import pickle
import sys
import tempfile
import warnings
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from askew import extras
from askew.arrays import Ints
from askew.errors import AskewError, SettingError
from askew.progress import track
from askew.spaces.shards.files import Part, Shard, cut
from askew.spaces.shards.reader import Reader, pack
from askew.version import __version__

T = TypeVar("T")

# Enough to keep every thread busy, while few results wait in memory.
_TASKS_PER_THREAD, _FEWEST_TASKS = 4, 16
_SECONDS_TO_CONNECT = 10


class Workers:
    """`client` is a Dask client, a scheduler's address, or None for this process."""

    def __init__(self, client: Any) -> None:
        self.client = _checked(client)
        self._features: dict[Part, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy makes a connection of its own."""
        scheduler = getattr(self.client, "scheduler", None)
        return Workers, (scheduler.address if scheduler else self.client,)

    @cached_property
    def scratch(self) -> str:
        """A folder on this machine, which lasts as long as this object."""
        self._folder = tempfile.TemporaryDirectory(prefix="askew-")
        weakref.finalize(self, self._folder.cleanup)
        return self._folder.name

    @cached_property
    def _connection(self) -> Any:
        if not isinstance(self.client, str):
            return self.client
        client = _connect(self.client)
        weakref.finalize(self, client.close)
        return client

    def features(self, part: Part, names: list[str], compute: bool) -> Any:
        """A future. Dask spills its value to disk, and computes it again if a worker is lost."""
        if part in self._features and self._features[part].status in ("error", "cancelled"):
            del self._features[part]
        if compute and part not in self._features:
            self._features[part] = self._submit(pack, None, (part, names))
        return self._features.get(part)

    def map(
        self,
        task: Callable[..., T],
        shared: Any,
        jobs: Sequence[tuple[Any, ...]],
        description: str,
        last: Callable[[int], Any] | None = None,
    ) -> Iterator[T]:
        """task(*shared, *job) for each job, in order. `last` gives a job one more argument."""
        more = (lambda i: (last(i),)) if last else (lambda _: ())
        if self.client is None:
            results = (task(*shared, *job, *more(i)) for i, job in enumerate(jobs))
            return track(results, description, len(jobs), show=len(jobs) > 1)
        return track(self._on_cluster(task, shared, jobs, more), description, len(jobs))

    def _on_cluster(
        self,
        task: Callable[..., T],
        shared: Any,
        jobs: Sequence[tuple[Any, ...]],
        more: Callable[[int], tuple[Any, ...]],
    ) -> Iterator[T]:
        client = self._connection
        running: deque[Any] = deque()
        try:
            with _explaining(client):
                # Scattered data would die with its worker. As a task, the scheduler has a copy.
                with warnings.catch_warnings():
                    warnings.filterwarnings("ignore", "Sending large graph")
                    sent = client.submit(bytes, pickle.dumps(shared), pure=False)
                most = max(_FEWEST_TASKS, _TASKS_PER_THREAD * sum(client.nthreads().values()))
                for i, job in enumerate(jobs):
                    running.append(self._submit(task, sent, job, *more(i)))
                    if len(running) >= most:
                        yield running.popleft().result()
                while running:
                    yield running.popleft().result()
        finally:
            # Dask drops the tasks whose futures are gone, and a traceback would keep these.
            running.clear()

    def _submit(self, task: Callable[..., Any], shared: Any, job: Any, *more: Any) -> Any:
        # Pickled here, or Dask would search every tuple for tasks and futures of its own.
        call = pickle.dumps((task, job))
        return self._connection.submit(_run, __version__, call, shared, *more, pure=False)


class Dataset:
    """The shards as one table. Without a `cache` folder, Dask or the user's cache has features."""

    def __init__(
        self, shards: Sequence[Shard], reader: Reader, cache: str | None, workers: Workers
    ) -> None:
        self.shards, self.reader, self.cache, self.workers = list(shards), reader, cache, workers
        self.parts = cut(shards, bool(reader.smiles))
        self._ends = np.array([part.end for part in self.parts])

    def __len__(self) -> int:
        return self.parts[-1].end

    def where(self, row: int) -> str:
        return self.parts[int(np.searchsorted(self._ends, row, "right"))].where(row)

    def shares(self, rows: Ints) -> list[tuple[Part, Ints]]:
        """The sorted `rows`, part by part."""
        parts = (self.parts[i] for i in np.unique(np.searchsorted(self._ends, rows, "right")))
        return [(part, part.share_of(rows)) for part in parts]

    def map(
        self,
        task: Callable[..., T],
        description: str,
        jobs: Sequence[tuple[Any, ...]] | None = None,
        shared: tuple[Any, ...] = (),
        featurise: bool = True,
    ) -> Iterator[T]:
        """task(reader, *shared, *job, packed features) for each job, which starts with its part.

        Without `featurise`, a task is given only features that are there already.
        """
        work = [(part,) for part in self.parts] if jobs is None else jobs
        workers, folder, names = self.workers, self.cache, list(self.reader.smiles.values())
        local = workers.client is None
        if behind := bool(names) and local and folder is None:
            folder = workers.scratch

        def packed(i: int) -> Any:
            return workers.features(work[i][0], names, featurise) if names and not folder else None

        reader = replace(self.reader, folder=folder, behind=behind, local=local)
        return workers.map(task, (reader, *shared), work, description, packed)


def _run(version: str, call: bytes, shared: bytes | None, *more: Any) -> Any:
    if version != __version__:
        raise SettingError(
            f"A worker has askew {__version__}, but this is {version}. Install the same on all."
        )
    task, job = pickle.loads(call)
    return task(*(pickle.loads(shared) if shared else ()), *job, *more)


def _checked(client: Any) -> Any:
    dask = sys.modules.get("distributed")
    if client is None or (isinstance(client, str) and client.strip()):
        return client
    if dask is None or not isinstance(client, dask.Client) or client.asynchronous:
        raise SettingError(
            "Give a blocking dask.distributed.Client, or a scheduler's address such as "
            f"'tcp://127.0.0.1:8786', not {client!r}."
        )
    return client


def _connect(address: str) -> Any:
    dask = extras.require("distributed", "dask", "A Dask scheduler")
    try:
        return dask.Client(address.strip(), timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SettingError(
            f"No Dask scheduler answers at {address!r} ({error}). Check that it is running, and "
            "give its address, such as tcp://127.0.0.1:8786."
        ) from None


@contextmanager
def _explaining(client: Any) -> Iterator[None]:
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
        if isinstance(_checked(client), str):
            client = _connect(client)
            stack.callback(client.close)
        with _explaining(client):
            yield client.get_executor(pure=False)
