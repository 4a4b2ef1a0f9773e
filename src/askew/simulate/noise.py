"""The noise on a simulated reward: Gaussian, any distribution of SciPy's, or a function."""

import math
from typing import Any

import numpy as np

from askew import checks
from askew.errors import SettingError
from askew.simulate.names import split_name

_BLOCK = 1_024
# Their tails are no heavier than those of a Gaussian with the same standard deviation.
_STRICTLY_SUB_GAUSSIAN = ("norm", "uniform")


class Noise:
    """Draws the errors of a problem whose policies are told that the noise is `size`.

    `sub_gaussian` and `within_variance` say whether that is known to be true, in either sense.
    """

    def __init__(self, distribution: Any, size: float) -> None:
        self._size, self._function, self._frozen = size, None, None
        self._drawn: list[float] = []
        self.sub_gaussian = self.within_variance = distribution is None
        if isinstance(distribution, str):
            self._freeze(_named(distribution), size)
        elif hasattr(distribution, "rvs"):
            self._freeze(distribution, None)
        elif callable(distribution):
            self._function = distribution
        elif distribution is not None:
            raise SettingError(
                "noise_distribution must be a name such as 't:df=3', a frozen distribution from "
                f"scipy.stats, or a function of (rng, action), not {distribution!r}."
            )

    def __call__(self, rng: np.random.Generator, action: Any) -> float:
        if self._function is not None:
            return checks.finite("What noise_distribution gives", self._function(rng, action))
        if not self._drawn:
            if self._frozen is None:
                block = rng.normal(0, self._size, _BLOCK)
            else:
                block = self._scale * (self._frozen.rvs(_BLOCK, random_state=rng) - self._mean)
            self._drawn = block[::-1].tolist()
        return self._drawn.pop()

    def _freeze(self, frozen: Any, std: float | None) -> None:
        """Centre it and, if a standard deviation is given, scale it to that."""
        try:
            self._mean, spread = float(frozen.mean()), float(frozen.std())
        except TypeError:
            raise SettingError(
                "noise_distribution needs its parameters, as in scipy.stats.t(df=3)."
            ) from None
        if not math.isfinite(self._mean) or not (std is None or 0 < spread < math.inf):
            raise SettingError(
                "noise_distribution has no mean or, for a name, no standard deviation to scale. "
                "Check its parameters, or give a function of (rng, action)."
            )
        self._frozen, self._scale = frozen, 1.0 if std is None else std / spread
        low, high = frozen.support()
        size = self._size * (1 + 1e-9)
        self.within_variance = self._scale * spread <= size
        strict = getattr(frozen, "dist", frozen).name in _STRICTLY_SUB_GAUSSIAN
        self.sub_gaussian = (
            self.within_variance if strict else self._scale * (high - low) <= 2 * size
        )


def _named(text: str) -> Any:
    from scipy import stats

    name, parameters = split_name(text)
    family = getattr(stats, name, None)
    if not isinstance(family, stats.rv_continuous | stats.rv_discrete):
        raise SettingError(
            f"noise_distribution names {name!r}, which is not a distribution in scipy.stats. "
            "Try norm, laplace, uniform, t:df=3 or lognorm:s=1."
        )
    shapes = (family.shapes or "").replace(",", " ").split()
    if sorted(parameters) != sorted(shapes) or any(isinstance(v, str) for v in parameters.values()):
        wanted = ",".join(f"{shape}=NUMBER" for shape in shapes)
        raise SettingError(f"Write noise_distribution as {name}{':' if shapes else ''}{wanted}.")
    return family(**parameters)
