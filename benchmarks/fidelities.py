"""Replay askew where it may buy a cheap or a dear measurement, or where runs have prices.

python -m benchmarks.fidelities ways DATA/fidelities [faithful shuffled flawed dear botorch]
python -m benchmarks.fidelities sisters DATA/families
python -m benchmarks.fidelities prices DATA/tradeoffs
python -m benchmarks.fidelities speed DATA/pools

ways     A dear run costs 1, and the budget is 25, of which the first 3 go on random designs that
         are measured both ways. The score is the gap from the best dear result to the table's
         best, averaged over the money spent, as a share of random search's. `shuffled` cheap
         results say nothing, and `flawed` ones make the best twentieth of the designs look
         ordinary. `dear` buys no cheap runs. `botorch` is its multi-fidelity GP and max-value
         entropy search, on faithful results.
sisters  The same, with one task of a family as the dear way and another as the cheap, at 0.1.
prices   The same score on arylation_yield_cost, for the price of 25 usual runs.
speed    Seconds for each of six suggestions, after 2,000 cheap and 20 dear results.
"""

import json
import time
from pathlib import Path

import numpy as np
import pandas as pd

import askew
from askew.errors import BudgetError
from askew.progress import track
from benchmarks import arguments, earlier_campaigns, tables

START, BUDGET, SISTER_COST = 3, 25, 0.1
FORMS = ["faithful", "shuffled", "flawed", "dear"]


def gap(truth, spent, rows, marks):
    """Averaged over these marks of money. `spent` is the total by the end of each row's run."""
    best = np.maximum.accumulate(np.r_[truth.min(), truth[rows]])
    return float(truth.max() - best[np.searchsorted(spent, marks + 1e-9)].mean())


def measured_both_ways(folder):
    for entry in json.loads(Path(folder, "pools.json").read_text()):
        dear, cheap = (tables.read(folder, entry | {"target": way}) for way in ("dear", "cheap"))
        yield dear, cheap.truth, entry["cheap_cost"]


def sisters(folder):
    """The two tasks of each family that share most designs."""
    for table, tasks in earlier_campaigns.families(folder):
        frames = [table.designs.iloc[rows].assign(y=table.truth[rows]) for rows in tasks[:6]]
        pairs = (a.merge(b, on=[*table.designs]) for i, a in enumerate(frames) for b in frames[:i])
        both = max(pairs, key=len).sample(frac=1, random_state=0)[:1_000]
        if len(both) >= 3 * BUDGET:
            kinds = table.numeric, table.categorical, [], table.log
            designs, dear = both[[*table.designs]].reset_index(drop=True), both[["y_x"]].to_numpy()
            yield (
                tables.Table(table.name, designs, list(dear), *kinds),
                both.y_y.to_numpy(),
                SISTER_COST,
            )


def by_askew(table, cheap, cost, first, seed):
    """Each run's row, and whether it is dear."""
    ways = {"fidelities": {"cheap": cost, "dear": 1}, "budget": BUDGET + START * cost}
    study = askew.Study(table.pool, seed=seed, **({} if cheap is None else ways))
    for row in first:
        if cheap is not None:
            study.add(row, cheap[row], fidelity="cheap")
        study.add(row, table.truth[row])
    while True:
        trial = study.ask()
        yield trial.row, (dear := trial.fidelity != "cheap")
        study.tell(trial, (table.truth if dear else cheap)[trial.row])


def by_botorch(table, cheap, cost, first, seed):
    import torch
    from botorch.acquisition import InverseCostWeightedUtility, qMultiFidelityMaxValueEntropy
    from botorch.exceptions import ModelFittingError
    from botorch.fit import fit_gpytorch_mll
    from botorch.models import SingleTaskMultiFidelityGP
    from botorch.models.cost import AffineFidelityCostModel
    from gpytorch.mlls import ExactMarginalLogLikelihood

    torch.manual_seed(seed)
    x = pd.get_dummies(table.designs, columns=table.categorical).to_numpy(float)
    x = (x - x.min(axis=0)) / np.maximum(np.ptp(x, axis=0), 1e-12)
    (size, width), results = x.shape, np.r_[cheap, table.truth]
    every = torch.tensor(np.c_[np.tile(x, (2, 1)), np.repeat([0.0, 1.0], size)])
    run = [*first, *(size + row for row in first)]
    price = InverseCostWeightedUtility(AffineFidelityCostModel({width: 1 - cost}, cost))
    while True:
        model = SingleTaskMultiFidelityGP(
            every[run], torch.tensor(results[run, None]), data_fidelities=[width]
        )
        try:
            fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model))
        except ModelFittingError:
            model.eval()
        worth = qMultiFidelityMaxValueEntropy(
            model,
            every[size:],
            num_fantasies=4,
            num_y_samples=32,
            cost_aware_utility=price,
            project=lambda points: torch.cat([points[..., :-1], points[..., -1:] * 0 + 1], -1),
        )
        with torch.no_grad():
            scores = worth(every[:, None]).numpy()
        scores[run] = -np.inf
        run.append(int(scores.argmax()))
        yield run[-1] % size, run[-1] >= size


