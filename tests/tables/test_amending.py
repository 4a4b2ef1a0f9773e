"""The copy that is handed back is the user's own file. openpyxl is the independent reader."""

import datetime
import zipfile

import numpy as np
import openpyxl
import pytest
import xlsxwriter

from askew.errors import SheetError
from askew.tables import read_table
from askew.tables.amendments import Amendments, write_amended
from askew.tables.cells import Duration, Percentage
from askew.tables.formulas import Area, Formula, Names, copied, outdated, with_inserted
from tests.tables.files import rewritten

SHEET = "xl/worksheets/sheet1.xml"
MARK = Amendments(cells={(3, "askew_batch"): 1}, columns=["askew_batch"])
REPEAT = Amendments(
    rows=[{"x": 9, "yield": "", "askew_batch": 1}, {"x": 7, "yield": "", "askew_batch": 1}],
    columns=["askew_batch"],
)


@pytest.fixture
def lab_book(tmp_path):
    """A title, a table in A3:D7 with two columns of formulas, and a second worksheet."""

    def lab_book(more=None):
        with xlsxwriter.Workbook(path := tmp_path / "lab.xlsx") as book:
            sheet, summary = book.add_worksheet("Lab's runs"), book.add_worksheet("summary")
            sheet.merge_range("A1:D1", "Plate 3")
            sheet.write_row("A3", ["x", "area", "mass", "yield"], book.add_format({"bold": True}))
            for n, (x, area) in enumerate([(1, 20), (2, 50), (3, 30), (4, "")], 4):
                sheet.write_row(f"A{n}", [x, area], book.add_format({"num_format": "0.00"}))
                sheet.write_formula(f"C{n}", f"=A{n}*10", None, x * 10)
                sheet.write_formula(f"D{n}", f'=IF(B{n}="","",B{n}/2)', None, area and area / 2)
            sheet.write_comment("B5", "cloudy")
            summary.write_formula("A1", "=MAX('Lab''s runs'!D:D)", None, 25)
            summary.write_formula("A2", "=SUM('Lab''s runs'!A:A)", None, 10)
            summary.write_formula("A3", "=A2*2", None, 20)
            chart = book.add_chart({"type": "line"})
            chart.add_series({"values": ["Lab's runs", 3, 3, 6, 3]})
            summary.insert_chart("D1", chart)
            if more:
                more(book, sheet, summary)
        # As Excel stores a formula that shows a blank, and one that was filled down.
        if b"<v></v>" in zipfile.ZipFile(path).read(SHEET):
            rewritten(path, SHEET, b'<c r="D7"', b'<c r="D7" t="str"')
        rewritten(path, SHEET, b"<f>A4*10", b'<f t="shared" si="0" ref="C4:C7">A4*10')
        for n in (5, 6, 7):
            rewritten(path, SHEET, b"<f>A%d*10</f>" % n, b'<f t="shared" si="0"/>')
        return path

    return lab_book


def amended(path, amendments, name="out.xlsx", **options):
    table = read_table(path, expect="yield", **options)
    return (out := path.with_name(name)), write_amended(out, table, amendments)


def cells(path, data_only):
    book = openpyxl.load_workbook(path, data_only=data_only)
    return {
        (sheet.title[:3], cell.coordinate): cell.value
        for sheet in book
        for row in sheet.rows
        for cell in row
        if cell.value is not None
    }


def test_marking_a_workbook_changes_nothing_else(lab_book):
    out, notes = amended(path := lab_book(), MARK)
    added = {("Lab", "E3"): "askew_batch", ("Lab", "E7"): 1}
    assert cells(out, True) == cells(path, True) | added
    filled_down = {("Lab", f"C{n}"): f"=A{n}*10" for n in range(4, 8)}
    assert cells(out, False) == cells(path, False) | added | filled_down
    assert notes == []
    assert openpyxl.load_workbook(out).active["E3"].font.bold
    before, after = zipfile.ZipFile(path), zipfile.ZipFile(out)
    kept = [part for part in before.namelist() if "worksheets/sheet" not in part]
    assert [p for p in kept if before.read(p) != after.read(p)] == []
    assert read_table(out, expect="yield").frame["yield"].tolist() == [10, 25, 15, ""]


def test_new_rows_take_formats_and_formulas_and_no_value_is_stale(lab_book):
    out, (note,) = amended(lab_book(), REPEAT)
    formulas, values = cells(out, False), cells(out, True)
    assert (formulas["Lab", "C9"], formulas["Lab", "D9"]) == ("=A9*10", '=IF(B9="","",B9/2)')
    assert openpyxl.load_workbook(out).active["A9"].number_format == "0.00"
    assert [values.get(("sum", f"A{n}")) for n in (1, 2, 3)] == [25, None, None]
    assert (values["Lab", "C7"], values.get(("Lab", "C9"))) == (40, None)
    assert note.endswith("runs!C8, Lab's runs!C9, summary!A2, summary!A3.")
    assert read_table(out, expect="yield").frame["yield"].tolist() == [10, 25, 15, "", "", ""]


