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
from typing import Any, Literal, TypeAlias

import numpy as np

from askew.arrays import Floats
from askew.errors import FieldError, LimitError

Label: TypeAlias = str | int | float
Kind: TypeAlias = Literal["number", "label", "tags", "vector"]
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
def item(position: int) -> Iterator[None]:
    """Mark any error as belonging to this item of a batch."""
    try:
        yield
    except FieldError as error:
        raise type(error)(f"Item {position}: {error}", position, *error.field) from None


def shown(value: Any) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a huge number"


def context(given: Any, *field: str | int) -> Context:
    """Numbers become floats, True and False become labels, and None and NaN are left out."""
    field = field or ("context",)
    if type(given) is not dict:
        given = _as_mapping(given, field)
    if len(given) > MOST_FEATURES:
        raise FieldLimitError(
            f"{field[0]} has {len(given):,} features, and the limit is {MOST_FEATURES:,}. "
            "Leave some out, or give one label in place of many 0/1 columns.",
            *field,
        )
    checked: dict[str, Value] = {}
    lists = 0
    for name, value in given.items():
        if not (type(name) is str and _is_plain(name)):
            name = text("A feature's name", name, *field)
        kind = type(value)
        if kind is str and _is_plain(value):
            checked[name] = value
        elif (kind is float or kind is int) and -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
            checked[name] = float(value)
        elif (other := _feature(name, value, field)) is not None:
            checked[name] = other
            lists += isinstance(other, list | dict)
    if lists > MOST_LISTS:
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


def kind_of(value: Value) -> Kind:
    if isinstance(value, list | dict):
        return "tags" if isinstance(value, list) else "vector"
    return "label" if isinstance(value, str) else "number"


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


def decision_id(given: Any) -> str:
    """Ids are compared as text, so 17 and "17" are the same."""
    if _is_number(given) and isinstance(given, numbers.Integral) and abs(int(given)) < 2**128:
        return str(given)
    if type(given).__name__ == "UUID":
        return str(given)
    if not isinstance(given, str) or not 0 < len(given) <= LONGEST_ID:
        raise FieldError(
            f"id must be a whole number, or text of 1 to {LONGEST_ID} characters, "
            f"not {shown(given)}.",
            "id",
        )
    return text("id", given, "id")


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


def _is_plain(value: str) -> bool:
    return value.isascii() and len(value) <= LONGEST_TEXT and "\0" not in value


def _is_number(value: Any) -> bool:
    if isinstance(value, Decimal):
        return not value.is_nan()
    return isinstance(value, float | int | numbers.Real) and not isinstance(value, bool)


def _as_mapping(given: Any, field: tuple[str | int, ...]) -> Any:
    if given is None:
        return {}
    if isinstance(given, Mapping):
        return given
    if type(given).__name__ == "Series" and hasattr(given, "to_dict"):
        return given.to_dict()
    raise FieldError(
        f"{field[0]} must be a dict of numbers and labels, such as {{'age': 31}}, "
        f"not {shown(given)}.",
        *field,
    )


def _feature(name: str, value: Any, field: tuple[str | int, ...]) -> Value | None:
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, bool | np.bool_):
        return str(bool(value))
    if isinstance(value, str):
        return text(f"Feature {shown(name)}", value, *field, name)
    if _is_number(value):
        if value != value:
            return None
        if _fits(value):
            return float(value)
        remedy = f"Give a finite number, at most {LARGEST_NUMBER:g} in size, or None if unknown."
    elif isinstance(value, dict) and list(value) == [_PACKED]:
        return _vector(name, _decoded(name, value[_PACKED], field), field)
    elif isinstance(value, list | tuple | set | frozenset) or hasattr(value, "__array__"):
        return _list(name, value, field)
    else:
        remedy = (
            "Give a number, a label or a list of either, and give each part of a dict or date its "
            "own name."
        )
    raise FieldError(f"Feature {shown(name)} is {shown(value)}. {remedy}", *field, name)


def _list(name: str, given: Any, field: tuple[str | int, ...]) -> Value | None:
    """A list of text is tags, and a list of numbers is a vector."""
    what = f"Feature {shown(name)}"
    if hasattr(given, "__array__"):
        given = np.asarray(given)
        if given.dtype.kind not in "biufUOT" or given.size not in (1, max(given.shape, default=1)):
            raise FieldError(
                f"{what} is an array of {given.dtype}, with shape {given.shape}. Give one row of "
                "numbers, or of text.",
                *field,
                name,
            )
        if not given.ndim:
            return _feature(name, given.item(), field)
        given = given.ravel()
    if not len(given):
        return []
    is_tags = isinstance(next(iter(given)), str)
    if len(given) > (most := MOST_TAGS if is_tags else LONGEST_VECTOR):
        raise FieldLimitError(
            f"{what} has {len(given):,} {'tags' if is_tags else 'numbers'}, and the limit is "
            f"{most:,}. Shorten it.",
            *field,
            name,
        )
    if isinstance(given, np.ndarray) and given.dtype.kind in "biuf":
        return _vector(name, given, field)
    allowed = str if is_tags else (numbers.Real, Decimal, np.bool_)
    if strays := {kind for kind in set(map(type, given)) if not issubclass(kind, allowed)}:
        position, stray = next((i, part) for i, part in enumerate(given) if type(part) in strays)
        raise FieldError(
            f"{what} has {shown(stray)} at position {position}. A list must be all text (tags) "
            "or all numbers (a vector).",
            *field,
            name,
        )
    if is_tags:
        return sorted({text(f"A tag of {shown(name)}", tag, *field, name) for tag in given})
    if isinstance(given, set | frozenset):
        raise FieldError(
            f"{what} is a set of numbers. Give a list for a vector, or text for tags.", *field, name
        )
    return _vector(name, given, field)


def _vector(name: str, given: Any, field: tuple[str | int, ...]) -> dict[str, str]:
    try:
        values = np.asarray(given, float)
    except (OverflowError, ValueError):
        values = np.array([float(part) if _fits(part) else np.inf for part in given])
    if not (sound := np.abs(values) <= LARGEST_IN_VECTOR).all():
        position = int(sound.argmin())
        raise FieldError(
            f"Feature {shown(name)} has {values[position]:g} at position {position}. A vector's "
            f"numbers must be finite, and at most {LARGEST_IN_VECTOR:g} in size. If it is "
            "unknown, give None for the whole vector.",
            *field,
            name,
        )
    return {_PACKED: _in_base64(values.astype("<f4").tobytes())}


@lru_cache(maxsize=1 << 11)
def _in_base64(data: bytes) -> str:
    """Cached, so that the decisions kept in memory share a vector that recurs."""
    return base64.b64encode(data).decode()


def _decoded(name: str, given: Any, field: tuple[str | int, ...]) -> Floats:
    try:
        values = np.frombuffer(base64.b64decode(given, validate=True), "<f4")
    except (TypeError, ValueError):
        values = np.zeros(0)
    if not 0 < len(values) <= LONGEST_VECTOR:
        raise FieldError(
            f"Feature {shown(name)} must hold 1 to {LONGEST_VECTOR:,} little-endian float32 "
            "numbers, in base64. Or give a plain list.",
            *field,
            name,
        )
    return values


def _fits(value: Any) -> bool:
    try:
        return abs(float(value)) <= LARGEST_NUMBER
    except (OverflowError, ValueError):
        return False
