"""Input warping and output warping: monotone maps to the scales on which an outcome is modelled."""

from dataclasses import dataclass

import numpy as np

from askew.arrays import Floats

# However bad a result is, it lands within this many good-half spreads of the median.
_DEPTH = 1.4
_NARROW = 0.05
LOG = 0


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
class OutputWarp:
    """Straight above `middle`. Below it, z becomes z/(1 + |z|/depth), which levels off.

    How bad the bad designs are says little about where the best one is, and left as it is, it
    would use up the model's flexibility. With an infinite `depth` this is a plain rescaling.
    Below the `worst` value seen, where the warp would be nearly flat, it carries on straight.
    """

    middle: float
    spread: float
    depth: float
    worst: float
    shift: float = 0.0
    scale: float = 1.0

    @classmethod
    def of(cls, values: Floats, compress: bool = True, broad: bool = False) -> "OutputWarp":
        """The warp that gives these values a mean of 0 and a variance of 1.

        Once a search has converged, the good half is nearly flat and all else looks equally bad.
        That suits the search. A `broad` warp keeps enough of the bad half to forecast it.
        """
        ordered = np.sort(values)
        middle = float(ordered[(len(values) - 1) // 2] / 2 + ordered[len(values) // 2] / 2)
        above = ordered[ordered > middle] - middle
        if not len(above):
            # Half or more share the top value, so the step down from it is the only scale.
            above = middle - ordered[ordered < middle][-1:]
        spread = _root_mean_square(above) or abs(middle) or 1.0
        if broad and spread < _NARROW * (below := middle - float(ordered[len(values) // 10])):
            spread = below
        depth, worst = _DEPTH if compress else np.inf, float(ordered[0])
        warped = cls(middle, spread, depth, worst)(values)
        shift = float(warped.mean())
        return cls(middle, spread, depth, worst, shift, _root_mean_square(warped - shift) or 1.0)

    @property
    def unit(self) -> float:
        """The outcome's change for a change of 1 in the good half of the warped scale."""
        return self.spread * self.scale

    def __call__(self, values: Floats) -> Floats:
        z, beyond = (
            (np.maximum(values, self.worst) - self.middle) / self.spread,
            values - self.worst,
        )
        if LOG and self.depth < np.inf:
            z = np.where(z < 0, -LOG * np.log1p(np.abs(z) / LOG), z)
        squeezed = z / (1 - np.minimum(z, 0) / self.depth) + np.minimum(beyond, 0) / self.spread
        return np.asarray((squeezed - self.shift) / self.scale)

    def inverse(self, warped: Floats) -> Floats:
        z = warped * self.scale + self.shift
        lowest = (self.worst - self.middle) / self.spread
        inside = np.maximum(z, lowest / (1 - lowest / self.depth))
        squeeze = np.maximum(1 + np.minimum(inside, 0) / self.depth, 1e-300)
        straight: Floats = np.maximum(inside / squeeze, lowest) + z - inside
        return self.middle + self.spread * straight


def _root_mean_square(values: Floats) -> float:
    """Safe from overflow and underflow at any size of unit."""
    largest = float(np.abs(values).max(initial=0))
    return largest and largest * float(np.sqrt(np.square(values / largest).mean()))
