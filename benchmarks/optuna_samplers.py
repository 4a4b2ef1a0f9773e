"""AskewSampler against Optuna's GPSampler and TPESampler, each with its defaults.

python -m benchmarks.optuna_samplers ranks results.jsonl
python -m benchmarks.optuna_samplers failures   (the best designs lie beside ones that all fail)
python -m benchmarks.optuna_samplers ball       (a constraint that 0.5% of the box meets)

Needs the `peers` extra. For `ranks`, each run is appended to the results file as it ends, and runs
already there are not repeated. Time is the CPU time spent in the sampler, on one thread, after a
short run to load its libraries.
"""

import argparse
import itertools
import json
import time
from pathlib import Path

import numpy as np
import optuna
import pandas as pd
from threadpoolctl import threadpool_limits

from askew.progress import track
from benchmarks.optuna_problems import BALL_OPTIMUM, SUITES, beside_failures, within_ball

TRIALS = 100
SAMPLERS = ("askew", "gp", "tpe")
KEYS = ("suite", "problem", "seed", "sampler")
HOOKS = (
    "before_trial",
    "infer_relative_search_space",
    "sample_relative",
    "sample_independent",
    "after_trial",
)


def make_sampler(name, seed):
    if name == "askew":
        from askew.integrations.optuna import AskewSampler

        return AskewSampler(seed=seed)
    return {"gp": optuna.samplers.GPSampler, "tpe": optuna.samplers.TPESampler}[name](seed=seed)


def run(sampler, objective, trials=TRIALS):
    spent = []

    def timed(method):
        def call(*arguments, **options):
            start = time.process_time()
            answer = method(*arguments, **options)
            spent.append(time.process_time() - start)
            return answer

        return call

    for name in HOOKS:
        setattr(sampler, name, timed(getattr(sampler, name)))
    study = optuna.create_study(sampler=sampler)
    study.optimize(objective, n_trials=trials)
    return {"seconds": sum(spent), "values": [trial.value for trial in study.trials]}


def report(records):
    """Ranks by the best value found, on the problems and seeds that every sampler has run."""
    runs = pd.DataFrame(records).assign(best=lambda frame: frame["values"].map(min))
    wide = runs.pivot(index=["suite", "problem", "seed"], columns="sampler").dropna()
    places = wide["best"].astype(float).rank(axis=1)
    seconds = wide["seconds"].astype(float)
    for suite in [*(name for name in SUITES if name in places.index), "all"]:
        rank, spent = (f if suite == "all" else f.loc[suite] for f in (places, seconds))
        print(f"{suite} ({len(rank)} runs each)")
        for name in rank:
            print(
                f"  {name:6} mean rank {rank[name].mean():.2f} ± {rank[name].sem():.2f}"
                f"  {spent[name].mean():6.2f} s a run"
            )


def failures(options):
    for name in options.samplers:
        failed, best = [], []
        for seed in range(5):
            study = optuna.create_study(sampler=make_sampler(name, seed))
            study.optimize(beside_failures, n_trials=50, catch=MemoryError)
            failed += [trial.value is None for trial in study.trials[15:]]
            best.append(study.best_value)
        print(f"{name:6} {np.mean(failed):.0%} fail after the 15th, best {np.median(best):.3f}")


def ball(options):
    for name in options.samplers:
        gaps = []
        for seed in range(10):
            study = optuna.create_study(sampler=make_sampler(name, seed))
            study.optimize(within_ball, n_trials=80)
            inside = [trial.value for trial in study.trials if trial.constraints["ball"] <= 0]
            gaps += [min(inside) - BALL_OPTIMUM] if inside else []
        print(f"{name:6} inside in {len(gaps)} of 10 runs, short by", np.sort(gaps).round(4))


def ranks(options):
    options.results.touch()
    records = list(map(json.loads, options.results.read_text().splitlines()))
    done = {tuple(record[key] for key in KEYS) for record in records}
    jobs = [
        job
        for suite in options.suites
        for seed in range(options.sklearn_seeds if suite == "sklearn" else options.bbob_seeds)
        for job in itertools.product([suite], SUITES[suite], [seed], options.samplers)
        if job not in done
    ]
    for name in {job[-1] for job in jobs}:
        run(make_sampler(name, 0), SUITES["bbob-2"]["f1"](0), trials=15)
    with threadpool_limits(1), options.results.open("a") as results:
        for job in track(jobs, "Running", len(jobs)):
            suite, problem, seed, name = job
            record = run(make_sampler(name, seed), SUITES[suite][problem](seed))
            records.append({**dict(zip(KEYS, job, strict=True)), **record})
            print(json.dumps(records[-1]), file=results, flush=True)
    report(records)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parts = {part.__name__: part for part in (ranks, failures, ball)}
    parser.add_argument("part", choices=parts)
    parser.add_argument("results", type=Path, nargs="?", default=Path("results.jsonl"))
    parser.add_argument("--samplers", nargs="+", choices=SAMPLERS, default=SAMPLERS)
    parser.add_argument("--suites", nargs="+", choices=list(SUITES), default=list(SUITES))
    parser.add_argument("--bbob-seeds", type=int, default=1)
    parser.add_argument("--sklearn-seeds", type=int, default=3)
    options = parser.parse_args()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    parts[options.part](options)


if __name__ == "__main__":
    main()
