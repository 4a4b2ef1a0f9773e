"""Batches in noisy mixed boxes, scored by the true value of the design that is recommended.

python -m benchmarks.noisy_boxes [askew optuna-gp ax baybe] [--only hartmann] [--batch 8]

The score is what that design falls short by, as a share of the best value. Each optimiser has its
defaults, and is not told the noise. Ax recommends by its model, and Optuna its top result. BayBE
has no recommendation, so it is given the run that its model forecasts highest.
"""

import logging
import time

import numpy as np
import pandas as pd

import askew
from benchmarks import arguments, made_up


def by_askew(case, seed, sizes):
    study = askew.Study(case.box, seed=seed)
    for size in sizes:
        study.tell_batch({trial.id: case.result(trial.params) for trial in study.ask_batch(size)})
    return study.best().params


def by_optuna(case, seed, sizes):
    import optuna

    def suggest(trial, name, factor):
        if isinstance(factor, askew.Choice):
            return trial.suggest_categorical(name, factor.levels)
        whole = isinstance(factor, askew.Integer)
        draw = trial.suggest_int if whole else trial.suggest_float
        return draw(name, factor.low, factor.high, log=factor.log)

    optuna.logging.set_verbosity(logging.ERROR)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.GPSampler(seed=seed))
    for size in sizes:
        trials = [study.ask() for _ in range(size)]
        designs = [{n: suggest(t, n, f) for n, f in case.factors.items()} for t in trials]
        for trial, params in zip(trials, designs, strict=True):
            study.tell(trial, case.result(params))
    return study.best_params


def by_ax(case, seed, sizes):
    import ax

    def parameter(name, factor):
        if isinstance(factor, askew.Choice):
            return ax.ChoiceParameterConfig(name, list(factor.levels), "str", is_ordered=False)
        kind = "int" if isinstance(factor, askew.Integer) else "float"
        scaling = "log" if factor.log else "linear"
        return ax.RangeParameterConfig(name, (factor.low, factor.high), kind, scaling=scaling)

    logging.disable(logging.WARNING)
    client = ax.Client(random_seed=seed)
    client.configure_experiment([parameter(*each) for each in case.factors.items()])
    client.configure_optimization("y")
    client.configure_generation_strategy(initialization_budget=sizes[0])
    for size in sizes:
        for number, params in client.get_next_trials(size).items():
            client.complete_trial(number, {"y": case.result(params)})
    return client.get_best_parameterization()[0]


def by_baybe(case, seed, sizes):
    import torch
    from baybe import Campaign, parameters, searchspace, targets

    def parameter(name, factor):
        if isinstance(factor, askew.Choice):
            return parameters.CategoricalParameter(name, factor.levels)
        if isinstance(factor, askew.Integer):
            return parameters.NumericalDiscreteParameter(name, range(factor.low, factor.high + 1))
        return parameters.NumericalContinuousParameter(name, (factor.low, factor.high))

    torch.manual_seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    space = searchspace.SearchSpace.from_product([parameter(*f) for f in case.factors.items()])
    campaign = Campaign(space, targets.NumericalTarget("y").to_objective())
    for size in sizes:
        runs = campaign.recommend(size)
        campaign.add_measurements(runs.assign(y=list(map(case.result, runs.to_dict("records")))))
    runs = campaign.measurements[list(case.factors)]
    return runs.loc[campaign.posterior_stats(runs)["y_mean"].idxmax()].to_dict()


OPTIMISERS = {"askew": by_askew, "optuna-gp": by_optuna, "ax": by_ax, "baybe": by_baybe}


def main():
    parser = arguments.parser(__doc__, seeds=20)
    parser.add_argument("optimisers", nargs="*", default=["askew"], help=", ".join(OPTIMISERS))
    parser.add_argument("--only", nargs="+", default=list(made_up.BY_NAME))
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--batches", type=int, default=6)
    given = arguments.parse(parser)
    for name in given.optimisers:
        for kind in given.only:
            began, gaps = time.process_time(), pd.Series(dtype=float)
            for seed in given.seeds:
                case = made_up.BY_NAME[kind](seed)
                best = OPTIMISERS[name](case, seed, [given.batch] * given.batches)
                gaps[seed] = 1 - case.truth(best) / case.top
            seconds = (time.process_time() - began) / len(gaps)
            print(
                f"{name}, {kind}: {gaps.mean():.3f} ± {gaps.sem():.3f}, {seconds:.2g} s", flush=True
            )


if __name__ == "__main__":
    main()
