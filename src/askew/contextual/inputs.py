"""What a caller sends, checked and made into plain JSON.

An error says which field, and which item of a batch.
"""

import base64
import numbers
import reprlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from askew.arrays import Floats
from askew.errors import FieldError, LimitError

Label: TypeAlias = str | int | float
# Tags are sorted. A vector is {"float32": its little-endian bytes in base64}, to keep it small.
Value: TypeAlias = float | str | list[str] | dict[str, str]
# Missing values are left out.
Context: TypeAlias = Mapping[str, Value]

LONGEST_TEXT = 1_000
LONGEST_ID = 200
# Squares and sums of these stay finite.
LARGEST_NUMBER = 1e100
OWN_ID_PREFIX = "askew-"
MOST_FEATURES = 1_024
# Of those, vectors and lists of tags.
MOST_LISTS = 8
LONGEST_VECTOR, MOST_TAGS = 4_096, 1_000
# Dot products of these stay finite in single precision.
LARGEST_IN_VECTOR = 1e15
_PACKED = "float32"


class FieldLimitError(FieldError, LimitError):
    """A field is past one of the stated limits."""


@contextmanager
def within(*field: str | int, prefix: str = "") -> Iterator[None]:
    """Mark any error as belonging to this field, and start its message with `prefix`."""
    try:
        yield
    except FieldError as error:
        raise type(error)(f"{prefix}{error}", *field, *error.field) from None


def shown(value: Any) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a huge number"


def context(given: Any, *field: str | int) -> Context:
    """Numbers become floats, True and False become labels, and None and NaN are left out."""
    field = field or ("context",)
    if given is None:
        return {}
    if type(given).__name__ == "Series" and hasattr(given, "to_dict"):
        given = given.to_dict()
    if not isinstance(given, dict | Mapping):
        raise FieldError(
            f"{field[0]} must be a dict of numbers and labels, such as {{'age': 31}}, "
            f"not {shown(given)}.",
            *field,
        )
    if len(given) > MOST_FEATURES:
        raise FieldLimitError(
            f"{field[0]} has {len(given):,} features, and the limit is {MOST_FEATURES:,}. "
            "Leave some out, or give one label in place of many 0/1 columns.",
            *field,
        )
    checked: dict[str, Value] = {}
    for name, value in given.items():
        name = name if _is_plain(name) else text("A feature's name", name, *field)
        try:
            if (value := _feature(name, value)) is not None:
                checked[name] = value
        except FieldError as error:
            error.field = (*field, name)
            raise
    if (lists := sum(type(value) in (list, dict) for value in checked.values())) > MOST_LISTS:
        raise FieldLimitError(
            f"{field[0]} has {lists} vectors and lists of tags, and the limit is {MOST_LISTS}. "
            "Join some, or leave some out.",
            *field,
        )
    return checked


def as_sent(values: Context) -> dict[str, Any]:
    """A copy of checked features, with each vector as a list."""
    sent: dict[str, Any] = dict(values)
    for name, value in values.items():
        if isinstance(value, list | dict):
            sent[name] = unpacked(value).tolist() if isinstance(value, dict) else list(value)
    return sent


def unpacked(vector: dict[str, str]) -> Floats:
    return np.frombuffer(base64.b64decode(vector[_PACKED]), "<f4")


def length_of(value: Value) -> int:
    """A vector's count of numbers, and 0 for any other value."""
    return len(value[_PACKED].rstrip("=")) * 3 // 16 if isinstance(value, dict) else 0


def check_lengths(values: Context, lengths: dict[str, int], *field: str | int) -> None:
    """Each vector must be as long as the first of its name, which is noted in `lengths`."""
    for name, value in values.items():
        if (length := length_of(value)) and lengths.setdefault(name, length) != length:
            raise FieldError(
                f"Feature {shown(name)} has {length:,} numbers, but until now it had "
                f"{lengths[name]:,}. Give another kind of vector a new name. If the numbers are "
                "ids or tags, send them as text.",
                *field,
                name,
            )