def test_a_formula_that_would_invent_a_result_is_not_filled_down(lab_book):
    path = lab_book(lambda _, sheet, __: sheet.write_formula("D7", "=B7/2", None, 0))
    out, notes = amended(path, REPEAT)
    assert ("Lab", "D8") not in cells(out, False)
    assert "formula of column D" in notes[0]


@pytest.mark.parametrize(("guard", "filled"), [('B7=""', 1), ("ISBLANK($B7)", 1), ('A7=""', 0)])
def test_a_formula_that_waits_for_its_reading_is_filled_down(lab_book, guard, filled):
    def measured(_, sheet, __):
        sheet.write("B7", 8)
        sheet.write_formula("D7", f'=IF({guard},"",B7/2)', None, 4)

    out, _ = amended(lab_book(measured), REPEAT)
    expected = f'=IF({guard},"",B7/2)'.replace("7", "9") if filled else None
    assert cells(out, False).get(("Lab", "D9")) == expected
    assert read_table(out, expect="yield").frame["yield"].tolist() == [10, 25, 15, 4, "", ""]


def test_what_stands_under_the_table_moves_down_with_its_references(lab_book):
    def total(book, sheet, summary):
        sheet.write("A9", "Total")
        sheet.write_formula("D9", "=SUM(D4:D7)", None, 50)
        sheet.write_comment("D9", "so far")
        sheet.merge_range("A10:C10", "Yields are by HPLC")
        book.define_name("total", "='Lab''s runs'!$D$9")
        summary.write_formula("B1", "='Lab''s runs'!D9+D9+total", None, 100)

    out, notes = amended(lab_book(total), REPEAT)
    book, formulas = openpyxl.load_workbook(out), cells(out, False)
    assert (formulas["Lab", "A11"], formulas["Lab", "D11"]) == ("Total", "=SUM(D4:D7)")
    assert formulas["sum", "B1"] == "='Lab''s runs'!D11+D9+total"
    assert cells(out, True)["sum", "B1"] == 100
    assert book.defined_names["total"].value == "'Lab''s runs'!$D$11"
    assert book.active["D11"].comment.text == "so far"
    assert "A12:C12" in book.active.merged_cells
    assert "stop at line 7" in notes[-1] and "D11" in notes[-1]
    assert read_table(out, expect="yield").numbers("x").tolist() == [1, 2, 3, 4, 9, 7]


def test_a_table_and_its_filter_take_in_the_new_columns_and_rows(lab_book):
    def as_table(_, sheet, summary):
        names = [{"header": name} for name in ("x", "area", "mass", "yield")]
        sheet.add_table("A3:D7", {"name": "Runs", "columns": names})
        sheet.set_column("E:XFD", None, None, {"hidden": True})
        summary.write_formula("B1", "=SUM(Runs[area])", None, 100)
        summary.write_formula("B2", "=SUM(Runs[x])", None, 10)

    out, _ = amended(lab_book(as_table), REPEAT)
    sheet, values = openpyxl.load_workbook(out).active, cells(out, True)
    assert sheet.tables["Runs"].ref == sheet.tables["Runs"].autoFilter.ref == "A3:E9"
    assert sheet.tables["Runs"].column_names[-1] == "askew_batch"
    assert (sheet.column_dimensions["E"].hidden, sheet.column_dimensions["F"].hidden) == (0, 1)
    assert (values["sum", "B1"], values.get(("sum", "B2"))) == (100, None)


def test_new_cells_are_read_back_as_given(tmp_path):
    day = datetime.datetime(2026, 3, 1, 12)
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(names := ["id", "load", "time", "when", "note", "yield"])
    sheet.append([38, 0.05, datetime.time(1, 20), day, "a", 1])
    sheet["A2"].number_format, sheet["B2"].number_format = "0000", "0%"
    book.save(path := tmp_path / "a.xlsx")
    row = ["0039", Percentage(7.5), Duration(90), day, "=img_x1024_y", 2]
    out, _ = amended(path, Amendments(rows=[dict(zip(names, row, strict=True))]))
    assert read_table(out).frame.iloc[1].tolist() == row
    assert openpyxl.load_workbook(out).active["B3"].value == 0.075


def test_another_format_gets_the_values_and_names_the_rest(lab_book):
    out, (note,) = amended(lab_book(), MARK, "out.csv")
    assert out.read_text().splitlines()[::4] == ["x,area,mass,yield,askew_batch", "4,,40,,1"]
    assert all(part in note for part in ("line 1", "'summary'", "formulas", "with .xlsx"))
    with pytest.raises(SheetError, match="no macros"):
        amended(lab_book(), MARK, "out.xlsm")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_keeps_every_line_as_it_was_typed(save, encoding):
    lines = [
        ("sep=;", ""),
        ("Plate 3, 20 °C", ""),
        ("x;note;yield", ";askew_batch"),
        ('1,50;"two\nlines";5', ";"),
        ('# 2;"spilt;7', ""),
        ("x;note;yield", ""),
        ('3;"a";6', ";"),
        ("", ""),
        ("4;b", ";;"),
        ("5;c;", ";1\r\n9,5;;;1"),
        ("Total;;11", ""),
    ]
    path = save("".join(f"{line}\r\n" for line, _ in lines).encode(encoding))
    both = Amendments(MARK.cells, [{"x": 9.5, "askew_batch": 1}], MARK.columns)
    out, notes = amended(path, both, "out.csv")
    assert out.read_bytes() == "".join(f"{a}{b}\r\n" for a, b in lines).encode(encoding)
    assert not notes
    assert read_table(out, expect="yield").numbers("x").tolist() == [1.5, 3, 4, 5, 9.5]


