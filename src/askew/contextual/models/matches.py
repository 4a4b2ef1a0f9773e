"""How well a context agrees with an action: dot products of vectors, and overlaps of tags.

A kernel would need thousands of rewards to find that two lists are about the same things. Here each
such pair gives two features, its product and its cosine, whose weights are learned like any other.
"""

from typing import Any

import numpy as np

from askew.arrays import Floats
from askew.contextual.encoding import EncodedActions, Feature, FeatureIndex, tags_of
from askew.contextual.inputs import Context

MOST_PAIRS = 32
_PRIME = 1_000_003


class Matches:
    """`pairs` has a feature of the context, and the name of one of the actions'.

    It keeps the values for the latest `capacity` rewards and, in `usual`, their recent mean for an
    action that was picked blindly.
    """

    def __init__(self, action_index: FeatureIndex, capacity: int) -> None:
        self.pairs: list[tuple[Feature, str]] = []
        self.usual = np.zeros(0)
        self._features, self._table = action_index.features, np.zeros((capacity, 0))
        self._lists = [f for f in self._features if f.kind in ("tags", "vector")]

    def values(self, context: Context, offer: EncodedActions, count: int) -> Floats:
        """For the first `count` pairs. What is missing matches nothing."""
        found = np.zeros((len(offer.positions), 2 * count))
        for j, (ours, theirs) in enumerate(self.pairs[:count]):
            if (value := context.get(ours.name)) and Feature.of(ours.name, value) == ours:
                found[:, 2 * j : 2 * j + 2] = offer.match(theirs, value)
        return found

    def record(self, context: Context, action: EncodedActions, time: int) -> bool:
        """Note a rewarded action's values. Returns whether they showed a new pair."""
        if new := self._new_pairs(context, action)[: MOST_PAIRS - len(self.pairs)]:
            self.pairs += new
            self._table = np.pad(self._table, [(0, 0), (0, 2 * len(new))])
            self.usual = np.pad(self.usual, (0, 2 * len(new)))
        if count := len(self.pairs):
            self._table[time % len(self._table)] = self.values(context, action, count)[0]
            table = action.table
            blind = EncodedActions(table, np.array([time * _PRIME % len(table.codes)]))
            self.usual += (self.values(context, blind, count)[0] - self.usual) / min(time, 1_000)
        return bool(new)

    def recorded(self, times: Floats) -> Floats:
        return np.asarray(self._table[times.astype(int) % len(self._table)])

    def state(self) -> list[Any]:
        return [self.pairs, self.usual, self._table]

    def restore(self, state: list[Any]) -> None:
        pairs, self.usual, self._table = state
        self.pairs = [(Feature(*ours), theirs) for ours, theirs in pairs]

    def _new_pairs(self, context: Context, action: EncodedActions) -> list[tuple[Feature, str]]:
        """Vectors of one length; and tags with tags or a label, once they have shared one."""
        new = []
        for name in sorted(context):
            value = context[name]
            for theirs in self._features if isinstance(value, list) else self._lists:
                if ((ours := Feature.of(name, value)), theirs.name) in self.pairs:
                    continue
                if {ours.kind, theirs.kind} <= {"tags", "label"}:
                    related = not set(tags_of(value)).isdisjoint(action.tags(theirs.name))
                else:
                    related = ours.length == theirs.length > 0
                if related:
                    new.append((ours, theirs.name))
        return new
