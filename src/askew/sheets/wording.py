"""Lists of lines, names and problems, short enough to read."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any

from askew.errors import SheetError

_MOST_LISTED = 10
_LONGEST_QUOTE = 60


def quoted(cell: Any) -> str:
    text = str(cell)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")


def listed(items: Any, show: Any = quoted, most: int = _MOST_LISTED) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(show, items[:most])) + more


def counted(count: Any, noun: str) -> str:
    return f"{count:,} {noun}{'s' * int(count != 1)}"


def on_lines(lines: Any) -> str:
    return f"line{'s' * (len(lines) > 1)} {listed(lines, str)}"


def did_you_mean(name: str, names: Iterable[Any], show: Any = quoted) -> str:
    by_fold = {str(other).casefold(): other for other in names}
    close = difflib.get_close_matches(name.casefold(), by_fold, n=1)
    return f" Did you mean {show(by_fold[close[0]])}?" if close else ""


def refuse(problems: Sequence[str], most: int = 20) -> None:
    """Raise all the problems at once, so that one round of edits settles them."""
    if len(problems) == 1:
        raise SheetError(problems[0])
    if problems:
        more = [f"... and {len(problems) - most:,} more."] * (len(problems) > most)
        raise SheetError("\n- ".join([f"{len(problems):,} problems:", *problems[:most], *more]))
