"""The HTTP contract, on the application in this process."""

import asyncio
import json
import re
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from askew import ContextualBandit, Decision, Pool
from askew.contextual import Counts
from askew.contextual.service.middleware import LARGEST_BODY
from askew.contextual.service.schemas import Slate
from askew.contextual.service.server import create_app

JSON = {"Content-Type": "application/json"}
TOKEN = "a-token-for-these-tests"


def client_for(bandit, token=None):
    return TestClient(create_app(bandit, token), base_url="http://127.0.0.1")


@pytest.fixture
def bandit():
    return ContextualBandit(["a", "b", 3], window=5)


@pytest.fixture
def client(bandit):
    return client_for(bandit)


def test_it_answers_as_the_library_does(client):
    twin = ContextualBandit(["a", "b", 3])
    for n in range(15):
        context = {"n": n, "odd": n % 2 == 1, "city": "Zürich", "gap": None}
        made, expected = (
            client.post("/decide", json={"context": context}).json(),
            twin.decide(context),
        )
        assert made == {
            "id": made["id"],
            "action": expected.action,
            "probability": expected.probability,
            "probabilities": [
                {"action": a, "probability": p} for a, p in expected.probabilities.items()
            ],
        }
        twin.reward(expected.id, n % 3)
        sent = {"id": made["id"], "reward": n % 3}
        outcomes = [client.post("/reward", json=sent).json()["outcome"] for _ in range(2)]
        assert outcomes == ["recorded", "repeat"]
    status = client.get("/status").json()
    assert (status["decisions"], status["rewarded"], status["pending"]) == (15, 15, 0)
    assert status["diagnosis"] == twin.diagnose().to_dict()
    assert client.post("/forget", json={"keep": 0}).status_code == 204
    assert client.get("/status").json()["diagnosis"]["rewards"] == 0


def test_a_slate_its_retry_and_a_purchase_after_a_click(bandit, client):
    request = {"id": "page", "k": 2, "context": {"age": 31}}
    made = client.post("/decide/slate", json=request).json()
    Slate.model_validate(made, strict=True)
    expected = ContextualBandit(["a", "b", 3]).decide_slate({"age": 31}, 2, id="page")
    for item, twin in zip(made["decisions"], expected, strict=True):
        chances = {each["action"]: each["probability"] for each in item["probabilities"]}
        assert Decision(**item | {"probabilities": chances}) == twin
    purchase = {"id": "page:1", "reward": 20, "part": "purchase"}
    assert client.post("/reward", json=purchase).json()["outcome"] == "recorded"
    rewards = [{"id": "page:1", "reward": 1}, purchase]
    receipts = client.post("/reward/batch", json={"rewards": rewards}).json()["rewards"]
    assert [receipt["outcome"] for receipt in receipts] == ["recorded", "repeat"]
    assert bandit.log()["reward"][1] == 21
    assert client.post("/decide/slate", json=request).json() == made
    brief = client.post("/decide/slate", json=request | {"probabilities": False}).json()
    assert brief["decisions"] == [item | {"probabilities": []} for item in made["decisions"]]


def test_requests_that_wait_together_share_a_transaction_but_no_fault(bandit, monkeypatch):
    bandit.decide_batch([{}] * 6)
    write, writes = bandit._store.write, []
    monkeypatch.setattr(bandit._store, "write", lambda: writes.append(1) or write())

    async def at_once(path, bodies):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            # The first request cannot finish until all have arrived.
            with bandit._store._lock:
                sent = asyncio.gather(*(client.post(path, json=body) for body in bodies))
                await asyncio.sleep(0.2)
            return await sent

    async def exchange():
        rewards = [
            {"id": bandit.log()["id"].get(n - 1, "askew-0"), "reward": 1} for n in (1, 0, 2, 2, 3)
        ]
        answers = await at_once("/reward", rewards)
        assert [a.json().get("outcome", a.status_code) for a in answers] == [
            "recorded",
            410,
            "recorded",
            "repeat",
            "recorded",
        ]
        writes.clear()
        answers = await at_once("/decide", [{"id": n} for n in range(9)])
        assert [answer.json()["id"] for answer in answers] == list(range(9)) and len(writes) <= 3
        answers = await at_once("/decide", [{}, {}, {"id": 8, "context": {"x": 1}}, {}])
        assert [answer.status_code for answer in answers] == [200, 200, 409, 200]
        assert answers[2].json()["field"] == "id" and bandit.counts.decisions == 18

    app = create_app(bandit)
    asyncio.run(exchange())


def test_batches_and_expiry(client):
    made = client.post("/decide/batch", json={"requests": [{}] * 6}).json()["decisions"]
    rewards = [{"id": decision["id"], "reward": 1} for decision in made[:2]]
    assert client.post("/reward", json=rewards[0]).status_code == 410
    receipts = client.post("/reward/batch", json={"rewards": rewards}).json()["rewards"]
    assert [receipt["outcome"] for receipt in receipts] == ["expired", "recorded"]


