"""Bounded load tests of `askew serve`, which they start on loopback.

    python -m benchmarks.contextual_load [--store URL] [--clients 4] [--batch 1] [--seconds 10]
    python -m benchmarks.contextual_load --catalogue [--store URL] [--against EARLIER_SOURCE]

Each client decides, sends the reward, and waits for each answer, on one open connection. With
--catalogue, 2,000 items are on offer, in each of four ways.
"""

import argparse
import http.client
import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from askew.storage.database import Database
from benchmarks.contextual_problems import conversions

ACTIONS, MOST_ROUNDS = 5, 50_000
OFFERED, WARM_UP, TURNS, ROUNDS = 2_000, 1_000, 3, 40
# The catalogue's size, and a function from a generator to the offer's row numbers.
OFFERS = {
    "all 2,000": (2_000, lambda rng: None),
    "the same 2,000 of 4,000": (
        4_000,
        lambda rng: np.random.default_rng(0).permutation(4_000)[:OFFERED],
    ),
    "any 2,000 of 4,000, in order": (4_000, lambda rng: np.sort(rng.permutation(4_000)[:OFFERED])),
    "any 2,000 of 4,000, shuffled": (4_000, lambda rng: rng.permutation(4_000)[:OFFERED]),
}


@contextmanager
def serving(store, *flags, source=None):
    """Yields the port, and a function that gives the server's CPU seconds so far."""
    command = [Path(sys.executable).with_name("askew"), "serve", store, "--port", "0"]
    command += ["--name", secrets.token_hex(4), *flags]
    environment = os.environ | {"ASKEW_TOKEN": ""} | ({"PYTHONPATH": source} if source else {})
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            said = server.stderr.readline()
            if not (found := re.search(r"127\.0\.0\.1:(\d+)$", said)):
                raise SystemExit(said)
            usage = psutil.Process(server.pid)
            yield int(found[1]), lambda: sum(usage.cpu_times()[:2])
        finally:
            server.terminate()


def send(connection, path, body):
    connection.request(
        "POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise RuntimeError(answer)
    return answer


def client(port, contexts, rewards, batch, deadline):
    """The seconds that each request took."""
    connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=60), []

    def post(path, key, items):
        began = time.perf_counter()
        if batch == 1:
            answer = send(connection, path, items[0])
        else:
            answer = send(connection, f"{path}/batch", {key: items})
        times.append(time.perf_counter() - began)
        return json.loads(answer)

    for start in range(0, len(contexts), batch):
        if time.perf_counter() > deadline:
            break
        made = post(
            "/decide", "requests", [{"context": c} for c in contexts[start : start + batch]]
        )
        earned = [
            {"id": decision["id"], "reward": rewards[start + i, int(decision["action"])]}
            for i, decision in enumerate(made.get("decisions", [made]))
        ]
        post("/reward", "rewards", earned)
    return times


def measure(store, clients, batch, seconds):
    problem = conversions(0, MOST_ROUNDS, ACTIONS)
    contexts = problem.contexts.to_dict("records")
    with serving(store, "--actions", ",".join(map(str, range(ACTIONS)))) as (port, cpu):
        client(port, contexts[:1], problem.rewards, 1, np.inf)
        began, used = time.perf_counter(), cpu()

        def share(i):
            rows = slice(i, None, clients)
            return client(port, contexts[rows], problem.rewards[rows], batch, began + seconds)

        with ThreadPoolExecutor(clients) as threads:
            times = np.concatenate(list(threads.map(share, range(clients))))
        elapsed, used = time.perf_counter() - began, cpu() - used
    median, tail = 1e3 * np.quantile(times, [0.5, 0.99])
    print(
        f"{clients} client(s), batches of {batch}: {len(times) / elapsed:.0f} requests/s, "
        f"{batch * len(times) / 2 / elapsed:.0f} rewarded decisions/s, median {median:.1f} ms, "
        f"99th percentile {tail:.1f} ms, server CPU {1e3 * used / len(times):.2f} ms a request"
    )


def stored_bytes(store):
    database = Database(store)
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if database.dialect != "sqlite":
        query = "SELECT pg_database_size(current_database())"
    with database.read() as connection:
        return connection.exec_driver_sql(query).scalar()


