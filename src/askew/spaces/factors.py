"""What a user declares about each side of a box."""

import numbers
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, cast

from askew import checks
from askew.arrays import plain
from askew.errors import Remark, SpaceError, Subject
from askew.spaces.constraints import Rule
from askew.spaces.descriptors import Descriptors

# Beyond these, floating point cannot tell neighbouring values apart.
_LARGEST_WHOLE = 2**53
_FINEST_SHARE = 1e-13
_LARGEST = 1e150


@dataclass(frozen=True)
class Real:
    """A number from `low` to `high`, searched through its logarithm if `log`.

    With a `step`, the values are low, low + step, and so on. Without one, suggestions are rounded
    to about four digits of the range. With `or_zero`, it may also be left out: exactly 0.

    A factor from 0 that a rule counts, or compares with 0, is either 0 or at least ten of its last
    digit, unless `or_zero` sets that least amount. One that constraints confine gets more digits,
    and up to 15 if no short decimals meet an equality such as 3*a = 1.

    A `bench` factor is set by hand. Without a step it is rounded to about a hundredth of its range,
    or to two digits on a log scale. A run that missed an end of it by a hair counts as inside.

    Any factor may apply only `when` a condition on the others holds, such as "model = svm".
    Elsewhere it is left out of a design's params.
    """

    low: float
    high: float
    log: bool = False
    step: float | None = None
    or_zero: bool = False
    bench: bool = field(default=False, kw_only=True, repr=False)
    when: str | Rule | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name in ("low", "high") if self.step is None else ("low", "high", "step"):
            number = checks.finite(f"A Real's {name}", getattr(self, name), SpaceError)
            object.__setattr__(self, name, number)
        _check_range(self)
        largest = max(abs(self.low), abs(self.high))
        finest = self.step or (self.high - self.low) / 1000
        if largest > _LARGEST or 0 < finest < max(_FINEST_SHARE * largest, 1 / _LARGEST):
            raise _faulty(
                self,
                "is too large or too fine for floating point. Change its unit, or measure it "
                "from a nearer origin.",
            )


@dataclass(frozen=True)
class Integer:
    """A whole number from `low` to `high`, both included, in steps of `step`; or 0 if `or_zero`."""

    low: int
    high: int
    log: bool = False
    step: int = 1
    or_zero: bool = False
    when: str | Rule | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name in ("low", "high", "step"):
            given = getattr(self, name)
            number = checks.finite(f"An Integer's {name}", given, SpaceError)
            if not number.is_integer() or abs(given) > _LARGEST_WHOLE:
                raise SpaceError(
                    f"An Integer's {name} must be a whole number of size 2**53 or less, "
                    f"not {given!r}. Use a Real for other values."
                )
            object.__setattr__(self, name, int(given))
        _check_range(self)


@dataclass(frozen=True, init=False)
class Choice:
    """One of the `levels`: text, numbers, True, False or None.

    Levels that are all numbers are a quantity, with an order and a place in constraints.
    `numeric=False` makes them plain labels, as for the numbers of three ovens. So do
    `descriptors`: a table, a file or a dict that has a row of properties for each label.
    `retired` labels are no longer on offer, but conditions and rules may still name them.
    """

    levels: tuple[Any, ...]
    numeric: bool
    descriptors: Descriptors | None = field(default=None, repr=False)
    when: str | Rule | None = field(default=None, repr=False)
    retired: tuple[Any, ...] = field(default=(), repr=False)

    def __init__(
        self,
        levels: Iterable[Any],
        numeric: bool | None = None,
        *,
        descriptors: Any = None,
        when: str | Rule | None = None,
        retired: Iterable[Any] = (),
    ) -> None:
        if isinstance(levels, str | bytes | Set) or not isinstance(levels, Iterable):
            raise SpaceError(f"A Choice takes a list of levels, in order, not {levels!r}.")
        listed, seen = tuple(map(plain, levels)), set()
        if not listed:
            raise SpaceError("A Choice has no levels. Give at least one.")
        if isinstance(retired, str) or not isinstance(retired, Iterable):
            raise SpaceError(f"`retired` takes a list of levels, not {retired!r}.")
        object.__setattr__(self, "retired", tuple(map(plain, retired)))
        _set_when(self, when)
        for level in (*listed, *self.retired):
            if isinstance(level, float):
                checks.finite("A Choice's level", level, SpaceError)
            elif not isinstance(level, str | int | None):
                raise SpaceError(
                    f"A Choice's level must be text, a number, True, False or None, not "
                    f"{level!r}. List a name for it instead."
                )
            if level in seen:
                raise SpaceError(f"A Choice lists {level!r} twice. Remove one.")
            seen.add(level)
        quantity = all(isinstance(v, numbers.Real) and not isinstance(v, bool) for v in listed)
        if numeric and not quantity:
            raise SpaceError(f"The levels {listed!r} are not all numbers. Leave `numeric` out.")
        if descriptors is not None:
            if numeric:
                raise SpaceError("Only labels have `descriptors`. Leave `numeric` out.")
            object.__setattr__(self, "descriptors", Descriptors.of(descriptors, listed))
            quantity = False
        object.__setattr__(self, "levels", listed)
        object.__setattr__(self, "numeric", quantity if numeric is None else bool(numeric))
        if self.numeric and max(map(abs, listed)) > _LARGEST:
            raise SpaceError(f"A Choice has a level beyond {_LARGEST:g}. Change its unit.")


