"""The grid of cells, with its blanks, trimming and refusals, against Python's `csv`."""

import csv
import io
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from askew.errors import SheetError
from askew.tables import delimited
from askew.tables.cells import unguarded

PIECES = ['"', '"', '""', ",", ",", ";", " ", "\n", "\r\n", "\r", "a", "é", "1.5", "'=", "x" * 70]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map("".join)
separators = st.sampled_from([",", ";", "é"])


def rows_of(text, separator, small):
    with patch.object(delimited, "_SMALL", small):
        grid = delimited.split(text, "runs.csv", separator, ())
    return [list(grid.row(i))[:width] for i, width in enumerate(grid.widths)]


@given(texts, separators, st.sampled_from([0, 0, 1000]))
@example('a, "b,""c""\r\n d",e"f\n\n""', ",", 0)
@settings(max_examples=600)
def test_any_text_is_split_as_csv_splits_it_or_refused_for_a_stray_mark(text, separator, small):
    lines = io.StringIO(text, newline="")
    try:
        records = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        records = None
    try:
        rows, fault = rows_of(text, separator, small), ""
    except SheetError as error:
        rows, fault = None, str(error)
    if records is None:
        # Spaces after a closing mark are forgiven.
        assert "stray quotation mark" in fault or '" ' in text
    elif "takes in the next row" in fault:
        assert any(separator in cell and set(cell) & set("\r\n") for r in records for cell in r)
    else:
        assert rows == [[unguarded(cell) for cell in record or [""]] for record in records]
