"""Checks on arguments, made at the door. Each returns the value as a plain Python type."""

import math
import numbers
from collections.abc import Collection, Iterable
from decimal import Decimal
from typing import Any, TypeVar

import numpy as np

from askew.arrays import Floats, Ints
from askew.errors import AskewError, SettingError

T = TypeVar("T")


def finite(name: str, value: Any, error: type[AskewError] = SettingError) -> float:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, float | numbers.Real | Decimal | np.bool_):
        try:
            if math.isfinite(value):
                return float(value)
        except OverflowError:
            pass
    raise error(f"{name} must be a finite number, not {value!r}.")


def positive(name: str, value: Any) -> float:
    if (number := finite(name, value)) <= 0:
        raise SettingError(f"{name} must be above 0, not {value!r}.")
    return number


def non_negative(name: str, value: Any) -> float:
    if (number := finite(name, value)) < 0:
        raise SettingError(f"{name} must be 0 or more, not {value!r}.")
    return number


def probability(name: str, value: Any) -> float:
    if not 0 < (number := finite(name, value)) < 1:
        raise SettingError(f"{name} must be strictly between 0 and 1, not {value!r}.")
    return number


def whole(name: str, value: Any, least: int = 0) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < least:
        raise SettingError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def one_of(name: str, value: T, options: Collection[T]) -> T:
    if not any(value == option for option in options):
        listed = ", ".join(map(repr, options))
        raise SettingError(f"{name} must be one of {listed}, not {value!r}.")
    return value


def points(name: str, value: Any) -> Floats:
    """An (n, d) array of finite numbers. A flat list is n points in one dimension."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError) as error:
        raise SettingError(f"{name} must be an (n, d) array of numbers: {error}") from None
    if array.ndim == 1:
        array = array[:, None]
    if array.ndim != 2:
        raise SettingError(f"{name} must be an (n, d) array, not one of shape {array.shape}.")
    if not np.isfinite(array).all():
        row, column = np.argwhere(~np.isfinite(array))[0]
        raise SettingError(
            f"{name} has {array[row, column]} in row {row}, column {column}. "
            "Replace it with a finite number, or leave the row out."
        )
    return array


def indices(name: str, value: Any, size: int) -> Ints:
    """Distinct row positions below `size`, in order, from positions or from a boolean mask."""
    if not isinstance(value, Iterable):
        raise SettingError(f"{name} must be a list of row positions, not {value!r}.")
    array = np.asarray(value if hasattr(value, "__array__") else list(value))
    if array.dtype == bool and array.shape == (size,):
        array = np.flatnonzero(array)
    if array.size == 0:
        raise SettingError(f"{name} is empty. Offer at least one row.")
    if array.ndim != 1 or array.dtype.kind not in "iu":
        raise SettingError(f"{name} must list row positions as whole numbers, counted from 0.")
    if len(outside := array[(array < 0) | (array >= size)]):
        raise SettingError(f"{name} has row {outside[0]}, but the rows are 0 to {size - 1}.")
    return np.unique(array)
