"""What a study teaches: its forecasts under aim="learn", and the windows that it gives.

python -m benchmarks.learning PART [DATA/pools ...] [--held-out] [--seeds 6]

forecasts  After 40 runs in batches of 8, the error of the forecasts of a table's other designs, as
a share of that after random runs. The model is the same for each way of choosing. windows    After
48 runs of the made-up couplings and coatings, under a limit on each outcome: how often a window is
truly in spec throughout, and its share of the largest true one's volume.
"""

import numpy as np
import pandas as pd

import askew
from askew.errors import TrialError
from benchmarks import arguments, made_up, tables

RUNS, BATCH = 40, 8


def _rows(table, way, seed):
    study = askew.Study(table.pool, aim="learn", seed=seed)
    if way == "random":
        return np.random.default_rng(seed).choice(len(table), RUNS, replace=False).tolist()
    if way == "space-filling":
        return [trial.row for trial in study.ask_batch(RUNS)]
    for _ in range(RUNS // BATCH):
        study.tell_batch({t.id: float(table.truth[t.row]) for t in study.ask_batch(BATCH)})
    return [trial.row for trial in study.trials]


def forecast_error(table, way, seed):
    study, rows = askew.Study(table.pool, aim="learn"), _rows(table, way, seed)
    for row in rows:
        study.add(row, float(table.truth[row]), confirmed=True)
    return np.sqrt(np.mean(np.delete(study.predict().mean - table.truth, rows) ** 2))


def forecasts(chosen, seeds):
    ways = "random", "space-filling", "learn"
    errors = pd.DataFrame(
        [[np.mean([forecast_error(t, way, s) for s in seeds]) for way in ways] for t in chosen],
        columns=ways,
    )
    for way in ways[:2]:
        shares = errors["learn"] / errors[way]
        ahead = f"ahead on {(shares < 1).sum()} of {len(shares)}"
        print(f"Against {way}: {np.exp(np.log(shares).mean()):.3f}, {ahead}")


def _worst(case, window, limits):
    """The most by which a design in the window misses a limit, in units of its noise."""
    rng = np.random.default_rng(0)
    shares = np.clip(rng.random((300, len(window))) * 3 - 1, 0, 1)
    designs = [
        {
            n: lo if lo == hi else lo + s * (hi - lo)
            for s, (n, (lo, hi)) in zip(row, window.items(), strict=True)
        }
        for row in shares
    ]
    return max(
        max((limits[0] - case.truth(d)) / case.noise, (case.side(d) - limits[1]) / 0.05)
        for d in designs
    )


def _volume(case, window):
    shares = [
        (np.log(high / low) / np.log(f.high / f.low) if f.log else (high - low) / (f.high - f.low))
        for name, (low, high) in window.items()
        if isinstance(f := case.factors[name], askew.Real)
    ]
    return np.prod(shares)


def _largest(case, window, limits):
    """A true window that is grown from this one, a fiftieth of a range at a time."""
    ends = {name: list(pair) for name, pair in window.items()}
    open_ends = [
        (n, side) for n in ends for side in (0, 1) if isinstance(case.factors[n], askew.Real)
    ]
    while open_ends:
        name, side = open_ends.pop(0)
        f, was, sign = case.factors[name], ends[name][side], 2 * side - 1
        moved = (
            was * (f.high / f.low) ** (sign / 50) if f.log else was + sign * (f.high - f.low) / 50
        )
        ends[name][side] = min(max(moved, f.low), f.high)
        if ends[name][side] != was and _worst(case, ends, limits) <= 0:
            open_ends.append((name, side))
        else:
            ends[name][side] = was
    return ends


def window_trial(case, aim, seed):
    designs = [design.params for design in case.box.designs_at(case.box.sample(2_000, seed))]
    limits = 0.55 * case.top, case.side(max(designs, key=case.truth))
    goal = {"y": askew.Outcome("max", at_least=limits[0]), "side": askew.Outcome(at_most=limits[1])}
    study = askew.Study(case.box, goal, aim, seed=seed)
    for _ in range(6):
        for trial in study.ask_batch(BATCH):
            side = case.side(trial.params) + case.rng.normal(0, 0.05)
            study.tell(trial, {"y": case.result(trial.params), "side": side})
    try:
        window = study.window()
    except TrialError:
        return {"given": 0}
    worst, true = _worst(case, window, limits), _volume(case, _largest(case, window, limits))
    share = _volume(case, window) / true if true else np.nan
    return {"given": 1, "in spec": worst <= 0, "within the noise": worst <= 1, "volume": share}


def windows(_, seeds):
    for aim in ("best", "learn"):
        cases = (
            (kind(seed), seed) for kind in (made_up.Coupling, made_up.Coating) for seed in seeds
        )
        found = pd.DataFrame([window_trial(case, aim, seed) for case, seed in cases], dtype=float)
        print(aim, found.mean().round(2).to_dict(), f"median volume {found.volume.median():.2f}")


def main():
    parts = {part.__name__: part for part in (forecasts, windows)}
    parser = arguments.parser(__doc__, seeds=6)
    parser.add_argument("part", choices=parts)
    parser.add_argument("pools", nargs="*")
    parser.add_argument("--held-out", dest="only", action="store_const", const=tables.HELD_OUT)
    given = arguments.parse(parser)
    every = (t for folder in given.pools for t in tables.load(folder, given.only))
    parts[given.part]([t for t in every if not t.smiles and len(t) >= 2 * RUNS], given.seeds)


if __name__ == "__main__":
    main()
