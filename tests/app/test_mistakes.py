"""What a tired person does, in a real browser. Nothing may be lost, or shown that is not stored."""

import signal
import sys
import time
from urllib.parse import unquote, urlsplit

import pandas as pd
from playwright.sync_api import expect

from askew.app.campaign_file import CampaignFile
from tests.app.benches import EXAMPLES
from tests.app.pages import cell, choose, download, drop, enter, paste, press, shows, turn_to


def from_scratch(page):
    page.get_by_role("button", name="From scratch Ranges").click()
    shows(page, "8 runs, 8 waiting")


def file_of(page, server):
    return CampaignFile(server.folder / f"{urlsplit(page.url).path.split('/')[-1]}.campaign")


def agree(page, server, *typed):
    """The first wells show this, and just this is stored."""
    for well, text in enumerate(typed, 1):
        expect(cell(page, f"yield, A{well}")).to_have_value(text)
    expect(page.locator("body.sending")).to_have_count(0)
    stored = file_of(page, server).latest().state.entries
    assert [stored.get((row, "yield"), "") for row in range(len(typed))] == list(typed)


def test_the_grid_shows_what_is_stored_whatever_is_typed_pasted_or_undone(page, server):
    from_scratch(page)
    cell(page, "yield, A1").focus()
    page.keyboard.type("61\n")
    paste(cell(page, "yield, A2"), "1\n2\n3\n")
    agree(page, server, "61", "1", "2", "3")
    page.keyboard.press("Control+z")
    shows(page, "Took back: Entered 3 cells")
    agree(page, server, "61", "", "", "")
    page.keyboard.type("7")
    page.keyboard.press("Control+z")  # only the typing
    page.keyboard.type("7")
    page.keyboard.press("Backspace")
    press(page, "Failed: A2")
    agree(page, server, "61", "failed")
    for typed in ("44", "48", "48"):
        cell(page, "yield, A3").click()
        page.keyboard.press("Control+a")
        page.keyboard.type(f"{typed}\n")
    agree(page, server, "61", "failed", "48")
    press(page, "Undo")
    agree(page, server, "61", "failed", "44")

    press(page, "Release: A4")
    shows(page, "7 runs, 4 waiting")
    page.get_by_text("Add a run of your own").click()
    own = page.locator("details", has_text="Add a run of your own")
    for name, value in {
        "ligand": "XPhos",
        "solvent": "DMF",
        "temp_C": "hot",
        "Pd_pct": "2",
    }.items():
        own.get_by_label(name).fill(value)
    press(page, "Add the run")
    expect(own.get_by_role("alert")).to_contain_text("'hot'")
    own.get_by_label("temp_C").fill("72")
    press(page, "Add the run")
    expect(cell(page, "temp_C, A4")).to_have_value("72")


def test_a_long_batch_draws_only_the_rows_within_reach_and_takes_a_whole_paste(page):
    page.get_by_role("button", name="From scratch Ranges").click()
    page.get_by_label("Runs", exact=True).and_(page.locator("input")).fill("120")
    press(page, "Suggest the next batch")
    shows(page, "120 runs, 120 waiting")
    cell(page, "yield, A1").focus()
    assert page.get_by_role("table", name="Runs").locator(".result").count() < 60
    for _ in range(60):
        page.keyboard.press("ArrowDown")
    paste(cell(page, "yield, C13"), "50\n" * 60)
    expect(cell(page, "yield, C13")).to_be_focused()
    page.locator(".grid-frame.runs").evaluate("frame => frame.scrollTo(0, 1e6)")
    expect(cell(page, "yield, E24")).to_have_value("50")


def test_an_old_workbook_comes_back_after_the_next_batch(page, tmp_path):
    from_scratch(page)
    frame = pd.read_excel(path := download(page, "Workbook", tmp_path), engine="openpyxl")
    enter(cell(page, "yield, A1"), "44")
    press(page, "Suggest the next batch")
    shows(page, "Batch 1 still waits for 7 results")
    paste(cell(page, "yield, A1"), "71\n72\n")
    frame["yield"] = range(48, 56)
    frame[::-1].to_excel(path, index=False)
    drop(page, "Choose a sheet of runs", path)
    page.get_by_role("radio", name="In the file: yield 48").click()
    press(page, "Take it in")
    shows(page, "Took in 7 results, 1 correction")
    shows(page, "8 runs, 6 waiting")
    expect(cell(page, "yield, A2")).to_have_value("72")
    expect(page.get_by_text("still waits")).to_have_count(0)
    choose(page, "Runs to show", "Batch 1")
    expect(cell(page, "yield, A1")).to_have_value("48")


