"""The command, and real servers."""

import itertools
import signal
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pandas as pd
import pytest

import askew
from askew.cli.app import app
from askew.cli.serve import check_exposure
from tests.service.servers import serving

TOKEN = "a-token-for-these-tests"


def serve(folder, *flags):
    app(["serve", str(folder / "ads.db"), "--port", "0", *map(str, flags)], standalone_mode=False)


def test_a_server_killed_mid_stream_has_every_acknowledged_reward(storage):
    acknowledged, enough = {}, threading.Event()

    def stream(client, worker):
        with suppress(httpx.TransportError):
            for n in itertools.count():
                id, reward = f"{worker}-{n}", worker + n / 1000
                client.post("/decide", json={"id": id, "context": {"n": n}}).raise_for_status()
                client.post("/reward", json={"id": id, "reward": reward}).raise_for_status()
                acknowledged[id] = reward
                if len(acknowledged) >= 60:
                    enough.set()

    with (
        ThreadPoolExecutor(3) as threads,
        serving(storage, "--actions", "a,b") as (process, client),
    ):
        streams = [threads.submit(stream, client, worker) for worker in range(3)]
        assert enough.wait(120)
        process.kill()
        for finished in streams:
            finished.result()
    with serving(storage) as (_, client):
        status = client.get("/status").json()
        again = [{"id": id, "reward": reward} for id, reward in acknowledged.items()]
        receipts = client.post("/reward/batch", json={"rewards": again}).json()["rewards"]
    assert [receipt["outcome"] for receipt in receipts] == ["repeat"] * len(acknowledged)
    assert len(acknowledged) <= status["rewarded"] <= len(acknowledged) + 3
    assert status["diagnosis"]["rewards"] == status["rewarded"]


def test_two_replicas_on_postgres_learn_from_each_other(postgres_url):
    flags = ("--actions", "a, b", "--actions", "c")
    with serving(postgres_url, *flags) as (_, one), serving(postgres_url, *flags) as (_, other):

        def rounds(deciding, rewarding):
            for _ in range(20):
                made = deciding.post("/decide", json={}).json()
                reward = {"id": made["id"], "reward": made["action"] == "c"}
                assert rewarding.post("/reward", json=reward).json()["outcome"] == "recorded"

        with ThreadPoolExecutor(2) as threads:
            list(threads.map(rounds, (one, other), (other, one)))
        chances = [c.post("/decide", json={}).json()["probabilities"] for c in (one, other)]
        assert chances[0] == chances[1]
        assert chances[0][2]["probability"] > 0.9
        assert one.get("/status").json()["rewarded"] == 40


@pytest.mark.parametrize(
    ("form", "lists"),
    [
        ("csv", ["--lists", "look", "--lists", "tags"]),
        ("parquet", ["--lists", "look"]),
        ("csv", []),
    ],
)
def test_a_table_of_actions_may_hold_vectors_and_tags(tmp_path, form, lists):
    rows = {"sku": [7, 8], "look": [[0.5, 1], [2, 0]], "tags": [["x"], ["x", "y"]], "price": [1, 2]}
    getattr(pd.DataFrame(rows), f"to_{form}")(path := tmp_path / f"ads.{form}")
    flags = ("--pool", path, "--id", "sku", *lists)
    with serving(tmp_path / "ads.db", *flags) as (_, client):
        assert client.post("/decide", json={"available": [8]}).json()["action"] == 8
    # Only the very same actions may join a stored bandit.
    same = pd.DataFrame(rows).set_index("sku").to_dict("index")
    assert askew.ContextualBandit(same, storage=tmp_path / "ads.db").actions == [7, 8]


def test_a_table_of_actions_a_token_and_a_clean_stop(tmp_path):
    (tmp_path / "ads.csv").write_text("ad;price;stock\nshoes;1,500;\nhats;20;3\n")
    flags = ("--pool", tmp_path / "ads.csv", "--id", "ad", "--explore", "0.1")
    flags += ("--decimal", "comma", "--ignore", "stock")
    with serving(tmp_path / "ads.db", *flags, token=TOKEN) as (process, client):
        assert client.post("/decide", json={}).status_code == 401
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        offer = ["hats", {"action": "socks", "features": {"price": 3}}]
        made = client.post("/decide", json={"available": offer}).json()
        assert [chance["action"] for chance in made["probabilities"]] == ["hats", "socks"]
        client.post("/reward", json={"id": made["id"], "reward": 2})
        process.send_signal(signal.SIGTERM)
        process.wait(60)
        assert process.stderr.read() == ""
    reopened = askew.ContextualBandit.open(tmp_path / "ads.db")
    assert (reopened.actions, reopened.settings["explore"]) == (["shoes", "hats"], 0.1)
    assert reopened._actions.columns == {"price": [1.5, 20]}
    assert reopened._replica.learned == 1


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.invalid"])
def test_any_other_address_is_refused_without_a_token(host):
    """Only the check is called, so nothing could be bound even if it let the address through."""
    with pytest.raises(askew.AskewError, match="needs a bearer token"):
        check_exposure(host, None)
    check_exposure(host, TOKEN)


def test_the_command_refuses_before_it_makes_a_socket_or_a_store(tmp_path, monkeypatch):
    monkeypatch.delenv("ASKEW_TOKEN", raising=False)
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("It reached the network."))
    with pytest.raises(askew.AskewError, match="needs a bearer token"):
        serve(tmp_path, "--host", "0.0.0.0", "--actions", "a")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "give --actions"),
        ("--explore 0.1", "--explore describes a new bandit"),
        ("--actions a,a", "twice"),
        ("--actions a --policy-options {", "not JSON"),
        ("--actions a --id x", "Give --pool"),
    ],
)
def test_flags_that_do_not_add_up_are_explained(tmp_path, options, message):
    with pytest.raises(askew.AskewError, match=message):
        serve(tmp_path, *options.split())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("content", ["", "short\n", "two words that are long enough"])
def test_a_weak_token_is_refused(tmp_path, content):
    (tmp_path / "token").write_text(content)
    with pytest.raises(askew.AskewError, match="at least 16"):
        serve(tmp_path, "--token-file", tmp_path / "token")


def test_a_token_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "token").write_text(TOKEN, encoding="utf-16")
    with pytest.raises(askew.AskewError, match="as UTF-8"):
        serve(tmp_path, "--token-file", tmp_path / "token")


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(askew.AskewError) as caught:
        serve(tmp_path, "--port", taken.getsockname()[1], "--actions", "a")
    assert "Choose another --host or --port" in str(caught.value)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of another process's files")
def test_a_full_disk_is_unhealthy_until_there_is_room(tmp_path):
    import resource

    with serving(tmp_path / "ads.db", "--actions", "a,b") as (process, client):
        assert client.get("/health").status_code == 200
        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        full = max(path.stat().st_size for path in tmp_path.iterdir()) + 30_000
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (full, usual[1]))
        assert any(client.post("/decide", json={}).status_code == 503 for _ in range(200))
        assert client.get("/health").status_code == 503
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
        assert client.get("/health").status_code == 200
        assert client.post("/decide", json={}).status_code == 200