@pytest.mark.parametrize(
    ("formula", "moved"),
    [
        ("SUM(A1:A9)+$B$5+B4", "SUM(A1:A11)+$B$7+B4"),
        ('LOG10(A5)&"A5"&1E5', 'LOG10(A7)&"A5"&1E5'),
        ("other!A5+Runs!A5+'runs'!5:6+[1]runs!A5", "other!A5+Runs!A7+'runs'!7:8+[1]runs!A5"),
        ("T[[#This Row],[A5]]+A:A+rate_A5", "T[[#This Row],[A5]]+A:A+rate_A5"),
    ],
)
def test_only_references_move(formula, moved):
    assert with_inserted(formula, "runs", "runs", 4, 2) == moved


@pytest.mark.parametrize(
    ("formula", "stale"),
    [
        ("B5", True),
        ("SUM(B1:B4)+t!B5", False),
        ("SUM(5:5)", True),
        ('"B5"', False),
        ("rate*2", True),
        ("OFFSET(A1,4,1)", True),
        ("OFFSET(t!A1,4,1)", False),
        ('INDIRECT("B"&5)', True),
        ("Runs[[#This Row],[b]]", False),
        ("SUM(Runs[[a]:[c]])", True),
    ],
)
def test_a_formula_is_outdated_if_it_may_read_a_changed_cell(formula, stale):
    names = Names(["s", "t"], {"rate": "s!$B$5"}, {"runs": (Area.at("s", "A1:C9"), "abc")})
    chain = [Formula("E2", Area.at("s", "E1")), Formula(formula, Area.at("s", "E2"))]
    assert outdated(chain, names, [Area.at("s", "B5")]) == set(chain if stale else [])


@pytest.mark.parametrize(
    ("formula", "moved"),
    [
        ("AVERAGE(A1:OFFSET(A1,2,0))", "AVERAGE(B4:OFFSET(B4,2,0))"),
        ("SUM(A1:INDEX(A:A,6))", "SUM(B4:INDEX(B:B,6))"),
        ("INDEX(A:A,1):A2+SUM(2:$3)", "INDEX(B:B,1):B5+SUM(5:$3)"),
        ("$A1+A$1+LOG10('Q1 (b)'!$A$1)", "$A4+B$1+LOG10('Q1 (b)'!$A$1)"),
        ('t!A1:t!B2&"A1"&Runs[A1]', 't!B4:t!C5&"A1"&Runs[A1]'),
        ("XFD1+1", "#REF!+1"),
        ("(A1-T0)*YLD1", "(B4-T0)*YLD1"),
    ],
)
def test_a_copied_formula_moves_each_relative_reference(formula, moved):
    assert copied(formula, down=3, across=1) == moved


@pytest.mark.parametrize("footer", [False, True])
def test_filled_down_formulas_stay_and_other_worksheets_keep_their_bytes(lab_book, footer):
    def more(book, sheet, summary):
        other = book.add_worksheet("other")
        for n in (4, 5, 6, 7):
            sheet.write_formula(f"E{n}", f"=AVERAGE(A{n}:OFFSET(A{n},2,0))")
            other.write_formula(f"E{n}", f"=AVERAGE(A{n}:OFFSET(A{n},2,0))", None, n)
        sheet.write_row("A9", ["Total"] * footer)

    path, other = lab_book(more), "xl/worksheets/sheet3.xml"
    for part in (SHEET, other):
        rewritten(path, part, b"<f>AVERAGE(A4", b'<f t="shared" si="1" ref="E4:E7">AVERAGE(A4')
        for n in (5, 6, 7):
            spelled = b"<f>AVERAGE(A%d:OFFSET(A%d,2,0))</f>" % (n, n)
            rewritten(path, part, spelled, b'<f t="shared" si="1"/>')
    out, _ = amended(path, REPEAT)
    formulas = cells(out, data_only=False)
    assert all(formulas["Lab", f"E{n}"] == f"=AVERAGE(A{n}:OFFSET(A{n},2,0))" for n in range(4, 10))
    assert zipfile.ZipFile(out).read(other) == zipfile.ZipFile(path).read(other)


def test_each_type_of_value_is_a_cell_that_another_library_reads(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "types.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["stir", "x", "yield"])
        sheet.write_row("A2", [True, 1, 5])
    given = [(False, np.float64(0.5)), (np.True_, np.int64(3)), ("FALSE", None), ("no", np.nan)]
    out, _ = amended(path, Amendments(rows=[{"stir": a, "x": b} for a, b in given]))
    rows = list(openpyxl.load_workbook(out).active.iter_rows(3, max_col=2, values_only=True))
    assert repr(rows) == repr([(False, 0.5), (True, 3), (False, None), ("no", None)])
