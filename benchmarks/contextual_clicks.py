"""A recommender with rare clicks: askew against Vowpal Wabbit, on worlds whose truth is known.

    python -m benchmarks.contextual_clicks [--worlds features identity] [--players askew silent vw]

Each view offers 20 of 500 items, and a random choice is clicked 2% of the time. The figure is the
mean chance of a click on the items chosen, learning included, which is less noisy than the clicks
themselves. Times are CPU time for a decision and its reward, with the request ready made.
"""

import argparse
import time
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from threadpoolctl import threadpool_limits

import askew

RATE = 0.02
# SquareCB, with a larger gamma_scale than its default, did best of those tried on seed 0.
VW = {"vw": "--squarecb --gamma_scale 1000", "vw-epsilon": "--epsilon 0.05"}
_TURN = 250


@dataclass
class World:
    """For each view: its user, the items on offer, their chances of a click, and its luck."""

    items: list
    users: list
    offers: np.ndarray
    chances: np.ndarray
    luck: np.ndarray


def _records(**columns):
    values = (
        column.tolist() if hasattr(column, "tolist") else column for column in columns.values()
    )
    return [dict(zip(columns, row, strict=True)) for row in zip(*values, strict=True)]


def shop(rng, offers, size, by_features, by_identity):
    """Segments like some categories, and two tastes meet two styles. Other features are idle."""
    views = len(offers)
    category, style = rng.integers(8, size=size), rng.normal(size=(size, 2))
    segment, taste = rng.integers(5, size=views), rng.normal(size=(views, 2))
    price, device = rng.lognormal(3, 0.7, size), rng.choice(["phone", "desk"], views)
    appeal = 0.6 * rng.normal(size=(5, 8))[segment[:, None], category[offers]]
    appeal += 0.4 * np.einsum("vj,voj->vo", taste, style[offers]) - 0.4 * np.log(price)[offers]
    appeal = by_features * appeal + by_identity * rng.normal(size=size)[offers]
    items = _records(category=category.astype(str), price=price, s0=style[:, 0], s1=style[:, 1])
    users = _records(segment=segment.astype(str), device=device, t0=taste[:, 0], t1=taste[:, 1])
    return items, users, appeal


def labels(rng, offers, size):
    """Only identity matters, and the items have no features at all."""
    _, users, appeal = shop(rng, offers, size, 0, 0.7)
    return [{}] * size, users, appeal


def embeddings(rng, offers, size, length=64):
    """The appeal is the dot product of a user's vector and an item's."""
    ours, theirs = (rng.normal(size=(count, length)) / length**0.5 for count in (size, 2_000))
    user = rng.integers(len(theirs), size=len(offers))
    appeal = 0.8 * length**0.5 * (theirs @ ours.T)[user[:, None], offers]
    return [{"look": row} for row in ours], [{"taste": theirs[i]} for i in user], appeal


def tags(rng, offers, size):
    """The appeal is the count of tags that a user's 5 and an item's 4 share, out of 60."""
    ours, theirs = (rng.random((count, 60)).argsort() for count in (size, len(offers)))
    ours, theirs = ours[:, :4], theirs[:, :5]
    appeal = 1.0 * (ours[offers][..., None] == theirs[:, None, None]).sum(axis=(2, 3))
    return _records(genres=ours.astype(str)), _records(likes=theirs.astype(str)), appeal


WORLDS = {
    "features": partial(shop, by_features=1, by_identity=0),
    "identity": partial(shop, by_features=0, by_identity=0.7),
    "both": partial(shop, by_features=0.7, by_identity=0.5),
    "labels": labels,
    "embeddings": embeddings,
    "embeddings-4096": partial(embeddings, length=4_096),
    "tags": tags,
}


def make_world(name, seed, views, size, offered):
    rng = np.random.default_rng(seed)
    offers = np.array([rng.choice(size, offered, replace=False) for _ in range(views)])
    items, users, appeal = WORLDS[name](rng, offers, size)
    base = brentq(lambda base: expit(base + appeal[:2_000]).mean() - RATE, -20, 20)
    return World(items, users, offers, expit(base + appeal), rng.random(views))


