"""From a log of finished runs to the next runs."""

import tempfile
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import askew
from askew import sheets
from tests.sheets.files import CASES, load_sheet

SOLVENTS = {"THF": 0, "DMF": 12, "MeCN": -9}


@pytest.fixture
def picks(command):
    def frame(path, flags="--target yield"):
        found = command(f"suggest {flags} --format json", path).json["suggestions"]
        return pd.DataFrame([pick["params"] for pick in found])

    return frame


def true_yield(runs):
    hill = 75 - (runs["temp"] - 72) ** 2 / 40 - 14 * np.log10(runs["catalyst"] / 0.5) ** 2
    return (hill + runs["solvent"].map(SOLVENTS)).clip(0).round(1)


def a_log(seed=0, size=12):
    rng = np.random.default_rng(seed)
    runs = pd.DataFrame(
        {
            "run": range(1, size + 1),
            "solvent": rng.permutation(np.resize(list(SOLVENTS), size)),
            "temp": rng.permutation(np.resize([30, 45, 60, 85, 100], size)),
            "catalyst": rng.permutation(np.resize([0.01, 0.05, 0.2, 1, 5], size)),
        }
    )
    return runs.assign(**{"yield": true_yield(runs), "notes": "as planned"})


def read(path):
    return pd.read_excel(path, engine="openpyxl") if path.suffix == ".xlsx" else pd.read_csv(path)


def written(frame, path):
    (frame.to_excel if path.suffix == ".xlsx" else frame.to_csv)(path, index=False)
    return path


def fill_in(path):
    """As its owner would: a workbook is edited in place."""
    frame = read(path)
    results = frame["yield"].fillna(true_yield(frame))
    if path.suffix == ".csv":
        return written(frame.assign(**{"yield": results}), path)
    book = openpyxl.load_workbook(path)
    for row, value in enumerate(results, 2):
        book.active.cell(row, frame.columns.get_loc("yield") + 1, value)
    book.save(path)
    return path


def test_new_designs_keep_to_the_logged_ranges_in_steps_that_the_digits_suggest(command, picks):
    new, old = picks(CASES / "log_only.csv"), pd.read_csv(CASES / "log_only.csv")
    assert len(new.drop_duplicates()) == 8 and new.merge(old).empty
    for name, digits in {"Temp": 0, "Time": 0, "Acid": 1}.items():
        assert new[name].between(old[name].min(), old[name].max()).all()
        assert new[name].equals(new[name].round(digits))
    said = command("suggest --target yield", CASES / "log_only.csv").err
    assert "50 to 70 in steps of 1" in said and "--range Temp=50:80" in said


def test_a_best_run_inside_the_ranges_draws_no_advice_to_widen_them(command, save):
    rows = [
        f"{a},{b},{90 - (a - 3) ** 2 - (b - 30) ** 2 / 50}" for a in (1, 3, 5) for b in (10, 30, 50)
    ]
    ran = command("suggest --target yield", save("a,b,yield\n" + "\n".join(rows)))
    assert ran.code == 0 and "widening" not in ran.err


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_log_goes_through_four_rounds_with_no_flag_after_the_first(suffix, command, tmp_path):
    sheet, flags = written(log := a_log(), tmp_path / f"log{suffix}"), "--target yield -n 5"
    specs = []
    for number in range(1, 5):
        before, out = read(sheet), tmp_path / f"round{number}{suffix}"
        ran = command(f"suggest {flags}", sheet, "--out", out)
        assert ran.code == 0, ran.err
        after = read(out)
        pd.testing.assert_frame_equal(
            after[log.columns][: len(before)], before[log.columns], check_dtype=False
        )
        assert after["askew_batch"][len(before) :].tolist() == [number] * 5
        sheet, flags = fill_in(out), ""
        specs.append(sheets.recorded_spec(sheet))
    final = read(sheet)
    assert all(spec == specs[0] for spec in specs)
    assert not final.duplicated(["solvent", "temp", "catalyst"]).any()
    assert log["yield"].max() < 80 and final["yield"].max() > 85  # the optimum is 87


