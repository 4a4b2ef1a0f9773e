"""What commands print: tables that fit the terminal, and how a sheet was understood."""

import json
import math
import re
import shutil
import sys
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len

from askew.cli.console import printable, remark
from askew.errors import AskewWarning

if TYPE_CHECKING:
    from askew.study.from_sheet import SheetStudy
    from askew.study.study import Study
    from askew.study.trial import Trial

_GAP = "  "
_LONGEST_KEPT = 9
_SHORTEST_HEAD = 7


def emit(text: str) -> None:
    """Data for another program: UTF-8, whatever the locale."""
    if sys.stdout.isatty():
        text = printable(text)
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


def print_json(document: Any) -> None:
    emit(json.dumps(document, indent=2, allow_nan=False) + "\n")


def print_lines(lines: Iterable[str]) -> None:
    """Text for a person. What the terminal cannot show is spelled out."""
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def say(text: str, indent: str = "") -> None:
    """A remark on stderr, wrapped between words if a person is reading."""
    width = _width() if sys.stderr.isatty() else sys.maxsize
    wrapped = textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)
    remark("\n".join(wrapped))


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        say(f"Warning: {message}", indent="  ")


@contextmanager
def held_warnings() -> Iterator[list[str]]:
    """The library's warnings, each once, in a list that is filled when the block ends."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=AskewWarning) as caught:
        yield messages
    ours = (str(w.message) for w in caught or () if issubclass(w.category, AskewWarning))
    messages.extend(dict.fromkeys(ours))


def print_runs(
    study: "Study", trials: Sequence["Trial"], leading: Sequence[tuple[str, Sequence[Any]]]
) -> None:
    """Each run's design, forecast and reason, after the columns that say which run it is."""
    columns = [*leading, *((n, [trial.params[n] for trial in trials]) for n in study.space.names)]
    if any(trial.predicted is not None for trial in trials):
        forecasts = [forecast(trial.predicted, trial.low, trial.high) for trial in trials]
        # A proved policy gives its own confidence band, not an interval for a reading.
        interval = "90% interval" if study.policy == "auto" else "band"
        columns += zip(("predicted", interval), zip(*forecasts, strict=True), strict=True)
    columns.append(("reason", [trial.reason for trial in trials]))
    names, cells = zip(*columns, strict=True)
    print_lines(table_lines(names, list(zip(*cells, strict=True))))


def forecast(predicted: float | None, low: float | None, high: float | None) -> tuple[str, str]:
    """A prediction and its interval, to the digits that the interval's width can support."""
    if predicted is None or low is None or high is None:
        return "", ""
    size = max(abs(predicted), abs(low), abs(high))
    if not 0 < (spread := high - low) < math.inf:
        return f"{predicted:g}", f"{low:g} to {high:g}"
    places = 2 - math.floor(math.log10(spread * 3))
    if 1e-3 <= size < 1e7:
        form = f"z.{max(places, 0)}f"
    else:
        form = f".{min(max(math.floor(math.log10(size)) + places, 1), 15)}e"
    return f"{predicted:{form}}", f"{low:{form}} to {high:{form}}"


