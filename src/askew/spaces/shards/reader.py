"""From a part's cells to points. This is all that a worker knows of the pool.

A part's molecules are featurised once, and then kept compressed.
"""

from collections.abc import Iterator, Mapping, Sequence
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
from askew.spaces.matcher import SAME
from askew.spaces.molecules import smiles_in
from askew.spaces.shards import files
from askew.spaces.shards.files import Part, arrow
from askew.tables.replacement import replacing

Packed = dict[str, bytes]
# For each column of molecules, the codes of some structures by their identities.
Codes = Mapping[int, Mapping[bytes, int]]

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

    def blocks(
        self, part: Part, packed: Packed | None, rows: Ints | None = None, ids: bool = False
    ) -> Iterator[tuple[int, Block]]:
        """Each block, after its first row. Blocks with none of `rows` are skipped."""
        whole = {
            j: self._kept(part, name, packed) or self._keep(part, name)
            for j, name in self.smiles.items()
        }
        for first, table in files.blocks(part, self.names if ids else list(self.kinds), rows):
            span = slice(first - part.first, first - part.first + len(table))
            molecules = {j: found.at(span) for j, found in whole.items()}
            yield first, Block(table, self._points(table), molecules)

    def take(self, part: Part, rows: Ints, packed: Packed | None) -> Block:
        """These sorted rows. It never featurises the rest of the part."""
        table, molecules = files.take(part, self.names, rows), {}
        for j, name in self.smiles.items():
            kept = self._kept(part, name, packed) if len(rows) >= _WORTH_UNPACKING else None
            texts = _texts(table, name)
            molecules[j] = kept.at(rows - part.first) if kept else self._featurised(texts)
        return Block(table, self._points(table), molecules)

    def points_in(self, part: Part) -> Floats:
        return np.vstack([block.points for _, block in self.blocks(part, None)])

    def rows_with_ids(self, keys: Sequence[Any], part: Part) -> dict[Any, int]:
        rows: dict[Any, int] = {}
        for first, table in files.blocks(part, [str(self.id)]):
            found = np.flatnonzero(table[0].to_pandas().isin(keys))
            ids = table[0].take(found).to_pylist()
            rows.update(zip(ids, (first + found).tolist(), strict=True))
        return rows

    def rows_at(
        self, wanted: Floats, codes: Codes, part: Part, packed: Packed | None
    ) -> dict[int, int]:
        """The first row at each of the wanted points that has one."""
        found: dict[int, int] = {}
        targets = pd.DataFrame(wanted).assign(point=range(len(wanted)))
        for first, (_, points, molecules) in self.blocks(part, packed):
            for j, listed in molecules.items():
                points[:, j] = [codes[j].get(each, np.nan) for each in listed.identities.tolist()]
            rows = np.arange(len(points))
            for j, values in enumerate(map(np.unique, wanted.T)):
                # A value within rounding of a wanted one becomes it, so that the join can be exact.
                above = np.searchsorted(values, points[rows, j] - SAME).clip(max=len(values) - 1)
                close = np.abs(values[above] - points[rows, j]) <= SAME
                rows = rows[close]
                points[rows, j] = values[above[close]]
            near = pd.DataFrame(points[rows]).assign(row=first + rows)
            firsts = targets.merge(near).groupby("point")["row"].min()
            found = dict(zip(firsts.index.tolist(), firsts.tolist(), strict=True)) | found
        return found

    def _kept(self, part: Part, name: str, packed: Packed | None) -> Features | None:
        if packed is not None:
            return unbundled(packed[name])
        try:
            return unbundled(_path(self.folder, part, name).read_bytes()) if self.folder else None
        except OSError:
            return None

    def _keep(self, part: Part, name: str) -> Features:
        try:
            Path(folder := str(self.folder)).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SheetError(
                f"Cannot keep features in {folder} ({error.strerror}). Give another `cache` folder."
            ) from None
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


def _path(folder: str, part: Part, name: str) -> Path:
    """Named by contents, so that pools and studies can share a folder."""
    (key,) = keys_of([repr((part.shard.sha256, part.start, part.stop, name))])
    return Path(folder, f"{key.tobytes().hex()}.features")
