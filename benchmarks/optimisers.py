"""askew and its peers, each with its defaults, behind tell(row, value) and ask(count) -> rows.

All maximise. A `noise` argument marks a run in which rows may repeat; only the textbook GP-UCB,
`askew-told` and `guarded` are told its value. Peers are imported when used, from the `peers` extra.
"""

from functools import partial

import numpy as np
import pandas as pd

import askew


def one_hot(pool):
    """Numbers in [0, 1], and an indicator for each label."""
    parts = [
        np.eye(len(column.levels))[codes.astype(int)] if hasattr(column, "levels") else codes
        for column, codes in zip(pool.columns, pool.points.T, strict=True)
    ]
    return np.column_stack(parts)


class Askew:
    def __init__(self, table, seed, noise=None):
        self.study = askew.Study(table.pool, aim="best" if noise is None else "total", seed=seed)
        self.asked = {}

    def tell(self, row, value):
        if row in self.asked:
            self.study.tell(self.asked.pop(row), value)
        else:
            self.study.add(row, value)

    def ask(self, count):
        trials = self.study.ask_batch(count)
        self.asked |= {trial.row: trial for trial in trials}
        return [trial.row for trial in trials]


class Told(Askew):
    """For a run with repeats, and given the size of its noise, which the guard needs."""

    def __init__(self, table, seed, noise, policy="auto"):
        self.study = askew.Study(table.pool, aim="total", policy=policy, noise=noise, seed=seed)
        self.asked = {}


class Ranker:
    """Ranks the unmeasured rows, from standardised results."""

    def __init__(self, table, seed):
        self.table, self.seed, self.results = table, seed, {}
        self.rng = np.random.default_rng([seed, 1])

    def tell(self, row, value):
        self.results[row] = value

    def ask(self, count):
        rows, values = list(self.results), np.array(list(self.results.values()))
        free = self.rng.permutation(np.delete(np.arange(len(self.table)), rows))
        merit = self.merit(rows, (values - values.mean()) / (values.std() or 1), free)
        return free[np.argsort(-merit, kind="stable")[:count]].tolist()


def optuna_model(pool, rows, values, last):
    """GPSampler's model, with its fit started from the last one."""
    from optuna._gp import gp, prior

    labelled = np.isin(np.arange(len(pool.columns)), pool.categorical_positions)
    priors = prior.default_log_prior, prior.DEFAULT_MINIMUM_NOISE_VAR
    return gp.fit_kernel_params(pool.points[rows], values, labelled, *priors, False, last)


class OptunaGP(Ranker):
    """The model and acquisition inside GPSampler, which has no public way to rank given rows."""

    model = None

    def ask(self, count):
        """Each later pick is valued beside those before it, as beside running trials."""
        from optuna._gp import acqf

        picks, points = super().ask(1), self.table.pool.points
        values = np.array(list(self.results.values()))
        best = (values.max() - values.mean()) / (values.std() or 1)
        for _ in range(count - 1):
            free = np.delete(np.arange(len(points)), [*self.results, *picks])
            together = acqf.qLogEI(self.model, None, best, 128, self.seed, points[picks])
            picks.append(int(free[together.eval_acqf_no_grad(points[free]).argmax()]))
        return picks

    def merit(self, rows, values, free):
        import torch
        from optuna._gp import acqf

        self.model = optuna_model(self.table.pool, rows, values, self.model)
        improvement = acqf.LogEI(self.model, None, values.max())
        with torch.no_grad():
            return improvement.eval_acqf(torch.from_numpy(self.table.pool.points[free])).numpy()


def botorch_model(x, results):
    """A fitted SingleTaskGP, for results with a column for each outcome."""
    import botorch
    import gpytorch
    import torch

    model = botorch.models.SingleTaskGP(torch.from_numpy(x), torch.from_numpy(results))
    try:
        botorch.fit_gpytorch_mll(gpytorch.mlls.ExactMarginalLogLikelihood(model.likelihood, model))
    except botorch.exceptions.ModelFittingError:
        model.eval()
    return model


