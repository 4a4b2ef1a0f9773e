"""Users' text in a picture."""

import re
from typing import Any

# Controls and lone surrogates, which an SVG file cannot hold.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def label(value: Any, longest: int = 40) -> str:
    """On one line, and cut in the middle: long names and structures often start alike."""
    text = _UNSHOWABLE.sub(" ", str(value))
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}…{text[-(longest // 2 - 1) :]}"
