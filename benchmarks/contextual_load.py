"""A bounded load test of `askew serve`, which it starts on loopback.

    python benchmarks/contextual_load.py [--store URL] [--clients 4] [--batch 1] [--seconds 10]

Each client decides, sends the reward, and waits for each answer, on one open connection.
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
from pathlib import Path

import numpy as np
import psutil
from contextual_problems import conversions

ACTIONS, MOST_ROUNDS = 5, 50_000


def client(port, contexts, rewards, batch, deadline):
    """The seconds that each request took."""
    connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=60), []

    def post(path, key, items):
        body = json.dumps(items[0] if batch == 1 else {key: items})
        began = time.perf_counter()
        target = path if batch == 1 else f"{path}/batch"
        connection.request("POST", target, body.encode(), {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = json.loads(response.read())
        times.append(time.perf_counter() - began)
        if response.status != 200:
            raise RuntimeError(answer)
        return answer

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
    command = [Path(sys.executable).with_name("askew"), "serve", store, "--port", "0"]
    command += ["--name", secrets.token_hex(4), "--actions", ",".join(map(str, range(ACTIONS)))]
    environment = os.environ | {"ASKEW_TOKEN": ""}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            said = server.stderr.readline()
            if not (found := re.search(r"127\.0\.0\.1:(\d+)$", said)):
                raise SystemExit(said)
            port, usage = int(found[1]), psutil.Process(server.pid)
            client(port, contexts[:1], problem.rewards, 1, np.inf)
            began, used = time.perf_counter(), sum(usage.cpu_times()[:2])

            def share(i):
                rows = slice(i, None, clients)
                return client(port, contexts[rows], problem.rewards[rows], batch, began + seconds)

            with ThreadPoolExecutor(clients) as threads:
                times = np.concatenate(list(threads.map(share, range(clients))))
            elapsed, used = time.perf_counter() - began, sum(usage.cpu_times()[:2]) - used
        finally:
            server.terminate()
    median, tail = 1e3 * np.quantile(times, [0.5, 0.99])
    print(
        f"{clients} client(s), batches of {batch}: {len(times) / elapsed:.0f} requests/s, "
        f"{batch * len(times) / 2 / elapsed:.0f} rewarded decisions/s, median {median:.1f} ms, "
        f"99th percentile {tail:.1f} ms, server CPU {1e3 * used / len(times):.2f} ms a request"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--store", help="a PostgreSQL URL; by default, a temporary SQLite file")
    parser.add_argument("--clients", type=int, default=4, choices=range(1, 65), metavar="1..64")
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = options.store or f"{folder}/load.db"
        measure(store, options.clients, options.batch, options.seconds)
