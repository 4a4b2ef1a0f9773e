"""The routes, and the server that runs them."""

import socket
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from dataclasses import asdict
from functools import partial
from typing import Any, Generic, TypeVar

import uvicorn
from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic_core import to_json

from askew.contextual import ContextualBandit, Decision
from askew.contextual.action_set import MOST_OFFERED
from askew.contextual.decisions import MOST_SCORES, RewardStatus, batch
from askew.contextual.inputs import shown, within
from askew.contextual.service import schemas
from askew.contextual.service.middleware import OPEN_PATH, Gate, Metrics, explain_errors
from askew.errors import FieldError
from askew.version import __version__

T = TypeVar("T")
Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

_REFUSALS = {
    400: "The body is not JSON.",
    401: "The token is missing or wrong.",
    403: "There is no token, and the Host header does not name loopback.",
    404: "No decision has this id.",
    409: "The id already has another request, or another reward.",
    410: "The decision has expired.",
    413: "The body is too large.",
    415: "The content type is not application/json.",
    422: "A field is not valid. Nothing was changed.",
    503: "The store cannot be reached or written. Retry with the same id.",
}
_MOST_CONNECTIONS = 1_024
_SECONDS_TO_FINISH = 30
_SECONDS_BETWEEN_PROBES = 1.0
_LARGEST_GROUP = MOST_SCORES // MOST_OFFERED


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {s: {"model": schemas.Problem, "description": _REFUSALS[s]} for s in statuses}


def create_app(bandit: ContextualBandit, token: str | None = None) -> FastAPI:
    """Without a token, only requests addressed to loopback are answered."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        bandit.close()

    app = FastAPI(
        title="askew",
        summary="Contextual decisions with logged probabilities.",
        version=__version__,
        lifespan=lifespan,
        responses=_refusals(401 if token else 403, 503),
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        # The interactive pages would load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    metrics = Metrics(bandit)
    _add_writes(app, bandit)
    _add_reads(app, bandit, metrics)
    explain_errors(app)
    document = app.openapi()
    if token:
        document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{"token": []}]
        document["paths"][OPEN_PATH]["get"]["security"] = []
    app.add_middleware(Gate, token=token, metrics=metrics, paths=set(document["paths"]))
    return app


def _add_writes(app: FastAPI, bandit: ContextualBandit) -> None:
    # Writers take turns anyway. A queue is fair to them, and leaves threads free for reads.
    turn = CapacityLimiter(1)
    malformed = (400, 413, 415, 422)

    async def in_turn(call: Callable[..., T], *arguments: Any, **options: Any) -> T:
        return await to_thread.run_sync(partial(call, *arguments, **options), limiter=turn)

    def reward_alone(sent: tuple[Any, ...]) -> RewardStatus:
        return "recorded" if bandit.reward(*sent) else "repeat"

    decided = Grouped(in_turn, lambda request: bandit.decide(**request), bandit.decide_batch)
    rewarded = Grouped(in_turn, reward_alone, bandit.reward_batch)

    @app.post("/decide", response_model=schemas.Decision, responses=_refusals(*malformed, 409))
    async def decide(request: schemas.DecideRequest) -> Any:
        """Draw an action. Repeating a request with its id returns the same decision."""
        return _json(_decision(await decided(_arguments(request))))

    @app.post("/decide/slate", response_model=schemas.Slate, responses=_refusals(*malformed, 409))
    async def decide_slate(request: schemas.SlateRequest) -> Any:
        """Draw k different actions, each with its own id. It is as safe to retry as /decide."""
        slate = await in_turn(bandit.decide_slate, **_arguments(request))
        return _json({"decisions": [_decision(d) | {"position": d.position} for d in slate]})

    @app.post(
        "/decide/batch", response_model=schemas.Decisions, responses=_refusals(*malformed, 409)
    )
    async def decide_batch(body: schemas.DecideBatch) -> Any:
        """Several decisions in one transaction. All are made, or none is."""
        with within("requests"):
            requests = list(batch(body.requests, _arguments))
            decisions = await in_turn(bandit.decide_batch, requests)
        return _json({"decisions": list(map(_decision, decisions))})

    @app.post("/reward", responses=_refusals(*malformed, 404, 409, 410))
    async def reward(request: schemas.RewardRequest) -> schemas.Receipt:
        """Record a reward, or a part of one, on disk. A repeat counts once."""
        sent = request.id, request.reward, request.part
        if (outcome := await rewarded(sent)) == "expired":
            # A batch only notes it. Alone, it is refused with the reason.
            outcome = await in_turn(reward_alone, sent)
        return schemas.Receipt(id=request.id, outcome=outcome)

    @app.post(
        "/reward/batch", response_model=schemas.Receipts, responses=_refusals(*malformed, 404, 409)
    )
    async def reward_batch(body: schemas.RewardBatch) -> Any:
        """Several rewards in one transaction. One that has expired does not hold up the others."""
        with within("rewards"):
            rewards = [(sent.id, sent.reward, sent.part) for sent in body.rewards]
            outcomes = await in_turn(bandit.reward_batch, rewards)
        pairs = zip(body.rewards, outcomes, strict=True)
        return {"rewards": [{"id": sent.id, "outcome": outcome} for sent, outcome in pairs]}

    @app.post("/forget", status_code=204, responses=_refusals(*malformed))
    async def forget(request: schemas.ForgetRequest) -> None:
        """Weigh down every reward so far, on all replicas. The log of decisions is untouched."""
        await in_turn(bandit.forget, request.keep)


def _add_reads(app: FastAPI, bandit: ContextualBandit, metrics: Metrics) -> None:
    @app.get("/status", response_model=schemas.Status)
    def status() -> Any:
        """Counts, settings, and how wrong the model is."""
        counts = bandit.counts
        return asdict(counts) | {
            "name": bandit.name,
            "actions": len(bandit.actions),
            "settings": bandit.settings,
            "pending": counts.pending,
            "diagnosis": bandit.diagnose().to_dict(),
            "guarantee": asdict(bandit.guarantee()),
        }

    one_probe, app.state.writable_until = CapacityLimiter(1), 0.0

    def probe() -> None:
        """Anyone may ask, so a success stands for a moment, or until a request fails."""
        if time.monotonic() >= app.state.writable_until:
            bandit.check_storage()
            app.state.writable_until = time.monotonic() + _SECONDS_BETWEEN_PROBES

    @app.get(OPEN_PATH)
    async def health() -> schemas.Health:
        """Whether the store takes a write. It needs no token."""
        await to_thread.run_sync(probe, limiter=one_probe)
        return schemas.Health()

    @app.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    def prometheus() -> Response:
        """Metrics in Prometheus's text format."""
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)


