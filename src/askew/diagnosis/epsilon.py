"""The certified lower bound on ε, for a fixed class or for the kernel fitted to these results.

The certificate rests on one event, that each design's mean is near its true value, and on that
event it holds for every kernel and norm bound at once. So choosing them from the same data costs
no validity. It costs sharpness, as a fitted kernel bends towards the misfit, so the class is fitted
with any step, ripple or offsets taken out. The norm bound comes from that fit.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from askew.arrays import Floats, Ints
from askew.bounds.certificate import anytime_radii, certify
from askew.diagnosis.misfit import Misfit
from askew.diagnosis.snapshot import Sample, Snapshot
from askew.surrogate.surrogate import Surrogate

_DELTA = 0.05
_MOST_WITNESSES = 6
# A fit is smoother than the truth. Where nothing else is amiss, that alone should not count.
_MARGIN = 2


@dataclass(frozen=True)
class EpsilonBound:
    """Each function `centre` + f with ‖f‖ ≤ `norm_bound` is off by `epsilon` or more somewhere.

    That holds with probability `confidence` if the noise is normal, independent and at most
    `noise`. `trials` name the designs that are hardest to fit. All sizes are in the user's units.

    A lone result is allowed about five times the noise, so the bound is often 0.
    """

    epsilon: float
    kernel: str
    norm_bound: float
    centre: float
    noise: float
    confidence: float
    trials: list[int]


class Members(NamedTuple):
    """A class of functions at some designs. Sizes are in the user's units, and more is better."""

    kernel: str
    gram: Floats
    norm_bound: float
    centre: float


def bound_epsilon(
    snapshot: Snapshot,
    sample: Sample,
    members: Members,
    designs: Ints,
    means: Floats,
    counts: Floats,
) -> EpsilonBound | None:
    """From the `means` of `counts` results at these designs. None if the noise has no bound."""
    delta = _DELTA if sample.noise.given is not None else _DELTA / 2
    if (noise := sample.noise.at_most(delta)) is None:
        return None
    # The j-th design to be run is allowed δ/(j(j+1)), which covers any space and any policy.
    run = len(snapshot.summary.means)
    radii = anytime_radii(counts, noise * sample.unit, delta, run * (run + 1))
    found = certify(members.gram, means - members.centre, radii, members.norm_bound, 1e-4)
    weights = np.abs(found.alpha)
    hardest = np.argsort(-weights, kind="stable")[:_MOST_WITNESSES]
    return EpsilonBound(
        found.epsilon,
        members.kernel,
        members.norm_bound,
        snapshot.setup.sign * members.centre,
        noise * sample.unit,
        1 - _DELTA,
        sample.trials_of(designs[hardest[weights[hardest] > weights.max(initial=0) / 4]]),
    )


def bound_for_surrogate(snapshot: Snapshot, sample: Sample, misfit: Misfit) -> EpsilonBound | None:
    if sample.noise.estimate is None or sample.by_ratios:
        return None
    fitted, warp, margin = sample.process, sample.process_warp, _MARGIN
    if misfit.departures:
        (fitted, warp), margin = sample.fit(misfit.smooth_part, misfit.offsets), 1
    gram = fitted.kernel.matrix(sample.points, sample.points)
    scale, coefficients = float(gram.diagonal().mean()), fitted.posterior.coefficients
    square = max(float(coefficients @ gram @ coefficients), 0.0)
    norm = round(margin * warp.unit * math.sqrt(square * scale), 6) * sample.unit
    centre = float(sample.warp.inverse(warp.inverse(np.zeros(1)))[0])
    members = Members(_describe(snapshot, fitted), gram / scale, norm, centre)
    means = sample.warp.inverse(sample.means)
    return bound_epsilon(snapshot, sample, members, sample.designs, means, sample.counts)


def _describe(snapshot: Snapshot, surrogate: Surrogate) -> str:
    pairs = zip(snapshot.setup.space.names, surrogate.relevance, strict=True)
    scales = [f"{name} {rate**-0.5:.2g}" for name, rate in pairs]
    listed = ", ".join(scales[:12]) + (", ..." if len(scales) > 12 else "")
    return (
        "the default policy's Matérn 3/2 with each column's own effect, fitted to the smooth part "
        f"of these results and scaled to a mean variance of 1 (lengthscales: {listed})"
    )
