"""Which columns of a log were measured, and not chosen.

A measurement taken for a setting shows the model the answer. The table's structure mostly gives it
away: it stands among the results, is no part of the design, or differs between replicates.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import fdtrc

from askew.arrays import Floats, Ints, evenly
from askew.tables import exports, headings
from askew.tables.cells import combinations
from askew.tables.roles import numbers_of
from askew.tables.table import Table
from askew.wording import quoted

_MOST_ROWS, _MOST_LEVELS, _MOST_PREDICTORS, _FEWEST_SPARE_ROWS = 1_000, 24, 30, 5
# A sheet has many columns, and an ordinary one should seldom draw a question.
_CHANCE = 1e-4
_VERDICTS = {"pass", "fail", "passed", "failed", "ok", "good", "bad"}

Scale = Callable[[Floats], Floats]


class Verdict(NamedTuple):
    """`why` a column looks measured. Unless that is `sure`, the user is asked."""

    sure: bool
    why: str


def measurements(
    table: Table, kinds: Mapping[str, str], given: Collection[str], target: str, results: Floats
) -> dict[str, Verdict]:
    """Those of the would-be features that look measured, other than the `given` ones."""
    log, found = _Log(table, kinds, target, results), dict[str, Verdict]()
    if (first := exports.first_metric(table, target)) is not None:
        metrics = table.names[table.names.index(first) :]
        verdict = Verdict(True, "stands among the metrics")
        return {name: verdict for name in metrics if name in kinds and name not in given}
    order = [name for name in table.names if name in kinds or name == target]
    before, after = order[: order.index(target)], order[order.index(target) :]
    worded = len({name[0] for name in order if len(name) > 2}) > 3  # unlike x1, x2, y1 or A, B, C
    if worded and order == sorted(order) and not exports.is_page(table):
        before, after = [name for name in order if name != target], []
    after = [name for name in after if name in kinds]

    def judge(name: str, verdict: Verdict | None) -> bool:
        if verdict is not None and name not in given:
            found[name] = verdict
        return name in found

    # Results stand together, so they are sought outwards from the target.
    while before and judge(before[-1], log.beside_results(before[-1], before[:-1])):
        before.pop()
    for i, name in enumerate(after):
        if before:
            judge(name, log.after_results(name, before, any(v.sure for v in found.values())))
        elif not judge(name, log.ahead_of_settings(name, after[i + 1 :])):
            break
    for name in (name for name in kinds if name not in found):
        judge(name, log.anywhere(name))
    return found if len(found) < len(kinds) else {}  # something must have been chosen


def restated_numbers(numbers: pd.DataFrame, names: list[str]) -> list[str]:
    """Those of these columns that the others fix, as they do coded units, a total or a ratio."""
    numbers = numbers.dropna(axis=1).drop_duplicates()[:_MOST_ROWS]
    kept = {str(n): c.to_numpy(float) for n, c in numbers.items() if not c.isin((0, 1)).all()}
    found = []
    # Coded units go first, and then whichever stands last.
    order = [n for n in reversed(names) if n in kept and len(kept) <= _MOST_PREDICTORS]
    for name in sorted(order, key=lambda name: kept[name].min() != -kept[name].max()):
        others, levels = [kept[n] for n in kept if n != name], len(np.unique(kept[name]))
        # Any two points lie on a line, so two levels show only coded units.
        lined = levels > 2 or kept[name].min() == -kept[name].max()
        fits: list[tuple[Any, list[Any]]] = [(np.asarray, [each]) for each in others if lined]
        fits += [(scale, others) for scale in (np.asarray, _logs) if levels > len(kept) + 2]
        for scale, terms in fits:
            values, spare = scale(kept[name]), len(numbers) - len(terms) - 1
            left = _unexplained(values, list(map(scale, terms))).std()
            if spare >= _FEWEST_SPARE_ROWS and left < 0.005 * values.std():
                found.append(name)
                del kept[name]
                break
    return found


def is_planned(table: Table, name: str, kind: str) -> bool:
    """Labels, a few values that recur, or round ones such as 20, 0.3 and 125."""
    if kind != "numeric":
        return True
    numbers = numbers_of(table, name)[evenly(np.arange(len(table)), 10 * _MOST_ROWS)]
    levels, counts = np.unique(numbers[~np.isnan(numbers)], return_counts=True)
    if len(levels) > max(_MOST_LEVELS, math.sqrt(len(table))):
        return False
    if len(levels) <= 3 or (counts == 1).sum() <= counts.sum() / 4:
        return True
    digits = [f"{abs(level):e}".partition("e")[0].rstrip("0.") for level in levels]
    return bool(np.mean([len(d) <= 1 or (len(d) <= 4 and d[-1] == "5") for d in digits]) >= 0.8)


class _Log:
    """What the cells show, on the rows that have a result. A number is `free` if not planned."""

    def __init__(self, table: Table, kinds: Mapping[str, str], target: str, results: Floats):
        self.table, self.kinds, self.target = table, kinds, target
        self.rows = np.flatnonzero(~np.isnan(results))[:_MOST_ROWS]
        self.results = results[self.rows]
        self.free = {name for name in kinds if not is_planned(table, name, kinds[name])}
        self.training = exports.is_page(table) or headings.is_training_log(table.names)
        self.metrics_first = "arm_name" in table.columns  # as Ax writes them

    def after_results(self, name: str, settings: list[str], after_another: bool) -> Verdict:
        # Any two of a plain name, free values and a result before it are enough.
        sound, free = self._sound(name), name in self.free
        sure = sound > 0 or (sound == 0) + free + after_another > 1
        sure = sure or exports.is_page(self.table) or self._runs_of_design(settings) > 0
        return Verdict(sure, f"stands after {quoted(self.target)}")

    def beside_results(self, name: str, settings: list[str]) -> Verdict | None:
        """For a column between the `settings` and the results."""
        if self.metrics_first:
            return Verdict(True, "stands among the metrics")
        if name not in self.free:
            if settings and self._grades(name):
                return Verdict(True, f"only grades {quoted(self.target)}")
            return Verdict(False, "reads like an observation") if self._observed(name) else None
        if self._sound(name) > 0 or headings.STATISTICS.fullmatch(headings.plain_words(name)):
            return Verdict(True, "is named like a result")
        if not settings:
            return None
        planned = [other for other in settings if other not in self.free]
        # A setting with free values shows that the design is more than its planned columns.
        design_first = len(planned) > 1 and settings[: len(planned)] == planned
        design_first &= all(self._sound(other) >= 0 for other in settings[len(planned) :])
        # Many runs of each combination suggest that further settings tell them apart.
        runs = self._runs_of_design(planned) if design_first else 0
        if runs and any(signs := (runs < 3, self._sound(name) == 0)):
            return Verdict(all(signs), "is no part of the design")
        if self._link(name, [], _ranks) >= 0.9 and self._sound(name) == 0:
            return Verdict(design_first, f"follows {quoted(self.target)}")
        verdict = self._worked_out(name, settings)
        if not verdict and design_first and planned == settings and self._sound(name) == 0:
            # The balance of a mixture has free values too, but follows from the other parts.
            values = self._values(name)
            if _unexplained(values, self._terms(settings, np.asarray)).std() > 0.05 * values.std():
                return Verdict(False, "alone has free values, after the settings")
        return verdict

    def ahead_of_settings(self, name: str, rest: list[str]) -> Verdict | None:
        """For a column after the results, in a table that has those first."""
        if name not in self.free or not rest or self._sound(name) < 0:
            return None
        if self._sound(name) > 0:
            return Verdict(True, "is named like a result")
        if self.metrics_first:
            return Verdict(False, "stands where either a metric or a parameter could")
        return self._worked_out(name, rest)

    def anywhere(self, name: str) -> Verdict | None:
        if name in self.free and self._sound(name) > 0:
            return Verdict(self.training, "is named like a result")
        if (runs := self._replicates) is None:
            return None
        # A setting that was varied within each recipe takes the same few values there, or matters.
        codes, sizes = self._codes(name), np.bincount(runs)
        kept = [frozenset(codes[runs == run]) for run in np.flatnonzero(sizes > 1)]
        varied = Counter(values for values in kept if len(values) > 1)
        if 2 * varied.total() > len(kept) > 2 * max(varied.values()):
            return Verdict(True, "differs between replicates")
        return None

    def _observed(self, name: str) -> bool:
        labels = {str(cell).lower() for cell in self.table.columns[name].values} - {""}
        return self.kinds[name] == "categorical" and (self._sound(name) > 0 or labels <= _VERDICTS)

    def _sound(self, name: str) -> int:
        return headings.sounds_measured(name, self.target, self.training)

    def _codes(self, name: str) -> Ints:
        return self.table.columns[name].codes[self.rows]

    def _values(self, name: str) -> Floats:
        values = self.table.parsed(name).values[self._codes(name)]
        known = values[~np.isnan(values)]
        return np.where(np.isnan(values), np.median(known) if len(known) else 0.0, values)

    @cached_property
    def _replicates(self) -> Ints | None:
        """A number for each stretch of rows that repeat a recipe, if most do and agree."""
        moved = [np.diff(self._codes(name)) != 0 for name in self.kinds]
        held = [each for each in moved if len(each) > 8 and 0.1 < each.mean() <= 0.55]
        # A few of many columns may stay the same by chance.
        if len(held) < max(2, len(moved) / 2):
            return None
        runs = np.r_[0, np.any(held, axis=0).cumsum()]
        within = self.results - (np.bincount(runs, self.results) / np.bincount(runs))[runs]
        repeated = 4 <= runs[-1] <= 0.55 * len(runs)
        return runs if repeated and within.var() < 0.1 * self.results.var() else None

    def _runs_of_design(self, names: list[str]) -> int:
        """How often each combination was run, if these are a factorial or an orthogonal design."""
        columns = [combinations([self._codes(name)], len(self.rows)) for name in names]
        if len(names) < 2 or len(self.rows) < 8 or self.free.intersection(names):
            return 0
        counts = np.bincount(combinations(columns, len(self.rows)))
        usual = int(np.median(counts))
        if len(counts) == math.prod(int(c.max()) + 1 for c in columns) >= 6:
            return usual if (counts == usual).mean() >= 0.8 else 0
        ranks = np.array([_ranks(self._values(n)) for n in names if self.kinds[n] == "numeric"])
        if len(ranks) < 3 or not np.ptp(ranks, axis=1).all():
            return 0
        return usual if np.abs(np.corrcoef(ranks) - np.eye(len(ranks))).max() < 1e-9 else 0

    def _grades(self, name: str) -> bool:
        """Whether its levels cut the results into ranges that touch, as 'poor' and 'good' do.

        A factor that decides the result leaves a gap between them, or has levels of equal size.
        """
        order = np.argsort(self.results, kind="stable")
        codes, results = self._codes(name)[order], self.results[order]
        sizes, cuts = np.unique(codes, return_counts=True)[1], np.flatnonzero(np.diff(codes))
        if self.kinds[name] == "numeric" or len(cuts) != len(sizes) - 1 or not np.ptp(sizes):
            return False
        ways = math.lgamma(len(codes) + 1) - sum(math.lgamma(size + 1) for size in sizes)
        chance, gaps = math.lgamma(len(sizes) + 1) - ways, np.diff(results)[cuts]
        return chance < math.log(_CHANCE) and 0 < gaps.min() <= gaps.max() < np.ptp(results) / 5

    def _worked_out(self, name: str, settings: list[str]) -> Verdict | None:
        """A setting owes nothing to the others, and the target does not follow from it exactly."""
        # A computed benchmark follows exactly from all its settings, the first one too.
        exact = self._gives_target(name) and not self._gives_target(settings[0])
        link = max(self._link(name, settings, scale) for scale in (np.asarray, _ranks, _logs))
        if (exact and self._sound(name) == 0) or (link >= 0.85 and self._depends(name, settings)):
            return Verdict(False, f"goes with {quoted(self.target)} and the other columns")
        if not self.free.intersection(settings) and self._depends(name, settings):
            return Verdict(False, "depends on the settings")
        return None

    def _gives_target(self, name: str) -> bool:
        """Whether the target is a sum or a product of this number and other columns."""
        others, scales = [other for other in self.kinds if other != name], (np.asarray, _logs)
        numeric = self.kinds[name] == "numeric"
        return numeric and max(self._link(name, others, scale) for scale in scales) >= 0.995

    def _depends(self, name: str, others: list[str]) -> bool:
        """Whether the others predict it, by an F test, but not exactly as they would a total."""
        shares = []
        for scale in (np.asarray, _ranks, _logs):
            values, terms = scale(self._values(name)), self._terms(others, scale)
            if (spare := len(values) - len(terms) - 1) < _FEWEST_SPARE_ROWS or not np.ptp(values):
                return False
            shares.append(_unexplained(values, terms).var() / values.var())
        if not terms or not 1e-3 < (share := min(shares)) < 0.4:
            return False
        return bool(fdtrc(len(terms), spare, (1 / share - 1) * spare / len(terms)) < _CHANCE)

    def _link(self, name: str, others: list[str], scale: Scale) -> float:
        """Its correlation with the target, given the others, less two standard errors."""
        terms = self._terms(others, scale)
        if (spare := len(self.rows) - len(terms) - 3) < _FEWEST_SPARE_ROWS:
            return 0.0
        pair = [scale(each) for each in (self._values(name), self.results)]
        left = [_unexplained(each, terms) for each in pair]
        if any(rest.std() <= 1e-6 * each.std() for rest, each in zip(left, pair, strict=True)):
            return 0.0
        size = min(abs(float(np.asarray(np.corrcoef(left))[0, 1])), 1 - 1e-9)
        return math.tanh(math.atanh(size) - 2 / math.sqrt(spare))

    def _terms(self, names: list[str], scale: Scale) -> list[Floats]:
        """For a regression: each number on this scale, and an indicator for each further label."""
        terms = []
        for name in names[-_MOST_PREDICTORS:]:
            if self.kinds[name] == "numeric":
                terms.append(scale(self._values(name)))
            else:
                codes = self._codes(name)
                terms += [(codes == code) * 1.0 for code in np.unique(codes)[1:_MOST_LEVELS]]
        return terms


def _unexplained(values: Floats, terms: list[Floats]) -> Floats:
    """What a least-squares fit on these terms leaves."""
    basis = np.column_stack([np.ones(len(values)), *(t / (np.abs(t).max() or 1) for t in terms)])
    return np.asarray(values - basis @ np.linalg.lstsq(basis, values, rcond=None)[0])


def _logs(values: Floats) -> Floats:
    """Of the sizes. A zero counts as half the smallest."""
    sizes = np.abs(values)
    return np.asarray(np.log(np.maximum(sizes, sizes[sizes > 0].min(initial=1e300) / 2)))


def _ranks(values: Floats) -> Floats:
    return pd.Series(values).rank().to_numpy()
