"""The doubly robust estimate's model of a log's rewards.

It has the default policy's kernel and sparse posteriors, but is fitted a few times and asked in
bulk, where the policy learns row by row. It sees only rows before those that it is asked about, so
it cannot bias an estimate: a better model would only narrow the interval.
"""

from collections.abc import Sequence

import numpy as np

from askew.arrays import Floats, Ints, chunks
from askew.contextual.action_set import ActionSet
from askew.contextual.encoding import EncodedActions, FeatureIndex, widened
from askew.contextual.inputs import Context
from askew.contextual.logs import Log
from askew.contextual.models.ard_kernel import ARDKernel, Points, Relevance
from askew.contextual.models.refit import BufferedRewards, fit_kernel, members_of
from askew.contextual.models.sparse import Moments, SparsePosterior, choose_inducing, fit_prior

# A fit is due after this share of the log, or after this many rows if that is sooner.
_FITS = ((1 / 40, 250), (1 / 10, 2_000), (1 / 3, 8_000))
_FEWEST_ROWS = 8
_MOST_EACH, _MOST_SHARED, _MOST_LABELS = 64, 192, 256
_POSITION = "(position)"


class LogModel:
    """Plain labels have a posterior each, if they are among the commonest. A pool has one."""

    def __init__(self, actions: ActionSet, log: Log, positions: Ints) -> None:
        self._actions, self._log, self._positions = actions, log, positions
        self._slates, self._shared = bool(positions.any()), bool(len(actions.index))
        self.due = [
            max(min(int(share * len(positions)), most), _FEWEST_ROWS) for share, most in _FITS
        ]
        self._index, self._relevance = FeatureIndex(), Relevance(np.zeros(0), np.zeros(2))
        self._seen, self._usual = np.zeros((0, 0)), float(log.rewards.min())
        self._kernel: ARDKernel | None = None
        self._posteriors: dict[float, tuple[Points, Floats]] = {}

    def learn_before(self, end: int) -> None:
        """If a fit is due."""
        if not any(len(self._seen) < due <= end for due in self.due):
            return
        log, contexts = self._log, self._contexts(range(len(self._seen), end))
        for context in contexts:
            if not self._index.row(context)[1]:
                self._index.extend(context)
        self._seen = np.vstack([widened(self._seen, self._index.width), self._rows(contexts)])
        taken = self._actions.offer(log.actions[:end], log.features[:end])
        rows, groups = np.hstack([taken.rows, self._seen]), self._groups(taken)
        self._usual = float(log.rewards[:end].mean())
        rewards, ones = log.rewards[:end] - self._usual, np.ones(end)
        known = BufferedRewards(rows, rewards, ones, groups, np.arange(end, 0.0, -1))
        indexes = self._actions.index, self._index
        kernel, self._relevance = fit_kernel(known, known, indexes, self._relevance, True)
        points, most = kernel.place(rows), _MOST_SHARED if self._shared else _MOST_EACH
        built, commonest = {}, sorted(members_of(groups).items(), key=lambda pair: -len(pair[1]))
        for code, own in commonest[:_MOST_LABELS]:
            candidates = points.take(own[-2 * most :])
            gram = kernel(candidates, candidates)
            chosen, whitener = choose_inducing(gram, np.ones(len(gram)), most)
            features = kernel(points.take(own), kept := candidates.take(chosen)) @ whitener.T
            built[code] = kept, whitener, Moments.of(features, rewards[own], ones[own])
        prior, _ = fit_prior([moments for *_, moments in built.values()])
        self._kernel = kernel
        self._posteriors = {
            code: (kept, SparsePosterior.solve(prior, whitener, moments).coefficients())
            for code, (kept, whitener, moments) in built.items()
        }

    def means(self, rows: Ints, actions: EncodedActions) -> Floats:
        """The forecast for each action, in the context of its row of the log."""
        means = np.full(len(rows), self._usual)
        if (kernel := self._kernel) is None:
            return means
        distinct, which = np.unique(rows, return_inverse=True)
        contexts = kernel.contexts.place(self._rows(self._contexts(distinct.tolist())))
        for code, own in members_of(self._groups(actions)).items():
            if code not in self._posteriors:
                continue
            kept, coefficients = self._posteriors[code]
            width = len(coefficients) + self._actions.index.width + contexts.shape[1]
            for part in chunks(len(own), width):
                pairs = own[part]
                placed = kernel.actions.place(actions.take(pairs).rows)
                points = Points(placed, contexts[which[pairs]])
                means[pairs] += kernel(points, kept) @ coefficients[1:] + coefficients[0]
        return means

    def _contexts(self, rows: Sequence[int]) -> list[Context]:
        contexts = self._log.contexts
        if not self._slates:
            return [contexts[row] for row in rows]
        return [{**contexts[row], _POSITION: float(self._positions[row])} for row in rows]

    def _rows(self, contexts: list[Context]) -> Floats:
        return np.array([self._index.row(context)[0] for context in contexts])

    def _groups(self, actions: EncodedActions) -> Floats:
        return np.zeros(len(actions.codes)) if self._shared else actions.codes
