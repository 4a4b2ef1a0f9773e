"""A workbook that comes back is merged, and neither side loses a run."""

import io
import zipfile
from collections import Counter
from functools import partial

import openpyxl
import pandas as pd
import pytest

import askew
from askew import sheets
from askew.app import new_campaigns
from askew.app.bundles import sheet_in
from askew.app.workbench import Workbench, setting
from askew.errors import SheetError
from tests.app.benches import RUNS, enter, last_batch

LOG = "heat,solvent,yield\n20,DMF,11\n50,THF,23\n80,DMF,35\n110,THF,28\n50,THF,25\n65,DMF,31\n"
NUMBERED = "run," + "".join(f"{line}\nR{i}," for i, line in enumerate(LOG.split()))[:-3]


def downloaded(bench):
    content, _ = bench.workbook(with_files=False)
    return pd.read_csv(io.BytesIO(content))


def saved(frame, name="back.csv"):
    (frame.to_csv if name.endswith(".csv") else frame.to_excel)(file := io.BytesIO(), index=False)
    return file.getvalue(), name


def runs(bench):
    trials = bench.view().loaded.study.trials
    return Counter((float(t.params["heat"]), t.params["solvent"], t.value) for t in trials)


@pytest.mark.parametrize("name", ["back.csv", "back.xlsx"])
@pytest.mark.parametrize("sheet", [RUNS, LOG, NUMBERED], ids=["list", "log", "ids"])
def test_an_old_workbook_sorted_and_thinned_adds_its_results_to_a_later_batch(opened, sheet, name):
    (bench := opened(sheet)).change("Set", setting(n=3))
    bench.suggest()
    frame, first = downloaded(bench), last_batch(bench.view())
    bench.suggest()
    typed, mistyped, _ = last_batch(bench.view())
    enter(bench, {(typed, "yield"): "44", (mistyped, "yield"): "4o"})
    expected = runs(bench)
    for row, value in zip(first, (41, 42, 43), strict=True):
        frame.loc[row, "yield"] = value
        design = float(frame["heat"][row]), frame["solvent"][row]
        expected += Counter([(*design, value)])
        expected -= Counter([(*design, None)])
    wells = sorted(mark[:3] for mark in bench.view().marks.values())
    taken = bench.take_in(*saved(frame.dropna(subset="yield").sort_values("yield"), name))
    assert taken.news.startswith(f"Took in 3 results from {name}. Kept 3 runs")
    assert runs(bench) == expected
    view = bench.view()
    assert sorted(mark[:3] for mark in view.marks.values()) == wells
    assert [view.whereabouts(row) for row, _ in view.refused] == ["batch 2, A2"]
    assert "nothing new" in bench.take_in(*saved(frame, name)).news
    assert runs(bench) == expected


@pytest.mark.parametrize(("choice", "kept"), [("ours", [44]), ("theirs", [48]), ("both", [44, 48])])
def test_two_values_for_one_run_are_asked_about_and_nothing_is_stored_meanwhile(
    opened, choice, kept
):
    (bench := opened(LOG)).suggest()
    frame, (row, *_) = downloaded(bench), last_batch(bench.view())
    before = enter(bench, {(row, "yield"): "44"}).revision
    frame.loc[row, "yield"] = 48
    asked = bench.take_in(*saved(frame[::-1])).conflicts
    assert asked == [(row, {"yield": ("44", "48.0")})]
    assert bench.file.latest() == before
    bench.take_in(*saved(frame[::-1]), {row: choice}, asked)
    assert sorted(value for *_, value in runs(bench) if value and value > 40) == kept
    with pytest.raises(SheetError, match="replaced in another tab"):
        bench.enter({(0, "yield"): "1"}, before.state.origin)


def test_a_setting_that_was_corrected_there_makes_no_second_run(opened):
    (bench := opened(LOG)).suggest()
    frame, (row, *_) = downloaded(bench), last_batch(bench.view())
    frame.loc[[0, row], "heat"] += 2
    asked = bench.take_in(*saved(frame[::-1])).conflicts
    assert [(each.row, list(each.cells)) for each in asked] == [(0, ["heat"]), (row, ["heat"])]
    bench.take_in(*saved(frame[::-1]), {0: "theirs", row: "theirs"}, asked)
    assert runs(bench).total() == 14 and runs(bench)[22, "DMF", 11] == 1


@pytest.mark.parametrize("sheet", [RUNS, LOG], ids=["list", "log"])
def test_a_batch_that_was_undone_and_planned_anew_comes_back_as_another_batch(opened, sheet):
    (bench := opened(sheet)).change("Set", setting(n=2, fix=["solvent=DMF"]))
    bench.suggest()
    frame = downloaded(bench)
    bench.file.undo()
    bench.change("Set", setting(fix=["solvent=THF"]))
    bench.suggest()
    assert not bench.take_in(*saved(frame)).conflicts
    view = bench.view()
    found = [(m.batch, view.table.columns["solvent"][row]) for row, m in view.marks.items()]
    assert found == [(1, "THF"), (1, "THF"), (2, "DMF"), (2, "DMF")]


def test_a_released_run_stays_released_and_its_design_is_offered_again(opened):
    (bench := opened()).change("Set", setting(n=12))
    bench.suggest()
    frame, (row, *_) = downloaded(bench), last_batch(bench.view())
    bench.change("Released", partial(sheets.WorkingCopy.with_released, row=row))
    bench.take_in(*saved(frame))
    bench.suggest()
    assert row in last_batch(bench.view())


