"""A pool in shards behaves as the same rows do in memory."""

import json
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import askew
from askew.errors import (
    AskewWarning,
    ExhaustedError,
    SettingError,
    SheetError,
    SpaceError,
    StorageError,
)
from askew.integrations.dask import ShardedPool
from askew.spaces.shards import files, reader, survey
from tests.spaces.shards import (
    both,
    campaign,
    docking,
    molecules,
    quietly,
    recipe_yield,
    recipes,
    write,
)


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    """Parts, blocks and row groups then all end at different rows."""
    monkeypatch.setattr(files, "_PART_ROWS", 1_000)
    monkeypatch.setattr(files, "_PART_MOLECULES", 110)
    monkeypatch.setattr(files, "_BLOCK_ROWS", 450)
    monkeypatch.setattr(survey, "_ROWS_PER_BUCKET", 150)


@pytest.fixture
def folder(tmp_path):
    return write(recipes(), tmp_path / "recipes")


@pytest.fixture
def pools(folder):
    return both(recipes(), folder, "name")


@pytest.fixture
def library(tmp_path):
    return write(molecules(), tmp_path / "library", shards=2, group=70)


@pytest.fixture
def featurised(monkeypatch):
    """The parts whose molecules have been featurised."""
    parts, keep = [], reader.Reader._keep
    monkeypatch.setattr(reader.Reader, "_keep", lambda *all: parts.append(all[1]) or keep(*all))
    return parts


def test_columns_are_those_of_a_pool_in_memory(pools):
    memory, shards = pools
    assert (shards.columns, shards.kinds, len(shards)) == (memory.columns, memory.kinds, 6_000)
    assert shards.log == ["dose"]


@pytest.mark.parametrize(
    ("settings", "batches", "available"),
    [
        ({}, (8, 8, 1, 12, 1), None),
        ({"goal": "min", "seed": 3, "repeats": True}, (8, 8, 1, 5), np.arange(900, 4_000, 7)),
        ({"aim": "total"}, (1,) * 30, None),
        ({"repeats": True}, (3, 3, 8), np.arange(1_000, 1_012)),
    ],
)
def test_picks_are_those_of_a_pool_in_memory(pools, settings, batches, available):
    expected, found = (
        campaign(askew.Study(pool, **settings), recipe_yield, batches, available) for pool in pools
    )
    assert found == expected


def test_a_level_that_was_never_run_is_sought_in_every_shard(pools):
    picks = []
    for pool in pools:
        study = askew.Study(pool)
        for design in map(pool.design, range(20)):
            study.add(design.row, recipe_yield(design.params))
        picks.append(study.ask())
    assert picks[0].row == picks[1].row and picks[1].params["solvent"] == "water"


def test_molecules_are_picked_as_in_memory_and_featurised_once(library, featurised):
    memory, shards = both(molecules(), library, "number")
    assert campaign(askew.Study(shards), docking) == campaign(askew.Study(memory), docking)
    assert featurised == shards._data.parts and len(featurised) > 3


def test_molecules_mix_with_other_columns(tmp_path):
    frame = pd.concat(
        [molecules()[:70].assign(salt=s, dose=d) for s, d in ["a1", "b1", "a2", "a1"]]
    )
    frame = frame.drop(columns="number").astype({"dose": int})
    memory, shards = both(frame, write(frame, tmp_path), None)
    assert shards._skipped.tolist() == np.flatnonzero(~memory.offered).tolist()
    assert campaign(askew.Study(shards), docking) == campaign(askew.Study(memory), docking)


