"""Seeded campaigns through the public interface, to show that a change alters no suggestion.

python -m benchmarks.suggestions FILE records them if FILE is absent, and otherwise compares.
"""

import itertools
import json
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

import askew
from askew import Box, Choice, Integer, Outcome, Pool, Real
from askew.integrations.dask import ShardedPool

SEEDS = 3
LABELS = {"A": 0.0, "B": 0.4, "C": -0.3, "D": 0.2}


def height(params):
    if "smiles" in params:
        return sum(map(params["smiles"].count, "cNO")) - len(params["smiles"]) / 4
    a, b = params["a"], params["b"]
    return np.sin(5 * a) * (1 - b) - (b - 0.3) ** 2 + LABELS.get(params.get("label"), 0)


def grid(size=12):
    steps = np.linspace(0, 1, size).round(4)
    return pd.DataFrame(itertools.product(steps, steps, LABELS), columns=["a", "b", "label"])


def molecules():
    acids = "C CCC c1ccccc1 c1ccncc1 C1CCCCC1 c1ccc(Cl)cc1 COC c1ccsc1"
    amines = "C CCO c1ccccc1 C1CC1 CCN(C)C CCCCC Cc1ccco1 CC#N"
    pairs = itertools.product(acids.split(), amines.split())
    return Pool({"smiles": [f"{acid}C(=O)N{amine}" for acid, amine in pairs]}, smiles="smiles")


def shards(folder):
    for part in range(2):
        rows = np.random.default_rng(part).random((3_000, 2))
        pd.DataFrame(rows, columns=["a", "b"]).to_parquet(f"{folder}/{part}.parquet")
    return ShardedPool(f"{folder}/*.parquet")


def play(study, batches, ask=None, fails=0.0, earlier=0):
    rng, picks = np.random.default_rng(1), []
    if earlier:
        rows = grid().sample(40, random_state=0)
        study.learn_from(rows.assign(value=[earlier * height(r) for r in rows.to_dict("records")]))
    for count in batches:
        for trial in study.ask_batch(count, **ask or {}):
            picks.append(trial.params)
            value = height(trial.params) + rng.normal(0, 0.05)
            if rng.random() < fails:
                study.fail(trial)
            elif len(study.outcomes) > 1:
                study.tell(trial, {"value": value, "other": trial.params["a"] + trial.params["b"]})
            else:
                study.tell(trial, value)
    return picks


def bandit(seed):
    player, rng = askew.ContextualBandit(list(LABELS), seed=seed), np.random.default_rng(1)
    actions = []
    for a, b in rng.random((300, 2)).tolist():
        decision = player.decide({"a": a, "b": b})
        player.reward(decision.id, height({"a": a, "b": b, "label": decision.action}))
        actions.append(decision.action)
    return actions


def campaigns(folder):
    pool, small, ones, plates = Pool(grid()), Pool(grid(4)), [1] * 25, [8] * 4
    factors = {"a": Real(0, 1), "b": Real(0, 1), "label": Choice(list(LABELS))}
    box, ruled = Box(factors), Box(factors, ["a + b <= 1.2", "if label = B then a >= 0.5"])
    whole = Box({"a": Integer(0, 9), "b": Real(0, 1, step=0.1)})
    described = Pool(grid(), descriptors={"label": LABELS})
    cases = {
        "pool": (pool, {}, ones),
        "pool in plates": (pool, {}, plates),
        "large pool": (Pool(grid(60)), {}, [24] * 3),
        "bounded minimum": (pool, {"goal": Outcome("min", bounds=(-2, 2))}, plates),
        "repeats": (small, {"repeats": True}, [4] * 12),
        "failures": (pool, {}, [3] * 10, None, 0.2),
        "descriptors": (described, {}, [3] * 8),
        "earlier": (pool, {}, [2] * 10, None, 0, 1),
        "reversed": (pool, {}, [2] * 10, None, 0, -1),
        "fixed": (pool, {}, [4] * 5, {"fixed": {"label": "C"}}),
        "shared": (pool, {}, [4] * 5, {"shared": ["b"]}),
        "box": (box, {}, [1] * 16),
        "box in plates": (box, {}, [8, 8, 20]),
        "box with rules": (ruled, {}, [4] * 4, None, 0.2),
        "box, shared": (box, {}, [4] * 4, {"shared": ["b"]}),
        "steps": (whole, {"repeats": True}, [3] * 8),
        "molecules": (molecules(), {}, [6] * 4),
        "shards": (shards(folder), {}, [8] * 3),
        "total": (small, {"aim": "total"}, [1] * 300),
        "total in a box": (box, {"aim": "total"}, [4] * 10),
        "front": (pool, {"goal": {"value": "max", "other": "max"}}, plates),
        "limit": (pool, {"goal": {"value": "max", "other": Outcome(at_least=1)}}, plates),
    }
    for policy in ("gp-ucb", "ec-gp-ucb", "phased", "balancing", "guarded"):
        options = {"ec-gp-ucb": {"epsilon": 0.1}, "balancing": {"horizon": 80}}.get(policy)
        settings = {"policy": policy, "policy_options": options, "noise": 0.05}
        cases[policy] = (small, settings, [2] * 40)
    for name, (space, settings, *how) in cases.items():
        yield name, [play(askew.Study(space, seed=s, **settings), *how) for s in range(SEEDS)]
    yield "bandit", [bandit(seed) for seed in range(SEEDS)]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    path, found, start = Path(sys.argv[1]), {}, time.process_time()
    before = json.loads(path.read_text()) if path.exists() else {}
    with tempfile.TemporaryDirectory() as folder:
        for name, found[name] in campaigns(folder):
            same = sum(a == b for a, b in zip(found[name], before.get(name, ()), strict=False))
            verdict = f"{same} of {SEEDS} the same" if before else "recorded"
            print(f"{name:18}{verdict:20}{time.process_time() - start:.2f} s", flush=True)
            start = time.process_time()
    if not before:
        path.write_text(json.dumps(found))
