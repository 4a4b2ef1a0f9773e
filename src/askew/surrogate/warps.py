"""Input warping and output warping: monotone maps to the scales on which an outcome is modelled."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import ndtr, ndtri

from askew.arrays import Floats

# In good-half spreads: a bad result counts by its log beyond the first, and never beyond the
# second.
_BEND, _DEPTH = 1.0, 2.5
# Once a search has converged, the good half is nearly flat. Its spread is held to this share of
# the bad half's, or all bad results would look alike.
_LEAST_SPREAD = 0.1
_TINY = 1e-300


def warp_inputs(units: Floats, warps: Floats) -> Floats:
    """u = x/(x + e^(−b)(1 − x)) on [0, 1], which stretches one end. Straight outside it."""
    inside = units.clip(0, 1)
    warped: Floats = inside / (inside + np.exp(-warps) * (1 - inside)) + (units - inside)
    return warped


def warp_slope(units: Floats, warps: Floats) -> Floats:
    """du/dx, inside [0, 1]."""
    inside, ratio = units.clip(0, 1), np.exp(-warps)
    slope: Floats = ratio / (inside + ratio * (1 - inside)) ** 2
    return slope


@dataclass(frozen=True)
class Link:
    """From rewards to the scale on which effects add up. Usually that is their own."""

    def __call__(self, values: Floats) -> Floats:
        return values

    def inverse(self, linked: Floats) -> Floats:
        return linked

    def slope(self, values: Floats) -> Floats:
        return np.ones(np.shape(values))


@dataclass(frozen=True)
class Log(Link):
    """For results of one `sign`. The `offset` gives a result of 0 a place.

    Past the `largest` size seen it carries on straight, or a forecast could grow without end.
    """

    sign: float
    offset: float
    largest: float

    def __call__(self, values: Floats) -> Floats:
        beyond = np.maximum((self.sign * values + self.offset) / self.largest - 1, 0)
        return np.asarray(self.sign * (np.log(self._size(values)) + beyond))

    def inverse(self, linked: Floats) -> Floats:
        logs = self.sign * linked - np.log(self.largest)
        sizes = self.largest * (np.exp(np.minimum(logs, 0)) + np.maximum(logs, 0))
        return np.asarray(self.sign * (sizes - self.offset))

    def slope(self, values: Floats) -> Floats:
        return 1 / self._size(values)

    def _size(self, values: Floats) -> Floats:
        return np.asarray(np.clip(self.sign * values + self.offset, _TINY, self.largest))


@dataclass(frozen=True)
class Probit(Link):
    """For the chance of the better of two rewards, which are `worse` and 1 more."""

    worse: float

    def __call__(self, values: Floats) -> Floats:
        return np.asarray(ndtri(np.clip(values - self.worse, 1e-12, 1 - 1e-12)))

    def inverse(self, linked: Floats) -> Floats:
        return np.asarray(ndtr(linked) + self.worse)

    def slope(self, values: Floats) -> Floats:
        return np.asarray(np.sqrt(2 * np.pi) * np.exp(self(values) ** 2 / 2))


@dataclass(frozen=True)
class OutputWarp:
    """After the `link`, straight above `middle`. If it is to `compress`, it levels off below.

    How bad the bad designs are says little about where the best one is, and left as it is, it
    would use up the model's flexibility. Enough is kept to forecast them.
    Below the `worst` value seen, where the warp would be nearly flat, it carries on straight.
    """

    link: Link
    middle: float
    spread: float
    compress: bool = False
    worst: float = -np.inf
    shift: float = 0.0
    scale: float = 1.0

    @classmethod
    def of(cls, values: Floats, compress: bool = True, link: Link | None = None) -> "OutputWarp":
        """The warp that gives these values a mean of 0 and a variance of 1."""
        link = link or Link()
        ordered = np.sort(link(values))
        middle = float(ordered[(len(values) - 1) // 2] / 2 + ordered[len(values) // 2] / 2)
        above = ordered[ordered > middle] - middle
        if not len(above):
            # Half or more share the top value, so the step down from it is the only scale.
            above = middle - ordered[ordered < middle][-1:]
        spread = _root_mean_square(above) or abs(middle) or 1.0
        spread = max(spread, _LEAST_SPREAD * (middle - ordered[len(values) // 10]))
        warp = cls(link, middle, spread, compress, float(ordered[0]))
        shift = float((warped := warp(values)).mean())
        return replace(warp, shift=shift, scale=_root_mean_square(warped - shift) or 1.0)

    @property
    def step(self) -> float:
        """The linked change for a change of 1 in the good half of the warped scale."""
        return self.spread * self.scale

    @property
    def unit(self) -> float:
        """That change in the outcome's own units, at a typical result."""
        return self.step / float(self.link.slope(self.link.inverse(np.array(self.middle))))

    def __call__(self, values: Floats) -> Floats:
        return self.of_linked(self.link(values))

    def of_linked(self, linked: Floats) -> Floats:
        z = (linked - self.middle) / self.spread
        if self.compress:
            lowest = (self.worst - self.middle) / self.spread
            z = np.maximum(z, 0) - _squeezed(-z.clip(lowest, 0)) + np.minimum(z - lowest, 0)
        return np.asarray((z - self.shift) / self.scale)

    def inverse(self, warped: Floats) -> Floats:
        return self.link.inverse(self.to_linked(warped))

    def to_linked(self, warped: Floats) -> Floats:
        z = warped * self.scale + self.shift
        if self.compress:
            deepest = _squeezed(np.array((self.middle - self.worst) / self.spread))
            bent = np.clip(-z, 0, deepest)
            z = z + bent - _BEND * np.expm1(bent / (1 - bent / _DEPTH) / _BEND)
        return np.asarray(self.middle + self.spread * z)


def _squeezed(depths: Floats) -> Floats:
    bent = _BEND * np.log1p(depths / _BEND)
    return np.asarray(bent / (1 + bent / _DEPTH))


def _root_mean_square(values: Floats) -> float:
    """Safe from overflow and underflow at any size of unit."""
    largest = float(np.abs(values).max(initial=0))
    return largest and largest * float(np.sqrt(np.square(values / largest).mean()))