TAMPERINGS = {
    "sort": lambda frame, rng: frame.sample(frac=1, random_state=rng),
    "delete old rows": lambda frame, rng: frame.drop(rng.choice(frame.index[:12], 4, False)),
    "delete the batch": lambda frame, rng: frame[
        frame["askew_batch"] != frame["askew_batch"].max()
    ],
    "release the batch": lambda frame, rng: frame.assign(askew_batch=None),
    "clear results": lambda frame, rng: frame.assign(
        **{"yield": frame["yield"].where(rng.random(len(frame)) < 0.4)}
    ),
    "clear some records": lambda frame, rng: frame.assign(
        askew_settings=frame["askew_settings"].where(rng.random(len(frame)) < 0.7)
    ),
    "results that follow a setting": lambda frame, rng: frame.assign(
        **{"yield": frame["temp"].where(frame["yield"].notna()) / 2}
    ),
    "a control": lambda frame, rng: pd.concat([frame, frame[:1].assign(catalyst=0, run=None)]),
    "an observation": lambda frame, rng: frame.assign(
        colour=rng.choice(["red", "brown"], len(frame))
    ),
}


@settings(max_examples=20)
@given(
    st.integers(0, 1000),
    st.booleans(),
    st.booleans(),
    st.lists(st.sampled_from(sorted(TAMPERINGS)), min_size=3, max_size=3),
)
def test_no_round_changes_the_spec_unasked(seed, is_list, minimize, tamperings):
    rng, frame = np.random.default_rng(seed), a_log(seed, 60 if is_list else 16)
    frame.loc[16:, "yield"] = np.nan
    with tempfile.TemporaryDirectory() as folder:
        path = written(frame, Path(folder) / "0.csv")
        loaded = load_sheet(path, "yield", minimize=minimize, n=2)
        first = loaded.record
        assert first.space == ("list" if is_list else "ranges")
        for number, name in enumerate(tamperings, 1):
            sheets.suggest(loaded).write(path := path.with_stem(str(number)))
            written(TAMPERINGS[name](read(fill_in_batch(path)), rng), path)
            loaded = sheets.load(path, sheets.recorded_spec(path))
            assert replace(loaded.record, first_forecast=None) == first, name


def fill_in_batch(path):
    frame = read(path)
    results = true_yield(frame.assign(catalyst=frame["catalyst"].clip(0.001)))
    frame["yield"] = frame["yield"].fillna(results.where(frame["askew_batch"].notna()))
    return written(frame, path)


def test_a_list_stays_one_and_ends_when_it_does(command, tmp_path):
    frame = a_log(size=10).drop_duplicates(["solvent", "temp", "catalyst"])
    frame.loc[frame.index[-4:], "yield"] = np.nan
    out = tmp_path / "next.csv"
    assert (
        command(
            "suggest --target yield -n 4", written(frame, tmp_path / "a.csv"), "--out", out
        ).code
        == 0
    )
    ended = command("suggest", fill_in(out))
    assert ended.code == 1 and "Nothing is left" in ended.err
    assert len(command("suggest --space ranges --format json", out).json["suggestions"]) == 4


def test_ranges_and_levels_can_be_changed_and_the_change_is_recorded(command, picks, tmp_path):
    sheet, out = written(a_log(), tmp_path / "log.csv"), tmp_path / "next.csv"
    flags = "--target yield --range temp=100:160:20 --levels solvent=DMF,DMSO"
    assert "12 results" in command(f"suggest {flags}", sheet, "--out", out).err
    for new in (read(out)[12:], picks(out, "")):
        assert set(new["temp"]) <= {100, 120, 140, 160}
        assert set(new["solvent"]) <= {"DMF", "DMSO"}
    assert "DMSO" in set(read(out)["solvent"])


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--range temp=90:20", "'temp'"),
        ("--range temp=20", "LOW:HIGH"),
        ("--range tmep=20:90", "'temp'"),
        ("--range yield=0:100", "'yield'"),
        ("--levels solvent=thf,DMF", "'THF'"),
    ],
)
def test_a_range_or_level_that_makes_no_sense_is_refused(flag, message, command, tmp_path):
    refused = command(f"suggest --target yield {flag}", written(a_log(), tmp_path / "log.csv"))
    assert refused.code == 1 and message in refused.err


def test_the_description_gives_the_same_runs_and_an_edit_of_it_takes_effect(
    command, picks, tmp_path
):
    sheet, toml = written(a_log(), tmp_path / "log.csv"), tmp_path / "campaign.toml"
    assert command("describe --target yield", sheet, "--out", toml).code == 0
    text = toml.read_text(encoding="utf-8")
    assert tomllib.loads(text)["factors"]["catalyst"] == {"low": 0.01, "high": 5, "log": True}
    assert picks(sheet, f"--candidates {toml}").equals(picks(sheet))
    toml.write_text(text.replace("high = 100", "high = 40"), encoding="utf-8")
    assert picks(sheet, f"--candidates {toml}")["temp"].max() <= 40
    assert command("describe --target yield", sheet, "--out", toml).code == 1


