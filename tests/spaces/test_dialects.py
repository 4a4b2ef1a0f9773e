"""Structures as vendors and chemists write them."""

import sys

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import AskewWarning, MissingExtraError, SpaceError
from askew.integrations.dask import ShardedPool
from askew.spaces.fingerprints import likeness
from askew.tables.smiles import are_molecules
from tests.spaces.shards import quietly, write

ALANINE = "C[C@H](N)C(=O)O"
# Each cell, and the row that first lists its structure.
CELLS = [
    (ALANINE, 0),
    (f"{ALANINE} |&1:1|", 1),
    ("OC(=O)[C@H](C)N |&2:3,r|", 1),
    ("C[C@@H](N)C(=O)O |&1:1|", 1),
    (f"{ALANINE} |o1:1|", 4),
    (f"{ALANINE} |a:1|", 0),
    ("N->[Pt](<-N)(Cl)Cl", 6),
    ("NO DATA", None),
    ("NO", 8),
    ("CO ELUTED", None),
    ("CC(=O)N c1ccccc1", None),
    ("CCO ethanol", 11),
    ("OCC", 11),
    ("C[C@H](O)[C@H](N)CC |a:1,&1:3|", 13),
    ("C[C@H](O)[C@H](N)CC |&1:3|", 13),
]


def library():
    forms = ["{}", "{} |&1:1|", "{}N->[Pt]", "{} name"]
    return [form.format(f"N[C@H](O){'C' * size}") for size in range(1, 16) for form in forms]


@pytest.mark.parametrize("sharded", [False, True])
def test_each_cell_is_the_structure_that_it_means(sharded, tmp_path):
    frame = pd.DataFrame({"smiles": [cell for cell, _ in CELLS]})
    with pytest.warns(AskewWarning) as said:
        pool = (ShardedPool if sharded else askew.Pool)(
            write(frame, tmp_path) if sharded else frame, smiles="smiles"
        )
    assert "3 row(s) with an unreadable structure: row 7, 9, 10." in str(said[0].message)
    for row, (cell, first) in enumerate(CELLS):
        for where in (row, {"smiles": cell}):
            if first is None:
                with pytest.raises(SpaceError, match="readable"):
                    pool.design(where)
            else:
                assert pool.design(where).identity == first


def test_a_library_is_recognised_in_a_frame_a_sheet_and_shards(tmp_path):
    frame = pd.DataFrame({"structure": [*library(), "NO DATA"]})
    frame.to_csv(sheet := tmp_path / "library.csv", index=False)
    shards = write(frame, tmp_path / "shards")
    for make, source in ((askew.Pool, frame), (askew.Pool.read, sheet), (ShardedPool, shards)):
        pool = quietly(make, source)
        assert (pool.kinds, len(pool)) == ({"structure": "smiles"}, len(frame))


@pytest.mark.parametrize("line", ["{0}", "{0} {1}", "{0}\t{1}", '"{0}",{1}'])
def test_a_suffix_is_no_separator(line, tmp_path):
    cells = [f"N[C@H](O){'C' * size}" + " |&1:1,r|" * (size % 4 == 1) for size in range(1, 61)]
    rows = [("smiles", "id"), *((cell, f"Z{row}") for row, cell in enumerate(cells))]
    (sheet := tmp_path / "library.txt").write_text("\n".join(line.format(*row) for row in rows))
    assert askew.Pool.read(sheet).frame["smiles"].tolist() == cells


def test_rdkit_rules_out_labels_that_are_only_spelled_like_structures():
    assert not are_molecules([f"CONS-{number}" for number in range(100, 160)])


def test_without_rdkit_a_library_asks_for_it_and_reagents_are_as_alike(monkeypatch):
    reagents = (*library()[:3], None)
    with_rdkit = likeness.__wrapped__(reagents)
    assert with_rdkit[0, 1] > 0 == with_rdkit[0, 3]
    for module in "rdkit", "rdkit.Chem":
        monkeypatch.setitem(sys.modules, module, None)
    assert np.array_equal(likeness.__wrapped__(reagents), with_rdkit)
    with pytest.raises(MissingExtraError, match=r"\[chem\]"):
        askew.Pool({"structure": library()})


def test_a_study_keeps_a_result_for_what_it_once_took_for_a_structure(tmp_path):
    frame = pd.DataFrame({"smiles": ["CCO", "NO DATA", "CCN", "CCCl"]})
    earlier = {"smiles": {"rdkit": "2024.03.1", "texts": 4, "unreadable": [], "repeats": []}}
    pool = askew.Pool.rebuilt(frame, None, {"smiles": "smiles"}, [], earlier)
    study = askew.Study(pool, storage=tmp_path / "old.db")
    study.add(1, 2.0)
    study.change_space(askew.Pool({"smiles": ["CCO", "CCCC"]}, smiles="smiles"))
    reopened = askew.Study.open(tmp_path / "old.db")
    assert reopened.trials[0].params == {"smiles": "NO DATA"}
    assert {trial.row for trial in reopened.ask_batch(2)} == {0, 4}
