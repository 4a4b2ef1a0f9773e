"""Shards as writers really save them, and shards that are broken."""

import datetime as dt
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askew
from askew.errors import AskewWarning, LimitError, SettingError, SheetError, SpaceError
from askew.integrations.dask import ShardedPool
from askew.spaces.shards import survey
from tests.spaces.shards import recipes, write


@pytest.fixture
def folder(tmp_path):
    return write(recipes(300), tmp_path, group=40)


def rewrite(folder, change):
    path = folder / "part-1.parquet"
    change(pd.read_parquet(path).reset_index(drop=True)).to_parquet(path)


def cell(column, value):
    return lambda frame: frame.assign(**{column: frame[column].mask(frame.index == 4, value)})


def assert_same_rows(pool, frame, id):
    memory = askew.Pool(frame, id)
    assert pool.columns == memory.columns
    for row, design in enumerate(pool.designs_of(range(len(frame)))):
        expected = memory.design(row)
        assert (design.key, design.params) == (expected.key, expected.params)
        assert design.point.tolist() == expected.point.tolist()


def test_each_writer_and_encoding_gives_the_same_pool(tmp_path):
    frame = recipes(120)
    parts = [frame[start : start + 10] for start in range(0, 120, 10)]
    parts[1] = parts[1].astype({"solvent": "category", "heat": "int8"})
    parts[2] = parts[2].astype({"heat": float})[frame.columns[::-1]]
    parts[3] = parts[3].set_axis(list("abcdefghij"))
    parts[4] = parts[4].set_index("name")
    for number, part in enumerate(parts):
        part.to_parquet(tmp_path / f"part.{number}.parquet")
    pl.from_pandas(parts[5]).write_parquet(tmp_path / "part.5.parquet")
    table = pa.Table.from_pandas(parts[6], preserve_index=False)
    views = table.set_column(4, "solvent", table["solvent"].cast(pa.string_view()))
    pq.write_table(views, tmp_path / "part.6.parquet")
    for name in ("_SUCCESS", "_metadata", ".part.0.parquet.crc"):
        (tmp_path / name).touch()
    for paths in (tmp_path, f"{tmp_path}/*"):
        assert_same_rows(ShardedPool(paths, "name"), frame, "name")


def test_dates_flags_and_decimals_are_read(tmp_path):
    frame = pd.DataFrame(
        {
            "day": [dt.date(2024, 1, 1 + row % 3) for row in range(12)],
            "dry": [row % 2 == 0 for row in range(12)],
            "price": [Decimal(row) / 4 for row in range(12)],
        }
    )
    frame.to_parquet(tmp_path / "only [1].parquet")
    study = askew.Study(ShardedPool(tmp_path / "only [1].parquet"), storage=tmp_path / "a.db")
    study.ask_batch(3)
    assert_same_rows(askew.Study.open(tmp_path / "a.db").space, frame, None)


def test_a_sound_shard_with_no_rows_is_reported_and_skipped(folder):
    recipes(300)[:0].to_parquet(folder / "part-1b.parquet")
    with pytest.warns(AskewWarning, match=r"1 shard\(s\) with no rows.*part-1b"):
        assert_same_rows(ShardedPool(folder, "name"), recipes(300), "name")
    with pytest.raises(SpaceError, match="have no rows"):
        ShardedPool(folder / "part-1b.parquet")


def test_a_column_that_is_only_in_folder_names_is_reported(tmp_path):
    recipes(300).to_parquet(tmp_path, partition_cols=["solvent"])
    with pytest.warns(AskewWarning, match="'solvent' is only in the names of folders"):
        assert len(ShardedPool(tmp_path, "name")) == 300


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: b"", "is empty"),
        (lambda content: content[:-20], "is cut off"),
        (lambda content: b"name,heat\nr1,20\n", "not Parquet"),
        (lambda content: content[:4] + b"\xff" * 400 + content[404:], "damaged"),
    ],
)
def test_a_broken_shard_is_named(folder, damage, message):
    path = folder / "part-1.parquet"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(SheetError, match=rf"part-1\.parquet.*{message}"):
        ShardedPool(folder, "name")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda frame: frame.drop(columns="stir"), "has a column 'stir', but .*part-1.* does not"),
        (lambda frame: frame.assign(extra=1), "part-1.parquet has a column 'extra'"),
        (lambda frame: frame.astype({"heat": str}), "whole numbers in .*, but text in .*part-1"),
        (lambda frame: frame.assign(stir=None), "'stir' of .*part-1.parquet has no values"),
        (lambda frame: frame.assign(stir=[[1]] * len(frame)), "'stir' of .*part-1.* holds list"),
        (cell("stir", np.nan), "Row 4 of .*part-1.parquet has no value in the numeric"),
        (cell("stir", np.inf), "Row 4 of .*part-1.parquet has 'inf'"),
        (cell("solvent", None), "Row 4 of .*part-1.parquet has no value in column 'solvent'"),
        (cell("name", None), "Row 4 of .*part-1.parquet has no value in the id"),
        (cell("name", "r2"), "Row 4 of .*part-1.parquet has the same 'name' as row 2 of .*part-0"),
        (cell("dose", 0.0), "Row 4 of .*part-1.parquet has 0 in column 'dose', which a log"),
    ],
)
def test_a_fault_in_the_cells_is_placed(folder, change, message):
    rewrite(folder, change)
    with pytest.raises(SpaceError, match=message):
        ShardedPool(folder, "name", log="dose")


def test_an_ignored_column_may_hold_anything(folder):
    rewrite(folder, lambda frame: frame.assign(notes=[[1]] * len(frame), stir=None))
    pool = ShardedPool(folder, "name", ignore=["notes", "stir"])
    assert_same_rows(pool, recipes(300).drop(columns="stir"), "name")


def test_wrong_arguments_are_explained(folder, monkeypatch):
    monkeypatch.setattr(survey, "MOST_LEVELS", 200)
    for error, message, paths, options in [
        (SheetError, "no Parquet file", folder / "*.pq", {}),
        (SheetError, "no Parquet file at .*gone", [folder / "part-0.parquet", folder / "gone"], {}),
        (SettingError, "listed twice", [folder, folder / "part-0.parquet"], {}),
        (SettingError, "not from URLs", f"file://{folder}", {}),
        (SettingError, "use askew.Pool", recipes(10), {}),
        (SettingError, "scheduler's address", folder, {"client": 8786}),
        (SpaceError, "`smiles` names 'smile'", folder, {"smiles": "smile"}),
        (SpaceError, "both the id and numeric", folder, {"id": "name", "numeric": "name"}),
        (SpaceError, "really SMILES", folder, {"smiles": "name"}),
        (
            SheetError,
            "another `cache`",
            folder,
            {"smiles": "name", "cache": folder / "part-0.parquet"},
        ),
        (LimitError, "give it as `id`", folder, {}),
    ]:
        with pytest.raises(error, match=message):
            ShardedPool(paths, **options)
