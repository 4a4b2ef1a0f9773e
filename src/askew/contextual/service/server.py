"""The routes, and the server that runs them."""

import socket
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

import uvicorn
from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic_core import to_json

from askew.contextual import ContextualBandit, Decision
from askew.contextual.decisions import RewardStatus
from askew.contextual.inputs import item, shown
from askew.contextual.service import schemas
from askew.contextual.service.group_commit import Grouped
from askew.contextual.service.middleware import OPEN_PATH, Gate, Metrics, Timed, explain_errors
from askew.errors import FieldError
from askew.version import __version__

T = TypeVar("T")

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
    app.add_middleware(Gate, token=token)
    app.add_middleware(Timed, metrics=metrics, paths=set(document["paths"]))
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
        slate = await in_turn(bandit.decide_slate, k=request.k, **_arguments(request))
        return _json({"decisions": [_decision(d) | {"position": d.position} for d in slate]})

    @app.post(
        "/decide/batch", response_model=schemas.Decisions, responses=_refusals(*malformed, 409)
    )
    async def decide_batch(batch: schemas.DecideBatch) -> Any:
        """Several decisions in one transaction. All are made, or none is."""
        with _within("requests"):
            requests = []
            for position, request in enumerate(batch.requests):
                with item(position):
                    requests.append(_arguments(request))
            decisions = await in_turn(bandit.decide_batch, requests)
        return _json({"decisions": list(map(_decision, decisions))})

    @app.post("/reward", responses=_refusals(*malformed, 404, 409, 410))
    async def reward(request: schemas.RewardRequest) -> schemas.Receipt:
        """Record a reward, or a part of one, on disk. A repeat counts once."""
        if (
            outcome := await rewarded(sent := (request.id, request.reward, request.part))
        ) == "expired":
            # A batch only notes it. Alone, it is refused with the reason.
            outcome = await in_turn(reward_alone, sent)
        return schemas.Receipt(id=request.id, outcome=outcome)

    @app.post(
        "/reward/batch", response_model=schemas.Receipts, responses=_refusals(*malformed, 404, 409)
    )
    async def reward_batch(batch: schemas.RewardBatch) -> Any:
        """Several rewards in one transaction. One that has expired does not hold up the others."""
        with _within("rewards"):
            rewards = [(sent.id, sent.reward, sent.part) for sent in batch.rewards]
            outcomes = await in_turn(bandit.reward_batch, rewards)
        pairs = zip(batch.rewards, outcomes, strict=True)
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
    available: Any = request.available
    if available and schemas.Action in set(map(type, available)):
        available = _with_features(available)
    return {
        "context": request.context,
        "available": available,
        "id": request.id,
        "probabilities": request.probabilities,
    }


def _with_features(listed: list[Any]) -> dict[Any, Any]:
    available: dict[Any, Any] = {}
    for position, offered in enumerate(listed):
        label, features = (
            (offered.action, offered.features)
            if isinstance(offered, schemas.Action)
            else (offered, None)
        )
        if label in available:
            message = f"available lists {shown(label)} twice. List it once."
            raise FieldError(message, "available", position)
        available[label] = features
    return available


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


@contextmanager
def _within(name: str) -> Iterator[None]:
    try:
        yield
    except FieldError as error:
        error.field = (name, *error.field)
        raise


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