def replay(table, cheap, cost, form, seed):
    """The gap, and random search's."""
    rng, truth = np.random.default_rng(seed), table.truth
    first, cheap = rng.choice(len(truth), START, replace=False).tolist(), cheap.copy()
    if form == "shuffled":
        cheap = rng.permutation(cheap)
    if form == "flawed":
        top = truth >= np.quantile(truth, 0.95)
        cheap[top] = rng.choice(cheap[~top], top.sum())
    player = by_botorch if form == "botorch" else by_askew
    runs = player(table, None if form == "dear" else cheap, cost, first, seed)
    money, rows, spent = START, list(first), [START] * START
    while money <= BUDGET - 1 and truth[rows].max() < truth.max():
        row, dear = next(runs)
        money += 1 if dear else cost
        rows, spent = rows + [row] * dear, spent + [money] * dear
    marks, rest = np.arange(START + 1, BUDGET + 1), np.setdiff1d(np.arange(len(truth)), first)
    draws = (np.r_[first, rng.choice(rest, BUDGET - START, replace=False)] for _ in range(200))
    at_random = [gap(truth, np.arange(1, BUDGET + 1), each, marks) for each in draws]
    return gap(truth, spent, rows, marks), np.mean(at_random)


def ways(problems, forms, seeds):
    scores, errors = {}, {}
    for table, cheap, cost in problems:
        for form in (form for form in forms if form != "botorch" or not table.smiles):
            rounds = track(seeds, f"{table.name}, {form}", len(seeds))
            ours, theirs = np.transpose([replay(table, cheap, cost, form, s) for s in rounds])
            scores.setdefault(form, {})[table.name] = ours.sum() / theirs.sum()
            errors.setdefault(form, []).append(ours / theirs.mean())
        scores.setdefault("correlation", {})[table.name] = np.corrcoef(table.truth, cheap)[0, 1]
    frame = pd.DataFrame(scores)
    frame.loc["mean"] = frame.mean()
    frame.loc["error"] = {
        f: np.mean(e, axis=0).std() / len(seeds) ** 0.5 for f, e in errors.items()
    }
    print(frame.round(3).to_string())


def prices(folder, seeds):
    ((yields, costs),) = tables.load_outcomes(folder, ["arylation_yield_cost"])
    truth, price = yields.truth, -costs.truth
    budget = BUDGET * price.mean()
    marks = np.linspace(START + 1, BUDGET, BUDGET - START) / BUDGET * budget
    priced = askew.Pool(yields.designs.assign(price=price), categorical=yields.categorical)

    def score(rows):
        return gap(truth, price[rows].cumsum(), rows, marks)

    def played(study):
        rows = []
        while price[rows].sum() < budget and truth[rows].max(initial=0) < truth.max():
            try:
                rows.append((trial := study.ask()).row)
            except BudgetError:
                break
            study.tell(trial, truth[trial.row])
        return score(rows)

    rng = np.random.default_rng(0)
    at_random = np.mean([score(rng.permutation(len(truth))[:200]) for _ in range(500)])
    for name, made in {
        "ignoring prices": lambda seed: askew.Study(yields.pool, seed=seed),
        "heeding them": lambda seed: askew.Study(priced, cost="price", budget=budget, seed=seed),
    }.items():
        gaps = np.array([played(made(seed)) for seed in seeds]) / at_random
        print(f"{name}: {gaps.mean():.3f} ± {gaps.std() / len(gaps) ** 0.5:.3f}")


def speed(folder):
    for table in tables.load(folder, ["buchwald_hartwig", "enamine10k"]):
        rng, study = (
            np.random.default_rng(0),
            askew.Study(table.pool, fidelities={"cheap": 0.05, "dear": 1}),
        )
        rows, truth = rng.choice(len(table), 2_000, replace=False).tolist(), table.truth
        for row in rows:
            study.add(row, truth[row] + rng.normal(0, truth.std() / 3), fidelity="cheap")
        for row in rows[:20]:
            study.add(row, truth[row])
        times = []
        for _ in range(6):
            began = time.process_time()
            trial = study.ask()
            times.append(f"{time.process_time() - began:.2f} s")
            study.tell(trial, truth[trial.row])
        print(f"{table.name}, {len(table):,} rows:", ", ".join(times))


def main():
    parser = arguments.parser(__doc__, seeds=40)
    parser.add_argument("what", choices=["ways", "sisters", "prices", "speed"])
    parser.add_argument("folder")
    parser.add_argument("forms", nargs="*", default=FORMS)
    given = arguments.parse(parser)
    if given.what == "prices":
        prices(given.folder, given.seeds)
    elif given.what == "speed":
        speed(given.folder)
    else:
        problems = measured_both_ways if given.what == "ways" else sisters
        ways(problems(given.folder), given.forms, given.seeds)


if __name__ == "__main__":
    main()
