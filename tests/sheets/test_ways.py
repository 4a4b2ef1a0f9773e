"""Cheap ways to measure, costs and budgets, in sheets and in stored studies."""

import json
import re
import runpy
import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import askew
from askew import sheets
from askew.sheets.marks import write_sheet
from askew.tables import csv_text, read_table, write_table
from tests.sheets.files import EXAMPLES

SCREEN = EXAMPLES / "screen.csv"
MAKER = runpy.run_path(str(EXAMPLES / "make_sheets.py"))
WAYS = "--target assay --fidelity docking=0.1"
BOX = """budget = 12
[factors]
a = { low = 0, high = 1 }
b = { low = 0, high = 1 }
[outcomes]
y = "max"
z = "<= 0.8"
[fidelities]
y = 2
quick = 0.1
"""
LOG = "a,b,quick,y\n" + "".join(
    f"{i * 7 % 12 * 5},{i * 5 % 12 / 10},{i * 3 if i < 9 else ''},{i if i > 4 else ''}\n"
    for i in range(12)
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def loaded(path):
    return sheets.load(path, sheets.recorded_spec(Path(path)))


def runs(study, state):
    return sorted(t.fidelity for t in study.trials if t.state == state)


def fill_in(path, measures):
    """As the marks ask. `measures` has a function of a row for each column of each way."""
    frame = read_table(path).frame
    for row in frame.index[frame["askew_batch"] != ""]:
        for way in frame.loc[row, "askew_fidelity"].split("; "):
            for name, measure in measures[way].items():
                if frame.loc[row, name] == "":
                    frame.loc[row, name] = round(float(measure(frame.loc[row])), 3)
    write_table(path, frame)


def test_the_example_is_what_its_script_makes():
    assert csv_text(MAKER["screen"]()) == SCREEN.read_text()


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_screen_goes_round_until_its_budget_is_spent(command, suffix):
    truth = dict(zip((frame := pd.read_csv(SCREEN))["id"], MAKER["potency"](frame), strict=True))
    measures = {"assay": {"assay": lambda row: truth[row["id"]]}}
    measures["docking"] = {"docking": lambda row: 100 + truth[row["id"]]}
    write_table(sheet := f"0.{suffix}", frame.assign(docking=None, assay=None))
    flags = "--fidelity assay=1 --fidelity docking=0.1 --target assay --budget 17 -n 12"
    for number in range(1, 20):
        ran = command(f"suggest {sheet} {flags} --format json --out {number}.{suffix}")
        if ran.code:
            break
        sheet, flags, asked = f"{number}.{suffix}", "", ran.json["suggestions"]
        study = loaded(sheet).study
        assert runs(study, "pending") == sorted(each["fidelity"] for each in asked)
        assert study.left == ran.json["left"] >= 0 and len(read_table(sheet)) == len(frame)
        fill_in(sheet, measures)
    assert number > 2 and "pays for no further assay run" in ran.err and "--budget sets" in ran.err
    found, marks = command(f"check {sheet} --format json --html r.html").json, read_table(sheet)
    assays = marks.numbers("assay")
    assert found["results"] == np.isfinite(assays).sum() and found["left"] < 1
    assert found["top_reading"]["value"] == np.nanmax(assays) and found["best"]["readings"] == 1
    assert any(re.fullmatch(r"docking \d+", text) for text in marks.labels("askew_earlier"))
    page = Path("r.html").read_text(encoding="utf-8")
    assert "The cheap way &#39;docking&#39;" in page and "of the budget of 17" in page
    progress = sheets.Responses(sheets.check(loaded(sheet))).progress()
    assert progress.values.max() < 10
    assert command(f"suggest {sheet} --budget 30 --format json").json["budget"] == 30


def test_a_row_waits_for_each_way_until_it_is_filled_in_or_released():
    spec = sheets.CampaignSpec().edited(target="assay", fidelity="docking=0.1")
    first = sheets.load(SCREEN, spec)
    row, other = np.flatnonzero(~first.begun)[:2].tolist()
    start = first.study.start
    both = [start(other, fidelity="docking"), start(other)]
    write_sheet(Path("1.csv"), first, [start(row, fidelity="docking"), *both], False, (), False)
    second = loaded("1.csv")
    write_sheet(Path("2.csv"), second, [second.study.start(row)], False, (), False)
    frame = read_table("2.csv").frame
    marks = frame.loc[[row, other], ["askew_batch", "askew_fidelity", "askew_earlier"]]
    assert marks.to_numpy().tolist() == [["2", "assay", "docking 1"], ["1", "docking; assay", ""]]
    assert runs(loaded("2.csv").study, "pending") == ["assay"] * 2 + ["docking"] * 2
    frame.loc[row, "askew_batch"], frame.loc[other, "docking"] = "", "failed"
    write_table("2.csv", frame)
    study = loaded("2.csv").study
    assert (runs(study, "pending"), runs(study, "failed")) == (["assay", "docking"], ["docking"])
    assert study.spent == pytest.approx(13.2) and len(frame) == 200


def test_a_design_that_is_called_off_keeps_its_cheap_result():
    frame = read_table(SCREEN).frame
    row = frame.index[(frame["docking"] != "") & (frame["assay"] == "")][0]
    frame.loc[row, "assay"] = "cancelled"
    write_table("s.csv", frame)
    study = sheets.load(
        "s.csv", sheets.CampaignSpec().edited(target="assay", fidelity="docking=0.1")
    ).study
    assert study.spent == pytest.approx(12) and np.flatnonzero(~study.space.offered) == [row]


def test_a_batch_held_to_one_way_narrows_no_verdict(command):
    ran = command(f"suggest {SCREEN} {WAYS} --fix fidelity=Docking --out 1.csv --format json")
    assert {each["fidelity"] for each in ran.json["suggestions"]} == {"docking"}
    assert "Fill in docking on" in ran.err
    assert command("check 1.csv --format json").json["fixed"] == {}
    again = command("suggest 1.csv --fidelity none --fix none --format json")
    assert (
        "in progress" not in again.err and "docking" not in again.json["suggestions"][0]["params"]
    )


def test_a_box_with_two_outcomes_confirms_a_design_on_its_own_row(command, save):
    def y(row):
        return -((float(row["a"]) - 0.3) ** 2) - (float(row["b"]) - 0.6) ** 2

    measures = {"y": {"y": y, "z": lambda row: row["b"]}}
    measures["quick"] = {"y_quick": lambda row: 50 + 9 * y(row), "z_quick": lambda row: row["b"]}
    sheet = save(BOX.replace("12", "40"), "box.toml")
    for number, way in enumerate(["quick", "y", "y"]):
        ran = command(
            f"suggest {sheet} -n {5 if number else 20} --fix fidelity={way} --out {number}.csv"
        )
        assert ran.code == 0, ran.err
        sheet = f"{number}.csv"
        assert runs(loaded(sheet).study, "pending") == [way] * (5 if number else 20)
        fill_in(sheet, measures)
    frame = pd.read_csv(sheet)
    assert (
        not frame.duplicated(["a", "b"]).any() and frame[["y", "y_quick"]].notna().all(axis=1).any()
    )
    assert loaded(sheet).study.spent == pytest.approx(22)
    assert list(loaded(sheet).study.fidelities.items()) == [("quick", 0.1), ("y", 2)]


def test_a_log_has_no_dear_run_under_way_where_it_has_a_cheap_one(command, save):
    ran = command("describe --target y --fidelity quick=0.2 --budget 20 --out c.toml", save(LOG))
    assert "7 results by y." in ran.err and "By quick: 9 results." in ran.err
    file = tomllib.loads(Path("c.toml").read_text())
    assert (file["fidelities"], file["budget"]) == ({"quick": 0.2, "y": 1}, 20)
    assert list(file["factors"]) == ["a", "b"]
    assert "11.2 is left" in command("suggest sheet.csv --candidates c.toml -n 1").err


def test_a_bare_library_of_molecules_gains_both_columns(command, save):
    pytest.importorskip("rdkit")
    names = ["C" * n + end for n in range(1, 16) for end in ("O", "N", "Cl", "F")]
    ran = command(f"suggest {WAYS} --out 1.csv", save("smiles\n" + "\n".join(names)))
    assert ran.code == 0 and {"docking", "assay"} <= set(read_table("1.csv").names)
    assert len(runs(loaded("1.csv").study, "pending")) == 8


def test_runs_from_a_second_table_keep_one_row_each(command, save):
    frame = pd.read_csv(SCREEN)
    write_table("all.csv", frame.drop(columns=["docking", "assay"]))
    write_table("runs.csv", frame.dropna(subset="docking")[["id", "docking", "assay"]])
    flags = f"{WAYS} --candidates all.csv --fix fidelity=assay --out 1.csv --format json"
    asked = command(f"suggest runs.csv {flags}").json["suggestions"]
    written = pd.read_csv("1.csv")
    assert written["id"].is_unique and runs(loaded("1.csv").study, "pending") == ["assay"] * 8
    assert set(written["id"][written["askew_batch"] == 1]) == {frame["id"][s["row"]] for s in asked}


@pytest.mark.parametrize("known", [True, False])
def test_a_column_is_the_cost_of_a_run(command, known):
    frame = pd.read_csv(SCREEN).drop(columns="docking")
    frame["price"] = (frame["weight"] // 100).where(known | frame["assay"].notna())
    write_table("s.csv", frame)
    ran = command("suggest s.csv --target assay --cost price --budget 40 --out 1.csv --format json")
    assert ("known in advance" in ran.err) == known and "the cost of a run" in ran.err
    assert frame["price"][frame["assay"].notna()].sum() < ran.json["spent"] <= 40
    assert loaded("1.csv").study.cost == "price"
    frame.loc[frame["assay"].first_valid_index(), "price"] = 0
    write_table("s.csv", frame)
    assert re.search(
        r"'0' on line \d+ .* above 0", command("check s.csv --target assay --cost price").err
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--fidelity docking=0", "cost of 'docking' must be above 0"),
        ("--fidelity docking=cheap", "cost of 'docking' must be a finite number"),
        ("--fidelity docking", "Write NAME=COST"),
        ("--fidelity assay=1", "Add a cheaper way"),
        ("--fidelity docking=2", "no cheaper than 'assay'.* --fidelity assay=COST"),
        ("--fidelity dockng=0.1", "no column 'dockng'. Did you mean 'docking'"),
        ("--fidelity docking=0.1 --numeric docking", "'docking' holds a cheap way's results"),
        ("--fidelity docking=0.1 --fix fidelity=nmr", "'docking', 'assay', not 'nmr'"),
        ("--fidelity docking=0.1 --policy gp-ucb", "cannot use --fidelity.* Leave out --policy"),
        ("--fidelity docking=0.1 --budget 0", "budget must be above 0"),
        ("--fidelity docking=0.1 --budget 5", "past the budget of 5.* counts as spent"),
        ("--cost wieght", "no column 'wieght'. Did you mean 'weight'"),
        ("--fidelity indole=0.1 --fidelity pyridine=1", "Column 'core' .* its own column"),
    ],
)
def test_bad_input_is_refused_by_name(command, flags, message):
    ran = command(f"suggest {SCREEN} --target assay {flags}")
    assert ran.code and re.search(message, ran.err), ran.err


def test_a_stored_study_keeps_each_run_with_its_way(command, save):
    assert command(f"init s.db {SCREEN} {WAYS} --budget 13").code == 0
    ran = command("ask s.db -n 3 --fix fidelity=docking --out runs.csv")
    assert "fidelity" in ran.out and "0.7 is left" in ran.err
    assert "--budget sets" in command("ask s.db --fix fidelity=assay").err
    asked = pd.read_csv("runs.csv")
    assert set(asked["fidelity"]) == {"docking"} and "docking" not in asked
    first = asked["id"][0]
    assert "Say which way" in command(f"tell s.db --set id={first} --value 7").err
    write_table("runs.csv", asked.assign(assay=[50, 51, 52], fidelity="assay"))
    assert "is by docking, not by assay" in command("tell s.db --from runs.csv").err
    write_table("runs.csv", asked.assign(assay=[50, 51, 52], fidelity="dock"))
    assert "Use one of 'docking', 'assay'" in command("tell s.db --from runs.csv").err
    write_table("runs.csv", asked.assign(assay=[50, 51, 52]))
    assert "3 new results" in command("tell s.db --from runs.csv").err
    assert "1 new result" in command(f"tell s.db --set id={first} --value 5").err
    assert (
        "1 new result" in command("tell s.db --set id=C001 --set fidelity=docking --value 60").err
    )
    wide = save(f"id,docking,assay\n{first},50,5\nC002,61,\n")
    assert "1 new result, 2 already recorded" in command("tell s.db --from", wide).err
    assert "0 new results, 48 already" in command(f"tell s.db --from {SCREEN}").err
    status = command("status s.db --out all.csv").out
    assert "45 trials by docking" in status and "9 trials by assay" in status
    assert "0 new results, 54 already" in command("tell s.db --from all.csv").err
    assert json.loads(command("status s.db --format json").out)["top_reading"]["value"] < 10
    assert "budget of 20" in command(f"init s.db {SCREEN} --update --budget 20").err
    assert command("ask s.db --budget 30 --format json").json["budget"] == 30
    assert askew.Study.open("s.db").budget == 30


def test_only_cheap_results_give_a_report_with_no_best(command):
    write_table("s.csv", pd.read_csv(SCREEN).drop(columns="assay"))
    ran = command(f"check s.csv {WAYS} --html r.html --format json")
    assert (ran.json["best"], ran.json["results"]) == (None, 0)


def test_a_sheet_that_was_written_earlier_keeps_its_ways():
    """The fixture is never made again."""
    study = loaded(Path(__file__).parent / "frozen/version3_ways.csv").study
    assert (study.fidelities, study.budget, study.cost) == ({"quick": 0.2, "y": 2}, 90, "hours")
    assert runs(study, "pending") == ["quick", "y"] and study.left == pytest.approx(69.2)


def test_an_earlier_campaign_may_lack_a_factor(command):
    write_table("old.csv", pd.read_csv(EXAMPLES / "last_year.csv").drop(columns="Pd_pct"))
    ran = command(f"suggest {EXAMPLES / 'plate.csv'} --target yield -n 1 --related old.csv")
    assert ran.code == 0 and "no column 'Pd_pct'" in ran.err
