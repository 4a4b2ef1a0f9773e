"""What a policy would have earned on a log, from weights w = target / logged probability.

    IPS               mean(w·r)
    self-normalised   Σ w·r / Σ w
    doubly robust     mean(model's value of the target + w·(r − model's forecast))

A normal interval collapses when few clicks were seen. These solve (V − V̂)² = z²·(s² + |V − V̂|·c/n)
instead, where c is the size of a term that the log may lack: a typical weight, times the distance
to the end of the rewards' range. With rare clicks and equal weights, that is the score interval.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtri

from askew import checks
from askew.arrays import Floats
from askew.contextual.action_set import Available
from askew.contextual.inputs import Context, as_sent, shown
from askew.contextual.logs import Log, read_log
from askew.contextual.models.auto_policy import AutoPolicy
from askew.contextual.replica import Replica
from askew.errors import SettingError, TrialError
from askew.gp.threads import one_blas_thread
from askew.progress import track

_FEW_EFFECTIVE_ROWS, _FEW_EVENTS = 100, 30
# The reward model gains little after this many rows, and learning is most of its cost.
_MOST_LEARNED = 20_000
_MOST_REMEMBERED = 200_000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        digits = 4 + max(0, int(math.log10(abs(self.value) / ((self.high - self.low) or 1) or 1)))
        return f"{self.value:.{digits}g} ({self.low:.{digits}g} to {self.high:.{digits}g})"


@dataclass(frozen=True)
class Evaluation:
    """Mean reward a decision, with intervals at `level`. `logged` is what the log itself earned."""

    ips: Estimate
    self_normalised: Estimate
    doubly_robust: Estimate
    logged: Estimate
    effective_sample_size: float
    rows: int
    level: float
    warnings: list[str]

    def __str__(self) -> str:
        lines = [
            f"Mean reward, with {100 * self.level:g}% intervals, from {self.rows:,} rows "
            f"(effective sample size {self.effective_sample_size:,.0f}):",
            f"  doubly robust    {self.doubly_robust}",
            f"  self-normalised  {self.self_normalised}",
            f"  IPS              {self.ips}",
            f"  the log itself   {self.logged}",
        ]
        return "\n".join(lines + self.warnings)


@one_blas_thread()
def evaluate(
    replica: Replica,
    given: Any,
    policy: Any,
    level: float,
    reward_range: Any,
    options: dict[str, Any],
) -> Evaluation:
    """The reward model for each row has seen only earlier rows, so it cannot bias the estimate."""
    level, action_set = checks.probability("level", level), replica.actions
    if not (policy is None or callable(policy) or isinstance(policy, Mapping)):
        raise SettingError(
            "policy must be a function of a context and the available actions, or a dict of "
            "probabilities. To judge another bandit, call its own evaluate."
        )
    log = read_log(given, action_set, True, options)
    bounds = _bounds(log, reward_range)
    notes = log.warnings + (_own_data(replica, log) if policy is None else [])
    chances = _own_chances(replica) if policy is None else partial(_chances, policy)
    model = AutoPolicy(action_set.index)
    weights, forecasts, modelled = np.zeros((3, len(log.rewards)))
    for i, update in enumerate(track(log.updates(), "Evaluating", len(log.rewards))):
        context, available = log.contexts[i], log.available[i]
        target = chances(context, available)
        means = model.means(context, available.offer) if i else np.full(len(target), bounds[0])
        modelled[i] = target @ means
        if update.action in available.labels:
            chosen = available.labels.index(update.action)
            weights[i], forecasts[i] = target[chosen] / log.probabilities[i], means[chosen]
        if i < _MOST_LEARNED:
            model.learn(context, action_set.single(log.actions[i], update.features), update.value)
    if not weights.any():
        raise TrialError(
            "The log never took an action that the policy would, so no estimate can be made. "
            "Check the labels, or log with a larger `explore`."
        )
    return estimate(weights, log.rewards, forecasts, modelled, level, bounds, notes)


def _own_chances(replica: Replica) -> Callable[[Context, Available], Floats]:
    """Contexts made of labels recur, and are scored once. The log keeps each offer alive."""
    replica.catch_up()
    known: dict[Any, Floats] = {}

    def chances(context: Context, available: Available) -> Floats:
        key = repr(context), id(available)
        if (found := known.get(key)) is None:
            with replica.using(catch_up=False) as policy:
                found = policy.probabilities(context, available.offer)[0]
            if len(known) * len(found) < _MOST_REMEMBERED:
                known[key] = found
        return found

    return chances


def _chances(policy: Any, context: Context, available: Available) -> Floats:
    labels = list(available.labels)
    answer = policy(as_sent(context), labels) if callable(policy) else policy
    pairs = list(answer.items()) if isinstance(answer, Mapping) else [(answer, 1.0)]
    chances = np.zeros(len(labels))
    positions = {label: position for position, label in enumerate(available.labels)}
    for label, chance in pairs:
        if not checks.non_negative(f"The policy's probability for {shown(label)}", chance):
            continue
        if not isinstance(label, str | int | float | np.generic) or label not in positions:
            raise SettingError(
                f"The policy chose {shown(label)}, which is not available. It must return one of "
                f"{shown(labels)}, or a dict of their probabilities."
            )
        chances[positions[label]] = chance  # type: ignore[index]
    if abs(chances.sum() - 1) > 1e-6:
        raise SettingError(f"The policy's probabilities add up to {chances.sum():g}, not to 1.")
    return chances


def _bounds(log: Log, given: Any) -> tuple[float, float]:
    if len(log.rewards) < 2:
        raise TrialError("The log has one reward, so no estimate can be made. Log more.")
    low, high = float(log.rewards.min()), float(log.rewards.max())
    if given is None:
        if low == high:
            raise TrialError(
                f"Every reward in the log is {low:g}, so it cannot say what else is possible. "
                "Give reward_range, such as (0, 1) for clicks."
            )
        return low, high
    if not isinstance(given, tuple | list) or len(given) != 2:
        raise SettingError(f"reward_range must be a pair such as (0, 1), not {shown(given)}.")
    first, last = (checks.finite("Each end of reward_range", end) for end in given)
    if first > low or last < high:
        raise SettingError(
            f"reward_range is {first:g} to {last:g}, but the log's rewards run from {low:g} to "
            f"{high:g}. Widen it."
        )
    return first, last


def _own_data(replica: Replica, log: Log) -> list[str]:
    with replica.store.write() as transaction:
        if log.was_made_on(transaction) or transaction.has_log(log.fingerprint):
            return [
                "This bandit has learned from these very rows, so the estimates flatter it. "
                "Evaluate it on rows that it has not seen."
            ]
    return []


def estimate(
    weights: Floats,
    rewards: Floats,
    forecasts: Floats,
    modelled: Floats,
    level: float,
    bounds: tuple[float, float],
    notes: list[str],
) -> Evaluation:
    """`forecasts` are for the logged actions, and `modelled` is the model's value of the target."""
    rows, z = len(weights), float(ndtri((1 + level) / 2))
    effective = float(weights.sum() ** 2 / (weights @ weights))
    mean_weight = float(weights.mean())
    # A log short of weight has missed rows that would have counted for more than those it holds.
    typical = max(float(weights @ weights / weights.sum()), rows / effective)

    def interval(value: float, terms: Floats, weight: float) -> Estimate:
        variance = float(terms.var(ddof=1)) / rows
        inside = min(max(value, bounds[0]), bounds[1])
        below, above = (z * z * weight * abs(end - inside) / (2 * rows) for end in bounds)
        low = value - below - math.sqrt(below**2 + z * z * variance)
        high = value + above + math.sqrt(above**2 + z * z * variance)
        return Estimate(value, max(low, min(bounds[0], value)), min(high, max(bounds[1], value)))

    weighted, robust = weights * rewards, modelled + weights * (rewards - forecasts)
    normalised = float(weighted.mean()) / mean_weight
    return Evaluation(
        interval(float(weighted.mean()), weighted, typical),
        interval(normalised, weights * (rewards - normalised) / mean_weight, rows / effective),
        interval(float(robust.mean()), robust, typical),
        interval(float(rewards.mean()), rewards, 1.0),
        effective,
        rows,
        level,
        notes + _cautions(weights, rewards, effective),
    )


def _cautions(weights: Floats, rewards: Floats, effective: float) -> list[str]:
    cautions = []
    if effective < _FEW_EFFECTIVE_ROWS:
        cautions.append(
            f"The estimates rest on about {effective:.0f} row(s). Log more, or raise `explore`."
        )
    usual = np.median(rewards)
    if np.mean(rewards == usual) > 0.5:
        carried = weights[rewards != usual]
        events = float(carried.sum() ** 2 / (carried @ carried)) if carried.any() else 0.0
        if events < _FEW_EVENTS:
            cautions.append(
                f"Only about {events:.0f} reward(s) other than {usual:g} bear on this policy, so "
                "the intervals are wide, and small differences mean nothing."
            )
    mean, error = float(weights.mean()), float(weights.std()) / math.sqrt(len(weights))
    if abs(mean - 1) > 3 * error + 0.02:
        cautions.append(
            f"The weights average {mean:.3g}, and should average 1. Either the policy takes "
            "actions that the log (almost) never could, or the logged probabilities are wrong. "
            "The intervals do not allow for that."
        )
    return cautions
