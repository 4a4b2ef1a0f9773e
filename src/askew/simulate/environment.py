"""A bandit problem whose truth is known."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import numpy as np

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds import true_epsilon
from askew.bounds.regret_bounds import checked_actions
from askew.bounds.widths import Constants
from askew.errors import SettingError
from askew.kernels import Kernel
from askew.simulate.noise import Noise
from askew.spaces.box import Box
from askew.spaces.factors import Real
from askew.spaces.pool import Pool

Offers = Callable[[np.random.Generator, int, int], Ints]
"""Given a generator, the round (from 0) and the horizon: the rows available in that round."""

# Relative to the maximum: how far a search, or a stated figure, may fall short of it.
_SHORTFALL = 1e-5


@dataclass(frozen=True, eq=False)
class Continuum:
    """f* on the box from `low` to `high`, with its largest value there."""

    function: Callable[[Floats], float]
    low: Floats
    high: Floats
    maximum: float

    @property
    def box(self) -> Box:
        ends = zip(self.low.tolist(), self.high.tolist(), strict=True)
        return Box({f"x{axis}": Real(low, high) for axis, (low, high) in enumerate(ends)})

    def at(self, shares: Floats) -> Floats:
        """Points from shares of each axis's range."""
        return np.clip(self.low + shares * (self.high - self.low), self.low, self.high)

    def holds(self, point: Floats) -> bool:
        return point.shape == self.low.shape and bool(
            np.all((self.low <= point) & (point <= self.high))
        )

    def value(self, point: Floats) -> float:
        value = checks.finite("What function gives", np.squeeze(self.function(point.copy())))
        if value > self.maximum + _SHORTFALL * abs(self.maximum):
            raise SettingError(
                f"The function is {value:.8g} at {point.tolist()}, above its maximum of "
                f"{self.maximum:.8g}. Give the true `maximum`."
            )
        return min(value, self.maximum)


@dataclass(frozen=True, eq=False)
class Problem:
    """`values` is f* at each action, and a reward adds Gaussian noise of size `noise`.

    `noise_distribution` takes the Gaussian's place: a name from scipy.stats, such as "t:df=3",
    which is scaled to that size; a frozen distribution, which is only centred; or a function of
    (rng, action) that gives one error, of mean 0.

    The other constants are what the policies are told. `model`, if known, is a function in the
    class that is within `epsilon` of the truth. `pool` is the table that the actions came from.
    With a `domain`, any of its points may be played, and the actions are a grid on it.

    `offers(rng, round, horizon)` gives each round's rows, if they change.
    """

    actions: Floats = field(repr=False)
    values: Floats = field(repr=False)
    kernel: Kernel
    norm_bound: float
    noise: float
    _: KW_ONLY
    ridge: float | None = None
    epsilon: float = 0.0
    delta: float = 0.05
    offers: Offers | None = field(default=None, repr=False)
    name: str = "problem"
    model: Floats | None = field(default=None, repr=False)
    pool: Pool | None = field(default=None, repr=False)
    noise_distribution: Any = field(default=None, repr=False)
    domain: Continuum | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "actions", checked_actions(self.actions, self.kernel))
        object.__setattr__(self, "values", checks.points("values", self.values).ravel())
        if len(self.values) != len(self.actions):
            raise SettingError(
                f"There are {len(self.actions):,} actions and {len(self.values):,} values. "
                "Give one value for each action."
            )
        if self.offers is not None and not callable(self.offers):
            raise SettingError(
                "offers must be a function of (rng, round, horizon) that gives rows."
            )
        if self.offers is not None and self.domain is not None:
            raise SettingError("offers lists rows, and a box has none. Leave it out.")
        checks.non_negative("epsilon", self.epsilon)
        Constants.of(self.norm_bound, self.noise, self.ridge, self.delta)
        Noise(self.noise_distribution, self.noise)

    def true_epsilon(self) -> float:
        """The distance from the truth to the nearest function of norm at most `norm_bound`.

        On a box this is for the grid, and so a lower bound.
        """
        return true_epsilon(self.actions, self.values, self.kernel, self.norm_bound)
