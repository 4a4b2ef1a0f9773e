"""Excel's own tables and column styles. openpyxl is the independent reader."""

import os
import time

import openpyxl
import pytest
import xlsxwriter

from askew.tables import read_table
from askew.tables.amendments import Amendments, write_amended
from askew.tables.cells import Percentage
from askew.tables.replacement import replacing

ROWS = [["a", 20, 5.5], ["b", 40, 7.5], ["c", 60, 6.5]]
NEW = Amendments(
    rows=[{"id": "d", "x": 80, "mark": 1}, {"id": "e", "x": 90, "mark": 2}], columns=["mark"]
)


@pytest.fixture
def amended(tmp_path):
    def amend(draw, changes=NEW):
        with xlsxwriter.Workbook(path := tmp_path / "in.xlsx") as book:
            draw(book.add_worksheet(), book)
        write_amended(out := tmp_path / "out.xlsx", read_table(path), changes)
        return read_table(out), openpyxl.load_workbook(out).active

    return amend


def columns(**last):
    return [
        {"header": "id"} | ({"total_string": "Ergebnis"} if last else {}),
        {"header": "x"},
        {"header": "y", **last},
    ]


def test_new_columns_join_the_table_and_what_is_beside_it_moves_over(amended):
    def draw(sheet, _):
        sheet.add_table("A1:C4", {"data": ROWS, "columns": columns()})
        sheet.write_column("E3", [2, "=E3*$C$2"])
        sheet.write_comment("E3", "a factor")
        sheet.set_column("E:E", 30)

    table, sheet = amended(draw)
    defined = sheet.tables["Table1"]
    assert (defined.ref, defined.autoFilter.ref) == ("A1:D6", "A1:D6")
    assert table.names == defined.column_names == ["id", "x", "y", "mark"]
    assert (sheet["F3"].comment.text, sheet["F4"].value) == ("a factor", "=F3*$C$2")
    assert (sheet["E3"].value, int(sheet.column_dimensions["F"].width)) == (None, 30)


def test_the_totals_are_no_run_and_stay_last(amended):
    def draw(sheet, _):
        options = {"data": ROWS, "columns": columns(total_function="sum"), "total_row": True}
        sheet.add_table("A1:C5", options)

    table, sheet = amended(draw)
    assert list(table.labels("id")) == list("abcde") and not table.warnings
    defined = sheet.tables["Table1"]
    assert (defined.ref, defined.autoFilter.ref, sheet["A7"].value) == (
        "A1:D7",
        "A1:D6",
        "Ergebnis",
    )


def test_a_total_that_a_new_result_changes_is_computed_anew(amended, tmp_path):
    def draw(sheet, _):
        ends = columns(total_function="sum", total_value=19.5)
        sheet.add_table("A1:C5", {"data": ROWS, "columns": ends, "total_row": True})

    amended(draw, Amendments(cells={(0, "y"): 1}))
    assert openpyxl.load_workbook(tmp_path / "out.xlsx", data_only=True).active["C5"].value is None


def test_a_table_with_only_headings_grows(amended):
    _, sheet = amended(lambda sheet, _: sheet.add_table("A1:C2", {"columns": columns()}))
    assert (sheet.tables["Table1"].ref, sheet["A3"].value) == ("A1:D3", "e")


@pytest.mark.parametrize("whole_column", [True, False])
def test_a_new_cell_takes_its_columns_style(amended, whole_column):
    def draw(sheet, book):
        percent = book.add_format({"num_format": "0%"})
        sheet.set_column("B:B", 9, percent if whole_column else None)
        sheet.write_column("A1", ["x", 1, 2])
        sheet.write("B1", "y")
        if not whole_column:
            sheet.write("B2", 0.5, percent)

    table, sheet = amended(
        draw, Amendments(cells={(1, "y"): 61 if whole_column else Percentage(61)})
    )
    assert (sheet["B3"].value, sheet["B3"].number_format, table.numbers("y")[1]) == (0.61, "0%", 61)


def test_the_draft_of_a_killed_write_is_cleared_once_it_is_old(tmp_path):
    old, recent, theirs = (tmp_path / f".askew-{n}.csv" for n in ("a" * 12, "b" * 12, "notes"))
    for path in (old, recent, theirs):
        path.touch()
    for path in (old, theirs):
        os.utime(path, (0, time.time() - 2 * 86_400))
    with replacing(tmp_path / "new.csv") as draft:
        draft.write_text("x")
    assert {*tmp_path.iterdir()} == {recent, theirs, tmp_path / "new.csv"}
