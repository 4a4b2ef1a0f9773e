"""From text to a grid: find the separator, and have the lines split.

pandas splits them, but tells neither of a stray quotation mark nor of a short line, so where there
are quotation marks, `csv` goes through them first.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice, zip_longest
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from askew.errors import Remark, Remedy, SheetError
from askew.tables.cells import Cells, Grid, check_size, names_any, unguarded

# In order of preference: a comma is the likeliest to turn up inside a cell.
_SEPARATORS = ("\t", ";", "|", ",")
_SPELLED = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_DECLARED = re.compile(r'"?sep=(.)"?[ \t,;]*(?:\r\n?|\n)', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT_MARK = re.compile(r"\A( *)[#%]( +)")
_COMMENT_LINE = re.compile(r"(?:\A|(?<=[\r\n]))# [^\r\n]*")
# The suffix of a CXSMILES, such as " |&1:3,5|", is part of its cell.
_SUFFIX = re.compile(r" \|(?:[a-zA-Z&^]+\d*:|[$(]|r(?=[,|]))[^|\s]*\|")
_WORD = re.compile(rf'"[^"]*"(?!\S)|\S+(?:{_SUFFIX.pattern})?')
_PHRASE = re.compile(r"\S+(?: \S+)*")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]*[ \t]*(?=\r|$)", re.MULTILINE)
_SEPARATES = re.compile(r"[\t;|,](?:(?<!\d,)|(?!\d))")
_BINARY = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1e]")
_SAMPLE_LINES, _SAMPLE_LETTERS = 200, 1 << 20
# In ASCII cells between NULs: white space at an end, or an apostrophe that may guard a formula.
_UNTIDY = ("\0'", "\0 ", " \0", *"\t\n\v\f\r\x1c\x1d\x1e\x1f")
# Below this many letters, pandas takes longer to start than `csv` does to finish.
_SMALL = 1 << 16

T = TypeVar("T")
Records = Iterator[list[str]]


def separator_of(text: str, name: str, separator: str | None, expect: Collection[str]) -> str:
    """The one that was given, declared or guessed. Text that is no table is refused."""
    head = text[:4096]
    if len(_BINARY.findall(head)) > 0.02 * len(head):
        raise SheetError(f"{name} is not a table. Save it as CSV, xlsx, ods or Parquet.")
    declaration, text = _unwrapped(text[:_SAMPLE_LETTERS])
    separator = separator or declaration.lstrip('"')[4:5]
    if re.match(r"\s*(<(\?xml|!doctype|html|table)|\[?\s*\{\s*\")", text[:200], re.IGNORECASE):
        raise SheetError(f"{name} holds HTML, XML or JSON. Save the table as CSV or xlsx.")
    sample = _LINE_END.split(text, _SAMPLE_LINES)[:_SAMPLE_LINES]
    separator = _SPELLED.get(separator, separator) if separator else _guess(sample, expect)
    if len(separator) != 1 or separator in '"\r\n':
        fault = f" must be one character, tab or space, not {separator!r}."
        raise SheetError(Remark(Remedy("separator"), fault))
    return separator


def split(text: str, name: str, separator: str, expect: Collection[str]) -> Grid:
    """`expect` matters only between spaces, where the header helps to tell the columns."""
    text = _unwrapped(text)[1]
    if separator == " ":
        return _grid(list(_spaced(_LINE_END.split(text), expect)), name, separator)
    if len(text) < _SMALL or not separator.isascii() or text.count("\r") != text.count("\r\n"):
        return _grid(_checked(text, name, separator, list)[1], name, separator)
    if '"' in text:
        text, widths = _checked(text, name, separator, lambda records: list(map(len, records)))
    else:
        widths = _unquoted_widths(text, separator)
    check_size(name, len(widths), width := max(1, int(np.max(widths))))
    frame = pd.read_csv(
        io.BytesIO(text.encode(errors="replace")),
        sep=separator,
        names=range(width),
        index_col=False,
        dtype=object,
        na_filter=False,
        skip_blank_lines=False,
        skipinitialspace=True,
    )
    columns = [_cleaned(fields.to_numpy()) for _, fields in frame.items()]
    return Grid(columns, separator, np.maximum(widths, 1))


def typed_records(text: str, separator: str) -> tuple[str, list[tuple[str, list[str]]]]:
    """Any `sep=` line, then for each row of the grid its text as typed, and its fields."""
    declaration, text = _unwrapped(text)
    records = _checked(text, "", separator, list)[1]
    lines = io.StringIO(text, newline="")
    sizes = (1 + len(_LINE_END.findall(" ".join(record))) for record in records)
    return declaration, [
        ("".join(islice(lines, n)), r) for n, r in zip(sizes, records, strict=True)
    ]


def _unwrapped(text: str) -> tuple[str, str]:
    """The `sep=` line, which a spreadsheet obeys and does not show, and the rest of the text
    without what fixed-width exports, joined files and pasting leave round the cells."""
    text = text.replace("\0", "").replace("\ufeff", "").rstrip("\x1a")
    if "```" in text[:4096] or "~~~" in text[:4096]:
        text = _FENCE.sub("", text)
    end = declared.end() if (declared := _DECLARED.match(text)) else 0
    return text[:end], text[end:]


def _checked(text: str, name: str, separator: str, take: Callable[[Records], T]) -> tuple[str, T]:
    """The text, mended if it has to be, and what is taken from its records."""
    try:
        return text, take(_records(text, name, separator))
    except SheetError:
        # Quotation marks mean nothing in a comment, and spaces after a closing one do no harm.
        text = _COMMENT_LINE.sub(lambda comment: comment[0].replace('"', ""), text)
        text = re.sub(rf'" +(?={re.escape(separator)}|[\r\n]|$)', '"', text)
        return text, take(_records(text, name, separator))


def _guess(sample: list[str], expect: Collection[str]) -> str:
    """The separator that shows the expected header, and splits the most lines evenly."""
    lines = [_SUFFIX.sub("", line[:100_000]) for line in sample if line.strip()]
    data = [line for line in lines if not line.startswith("#")] or lines
    splits = {
        mark: [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines]
        for mark in _SEPARATORS
    }
    marked = sum(bool(_SEPARATES.search(line)) for line in data)
    if marked < len(data) / 2:
        spaced = list(_spaced(lines, expect))
        several = sum(" " in line.strip() for line in data)
        if several >= 0.7 * len(data) or _names_any(spaced, expect):
            splits[" "] = spaced

    def merit(mark: str) -> tuple[bool, int]:
        rows = [row for row in splits[mark] if len(row) > 1]
        widths = Counter(len(row) for row in rows if not row[0].startswith("#"))
        return _names_any(rows, expect), widths.total() + max(widths.values(), default=0)

    best = max(splits, key=merit)
    if any(merit(best)):
        return best
    return "\t" if any("," in found for found in _SUFFIX.findall("\n".join(sample))) else ","


def _names_any(rows: Iterable[list[str]], expect: Collection[str]) -> bool:
    return any(names_any(row, expect) for row in rows)


def _records(text: str, name: str, separator: str) -> Records:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows = read = 0
    try:
        for record in reader:
            if reader.line_num > read + 1 and _swallows_rows(record, separator):
                raise _stray_mark(name, rows, "it takes in the next row")
            rows, read = rows + 1, reader.line_num
            yield record
    except csv.Error as error:
        raise _stray_mark(name, rows, str(error)) from None


def _unquoted_widths(text: str, separator: str) -> Any:
    letters = np.frombuffer(text.removesuffix("\n").encode(errors="replace") + b"\n", np.uint8)
    marks, ends = (np.flatnonzero(letters == ord(each)) for each in (separator, "\n"))
    return np.diff(np.searchsorted(marks, ends), prepend=0) + 1


def _swallows_rows(record: list[str], separator: str) -> bool:
    """Two stray quotation marks (ditto marks, say) make one cell of everything between them."""
    tight = re.compile(rf"{re.escape(separator)}(?! )")
    parts = (lines for cell in record if len(lines := _LINE_END.split(cell)) > 1)
    return any(len(tight.findall(p[0] + p[-1])) >= max(len(record) - 1, 1) for p in parts)


def _stray_mark(name: str, row: int, sign: str) -> SheetError:
    return SheetError(
        f"Line {row + 1} of {name} has a stray quotation mark, or a cell that never ends "
        f"({sign}). Remove the mark, or save the file again from a spreadsheet."
    )


def _spaced(lines: list[str], expect: Collection[str]) -> Records:
    """Fields between spaces. If the columns line up, a gap in one of them is a blank cell."""
    # The mark of a comment moves up to the first word, so that it is not a cell of its own.
    lines = [_COMMENT_MARK.sub(r"\1\2#", line) for line in lines]
    sample = [line for line in lines[:_SAMPLE_LINES] if line.strip()]

    def merit(field: re.Pattern[str]) -> tuple[bool, int]:
        rows = [row for row in map(field.findall, sample) if len(row) > 1]
        return _names_any(rows, expect), len(rows) + max(Counter(map(len, rows)).values() or [0])

    field = max((_WORD, _PHRASE), key=merit)
    spans = [[m.span() for m in field.finditer(line)] for line in sample]
    data = [row for row, line in zip(spans, sample, strict=True) if line.strip()[0] != "#"]
    # Titles have any number of words, so the width comes from the lower lines and the header.
    width = max(map(len, data[len(data) // 2 :]), default=0)
    headers = [len(row) for row in map(field.findall, sample) if _names_any([row], expect)]
    width = min((size for size in headers if size >= width), default=width)
    full = np.array([row for row in spans if len(row) == width]).reshape(-1, max(width, 1), 2)
    starts, ends = full[..., 0].min(0, initial=1 << 30), full[..., 1].max(0, initial=0)
    aligned = bool((starts[1:] > ends[:-1]).all()) and any("  " in line for line in sample)
    for line in lines:
        record = field.findall(line)
        if aligned and 0 < len(record) < width:
            under = [
                np.flatnonzero((starts < m.end()) & (ends > m.start())).tolist()
                for m in field.finditer(line)
            ]
            placed = {at[0]: cell for at, cell in zip(under, record, strict=True) if len(at) == 1}
            if len(placed) == len(record):
                record = [placed.get(j, "") for j in range(width)]
        yield [c[1:-1] if len(c) > 1 and c[0] == c[-1] == '"' else c for c in record]


def _grid(records: list[list[str]], name: str, separator: str) -> Grid:
    """Short rows are filled with blanks."""
    records = [record or [""] for record in records or [[]]]
    widths = np.array(list(map(len, records)))
    check_size(name, len(widths), int(widths.max()))
    return Grid(list(map(_cleaned, zip_longest(*records, fillvalue=""))), separator, widths)


def _cleaned(fields: Iterable[str]) -> Cells:
    """Each field `unguarded`. Most columns are so already, and one search shows that."""
    cells = Cells.of(fields)
    joined = "\0".join(["", *cells.values.tolist(), ""])
    is_tidy = joined.isascii() and not any(sign in joined for sign in _UNTIDY)
    return cells if is_tidy else cells.map(unguarded)
