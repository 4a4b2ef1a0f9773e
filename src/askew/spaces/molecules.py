"""A column of structures, written as SMILES.

RDKit reads each cell, so CXSMILES suffixes, dative bonds and a name after the structure are
understood. A cell that it cannot read, a remark such as NO DATA, and a SMILES that is broken by a
space or over 1,000 characters long are never suggested, and their forecasts are NaN. Results for
two spellings of one molecule are replicates. Every row keeps its position and its id.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew import extras
from askew.arrays import Floats, Ints
from askew.errors import LimitError, SpaceError
from askew.spaces.columns import Categorical
from askew.spaces.featuriser import featurise_all
from askew.spaces.fingerprints import BLOCKS, IDENTITY, Features
from askew.tables.smiles import is_remark

MOST_MOLECULES = 2_000_000
_SPARE_ROWS = 1_024
# Studies in several threads may share a pool.
_growing = threading.RLock()

Reading = dict[str, Any]


class Excerpt(NamedTuple):
    """Some of a library's structures, for sending to another process."""

    codes: Ints
    counts: Ints
    descriptors: Floats


class Library:
    """The features of distinct structures. A structure's code is its row here.

    `listed` spells the first ones, which are featurised only when their features are needed.
    """

    blocks = BLOCKS

    def __init__(self, listed: Sequence[str] = ()) -> None:
        self._codes: dict[bytes, int] = {}
        _, self._counts, self._descriptors = Features.blank(0)
        self._waiting = {text: code for code, text in enumerate(listed)}

    @property
    def counts(self) -> Ints:
        self._catch_up()
        return self._counts

    @property
    def descriptors(self) -> Floats:
        self._catch_up()
        return self._descriptors

    def enter(self, smiles: Sequence[str]) -> Floats:
        """The code of each structure, however it is spelled, or NaN if it cannot be read."""
        waiting = self._waiting
        if all(text in waiting for text in smiles):
            return np.array([waiting[text] for text in smiles], float)
        self._catch_up()
        return self.admit(featurise_all(smiles))

    def admit(self, found: Features) -> Floats:
        """`enter`, for structures that have been featurised already."""
        codes = np.full(len(found.counts), np.nan)
        with _growing:
            self._reserve(len(self._codes) + len(codes))
            for i, identity in enumerate(found.identities.tolist()):
                if not identity:
                    continue
                if (code := self._codes.get(identity)) is None:
                    code = len(self._codes)
                    self._counts[code] = found.counts[i]
                    self._descriptors[code] = found.descriptors[i]
                codes[i] = self._codes[identity] = code
        return codes

    def by_identity(self, codes: Floats) -> dict[bytes, int]:
        identities = list(self._codes)
        return {identities[code]: code for code in codes.astype(int).tolist()}

    def excerpt(self, codes: Floats) -> Excerpt:
        rows = np.unique(codes).astype(int)
        return Excerpt(rows, self.counts[rows], self.descriptors[rows])

    def stock(self, known: Excerpt, others: Features) -> Floats:
        """Hold only `known`, under its own codes, and `others`, whose codes are returned."""
        first = int(known.codes.max(initial=-1)) + 1
        size = first + len(others.counts)
        # The rows between the known ones are never touched, and so take no memory.
        self._counts = np.zeros((size, self._counts.shape[1]), self._counts.dtype)
        self._descriptors = np.zeros((size, self._descriptors.shape[1]))
        self._counts[known.codes], self._descriptors[known.codes] = known.counts, known.descriptors
        self._counts[first:], self._descriptors[first:] = others.counts, others.descriptors
        return np.arange(first, size, dtype=float)

    def _catch_up(self) -> None:
        if self._waiting:
            with _growing:
                codes = self.read(list(self._waiting))
                if not np.array_equal(codes, np.arange(len(codes))):
                    raise SpaceError(
                        "The study's molecules do not read as they did when it was stored. "
                        "Restore the store from a backup."
                    )
                self._waiting = {}

    def read(self, smiles: Sequence[str]) -> Floats:
        """`enter`, for a whole list, while nothing else uses the library.

        The features land in its own spare rows, and each then moves up to its code.
        """
        rows = slice(len(self._codes), len(self._codes) + len(smiles))
        self._reserve(rows.stop)
        identities = np.zeros(len(smiles), IDENTITY)
        spare = Features(identities, self._counts[rows], self._descriptors[rows])
        return self.admit(featurise_all(smiles, spare, progress=True))

    def _reserve(self, rows: int) -> None:
        with _growing:
            if (held := len(self._counts)) < rows:
                spare = ((0, max(rows + _SPARE_ROWS - held, held // 4)), (0, 0))
                self._counts = np.pad(self._counts, spare)
                self._descriptors = np.pad(self._descriptors, spare)


@dataclass(frozen=True)
class Molecular(Categorical):
    """Its levels are the listed structures. A result may also come in for any other structure.

    `reading` says, in plain JSON, which of the column's distinct texts gave no new structure.
    """

    library: Library = field(kw_only=True, compare=False, repr=False)
    reading: Reading | None = field(default=None, kw_only=True, compare=False, repr=False)

    def encode(self, value: Any) -> float:
        remark = is_remark(text := smiles_in(value)) and text not in self._codes
        if remark or np.isnan(code := self.library.enter([text])[0]):
            raise SpaceError(f"Column {self.name!r} has {value!r}, which is not a readable SMILES.")
        return float(code)


def molecule_column(
    name: str, values: "pd.Series[Any]", reading: Reading | None = None
) -> tuple[Molecular, Floats]:
    """`reading` is an earlier one, of these rows or the first of them. It may save all parsing."""
    which, spellings = pd.factorize(np.array([smiles_in(value) for value in values], dtype=object))
    if len(spellings) > MOST_MOLECULES:
        raise LimitError(
            f"Column {name!r} has {len(spellings):,} structures, and the limit in memory is "
            f"{MOST_MOLECULES:,}. Keep them in Parquet shards, and use askew.integrations.dask."
        )
    version = extras.require("rdkit", "chem", "A column of molecules").__version__
    spaced = [i for i, text in enumerate(spellings) if len(text.split()) > 1]
    # A stored reading without this mark took no account of what follows a space.
    version += " with suffixes" if spaced else ""
    if reading and (reading["rdkit"], reading["texts"]) == (version, len(spellings)):
        repeats = np.array(reading["repeats"], int).reshape(-1, 2)
        new = np.ones(len(spellings), bool)
        new[reading["unreadable"]] = new[repeats[:, 0]] = False
        codes = np.where(new, np.cumsum(new) - 1.0, np.nan)
        codes[repeats[:, 0]] = repeats[:, 1]
        library = Library(spellings[new].tolist())
    else:
        # What a study once took for a structure stays one, as it may have results.
        known, skipped = (reading["texts"], {*reading["unreadable"]}) if reading else (0, set())
        texts = spellings.copy()
        texts[[i for i in spaced if (i >= known or i in skipped) and is_remark(texts[i])]] = ""
        codes = (library := Library()).read(texts.tolist())
        unreadable = np.isnan(codes)
        new = ~unreadable & ~pd.Index(codes).duplicated()
        reading = {
            "rdkit": version,
            "texts": len(spellings),
            "unreadable": np.flatnonzero(unreadable).tolist(),
            "repeats": [[int(i), int(codes[i])] for i in np.flatnonzero(~new & ~unreadable)],
        }
    return Molecular(name, tuple(spellings[new]), library=library, reading=reading), codes[which]


def smiles_in(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
