"""Tables and paragraphs that fit the terminal."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len

from askew.cli.console import shown, terminal_width

_GAP = "  "
_LONGEST_KEPT = 9
_LONGEST_LABEL = 20
_SHORTEST_HEAD = 7
_LEAST_SAVING = 3


def table_lines(
    names: Sequence[str], rows: Sequence[Sequence[Any]], captioned: bool = False
) -> list[str]:
    """A table no wider than the terminal. Nothing is cut off.

    If it is `captioned` and too wide, the rows are grouped under the texts of the last column.
    Then long names are folded, and long texts give way to keys that are spelled out underneath.
    If that is not enough, each row becomes a paragraph.
    """
    width = terminal_width()
    whole = _columns(names, rows)
    if grouped := captioned and _width(whole, _GAP) > width:
        order = {caption: i for i, caption in enumerate(dict.fromkeys(row[-1] for row in rows))}
        whole = _columns(names, sorted(rows, key=lambda row: order[row[-1]]))
    columns = whole[:-1] if grouped else whole
    if (gap := _squeeze(columns, width)) is None:
        return _paragraphs(whole, width)
    depth = max(len(column.head) for column in columns)
    padded = (column.padded(depth) for column in columns)
    lines = [gap.join(row).rstrip() for row in zip(*padded, strict=True)]
    if grouped:
        lines[depth + 1 :] = _under_captions(lines[depth + 1 :], whole[-1].texts, width)
    for column in (column for column in columns if column.keys):
        lines += ["", column.name]
        for text, key in column.keys.items():
            # A SMILES stays on one line, however long, so that it can be copied.
            lines += hanging(f"  {key} ", text, width) if " " in text else [f"  {key} {text}"]
    return lines


def _columns(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> list["_Column"]:
    return [_Column(name, [row[j] for row in rows]) for j, name in enumerate(names)]


def _width(columns: list["_Column"], gap: str) -> int:
    return sum(column.size for column in columns) + len(gap) * (len(columns) - 1)


def _squeeze(columns: list["_Column"], width: int) -> str | None:
    """Narrow the columns until they fit. Returns the gap between them, or None if they cannot."""
    gap = _GAP
    while _width(columns, gap) > width:
        widest = sorted(columns, key=lambda column: -column.size)
        if any(column.narrow(gently) for gently in (True, False) for column in widest):
            continue
        if gap == _GAP:
            gap = " "
        elif not any(column.chop() for column in widest):
            return None
    return gap


def _under_captions(rows: list[str], captions: list[str], width: int) -> list[str]:
    groups: dict[str, list[str]] = {}
    for caption, row in zip(captions, rows, strict=True):
        groups.setdefault(caption or "no reason recorded", []).append(row)
    lines = []
    for caption, members in groups.items():
        lines += [
            *textwrap.wrap(f"{caption[0].upper()}{caption[1:].rstrip('.')}:", width),
            *members,
            "",
        ]
    return lines[:-1]


class _Column:
    def __init__(self, name: str, cells: list[Any]) -> None:
        self.name, self.texts = shown(name), list(map(shown, cells))
        self.head, self.cells = [self.name], self.texts
        self.keys: dict[str, str] = {}
        self.figures = not any(text.strip("0123456789.-+e to") for text in self.texts)

    @property
    def size(self) -> int:
        return max(map(cell_len, [*self.head, *self.cells]), default=0)

    def narrow(self, gently: bool) -> bool:
        """Take the next step that saves room. A gentle one keeps words and short labels whole."""
        before, longest = self.size, max(map(cell_len, self.cells), default=0)
        parts = re.findall(r"[^ ]+ *" if gently else r"[^_ ]+[_ ]*|[_ ]+", self.name)
        kept = _LONGEST_LABEL if gently else _LONGEST_KEPT
        halves = [["".join(parts[:i]).rstrip(), "".join(parts[i:])] for i in range(1, len(parts))]
        folded = min(halves, key=lambda half: max(map(cell_len, half)), default=self.head)
        if before - max(longest, *map(cell_len, folded)) >= _LEAST_SAVING and len(self.head) == 1:
            self.head = folded
        elif longest == before > kept and not (self.keys or self.figures):
            letter = self.name[:1].upper()
            distinct = dict.fromkeys(self.texts)
            self.keys = {text: f"[{letter}{i}]" for i, text in enumerate(distinct, 1)}
            self.cells = [self.keys[text] for text in self.texts]
        else:
            return False
        return True

    def chop(self) -> bool:
        """The last resort for a name: break it in the middle of a word."""
        before = self.size
        room = max([_SHORTEST_HEAD, *map(cell_len, self.cells)])
        self.head = [part for line in self.head for part in textwrap.wrap(line, room)]
        return self.size < before

    def padded(self, depth: int) -> list[str]:
        size = self.size
        texts = [*[""] * (depth - len(self.head)), *self.head, "-" * size, *self.cells]
        gaps = (" " * (size - cell_len(text)) for text in texts)
        return [g + t if self.figures else t + g for g, t in zip(gaps, texts, strict=True)]


def _paragraphs(columns: list[_Column], width: int) -> list[str]:
    margin = min(max(len(column.name) for column in columns), width // 3)
    lines = []
    for i in range(len(columns[0].texts)):
        for column in columns:
            lines += hanging(column.name.ljust(margin) + _GAP, column.texts[i], width)
        lines.append("")
    return lines[:-1]


def hanging(lead: str, text: str, width: int) -> list[str]:
    indent = " " * min(len(lead), width // 2)
    options: dict[str, Any] = {"initial_indent": lead, "subsequent_indent": indent}
    return textwrap.wrap(text, width, break_on_hyphens=False, **options) or [lead.rstrip()]
