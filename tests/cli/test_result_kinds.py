"""Slips, standard errors, passes and fails, and how sure to be, by the commands."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import askew
from tests.sheets.files import command  # noqa: F401

# ruff: noqa: F811
HEATS = np.arange(20, 120, 5)


@pytest.fixture(autouse=True)
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return pd.DataFrame({"heat": HEATS, "rate": (30 + 40 * np.sin(HEATS / 40)).round(1)})


def test_a_mark_in_the_sheet_confirms_a_result(command, log):
    log.loc[2, "rate"] = 5730
    log.to_csv("log.csv", index=False)
    ran = command("suggest log.csv --target rate -n 3 --out next.csv --format json")
    assert "on line 4 of log.csv is probably a slip for 57.3" in " ".join(ran.json["warnings"])
    written = pd.read_csv("next.csv", dtype={"askew_confirmed": str})
    assert written.heat[len(log)] == 30 and written.askew_confirmed.isna().all()
    for mark, doubted in (("no", True), ("yes", False)):
        written.loc[2, "askew_confirmed"] = mark
        written.to_csv("next.csv", index=False)
        found = command("check next.csv --format json").json
        assert bool(found["outliers"]) == doubted == (found["best"]["line"] != 4)
    written.assign(askew_confirmed="wrong").to_csv("other.csv", index=False)
    assert "Type yes" in " ".join(command("check other.csv").err.split())
    before = Path("next.csv").read_text()
    assert command("suggest log.csv --target rate -n 3 --out next.csv").code
    assert Path("next.csv").read_text() == before


def test_a_column_of_standard_errors_is_remembered_and_is_no_factor(command, log):
    log["spread"], log.loc[15, "rate"] = 0.5, 90
    log.loc[15, "spread"] = 40
    log.to_csv("log.csv", index=False)
    ran = command("suggest log.csv --target rate --noise spread --repeats --out next.csv")
    assert "standard error of rate" in ran.err
    assert command("check next.csv --format json").json["best"]["params"]["heat"] in (60, 65)
    command("describe next.csv --out c.toml")
    found = command("check log.csv --candidates c.toml --format json").json
    assert found["best"]["params"]["heat"] in (60, 65)
    assert "neither a number" in command("check log.csv --target rate --noise sd").err


def test_a_stored_study_is_told_errors_and_confirmations(command, log):
    log.to_csv("log.csv", index=False)
    command("init s.db log.csv --target rate")
    command("tell s.db --set heat=32 --value 5900 --noise 20")
    assert command("status s.db --format json").json["outliers"][0]["trial"] == 20
    command("tell s.db --trial 20 --confirm")
    more = {"heat": [33, 34], "rate": [60, 61], "se": [1, None], "askew_confirmed": ["", "x"]}
    pd.DataFrame(more).to_csv("more.csv", index=False)
    for _ in range(2):
        command("tell s.db --from more.csv --noise se")
    told = [(trial.noises, trial.confirmed) for trial in askew.Study.open("s.db").trials[20:]]
    assert told == [({"rate": 20}, True), ({"rate": 1}, False), ({}, True)]


@pytest.mark.parametrize("words", [("pass", "fail"), ("Yes", "No"), ("TRUE", "FALSE")])
def test_passes_and_fails_may_be_words(command, log, words):
    found = []
    for yes, no in (words, (1, 0)):
        log.assign(rate=np.where(log.rate > 60, yes, no)).to_csv("log.csv", index=False)
        found.append(command("predict log.csv --target rate --format json").json["predictions"])
    assert found[0] == found[1] and all(0 < each["low"] < each["high"] < 1 for each in found[0])


@pytest.mark.parametrize("flags", ["", "--scale binary", "--goal 'min haze'"])
def test_the_estimate_of_a_pass_is_called_a_chance(command, log, flags):
    log.assign(rate=1 * (log.rate > 60), haze=log.rate / 9).to_csv("log.csv", index=False)
    ran = command(f"check log.csv --target rate --html report.html {flags}")
    for text in (ran.out, Path("report.html").read_text(encoding="utf-8")):
        assert "chance of rate = 1 is about" in " ".join(text.split()) and "true rate" not in text


def test_the_target_is_measured_though_no_later_assay_is_in_yet(command, log):
    log.assign(haze=None).to_csv("log.csv", index=False)
    assert (
        command("check log.csv --target rate --goal 'haze <= 2' --format json").json["results"]
        == 20
    )


def test_a_flag_that_must_be_set_is_met_by_a_run_that_has_it(command, log):
    log.assign(clear=1 * (HEATS < 55)).to_csv("log.csv", index=False)
    best = command("check log.csv --target rate --goal 'clear >= 1' --format json").json["best"]
    assert best["params"]["heat"] == 50 and best["chance"] > 0.99


def test_a_scale_is_remembered(command, log):
    log.to_csv("log.csv", index=False)
    command("suggest log.csv --target rate --scale log --repeats --out next.csv")
    ran = command("check next.csv")
    assert "rate=log" in ran.err and "a factor of" in " ".join(ran.out.split())
    assert "a factor of" not in " ".join(command("check next.csv --scale auto").out.split())


def test_how_sure_to_be_decides_the_best(command, log):
    log.assign(haze=HEATS + np.tile([-2, 2], 10)).to_csv("log.csv", index=False)
    flags = "check log.csv --target rate --goal 'haze <= 50' --noise haze=3 --format json"
    sure, bold = (command(f"{flags} {more}").json["best"] for more in ("", "--sure 0"))
    assert sure["chance"] >= 0.9 > bold["chance"]
    assert sure["params"]["heat"] < bold["params"]["heat"]
