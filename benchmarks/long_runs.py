"""Regret of aim="total" on the traps and on variants of them, as a share of random play's.

python -m benchmarks.long_runs [NAME ...] [--seeds 10] [--rounds 20000] [--budget]
"""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

import askew
from askew.simulate import Problem, problem
from askew.simulate.noise import Noise
from askew.simulate.traps import with_peak, with_prizes
from benchmarks import arguments

TRAPS = ("two-peaks", "rare-sale", "rare-win", "rare-loss")


class Case(NamedTuple):
    """`offered` is the chance that a row is available in a round."""

    problem: Problem
    goal: str = "max"
    batch: int = 1
    offered: float = 1.0
    labels: bool = False


def variants(rng):
    """Each seed moves the peaks and the prizes."""
    x, arms = np.linspace(0, 1, 30), np.arange(60)
    usual, lucky = rng.random(60), arms == rng.integers(60)

    def peak(side, dimensions, width):
        hill, top = rng.uniform(0.65, 0.85, dimensions), rng.uniform(0.1, 0.35, dimensions)
        return with_peak(side, hill, np.round(top * (side - 1)) / (side - 1), width)

    needle = 0.5 * rng.random(300) + (np.arange(300) == rng.integers(300))
    clicks = 0.02 + 0.08 * np.exp(-20 * (x - rng.random()) ** 2)
    return {
        "moved-peak": Case(peak(25, 2, 0.05)),
        "thin-peak": Case(peak(30, 2, 0.02)),
        "cube": Case(peak(10, 3, 0.08)),
        "labels-needle": Case(with_prizes(np.arange(300), needle, 0, 0), labels=True),
        "labels-jackpot": Case(with_prizes(arms, usual, 25, 0.1 * lucky), labels=True),
        "rarer-sale": Case(with_prizes(x[:2], np.array([1.0, 0]), 300, [0, 0.01])),
        "rarer-win": Case(with_prizes(x, 1 - x, 200, 0.01 * (x > 0.5))),
        "small-win": Case(with_prizes(x, x, 8, 0.2 * (x < 0.3))),
        "rising-odds": Case(with_prizes(x, 1 - x, 50, 0.06 * x**2)),
        "rarer-loss": Case(with_prizes(x, x, -150, 0.008 * (x > 0.7))),
        "clicks": Case(
            replace(
                with_prizes(x, clicks, 0, 0),
                noise_distribution=lambda rng, row: (rng.random() < clicks[row]) - clicks[row],
            )
        ),
        "student": Case(replace(problem("ordinary"), noise=0.3, noise_distribution="t:df=2.5")),
        "win-minimised": Case(problem("rare-win"), goal="min"),
        "win-batches": Case(problem("rare-win"), batch=25),
        "win-offers": Case(problem("rare-win"), offered=0.5),
        "peaks-batches": Case(problem("two-peaks"), batch=25),
        "peaks-offers": Case(problem("two-peaks"), offered=0.5),
    }


def play(case, rounds, seed, budget):
    """Regret in all, in the last fifth, and of `best()`, each as a share of random play's."""
    values, rng = case.problem.values, np.random.default_rng([seed, 1])
    labels = {"label": [f"L{row}" for row in range(len(values))]}
    pool = askew.Pool(labels if case.labels else case.problem.actions)
    study = askew.Study(pool, case.goal, "total", seed=seed, budget=rounds if budget else None)
    noise = Noise(case.problem.noise_distribution, case.problem.noise)
    sign, regrets, offer, top = 1 if case.goal == "max" else -1, [], None, values.max()
    at_random = top - values.mean()
    while len(regrets) < rounds:
        if case.offered < 1:
            offer = rng.permutation(len(values))[: int(case.offered * len(values))]
            top = values[offer].max()
        for trial in study.ask_batch(case.batch, offer):
            study.tell(trial, sign * (values[trial.row] + noise(rng, trial.row)))
            regrets.append(top - values[trial.row])
    named = values.max() - values[study.best().row]
    return np.array([np.mean(regrets), np.mean(regrets[-rounds // 5 :]), named]) / at_random


def main():
    parser = arguments.parser(__doc__, seeds=10)
    parser.add_argument("names", nargs="*", default=TRAPS, help="or: variants")
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--budget", action="store_true", help="tell the study the rounds")
    args = arguments.parse(parser)
    seeds = args.seeds
    drawn = [variants(np.random.default_rng(seed)) for seed in seeds]
    print(f"{'':15} total   late  worst late  best()  µs a round")
    for name in drawn[0] if args.names == ["variants"] else args.names:
        began = time.process_time()
        cases = [Case(problem(name)) if name in TRAPS else each[name] for each in drawn]
        runs = np.array(
            [play(case, args.rounds, s, args.budget) for case, s in zip(cases, seeds, strict=True)]
        )
        (total, late, named), worst = runs.mean(axis=0), runs[:, 1].max()
        cost = 1e6 * (time.process_time() - began) / args.rounds / len(seeds)
        print(
            f"{name:15} {total:.3f}  {late:.3f}  {worst:10.3f}  {named:6.3f}  {cost:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
