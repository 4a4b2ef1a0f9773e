"""Independent jobs, spread over processes, a Dask cluster or any other executor."""

import itertools
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager, nullcontext
from types import ModuleType
from typing import Any, TypeVar

from askew import checks
from askew.errors import AskewError, LimitError, SettingError
from askew.progress import track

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
    if executor is None:
        finished = _locally(work, jobs, workers)
    else:
        finished = (_on if isinstance(executor, Executor) else _on_dask)(executor, work, jobs)
    outcomes = dict(track(finished, description, len(jobs), progress))
    return [outcomes[number] for number in range(len(jobs))]


def checked_seeds(seeds: int | Iterable[int]) -> list[int]:
    given = seeds if isinstance(seeds, Iterable) else range(checks.whole("seeds", seeds, least=1))
    listed = [checks.whole("A seed", seed) for seed in itertools.islice(given, MOST_SEEDS + 1)]
    if len(listed) > MOST_SEEDS:
        raise LimitError(f"There can be at most {MOST_SEEDS:,} seeds. Use fewer.")
    if not listed or len(set(listed)) < len(listed):
        raise SettingError("seeds must be a count, or a list of different whole numbers.")
    return listed


def process_pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    )


def _locally(work: Callable[[J], T], jobs: Sequence[J], workers: int) -> Iterator[tuple[int, T]]:
    if min(workers, len(jobs)) <= 1 or not _can_be_sent(jobs):
        yield from enumerate(map(work, jobs))
        return
    processes = process_pool(min(workers, len(jobs)))
    try:
        yield from _on(processes, work, jobs, own=not _forks())
    except BrokenExecutor:
        raise AskewError(
            "A worker process ended early. If memory ran out, use fewer workers."
        ) from None
    finally:
        processes.shutdown(cancel_futures=True)


def _on(
    executor: Executor, work: Callable[[J], T], jobs: Sequence[J], own: bool = False
) -> Iterator[tuple[int, T]]:
    with _main_hidden() if own else nullcontext():
        numbers = {executor.submit(work, job): number for number, job in enumerate(jobs)}
    try:
        for future in as_completed(numbers):
            yield numbers[future], future.result()
    finally:
        for future in numbers:
            future.cancel()


def _on_dask(client: Any, work: Callable[[J], T], jobs: Sequence[J]) -> Iterator[tuple[int, T]]:
    from askew.spaces.shards import workers

    with workers.executor(client) as executor:
        yield from _on(executor, work, jobs)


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
