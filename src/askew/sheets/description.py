"""All that was understood of a sheet, as a TOML file to edit."""

from pathlib import Path

from askew.errors import SheetError
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec_formats import to_toml
from askew.tables.replacement import replacing


def description(loaded: SheetStudy, home: Path) -> str:
    """For a file at `home`."""
    name = loaded.table.path.name
    title = f"What askew understood of {name}. Edit this file, and give it as the candidates."
    return to_toml(loaded.spec, home, title)


def write_description(loaded: SheetStudy, out: Path, force: bool = False) -> None:
    content = description(loaded, out).encode(errors="replace")
    if not force and out.is_file() and out.read_bytes() not in (b"", content):
        raise SheetError(
            f"{out.name} differs from the new description, so it may hold your edits. It was left "
            "as it is: choose another name, or replace it with `force=True`."
        )
    with replacing(out) as draft:
        draft.write_bytes(content)
