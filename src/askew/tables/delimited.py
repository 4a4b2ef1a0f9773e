"""From text to a grid: find the separator, and split the lines.

The rules are those of Python's `csv`, applied to all the bytes at once. That module makes an object
of every cell, and pandas' parser tells neither of a stray quotation mark nor of a short line.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from askew.arrays import Ints
from askew.errors import Remark, Remedy, SheetError
from askew.tables.cells import Cells, Grid, check_size, names_any, unguarded
from askew.tables.packed import WIDEST, Packed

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
_LONGEST_CELL = 131_072
# What ends a cell and a row once the text is split. No text holds them, nor the bytes from 0xF8,
# which stand in for a quoted separator, LF and CR, and for a quotation mark that is not text.
_CELL_END, _ROW_END = b"\0", b"\xff"
_QUOTED, _DROPPED = b"\xf8\xf9\xfa", b"\xfb"
_BLOCK = 1 << 18

Records = Iterator[list[str]]


def separator_of(text: str, name: str, separator: str | None, expect: Collection[str]) -> str:
    """The one that was given, declared or guessed. Text that is no table is refused."""
    head = text[:4096]
    if len(_BINARY.findall(head)) > 0.02 * len(head) or head.startswith("%PDF"):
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
        rows = map("\0".join, _spaced(_LINE_END.split(text), expect))
        data = "\n".join([*rows, ""]).encode(errors="replace").replace(b"\n", _ROW_END)
    else:
        data = _accepted(text, name, separator)[1]
    return _grid(data, name, separator)


def typed_records(text: str, separator: str) -> tuple[str, list[tuple[str, list[str]]]]:
    """Any `sep=` line, then for each row of the grid its text as typed, and its fields."""
    declaration, text = _unwrapped(text)
    lines = io.StringIO(_accepted(text, "", separator)[0], newline="")
    records = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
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


def _accepted(text: str, name: str, separator: str) -> tuple[str, bytes]:
    """The text, mended if it has to be, and its cells with their ends marked."""
    try:
        return text, _marked(text, name, separator)
    except SheetError:
        # Quotation marks mean nothing in a comment, and spaces after a closing one do no harm.
        text = _COMMENT_LINE.sub(lambda comment: comment[0].replace('"', ""), text)
        text = re.sub(rf'" +(?={re.escape(separator)}|[\r\n]|$)', '"', text)
        return text, _marked(text, name, separator)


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


def _marked(text: str, name: str, separator: str) -> bytes:
    mark, fault = separator.encode(errors="surrogatepass"), None
    data = text.encode(errors="replace") + (b"" if text.endswith("\n") else b"\n")
    data = data.replace(mark, _CELL_END)
    if b'"' in data:
        data, fault = _unquoted(data)
    ends = bytes.maketrans(b"\r\n" + _QUOTED[1:], _ROW_END * 2 + b"\n\r")
    data = data.replace(b"\r\n", b"\n") if b"\r" in data else data
    data = data.translate(ends).replace(_DROPPED, b"").replace(_QUOTED[:1], mark)
    for i, row in enumerate(data.split(_ROW_END)[:-1] if b"\n" in data or b"\r" in data else ()):
        if (b"\n" in row or b"\r" in row) and _swallows_rows(row.decode().split("\0"), separator):
            raise _stray_mark(name, i, "it takes in the next row")
    if fault:
        raise _stray_mark(name, data.count(_ROW_END), fault.format(separator))
    return data


def _unquoted(data: bytes) -> tuple[bytes, str | None]:
    """With stand-ins for quoted bytes and the marks round them, up to the first fault if any."""
    letters = np.frombuffer(b"\n" + data, np.uint8).copy()
    breaks = (letters == 0) | (letters == ord("\n")) | (letters == ord("\r"))
    starts, ends = _runs(letters, '"')
    before = starts - 1
    if len(spaced := np.flatnonzero(letters.take(before) == ord(" "))):
        firsts, beyond = _runs(letters, " ")
        before[spaced] = firsts[np.searchsorted(beyond, starts[spaced])] - 1
    leads = breaks.take(before)
    # An even run of marks changes nothing. An odd one closes a quotation, and opens one only at
    # the start of a cell. So count those at a start, since the last one that was elsewhere.
    odd = (ends - starts) & 1 == 1
    turns = np.cumsum(odd & leads)
    open_after = (turns - np.maximum.accumulate(turns * (odd & ~leads))) & 1 == 1
    open_before = np.r_[False, open_after[:-1]]
    opens, closes = leads & ~open_before, (leads | open_before) & ~open_after
    inside = np.zeros(len(letters), bool)
    inside[starts[open_before != open_after]] = True
    quoted = np.flatnonzero(np.logical_xor.accumulate(inside) & breaks)
    stand_ins = bytes.maketrans(_CELL_END + b"\n\r", _QUOTED)
    letters[quoted] = np.frombuffer(stand_ins, np.uint8)[letters[quoted]]
    # Within a quotation, two marks are one.
    counts = (ends - starts + opens + closes) // 2 * (leads | open_before)
    firsts = np.repeat(starts + counts - np.cumsum(counts), counts)
    letters[firsts + np.arange(len(firsts))] = _DROPPED[0]
    if len(stray := ends[closes & ~breaks[ends]]):
        return letters[1 : stray[0]].tobytes(), "'{}' expected after '\"'"
    return letters[1:].tobytes(), "unexpected end of data" if open_after[-1] else None


def _runs(letters: NDArray[np.uint8], letter: str) -> tuple[Ints, Ints]:
    """Where each run of this letter starts, and the place after it. None may end the text."""
    edges = np.flatnonzero(np.diff(letters == ord(letter), prepend=False))
    return edges[::2], edges[1::2]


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


def _grid(data: bytes, name: str, separator: str) -> Grid:
    """From cells with their ends marked. Short rows are filled with blanks."""
    check_size(name, 1, data.count(_CELL_END, 0, data.find(_ROW_END)) + 1)
    check_size(name, height := data.count(_ROW_END), 1)
    data += bytes(WIDEST)
    letters, found, cells = np.frombuffer(data, np.uint8), [np.array([-1])], 0
    # In blocks, which stay in the processor's cache. One padding byte ends a blank for short rows.
    for start in range(0, size := len(data) - WIDEST + 1, _BLOCK):
        block = letters[start : min(start + _BLOCK, size)]
        found.append(start + np.flatnonzero(block + np.uint8(1) < 2))
        check_size(name, height, (cells := cells + len(found[-1])) // (height + 1))
    ends = np.concatenate(found)
    lasts = np.flatnonzero(letters.take(ends) == _ROW_END[0])
    widths = np.diff(lasts, prepend=0)
    check_size(name, height, width := int(widths.max()))
    columns, firsts, spaced = [], lasts - widths, b" " in data
    for j in range(width):
        places = np.where(j < widths, firsts + j, len(ends) - 2)
        starts = ends.take(places) + 1
        sizes = ends[1:].take(places) - starts
        fields = Packed.cut(data, starts, sizes)
        for row in np.flatnonzero(sizes > _LONGEST_CELL).tolist() if fields.long else ():
            if len(fields[row]) > _LONGEST_CELL:
                raise _stray_mark(name, row, f"it is over {_LONGEST_CELL:,} characters long")
        columns.append(_cleaned(fields, spaced))
    return Grid(columns, separator, widths)


def _cleaned(fields: Packed, spaced: bool) -> Cells:
    """Each distinct field `unguarded`. Most are so already, and few need more than a trim."""
    codes, typed = fields.factorized()
    values = typed.stripped() if spaced else typed
    letters = values.letters
    odd = (letters - np.uint8(1) < ord(" ") - 1) | (letters > 127)
    odd[:, 0] |= letters[:, 0] == ord("'")
    if odd.any():
        at = pd.unique(np.flatnonzero(odd.view(np.uint64)) // values.words.shape[1])
        values = values.replaced(at, list(map(unguarded, values[at])))
    if values is typed or np.array_equal(values.words, typed.words):
        return Cells(codes, values)
    merged, values = values.factorized()
    return Cells(merged.take(codes), values)
