"""Covariance functions."""

from askew.kernels.base import Kernel
from askew.kernels.linear import Linear
from askew.kernels.ntk import NTK
from askew.kernels.precomputed import Precomputed
from askew.kernels.stationary import Matern, SquaredExponential
from askew.kernels.tanimoto import Tanimoto

__all__ = ["NTK", "Kernel", "Linear", "Matern", "Precomputed", "SquaredExponential", "Tanimoto"]
