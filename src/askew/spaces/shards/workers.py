"""Where tasks run: one after another in this process, or on a Dask cluster."""

import pickle
import sys
import tempfile
import warnings
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from askew.errors import SettingError
from askew.progress import track
from askew.spaces.shards import features
from askew.spaces.shards.allocator import reusing_memory
from askew.spaces.shards.cluster import checked_client, connect, explaining
from askew.spaces.shards.files import Part

T = TypeVar("T")

# Enough to keep every thread busy, while few results wait in memory.
_TASKS_PER_THREAD, _FEWEST_TASKS = 4, 16


class Workers:
    """`client` is a Dask client, a scheduler's address, or None for this process."""

    def __init__(self, client: Any) -> None:
        self.client = checked_client(client)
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
        client = connect(self.client)
        weakref.finalize(self, client.close)
        return client

    def features(self, part: Part, names: list[str], compute: bool) -> Any:
        """A future. Dask spills its value to disk, and computes it again if a worker is lost."""
        if part in self._features and self._features[part].status in ("error", "cancelled"):
            del self._features[part]
        if compute and part not in self._features:
            self._features[part] = self._submit(features.pack, None, (part, names))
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
            with explaining(client):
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
        return self._connection.submit(_run, _version(), call, shared, *more, pure=False)


def _run(version: str, call: bytes, shared: bytes | None, *more: Any) -> Any:
    if version != _version():
        raise SettingError(
            f"A worker has askew {_version()}, but this is {version}. Install the same on all."
        )
    task, job = pickle.loads(call)
    with reusing_memory():
        return task(*(pickle.loads(shared) if shared else ()), *job, *more)


def _version() -> str:
    return str(sys.modules["askew"].__version__)
