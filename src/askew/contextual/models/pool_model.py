"""The reward model for actions with features, between two refits.

    reward = a Gaussian process + the context's matches with the action + the action's own effect

The process is projected onto inducing points. Its kernel is the product of one for actions and one
for contexts, so the actions' part is worked out once, and scoring them all is one matrix product.
"""

from collections.abc import Callable
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
from scipy.linalg import blas, block_diag

from askew.arrays import Floats, Ints
from askew.contextual.encoding import ActionTable, EncodedActions, products_at, widened
from askew.contextual.inputs import Context
from askew.contextual.models import State
from askew.contextual.models.ard_kernel import ARDKernel, Metric
from askew.contextual.models.matches import Matches
from askew.contextual.models.mixed import ActionSums, MixedPosterior, Variances
from askew.contextual.models.refit import MOST_ACTIONS_KEPT, BufferedRewards, next_inducing
from askew.contextual.models.sparse import Moments

_FEWEST_POINTS, _MOST_POINTS = 128, 512
# Noisy rewards support few effective parameters, and more points than this for each add only cost.
_POINTS_PER_FREEDOM = 4
_MOST_SUMS = 2_560_000
_SOLVES = 3
# The actions' kernel values are worked out in fixed blocks, so that no rounding depends on offers.
_BLOCK = 64
# A χ² with two degrees of freedom passes this once in a thousand times.
_CLEAR_MATCH = 13.8


class ContextAt(NamedTuple):
    """A context, and its kernel values against the inducing points."""

    context: Context
    near: Floats


