"""The reward model for plain labels, between two refits.

Each label has a sparse posterior of its own. Their inducing points are in one list, so that one
pass over it gives every label's mean.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, repeat
from typing import NamedTuple, Self

import numpy as np

from askew.arrays import Floats, Ints
from askew.contextual.encoding import EncodedActions, widened
from askew.contextual.inputs import Context
from askew.contextual.models import State
from askew.contextual.models.ard_kernel import ARDKernel
from askew.contextual.models.refit import (
    MOST_ACTIONS_KEPT,
    BufferedRewards,
    members_of,
    next_inducing,
)
from askew.contextual.models.sparse import Moments, SparsePosterior, SparsePrior, fit_prior

MOST_POINTS = 8_192
# With the constant term and one spare dimension, this fills whole blocks of the padded arrays.
_MOST_EACH = 254
# The share of the rewards that an action is expected to get until the next refit, if it is new.
_NEW_ACTIVITY = 0.01
# A refit leaves an eighth of a posterior's places free, for new kinds of context.
_RESERVE = 1 / 8
# Where nothing is known, the mean is taken to be this many prior standard deviations too low.
_OPTIMISM = 0.15


def budget(groups: int, activity: float) -> int:
    """The most inducing points for a posterior that had this share of the recent rewards.

    Where there are too many for a full budget each, retired actions make way for busy ones.
    """
    if groups * _MOST_EACH <= MOST_POINTS:
        return _MOST_EACH
    return min(_MOST_EACH, int(MOST_POINTS * (0.25 / groups + 0.75 * activity)))


@dataclass(slots=True)
class Group:
    """`slots` are the places of its inducing points in the model's list, up to `most`."""

    number: int
    posterior: SparsePosterior
    slots: Ints
    most: int
    last_rewarded: int


class RowAt(NamedTuple):
    """A context's raw row, its point, and its kernel values against the inducing points."""

    row: Floats
    point: Floats
    cross: Floats


