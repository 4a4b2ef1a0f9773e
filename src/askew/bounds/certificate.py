"""A certified lower bound on ε, the distance from the truth to the model class.

    ε_low = min over ‖f‖_k ≤ B of max_a (|f(a) − ȳ_a| − r_a)₊
          = max over ‖α‖₁ ≤ 1 of G(α) = αᵀȳ − rᵀ|α| − B·√(αᵀKα)

If every mean reward ȳ_a is within r_a of the truth, then every α certifies ε ≥ G(α). It is G(α)
that is reported, so a solver that stops early can only understate. Derived for askew.

The nearest function in the class is feasible, so ε_low ≤ ε, and the two forms agree by the minimax
theorem. Data bound ε from above only if every action of a finite set is sampled: it is then at most
`true_epsilon` of the means, plus the largest radius.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import eigh

from askew import checks
from askew.arrays import Floats
from askew.bounds.regret_bounds import checked_kernel
from askew.bounds.widths import stitched_radius
from askew.errors import LimitError, SettingError
from askew.kernels import Kernel

MOST_ACTIONS = 2_000
_MOST_STEPS = 80
# Relative to the largest eigenvalue, and well above what single precision leaves behind.
_ROUNDING = 1e-4


class Certificate(NamedTuple):
    """ε ≥ `epsilon`. The large entries of `alpha` name the actions that the class cannot fit.

    An `epsilon` of 0 means "not refuted", never "correct": no data bound ε from above.
    """

    epsilon: float
    alpha: Floats


def certify(
    gram: ArrayLike,
    means: ArrayLike,
    radii: ArrayLike,
    norm_bound: float,
    tolerance: float = 1e-9,
) -> Certificate:
    """The lower bound from the distinct actions' kernel matrix, mean rewards and radii.

    `tolerance` is relative to the largest mean. The kernel matrix may be singular.

    It takes up to 2,000 actions, at a cost that grows with the cube of their number.
    """
    values = checks.points("means", means).ravel()
    size, norm_bound = len(values), checks.non_negative("norm_bound", norm_bound)
    _refuse_too_many(size)
    if not size:
        return Certificate(0.0, values)
    matrix, slack = checks.points("gram", gram), checks.points("radii", np.ravel(radii)).ravel()
    if matrix.shape != (size, size) or len(slack) not in (1, size):
        raise SettingError(
            f"There are {size} means, {len(slack)} radii and a gram matrix of shape "
            f"{matrix.shape}. Give one mean, one radius and one row for each distinct action."
        )
    checks.non_negative("A radius", slack.min())
    scale = float((np.abs(values) - slack).max())
    if scale <= 0:
        return Certificate(0.0, np.zeros(size))
    spectrum, basis = eigh(matrix)
    if max(-spectrum[0], np.abs(matrix - matrix.T).max()) > _ROUNDING * np.abs(spectrum).max():
        raise SettingError(
            "gram is not symmetric and positive semi-definite, so it certifies nothing. "
            "Give a kernel's matrix, such as kernel(actions)."
        )
    features = (basis * np.sqrt(np.maximum(spectrum, 0)))[:, spectrum > 0] * (norm_bound / scale)
    found = _solve(features, values / scale, slack / scale, checks.positive("tolerance", tolerance))
    return Certificate(found.epsilon * scale, found.alpha)


def fixed_radii(counts: ArrayLike, noise: float, delta: float) -> Floats:
    """r_a = s·√(2 ln(2|U|/δ)/n_a), for counts that were fixed before any reward was seen."""
    plays, noise, delta = _checked(counts, noise, delta)
    radii: Floats = noise * np.sqrt(2 * np.log(2 * max(len(plays), 1) / delta) / plays)
    return radii


def anytime_radii(counts: ArrayLike, noise: float, delta: float, actions: int) -> Floats:
    """Radii for data from any bandit run, however often it is looked at.

    `actions` counts all that could have been played, not just those that were.
    """
    plays, noise, delta = _checked(counts, noise, delta)
    level = delta / checks.whole("actions", actions, least=max(len(plays), 1))
    return np.array([noise * stitched_radius(count, level) for count in plays])


def true_epsilon(actions: ArrayLike, values: ArrayLike, kernel: Kernel, norm_bound: float) -> float:
    """ε of a finite table whose true values are all known."""
    points = checks.points("actions", actions)
    _refuse_too_many(len(points))
    if (count := checks.points("values", values).size) != len(points):
        raise SettingError(
            f"There are {len(points):,} actions and {count:,} values. Give one each."
        )
    return certify(checked_kernel(kernel)(points), values, 0.0, norm_bound).epsilon


def _refuse_too_many(size: int) -> None:
    if size > MOST_ACTIONS:
        raise LimitError(
            f"The certificate takes at most {MOST_ACTIONS:,} distinct actions, not {size:,}. "
            "Give it a subset: that still bounds ε from below."
        )


def _checked(counts: Any, noise: float, delta: float) -> tuple[Floats, float, float]:
    plays = checks.points("counts", counts).ravel()
    if (plays < 1).any():
        raise SettingError("Every count must be 1 or more. Leave out the actions never played.")
    return plays, checks.non_negative("noise", noise), checks.probability("delta", delta)


def _solve(features: Floats, means: Floats, radii: Floats, tolerance: float) -> Certificate:
    """Narrow [low, high] round ε_low, in units in which it is at most 1.

    The shortest θ with |Fθ − ȳ| ≤ r + level is a non-negative least-squares problem. Its
    multipliers are an α, and G(α) is a Newton step from `level` towards the answer. So levels are
    tried ever closer to `low` for as long as that pays, with bisection as the fallback.
    """
    from scipy.optimize import nnls

    size = len(means)
    system = np.vstack([np.hstack([features.T, -features.T]), np.zeros(2 * size)])
    target = np.zeros(len(system))
    target[-1] = 1
    low, high, best, share = 0.0, 1.0, np.zeros(size), 0.5
    for _ in range(_MOST_STEPS):
        if (gap := high - low) <= tolerance:
            break
        level = low + max(share * gap, tolerance / 2)
        system[-1] = np.concatenate([means - radii, -means - radii]) - level
        try:
            parts = nnls(system, target, maxiter=40 * size)[0]
        except RuntimeError:
            parts = np.zeros(2 * size)
        alpha = parts[:size] - parts[size:]
        alpha /= np.abs(alpha).sum() or 1.0
        value = alpha @ means - (radii * np.abs(alpha)).sum() - np.linalg.norm(alpha @ features)
        if value > low:
            low, best = float(value), alpha
        if value <= level:
            high = level
        share = share * min(share, 0.25) if high - low <= 0.6 * gap else 0.5
    return Certificate(low, best)
