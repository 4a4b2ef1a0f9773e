"""What a policy would have earned on a log, from weights w = target / logged probability.

    IPS               mean(w·r)
    self-normalised   Σ w·r / Σ w
    doubly robust     mean(model's value of the target + w·(r − model's forecast))

A normal interval collapses when few clicks were seen. These solve (V − V̂)² = z²·(s² + |V − V̂|·c/n)
instead, where c is the size of a term that the log may lack: a typical weight, times the distance
to the end of the rewards' range. With rare clicks and equal weights, that is the score interval.

A slate's terms are summed before s² is taken, and each position is normalised by its own weights.
With ρ_i the ratio at position i given the logged items above it, the item at j has the weight

    interactions="any"     Π ρ_i over the whole slate
    interactions="above"   Π ρ_i over i ≤ j
    interactions="none"    target's probability of that item at j / `position_probability`

None of them assumes anything of what a position does to a reward.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, count, islice, pairwise
from operator import mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from scipy.special import ndtri

from askew import checks
from askew.arrays import Floats, Ints
from askew.contextual import inputs
from askew.contextual.action_set import ActionSet
from askew.contextual.decisions import Offer
from askew.contextual.inputs import Context, Label, as_sent, shown
from askew.contextual.log_model import LogModel
from askew.contextual.logs import Log, read_log
from askew.contextual.replica import Replica
from askew.contextual.slates import chances_after
from askew.errors import SettingError, TrialError
from askew.gp.threads import one_blas_thread
from askew.progress import track
from askew.wording import counted, listed

_ASSUMPTIONS = {
    "above": "An item's reward may depend on its position and the items above it, not those below.",
    "none": "An item's reward may depend on its position, but not on the other items.",
    "any": "An item's reward may depend on its position and on all the other items.",
}
_FEW_EFFECTIVE_ROWS, _FEW_EVENTS = 100, 30
_SLATES_AT_ONCE = 2_048

# Only the actions that have some probability.
Chances: TypeAlias = dict[Label, float]

_MOST_REMEMBERED = 200_000
_MOST_FORECASTS = 16
_RANKINGS = (list, tuple, np.ndarray)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        digits = 4 + max(0, int(math.log10(abs(self.value) / ((self.high - self.low) or 1) or 1)))
        return f"{self.value:.{digits}g} ({self.low:.{digits}g} to {self.high:.{digits}g})"


@dataclass(frozen=True)
class Evaluation:
    """Mean reward a decision, with intervals at `level`. `logged` is what the log itself earned.

    For a log of slates, it is the mean total of a slate, under the stated `assumption`. `rows` then
    counts slates, and `effective_sample_size` is that of the position that has the least.
    """

    ips: Estimate
    self_normalised: Estimate
    doubly_robust: Estimate
    logged: Estimate
    effective_sample_size: float
    rows: int
    level: float
    warnings: list[str]
    assumption: str | None = None

    def __str__(self) -> str:
        what, unit = (" of a slate", "slates") if self.assumption else ("", "rows")
        lines = [
            f"Mean reward{what}, with {100 * self.level:g}% intervals, from {self.rows:,} {unit} "
            f"(effective sample size {self.effective_sample_size:,.0f}):",
            f"  doubly robust    {self.doubly_robust}",
            f"  self-normalised  {self.self_normalised}",
            f"  IPS              {self.ips}",
            f"  the log itself   {self.logged}",
        ]
        return "\n".join(filter(None, [*lines, self.assumption, *self.warnings]))


@one_blas_thread()
def evaluate(
    replica: Replica,
    given: Any,
    policy: Any,
    level: float,
    reward_range: Any,
    interactions: str,
    options: dict[str, Any],
) -> Evaluation:
    level = checks.probability("level", level)
    checks.one_of("interactions", interactions, _ASSUMPTIONS)
    target = TargetPolicy(policy, replica)
    log = read_log(given, replica.actions, True, options)
    bounds, size = _bounds(log, reward_range), len(log.rewards)
    notes = log.warnings + (_own_data(replica, log) if policy is None else [])
    if absent := target.never_offered(log.offers):
        notes.append(f"The policy ranks {listed(absent)}, which the log never has on offer.")
    positions = np.array([j or 0 for j in log.slates.positions] if log.slates else [0] * size)
    if positions.any() and interactions == "none":
        _use_position_probabilities(log)
    model = LogModel(replica.actions, log, positions)
    weights, forecasts, modelled = np.zeros((3, size))
    blocks = list(_blocks(positions, model.due))
    for starts in track(blocks, "Evaluating", len(blocks)):
        rows, found = slice(starts[0], starts[-1]), []
        targets: list[Chances] = []
        for start, end in pairwise(starts):
            slate = target.slate(log.contexts[start], log.offers[start], end - start)
            found += _weights(target, slate, log, start, interactions)
            targets += slate
        weights[rows] = found
        model.learn_before(first := starts[0])
        forecasts[rows], modelled[rows] = _forecasts(
            model, replica.actions, log, first, targets, found
        )
    if not weights.any():
        raise TrialError(
            "The log never took an action that the policy would, so no estimate can be made. "
            "Check the labels, or log with a larger `explore`."
        )
    result = estimate(weights, log.rewards, forecasts, modelled, level, bounds, notes, positions)
    if not positions.any():
        return result
    if result.effective_sample_size < _FEW_EFFECTIVE_ROWS and interactions != "none":
        result.warnings.append(
            'If the items do not affect each other, interactions="none" makes more of this log.'
        )
    return replace(result, assumption=_ASSUMPTIONS[interactions])


def _use_position_probabilities(log: Log) -> None:
    assert log.slates is not None
    if (chances := log.slates.position_probabilities) is None:
        raise TrialError(
            'interactions="none" needs each item\'s overall probability of being shown in its '
            "position. Name that column with position_probability=."
        )
    log.probabilities = np.where(np.isnan(chances), log.probabilities, chances).tolist()


def _blocks(positions: Ints, due: list[int]) -> Iterator[list[int]]:
    """The first rows of some slates, and the row after them. A block ends wherever a fit is due."""
    starts = np.append(np.flatnonzero(positions == 0), len(positions))
    slates = len(starts) - 1
    cuts = {*starts.searchsorted(due).tolist(), *range(0, slates, _SLATES_AT_ONCE)}
    for first, last in pairwise([*sorted(cut for cut in cuts if cut < slates), slates]):
        yield starts[first : last + 1].tolist()


def _weights(
    target: "TargetPolicy", slate: list[Chances], log: Log, start: int, interactions: str
) -> list[float]:
    """`slate` has the target's probabilities at each position, below items that it drew itself."""
    if len(slate) == 1:
        return [slate[0].get(log.actions[start], 0.0) / log.probabilities[start]]
    context, offer = log.contexts[start], log.offers[start]
    actions = log.actions[start : start + len(slate)]
    ratios: list[float] = []
    for j, chances in enumerate(slate):
        if j and interactions != "none":
            chances = target.after(context, offer, tuple(actions[:j])) if ratios[-1] else {}
        ratios.append(chances.get(actions[j], 0.0) / log.probabilities[start + j])
    if interactions == "any":
        return [math.prod(ratios)] * len(ratios)
    return ratios if interactions == "none" else list(accumulate(ratios, mul))


