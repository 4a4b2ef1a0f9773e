"""Remarks for the person at the terminal."""

import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda found: repr(found.group())[1:-1], text)


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)
