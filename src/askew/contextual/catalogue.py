"""A file of actions whose features include vectors or tags, which a `Pool` cannot hold."""

from pathlib import Path
from typing import Any

from askew.contextual.log_columns import LogColumns, as_levels, holds_lists, open_log, structure
from askew.errors import FieldError, SheetError
from askew.tables.reader import as_list
from askew.wording import listed


def read_catalogue(path: Path, options: dict[str, Any]) -> tuple[dict[Any, Any], list[str]] | None:
    """Each action's features, and any warnings; or None if no column holds lists.

    `options` are `id`, `ignore`, `numeric`, `categorical`, `lists`, and those for any file. Every
    column that has a name is a feature, unless it is the id or is ignored.
    """
    source = open_log(path, as_list(options.get("id")), options)
    roles = _roles(source, options)
    if "lists" not in roles.values():
        return None
    features = {
        n: _cells(source, n, role) for n, role in roles.items() if role not in ("ignore", "id")
    }
    actions: dict[Any, Any] = {}
    for row, label in enumerate(_labels(source, roles)):
        if label is None or label in actions:
            raise SheetError(f"The id on {source.where(row)} is blank or repeated. Correct it.")
        try:
            actions[label] = {
                name: structure(cells[row], name) if roles[name] == "lists" else cells[row]
                for name, cells in features.items()
            }
        except FieldError as error:
            raise SheetError(f"On {source.where(row)}: {error}") from None
    return actions, source.warnings


def _roles(source: LogColumns, options: dict[str, Any]) -> dict[str, str]:
    roles = {}
    for name in source.names:
        is_list = any(cells := source.cells(name)) and holds_lists(cells)
        roles[name] = "ignore" if name in source.unnamed else "lists" if is_list else "feature"
    for role in ("numeric", "categorical", "lists", "ignore", "id"):
        for name in as_list(options.get(role)):
            if (found := source.find(name)) is None:
                known = listed(source.names, most=30)
                raise SheetError(f"There is no column {name!r}. Give `{role}` one of {known}.")
            roles[found] = role
    return roles


def _cells(source: LogColumns, name: str, role: str) -> list[Any]:
    if role == "numeric":
        return list(source.numbers(name).tolist())
    return source.feature(name) if role == "feature" else source.cells(name)


def _labels(source: LogColumns, roles: dict[str, str]) -> list[Any]:
    """As for a pool: row positions, or ids that are text unless all are plain whole numbers."""
    name = next((name for name, role in roles.items() if role == "id"), None)
    if name is None:
        return list(range(source.size))
    ids = as_levels(source.cells(name))
    whole = [int(id) for id in ids if id and id.isdecimal() and len(id) < 19]
    return whole if list(map(str, whole)) == ids else ids
