"""Several outcomes, remembered flags and forecasts, by the commands."""

import base64
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import askew
from tests.sheets.files import command  # noqa: F401

# ruff: noqa: F811
GOALS = '--target yield --goal "min cost" --goal "impurity <= 2"'
WANTED = {"yield": "max", "cost": "min", "impurity": askew.Outcome(at_most=2)}
RUN = [0, 2, 5, 7, 9, 12, 14]


def whole():
    frame = pd.DataFrame({"ligand": np.repeat(list("ABCD"), 4), "temp": [20, 40, 60, 80] * 4})
    frame["cost"] = np.repeat([1.0, 2.5, 4.0, 7.0], 4)
    frame["yield"] = 5 + 0.6 * frame["temp"] + 5 * frame["cost"]
    return frame.assign(impurity=(frame["temp"] / 35).round(2))


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = whole()
    frame.loc[~frame.index.isin(RUN), ["yield", "impurity"]] = np.nan
    frame.loc[12, "impurity"] = np.nan
    frame.to_csv("s.csv", index=False)
    return frame


def in_python(frame):
    study = askew.Study(askew.Pool(frame[["ligand", "temp", "cost"]]), WANTED)
    for row in RUN:
        study.add(row, frame.loc[row, ["yield", "impurity"]].to_dict())
    return study


def test_a_sheet_gives_what_python_does(command, sheet):
    ran, study = command(f"suggest s.csv {GOALS} -n 2 --format json"), in_python(sheet)
    for found, trial in zip(ran.json["suggestions"], study.ask_batch(2), strict=True):
        assert (found["row"], found["params"]) == (trial.row, trial.params)
        assert found["outcomes"] == {
            n: pytest.approx(f._asdict()) for n, f in trial.forecasts.items()
        }
    assert ran.json["warnings"] == []


def test_check_lists_and_plots_the_front_or_the_nearest_miss(command, sheet):
    found = command(f"check s.csv {GOALS} --format json --html r.html").json
    ok = sheet[sheet["impurity"] <= 2]
    beaten = [
        ((ok["yield"] > y) & (ok["cost"] <= c)).any() for y, c in ok[["yield", "cost"]].values
    ]
    assert {each["row"] for each in found["front"]} == set(ok.index[~np.array(beaten)])
    assert [each["results"] for each in found["outcomes"].values()] == [7, 6]
    assert found["caveats"] == [] and all(0.3 < each["chance"] <= 1 for each in found["front"])
    page = Path("r.html").read_text("utf-8")
    plot = base64.b64decode(re.search('base64,([^"]*)', page)[1]).decode()
    assert "The model of impurity" in page and "on the front" in plot and "not in spec" in plot
    flags = 's.csv --target yield --goal "impurity <= 0.1"'
    for ran in (command(f"check {flags}"), command(f"suggest {flags} -n 1")):
        said = " ".join((ran.out + ran.err).split())
        assert ran.code == 0 and "impurity 0.57 (wanted: at most 0.1), on line 2." in said


def test_failures_and_bounds_are_judged_by_line(command):
    rows = "x,yield,ee\n1,101,failed\n2,failed,80\n3,,failed\n4,,70\n5,,\n"
    Path("f.csv").write_text(rows)
    ran = command("init a.db f.csv --target yield --target ee --bounds yield=0:100")
    trials = askew.Study.open("a.db").trials
    assert [t.values or t.state for t in trials] == [{"yield": 101}, "failed", "failed", {"ee": 70}]
    assert "'failed' on line 2" in ran.err and "'failed' on line 3" in ran.err
    Path("f.csv").write_text(rows + "6,50,700\n")
    ran = command("suggest f.csv --target yield --target ee --bounds ee=:100")
    assert ran.code == 1 and "'700' on line 7 of f.csv, which is far above" in ran.err


def test_a_slip_in_any_outcome_is_named(command):
    frame = whole().drop(columns="cost")
    frame.loc[5, "impurity"], frame.loc[15, ["yield", "impurity"]] = 114, np.nan
    frame.to_csv("slip.csv", index=False)
    found = command('suggest slip.csv --target yield --goal "min impurity" -n 1 --format json').json
    assert any("impurity of 114.0 on line 7" in each for each in found["warnings"])


