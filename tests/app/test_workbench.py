"""Stored campaigns, without a browser."""

import ast
import io
import json
import shutil
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import askew
from askew import progress, sheets
from askew.app import new_campaigns
from askew.app.campaign_file import CampaignFile
from askew.app.findings import findings_of, what_if
from askew.app.phrases import FIELDS, buttons, role_edit, worded
from askew.app.workbench import Workbench, editing, setting
from askew.errors import AskewError, SheetError, StorageError, respell
from tests.app.benches import EXAMPLES, RUNS, designs, enter, last_batch


@pytest.mark.parametrize("example", new_campaigns.EXAMPLES)
def test_the_command_line_and_the_app_take_turns_with_the_same_suggestions(
    example, tmp_path, command
):
    bench = Workbench(new_campaigns.from_example(tmp_path, example))
    enter(bench, new_campaigns.simulated(bench.view(), last_batch(bench.view())))
    bench.change("Set", setting(n=5, shared=["temp_C"]))
    zipfile.ZipFile(io.BytesIO(bench.workbook(with_files=True)[0])).extractall(tmp_path)
    sheet, out = tmp_path / bench.view().state.sheet, tmp_path / "next.xlsx"

    def theirs(path, *words):
        runs = command("suggest --format json", path, *words).json["suggestions"]
        return [
            {name: sheets.shown(value) for name, value in run["params"].items()} for run in runs
        ]

    expected = theirs(sheet, "--seed", "0", "--out", out)
    bench.suggest()
    assert designs(bench.view()) == expected
    assert len(expected) == 5

    other = Workbench(new_campaigns.from_path(tmp_path, out))
    other.suggest()
    assert designs(other.view()) == theirs(out)


def test_a_proved_policy_that_a_sheet_remembers_is_kept(tmp_path, command):
    (sheet := tmp_path / "runs.csv").write_text(RUNS)
    flags = "--target yield --policy ec-gp-ucb --epsilon 2 --noise 1 --seed 3 -n 2"
    command(f"suggest {flags}", sheet, "--out", out := tmp_path / "next.csv")
    bench = Workbench(new_campaigns.from_path(tmp_path, out))
    bench.suggest()
    runs = command("suggest --format json", out).json["suggestions"]
    assert bench.view().loaded.study.policy == "ec-gp-ucb"
    assert [d["heat"] for d in designs(bench.view())] == [str(r["params"]["heat"]) for r in runs]


def test_each_entry_that_is_not_understood_is_kept_apart_with_its_reason(opened):
    bench = opened()
    bench.change("Bounds", setting(bounds=["yield=0:100"]))
    typed = ["31,5", "abc", "1,250", "2750", " 40 ", "failed", "<0.1", "45"]
    view = enter(bench, {(row, "yield"): text for row, text in enumerate(typed, 8)})
    reasons = {view.state.entries[place]: reason for place, reason in view.refused.items()}
    assert reasons.keys() == {"abc", "1,250", "2750", "<0.1"}
    assert "could mean" in reasons["1,250"] and "bound" in reasons["2750"]
    assert view.loaded.results["yield"][[8, 12, 15]].tolist() == [31.5, 40, 45]
    assert view.loaded.outcomes.failed[13]
    # They outlast a change that writes the others into the sheet.
    bench.change("Set", setting(n=3))
    assert sorted(bench.view().state.entries.values()) == sorted(reasons)


def test_a_sheet_that_cannot_be_loaded_is_mended_in_place(opened):
    bench = opened(RUNS.replace("30,DMF", ",DMF").replace("16.0", "oops"))
    assert "'oops' on line 5" in str(bench.view().problem)
    assert "line 4" in str(enter(bench, {(3, "yield"): "16"}).problem)
    assert enter(bench, {(2, "heat"): "30"}).overview == ["runs.csv: 20 rows, 8 results."]
    view = enter(bench, {(19, "heat"): "", (19, "solvent"): ""})
    assert view.refused and len(view.loaded.table) == 20


def test_a_workbook_keeps_its_formulas_formats_and_other_worksheets(opened):
    book = openpyxl.Workbook()
    book.active.append(["heat", "yield"])
    for heat in range(20, 120, 10):
        book.active.append([heat, heat / 200 if heat < 70 else None])
        book.active.cell(book.active.max_row, 2).number_format = "0%"
    book.create_sheet("Notes")["A1"] = "=1+1"
    book.save(content := io.BytesIO())
    bench = opened(content.getvalue(), "runs.xlsx")
    enter(bench, {(5, "yield"): "35", (6, "yield"): "40%"})
    back = openpyxl.load_workbook(io.BytesIO(bench.workbook(with_files=False)[0]))
    assert (back.active["B7"].value, back["Notes"]["A1"].value) == (0.35, "=1+1")
    assert bench.view().loaded.results["yield"][5:7].tolist() == [35, 40]


