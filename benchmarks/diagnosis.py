"""How often a diagnosis is right.

python -m benchmarks.diagnosis PART [DATA] [--seeds 30]

rates     false alarms, and flaws noticed, where the truth is known
ceiling   what no test can beat on those flaws
errors    how well the estimate of the model's error tracks the truth
classes   refutations of a proved policy's class, right and wrong
traps     drift, false and real, under heavy-tailed noise
alarms    false alarms in other circumstances
tables    outliers, verdicts and the chance of a better row, on measured tables
"""

import argparse
import itertools
import warnings
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logsumexp

import askew
from askew.diagnosis.diagnosis import analysis_of
from askew.simulate import misspecified, problem
from benchmarks import diagnosis_problems as problems
from benchmarks.tables import load

NOISE = 0.1
DEVIATIONS = ("spike", "ripple", "step", "wrong-kernel")
FIXED = ("ordinary", "well-specified", "narrow-peak", "hidden-action", "many-axes")


def cries(study):
    return bool(study.diagnose().findings)


def share(space, truth, flaw, seeds, **sizes):
    drawn = (problems.draw(space, truth, flaw, seed, **sizes) for seed in seeds)
    return np.mean([cries(problems.study_of(*each)) for each in drawn])


def rates(arguments):
    for flaw in arguments.flaws:
        seeds = range(arguments.seeds * (2 if flaw == "none" else 1))
        for truth in problems.TRUTHS:
            found = {space: share(space, truth, flaw, seeds) for space in problems.SPACES}
            cells = "  ".join(f"{space}: {rate:4.0%}" for space, rate in found.items())
            print(f"{flaw:<10}{truth:<9}{cells}  all: {np.mean([*found.values()]):.1%}", flush=True)


def best_possible(space, flaw, seed, draws=2_000):
    """The power at 5% of the likelihood ratio test, which is the most powerful there is.

    It is told the kernel, the noise, and the flaw's kind, size and column: all but a step's place.
    """
    rng = np.random.default_rng(seed)
    pool, rows = problems.layout(space, rng)
    gram = problems.prior_gram(pool, rng)
    gram /= (np.linalg.cholesky(gram) @ rng.normal(size=len(pool))).var()
    root = np.linalg.cholesky(gram + np.diag(NOISE**2 / np.bincount(rows)))
    clean, flawed = rng.normal(size=(2, draws, len(pool)))
    if flaw == "offsets":
        extra = (3 * NOISE / np.linalg.svd(root, compute_uv=False)) ** 2
        flawed *= np.sqrt(1 + extra)
        scores = [z**2 @ (extra / (1 + extra)) for z in (clean, flawed)]
    else:
        height = (3 if flaw == "step" else 6) * NOISE
        steps = np.linalg.solve(root, height * (pool.points[:, :1] > np.linspace(0.25, 0.75, 200)))
        flawed += steps.T[rng.integers(200, size=draws)]
        scores = [
            logsumexp(z @ steps - (steps**2).sum(axis=0) / 2, axis=1) for z in (clean, flawed)
        ]
    return np.mean(scores[1] > np.quantile(scores[0], 0.95))


def ceiling(arguments):
    for flaw in ("step", "tall step", "offsets"):
        powers = {
            space: np.mean([best_possible(space, flaw, seed) for seed in range(arguments.seeds)])
            for space in problems.SPACES
        }
        cells = (f"{space}: {power:4.0%}" for space, power in powers.items())
        print(f"{flaw:<10}", *cells, sep="  ", flush=True)


def sampled(pool, truth, noise, seed, chooser, repeats=True):
    """A study of 40 results. Without `repeats`, it cannot tell the noise."""
    rng, study = np.random.default_rng(seed), askew.Study(pool, repeats=repeats, seed=seed)
    if chooser == "random":
        rows = rng.permutation(len(pool))[: 30 if repeats else 40]
        for row in np.r_[rows, rng.choice(rows, 40 - len(rows))]:
            study.add(row, truth[row] + noise * rng.normal())
    while len(study.trials) < 40:
        for trial in study.ask_batch(5):
            study.tell(trial, truth[trial.row] + noise * rng.normal())
    return study