@pytest.mark.parametrize(("total", "digits"), [(1, 2), (100, 0), (100, 1)])
def test_a_mixtures_parts_still_sum_to_its_total(total, digits, picks, tmp_path):
    rng = np.random.default_rng(0)
    log = pd.DataFrame(total * rng.dirichlet([3, 3, 3], 15), columns=["oil", "wax", "water"])
    log = log.round(digits).assign(water=lambda f: (total - f["oil"] - f["wax"]).round(digits))
    log["temp"] = rng.choice([20, 40, 60], 15)
    log["yield"] = (50 * log["oil"] / total + log["temp"] / 3).round(1)
    new = picks(written(log, tmp_path / "log.csv"))
    assert new[["oil", "wax", "water"]].sum(axis=1).tolist() == pytest.approx([total] * 8)


def test_a_setting_that_applies_only_sometimes_is_left_blank_elsewhere(command, tmp_path):
    rng = np.random.default_rng(0)
    log = pd.DataFrame({"kernel": ["poly", "gauss", "linear"] * 7, "C": rng.integers(1, 30, 21)})
    log["degree"] = pd.Series(rng.integers(2, 6, 21)).where(log["kernel"] == "poly")
    log["score"] = (rng.normal(0.7, 0.05, 21) + 0.01 * log["degree"].fillna(3)).round(3)
    out = tmp_path / "next.csv"
    command("suggest --target score -n 48", written(log, tmp_path / "log.csv"), "--out", out)
    new = read(out)[21:]
    assert new["degree"].notna().equals(new["kernel"] == "poly") and new["kernel"].nunique() > 1


def test_a_range_with_no_step_gives_values_that_can_be_weighed_out(picks, save):
    ranges = {"mg": (0.1, 5), "heat": (20, 120), "minutes": (30, 1440)}
    lines = [f"{name} = {{ low = {low}, high = {high} }}" for name, (low, high) in ranges.items()]
    new = picks(save("[factors]\n" + "\n".join(lines), "space.toml"), "--target yield -n 24")
    for name, digits in {"mg": 2, "heat": 0, "minutes": 0}.items():
        assert new[name].equals(new[name].round(digits))


def test_no_two_wells_differ_by_less_than_can_be_set(picks, save):
    toml = save("[factors]\nheat = { low = 20, high = 120 }\n", "space.toml")
    rows = "".join(f"{heat},{90 - (heat - 77.7) ** 2 / 50:.2f}\n" for heat in range(20, 121, 10))
    new = picks(save(f"heat,yield\n{rows}"), f"--target yield -n 24 --candidates {toml}")
    assert len(new) == 24 and np.diff(np.sort(new["heat"])).min() >= 1


def test_a_python_objective_keeps_its_precision():
    study = askew.Study(askew.Box({"heat": askew.Real(20, 120)}), goal="max", seed=0)
    study.optimize(lambda params: -abs(params["heat"] - 77.68), 20)
    assert any(trial.params["heat"] % 0.5 for trial in study.trials)


FROZEN = Path(__file__).parent / "frozen"


@pytest.mark.parametrize("name", ["release2.csv", "version3.csv"])
def test_a_sheet_that_was_written_earlier_carries_on_whole(name, command):
    """The fixtures are never made again."""
    loaded = sheets.load(FROZEN / name, sheets.recorded_spec(FROZEN / name))
    assert loaded.study.outcomes == {
        "loss": askew.Outcome("min"),
        "purity": askew.Outcome(at_least=90, bounds=(0, 100)),
    }
    assert loaded.outcomes.failed.sum() == 1 and np.nanmin(loaded.results["loss"]) == 3.1
    new = [
        each["params"]
        for each in command("suggest --format json", FROZEN / name).json["suggestions"]
    ]
    assert len(new) == 3 and len({each["lot"] for each in new}) == 1
    assert all(each["a"] + each["b"] <= 1.5 for each in new)


