"""Whole campaigns, in a real browser against a real server."""

import http.server
import json
import re
import shutil
import threading
from functools import partial

import openpyxl
import pandas as pd
from playwright.sync_api import expect

from tests.app.benches import EXAMPLES
from tests.app.pages import cell, choose, download, drop, enter, paste, press, shows, turn_to

FLAG = re.compile(r"`|--[a-z]")
MARKUP = "<img src=x onerror=boom()>{{ 7*7 }}$a$ ${boom()}</script>"


def test_a_campaign_from_a_dropped_sheet_carries_on_at_the_command_line(page, tmp_path, run_askew):
    drop(page, "Choose a workbook or CSV", EXAMPLES / "plate.csv")
    shows(page, "Which column holds your results?")
    press(page, "yield")
    enter(page.get_by_label("Highest possible"), "100")
    enter(page.get_by_label("Lowest possible"), "0")
    shows(page, "bounds 0 to 100")
    choose(page, "Role of Pd_pct", "Setting: a label")
    shows(page, "category, 3 levels")
    drop(page, "Add an earlier campaign", EXAMPLES / "last_year.csv")
    shows(page, "48 earlier results")

    turn_to(page, "Runs")
    page.get_by_label("Runs", exact=True).and_(page.locator("input")).fill("4")
    choose(page, "Fixed today", "solvent")
    page.get_by_label("At", exact=True).fill("THF")
    press(page, "Suggest the next batch")
    shows(page, "4 runs, 4 waiting for results")
    expect(cell(page, "solvent, A4")).to_have_value("THF")
    expect(page.get_by_role("table", name="Plate map").locator(".well:not(.unused)")).to_have_count(
        4
    )

    # By keyboard, with a slip, and then a block that does not fit.
    cell(page, "yield, A1").focus()
    page.keyboard.type("71,5")
    page.keyboard.press("Tab")
    page.keyboard.type("2750\n")
    expect(page.get_by_role("alert").filter(has_text="2750")).to_contain_text("far above its bound")
    expect(cell(page, "yield, A2")).to_have_value("2750")
    expect(cell(page, "yield, A3")).to_be_focused()
    press(page, "Suggest the next batch")
    shows(page, "Mend or clear those first")
    paste(cell(page, "yield, A2"), "1\n2\n3\n4\n")
    shows(page, "Nothing was pasted: 4 rows by 1 column")
    paste(cell(page, "yield, A2"), "27.5\r\n64\r\n")
    press(page, "Failed: A4")
    expect(page.get_by_text("4 runs", exact=True)).to_be_visible()
    assert not FLAG.search(page.locator(".page").inner_text())

    sheet = download(page, "Workbook with its other files (zip)", tmp_path)
    shutil.unpack_archive(sheet, tmp_path)
    runs = pd.read_csv(tmp_path / "plate.csv").dropna(subset="askew_pick").sort_values("askew_pick")
    assert runs["yield"].tolist() == ["71.5", "27.5", "64", "failed"]
    theirs = json.loads(run_askew("suggest", tmp_path / "plate.csv", "--format", "json").stdout)
    press(page, "Suggest the next batch")
    shows(page, "4 runs, 4 waiting for results")
    for run in theirs["suggestions"]:
        for name, value in run["params"].items():
            expect(cell(page, f"{name}, {run['well']}")).to_have_value(str(value))
    assert len(theirs["suggestions"]) == 4

    turn_to(page, "Findings")
    for heading in ("Best so far", "Can I trust the model?", "Can I stop?"):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.get_by_label("temp_C", exact=True).fill("72")
    press(page, "Forecast")
    expect(page.get_by_role("cell", name="72", exact=True)).to_have_count(5)
    for picture in ("Progress in yield", "How yield responds"):
        assert page.get_by_role("img", name=picture).evaluate("i => i.decode().then(() => i.width)")
    assert "be trusted?" in download(page, "Report", tmp_path).read_text(encoding="utf-8")


