"""The work that `speed` times. Each function prepares a case, and returns the call to be timed."""

import numpy as np

import askew
from benchmarks import optimisers, quality, tables


def surface(x, rng):
    """Hills of different widths along every column, with an interaction and a little noise."""
    waves = np.sin(x * np.linspace(2, 7, x.shape[1]) + np.arange(x.shape[1])).sum(axis=1)
    return waves + 2 * x[:, 0] * x[:, 1] + 0.05 * rng.normal(size=len(x))


def campaigns(optimiser, pools, steps=quality.STEPS):
    chosen = tables.load(pools, ["direct_arylation", "crossed_barrel", "hpo_svm"])
    make = optimisers.BY_NAME[optimiser]
    quality.replay(make, chosen[1], 1, quality.FIRST, 1, quality.FIRST + 2)
    return lambda: [quality.replay(make, table, 0, quality.FIRST, 1, steps) for table in chosen]


def _pool_and_results(rows, results):
    rng = np.random.default_rng(0)
    x = rng.random((rows, 8))
    return x, surface(x[:results], rng)


def _study(x, values):
    study = askew.Study(askew.Pool(x))
    for row, value in enumerate(values):
        study.add(row, value)
    return study


def pick(rows, results, batch=1):
    """The fit is timed too."""
    _study(*_pool_and_results(50, 10)).ask()
    study = _study(*_pool_and_results(rows, results))
    return lambda: study.ask_batch(batch)


def pick_botorch(rows, results):
    """The fit is not timed."""
    import torch
    from botorch.optim import optimize_acqf_discrete

    x, values = _pool_and_results(rows, results)
    improvement = optimisers.botorch_improvement(x[:results], values)
    return lambda: optimize_acqf_discrete(improvement, 1, torch.from_numpy(x[results:]))


def multiply(flops):
    """That many operations, at the rate of a large matrix product."""
    side = round((flops / 2 / 20) ** (1 / 3))
    a, b, out = np.random.default_rng(0).random((3, side, side))
    np.matmul(a, b, out=out)
    return lambda: [np.matmul(a, b, out=out) for _ in range(20)]


def _bandit(actions):
    rng = np.random.default_rng(0)
    x, kernel = rng.random((actions, 3)), askew.kernels.Matern(2.5, 0.5)
    return x, kernel, kernel(x, x[:5]) @ [0.5, -0.4, 0.3, 0.4, -0.3], rng


def rounds(name, actions, count):
    x, kernel, truth, rng = _bandit(actions)
    if name == "phased":
        policy = askew.policies.PhasedUncertaintySampling(x, kernel, 1.0, 0.1)
    else:
        policy = askew.policies.ECGPUCB(x, kernel, 1.0, 0.1, epsilon=0.05)

    def play():
        for _ in range(count):
            action = policy.select()
            policy.update(action, truth[action] + 0.1 * rng.normal())

    return play


def refit_scikit_learn(actions, count):
    """One round the usual way, with the kernel fixed: solve afresh, and predict every action."""
    from sklearn.gaussian_process import GaussianProcessRegressor, kernels

    x, _, truth, rng = _bandit(actions)
    played = rng.integers(actions, size=count)
    model = GaussianProcessRegressor(kernels.Matern(0.5, nu=2.5), alpha=0.01, optimizer=None)
    rewards = truth[played] + 0.1 * rng.normal(size=count)
    return lambda: model.fit(x[played], rewards).predict(x, return_std=True)


def _box_results(results):
    rng = np.random.default_rng(0)
    x = rng.random((results, 6))
    return [dict(zip("abcdef", row, strict=True)) for row in x.tolist()], surface(x, rng).tolist()


def box(results):
    """A first suggestion, so the fit starts from nothing."""

    def study_with(count):
        study = askew.Study(askew.Box(dict.fromkeys("abcdef", askew.Real(0, 1))))
        for params, value in zip(*_box_results(count), strict=True):
            study.add(params, value)
        return study

    study_with(12).ask()
    return study_with(results).ask


def box_optuna(results):
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    ranges = dict.fromkeys("abcdef", optuna.distributions.FloatDistribution(0, 1))

    def study_with(count):
        study = optuna.create_study(direction="maximize", sampler=optuna.samplers.GPSampler(seed=0))
        for params, value in zip(*_box_results(count), strict=True):
            trial = optuna.trial.create_trial(params=params, distributions=ranges, value=value)
            study.add_trial(trial)
        return study

    study_with(12).ask(ranges)
    study = study_with(results)
    return lambda: study.ask(ranges)


def baybe_script(sheet):
    """What a chemist would write for the job that `askew suggest` does."""
    import pandas as pd
    from baybe import Campaign, searchspace, targets

    rows = pd.read_csv(sheet)
    space = searchspace.SubspaceDiscrete.from_dataframe(rows.drop(columns="yield"))
    objective = targets.NumericalTarget("yield").to_objective()
    campaign = Campaign(searchspace.SearchSpace(space), objective)
    campaign.add_measurements(rows.dropna())
    print(campaign.recommend(8))


def plates(optimiser, pools):
    (table,) = tables.load(pools, ["direct_arylation"])
    make = optimisers.BY_NAME[optimiser]
    quality.replay(make, table, 0, 8, 8, 24)
    return lambda: [quality.replay(make, table, seed, 8, 8, 48) for seed in range(3)]


def six_goals(batch):
    rng = np.random.default_rng(0)
    x, names = rng.random((20_000, 8)), list("abcdef")
    values = np.sin(x @ rng.normal(0, 1.5, (8, 6)))
    study = askew.Study(askew.Pool(x), dict.fromkeys(names, "max"))
    for row in range(500):
        study.add(row, dict(zip(names, values[row], strict=True)))
    return lambda: study.ask_batch(batch)
