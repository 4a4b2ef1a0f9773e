import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askew.errors import LimitError, QuestionError, SheetError
from askew.tables import read_candidates, read_table, reader
from tests.sheets.files import typed_frame

CLEAN = "solvent,temp,conc,yield\nDMF,60,0.5,12.5\nÉther,80,0.25,\nDMF,100,0.1,7\nTHF,60,0.5,40\n"
EXPECTED = {
    "solvent": ["DMF", "Éther", "DMF", "THF"],
    "temp": [60, 80, 100, 60],
    "conc": [0.5, 0.25, 0.1, 0.5],
    "yield": [12.5, -1, 7, 40],
}
HEADER, BODY = CLEAN.split("\n", 1)
ALIGNED = """\
yield  solvent  temp  conc
-----  -------  ----  ----
 12.5  DMF        60   0.5
       Éther      80  0.25
    7  DMF       100   0.1
   40  THF        60   0.5
"""
FORMS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed accent": CLEAN.replace("É", "E\u0301"),
    "gzip": gzip.compress(CLEAN.encode()),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("0.25", '"0,25"')
    .replace("0.5", '"0,5"')
    .replace("0.1", '"0,1"')
    .replace("12.5", '"12,5"'),
    "declared separator": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " "),
    "spaces and decimal commas": CLEAN.replace(",", " ").replace(".", ","),
    "aligned, with a gap": ALIGNED,
    "markdown": "```\n|solvent|temp|conc|yield|\n|:--|--:|---|---|\n"
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in BODY.splitlines())
    + "```\n",
    "padded": CLEAN.replace(",", " \xa0, "),
    "padded quotes": CLEAN.replace("DMF", '"DMF" '),
    "title": "Plate 3, run by night\n\n" + CLEAN,
    "title that is the target": "Yield,,,\n" + CLEAN,
    "metadata": "Exported:,2024-01-02\nTarget:,yield\n" + CLEAN,
    "comments": "# a, b, c, d\n" + HEADER + "\n# first day\n" + BODY,
    "commented header": "# made by a script\n# " + CLEAN,
    "commented header, spaces": "# " + CLEAN.replace(",", " "),
    "sentences over a spaced table": "# The yield is in percent of theory\n# "
    + CLEAN.replace(",", " "),
    "a sentence over an aligned table": "Table of the yield for each run\n\n" + ALIGNED,
    "units in words": HEADER + "\n,degrees,molar,percent\n" + BODY,
    "matlab comments": "% made by a script\n% " + CLEAN.replace(",", " "),
    "a quotation mark in a comment": '# vials, "tall\n' + CLEAN,
    "group names": ",Conditions,,Result\n" + CLEAN,
    "units": HEADER + "\n,°C,mol/L,%\n" + BODY,
    "dashes for units": HEADER + "\n,-,-,-\n" + BODY,
    "blank rows and columns": "".join(f",{line},,\n,,,,,,\n" for line in CLEAN.splitlines()),
    "trailing separators": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "short last cell": CLEAN.replace("0.25,", "0.25"),
    "header again": CLEAN.replace("THF", HEADER + "\nTHF"),
    "total": CLEAN + "Total,300,1.35,59.5\n",
    "mean": CLEAN + "Mean,75,0.3375,19.83\n",
    "footnote": CLEAN + "* yields by HPLC\n",
    "percent signs": CLEAN.replace("12.5", "12.5 %").replace(",7", ",7%"),
    "units in cells": CLEAN.replace("60", "60 °C").replace("100", "100°C"),
    "full-width digits": CLEAN.replace("60", "６０"),
    "exponents": CLEAN.replace("0.25", "2.5E-01"),
}


def contents(table):
    return typed_frame(table).fillna(-1).to_dict("list")


@pytest.mark.parametrize("expect", [None, "YIELD"])
@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(save, form, expect):
    assert contents(read_table(save(FORMS[form]), expect=expect)) == EXPECTED


@pytest.mark.parametrize("form", ["total", "mean", "footnote", "units", "short last cell"])
def test_a_line_that_might_be_data_is_not_passed_over_silently(save, form):
    (warning,) = read_table(save(FORMS[form])).warnings
    assert {"units": "line 2", "short last cell": "line 3"}.get(form, "line 6") in warning


def test_lines_are_those_that_a_spreadsheet_shows(save):
    text = 'sep=,\nTitle\n\nx,notes,y\n1,"two\nlines",5\n\n2,,6\n'
    assert read_table(save(text)).lines.tolist() == [4, 6]


@pytest.mark.parametrize(
    ("label", "encoding"),
    [("диоксан и вода", "cp1251"), ("エタノールと水", "cp932"), ("5 µM Säure", "cp1252")],
)
def test_a_code_page_is_never_guessed_in_silence(save, label, encoding):
    path = save(f"solvent,y\n{label},1\n".encode(encoding))
    try:
        (said,) = read_table(path).warnings
    except SheetError as error:
        said = str(error)
    assert "`encoding`" in said
    assert read_table(path, encoding=encoding).labels("solvent")[0] == label


