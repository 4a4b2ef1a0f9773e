"""What surrounds every request: the checks before its body is parsed, refusals, and metrics.

Every refusal has one shape: a sentence, and the field at fault.
"""

import hmac
import ipaddress
import json
import logging
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askew.contextual import ContextualBandit
from askew.errors import ConflictError, ExpiredError, FieldError, StorageError, UnknownDecisionError

_STATUS = {UnknownDecisionError: 404, ConflictError: 409, ExpiredError: 410}
_LONGEST_PART = 100
_log = logging.getLogger("askew.service")
LARGEST_BODY = 4 * 2**20
OPEN_PATH = "/health"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_MODEL_GAUGES = {
    "mean_reward": "The mean of recent rewards.",
    "error": "The root mean square error of recent forecasts, in reward units.",
    "bias": "The part of that error that is surely not noise.",
    "coverage": "The share of recent rewards inside their 90% intervals.",
}


def problem(
    status: int,
    message: str,
    path: Sequence[str | int] = (),
    headers: Mapping[str, str] | None = None,
) -> Response:
    # Written in ASCII, since a message may quote text that has no UTF-8 form.
    body = json.dumps({"error": message, "field": _spelled(path) or None})
    return Response(body, status, headers, "application/json")


def _spelled(path: Sequence[str | int]) -> str:
    parts = (f"[{p}]" if isinstance(p, int) else f".{p[:_LONGEST_PART]}" for p in path)
    return "".join(parts).removeprefix(".")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        # A misspelt name explains a missing one.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        path = first["loc"][1:]
        if first["type"] == "json_invalid":
            where = f"{first['ctx']['error']} at character {path[0]}"
            return problem(400, f"The body is not valid JSON ({where}).", ["body"])
        fault = {
            "missing": "is missing. Give it",
            "extra_forbidden": "is not a known field. Check its spelling against /openapi.json",
            "model_attributes_type": "must be a JSON object",
            "model_type": "must be a JSON object",
            "dict_type": "must be a JSON object",
        }.get(first["type"], first["msg"].removeprefix("Value error, "))
        fault = fault if fault.startswith(("is ", "must ")) else f"is not valid. {fault}"
        return problem(422, f"{_spelled(path) or 'The body'} {fault}.", path or ["body"])

    @app.exception_handler(FieldError)
    async def refused(_: Request, error: FieldError) -> Response:
        return problem(_STATUS.get(type(error), 422), str(error), error.field or ["body"])

    @app.exception_handler(StorageError)
    async def unavailable(_: Request, error: StorageError) -> Response:
        # The cause names the store, which is the operator's business and not the caller's.
        _log.error("%s", error)
        app.state.writable_until = 0.0
        message = "The store cannot be used. Retry with the same id; the log has the cause."
        return problem(503, message, headers={"Retry-After": "1"})

    @app.exception_handler(HTTPException)
    async def astray(_: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return problem(400, "The body is not valid JSON in UTF-8.", ["body"])
        message = f"{error.detail}. /openapi.json lists the paths and their methods."
        return problem(error.status_code, message, headers=error.headers)


class Gate:
    """Times each request, and checks its token, host, type and size before its body is parsed."""

    def __init__(
        self, app: ASGIApp, token: str | None, metrics: "Metrics", paths: Collection[str]
    ) -> None:
        self.app, self.token, self.metrics, self.paths = app, token, metrics, paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        # Unknown paths share one label, so that callers cannot make the metrics grow.
        path = scope["path"] if scope["path"] in self.paths else "other"
        began, status = time.perf_counter(), 500

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._admit(scope, receive, watch)
        finally:
            self.metrics.requests.labels(path, status).inc()
            self.metrics.seconds.labels(path).observe(time.perf_counter() - began)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := self._refusal(scope, Headers(scope=scope)):
            return await refusal(scope, receive, send)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > LARGEST_BODY:
                return await _too_large()(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        if self.token is None:
            # A web page can point a name of its own at loopback, and then reach this port.
            if not is_loopback(_host_name(headers.get("host", "localhost"))):
                message = "Without a token, the Host header must name loopback. Set ASKEW_TOKEN."
                return problem(403, message, ["Host"])
        elif scope["path"] != OPEN_PATH:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            matches = hmac.compare_digest(given.strip().encode(), self.token.encode())
            if scheme.lower() != "bearer" or not matches:
                message = "Send the service's token, as Authorization: Bearer TOKEN."
                return problem(401, message, ["Authorization"], {"WWW-Authenticate": "Bearer"})
        # A browser sends other types across sites without asking first.
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        has_body = headers.get("content-length", "0") != "0" or "transfer-encoding" in headers
        if scope["method"] == "POST" and has_body and kind != "application/json":
            return problem(415, "Send JSON, with Content-Type: application/json.", ["Content-Type"])
        length = headers.get("content-length", "")
        return _too_large() if length.isdecimal() and float(length) > LARGEST_BODY else None


def is_loopback(host: str) -> bool:
    """A name other than localhost could resolve to anything, so it does not count."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def _too_large() -> Response:
    message = f"A body may have at most {LARGEST_BODY:,} bytes. Send the batch in parts."
    return problem(413, message, ["body"])


class Metrics(Collector):
    """For Prometheus. Requests are this replica's; the rest is read from the shared store."""

    def __init__(self, bandit: ContextualBandit) -> None:
        self._bandit, self.registry = bandit, CollectorRegistry()
        self.requests = Counter(
            "askew_requests", "Requests answered.", ["path", "status"], registry=self.registry
        )
        self.seconds = Histogram(
            "askew_request_seconds",
            "Time to answer.",
            ["path"],
            buckets=_SECONDS,
            registry=self.registry,
        )
        ProcessCollector(registry=self.registry)
        self.registry.register(self)

    def collect(self) -> Iterator[Metric]:
        shared: list[Metric] = []
        with suppress(StorageError):
            shared = list(self._shared())
        yield GaugeMetricFamily("askew_store_up", "Whether the store answers.", bool(shared))
        yield from shared

    def _shared(self) -> Iterator[Metric]:
        counts, found = self._bandit.counts, self._bandit.diagnose()
        yield CounterMetricFamily("askew_decisions", "Decisions made.", counts.decisions)
        yield CounterMetricFamily("askew_rewards", "Decisions rewarded.", counts.rewarded)
        yield CounterMetricFamily("askew_expired", "Decisions expired.", counts.expired)
        yield GaugeMetricFamily("askew_pending", "Decisions awaiting a reward.", counts.pending)
        for status in ("drift", "misfit"):
            about = f"1 if the diagnosis is {status}."
            yield GaugeMetricFamily(f"askew_model_{status}", about, found.status == status)
        for name, about in _MODEL_GAUGES.items():
            if (value := getattr(found, name)) is not None:
                yield GaugeMetricFamily(f"askew_model_{name}", about, value)
