"""The neural tangent kernel of a ReLU network."""

from dataclasses import dataclass

import numpy as np

from askew import checks
from askew.arrays import Floats
from askew.kernels.base import Kernel

# arccos turns a rounding error of 1e-16 near 1 into an angle of 1e-8.
_PARALLEL = 1 - 1e-14


@dataclass(frozen=True)
class NTK(Kernel):
    """‖x‖‖z‖·Θ_H/(H+1) for H = `depth` hidden layers and no biases, so that k(x,x) = ‖x‖².

    On the directions, Σ₀ = Θ₀ = xᵀz. With θ = arccos Σ_{l−1}:
    Σ_l = (sin θ + (π − θ)·cos θ)/π and Θ_l = Σ_l + Θ_{l−1}·(1 − θ/π).
    """

    depth: int = 1

    def __post_init__(self) -> None:
        checks.whole("depth", self.depth, least=1)

    def matrix(self, x: Floats, z: Floats) -> Floats:
        lengths = np.sqrt(np.outer(self.diagonal(x), self.diagonal(z)))
        sigma = np.divide(x @ z.T, lengths, out=np.zeros_like(lengths), where=lengths > 0)
        sigma = np.where(np.abs(sigma) > _PARALLEL, np.sign(sigma), sigma)
        tangent = sigma
        for _ in range(self.depth):
            angle = np.arccos(np.clip(sigma, -1, 1))
            both_active = 1 - angle / np.pi
            sigma = np.sin(angle) / np.pi + both_active * sigma
            tangent = sigma + tangent * both_active
        values: Floats = lengths * tangent / (self.depth + 1)
        return values

    def diagonal(self, x: Floats) -> Floats:
        squared_lengths: Floats = np.einsum("ij,ij->i", x, x)
        return squared_lengths

    def diagonal_slope(self, x: Floats) -> Floats:
        return 2 * x
