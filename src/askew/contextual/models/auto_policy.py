"""The default policy: optimism under a fitted kernel model, widened by that model's own errors.

    score(a)  = μ(a) + β·s·σ(a)                        s² is the recent mean of error²/(1 + σ²)
    chance(a) ∝ exp(−(gap in score) / (τ·s·√(σ²(a) + σ²(leader))))
    floor(a)  = E²/(E² + (gap in μ)²) / (2K·√(t + K))  E² is the recent mean of error²

Each of the K actions gets its floor, and the rest of the probability is shared by chance(a). So a
wrong model explores more in two ways, and never writes an action off. It fits its kernel, so no
theorem covers it.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from askew.arrays import Floats, Ints
from askew.contextual.encoding import EncodedActions, Feature, FeatureIndex
from askew.contextual.inputs import Context
from askew.contextual.models import State, Tag
from askew.contextual.models.ard_kernel import ARDKernel, Relevance
from askew.contextual.models.label_model import LabelModel
from askew.contextual.models.matches import Matches
from askew.contextual.models.monitor import Monitor
from askew.contextual.models.pool_model import PoolModel
from askew.contextual.models.refit import (
    ExtremesBuffer,
    Observation,
    RewardStatistics,
    RingBuffer,
    fit_kernel,
)
from askew.errors import NumericalError

# Both measure rewards from an origin that the policy fixes, and variances in units of the noise.
RewardModel: TypeAlias = LabelModel | PoolModel

_BETA, _TAU = 0.5, 0.1
# A score this many temperatures behind the leader has no chance to speak of.
_HOPELESS = 6
_PLAYS = 10
_BOLDNESS, _MANY = 2, 25
_LEAST_UNIFORM = 1e-4
_RECENT, _RARE = 4_096, 512
_LONGEST_GAP = 16_384
_RUN = 50
_PAIRS = 128
_SCALARS = ("scale", "square_error", "next_refit", "last_refit", "overflowed", "rebuilds")


class AutoPolicy:
    """`action_index` is empty for plain labels. `explore` is the least share chosen uniformly."""

    def __init__(self, action_index: FeatureIndex, explore: float = 0.0) -> None:
        self.action_index, self.explore = action_index, explore
        self.index, self.statistics, self.monitor = FeatureIndex(), RewardStatistics(), Monitor()
        self.relevance = Relevance(np.zeros(0), np.zeros(2))
        self.model: RewardModel | None = None
        self.scale = self.square_error = 0.0
        self.next_refit, self.last_refit, self.overflowed, self.rebuilds = 1, 0, False, 0
        self.lengths: dict[str, int] = {}
        self._recent, self._rare = RingBuffer(_RECENT), ExtremesBuffer(_RARE)
        self._matches = Matches(action_index, _RECENT)
        self._located: tuple[Context, Floats, bool, Any] | None = None

    def probabilities(self, context: Context, offer: EncodedActions) -> tuple[Floats, Tag]:
        count, model = len(offer.codes), self.model
        if model is None:
            return np.full(count, 1 / count), None
        at, scale, prior = self._locate(context)[2], self.scale or 1.0, model.prior
        means, rough_variances = model.screen(at, offer)
        # Most of the cost is in the variances, so actions that could not come close get none.
        widest, unit = prior.own + prior.signal, math.sqrt(scale)
        reach = unit * (self._widths(model, widest) + _HOPELESS * _TAU * math.sqrt(widest))
        gaps = means[means.argmax()] - means
        best = (gaps <= reach).nonzero()[0]
        if len(best) > model.shortlist:
            hopes = means + unit * self._widths(model, rough_variances())
            best = _highest(hopes, model.shortlist, self.statistics.count)
        chances = np.zeros(count)
        if len(best) == 1:
            chances[best] = 1
        else:
            if len(best) < count:
                means, offer = means[best], offer.take(best)
            variances = model.variances(at, offer)
            chances[best] = _soft_leader(means / unit + self._widths(model, variances), variances)
        return self._with_floors(chances, gaps), None

    def means(self, context: Context, offer: EncodedActions) -> Floats:
        """The expected reward of each action, in the user's units."""
        if self.model is None:
            return np.zeros(len(offer.codes))
        return self.model.screen(self._locate(context)[2], offer)[0] + self.statistics.origin

    def learn(
        self,
        context: Context,
        action: EncodedActions,
        reward: float,
        tag: Tag = None,
        weight: float = 1.0,
    ) -> None:
        """The reward counts as `weight` observations, which is above 0."""
        (row, complete, at), self._located = self._locate(context), None
        if not complete:
            row = self._admit_features(context)
            at = self.model and self.model.locate(context, row)
        was_flat = not self.statistics.variance
        value = self.statistics.add(reward, weight)
        time = self.monitor.count = self.statistics.count
        joint, group = self._joint(action, row)
        observation = Observation(joint, value, weight, group, time)
        self._recent.add(observation)
        self._rare.offer(observation, self.statistics)
        if len(self.action_index) and self._matches.record(context, action, time):
            self._refit_soon()
        try:
            if self.model is not None:
                error, variance = self.model.observe(at, action, value, weight, time)
                self._note_forecast(action.codes.item(), value, error, 1 / weight + variance)
            if time >= self.next_refit or (was_flat and self.statistics.variance):
                self._refit()
        except NumericalError:
            self._start_from_recent()

    def revise(
        self,
        context: Context,
        action: EncodedActions,
        earlier: float,
        reward: float,
        weight: float = 1.0,
    ) -> None:
        """A reward that was learned as `earlier`, and has this `weight` now, has changed."""
        (row, _, at), self._located = self._locate(context), None
        statistics, (joint, group) = self.statistics, self._joint(action, row)
        found = self._recent.find(joint, earlier - statistics.origin, group)
        if self.model is None or (found is None and self._recent.added <= _RECENT):
            return
        before = min(max(earlier - statistics.origin, statistics.low), statistics.high)
        before, weight = (found.reward, found.weight) if found else (before, weight)
        was_flat = not statistics.variance
        value = statistics.revise(before, reward, weight)
        if found is not None:
            self._recent.revise(found.time, value)
            if not self._rare.revise(found.time, value):
                self._rare.offer(found._replace(reward=value), statistics)
        try:
            self.model.revise(at, action, before, value, weight)
            if was_flat and statistics.variance:
                self._refit()
        except NumericalError:
            self._start_from_recent()

    def forget(self, keep: float) -> None:
        """Multiply the weight of every reward so far by `keep`, which is above 0."""
        self._located = None
        for part in (self._recent, self._rare, self.statistics):
            part.discount(keep)
        if self.model is not None:
            try:
                self.model.discount(keep)
            except NumericalError:
                self._start_from_recent()
        self.next_refit = min(self.next_refit, self.last_refit + self._gap(least=256))

    def vanished_features(self) -> list[str]:
        """Those that none of the latest contexts has, though a whole run of earlier ones did."""
        split, sizes = self.action_index.width, self.index.sizes
        rows = self._recent.read(split + self.index.width).rows
        present = ~np.isnan(rows[:, split + sizes.cumsum() - sizes])
        return [
            feature.name
            for feature, seen in zip(self.index.features, present.T, strict=True)
            if (gap := seen.argmax()) >= _RUN and seen[gap : gap + _RUN].sum() >= 0.9 * _RUN
        ]

    def context_gains(self, latest: int) -> Floats:
        """For random pairs of the latest decisions, what each would lose by swapping actions."""
        if self.model is None or not len(self.index):
            return np.zeros(0)
        recent = self._recent.read(self.action_index.width + self.index.width)
        pairs = np.random.default_rng(0).integers(min(latest, len(recent.rows)), size=(2, _PAIRS))
        gains = self.model.context_gains(recent, pairs.ravel(), pairs[::-1].ravel())
        return np.asarray(gains.reshape(2, -1).mean(axis=0))

    def clear_matches(self) -> list[tuple[str, str]]:
        return self.model.clear_matches() if isinstance(self.model, PoolModel) else []

    def state(self) -> State:
        return {name: getattr(self, name) for name in _SCALARS} | {
            "columns": self.index.features,
            "tally": vars(self.statistics),
            "monitor": self.monitor.state(),
            "relevance": list(self.relevance),
            "rings": [self._recent.state(), self._rare.state()],
            "matches": self._matches.state(),
            "model": self.model and self.model.state(),
        }

    def restore(self, state: State) -> None:
        for name in _SCALARS:
            setattr(self, name, state[name])
        self.index = FeatureIndex(Feature(*column) for column in state["columns"])
        self._note_lengths()
        self.statistics = RewardStatistics(**state["tally"])
        self.monitor.restore(state["monitor"])
        self.relevance = Relevance(*state["relevance"])
        self._recent = RingBuffer(*state["rings"][0])
        self._rare = ExtremesBuffer(*state["rings"][1])
        self.model = self._located = None
        if state["matches"] is not None:
            self._matches.restore(state["matches"])
        if stored := state["model"]:
            kernel = ARDKernel.restored(stored["geometry"], (self.action_index, self.index))
            if not len(self.action_index):
                self.model = LabelModel.restored(stored, kernel)
                return
            self.model = PoolModel.restored(stored, kernel, self._matches)
            if state["matches"] is None:
                self._refit()

    def _locate(self, context: Context) -> tuple[Floats, bool, Any]:
        """The row, whether it holds every feature, and its place in the model.

        A slate's later positions, and a reward that follows its decision at once, find them ready.
        """
        if self._located is None or self._located[0] is not context:
            row, complete = self.index.row(context)
            self._located = context, row, complete, self.model and self.model.locate(context, row)
        return self._located[1:]

    def _joint(self, action: EncodedActions, row: Floats) -> tuple[Floats, float]:
        """The row to remember, and its group: actions with features are fitted as one."""
        if len(self.action_index):
            return np.concatenate([action.rows[0], row]), 0.0
        return row, action.codes.item()

    def _widths(self, model: RewardModel, variances: Any) -> Any:
        """β·σ. Only noise can make a good action look bad, so only noise makes β grow with time.

        Without noise one try settles an action, and with many the best is likely still untried.
        """
        actions, noise = max(model.actions_seen, 2), 1 / (1 + model.prior.signal)
        breadth = min(math.log(actions / 2) / math.log(_MANY / 2), 1)
        plays = _PLAYS * self.statistics.weight / max(model.actions_seen, 1)
        boldness = 1 + _BOLDNESS * breadth * (1 - noise)
        return _BETA * np.sqrt(variances * (boldness**2 + noise * np.log1p(plays * variances)))

    def _note_forecast(self, code: float, value: float, error: float, variance: float) -> None:
        if self.monitor.record(code, value + self.statistics.origin, error, self.scale * variance):
            self._refit_soon()
        rate = max(4 / (self.statistics.weight + 4), 1e-3)
        self.square_error += rate * (error * error - self.square_error)
        self.scale += rate * (error * error / variance - self.scale)

    def _with_floors(self, chances: Floats, gaps: Floats) -> Floats:
        """Give each action a floor, by how much of its gap the model's error could account for."""
        count, error = len(gaps), self.square_error
        most = 1 / (2 * count * math.sqrt(self.statistics.weight + count))
        floors = most * error / (error + gaps * gaps) if error else np.full(count, most)
        floors = np.maximum(floors, max(self.explore, _LEAST_UNIFORM) / count)
        chances *= max(1 - floors.sum(), 0)
        chances += floors
        return chances

    def _admit_features(self, context: Context) -> Floats:
        before = len(self.index)
        self.overflowed |= not self.index.extend(context)
        if len(self.index) > before:
            self._note_lengths()
            self._refit_soon()
        return self.index.row(context)[0]

    def _note_lengths(self) -> None:
        self.lengths |= {name: length for name, _, length in self.index.features if length}

    def _refit_soon(self) -> None:
        self.next_refit = min(self.next_refit, self.statistics.count + self._gap(least=1) // 8 + 1)

    def _gap(self, least: int) -> int:
        """Rewards between refits. Early ones are cheap, and matter most."""
        weight = self.statistics.weight
        return min(max(least, int(weight * (0.35 if weight < 500 else 0.7))), _LONGEST_GAP)

    def _start_from_recent(self) -> None:
        """An update that could not be learned would stop every replica, on every restart."""
        self.model = None
        self.rebuilds += 1
        self._refit()

    def _refit(self) -> None:
        indexes = self.action_index, self.index
        width = self.action_index.width + self.index.width
        recent, rare = self._recent.read(width), self._rare.read(width)
        complete = self._recent.added <= _RECENT
        kernel, self.relevance = fit_kernel(recent, rare, indexes, self.relevance, complete)
        old: Any = self.model
        model = (
            PoolModel.rebuilt(old, kernel, self._matches, recent, complete)
            if len(self.action_index)
            else LabelModel.rebuilt(old, kernel, recent, complete)
        )
        self.model, self.scale, self.last_refit = model, model.noise, self.statistics.count
        self.next_refit = self.last_refit + self._gap(least=1 + min(self.last_refit // 4, 255))


def _highest(hopes: Floats, count: int, turn: int) -> Ints:
    """Positions, in order. Actions that tie take it in turns."""
    bar = np.partition(hopes, -count)[-count]
    above, tied = (hopes > bar).nonzero()[0], (hopes == bar).nonzero()[0]
    places = np.arange(turn * count, (turn + 1) * count - len(above))
    return np.sort(np.concatenate([above, tied[places % len(tied)]]))


def _soft_leader(scores: Floats, variances: Floats) -> Floats:
    leader = scores.argmax()
    scores -= scores[leader]
    scores /= _TAU * np.sqrt(variances + variances[leader]) + 1e-300
    chances: Floats = np.exp(scores, out=scores)
    chances /= chances.sum()
    return chances
