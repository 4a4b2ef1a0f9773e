"""The Tanimoto kernel, for fingerprints."""

from dataclasses import dataclass

import numpy as np

from askew.arrays import Floats
from askew.kernels.base import Kernel


@dataclass(frozen=True)
class Tanimoto(Kernel):
    """xᵀz/(‖x‖² + ‖z‖² − xᵀz), and 1 if both are zero. On bits, that is the Jaccard index."""

    def matrix(self, x: Floats, z: Floats) -> Floats:
        shared = x @ z.T
        either = np.einsum("ij,ij->i", x, x)[:, None] + np.einsum("ij,ij->i", z, z) - shared
        values: Floats = np.divide(shared, either, out=np.ones_like(shared), where=either > 0)
        return values

    def diagonal(self, x: Floats) -> Floats:
        return np.ones(len(x))
