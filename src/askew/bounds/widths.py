"""Confidence widths, and their enlargement for a wrong model. β multiplies σ directly.

With the posterior's weights w(x), and n_a plays of each distinct action a:

    Λ(x)  = Σ_a |w_a(x)|          the Lebesgue function
    v²(x) = Σ_a w_a(x)²/n_a       the noise gain
    p²(x) = σ²(x) − λ·v²(x)       = ‖k(x,·) − Σ_a w_a·k(a,·)‖²_k

Let f̃ be the function in the class that is nearest to f*. The error μ(x) − f̃(x) has three parts,
and a width bounds the first two.

- Shrinkage is at most B·p(x), by Cauchy–Schwarz.
- Noise is s·v(x)-sub-Gaussian if the actions did not depend on the rewards.
- Bias is Σ_a w_a(x)·(f* − f̃)(a), at most ε·Λ(x) ≤ ε·√t·v(x) ≤ ε·√(t/λ)·σ(x). The first step is
  Hölder's inequality, attained when the error at a is ε·sign w_a(x). The second is Cauchy–Schwarz
  with Σ n_a = t. The last expression is the paper's enlargement.

The prior mean is 0, so an offset in the rewards counts against B or ε, and too small a B is
misspecification too. Scaling the rewards scales B, s and ε, and leaves λ alone.
"""

import math
from dataclasses import dataclass

from askew import checks

WIDTHS = ("split", "fixed", "self-normalised")
ENLARGEMENTS = ("paper", "lebesgue")
_SMALLEST_DEFAULT_RIDGE = 1e-6


@dataclass(frozen=True)
class Constants:
    """B, s, λ and δ, checked. λ is a free regulariser, so the widths carry s/√λ, never s alone."""

    norm_bound: float
    noise: float
    ridge: float
    delta: float

    def __post_init__(self) -> None:
        for name, check in (
            ("norm_bound", checks.non_negative),
            ("noise", checks.non_negative),
            ("ridge", checks.positive),
            ("delta", checks.probability),
        ):
            object.__setattr__(self, name, check(name, getattr(self, name)))

    @classmethod
    def of(cls, norm_bound: float, noise: float, ridge: float | None, delta: float) -> "Constants":
        """With no ridge given, λ = s²/B², and at least 1e-6. Any λ keeps the guarantees."""
        if ridge is None:
            size = checks.non_negative("norm_bound", norm_bound)
            ratio = checks.non_negative("noise", noise) / size if size else 1.0
            ridge = max(ratio * ratio, _SMALLEST_DEFAULT_RIDGE)
        return cls(norm_bound, noise, ridge, delta)

    @property
    def variance_factor(self) -> float:
        """c = 2/ln(1 + 1/λ), for which Σ_t σ²_{t−1}(x_t) ≤ c·I_T."""
        return 2 / math.log1p(1 / self.ridge)

    def beta(self, gain: float, delta: float | None = None) -> float:
        """β = B + (s/√λ)·√(2I + 2 ln(1/δ)), the self-normalised width. Valid for any design.

        Abbasi-Yadkori (2013); Durand et al. (2018).
        """
        return self.fixed_beta(gain - math.log(self.delta if delta is None else delta))

    def fixed_beta(self, level: float) -> float:
        """β = B + (s/√λ)·√(2L). Valid only if the actions did not depend on the rewards."""
        return self.norm_bound + self.noise * math.sqrt(2 * level / self.ridge)


def episode_delta(delta: float, episode: int) -> float:
    """δ_e = δ/(e(e+1)), which sums to δ over e = 1, 2, …"""
    return delta / (episode * (episode + 1))


def episode_level(delta: float, episode: int, active: int) -> float:
    """L_e = ln(2·|D_e|/δ_e): a union bound over two signs, the active set and all episodes."""
    return math.log(2 * active / episode_delta(delta, episode))


def enlargement(epsilon: float, rounds: float, ridge: float) -> float:
    """What EC-GP-UCB adds to β for a model wrong by at most ε: ε·√(t/λ).

    Bogunovic & Krause (2021). `rounds` counts the observations already made.
    """
    return epsilon * math.sqrt(rounds / ridge)


def stitched_radius(count: float, alpha: float) -> float:
    """A running mean of 1-sub-Gaussian terms stays this close, at every count, but for chance α.

    Howard et al. (2021): 1.7·√((ln ln 2N + 0.72·ln(10.4/α))/N).
    """
    return 1.7 * math.sqrt((math.log(math.log(2 * count)) + 0.72 * math.log(10.4 / alpha)) / count)
