"""Lists of lines, names and problems, and forecasts, short enough to read."""

import difflib
import math
from collections.abc import Iterable, Sequence
from typing import Any

from askew.errors import QuestionError, Remark, SheetError

_MOST_LISTED = 10
_LONGEST_QUOTE = 60


def quoted(cell: Any) -> str:
    text = str(cell)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")


def listed(items: Any, show: Any = quoted, most: int = _MOST_LISTED) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(show, items[:most])) + more


def counted(count: Any, noun: str) -> str:
    return f"{count:,} {noun}{'s' if count != 1 else ''}"


def on_lines(lines: Any) -> str:
    return f"line{'s' if len(lines) > 1 else ''} {listed(lines, str)}"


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


def figure(value: float, digits: int = 3) -> str:
    """Rounded, and with no exponent at everyday sizes."""
    rounded = float(f"{value:.{digits}g}")
    return f"{rounded:,.0f}" if 10**digits <= abs(rounded) < 1e9 else f"{rounded:z.{digits}g}"


def percent(chance: float) -> str:
    """No finer than such a chance can be known."""
    return (
        "over 90%" if chance > 0.9 else "under 10%" if chance < 0.1 else f"{round(chance, 1):.0%}"
    )


def did_you_mean(name: str, names: Iterable[Any], show: Any = quoted) -> str:
    by_fold = {str(other).casefold(): other for other in names}
    close = difflib.get_close_matches(name.casefold(), by_fold, n=1)
    return f" Did you mean {show(by_fold[close[0]])}?" if close else ""


def refuse(problems: Sequence[str], most: int = 20) -> None:
    """Raise all the problems at once, so that one round of edits settles them."""
    if problems:
        raise SheetError.of(_in_one(problems, "problems", most), problems)


def ask(questions: Sequence[str], most: int = 50) -> None:
    """Raise all the questions at once, so that one command answers them."""
    if questions := list(dict.fromkeys(questions)):
        raise QuestionError.of(_in_one(questions, "questions", most), questions)


def _in_one(items: Sequence[str], noun: str, most: int) -> Remark:
    if len(items) == 1:
        return Remark(items[0])
    lines = list(items[:most])
    if len(items) > most:
        lines.append(f"... and {len(items) - most:,} more.")
    return Remark(f"{len(items):,} {noun}:", *(Remark("\n- ", line) for line in lines))


def suspicion(meant: Sequence[float] | None) -> str:
    """Of a result, given any values that it may be a slip for."""
    if not meant:
        return "is far from the results that should be like it"
    return f"is probably a slip for {' or '.join(f'{value:.12g}' for value in meant)}"
