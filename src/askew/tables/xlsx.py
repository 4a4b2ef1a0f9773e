"""The parts of an xlsx file (ECMA-376), for what the readers of values leave out.

Tags are matched in any namespace, so that Strict Open XML is read like the usual kind.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

Element = etree._Element

_PARSER = etree.XMLParser(resolve_entities=False)
# The built-in number formats that change what a cell means.
_BUILT_IN = {9: "0%", 10: "0.00%", 20: "h:mm", 21: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss"}
_BUILT_IN |= {47: "mm:ss.0", **dict.fromkeys([14, 15, 16, 17, 22], "d-m-y")}
# XML cannot hold control characters, so text spells them as _x000D_. Spreadsheets spell nothing
# else that way, and libraries leave a name such as img_x1024_y unprotected.
_ESCAPE = re.compile(rb"(_x(?i:00[0189].|00[57]F|D[89A-F]..|FFF[EF])_)|_(?=x[0-9A-Fa-f]{4}_)")


class Package:
    """Parts are kept byte for byte, but for those that are changed after `edit`, or replaced."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._changed: dict[str, Element | bytes | None] = {}
        self._as_opened: dict[str, bytes] = {}
        self.parts = self._archive.namelist()
        self.book = next(iter(self.related("", "officeDocument").values()), "xl/workbook.xml")

    def read(self, part: str) -> bytes:
        """As it was opened, or last replaced."""
        content = self._changed.get(part)
        return content if isinstance(content, bytes) else self._archive.read(part)

    def parse(self, part: str) -> Element:
        return etree.fromstring(self.read(part), _PARSER)

    def edit(self, part: str) -> Element:
        if not isinstance(root := self._changed.get(part), Element):
            self._changed[part] = root = self.parse(part)
            self._as_opened[part] = _serialised(root)
        return root

    def replace(self, part: str, content: bytes) -> None:
        self._changed[part] = content

    def remove(self, part: str) -> None:
        """Drop a part of the workbook, and the entries that point to it."""
        self._changed[part] = None
        for index in ("[Content_Types].xml", _links_of(self.book)):
            for entry in list(root := self.edit(index)):
                target = entry.get("PartName") or entry.get("Target") or ""
                if posixpath.basename(target) == posixpath.basename(part):
                    root.remove(entry)

    def related(self, part: str, kind: str = "") -> dict[str, str]:
        """By id, the parts of this kind that `part` links to."""
        found = {}
        for link in self.parse(links) if (links := _links_of(part)) in self.parts else ():
            target = posixpath.join("/", posixpath.dirname(part), unquote(link.get("Target", "")))
            target = posixpath.normpath(target).lstrip("/")
            if link.get("Type", "").endswith(kind) and target in self.parts:
                found[link.get("Id", "")] = target
        return found

    @cached_property
    def sheets(self) -> dict[str, str]:
        """The part of each worksheet, by title."""
        parts = self.related(self.book, "/worksheet")
        return {
            sheet.get("name", ""): parts[link]
            for sheet in self.parse(self.book).iter("{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and link in parts
        }

    @cached_property
    def formats(self) -> dict[str | None, str]:
        """The number format of each style, by a cell's attribute `s`."""
        found: dict[str | None, str] = {}
        for styles in map(self.parse, self.related(self.book, "/styles").values()):
            codes = _BUILT_IN | {
                int(code.get("numFmtId", 0)): code.get("formatCode", "")
                for code in styles.iterfind("{*}numFmts/{*}numFmt")
            }
            for s, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                found[str(s)] = codes.get(int(style.get("numFmtId", 0)), "")
        return found

    def is_set(self, setting: str) -> bool:
        """Whether the workbook has this option on, such as date1904."""
        return any(each.get(setting) in ("1", "true") for each in self.parse(self.book))

    def rows(self, title: str) -> Iterator[Element]:
        """A worksheet's rows, each forgotten once it has been seen."""
        with self._archive.open(self.sheets[title]) as file:
            for _, row in etree.iterparse(file, tag="{*}row", resolve_entities=False):
                yield row
                row.clear()

    def protect_text(self) -> bool:
        """Keep text that only looks like an escape from being decoded. Says if there was any."""
        for part in [*self.related(self.book, "/sharedStrings").values(), *self.sheets.values()]:
            if b"_x" in (content := self.read(part)):
                self.replace(part, _ESCAPE.sub(lambda found: found[1] or b"_x005F_", content))
        return bool(self._changed)

    def save(self, file: Path | io.BytesIO) -> None:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for part in self.parts:
                content = self._changed[part] if part in self._changed else self.read(part)
                if isinstance(content, Element):
                    content = _serialised(content)
                    content = self.read(part) if content == self._as_opened[part] else content
                if content is not None:
                    archive.writestr(part, content)


def suffix_of(data: bytes) -> list[str]:
    """The extension that Excel requires of this file, or none if it is not such a workbook."""
    if not data.startswith(b"PK") or "[Content_Types].xml" not in (package := Package(data)).parts:
        return []
    types = package.read("[Content_Types].xml")
    kinds = {".xlsx": b"sheet.main+xml", ".xlsm": b"sheet.macroEnabled.main+xml"}
    return [suffix for suffix, kind in kinds.items() if kind in types]


def _serialised(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", standalone=True)


def _links_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def addressed(rows: Iterable[Element]) -> Iterator[tuple[int, int, Element]]:
    """Each cell with its row and column, from 0. One with no address follows the one before."""
    i = -1
    for row in rows:
        i, j = int(row.get("r") or i + 2) - 1, -1
        for cell in row.iterchildren("{*}c"):
            j = column_number(at.rstrip("0123456789")) if (at := cell.get("r")) else j + 1
            yield i, j, cell


@cache
def column_number(letters: str) -> int:
    if len(letters) > 3:
        raise ValueError(f"there is no column {letters[:10]}")
    return sum((ord(c) - 64) * 26**power for power, c in enumerate(letters.upper()[::-1])) - 1
