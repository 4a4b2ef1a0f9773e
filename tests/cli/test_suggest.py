import os
import runpy
import subprocess
import sys
from importlib.metadata import version

import numpy as np
import pandas as pd
import pytest

from askew.simulate.coupling import true_yield
from tests.sheets.files import EXAMPLES, save, suggest  # noqa: F401

# ruff: noqa: F811
PLATE = EXAMPLES / "plate.csv"
JSON = ("--format", "json")
HILL = "x,yield\n" + "".join(
    f"{x},{100 - (x - 13) ** 2 / 2 if x % 3 == 0 else ''}\n" for x in range(31)
)


def test_the_demo_prints_data_on_stdout_and_leaves_the_sheet_alone(run_askew):
    before = PLATE.read_bytes()
    ran = run_askew(
        "suggest", PLATE, "--target", "yield", "-n", 8, env={**os.environ, "COLUMNS": "80"}
    )
    assert ran.returncode == 0, ran.stderr
    lines = PLATE.read_text().splitlines()
    heading, _, *body = ran.stdout.splitlines()
    assert heading.split()[:7] == ["line", *lines[0].split(",")[:6]]
    assert "[1] predicted" in ran.stdout and max(map(len, [heading, *body])) <= 80
    rows = [line.split() for line in body if " R" in line]
    assert len(rows) == 8
    assert all(lines[int(row[0]) - 1].startswith(row[1]) for row in rows)
    assert "23 results, 1 failed" in ran.stderr
    assert "not a feature (notes)" in ran.stderr
    assert PLATE.read_bytes() == before


def test_the_version_is_the_packages(run_askew):
    assert run_askew("--version", check=True).stdout == f"askew {version('askew')}\n"


def test_json_names_distinct_unmeasured_rows_that_beat_chance(suggest):
    document, sheet = suggest(PLATE, *JSON).json, pd.read_csv(PLATE)
    truth = np.array([true_yield(*row) for row in sheet.iloc[:, 1:6].to_numpy()])
    rows = [found["row"] for found in document["suggestions"]]
    assert list(document) == ["suggestions", "warnings"]
    assert len(set(rows)) == 8
    assert sheet["yield"][rows].isna().all()
    assert truth[rows].mean() > 2 * truth.mean()
    for found in document["suggestions"]:
        assert list(found) == ["row", "params", "predicted", "low", "high", "reason", "outcomes"]
        assert found["params"] == sheet.iloc[found["row"], 1:6].to_dict()
        assert found["low"] <= found["predicted"] <= found["high"]


def test_the_shipped_plate_is_what_the_script_makes():
    from askew.tables import csv_text

    assert (
        csv_text(runpy.run_path(str(EXAMPLES / "make_sheets.py"))["plate"]()) == PLATE.read_text()
    )


def test_forty_buchwald_hartwig_yields_lead_to_twice_the_mean(suggest, save, data_folder):
    table, means = pd.read_csv(data_folder / "pools" / "buchwald_hartwig.csv"), []
    for seed in range(5):
        kept = np.random.default_rng(seed).choice(len(table), 40, replace=False)
        sheet = table.assign(**{"yield": table["yield"].where(table.index.isin(kept))})
        found = suggest(save(sheet.to_csv(index=False)), "-n", 8, *JSON).json["suggestions"]
        rows = list({s["row"] for s in found} - set(kept))
        assert len(rows) == 8
        means.append(table["yield"][rows].mean())
    assert np.mean(means) >= 2 * table["yield"].mean()


def test_minimize_turns_the_search_round(suggest, save):
    high, low = (
        suggest(save(HILL), "-n", 1, *JSON, *flag).json["suggestions"][0]["params"]["x"]
        for flag in ([], ["--minimize"])
    )
    assert abs(high - 13) <= 3
    assert low >= 26


def test_no_results_give_a_spread_out_start(suggest, save):
    sheet = save("x,yield\n" + "".join(f"{x},\n" for x in range(100)))
    found = suggest(sheet, "-n", 4, *JSON).json["suggestions"]
    assert {(s["predicted"], s["low"], s["high"]) for s in found} == {(None, None, None)}
    assert np.diff(sorted(s["row"] for s in found)).min() >= 10
    assert "predicted" not in suggest(sheet).out


@pytest.mark.parametrize("columns", [4, 20])
def test_the_table_fits_eighty_columns_and_cuts_nothing(suggest, save, columns):
    ligands = ["CC(C)" * 25 + "P", "c1ccccc1" * 12]
    frame = pd.DataFrame(np.random.default_rng(0).integers(0, 99, (12, columns)) / 8)
    frame = frame.add_prefix("concentration_").assign(ligand=ligands * 6)
    out = suggest(save(frame.assign(y=[1, 2, 3, 4] + [None] * 8).to_csv()), target="y").out
    assert max(map(len, out.splitlines())) <= 80
    assert all(ligand in "".join(out.split()) for ligand in ligands)


def test_a_label_cannot_drive_the_terminal(suggest, save):
    ran = suggest(save("s\x1b[0m,yield\n\x1b[2J,\n[bold]b,\n" + "c,\n" * 60))
    assert "\x1b" not in ran.out + ran.err
    assert "[bold]b" in ran.out