def test_a_campaign_from_a_form_names_each_fault_where_it_is(page):
    press(page, "Describe the factors")
    heat, solvent, outcome = (page.get_by_role("group").nth(i) for i in range(3))
    typed = {"Factor": "heat", "From": "100", "To": "20", "In steps of": "10"}
    for label, text in typed.items():
        heat.get_by_label(label, exact=True).fill(text)
    solvent.get_by_label("Factor", exact=True).fill("solvent")
    solvent.get_by_label("Levels").fill("DMF,THF")
    outcome.get_by_label("Outcome", exact=True).fill("purity")
    outcome.get_by_label("At least").fill("ninety")
    press(page, "Start the campaign")
    expect(heat.get_by_role("alert")).to_contain_text("“From” above “To”")
    expect(solvent.get_by_role("alert")).to_contain_text("would be one level")
    expect(outcome.get_by_role("alert")).to_contain_text("“At least” must be a finite number")
    expect(outcome.get_by_label("At least")).to_have_value("ninety")

    heat.get_by_label("To", exact=True).fill("140")
    solvent.get_by_label("Levels").fill("DMF, 1,4-dioxane")
    outcome.get_by_label("At least").fill("90")
    page.get_by_label("Rules").fill("if solvent = DMF then heat <= 100")
    press(page, "Start the campaign")
    shows(page, "No results yet")
    press(page, "Suggest the next batch")
    shows(page, "6 runs, 6 waiting")  # one in DMF, and five in dioxane

    choose(page, "On the plate", "purity")
    paste(page.get_by_label("purity, well A1"), "50\t60\t70\t80\t85\t88\n")
    shows(page, "No design is within the limits yet")
    expect(cell(page, "purity, A6")).to_have_value("88")
    expect(page.get_by_role("button", name="Failed: A6")).to_have_count(0)
    cell(page, "purity, A6").focus()
    for key in ("End", "ArrowRight", "Enter"):  # Repeat
        page.keyboard.press(key)
    shows(page, "7 runs, 1 waiting")
    expect(cell(page, "heat, B1")).to_have_value(cell(page, "heat, A6").input_value())
    press(page, "Undo")
    expect(page.get_by_text("6 runs", exact=True)).to_be_visible()
    paste(cell(page, "purity, A1"), "51\n\n71\n")
    shows(page, "6 runs, 1 waiting")

    # Leaving the set-up saves the factors.
    turn_to(page, "Set-up")
    page.get_by_role("textbox", name="To", exact=True).fill("150")
    expect(page.locator(".chip", has_text="Not saved yet")).to_be_visible()
    turn_to(page, "Runs")
    press(page, "Suggest the next batch")
    shows(page, "1 run, 1 waiting")  # the one design that is new


