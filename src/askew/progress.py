"""A progress bar on stderr, shown only where a person is watching."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def track(items: Iterable[T], description: str, total: int, show: bool = True) -> Iterator[T]:
    if not show or not (sys.stderr.isatty() or "ipykernel" in sys.modules):
        yield from items
        return
    from rich import console, progress

    yield from progress.track(
        items, description, total=total, console=console.Console(stderr=True), transient=True
    )
