"""`askew app`."""

import threading
import webbrowser
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from askew.cli.output import remark
from askew.extras import require


def app(
    sheet: Annotated[
        Path | None,
        typer.Argument(help="A workbook, CSV or TOML file to start from.", metavar="[SHEET]"),
    ] = None,
    folder: Annotated[
        Path, typer.Option(help="Where campaigns are kept.", envvar="ASKEW_CAMPAIGNS")
    ] = Path("~/askew-campaigns"),
    port: Annotated[
        int | None,
        typer.Option(help="0 takes a free one.", min=0, max=65_535, show_default="8765, if free"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
) -> None:
    """Run campaigns in a browser, on this machine alone.

    SHEET is copied, with the files that it remembers, and is never changed. Files may have up to
    50 MB. Each campaign is one SQLite file in --folder, with every state that it has been in. The
    server listens on 127.0.0.1, and answers only its own pages, opened by the link that it prints.
    """
    require("nicegui", "app", "askew app")
    from askew.app import new_campaigns, server

    key = server.key_of(folder := folder.expanduser().absolute())
    with server.listen(port) as listener:
        page = "" if sheet is None else f"campaign/{new_campaigns.from_path(folder, sheet).name}"
        address = f"http://{server.HOST}:{listener.getsockname()[1]}/{quote(page)}"
        remark(
            f"askew is open at {address}?key={key}\n"
            f"Campaigns are kept in {folder}. Press Ctrl+C to stop."
        )
        invitation = None if no_browser else server.Invitation(folder, address)
        try:
            if invitation:
                # Some browsers do not return until they are closed.
                opening = partial(webbrowser.open, invitation.path.as_uri())
                threading.Thread(target=opening, daemon=True).start()
            server.serve(folder, listener, key, invitation)
        finally:
            if invitation:
                invitation.withdraw()
