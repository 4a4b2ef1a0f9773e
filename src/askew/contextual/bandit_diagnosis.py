"""How wrong a bandit's model is, in plain words."""

import math
from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from askew.contextual.bandit_settings import BanditSettings, ContextualPolicy
from askew.contextual.decisions import Counts
from askew.contextual.feed import Feed
from askew.contextual.inputs import MOST_FEATURES, MOST_LISTS
from askew.contextual.models.auto_policy import AutoPolicy
from askew.contextual.models.monitor import ForecastErrors
from askew.contextual.slates import PositionEffects
from askew.wording import counted, figure

Status = Literal["too few results", "no signal", "not refuted", "misfit", "drift"]
Usefulness = Literal["useful", "weak", "useless"]

_FEWEST_FORECASTS = 50
# A bias counts as misfit once it is this share of the whole error.
_MISFIT = 1 / 3
_MOST_LISTED = 5
_SOME_SKILL, _MUCH_SKILL = 0.05, 0.5
# In standard errors.
_CLEAR = 2.5
_WORDS = {"useful": "useful", "weak": "weak", "useless": "of little use so far"}
_IF_OF_NO_USE = (
    " It can still find the best action overall. Features that are closer to the cause of the "
    "reward would help."
)


@dataclass(frozen=True)
class BanditDiagnosis:
    """From the latest forecasts, each made before its reward was seen. Sizes are in reward units.

    `verdict` says in plain words the model's `usefulness`, its error, the `status` and what to do.
    `details` has the figures in words, by topic. `error` is the root mean square error, and `bias`
    the part of it that is surely not noise. `skill` is the share of the rewards' variance foreseen,
    and `coverage` that of 90% intervals. `drift_at` counts the rewards learned when a change was
    noticed. `relevance` has each feature's share.

    `bias` is the mean error within each action and quartile of forecast, less three standard
    errors, so a cause that the features hide looks like noise. The status is "misfit" if `bias` is
    over a third of `error`, and "drift" if rewards and errors moved together by more than chance.
    "not refuted" does not show that the model is right. It is "useful" from a `skill` of 50%, or if
    swapping recent decisions' actions would clearly lose reward; or else "weak" from 5%.
    """

    status: Status
    verdict: str = field(repr=False)
    details: dict[str, str] = field(repr=False)
    rewards: int
    mean_reward: float | None = None
    error: float | None = None
    bias: float | None = None
    skill: float | None = None
    coverage: float | None = None
    drift_at: int | None = None
    relevance: dict[str, float] = field(default_factory=dict, repr=False)
    usefulness: Usefulness | None = None

    def to_dict(self) -> dict[str, Any]:
        """Every part, as plain values that JSON can hold."""
        return asdict(self)

    def __str__(self) -> str:
        return "\n".join([self.verdict, *(f"{k}: {text}" for k, text in self.details.items())])


def diagnose(
    policy: ContextualPolicy,
    settings: BanditSettings,
    counts: Counts,
    feed: Feed,
    positions: PositionEffects,
) -> BanditDiagnosis:
    monitor, fit = policy.monitor, policy.monitor.fit()
    cautions = _silence(settings, counts, feed) | _cautions(policy)
    if fit is None or fit.forecasts < _FEWEST_FORECASTS or feed.settling:
        wait = f"Too few results: {counted(monitor.count, 'reward')} cannot test the model. "
        wait += "About 100 can."
        if settings.holds_rewards:
            wait += " With default_reward, each counts once its window or expire_after has run out."
        elif feed.began:
            wait = "Too few results to test the model since the meaning of silence last changed."
        return BanditDiagnosis("too few results", wait, cautions, monitor.count)
    status, finding = _judge(policy, fit, settings)
    usefulness, opening = _usefulness(policy, fit, status)
    if status == "not refuted":
        finding += " Carry on." if usefulness in ("useful", None) else _IF_OF_NO_USE
    details = {} if status == "no signal" else {"Forecasts": _forecasts(fit)}
    if len(effects := positions.effects()) > 1:
        details["Positions"] = _positions(effects, positions.signed)
    relevance = _relevance(policy)
    leaders = [name for name, share in relevance.items() if share > 2 / len(relevance)]
    if leaders and usefulness != "useless":
        details["Features that matter"] = f"{', '.join(map(repr, leaders[:_MOST_LISTED]))}."
    if isinstance(policy, AutoPolicy) and (pairs := policy.clear_matches()):
        named = (f"{ours!r} with the action's {theirs!r}" for ours, theirs in pairs[:_MOST_LISTED])
        details["Matches that matter"] = f"{', '.join(named)}."
    return BanditDiagnosis(
        status,
        f"{opening}{status.capitalize()}: {finding}",
        details | cautions,
        monitor.count,
        fit.mean,
        fit.error,
        fit.bias,
        fit.skill,
        fit.coverage,
        monitor.drift_at if monitor.drifting else None,
        relevance,
        usefulness,
    )