def test_a_format_that_cannot_be_amended_becomes_xlsx(opened):
    frame = pd.read_csv(io.StringIO(RUNS))
    frame.to_excel(content := io.BytesIO(), engine="odf", index=False, startrow=2, sheet_name="B")
    bench = opened(content.getvalue(), "runs.ods")
    bench.change("Set", setting(worksheet="B", header=3))
    enter(bench, {(8, "yield"): "30"})
    bench.suggest()
    assert bench.view().overview == ["runs.xlsx: 20 rows, 9 results, 8 in progress."]


def test_typed_text_never_becomes_a_formula(opened):
    bench = opened(RUNS.replace("\n", ",x\n").replace("yield,x", "yield,notes"))
    enter(bench, {(0, "notes"): "=HYPERLINK(1)"})
    assert b",'=HYPERLINK(1)" in bench.workbook(with_files=False)[0].replace(b'"', b"")


def test_a_change_that_would_stop_the_campaign_is_refused_and_not_saved(opened):
    before = (bench := opened()).view().revision
    for edit in (
        role_edit("solvent", "numeric"),
        setting(fix=["heat=hot"]),
        setting(fix=["heat=65"]),
        setting(n=25),
    ):
        with pytest.raises(AskewError):
            bench.change("Tried", edit)
    assert bench.file.latest() == before


def test_what_is_typed_while_a_batch_is_chosen_is_kept_and_a_rival_batch_is_refused(opened):
    bench = opened()
    other = Workbench(bench.file)

    def meanwhile(act, copy):
        act()
        return copy.with_next_batch()

    bench.change("Asked", partial(meanwhile, partial(enter, other, {(0, "yield"): "12"})))
    assert bench.view().loaded.results["yield"][0] == 12
    with pytest.raises(SheetError, match="another tab"):
        bench.change("Asked", partial(meanwhile, other.suggest))
    assert {mark.batch for mark in bench.view().marks.values()} == {1, 2}


def test_writers_at_once_lose_no_entry(opened):
    file, origin = (bench := opened()).file, bench.view().state.origin
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda row: Workbench(file).enter({(row, "yield"): "1"}, origin), range(20)))
    assert len(file.latest().state.entries) == 20


def test_undo_goes_back_step_by_step_and_loses_nothing(opened):
    file = (bench := opened()).file
    enter(bench, {(8, "yield"): "30"})
    bench.suggest()
    newest = file.latest()
    for results, marks in ((9, 0), (8, 0)):
        file.undo()
        assert (bench.view().loaded.outcomes.done.sum(), len(bench.view().marks)) == (
            results,
            marks,
        )
    file.restore(newest)
    assert file.latest().state == newest.state
    file.undo()
    assert (bench.view().loaded.outcomes.done.sum(), len(bench.view().marks)) == (8, 0)


def test_a_download_with_its_other_files_starts_the_same_campaign(tmp_path):
    bench = Workbench(new_campaigns.from_example(tmp_path, "ranges"))
    enter(bench, new_campaigns.simulated(bench.view(), last_batch(bench.view())))
    content, name = bench.workbook(with_files=True)
    again = Workbench(new_campaigns.from_upload(tmp_path, name, content))
    for each in (bench, again):
        each.suggest()
    assert designs(again.view()) == designs(bench.view())


@pytest.mark.parametrize("name", ["empty.csv", "cut.xlsx", "cut.zip", "cut.campaign"])
def test_a_file_that_no_answer_could_mend_starts_no_campaign(name, tmp_path):
    with pytest.raises(AskewError, match=name):
        new_campaigns.from_upload(tmp_path, name, b"PK\3\4 cut short" * name.startswith("cut"))
    assert not CampaignFile.all_in(tmp_path)


def test_with_several_goals_nobody_is_told_that_nothing_is_left(tmp_path):
    found = findings_of(Workbench(new_campaigns.from_example(tmp_path, "trade-off")).view())
    assert found.advice.startswith("Carry on")


def test_a_what_if_keeps_to_a_mixtures_rule(tmp_path):
    parts = [sheets.FactorForm(name, low="0", high="100", step="5") for name in "abc"]
    factors = sheets.ranges_of(parts, ["a + b + c = 100"])
    bench = Workbench(
        new_campaigns.from_form(tmp_path, "mix", factors, {"y": askew.Outcome("max")})
    )
    bench.suggest()
    view = enter(bench, {(row, "y"): str(row) for row in range(8)})
    assert [row[:3] for row in what_if(view, {"a": "33", "b": "32"})[1]] == [[33, 32, 35]]
    with pytest.raises(AskewError, match=r"a \+ b \+ c == 100"):
        what_if(view, {"a": "50", "b": "70"})


