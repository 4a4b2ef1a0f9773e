"""Whether what a study says is true: its intervals, its outliers and its advice on stopping.

python -m benchmarks.calibration PART [DATA/pools ...] [--only TABLE ...] [--seeds 10]

intervals  After 40 random results: the coverage of 90% intervals, and the harm of one typing slip.
bounds     After 32 results: coverage and width, with and without `bounds=(0, 100)`. Name the
           tables of yields with --only.
stopping   The likely gain from 8 more runs, against what the next 8 suggestions really gain.
best       How often the 90% interval of `best()` holds the true value. This needs no tables.
"""

import itertools

import numpy as np
import pandas as pd

import askew
from benchmarks import arguments, tables

RESULTS, BATCH = 40, 8
NOISES = {
    "no noise, not told": (0.0, {}),
    "noise 0.3": (0.3, {}),
    "noise 1": (1.0, {}),
    "noise 2": (2.0, {}),
    "noise 1, given": (1.0, {"noise": 1.0}),
    "noise 1, with repeats": (1.0, {"repeats": True}),
}


def _results(table, seed):
    rng = np.random.default_rng(seed)
    rows = rng.choice(len(table), RESULTS, replace=False)
    return {int(row): table.reading(row, rng.random()) for row in rows}


def _study(table, results, seed):
    study = askew.Study(table.pool, seed=seed)
    for row, value in results.items():
        study.add(row, value)
    return study


def coverage(table, seed):
    """The share of the unseen designs' readings that fall in their 90% intervals."""
    results = _results(table, seed)
    forecast = _study(table, results, seed).predict(level=0.9)
    inside = [
        np.mean((forecast.low[row] <= values) & (values <= forecast.high[row]))
        for row, values in enumerate(table.readings)
        if row not in results
    ]
    return float(np.mean(inside))


def slip(table, seed):
    """Multiply the first result of typical size or more, among those that are not 0, by 100.

    Returns whether it is flagged, and the next batch's true mean without and with the slip, less
    its repeat, both on a scale from the table's worst design (0) to its best (1).
    """
    results = _results(table, seed)
    sizes = np.abs(list(results.values()))
    position = int(np.argmax(sizes >= np.quantile(sizes[sizes > 0], 0.35)))
    row = list(results)[position]
    clean, slipped = (_study(table, results | {row: k * results[row]}, seed) for k in (1, 100))
    flagged = position in slipped.diagnose().outliers
    scaled = (table.truth - table.truth.min()) / np.ptp(table.truth)
    batches = ([t.row for t in each.ask_batch(BATCH) if t.row != row] for each in (clean, slipped))
    return float(flagged), *(scaled[rows].mean() for rows in batches)


def intervals(chosen, seeds):
    figures = {
        table.name: np.mean([(coverage(table, seed), *slip(table, seed)) for seed in seeds], axis=0)
        for table in chosen
    }
    frame = pd.DataFrame(figures, ["coverage", "slip flagged", "batch", "batch with slip"]).T
    frame.loc["mean"] = frame.mean()
    return frame.assign(kept=frame["batch with slip"] / frame["batch"])


def _coverage_and_width(table, goal, batches, seed):
    """After 32 results, of which some batches were suggested and the rest are random."""
    rng, study = np.random.default_rng(seed), askew.Study(table.pool, goal=goal, seed=seed)
    for row in rng.choice(len(table), 32 - BATCH * batches, replace=False).tolist():
        study.add(row, table.reading(row, rng.random()))
    for _ in range(batches):
        study.tell_batch({t.id: table.reading(t.row, rng.random()) for t in study.ask_batch(BATCH)})
    unseen = np.delete(np.arange(len(table)), [trial.row for trial in study.trials])
    forecast, values = study.predict(), np.array([table.readings[row][0] for row in unseen])
    low, high = forecast.low[unseen], forecast.high[unseen]
    return np.mean((low <= values) & (values <= high)), np.mean(high - low)


def bounds(chosen, seeds):
    goals = {"no bounds": "max", "bounds": askew.Outcome("max", bounds=(0, 100))}
    figures = {
        (table.name, f"{batches} batches", name): np.mean(
            [_coverage_and_width(table, goals[name], batches, seed) for seed in seeds], axis=0
        )
        for table, batches, name in itertools.product(chosen, (0, 2), goals)
    }
    return pd.DataFrame(figures, ["coverage", "width"]).T


def _gains(table, seed):
    """Stated and real, after 16, 24, 32 and 40 results, in standard deviations of the table."""
    study, rng, checks = askew.Study(table.pool, seed=seed), np.random.default_rng(seed), []
    top = -np.inf
    for batch in range(6):
        gain = study.diagnose().likely_gain if batch >= 2 else None
        trials = study.ask_batch(BATCH)
        for trial in trials:
            study.tell(trial, table.reading(trial.row, rng.random()))
        before, top = top, max(top, *table.truth[[trial.row for trial in trials]])
        if gain is not None:
            checks.append([gain.expected, gain.at_most, top - before])
    return np.reshape(checks, (-1, 3)) / table.truth.std()


def stopping(chosen, seeds):
    checks = [_gains(table, seed) for table in chosen if len(table) >= 96 for seed in seeds]
    frame = pd.DataFrame(np.vstack(checks), columns=["expected", "at_most", "real"])
    frame["held"] = frame["real"] <= frame["at_most"]
    quarters = frame.groupby(pd.qcut(frame["expected"], 4), observed=True).mean()
    return pd.concat([quarters, frame.mean().to_frame(f"{len(frame)} checks").T])


def _recommendation(noise, settings, seed):
    """After 30 suggestions on a smooth function of 2 or 4 numbers, with a spread of 1."""
    rng = np.random.default_rng(seed)
    x = rng.random((400, 2 + 2 * (seed % 2)))
    truth = np.sin(x @ rng.normal(0, 3, (x.shape[1], 6)) + rng.uniform(0, 6, 6)).sum(axis=1)
    truth /= truth.std()
    study = askew.Study(askew.Pool(x), seed=seed, **settings)
    for _ in range(10):
        for trial in study.ask_batch(3):
            study.tell(trial, truth[trial.row] + noise * rng.normal())
    named = study.best()
    return named.low - 1e-9 <= truth[named.row] <= named.high + 1e-9, named.high - named.low


def best(_, seeds):
    figures = {
        name: np.mean([_recommendation(*case, seed) for seed in seeds], axis=0)
        for name, case in NOISES.items()
    }
    return pd.DataFrame(figures, ["held", "width"]).T


def main():
    parts = {part.__name__: part for part in (intervals, bounds, stopping, best)}
    parser = arguments.parser(__doc__, seeds=10)
    parser.add_argument("part", choices=parts)
    parser.add_argument("pools", nargs="*")
    parser.add_argument("--only", nargs="+", help="table names")
    given = arguments.parse(parser)
    if given.part != "best" and not given.pools:
        parser.error(f"{given.part} needs a folder of tables")
    chosen = [t for folder in given.pools for t in tables.load(folder, given.only) if not t.smiles]
    print(parts[given.part](chosen, given.seeds).round(3).to_string())


if __name__ == "__main__":
    main()
