"""Covariance functions."""

from askew.kernels.base import Kernel
from askew.kernels.linear import Linear
from askew.kernels.stationary import Matern, SquaredExponential

__all__ = ["Kernel", "Linear", "Matern", "SquaredExponential"]