def _arguments(request: schemas.DecideRequest) -> dict[str, Any]:
    """For `decide`, which takes an offer that has features as a dict."""
    arguments, listed = dict(request), request.available or []
    if schemas.Action in set(map(type, listed)):
        arguments["available"] = offer = {}
        for position, entry in enumerate(listed):
            label = getattr(entry, "action", entry)
            if label in offer:
                message = f"available lists {shown(label)} twice. List it once."
                raise FieldError(message, "available", position)
            offer[label] = getattr(entry, "features", None)
    return arguments


def _json(content: dict[str, Any]) -> Response:
    """FastAPI would first build a model of each probability, at more than a decision's cost."""
    return Response(to_json(content), media_type="application/json")


def _decision(decision: Decision) -> dict[str, Any]:
    chances = decision.probabilities.items()
    return {
        "id": decision.id,
        "action": decision.action,
        "probability": decision.probability,
        "probabilities": [{"action": action, "probability": chance} for action, chance in chances],
    }


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_MOST_CONNECTIONS)
    # Connections inherit it. Otherwise each answer's body waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(bandit: ContextualBandit, listener: socket.socket, token: str | None) -> None:
    config = uvicorn.Config(
        create_app(bandit, token),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    uvicorn.Server(config).run([listener])


class Grouped(Generic[Asked, Answer]):
    """Group commit: requests that are waiting together share one transaction, and its cost.

    `together` answers a list of requests, or refuses them all and changes nothing. Each is then
    answered `alone`, so that no caller meets another's fault. `in_turn` runs one function at a
    time, in a thread.
    """

    def __init__(
        self,
        in_turn: Callable[..., Awaitable[None]],
        alone: Callable[[Asked], Answer],
        together: Callable[[list[Asked]], list[Answer]],
    ) -> None:
        self._in_turn, self._alone, self._together = in_turn, alone, together
        self._waiting: deque[tuple[Asked, Future[Answer]]] = deque()

    async def __call__(self, request: Asked) -> Answer:
        answer: Future[Answer] = Future()
        self._waiting.append((request, answer))
        await self._in_turn(self._work_until, answer)
        return answer.result()

    def _work_until(self, wanted: Future[Answer]) -> None:
        while not wanted.done():
            size = min(len(self._waiting), _LARGEST_GROUP)
            self._answer([self._waiting.popleft() for _ in range(size)])

    def _answer(self, group: list[tuple[Asked, Future[Answer]]]) -> None:
        requests = [request for request, _ in group]
        try:
            answers = self._together(requests) if len(group) > 1 else [self._alone(requests[0])]
        except Exception as error:
            if isinstance(error, FieldError) and len(group) > 1:
                for member in group:
                    self._answer([member])
            else:
                for _, future in group:
                    future.set_exception(error)
        else:
            for (_, future), answer in zip(group, answers, strict=True):
                future.set_result(answer)
