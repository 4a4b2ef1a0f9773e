import datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlsxwriter
import xlwt

from askew.errors import LimitError, SheetError
from askew.tables import read_candidates, read_outcomes, read_table, write_table
from tests.tables.files import rewritten

ROWS = [["id", "metal", "temp", "yield"], ["007", "Co", 60, 1.125], ["008", "CO", 80.5, None]]
EXPECTED = [["007", "Co", 60, 1.125], ["008", "CO", 80.5, ""]]


@pytest.fixture
def workbook(tmp_path):
    def workbook(change=None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in (sheets or {"plate": ROWS}).items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        if change:
            change(book.worksheets[0])
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return workbook


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls", "parquet"])
def test_every_format_gives_the_same_cells_whatever_its_name(tmp_path, suffix):
    path, frame = tmp_path / f"plate.{suffix}", pd.DataFrame(ROWS[1:], columns=ROWS[0])
    if suffix == "xls":
        sheet = (book := xlwt.Workbook()).add_sheet("plate")
        for (i, j), cell in np.ndenumerate(np.array(ROWS, object)):
            sheet.write(i, j, cell)
        book.save(path)
    elif suffix == "parquet":
        frame.to_parquet(path)
    else:
        frame.to_excel(path, index=False, engine="odf" if suffix == "ods" else "openpyxl")
    table = read_table(path.rename(tmp_path / "plate.csv"))
    assert table.frame.to_numpy().tolist() == EXPECTED
    assert table.lines.tolist() == [2, 3]


def test_a_table_set_in_from_the_corner_keeps_its_lines(workbook):
    table = read_table(workbook(plate=[[], [None, "Plate 3"], [], *([None, *r] for r in ROWS)]))
    assert (table.names, table.lines.tolist()) == (ROWS[0], [5, 6])


def test_empty_worksheets_and_notes_are_passed_over(workbook):
    assert len(read_table(workbook(empty=[], notes=[["See"], ["below"]], plate=ROWS))) == 2
    stock = [["item", "grams"], ["Co", 5]]
    assert len(read_table(workbook(stock=stock, plate=ROWS), expect="yield")) == 2


def test_two_tables_need_a_choice(workbook):
    path = workbook(monday=ROWS, tuesday=ROWS[:2])
    with pytest.raises(SheetError, match=r"'monday', 'tuesday'.*`worksheet`"):
        read_table(path, expect="yield")
    assert len(read_table(path, worksheet="Tuesday")) == 1
    with pytest.raises(SheetError, match="no worksheet 'friday'"):
        read_table(path, worksheet="friday")


def test_a_percentage_is_read_as_it_is_shown(workbook):
    def as_percent(sheet):
        sheet["D2"].number_format = "0.0%"

    assert read_table(workbook(as_percent)).numbers("yield")[0] == 112.5


@pytest.mark.parametrize(("cell", "shown"), [("#DIV/0!", "#DIV/0!"), ("=C2*2", "#UNCOMPUTED!")])
def test_a_broken_formula_is_not_taken_for_a_blank(workbook, cell, shown):
    path = workbook(lambda sheet: sheet.cell(3, 4, cell))
    with pytest.raises(SheetError, match=f"'{shown}' on line 3.*recalculate"):
        read_outcomes(read_table(path), "yield")


def test_a_formula_that_gives_a_blank_is_a_blank(workbook):
    path = workbook(lambda sheet: sheet.cell(3, 4, '=""'))
    rewritten(path, "xl/worksheets/sheet1.xml", b'<c r="D3"', b'<c r="D3" t="str"')
    assert read_table(path).frame.to_numpy().tolist() == EXPECTED


def test_percentages_and_errors_in_ods(tmp_path):
    pd.DataFrame({"x": [1, 2], "y": [0.01125, 7.0]}).to_excel(
        path := tmp_path / "a.ods", index=False, engine="odf"
    )
    old = b'office:value-type="float" office:value="0.01125"'
    rewritten(path, "content.xml", old, old.replace(b"float", b"percentage"))
    error = b'office:value-type="string" office:string-value="" value-type="error"'
    rewritten(path, "content.xml", b'office:value-type="float" office:value="7.0"', error)
    table = read_table(path)
    assert table.numbers("y", strict=False)[0] == 1.125
    assert table.labels("y")[1] == "#ERROR!"


def test_percentages_and_errors_in_xls(tmp_path):
    sheet = (book := xlwt.Workbook()).add_sheet("plate")
    for i, cell in enumerate(["x", 1, 2, 3]):
        sheet.write(i + 1, 1, cell)
    sheet.write(1, 2, "y")
    sheet.write(2, 2, 0.455, xlwt.easyxf(num_format_str="0.0%"))
    sheet.write(3, 2, 12, xlwt.easyxf(num_format_str='0"%"'))
    sheet.row(4).set_cell_error(2, "#DIV/0!")
    book.save(tmp_path / "a.xls")
    table = read_table(tmp_path / "a.xls")
    assert table.numbers("y", strict=False)[:2].tolist() == [45.5, 12]
    with pytest.raises(SheetError, match=r"'#DIV/0!' on line 5"):
        read_outcomes(table, "y")


def test_a_merged_cell_holds_for_all_its_rows(workbook):
    table = read_table(workbook(lambda sheet: sheet.merge_cells("B2:B3")))
    assert table.labels("metal").tolist() == ["Co", "Co"]


def test_a_stored_nan_is_read_as_a_csv_would_give_it(workbook):
    path = workbook(plate=[["x", "yield"], [1, 77.5], [2, 3.5]])
    table = read_table(rewritten(path, "xl/worksheets/sheet1.xml", b">77.5<", b">NaN<"))
    assert table.labels("yield").tolist() == ["NaN", "3.5"]


def test_true_is_not_one_and_dates_are_not_features(workbook):
    day = datetime.datetime(2024, 3, 1)
    rows = [["stirred", "when", "x"], [True, day, 1], [False, day.replace(day=2), 0]]
    found = read_candidates(workbook(plate=rows))
    assert found.frame.to_dict("list") == {"stirred": ["TRUE", "FALSE"], "x": [1, 0]}


@pytest.mark.parametrize("address", ["XFD1048576", "CQ1000000"])
def test_a_stray_cell_far_away_is_refused_before_it_fills_memory(workbook, address):
    path = workbook(lambda sheet: sheet.__setitem__(address, " "), junk=[[1]], plate=ROWS)
    with pytest.raises(LimitError, match=f"'junk' .* {address}.*stray cell"):
        read_table(path)
    assert len(read_table(path, worksheet="plate")) == 2


def ods(tmp_path, *rows):
    """A first column of floats, and a second with these attributes and displayed texts."""
    pd.DataFrame({"x": [1], "y": [2]}).to_excel(
        path := tmp_path / "a.ods", index=False, engine="odf"
    )
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    xml = "".join(
        f"<table:table-row>{cell.format(i)}{r}</table:table-row>" for i, r in enumerate(rows)
    )
    return rewritten(path, "content.xml", b"</table:table>", f"{xml}</table:table>".encode())


@pytest.mark.parametrize(
    ("attributes", "text", "read"),
    [
        ('office:value-type="float" office:value="38"', "0038", "0038"),
        ('office:value-type="float" office:value="0.123"', "0.1", 0.123),
        ('table:formula="of:=[.A3]"', None, "#UNCOMPUTED!"),
        (
            'table:formula="of:=[.A3]" office:value-type="float" office:value="0"',
            "0",
            "#UNCOMPUTED!",
        ),
        ('table:formula="of:=[.A3]" office:value-type="float" office:value="3"', "3", 3),
        (
            'office:value-type="time" office:time-value="PT30H00M00S"',
            "30:00",
            datetime.timedelta(hours=30),
        ),
    ],
)
def test_ods_cells_are_read_as_they_are_shown(tmp_path, attributes, text, read):
    content = "" if text is None else f"<text:p>{text}</text:p>"
    path = ods(tmp_path, f"<table:table-cell {attributes}>{content}</table:table-cell>")
    assert read_table(path).frame["y"][1] == read


def test_merged_labels_and_stray_cells_in_ods(tmp_path):
    label = 'office:value-type="string" table:number-rows-spanned="2"><text:p>Co</text:p>'
    cell = f"<table:table-cell {label}</table:table-cell>"
    path = ods(tmp_path, cell, "<table:covered-table-cell/>", "")
    assert read_table(path).labels("y").tolist() == ["2", "Co", "Co", ""]
    gap = (
        '<table:table-row table:number-rows-repeated="999999"><table:table-cell/></table:table-row>'
    )
    far = f'{gap}<table:table-row><table:table-cell table:number-columns-repeated="94"/>{cell}'
    rewritten(
        path, "content.xml", b"</table:table>", f"{far}</table:table-row></table:table>".encode()
    )
    with pytest.raises(LimitError, match="CQ1000005"):
        read_table(path)


def test_one_result_is_not_spread_over_the_rows_that_it_is_merged_across(workbook):
    table = read_table(workbook(lambda sheet: sheet.merge_cells("D2:D3")))
    with pytest.raises(SheetError, match=r"on line 3 .* merged"):
        read_outcomes(table, "yield")


@pytest.mark.parametrize(
    ("stored", "code", "read"),
    [
        (12.5, "0.0_%", 12.5),
        (12.5, "0.0\\%", 12.5),
        (0.125, "[Red]0.0%;-0.0%", "12.5%"),
        (38, "0000", "0038"),
        (12345, '"R"000', "R12345"),
        (38, "00-00", "00-38"),
        (38.5, "0000", 38.5),
        (1.25, "h:mm", "30:00:00"),
        (1 / 1440, "mm:ss", "0:01:00"),
    ],
)
@pytest.mark.parametrize("strict", [False, True])
def test_a_number_format_is_read_as_it_is_shown(workbook, stored, code, read, strict):
    path = workbook(lambda s: setattr(s["B2"], "number_format", code), a=[["x", "y"], [1, stored]])
    for part in ("xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml") * strict:
        usual = b"schemas.openxmlformats.org/spreadsheetml/2006"
        rewritten(path, part, usual, b"purl.oclc.org/ooxml/spreadsheetml")
    assert read_table(path).labels("y")[0] == str(read)


def test_zeros_that_await_calculation_are_not_results(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["x", "given", "y"])
        for i in (0, 1):
            sheet.write_row(i + 1, 0, [i, "", f"=A{i + 2}+1"])
            sheet.write_formula(i + 1, 1, f"=A{i + 2}", None, i)
    table = read_table(path)
    assert table.numbers("given").tolist() == [0, 1]
    with pytest.raises(SheetError, match=r"UNCOMPUTED.*recalculate"):
        read_outcomes(table, "y")


def test_text_that_looks_like_an_escape_is_kept(workbook, tmp_path):
    table = read_table(workbook(a=[["file", "y"], ["img_x1024_y", 1], ["a_x005F_x000D_", 2]]))
    assert table.labels("file").tolist() == ["img_x1024_y", "a_x000D_"]
    write_table(tmp_path / "b.xlsx", table.frame)
    assert read_table(tmp_path / "b.xlsx").frame.equals(table.frame)


def test_parquet_keeps_long_integers_and_short_floats(tmp_path):
    frame = pd.DataFrame({"id": pd.array([2**60 + 1, None]), "x": np.float32([0.1, 0.2])})
    frame.to_parquet(tmp_path / "a.parquet")
    assert read_table(tmp_path / "a.parquet").frame.to_numpy().tolist() == [
        [2**60 + 1, 0.1],
        ["", 0.2],
    ]
