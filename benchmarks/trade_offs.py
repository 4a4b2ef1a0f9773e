"""Replay optimisers on tables with several outcomes. Random search scores 1, and 0 is perfect.

python -m benchmarks.trade_offs DATA/tradeoffs front [askew optuna-gp botorch] [--seeds 12]

Each run is 5 random designs, then one at a time up to 50, and its score is a mean over the steps.
With --batch, the picks come so many at a time. A peer then takes the rows that it values most.

front    Every outcome is a goal. The hypervolume still missing, from each one's lower quartile.
limited  The second outcome must reach its upper quartile. The gap from the best design tried that
         does so, in the first outcome, to the best one in the table.
"""

import time

import moocore
import numpy as np
import pandas as pd

import askew
from benchmarks import arguments, tables
from benchmarks.optimisers import botorch_model, one_hot, optuna_model

FIRST, STEPS, RANDOM_RUNS = 5, 50, 50


def by_askew(pool, limit, seed, values, rows, batch=1):
    names = [f"outcome {j}" for j in range(values.shape[1])]
    limited = {} if limit is None else {names[1]: askew.Outcome(at_least=limit)}
    study = askew.Study(pool, goal=dict.fromkeys(names, "max") | limited, seed=seed)
    for row in rows:
        study.add(row, dict(zip(names, values[row], strict=True)))
    while True:
        for trial in study.ask_batch(batch):
            yield trial.row
            study.tell(trial, dict(zip(names, values[trial.row], strict=True)))


def ranking(merit):
    """An optimiser from a function that values the free rows, given standardised results."""

    def optimise(pool, limit, seed, values, rows, batch=1):
        rows, kept = list(rows), {}
        while True:
            centre, spread = values[rows].mean(axis=0), values[rows].std(axis=0) + 1e-12
            bar = None if limit is None else (limit - centre[1]) / spread[1]
            free = np.delete(np.arange(len(pool)), rows)
            merits = merit(pool, rows, (values[rows] - centre) / spread, bar, free, seed, kept)
            rows += free[np.argsort(-merits, kind="stable")[:batch]].tolist()
            yield from rows[-batch:]

    return optimise


@ranking
def by_optuna(pool, rows, results, bar, free, seed, models):
    """The models, LogEHVI and constrained LogEI inside GPSampler."""
    import torch
    from optuna._gp import acqf

    for j, column in enumerate(results.T.copy()):
        models[j] = optuna_model(pool, rows, column, models.get(j))
    if bar is None:
        merit = acqf.LogEHVI(list(models.values()), None, torch.from_numpy(results), 128, seed)
    else:
        best = results[results[:, 1] >= bar, 0].max(initial=-np.inf)
        merit = acqf.LogCEI(models[0], None, best, [models[1]], [bar])
    return np.hstack([merit.eval_acqf_no_grad(pool.points[p]) for p in np.array_split(free, 8)])


@ranking
def by_botorch(pool, rows, results, bar, free, seed, _):
    """qLogNEHVI on a SingleTaskGP, from just below the worst results so far."""
    import torch
    from botorch.acquisition.multi_objective.logei import qLogNoisyExpectedHypervolumeImprovement

    assert bar is None, "qLogNEHVI is for fronts"
    torch.manual_seed(seed)
    x = torch.from_numpy(one_hot(pool))
    model = botorch_model(one_hot(pool)[rows], results)
    reference = (results.min(axis=0) - 0.1).tolist()
    merit = qLogNoisyExpectedHypervolumeImprovement(model, reference, x[rows], prune_baseline=True)
    with torch.no_grad():
        return np.hstack([merit(part[:, None]).numpy() for part in x[free].split(512)])


OPTIMISERS = {"askew": by_askew, "optuna-gp": by_optuna, "botorch": by_botorch}


def scorer(values, limit):
    """A function from the rows in the order tried to the run's score."""
    if limit is not None:
        meets = values[:, 1] >= limit
        worth = np.where(meets, values[:, 0], values[meets, 0].min())
        return lambda rows: worth.max() - np.maximum.accumulate(worth[rows])[FIRST:].mean()
    volume = moocore.Hypervolume(np.quantile(values, 0.25, axis=0), maximise=True)
    whole, steps = volume(values), range(FIRST + 1, STEPS + 1)
    return lambda rows: 1 - np.mean([volume(values[rows[:step]]) for step in steps]) / whole


def replay(optimise, outcomes, limited, seed, batch):
    """The score, that of random search after the same first designs, and the CPU time."""
    values = np.column_stack([table.truth for table in outcomes[: 2 if limited else None]])
    limit = np.quantile(values[:, 1], 0.75) if limited else None
    score, rng = scorer(values, limit), np.random.default_rng(seed)
    first, pool = rng.choice(len(values), FIRST, replace=False).tolist(), outcomes[0].pool
    began, picks = time.process_time(), optimise(pool, limit, seed, values, first, batch)
    rows = first + [next(picks) for _ in range(STEPS - FIRST)]
    seconds, rest = time.process_time() - began, np.delete(np.arange(len(values)), first)
    runs = (np.r_[first, rng.choice(rest, STEPS - FIRST, False)] for _ in range(RANDOM_RUNS))
    return score(rows), np.mean(list(map(score, runs))), seconds


def main():
    parser = arguments.parser(__doc__, seeds=12)
    parser.add_argument("pools")
    parser.add_argument("protocol", choices=["front", "limited"])
    parser.add_argument("optimisers", nargs="*", default=["askew"], help=", ".join(OPTIMISERS))
    parser.add_argument("--only", nargs="+", help="table names")
    parser.add_argument("--batch", type=int, default=1)
    given, found = arguments.parse(parser), {}
    limited = given.protocol == "limited"
    for name in given.optimisers:
        for i, outcomes in enumerate(tables.load_outcomes(given.pools, given.only)):
            if not i:
                # Imports are no part of a run's time.
                few = np.column_stack([table.truth for table in outcomes])
                next(OPTIMISERS[name](outcomes[0].pool, None, 0, few, list(range(FIRST))))
            runs = [
                replay(OPTIMISERS[name], outcomes, limited, s, given.batch) for s in given.seeds
            ]
            score, random, seconds = np.mean(runs, axis=0)
            found[name, outcomes[0].name] = {"score": score / random, "seconds": seconds}
            print(name, outcomes[0].name, f"{score / random:.3f}, {seconds:.2f} s", flush=True)
    print(pd.DataFrame(found).T.groupby(level=0).mean().round(3).to_string())


if __name__ == "__main__":
    main()