def as_level(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def label(given: Any, *field: str | int) -> Label:
    if isinstance(given, str):
        return text("An action", given, *field)
    if _is_number(given) and _fits(given) and abs(float(given)) < 2**64:
        return int(given) if isinstance(given, numbers.Integral) else float(given)
    raise FieldError(f"An action must be text or a number, not {shown(given)}.", *field)


def decision_id(given: Any, field: str = "id") -> str:
    """Ids are compared as text, so 17 and "17" are the same."""
    whole = _is_number(given) and isinstance(given, numbers.Integral) and abs(int(given)) < 2**128
    if whole or type(given).__name__ == "UUID":
        return str(given)
    if not isinstance(given, str) or not 0 < len(given) <= LONGEST_ID:
        raise FieldError(
            f"{field} must be a whole number, or text of 1 to {LONGEST_ID} characters, "
            f"not {shown(given)}.",
            field,
        )
    return text(field, given, field)


def reward(given: Any, field: str = "reward") -> float:
    if isinstance(given, bool | np.bool_) or (_is_number(given) and _fits(given)):
        return float(given)
    raise FieldError(
        f"{field} must be a finite number, at most {LARGEST_NUMBER:g} in size, not {shown(given)}.",
        field,
    )


def text(what: str, given: Any, *field: str | int) -> str:
    if not isinstance(given, str):
        raise FieldError(f"{what} must be text, not {shown(given)}.", *field)
    if len(given) > LONGEST_TEXT:
        raise FieldLimitError(
            f"{what} has {len(given):,} characters, and the limit is {LONGEST_TEXT:,}. "
            "Shorten it, or send a hash of it.",
            *field,
        )
    if "\0" in given or given.encode(errors="ignore").decode() != given:
        raise FieldError(
            f"{what} is {shown(given)}, with a NUL or half a surrogate pair. Remove that.", *field
        )
    return str.__str__(given)


def _is_plain(value: Any) -> bool:
    """Whether it is text that needs no closer look."""
    return (
        type(value) is str and value.isascii() and len(value) <= LONGEST_TEXT and "\0" not in value
    )


def _is_number(value: Any) -> bool:
    if isinstance(value, Decimal):
        return not value.is_nan()
    return isinstance(value, float | int | numbers.Real) and not isinstance(value, bool)


def _feature(name: str, value: Any) -> Value | None:
    if type(value) in (float, int) and abs(value) <= LARGEST_NUMBER:
        return float(value)
    if _is_plain(value):
        return str(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, bool | np.bool_):
        return str(bool(value))
    if isinstance(value, str):
        return text(f"Feature {shown(name)}", value)
    if _is_number(value):
        if value != value:
            return None
        if _fits(value):
            return float(value)
        remedy = f"Give a finite number, at most {LARGEST_NUMBER:g} in size, or None if unknown."
    elif isinstance(value, dict) and list(value) == [_PACKED]:
        return _vector(name, _decoded(name, value[_PACKED]))
    elif isinstance(value, list | tuple | set | frozenset) or hasattr(value, "__array__"):
        return _list(name, value)
    else:
        remedy = (
            "Give a number, a label or a list of either, and give each part of a dict or date its "
            "own name."
        )
    raise FieldError(f"Feature {shown(name)} is {shown(value)}. {remedy}")


def _list(name: str, given: Any) -> Value | None:
    """A list of text is tags, and a list of numbers is a vector."""
    what = f"Feature {shown(name)}"
    if hasattr(given, "__array__"):
        given = np.asarray(given)
        if given.dtype.kind not in "biufUOT" or given.size not in (1, max(given.shape, default=1)):
            raise FieldError(
                f"{what} is an array of {given.dtype}, with shape {given.shape}. Give one row of "
                "numbers, or of text."
            )
        if not given.ndim:
            return _feature(name, given.item())
        given = given.ravel()
    if not len(given):
        return []
    is_tags = isinstance(next(iter(given)), str)
    if len(given) > (most := MOST_TAGS if is_tags else LONGEST_VECTOR):
        raise FieldLimitError(
            f"{what} has {len(given):,} {'tags' if is_tags else 'numbers'}, and the limit is "
            f"{most:,}. Shorten it."
        )
    if isinstance(given, np.ndarray) and given.dtype.kind in "biuf":
        return _vector(name, given)
    allowed = str if is_tags else (numbers.Real, Decimal, np.bool_)
    if strays := {kind for kind in set(map(type, given)) if not issubclass(kind, allowed)}:
        position, stray = next((i, part) for i, part in enumerate(given) if type(part) in strays)
        raise FieldError(
            f"{what} has {shown(stray)} at position {position}. A list must be all text (tags) "
            "or all numbers (a vector)."
        )
    if is_tags:
        return sorted({text(f"A tag of {shown(name)}", tag) for tag in given})
    if isinstance(given, set | frozenset):
        raise FieldError(f"{what} is a set of numbers. Give a list for a vector, or text for tags.")
    return _vector(name, given)


def _vector(name: str, given: Any) -> dict[str, str]:
    try:
        values = np.asarray(given, float)
    except (OverflowError, ValueError):
        values = np.array([float(part) if _fits(part) else np.inf for part in given])
    if not (sound := np.abs(values) <= LARGEST_IN_VECTOR).all():
        position = int(sound.argmin())
        raise FieldError(
            f"Feature {shown(name)} has {values[position]:g} at position {position}. A vector's "
            f"numbers must be finite, and at most {LARGEST_IN_VECTOR:g} in size. If it is "
            "unknown, give None for the whole vector."
        )
    return {_PACKED: _in_base64(values.astype("<f4").tobytes())}


@lru_cache(maxsize=1 << 11)
def _in_base64(data: bytes) -> str:
    """Cached, so that the decisions kept in memory share a vector that recurs."""
    return base64.b64encode(data).decode()


def _decoded(name: str, given: Any) -> Floats:
    try:
        values = np.frombuffer(base64.b64decode(given, validate=True), "<f4")
    except (TypeError, ValueError):
        values = np.zeros(0)
    if not 0 < len(values) <= LONGEST_VECTOR:
        raise FieldError(
            f"Feature {shown(name)} must hold 1 to {LONGEST_VECTOR:,} little-endian float32 "
            "numbers, in base64. Or give a plain list."
        )
    return values


def _fits(value: Any) -> bool:
    try:
        return abs(float(value)) <= LARGEST_NUMBER
    except (OverflowError, ValueError):
        return False