def _usefulness(
    policy: ContextualPolicy, fit: ForecastErrors, status: Status
) -> tuple[Usefulness | None, str]:
    """With the sentences that open the verdict.

    A good policy's rewards are all high, which leaves its forecasts little to explain. So the
    default policy is also judged by what the context adds to them.
    """
    if status == "no signal":
        return "useless", ""
    error = f" Its forecasts are off by about {figure(fit.error, 2)}, noise included. "
    if status == "drift":
        return None, f"The model is out of date.{error}"
    level: Usefulness = "weak" if fit.skill >= _SOME_SKILL else "useless"
    level = "useful" if fit.skill >= _MUCH_SKILL else level
    why = f"it foresees {fit.skill:.0%} of the variation in the rewards"
    if isinstance(policy, AutoPolicy):
        if not len(gains := policy.context_gains(fit.forecasts)):
            return None, f"The model has no context to use, so it seeks one best action.{error}"
        # A policy picks its own luckiest forecasts, and the rewards show by how much.
        gain = float(gains.mean()) + fit.lean
        if gain > _CLEAR * math.sqrt(gains.var() / len(gains) + fit.error**2 / fit.forecasts):
            level = "useful"
            why = f"by a cautious estimate, the context adds {figure(gain, 2)} to a reward"
        else:
            why += f", {'and' if level == 'useless' else 'but'} choosing by context shows no gain"
    return level, f"The model is {_WORDS[level]}: {why}.{error}"


def _judge(
    policy: ContextualPolicy, fit: ForecastErrors, settings: BanditSettings
) -> tuple[Status, str]:
    if policy.monitor.drifting:
        return "drift", _drift(policy.monitor.drift_at, policy.monitor.drift_size, settings)
    if not (policy.statistics.variance if isinstance(policy, AutoPolicy) else fit.spread):
        advice = "" if settings.infers_silence else " If silence means failure, set default_reward."
        return "no signal", (
            f"every reward has been {fit.mean:g}, so no action is known to be better.{advice}"
        )
    if fit.bias > _MISFIT * fit.error and fit.bias > 0.1 * fit.spread and fit.spread:
        remedy = (
            "The policy explores more to make up for it. Features that are closer to the cause "
            "of the reward would help."
            if isinstance(policy, AutoPolicy)
            else "Check lengthscale and norm_bound, or raise features."
        )
        return "misfit", f"the model is wrong by at least {fit.bias:.3g} on average. {remedy}"
    return "not refuted", (
        "the errors look like noise, though they may have causes that the features hide."
    )


def _forecasts(fit: ForecastErrors) -> str:
    own = f"At least {fit.bias:.3g} of that is" if fit.bias else "None of that is shown to be"
    return (
        f"Over the last {fit.forecasts:,} rewards, which averaged {fit.mean:.4g}, "
        f"{fit.coverage:.0%} fell in their 90% intervals, and forecasts were typically off by "
        f"{fit.error:.3g}. {own} the model's own error."
    )


