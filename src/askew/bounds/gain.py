"""The information gain of a run, and an upper bound γ̄ on that of any run of T rounds."""

import math

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, argmax
from askew.bounds.actions import checked_actions, checked_kernel
from askew.gp.posterior import Posterior
from askew.gp.tracker import Tracker
from askew.kernels import Kernel, Linear

# One greedy step may stand for several rounds if, together, they cut a variance by at most a fifth.
_LARGEST_STEP = 0.25
# Distinct actions played times all actions, now and summed over the steps: a few seconds' worth.
_MOST_CELLS, _MOST_WORK = 15_000_000, 50_000_000_000


def information_gain(played: ArrayLike, kernel: Kernel, ridge: float) -> float:
    """I = ½ ln det(I + K/λ), from one row for each round played."""
    points = checks.points("played", played)
    checked_kernel(kernel).check(points)
    ridge = checks.positive("ridge", ridge)
    return Posterior.from_rounds(kernel, ridge, points, np.zeros(len(points))).information_gain


def gain_bound(actions: ArrayLike, kernel: Kernel, ridge: float, horizon: int) -> float:
    """γ̄ ≥ γ_T: the smaller of the greedy bound and the rank bound."""
    points = checked_actions(actions, kernel)
    ridge, horizon = checks.positive("ridge", ridge), checks.whole("horizon", horizon, least=1)
    rank = min(points.shape) if isinstance(kernel, Linear) else len(points)
    cap = rank_bound(min(rank, horizon), ridge, horizon)
    return greedy_bound(points, kernel, ridge, horizon, cap)


def rank_bound(rank: int, ridge: float, horizon: int) -> float:
    """γ_T ≤ (r/2)·ln(1 + T/(rλ)) for a kernel of rank at most r, by AM–GM on the eigenvalues."""
    return rank / 2 * math.log1p(horizon / (rank * ridge))


def greedy_bound(
    actions: Floats, kernel: Kernel, ridge: float, horizon: int, cap: float = math.inf
) -> float:
    """γ_T ≤ I^greedy/(1 − 1/e), by submodularity (Srinivas et al., 2010); or `cap` if less.

    Late in a long run, one step plays an action many times. It is credited only with the number of
    single greedy rounds that its gain is worth, so the bound stands, at a cost of ln T and not T.
    """
    tracker, credited, share = Tracker(kernel, ridge, actions), 0.0, 1 - 1 / math.e
    cells = work = 0
    while credited < horizon and tracker.information_gain < cap * share:
        action = argmax(tracker.variance)
        if (ratio := float(tracker.variance[action]) / ridge) <= 0:
            break
        if cells > _MOST_CELLS or work > _MOST_WORK:
            # Out of time. No design gains more than this one has, plus T times the best next gain.
            return min(cap, tracker.information_gain + horizon * math.log1p(ratio) / 2)
        cells += 0 if tracker.counts[action] else len(actions)
        work += cells
        count = max(1, int(min(_LARGEST_STEP / ratio, horizon - credited)))
        tracker.update(action, 0.0, count)
        credited += math.log1p(count * ratio) / math.log1p(ratio)
    return min(cap, tracker.information_gain / share)
