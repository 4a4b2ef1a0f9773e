"""A column of structures, written as SMILES."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import LimitError, SpaceError
from askew.progress import track
from askew.spaces.columns import Categorical
from askew.spaces.fingerprints import BLOCKS, featurise

MOST_MOLECULES = 2_000_000
_AT_A_TIME = 1_024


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
        codes = np.full(len(smiles), np.nan)
        starts = range(0, len(smiles), _AT_A_TIME)
        for start in track(starts, "Reading structures", len(starts), show=len(starts) > 1):
            found = featurise(tuple(smiles[start : start + _AT_A_TIME]))
            for i, canonical in enumerate(found.canonical):
                if canonical is not None:
                    codes[start + i] = code = self.codes.setdefault(canonical, len(self.codes))
                    self.counts[code], self.descriptors[code] = (
                        found.counts[i],
                        found.descriptors[i],
                    )
        return codes

    def _reserve(self, rows: int) -> None:
        if rows > len(self.counts):
            spare = ((0, rows + _AT_A_TIME - len(self.counts)), (0, 0))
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


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
