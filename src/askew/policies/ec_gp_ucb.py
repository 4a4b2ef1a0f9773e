"""Enlarged-confidence GP-UCB (Bogunovic & Krause, 2021), for a model wrong by at most a known ε.

    paper:     W(x) = β·σ(x) + ε·√(t/λ)·σ(x)
    Lebesgue:  W(x) = β·σ(x) + ε·Λ(x)          derived for askew, and never the wider of the two

t counts the observations already made, so round 1 has no enlargement. The slides of the paper's
talk index the same rule by the round after.

Assume that f* is within ε of an f̃ of norm at most B, k(x,x) ≤ 1 and s-sub-Gaussian noise. The
action set may change in any way. With probability 1 − δ, μ ± (W + ε) covers f* at all times, and:

    R_T ≤ Σ_t (2·W_{t−1}(x_t) + 2ε)                      `regret_bound`
        ≤ 2·β_T·√(c·T·I_T) + ε·T·(2 + √(2c·I_T/λ))       `bounds.ec_gp_ucb_bound`

Optimism gives max f̃ − f̃(x_t) ≤ 2W, and passing to f* costs 2ε. Cauchy–Schwarz and the sum of
variances give the second line. An action that was not the one selected is charged the distance from
its lower bound to the highest upper bound.

At a well-sampled action the paper's term is about ε·√(t/n_a), so an action with gap G keeps being
played about (ε/(ε + G))² times as often as the best, even if the model is right. Λ tends to 1 there
if K has full rank, but costs a pass over all actions for each distinct action played. Its band
then stops growing, so it can settle on an action whose gap is under 2ε.
"""

from numpy.typing import ArrayLike

from askew import checks
from askew.bounds.widths import ENLARGEMENTS
from askew.kernels import Kernel
from askew.policies.gp_ucb import GPUCB, Optimism


class ECGPUCB(GPUCB):
    """Plays argmax μ(x) + W(x). The band μ ± (W + ε) covers the truth."""

    def __init__(
        self,
        actions: ArrayLike,
        kernel: Kernel,
        norm_bound: float,
        noise: float,
        ridge: float | None = None,
        delta: float = 0.05,
        *,
        epsilon: float,
        enlargement: str = "paper",
    ) -> None:
        self.epsilon = checks.non_negative("epsilon", epsilon)
        checks.one_of("enlargement", enlargement, ENLARGEMENTS)
        super().__init__(actions, kernel, norm_bound, noise, ridge, delta)
        self._optimism = Optimism(self._constants, self.epsilon, enlargement)

    def regret_bound(self, epsilon: float | None = None) -> float:
        """As for any policy, but `epsilon` is by default the one that this policy was told."""
        return super().regret_bound(self.epsilon if epsilon is None else epsilon)