def _positions(effects: list[float], signed: bool) -> str:
    if signed:
        return (
            "Many rewards in slates are below 0, so no allowance is made for position. Measure "
            "rewards so that an item that goes unseen earns 0."
        )
    shares = ", ".join(f"{effect:.0%}" for effect in effects[1 : 1 + _MOST_LISTED])
    return (
        f"In the next positions, an item earns about {shares} of what it would in the first. "
        "Rewards are learned, and given here, as if earned in the first."
    )


def _drift(at: int | None, size: float, settings: BanditSettings) -> str:
    remedy = (
        f"Old rewards already fade, with a half-life of {settings.half_life:g}; call forget() to "
        "drop them at once."
        if settings.half_life
        else "Call forget() to drop the old rewards, or set half_life if this keeps happening."
    )
    side = "above" if size > 0 else "below"
    return f"shortly before reward {at:,}, rewards began to run {side} their forecasts. {remedy}"


def _relevance(policy: ContextualPolicy) -> dict[str, float]:
    if not isinstance(policy, AutoPolicy):
        return {}
    names = [f"action {feature.name}" for feature in policy.action_index.features]
    names += [feature.name for feature in policy.index.features]
    weights: dict[str, float] = {}
    for name, log_weight in zip(names, policy.relevance.log_weights.tolist(), strict=False):
        weights[name] = weights.get(name, 0.0) + math.exp(log_weight)
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(weights, key=lambda n: -weights[n])}


def _silence(settings: BanditSettings, counts: Counts, feed: Feed) -> dict[str, str]:
    if feed.assuming:
        note = (
            "Only successes seem to be reported, so a decision with no reward after "
            f"{min(feed.wait, settings.window):,} more is learned as 0, until one comes. "
            f"{feed.assumed:,} have been so far. If those rewards are lost, not 0, give a new "
            "bandit expire_after."
        )
        return {"Silence": note}
    if feed.assumed:
        note = (
            f"{feed.assumed:,} decision(s) with no reward were learned as 0 while only successes "
            "seemed to be reported, and count so until one comes. Silence now teaches nothing."
        )
        return {"Silence": note}
    if settings.default_reward is None and counts.expired > 0.05 * counts.decisions:
        lost = f"{counts.expired:,} of {counts.decisions:,} decisions expired with no reward"
    elif feed.reports_failures and feed.overdue(counts.decisions) > counts.decisions / 2:
        lost = "Most decisions have had no reward, though rewards of 0 or less are reported too"
    else:
        return {}
    advice = "Silence teaches nothing. If it means failure, set default_reward and expire_after."
    return {"Lost rewards": f"{lost}. {advice}"}


def _cautions(policy: ContextualPolicy) -> dict[str, str]:
    notes: dict[str, str] = {}
    if not isinstance(policy, AutoPolicy):
        return notes
    if capped := policy.statistics.capped:
        notes["Wild rewards"] = (
            f"{capped:,} reward(s) lay over ten ranges outside all before them, and were learned "
            "as if only that far out. The log has them as sent: check it for slips."
        )
    if policy.rebuilds:
        notes["Rebuilt"] = (
            f"Rounding errors broke the model {policy.rebuilds} time(s), and it was built again "
            "from the latest few thousand rewards."
        )
    if policy.overflowed:
        notes["Too many features"] = (
            f"Contexts have used over {MOST_FEATURES:,} feature names, or over {MOST_LISTS} for "
            "lists, and the later ones are ignored. Put what varies in a feature's value, not in "
            "its name."
        )
    if gone := policy.vanished_features():
        notes["Absent features"] = (
            f"{', '.join(map(repr, gone[:_MOST_LISTED]))} came with nearly every reward until "
            "lately, and no longer. Check the caller, or the columns of a warm start."
        )
    uses = Counter(feature.name.strip().casefold() for feature in policy.index.features)
    if mixed := sorted(name for name, count in uses.items() if count > 1):
        notes["Mixed features"] = (
            f"{', '.join(map(repr, mixed[:_MOST_LISTED]))} came both as numbers and as text or "
            "lists, or in two spellings, which count as separate features. Send each in one way."
        )
    return notes
