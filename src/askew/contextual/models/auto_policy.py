"""The default policy: optimism under a fitted kernel model, widened by that model's own errors.

    score(a)  = μ(a) + β·s·σ(a)                        s² is the recent mean of error²/(1 + σ²)
    chance(a) ∝ exp(−(gap in score) / (τ·s·√(σ²(a) + σ²(leader))))
    floor(a)  = E²/(E² + (gap in μ)²) / (2K·√(t + K))  E² is the recent mean of error²

Each of the K actions gets its floor, and the rest of the probability is shared by chance(a). So a
wrong model explores more in two ways, and never writes an action off. It fits its kernel, so no
theorem covers it.
"""

import math
from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.contextual.encoding import EncodedActions, Feature, FeatureIndex
from askew.contextual.inputs import Context
from askew.contextual.models import ContextualPolicy, State, Tag
from askew.contextual.models.ard_kernel import Points, Relevance
from askew.contextual.models.monitor import Monitor
from askew.contextual.models.refit import (
    ExtremesBuffer,
    RewardStatistics,
    RingBuffer,
    fit_kernel,
    rebuild,
)
from askew.contextual.models.reward_model import SHARED, SHORTLIST, RewardModel
from askew.errors import NumericalError
from askew.planners.planner import Guarantee

_BETA, _TAU = 0.5, 0.1
# A score this many temperatures behind the leader has no chance to speak of.
_HOPELESS = 6
_LEAST_UNIFORM = 1e-4
_RECENT, _RARE = 4_096, 512
_LONGEST_GAP = 16_384
_RUN = 50
_PAIRS = 128
_SCALARS = ("noise", "scale", "square_error", "next_refit", "last_refit", "overflowed", "rebuilds")


