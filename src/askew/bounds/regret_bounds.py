"""Regret bounds in closed form, the information gain in them, and what they assume of a kernel.

Each holds with probability 1 − δ, and their constants are askew's own. They are loose, and often
exceed the trivial bound. A policy's `regret_bound` uses the run's own widths, and is tighter. The
term in ε·T·√γ is unavoidable in the worst case, though not on every instance.

γ_T is the largest information gain of T rounds. In d dimensions, as recalled, it is O(ln^(d+1) T)
for the squared exponential, Õ(T^(d/(2ν+d))) for a Matérn with ν > ½, and Õ(T^((d−1)/d)) for the NTK
on the sphere. As σ² ≤ 1, the variances at the played points sum to at most c·I, on which every
bound rests.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, argmax
from askew.bounds.widths import WIDTHS, Constants, episode_delta, episode_level
from askew.errors import SettingError
from askew.gp.posterior import Posterior
from askew.gp.tracker import Tracker
from askew.kernels import Kernel, Linear

# One greedy step may stand for several rounds if, together, they cut a variance by at most a fifth.
_LARGEST_STEP = 0.25
# Distinct actions played times all actions, now and summed over the steps: a few seconds' worth.
_MOST_CELLS, _MOST_WORK = 15_000_000, 50_000_000_000


def ec_gp_ucb_bound(
    rounds: int,
    gain: float,
    *,
    epsilon: float,
    norm_bound: float,
    noise: float,
    ridge: float | None = None,
    delta: float = 0.05,
) -> float:
    """2β_T·√(c·T·I_T) + εT·(2 + √(2c·I_T/λ)). With ε = 0 it is GP-UCB's bound.

    `gain` is the run's I_T, or any bound on it. The constants are as the policy takes them.
    """
    constants = Constants.of(norm_bound, noise, ridge, delta)
    epsilon, gain = checks.non_negative("epsilon", epsilon), checks.non_negative("gain", gain)
    rounds = checks.whole("rounds", rounds)
    learning = 2 * constants.beta(gain) * math.sqrt(constants.variance_factor * rounds * gain)
    return learning + epsilon * rounds * ec_gp_ucb_slope(constants, gain)


def ec_gp_ucb_slope(constants: Constants, gain: float) -> float:
    """2 + √(2c·I/λ): what each round may lose, for each unit of ε."""
    return 2 + math.sqrt(2 * constants.variance_factor * gain / constants.ridge)


def phased_bound(
    rounds: int,
    gain_bound: float,
    actions: int,
    *,
    epsilon: float,
    norm_bound: float,
    noise: float,
    ridge: float | None = None,
    delta: float = 0.05,
    width: str = "split",
    first_episode: int = 1,
) -> float:
    """2B·m₁ + 15·β̄·√(c·γ̄·T) + 2εT·(1 + (E − 1)·√(c·γ̄/λ)), with E the number of episodes.

    `actions` is their number. The constants are as the policy takes them.
    """
    constants = Constants.of(norm_bound, noise, ridge, delta)
    epsilon, rounds = checks.non_negative("epsilon", epsilon), checks.whole("rounds", rounds)
    gain_bound = checks.non_negative("gain_bound", gain_bound)
    actions = checks.whole("actions", actions, least=1)
    first_episode = checks.whole("first_episode", first_episode, least=1)
    episodes = max(1, math.ceil(math.log2(rounds / first_episode + 1)))
    if checks.one_of("width", width, WIDTHS) == "self-normalised":
        beta = constants.beta(gain_bound, episode_delta(constants.delta, episodes))
    else:
        beta = constants.fixed_beta(episode_level(constants.delta, episodes, actions))
    spread = constants.variance_factor * gain_bound
    bias = 2 * epsilon * rounds * (1 + (episodes - 1) * math.sqrt(spread / constants.ridge))
    return 2 * constants.norm_bound * first_episode + 15 * beta * math.sqrt(spread * rounds) + bias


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