def table_lines(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[str]:
    """A table no wider than the terminal. Nothing is cut off.

    Long names are folded, and long texts give way to keys that are spelled out underneath. If
    that is not enough, each row becomes a paragraph.
    """
    width = _width()
    columns = [_Column(name, [row[j] for row in rows]) for j, name in enumerate(names)]
    gap = _GAP
    while sum(column.size for column in columns) + len(gap) * (len(columns) - 1) > width:
        widest = sorted(columns, key=lambda column: -column.size)
        if any(column.narrow() for column in widest):
            continue
        if gap == _GAP:
            gap = " "
        elif not any(column.chop() for column in widest):
            return _paragraphs(columns, width)
    depth = max(len(column.head) for column in columns)
    padded = (column.padded(depth) for column in columns)
    lines = [gap.join(row).rstrip() for row in zip(*padded, strict=True)]
    for column in (column for column in columns if column.keys):
        lines += ["", column.name]
        for text, key in column.keys.items():
            lines += _hanging(f"  {key} ", text, width)
    return lines


class _Column:
    def __init__(self, name: str, cells: list[Any]) -> None:
        self.name, self.texts = shown(name), list(map(shown, cells))
        self.head, self.cells = [self.name], self.texts
        self.keys: dict[str, str] = {}
        self.figures = not any(text.strip("0123456789.-+e to") for text in self.texts)

    @property
    def size(self) -> int:
        return max(map(cell_len, [*self.head, *self.cells]), default=0)

    def narrow(self) -> bool:
        """Take the next step that saves room, if there is one."""
        before, longest = self.size, max(map(cell_len, self.cells), default=0)
        parts = re.findall(r"[^_ ]+[_ ]*|[_ ]+", self.name)
        halves = [["".join(parts[:i]).rstrip(), "".join(parts[i:])] for i in range(1, len(parts))]
        if longest < before and halves and len(self.head) == 1:
            self.head = min(halves, key=lambda half: max(map(cell_len, half)))
        elif longest == before > _LONGEST_KEPT and not (self.keys or self.figures):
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
            lines += _hanging(column.name.ljust(margin) + _GAP, column.texts[i], width)
        lines.append("")
    return lines[:-1]


def _hanging(lead: str, text: str, width: int) -> list[str]:
    indent = " " * min(len(lead), width // 2)
    options: dict[str, Any] = {"initial_indent": lead, "subsequent_indent": indent}
    return textwrap.wrap(text, width, break_on_hyphens=False, **options) or [lead.rstrip()]


def shown(cell: Any) -> str:
    text = f"{cell:.12g}" if type(cell) is float else "" if cell is None else str(cell)
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def _width() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def describe_sheet(loaded: "SheetStudy") -> None:
    """Say on stderr how many results were found, and what each column was taken for."""
    outcomes, source = loaded.outcomes, loaded.placement.source
    counts = {
        "result(s)": int(outcomes.done.sum() - outcomes.failed.sum()),
        "failed": int(outcomes.failed.sum()),
        "in progress": int(outcomes.running.sum()),
    }
    found = [f"{count:,} {what}" for what, count in counts.items() if count or "(" in what]
    if source is loaded.table and (designs := int(loaded.pool_rows.max()) + 1) < len(source):
        found.insert(0, f"{designs:,} distinct design(s)")
    if len(loaded.table):
        say(f"{loaded.table.path.name}: {len(loaded.table):,} row(s), {', '.join(found)}.")
    else:
        say(f"{loaded.table.path.name}: no results yet.")
    if source is not None and source is not loaded.table:
        say(f"{source.path.name}: {len(source):,} candidate(s). Lines are those of this file.")
    described = column_notes(loaded)
    margin = min(max(map(len, described)), 28)
    for name, note in described.items():
        say(f"  {shown(name).ljust(margin)}  {note}", indent=" " * (margin + 4))


def column_notes(loaded: "SheetStudy") -> dict[str, str]:
    """For each column, a few words on how it was understood."""
    from askew.sheets.roles import OWN_PREFIX
    from askew.spaces.columns import Categorical, Numeric

    columns = {column.name: column for column in loaded.space.columns}
    notes = {}
    for name, kind in loaded.placement.roles.items():
        if kind == "target":
            notes[name] = f"target, to {loaded.study.goal}imise"
        elif kind == "smiles":
            notes[name] = "molecules (SMILES)"
        elif isinstance(column := columns.get(name), Numeric):
            notes[name] = f"number, {column.low:g} to {column.high:g}" + ", log scale" * column.log
        elif isinstance(column, Categorical):
            notes[name] = f"category, {len(column.levels):,} level(s)"
            if len(labels := ", ".join(map(shown, column.levels[:20]))) <= 40:
                notes[name] += f": {labels}"
        elif not name.lower().startswith(OWN_PREFIX):
            notes[name] = f"not a feature ({kind})"
    return notes
