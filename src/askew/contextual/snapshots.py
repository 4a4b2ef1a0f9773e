"""A bandit's stored model: JSON beside an array of doubles, in today's form or an older."""

import math
import zlib
from typing import Any

import numpy as np

from askew.contextual.models import State
from askew.contextual.models.mixed import ActionSums, MixedPosterior, Variances
from askew.contextual.models.sparse import SparsePosterior, SparsePrior

_DOUBLE = np.dtype("<f8")


def upgraded(state: State) -> State:
    """Release 1's snapshots lack some parts. With `matches` of None, the model is fitted anew."""
    state = {"positions": {}, "forgets": [], "lengths": {}, "matches": None, **state}
    for column in state.get("columns", ()):
        if isinstance(column[1], bool):
            column[1:] = ["label" if column[1] else "number"]
    if (model := state.get("model")) and "groups" in model and "weights" not in model:
        # The count of points will do for a label's weight, until the next refit.
        model["weights"] = [len(group[1]) for group in model["groups"]]
        if len(model["groups"]) == 1:
            model |= {"full": True, "posterior": _with_effects(model)}
    return state


def _with_effects(model: State) -> list[Any]:
    """A pool's model was one sparse posterior, with no effects of the actions' own."""
    sparse = SparsePosterior(SparsePrior(*model["prior"]), *model["groups"][0][4:])
    sums = ActionSums.of(np.zeros(0), np.zeros((0, sparse.size + 1)), np.zeros(0))
    start = Variances(signal=sparse.prior.signal)
    posterior = MixedPosterior(sparse.arrays()[0], 0, sparse.moments(), sums, start)
    posterior.solve()
    return posterior.state()


def pack(value: Any) -> tuple[dict[str, Any], bytes]:
    """JSON that holds arrays, as plain JSON and one run of little-endian doubles.

    Each array is replaced by {"$array": [position of its first number, shape]}.
    """
    parts: list[bytes] = []
    used = 0

    def strip(part: Any) -> Any:
        nonlocal used
        if isinstance(part, np.ndarray):
            parts.append(part.astype(_DOUBLE, copy=False).tobytes())
            used += part.size
            return {"$array": [used - part.size, list(part.shape)]}
        if isinstance(part, dict):
            return {name: strip(inner) for name, inner in part.items()}
        if isinstance(part, list | tuple):
            return [strip(inner) for inner in part]
        return part.item() if isinstance(part, np.generic) else part

    stripped = strip(value)
    data = b"".join(parts)
    return {"crc32": zlib.crc32(data), "value": stripped}, data


def unpack(packed: Any, data: bytes) -> Any:
    """None if the two parts do not belong together."""

    def fill(part: Any) -> Any:
        if isinstance(part, list):
            return [fill(inner) for inner in part]
        if not isinstance(part, dict):
            return part
        if "$array" not in part:
            return {name: fill(inner) for name, inner in part.items()}
        first, shape = part["$array"]
        return numbers[first : first + math.prod(shape)].reshape(shape).astype(float)

    try:
        numbers = np.frombuffer(data, _DOUBLE)
        return fill(packed["value"]) if zlib.crc32(data) == packed["crc32"] else None
    except (LookupError, TypeError, ValueError):
        return None
