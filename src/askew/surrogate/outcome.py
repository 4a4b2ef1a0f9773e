"""What is wanted of something that a run measures."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from askew import checks
from askew.errors import Remark, SettingError, Subject
from askew.tables.headings import plain_words

# The share of its range by which error of measurement can take a result past a bound.
_SLACK = 0.1
_PERCENTAGE = re.compile(
    r"\b(?:pct|percent|percentage)\b"
    r"|\b(?:yield|conversion|conv|purity|selectivity|recovery|viability|accuracy|ee)$"
)


@dataclass(frozen=True, repr=False)
class Outcome:
    """A goal ("max", "min", or a value to be `near`), limits to meet, or both.

    `bounds` are what a result can be, such as (0, 100) or (0, None). `noise` is a result's
    standard deviation, if it is known. `weight` is the worth of a gain across the whole of this
    goal's range, for one winner among several goals. With no goal or limit, it is only forecast.

    Forecasts keep within the bounds, and the search expects no gain beyond them. A result up to a
    tenth of the range outside, such as 101%, is kept as it is, and one further out is refused.
    Without bounds, an outcome with three results and no negative one is not forecast below zero.
    Limits include their ends. Beside a goal with a weight, one with none has 1.

    A `binary` outcome is 0 or 1, and its forecasts and limits are chances of a 1. That is inferred
    while every result is 0 or 1. One with `log` is modelled by ratios, which is inferred where
    results span decades. Give False to rule either out.

    One with a `formula`, such as "ligand.price * loading", follows from the factors. It is known
    for every design, and is never told.
    """

    goal: str | None = None
    _: KW_ONLY
    near: float | None = None
    at_least: float | None = None
    at_most: float | None = None
    bounds: tuple[float | None, float | None] | None = None
    noise: float | None = None
    weight: float | None = None
    binary: bool | None = None
    log: bool | None = None
    formula: str | None = None

    def __post_init__(self) -> None:
        if self.goal is not None:
            checks.one_of("goal", self.goal, ("max", "min"))
        if self.formula is not None and not (
            isinstance(self.formula, str) and self.formula.strip()
        ):
            raise SettingError(f'`formula` is text, such as "2 * a + b", not {self.formula!r}.')
        for name in ("binary", "log"):
            checks.one_of(name, getattr(self, name), (True, False, None))
        numbers = dict.fromkeys(("near", "at_least", "at_most"), checks.finite)
        for name, check in (*numbers.items(), ("noise", checks.non_negative)):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, check(name, value))
        if self.weight is not None:
            object.__setattr__(self, "weight", checks.positive("weight", self.weight))
        object.__setattr__(self, "bounds", _checked_bounds(self.bounds))
        if fault := self._contradiction():
            raise SettingError(Remark(Subject(repr(self)), f" {fault}"))

    def __repr__(self) -> str:
        given = [f"{name}={value!r}" for name, value in self.to_spec().items()]
        return f"Outcome({', '.join(given).removeprefix('goal=')})"

    def __str__(self) -> str:
        """In words, such as "max, at least 80"."""
        numbers = {"near": self.near, "at least": self.at_least, "at most": self.at_most}
        words = [f"{word} {number:.12g}" for word, number in numbers.items() if number is not None]
        return ", ".join([self.goal, *words] if self.goal else words) or "recorded"

    def to_spec(self) -> dict[str, Any]:
        """The arguments that were given."""
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name)) is not None}

    @property
    def is_goal(self) -> bool:
        return self.goal is not None or self.near is not None

    @property
    def is_limited(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    @property
    def limits(self) -> tuple[float, float]:
        return _interval(self.at_least, self.at_most)

    @property
    def possible(self) -> tuple[float, float]:
        """The bounds, infinite where there is none."""
        low, high = (0.0, 1.0) if self.binary else _interval(*self.bounds or (None, None))
        return max(low, 0.0) if self.log else low, high

    @property
    def may_be_binary(self) -> bool:
        """A limit at 0 or 1 is one on a flag, since no chance could be shown to meet it."""
        if self.binary is not None:
            return self.binary
        return not (self.log or self._unlike_a_chance())

    @property
    def sign(self) -> float:
        """−1 if less is better, as it is for a minimum and under a lone upper limit."""
        capped = not self.is_goal and self.at_least is None and self.at_most is not None
        return -1.0 if self.goal == "min" or capped else 1.0

    def signed(self, interval: tuple[float, float]) -> tuple[float, float]:
        """An interval in the user's terms, as one in which more is better, or the reverse."""
        return interval if self.sign > 0 else (-interval[1], -interval[0])

    def impossible(self, reading: float, others: Iterable[float] = ()) -> str:
        """Why a result cannot be right, if so. One a little past a bound, such as 101%, can."""
        low, high = self.possible
        if self.binary and reading not in (0, 1):
            return "is neither 0 nor 1. Give 1 for a pass and 0 for a fail, or leave out `binary`."
        if low <= reading <= high:
            return ""
        if self.log and reading < 0:
            return "is negative, so it has no log. Correct it, or leave out `log`."
        span, bound = high - low, low if reading < low else high
        if span == math.inf:
            span = max((abs(other - bound) for other in others), default=0.0) or abs(bound) or 1.0
        if abs(reading - bound) <= _SLACK * span:
            return ""
        return (
            f"is far {'below' if reading < low else 'above'} its bound of {bound:.12g}. Correct it "
            "or, if it is right, widen `bounds`."
        )

    def _contradiction(self) -> str:
        (least, most), (low, high) = self.limits, self.possible
        if self.goal is not None and self.near is not None:
            return "has both a direction and a value to be near. Choose one."
        if least > most:
            return "has limits that contradict each other. Put the lower below the upper."
        if least == most:
            return "has limits with no room between them. Widen them, or use `near`."
        if least > high or most < low:
            return "has a limit that nothing within its bounds can meet. Change one of them."
        if self.near is not None and not max(least, low) <= self.near <= min(most, high):
            return "is to be near a value outside its own limits or bounds. Change one of them."
        if self.binary and (self.log or self._unlike_a_chance()):
            return (
                "is a chance, which takes no `log`, `noise` or other `bounds`, and only limits "
                "between 0 and 1, such as 0.9. Leave out one or the other."
            )
        if self.formula and (self.noise or self.binary or self.log):
            return "has a formula, so it is exact. Leave out `noise`, `binary` and `log`."
        if self.weight is not None and not self.is_goal:
            return "has a weight, but no goal to weigh. Give it one, or leave out `weight`."
        return ""

    def _unlike_a_chance(self) -> bool:
        marks = (mark for mark in (self.near, self.at_least, self.at_most) if mark is not None)
        ranged = self.bounds not in (None, (0, 1), (0, None))
        return self.noise is not None or ranged or not all(0 < mark < 1 for mark in marks)


def is_percentage(name: str) -> bool:
    """Whether an outcome of this name is one, unless its results show otherwise."""
    return "%" in name or bool(_PERCENTAGE.search(plain_words(name)))


def is_plain(outcomes: Mapping[str, Outcome]) -> bool:
    """Whether there is just one, to maximise or to minimise."""
    first, *others = outcomes.values()
    return not others and first.goal is not None and not first.is_limited


def _interval(low: float | None, high: float | None) -> tuple[float, float]:
    return -math.inf if low is None else low, math.inf if high is None else high


def _checked_bounds(bounds: Any) -> tuple[float | None, float | None] | None:
    if bounds is None:
        return None
    if not isinstance(bounds, tuple | list) or len(bounds) != 2:
        raise SettingError(
            f"`bounds` must be a pair such as (0, 100) or (0, None), not {bounds!r}."
        )
    low, high = (
        None if end in (None, side * math.inf) else checks.finite("A bound", end)
        for side, end in zip((-1, 1), bounds, strict=True)
    )
    if low is not None and high is not None and low >= high:
        raise SettingError(f"`bounds` must have the lower one first, unlike {bounds!r}.")
    return None if low is None and high is None else (low, high)