def test_a_log_that_was_written_earlier_keeps_its_ranges(picks):
    new = picks(FROZEN / "version3_log.csv", "")
    assert len(new) == 2 and set(new["temp_C"]) <= {100, 110, 120}
    assert set(new["solvent"]) <= {"THF", "toluene"}


def blends(size=10):
    rng = np.random.default_rng(0)
    levels = {"resin": [20, 30, 45], "pigment": [5, 10, 20], "thickener": [0.5, 1, 2]}
    log = pd.DataFrame({name: rng.choice(each, size) for name, each in levels.items()})
    log["water"] = 100 - log.sum(axis=1)
    return log.assign(
        **{"yield": (log["resin"] + 9 * log["thickener"] + rng.normal(size=size)).round(1)}
    )


def test_a_minor_ingredient_is_part_of_the_total(picks, tmp_path):
    new = picks(written(blends(), tmp_path / "log.csv"))
    assert new.sum(axis=1).tolist() == pytest.approx([100] * 8) and len(new.columns) == 4


def test_one_mistyped_row_is_named_and_the_total_is_kept(command, picks, tmp_path):
    log = blends(14)[["water", "resin", "pigment", "thickener", "yield"]]
    log.loc[4, "water"] -= 10
    assert (
        "do not add up to 100 on line 6"
        in command("suggest --target yield", path := written(log, tmp_path / "log.csv")).err
    )
    assert picks(path).sum(axis=1).tolist() == pytest.approx([100] * 8)


def test_no_additive_means_no_dose(picks, save):
    doses = [("none", 0), ("BYK", 0.2), ("BYK", 0.5), ("Tego", 0.2), ("Tego", 0.5)]
    rows = [f"{a},{dose},{t},{t / 2 - 9 * dose:.1f}" for t in (40, 60, 80) for a, dose in doses]
    new = picks(save("additive,dose,temp,yield\n" + "\n".join(rows)), "--target yield -n 16")
    assert (new["dose"] == 0).equals(new["additive"] == "none") and (new["dose"] == 0).any()


def test_a_rule_still_holds_when_a_level_that_it_names_is_retired(picks, save):
    doses = [("none", 0), ("BYK", 0.2), ("BYK", 0.5), ("Tego", 0.2), ("Tego", 0.5)]
    rows = [f"{a},{dose},{t},{t / 2 - 90 * dose:.1f}" for t in (40, 60, 80) for a, dose in doses]
    path = save("additive,dose,temp,yield\n" + "\n".join(rows))
    new = picks(path, "--target yield -n 16 --levels additive=BYK,Tego")
    assert set(new["additive"]) <= {"BYK", "Tego"} and (new["dose"] > 0).all()


def test_a_level_that_a_setting_depends_on_can_be_retired(picks, tmp_path):
    rng = np.random.default_rng(0)
    log = pd.DataFrame({"optimizer": ["sgd", "adam"] * 8, "layers": rng.integers(1, 30, 16)})
    log["momentum"] = pd.Series(rng.choice([0.5, 0.8, 0.9], 16)).where(log["optimizer"] == "sgd")
    path = written(log.assign(score=rng.random(16).round(2)), tmp_path / "log.csv")
    new = picks(path, "--target score --levels optimizer=adam")
    assert set(new["optimizer"]) == {"adam"} and new["momentum"].isna().all()


def test_a_renamed_target_is_asked_about_and_not_turned_round(command, tmp_path):
    out = tmp_path / "next.csv"
    command(
        "suggest --target yield --minimize", written(a_log(), tmp_path / "log.csv"), "--out", out
    )
    written(read(out).rename(columns={"yield": "Ra"}), out)
    refused = command("suggest --target Ra", out)
    assert refused.code == 1 and "--minimize" in refused.err


def test_a_top_result_outside_the_range_is_named_with_a_range_that_holds_it(command, save):
    rows = "A,20,30\nB,20,40\nA,25,35\nB,25,44\nA,22,31\nB,22,39\nA,24,33\nB,120,90\n"
    assert (
        "--range temp=20:120"
        in command("suggest --target yield", save(f"cat,temp,yield\n{rows}")).err
    )


def test_a_row_with_only_askews_own_cells_is_withdrawn(command, picks, tmp_path):
    out = tmp_path / "next.csv"
    command("suggest --target yield -n 2", written(a_log(), tmp_path / "log.csv"), "--out", out)
    frame = read(out)
    frame.loc[13, ["solvent", "temp", "catalyst"]] = None
    assert len(picks(written(frame, out), "")) == 2
