"""Estimates of the constants that a user left out. No theorem covers a run that uses them."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from askew.arrays import Floats
from askew.bounds.certificate import certify
from askew.gp.posterior import Posterior
from askew.policies.proved.options import Options

_MOST_DESIGNS = 200
_FEWEST_REPLICATES = 4
_STRETCHES = 2.0 ** np.arange(-3, 3)
_RIDGES = 10.0 ** np.arange(-5, 1.5, 0.5)
# The spread of the log-normal prior on the noise-to-signal variance ratio, about its median.
_RIDGE_MEDIAN, _RIDGE_SPREAD = 0.02, 3.0


@dataclass(slots=True)
class Readings:
    """The results at one point. `scatter` is their sum of squares about the mean."""

    point: Floats
    count: int = 0
    mean: float = 0.0
    scatter: float = 0.0

    def add(self, reward: float) -> None:
        self.count += 1
        step = reward - self.mean
        self.mean += step / self.count
        self.scatter += step * (reward - self.mean)


Tally = dict[Hashable, Readings]


def arrays(readings: list[Readings], columns: int) -> tuple[Floats, Floats, Floats]:
    """The points, their mean rewards and their counts."""
    points = np.array([r.point for r in readings]).reshape(-1, columns)
    return points, np.array([r.mean for r in readings]), np.array([1.0 * r.count for r in readings])


def estimate(options: Options, tally: Tally, lengthscale: float) -> dict[str, float]:
    """A value for each missing constant; or nothing, while all results are the same.

    The lengthscale and the signal's size A are the most probable on a grid about `lengthscale`.
    B is the larger of 2A and the norm of the posterior mean; s comes from replicates if there are
    enough, else from the fit; ε is the certificate with radii of one standard error.
    """
    every = list(tally.values())
    # Evenly spaced by rank, so that the best and the worst are among them.
    every.sort(key=lambda r: r.mean)
    ranks = np.linspace(0, len(every) - 1, min(len(every), _MOST_DESIGNS)).round().astype(int)
    readings = [every[rank] for rank in ranks]
    points, means, counts = arrays(readings, len(every[0].point))
    scatter, rounds = sum(r.scatter for r in readings), counts.sum()
    if not (np.ptp(means) or scatter):
        return {}
    # A stated norm bound is a claim about the rewards as they are, so those are not centred.
    offset = float(means.mean()) if "norm_bound" in options.missing else 0.0
    means = means - offset

    fits = []
    for stretch in _STRETCHES if "lengthscale" in options.missing else [1.0]:
        kernel = options.kernel(stretch * lengthscale)
        for ridge in _RIDGES:
            fit = Posterior(kernel, ridge, points, means, counts)
            variance = (means @ fit.coefficients + scatter / ridge) / rounds
            cost = rounds / 2 * math.log(variance * ridge) + fit.information_gain
            cost += (
                math.log(stretch) ** 2 + (math.log(ridge / _RIDGE_MEDIAN) / _RIDGE_SPREAD) ** 2
            ) / 2
            fits.append((cost, stretch, variance, fit.ridge))
    _, stretch, variance, ridge = min(fits)

    kernel = options.kernel(stretch * lengthscale)
    gram = kernel.matrix(points, points)
    coefficients = Posterior(kernel, ridge, points, means, counts).coefficients
    spare = rounds - len(points)
    found = {
        "lengthscale": stretch * lengthscale,
        "norm_bound": math.sqrt(max(4 * variance, coefficients @ gram @ coefficients)),
        "noise": math.sqrt(scatter / spare if spare >= _FEWEST_REPLICATES else variance * ridge),
    } | options.given
    found["reward_range"] = np.ptp(means) or math.sqrt(scatter / spare)
    if "epsilon" in options.missing:
        radii = found["noise"] / np.sqrt(counts)
        found["epsilon"] = certify(gram, means, radii, found["norm_bound"], 1e-4).epsilon
    return {name: float(found[name]) for name in options.missing} | {"offset": offset}
