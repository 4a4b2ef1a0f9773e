"""What was chosen, and what was measured.

A measurement taken for a setting shows the model the answer. No one sign gives it away, so the
signs are added up. Settings come from a few round values, a design or a sampler, and owe nothing to
each other. Measurements are nearly all distinct, and follow the settings and the target.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import islice, takewhile
from typing import Any, NamedTuple

import numpy as np

from askew.arrays import Floats, Ints, evenly
from askew.tables import exports, headings
from askew.tables.cells import combinations
from askew.tables.outcomes import Outcomes
from askew.tables.table import Table
from askew.wording import listed, quoted

# From the first weight a column may be a measurement, and from the second it is taken for one.
_DOUBTFUL, _SURE = 2.5, 4.5
_MOST_WARNINGS = 3
_MOST_ROWS, _MOST_LEVELS, _MOST_PREDICTORS = 1_000, 24, 30
_FEWEST_ROWS = 6
# The share of the target's variance that rounding may leave.
_EXACT = 0.003


# A weight, and what to say of it if that is above zero.
Sign = tuple[float, str]


class Doubt(NamedTuple):
    """If `sure`, the column is taken for a measurement."""

    sure: bool
    warning: str


def doubts(
    table: Table, kinds: Mapping[str, str], given: Collection[str], target: str, outcomes: Outcomes
) -> dict[str, Doubt]:
    """Those of the would-be features that look measured, other than the `given` ones."""
    signs = _signs(table, kinds, given, target, outcomes)
    weights = {name: total for name in signs if (total := _total(signs[name])) >= _DOUBTFUL}
    # Something must have been chosen.
    if len(weights) == len(kinds) > 0:
        del weights[min(weights, key=weights.__getitem__)]
    found = {}
    for sure in (True, False):
        names = [name for name, weight in weights.items() if (weight >= _SURE) == sure]
        for name in names:
            # Many such columns share one warning, which gives the reasons of the first.
            group = names if len(names) > _MOST_WARNINGS else [name]
            found[name] = Doubt(sure, _warning(group, kinds[group[0]], signs[group[0]], sure))
    return found


def _signs(
    table: Table, kinds: Mapping[str, str], given: Collection[str], target: str, outcomes: Outcomes
) -> dict[str, list[Sign]]:
    kinds = {name: kind for name, kind in kinds.items() if kind != "smiles"}
    evidence = _Evidence(table, kinds, outcomes.values)
    waiting = outcomes.waiting & ~outcomes.running
    training = exports.is_page(table) or headings.is_training_log(table.names)
    boundary = exports.first_metric(table, target)
    # Settings come first in most tables, and in all that a tracker's page exports.
    later = _SURE + 1.5 if exports.is_page(table) else _DOUBTFUL
    order = [name for name in table.names if name in kinds or name == target]
    worded = len({name[0] for name in order if len(name) > 2}) > 3  # unlike x1, x2, y1 or A, B, C
    if worded and order == sorted(order) and not exports.is_page(table):
        later = 0.0
    settings: list[str] = []
    found, place = {}, 0.0
    for name in table.names:
        if name == boundary or (name == target and settings):
            place = later + _DOUBTFUL * bool(boundary)
        if name not in kinds:
            continue
        if name in given or (boundary and not place):
            settings.append(name)
            continue
        signs = [_by_name(name, target, name in evidence.free, training)]
        signs.append((place, "stands among the results"))
        signs += evidence.signs(name, target, settings, _total(signs))
        if waiting.any() and table.columns[name].filled[waiting].all():
            signs.append((-_DOUBTFUL, ""))
        found[name] = signs
        if _total(signs) < _DOUBTFUL:
            settings.append(name)
        elif settings and signs[0][0] > 0:
            place = max(place, later if _total(signs) >= _SURE else min(later, 1.5))
    return found


def _total(signs: list[Sign]) -> float:
    return sum(weight for weight, _ in signs)


def _warning(names: list[str], kind: str, signs: list[Sign], sure: bool) -> str:
    reasons = [reason for weight, reason in signs if weight > 0]
    why = " and ".join(filter(None, [", ".join(reasons[:-1]), reasons[-1]]))
    column = quoted(names[0])
    text = (
        f"Column {column} was used as a setting, but it {why}. If it was measured, the model is "
        f"being shown the answer: give `ignore={column}`. `{kind}={column}` silences this."
    )
    if sure:
        text = (
            f"Column {column} looks measured, not chosen, and is not used: it {why}. If it is a "
            f"setting, give `{kind}={column}`. `ignore` silences this."
        )
    return text + f" The same goes for {listed(names[1:], most=30)}." * (len(names) > 1)


def is_planned(table: Table, name: str, kind: str) -> bool:
    """Labels, a few values that recur, or round ones such as 20, 0.3 and 125."""
    if kind != "numeric":
        return True
    numbers, most = table.parsed(name).values, max(_MOST_LEVELS, math.sqrt(len(table)))
    if len({n for n in numbers[: int(2 * most)].tolist() if n == n}) > most:
        return False
    sizes, known = (
        np.bincount(table.columns[name].codes, minlength=len(numbers)),
        ~np.isnan(numbers),
    )
    levels, places = np.unique(numbers[known], return_inverse=True)
    counts = np.bincount(places, sizes[known])
    if len(levels) > max(_MOST_LEVELS, math.sqrt(counts.sum())):
        return False
    if len(levels) <= 3 or (counts == 1).sum() <= counts.sum() / 4:
        return True
    digits = [f"{abs(level):e}".partition("e")[0].rstrip("0.") for level in levels]
    return bool(np.mean([len(d) <= 1 or (len(d) <= 4 and d[-1] == "5") for d in digits]) >= 0.8)


def _by_name(name: str, target: str, free: bool, training: bool) -> Sign:
    """In a log of `training` runs, names are more regular, and so say more."""
    if free and headings.is_forecast_name(name):
        return _SURE + 4, "is named like a forecast"
    if (free and headings.is_runtime_name(name, training)) or headings.is_run_length_name(name):
        return _SURE + 1.5 if training else _DOUBTFUL + 1, "is named like how long a run took"
    if (sound := headings.sounds_measured(name, target)) <= 0:
        return 2.0 * sound, ""
    return _SURE + 1.5 if free and training else _DOUBTFUL, "is named like a result"


class _Evidence:
    """What the cells show, on the rows that have a result."""

    def __init__(self, table: Table, kinds: Mapping[str, str], results: Floats) -> None:
        self.table, self.kinds = table, kinds
        self.every = np.flatnonzero(~np.isnan(results))
        self.rows = evenly(self.every, _MOST_ROWS)
        self.results = results[self.rows]
        self.planned = dict.fromkeys(n for n in kinds if is_planned(table, n, kinds[n]))
        self.free = set(kinds) - set(self.planned)
        self._known_terms: dict[Any, list[Floats]] = {}
        self._ranked = _ranks(self.results)

    def signs(self, name: str, target: str, settings: list[str], prior: float) -> list[Sign]:
        """`settings` are those that stand before it. `prior` is what its name and place weigh."""
        planned, values = name in self.planned, self._values(name)
        signs = [(-2.0, "")] * planned
        if (known := ~np.isnan(values)).sum() < _FEWEST_ROWS or not np.ptp(values[known]):
            return signs
        ranked = self._ranked if known.all() else _ranks(self.results[known])
        link = _correlation(_ranks(values[known]), ranked)
        if settings and name in self._ingredients:
            signs.append((4.0, f"gives {quoted(target)} exactly, together with other columns"))
        if planned and settings and self._grades(name):
            signs.append((_SURE, f"only says which range {quoted(target)} falls in"))
        if not planned:
            if self._is_whole_design:
                signs.append((2.0, "is no part of the design that the other columns make"))
            elif len(self.planned) >= 2 and self._is_mostly_planned:
                signs.append((1.0, "has a new value on most rows, unlike the settings"))
            if self._is_mostly_planned and self._beyond(name, self.planned) is not None:
                signs.append((1.5, "depends on the settings"))
            # Of columns that determine each other, the last was worked out from the rest.
            if (beyond := self._beyond(name, settings)) is not None:
                link = max(link, beyond)
                explained = self._is_mostly_planned or name in self._ingredients
                if not explained and self._responds(name, settings):
                    signs.append((1.5, "depends on the settings"))
            elif prior <= 0 and _is_even(values[known]):
                signs.append((-1.5, ""))
        weight = 4.0 if link >= 0.95 else 2.0 if link >= 0.87 else float(link >= 0.7)
        # One factor of a design may well decide the result.
        return [*signs, (weight / (1 + planned), f"follows {quoted(target)}")]

    def _values(self, name: str) -> Floats:
        """Numbers as they are, and each label as the mean rank of the other results with it."""
        codes = self.table.columns[name].codes[self.rows]
        if self.kinds[name] == "numeric":
            return self.table.parsed(name).values[codes]
        ranks = self._ranked
        others = np.bincount(codes)[codes] - 1
        return (np.bincount(codes, ranks)[codes] - ranks) / np.where(others, others, np.nan)

    @cached_property
    def _is_mostly_planned(self) -> bool:
        return len(self.planned) >= sum(headings.sounds_measured(name) <= 0 for name in self.free)

    @cached_property
    def _is_whole_design(self) -> bool:
        """Whether the planned columns cover their combinations more evenly than chance would."""
        codes = [self.table.columns[name].codes[self.every] for name in self.planned]
        if len(codes) < 2:
            return False
        counts = np.bincount(combinations(codes, len(self.every)))
        pairs = math.comb(len(self.every), 2)
        expected = pairs * math.prod(_pairs(np.bincount(each)) / pairs for each in codes)
        balanced = len(counts) >= 6 and counts.min() == counts.max() > 1
        return bool(balanced or _pairs(counts) < expected - 1.7 * math.sqrt(expected))

    @cached_property
    def _ingredients(self) -> list[str]:
        """The last columns of which the target is a sum or a product, if settings precede them.

        Nothing that was measured fits so well, so the target was worked out from them.
        """
        names = [name for name in self.kinds if self.kinds[name] == "numeric"]
        if not 2 <= len(names) <= _MOST_PREDICTORS:
            return []
        every = np.column_stack([*map(self._values, names), self.results])
        every = every[~np.isnan(every).any(axis=1)]
        positive = every[every[:, -1] > 0]
        for data in (every, np.column_stack([_logs(column) for column in positive.T])):
            *terms, results = data.T
            if len(data) <= len(names) + _FEWEST_ROWS or not np.ptp(results):
                continue
            if (left := _left(results, terms).var() / results.var()) > _EXACT:
                continue
            rests = (_left(results, terms[:j] + terms[j + 1 :]) for j in range(len(names)))
            enough = max(10 * left, _EXACT) * results.var()
            needed = [n for n, rest in zip(names, rests, strict=True) if rest.var() > enough]
            if len(needed) > 1:
                ahead = list(self.kinds)[: list(self.kinds).index(needed[-1]) + 1]
                block = list(takewhile((set(needed) & self.free).__contains__, ahead[::-1]))
                return block if len(block) < len(ahead) else []
        return []

    def _grades(self, name: str) -> bool:
        """Whether its levels cut the results into ranges that touch, as 'poor' and 'good' do.

        A factor that decides the result leaves a gap between them, or has levels of equal size.
        """
        order = np.argsort(self.results, kind="stable")
        codes, results = self.table.columns[name].codes[self.rows][order], self.results[order]
        sizes, cuts = np.unique(codes, return_counts=True)[1], np.flatnonzero(np.diff(codes))
        if len(cuts) != len(sizes) - 1 or not np.ptp(sizes):
            return False
        ways = math.lgamma(len(codes) + 1) - sum(math.lgamma(size + 1) for size in sizes)
        chance = math.lgamma(len(sizes) + 1) - ways
        gaps = np.diff(results)[cuts]
        return bool(chance < math.log(1e-4) and 0 < gaps.min() <= gaps.max() < np.ptp(results) / 5)

    def _responds(self, name: str, settings: list[str]) -> bool:
        """Whether the settings predict it well, but not exactly as they would a derived setting."""
        values, shares = self._values(name), []
        known, others = ~np.isnan(values), settings[:_MOST_PREDICTORS]
        for scale in (np.asarray, _ranks, _logs):
            terms = [term[known] for other in others for term in self._terms(other, scale)]
            if np.ptp(scaled := scale(values[known])):
                shares.append(_left(scaled, terms).var() / scaled.var())
        return bool(0.02 < min(shares) < 0.35)

    def _beyond(self, name: str, others: Iterable[str]) -> float | None:
        """If the others predict this column, its link with the target once they are allowed for.

        Logarithms show a product of the target and the settings, and ranks most other things.
        """
        values = self._values(name)
        known, others = ~np.isnan(values), list(islice(others, _MOST_PREDICTORS))
        size, links = sum(len(self._terms(other, _ranks)) for other in others), []
        for scale in (_ranks, _logs) if 0 < size < known.sum() - _FEWEST_ROWS else ():
            terms = [term[known] for other in others for term in self._terms(other, scale)]
            links.append(_link_beyond(scale(values[known]), scale(self.results[known]), terms))
        return max((link for link in links if link is not None), default=None)

    def _terms(self, name: str, scale: Callable[[Floats], Floats]) -> list[Floats]:
        """For a regression: a number on this scale, or an indicator for each further label."""
        if (name, scale) not in self._known_terms:
            codes = self.table.columns[name].codes[self.rows]
            levels = np.unique(codes)
            terms = [(codes == level) * 1.0 for level in levels[1:_MOST_LEVELS]]
            if self.kinds[name] == "numeric":
                terms = [np.nan_to_num(scale(self._values(name)))]
            self._known_terms[name, scale] = terms
        return self._known_terms[name, scale]


def _link_beyond(values: Floats, results: Floats, terms: list[Floats]) -> float | None:
    spare = len(values) - len(terms) - 1
    if not np.isfinite([values, results]).all():
        return None
    left = _left(np.c_[values, results], terms)
    unexplained = float(left[:, 0] @ left[:, 0] / spare / (values.var(ddof=1) or 1.0))
    # The F statistic, against about its 1% point.
    ratio = 1 + (1 / max(unexplained, 1e-12) - 1) * (len(values) - 1) / len(terms)
    if unexplained > 0.7 or ratio < 1 + 3.5 * math.sqrt(2 / len(terms) + 2 / spare):
        return None
    return _correlation(left[:, 0], left[:, 1], lost=len(terms))


def _left(values: Floats, terms: list[Floats]) -> Floats:
    """What a least-squares fit on these terms leaves unexplained."""
    basis = np.column_stack([np.ones(len(values)), *(t / (np.abs(t).max() or 1) for t in terms)])
    return np.asarray(values - basis @ np.linalg.lstsq(basis, values, rcond=None)[0])


def _logs(values: Floats) -> Floats:
    """Of the sizes. A zero counts as half the smallest."""
    sizes = np.abs(values)
    return np.asarray(np.log(np.maximum(sizes, sizes[sizes > 0].min(initial=1e300) / 2)))


def _ranks(values: Floats) -> Floats:
    """From 1, with the mean rank for ties and NaN for NaN."""
    order = np.sort(values)
    ranks = (order.searchsorted(values) + order.searchsorted(values, "right") + 1) / 2
    return np.where(np.isnan(values), np.nan, ranks)


def _pairs(counts: Ints) -> float:
    return float(counts @ (counts - 1) / 2)


def _correlation(first: Floats, second: Floats, lost: int = 0) -> float:
    """Its size, less one standard error on Fisher's scale."""
    first, second = (each - each.sum() / len(each) for each in (first, second))
    squares = float(first @ first), float(second @ second)
    if (spare := len(first) - lost - 3) < 1 or min(squares) < 1e-18 * len(first):
        return 0.0
    size = min(abs(first @ second) / math.sqrt(squares[0]) / math.sqrt(squares[1]), 0.999)
    return math.tanh(math.atanh(size) - 1 / math.sqrt(spare))


def _is_even(values: Floats) -> bool:
    """Spread as a sampler spreads them, on a plain or a log scale: Kolmogorov's test at 10%."""
    levels = np.sort(values)
    even = np.arange(len(levels)) / (len(levels) - 1)
    scales = [levels, np.log(levels)] if levels[0] > 0 else [levels]
    gap = min(np.abs((each - each[0]) / (each[-1] - each[0]) - even).max() for each in scales)
    return bool(gap < 1.22 / math.sqrt(len(levels)))
