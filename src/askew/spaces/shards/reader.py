"""From a part's cells to points. This is all that a worker knows of the pool.

A part's molecules are featurised once, and then kept compressed.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Floats, Ints
from askew.errors import SheetError
from askew.spaces.columns import Categorical, Column, Numeric
from askew.spaces.feature_cache import bundled, keys_of, unbundled
from askew.spaces.featuriser import featurise_all
from askew.spaces.fingerprints import Features
from askew.spaces.molecules import smiles_in
from askew.spaces.shards import files
from askew.spaces.shards.files import Part, arrow
from askew.tables.replacement import replacing

Packed = dict[str, bytes]

# Fewer molecules than this are featurised sooner than their part's features are unpacked.
_WORTH_UNPACKING = 32


class Block(NamedTuple):
    """Some rows. `molecules` goes by column position, and those columns of `points` are NaN."""

    table: Any
    points: Floats
    molecules: dict[int, Features]


@dataclass(frozen=True)
class Reader:
    """`columns` has the scales and levels of all but the molecules.

    `folder` keeps parts' features. Where it will not last, the user's cache is `behind` it. A
    `local` reader is not one of a cluster's workers, and so may use every core.
    """

    id: str | None
    kinds: Mapping[str, str]
    columns: Mapping[str, Column] = field(default_factory=dict)
    folder: str | None = None
    behind: bool = False
    local: bool = False

    @property
    def names(self) -> list[str]:
        return [*([] if self.id is None else [self.id]), *self.kinds]

    @cached_property
    def smiles(self) -> dict[int, str]:
        return {j: name for j, name in enumerate(self.kinds) if self.kinds[name] == "smiles"}

    def tables(
        self, part: Part, names: list[str], packed: Packed | None, rows: Ints | None = None
    ) -> Iterator[tuple[int, Any, dict[int, Features]]]:
        """Each block's first row, cells and molecules. Blocks with none of `rows` are skipped."""
        molecules = {
            j: self._kept(part, name, packed) or self._keep(part, name)
            for j, name in self.smiles.items()
        }
        for first, table in files.blocks(part, names, rows):
            span = first - part.first + np.arange(len(table))
            yield first, table, {j: _at(found, span) for j, found in molecules.items()}

    def blocks(
        self, part: Part, packed: Packed | None, rows: Ints | None = None
    ) -> Iterator[tuple[int, Block]]:
        for first, table, molecules in self.tables(part, list(self.kinds), packed, rows):
            yield first, Block(table, self._points(table), molecules)

    def take(self, part: Part, rows: Ints, packed: Packed | None) -> Block:
        """These sorted rows. It never featurises the rest of the part."""
        table, molecules = files.take(part, self.names, rows), {}
        for j, name in self.smiles.items():
            kept = self._kept(part, name, packed) if len(rows) >= _WORTH_UNPACKING else None
            texts = _texts(table, name)
            molecules[j] = _at(kept, rows - part.first) if kept else self._featurised(texts)
        return Block(table, self._points(table), molecules)

    def _kept(self, part: Part, name: str, packed: Packed | None) -> Features | None:
        if packed is not None:
            return unbundled(packed[name])
        try:
            return unbundled(_path(self.folder, part, name).read_bytes()) if self.folder else None
        except OSError:
            return None

    def _keep(self, part: Part, name: str) -> Features:
        _make(folder := str(self.folder))
        found = self._featurised(texts := _texts(files.take(part, [name]), name))
        with replacing(_path(folder, part, name)) as draft:
            draft.write_bytes(bundled(texts, found))
        return found

    def _featurised(self, texts: list[str]) -> Features:
        return featurise_all(texts, cached=self.behind, parallel=self.local)

    def _points(self, table: Any) -> Floats:
        points = np.full((len(table), len(self.kinds)), np.nan)
        for j, name in enumerate(self.kinds):
            if isinstance(column := self.columns.get(name), Numeric):
                points[:, j] = column.scale(numbers(table[name]))
            elif isinstance(column, Categorical):
                found, which = labels(table[name])
                points[:, j] = np.array([column.encode(label) for label in found])[which]
        return points


def _at(found: Features, rows: Ints) -> Features:
    return found if len(rows) == len(found.canonical) else found.at(rows)


def _texts(table: Any, name: str) -> list[str]:
    return [smiles_in(cell) for cell in table[name].to_pylist()]


def numbers(cells: Any) -> Floats:
    """NaN for a cell that holds no number."""
    types = arrow().types
    if types.is_integer(cells.type) or types.is_floating(cells.type):
        return np.asarray(cells.to_numpy(), float)
    return pd.to_numeric(pd.Series(cells.to_pylist()), errors="coerce").to_numpy(float)


def labels(cells: Any) -> tuple[list[Any], Ints]:
    """The distinct labels in order of appearance, and which one each cell has."""
    coded = cells.combine_chunks().dictionary_encode()
    return coded.dictionary.to_pylist(), coded.indices.to_numpy()


def pack(part: Part, names: list[str]) -> Packed:
    table = files.take(part, names)
    columns = {name: _texts(table, name) for name in names}
    return {
        name: bundled(texts, featurise_all(texts, cached=False, parallel=False))
        for name, texts in columns.items()
    }


def _make(folder: str) -> None:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SheetError(
            f"Cannot keep features in {folder} ({error.strerror}). Give another `cache` folder."
        ) from None


def _path(folder: str, part: Part, name: str) -> Path:
    """Named by contents, so that pools and studies can share a folder."""
    (key,) = keys_of([repr((part.shard.sha256, part.start, part.stop, name))])
    return Path(folder, f"{key.tobytes().hex()}.features")
