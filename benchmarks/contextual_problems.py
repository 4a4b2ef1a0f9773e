"""Contextual problems with known rewards: labelled tables, and simulations."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

ROUNDS = 5000


@dataclass
class Problem:
    """One row for each round: its context, and each action's mean and realised reward."""

    contexts: pd.DataFrame
    means: np.ndarray
    rewards: np.ndarray
    labelled: bool = False

    def loss(self, chosen, first=0):
        """The share of wrong decisions or, in a simulation, regret over that of random choice."""
        means = self.means[first : first + len(chosen)]
        best = means.max(axis=1)
        regret = np.mean(best - means[np.arange(len(chosen)), chosen])
        return regret if self.labelled else regret / np.mean(best - means.mean(axis=1))


def labelled(features, labels, seed):
    rows = pd.DataFrame(features).rename(columns=str).assign(_label=np.asarray(labels).astype(str))
    rows = rows.sample(min(ROUNDS, len(rows)), random_state=seed)
    right = pd.get_dummies(rows.pop("_label")).to_numpy(float)
    return Problem(rows, right, right, labelled=True)


def tables(folder):
    """The classification tables that `contextual.json` lists."""

    def problem(spec):
        rows = pd.read_csv(Path(folder) / spec["file"], keep_default_na=False)
        rows = rows.astype(dict.fromkeys(spec["categorical"], str))
        features = rows[spec["numeric"] + spec["categorical"]]
        return lambda seed: labelled(features, rows[spec["label"]], seed)

    specs = json.loads((Path(folder) / "contextual.json").read_text())
    return {spec["name"]: problem(spec) for spec in specs if spec["kind"] == "classification"}


def bundled(name):
    from sklearn import datasets

    return lambda seed: labelled(*getattr(datasets, f"load_{name}")(return_X_y=True), seed)


def _frame(numbers):
    return pd.DataFrame(numbers).add_prefix("x")


def clusters(seed):
    """26 classes of two overlapping clusters each, in 16 dimensions."""
    rng = np.random.default_rng(seed)
    centres, which = rng.normal(size=(52, 16)), rng.integers(52, size=ROUNDS)
    return labelled(centres[which] + 0.7 * rng.normal(size=(ROUNDS, 16)), which % 26, seed)


def motifs(seed):
    """3 classes set by 8 of 60 four-letter categories, with 3% of the labels wrong."""
    rng = np.random.default_rng(seed)
    letters, labels = rng.integers(4, size=(ROUNDS, 60)), rng.integers(3, size=ROUNDS)
    for label in (0, 1):
        places = slice(10 + 4 * label, 14 + 4 * label)
        follows = (labels == label)[:, None] & (rng.random((ROUNDS, 4)) < 0.9)
        letters[:, places] = np.where(follows, rng.integers(4, size=4), letters[:, places])
    labels = np.where(rng.random(ROUNDS) < 0.03, rng.integers(3, size=ROUNDS), labels)
    return labelled(np.array(list("ACGT"))[letters], labels, seed)


def revenue(seed):
    """8 actions, rewards near 2e6, and 3 of 30 heavy-tailed features that matter."""
    rng = np.random.default_rng(seed)
    hidden = rng.normal(size=(ROUNDS, 30))
    means = 2e6 + 1e4 * np.sin(hidden[:, :3] @ rng.normal(size=(3, 8)) + rng.uniform(0, 6, 8))
    contexts = _frame(np.exp(1.5 * hidden) * 10.0 ** rng.integers(-6, 6, 30))
    return Problem(contexts, means, means + 3e3 * rng.standard_t(4, means.shape))


def linear(seed):
    """10 actions whose rewards really are linear in 20 features, under noise as large."""
    rng = np.random.default_rng(seed)
    numbers = rng.normal(size=(ROUNDS, 20))
    means = numbers @ rng.normal(size=(20, 10)) / np.sqrt(20)
    return Problem(_frame(numbers), means, means + rng.normal(size=means.shape))


def conversions(seed, rounds=ROUNDS, actions=30, odds=-1.5):
    """Yes-or-no rewards set by a segment and an age, beside three features that tell nothing."""
    rng = np.random.default_rng(seed)
    segment, age = rng.integers(4, size=rounds), rng.uniform(18, 80, rounds)
    liking = 0.5 * rng.normal(size=actions) + 0.7 * rng.normal(size=(4, actions))[segment]
    liking += 0.7 * np.cos((age[:, None] - rng.uniform(18, 80, actions)) / 15)
    means = 1 / (1 + np.exp(-odds - liking))
    contexts = pd.DataFrame(
        {
            "segment": segment.astype(str),
            "age": age,
            "user": rng.integers(10**6, size=rounds).astype(str),
            "city": (rng.zipf(1.3, rounds) % 2000).astype(str),
            "visits": rng.pareto(1.0, rounds),
        }
    )
    return Problem(contexts, means, (rng.random(means.shape) < means).astype(float))


def clicks(seed):
    """As `conversions`, with 10 actions, about 1 click in 100 views, and 20,000 rounds."""
    return conversions(seed, rounds=20_000, actions=10, odds=-5.2)


def others():
    simulated = (clusters, motifs, revenue, linear, conversions, clicks)
    named = {name: bundled(name) for name in ("digits", "wine", "breast_cancer")}
    return named | {make.__name__: make for make in simulated}