def judged(study, truth, noise):
    """The estimate, and the true error: at the measured designs, each left out, and at the rest."""
    found, rows = study.diagnose(), np.array([trial.row for trial in study.trials])
    estimate, left_out = found.error_estimate, analysis_of(found).left_out
    run, first = np.unique(rows, return_index=True)
    misses = {
        "measured": left_out.predicted[first] - truth[run],
        "untried": np.delete(study.predict().mean - truth, run),
    }
    added = noise**2 * estimate.includes_noise
    true = {at: np.sqrt(np.mean(m**2) + added) if len(m) else np.nan for at, m in misses.items()}
    return asdict(estimate) | true | {"spread": truth.std()}


def errors(arguments):
    seeds, cases = range(max(arguments.seeds // 15, 1)), []
    for seed, name in enumerate(len(seeds) * FIXED):
        cases.append(("fixed", problem(name), seed))
    for seed, (name, size) in enumerate(
        len(seeds) * list(itertools.product(DEVIATIONS, (0.03, 0.1, 0.3, 1)))
    ):
        cases.append(("misspecified", misspecified(name, size, seed=seed), seed))
    cases = [(kind, askew.Pool(p.actions, log=[]), p.values, p.noise, s) for kind, p, s in cases]
    for seed, table in enumerate(len(seeds) * load(arguments.data / "more_pools")):
        if not table.smiles and len(table) <= 5_000:
            cases.append(("tables", table.pool, table.truth, 0.2 * table.truth.std(), seed))
    rows = []
    for kind, pool, truth, noise, seed in cases:
        for chooser, repeats in (("random", True), ("random", False), ("auto", True)):
            study = sampled(pool, truth, noise, seed, chooser, repeats)
            rows.append(judged(study, truth, noise) | {"problems": kind, "chooser": chooser})
    for group, frame in pd.DataFrame(rows).groupby(["problems", "chooser"]):
        for at in ("measured", "untried"):
            part = frame.dropna(subset=at)
            ratios = (part["size"] / part[at]).quantile([0.1, 0.5, 0.9]).round(2).tolist()
            ranks = (part["size"] / part["spread"]).corr(part[at] / part["spread"], "spearman")
            held = part[at].between(part["low"], part["high"]).mean()
            print(
                *group,
                f"{at}: {len(part)} studies, estimate/truth {ratios},",
                f"rank correlation {ranks:.2f}, held {held:.0%},",
                f"too low {(part[at] > part['high']).mean():.0%}",
            )


def classes(arguments):
    """GP-UCB is told the kernel, the norm and the noise of 0.1, and plays 300 rounds."""
    for size in (0, 0.1, 0.3, 1):
        rows = []
        for seed in range(arguments.seeds * (1 if size else 2)):
            truth = misspecified(DEVIATIONS[seed % 4], size, seed=seed)
            options, rng = {"kernel": truth.kernel, "norm_bound": 1}, np.random.default_rng(seed)
            pool = askew.Pool(truth.actions, log=[])
            study = askew.Study(pool, "max", "total", "gp-ucb", options, truth.noise)
            for _ in range(30):
                for trial in study.ask_batch(10):
                    study.tell(trial, truth.values[trial.row] + truth.noise * rng.normal())
            found = study.diagnose()
            bound = found.epsilon_lower or 0
            wrong = bound > 0 and bound > truth.true_epsilon()
            rows.append((found.status == "misfit", bound > 0, wrong, found.coverage))
        shares = pd.DataFrame(rows, columns=["refuted", "certified", "overstated", "coverage"])
        print(f"ε = {size}, {len(rows)} runs:", shares.mean().round(2).to_dict(), flush=True)


def traps(arguments):
    """Each run has 3,000 rounds. A real shift is three times the usual noise."""
    for name, shift in itertools.product(problems.TRAPS, (0, 0.15)):
        runs = range(arguments.seeds // (2 if shift else 1) // (2 if name == "two-peaks" else 1))
        played = (problems.play(name, problems.PLAYERS[s % 3], s, shift=shift) for s in runs)
        found = [problems.study_of(*each, aim="total").diagnose() for each in played]
        drifts = sum(each.status == "drift" for each in found)
        suspects = np.mean([len(each.outliers) for each in found])
        print(
            f"{name}, shift {shift}: {drifts} of {len(runs)}; {suspects:.1f} suspects", flush=True
        )


def alarms(arguments):
    cases = {
        "20 results": {"designs": 15, "results": 20},
        "40 results, no replicates": {"designs": 40, "results": 40},
        "noise as large as the signal": {"designs": 40, "results": 60, "noise": 1.0},
        "noise of 2% of the signal": {"designs": 40, "results": 60, "noise": 0.02},
    }
    seeds = range(arguments.seeds // 2)
    for name, sizes in cases.items():
        found = [
            share(s, t, "none", seeds, **sizes) for s in problems.SPACES for t in problems.TRUTHS
        ]
        print(f"{name}: {np.mean(found):.1%} of {len(found) * len(seeds)}", flush=True)
    looks = np.array([campaign(seed) for seed in range(arguments.seeds)])
    print(f"campaigns: {looks.mean():.1%} of looks, {looks.any(axis=1).mean():.0%} of {len(looks)}")


def campaign(seed):
    """The policy's own choices on a noisy smooth function, checked after each of ten rounds."""
    rng = np.random.default_rng(seed)
    pool, _ = problems.layout("12"[seed % 2], rng, 200, 200)
    truth = problems.ordinary(pool, rng)
    study = askew.Study(pool, repeats=True, seed=seed)
    looks = []
    for _ in range(10):
        for trial in study.ask_batch(6):
            study.tell(trial, truth[trial.row] / truth.std() + 0.5 * rng.normal())
        looks.append(cries(study))
    return looks


def tables(arguments):
    """Each seed gives one study of 40 random designs, and one that the policy takes to 60."""
    chances, rows = [], []
    for table in (table for table in load(arguments.data / "pools") if not table.smiles):
        pool, truth, readings = table.pool, table.truth, table.readings
        for seed in range(arguments.seeds // 3):
            rng = np.random.default_rng(seed)
            reading = np.array([rng.choice(r) for r in readings])
            run = rng.choice(len(pool), 40, replace=False)
            study = problems.study_of(pool, run, reading[run])
            found = study.diagnose()
            rows.append(
                {"table": table.name, "flags": len(found.outliers), "skill": found.skill}
                | {status: found.status == status for status in ("misfit", "drift", "no signal")}
            )
            study = problems.study_of(pool, run[:10], reading[run[:10]])
            for round in range(10):
                for trial in study.ask_batch(5):
                    study.tell(trial, reading[trial.row])
                if round % 3 == 0:
                    best = truth[[trial.row for trial in study.trials]].max()
                    chances.append((study.diagnose().chance_of_better, truth.max() > best))
            rows[-1]["flags later"] = len(study.diagnose().outliers)
    frame = pd.DataFrame(rows)
    by_table = frame.groupby("table").mean()
    by_table.loc["mean"] = by_table.mean()
    print(by_table.round(2).to_string())
    stated = pd.DataFrame(chances, columns=["stated", "true"])
    bins = pd.cut(stated["stated"], [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1], include_lowest=True)
    print(stated.groupby(bins, observed=True).agg(["mean", "size"]).round(2).to_string())
    brier = ((stated["stated"] - stated["true"]) ** 2).mean()
    print(f"Brier score {brier:.3f}; for the base rate, {stated['true'].var(ddof=0):.3f}")


if __name__ == "__main__":
    every = rates, ceiling, errors, classes, traps, alarms, tables
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("data", type=Path, nargs="?", help="the data folder, for errors and tables")
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--flaws", nargs="+", choices=problems.FLAWS, default=problems.FLAWS)
    chosen = parser.parse_args()
    if chosen.part in ("errors", "tables") and chosen.data is None:
        parser.error(f"{chosen.part} needs the data folder")
    warnings.simplefilter("ignore", askew.AskewWarning)
    parts[chosen.part](chosen)
