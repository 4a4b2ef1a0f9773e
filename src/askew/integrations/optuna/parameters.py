"""Optuna's parameters, as trials reveal them, and the factors that stand for them."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from optuna.distributions import (
    BaseDistribution,
    CategoricalDistribution,
    FloatDistribution,
    IntDistribution,
)

from askew.errors import SpaceError
from askew.spaces.factors import Choice, Factor, Integer, Real

SHARE = Real(0, 1)


@dataclass
class Parameter:
    """`place` is the earliest position at which a trial has asked for it."""

    distribution: BaseDistribution
    place: int
    uses: int = 0
    changes: int = 0
    shifting: bool = False

    def note(self, distribution: BaseDistribution, place: int) -> None:
        self.uses += 1
        self.changes += distribution != self.distribution
        self.distribution, self.place = distribution, min(place, self.place)
        # A range that was edited is followed. One that keeps moving depends on other parameters.
        self.shifting |= self.changes >= 3 and self.changes > self.uses / 10

    @property
    def by_share(self) -> bool:
        """Whether the model sees its position within each trial's own range, not its value."""
        if isinstance(self.distribution, CategoricalDistribution):
            return False
        return self.shifting or _numeric_factor(self.distribution) is None

    @property
    def factor(self) -> Factor | None:
        """None if there is nothing to choose."""
        if self.by_share:
            return SHARE
        if self.distribution.single():
            return None
        if isinstance(self.distribution, CategoricalDistribution):
            return Choice(range(len(self.distribution.choices)), numeric=False)
        return _numeric_factor(self.distribution)

    def to_factor(self, value: Any, distribution: BaseDistribution) -> Any:
        """Raises ValueError for a value that this parameter can no longer have."""
        if isinstance(self.distribution, CategoricalDistribution):
            return int(self.distribution.to_internal_repr(value))
        if not isinstance(distribution, FloatDistribution | IntDistribution):
            raise ValueError(value)
        return share_of(distribution, value) if self.by_share else value

    def from_factor(self, value: Any) -> Any:
        if isinstance(self.distribution, FloatDistribution):
            return min(max(float(value), self.distribution.low), self.distribution.high)
        return self.distribution.to_external_repr(value)


@lru_cache(maxsize=4096)
def _numeric_factor(distribution: BaseDistribution) -> Factor | None:
    """None for a range that floating point cannot step through, such as that of a 64-bit seed."""
    try:
        if isinstance(distribution, IntDistribution):
            return Integer(distribution.low, distribution.high, distribution.log, distribution.step)
        assert isinstance(distribution, FloatDistribution)
        return Real(distribution.low, distribution.high, distribution.log, distribution.step)
    except SpaceError:
        return None


def _ends(distribution: FloatDistribution | IntDistribution) -> tuple[float, float]:
    """Half a step beyond the range, so that the end values get their full share."""
    margin = (distribution.step or 0) / 2
    low, high = distribution.low - margin, distribution.high + margin
    return (math.log(low), math.log(high)) if distribution.log else (low, high)


def share_of(distribution: FloatDistribution | IntDistribution, value: float) -> float:
    low, high = _ends(distribution)
    position = math.log(value) if distribution.log else value
    return (position / 2 - low / 2) / (high / 2 - low / 2) if high > low else 0.5


def at_share(distribution: BaseDistribution, share: float) -> Any:
    """The value this far through a distribution, from 0 to 1."""
    if isinstance(distribution, CategoricalDistribution):
        choices = distribution.choices
        return choices[min(int(share * len(choices)), len(choices) - 1)]
    assert isinstance(distribution, FloatDistribution | IntDistribution)
    low, high = _ends(distribution)
    value = low * (1 - share) + high * share
    value = math.exp(value) if distribution.log else value
    if step := distribution.step:
        value = distribution.low + round((value - distribution.low) / step) * step
    return min(max(value, distribution.low), distribution.high)
