"""A study's events in memory, and the state that follows from them."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from askew.errors import AskewError
from askew.spaces.space import Space
from askew.study.events import Event
from askew.study.ledger import Ledger
from askew.study.settings import Engine, Settings

T = TypeVar("T")
Decision = Callable[[Ledger], Sequence[Event]]


class Journal:
    """One thread at a time reads or writes. The ledger and the engine are only caches."""

    _engine: Engine | None

    def __init__(self, settings: Settings, name: str | None) -> None:
        self.settings, self.name = settings, name
        self.events: list[Event] = []
        self.lock = threading.RLock()
        self._forget()

    def __getstate__(self) -> dict[str, Any]:
        with self.lock:
            return {"settings": self.settings, "name": self.name, "events": list(self.events)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Journal.__init__(self, state["settings"], state["name"])
        self.events = state["events"]

    def ledger(self) -> Ledger:
        """The state after every event known here. The caller holds the lock."""
        try:
            while self._applied < len(self.events):
                event = self.events[self._applied]
                if isinstance(event, Space):
                    self._engine = None
                self._ledger.apply(event)
                self._applied += 1
        except BaseException:
            self._forget()
            raise
        return self._ledger

    def engine(self) -> Engine:
        ledger = self.ledger()
        if self._engine is None:
            self._engine = self.settings.engine(ledger)
        return self._engine

    def read(self, look: Callable[[Ledger], T]) -> T:
        with self.lock:
            self.refresh()
            return self._run(look)

    def write(self, decide: Decision) -> Ledger:
        """Record all the events that `decide` returns for the latest state, or none of them.

        The ledger that comes back stays as it is only while the caller holds the lock.
        """
        with self.lock:
            self.events += self._run(decide)
            return self.ledger()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Hold the lock, and take back the block's writes if it fails."""
        with self.lock:
            before = len(self.events)
            try:
                yield
            except BaseException:
                self._rewrite(before, [])
                raise

    def refresh(self) -> None:
        """Learn what other workers have recorded. In memory there are none."""

    def close(self) -> None:
        """Release the store. In memory there is none."""

    def _run(self, work: Callable[[Ledger], T]) -> T:
        try:
            return work(self.ledger())
        except BaseException as error:
            # Ctrl-C can stop a planner halfway through updating its caches.
            if not isinstance(error, AskewError):
                self._engine = None
            raise

    def _rewrite(self, first: int, events: list[Event]) -> None:
        if self.events[first:]:
            self.events[first:] = events
            self._forget()

    def _forget(self) -> None:
        self._ledger, self._applied = self.settings.ledger(), 0
        self._engine = None