@pytest.mark.parametrize(
    ("path", "body", "status", "field"),
    [
        ("/decide", "{", 400, "body"),
        ("/decide", b"\xff\xfe\xfd", 400, "body"),
        ("/decide", "[" * 100_000, 400, "body"),
        ("/decide", '{"id": ' + "9" * 5000 + "}", 400, "body"),
        ("/decide", "", 422, "body"),
        ("/decide", [], 422, "body"),
        ("/decide", {"contxt": {}}, 422, "contxt"),
        ("/decide", {"context": []}, 422, "context"),
        ("/decide", {"context": {"age": [[1]]}}, 422, "context.age"),
        ("/decide", {"context": {"age": float("nan")}}, 422, "context.age"),
        ("/decide", {"context": {"age": 10**400}}, 422, "context.age"),
        ("/decide", {"context": {"city": "\ud800"}}, 422, "context.city"),
        ("/decide", {"context": {"city": "\0"}}, 422, "context.city"),
        ("/decide", {"context": {"\0": 1}}, 422, "context"),
        ("/decide", {"context": {str(j): j for j in range(1025)}}, 422, "context"),
        ("/decide", {"available": []}, 422, "available"),
        ("/decide", {"available": ["a", "a"]}, 422, "available[1]"),
        ("/decide", {"available": ["a", True]}, 422, "available[1]"),
        ("/decide", {"available": [1e300]}, 422, "available[0]"),
        ("/decide", {"available": [{"action": "a", "features": {}}]}, 422, "available[0]"),
        ("/decide", {"id": ""}, 422, "id"),
        ("/decide", {"id": 10**50}, 422, "id"),
        ("/decide", {"id": "known", "context": {"x": 1}}, 409, "id"),
        ("/decide/batch", {"requests": [{}] * 1001}, 422, "requests"),
        ("/decide/batch", {"requests": [{}, {"id": "askew-1"}]}, 422, "requests[1].id"),
        ("/decide/batch", {"requests": [{}, {"context": 1}]}, 422, "requests[1].context"),
        ("/decide", {"available": ["a", "x" * 1001]}, 422, "available[1]"),
        ("/decide", {"available": list(range(10_001))}, 422, "available"),
        ("/decide", {"probabilities": "no"}, 422, "probabilities"),
        ("/decide/slate", {"k": 4}, 422, "k"),
        ("/decide/slate", {"k": 0}, 422, "k"),
        ("/decide/slate", {"id": "known"}, 409, "id"),
        ("/reward", {"id": "known", "reward": 1, "part": ""}, 422, "part"),
        ("/reward", {"id": "known"}, 422, "reward"),
        ("/reward", {"id": "known", "reward": "1"}, 422, "reward"),
        ("/reward", {"id": "known", "reward": float("inf")}, 422, "reward"),
        ("/reward", {"id": "other", "reward": 1}, 404, "id"),
        (
            "/reward/batch",
            {"rewards": [{"id": "known", "reward": 1}, {"id": "known", "reward": 2}]},
            409,
            "rewards[1].reward",
        ),
        ("/forget", {"keep": 2}, 422, "keep"),
        ("/forget", {}, 422, "keep"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_request_names_the_field_and_changes_nothing(
    bandit, client, path, body, status, field
):
    bandit.decide(id="known")
    content = body if isinstance(body, str | bytes) else json.dumps(body)
    answer = client.post(path, content=content, headers=JSON)
    assert (answer.status_code, answer.json()["field"]) == (status, field)
    assert 10 < len(answer.json()["error"]) < 400
    assert str(status) in client.get("/openapi.json").json()["paths"][path]["post"]["responses"]
    assert bandit.counts == Counts(decisions=1)


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(client):
    padded = b"{}".ljust(LARGEST_BODY)
    assert client.post("/decide", content=padded, headers=JSON).status_code == 200
    for content in (padded + b" ", iter([padded, b" "])):
        assert client.post("/decide", content=content, headers=JSON).status_code == 413


def test_what_a_web_page_could_send_is_refused(bandit, client):
    assert (
        client.post("/decide", content="{}", headers={"Content-Type": "text/plain"}).status_code
        == 415
    )
    assert client.post("/decide", json={}, headers={"Host": "page.invalid"}).status_code == 403
    assert bandit.counts == Counts()
    for host in ("localhost:8000", "[::1]:8000"):
        assert client.get("/status", headers={"Host": host}).status_code == 200


def test_with_a_token_only_health_is_open(bandit):
    client = client_for(bandit, TOKEN)
    assert client.get("/health").json() == {"status": "ok"}
    for path in ("/status", "/metrics", "/openapi.json"):
        for wrong in ("", TOKEN, f"Bearer {TOKEN}x", f"Basic {TOKEN}", b"Bearer \xe9"):
            assert client.get(path, headers={"Authorization": wrong}).status_code == 401
        assert client.get(path, headers={"Authorization": f"bearer {TOKEN}"}).status_code == 200


def test_every_answer_has_a_documented_type(bandit):
    client, right = client_for(bandit, TOKEN), {"Authorization": f"Bearer {TOKEN}"}
    paths = client.get("/openapi.json", headers=right).json()["paths"]
    for path in ("/status", "/metrics", "/health"):
        for answer in (client.get(path), client.get(path, headers=right)):
            documented = paths[path]["get"]["responses"][str(answer.status_code)]["content"]
            assert list(documented) == [answer.headers["Content-Type"].partition(";")[0]]


@pytest.mark.parametrize(
    ("offered", "field", "message"),
    [
        (0.0, "", "not in the pool"),
        ({"action": 0.0, "features": {"size": 1e100}}, ".features.size", "not one of the pool's"),
        ({"action": "x", "features": {"price": "\0"}}, ".features.price", "NUL"),
    ],
)
def test_an_offer_that_fits_the_schema_but_not_the_pool_is_refused(offered, field, message):
    bandit = ContextualBandit(Pool({"ad": ["x", "y"], "price": [1, 2]}, id="ad"))
    answer = client_for(bandit).post("/decide/batch", json={"requests": [{"available": [offered]}]})
    assert (answer.status_code, answer.json()["field"]) == (422, f"requests[0].available[0]{field}")
    assert message in answer.json()["error"] and bandit.counts == Counts()


def test_vectors_and_tags_reach_the_bandit_and_a_bad_one_is_named():
    bandit = ContextualBandit({"x": {"look": [1, 0], "tags": ["new"]}})
    client, context = client_for(bandit), {"taste": [0.5, 1], "likes": ["new"]}
    offer = [{"action": "y", "features": {"look": {"float32": "AACAPwAAAEA="}, "tags": []}}]
    assert client.post("/decide", json={"context": context, "available": offer}).status_code == 200
    logged = bandit.log().iloc[0]
    assert (logged.context, logged.available) == (context, {"y": {"look": [1, 2], "tags": []}})
    for taste in ([1, "x"], [1, 2, 3]):
        answer = client.post("/decide", json={"context": {"taste": taste}})
        assert (answer.status_code, answer.json()["field"]) == (422, "context.taste")


def test_metrics_count_requests_under_a_bounded_set_of_labels(client):
    client.post("/reward", json={"id": client.post("/decide", json={}).json()["id"], "reward": 1})
    assert client.get("/nowhere").status_code == 404
    assert client.get("/decide").headers["Allow"] == "POST"
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(client.get("/metrics").text)
        for sample in family.samples
    }
    assert samples["askew_requests_total", "/decide", "200"] == 1
    assert samples["askew_requests_total", "other", "404"] == 1
    assert samples["askew_rewards_total",] == samples["askew_store_up",] == 1


def test_clicks_alone_are_enough(tmp_path):
    client = client_for(ContextualBandit(["a", "b", "c"], storage=tmp_path / "ads.db"))
    for _ in range(30):
        made = client.post("/decide/batch", json={"requests": [{}] * 10}).json()["decisions"]
        for clicked in (d for d in made[::2] if d["action"] == "b"):
            client.post("/reward", json={"id": clicked["id"], "reward": 1})
    assert sum(d["action"] == "b" for d in made) >= 8
    assert "learned as 0" in client.get("/status").json()["diagnosis"]["details"]["Silence"]


def test_a_lost_database_is_a_503_and_the_service_recovers(postgres_server, postgres_url):
    client = client_for(ContextualBandit(["a", "b"], storage=postgres_url))
    made = client.post("/decide", json={"id": "x"}).json()
    postgres_server.crash()
    try:
        for answer in (
            client.get("/health"),
            client.post("/reward", json={"id": "x", "reward": 1}),
        ):
            assert answer.status_code == 503
            assert "127.0.0.1" not in answer.text
        assert "askew_store_up 0.0" in client.get("/metrics").text
    finally:
        assert postgres_server.start()
    assert client.post("/decide", json={"id": "x"}).json() == made


def test_every_route_and_metric_is_documented(client):
    page = (Path(__file__).parents[2] / "docs" / "contextual.md").read_text(encoding="utf-8")
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        assert all(f"`{method.upper()} {path}`" in page for method in methods)
    names = re.findall(r"# TYPE (askew_\w+)", client.get("/metrics").text)
    assert [name for name in names if name not in page and not name.endswith("_created")] == []
