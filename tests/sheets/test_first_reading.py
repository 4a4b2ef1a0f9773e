"""What a sheet is taken to mean, what is asked about it, and that later rounds keep to that."""

import shutil

import numpy as np
import pandas as pd
import pytest

import askew
from askew import sheets
from askew.errors import QuestionError, Remedy
from benchmarks import columns
from tests.sheets.files import CASES, load_sheet


@pytest.fixture(autouse=True)
def among_the_cases(tmp_path, monkeypatch):
    shutil.copytree(CASES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def checked(command):
    return lambda line: command(f"check {line} --format json").json


def remedies(path, target, **flags):
    with pytest.raises(QuestionError) as asked:
        load_sheet(path, target, flags)
    return asked.value.remedies


@pytest.mark.parametrize(
    ("sheet", "target"), [("val_loss.csv", "val_loss"), ("optuna_export.csv", "value")]
)
def test_a_loss_or_an_export_is_asked_which_way_is_better(sheet, target, command, checked):
    refused = command(f"check {sheet} --target {target}")
    assert refused.code == 1 and not refused.out
    assert "--minimize" in refused.err and "--maximize" in refused.err
    values = pd.read_csv(sheet)[target]
    for flag, top in (("--minimize", values.min()), ("--maximize", values.max())):
        best = checked(f"{sheet} --target {target} {flag}")["best"]["values"][target]
        assert abs(best - top) < 0.2 * (values.max() - values.min())


def test_all_doubts_are_asked_at_once_and_the_answers_are_recorded(command):
    frame = pd.read_csv("val_loss.csv")
    frame.loc[3, "val_loss"] = -999
    frame.to_csv("log.csv", index=False)
    assert set(remedies("log.csv", "val_loss")) == {
        Remedy("minimize", True),
        Remedy("maximize", True),
        Remedy("missing", "-999"),
        Remedy("not_missing", "-999"),
    }
    first = command("suggest log.csv --target val_loss --minimize --missing=-999 --out next.csv")
    assert first.code == 0, first.err
    again = command("check next.csv --format json").json
    assert again["results"] == len(frame) - 1 and again["best"]["values"]["val_loss"] > 0


def test_a_feature_that_was_filled_in_beforehand_stays_however_well_it_predicts(command):
    for line in ("docking_round0.csv --target pIC50", "docking_round1.csv"):
        picks = command(f"suggest {line} -n 2 --format json").json["suggestions"]
        assert list(picks[0]["params"]) == ["HBD", "rings", "MW", "docking_score"]
    assert all(pick["params"]["docking_score"] < -10 for pick in picks)


def test_a_control_at_zero_keeps_the_log_scale(command):
    assert "0 to 1, log scale" in command("suggest zero_conc.csv -n 1").err


def test_what_was_observed_after_the_runs_is_no_setting(checked):
    assert list(checked("observed_colour.csv")["best"]["params"]) == ["ligand", "temp", "conc"]


def test_a_released_batch_leaves_its_settings_behind(command):
    ran = command("suggest released_batch.csv --format json")
    assert len(ran.json["suggestions"]) == 1 and "target, to minimise" in ran.err


def test_a_replicate_takes_its_twins_cost_and_any_other_blank_cost_is_refused(command):
    ran = command("suggest blank_cost.csv -n 2 --format json")
    assert "5 results" in ran.err and "known in advance" in ran.err
    assert len(ran.json["suggestions"]) == 2
    frame = pd.read_csv("blank_cost.csv")
    frame.loc[0, "cost"] = None
    frame.to_csv("blank_cost.csv", index=False)
    refused = command("suggest blank_cost.csv")
    assert refused.code == 1 and "'cost'" in refused.err and "line 2" in refused.err


@pytest.mark.parametrize(
    ("program", "designs", "results"), [("rsm", 15, 20), ("minitab", 15, 20), ("modde", 14, 19)]
)
def test_a_design_programs_bookkeeping_is_left_out(program, designs, results, checked):
    found = checked(f"{program}_layout.csv --target yield")
    assert (found["designs"], found["results"]) == (designs, results)
    assert found["best"]["params"] == {"Temp": 70, "Time": 35, "Acid": 2.5}


def test_a_robots_bookkeeping_explains_no_noise(checked):
    found = checked("robot_bookkeeping.csv --target conductivity")
    assert (found["designs"], found["status"]) == (15, "no signal")


def test_a_label_that_restates_the_settings_is_not_one(checked):
    found = checked("recipe_label.csv --target conductivity")
    assert list(found["best"]["params"]) == ["salt_M", "cosolvent"] and found["skill"] > 0.9


def test_a_measurement_among_the_settings_is_left_out_or_asked_about(checked):
    found = checked("measured_as_setting.csv --target 'Loading efficiency'")
    assert list(found["best"]["params"]) == ["Wax", "Surfactant"]
    assert set(remedies("ax_export.csv", "branin", minimize=True)) == {
        Remedy("numeric", "currin"),
        Remedy("ignore", "currin"),
    }
    found = checked("ax_export.csv --target branin --minimize --ignore currin")
    assert list(found["best"]["params"]) == ["x1", "x2"]


def test_hyperopts_nested_cells_are_unpacked(checked):
    found = checked("hyperopt_export.csv --target loss --minimize")
    assert list(found["best"]["params"]) == ["params.lr", "params.d"]
    assert found["results"] == len(pd.read_csv("hyperopt_export.csv"))


def test_a_halving_searchs_budget_is_neither_a_replicate_nor_drift(command, checked):
    line = "halving_export.csv --target mean_test_score"
    found, frame = checked(line), pd.read_csv("halving_export.csv")
    assert found["designs"] == len(frame) and "drift" not in found["verdict"]
    for pick in command(f"suggest {line} -n 3 --format json").json["suggestions"]:
        assert pick["params"].keys() == {"n_resources", "param_C", "param_gamma"}
        assert pick["params"]["n_resources"] == frame["n_resources"].max()


def test_a_lone_code_is_a_question_and_is_matched_by_value(checked):
    assert Remedy("missing", "-999") in remedies("missing_code.csv", "E", minimize=True)
    values = pd.read_csv("missing_code.csv")["E"]
    found = checked("missing_code.csv --target E --minimize --missing=-999")
    assert found["results"] == len(values) - 1
    found = checked("missing_code.csv --target E --minimize --not-missing=-999")
    assert found["results"] == len(values)


def test_a_pool_that_is_read_in_python_matches_a_code_by_value(save):
    rows = "".join(f"{t},{t / 7:.2f}\n" for t in range(10))
    with pytest.raises(askew.AskewError, match="line 12"):
        askew.Pool.read(save(f"t,c\n{rows}10,1.00E+30\n"), missing="1e30")


def test_a_second_table_is_skipped_and_named(command):
    ran = command("check table_below.csv --target yield --format json")
    assert ran.json["results"] == 12 and "lines 19, 20, 21, 22" in ran.err


def test_unused_columns_may_share_a_name(checked):
    found = checked("two_predicted.csv --target yield --ignore Predicted")
    assert list(found["best"]["params"]) == ["Temp", "Time", "Acid"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ((CASES / "plate_grid.xlsx").read_bytes(), "grid of wells"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n" + bytes(range(256)), "PDF"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "image"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF" + bytes(range(256)), "image"),
    ],
    ids=["grid", "pdf", "png", "jpeg"],
)
def test_what_is_no_table_of_runs_is_called_what_it_is(content, name, save, command):
    refused = command("check --target 450", save(content, "upload.xlsx"))
    assert refused.code == 1 and name in refused.err


