"""A file of actions whose features include vectors or tags, which a `Pool` cannot hold."""

from pathlib import Path
from typing import Any

from askew.contextual.log_columns import as_levels, holds_lists, open_log, structure
from askew.errors import FieldError, SheetError
from askew.tables.reader import as_list
from askew.wording import listed


class Catalogue:
    """`options` are `id`, `ignore`, `numeric`, `categorical`, `lists`, and those for any file."""

    def __init__(self, path: Path, options: dict[str, Any]) -> None:
        self.columns = open_log(path, as_list(options.get("id")), options)
        self._roles = {
            self._column(name, role): role
            for role in ("numeric", "categorical", "lists", "ignore", "id")
            for name in as_list(options.get(role))
        }

    def undeclared_lists(self) -> list[str]:
        others = {n: self.columns.cells(n) for n in self.columns.names if n not in self._roles}
        return [name for name, cells in others.items() if any(cells) and holds_lists(cells)]

    def actions(self) -> dict[Any, dict[str, Any]]:
        """Every column that has a name is a feature, unless it is the id or is ignored."""
        source, actions = self.columns, {}
        names = [n for n in source.names if n in self._roles or n not in source.unnamed]
        features = {n: self._cells(n) for n in names if self._roles.get(n) not in ("ignore", "id")}
        for row, label in enumerate(self._labels()):
            if label is None or label in actions:
                raise SheetError(f"The id on {source.where(row)} is blank or repeated. Correct it.")
            try:
                actions[label] = {
                    n: structure(cells[row], n) if self._roles.get(n) == "lists" else cells[row]
                    for n, cells in features.items()
                }
            except FieldError as error:
                raise SheetError(f"On {source.where(row)}: {error}") from None
        return actions

    def _column(self, name: str, role: str) -> str:
        if (found := self.columns.find(name)) is None:
            known = listed(self.columns.names, most=30)
            raise SheetError(f"There is no column {name!r}. Give `{role}` one of {known}.")
        return found

    def _cells(self, name: str) -> list[Any]:
        if (role := self._roles.get(name)) == "numeric":
            return list(self.columns.numbers(name).tolist())
        return self.columns.cells(name) if role else self.columns.feature(name)

    def _labels(self) -> list[Any]:
        """As for a pool: row positions, or ids that are text unless all are plain whole numbers."""
        name = next((name for name, role in self._roles.items() if role == "id"), None)
        if name is None:
            return list(range(self.columns.size))
        ids = as_levels(self.columns.cells(name))
        whole = [int(id) for id in ids if id and id.isdecimal() and len(id) < 19]
        return whole if list(map(str, whole)) == ids else ids