def test_a_warning_about_a_run_names_its_well(tmp_path):
    bench = Workbench(new_campaigns.from_example(tmp_path, "screen"))
    row = next(row for row, mark in bench.view().marks.items() if mark.well == "A2")
    view = enter(bench, {(row, "temp_C"): "8000", (row, "yield"): "50"})
    assert "(batch 1, well A2), far from" in view.with_wells(view.warnings[0])


def test_an_unknown_level_cannot_be_fixed(opened):
    with pytest.raises(AskewError, match="thf2"):
        opened().change("Fixed", setting(fix=["solvent=thf2"]))


def test_a_dropped_sheet_never_reads_the_files_that_it_names(opened, tmp_path):
    (private := tmp_path / "private.csv").write_text(RUNS)
    frame = pd.read_csv(io.StringIO(RUNS))
    settings = {"target": ["yield"], "related": [{"file": str(private)}, {"file": "../runs.csv"}]}
    frame.loc[0, "askew_settings"] = json.dumps(settings)
    view = opened(frame.to_csv(index=False), outcome=None).view()
    assert view.missing == ["private.csv", "runs (2).csv"]
    assert list(view.state.files) == ["runs.csv"]


@pytest.mark.parametrize("name", ["../diary.csv", "link.csv", ".hidden/diary.csv"])
def test_a_sheet_cannot_have_a_file_outside_its_folder_read(tmp_path, command, name):
    (inbox := tmp_path / "inbox" / ".hidden").mkdir(parents=True)
    for folder in (tmp_path, inbox):
        (folder / "diary.csv").write_text(RUNS)
    (inbox.parent / "link.csv").symlink_to(tmp_path / "diary.csv")
    frame = pd.read_csv(io.StringIO(RUNS))
    frame.loc[0, "askew_settings"] = json.dumps({"target": ["yield"], "related": [{"file": name}]})
    frame.to_csv(sheet := inbox.parent / "runs.csv", index=False)
    view = Workbench(new_campaigns.from_path(tmp_path, sheet)).view()
    assert (view.missing, list(view.state.files)) == ([Path(name).name], ["runs.csv"])
    ran = command("check", sheet)
    assert ran.code == 1 and "outside its own folder" in ran.err and "--related" in ran.err
    assert "8 earlier results" in command("check", sheet, "--related", tmp_path / "diary.csv").err


def test_an_outcome_that_a_file_of_factors_declares_can_be_taken_out(opened):
    toml = '[factors]\nx = { low = 0, high = 1 }\n[outcomes]\na = "max"\nb = "<= 2"\n'
    bench = opened(toml, "space.toml", outcome=None)
    assert list(bench.view().outcomes) == ["a", "b"]
    bench.change("Ignored", role_edit("b", "ignore"))
    assert bench.view().outcomes == {"a": askew.Outcome("max")}


def test_a_forecast_stays_with_its_outcome_when_another_comes_first(tmp_path):
    bench = Workbench(new_campaigns.from_example(tmp_path, "trade-off"))
    before, wanted = bench.view().marks, bench.view().outcomes
    turned = {"impurity": askew.Outcome("min"), "yield": wanted["yield"]}
    bench.change("Turned", editing(lambda spec: replace(spec, goals=sheets.Goals.of(turned))))
    assert list(bench.view().outcomes) == list(turned)
    assert bench.view().marks == before


def test_the_stored_study_opens_in_python(opened, tmp_path):
    content, name = opened().stored_study()
    (path := tmp_path / name).write_bytes(content)
    study = askew.Study.open(path)
    assert study.best().params == {"heat": 50, "solvent": "THF"}
    study.close()


def test_long_work_reports_to_a_watcher():
    seen = []
    token = progress.watcher.set(lambda *step: seen.append(step))
    assert list(progress.track("ab", "Choosing", 2)) == ["a", "b"]
    progress.watcher.reset(token)
    assert seen == [("Choosing", 0, 2), ("Choosing", 1, 2)]