def test_a_late_assay_does_not_make_a_yield_known_in_advance(command, sheet):
    sheet.loc[RUN].to_csv("log.csv", index=False)
    found = command('check log.csv --target yield --goal "impurity <= 2" --format json').json
    assert list(found["outcomes"]) == ["yield", "impurity"]


def test_a_price_is_looked_up_among_the_candidates(command, sheet):
    sheet[["ligand", "temp", "cost"]].to_csv("list.csv", index=False)
    sheet.loc[RUN].drop(columns="cost").to_csv("log.csv", index=False)
    command(f"suggest log.csv --candidates list.csv {GOALS} -n 2 --out r1.csv")
    back = pd.read_csv("r1.csv")
    assert (
        back["cost"].tolist() == back["ligand"].map(dict(sheet[["ligand", "cost"]].values)).tolist()
    )
    assert back["askew_impurity_high"].notna().sum() == 2
    assert "2 in progress" in command("check r1.csv").err


def test_a_file_of_descriptors_is_kept_and_found_from_another_folder(command, monkeypatch):
    Path("dft.csv").write_text(text := "ligand,cone\nA,118\nB,145\nC,170\nD,182\n")
    flags = "--target yield --ignore impurity --descriptors ligand=dft.csv"
    assert command(f"predict s.csv {flags} --out dft.csv --force").code == 1
    assert Path("dft.csv").read_text() == text
    Path("rounds").mkdir()
    command(f"suggest s.csv {flags} --out rounds/r1.csv")
    monkeypatch.chdir("rounds")
    ran = command("check r1.csv")
    assert ran.code == 0 and "cone" in ran.out + ran.err


def test_results_reach_a_study_one_outcome_at_a_time(command):
    command(f"init a.db s.csv {GOALS}")
    command("ask a.db -n 2 --out runs.csv")
    runs = pd.read_csv("runs.csv")

    def tell(frame, flags=""):
        frame.to_csv("back.csv", index=False)
        return command(f"tell a.db --from back.csv {flags}")

    def told(name):
        return [trial.values.get(name) for trial in askew.Study.open("a.db").trials[7:]]

    assert "Warning" not in tell(runs.assign(**{"yield": [50, 60]})).err
    command("status a.db --out all.csv")
    rest = runs[["ligand", "temp"]].assign(impurity=[0.5, 3])
    assert "2 new" in tell(rest).err and "2 already" in tell(rest).err
    assert "impurity 3, and this says impurity 1.5" in tell(rest.assign(impurity=[0.5, 1.5])).err
    tell(rest.assign(impurity=[0.5, 1.5]), "--correct")
    command("tell a.db --trial 7 --value yield=51 --value impurity=0.4 --correct")
    assert (told("yield"), told("impurity")) == ([51, 60], [0.4, 1.5])
    status = command("status a.db --out all.csv --format json").json
    assert [each["row"] for each in status["front"]] == [
        each.row for each in askew.Study.open("a.db").front()
    ]
    export = pd.read_csv("all.csv")
    export.fillna({"impurity": 0.77}).to_csv("all.csv", index=False)
    assert "results that the study lacks" in command("status a.db --out all.csv").err


def test_a_run_done_differently_takes_its_own_price(command):
    command(f"init a.db s.csv {GOALS}")
    study = askew.Study.open("a.db")
    trial = study.start(1)
    command(f"tell a.db --trial {trial.id} --set ligand=D --value yield=9")
    assert (study.trials[-1].row, study.trials[-1].values) == (13, {"yield": 9, "cost": 7})


