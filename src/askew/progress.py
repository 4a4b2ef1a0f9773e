"""A progress bar on stderr, shown only where a person is watching, or reports to a page."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Called in place of the bar with the description, the items done and their total.
watcher = ContextVar[Callable[[str, int, int], None] | None]("watcher", default=None)


def track(items: Iterable[T], description: str, total: int, show: bool = True) -> Iterator[T]:
    if show and (report := watcher.get()):
        for done, item in enumerate(items):
            report(description, done, total)
            yield item
    elif show and "ipykernel" in sys.modules:
        # Rich's bar needs ipywidgets there, and warns without it.
        display = sys.modules["IPython.display"].display
        line = display({"text/plain": description}, raw=True, display_id=True)
        for done, item in enumerate(items):
            if line and not done % max(total // 200, 1):
                line.update({"text/plain": f"{description}: {done:,} of {total:,}"}, raw=True)
            yield item
        if line:
            line.update({}, raw=True)
    elif show and sys.stderr.isatty():
        from rich import console, progress

        yield from progress.track(
            items, description, total=total, console=console.Console(stderr=True), transient=True
        )
    else:
        yield from items