def _forecasts(
    model: LogModel,
    actions: ActionSet,
    log: Log,
    first: int,
    targets: list[Chances],
    weights: list[float],
) -> list[Floats]:
    """For rows from `first` on: the model's value of the logged action, and of the target."""
    rng = np.random.default_rng(first)
    # A row, an action, whether it is the logged one, and its share of the target.
    wanted: list[tuple[int, Label, bool, float]] = []
    for row, chances, weight in zip(count(first), targets, weights):
        logged, few = log.actions[row], _thinned(chances, rng)
        for label, chance in few.items():
            wanted.append((row, label, label == logged, chance))
        if weight and logged not in few:
            wanted.append((row, logged, True, 0.0))
    rows, labels, *shares = zip(*wanted, strict=True)
    offers = [log.offers[row] for row in rows]
    features = [
        o.features[o.labels.index(a)] if o.features else None
        for o, a in zip(offers, labels, strict=True)
    ]
    means = model.means(at := np.array(rows), actions.offer(labels, features))
    return [np.asarray(np.bincount(at - first, means * share), float) for share in shares]


def _bounds(log: Log, given: Any) -> tuple[float, float]:
    if len(log.rewards) < 2 or (log.slates and all(log.slates.positions[1:])):
        raise TrialError("The log has one reward or slate, so no estimate can be made. Log more.")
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
    positions: Ints | None = None,
) -> Evaluation:
    """`forecasts` are for the logged actions, and `modelled` is the model's value of the target.

    With `positions`, each row at 0 starts a slate.
    """
    at = np.zeros(len(weights), int) if positions is None else positions
    starts, z = np.flatnonzero(at == 0), float(ndtri((1 + level) / 2))
    slates, items = len(starts), len(weights) / len(starts)
    rows, totals, squares = (np.bincount(at, weights**power) for power in (0, 1, 2))
    seen = totals > 0
    effective = np.divide(totals**2, squares, out=np.zeros(len(rows)), where=seen)
    # A log short of weight has missed rows that would have counted for more than those it holds.
    lacking = float((rows / np.maximum(effective, 1)).max())
    typical = max(float((squares[seen] / totals[seen]).max()), lacking)

    def interval(terms: Floats, weight: float) -> Estimate:
        sums = np.add.reduceat(terms, starts)
        value, variance = float(sums.mean()), float(sums.var(ddof=1)) / slates
        inside = min(max(value / items, bounds[0]), bounds[1])
        below, above = (z * z * weight * abs(end - inside) / (2 * slates) for end in bounds)
        low = value - below - math.sqrt(below**2 + z * z * variance)
        high = value + above + math.sqrt(above**2 + z * z * variance)
        least, most = min(items * bounds[0], value), max(items * bounds[1], value)
        return Estimate(value, max(low, least), min(high, most))

    weighted = weights * rewards
    # A position at which the log never agreed with the target is taken to be like the others.
    means = np.full(len(rows), weighted.sum() / weights.sum())
    np.divide(np.bincount(at, weighted), totals, out=means, where=seen)
    shares = weights / np.where(seen, totals / rows, 1)[at]
    least_effective = float((effective * (slates / rows)).min())
    return Evaluation(
        interval(weighted, typical),
        interval(means[at] + shares * (rewards - means[at]), lacking),
        interval(modelled + weights * (rewards - forecasts), typical),
        interval(rewards, 1.0),
        least_effective,
        slates,
        level,
        notes + _cautions(weights, rewards, least_effective, starts),
    )