def test_a_backtest_scores_the_front_and_the_best_in_spec(command):
    frame, sizes = whole(), {"budget": 16, "start": 8, "seeds": 1, "workers": 1}
    pool = askew.Pool(frame[["ligand", "temp", "cost"]])
    found = askew.simulate.backtest(pool, frame, WANTED, **sizes, progress=False)
    assert found.top == 4 and found.best["auto"][0, -1] == pytest.approx(1)
    assert (np.diff(found.best["auto"]) >= 0).all() and found.best["auto"][0, 0] < 1
    frame.to_csv("full.csv", index=False)
    flags = '--target yield --goal "impurity <= 2" --budget 7 --seeds 1 --workers 1'
    found = command(f"backtest full.csv {flags} --format json").json
    assert (found["score"], found["optimum"]) == ("yield in spec", 76)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_remembers_its_flags_when_sorted_and_saved_again(command, suffix):
    flags = f"{GOALS} --bounds yield=0:100 --categorical temp --seed 3 -n 2"
    command(f"suggest s.csv {flags} --out r1.{suffix}")
    frame = (
        pd.read_csv("r1.csv") if suffix == "csv" else pd.read_excel("r1.xlsx", engine="openpyxl")
    )
    frame.sort_values("temp").to_csv("again.csv", sep=";", index=False)
    ran = command("suggest again.csv --format json")
    assert ran.json == command(f"suggest again.csv {flags} --forget --format json").json
    assert "remembers: --target yield --goal 'min cost' --goal 'impurity <= 2' --bounds" in ran.err
    ran = command(f'check r1.{suffix} --goal "impurity <= 1" --goal "cost <= 5"')
    assert "Wanted: maximise yield; minimise cost, at most 5; impurity at most 1." in ran.out


def test_a_file_of_factors_and_outcomes_is_remembered_from_another_folder(command):
    factors = "[factors]\nx = { low = 0, high = 1 }\nbase = ['KOH', 'DBU']\n"
    Path("f.toml").write_text(factors + "[outcomes]\nyield = 'max'\npH = 'near 7'\n")
    Path("runs").mkdir()
    command("suggest f.toml -n 4 --out runs/r1.csv")
    frame = pd.read_csv("runs/r1.csv")
    frame.assign(**{"yield": 50 * frame["x"], "pH": [6, 7, 8, 9]}).to_csv(
        "runs/r1.csv", index=False
    )
    (found,) = command("predict runs/r1.csv --at base=DBU --top 1 --format json").json[
        "predictions"
    ]
    assert found["params"]["base"] == "DBU" and list(found["outcomes"]) == ["yield", "pH"]


def test_remembered_text_names_no_file_to_write(command, sheet):
    def remember(**settings):
        sheet.assign(askew_settings=json.dumps({"target": ["yield"], **settings})).to_csv(
            "r.csv", index=False
        )

    remember(out={"file": "x.csv"}, html="x.html", store="x.db", force=True, n=1)
    assert [command(f"{verb} r.csv").code for verb in ("suggest", "check", "predict")] == [0] * 3
    assert sorted(path.name for path in Path().iterdir()) == ["r.csv", "s.csv"]
    for bad in ({"n": "many"}, {"seed": [1]}, {"goal": [[1]]}):
        remember(**bad)
        ran = command("suggest r.csv")
        assert ran.code == 1 and "--forget" in ran.err


def test_another_target_leaves_the_old_one_its_settings(command):
    command(
        "suggest s.csv --target yield --minimize --bounds 0:100 --ignore impurity --out r.csv -n 1"
    )
    notes = command("check r.csv --target impurity --maximize").err
    assert re.search(r"impurity +target, to maximise\n", notes)
    notes = command("check r.csv --target yield --target impurity --goal 'min impurity'").err
    assert "target, to minimise, bounds 0 to 100" in notes


def test_predict_ranks_the_candidates_and_answers_what_if(command, sheet):
    study = in_python(sheet)
    command(f"predict s.csv {GOALS} --out p.csv")
    frame = pd.read_csv("p.csv")
    for name in ("yield", "impurity"):
        expected = study.predict(outcome=name).high[frame["line"] - 2]
        assert frame[f"{name}_high"].to_numpy() == pytest.approx(expected, rel=1e-5)
    assert (frame["impurity_predicted"] > 2).is_monotonic_increasing
    assert frame["yield"].notna().sum() == len(RUN) and len(frame) == 16
    found = command(f"predict s.csv {GOALS} --at temp=60 --top 3 --format json").json
    assert [p["params"]["temp"] for p in found["predictions"]] == [60] * 3 and found["total"] == 4
    ran = command(f"predict s.csv {GOALS} --at temp=50 --at ligand=B --format json")
    (found,) = ran.json["predictions"]
    assert found["predicted"] == pytest.approx(
        study.predict({"ligand": "B", "temp": 50, "cost": 2.5}).mean[0]
    )
    assert "'E'" in command("predict s.csv --target yield --at ligand=E").err
    frame.assign(notes="mine").to_csv("p.csv", index=False)
    assert "other work" in command(f"predict s.csv {GOALS} --out p.csv").err
