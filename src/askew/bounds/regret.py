"""Regret bounds in closed form, each with probability 1 − δ. Their constants are askew's own.

They are loose, and often exceed the trivial bound. A policy's `regret_bound` uses the widths of
the run itself, and is tighter.
"""

import math

from askew import checks
from askew.bounds.widths import WIDTHS, Constants, episode_delta, episode_level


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