def askew_player(world, seed, silent=False):
    """If `silent`, it is told only of clicks."""
    bandit = askew.ContextualBandit(dict(enumerate(world.items)), seed=seed)
    offers = world.offers.tolist()

    def play(view):
        decision = bandit.decide(world.users[view], offers[view])
        place = offers[view].index(decision.action)
        if (clicked := world.luck[view] < world.chances[view, place]) or not silent:
            bandit.reward(decision.id, float(clicked))
        return place

    return play


def _vw_lines(records):
    """Numbers are standardised, with the logarithm of the price, and vectors have unit length."""
    columns = []
    for name, first in records[0].items():
        values = [record[name] for record in records]
        if isinstance(first, float):
            values = np.log(values) if name == "price" else np.array(values)
            columns.append([f"{name}:{x:.4f}" for x in (values - values.mean()) / values.std()])
        elif isinstance(first, np.ndarray):
            columns.append([" ".join(f"{j}:{x:.4f}" for j, x in enumerate(v)) for v in values])
        else:
            columns.append([" ".join(f"{name}={x}" for x in np.atleast_1d(v)) for v in values])
    return [" ".join(cells) for cells in zip(*columns, strict=True)] or [""] * len(records)


def vw_player(options, world, seed):
    """Users' features cross items' features. An item's id has a namespace of its own."""
    import vowpalwabbit

    model = vowpalwabbit.Workspace(f"--cb_explore_adf -q UA --quiet {options}")
    items = [f"|A {line} |I id={i}" for i, line in enumerate(_vw_lines(world.items))]
    users, offers = _vw_lines(world.users), world.offers.tolist()
    draws = np.random.default_rng(seed).random(len(users))

    def play(view):
        lines = [f"shared |U {users[view]}", *(items[i] for i in offers[view])]
        chances = model.predict(lines)
        totals = np.cumsum(chances)
        place = int(totals.searchsorted(draws[view] * totals[-1]))
        cost = -float(world.luck[view] < world.chances[view, place])
        lines[place + 1] = f"0:{cost}:{chances[place]} {lines[place + 1]}"
        model.learn(lines)
        return place

    return play


def run(players, world, seed):
    """Each one's click rate in percent, and milliseconds a view. They take turns, to share luck."""
    plays, views = [player(world, seed) for player in players], range(len(world.users))
    totals = np.zeros((len(plays), 2))
    for start in views[::_TURN]:
        turn = views[start : start + _TURN]
        for play, total in zip(plays, totals, strict=True):
            began = time.process_time()
            places = list(map(play, turn))
            total += 100 * world.chances[turn, places].sum(), 1e3 * (time.process_time() - began)
    return totals / len(views)


def main():
    players = {"askew": askew_player, "silent": partial(askew_player, silent=True)}
    players |= {name: partial(vw_player, VW[name]) for name in VW}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--worlds", nargs="+", choices=WORLDS, default=["features", "identity"])
    parser.add_argument("--players", nargs="+", choices=players, default=["askew", "vw"])
    parser.add_argument("--seeds", nargs="+", type=int, default=[11, 12, 13])
    for name, usual in {"views": 20_000, "items": 500, "offered": 20}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    options = parser.parse_args()
    sizes = options.views, options.items, options.offered
    for title in options.worlds:
        worlds = {seed: make_world(title, seed, *sizes) for seed in options.seeds}
        best = np.mean([world.chances.max(axis=1) for world in worlds.values()])
        print(f"{title}: an oracle earns {best:.2%}", flush=True)
        with threadpool_limits(1):
            found = [run(map(players.get, options.players), worlds[seed], seed) for seed in worlds]
        for name, runs in zip(options.players, np.swapaxes(found, 0, 1), strict=True):
            rate, milliseconds = runs.mean(axis=0)
            print(
                f"  {name:11}{rate:.2f}% {runs[:, 0].round(2)} in {milliseconds:.2f} ms", flush=True
            )


if __name__ == "__main__":
    main()