class _ActionKernel:
    """Kernel values between a table's actions and the inducing points, and their mean `squares`."""

    def __init__(self, metric: Metric, rows: Floats, points: Floats) -> None:
        self._metric, self._rows, self._points = metric, rows, points
        self._values = np.zeros((len(rows), len(points)), np.float32)
        self.squares = np.zeros(len(rows))
        self._missing = set(range(-(-len(rows) // _BLOCK)))

    def at(self, positions: Ints) -> Floats:
        """The values, which have been worked out at least at these positions."""
        if self._missing:
            for block in self._missing.intersection((positions // _BLOCK).tolist()):
                part, metric = slice(block * _BLOCK, (block + 1) * _BLOCK), self._metric
                values = metric.kernel(metric.place(self._rows[part]), self._points)
                self._values[part], self.squares[part] = values, np.mean(values**2, axis=1)
                self._missing.remove(block)
        return self._values


class PoolModel:
    """`rows` are the inducing points. They are `full` if the last refit had to turn some away."""

    # How many actions it can give an exact variance in the time of a decision.
    shortlist = 24

    def __init__(
        self,
        kernel: ARDKernel,
        matches: Matches,
        rows: Floats,
        full: bool,
        posterior: MixedPosterior,
    ) -> None:
        self.kernel, self.matches, self.rows, self.full = kernel, matches, rows, full
        self.posterior, self._points = posterior, kernel.place(rows)
        self._first = posterior.fixed + 1
        self._whitener = np.asfortranarray(posterior.whitener[posterior.fixed :, posterior.fixed :])
        self._cache: WeakKeyDictionary[ActionTable, _ActionKernel] = WeakKeyDictionary()

    @classmethod
    def rebuilt(
        cls,
        old: "PoolModel | None",
        kernel: ARDKernel,
        matches: Matches,
        recent: BufferedRewards,
        complete: bool,
    ) -> Self:
        """From `recent` if that is `complete`. Otherwise the old model's sums are carried over."""
        kept, most, start = recent.rows[:0], _FEWEST_POINTS, Variances()
        if old is not None:
            kept, start = widened(old.rows, recent.rows.shape[1]), old.posterior.proposed
            most = max(most, int(_POINTS_PER_FREEDOM * old.posterior.freedom))
            actions = min(len(old.posterior.sums) + 1, MOST_ACTIONS_KEPT)
            most = min(most, _MOST_POINTS, _MOST_SUMS // actions)
        rows = np.vstack([kept, recent.rows[:most]])
        points = kernel.place(rows)
        chosen, whitener, links = next_inducing(kernel(points, points), len(kept), most)
        values = matches.recorded(recent.times)
        scales = np.maximum(values.std(axis=0), 1e-2 * np.abs(values).max(axis=0))
        whitener = block_diag(np.diag(1 / np.where(scales > 1e-100, scales, 1)), whitener)
        if old is None or complete:
            cross = kernel(kernel.place(recent.rows), points.take(chosen))
            features = np.column_stack([np.ones(len(cross)), values, cross])
            moments = Moments.of(features[:, 1:] @ whitener.T, recent.rewards, recent.weights)
            codes, weights = recent.rows[:, len(kernel.actions.weights) - 1], recent.weights
            sums = ActionSums.of(codes, features * weights[:, None], recent.rewards * weights)
        else:
            moments, sums = old._carried(links, whitener)
        posterior = MixedPosterior(whitener, len(scales), moments, sums, start)
        for _ in range(_SOLVES):
            posterior.solve()
        return cls(kernel, matches, rows[chosen], len(chosen) == most, posterior)

    @property
    def noise(self) -> float:
        return self.posterior.noise

    @property
    def prior(self) -> Variances:
        return self.posterior.prior

    @property
    def actions_seen(self) -> int:
        return len(self.posterior.sums)

    def locate(self, context: Context, row: Floats) -> ContextAt:
        metric = self.kernel.contexts
        return ContextAt(context, metric.kernel(metric.place(row[None]), self._points.contexts)[0])

    def screen(self, at: ContextAt, offer: EncodedActions) -> tuple[Floats, Callable[[], Floats]]:
        """What is cheap to know of every action: its mean and, on request, a rough variance."""
        posterior, first = self.posterior, self._first
        weights = posterior.coefficients[first:] * at.near
        # Rewards may be in units that single precision cannot hold.
        size = blas.dnrm2(weights) or 1.0
        weights = (weights / size).astype(np.float32)

        def score(table: ActionTable, positions: Ints) -> Floats:
            return products_at(self._kernel_of(table).at(positions), positions, weights)

        means, own = posterior.effects(posterior.sums.rows(offer.codes))
        means += size * offer.gather(score)
        means += posterior.coefficients[0]
        if first > 1:
            values = self.matches.values(at.context, offer, first // 2)
            means += values @ posterior.coefficients[1:first]

        def rough_variances() -> Floats:
            squares = offer.gather(lambda table, which: self._kernel_of(table).squares.take(which))
            nearby = squares * (posterior.weight * (at.near @ at.near) / len(at.near))
            return np.asarray(own + 1 / (1 / self.prior.signal + nearby))

        return means, rough_variances

    def variances(self, at: ContextAt, offer: EncodedActions) -> Floats:
        features, rows = self._features(at, offer), self.posterior.sums.rows(offer.codes)
        variances = self.posterior.variances(features, rows)
        if not self.full:
            # What the points miss will be modelled from the next refit, so it is worth a try.
            whitened = blas.dtrmm(1.0, self._whitener, features[:, self._first :].T, lower=1)
            missed = self.prior.signal * np.maximum(1 - (whitened**2).sum(axis=0), 0)
            variances += missed / (1 + missed * self.posterior.sums.features[rows, 0])
        return variances

    def context_gains(self, recent: BufferedRewards, ours: Ints, theirs: Ints) -> Floats:
        first, coefficients = self._first, self.posterior.coefficients
        own = self.kernel.place(recent.rows[ours])
        swapped = own._replace(actions=self.kernel.place(recent.rows[theirs]).actions)
        change = self.kernel(own, self._points) - self.kernel(swapped, self._points)
        matched = self.matches.recorded(recent.times[ours]) - self.matches.usual
        return change @ coefficients[first:] + matched[:, : first - 1] @ coefficients[1:first]

    def clear_matches(self) -> list[tuple[str, str]]:
        """The features of the context and of the actions whose agreement shows in the rewards."""
        found = []
        for j, (ours, theirs) in enumerate(self.matches.pairs[: self._first // 2]):
            which = slice(2 * j + 1, 2 * j + 3)
            covariance = self.posterior.covariance(which)
            errors = np.sqrt(covariance.diagonal())
            z = self.posterior.coefficients[which] / errors
            correlation = covariance / errors / errors[:, None]
            if z @ np.linalg.pinv(correlation) @ z > _CLEAR_MATCH * self.noise:
                found.append((ours.name, theirs))
        return found

    def observe(
        self, at: ContextAt, action: EncodedActions, reward: float, weight: float, time: int
    ) -> tuple[float, float]:
        features = self._features(at, action)[0]
        return self.posterior.observe(features, action.codes.item(), reward, weight)

    def revise(
        self, at: ContextAt, action: EncodedActions, earlier: float, reward: float, weight: float
    ) -> None:
        features = self._features(at, action)[0]
        self.posterior.revise(features, action.codes.item(), earlier, reward, weight)

    def discount(self, keep: float) -> None:
        self.posterior.discount(keep)

    def state(self) -> State:
        return {
            "geometry": self.kernel.state(),
            "rows": self.rows,
            "full": self.full,
            "posterior": self.posterior.state(),
        }

    @classmethod
    def restored(cls, state: State, kernel: ARDKernel, matches: Matches) -> Self:
        posterior = MixedPosterior.restored(state["posterior"])
        return cls(kernel, matches, state["rows"], state["full"], posterior)

    def _carried(self, links: Floats, whitener: Floats) -> tuple[Moments, ActionSums]:
        """`links` is the new kernel between these inducing points and the next model's."""
        old, fixed = self.posterior, self.posterior.fixed
        # From this model's whitened features to the next one's raw features.
        lift = np.zeros((len(old.whitener), len(whitener)))
        lift[:fixed, :fixed] = np.diag(1 / old.whitener.diagonal()[:fixed])
        lift[fixed:, len(whitener) - links.shape[1] :] = self._whitener @ links
        codes, features, rewards, _ = old.sums.state()
        busiest = np.argsort(-features[1:, 0], kind="stable")[:MOST_ACTIONS_KEPT]
        features, rewards = features[busiest + 1], rewards[busiest + 1]
        moved = np.column_stack([features[:, 0], features[:, 1:] @ (old.whitener.T @ lift)])
        return old.moments().moved(lift @ whitener.T), ActionSums.of(codes[busiest], moved, rewards)

    def _features(self, at: ContextAt, offer: EncodedActions) -> Floats:
        """A row for each action: 1, the matches, and the kernel values."""

        def kernel_values(table: ActionTable, positions: Ints) -> Floats:
            return self._kernel_of(table).at(positions).take(positions, axis=0)

        first = self._first
        features = np.empty((len(offer.positions), first + len(at.near)))
        features[:, 0] = 1
        if first > 1:
            features[:, 1:first] = self.matches.values(at.context, offer, first // 2)
        np.multiply(offer.gather(kernel_values), at.near, out=features[:, first:])
        return features

    def _kernel_of(self, table: ActionTable) -> _ActionKernel:
        if (found := self._cache.get(table)) is None:
            found = _ActionKernel(self.kernel.actions, table.rows, self._points.actions)
            self._cache[table] = found
        return found
