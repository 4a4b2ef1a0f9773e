"""Where the table is in a grid: its header, and which of the lines below it are data."""

import re
from collections.abc import Collection
from typing import Any

import numpy as np

from askew.arrays import Bools, Ints
from askew.errors import Remark, Remedy, SheetError
from askew.tables.cells import Grid, folded, names_any
from askew.tables.numbers import UNIT, is_number, typed
from askew.tables.smiles import could_be_smiles, look_like_smiles
from askew.wording import listed, on_lines, quoted

_SAMPLE_ROWS = 300
_MOST_FOOTER_ROWS = 8
_WIDEST_PLATE, _SAMPLE_PLATE_ROWS = 30, 60
_WELL = re.compile(r"[A-P](?:0?[1-9]|1\d|2[0-4])")
_RULE = re.compile(r"(?:(?=.*(?:--|==|──|━━))[-=+:_| ─━┼]+|:-:?|-:)$")
_COMMENT = re.compile(r"(?:#(?!N/A|[A-Z/0]+[!?])|//)")
_UNIT_CELL = re.compile(
    rf"[(\[].*[)\]]|(?:{UNIT})(?:/(?:{UNIT}))*|(?i:units?:?|a\.u\.|-|deg\w*|celsius|kelvin"
    r"|percent|molar|minutes|seconds|grams|equivalents)|(?:META)?DATA|TYPE"
)
_TOTAL = re.compile(r"(?:grand |sub)?totals?|summe|gesamt|合計|合计|итого")
_STATISTIC = re.compile(r"sum|mean|average|avg|median|min|max|count|sd|std|stdev|std\.? dev\.?")
# Only what looks like a code: 'missing values: 3' is a count.
_CODE = r"(?<![\w.-])(-\d+(?:\.\d+)?|9{2,}(?:\.\d+)?|n/?a|nan|null)\b(?! ?(?:%|of|rows))"
_MISSING = r"(?:missing|no[ _]?data|fill[ _]?value)"
_DECLARED_MISSING = re.compile(
    rf"{_MISSING}(?:[ _-][a-z]+){{0,5}}?[\s:=\"'(]+{_CODE}"
    rf"|{_CODE}[\s\"']*(?:=|:|means|marks|indicates|denotes|is|for)(?: an?)? ?{_MISSING}",
    re.IGNORECASE,
)


