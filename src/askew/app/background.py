"""Long work, off the loop that serves the pages.

There is one thread for all of it, because warnings' filters, Matplotlib's style and the number of
BLAS threads belong to the whole process.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from askew import progress
from askew.errors import AskewError

T = TypeVar("T")

_worker = ThreadPoolExecutor(1, "askew")
_log = logging.getLogger("askew.app")


class StoppedError(AskewError):
    """The user stopped the work."""


@dataclass
class Job:
    """`share` is how much of its present step is done, if the work says."""

    label: str
    share: float | None = None
    stopped: bool = False

    async def run(self, work: Callable[[], T]) -> T:
        """Whatever goes wrong is raised as an `AskewError`, so that the page can show it."""
        return await asyncio.get_running_loop().run_in_executor(_worker, self._watched, work)

    def _watched(self, work: Callable[[], T]) -> T:
        progress.watcher.set(self._report)
        try:
            return work()
        except AskewError:
            raise
        except Exception as error:
            _log.exception("%s failed", self.label)
            raise AskewError(
                f"askew met a fault of its own ({type(error).__name__}: {error}). Your work is "
                "safe. The window that started askew has the details."
            ) from error

    def _report(self, description: str, done: int, total: int) -> None:
        if self.stopped:
            raise StoppedError("Stopped. Nothing was changed.")
        self.label, self.share = f"{description}: {done:,} of {total:,}", done / max(total, 1)
