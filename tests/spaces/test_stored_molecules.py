"""Opening a stored pool of molecules leaves their features until a model needs them."""

import pytest
import rdkit
from numpy.testing import assert_array_equal

import askew
from askew.spaces import molecules as module
from tests.spaces.shards import campaign, docking, molecules, quietly


@pytest.fixture
def stored(tmp_path):
    """A study in memory, and the path of one with the same history."""
    pool, path = quietly(askew.Pool, molecules(), "number"), tmp_path / "screen.db"
    unbroken = askew.Study(pool)
    for study in (unbroken, askew.Study(pool, storage=path)):
        campaign(study, docking, (8,))
    return unbroken, path


@pytest.fixture
def parsed(stored, monkeypatch):
    texts, featurise = [], module.featurise_all

    def spy(some, *others, **options):
        texts.extend(some)
        return featurise(some, *others, **options)

    monkeypatch.setattr(module, "featurise_all", spy)
    return texts


def test_telling_parses_no_molecule_and_changes_no_pick(stored, parsed):
    unbroken, path = stored
    reopened = askew.Study.open(path)
    for study in (reopened, unbroken):
        study.tell(7, 1.5)
        study.add(390, 2.0)
    assert reopened.add({"smiles": molecules()["smiles"][77]}, 0.5).row == 77
    assert not parsed
    unbroken.add(77, 0.5)
    assert_array_equal(reopened.space.points, unbroken.space.points)
    assert campaign(reopened, docking, (6,)) == campaign(unbroken, docking, (6,))
    assert len(parsed) == len(set(parsed)) == reopened.space.offered.sum()


def test_a_new_spelling_is_still_recognised(stored):
    assert askew.Study.open(stored[1]).add({"smiles": "c1(C)cc(C)ccc1"}, 1.0).row == 0


def test_another_version_of_rdkit_reads_the_molecules_again(stored, parsed, monkeypatch):
    monkeypatch.setattr(rdkit, "__version__", "2099.03.1")
    askew.Study.open(stored[1])
    assert "C1CC" in parsed
    joined = askew.Study(quietly(askew.Pool, molecules(), "number"), storage=stored[1])
    assert len(joined.trials) == 8