def test_an_ambiguous_workbook_becomes_questions_and_its_text_stays_text(page, tmp_path):
    book = openpyxl.Workbook()
    for sheet, scale in ((book.active, 1), (book.create_sheet(MARKUP[:26]), 2)):
        sheet.append([MARKUP, "heat", "yield"])
        for i in range(24):
            result = "lost" if i == 3 else scale * (i + 9 * (i % 2)) if i < 18 else None
            sheet.append([[MARKUP[:27], "-1+1"][i % 2], 20 + 5 * (i // 2), result])
    book.save(path := tmp_path / "{{ 7 }} 'x'.xlsx")
    drop(page, "Choose a workbook or CSV", path)
    shows(page, "Which worksheet has the runs?")
    assert not FLAG.search(page.locator(".page").inner_text())
    press(page, MARKUP[:26])
    press(page, "yield")
    shows(page, "What do these cells mean?")
    assert not FLAG.search(page.locator(".page").inner_text())
    enter(page.locator(".question").get_by_role("combobox", name="Words for a failed run"), "lost")
    shows(page, "17 results, 1 failed")
    expect(page.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()

    enter(page.get_by_label("The campaign's name"), MARKUP)
    turn_to(page, "Runs")
    expect(cell(page, f"{MARKUP}, line 2")).to_have_value(MARKUP[:27])
    turn_to(page, "Findings")
    expect(page.get_by_role("img", name="How yield responds")).to_be_visible()
    page.reload()
    expect(page).to_have_title(f"{MARKUP} · askew")
    page.get_by_role("link", name="all campaigns").click()
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_work_survives_a_second_tab_a_closed_tab_and_a_killed_server(
    context, start_server, tmp_path, run_askew
):
    sheet = tmp_path / "round1.xlsx"
    goals = ["--target", "yield", "--goal", "min cost", "--plate", "24", "-n", "3"]
    assert run_askew("suggest", EXAMPLES / "catalysts.csv", *goals, "--out", sheet).returncode == 0
    original, server = sheet.read_bytes(), start_server(sheet)
    first, second = context.new_page(), context.new_page()
    for tab in (first, second):
        tab.goto(server.link)
    enter(cell(first, "yield, A1"), "41")
    expect(cell(second, "yield, A1")).to_have_value("41")
    cell(second, "yield, A2").fill("42")
    second.close(run_before_unload=True)
    expect(cell(first, "yield, A2")).to_have_value("42")
    enter(cell(first, "yield, A3"), "forty")
    expect(first.get_by_role("alert").filter(has_text="'forty'")).to_be_visible()
    assert not server.complaints()

    server.kill()
    again = start_server(sheet, folder=server.folder, port=server.port)
    assert again.link == server.link
    first.close()
    page = context.new_page()
    page.goto(again.url)
    page.get_by_role("link", name="round1").click()
    for well, typed in {"A1": "41", "A2": "42", "A3": "forty"}.items():
        expect(cell(page, f"yield, {well}")).to_have_value(typed)
    turn_to(page, "Findings")
    expect(page.get_by_role("heading", name="The best trade-offs")).to_be_visible()
    assert sheet.read_bytes() == original
    assert not again.complaints()


def test_an_example_takes_one_click_and_a_large_file_is_refused(page, tmp_path):
    with (large := tmp_path / "large.csv").open("wb") as file:
        file.truncate(51 << 20)
    drop(page, "Choose a workbook or CSV", large)
    shows(page, "files of up to 50 MB")
    page.get_by_role("button", name="From scratch Ranges").click()
    press(page, "Simulate the results")
    shows(page, "Best so far: yield about")


def test_another_page_in_the_same_browser_cannot_reach_it(page, server, tmp_path):
    """A page on another port is of the same site, so the browser sends it the cookie."""
    attempts = """async (url) => {
        const socket = new WebSocket(
            url.replace("http", "ws") + "/_nicegui_ws/socket.io/?EIO=4&transport=websocket");
        const opened = await new Promise((done) => {
            socket.onopen = () => done(true);
            socket.onerror = () => done(false);
        });
        const read = await fetch(url, { credentials: "include" }).then((r) => r.ok, () => false);
        return { opened, read };
    }"""
    assert page.evaluate(attempts, server.url) == {"opened": True, "read": True}
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        found = page.evaluate(attempts, server.url)
        other.shutdown()
    assert found == {"opened": False, "read": False}


def test_a_log_is_asked_about_once_and_then_goes_through_four_rounds(page, tmp_path):
    log = pd.read_csv(EXAMPLES / "log.csv").rename(columns={"yield": "loss"})
    log.to_excel(path := tmp_path / "log.xlsx", index=False)
    drop(page, "Choose a workbook or CSV", path)
    press(page, "loss")
    shows(page, "The advice depends on your answer")
    assert not FLAG.search(page.locator(".page").inner_text())
    page.locator(".question").get_by_role("button", name=re.compile("lower", re.I)).click()
    shows(page, "40 to 100 in steps of 5")
    turn_to(page, "Runs")
    page.get_by_label("Runs", exact=True).and_(page.locator("input")).fill("2")
    for _ in range(4):
        press(page, "Suggest the next batch")
        shows(page, "2 runs, 2 waiting for results")
        paste(cell(page, "loss, A1"), "12\n15\n")
        expect(page.get_by_text("2 runs", exact=True)).to_be_visible()

    runs = pd.read_excel(download(page, "Workbook", tmp_path / "back"), engine="openpyxl")
    pd.testing.assert_frame_equal(runs[log.columns][:18], log, check_dtype=False)
    assert runs["askew_batch"][18:].tolist() == [1, 1, 2, 2, 3, 3, 4, 4]
    assert not runs.duplicated(["ligand", "solvent", "temp_C", "Pd_pct"]).any()
    assert runs["ligand"][18:].mode()[0] == "PPh3"  # it gave the least


def test_a_screen_takes_each_result_in_the_column_of_its_way(page, tmp_path):
    drop(page, "Choose a workbook or CSV", EXAMPLES / "screen.csv")
    press(page, "assay")
    enter(page.get_by_label("Ways to measure"), "docking = 0")
    shows(page, "The cost of 'docking' must be above 0")
    enter(page.get_by_label("Ways to measure"), "docking = 0.1")
    shows(page, "a cheap measure of assay, at 10% of the cost")
    enter(page.get_by_label("Budget", exact=True), "40")
    shows(page, "28 is left of the budget of 40")

    turn_to(page, "Runs")
    choose(page, "Fixed today", "fidelity")
    page.get_by_label("At", exact=True).fill("docking")
    press(page, "Suggest the next batch")
    shows(page, "8 runs, 8 waiting for results")
    expect(page.get_by_role("cell", name="docking", exact=True)).to_have_count(8)
    expect(cell(page, "assay, A1")).to_have_count(0)
    paste(cell(page, "docking, A1"), "-12\n-9\n-8\n-10\n-11\n-7\n-9.5\n")
    press(page, "Failed: B2")
    expect(page.get_by_text("8 runs", exact=True)).to_be_visible()
    press(page, "Release fidelity = docking")
    press(page, "Suggest the next batch")
    shows(page, "waiting for results")
    runs = pd.read_csv(download(page, "Workbook", tmp_path))
    assert runs["docking"].count() == 48 and "failed" in set(runs["docking"])
    assert runs["assay"].count() == 8 and len(runs) == 200

    turn_to(page, "Findings")
    findings = page.locator(".card:visible")
    expect(findings.filter(has_text="Can I trust")).to_contain_text("'docking' (4")
    expect(findings.filter(has_text="Can I stop?")).to_contain_text("left of the budget of 40")
    assert not FLAG.search(page.locator(".page").inner_text())


def test_conditions_formulas_windows_and_what_ifs_show_on_the_page(page, tmp_path):
    rows = [
        (base, heat, hours, heat // 20 if base == "KOH" else "")
        for base in ("KOH", "DBU")
        for heat in (40, 60, 80, 100)
        for hours in (1, 3, 5)
    ]
    log = pd.DataFrame(rows, columns=["base", "heat", "hours", "water"])
    log["water"] = log["water"].where(log["base"] == "DBU", log.index * 7 % 5 + 1)
    log["yield"] = log["heat"] * 0.6 + log["hours"] * 5 + log.index % 3 / 4
    log.to_csv(sheet := tmp_path / "log.csv", index=False)
    drop(page, "Choose a workbook or CSV", sheet)
    press(page, "yield")
    enter(page.get_by_label("At least"), "60")
    shows(page, "at least 60")
    expect(page.get_by_label("Only when").last).to_have_value(re.compile("base = .?KOH"))
    enter(page.get_by_label("Another outcome"), "power")
    power = page.get_by_role("group", name="power")
    enter(power.get_by_label("Formula, if not measured"), "heat * hours")
    shows(page, "= heat * hours")
    turn_to(page, "Runs")
    page.get_by_role("checkbox", name="Learn, rather than seek the best").click()
    press(page, "Suggest the next batch")
    shows(page, "8 runs, 8 waiting for results")
    turn_to(page, "Findings")
    choose(page, "base", "DBU")
    page.get_by_label("heat", exact=True).fill("130")
    page.get_by_label("hours", exact=True).fill("3")
    press(page, "Forecast")
    expect(page.get_by_role("columnheader", name="remark")).to_be_visible()
    expect(page.get_by_role("img", name="A window that stays in spec")).to_be_visible()