class LabelModel:
    """Groups are numbered from 1. Number 0 stands for any label that has had no reward."""

    # How many actions it can give an exact variance in the time of a decision.
    shortlist = 12

    def __init__(self, kernel: ARDKernel, prior: SparsePrior, noise: float = 0.0) -> None:
        self.kernel, self.prior, self.noise = kernel, prior, noise
        self.groups: dict[float, Group] = {}
        self.size = 0
        self._rows: list[Floats] = []
        # Pages that are never written are never given memory.
        self._points = np.empty((MOST_POINTS, len(kernel.contexts.weights) + 1))
        self._owners, self._coefficients = np.empty(MOST_POINTS, int), np.empty(MOST_POINTS)
        self._numbers: dict[float, int] = {}
        # By number: the constant term, and the weight of the rewards.
        self._constants, self._weights = np.array([prior.centre]), np.zeros(1)

    @classmethod
    def rebuilt(
        cls, old: "LabelModel | None", kernel: ARDKernel, recent: BufferedRewards, complete: bool
    ) -> Self:
        """From `recent` if that is `complete`.

        Otherwise each posterior's moments are carried over to the new inducing points, so that
        older rewards still count.
        """
        members, groups = members_of(recent.groups), old.groups if old else {}
        times = {code: int(recent.times[rows[0]]) for code, rows in members.items()}
        times |= {code: group.last_rewarded for code, group in groups.items()}
        codes = sorted(times, key=lambda code: -times[code])[:MOST_ACTIONS_KEPT]
        rows = np.vstack([recent.rows, old.rows(recent.rows.shape[1])]) if old else recent.rows
        metric, nothing, built = kernel.contexts, np.zeros(0, int), []
        points = metric.place(rows)
        for code in codes:
            own, group = members.get(code, nothing), groups.get(code)
            most = budget(len(codes), len(own) / len(recent.rewards))
            kept = len(recent.rows) + group.slots if group else nothing
            candidates = np.concatenate([kept, own[: most // 2 + 1]])
            gram = metric.kernel(points[candidates], points[candidates])
            chosen, whitener, links = next_inducing(gram, len(kept), most - int(most * _RESERVE))
            chosen = candidates[chosen]
            if group and not complete:
                change = group.posterior.arrays()[0] @ links @ whitener.T
                moments = group.posterior.moments().moved(change)
            else:
                features = metric.kernel(points[own], points[chosen]) @ whitener.T
                moments = Moments.of(features, recent.rewards[own], recent.weights[own])
            built.append((code, chosen, most, whitener, moments))
        prior, noise = fit_prior([moments for *_, moments in built])
        prior = prior._replace(centre=prior.centre + _OPTIMISM * math.sqrt(noise * prior.signal))
        model = cls(kernel, prior, noise)
        for code, chosen, most, whitener, moments in built:
            posterior = SparsePosterior.solve(prior, whitener, moments)
            group = model._add_group(code, posterior, most, times[code])
            model._keep(group, rows[chosen], points[chosen])
            model._weights[group.number] = moments.gram[0, 0]
            model._publish(group)
        return model

    @property
    def actions_seen(self) -> int:
        return len(self.groups)

    def rows(self, columns: int) -> Floats:
        """The inducing points as raw rows. Later ones are never shorter than earlier ones."""
        runs = (widened(np.array(list(run)), columns) for _, run in groupby(self._rows, len))
        return np.vstack([np.zeros((0, columns)), *runs])

    def locate(self, context: Context, row: Floats) -> RowAt:
        """The work that depends on the context alone. It holds until the model next learns."""
        point = self.kernel.contexts.place(row[None])
        return RowAt(row, point, self.kernel.contexts.kernel(point, self._points[: self.size])[0])

    def screen(self, at: RowAt, offer: EncodedActions) -> tuple[Floats, Callable[[], Floats]]:
        """What is cheap to know of every action: its mean and, on request, a rough variance."""
        numbers = self._numbers_of(offer.codes)
        means = self._by_group(at.cross * self._coefficients[: self.size]) + self._constants

        def rough_variances() -> Floats:
            """From the weight of the rewards nearby."""
            sizes, squares = self._by_group(None)[numbers], self._by_group(at.cross**2)[numbers]
            weights, near = self._weights[numbers], np.where(sizes, squares / (sizes + 1e-9), 1)
            return np.asarray(1 / (1 / (self.prior.own + self.prior.signal) + weights * near))

        return means[numbers], rough_variances

    def variances(self, at: RowAt, offer: EncodedActions) -> Floats:
        """What the inducing points miss counts only while a reward there would be given a place."""
        found, (_, own, signal) = [], self.prior
        for code in offer.codes.tolist():
            if (known := self.groups.get(code)) is None:
                found.append(own + signal)
                continue
            _, _, variance, share = known.posterior.project(at.cross.take(known.slots))
            found.append(variance + signal * share * self._has_room(known, _RESERVE))
        return np.array(found)

    def context_gains(self, recent: BufferedRewards, ours: Ints, theirs: Ints) -> Floats:
        """What `ours` lose by taking the actions of `theirs`, if each pair is summed both ways."""
        metric, owners = self.kernel.contexts, self._owners[: self.size]
        cross = metric.kernel(metric.place(recent.rows[ours]), self._points[: self.size])
        own, other = (owners == self._numbers_of(recent.groups[x])[:, None] for x in (ours, theirs))
        return np.asarray((cross * own - cross * other) @ self._coefficients[: self.size])

    def observe(
        self, at: RowAt, action: EncodedActions, reward: float, weight: float, time: int
    ) -> tuple[float, float]:
        """Learn a reward. Returns the forecast's error and variance."""
        if (group := self.groups.get(code := action.codes.item())) is None:
            most = budget(len(self.groups) + 1, _NEW_ACTIVITY)
            group = self._add_group(code, SparsePosterior.empty(self.prior), most, time)
        cross, room = at.cross.take(group.slots), self._has_room(group, 0)
        error, variance, kept = group.posterior.observe(cross, reward, room, weight)
        if kept:
            self._keep(group, at.row[None], at.point)
        group.last_rewarded = time
        self._weights[group.number] += weight
        self._publish(group)
        return error, variance

    def revise(
        self, at: RowAt, action: EncodedActions, earlier: float, reward: float, weight: float
    ) -> None:
        if group := self.groups.get(action.codes.item()):
            group.posterior.revise(at.cross.take(group.slots), earlier, reward, weight)
            self._publish(group)

    def discount(self, keep: float) -> None:
        self._weights *= keep
        for group in self.groups.values():
            old = group.posterior
            moments = old.moments().discounted(keep)
            group.posterior = SparsePosterior.solve(self.prior, old.arrays()[0], moments)
            self._publish(group)

    def state(self) -> State:
        return {
            "geometry": self.kernel.state(),
            "prior": list(self.prior),
            "rows": self.rows(max(map(len, self._rows), default=0)),
            "points": [self._points[: self.size]],
            "groups": [
                [code, g.slots.tolist(), g.most, g.last_rewarded, *g.posterior.state()]
                for code, g in self.groups.items()
            ],
            "weights": self._weights[1 : len(self.groups) + 1],
        }

    @classmethod
    def restored(cls, state: State, kernel: ARDKernel) -> Self:
        model = cls(kernel, SparsePrior(*state["prior"]))
        model._append(state["rows"], state["points"][-1])
        for (code, slots, most, time, *arrays), weight in zip(
            state["groups"], state["weights"], strict=True
        ):
            group = model._add_group(code, SparsePosterior(model.prior, *arrays), most, time)
            group.slots = np.array(slots, int)
            model._owners[group.slots], model._weights[group.number] = group.number, weight
            model._publish(group)
        return model

    def _add_group(self, code: float, posterior: SparsePosterior, most: int, time: int) -> Group:
        number = self._numbers[code] = len(self.groups) + 1
        if number == len(self._constants):
            self._constants = np.pad(self._constants, (0, number))
            self._weights = np.pad(self._weights, (0, number))
        group = self.groups[code] = Group(number, posterior, np.zeros(0, int), most, time)
        return group

    def _has_room(self, group: Group, reserve: float) -> bool:
        places = group.most - int(group.most * reserve)
        return group.posterior.size < places and self.size < MOST_POINTS

    def _numbers_of(self, codes: Floats) -> Ints:
        return np.fromiter(map(self._numbers.get, codes.tolist(), repeat(0)), int, len(codes))

    def _by_group(self, values: Floats | None) -> Floats:
        totals = np.bincount(self._owners[: self.size], values, len(self._constants))
        return np.asarray(totals, float)

    def _keep(self, group: Group, rows: Floats, points: Floats) -> None:
        slots = np.arange(self.size, self.size + len(rows))
        self._append(rows, points)
        self._owners[slots] = group.number
        group.slots = np.concatenate([group.slots, slots])

    def _append(self, rows: Floats, points: Floats) -> None:
        self._points[self.size : self.size + len(rows)] = points
        self._rows += list(rows)
        self.size += len(rows)

    def _publish(self, group: Group) -> None:
        coefficients = group.posterior.coefficients()
        self._constants[group.number] = coefficients[0]
        self._coefficients[group.slots] = coefficients[1:]
