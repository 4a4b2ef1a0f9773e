"""Small decision trees, which say when a factor of a conditional box is in use."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from askew.arrays import Bools, Floats

_DEEPEST = 12


class _Split(NamedTuple):
    column: int
    value: float
    by_label: bool
    yes: "Rule"
    no: "Rule"


Rule = _Split | bool


def _side(split: _Split, features: Floats) -> Bools:
    values = features[:, split.column]
    return np.asarray(values == split.value if split.by_label else values > split.value)


def applies(rule: Rule, features: Floats) -> Bools:
    if isinstance(rule, bool):
        return np.full(len(features), rule)
    return np.where(_side(rule, features), applies(rule.yes, features), applies(rule.no, features))


def grow(features: Floats, used: Bools, kinds: Mapping[int, bool], depth: int = _DEEPEST) -> Rule:
    """A tree by Gini impurity. `kinds` says which columns may be asked about, and if by label."""
    if used.all() or not used.any() or not depth:
        return bool(used.any())
    best, least = None, np.inf
    for column, by_label in kinds.items():
        values, which = np.unique(features[:, column], return_inverse=True)
        if len(values) < 2:
            continue
        sizes, hits = np.bincount(which), np.bincount(which, used)
        if not by_label:
            values = (values[1:] + values[:-1]) / 2
            sizes, hits = sizes.cumsum()[:-1], hits.cumsum()[:-1]
        others, other_hits = len(used) - sizes, used.sum() - hits
        impurity = hits * (1 - hits / sizes) + other_hits * (1 - other_hits / others)
        # Time splits any runs somehow, so it counts only if it explains all or nothing else can.
        if column < 0 and best is not None and impurity.min() > 0:
            continue
        if impurity.min() < least - 1e-9:
            least = impurity.min()
            best = _Split(column, float(values[impurity.argmin()]), by_label, True, True)
    assert best is not None
    side = _side(best, features)
    yes, no = (grow(features[rows], used[rows], kinds, depth - 1) for rows in (side, ~side))
    return best._replace(yes=yes, no=no)
