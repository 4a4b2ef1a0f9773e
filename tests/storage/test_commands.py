"""askew init, ask, tell and status."""

import io
import json
import shlex
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import askew
from askew.cli.app import app
from askew.cli.flags import flagged
from tests.storage.campaigns import measure, plate
from tests.storage.processes import together

HEADER = "trial,well,heat,solvent,yield\n"


def run(line):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def tell(text, flags=""):
    Path("results.csv").write_bytes(text.encode())
    return run(f"tell a.db --from results.csv {flags}").stderr


def refusal(attempt, *arguments):
    before = Path("a.db").read_bytes()
    with pytest.raises(askew.AskewError) as caught:
        attempt(*arguments)
    assert Path("a.db").read_bytes() == before
    return flagged(str(caught.value))


def values(study):
    return [trial.value if trial.state == "complete" else trial.state for trial in study.trials]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def study():
    """Trials 0 to 3 are pending: DMF at 20, DMF at 60, EtOH at 20 and THF at 20."""
    study = askew.Study(askew.Pool(plate(), id="well"), storage="a.db", target="yield")
    for row in (0, 4, 9, 18):
        study.ask(available=[row])
    return study


def test_a_campaign_by_commands_matches_one_in_python(storage):
    plate().assign(**{"yield": ""}).to_csv("plate.csv", index=False)
    run(f"init {storage} plate.csv --target Yield --id well --minimize --seed 4 --name x")
    expected = askew.Study(askew.Pool(plate(), id="well"), goal="min", seed=4, target="yield")
    for round in range(3):
        runs = pd.read_csv(io.StringIO(run(f"ask {storage} -n 3 --format csv").stdout))
        runs["yield"] = [round + measure(params) for params in runs.to_dict("records")]
        runs.to_csv("runs.csv", index=False)
        run(f"tell {storage} --from runs.csv")
        for trial in expected.ask_batch(3):
            expected.tell(trial, round + measure(trial.params))
    assert askew.Study.open(storage).trials == expected.trials
    status = json.loads(run(f"status {storage} --format json").stdout)
    found = expected.diagnose()
    assert status["best"]["params"] == expected.best().params
    assert (status["status"], status["verdict"]) == (found.status, found.verdict)
    assert status["top_reading"]["value"] == min(values(expected))
    assert status["counts"] == {"pending": 0, "complete": 9, "failed": 0, "cancelled": 0}


def test_the_installed_program_refuses_in_plain_words(run_askew, study):
    result = run_askew("tell", "a.db", "--trial", 9, "--value", -1.5)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: There is no trial 9.")


def test_init_loads_results_and_the_same_sheet_then_adds_nothing():
    sheet = plate().assign(**{"yield": ["1", "failed", "3", "pending"] + [""] * 23})
    sheet.loc[27] = ["again", 20, "DMF", "1.5"]
    sheet.to_csv("plate.csv", index=False)
    run("init a.db plate.csv --target yield --id well")
    assert values(askew.Study.open("a.db")) == [1, "failed", 3, 1.5, "pending"]
    assert "0 new results, 4 already recorded" in run("tell a.db --from plate.csv").stderr
    assert "already has a study" in refusal(run, "init a.db plate.csv --target yield")
    assert "--target" in refusal(run, "init a.db plate.csv")


def test_a_sheet_that_cannot_be_read_makes_no_store():
    Path("plate.csv").write_text("x,yield\n1,<0.1\n2,\n")
    with pytest.raises(askew.AskewError, match=r"<0\.1"):
        run("init a.db plate.csv --target yield")
    assert not Path("a.db").exists()


def test_the_same_sheet_counts_once_and_a_change_needs_a_flag(study):
    sheet = HEADER + "0,DMF-20,20,DMF,81\n1,DMF-60,60,DMF,failed\n2,EtOH-20,20,EtOH,\n"
    assert "1 new result, 1 failed. 2 still pending" in tell(sheet)
    assert "0 new results, 2 already recorded" in tell(sheet)
    message = refusal(tell, sheet.replace("81", "18") + "3,,,,5\n")
    assert "Line 2: Trial 0 is recorded as 81, and this says 18. Give --correct" in message
    assert "1 corrected" in tell(sheet.replace("81", "18"), "--correct")
    assert values(study) == [18, "failed", "pending", "pending"]
    tell(sheet.replace("81", "18"), "--correct --retry")
    assert study.trials[1].retry


