"""AskewSampler against Optuna's GPSampler and TPESampler, each with its defaults.

    python benchmarks/optuna_samplers.py results.jsonl

Needs ioh and scikit-learn, and for GPSampler torch and greenlet. Each run is appended to the
results file as it ends, and runs already there are not repeated. Time is the CPU time spent
in the sampler, on one thread, after a short run to load its libraries.
"""

import argparse
import itertools
import json
import time
from pathlib import Path

import optuna
import pandas as pd
from optuna_problems import SUITES
from threadpoolctl import threadpool_limits

from askew.progress import track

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
    ranks = wide["best"].astype(float).rank(axis=1)
    seconds = wide["seconds"].astype(float)
    for suite in [*(name for name in SUITES if name in ranks.index), "all"]:
        rank, spent = (ranks, seconds) if suite == "all" else (ranks.loc[suite], seconds.loc[suite])
        print(f"{suite} ({len(rank)} runs each)")
        for name in rank:
            print(
                f"  {name:6} mean rank {rank[name].mean():.2f} ± {rank[name].sem():.2f}"
                f"  {spent[name].mean():6.2f} s a run"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--samplers", nargs="+", choices=SAMPLERS, default=SAMPLERS)
    parser.add_argument("--suites", nargs="+", choices=list(SUITES), default=list(SUITES))
    parser.add_argument("--bbob-seeds", type=int, default=1)
    parser.add_argument("--sklearn-seeds", type=int, default=3)
    options = parser.parse_args()
    optuna.logging.set_verbosity(optuna.logging.ERROR)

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


if __name__ == "__main__":
    main()
