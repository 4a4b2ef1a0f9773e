"""Kernels that depend on the scaled distance r between two points."""

import math
from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.errors import SettingError
from askew.kernels.covariance import Kernel

# Distances by matrix product carry an error of 1e-16 times the squared length of the points.
_LONGEST_FOR_PRODUCT = 1e4
# Above this, the Bessel function overflows at distances that still matter.
_LARGEST_NU = 50.0


class Stationary(Kernel):
    """r² = Σ_j (x_j − z_j)²/ℓ_j². A column listed in `categorical` adds 1/ℓ_j² if it differs."""

    _smooth = True

    def __init__(self, lengthscale: ArrayLike = 1.0, categorical: Sequence[int] = ()) -> None:
        given = np.asarray(lengthscale, dtype=object)
        scales = [checks.positive("lengthscale", value) for value in given.ravel()]
        self.lengthscale: float | tuple[float, ...] = tuple(scales) if given.ndim else scales[0]
        columns = np.asarray(categorical, dtype=object).ravel()
        self.categorical = tuple(sorted({checks.whole("A categorical column", j) for j in columns}))

    @abstractmethod
    def _profile(self, squared: Floats) -> Floats:
        """k as a function of r². May overwrite its argument."""

    @abstractmethod
    def _profile_slope(self, squared: Floats) -> Floats:
        """dk/d(r²)."""

    def check(self, x: Floats) -> None:
        columns = x.shape[1]
        if isinstance(self.lengthscale, tuple) and len(self.lengthscale) != columns:
            raise SettingError(
                f"lengthscale has {len(self.lengthscale)} values, but the points have {columns} "
                "columns. Give one value, or one for each column."
            )
        if self.categorical and max(self.categorical) >= columns:
            raise SettingError(
                f"categorical names column {max(self.categorical)}, "
                f"but the points have only columns 0 to {columns - 1}."
            )

    def matrix(self, x: Floats, z: Floats) -> Floats:
        return self._profile(self._squared_distances(x, z))

    def diagonal(self, x: Floats) -> Floats:
        return np.ones(len(x))

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        pull = weights * self._profile_slope(self._squared_distances(x, z))
        towards: Floats = pull.sum(axis=1)[:, None] * x - pull @ z
        return 2 * towards * self._numeric_rates(x.shape[1]) ** 2

    def diagonal_slope(self, x: Floats) -> Floats:
        return np.zeros_like(x)

    def _squared_distances(self, x: Floats, z: Floats) -> Floats:
        if not len(x) or not len(z):
            return np.zeros((len(x), len(z)))
        if len(self.categorical) < x.shape[1]:
            rates, centre = self._numeric_rates(x.shape[1]), z[0]
            squared = _euclidean((x - centre) * rates, (z - centre) * rates, self._smooth)
        else:
            squared = np.zeros((len(x), len(z)))
        scales = np.broadcast_to(self.lengthscale, x.shape[1]) if self.categorical else ()
        for j in self.categorical:
            squared += (x[:, j, None] != z[:, j]) * scales[j] ** -2.0
        return squared

    def _numeric_rates(self, columns: int) -> Floats:
        rates: Floats = np.ones(columns) / self.lengthscale
        rates[list(self.categorical)] = 0
        return rates

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        shown = (f"{k}={v!r}" for k, v in vars(self).items() if v != () and k[0] != "_")
        return f"{type(self).__name__}({', '.join(shown)})"


def _euclidean(x: Floats, z: Floats, smooth: bool) -> Floats:
    """Squared distances. A kernel with a kink at 0 would magnify rounding, so it sums exactly."""
    x_squared, z_squared = np.einsum("ij,ij->i", x, x), np.einsum("ij,ij->i", z, z)
    squared: Floats
    if not smooth or z_squared.max() > _LONGEST_FOR_PRODUCT:
        from scipy.spatial.distance import cdist

        squared = cdist(x, z, "sqeuclidean")
        return squared
    left = np.column_stack([x, x_squared, np.ones(len(x))])
    squared = left @ np.vstack([-2 * z.T, np.ones(len(z)), z_squared])
    return np.abs(squared, out=squared)


class SquaredExponential(Stationary):
    """exp(−r²/2).

    r is the distance in lengthscales. `lengthscale` is one number or one for each column, and a
    column listed in `categorical` adds 1/ℓ² to r² where it differs.
    """

    def _profile(self, squared: Floats) -> Floats:
        squared *= -0.5
        return np.exp(squared, out=squared)

    def _profile_slope(self, squared: Floats) -> Floats:
        return -0.5 * self._profile(squared.copy())


class Matern(Stationary):
    """2^(1−ν)/Γ(ν)·z^ν·K_ν(z) with z = √(2ν)·r, in closed form for ν = 1/2, 3/2 and 5/2.

    ν is at most 50. r, `lengthscale` and `categorical` are as for `SquaredExponential`.
    """

    def __init__(
        self, nu: float = 2.5, lengthscale: ArrayLike = 1.0, categorical: Sequence[int] = ()
    ) -> None:
        self.nu = checks.positive("nu", nu)
        if self.nu > _LARGEST_NU:
            raise SettingError(
                f"nu must be at most {_LARGEST_NU:g}, not {nu!r}. Use SquaredExponential instead."
            )
        super().__init__(lengthscale, categorical)
        self._smooth = self.nu >= 1.5

    def _profile(self, squared: Floats) -> Floats:
        squared *= 2 * self.nu
        z = np.sqrt(squared, out=squared)
        if self.nu not in (0.5, 1.5, 2.5):
            return self._bessel_form(z, self.nu, at_zero=1.0)
        decay = np.negative(z)
        np.exp(decay, out=decay)
        if self.nu == 2.5:
            z *= z / 3 + 1
        if self.nu > 0.5:
            z += 1
            decay *= z
        return decay

    def _profile_slope(self, squared: Floats) -> Floats:
        z = np.sqrt(2 * self.nu * squared)
        if self.nu in (1.5, 2.5):
            slope: Floats = np.exp(-z) * (-1.5 if self.nu == 1.5 else -5 / 6 * (1 + z))
            return slope
        # At r = 0 the slope is only ever multiplied by a zero displacement.
        return -self.nu * self._bessel_form(z, self.nu - 1, at_zero=0.0)

    def _bessel_form(self, z: Floats, order: float, at_zero: float) -> Floats:
        """2^(1−ν)/Γ(ν)·z^order·K_order(z), through logarithms so that neither factor overflows."""
        from scipy.special import kve

        constant = (1 - self.nu) * math.log(2) - math.lgamma(self.nu)
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
            values = np.exp(constant + order * np.log(z) + np.log(kve(order, z)) - z)
        return np.where(np.isfinite(values), values, np.where(z < 1, at_zero, 0.0))