def _cautions(weights: Floats, rewards: Floats, effective: float, starts: Ints) -> list[str]:
    cautions = []
    if effective < _FEW_EFFECTIVE_ROWS:
        rows = counted(max(round(effective), 1), "row")
        cautions.append(f"The estimates rest on {rows} or so. Log more, or raise `explore`.")
    usual = np.median(rewards)
    if np.mean(rewards == usual) > 0.5:
        carried = weights[rewards != usual]
        events = float(carried.sum() ** 2 / (carried @ carried)) if carried.any() else 0.0
        if events < _FEW_EVENTS:
            cautions.append(
                f"This policy has only about {counted(round(events), 'reward')} other than "
                f"{usual:g}, so the intervals are wide, and small differences mean nothing."
            )
    mean, excess = float(weights.mean()), np.add.reduceat(weights - 1, starts)
    error = float(excess.std()) * math.sqrt(len(starts)) / len(weights)
    if abs(mean - 1) > 3 * error + 0.02:
        cautions.append(
            f"The weights average {mean:.3g}, and should average 1. Either the policy takes "
            "actions that the log (almost) never could, or the logged probabilities are wrong. "
            "The intervals do not allow for that."
        )
    return cautions


class TargetPolicy:
    """The policy to evaluate: None for the bandit's own, a ranking, a dict or a function."""

    def __init__(self, policy: Any, replica: Replica) -> None:
        if not (policy is None or callable(policy) or isinstance(policy, (Mapping, *_RANKINGS))):
            raise SettingError(
                "policy must be a function of a context and the available actions, a ranked list, "
                "or a dict of probabilities. To judge another bandit, call its own evaluate."
            )
        if isinstance(policy, _RANKINGS):
            policy = _distinct([inputs.label(label, "policy") for label in policy])
        self._policy, self._replica, self._is_function = policy, replica, callable(policy)
        self._rng = np.random.default_rng(0)
        self._known: dict[Any, Chances] = {}
        self._remembered = 0
        self._offer: Offer | None = None
        self._prepared: Any = None
        if policy is None:
            replica.catch_up()

    def never_offered(self, offers: Iterable[Offer]) -> list[Label]:
        """The labels of a fixed ranking that are in none of these."""
        if not isinstance(self._policy, list):
            return []
        absent = set(self._policy)
        for offer in {id(offer): offer for offer in offers}.values():
            absent.difference_update(offer.labels if absent else ())
        return [label for label in self._policy if label in absent]

    def slate(self, context: Context, offer: Offer, k: int) -> list[Chances]:
        """Its probabilities at each position, down one slate that it draws itself.

        On average over such draws, they are the probabilities of each action at each position.
        """
        slate = [self.after(context, offer, ())]
        above: tuple[Label, ...] = ()
        for _ in range(1, k):
            above += (*_drawn(slate[-1], [self._rng.random()]),)
            slate.append(self.after(context, offer, above))
        return slate

    def after(self, context: Context, offer: Offer, above: tuple[Label, ...]) -> Chances:
        """Once the actions `above` are taken. The log keeps each offer alive, so its id is safe."""
        if self._is_function:
            left = [a for a in offer.labels if a not in above] if above else list(offer.labels)
            return self._read(self._policy(as_sent(context), left), offer, above)
        # Contexts made of labels recur, and are scored once.
        key = id(offer), above, self._policy is None and repr(context)
        if (found := self._known.get(key)) is None:
            if self._remembered > _MOST_REMEMBERED:
                self._known, self._remembered = {}, 0
            if self._policy is None:
                found = self._known[key] = self._own(context, offer, above)
            else:
                found = self._known[key] = self._read(self._policy, offer, above)
            self._remembered += len(found) + len(context)
        return found

    def _own(self, context: Context, offer: Offer, above: tuple[Label, ...]) -> Chances:
        if offer is not self._offer:
            self._offer, self._prepared = offer, self._replica.actions.offer(*offer)
        taken = list(map(offer.labels.index, above))
        with self._replica.using(catch_up=False) as policy:
            chances = chances_after(policy, context, self._prepared, taken).tolist()
        return {label: p for label, p in zip(offer.labels, chances, strict=True) if p}

    def _read(self, answer: Any, offer: Offer, above: tuple[Label, ...]) -> Chances:
        """What it gives to the actions `above` is shared out among the rest."""
        if offer is not self._offer:
            self._offer, self._prepared = offer, set(offer.labels)
        if isinstance(answer, _RANKINGS):
            # A fixed ranking cannot know each offer. A function does, so its slips are refused.
            if self._is_function:
                answer = _distinct([self._checked(a, offer) for a in answer])
            left = (a for a in answer if a in self._prepared and a not in above)
            chances = dict.fromkeys(islice(left, 1), 1.0)
        elif isinstance(answer, Mapping):
            chances = {self._checked(a, offer): float(p) for a, p in answer.items() if _some(a, p)}
            if abs((total := sum(chances.values())) - 1) > 1e-6:
                raise SettingError(f"The policy's probabilities add up to {total:g}, not to 1.")
        else:
            chances = {self._checked(answer, offer): 1.0}
        if above:
            total = sum(p for a, p in chances.items() if a not in above)
            chances = {a: p / total for a, p in chances.items() if a not in above}
        if not chances:
            raise SettingError(
                f"The policy has no action for position {len(above)}, after {shown(list(above))}. "
                "It must choose among those that are left, or rank enough to fill the slate."
            )
        return chances

    def _checked(self, label: Any, offer: Offer) -> Label:
        if not isinstance(label, (str, int, float, np.generic)) or label not in self._prepared:
            raise SettingError(
                f"The policy chose {shown(label)}, which is not available. It must return one of "
                f"{shown(offer.labels)}, a ranked list of them, or a dict of their probabilities."
            )
        return label  # type: ignore[return-value]


def _distinct(labels: list[Label]) -> list[Label]:
    if len(set(labels)) < len(labels):
        raise SettingError(
            f"The policy's ranking {shown(labels)} lists an action twice. List each once, best "
            "first. Give probabilities as a dict."
        )
    return labels


def _some(label: Any, chance: Any) -> bool:
    if type(chance) is float and 0 <= chance <= 1:
        return chance > 0
    return checks.non_negative(f"The policy's probability for {shown(label)}", chance) > 0


def _thinned(chances: Chances, rng: np.random.Generator) -> Chances:
    """Probabilities over few actions, which are these on average. A likely one keeps its place."""
    if len(chances) <= _MOST_FORECASTS:
        return chances
    steps = (np.arange(_MOST_FORECASTS) + rng.random()) / _MOST_FORECASTS
    return {label: n / _MOST_FORECASTS for label, n in Counter(_drawn(chances, steps)).items()}


def _drawn(chances: Chances, uniforms: Any) -> Iterable[Label]:
    totals, labels = np.cumsum(list(chances.values())), list(chances)
    return (labels[i] for i in totals[:-1].searchsorted(totals[-1] * np.asarray(uniforms), "right"))
