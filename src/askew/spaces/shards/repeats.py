"""Which rows repeat an earlier one, found by 128-bit hashes in a bounded amount of memory."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Ints
from askew.errors import SheetError

_ENTRY = np.dtype([("low", "u8"), ("high", "u8"), ("row", "i8")])
_ROWS_PER_BUCKET = 1 << 21
_HASH_KEYS = {"low": "askew first half", "high": "askew other half"}

Entries = np.ndarray[Any, Any]


def hashed(rows: Ints, cells: pd.DataFrame) -> Entries:
    entries = np.empty(len(rows), _ENTRY)
    entries["row"] = rows
    for half, key in _HASH_KEYS.items():
        entries[half] = pd.util.hash_pandas_object(cells, False, hash_key=key, categorize=False)
    return entries


class Repeats:
    """Equal hashes go to the same file in `folder`, and each file is small enough to sort."""

    def __init__(self, folder: Path, name: str, rows: int) -> None:
        self._buckets = [folder / f"{name}-{i}" for i in range(-(-rows // _ROWS_PER_BUCKET))]

    def add(self, entries: Entries) -> None:
        buckets = (entries["low"] % np.uint64(len(self._buckets))).astype(np.uint16)
        ends = np.cumsum(np.bincount(buckets, minlength=len(self._buckets)))
        shares = np.split(entries[np.argsort(buckets, kind="stable")], ends[:-1])
        for path, share in zip(self._buckets, shares, strict=True):
            try:
                with path.open("ab") as file:
                    file.write(share.tobytes())
            except OSError as error:
                raise SheetError(
                    f"Cannot write to {path.parent} ({error.strerror}). Looking for repeats takes "
                    f"{_ENTRY.itemsize} bytes a row there: free some space, or set TMPDIR."
                ) from None

    def found(self) -> Ints:
        """(n, 2): each repeating row, in order, beside the first row that is like it."""
        pairs = [np.empty((0, 2), int)]
        for path in filter(Path.exists, self._buckets):
            entries = np.fromfile(path, _ENTRY)
            low = np.sort(entries["low"])
            shared = pd.DataFrame(entries[np.isin(entries["low"], low[1:][low[1:] == low[:-1]])])
            shared["first"] = shared.groupby(list(_HASH_KEYS))["row"].transform("min")
            pairs.append(shared.loc[shared["row"] != shared["first"], ["row", "first"]].to_numpy())
        every = np.concatenate(pairs)
        return every[np.argsort(every[:, 0])]
