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
_inside = 0


@cache
def _libraries() -> list[tuple[Any, int]]:
    import scipy.linalg  # noqa: F401 - its library must be loaded to be found
    from threadpoolctl import ThreadpoolController

    found = ThreadpoolController().select(user_api="blas").lib_controllers
    return [(library, library.num_threads or 1) for library in found]


def allowed_threads() -> int:
    """As many as the linear algebra was given, which OMP_NUM_THREADS sets.

    Apple's library does not say, and there it is the number of cores.
    """
    return max((threads for _, threads in _libraries()), default=os.cpu_count() or 1)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit is the whole process's, so the last caller to leave lifts it."""
    global _inside
    with _lock:
        if not _inside:
            _libraries()[:] = [(library, library.num_threads or 1) for library, _ in _libraries()]
            for library, threads in _libraries():
                if threads > 1:
                    _limit(library, 1)
        _inside += 1
    try:
        yield
    finally:
        with _lock:
            _inside -= 1
            for library, threads in _libraries():
                if threads > 1 and not _inside:
                    _limit(library, threads)


def _limit(library: Any, threads: int) -> None:
    library.set_num_threads(threads)
    # threadpoolctl 3.8 ignores every other thread until the one that set a limit lets go.
    if let_go := getattr(library, "clear_controlling_thread", None):
        let_go()
