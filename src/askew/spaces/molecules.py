"""A column of structures, written as SMILES."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import LimitError, SpaceError
from askew.progress import track
from askew.spaces.columns import Categorical
from askew.spaces.fingerprints import BLOCKS, Features, featurise

MOST_MOLECULES = 2_000_000
_AT_A_TIME = 1_024
# Studies in several threads may share a pool.
_growing = threading.RLock()


class Excerpt(NamedTuple):
    """Some of a library's structures, for sending to another process."""

    codes: Ints
    counts: Ints
    descriptors: Floats


class Library:
    """The features of distinct structures. A structure's code is its row here."""

    blocks = BLOCKS

    def __init__(self) -> None:
        self.codes: dict[str, int] = {}
        self.counts: Ints = featurise(()).counts
        self.descriptors: Floats = featurise(()).descriptors

    def enter(self, smiles: Sequence[str]) -> Floats:
        """The code of each structure, however it is spelled, or NaN if it cannot be read."""
        self._reserve(len(self.codes) + len(smiles))
        starts = range(0, len(smiles), _AT_A_TIME)
        shown = track(starts, "Reading structures", len(starts), show=len(starts) > 1)
        return np.concatenate(
            [self.admit(featurise(tuple(smiles[start : start + _AT_A_TIME]))) for start in shown]
        )

    def admit(self, found: Features) -> Floats:
        """`enter`, for structures that have been featurised already."""
        codes = np.full(len(found.canonical), np.nan)
        with _growing:
            self._reserve(len(self.codes) + len(codes))
            for i, canonical in enumerate(found.canonical):
                if canonical is not None:
                    codes[i] = code = self.codes.setdefault(canonical, len(self.codes))
                    self.counts[code] = found.counts[i]
                    self.descriptors[code] = found.descriptors[i]
        return codes

    def spelled(self, codes: Floats) -> dict[str | None, int]:
        """These codes, by their canonical SMILES."""
        spellings = list(self.codes)
        return {spellings[code]: code for code in codes.astype(int).tolist()}

    def excerpt(self, codes: Floats) -> Excerpt:
        rows = np.unique(codes).astype(int)
        return Excerpt(rows, self.counts[rows], self.descriptors[rows])

    def stock(self, known: Excerpt, others: Features) -> Floats:
        """Hold only `known`, under its own codes, and `others`, whose codes are returned."""
        first = int(known.codes.max(initial=-1)) + 1
        size = first + len(others.canonical)
        # The rows between the known ones are never touched, and so take no memory.
        self.counts = np.zeros((size, self.counts.shape[1]), self.counts.dtype)
        self.descriptors = np.zeros((size, self.descriptors.shape[1]))
        self.counts[known.codes], self.descriptors[known.codes] = known.counts, known.descriptors
        self.counts[first:], self.descriptors[first:] = others.counts, others.descriptors
        return np.arange(first, size, dtype=float)

    def _reserve(self, rows: int) -> None:
        with _growing:
            if (held := len(self.counts)) < rows:
                spare = ((0, max(rows + _AT_A_TIME - held, held // 4)), (0, 0))
                self.counts = np.pad(self.counts, spare)
                self.descriptors = np.pad(self.descriptors, spare)


@dataclass(frozen=True)
class Molecular(Categorical):
    """Its levels are the listed structures. A result may also come in for any other structure."""

    library: Library = field(kw_only=True, compare=False, repr=False)

    def encode(self, value: Any) -> float:
        if np.isnan(code := self.library.enter([_text(value)])[0]):
            raise SpaceError(f"Column {self.name!r} has {value!r}, which is not a readable SMILES.")
        return float(code)


def molecule_column(name: str, values: "pd.Series[Any]") -> tuple[Molecular, Floats]:
    which, spellings = pd.factorize(np.array([_text(value) for value in values], dtype=object))
    if len(spellings) > MOST_MOLECULES:
        raise LimitError(
            f"Column {name!r} has {len(spellings):,} structures, and the limit in memory is "
            f"{MOST_MOLECULES:,}. Keep them in Parquet shards, and use askew.integrations.dask."
        )
    library = Library()
    codes = library.enter(spellings.tolist())
    return Molecular(name, tuple(library.codes), library=library), codes[which]


def featurise_all(cells: Sequence[Any]) -> Features:
    """For a stream of molecules, which would only flush the memory of recent calls."""
    texts = [_text(cell) for cell in cells]
    starts = range(0, len(texts), _AT_A_TIME)
    parts = [featurise.__wrapped__(tuple(texts[start : start + _AT_A_TIME])) for start in starts]
    canonical, counts, descriptors = zip(*parts, strict=True)
    return Features([*chain(*canonical)], np.concatenate(counts), np.concatenate(descriptors))


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
