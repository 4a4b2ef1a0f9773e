"""Files that hold a sheet and more: the app's own zip, and a campaign."""

import io
import zipfile
from pathlib import Path

from askew import sheets
from askew.app.campaign_file import CampaignFile
from askew.app.workbench import Download, Workbench, add_file, scratch
from askew.errors import LimitError, SheetError

MOST_MEGABYTES = 50
TOO_LARGE = (
    f"The app takes files of up to {MOST_MEGABYTES} MB. Save the table alone, without pictures or "
    "other worksheets, or use the command line."
)


def files_in(name: str, content: bytes) -> dict[str, bytes]:
    """By name, with the sheet first."""
    if not name.lower().endswith(".zip"):
        return {name: content}
    with sheets.damage_reported(name), zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [
            m for m in archive.infolist() if not (m.is_dir() or Path(m.filename).name[0] == ".")
        ]
        if sum(member.file_size for member in members) > MOST_MEGABYTES << 20:
            raise LimitError(f"{name} is too large once unpacked. {TOO_LARGE}")
        # A zip is named for its sheet, which matters once it has been packed again.
        members.sort(key=lambda member: Path(member.filename).stem != Path(name).stem)
        if not members:
            raise SheetError(f"{name} is empty. Choose the workbook itself.")
        return {Path(member.filename).name: archive.read(member) for member in members}


def sheet_in(name: str, content: bytes) -> Download:
    """Whatever was dropped, as one sheet."""
    if CampaignFile.is_one(name, content):
        with scratch() as folder:
            return Workbench(CampaignFile(add_file(folder, name, content))).workbook(False)
    name, content = next(iter(files_in(name, content).items()))
    return content, name
