"""A guard that gives any policy the bound of Phased GP Uncertainty Sampling. Derived for askew.

The leader is any policy. The referee is the phased policy at δ/2, and sees only its own rounds.

    floor ℓ = max over D_e of μ − W, from the referee's last finished episode;   debt A = 0
    r(t) = 1.7·s·√(t·(ln ln 2t + 0.72·ln(20.8/δ)))
    round t:  if there is no floor, the referee has had under ρ·t rounds, or A > r(t):  it plays
              otherwise the leader plays, sees y, and  A = max(0, A + ℓ − y)

    max f* ≤ U = min over e of  max_{D_e}(μ + W) + ε·(1 + a_e + 2·Σ_{j<e} a_j),   a_j = max Λ
    the leader's N rounds lose at most  N·U − Σ y + r(N)

Assume a fixed action set, s-sub-Gaussian noise, and a class that is fixed before the referee's
first round. With probability 1 − δ, for every T:

    R_T ≤ (the phased closed form) + 8·β̄·√(c·γ_T·T/ρ) + 2·r(T)
          + εT·(1 + 2E·√(c·γ_T/λ)) + 2(B + ε)

1. Rewards decide when the referee's rounds fall, but not its next action, so its widths hold.
   Episode j lowers the best f̃ among the active actions by at most 2ε·a_j, which gives U.
2. The leader's noise sums to at most r(N), but for a chance of δ/2. That gives the leader's loss,
   which with the referee's own bound is `regret_bound`. It holds under any turns, batches too.
3. The leader plays only while Σ(ℓ − y) ≤ A ≤ r(t), and its last round loses at most 2(B + ε). In
   its round t the referee's last episode had m_e ≥ ρt/4, so
   U − ℓ ≤ ε + 4β̄·√(c·γ_T/(ρt)) + 2Eε·√(c·γ_T/λ). Summing gives the closed form, for one round at a
   time from the referee's first.

The floor is a true lower bound only if ε = 0, and can pass max f* by ε·(1 + a_e).
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

from askew import checks
from askew.arrays import Ints
from askew.bounds.widths import Constants, stitched_radius
from askew.errors import SettingError, TrialError
from askew.policies.elimination import Episode
from askew.policies.phased import PhasedUncertaintySampling
from askew.policies.policy import Policy


class Player(Protocol):
    """All that a guard or a simulation needs of a policy."""

    def select(self, available: Iterable[int] | None = None) -> int: ...

    def update(self, action: int, reward: float) -> None: ...


class Guard:
    """The rule, and the leader's account. `constants` are the referee's, so their δ is halved."""

    def __init__(self, constants: Constants, share: float) -> None:
        self._constants, self._share = constants, checked_share("share", share)
        self.rounds, self.earned, self.debt = 0, 0.0, 0.0

    def short_of_share(self, refereed: int, round: int) -> bool:
        """Whether a referee that has had this many rounds is owed this one, counted from 1."""
        return refereed < self._share * round

    def in_debt(self, round: int) -> bool:
        return self.debt > self._radius(round)

    def record(self, reward: float, floor: float | None) -> None:
        """Count one of the leader's rounds."""
        self.rounds += 1
        self.earned += reward
        if floor is not None:
            self.debt = max(0.0, self.debt + floor - reward)

    def leader_bound(self, episodes: list[Episode], epsilon: float) -> float:
        """N·U − Σy + r(N), or what holds for any policy if that is less."""
        if not self.rounds:
            return 0.0
        top = largest = self._constants.norm_bound + epsilon
        drift = 0.0
        for episode in episodes:
            top = min(top, episode.ceiling + epsilon * (1 + episode.amplification + 2 * drift))
            drift += episode.amplification
        bound = self.rounds * top - self.earned + self._radius(self.rounds)
        return min(max(bound, 0.0), 2 * largest * self.rounds)

    def _radius(self, rounds: int) -> float:
        return self._constants.noise * rounds * stitched_radius(rounds, self._constants.delta)


class Guarded(Policy):
    """Plays `leader`, but lends `referee` a `share` of the rounds, and more if the leader loses.

    The leader is any object with `select` and `update`, and is shown every reward. `regret_bound`
    fails with at most twice the referee's `delta`.
    """

    def __init__(
        self, leader: Player, referee: PhasedUncertaintySampling, share: float = 0.01
    ) -> None:
        if not isinstance(referee, PhasedUncertaintySampling) or referee.rounds:
            raise SettingError("referee must be a PhasedUncertaintySampling that has not played.")
        playable = all(callable(getattr(leader, name, None)) for name in ("select", "update"))
        if not playable or isinstance(leader, type) or leader is referee:
            raise SettingError("leader must be a second policy, with select and update.")
        if (size := len(getattr(leader, "actions", referee.actions))) != len(referee.actions):
            raise SettingError(
                f"The leader has {size:,} actions and the referee {len(referee.actions):,}. "
                "Give them the same ones."
            )
        super().__init__(referee.actions, **referee._assumed)
        self.leader, self.referee = leader, referee
        self._guard = Guard(referee._constants, share)

    @property
    def floor(self) -> float | None:
        """ℓ, or None until the referee has finished an episode."""
        return self.referee.episodes[-1].floor if self.referee.episodes else None

    @property
    def debt(self) -> float:
        """A, the leader's shortfall from the floor."""
        return self._guard.debt

    def _refereed(self) -> bool:
        guard, round = self._guard, self.rounds + 1
        owed = guard.short_of_share(self.referee.rounds, round)
        return owed or self.floor is None or guard.in_debt(round)

    def _select(self, available: Ints | None) -> int:
        return (self.referee if self._refereed() else self.leader).select(available)

    def _update(self, action: int, reward: float) -> None:
        if self._refereed():
            self.referee.update(action, reward)
            # A leader with a schedule of its own refuses what it did not ask for.
            with suppress(TrialError):
                self.leader.update(action, reward)
        else:
            self.leader.update(action, reward)
            self._guard.record(reward, self.floor)

    def _regret_bound(self, epsilon: float) -> float:
        led = self._guard.leader_bound(self.referee.episodes, epsilon)
        return self.referee.regret_bound(epsilon) + led


def checked_share(name: str, value: float) -> float:
    if not 0 < (share := checks.finite(name, value)) <= 1:
        raise SettingError(f"{name} must be above 0 and at most 1, not {value!r}.")
    return share
