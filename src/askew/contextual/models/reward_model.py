"""The reward model between two refits: sparse posteriors over one list of inducing points.

Actions that are plain labels have a posterior each. Actions with features share one.
"""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from askew.arrays import Floats, Ints
from askew.contextual.encoding import EncodedActions, FeatureIndex, widened
from askew.contextual.models import State
from askew.contextual.models.ard_kernel import ARDKernel, Metric, Points, Scaling
from askew.contextual.models.sparse import SparsePosterior, SparsePrior

MOST_POINTS = 8_192
# With the constant term and one spare dimension, these fill whole blocks of the padded arrays.
_MOST_EACH, _MOST_SHARED = 254, 510
# The share of the rewards that an action is expected to get until the next refit, if it is new.
_NEW_ACTIVITY = 0.01
SHARED = 0.0
# A refit leaves an eighth of a posterior's places free, for new kinds of context.
RESERVE = 1 / 8
# Past this many actions, only the most promising get an exact variance, and a chance to lead.
SHORTLIST = 48
_NO_FEATURES = np.zeros((1, 1))


def budget(groups: int, shared: bool, activity: float) -> int:
    """The most inducing points for a posterior that had this share of the recent rewards.

    Where there are too many for a full budget each, retired actions make way for busy ones.
    """
    if shared:
        return _MOST_SHARED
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


