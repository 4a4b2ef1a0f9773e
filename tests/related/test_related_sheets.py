"""Earlier campaigns on the command line."""

import json

import pandas as pd
import pytest

import askew
from askew import sheets
from tests.related.campaigns import GRID, earlier, truth
from tests.sheets.files import (
    load_sheet,
    suggest,  # noqa: F401
)

# ruff: noqa: F811
ONE = ("-n", 1, "--format", "json")


@pytest.fixture
def new(tmp_path):
    GRID.assign(**{"yield": ""}).to_csv(path := tmp_path / "new.csv", index=False)
    return path


@pytest.fixture
def old(tmp_path):
    earlier().rename(columns={"value": "yield"}).to_csv(path := tmp_path / "old.csv", index=False)
    return path


def test_a_file_as_people_save_it_guides_the_first_pick(suggest, new, old, tmp_path):
    clean = suggest(new, "--related", old, *ONE)
    assert truth(clean.json["suggestions"][0]["params"]) > 65
    assert "old.csv: 60 earlier results" in clean.err
    frame = (
        pd.concat([pd.read_csv(old), GRID[:5]]).assign(operator="A. N.").rename(columns=str.title)
    )
    frame.to_csv(german := tmp_path / "alt.csv", sep=";", decimal=",", index=False)
    assert suggest(new, "--related", german, *ONE).json == clean.json


def test_each_worksheet_is_a_campaign(suggest, new, tmp_path):
    with pd.ExcelWriter(book := tmp_path / "old.xlsx") as writer:
        for seed, tab in enumerate(("2023", "2024")):
            frame = earlier(seed=seed).rename(columns={"value": "yield"})
            frame.to_excel(writer, sheet_name=tab, index=False)
    assert "Choose one with --related-worksheet" in suggest(new, "--related", book).err
    flags = {"related": book, "related_worksheet": ["2023", "2024"]}
    found = sheets.check(load_sheet(new, "yield", flags)).to_dict()["related"]
    assert [each["name"] for each in found] == ["old.xlsx, 2023", "old.xlsx, 2024"]


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [
        ("heat", "heet", "no column 'heat' in 'old.csv'. Did you mean 'heet'?"),
        ("yield", "area", "old.csv has no column 'yield'"),
        (",80,", ",hot,", "Column 'heat' has 'hot' on line"),
    ],
)
def test_a_fault_in_it_is_named(suggest, new, old, before, after, message):
    old.write_text(old.read_text().replace(before, after, 1))
    ran = suggest(new, "--related", old)
    assert ran.code == 1
    assert message in " ".join(ran.err.split())


def test_a_blank_is_named_by_its_line_and_the_file_is_never_written(suggest, new, old):
    old.write_text(text := old.read_text() + "C,,2,50\n")
    assert "row 62." in suggest(new, "--related", old, *ONE).json["warnings"][0]
    assert suggest(new, "--related", old, "--out", old, "--force").code == 1
    assert old.read_text() == text


def test_a_stored_study_takes_one_at_its_start_or_later(run_askew, new, old, tmp_path):
    sheets.init(load_sheet(new, "yield", {"related": [old]}), first := tmp_path / "a.db")
    sheets.init(load_sheet(new, "yield"), later := tmp_path / "b.db")
    ran = run_askew("init", later, new, "--update", "--related", old)
    assert ran.returncode == 0, ran.stderr
    old.unlink()
    picks = [askew.Study.open(path).ask().params for path in (first, later)]
    assert picks[0] == picks[1]
    assert truth(picks[0]) > 65
    status = json.dumps(sheets.status(askew.Study.open(later)).to_dict())
    assert '"name": "old.csv"' in status


def test_a_written_sheet_remembers_it(suggest, new, old, tmp_path):
    assert suggest(new, "--related", old, "-n", 1, "--out", out := tmp_path / "next.csv").code == 0
    assert "earlier results favour" in suggest(out, *ONE).json["suggestions"][0]["reason"]