def test_deleted_candidates_go_only_when_asked_and_runs_never_do(opened):
    (bench := opened()).change("Set", setting(n=2))
    frame = downloaded(bench).iloc[1:8]
    bench.suggest()
    assert bench.take_in(*saved(frame)).spare == 10
    assert len(bench.view().table) == 20
    enter(bench, {(0, "yield"): "3"})
    assert bench.take_in(*saved(frame), prune=True).news == "Left out 10 candidates."
    assert bench.view().overview == ["back.csv: 10 rows, 8 results, 2 in progress."]


def test_their_notes_formulas_and_worksheets_are_kept(tmp_path):
    bench = Workbench(new_campaigns.from_example(tmp_path, "ranges"))
    book = openpyxl.load_workbook(io.BytesIO(bench.workbook(with_files=False)[0]))
    book.create_sheet("Notes")["A1"] = "=1+1"
    book.save(content := io.BytesIO())
    enter(bench, {(0, "yield"): "12"})
    bench.take_in(content.getvalue(), "mine.xlsx")
    back = openpyxl.load_workbook(io.BytesIO(bench.workbook(with_files=False)[0]))
    assert (back.active["E2"].value, back["Notes"]["A1"].value) == (12, "=1+1")


def test_earlier_runs_join_a_campaign_before_its_first_batch(opened, tmp_path):
    forms = [sheets.FactorForm("heat", low="20", high="120")]
    forms.append(sheets.FactorForm("solvent", False, levels="DMF; THF"))
    wanted = {"yield": askew.Outcome("max")}
    bench = Workbench(new_campaigns.from_form(tmp_path, "x", sheets.ranges_of(forms, []), wanted))
    assert bench.take_in(LOG.encode(), "old.csv").news == "Took in 6 new rows from old.csv."
    bench.take_in(b"Solvent;Heat;Yield\nTHF;33,5;17,5\n", "more.csv")
    own = {"heat": "99", "solvent": "DMF", "yield": "5"}
    bench.change("Added", partial(sheets.WorkingCopy.with_run, cells=own, results=["yield"]))
    assert runs(bench) == runs(opened(LOG)) + Counter([(33.5, "THF", 17.5), (99, "DMF", 5)])
    assert not bench.view().marks


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"heat,yield\n20,5\n", "no column for 'solvent'"),
        (b"a,b\n1,2\n", "no column 'yield'"),
        (b"PK\3\4 cut", "cannot be read"),
    ],
)
def test_another_campaigns_sheet_is_refused(opened, content, message):
    before = (bench := opened()).view().revision
    with pytest.raises(SheetError, match=message):
        bench.take_in(content, "other.csv")
    assert bench.file.latest() == before


def test_a_mended_file_replaces_one_that_could_not_be_loaded(opened):
    bench = opened(RUNS.replace("16.0", "oops"))
    bench.take_in(RUNS.encode(), "runs.csv")
    assert bench.view().overview == ["runs.csv: 20 rows, 8 results."]


def test_a_late_entry_overwrites_nothing_and_is_not_made_again_after_an_undo(opened):
    seen = (bench := opened()).view().revision.number
    enter(bench, {(8, "yield"): "30"})
    enter(bench, {(9, "yield"): "31"})
    bench.file.undo()
    late = {(8, "yield"): "99", (9, "yield"): "31", (10, "yield"): "32"}
    assert bench.enter_late(late, seen) == {(8, "yield"): "99"}
    assert bench.view().state.entries == {(8, "yield"): "30", (10, "yield"): "32"}


def test_a_campaign_file_and_a_zip_can_be_dropped_wherever_a_sheet_can(opened, tmp_path):
    bench, other = opened(), opened()
    enter(other, {(8, "yield"): "30"})
    for content, name in ((other.file.whole(), "x.campaign"), other.workbook(with_files=True)):
        assert runs(Workbench(new_campaigns.from_upload(tmp_path, name, content))) == runs(other)
        bench.take_in(*sheet_in(name, content))
        assert runs(bench) == runs(other)
        bench.file.undo()
    assert new_campaigns.from_path(tmp_path, other.file.path) == other.file


def test_a_zip_from_before_the_first_batch_has_the_settings(tmp_path):
    forms = [sheets.FactorForm("heat", low="20", high="120", step="10")]
    forms.append(sheets.FactorForm("solvent", False, levels="DMF; THF"))
    ranges, wanted = sheets.ranges_of(forms, ["heat <= 100"]), {"yield": askew.Outcome("min")}
    bench = Workbench(new_campaigns.from_form(tmp_path, "x", ranges, wanted))
    old = tmp_path / "old.csv"

    def related(copy):
        (path := copy.path.with_name(old.name)).write_text(LOG.replace("yield", "Yield (%)"))
        return setting(related=[path], n=5)(copy)

    bench.change("Added", related)
    content, name = bench.workbook(with_files=True)
    with (
        zipfile.ZipFile(packed := io.BytesIO(), "w") as again,
        zipfile.ZipFile(io.BytesIO(content)) as first,
    ):
        for member in reversed(first.namelist()):
            again.writestr(f"x/{member}", first.read(member))
    view = Workbench(new_campaigns.from_upload(tmp_path, name, packed.getvalue())).view()
    assert (view.factors, view.outcomes, view.spec.batch.n) == (bench.view().factors, wanted, 5)
    assert view.overview[1] == "old.csv: 6 earlier results to learn from."


@pytest.mark.parametrize(
    "content", [b"%PDF-1.4\n\xe2\xe3\x81", b"\x89PNG\r\n\0", bytes(range(256)) * 9 + b"\x81"]
)
def test_a_binary_file_starts_no_campaign(tmp_path, content):
    with pytest.raises(SheetError, match=r"not a (sheet|table)"):
        new_campaigns.from_upload(tmp_path, "scan.csv", content)
    assert not list(tmp_path.iterdir())
