"""Phased GP Uncertainty Sampling (Bogunovic & Krause, 2021). It does not need to know ε.

Episode e starts from the prior, plays argmax σ² over the active set m_e times, eliminates with its
own rewards only, and doubles m. Its actions do not depend on its rewards, which allows two widths
that are tighter than the paper's type (both derived for askew, after Vakili et al., 2021):

    self-normalised:  W = β·σ, with the β of GP-UCB at δ_e
    fixed:            W = (B + (s/√λ)·√(2L_e))·σ
    split:            W = B·p + s·v·√(2L_e),  p² = σ² − λ·v²

Assume that f* is within some ε of a function of norm at most B, k(x,x) ≤ 1 and s-sub-Gaussian
noise. With E episodes, β̄ the largest β, and probability 1 − δ:

    x in D_{e+1}:  gap(x) ≤ 2ε + 4·max W_e + 2ε·Σ_{j≤e} max Λ_j
    R_T ≤ 2B·m₁ + 15·β̄·√(c·γ_T·T) + 2εT·(1 + (E − 1)·√(c·γ_T/λ))

If the best action is eliminated, the argmax of μ − W survives and is at most 2ε·max Λ worse, which
gives the sum. Variances only fall and the largest is always played, so an episode ends with
σ² ≤ c·γ_T/m_e, which gives the second line. `regret_bound` adds up the first over the rounds
played. With `available`, only the first holds, against the best of all actions, and only if what is
available does not depend on the episode's rewards.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints
from askew.bounds.regret_bounds import checked_actions
from askew.bounds.widths import WIDTHS, Constants, episode_delta, episode_level
from askew.errors import ExhaustedError
from askew.gp.tracker import Tracker
from askew.kernels import Kernel
from askew.policies.elimination import Elimination, eliminate
from askew.policies.policy import highest


class PhasedUncertaintySampling(Elimination):
    """Eliminates actions in episodes of doubling length, the first of `first_episode` rounds.

    `width` is "split" (the tightest), "fixed" or "self-normalised". `active` has the rows still in
    play, and `episodes` a record of each finished one.
    """

    def __init__(
        self,
        actions: ArrayLike,
        kernel: Kernel,
        norm_bound: float,
        noise: float,
        ridge: float | None = None,
        delta: float = 0.05,
        *,
        width: str = "split",
        first_episode: int = 1,
    ) -> None:
        self._constants, self._kernel = Constants.of(norm_bound, noise, ridge, delta), kernel
        self._width = checks.one_of("width", width, WIDTHS)
        self._length = checks.whole("first_episode", first_episode, least=1)
        self.ridge = self._constants.ridge
        super().__init__(checked_actions(actions, kernel), norm_bound=norm_bound, noise=noise)
        self._start_episode()

    @property
    def information_gain(self) -> float:
        """That of the episode in progress."""
        return self._tracker.information_gain

    def mean(self) -> Floats:
        """μ(x) at every action, from the episode in progress. Each starts from the prior."""
        return self._tracker.posterior().predict(self.actions).mean

    def std(self) -> Floats:
        """σ(x) at every action, from the episode in progress."""
        return self._tracker.posterior().predict(self.actions).std

    def batch(self) -> list[int]:
        """The actions that remain to be played in this episode, to be told in any order."""
        tracker = self._tracker
        ahead = Tracker(self._kernel, tracker.ridge, tracker.actions, tracker.counts)
        places = most_uncertain(ahead, self._length - int(tracker.rounds))
        return [int(self.active[place]) for place in places]

    def _select(self, available: Ints | None) -> int:
        places = None if available is None else np.flatnonzero(np.isin(self.active, available))
        if places is not None and not len(places):
            raise ExhaustedError(
                "Every available action has been eliminated. Offer an active one, or use ECGPUCB "
                "or RegretBalancing where the action set changes."
            )
        return int(self.active[highest(self._tracker.variance, places)])

    def _update(self, action: int, reward: float) -> None:
        if (place := int(self._places[action])) < 0:
            raise self._not_due(action)
        tracker = self._tracker
        tracker.update(place, reward)
        if tracker.rounds == self._length:
            width = episode_width(
                tracker, self._constants, self._width, self.episode, len(self.active)
            )
            amplification = float(tracker.lebesgue().max())
            self._close(eliminate(self.active, tracker.mean, width, amplification, self._length))
            self._length *= 2
            self._start_episode()

    def _start_episode(self) -> None:
        self._tracker = Tracker(self._kernel, self.ridge, self.actions[self.active])
        self._places = np.full(len(self.actions), -1)
        self._places[self.active] = np.arange(len(self.active))

    def _largest_gap(self, epsilon: float) -> float:
        return 2 * (self._constants.norm_bound + epsilon)


def most_uncertain(tracker: Tracker, count: int, among: Ints | None = None) -> list[int]:
    """The next `count` actions of uncertainty sampling. It uses up `tracker`."""
    chosen = []
    for _ in range(count):
        chosen.append(action := highest(tracker.variance, among))
        tracker.update(action, 0.0)
    return chosen


def episode_width(
    tracker: Tracker, constants: Constants, kind: str, episode: int, active: int
) -> Floats:
    """W at the tracker's actions, from one episode with `active` actions in play."""
    if kind == "self-normalised":
        delta = episode_delta(constants.delta, episode)
        return constants.beta(tracker.information_gain, delta) * tracker.std
    level = episode_level(constants.delta, episode, active)
    if kind == "fixed":
        return constants.fixed_beta(level) * tracker.std
    noise_gain = tracker.noise_gain()
    shrinkage = np.sqrt(np.maximum(tracker.variance - constants.ridge * noise_gain**2, 0))
    return constants.norm_bound * shrinkage + constants.noise * math.sqrt(2 * level) * noise_gain