@given(st.text("°C±≥½µ乙醇─é😀 ", min_size=1).map("x,y\n{}".format))
def test_utf8_is_never_taken_for_a_code_page(text):
    assert reader.decode(text.encode(), "a.csv", None, warnings := [])[0] == text and not warnings


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (" \n,,\n", "is empty"),
        ("x,y\n1,2\n0,5,3\n", "more cells on line 3"),
        ("x,y\n1,2\n0,5,\n", "more cells on line 3"),
        ('x,n,y\n1,"open,2\n3,,4\n', "Line 2 .* stray quotation mark"),
        ('x,s,y\n1,DMF,2\n2,",3\n3,",4\n', "Line 3 .* stray quotation mark"),
        (b"%PDF-1.7\n%\xe2\xe3\n1 0 obj\n", "is a PDF"),
        (bytes(range(32)), "not a table"),
        ("1,2,3\n4,5,6\n", "no header.*`header=1`"),
        ("DMF,hot\nTHF,hot\nDMF,cold\n", "no header"),
        ("CCO Z1\nc1ccccc1O Z2\nCCN(CC)CC Z3\n", "no header"),
        ("<html><table></table></html>", "HTML"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(32)), "is an image"),
        (b"SQLite format 3\0" + bytes(500), "a database, not a sheet"),
        (b"PK\x03\x04 cut short", "cannot be read"),
        (b"\x1f\x8b\x08 cut short", "damaged"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(save, content, cause):
    with pytest.raises(SheetError, match=cause):
        read_table(save(content))


def test_a_missing_file_and_a_folder_are_refused(save):
    with pytest.raises(SheetError, match=r"Did you mean 'sheet\.csv'"):
        read_table(save(CLEAN).with_name("shet.csv"))
    with pytest.raises(SheetError, match="Cannot read"):
        read_table(save(CLEAN).parent)


def test_limits_are_stated(save):
    with pytest.raises(LimitError, match="4,096 columns"):
        read_table(save("a," * 5000))
    with pytest.raises(LimitError, match="1 MB"):
        reader.read_bytes(save(gzip.compress(bytes(1 << 21))), most=1 << 20)


def test_flags_settle_what_the_file_does_not(save):
    table = read_table(
        save("400:500\n1:2\n".encode("cp500")), separator=":", header=1, encoding="cp500"
    )
    assert contents(table) == {"400": [1], "500": [2]}


def test_rows_that_only_look_like_comments_or_totals_are_kept(save):
    assert len(read_table(save("run,y\n#1,5\n#2,\n#3,\n#4,\n"))) == 4
    assert len(read_table(save("pool,k,y\nfirst,2,0.1\nmax,3,0.4\nmean,2,0.35\n"))) == 3
    assert read_table(save("#,x,y\n1,5,6\n")).names == ["#", "x", "y"]
    assert read_table(save("# #\n1\n2\n")).names == ["# #"]


def test_a_table_from_r_has_one_name_too_few(save):
    table = read_table(save('"x" "y"\n"1" 0.5 3\n"2" 0.7 NA\n'))
    assert table.numbers("x").tolist() == [0.5, 0.7]


def test_declared_codes_for_missing_values_are_honoured(save):
    for table in (
        read_table(save("x,y\n1,-999.0\n2,5\n3,-9990\n"), missing="-999"),
        read_table(save("# Missing value: -999\nx,y\n1,-999.0\n2,5\n3,-9990\n")),
    ):
        np.testing.assert_equal(table.numbers("y"), [np.nan, 5, -9990])


@pytest.mark.parametrize(
    ("remark", "blank"),
    [
        ("Missing values are denoted by -99", True),
        ("(-99 = no data)", True),
        ("missing_value=-99.0", True),
        ("missing values: 5", False),
        ("nothing is missing. Offset -99", False),
    ],
)
def test_a_declaration_is_told_from_a_count(save, remark, blank):
    values = read_table(save(f"# {remark}\nx,y\n1,-99\n2,5\n")).numbers("y")
    assert np.isnan(values).tolist() == [blank, False]


def test_rows_sorted_above_the_header_are_not_lost_in_silence(save):
    table = read_table(save("DMF,60,5\nsolvent,temp,yield\nTHF,80,7\n"), expect="yield")
    assert "line 1 of sheet.csv, above the header" in table.warnings[0]


def test_runs_above_the_header_are_asked_about_but_other_lines_are_not(save):
    path = save(f"DMF,20,0.3,5\n{CLEAN}")
    with pytest.raises(QuestionError, match=r"above its header, on line 1\..*`header=2`"):
        read_candidates(path, target="yield")
    assert len(read_candidates(path, target="yield", header=2).frame) == 4
    assert len(read_candidates(save(f"Plate,3,By,me\n{CLEAN}"), target="yield").frame) == 4


def test_a_no_break_space_inside_a_label_is_a_space(save):
    table = read_table(save("s,y\nethyl\xa0acetate,1\nethyl acetate,2\n"))
    assert set(table.labels("s")) == {"ethyl acetate"}


def test_case_counts_in_labels_but_not_in_headers(save):
    table = read_table(save("Metal ,T,t\nCo,1,2\n CO,3,4\n"))
    assert table.labels("metal").tolist() == ["Co", "CO"]
    assert table.numbers("t").tolist() == [2, 4]
    with pytest.raises(SheetError, match="could be any of"):
        read_table(save("Yield,YIELD\n1,2\n")).column("yield")
