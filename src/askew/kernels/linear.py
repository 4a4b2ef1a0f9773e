"""The linear kernel."""

from dataclasses import dataclass

import numpy as np

from askew import checks
from askew.arrays import Floats
from askew.kernels.base import Kernel


@dataclass(frozen=True)
class Linear(Kernel):
    """xᵀz/R². For k(x,x) ≤ 1, `radius` R must be at least the length of the longest action."""

    radius: float = 1.0

    def __post_init__(self) -> None:
        checks.positive("radius", self.radius)

    def matrix(self, x: Floats, z: Floats) -> Floats:
        return x @ (z.T / self.radius**2)

    def diagonal(self, x: Floats) -> Floats:
        squared_lengths: Floats = np.einsum("ij,ij->i", x, x)
        return squared_lengths / self.radius**2

    def slope(self, x: Floats, z: Floats, weights: Floats) -> Floats:
        return weights @ z / self.radius**2

    def diagonal_slope(self, x: Floats) -> Floats:
        return 2 * x / self.radius**2