def test_a_number_matches_to_the_digits_that_it_was_written_with(command):
    line = "suggest scientific_runs.csv --candidates scientific_candidates.csv --target y -n 4"
    picks = command(f"{line} --format json").json["suggestions"]
    assert sorted(pick["params"]["temp"] for pick in picks) == [40, 60]
    assert {pick["params"]["conc"] for pick in picks} == {3.7037e-06}


def test_a_refusal_carries_its_cells_as_data(save):
    path = save("temp,yield\n20,1\n30,about 4\n40,3\n50,\n")
    with pytest.raises(askew.AskewError) as refused:
        sheets.load(path, sheets.CampaignSpec().edited(target="yield"))
    assert [(cell.row, cell.column) for cell in refused.value.cells] == [(1, "yield")]


def test_no_open_table_draws_a_question_as_a_list_or_as_a_log(data_folder):
    found = list(columns.readings(data_folder, [0], most_rows=300))
    assert len(found) > 300
    assert [row for row in found if row.get("questions")] == []


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("Appearance", lambda rng, y: rng.choice(["clear", "cloudy"], 14), "categorical"),
        ("QC", lambda rng, y: rng.choice(["Pass", "Fail"], 14), "categorical"),
        ("Porosity", lambda rng, y: rng.uniform(5, 18, 14).round(1), "numeric"),
        ("Passes", lambda rng, y: (y + rng.normal(0, 2, 14)).rank().astype(int), "numeric"),
    ],
)
def test_a_column_that_could_be_a_setting_or_a_record_is_asked_about(name, cells, kind):
    rng = np.random.default_rng(0)
    log = pd.DataFrame({"Temp": rng.choice([40, 60, 80], 14), "Hold": rng.choice([1, 2, 4], 14)})
    strength = (log["Temp"] / 4 + rng.normal(0, 3, 14)).round(1)
    log.assign(**{name: cells(rng, strength)}, Strength=strength).to_csv("log.csv", index=False)
    assert set(remedies("log.csv", "Strength")) == {Remedy(kind, name), Remedy("ignore", name)}


def test_an_update_of_the_prices_keeps_the_designs_and_their_results(command):
    assert command("init s.db prices_old.csv --target yield --goal 'min price'").code == 0
    before = askew.Study.open("s.db")
    size, measured = len(before.space), {trial.row for trial in before.trials}
    assert "with a new price" in command("init s.db prices_new.csv --update").err
    study = askew.Study.open("s.db")
    assert len(study.space) == size and study.front()
    assert study.space.frame["price"].tolist() == pd.read_csv("prices_new.csv")["price"].tolist()
    assert study.ask().row not in measured
