"""How a notebook shows a study and its answers. The HTML is made only when one asks for it."""

from typing import TypeVar

T = TypeVar("T")


class Displayed:
    def _repr_html_(self) -> str | None:
        from askew.report.notebook import html_of

        return html_of(self)


class DisplayedList(list[T], Displayed):
    """Trials or recommendations."""