@pytest.mark.parametrize(
    "sheet",
    [
        "trial,yield\n3,-4\n0,0.5\n",
        "well,yield\nTHF-20,-4\nDMF-20,0.5\n",
        "heat,solvent,yield\n20,THF,-4\n20.0,DMF,0.5\n",
        "\ufeffPlate 7\r\n\r\nYield ;Notes;TRIAL;heat\r\n-4;ok;3;20\r\n0,5;;0;\r\n;;;\r\n",
        "trial,yield\n3,-4\n0,0.5\n3,-4\n",
    ],
)
def test_rows_find_their_trials_however_they_are_named_or_sorted(study, sheet):
    for _ in range(2):
        tell(sheet)
        assert values(study) == [0.5, "pending", "pending", -4]


@pytest.mark.parametrize("trial", ["1", ""])
def test_a_run_done_differently_closes_the_planned_one(study, trial):
    assert "heat 62 instead of 60" in tell(f"{HEADER}{trial},DMF-60,62,DMF,7\n")
    assert "1 already recorded" in tell(f"{HEADER}{trial},DMF-60,62,DMF,7\n")
    assert "heat 63 instead of 62" in refusal(tell, f"{HEADER}{trial},DMF-60,63,DMF,7\n")
    assert values(study) == ["pending", 7, "pending", "pending"]
    assert study.trials[1].params == {"heat": 62, "solvent": "DMF"}


def test_results_that_were_not_asked_for_are_added_once(study):
    sheet = "well,heat,yield\nTHF-90,,1\nTHF-90,,1\nTHF-80,82,2\n"
    tell(sheet), tell(sheet)
    assert values(study)[4:] == [1, 1, 2]
    assert "--correct to replace it, or --replicates" in refusal(tell, "well,yield\nTHF-80,3\n")
    assert "trials 4, 5" in refusal(tell, "well,yield\nTHF-90,3\n", "--correct")
    for _ in range(2):
        tell("well,yield\nTHF-90,3\n", "--replicates")
    tell(sheet.replace("82,2", "83,4"), "--correct")
    assert values(study)[4:] == [1, 1, 4, 3]


def test_every_problem_is_listed_and_nothing_is_recorded(study):
    study.cancel(study.ask())
    rows = {
        "0,DMF-20,20,DMF,1": None,
        "1,DMF-60,600,DMF,2": "Line 3: Column 'heat' is 600, far outside",
        ",,30,etoh ,3": "Line 4: Column 'solvent' has no level 'etoh'. Did you mean 'EtOH'?",
        "2,EtOH-20,20,EtOH,<0.1": "'<0.1' on line 5",
        "3,DMF-30,20,THF,4": "Line 6: Trial 3 is not well 'DMF-30'",
        "0,DMF-20,20,DMF,5": "Line 7: Trial 0 is listed twice",
        "99,,,,6": "Line 8: There is no trial 99",
        "1.5,,,,7": "'1.5' on line 9",
        ",THF-30,warm,THF,8": "'warm' on line 10",
        ",H2O-1,,,9": "Line 11: No row has 'H2O-1'",
        "4,,,,10": "Line 12: Trial 4 is cancelled",
        "3,,20,DMF,11": "Line 13: Trial 3 has the settings of trial 0",
    }
    message = refusal(tell, HEADER + "\n".join(rows))
    assert message.startswith("Nothing from results.csv was recorded. 11 problems")
    for expected in filter(None, rows.values()):
        assert expected in message


def test_columns_that_are_missing_or_the_users_own(study):
    assert "does not say which run" in refusal(tell, "heat,yield\n20,1\n")
    assert "no column 'yield'" in refusal(tell, "trial,conversion\n0,1\n")
    assert "Was it saved" in tell("trial,yield\n0,\n")
    tell("trial,(Heat),yield\n1,62,1\n")
    assert study.trials[1].params["heat"] == 62
    said = tell("trial,well,temp,gc\n7,DMF-20,25,1\n", "--target gc --ignore trial")
    assert "not read: 'temp'" in said and values(study)[0] == 1


def test_two_people_with_the_same_sheet_count_it_once(study):
    Path("results.csv").write_text("well,yield\nTHF-90,1\nDMF-20,2\n")
    together(4, lambda _: run("tell a.db --from results.csv"))
    assert values(study) == [2, "pending", "pending", "pending", 1]