Factor = Real | Integer | Choice
_KINDS: dict[str, type[Factor]] = {"real": Real, "integer": Integer, "choice": Choice}


def is_bench(factor: Factor) -> bool:
    return isinstance(factor, Real) and factor.bench


def is_within(factor: Real | Integer, value: float, dust: float = 0.0) -> bool:
    return factor.low - dust <= value <= factor.high + dust or (factor.or_zero and value == 0)


def factor_spec(factor: Factor) -> dict[str, Any]:
    fields = {k: list(v) if isinstance(v, tuple) else v for k, v in vars(factor).items()}
    if "descriptors" in fields:
        fields["descriptors"] = cast(Descriptors, fields["descriptors"]).to_spec()
    fields["when"] = str(factor.when or "")
    for key in ("or_zero", "bench", "when", "retired"):
        if not fields.get(key, True):
            del fields[key]  # so that other boxes are stored as they always were
    return {"kind": next(k for k, kind in _KINDS.items() if isinstance(factor, kind)), **fields}


def factor_from_spec(spec: Mapping[str, Any]) -> Factor:
    fields = {k: v for k, v in spec.items() if k not in ("kind", "name")}
    if "descriptors" in fields:
        fields["descriptors"] = Descriptors.from_spec(fields["descriptors"])
    return _KINDS[spec["kind"]](**fields)


def _set_when(factor: Factor, when: Any) -> None:
    if not isinstance(when, str | Rule | None):
        raise SpaceError(f'`when` is text, such as "model = svm", not {when!r}.')
    object.__setattr__(factor, "when", when.strip() or None if isinstance(when, str) else when)


def _check_range(factor: Real | Integer) -> None:
    _set_when(factor, factor.when)
    for flag, remedy in (("log", " Give a step as step=..."), ("or_zero", "")):
        if plain(value := getattr(factor, flag)) not in (True, False):
            raise SpaceError(f"{factor}: {flag} must be True or False.{remedy}")
        object.__setattr__(factor, flag, bool(value))
    if factor.or_zero and factor.low <= 0:
        raise _faulty(factor, "may be left out, so `low` is the least amount. Raise it above 0.")
    if factor.low > factor.high:
        raise _faulty(factor, "has `low` above `high`. Swap them.")
    if factor.log and factor.low <= 0:
        raise _faulty(factor, "is on a log scale, so `low` must be above 0. Raise it.")
    if factor.step is not None and factor.step <= 0:
        raise _faulty(factor, "needs a step above 0.")
    if factor.step and 0 < (factor.high - factor.low) * (1 + 1e-9) < factor.step:
        raise _faulty(factor, "has a step longer than its range. Shorten the step.")


def _faulty(factor: Real | Integer, fault: str) -> SpaceError:
    return SpaceError(Remark(Subject(factor), f" {fault}"))
