"""A trial, as the user sees it."""

from dataclasses import dataclass
from typing import Any, Literal

State = Literal["pending", "complete", "failed", "cancelled"]


@dataclass(frozen=True, slots=True)
class Trial:
    """One run, as it stood when this object was handed out. `study.trials[id]` is current.

    `row` is the position in the pool and `key` is that row's id; a design outside any pool has
    neither. `low` and `high` bound the reading that was forecast when the run was suggested.
    A failed run has `retry` if it was a mishap, and `error` if the cause was recorded.
    """

    id: int
    params: dict[str, Any]
    row: int | None = None
    key: Any = None
    state: State = "pending"
    value: float | None = None
    predicted: float | None = None
    low: float | None = None
    high: float | None = None
    reason: str = ""
    retry: bool = False
    error: str = ""
