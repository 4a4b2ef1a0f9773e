"""How often what askew says is true, in its own campaigns of six batches of eight.

python -m benchmarks.audit PART [DATA/corpus ...] [--held-out] [--seeds 30]

tables   Measured tables, which have no slips
boxes    The made-up couplings and coatings
limits   The same, under a noisy limit that rules out the best designs
chances  The same, where a run only passes or fails
"""

from collections import defaultdict

import numpy as np

import askew
from benchmarks import arguments, made_up, tables

BATCH, BATCHES = 8, 6
KINDS = made_up.Coupling, made_up.Coating


def batches(study, measure, count=BATCHES):
    """Yields each batch's trials, with their results."""
    for _ in range(count):
        yield [study.tell(trial, measure(trial)) for trial in study.ask_batch(BATCH)]


def each_batch(note, study, trials, truth, span):
    """`truth` takes a trial or a recommendation."""
    for trial in (trial for trial in trials if trial.low is not None):
        note("A suggestion's 90% interval holds its result", trial.low <= trial.value <= trial.high)
        note("  its width, over the outcome's range", (trial.high - trial.low) / span)
    run = list(map(truth, study.trials))
    poor = truth(study.best()) < (np.median(run) + max(run)) / 2
    note("The design named best is under halfway from the median run to the best", poor)
    note("A right result is doubted", bool(study.diagnose().outliers))


def on_table(note, table, seed):
    def truth(design):
        return float(table.truth[design.row])

    study = askew.Study(table.pool, seed=seed)
    for trials in batches(study, truth, min(BATCHES, len(table) // 2 // BATCH)):
        each_batch(note, study, trials, truth, np.ptp(table.truth))


def in_box(note, case, seed):
    study, stopped = (
        askew.Study(case.box, askew.Outcome("max", bounds=case.bounds), seed=seed),
        False,
    )
    for trials in batches(study, lambda trial: case.result(trial.params)):
        each_batch(note, study, trials, lambda design: case.truth(design.params), 100)
        true = case.truth((best := study.best()).params)
        note("The best design's 90% interval holds its true value", best.low <= true <= best.high)
        if not stopped and (stopped := study.diagnose().stop):
            note("The first advice to stop comes with over 10 points left", case.top - true > 10)
    if case.top - true <= 3:
        note("A campaign that ends within 3 points was told to stop", stopped)


def under_limit(note, case, seed):
    designs = [design.params for design in case.box.designs_at(case.box.sample(4_000, seed))]
    limit = 0.8 * case.side(max(designs, key=case.truth))
    attainable = max(case.truth(params) for params in designs if case.side(params) <= limit)
    study = askew.Study(case.box, {"y": "max", "side": askew.Outcome(at_most=limit)}, seed=seed)

    def measure(trial):
        side = case.side(trial.params) + case.rng.normal(0, 0.15)
        return {"y": case.result(trial.params), "side": side}

    *_, _ = batches(study, measure)
    best = study.best()
    note("The best design truly meets the limit", case.side(best.params) <= limit)
    note("  its stated chance", best.chance)
    note("  its share of the attainable", case.truth(best.params) / attainable)


def by_chance(note, case, seed):
    def chance(design):
        return case.truth(design.params) / 125

    study = askew.Study(case.box, askew.Outcome("max", binary=True), seed=seed)
    *_, _ = batches(study, lambda trial: float(case.rng.random() < chance(trial)))
    best = study.best()
    note(
        "The best design's 90% interval holds its true chance",
        best.low <= chance(best) <= best.high,
    )
    note("  its width", best.high - best.low)


PARTS = {"tables": on_table, "boxes": in_box, "limits": under_limit, "chances": by_chance}


def audit(part, seeds, chosen=()):
    """For each statement, every time that it was made."""
    found = defaultdict(list)
    for seed in seeds:
        for case in chosen if part == "tables" else (kind(seed) for kind in KINDS):
            PARTS[part](lambda statement, value: found[statement].append(value), case, seed)
    return found


def main():
    parser = arguments.parser(__doc__, seeds=30)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("pools", nargs="*")
    parser.add_argument("--held-out", action="store_true", help="only tables that tuned nothing")
    given = arguments.parse(parser)
    only = tables.HELD_OUT if given.held_out else None
    chosen = [t for folder in given.pools for t in tables.load(folder, only) if not t.smiles]
    for statement, values in audit(given.part, given.seeds, chosen).items():
        print(f"{np.mean(values):.3f} of {len(values):<6}{statement}")


if __name__ == "__main__":
    main()