def botorch_improvement(x, values):
    from botorch.acquisition import LogExpectedImprovement

    return LogExpectedImprovement(botorch_model(x, values[:, None]), best_f=values.max())


class BoTorch(Ranker):
    def merit(self, rows, values, free):
        import torch

        torch.manual_seed(self.seed)
        x = one_hot(self.table.pool)
        improvement = botorch_improvement(x[rows], values)
        with torch.no_grad():
            return improvement(torch.from_numpy(x[free, None])).numpy()


class Forest(Ranker):
    """A greedy random forest on Morgan counts, the usual choice for screening."""

    counts = None

    def merit(self, rows, values, free):
        from rdkit import Chem
        from rdkit.Chem import rdFingerprintGenerator
        from sklearn.ensemble import RandomForestRegressor

        if self.counts is None:
            count = rdFingerprintGenerator.GetMorganGenerator(2).GetCountFingerprintAsNumPy
            smiles = self.table.designs[self.table.smiles[0]]
            self.counts = np.array([count(Chem.MolFromSmiles(s)) for s in smiles], np.float32)
        forest = RandomForestRegressor(max_depth=8, random_state=self.seed)
        return forest.fit(self.counts[rows], values).predict(self.counts[free])


class BayBE:
    def __init__(self, table, seed):
        import torch
        from baybe import Campaign, parameters, searchspace, targets

        torch.manual_seed(seed)
        scaled = pd.DataFrame(table.pool.points, columns=table.pool.names)[table.numeric]
        self.designs = scaled.join(table.designs[table.categorical])
        kinds = {
            True: parameters.NumericalDiscreteParameter,
            False: parameters.CategoricalParameter,
        }
        factors = [
            kinds[name in table.numeric](name, tuple(values.unique()))
            for name, values in self.designs.items()
        ]
        listed = searchspace.SubspaceDiscrete.from_dataframe(self.designs, factors)
        self.campaign = Campaign(
            searchspace.SearchSpace(listed),
            targets.NumericalTarget("outcome").to_objective(),
            allow_recommending_already_measured=False,
        )

    def tell(self, row, value):
        self.campaign.add_measurements(self.designs.loc[[row]].assign(outcome=value))

    def ask(self, count):
        return list(self.campaign.recommend(count).index)


class TextbookUCB:
    """Mean + 2 sd under scikit-learn's squared exponential, refitted as the data grow by 30%."""

    def __init__(self, table, seed, noise):
        self.x, self.variance = one_hot(table.pool), noise**2
        self.counts, self.sums = np.zeros((2, len(table)))
        self.next_fit = 0

    def tell(self, row, value):
        self.counts[row] += 1
        self.sums[row] += value
        if self.counts.sum() < self.next_fit:
            gain = self.covariance[row] / (self.covariance[row, row] + self.variance)
            self.mean += gain * (value - self.mean[row])
            self.covariance -= np.outer(gain, self.covariance[row])

    def ask(self, count):
        from sklearn.gaussian_process import GaussianProcessRegressor, kernels

        if self.counts.sum() >= self.next_fit:
            played, columns = self.counts > 0, self.x.shape[1]
            means = self.sums[played] / self.counts[played]
            noise = self.variance / (means.var() or 1) / self.counts[played] + 1e-9
            kernel = 1.0 * kernels.RBF(np.full(columns, 0.3 * columns**0.5), (0.02, 10))
            model = GaussianProcessRegressor(kernel, alpha=noise, normalize_y=True)
            model.fit(self.x[played], means)
            self.mean, self.covariance = model.predict(self.x, return_cov=True)
            self.next_fit = 1.3 * self.counts.sum()
        return [int((self.mean + 2 * self.covariance.diagonal().clip(0) ** 0.5).argmax())]


BY_NAME = {
    "askew": Askew,
    "askew-told": Told,
    "guarded": partial(Told, policy="guarded"),
    "optuna-gp": OptunaGP,
    "botorch": BoTorch,
    "baybe": BayBE,
    "forest": Forest,
    "textbook-ucb": TextbookUCB,
}
