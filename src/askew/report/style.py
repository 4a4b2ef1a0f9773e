"""One look for every picture. Figures are made without pyplot, so they need no window."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from askew.errors import SettingError

# Okabe and Ito's palette, which readers with any colour blindness can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#555555", "#000000")
BAND_OPACITY = 0.18
FORMATS = ("png", "svg", "pdf")
# Controls and lone surrogates, which an SVG file cannot hold.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SETTINGS: dict[Any, Any] = {
    "axes.prop_cycle": f"cycler('color', {list(COLOURS)})",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "font.size": 10,
    "grid.color": "#E8E8E8",
    "legend.frameon": False,
    "legend.fontsize": 9,
    "lines.linewidth": 1.8,
    # Users' names may hold dollar signs, and must stay text.
    "text.parse_math": False,
}


class _ShownFigure(Figure):
    """A notebook shows it, whether or not pyplot has been loaded."""

    def _repr_png_(self) -> bytes:
        with mpl.rc_context(_SETTINGS):
            self.savefig(buffer := io.BytesIO(), format="png", dpi=100)
        return buffer.getvalue()


@contextmanager
def figure(width: float = 7.0, height: float = 4.2) -> Iterator[Figure]:
    """A new figure, in inches. Draw inside the block, where the style is in force."""
    with mpl.rc_context(_SETTINGS):
        yield _ShownFigure(figsize=(width, height), dpi=120, layout="constrained")


def legend_below(figure: Figure, axes: Axes, columns: int) -> None:
    """The legend of `axes`, where it hides no data."""
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)


def checked_format(path: str | PathLike[str]) -> str:
    if (kind := Path(path).suffix.lower().lstrip(".")) not in FORMATS:
        raise SettingError(f"A picture's name must end in .png, .svg or .pdf, not {str(path)!r}.")
    return kind


def label(value: Any, longest: int = 40) -> str:
    """On one line, and cut in the middle: long names and structures often start alike."""
    text = _UNSHOWABLE.sub(" ", str(value))
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}…{text[-(longest // 2 - 1) :]}"


def labels(values: Iterable[Any], longest: int) -> list[str]:
    """As `label`, but those that would be cut to the same text are wrapped instead."""
    whole = [label(value, 8 * longest) for value in values]
    cut = [label(text, longest) for text in whole]
    return [
        short if cut.count(short) == 1 else textwrap.fill(text, longest + 8)
        for text, short in zip(whole, cut, strict=True)
    ]
