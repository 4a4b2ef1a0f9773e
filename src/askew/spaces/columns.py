"""The kinds of column, and how each turns a user's value into the number that kernels see."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from askew import checks
from askew.arrays import Floats
from askew.errors import SpaceError
from askew.wording import did_you_mean, listed

RESTING = 0.5


@dataclass(frozen=True)
class Numeric:
    """Mapped so that `low` is 0 and `high` is 1, through logarithms if `log`.

    If it is `optional`, None means that it is not used, and rests in the middle of the range.
    A `knee` gives a log scale that also holds zero: that of the value plus the knee.
    """

    name: str
    low: float
    high: float
    log: bool = False
    optional: bool = False
    knee: float = 0.0

    @classmethod
    def spanning(cls, name: str, numbers: Floats, log: bool | None = None) -> "Numeric":
        """With `log=None`, a log scale is chosen where it spreads the values far more evenly."""
        low, high = float(numbers.min()), float(numbers.max())
        if log is None:
            log = spans_decades(low, high) and evener_in_logs(numbers)
        return cls(name, low, high, log)

    def scale(self, values: Any) -> Floats:
        if self.knee:
            return self._raised.scale(np.maximum(np.add(values, self.knee), 1e-9 * self.knee))
        low, high = (math.log(self.low), math.log(self.high)) if self.log else (self.low, self.high)
        plain: Floats = np.log(values) if self.log else np.asarray(values)
        return (plain - low) / ((high - low) or abs(low) or 1.0)

    @property
    def _raised(self) -> "Numeric":
        return Numeric(self.name, self.low + self.knee, self.high + self.knee, log=True)

    def unscale(self, units: Any) -> Floats:
        if self.knee:
            return self._raised.unscale(units) - self.knee
        if self.log:
            return np.asarray(self.low * (self.high / self.low) ** units)
        return np.asarray(self.low + (self.high - self.low) * units)

    def encode(self, value: Any) -> float:
        """A run may stray from the plan, but one far outside the range is more likely a slip."""
        if value is None and self.optional:
            return RESTING
        number = checks.finite(f"Column {self.name!r}", value, SpaceError)
        unit = math.inf if self.log and number <= 0 else float(self.scale(number))
        if not -1 <= unit <= 2:
            raise SpaceError(
                f"Column {self.name!r} is {number:g}, far outside its range of {self.low:g} to "
                f"{self.high:g}. Correct the value or, if it is right, widen the space."
            )
        return unit


@dataclass(frozen=True)
class Categorical:
    """Labels with no order. Kernels see a label's position in `levels`."""

    name: str
    levels: tuple[Hashable, ...]

    @cached_property
    def _codes(self) -> dict[Hashable, int]:
        return {level: code for code, level in enumerate(self.levels)}

    def encode(self, value: Any) -> float:
        for label in (value, value.strip() if isinstance(value, str) else value):
            if isinstance(label, Hashable) and label in self._codes:
                return float(self._codes[label])
        raise SpaceError(f"Column {self.name!r} has no level {value!r}.{hint(value, self.levels)}")


Column = Numeric | Categorical


def hint(unknown: Any, known: Sequence[Any]) -> str:
    """The sentence that follows the refusal of a name or a label."""
    likely = did_you_mean(str(unknown).strip(), known[:10_000], repr)
    return likely or f" Use one of {listed(known, repr, 12)}."


def spans_decades(low: float, high: float) -> bool:
    return low > 0 and high >= 50 * low


def evener_in_logs(numbers: Floats) -> bool:
    levels = np.unique(numbers[:: max(1, len(numbers) // 100_000)])
    if len(levels) < 3:
        return False
    even = np.linspace(0, 1, len(levels))
    plain, logged = (np.abs((v - v[0]) / np.ptp(v) - even).mean() for v in (levels, np.log(levels)))
    return bool(logged < 0.5 * plain)
