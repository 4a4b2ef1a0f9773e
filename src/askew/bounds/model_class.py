"""What a guarantee takes the truth to be near, and how far results show it to be."""

from typing import NamedTuple

import numpy as np

from askew.arrays import Floats
from askew.bounds.certificate import anytime_radii, certify
from askew.gp.posterior import Posterior
from askew.kernels import Kernel
from askew.spaces.space import Design

_MOST_CERTIFIED = 150
# Relative to the largest mean: more than rounding can add to an error.
_ROUNDING = 1e-6


class ModelClass(NamedTuple):
    """The rewards `centre` + f, with ‖f‖ ≤ `norm_bound` under `kernel`. More reward is better.

    `epsilon` is the error that the policy allows for, or None if it is told none. `noise` is None
    if it is not known. With `by_row`, the kernel is a matrix on a pool's rows.
    """

    kernel: Kernel
    norm_bound: float
    noise: float | None
    ridge: float
    delta: float
    epsilon: float | None
    centre: float
    by_row: bool

    def point_of(self, design: Design) -> Floats | None:
        """What the kernel sees of a design; None if it is not defined there."""
        if not self.by_row:
            return design.point
        return None if design.row is None else np.array([float(design.row)])


def least_epsilon(
    model: ModelClass, points: Floats, means: Floats, counts: Floats, actions: int
) -> float:
    """A lower bound on ε from any run, however often it is looked at, but for a chance of δ.

    Any subset of the designs gives one, so the cost is capped: it takes the most often read, and
    those that a fit to them misses by most. `actions` is as for `anytime_radii`.
    """
    assert model.noise is not None
    means, radii = means - model.centre, anytime_radii(counts, model.noise, model.delta, actions)
    kept = np.lexsort((-np.abs(means), -counts))[:_MOST_CERTIFIED]
    if len(kept) < len(means):
        fit = Posterior(model.kernel, model.ridge, points[kept], means[kept], counts[kept])
        missed = np.argsort(radii - np.abs(means - fit.predict(points).mean), kind="stable")
        kept = np.union1d(kept[: _MOST_CERTIFIED // 2], missed[: _MOST_CERTIFIED // 2])
    gram = model.kernel.matrix(points[kept], points[kept])
    found = certify(gram, means[kept], radii[kept], model.norm_bound, 1e-4).epsilon
    return max(found - _ROUNDING * float(np.abs(means).max()), 0.0)
