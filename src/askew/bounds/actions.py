"""What every bound assumes of the actions and their kernel."""

from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats
from askew.errors import SettingError
from askew.kernels import Kernel


def checked_actions(actions: ArrayLike, kernel: Kernel) -> Floats:
    """A non-empty copy of the actions, on which k(x,x) ≤ 1."""
    points = checked_points(actions)
    checked_kernel(kernel).check(points)
    diagonal = kernel.diagonal(points)
    check_variance(diagonal.max(), f"action {diagonal.argmax()}")
    return points


def checked_points(actions: ArrayLike) -> Floats:
    points = checks.points("actions", actions)
    if not points.size:
        raise SettingError("actions is empty. Give at least one action, with at least one column.")
    return points.copy()


def checked_kernel(kernel: object) -> Kernel:
    if not isinstance(kernel, Kernel):
        raise SettingError(
            f"kernel must be a Kernel, such as askew.kernels.Matern(), not {kernel!r}."
        )
    return kernel


def check_variance(variance: float, where: str) -> None:
    # Ten digits are within the slack, so the remedy works as printed.
    if not variance <= 1 + 1e-9:
        raise SettingError(
            f"The kernel has k(x,x) = {variance:.10g} at {where}, and the bounds need k(x,x) ≤ 1. "
            f"Multiply the kernel by 1/{variance:.10g} or less (for Linear, raise its radius), "
            "and put the scale into norm_bound."
        )