def test_a_campaign_of_format_2_opens_whole_and_carries_on(tmp_path):
    """The fixture is never made again."""
    with sqlite3.connect(path := tmp_path / "old.campaign") as connection:
        connection.executescript((Path(__file__).parent / "frozen/format2.sql").read_text())
    connection.close()
    bench = Workbench(CampaignFile(path))
    view = bench.view()
    assert [r.what for r in bench.file.revisions(9)] == [
        "Entered 3 cells",
        "Suggested a batch",
        "Added old.csv",
        "Started",
    ]
    assert view.outcomes == {"yield": askew.Outcome("max", bounds=(0, 100))}
    assert view.overview == [
        "Frozen.xlsx: 4 rows, 1 result, 1 failed, 2 in progress.",
        "old.csv: 8 earlier results to learn from.",
    ]
    assert [view.state.entries[place] for place in view.refused] == ["abc"]
    enter(bench, dict.fromkeys(view.refused, "20"))
    bench.suggest()
    assert len(bench.view().marks) == 8


def test_a_campaign_of_format_3_opens_whole_and_carries_on(tmp_path):
    """The fixture is never made again."""
    with sqlite3.connect(path := tmp_path / "old.campaign") as connection:
        connection.executescript((Path(__file__).parent / "frozen/format3.sql").read_text())
    connection.close()
    bench = Workbench(CampaignFile(path))
    view = bench.view()
    assert view.outcomes == {"yield": askew.Outcome("min", bounds=(0, 100))}
    assert view.overview[0] == "log.csv: 20 rows, 19 results, 1 in progress."
    bench.suggest()
    assert {design["temp_C"] for design in designs(bench.view())} <= {"100", "110", "120"}


def test_a_campaign_of_format_3_keeps_its_ways(tmp_path):
    """The fixture is never made again."""
    with sqlite3.connect(path := tmp_path / "old.campaign") as connection:
        connection.executescript((Path(__file__).parent / "frozen/format3_ways.sql").read_text())
    connection.close()
    view = Workbench(CampaignFile(path)).view()
    assert [mark.ways for mark in view.marks.values()] == [["quick", "y"]]
    assert "69.2 is left of the budget of 90" in view.spending


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("PRAGMA user_version = 99", "newer askew"),
        ("UPDATE revisions SET state = '[]'", "damaged"),
        ("DELETE FROM revisions", "damaged"),
        (None, "damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(opened, damage, message):
    file = opened(outcome=None).file
    if damage is None:
        shutil.copy(EXAMPLES / "plate.csv", file.path)
    else:
        (connection := sqlite3.connect(file.path)).executescript(damage)
        connection.close()
    with pytest.raises(StorageError, match=message):
        file.latest()


def test_every_argument_that_a_sheets_message_can_name_has_words_on_the_page():
    root, named = Path(askew.__file__).parent, set()
    stored = {"stored_study.py", "result_sheets.py", "recorder.py"}  # for `ask` and `tell`
    for path in (p for part in ("tables", "sheets") for p in (root / part).glob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree) if path.name not in stored else ():
            if isinstance(node, ast.Constant) and id(node) not in docstrings:
                respell(f"{node.value}x`", lambda name, _: named.add(name))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Remedy":
                named.add(node.args[0].value if isinstance(node.args[0], ast.Constant) else "x")
    never_shown = {"x", "force", "forget", "minimize", "maximize", "top"}
    assert {"worksheet", "decimal", "missing", "ignore"} <= named
    assert named - never_shown <= FIELDS.keys()


def test_a_remedy_in_a_message_becomes_a_button_that_applies_it(opened):
    bench = opened(RUNS.replace("16.0", "-999"))
    (question,) = bench.view().problem.problems
    assert "for no value, use “Read -999 as no value”." in worded(question)
    (label, edit), (other, _) = buttons(question)
    assert other == "-999 is a true value"
    bench.change(label, edit)
    assert bench.view().loaded.outcomes.done.sum() == 7


def test_a_workbook_that_went_on_to_the_dear_way_comes_back_whole(opened, command, tmp_path):
    bench = opened((EXAMPLES / "screen.csv").read_bytes(), "screen.csv", "assay")
    bench.change("Ways", setting(fidelity="docking=0.1", fix="fidelity=docking", n=4))
    bench.suggest()
    rows = last_batch(bench.view())
    enter(bench, {(row, "docking"): "-13" for row in rows})
    (sheet := tmp_path / "away.csv").write_bytes(bench.workbook(False)[0])
    command("suggest --fix fidelity=assay -n 12 --out", back := tmp_path / "back.csv", sheet)
    bench.take_in(back.read_bytes(), back.name)
    view = bench.view()
    assert set(rows) & set(last_batch(view)) and view.loaded.outcomes.running.sum() == 12
    assert view.loaded.study.spent == pytest.approx(24.4) and len(view.table) == 200