def test_labels_and_digits_survive_a_spreadsheet():
    frame = pd.DataFrame(
        {"id": ["007", "08"], "x": [1 / 3, 2 / 3], "dry": [True, False], "tag": ["=A1", "-b"]}
    )
    study = askew.Study(askew.Pool(frame, id="id"), storage="a.db")
    run("ask a.db -n 2 --out runs.csv")
    assert ",'=A1," in Path("runs.csv").read_text()
    assert "differ" not in tell(
        "id,x,dry,tag,value\n7,0.333333,TRUE,'=A1,1\n,0.666667,FALSE,-b,2\n"
    )
    assert {(trial.key, trial.value) for trial in study.trials} == {("007", 1), ("08", 2)}


def test_one_result_at_a_time(study):
    for flags in [
        "--trial 0 --value -1.5",
        "--trial 0 --value 2,5 --correct",
        "--trial 1 --value 7 --set Heat=62",
        "--trial 2 --value failed --retry",
        "--trial 3 --value cancelled",
        "--value 4 --set heat=35 --set solvent=THF",
    ]:
        run(f"tell a.db {flags}"), run(f"tell a.db {flags}")
    assert values(study) == [2.5, 7, "failed", "cancelled", 4]
    assert study.trials[1].params["heat"] == 62 and study.trials[2].retry
    for flags, message in {
        "--trial 0 --value 3": "--correct",
        "--trial 0 --value nan": "finite number",
        "--trial 0 --value 1,500": "could mean 1.5 or 1500",
        "--trial 0 --value 3 --set haet=2": "names no column",
        "--trial 0 --value 3 --retry": "goes with --value failed",
        "--trial 0 --value 3 --correct --replicates": "either --correct or --replicates",
        "--trial 0 --from results.csv": "Give either",
        "--value 3": "Give either",
        "--trial 0 --value cancelled": "--value failed --retry --correct",
        "--trial 9 --value cancelled": "status --pending",
    }.items():
        assert message in refusal(run, f"tell a.db {flags}")


def test_ask_writes_a_workbook_that_comes_back_and_overwrites_nothing(study):
    asked = json.loads(run("ask a.db -n 2 --out runs.xlsx --format json").stdout)["suggestions"]
    runs = pd.read_excel("runs.xlsx", engine="openpyxl")
    assert runs.trial.tolist() == [record["trial"] for record in asked] == [4, 5]
    runs.assign(**{"yield": [1, 2]}).to_excel("runs.xlsx", index=False)
    assert "may hold results" in refusal(run, "ask a.db --out runs.xlsx")
    assert "no folder" in refusal(run, "ask a.db --out absent/runs.csv")
    run("tell a.db --from runs.xlsx")
    assert values(study)[4:] == [1, 2]


def test_ask_hands_back_the_users_own_columns():
    rows = "".join(f"Z{i},{i},{'1' * (i < 2)},00{i},{i}.5,{i}E3,\n" for i in range(4))
    Path("a.csv").write_text(text := "id,x,yield,shelf,price,reason,notes\n" + rows)
    run("init a.db a.csv --target yield --features x")
    run("ask a.db -n 2 --out runs.xlsx")
    runs = pd.read_excel("runs.xlsx", dtype=object, engine="openpyxl").sort_values("x")
    assert list(runs)[3:8] == ["yield", "shelf", "price", "your_reason", "notes"]
    assert runs.iloc[:, 4:7].to_numpy().tolist() == [["002", 2.5, "2E3"], ["003", 3.5, "3E3"]]
    filled = runs.drop(columns="your_reason").assign(**{"yield": 5})
    assert "Warning" not in tell(filled.to_csv(index=False))
    Path("a.csv").write_text(text + "Z4,4,,004,9,4E3,new\n")
    run("init a.db a.csv --update")
    assert ",Z4,4,,004,9,4E3,new," in run("ask a.db --format csv").stdout


def test_the_id_of_a_replicate_names_its_candidate():
    Path("a.csv").write_text("id,x,yield\nA1,1,\nA2,1,\nB1,2,\nB2,2,\n")
    run("init a.db a.csv --target yield")
    run("ask a.db -n 2")
    for _ in range(2):
        tell("id,yield\nA2,5\nB1,7\nB2,8\n")
    run("init a.db a.csv --update")
    run("tell a.db --set id=A2 --value 6 --replicates")
    found = [(trial.params["x"], trial.value) for trial in askew.Study.open("a.db").trials]
    assert sorted(found) == [(1, 5), (1, 6), (2, 7), (2, 8)]


