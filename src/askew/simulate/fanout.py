"""Independent jobs, spread over processes, a Dask cluster or any other executor."""

import itertools
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, nullcontext
from types import ModuleType
from typing import Any, TypeVar

from askew import checks
from askew.errors import AskewError, LimitError, SettingError
from askew.progress import track
from askew.spaces.shards.workers import executor as dask_executor

MOST_SEEDS = 10_000
# Windows can wait on only so many handles, and ProcessPoolExecutor refuses more workers there.
_MOST_ON_WINDOWS = 61

J = TypeVar("J")
T = TypeVar("T")


def fan_out(
    work: Callable[[J], T],
    jobs: Sequence[J],
    description: str,
    executor: Any = None,
    workers: int | None = None,
    progress: bool = True,
) -> list[T]:
    """Each job's outcome, in order. With no `executor`, there is by default a process to a core."""
    workers = _cores() if workers is None else checks.whole("workers", workers, least=1)
    workers, own = min(workers, len(jobs)), executor is None
    if own and (workers <= 1 or not _can_be_sent(jobs)):
        return list(track(map(work, jobs), description, len(jobs), progress))
    with ExitStack() as stack:
        if own:
            executor = stack.enter_context(process_pool(workers))
        elif not isinstance(executor, Executor):
            executor = stack.enter_context(dask_executor(executor))
        with _main_hidden() if own and not _forks() else nullcontext():
            futures = [executor.submit(work, job) for job in jobs]
        try:
            for future in track(as_completed(futures), description, len(jobs), progress):
                future.result()  # the first failure ends the rest
        finally:
            for future in futures:
                future.cancel()
        return [future.result() for future in futures]


def checked_seeds(seeds: int | Iterable[int]) -> list[int]:
    given = seeds if isinstance(seeds, Iterable) else range(checks.whole("seeds", seeds, least=1))
    listed = [checks.whole("A seed", seed) for seed in itertools.islice(given, MOST_SEEDS + 1)]
    if len(listed) > MOST_SEEDS:
        raise LimitError(f"There can be at most {MOST_SEEDS:,} seeds. Use fewer.")
    if not listed or len(set(listed)) < len(listed):
        raise SettingError("seeds must be a count, or a list of different whole numbers.")
    return listed


@contextmanager
def process_pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    try:
        with ProcessPoolExecutor(workers) as processes:
            yield processes
    except BrokenExecutor:
        raise AskewError(
            "A worker process ended early. If memory ran out, use fewer workers."
        ) from None


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A process that is not forked would run the user's script again, which may have no guard."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _forks() -> bool:
    method = multiprocessing.get_start_method(allow_none=True)
    return (method or multiprocessing.get_all_start_methods()[0]) == "fork"


def _can_be_sent(jobs: object) -> bool:
    """A lambda cannot go to another process, nor a script's own class to one that is not forked."""
    try:
        return b"__main__" not in pickle.dumps(jobs) or _forks()
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
