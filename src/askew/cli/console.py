"""The terminal: its width, and text that is safe to show on it."""

import re
import shutil
import sys
from typing import Any

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda found: repr(found.group())[1:-1], text)


def shown(cell: Any) -> str:
    text = f"{cell:.12g}" if type(cell) is float else "" if cell is None else str(cell)
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def terminal_width() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)