def test_unusable_molecules_are_reported_and_never_offered(library):
    with pytest.warns(AskewWarning) as caught:
        pool = ShardedPool(library, "number")
    unreadable, repeated = (str(warning.message) for warning in caught)
    assert "3 row(s) with an unreadable structure: row 5, 150, 151." in unreadable
    assert "an earlier row's structure" in repeated
    study = askew.Study(pool)
    with pytest.raises(SpaceError, match=r"Row 5 of .*part-0.parquet has an unreadable"):
        study.add(5, 1.0)
    assert study.add({"smiles": "c1(C)cc(C)ccc1"}, 1.0).row == 0
    with pytest.warns(AskewWarning, match="Only 2 of"):
        trials = study.ask_batch(5, available=[0, 1, 5, 150, 200, 390, 391])
    assert {trial.row for trial in trials} == {1, 200}
    with pytest.raises(ExhaustedError):
        study.ask(available=[5, 390])
    assert pool.design(391).identity == pool.design(200).identity


def test_a_cache_folder_outlasts_the_pool_and_mends_itself(library, tmp_path, featurised):
    def picks():
        pool = quietly(ShardedPool, library, "number", cache=tmp_path / "cache")
        return campaign(askew.Study(pool), docking, (8, 4))

    first, parts = picks(), len(featurised)
    damaged = next((tmp_path / "cache").iterdir())
    damaged.write_bytes(damaged.read_bytes()[:-9])
    assert picks() == first and len(featurised) == parts + 1


def test_results_and_questions_get_the_answers_of_a_pool_in_memory(pools):
    frame, answers = recipes(), []
    listed = frame.drop(columns="name").iloc[4_321].to_dict()
    for pool in pools:
        study = askew.Study(pool)
        campaign(study, recipe_yield, (8, 8))
        study.add(5_999, 0.5)
        study.add({"name": "r3000"}, 0.25)
        study.add(listed | {"stir": listed["stir"] + 1e-16}, 0.75)
        study.add(listed | {"stir": 0.123}, 0.5)
        study.tell(study.ask(), 0.1, params={"heat": 21})
        forecast = study.predict(frame[2_990:3_010])
        answers.append((study.to_frame(), study.best().row, forecast.low, study.predict([7]).mean))
    pd.testing.assert_frame_equal(answers[0][0], answers[1][0])
    for expected, found in zip(answers[0][1:], answers[1][1:], strict=True):
        assert_allclose(found, expected)


def test_the_diagnosis_is_that_of_a_pool_in_memory(tmp_path):
    # A sample tells untried rows by their features, so those must differ.
    frame = recipes().drop_duplicates(["heat", "dose", "stir", "solvent"])
    studies = [askew.Study(pool) for pool in both(frame, write(frame, tmp_path), "name")]
    for study in studies:
        campaign(study, recipe_yield, (12, 12))
    expected, found = (study.diagnose() for study in studies)
    assert (found.status, found.outliers) == (expected.status, expected.outliers)
    assert found.chance_of_better == pytest.approx(expected.chance_of_better, abs=0.05)


def test_a_screen_of_molecules_can_be_diagnosed(library):
    studies = [askew.Study(pool) for pool in both(molecules(), library, "number")]
    for study in studies:
        campaign(study, docking, (12, 12))
    expected, found = (study.diagnose().to_dict() for study in studies)
    assert found["chance_of_better"] == pytest.approx(expected["chance_of_better"], abs=0.05)
    assert found["status"] == expected["status"]


@pytest.mark.parametrize("lone", [5, {"name": "r5"}])
def test_prefetch_wants_a_list(folder, lone):
    with pytest.raises(SpaceError, match="Give a list"):
        ShardedPool(folder, "name").prefetch(lone)


def test_many_designs_are_found_in_one_pass(pools, monkeypatch):
    memory, shards = pools
    wheres = recipes().drop(columns="name")[::100].to_dict("records")
    reads, blocks = [], files.blocks
    monkeypatch.setattr(files, "blocks", lambda *given: reads.append(1) or blocks(*given))
    assert [d.row for d in shards.designs_of(wheres)] == [memory.design(w).row for w in wheres]
    study = askew.Study(shards)
    for where in wheres:
        study.add(where, 1.0)
    assert len(reads) <= 2 * len(shards._data.parts)
    reads.clear()
    study.predict(recipes().drop(columns="name")[1::100])
    assert len(reads) <= 2 * len(shards._data.parts)