def test_status_changes_nothing_and_its_export_is_no_news(study):
    assert "4 trials, 4 pending" in run("status a.db").stdout
    (
        study.tell(0, 1 / 3),
        study.fail(1),
        study.cancel(2),
        study.add({"heat": 5, "solvent": "DMF"}, 0),
    )
    before = Path("a.db").read_bytes()
    text = run("status a.db --out trials.csv").stdout
    assert "0.333333333333 in trial 0" in text and "THF-20" in text
    assert run("status a.db --format csv").stdout == Path("trials.csv").read_text()
    pending = run("status a.db --pending --format csv").stdout.splitlines()
    assert len(pending) == 2 and pending[1].startswith("3,THF-20,20,THF,,")
    assert "2 already recorded" in run("tell a.db --from trials.csv").stderr
    assert Path("a.db").read_bytes() == before


def test_an_export_replaces_only_an_earlier_export(study):
    plate().to_csv("plate.csv")
    assert "may hold results" in refusal(run, "status a.db --out plate.csv")
    assert "may hold results" in refusal(run, "status a.db --out a.db")
    study.tell(0, 5)
    run("status a.db --out trials.csv")
    study.correct(0, None)
    run("status a.db --out trials.csv")
    pd.read_csv("trials.csv").assign(**{"yield": [None, 7, None, None]}).to_csv(
        "trials.csv", index=False
    )
    assert "may hold results" in refusal(run, "status a.db --out trials.csv")
    run("tell a.db --from trials.csv"), run("status a.db --out trials.csv")
    assert pd.read_csv("trials.csv").state[1] == "complete"


def test_ask_names_a_wild_result(study):
    tell("trial,yield\n0,31\n1,45\n2,2750\n3,48\n")
    tell("well,yield\nTHF-90,52\n")
    said = run("ask a.db").stderr
    assert "2750 in trial 2 is probably a slip for 27.5" in said and said.count("2750") == 1


@pytest.mark.parametrize("policy", ["auto", "gp-ucb --norm-bound 1 --lengthscale 0.3"])
def test_only_autos_bounds_are_called_a_90_percent_interval(policy, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    Path("a.csv").write_text("x,y\n1,0.1\n2,0.3\n3,\n4,\n5,0.2\n")
    flags = f"a.csv --target y --noise 0.1 --policy {policy}"
    run(f"init a.db {flags}")
    for line in (f"suggest {flags}", "ask a.db", "status a.db --pending"):
        heading = run(line).stdout.splitlines()[0]
        assert ("90% interval" in heading) == ("band" not in heading) == (policy == "auto")


def test_update_takes_a_new_list_of_candidates(study):
    plate(["water", "THF"]).assign(notes="new").to_csv("new.csv", index=False)
    said = run("init a.db new.csv --update").stderr
    assert "9 candidates added, 18 withdrawn" in said and "New in solvent: 'water'" in said
    assert "Nothing changed" in run("init a.db new.csv --update").stderr
    assert "changes only the candidates" in refusal(run, "init a.db new.csv --update --minimize")
    tell("trial,yield\n0,1\n")
    assert {trial.params["solvent"] for trial in study.ask_batch(17)} == {"water", "THF"}


@pytest.mark.parametrize("step", ["", ", step = 10"])
def test_a_file_of_factors_starts_and_updates_a_study(step):
    factors = '[factors]\nheat = {{ low = 20, high = {}{} }}\nsolvent = ["THF", "{}"]\n'
    Path("space.toml").write_text(factors.format(100, step, "DMF"))
    run("init a.db space.toml --target yield")
    runs = pd.read_csv(io.StringIO(run("ask a.db -n 4 --format csv").stdout))
    Path("space.toml").write_text(factors.format(40, step, "water"))
    run("init a.db space.toml --update")
    assert "4 new results" in tell(runs.assign(**{"yield": range(4)}).to_csv(index=False))
    for trial in askew.Study.open("a.db").ask_batch(3):
        assert trial.params["heat"] <= 40 and trial.params["solvent"] != "DMF"
