"""The space that a log's runs imply: ranges, steps, levels, totals, and when a setting applies."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats
from askew.errors import Remark, SettingError, SpaceError, Subject
from askew.sheets.goals import typed_number
from askew.spaces.axes import bench_step
from askew.spaces.factors import Choice, Factor, Integer, Real
from askew.spaces.ranges import Setting
from askew.tables.blanks import Condition, explain_blanks, is_nothing
from askew.tables.cells import trimmed
from askew.tables.slips import KnownLabels, stray_value
from askew.wording import quoted

_FEWEST_PLANNED_STEPS = 10
# Past this many columns, only neighbours are tried as the parts of a mixture.
_MOST_FOR_EVERY_SUBSET, _MOST_PARTS = 12, 40
_MOST_ROWS = 300
_WHOLES, _EXACT_SHARE = (1, 100), 0.85
# 1,4-dioxane and N,N-dimethylacetamide are one label each.
_COMMA = re.compile(r"(?<![\d'′]),(?!N['′]?-)|,(?![\d'′,]+-\D|N['′]?-)")

Mixture = tuple[list[str], float]


def assumed_settings(
    runs: pd.DataFrame, labels: Collection[str], log: Collection[str], mixtures: Sequence[Mixture]
) -> dict[str, Setting]:
    """For each column of the runs, which have NaN or None for a blank."""
    factors: dict[str, Factor] = {}
    for name in map(str, runs):
        if name in labels:
            factors[name] = Choice(runs[name].dropna().unique().tolist(), numeric=False)
        else:
            factors[name] = _range(_levels(runs[name]), name in log)
    for names, total in mixtures:
        levels = {name: _levels(runs[name]) for name in names}
        step = min(_step(each) for each in levels.values())
        step = _finest_dividing(step, total)
        factors |= {name: _stepped(each, step) for name, each in levels.items()}
    conditions, settings = explain_blanks(runs), {}
    for name, factor in factors.items():
        when = _when(conditions[name], runs, factors) if name in conditions else ""
        settings[name] = Setting(factor, (), when, runs[name].hasnans and not when, assumed=True)
    return settings


def mixtures_in(numbers: pd.DataFrame) -> list[Mixture]:
    """Columns that add up to the same total on every run, give or take their rounding or a slip.

    Without a minor ingredient, the rest nearly add up too. So the closest sums go first.
    """
    numbers = numbers.loc[:, (numbers >= 0).all() & (numbers.nunique() > 1)].drop_duplicates()
    values = numbers.to_numpy(float)[:_MOST_ROWS]
    possible: list[tuple[float, int, list[int], float]] = []
    spreads = np.ptp(values, axis=0) if len(values) else []
    for parts in map(list, _subsets(values.shape[1])):
        sums = np.sort(values[:, parts].sum(axis=1))
        middle = float(sums[len(sums) // 2])
        exact = np.abs(sums - middle) <= 1e-9 * middle
        if exact.mean() >= _EXACT_SHARE and round(middle, 9) in _WHOLES:
            sums = sums[exact]
        slack = min(0.015 * middle, 0.1 * float(np.median(np.take(spreads, parts))))
        if sums[-1] - sums[0] > 2 * slack:
            continue
        total = _roundest(sums)
        # A few runs may share a sum by chance, but seldom a whole.
        needed = 3 if total in _WHOLES else len(parts) + 3
        if len(np.unique(values[:, parts], axis=0)) >= needed:
            possible.append((round(np.ptp(sums) / middle, 6), len(possible), parts, total))
    found, taken = list[Mixture](), set[int]()
    for _, _, parts, total in sorted(possible):
        if taken.isdisjoint(parts):
            found.append(([str(numbers.columns[j]) for j in parts], total))
            taken.update(parts)
    return found


def doses_in(runs: pd.DataFrame, labels: Collection[str]) -> list[str]:
    """A rule for each amount that is 0 exactly where a label says that there is nothing."""
    rules = []
    for label in labels:
        nothing = runs[label].map(is_nothing).to_numpy(bool)
        if len(words := set(runs[label][nothing])) != 1 or nothing.all():
            continue
        for name in (name for name in map(str, runs) if name not in labels):
            if ((runs[name] == 0) == nothing).all() and (runs[name] >= 0).all():
                dose, word = _named(name), min(words)
                rules.append(f'if {_named(label)} = "{word}" then {dose} = 0 else {dose} > 0')
    return rules


def total_of(mixture: Mixture) -> str:
    return f"{' + '.join(map(_named, mixture[0]))} = {mixture[1]:.12g}"


def with_range(name: str, old: Setting, text: str) -> Setting:
    """From LOW:HIGH or LOW:HIGH:STEP. It keeps its scale and, if the ends allow, its step."""
    if isinstance(old.factor, Choice) and not old.factor.numeric:
        raise SettingError(f"{quoted(name)} holds labels, which have no `range`. Give `levels`.")
    if len(parts := text.split(":")) not in (2, 3):
        raise SettingError(
            f"`range` must read COLUMN=LOW:HIGH or COLUMN=LOW:HIGH:STEP, as in temp=20:120:5, not "
            f"{quoted(text)}."
        )
    low, high, *step = (trimmed(typed_number("`range`", part)) for part in parts)
    was = old.entry() if not isinstance(old.factor, Choice) else {}
    entry = {"low": low, "high": high, "log": was.get("log", False) and low > 0}
    entry["or_zero"] = was.get("or_zero", False) and low > 0
    if not step and low < high and "step" in was:
        usual = bench_step(high - low)
        whole = isinstance(old.factor, Integer) and type(low) is type(high) is int
        fits = _divides(was["step"], high - low) and was["step"] >= usual
        step = [was["step"]] if fits else [1] if whole else []
    try:
        factor = Setting.of(entry | dict(zip(["step"], step, strict=False))).factor
    except SpaceError as error:
        own = f"The range of {quoted(name)}"
        fault = error.message.changed(lambda part: own if isinstance(part, Subject) else None)
        raise SettingError(Remark(fault)) from None
    return replace(old, factor=factor, assumed=False)


def with_levels(name: str, old: Setting, text: str, seen: Collection[Any]) -> Setting:
    """From A,B,C or A;B;C. Labels that were `seen` in runs, and are left out, are retired."""
    parts = text.split(";") if ";" in text else _COMMA.split(text)
    if not (levels := list(dict.fromkeys(filter(None, map(trimmed, parts))))):
        raise SettingError(f"`levels` names none for {quoted(name)}. Write solvent=THF,DMF.")
    if not isinstance(old.factor, Choice) or old.factor.numeric:
        numbers = {trimmed(typed_number(f"A level of {quoted(name)}", each)) for each in levels}
        return replace(old, factor=Choice(sorted(numbers)), assumed=False)
    known = {str(level): level for level in (*seen, *old.retired, *old.factor.levels)}
    near = KnownLabels(label for label in known if label not in levels)
    for label in (label for label in levels if label not in known and near.respelled(label)):
        raise SettingError(
            f"`levels` has {quoted(label)}, but the runs have {quoted(near.respelled(label))}. "
            "Spell it so or, if they differ, list both."
        )
    retired = tuple(level for label, level in known.items() if label not in levels)
    factor = Choice([known.get(label, label) for label in levels], numeric=False)
    return replace(old, factor=factor, retired=retired, assumed=False)


def widened(setting: Setting, value: float, most: float = math.inf) -> tuple[str, str] | None:
    """If the value is at an end of its range that could move: which, and a wider LOW:HIGH."""
    if isinstance(factor := setting.factor, Choice) or (factor.or_zero and not value):
        return None
    low, high, step = factor.low, factor.high, factor.step or bench_step(factor.high - factor.low)
    # An assumed range ends on a step, which may fall just short of a run.
    if value >= high + step or (value <= low - step and value != 0):
        return "beyond", f"{min(low, value):.12g}:{max(high, value):.12g}"
    if high - low <= step:  # two values, as a switch has
        return None
    reach = _multiple((high - low) / 2, step, math.ceil)
    if value >= high:
        end, high = "highest", 3 * high if factor.log else high + reach
        most = min(most, 1) if low >= 0 and factor.high <= 1 else most  # it may be a fraction
        high = max(min(high, most), factor.high)
    elif value <= low and low > 0:  # an amount stays one
        lower = float(f"{low / 3:.1g}") if factor.log else low - reach
        end, low = "lowest", max(lower, min(low, step) if factor.step else 0)
    elif value <= low < 0:
        end, low = "lowest", low - reach
    else:
        return None
    if isinstance(factor, Integer):
        low = math.floor(low)
    return None if (low, high) == (factor.low, factor.high) else (end, f"{low:.12g}:{high:.12g}")


def _levels(column: "pd.Series[Any]") -> Floats:
    """Its distinct numbers, less one that looks like a slip."""
    values = column.dropna().to_numpy(float)
    return np.unique(values[values != stray_value(values)])


def _range(levels: Floats, log: bool) -> Factor:
    if len(levels) == 1:
        return Choice([trimmed(float(levels[0]))])
    whole, positive = _is_whole(levels), levels[levels > 0]
    doubling = whole and len(positive) == len(levels) > 2 and not (np.log2(levels) % 1).any()
    if doubling and levels[-1] >= 16:
        first, last = (int(end).bit_length() - 1 for end in levels[[0, -1]])
        return Choice([2**power for power in range(first, last + 1)])
    if not log or len(positive) < 2:
        return _stepped(levels, _step(levels))
    low, high, or_zero = float(positive[0]), float(positive[-1]), len(positive) < len(levels)
    if whole:
        step = _finest_dividing(bench_step(low, 1), float(np.gcd.reduce(positive.astype(int))))
        return Integer(int(low), int(high), True, int(step), or_zero)

    def inwards(end: float, way: Callable[[Decimal], int]) -> float:
        second_digit = 10 ** math.floor(math.log10(end) - 1)
        return _multiple(end, min(second_digit, bench_step(high - low)), way)

    return Real(inwards(low, math.ceil), inwards(high, math.floor), True, None, or_zero, bench=True)


def _step(levels: Floats) -> float:
    """One that the runs themselves lie on, unless that is finer than anyone would set."""
    width = float(np.ptp(levels)) or 1.0
    exact = [Decimal(f"{level:.12g}") for level in levels[:_MOST_ROWS]]
    digit = Decimal(1).scaleb(
        min(0, *(int(each.normalize().as_tuple().exponent) for each in exact))
    )
    grain = float(math.gcd(*(int(each / digit) for each in exact)) * digit)
    step = _finest_dividing(max(bench_step(width, _FEWEST_PLANNED_STEPS), float(digit)), grain)
    return step if _is_whole(levels) else max(step, bench_step(width))


def _finest_dividing(step: float, number: float) -> float:
    """The step, or the first finer one of 1, 5, 10 and so on that divides the number."""
    while not _divides(step, number):
        step = bench_step(step * 0.9, 1)
    return step


def _divides(step: float, number: float) -> bool:
    return Fraction(f"{number:.12g}") % Fraction(f"{step:.12g}") == 0


def _stepped(levels: Floats, step: float) -> Factor:
    low, high = _multiple(levels[0], step, math.ceil), _multiple(levels[-1], step, math.floor)
    if low >= high:
        return Choice([trimmed(high)])
    if _is_whole(np.array([low, high, step])) and _is_whole(levels):
        return Integer(int(low), int(high), step=int(step))
    return Real(low, high, step=step, bench=True)


def _multiple(number: float, step: float, way: Callable[[Decimal], int]) -> float:
    unit = Decimal(f"{step:.12g}")
    return float(way(Decimal(f"{number:.12g}") / unit) * unit)


def _is_whole(levels: Floats) -> bool:
    return bool(not (levels % 1).any() and np.abs(levels).max() < 1e12)


def _subsets(count: int) -> Iterator[Sequence[int]]:
    """The smallest first."""
    for size in range(2, min(count, _MOST_PARTS) + 1):
        if count <= _MOST_FOR_EVERY_SUBSET:
            yield from combinations(range(count), size)
        else:
            yield from (range(start, start + size) for start in range(count - size + 1))


def _roundest(sums: Floats) -> float:
    """The shortest number that these could all have been meant for."""
    middle = float(np.median(sums))
    slack = max(float(np.ptp(sums)), 1e-9 * middle, 0.002 * middle * (middle % 1 > 0.9))
    rounded = (float(f"{middle:.{digits}g}") for digits in range(1, 13))
    return next(total for total in rounded if abs(total - middle) <= slack)


def _when(unused: Condition, runs: pd.DataFrame, factors: Mapping[str, Factor]) -> str:
    """The opposite of the condition, as a rule."""
    name, factor = _named(unused.column), factors[unused.column]
    if runs[unused.column].hasnans and None not in unused.values:
        filled = runs[runs[unused.column].notna()]
        if filled[unused.column].isin(unused.values).all():
            return f"unused({name})"
        return f"unused({name}) or {_when(unused, filled, factors)}"
    off = [value for value in unused.values if value is not None]
    if isinstance(factor, Choice) and not factor.numeric:
        on = [level for level in factor.levels if level not in off]
        listed, signs = (off, ("!=", "not in")) if 0 < len(off) < len(on) else (on, ("=", "in"))
        words = [f"'{level}'" if '"' in level else f'"{level}"' for level in listed]
        words = [w[1:-1] if re.fullmatch(r".[^\W\d]\w{3,}.|.[a-z]*\d\w*.", w) else w for w in words]
    elif not off:
        return f"{name} >= {runs[unused.column].min():.12g}"
    elif unused.span:
        low, high = unused.span
        return f"{name} > {high:.12g}" if math.isinf(low) else f"{name} < {low:.12g}"
    else:
        words, signs = [f"{value:.12g}" for value in off], ("!=", "not in")
    return (
        f"{name} {signs[0]} {words[0]}"
        if len(words) == 1
        else f"{name} {signs[1]} ({', '.join(words)})"
    )


def _named(name: str) -> str:
    """A name that starts like a number goes in backticks."""
    return f"`{name}`" if name[0] in "0123456789.+-" else name
