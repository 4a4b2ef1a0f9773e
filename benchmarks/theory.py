"""Regret of the proved policies on the fixed problems: the figures in the docs.

    python -m benchmarks.theory [regret] [elimination] [balancing] [guard] [scaling]

With no argument it runs them all, which takes about twenty minutes of one core.
"""

import math
import sys

import numpy as np

from askew.kernels import Linear
from askew.policies import Guarded
from askew.simulate import Problem, problem, simulate
from askew.simulate.players import Named
from askew.simulate.runner import Playout, play

HORIZON, LONG, SEEDS = 20_000, 1_000_000, 10
FIXED = (
    *("false-peak", "hidden-action", "many-axes", "forced-rounds"),
    *("narrow-peak", "ordinary", "well-specified"),
)


def regret():
    policies = ["gp-ucb", "ec-gp-ucb", "ec-gp-ucb:enlargement=lebesgue", "phased:width=fixed"]
    print("| Problem | True ε | GP-UCB | EC, paper | EC, Lebesgue | Phased, fixed width |")
    for name in FIXED:
        case = problem(name)
        found = simulate(case, policies[: 3 if case.offers else 4], HORIZON, SEEDS, workers=1)
        cells = [spread(runs[:, -1]) for runs in found.regret.values()]
        print(f"| {name} | {case.true_epsilon():.4f} |", " | ".join(cells), "|", flush=True)


def elimination():
    print("| Policy | λ | First elimination | Half gone | Regret |")
    widths = ("self-normalised", "fixed", "split")
    rows = [(f"phased:width={width}", ridge) for width in widths for ridge in (0.01, 1)]
    for policy, ridge in [*rows, (f"rips:reward_scale={math.sqrt(1.01)}", None)]:
        case, first, half, lost = problem("ordinary", ridge=ridge), [], [], []
        for seed in range(SEEDS):
            player, regret = run(case, policy, HORIZON, seed)
            ends = np.cumsum([episode.rounds for episode in player.episodes])
            left = np.array([len(episode.survivors) for episode in player.episodes])
            first.append(ends[left < 41].min(initial=LONG))
            half.append(ends[left <= 20].min(initial=LONG))
            lost.append(regret)
        print(f"| {policy} | {ridge} | {span(first)} | {span(half)} | {spread(lost)} |", flush=True)


def balancing():
    print("| Problem | Policy | Regret | Learners | Dropped after round |")
    closed, running = "balancing:reward_range=1", "balancing:reward_range=1,candidates=running"
    for name, policies in {
        "random-offers": ["gp-ucb", "ec-gp-ucb", closed, running],
        "wrong-slope": ["gp-ucb", "ec-gp-ucb", closed, running],
    }.items():
        for policy in policies:
            player, regret = run(problem(name), policy, LONG, seed=0)
            learners = len(getattr(player, "learners", [player]))
            dropped = getattr(player, "dropped", {})
            print(f"| {name} | {policy} | {regret:,.0f} | {learners} | {dropped} |", flush=True)


class Worst:
    def __init__(self, case):
        self.row = int(case.values.argmin())

    def select(self, available=None):
        return self.row

    def update(self, action, reward):
        pass


def guarded_worst(case, horizon, seed):
    referee = Named("phased", {"delta": case.delta / 2})(case, horizon, seed)
    return Guarded(Worst(case), referee)


def guard():
    policies = {
        "GP-UCB": "gp-ucb",
        "Phased": "phased",
        "Guarded GP-UCB, ρ = 0.01": "guarded:leader=gp-ucb",
        "ρ = 0.05": "guarded:leader=gp-ucb,share=0.05",
        "The worst action": lambda case, *_: Worst(case),
        "That, guarded": guarded_worst,
    }
    print("| Problem |", " | ".join(policies), "|")
    for name in reversed(FIXED):
        if (case := problem(name)).offers is None:
            found = simulate(case, policies, HORIZON, 3, workers=1)
            assert not any((found.regret[p][:, -1] > found.bounds[p]).any() for p in policies)
            cells = [spread(runs[:, -1]) for runs in found.regret.values()]
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


def scaling():
    """Late regret a round, over ε, on 1,000 actions in 5-D with errors uniform within ε."""
    print("| ε | Phased, linear kernel | Linear elimination |")
    for epsilon in (0.0125, 0.025, 0.05, 0.1, 0.2, 0.4):
        rates = []
        for seed in range(100):
            rng = np.random.default_rng(seed)
            actions = rng.uniform([0, -1, -1, -1, -1], 1, (1_000, 5)) / 5**0.5
            values = actions[:, 0] + epsilon * rng.uniform(-1, 1, len(actions))
            case = Problem(actions, values, Linear(), 1, 0.001, epsilon=epsilon)
            found = simulate(case, ["phased", "linear"], 1_000, [seed], workers=1)
            rates.append([found.late(policy)[0] / epsilon for policy in found.regret])
        print(f"| {epsilon} |", " | ".join(f"{r:.2f}" for r in np.mean(rates, axis=0)), "|")


def run(case, policy, horizon, seed):
    """The policy as it stands after one run, and its regret."""
    player = Named.parse(policy, case)(case, horizon, seed)
    curve, _ = play(Playout(case, lambda *_: player, np.array([0, horizon]), seed))
    return player, curve[-1]


def spread(values):
    return f"{np.mean(values):,.0f} ({np.min(values):,.0f} to {np.max(values):,.0f})"


def span(rounds):
    low, high = (f"{r:,}" if r < LONG else "never" for r in (min(rounds), max(rounds)))
    return low if low == high else f"{low} to {high}"


if __name__ == "__main__":
    parts = {"regret": regret, "elimination": elimination, "balancing": balancing}
    parts |= {"guard": guard, "scaling": scaling}
    for part in sys.argv[1:] or parts:
        parts[part]()
