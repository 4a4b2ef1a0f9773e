"""What every kernel offers, and how kernels combine."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.errors import SettingError

_STEP = 1e-6


class Kernel(ABC):
    """A covariance function. Call it on arrays of points; combine with `+` and `*`.

    A subclass supplies `matrix` and `diagonal`. They take (n, d) float arrays that are already
    checked, and return a new array that the caller may overwrite.
    """

    def __call__(self, x: ArrayLike, z: ArrayLike | None = None) -> Floats:
        """The (n, m) matrix of k(x_i, z_j). Without `z`, of x with itself."""
        left = checks.points("x", x)
        right = left if z is None else checks.points("z", z)
        if left.shape[1] != right.shape[1]:
            raise SettingError(
                f"x has {left.shape[1]} columns and z has {right.shape[1]}. They must match."
            )
        self.check(left)
        self.check(right)
        return self.matrix(left, right)

    def check(self, x: Floats) -> None:  # noqa: B027 - most kernels take any points
        """Refuse points that this kernel is not defined on."""

    @abstractmethod
    def matrix(self, x: Floats, z: Floats) -> Floats:
        """The (n, m) matrix of k(x_i, z_j)."""

    @abstractmethod
    def diagonal(self, x: Floats) -> Floats:
        """k(x_i, x_i) for each point."""

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        """The (n, d) gradient in x_i of Σ_j weights[i, j]·k(x_i, z_j).

        By central differences, unless the kernel knows better.
        """
        steps = _STEP * np.eye(x.shape[1])
        rises = [(self.matrix(x + h, z) - self.matrix(x - h, z)) * weights for h in steps]
        totals: Floats = np.stack([rise.sum(axis=1) for rise in rises], axis=1)
        return totals / (2 * _STEP)

    def diagonal_slope(self, x: Floats) -> Floats:
        """The (n, d) gradient of k(x_i, x_i)."""
        steps = _STEP * np.eye(x.shape[1])
        rises = [self.diagonal(x + h) - self.diagonal(x - h) for h in steps]
        return np.stack(rises, axis=1) / (2 * _STEP)

    def __add__(self, other: "Kernel") -> "Kernel":
        return Sum(self, other) if isinstance(other, Kernel) else NotImplemented

    def __mul__(self, other: "Kernel | float") -> "Kernel":
        if isinstance(other, Kernel):
            return Product(self, other)
        return Scaled(self, other)

    __rmul__ = __mul__


@dataclass(frozen=True)
class _Pair(Kernel):
    left: Kernel
    right: Kernel

    def check(self, x: Floats) -> None:
        self.left.check(x)
        self.right.check(x)


class Sum(_Pair):
    """k₁ + k₂. The proved policies need k(x,x) ≤ 1, so weigh the parts: `0.5 * a + 0.5 * b`."""

    def matrix(self, x: Floats, z: Floats) -> Floats:
        total = self.left.matrix(x, z)
        total += self.right.matrix(x, z)
        return total

    def diagonal(self, x: Floats) -> Floats:
        return self.left.diagonal(x) + self.right.diagonal(x)

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        return self.left.slope(x, z, weights) + self.right.slope(x, z, weights)

    def diagonal_slope(self, x: Floats) -> Floats:
        return self.left.diagonal_slope(x) + self.right.diagonal_slope(x)


class Product(_Pair):
    """k₁·k₂."""

    def matrix(self, x: Floats, z: Floats) -> Floats:
        total = self.left.matrix(x, z)
        total *= self.right.matrix(x, z)
        return total

    def diagonal(self, x: Floats) -> Floats:
        return self.left.diagonal(x) * self.right.diagonal(x)

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        left, right = self.left.matrix(x, z), self.right.matrix(x, z)
        return self.left.slope(x, z, weights * right) + self.right.slope(x, z, weights * left)


@dataclass(frozen=True)
class Scaled(Kernel):
    """factor·k."""

    kernel: Kernel
    factor: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "factor", checks.positive("A kernel's factor", self.factor))

    def check(self, x: Floats) -> None:
        self.kernel.check(x)

    def matrix(self, x: Floats, z: Floats) -> Floats:
        values = self.kernel.matrix(x, z)
        values *= self.factor
        return values

    def diagonal(self, x: Floats) -> Floats:
        return self.factor * self.kernel.diagonal(x)

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        return self.factor * self.kernel.slope(x, z, weights)

    def diagonal_slope(self, x: Floats) -> Floats:
        return self.factor * self.kernel.diagonal_slope(x)
