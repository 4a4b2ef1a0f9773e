import json
from itertools import product

import numpy as np
import pandas as pd
import pytest

from askew import AskewWarning, Pool
from askew.errors import QuestionError, Remedy, SheetError
from askew.tables import read_candidates
from askew.tables.smiles import are_molecules

GRID = pd.DataFrame(
    product(["DMF", "EtOH", "water"], [20, 40, 60, 80]), columns=["solvent", "temp"]
)
RESULTS = [31, 45, 52, 48, *[None] * 8]


@pytest.fixture
def read(save):
    def read(extra=None, **options):
        text = GRID.assign(**{"yield": RESULTS, **(extra or {})}).to_csv(index=False)
        return read_candidates(save(text), target="yield", **options)

    return read


@pytest.mark.parametrize(
    ("name", "cells", "kind", "warned"),
    [
        ("Sample ID", [f"{i:03}" for i in range(12)], "id", False),
        ("vessel", [f"V-{i}" for i in range(12)], "id", False),
        ("Run", [5, 3, 9, 1, 2, 4, 8, 7, 6, 12, 11, 10], "id", False),
        ("", range(12), "row number", False),
        ("Versuch", [5, 3, 9, 1, 2, 4, 8, 7, 6, 13, 11, 10], "row number", False),
        ("made", [f"{i + 1}/03/2024" for i in range(12)], "date", False),
        ("run_date", [45000, 45001] * 6, "date", False),
        ("Comments", ["ok", "cloudy"] * 6, "notes", False),
        ("seen", [f"turned brown after {i} hours" for i in range(12)], "notes", False),
        ("plate", [1] * 6 + [2] * 6, "bookkeeping", False),
        ("BatchNr", np.arange(12) // 4 + 1, "bookkeeping", False),
        ("Iteration", np.arange(12) // 4, "bookkeeping", False),
        ("phase", ["init"] * 4 + ["bo"] * 8, "bookkeeping", False),
        ("batch", np.repeat([16, 32, 64], 4), "numeric", False),
        ("seed", [0, 1, 42] * 4, "bookkeeping", False),
        ("seed", [0.5, 1, 2] * 4, "numeric", False),
        ("t", 1_700_000_000 + np.arange(12) * 613, "date", False),
        ("yield_predicted_std_dev", np.linspace(1, 3, 12), "forecast", False),
        ("scale", ["1", "1.0"] * 6, "constant", False),
        ("spare", [None] * 12, "empty", False),
        ("purity", [90, 95, None, 99, *[None] * 8], "measured", True),
        ("purity", [90, 95, 91, 99, *["n/a"] * 8], "measured", True),
        ("Yield (SD)", np.linspace(1, 3, 12), "measured", True),
        ("yield_weight", [1, 2] * 6, "numeric", False),
        ("flag", [None] * 10 + ["x", "y"], "mostly blank", True),
        ("ligand_id", [1, 2, 3] * 4, "categorical", False),
        ("ratio", ["10/20/70", "30/30/40"] * 6, "categorical", False),
        ("batch_size", [16, 32] * 6, "numeric", False),
        ("NO", np.linspace(0.1, 0.9, 12), "numeric", False),
    ],
)
def test_each_column_is_understood(read, name, cells, kind, warned):
    found = read({name: cells})
    role = found.roles[name or "(column D)"]
    assert (role.note.partition(":")[0] or role.kind) == kind
    assert bool(found.warnings) == warned
    assert {"solvent", "temp"} <= set(found.kinds)


def test_flags_overrule_the_guesses(read):
    extra = {"plate": [1, 2] * 6, "depth": ["2", "4", "None"] * 4}
    found = read(extra, numeric="Plate", categorical=["depth"], ignore="solvent", log="temp")
    assert found.kinds == {"temp": "numeric", "plate": "numeric", "depth": "categorical"}
    assert found.log == ["temp"]
    assert list(read(extra, features=["plate", "temp"]).kinds) == ["temp", "plate"]
    assert read(log="none").log == []
    with pytest.raises(SheetError, match="both target and a feature"):
        read(features="yield")
    with pytest.raises(SheetError, match="each one separately"):
        read(features="temp,solvent")


def test_the_only_feature_is_never_taken_for_a_row_number(save):
    assert read_candidates(save("x\n" + "\n".join(map(str, range(20))))).of_kind("numeric") == ["x"]


def test_a_guessed_id_that_alone_tells_rows_apart_is_questioned(read):
    with pytest.raises(QuestionError, match="'solvent' looks like a record"):
        read({"solvent": [f"L{i}" for i in range(12)]})


@pytest.mark.parametrize(
    ("name", "levels"),
    [
        ("plate", ["Cu", "Al", "steel"]),
        ("top note", ["rose", "lemon", "mint"]),
        ("harvest date", ["2024-06-01", "2024-07-01", "2024-08-01"]),
    ],
)
def test_a_factor_that_looks_like_a_record_is_questioned(read, name, levels):
    extra = {"solvent": "DMF", name: np.repeat(levels, 4)}
    with pytest.raises(QuestionError) as asked:
        read(extra)
    assert asked.value.remedies == [Remedy("categorical", name), Remedy("ignore", name)]
    assert name in read(extra, categorical=name).kinds
    assert not read(extra, ignore=name).warnings
    assert not read({**extra, "replicate": np.repeat([1, 2, 3], 4)}).warnings


@pytest.mark.parametrize(
    ("measured", "rest"),
    [([0.4, 0, 0.7, 0.9], 0), ([True] * 4, False), (["red", "pink", "red", "-"], "-")],
)
def test_a_placeholder_on_every_unmeasured_row_marks_a_second_outcome(read, measured, rest):
    found = read({"seen": [*measured, *[rest] * 8]})
    assert found.roles["seen"].kind == "unused"
    assert "on every unmeasured row" in found.warnings[0]


def test_what_may_be_the_last_level_of_a_factor_is_questioned(read):
    with pytest.raises(QuestionError, match=r"'salt' may have been measured: it has '0' on every"):
        read({"solvent": "DMF", "salt": np.repeat([2, 1, 0], 4), "yield": [5] * 8 + [None] * 4})


@pytest.mark.parametrize(
    "extra",
    [
        {"id": range(12), "ligand": [f"L{i}" for i in range(12)]},
        {"sample": list("AABBCDEFGHIJ")},
    ],
)
def test_a_doubtful_id_that_alone_tells_candidates_apart_is_questioned(read, extra):
    with pytest.raises(QuestionError, match=f"^Column {list(extra)[-1]!r} looks like a record"):
        read({"solvent": "DMF", **extra})


def test_a_ditto_mark_is_refused(read):
    with pytest.raises(SheetError, match="'〃' on lines 3, 6, 9, 12"):
        read({"solvent": ["DMF", "〃", "THF"] * 4})


def test_reagents_one_atom_apart_are_not_slips(read):
    assert not read({"solvent": ["ClC1=NC=CC=C1"] * 11 + ["BrC1=NC=CC=C1"]}).warnings


def test_a_setting_too_large_to_compute_with_is_refused(read):
    with pytest.raises(SheetError, match="beyond the limit"):
        read({"temp": [1e308, -1e308] * 6})


def test_all_slips_are_listed_in_one_go(read):
    extra = {"temp": [20, "4O", 60, None] * 3, "solvent": ["DMF"] * 10 + [None, "THF"]}
    with pytest.raises(SheetError, match="3 problems") as refused:
        read(extra)
    for part in ("'solvent' has no value on line 12", "lines 5, 9, 13", "'4O' on lines 3, 7, 11"):
        assert part in str(refused.value)


@pytest.mark.parametrize("slip", ["etoh ", "Et OH", "EtOH.", "EtHO", "EtOHH"])
def test_a_near_label_is_named_and_left_as_typed(read, slip):
    found = read({"solvent": ["DMF"] * 5 + ["EtOH"] * 6 + [slip]})
    assert (
        f"{slip.strip()!r} on line 13 of sheet.csv, which nearly matches 'EtOH'"
        in found.warnings[0]
    )
    assert found.frame["solvent"].iloc[-1] == slip.strip()


def test_labels_that_differ_by_design_raise_no_alarm(read):
    assert not read({"solvent": ["ligand 1"] * 5 + ["(+)-A", "(-)-A"] * 3 + ["ligand 2"]}).warnings


def test_labels_and_ids_stay_as_typed(save):
    found = read_candidates(save("id,salt,lot\n007,NA,01\n008,None,02\n"))
    assert found.frame.to_numpy().tolist() == [["007", "NA", "01"], ["008", "None", "02"]]


def test_a_pool_reads_a_file_and_passes_on_its_warnings(save):
    with pytest.warns(AskewWarning, match="nearly matches"):
        pool = Pool.read(save("id,metal,temp,notes\nA,Co,20,\nB,CO,40,new\n"))
    assert (pool.id, pool.kinds) == ("id", {"metal": "categorical", "temp": "numeric"})


def test_ids_are_not_molecules():
    assert are_molecules([f"{'C' * i}c1ccccc1" for i in range(60)])
    assert not are_molecules([f"CP-{i:06}" for i in range(60)])
    assert not are_molecules(["CCO", "CC(=O)N(C)C"])


def test_the_public_tables_are_read_as_pandas_reads_them(data_folder):
    paths = sorted((data_folder / "pools").glob("*.csv"))
    assert len(paths) == len(json.loads((data_folder / "pools" / "pools.json").read_text()))
    for path in paths:
        expected = pd.read_csv(path)
        found = read_candidates(path, target=expected.columns[-1])
        pd.testing.assert_frame_equal(
            found.frame, expected.iloc[:, :-1], check_dtype=False, rtol=1e-12
        )
        assert found.of_kind("smiles") == ["smiles"] * ("smiles" in expected), path.name
        assert not found.warnings, path.name
