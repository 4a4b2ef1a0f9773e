"""A policy or a distribution as text, such as "phased:width=fixed,first-episode=8"."""

from typing import Any

from askew.errors import SettingError


def split_name(text: str) -> tuple[str, dict[str, Any]]:
    name, _, rest = (part.strip() for part in str(text).partition(":"))
    options = {}
    for pair in filter(str.strip, rest.split(",")):
        key, _, value = (part.strip() for part in pair.partition("="))
        if not value:
            raise SettingError(f"In {text!r}, {pair!r} is not option=value. Give it a value.")
        options[key.replace("-", "_")] = _number_or_text(value)
    return name, options


def _number_or_text(text: str) -> Any:
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            pass
    return text