class AutoPolicy(ContextualPolicy):
    """`action_index` is empty for plain labels. `explore` is the least share chosen uniformly."""

    def __init__(self, action_index: FeatureIndex, explore: float = 0.0) -> None:
        self.action_index, self.explore = action_index, explore
        self.index, self.statistics, self.monitor = FeatureIndex(), RewardStatistics(), Monitor()
        self.relevance = Relevance(np.zeros(0), np.zeros(2))
        self.model: RewardModel | None = None
        self.noise = self.scale = self.square_error = 0.0
        self.next_refit, self.last_refit, self.overflowed, self.rebuilds = 1, 0, False, 0
        self.lengths = {}
        self._recent, self._rare = RingBuffer(_RECENT), ExtremesBuffer(_RARE)
        self._located: tuple[Context, Floats, bool, tuple[Points, Floats]] | None = None

    def probabilities(self, context: Context, offer: EncodedActions) -> tuple[Floats, Tag]:
        count, model = len(offer.codes), self.model
        if model is None:
            return np.full(count, 1 / count), None
        row, complete = self.index.row(context)
        located = model.locate(row, offer)
        self._located = None if model.shared else (context, row, complete, located)
        cross, codes, scale = located[1], offer.codes, self.scale or 1.0
        means = model.means(cross, codes)
        # Only noise can make a good action look bad, so only noise calls for a growing width.
        beta = _BETA * math.sqrt(1 + math.log1p(self.statistics.weight) / (1 + model.prior.signal))
        # Most of the cost is in the variances, so actions that could not come close get none.
        reach = (beta + _HOPELESS * _TAU) * math.sqrt(
            scale * (model.prior.own + model.prior.signal)
        )
        gaps = means.max() - means
        best = (gaps <= reach).nonzero()[0]
        if len(best) > SHORTLIST:
            hopes = means + beta * np.sqrt(scale * model.rough_variances(cross, codes))
            # Rotating the start shares the list out among actions that tie.
            order = np.roll(best, -SHORTLIST * self.statistics.count)
            best = order[np.argsort(-hopes[order], kind="stable")[:SHORTLIST]]
        chances = np.zeros(count)
        if len(best) == 1:
            chances[best] = 1
        else:
            variances = model.variances(cross[best] if model.shared else cross, codes[best])
            chances[best] = _soft_leader(means[best], scale * variances, beta)
        return self._with_floors(chances, gaps), None

    def means(self, context: Context, offer: EncodedActions) -> Floats:
        """The expected reward of each action, in the user's units."""
        if self.model is None:
            return np.zeros(len(offer.codes))
        _, cross = self.model.locate(self.index.row(context)[0], offer)
        return self.model.means(cross, offer.codes) + self.statistics.origin

    def learn(
        self, context: Context, action: EncodedActions, reward: float, tag: Tag = None
    ) -> None:
        # A reward that follows its decision at once finds its kernel values ready.
        cached, self._located = self._located, None
        if cached is not None and cached[0] is context:
            _, row, complete, located = cached
        else:
            (row, complete), located = self.index.row(context), None
        if not complete:
            row = self._admit_features(context)
        was_flat = not self.statistics.variance
        value = self.statistics.add(reward)
        time = self.monitor.count = self.statistics.count
        code = float(action.codes[0])
        group = SHARED if len(self.action_index) else code
        joint = np.concatenate([action.rows[0], row])
        self._recent.add(joint, value, group, time)
        self._rare.offer(joint, value, group, time, self.statistics)
        if self.model is not None:
            located = located or self.model.locate(row, action)
            error, variance = self.model.observe(group, joint, located, value, time)
            spread = self.scale * (1 + variance)
            if self.monitor.record(code, value + self.statistics.origin, error, spread):
                self._refit_soon()
            rate = max(4 / (self.statistics.weight + 4), 1e-3)
            self.square_error += rate * (error * error - self.square_error)
            self.scale += rate * (error * error / (1 + variance) - self.scale)
        if time >= self.next_refit or (was_flat and self.statistics.variance):
            try:
                self._refit()
            except NumericalError:
                self._start_from_recent()

    def forget(self, keep: float) -> None:
        self._located = None
        for part in (self._recent, self._rare, self.statistics):
            part.discount(keep)
        if self.model is not None:
            try:
                self.model.discount(keep)
            except NumericalError:
                self._start_from_recent()
        self.next_refit = min(self.next_refit, self.last_refit + self._gap(least=256))

    def guarantee(self, unanswered: int) -> Guarantee:
        return Guarantee(
            False,
            "No theorem covers the auto policy, because it fits its kernel to the rewards. "
            'For a bound on the regret, use policy="balancing".',
        )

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
        split = self.action_index.width
        recent = self._recent.read(split + self.index.width)
        pairs = np.random.default_rng(0).integers(min(latest, len(recent.rows)), size=(2, _PAIRS))
        ours, theirs = pairs.ravel(), pairs[::-1].ravel()
        swapped = np.hstack([recent.rows[theirs, :split], recent.rows[ours, split:]])
        gains = self.model.means_at(recent.rows[ours], recent.groups[ours])
        gains -= self.model.means_at(swapped, recent.groups[theirs])
        return np.asarray(gains.reshape(2, -1).mean(axis=0))

    def state(self) -> State:
        return {name: getattr(self, name) for name in _SCALARS} | {
            "columns": self.index.features,
            "tally": vars(self.statistics),
            "monitor": self.monitor.state(),
            "relevance": list(self.relevance),
            "rings": [self._recent.state(), self._rare.state()],
            "model": self.model and self.model.state(),
        }

    def restore(self, state: State) -> None:
        for name in _SCALARS:
            setattr(self, name, state[name])
        self.index = FeatureIndex(map(_stored_feature, state["columns"]))
        self._note_lengths()
        self.statistics = RewardStatistics(**state["tally"])
        self.monitor.restore(state["monitor"])
        self.relevance = Relevance(*state["relevance"])
        self._recent = RingBuffer(*state["rings"][0])
        self._rare = ExtremesBuffer(*state["rings"][1])
        indexes = self.action_index, self.index
        self.model = state["model"] and RewardModel.restored(state["model"], indexes)
        self._located = None

    def _with_floors(self, chances: Floats, gaps: Floats) -> Floats:
        """Give each action a floor, by how much of its gap the model's error could account for."""
        count, error = len(gaps), self.square_error
        floors = error / (error + gaps * gaps) if error else np.ones(count)
        floors /= 2 * count * math.sqrt(self.statistics.weight + count)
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
        self.model, self.noise = rebuild(self.model, kernel, recent, complete)
        self.scale, self.last_refit = self.noise, self.statistics.count
        self.next_refit = self.last_refit + self._gap(least=1 + min(self.last_refit // 4, 255))


def _stored_feature(stored: list[Any]) -> Feature:
    """The first snapshots say only whether a feature is a label."""
    if isinstance(stored[1], bool):
        return Feature(stored[0], "label" if stored[1] else "number")
    return Feature(*stored)


def _soft_leader(means: Floats, variances: Floats, beta: float) -> Floats:
    scores = means + beta * np.sqrt(variances)
    leader = scores.argmax()
    scores -= scores[leader]
    scores /= _TAU * np.sqrt(variances + variances[leader]) + 1e-300
    chances: Floats = np.exp(scores, out=scores)
    chances /= chances.sum()
    return chances