class RewardModel:
    """Rewards are measured from an origin that the caller fixes, and variances in noise units."""

    def __init__(self, kernel: ARDKernel, prior: SparsePrior) -> None:
        self.kernel, self.prior = kernel, prior
        self.shared = bool(len(kernel.actions.weights))
        self.groups: dict[float, Group] = {}
        self.size = 0
        self._rows: list[Floats] = []
        # Pages that are never written are never given memory.
        self._points = Points(*(np.empty((MOST_POINTS, len(m.weights) + 1)) for m in kernel))
        self._owners, self._coefficients = np.empty(MOST_POINTS, int), np.empty(MOST_POINTS)
        self._constants: list[float] = []

    def add_group(
        self, code: float, posterior: SparsePosterior, most: int, time: int, *kept: Any
    ) -> Group:
        """`kept` is the rows and the points of its inducing points, if it has any."""
        group = self.groups[code] = Group(len(self.groups), posterior, np.zeros(0, int), most, time)
        self._constants.append(0.0)
        if kept:
            self._keep(group, *kept)
        self._publish(group)
        return group

    def rows(self, columns: int) -> Floats:
        """The inducing points as raw rows. Later ones are never shorter than earlier ones."""
        runs = (widened(np.array(list(run)), columns) for _, run in groupby(self._rows, len))
        return np.vstack([np.zeros((0, columns)), *runs])

    def locate(self, context: Floats, offer: EncodedActions) -> tuple[Points, Floats]:
        """The points and their kernel values: a row for each action if they share, else one."""
        actions, contexts = self.kernel
        placed = actions.place(offer.rows) if self.shared else _NO_FEATURES
        points = Points(placed, contexts.place(context[None]))
        return points, self.kernel(points, self._points.take(slice(self.size)))

    def means(self, cross: Floats, codes: Floats) -> Floats:
        if self.shared:
            return cross @ self._coefficients[: self.size] + self._constants[0]
        totals = self._by_group(cross[0] * self._coefficients[: self.size])
        means: Floats = (totals + np.array([*self._constants, self.prior.centre]))[
            self._numbers(codes)
        ]
        return means

    def means_at(self, rows: Floats, codes: Floats) -> Floats:
        """For joint rows, each with a context of its own, and the code of its posterior."""
        cross = self.kernel(self.kernel.place(rows), self._points.take(slice(self.size)))
        numbers = np.array(self._numbers(codes))
        cross *= self._owners[: self.size] == numbers[:, None]
        constants = np.array([*self._constants, self.prior.centre])
        means: Floats = cross @ self._coefficients[: self.size] + constants[numbers]
        return means

    def rough_variances(self, cross: Floats, codes: Floats) -> Floats:
        """From the weight of the inducing points nearby, at a fraction of the cost."""
        if self.shared:
            near = np.einsum("ij,ij->i", cross, cross)
        else:
            near = self._by_group(cross[0] ** 2)[self._numbers(codes)]
        whole = self.prior.signal + (0 if self.shared else self.prior.own)
        rough: Floats = whole / (1 + whole * near)
        return rough

    def variances(self, cross: Floats, codes: Floats) -> Floats:
        """What the inducing points miss counts only while a reward there would be given a place."""
        if self.shared:
            group = self.groups[SHARED]
            variances, missed = group.posterior.project_many(cross)
            return variances + self.prior.signal * missed * self._has_room(group, RESERVE)
        found = []
        for code in codes.tolist():
            if (known := self.groups.get(code)) is None:
                found.append(self.prior.own + self.prior.signal)
                continue
            _, _, variance, share = known.posterior.project(cross[0].take(known.slots))
            found.append(variance + self.prior.signal * share * self._has_room(known, RESERVE))
        return np.array(found)

    def observe(
        self,
        code: float,
        row: Floats,
        at: tuple[Points, Floats],
        reward: float,
        time: int,
    ) -> tuple[float, float]:
        """Learn a reward at a located point. Returns the forecast's error and variance."""
        if (group := self.groups.get(code)) is None:
            most = budget(len(self.groups) + 1, self.shared, _NEW_ACTIVITY)
            group = self.add_group(code, SparsePosterior.empty(self.prior), most, time)
        point, cross = at[0], at[1][0].take(group.slots)
        error, variance, kept = group.posterior.observe(cross, reward, self._has_room(group, 0))
        if kept:
            self._keep(group, row[None], point)
        group.last_rewarded = time
        self._publish(group)
        return error, variance

    def discount(self, keep: float) -> None:
        for group in self.groups.values():
            old = group.posterior
            moments = old.moments().discounted(keep)
            group.posterior = SparsePosterior.solve(self.prior, old.arrays()[0], moments)
            self._publish(group)

    def state(self) -> State:
        return {
            "geometry": [[list(metric.scaling), metric.weights] for metric in self.kernel],
            "prior": list(self.prior),
            "rows": self.rows(max(map(len, self._rows), default=0)),
            "points": list(self._points.take(slice(self.size))),
            "groups": [
                [code, g.slots.tolist(), g.most, g.last_rewarded, *g.posterior.state()]
                for code, g in self.groups.items()
            ],
        }

    @classmethod
    def restored(cls, state: State, indexes: tuple[FeatureIndex, FeatureIndex]) -> "RewardModel":
        metrics = (
            Metric(index.categorical[: len(weights)], Scaling(*scaling), weights)
            for index, (scaling, weights) in zip(indexes, state["geometry"], strict=True)
        )
        model = cls(ARDKernel(*metrics), SparsePrior(*state["prior"]))
        model._append(state["rows"], Points(*state["points"]))
        arrays: list[Any]
        for number, (code, slots, most, time, *arrays) in enumerate(state["groups"]):
            posterior = SparsePosterior(model.prior, *arrays)
            group = model.groups[code] = Group(number, posterior, np.array(slots, int), most, time)
            model._owners[group.slots] = number
            model._constants.append(0.0)
            model._publish(group)
        return model

    def _has_room(self, group: Group, reserve: float) -> bool:
        places = group.most - int(group.most * reserve)
        return group.posterior.size < places and self.size < MOST_POINTS

    def _numbers(self, codes: Floats) -> list[int]:
        """An action that has had no reward gets the number after the last."""
        groups, unknown = self.groups, len(self.groups)
        return [groups[code].number if code in groups else unknown for code in codes.tolist()]

    def _by_group(self, values: Floats) -> Floats:
        totals = np.bincount(self._owners[: self.size], values, len(self.groups) + 1)
        return np.asarray(totals, float)

    def _keep(self, group: Group, rows: Floats, points: Points) -> None:
        slots = np.arange(self.size, self.size + len(rows))
        self._append(rows, points)
        self._owners[slots] = group.number
        group.slots = np.concatenate([group.slots, slots])

    def _append(self, rows: Floats, points: Points) -> None:
        for kept, new in zip(self._points, points, strict=True):
            kept[self.size : self.size + len(rows)] = new
        self._rows += list(rows)
        self.size += len(rows)

    def _publish(self, group: Group) -> None:
        coefficients = group.posterior.coefficients()
        self._constants[group.number] = float(coefficients[0])
        self._coefficients[group.slots] = coefficients[1:]
