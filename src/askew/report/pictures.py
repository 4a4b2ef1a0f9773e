"""Each plot with its title and caption, as the report and the app show it."""

import base64
import io
import warnings
from collections.abc import Callable
from typing import NamedTuple

import matplotlib as mpl
from matplotlib.figure import Figure

from askew.report import plots
from askew.sheets import Review


class Kind(NamedTuple):
    """The outcome's name goes into the `title`."""

    draw: Callable[[Review], Figure | None]
    title: str
    caption: str


class Picture(NamedTuple):
    title: str
    caption: str
    address: str


OF_THE_STUDY = {
    "front": Kind(
        plots.front,
        "The trade-offs",
        "Each point is one design, at the mean of its results. It is left out of a panel until it "
        "has both outcomes.",
    ),
    "window": Kind(
        plots.window,
        "A window that stays in spec",
        "The chance of being in spec, over two settings. The frame is the window, and the star the "
        "best design. The other settings stay as near to that design as they can. Under "
        "constraints, their own ranges may cut off its corners.",
    ),
}
OF_AN_OUTCOME = {
    "progress": Kind(
        plots.progress,
        "Progress in {}",
        "Every result but the suspect ones, and the best so far that is within the limits.",
    ),
    "relevance": Kind(
        plots.relevance,
        "What matters for {}",
        "How far the forecast moves when one column is changed. Columns that were always changed "
        "together cannot be told apart.",
    ),
    "responses": Kind(
        plots.effects,
        "How {} responds",
        "Blue: the forecast and its 90% interval for a result, with the other columns as in the "
        "best design that uses this one. Grey: your results, at any conditions. A dashed line "
        "marks any step.",
    ),
    "map": Kind(
        plots.heat_map,
        "A map of {}",
        "The forecast over the two columns that matter most. The others are as in the best design, "
        "which is the star. Dots are where you have measured: far from them, this is a guess.",
    ),
    "forecasts": Kind(
        plots.forecasts,
        "Forecasts of {} against results",
        "Each result against the forecast made without its design. About one in ten should fall "
        "outside its bar. A suspect result that is off the scale is drawn on the edge.",
    ),
    "drift": Kind(
        plots.over_time,
        "Misses of {}, in the order run",
        "With no drift, the points scatter evenly about zero from left to right.",
    ),
}


def pictures(review: Review, kinds: dict[str, Kind]) -> dict[str, Picture]:
    """Those that can be drawn yet."""
    return {
        name: Picture(kind.title.format(review.outcome), kind.caption, _embedded(figure))
        for name, kind in kinds.items()
        if (figure := kind.draw(review))
    }


def _embedded(figure: Figure) -> str:
    """As an image's address. In an image a browser runs nothing, and text keeps its own fonts."""
    buffer = io.BytesIO()
    with (
        mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "askew", "text.parse_math": False}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(("Date", "Creator")))
    return f"data:image/svg+xml;base64,{base64.b64encode(buffer.getvalue()).decode()}"
