"""Features from the cache, or from other processes, are those that RDKit gives here and now."""

import os
import resource
import subprocess
import sys
import zlib
from collections import deque
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import rdkit
from numpy.testing import assert_array_equal

import askew
from askew.errors import AskewWarning, SettingError
from askew.integrations.dask import ShardedPool
from askew.spaces import feature_cache, featuriser
from askew.spaces.featuriser import featurise_all
from askew.spaces.fingerprints import featurise
from askew.spaces.molecules import smiles_in
from tests.spaces.shards import molecules, quietly, write

TEXTS = [*map(smiles_in, molecules()["smiles"][:124]), "", "é\ud800", "CC\nO", "C[C@H](N)O |&1:1|"]


@pytest.fixture(scope="module")
def truth():
    return featurise(TEXTS)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKEW_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(feature_cache, "_unsaved", deque())
    monkeypatch.setattr(featuriser, "_AT_A_TIME", 32)
    return tmp_path / "cache"


@pytest.fixture
def parsed(folder, truth, monkeypatch):
    """The texts that are featurised in this process."""
    texts = []

    def spy(some):
        texts.extend(some)
        return truth.at(np.array([TEXTS.index(text) for text in some]))

    monkeypatch.setattr(featuriser, "featurise", spy)
    return texts


@pytest.fixture
def computed(truth, parsed):
    """It checks the features of these rows, and says how many had to be computed here."""

    def check(rows=range(len(TEXTS))):  # noqa: B008
        parsed.clear()
        found = featurise_all([TEXTS[row] for row in rows])
        for ours, expected in zip(found, truth.at(np.array(rows)), strict=True):
            assert_array_equal(ours, expected)
        return len(parsed)

    return check


def test_only_new_molecules_are_featurised_however_the_rows_have_moved(computed):
    assert computed(range(32, 128)) == 96
    assert computed([*range(127, 29, -1), 40, 40]) == 2
    assert computed() == 32
    assert computed() == 0


def test_pools_in_memory_and_in_shards_share_it(parsed, tmp_path):
    frame = molecules()[:96]
    quietly(askew.Pool, frame, "number")
    quietly(ShardedPool, write(frame, tmp_path / "shards", shards=2), "number")
    assert len(parsed) == 96


@pytest.mark.parametrize("change", [(rdkit, "__version__", "1"), (feature_cache, "_CODE", b"")])
def test_another_rdkit_or_featuriser_finds_nothing(computed, change, monkeypatch):
    computed()
    monkeypatch.setattr(*change)
    assert computed() == 128


@pytest.mark.parametrize("place", [0, 33, 35, 60, 700, -1])
@pytest.mark.parametrize("cut", [False, True])
def test_a_damaged_file_is_made_again(computed, folder, place, cut):
    computed()
    content = bytearray((file := min(folder.iterdir())).read_bytes())
    content[place] ^= 0x80
    file.write_bytes(content[:place] if cut else content)
    assert (computed(), computed()) == (32, 0)


def test_past_the_bound_the_least_lately_used_go_and_nothing_else(computed, folder, monkeypatch):
    computed(range(96))
    sizes = [file.stat().st_size for file in folder.iterdir()]
    (folder / "notes.txt").write_text("mine")
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    computed(range(32))
    monkeypatch.setenv("ASKEW_CACHE_MB", str(2.5 * max(sizes) / 1e6))
    computed(range(96, 128))
    assert len([*folder.iterdir()]) == 3 and (folder / "notes.txt").exists()
    assert (computed([*range(32), *range(96, 128)]), computed(range(32, 96))) == (0, 64)
    monkeypatch.setenv("ASKEW_CACHE_MB", "1 GB")
    with pytest.raises(SettingError, match="ASKEW_CACHE_MB is '1 GB'"):
        computed()


@pytest.mark.parametrize("setting", [("ASKEW_CACHE", "Off"), ("ASKEW_CACHE_MB", "0")])
def test_turned_off_it_writes_nothing(computed, tmp_path, monkeypatch, setting):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(*setting)
    assert (computed(), computed(), [*tmp_path.iterdir()]) == (128, 0, [])


def test_it_is_in_the_home_and_does_without_one(computed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ASKEW_CACHE", "XDG_CACHE_HOME":
        monkeypatch.delenv(name, raising=False)
    with monkeypatch.context() as homeless:
        homeless.delenv("HOME", raising=False)
        homeless.setattr("pwd.getpwuid", {}.__getitem__)
        assert (computed(range(64)), [*tmp_path.iterdir()]) == (64, [])
    monkeypatch.setenv("HOME", str(tmp_path))
    computed()
    assert len([*tmp_path.glob("**/askew/*.askew-features")]) == 2


def test_a_folder_that_cannot_be_made_or_filled_costs_only_a_warning(computed, folder):
    folder.write_text("")
    with pytest.warns(AskewWarning, match="Cannot write in .* set ASKEW_CACHE") as caught:
        assert computed(range(64)) == 64
    assert len(caught) == 1
    folder.unlink()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000, before[1]))
        with pytest.warns(AskewWarning, match="Cannot write in"):
            assert computed() == 64
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not [*folder.iterdir()]


# Under so low a bound, even a file that is being written may be removed.
@pytest.mark.filterwarnings("ignore:Cannot write in")
def test_writers_may_remove_what_others_are_reading(truth, parsed, monkeypatch):
    monkeypatch.setenv("ASKEW_CACHE_MB", "0.015")
    with ThreadPoolExecutor(4) as threads:
        for found in threads.map(featurise_all, [TEXTS] * 24):
            assert_array_equal(found.counts, truth.counts)


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(featuriser, "allowed_threads", lambda: 2)
    monkeypatch.setattr(featuriser, "_MOLECULES_PER_PROCESS", 1)


def test_another_process_takes_a_share_and_never_runs_the_script(computed, two_cores, monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1]
    )
    assert computed() < 128 and computed() == 0
    (process,) = started
    assert process.args[-2:] == ["-m", featuriser.__name__] and process.poll() is not None


@pytest.mark.parametrize("program", ["absent", "true", "echo"])
def test_a_process_that_fails_loses_nothing(computed, two_cores, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    assert computed() == 128


def test_a_bundle_holds_no_structure(truth):
    bundle = feature_cache.bundled(TEXTS, truth)
    body = zlib.decompress(bundle[36 + 16 * len(TEXTS) :])
    assert b"C(=O)O" not in body and b"c1ccc" not in body