class TableExtent:
    """`header` and `rows` count from 0. What is skipped and might be data goes to `warnings`,
    and to `questions` if it probably is."""

    def __init__(self, grid: Grid, name: str, header: int | None, expect: Collection[str]) -> None:
        self.grid, self.name = grid, name
        self.warnings: list[str] = []
        self.questions: list[str] = []
        if not any(column.filled.any() for column in grid.columns):
            raise SheetError(f"{name} is empty. It needs a header, and a row for each candidate.")
        self._counts: Ints = np.sum([c.filled for c in grid.columns], axis=0, dtype=np.int32)
        self._first = next(column for column in grid.columns if column.filled.any())
        self._commented = self._first.matching(_COMMENT, "#/")
        content = np.flatnonzero((self._counts > 0) & ~self._rules())
        self._fullest = int(self._counts[content[len(content) // 2 :]].max(initial=0))
        self._used = self._used_columns(content[:_SAMPLE_ROWS])
        if header is not None and header - 1 not in content:
            fault = f"Line {header} of {name} is blank. Give "
            raise SheetError(Remark(fault, Remedy("header"), " the line of names."))
        header = header or self._defined_header()
        if header is None:
            self._refuse_plate(content[:_SAMPLE_ROWS], expect)
        self.header = self._find_header(content, expect) if header is None else header - 1
        self.names = self._names()
        self.beside: set[int] = set()
        self.rows = self._data_rows(self._as_defined(content[content > self.header]))
        self._check_above(content[content < self.header], ask=header is None)
        self._check_widths()
        outside = self._counts > 0
        outside[self.rows] = outside[self.header] = False
        self.others: list[int] = np.flatnonzero(outside).tolist()

    def declared_missing(self) -> list[str]:
        """Codes that the lines above the header declare, as in '# missing value: -999'."""
        above = range(max(self.header - _SAMPLE_ROWS, 0), self.header)
        texts = (" ".join(str(cell) for cell in self.grid.row(i) if cell != "") for i in above)
        found = (pair for text in texts for pair in _DECLARED_MISSING.findall(text[:500]))
        return list(dict.fromkeys(map("".join, found)))

    def _defined_header(self) -> int | None:
        """Its line, if a table that Excel defines has most of the cells."""
        for top, columns, totals in self.grid.tables:
            within = self.grid.columns[columns.start : columns.stop]
            if 2 * sum(c.filled[top : totals.stop].sum() for c in within) > self._counts.sum():
                return top + 1
        return None

    def _as_defined(self, rows: Ints) -> Ints:
        """Of a table that Excel defines, the totals and the notes `beside` it are no part."""
        for table in (table for table in self.grid.tables if table.header == self.header):
            self.beside = {j for j, n in enumerate(self.names) if not n and j not in table.columns}
            within = [
                c.filled[rows] for j, c in enumerate(self.grid.columns) if j not in self.beside
            ]
            rows = rows[np.any(within, axis=0) & ~np.isin(rows, table.totals)]
        return rows

    def _rules(self) -> Bools:
        """Lines drawn across a text table."""
        ruled = self._first.matching(_RULE, "-=+:_|─━┼")
        for i in np.flatnonzero(ruled):
            ruled[i] = all(c == "" or _RULE.match(str(c)[:200]) for c in self.grid.row(i))
        return ruled

    def _used_columns(self, sample: Ints) -> list[int]:
        """The columns that most data rows fill. A header must name them."""
        data = sample[~self._commented[sample]]
        data = data if len(data) else sample
        data = data[len(data) // 2 :]
        data = data[self._counts[data] >= 0.6 * self._counts[data].max(initial=0)]
        return [j for j, c in enumerate(self.grid.columns) if 2 * c.filled[data].sum() > len(data)]

    def _find_header(self, content: Ints, expect: Collection[str]) -> int:
        sample = content[:_SAMPLE_ROWS]
        top: list[int] = sample.tolist()
        # A column of row numbers often has no name.
        needed = self._used[1:] if len(self._used) > 2 else self._used
        filled = sum((self.grid.columns[j].filled[sample] for j in needed), np.zeros_like(sample))
        spans = dict(zip(top, filled.tolist(), strict=True))
        widest = max(spans.values(), default=0)
        # The likeliest first, so that the cells of the other lines are seldom looked at.
        ranked = sorted(top, key=lambda i: (spans[i], *self._likeness(i)), reverse=True)
        for i in ranked if expect else ():
            if (self._counts[i] > 1 or spans[i] == widest) and names_any(self.grid.row(i), expect):
                return i
        wide = [i for i in top if spans[i] == widest]
        fitting = [i for i in wide if self._likeness(i)[0] == 0]
        wide = fitting or wide
        plain = [i for i in wide if not self._is_remark(i)]
        if plain and not self._is_data(plain[0], content):
            return plain[0]
        first = (plain or wide or [0])[0]
        above = [i for i in top if i < first or (i == first and not plain)]
        if above and spans[above[-1]] >= len(needed) / 2 and not self._is_data(above[-1], content):
            return above[-1]
        fault = (
            f"{self.name} seems to have no header: line {first + 1} looks like data. Add a line "
            "of column names above it or, if those are the names, give "
        )
        raise SheetError(Remark(fault, Remedy("header", first + 1), "."))

    def _refuse_plate(self, sample: Ints, expect: Collection[str]) -> None:
        """A plate reader's grid or its column for each well, unless a table is there as well."""
        first = [self.grid.row(i)[:_WIDEST_PLATE] for i in sample[:_SAMPLE_PLATE_ROWS]]
        for at, row in enumerate(first):
            cells = [str(cell) for cell in row if cell != ""]
            letters = ("".join(str(r[j]) for r in first[at + 1 : at + 4]) for j in range(len(row)))
            grid = " 1 2 3 4" in f" {' '.join(cells)}" and "ABC" in map(str.upper, letters)
            wells = sum(map(bool, map(_WELL.fullmatch, cells))) >= max(len(cells) - 2, 3)
            if not grid and not (wells and expect):
                continue
            rows = map(self.grid.row, sample)
            if not any(names_any(r, expect) and not any(map(is_number, r)) for r in rows):
                raise SheetError(
                    f"{self.name} is a plate's grid of wells, from line {sample[at] + 1}. askew "
                    "needs a row for each well, with its settings and its result in columns."
                )
            return

    def _likeness(self, i: int) -> tuple[int, bool, int]:
        """How much like a header a line is, beside others that cover the same columns."""
        surplus = 0
        if self.grid.separator == " ":  # where a sentence splits into as many cells as it has words
            surplus = int(self._counts[i]) - self._fullest
        remark = self._is_remark(i)
        # A header that is a comment is the last of the comments.
        return -max(surplus, 0), not remark, i if remark else int(self._counts[i])

    def _check_above(self, above: Ints, ask: bool) -> None:
        """Sorting a sheet can carry its header down among the rows."""
        rows = [
            i
            for i in above[-_SAMPLE_ROWS:]
            if self._counts[i] >= len(self._used) > 1
            and not self._is_remark(i)
            and all(self.grid.columns[j].filled[i] for j in self._used)
            and any(map(is_number, self.grid.row(i)))
        ]
        self._skip(np.array(rows, int), f"above the header on line {self.header + 1}")
        # In two columns, a line such as "Plate,3" passes for a run.
        if ask and len(self._used) > 2:
            kinds = {self._numbers_at(i) for i in self.rows[:20]}
            if runs := [i + 1 for i in rows if self._numbers_at(i) in kinds]:
                doubt = (
                    f"{self.name} seems to have runs above its header, on {on_lines(runs)}. Move "
                    "the header above them or, if they are no runs, give "
                )
                self.questions.append(Remark(doubt, Remedy("header", self.header + 1), "."))

    def _numbers_at(self, i: int) -> tuple[int, ...]:
        return tuple(j for j in self._used if is_number(self.grid.columns[j][i]))

    def _is_remark(self, i: int) -> bool:
        first = str(self._first[i])
        return (bool(self._commented[i]) and first != "#") or first.endswith(":")

    def _is_data(self, i: int, content: Ints) -> bool:
        """Names are not numbers or molecules, and are repeated below only as a whole header."""
        row, below = self.grid.row(i), content[content > i][:_SAMPLE_ROWS]
        if any(map(is_number, row)):
            return True
        for cell, column in zip(row, self.grid.columns, strict=True):
            if could_be_smiles(str(cell)) and look_like_smiles(column.values[column.codes[below]]):
                return True
        same = np.array([c.codes[below] == c.codes[i] for c in self.grid.columns if c[i] != ""])
        return bool((same.any(axis=0) & ~same.all(axis=0)).any())

    def _names(self) -> list[str]:
        names = [" ".join(str(cell).split()) for cell in self.grid.row(self.header)]
        first = next(j for j, name in enumerate(names) if name)
        if not re.match(r"[# ]+$|# ?of ", names[first]):
            names[first] = names[first].lstrip("# ")
        return names

    def _data_rows(self, rows: Ints) -> Ints:
        # A header that is repeated lower down may lack the columns that were added since.
        repeats = rows[self._counts[rows] >= min(self._counts[self.header], 2)]
        for column in (column for column in self.grid.columns if len(repeats)):
            same = column.codes[repeats] == column.codes[self.header]
            repeats = repeats[same | ~column.filled[repeats]]
        rows = np.delete(rows, np.searchsorted(rows, repeats))
        commented = self._commented[rows]
        full = self._counts[rows] >= max(len(self._used), 2)
        prose = self._first.where(lambda c: " " in str(c))[rows] if commented.any() else commented
        # Where most rows start with #, it is part of an id.
        like_data = full | ~prose
        if 2 * (commented & like_data).sum() > like_data.sum():
            commented &= ~like_data
        self._skip(rows[commented & ((self._counts[rows] > 1) | ~prose)], "marked as a comment")
        rows = rows[~commented]
        if len(rows) > 1 and self._is_units(rows):
            self._skip(rows[:1], "taken for a row of units")
            rows = rows[1:]
        end = self._first_of_next_table(rows)
        self._skip(rows[end:], "taken for a second table")
        rows = rows[:end]
        while end > max(len(rows) - _MOST_FOOTER_ROWS, 1) and self._is_footer(rows[:end]):
            end -= 1
        self._skip(rows[end:], "taken for a summary or a footnote")
        return rows[:end]

    def _first_of_next_table(self, rows: Ints) -> int:
        """After a blank line, and perhaps a title, come names where this table has numbers."""
        gaps = np.flatnonzero(np.diff(rows) > 1)[:_SAMPLE_ROWS] + 1
        for start in (gap for gap in gaps.tolist() if not self._counts[rows[gap] - 1]):
            top = rows[: min(start, 20)]
            numeric = [2 * sum(is_number(c[i]) for i in top) > len(top) for c in self.grid.columns]
            lines = rows[start : start + 3]
            for row in (self.grid.row(i) for i in lines[self._counts[lines] > 1][:1]):
                names = {cell for cell, over in zip(row, numeric, strict=True) if over} - {""}
                if start > 1 and len(names) > 1 and not any(map(is_number, row)):
                    return int(start)
        return len(rows)

    def _skip(self, rows: Ints, why: str) -> None:
        if len(rows):
            cells = [cell for cell in self.grid.row(rows[0]) if cell != ""]
            where = f"{on_lines(rows + 1)} of {self.name}"
            self.warnings.append(f"Skipped {where}, {why}: {listed(cells, most=3)}.")

    def _is_units(self, rows: Ints) -> bool:
        """No number in the row, and units above its columns of numbers."""
        row = self.grid.row(rows[0])
        over = [
            str(cell)
            for cell, column in zip(row, self.grid.columns, strict=True)
            if cell != "" and any(is_number(column[i]) for i in rows[1:20])
        ]
        units = sum(bool(_UNIT_CELL.fullmatch(cell)) for cell in over)
        # Lone dashes beside a label are a candidate with gaps, not units.
        lone = all(cell == "-" for cell in over) and any(
            c not in ("", "-") and not _UNIT_CELL.fullmatch(str(c)) for c in row
        )
        return not any(map(is_number, row)) and 2 * units >= len(over) > 0 and not lone

    def _is_footer(self, rows: Ints) -> bool:
        """Whether the last of these rows is a total, or a sentence under the table."""
        row = self.grid.row(rows[-1])
        j = next(j for j, cell in enumerate(row) if cell != "")
        column, word = self.grid.columns[j], folded(row[j]).rstrip(":")
        if is_number(row[j]) or (column.codes[rows[:-1]] == column.codes[rows[-1]]).any():
            return False
        apart = rows[-1] > rows[-2] + 1 or is_number(column[rows[0]])
        if self._counts[rows[-1]] == 1 and len(self._used) > 1 and " " in word:
            return bool(apart or len(self._used) > 2)
        if _TOTAL.fullmatch(word):
            return True
        # 'mean' and 'max' can also be the levels of a factor.
        return bool(_STATISTIC.fullmatch(word)) and bool(apart or self._summarises(row, rows))

    def _summarises(self, row: list[Any], rows: Ints) -> bool:
        for cell, column in zip(row, self.grid.columns, strict=True):
            above = column.take(rows[:-1])
            if is_number(cell) and len(above.values) > 2:
                numbers = np.array([typed(c).point for c in above.values])[above.codes]
                total, count = np.nansum(numbers), max(np.isfinite(numbers).sum(), 1)
                rounded = np.isclose(typed(cell).point, [total, total / count], rtol=1e-3).any()
                if rounded and cell not in above.values:
                    return True
        return any(row[j] == "" for j in self._used[:-1])

    def _check_widths(self) -> None:
        """A separator too many or too few moves the rest of its line into the wrong columns."""
        if self.grid.widths is None or not len(self.rows):
            return
        widths, width = self.grid.widths[self.rows], int(self.grid.widths[self.header])
        even, spilled = widths.min() == widths.max(), self.grid.columns[width:]
        if (widths > width).any() and (not even or any(c.filled[self.rows].any() for c in spilled)):
            counted = all(is_number(self.grid.columns[0][i]) for i in self.rows[:20])
            if even and widths[0] == width + 1 and self.grid.separator in (" ", "\t") and counted:
                self.names = ["", *self.names[:-1]]  # R leaves its row names out of the header
                return
            long = self.rows[widths > width]
            fault = (
                f"{self.name} has more cells on {on_lines(long + 1)} than the {width} of its "
                f"header on line {self.header + 1}. Put quotation marks round any cell that holds "
                f"a {quoted(self.grid.separator)}, or give the right "
            )
            raise SheetError(Remark(fault, Remedy("separator"), " or ", Remedy("header"), "."))
        named = max(j for j, name in enumerate(self.names) if name) + 1
        if len(short := self.rows[widths < named]):
            self.warnings.append(
                f"{self.name} has fewer cells on {on_lines(short + 1)} than in its header. "
                "The last columns were read as blank there: check that no other cell is missing."
            )