def test_what_shards_cannot_do_is_refused(pools):
    memory, shards = pools
    with pytest.raises(SettingError, match="cannot use a pool in shards"):
        askew.Study(shards, policy="phased")
    with pytest.raises(SpaceError, match="to or from a pool in shards"):
        askew.Study(shards).change_space(memory)
    with pytest.raises(SettingError, match="Give `points`"):
        askew.Study(shards).predict()
    for where, message in [(6_000, "no row 6000"), ({"name": 7}, "No row has 7"), (0.5, "Give a")]:
        with pytest.raises(SpaceError, match=message):
            shards.design(where)


def test_a_reopened_study_carries_on_unchanged(library, tmp_path, featurised):
    store, pool = tmp_path / "screen.db", quietly(ShardedPool, library, "number", cache=tmp_path)
    unbroken, stored = askew.Study(pool), askew.Study(pool, storage=store)
    assert stored.space is pool
    for study in (unbroken, stored):
        study.add({"smiles": "CCCCCCO"}, 0.5)
        study.add(391, 0.7)
    featurised.clear()
    found = [campaign(askew.Study.open(store), docking, (size,)) for size in (8, 6, 1)]
    assert found == [campaign(unbroken, docking, (size,)) for size in (8, 6, 1)]
    assert not featurised
    copy = pickle.loads(pickle.dumps(unbroken))
    assert copy.ask().row == unbroken.ask().row


def test_a_stored_study_notices_changed_shards(folder, tmp_path):
    store, shard = tmp_path / "screen.db", folder / "part-1.parquet"
    frame = pd.read_parquet(shard)
    frame.to_parquet(shard, compression=None, use_dictionary=False)
    study = askew.Study(ShardedPool(folder, "name"), storage=store)
    campaign(study, recipe_yield, (8,))
    original = shard.read_bytes()
    shard.write_bytes(original.replace(b"r3000", b"x3000"))
    for use in (lambda: askew.Study.open(store), study.ask):
        with pytest.raises(SheetError, match=r"part-1\.parquet has changed"):
            use()
    with pytest.raises(StorageError, match="made with another space"):
        askew.Study(ShardedPool(folder, "name"), storage=store)
    shard.write_bytes(original)
    assert len(askew.Study.open(store).trials) == 8
    moved = shutil.move(folder, tmp_path / "moved")
    with pytest.raises(SheetError, match="is missing"):
        askew.Study.open(store)
    assert askew.Study(ShardedPool(moved, "name"), storage=store).ask().id == 8


def test_the_commands_carry_on_a_stored_study(tmp_path, run_askew):
    frame = recipes().assign(name=np.arange(6_000) + 10_000)
    store, sheet = tmp_path / "screen.db", tmp_path / "runs.csv"
    askew.Study(ShardedPool(write(frame, tmp_path / "shards"), "name"), storage=store)
    assert run_askew("ask", store, "-n", 3, "--out", sheet).returncode == 0
    runs = pd.read_csv(sheet).assign(value=[1.0, 2.0, 3.0])[["name", "value"]]
    pd.concat([runs, pd.DataFrame({"name": [10_007], "value": [9.0]})]).to_csv(sheet, index=False)
    told = run_askew("tell", store, "--from", sheet)
    assert told.returncode == 0, told.stderr
    trials = json.loads(run_askew("status", store, "--format", "json").stdout)["trials"]
    assert [(t["row"] - t["key"], t["value"]) for t in trials] == [
        (-10_000, v) for v in (1, 2, 3, 9)
    ]


def test_without_a_client_dask_is_never_imported(folder):
    code = (
        "import sys, askew; from askew.integrations.dask import ShardedPool;"
        f"askew.Study(ShardedPool({str(folder)!r}, 'name')).ask();"
        "assert not {'dask', 'distributed'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
