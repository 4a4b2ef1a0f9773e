"""The search of a box: for one design, for a large batch, and for a sparse mixture.

    python -m benchmarks.box_search [single batch sparse]

`single` maximises upper bounds beside SciPy's L-BFGS-B. The shortfall is from the best that either
finds, in standard deviations of the results. `batch` times plates in a constrained mixture, and
compares one with what a search for every pick gives. `sparse` looks for 5 ingredients of 50.
"""

import sys
import time
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from askew import Box, Real, Study
from askew.acquisition.box_search import maximise
from askew.gp.posterior import Posterior
from askew.kernels import Matern

DIMENSION = 6
BOX = Box({f"x{j}": Real(0, 1) for j in range(DIMENSION)})


class UpperBound:
    def __init__(self, results, rng):
        x = BOX.sample(results, rng)
        y = np.sin(x @ rng.normal(0, 3, (DIMENSION, 4))).sum(axis=1)
        kernel = Matern(2.5, rng.uniform(0.3, 1.5, DIMENSION))
        self.posterior = Posterior(kernel, 1e-3, x, y / y.std(), np.ones(results))
        self.near = x[np.argsort(-y)]

    def values(self, points):
        belief = self.posterior.predict(points)
        return belief.mean + 2 * belief.std

    def values_and_slopes(self, points):
        belief, slopes = self.posterior.predict_with_slopes(points)
        return belief.mean + 2 * belief.std, slopes.mean + 2 * slopes.std


def by_askew(score, rng):
    return maximise(BOX, score, rng, score.near, set()).point


def by_scipy(score, rng):
    def loss(x):
        value, slope = score.values_and_slopes(x[None])
        return -value[0], -slope[0]

    points = rng.random((640, DIMENSION))
    starts = points[np.argsort(-score.values(points))[:16]]
    climbs = (minimize(loss, x, jac=True, bounds=[(0, 1)] * DIMENSION) for x in starts)
    return min(climbs, key=lambda climb: climb.fun).x


def single():
    for results, repeats in (100, 40), (1500, 12):
        heights, seconds = np.empty((2, repeats, 2))
        for seed in range(repeats):
            score = UpperBound(results, np.random.default_rng([results, seed]))
            for k, search in enumerate((by_askew, by_scipy)):
                start = time.process_time()
                point = search(score, np.random.default_rng(seed))
                seconds[seed, k] = time.process_time() - start
                heights[seed, k] = score.values(point[None])[0]
        shortfalls = (heights.max(axis=1, keepdims=True) - heights).mean(axis=0)
        for name, spent, short in zip(("askew", "scipy"), seconds.T, shortfalls, strict=True):
            print(f"{results} results, {name}: {1e3 * spent.mean():.1f} ms, short by {short:.4f}")
        print(f"  askew takes {seconds[:, 0].sum() / seconds[:, 1].sum():.2f} of SciPy's time")


def mixture(size, *constraints):
    names = [f"x{j}" for j in range(size)]
    return Box(dict.fromkeys(names, Real(0, 1)), [" + ".join(names) + " = 1", *constraints])


class Bowl:
    def __init__(self, top):
        self.top = top

    def values(self, points):
        return -((points - self.top) ** 2).sum(axis=-1)

    def values_and_slopes(self, points):
        return self.values(points), 2 * (self.top - points)


def batch():
    box, truth = mixture(5, "x0 + x1 <= 0.7"), Bowl(np.array([0.4, 0.1, 0.05, 0.15, 0.3]))

    def plate(count):
        study, rng = Study(box, seed=0), np.random.default_rng(0)
        for design in box.designs_at(box.sample(60, rng)):
            study.add(design.params, truth.values(design.point) + rng.normal(0, 0.02))
        study.predict([design.params])
        start = time.process_time()
        trials = study.ask_batch(count)
        seconds = time.process_time() - start
        points = np.array([box.encode(trial.params) for trial in trials])
        values, spread = truth.values(points), np.sqrt(points.var(axis=0).sum())
        quality = f"best {values.max():.5f}, mean {values.mean():.5f}, spread {spread:.4f}"
        return seconds, quality

    times = {}
    for count in 8, 96, 384, 1536:
        times[count], quality = plate(count)
        print(f"{count} picks: {times[count]:.2f} s, {times[count] / times[8]:.1f}× 8's, {quality}")
    print(f"Four times 384 picks take {times[1536] / times[384]:.1f} times as long")
    with patch("askew.acquisition.batch._SEARCHED_ALONE", 96):
        print("96 picks, each with its own search: {:.2f} s, {}".format(*plate(96)))


def sparse():
    """The best mixture is the top of the bowl, so a regret is a squared distance from it."""
    box = mixture(50, f"count({', '.join(f'x{j}' for j in range(50))}) <= 5")
    regrets = []
    for seed in range(3):
        rng = np.random.default_rng(seed)
        truth = Bowl(rng.permutation(np.r_[rng.dirichlet(np.full(5, 4)), np.zeros(45)]))
        study = Study(box, seed=seed)
        for _ in range(4):
            for trial in study.ask_batch(24):
                study.tell(trial, truth.values(box.encode(trial.params)))
        searched = maximise(box, truth, rng, np.empty((0, 50)), set())
        drawn = truth.values(box.draw(9_600, rng))
        random_runs = np.mean([part.max() for part in np.array_split(drawn, 100)])
        best = max(trial.value for trial in study.trials)
        regrets.append([truth.values(searched.point), drawn.max(), best, random_runs])
    names = "a search of the truth", "9,600 random designs", "a study of 96 runs", "96 random runs"
    for name, found in zip(names, -np.transpose(regrets), strict=True):
        print(f"Regret of {name}: {found.mean():.4f}, from {found.min():.4f} to {found.max():.4f}")


if __name__ == "__main__":
    with threadpool_limits(1):
        for case in single, batch, sparse:
            if case.__name__ in sys.argv or len(sys.argv) == 1:
                case()
