"""Phased elimination for misspecified linear bandits (Lattimore, Szepesvári & Weisz, 2020).

Episode e plays a near-optimal design π of the active set ⌈m·π(x)⌉ times each, fits least squares
to those rewards, eliminates with the width s·√(4d·L_e/m), and doubles m. It needs no ε, B or λ.
The noise scale, δ_e and the gap bound are askew's own.

The first m is ⌈4·d₀·ln ln max(d₀, 3)⌉ + 16 in d₀ dimensions, and d is the active set's rank. Assume
a fixed action set, f* within ε of any linear function, and s-sub-Gaussian noise. With w_e the
width, and probability 1 − δ:

    x in D_{e+1}:  gap(x) ≤ 2ε + 4·w_e + 2ε·Σ_{j≤e} √(2·d_j·(rounds in j)/m_j)
    R_T = O(s·√(d·T·ln(nT/δ)) + ε·T·√d·ln T)

On some action sets, any policy loses about ε√d a round for a very long time (the same paper).
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from askew import checks
from askew.arrays import Floats, Ints, argmax
from askew.bounds.regret_bounds import checked_points
from askew.bounds.widths import episode_level
from askew.policies.elimination import Elimination, eliminate

_RANK_CUTOFF = 1e-10


class LinearElimination(Elimination):
    """Phased least squares. `reward_range` bounds the largest gap, for `regret_bound` only."""

    def __init__(
        self, actions: ArrayLike, noise: float, delta: float = 0.05, *, reward_range: float = 1.0
    ) -> None:
        self._noise = checks.non_negative("noise", noise)
        self._delta = checks.probability("delta", delta)
        self._reward_range = checks.positive("reward_range", reward_range)
        super().__init__(checked_points(actions), noise=noise, reward_range=reward_range)
        columns = self.actions.shape[1]
        self._budget = math.ceil(4 * columns * math.log(math.log(max(columns, 3)))) + 16
        self._start_episode()

    def _select(self, available: Ints | None) -> int:
        return self._scheduled(next(iter(self._due)), available)

    def _update(self, action: int, reward: float) -> None:
        if action not in self._due:
            raise self._not_due(action)
        self._sums[action] += reward
        self._due[action] -= 1
        if not self._due[action]:
            del self._due[action]
        if not self._due:
            self._end_episode()

    def _start_episode(self) -> None:
        self._vectors = in_own_span(self.actions[self.active])
        self._counts = np.ceil(self._budget * design(self._vectors) - 1e-9).astype(int)
        pairs = zip(self.active.tolist(), self._counts.tolist(), strict=True)
        self._due: dict[int, int] = {action: count for action, count in pairs if count}
        self._sums = np.zeros(len(self.actions))

    def _end_episode(self) -> None:
        x, rounds, rank = self._vectors, int(self._counts.sum()), self._vectors.shape[1]
        x = x / np.linalg.norm(x, axis=0)
        theta = np.linalg.solve(x.T * self._counts @ x, self._sums[self.active] @ x)
        level = episode_level(self._delta, self.episode, len(x))
        width = np.full(len(x), self._noise * math.sqrt(4 * rank * level / self._budget))
        amplification = math.sqrt(2 * rank * rounds / self._budget)
        self._close(eliminate(self.active, x @ theta, width, amplification, rounds))
        self._budget *= 2
        self._start_episode()

    def _largest_gap(self, epsilon: float) -> float:
        return self._reward_range


def in_own_span(vectors: Floats) -> Floats:
    """The vectors in an orthonormal basis of their span."""
    _, sizes, basis = np.linalg.svd(vectors, full_matrices=False)
    coordinates: Floats = vectors @ basis[sizes > _RANK_CUTOFF * sizes[0]].T
    return coordinates


def design(vectors: Floats) -> Floats:
    """π with g(x) = xᵀ(Σ π(z)·zzᵀ)⁻¹x ≤ 2d for all x, by Frank–Wolfe. The best possible is d."""
    size, rank = vectors.shape
    weights, rest = np.zeros(size), vectors.copy()
    if not rank:
        weights[0] = 1
        return weights
    for _ in range(rank):
        longest = argmax(np.einsum("ij,ij->i", rest, rest))
        weights[longest], direction = 1 / rank, rest[longest] / np.linalg.norm(rest[longest])
        rest -= np.outer(rest @ direction, direction)
    # g is the same in any basis, and this one is as well conditioned as can be.
    white = np.linalg.qr(vectors)[0]
    while True:
        spread = np.einsum("ij,ji->i", white, np.linalg.solve(white.T * weights @ white, white.T))
        worst = argmax(spread)
        if spread[worst] <= 2 * rank:
            return weights
        step = (spread[worst] / rank - 1) / (spread[worst] - 1)
        weights *= 1 - step
        weights[worst] += step