def test_what_is_typed_as_the_server_dies_is_saved_when_it_is_back(context, start_server):
    server, page = start_server(), context.new_page()
    page.goto(server.link)
    from_scratch(page)
    server.process.send_signal(signal.SIGSTOP)
    cell(page, "yield, A1").focus()
    page.keyboard.type("61\n62")
    expect(page.locator(".bar").get_by_role("status")).to_have_text(
        "Not saved yet", use_inner_text=True
    )
    server.kill()
    expect(page.get_by_text("Not connected")).to_be_visible()
    page.keyboard.type("3\n64\n")
    address = page.url
    page.close()
    again, page = start_server(folder=server.folder, port=server.port), context.new_page()
    page.goto(address)
    agree(page, again, "61", "62", "")
    assert not again.complaints()


def test_edits_to_factors_outlast_the_page_and_a_removed_campaign_comes_back(page, server):
    from_scratch(page)
    before = file_of(page, server).latest()
    turn_to(page, "Set-up")
    page.get_by_label("Factor", exact=True).nth(3).fill("yield")
    levels = page.get_by_label("Levels").nth(1)
    levels.fill(f"{levels.input_value()}, DMSO")
    press(page, "Save the factors")
    shows(page, "'yield' is an outcome")
    assert file_of(page, server).latest() == before
    page.get_by_label("Factor", exact=True).nth(3).fill("loading")
    expect(page.locator(".status .doing")).to_have_text("Not saved yet")

    page.get_by_role("link", name="all campaigns").click()
    page.get_by_role("button", name="Rename From scratch").first.click()
    enter(page.get_by_label("Its name"), "Suzuki")
    press(page, "Remove Suzuki from the list")
    expect(page.get_by_role("link", name="Suzuki")).to_have_count(0)
    press(page, "Put back Suzuki")
    page.get_by_role("link", name="Suzuki").click()
    expect(page.get_by_label("Factor", exact=True).nth(3)).to_have_value("loading")
    press(page, "Save the factors")
    shows(page, "Renamed Pd_pct to loading. Added 'DMSO' as solvent.")


def test_a_doubted_result_a_scale_and_how_sure_to_be(page, tmp_path):
    log = pd.read_csv(EXAMPLES / "log.csv")
    log.loc[3, "yield"] *= 100
    log.to_csv(path := tmp_path / "slip.csv", index=False)
    drop(page, "Choose a workbook or CSV", path)
    press(page, "yield")
    turn_to(page, "Runs")
    shows(page, "A slip for")
    press(page, "Confirm: line 5")
    expect(page.get_by_text("A slip for")).to_have_count(0)
    press(page, "Undo")
    shows(page, "A slip for")

    turn_to(page, "Set-up")
    choose(page, "Scale", "Log")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute(
        "title", "Take back: Changed what is wanted of yield"
    )
    enter(page.get_by_label("At least"), "50")
    turn_to(page, "Findings")
    choose(page, "How sure to be in spec", "99%")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute(
        "title", "Take back: Set how sure to be"
    )
    page.reload()
    expect(page.get_by_role("combobox", name="How sure to be in spec")).to_have_value("99%")
    turn_to(page, "Set-up")
    expect(page.get_by_role("combobox", name="Scale")).to_have_value("Log")


def test_the_browser_is_given_a_private_file_that_lets_it_in_once(context, start_server, tmp_path):
    (folder := tmp_path / "campaigns").mkdir(0o755)
    (old := folder / "old.campaign").touch(0o644)
    (script := tmp_path / "browser.py").write_text(
        "import sys; open('given', 'w').write(sys.argv[1])"
    )
    server, given = (
        start_server(folder=folder, browser=f"{sys.executable} {script} %s"),
        tmp_path / "given",
    )
    for _ in range(600):
        time.sleep(0 if given.exists() and given.read_text() else 0.1)
    (opener,) = folder.glob("*.html")
    assert unquote(given.read_text()) == f"file://{opener}"
    assert server.key not in (content := opener.read_text())
    assert {path.stat().st_mode & 0o077 for path in (opener, old)} == {0}
    old.unlink()
    (page := context.new_page()).goto(given.read_text())
    from_scratch(page)
    assert {path.stat().st_mode & 0o077 for path in folder.iterdir()} == {0}
    assert not opener.exists()
    context.clear_cookies()
    assert page.goto(content.split('href="')[1].split('"')[0]).status == 403
