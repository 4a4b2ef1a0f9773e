"""Letting a Dask worker reuse memory while it runs one of our tasks.

Dask starts workers with MALLOC_TRIM_THRESHOLD_ set. glibc then gives every array of over 128 kB
back to the system at once, and the page faults on the next one double the time to score a row.
"""

import ctypes
import os
import platform
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_USUAL_MMAP_THRESHOLD = 1 << 17
_LARGEST_REUSED = 1 << 24

_lock = threading.Lock()
_inside = 0


@contextmanager
def reusing_memory() -> Iterator[None]:
    """The thresholds are the whole process's, so the last task to leave puts them back."""
    global _inside
    trim = os.environ.get("MALLOC_TRIM_THRESHOLD_", "")
    if not trim.isdecimal() or "MALLOC_MMAP_THRESHOLD_" in os.environ or not _has_glibc():
        yield
        return
    with _lock:
        _inside += 1
        _set(2 * _LARGEST_REUSED, _LARGEST_REUSED)
    try:
        yield
    finally:
        with _lock:
            _inside -= 1
            if not _inside:
                _set(int(trim), _USUAL_MMAP_THRESHOLD)


def _has_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"


def _set(trim: int, mmap: int) -> None:
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_TRIM_THRESHOLD, trim)
    mallopt(_M_MMAP_THRESHOLD, mmap)