class Shop:
    """One server of a catalogue, whose model has learned from some clicks, and what it has cost."""

    def __init__(self, port, cpu, store, items, offer):
        self.port, self.cpu, self.store, self.items, self.offer = port, cpu, store, items, offer
        self.rng, self.costs = np.random.default_rng(0), {}
        for _ in range(WARM_UP // 100):
            few = [self.rng.choice(items.index, 20, replace=False).tolist() for _ in range(100)]
            requests = [{"context": self.visitor(), "available": labels} for labels in few]
            made = json.loads(send(self.connect(), "/decide/batch", {"requests": requests}))
            rewards = list(map(self.click, requests, made["decisions"]))
            send(self.connect(), "/reward/batch", {"rewards": rewards})

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def visitor(self):
        return {"age": int(self.rng.integers(18, 80)), "likes": f"kind-{self.rng.integers(8)}"}

    def click(self, request, decision):
        item = self.items.loc[decision["action"]]
        rate = 0.04 * item["rating"] * (3 if item["kind"] == request["context"]["likes"] else 0.5)
        return {"id": decision["id"], "reward": int(self.rng.random() < rate)}

    def send_all(self, path, bodies, clients):
        def share(i):
            connection, count = self.connect(), len(bodies)
            own = bodies[i * count // clients : (i + 1) * count // clients]
            return [send(connection, path, body) for body in own]

        with ThreadPoolExecutor(clients) as threads:
            return [answer for part in threads.map(share, range(clients)) for answer in part]

    def turn(self, name, clients, **extra):
        """Adds up the CPU of deciding and of rewarding, and the bytes answered and stored."""
        connection, requests = self.connect(), []
        for _ in range(ROUNDS):
            requests.append({"context": self.visitor(), "id": secrets.token_hex(8)} | extra)
            if (rows := self.offer(self.rng)) is not None:
                requests[-1]["available"] = self.items.index[rows].tolist()
        settle = {"available": [self.items.index[0]]}
        send(connection, "/decide", settle)
        size, began = stored_bytes(self.store), self.cpu()
        answers = self.send_all("/decide", requests, clients)
        decided = self.cpu()
        self.send_all("/reward", list(map(self.click, requests, map(json.loads, answers))), clients)
        # The next decision is what learns them.
        send(connection, "/decide", settle)
        cost = [decided - began, self.cpu() - decided, sum(map(len, answers))]
        cost.append(stored_bytes(self.store) - size)
        self.costs[name] = self.costs.get(name, 0) + np.array(cost) / (TURNS * ROUNDS)


def catalogue(folder, url, against, clients):
    """The servers take turns, so that the machine's other work falls on them alike."""
    print("Offer, answer: decisions a CPU second, ms a reward, bytes answered, bytes stored")
    for number, (name, (size, offer)) in enumerate(OFFERS.items()):
        rng = np.random.default_rng(0)
        columns = {"price": rng.lognormal(3, 1, size), "rating": rng.uniform(1, 5, size)}
        columns["kind"] = [f"kind-{n}" for n in rng.integers(8, size=size)]
        items = pd.DataFrame(columns, pd.Index([f"item-{n}" for n in range(size)], name="item"))
        items.round(2).to_csv(f"{folder}/items.csv")
        flags = "--pool", f"{folder}/items.csv", "--id", "item", "--explore", "0.02"
        with ExitStack() as servers:
            store, old = url or f"{folder}/new{number}.db", None
            new = Shop(*servers.enter_context(serving(store, *flags)), store, items, offer)
            if against:
                running = serving(store := f"{folder}/old{number}.db", *flags, source=against)
                old = Shop(*servers.enter_context(running), store, items, offer)
            for _ in range(TURNS):
                if old:
                    old.turn("earlier version", clients)
                new.turn("in full", clients)
                new.turn("without probabilities", clients, probabilities=False)
        for how, (deciding, rewarding, answered, stored) in (
            (old.costs if old else {}) | new.costs
        ).items():
            print(
                f"{name:29} {how:22} {1 / deciding:5.0f} {1e3 * rewarding:5.1f} "
                f"{answered:7,.0f} {stored:7,.0f}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--store", help="a PostgreSQL URL; by default, a temporary SQLite file")
    parser.add_argument("--clients", type=int, default=4, choices=range(1, 65), metavar="1..64")
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--catalogue", action="store_true", help="2,000 items on offer")
    parser.add_argument("--against", help="the src folder of an earlier version, to run on SQLite")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = options.store or f"{folder}/load.db"
        if options.catalogue:
            catalogue(folder, options.store, options.against, options.clients)
        else:
            measure(store, options.clients, options.batch, options.seconds)