def test_running_out_returns_what_is_left_and_says_so(suggest, save):
    document = suggest(save("x,yield\n1,5\n2,\n3,\n4,\n5,6\n"), *JSON).json
    assert sorted(s["row"] for s in document["suggestions"]) == [1, 2, 3]
    assert any("3" in warning and "8" in warning for warning in document["warnings"])


def test_a_wild_result_is_named_by_line_and_value(suggest, save):
    sheet = save("Monday\n\n" + HILL.replace("\n24,39.5", "\n24,3950"))
    advice = [w for w in suggest(sheet, *JSON).json["warnings"] if "a slip for 39.5" in w]
    assert len(advice) == 1
    assert "3950 on line 28" in advice[0]


@pytest.mark.parametrize(
    ("text", "flags", "parts"),
    [
        ("x,yeild\n1,2\n", [], ["no column 'yield'", "Did you mean 'yeild'?"]),
        ("x\n1\n2\n", [], ["no column 'yield'", "add it, blank"]),
        ("x,yield\n(0.7),1\n0.2-,\n<1,\n0.5,2\n", [], ["'(0.7)', '0.2-', '<1' on lines 2, 3, 4"]),
        ("", [], ["is empty"]),
        ("x,yield\n", [], ["no rows", "--candidates"]),
        ("x,yield\n1,2\n\n2,trace\n", [], ["'yield' has 'trace' on line 4", "--failed"]),
        ("x,yield\n1,2\n2,3\n", [], ["Nothing is left", "--repeats"]),
        ("id,yield\na,2\nb,\n", [], ["no column that describes", "--features"]),
        (HILL, ["--ignore", "z"], ["no column 'z'"]),
        (HILL + "-1,\n", ["--log", "x"], ["'-1' on line 33", "--log"]),
        (HILL, ["--epsilon", "1"], ["--epsilon", "--policy"]),
        (HILL, ["--policy", "best"], ["'gp-ucb'"]),
        (HILL, ["--noise", "nan"], ["noise"]),
        (HILL, ["--decimal", "dot"], ["--decimal", "'point'"]),
    ],
)
def test_bad_input_gets_its_cause_and_remedy(suggest, save, text, flags, parts):
    ran = suggest(save(text), *flags)
    assert (ran.code, ran.out) == (1, "")
    assert all(part in ran.err.partition("Error: ")[2] for part in parts), ran.err


def test_a_few_reagents_need_no_rdkit_and_nothing_heavy_is_imported(save):
    rows = "".join(
        f"{'C' * i}c1ccccc1,{t},{i if t == 1 else ''}\n" for i in range(12) for t in (1, 2)
    )
    code = (
        "import sys; from askew.cli.app import app; app(standalone_mode=False); "
        "heavy = {'rdkit', 'matplotlib', 'sqlalchemy', 'openpyxl'} & set(sys.modules); "
        "assert not heavy, heavy"
    )
    arguments = ["suggest", save("ligand,t,y\n" + rows), "--target", "y"]
    ran = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_a_bare_library_of_molecules_starts_a_screen(suggest, save):
    rows = [f"{i},{'C' * i}c1ccccc1O" for i in range(60)]
    sheet = save("\n".join(["id,smiles", *rows]))
    ran = suggest(sheet, "-n", 2, "--out", out := sheet.with_name("next.csv"))
    assert "so no results yet" in ran.err
    assert list(pd.read_csv(out))[:3] == ["id", "smiles", "yield"]
    scored = save("\n".join(["id,smiles,score", *(f"{row},-7.5" for row in rows)]))
    assert suggest(scored).code == 1


def test_unreadable_and_respelled_molecules_are_not_counted_as_designs(suggest, save):
    rows = [f"{'C' * i}c1ccccc1O" for i in range(60)] + ["Oc1ccccc1", "C1CC"]
    assert "62 rows, 60 distinct designs" in suggest(save("\n".join(["smiles", *rows]))).err


def test_a_category_with_thousands_of_levels(suggest, save):
    rows = (f"amine-{i // 2},{i % 2},{i % 7 if i % 151 == 0 else ''}\n" for i in range(6000))
    ran = suggest(save("amine,dry,yield\n" + "".join(rows)), *JSON)
    assert "category, 3,000 levels\n" in ran.err
    assert len({found["row"] for found in ran.json["suggestions"]}) == 8


def test_a_mixture_sums_to_one_as_printed(suggest):
    for found in suggest(EXAMPLES / "blend.toml", *JSON).json["suggestions"]:
        donor, acceptor, additive, *_ = found["params"].values()
        assert donor + acceptor + additive == pytest.approx(1, abs=1e-12)
        assert additive <= 0.5 * acceptor
        assert found["row"] is None


def test_ten_billion_combinations_are_never_listed(suggest, save):
    names = [f"f{i}" for i in range(10)]
    space = save("[factors]\n" + "".join(f"{n} = {list('abcdefghij')}\n" for n in names), "a.toml")
    runs = pd.DataFrame(
        np.random.default_rng(0).choice(list("abcdefghij"), (12, 10)), columns=names
    )
    sheet = save(runs.assign(y=range(12)).to_csv(index=False))
    found = suggest(sheet, "--candidates", space, "-n", 3, *JSON, target="y").json["suggestions"]
    assert len({tuple(s["params"].values()) for s in found}) == 3
