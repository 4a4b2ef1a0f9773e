"""How wrong a bandit's model is, in plain words."""

import math
from collections import Counter
from dataclasses import dataclass, field

from askew.policies.contextual.auto import AutoPolicy
from askew.policies.contextual.base import ContextualPolicy
from askew.policies.contextual.layout import MOST_FEATURES
from askew.policies.contextual.monitor import Fit
from askew.study.contextual.records import Counts
from askew.study.contextual.settings import Settings

_FEWEST_FORECASTS = 50
# A bias counts as misfit once it is this share of the whole error.
_MISFIT = 1 / 3
_MOST_LISTED = 5


@dataclass(frozen=True)
class BanditDiagnosis:
    """From the latest forecasts, each made before its reward was seen. Sizes are in reward units.

    `verdict` is "too few results", "no signal", "not refuted", "misfit" or "drift". `error` is the
    root mean square error, and `bias` the part of it that is surely not noise. `explained` is the
    share of the rewards' variance foreseen, and `coverage` that of 90% intervals. `drift_at`
    counts the rewards learned when a change was noticed. `relevance` has each feature's share.
    """

    verdict: str
    advice: list[str]
    rewards: int
    mean_reward: float | None = None
    error: float | None = None
    bias: float | None = None
    explained: float | None = None
    coverage: float | None = None
    drift_at: int | None = None
    relevance: dict[str, float] = field(default_factory=dict)

    def __str__(self) -> str:
        return "\n".join([f"Verdict: {self.verdict}.", *self.advice])


def diagnose(policy: ContextualPolicy, settings: Settings, counts: Counts) -> BanditDiagnosis:
    monitor, fit = policy.monitor, policy.monitor.fit()
    notes = _notes(policy, settings, counts)
    if fit is None or fit.forecasts < _FEWEST_FORECASTS:
        wait = f"{monitor.count:,} reward(s) are too few to judge the model. Wait for 100 or so."
        return BanditDiagnosis("too few results", [wait, *notes], monitor.count)
    verdict, advice = _judge(fit, isinstance(policy, AutoPolicy), _never_varied(policy, fit))
    if monitor.drifting:
        verdict = "drift"
        advice.insert(0, _drift(monitor.drift_at, monitor.drift_size, settings))
    relevance = _relevance(policy)
    leaders = [name for name, share in relevance.items() if share > 2 / len(relevance)]
    if leaders:
        advice.append(f"It leans most on {', '.join(map(repr, leaders[:_MOST_LISTED]))}.")
    return BanditDiagnosis(
        verdict,
        advice + notes,
        monitor.count,
        fit.mean,
        fit.error,
        fit.bias,
        fit.explained,
        fit.coverage,
        monitor.drift_at if monitor.drifting else None,
        relevance,
    )


def _never_varied(policy: ContextualPolicy, fit: Fit) -> bool:
    return not (policy.tally.variance if isinstance(policy, AutoPolicy) else fit.spread)


def _judge(fit: Fit, adaptive: bool, flat: bool) -> tuple[str, list[str]]:
    if flat:
        return "no signal", [
            f"Every reward has been {fit.mean:g}, so no action is known to be better. If only "
            "successes are reported, set expire_after and default_reward."
        ]
    advice = [
        f"Over the last {fit.forecasts:,} rewards, which averaged {fit.mean:.4g}, forecasts were "
        f"typically off by {fit.error:.3g}, and {fit.coverage:.0%} fell in their 90% intervals."
    ]
    if fit.bias > _MISFIT * fit.error and fit.bias > 0.1 * fit.spread and fit.spread:
        remedy = (
            "The policy explores more to make up for it. Features that are closer to the cause "
            "of the reward would help."
            if adaptive
            else "Check lengthscale and norm_bound, or raise features."
        )
        advice.append(f"The model is wrong by at least {fit.bias:.3g} on average. {remedy}")
        return "misfit", advice
    if fit.bias:
        advice.append(f"At least {fit.bias:.3g} of that is the model's own error, which is little.")
    else:
        advice.append("None of that is shown to be the model's own error.")
    advice.append("The rest is noise, or has causes that the model cannot see.")
    return "not refuted", advice


def _drift(at: int | None, size: float, settings: Settings) -> str:
    remedy = (
        f"Old rewards already fade, with a half-life of {settings.half_life:g}; call forget() to "
        "drop them at once."
        if settings.half_life
        else "Call forget() to drop the old rewards, or set half_life if this keeps happening."
    )
    side = "above" if size > 0 else "below"
    return f"Shortly before reward {at:,}, rewards began to run {side} their forecasts. {remedy}"


def _relevance(policy: ContextualPolicy) -> dict[str, float]:
    if not isinstance(policy, AutoPolicy):
        return {}
    names = [f"action {name}" for name, _ in policy.action_layout.columns]
    names += [name for name, _ in policy.layout.columns]
    weights: dict[str, float] = {}
    for name, log_weight in zip(names, policy.relevance.log_weights.tolist(), strict=False):
        weights[name] = weights.get(name, 0.0) + math.exp(log_weight)
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(weights, key=lambda n: -weights[n])}


def _notes(policy: ContextualPolicy, settings: Settings, counts: Counts) -> list[str]:
    notes = []
    if settings.default_reward is None and counts.expired > 0.05 * counts.decisions:
        notes.append(
            f"{counts.expired:,} of {counts.decisions:,} decisions expired with no reward, and "
            "taught nothing. If silence means failure, that biases the model: set default_reward."
        )
    if not isinstance(policy, AutoPolicy):
        return notes
    if capped := policy.tally.capped:
        notes.append(
            f"{capped:,} reward(s) lay over ten ranges outside all before them, and were learned "
            "as if only that far out. The log has them as sent: check it for slips."
        )
    if policy.rebuilds:
        notes.append(
            f"Rounding errors broke the model {policy.rebuilds} time(s), and it was built again "
            "from the latest few thousand rewards."
        )
    if policy.overflowed:
        notes.append(
            f"Contexts have used over {MOST_FEATURES:,} feature names, and the later ones are "
            "ignored. Put what varies in a feature's value, not in its name."
        )
    uses = Counter(name.strip().casefold() for name, _ in policy.layout.columns)
    if mixed := sorted(name for name, count in uses.items() if count > 1):
        notes.append(
            f"{', '.join(map(repr, mixed[:_MOST_LISTED]))} came both as numbers and as text, or "
            "in two spellings, which count as separate features. Send each in one way."
        )
    return notes
