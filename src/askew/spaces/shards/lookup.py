"""Finding rows by id or by features. One pass serves any number of them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from askew.arrays import Floats
from askew.spaces.shards import files
from askew.spaces.shards.dataset import Dataset
from askew.spaces.shards.features import Packed
from askew.spaces.shards.files import Part
from askew.spaces.shards.reader import Reader

_SAME = 1e-14

Codes = Mapping[int, Mapping[str | None, int]]


def rows_with_ids(data: Dataset, keys: Sequence[Any]) -> dict[Any, int]:
    jobs = [(part,) for part in data.parts]
    found = data.workers.map(_with_ids, (data.reader.id, keys), jobs, "Looking up ids")
    return {key: row for rows in found for key, row in rows.items()}


def rows_at_points(data: Dataset, points: Floats, codes: Codes) -> dict[int, int]:
    """The first row at each of the points that has one. `codes` spells out their molecules."""
    rows: dict[int, int] = {}
    for found in data.map(_at_points, "Looking up designs", shared=(points, codes)):
        rows = found | rows
    return rows


def _with_ids(name: str, keys: Sequence[Any], part: Part) -> dict[Any, int]:
    rows: dict[Any, int] = {}
    for first, table in files.blocks(part, [name]):
        found = np.flatnonzero(table[name].to_pandas().isin(keys))
        rows |= dict(
            zip(table[name].take(found).to_pylist(), (first + found).tolist(), strict=True)
        )
    return rows


def _at_points(
    reader: Reader, wanted: Floats, codes: Codes, part: Part, packed: Packed | None
) -> dict[int, int]:
    found: dict[int, int] = {}
    targets = pd.DataFrame(wanted).assign(point=range(len(wanted)))
    for first, (_, points, molecules) in reader.blocks(part, packed):
        for j, listed in molecules.items():
            points[:, j] = [codes[j].get(canonical, np.nan) for canonical in listed.canonical]
        rows = np.arange(len(points))
        for j, values in enumerate(map(np.unique, wanted.T)):
            # A value within rounding of a wanted one becomes it, so that the join can be exact.
            above = np.searchsorted(values, points[rows, j] - _SAME).clip(max=len(values) - 1)
            close = np.abs(values[above] - points[rows, j]) <= _SAME
            rows = rows[close]
            points[rows, j] = values[above[close]]
        near = pd.DataFrame(points[rows]).assign(row=first + rows)
        firsts = targets.merge(near).groupby("point")["row"].min()
        found = dict(zip(firsts.index.tolist(), firsts.tolist(), strict=True)) | found
    return found
