"""Replay askew on a measured task, given the results of its sister tasks. Lower is better.

python -m benchmarks.earlier_campaigns DATA/families [related shuffled ...] [--seeds 30]

A family's entry in pools.json also names its `task` column. Each seed makes one task the new one,
and hands over 50 random results (at most half) of each of up to three others. askew then picks 20
designs (at most half), one at a time. The score is the gap from the best design tried to the
task's best, averaged over the steps, as a share of random search's. The worst quarter of the
designs all count as equally bad.
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd

import askew
from askew.progress import track
from benchmarks import arguments, tables

STEPS, CAMPAIGNS, RESULTS = 20, 3, 50
FORMS = {
    "related": lambda values, rng: values,
    "shuffled": lambda values, rng: rng.permutation(values),
    "reversed": lambda values, rng: values.max() + values.min() - values,
    "afresh": None,
}


def families(folder):
    """Each as a table with no task column, and the rows of each task. Molecules are labels."""
    for entry in json.loads(Path(folder, "pools.json").read_text()):
        labels, task = entry["categorical"] + entry["smiles"], entry["task"]
        table = tables.read(folder, entry | {"categorical": [*labels, task], "smiles": []})
        tasks = list(table.designs.groupby(task, sort=False).indices.values())
        table.designs, table.categorical = table.designs.drop(columns=task), labels
        yield table, tasks


def replay(table, tasks, spoil, seed):
    """askew's mean gap, and random search's."""
    rng, rows = np.random.default_rng(seed), tasks[seed % len(tasks)]
    truth, steps = table.truth[rows], min(STEPS, len(rows) // 2)
    gaps = ((truth.max() - truth) / (truth.max() - np.quantile(truth, 0.25))).clip(max=1)
    pool = askew.Pool(table.designs.iloc[rows], categorical=table.categorical, log=table.log)
    study, others = askew.Study(pool, seed=seed), [task for task in tasks if task is not rows]
    sisters = [others[i] for i in rng.permutation(len(others))[:CAMPAIGNS]]
    samples = [rng.choice(task, min(RESULTS, len(task) // 2), replace=False) for task in sisters]
    for sample in samples if spoil else ():
        study.learn_from(table.designs.iloc[sample].assign(value=spoil(table.truth[sample], rng)))
    best, total = 1.0, 0.0
    while best > 0 and len(study.trials) < steps:
        trial = study.ask()
        study.tell(trial, float(truth[trial.row]))
        total += (best := min(best, gaps[trial.row]))
    rng = np.random.default_rng(seed)
    at_random = [rng.choice(gaps, steps, replace=False) for _ in range(300)]
    return total / steps, np.minimum.accumulate(at_random, axis=1).mean()


def main():
    parser = arguments.parser(__doc__, seeds=30)
    parser.add_argument("folder")
    parser.add_argument("forms", nargs="*", default=list(FORMS), help=", ".join(FORMS))
    given, scores = arguments.parse(parser), {}
    for table, tasks in families(given.folder):
        for form in given.forms:
            seeds = track(given.seeds, f"{table.name}, {form}", len(given.seeds))
            ours, theirs = np.sum([replay(table, tasks, FORMS[form], s) for s in seeds], axis=0)
            scores.setdefault(form, {})[table.name] = ours / theirs
    frame = pd.DataFrame(scores)
    frame.loc["mean"] = frame.mean()
    print(frame.round(2).to_string())


if __name__ == "__main__":
    main()
