"""The app's server, which answers only its own pages, in the browser that it was opened in."""

import hmac
import html
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import uvicorn
from fastapi import FastAPI
from nicegui import ui
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askew.app import campaign_page, home_page, widgets
from askew.app.bundles import MOST_MEGABYTES, TOO_LARGE
from askew.app.campaign_file import REMOVED, SUFFIX
from askew.errors import SettingError, SheetError, StorageError
from askew.sheets import replacing

HOST, USUAL_PORT = "127.0.0.1", 8765
_LARGEST_BODY = (MOST_MEGABYTES + 1) << 20
_SECONDS_TO_RECONNECT = 30
# Nothing is fetched from, sent to or framed by another site. Vue compiles its templates with eval.
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'unsafe-inline' "
    "'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'; "
    "base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Invitation:
    """A private page that leads to the app by a token that works once. Other accounts can read a
    browser's command line, so that gets only the page's path."""

    def __init__(self, folder: Path, address: str) -> None:
        self.token = secrets.token_urlsafe(24)
        # Not hidden, as a browser in a sandbox may not read hidden files.
        self.path = folder / f"open-askew-{urlsplit(address).port}.html"
        with replacing(self.path, private=True) as draft:
            draft.write_text(_leading_to(f"{address}?token={self.token}"), "utf-8")

    def withdraw(self) -> None:
        self.token = ""
        with suppress(OSError):
            self.path.unlink()


def _leading_to(address: str) -> str:
    link = html.escape(address)
    refresh = f'<meta http-equiv="refresh" content="0;url={link}">'
    return f'<!doctype html>{refresh}<a href="{link}">Open askew</a>'


class Doorkeeper:
    """The link's key becomes a cookie, so that other accounts on the machine stay out.

    Browsers send that cookie on behalf of pages on other ports too, so origins are checked.
    """

    def __init__(self, app: ASGIApp, key: str, port: int, invitation: Invitation | None) -> None:
        self.app, self.key, self.cookie, self.invitation = app, key, f"askew-{port}", invitation
        self.hosts = {f"{HOST}:{port}", f"localhost:{port}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = None if scope["type"] == "lifespan" else self._answer(HTTPConnection(scope))
        if answer is not None and scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await (answer or self.app)(scope, receive, guarded)

    def _answer(self, request: HTTPConnection) -> Response | None:
        """A refusal or a redirection, or None to let the request in."""
        headers, host = request.headers, request.headers.get("host")
        own = headers.get("origin", f"http://{host}") == f"http://{host}"
        own &= headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        given, path = parse_qs(request.url.query), "/" + request.url.path.lstrip("/\\")
        invitation = self.invitation if host in self.hosts else None
        if invitation and _is(given.get("token", [""])[0], invitation.token):
            invitation.withdraw()
            # A redirection would count as coming from the file, and not carry the cookie.
            return self._admitting(HTMLResponse(_leading_to(quote(path))))
        if host not in self.hosts or not own:
            return PlainTextResponse("askew answers only its own pages.", 403)
        if _is(given.get("key", [""])[0], self.key):
            return self._admitting(RedirectResponse(path, 303))
        if not _is(request.cookies.get(self.cookie, ""), self.key):
            return PlainTextResponse("Open askew by the whole link that it printed.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
            return PlainTextResponse(TOO_LARGE, 413)
        return None

    def _admitting(self, response: Response) -> Response:
        response.set_cookie(self.cookie, self.key, 2**25, httponly=True, samesite="strict")
        return response


def _is(text: str, secret: str) -> bool:
    return bool(secret) and hmac.compare_digest(text.encode(errors="replace"), secret.encode())


def key_of(folder: Path) -> str:
    """The folder's own secret, which outlasts a restart so that open tabs do.

    Makes the folder, and makes what askew keeps there private.
    """
    path = folder / ".key"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not path.exists() or not path.read_bytes().strip():
            with replacing(path, private=True) as draft:
                draft.write_text(secrets.token_urlsafe(24), "ascii")
        for own in [path, *folder.glob(f"*{SUFFIX}"), *folder.glob(f"{REMOVED}/*{SUFFIX}")]:
            with suppress(OSError):  # it may be someone else's
                own.chmod(own.stat().st_mode & 0o700)
        return path.read_text("ascii").strip()
    except (OSError, UnicodeError, SheetError) as error:
        raise StorageError(
            f"Campaigns cannot be kept in {folder} ({error}). Choose another `folder`."
        ) from None


def listen(port: int | None) -> socket.socket:
    """On loopback alone. With no port, the usual one or, if that is taken, any."""
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise SettingError(
            f"Cannot listen on port {port} ({error}). Give another `port`."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(folder: Path, listener: socket.socket, key: str, invitation: Invitation | None) -> None:
    widgets.set_style()
    home_page.add_routes(folder)
    campaign_page.add_routes(folder)
    app = FastAPI(openapi_url=None)
    ui.run_with(
        app,
        title="askew",
        favicon=widgets.ICON,
        language="en-GB",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=_SECONDS_TO_RECONNECT,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Doorkeeper(app, key, listener.getsockname()[1], invitation),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
