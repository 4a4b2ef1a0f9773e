"""The values that each factor can take, and the map between them and a space's points.

Here a row of "values" is in the user's units, with a label's code in place of the label.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.factors import Choice, Factor, Integer, Real, is_bench

# A Real with no step is rounded to a power of ten that leaves it at least this many values.
_FEWEST_VALUES, _FEWEST_AT_A_BENCH = 2000, 50
# An ingredient that is in a design at all has two significant digits.
_LEAST_GAPS = 10
_MOST_DECIMALS = 200


class Axis(ABC):
    """`count` is None for a continuous factor, whose values here are only its printed digits."""

    low: float
    high: float
    gap: float
    count: int | None

    @abstractmethod
    def shift(self, values: Floats, steps: Any) -> Floats:
        """The values this many places along from the nearest ones, stopping at the ends."""

    def nearest(self, values: Floats) -> Floats:
        return self.shift(values, 0)

    def at(self, places: Any) -> Floats:
        return self.shift(np.full(np.shape(places), self.low), places)


class EvenAxis(Axis):
    """origin + k·gap, for every whole k that stays between the bounds."""

    def __init__(self, low: float, high: float, gap: float, origin: float, counted: bool) -> None:
        start, step = Decimal(repr(origin)), Decimal(repr(gap))
        slack = Decimal("1e-9") if counted else 0  # so that a step of 1/3 reaches 1
        self._first = math.ceil((Decimal(repr(low)) - start) / step)
        self._last = math.floor((Decimal(repr(high)) - start) / step + slack)
        self._origin, self.gap, self._bounds = origin, gap, (low, high)
        self._decimals = max(0, *(-int(d.normalize().as_tuple().exponent) for d in (start, step)))
        self.low, self.high = map(float, self._values(np.array([self._first, self._last], float)))
        self.count = self._last - self._first + 1 if counted else None

    def shift(self, values: Floats, steps: Any) -> Floats:
        places = np.rint((values - self._origin) / self.gap) + steps
        return self._values(np.minimum(np.maximum(places, self._first), self._last))

    def _values(self, places: Floats) -> Floats:
        values = self._origin + places * self.gap
        # More decimals than a double holds need no rounding, which would overflow.
        values = values.round(self._decimals) if self._decimals < _MOST_DECIMALS else values
        return np.minimum(np.maximum(values, self._bounds[0]), self._bounds[1])


class ListedAxis(Axis):
    def __init__(self, levels: Sequence[float]) -> None:
        self.levels: Floats = np.sort(np.array(levels, float))
        self._borders = (self.levels[1:] + self.levels[:-1]) / 2
        self.low, self.high, self.count = float(min(levels)), float(max(levels)), len(levels)
        self.gap = float(np.diff(self.levels).min()) if len(levels) > 1 else 1.0

    def shift(self, values: Floats, steps: Any) -> Floats:
        places = np.searchsorted(self._borders, values) + np.asarray(steps).astype(int)
        found: Floats = self.levels.take(places, mode="clip")
        return found


class SignificantAxis(Axis):
    """Positive numbers to so many significant digits, or more in a narrow range."""

    def __init__(self, low: float, high: float, coarsest: float, digits: int) -> None:
        self.low, self.high, self.count = low, high, None
        self._coarsest, self._digits = coarsest, digits
        self.gap = float(self._gaps(np.array(low)))

    def shift(self, values: Floats, steps: Any) -> Floats:
        values = np.clip(values, self.low, self.high)
        gaps = self._gaps(values)
        return np.asarray(np.clip((np.rint(values / gaps) + steps) * gaps, self.low, self.high))

    def _gaps(self, values: Floats) -> Floats:
        places = np.floor(np.log10(values)) + 1 - self._digits
        return np.asarray(np.minimum(10**places, self._coarsest))


class OrZeroAxis(Axis):
    """Zero, and then the values at which a factor is `used`."""

    def __init__(self, used: Axis) -> None:
        self.used, self.low, self.high, self.gap = used, 0.0, used.high, min(used.gap, used.low)
        self.count = used.count and used.count + 1

    def shift(self, values: Floats, steps: Any) -> Floats:
        used, steps = self.used, np.asarray(steps)
        zero, values = values < used.low / 2, np.maximum(values, used.low)
        leaves = (steps < 0) & (used.shift(values, steps + 1) <= used.low)
        return np.where(np.where(zero, steps <= 0, leaves), 0.0, used.shift(values, steps - zero))


def _decimal_gap(width: float) -> float:
    return float(f"1e{math.floor(math.log10(width / _FEWEST_VALUES) + 1e-9)}")


def bench_step(width: float, fewest: int = _FEWEST_AT_A_BENCH) -> float:
    """The coarsest of 1, 5, 10, 50 and so on that leaves a range at least so many steps."""
    power = math.floor(math.log10(width / fewest) + 1e-9)
    return float(f"{5 if 5 * 10.0**power <= width / fewest * (1 + 1e-9) else 1}e{power}")


def _gap(factor: Real | Integer, width: float) -> float:
    return bench_step(width) if is_bench(factor) else _decimal_gap(width)


def axis_of(factor: Factor, width: float = 0.0, most: float = 0.0) -> Axis:
    """A continuous factor's digits resolve `width`, if it is given, in place of its range.

    An ingredient, of which there can be at `most` so much, is never a mere trace.
    """
    if isinstance(factor, Choice):
        return ListedAxis(factor.levels if factor.numeric else range(len(factor.levels)))
    if most and factor.low == 0 and not factor.step:
        least = float(f"{_LEAST_GAPS * _decimal_gap(most):.1e}")
        gap = _gap(factor, width or factor.high)
        return OrZeroAxis(EvenAxis(least, factor.high, gap, 0.0, counted=False))
    used = _range_axis(factor, width)
    return OrZeroAxis(used) if factor.or_zero else used


def _range_axis(factor: Real | Integer, width: float) -> Axis:
    if factor.low == factor.high:
        return ListedAxis([factor.low])
    if factor.step:
        return EvenAxis(factor.low, factor.high, factor.step, factor.low, counted=True)
    gap = _gap(factor, width or factor.high - factor.low)
    if factor.log:
        return SignificantAxis(factor.low, factor.high, gap, 2 if is_bench(factor) else 4)
    return EvenAxis(factor.low, factor.high, gap, 0.0, counted=False)


def column_of(name: str, factor: Factor) -> Column:
    if not isinstance(factor, Choice):
        if factor.or_zero:
            return Numeric(name, 0, factor.high, knee=factor.log * factor.low / 2)
        return Numeric(name, factor.low, factor.high, factor.log)
    if not factor.numeric:
        return Categorical(name, factor.levels)
    return Numeric.spanning(name, np.array(factor.levels, float))


def as_given(factor: Factor, value: float) -> Any:
    """A value in the type that the user declared, free of floating-point dust."""
    if isinstance(factor, Choice):
        if not factor.numeric:
            return factor.levels[int(value)]
        return next((level for level in factor.levels if level == value), value)
    if isinstance(factor, Integer):
        return int(value) if value.is_integer() else value
    return value + 0.0 if value in (factor.low, factor.high) else float(f"{value:.15g}") + 0.0


class Axes:
    """All of a box's axes, with whole arrays converted at once."""

    def __init__(self, axes: Sequence[Axis], columns: Sequence[Column]) -> None:
        self.each = tuple(axes)
        self.low, self.high = np.array([[a.low, a.high] for a in axes], float).T
        self.gaps = np.array([axis.gap for axis in axes], float)
        self.continuous = np.array([axis.count is None for axis in axes])
        self.labelled = np.array([isinstance(column, Categorical) for column in columns])
        self.knees = np.array([c.knee if isinstance(c, Numeric) else 0.0 for c in columns])
        self.log = np.array([isinstance(c, Numeric) and c.log for c in columns]) | (self.knees > 0)
        ends = np.array([[c.low, c.high] if isinstance(c, Numeric) else [0, 1] for c in columns])
        ends = ends + self.knees[:, None]
        ends[self.log] = np.log(ends[self.log])
        self._origin, widths = ends[:, 0], ends[:, 1] - ends[:, 0]
        self._width = np.where(widths > 0, widths, 1.0)
        self.bottom, self.top = self.points(np.array([self.low, self.high]))

    def points(self, values: Floats) -> Floats:
        if self.log.any():
            values = np.log(values + self.knees, out=values.copy(), where=self.log)
        points: Floats = (values - self._origin) / self._width
        return points

    def values(self, points: Floats) -> Floats:
        """Points outside the box come to its faces."""
        values: Floats = self._origin + np.clip(points, self.bottom, self.top) * self._width
        np.exp(values, out=values, where=self.log)
        values -= self.knees
        return np.minimum(np.maximum(values, self.low), self.high)

    def rates(self, values: Floats) -> Floats:
        """How fast each value changes with its coordinate."""
        rates: Floats = self._width * np.where(self.log, values + self.knees, 1.0)
        return rates

    def nearest(self, values: Floats, digits: bool = True) -> Floats:
        """The nearest allowed values. Without `digits`, continuous factors are left as they are."""
        rounded = values.copy()
        for j, axis in enumerate(self.each):
            if digits or axis.count:
                rounded[:, j] = axis.nearest(values[:, j])
        return rounded

    def spread(self, shares: Floats) -> Floats:
        """Values from uniform draws, with the end levels as likely as their neighbours."""
        values = self.values(shares)
        for j, axis in enumerate(self.each):
            if axis.count and self.log[j] and isinstance(axis, EvenAxis):
                low, high = max(axis.low - axis.gap / 2, axis.low / 2), axis.high + axis.gap / 2
                values[:, j] = axis.nearest(low * (high / low) ** shares[:, j])
            elif axis.count and self.knees[j]:
                values[:, j] = axis.nearest(values[:, j])
            elif axis.count:
                values[:, j] = axis.at(np.floor(shares[:, j] * axis.count))
        return values
