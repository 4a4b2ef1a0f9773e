"""Cores go to chunks of candidates, not to the linear algebra inside a chunk.

The matrices are too small to share out, and NumPy and SciPy each bring a pool of threads that
spins against the other's. One thread also makes the rounding the same on every run.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_lock = threading.Lock()
# By library and scope: how many callers are inside, and how many threads it had before.
_held: dict[tuple[int, int | None], tuple[int, int]] = {}


@cache
def _libraries() -> list[Any]:
    import scipy.linalg  # noqa: F401 - its library must be loaded to be found
    from threadpoolctl import ThreadpoolController

    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


def allowed_threads() -> int:
    """As many as the linear algebra was given, which OMP_NUM_THREADS sets.

    Apple's library does not say, and there it is the number of cores.
    """
    with _lock:
        return max((_state(each)[1] for each in _libraries()), default=os.cpu_count() or 1)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The last caller to leave lifts the limit."""
    _count(1)
    try:
        yield
    finally:
        _count(-1)


def _scope(library: Any) -> tuple[int, int | None]:
    """The limit is the whole process's, but OpenMP keeps one for each thread."""
    own = library.internal_api == "openblas" and library.threading_layer == "openmp"
    return id(library), threading.get_ident() if own else None


def _state(library: Any) -> tuple[int, int]:
    return _held.get(_scope(library)) or (0, library.num_threads or 1)


def _count(callers: int) -> None:
    with _lock:
        for library in _libraries():
            before, threads = _state(library)
            _held[scope := _scope(library)] = (inside := before + callers), threads
            if threads > 1 and not (before and inside):
                _limit(library, 1 if inside else threads)
            if not inside:
                del _held[scope]


def _limit(library: Any, threads: int) -> None:
    library.set_num_threads(threads)
    # threadpoolctl 3.8 ignores every other thread until the one that set a limit lets go.
    if let_go := getattr(library, "clear_controlling_thread", None):
        let_go()
