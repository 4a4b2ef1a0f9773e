"""Array types, and what all numerical code shares: ties, ranks, chunks and plain Python values."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]

TIE = 1e-9
_CHUNK_CELLS = 1 << 15
_SHORTEST_CHUNK = 256


def argmax(scores: Floats) -> int:
    """The lowest index whose score is within a relative 1e-9 of the best.

    Symmetric problems tie exactly in theory and differ by rounding in practice.
    """
    top = float(scores[scores.argmax()])
    return int((scores >= top - TIE * abs(top)).argmax())


def chunks(length: int, width: int) -> Iterator[slice]:
    """Slices of `length` rows, short enough that a chunk by `width` block stays in cache."""
    step = max(_SHORTEST_CHUNK, _CHUNK_CELLS // max(width, 1))
    return (slice(start, min(start + step, length)) for start in range(0, length, step))


def plain(value: Any) -> Any:
    """A NumPy scalar as the Python value that prints and stores cleanly."""
    return to_python(value) if isinstance(value, np.generic) else value


def to_python(values: Any) -> Any:
    """`tolist`, but that would turn a time in nanoseconds into a bare integer."""
    kind = values.dtype.kind
    return (values.astype(f"{kind}8[us]") if kind in "Mm" else values).tolist()


def evenly(positions: Ints, most: int) -> Ints:
    """At most `most` of them, spread from the first to the last."""
    if len(positions) <= most:
        return positions
    chosen: Ints = positions[np.linspace(0, len(positions) - 1, most).astype(int)]
    return chosen


def ranks(values: Floats) -> Floats:
    """Between 0 and 1, with equal values at the middle of their places."""
    ordered = np.sort(values)
    places = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")
    return places / (2 * len(values))


def rank_correlation(first: Floats, second: Floats) -> float:
    """Spearman's, or 0 if either is constant."""
    if not np.ptp(first) or not np.ptp(second):
        return 0.0
    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])
