"""Noisy experiments in mixed boxes, whose truth is known. Each seed makes another.

`truth` is at most `top`, and `side` is a second outcome that rises towards the best designs.
"""

from typing import ClassVar

import numpy as np
from scipy.special import expit

import askew
from askew import Choice, Integer, Real


class Experiment:
    top, bounds = 100.0, (0, 100)

    def __init__(self, seed):
        self.rng = np.random.default_rng([seed, len(self.factors)])
        self.box = askew.Box(self.factors)

    def result(self, params):
        return float(np.clip(self.truth(params) + self.rng.normal(0, self.noise), *self.bounds))


class Coupling(Experiment):
    """Each catalyst wakes at one temperature and dies at another. More of it, for longer, helps."""

    noise, top = 2.0, 90.0
    factors: ClassVar = {
        "catalyst": Choice(["Pd1", "Pd2", "Ni", "Cu"]),
        "celsius": Real(25, 125),
        "percent": Real(0.2, 10, log=True),
        "hours": Real(1, 24),
    }

    def __init__(self, seed):
        super().__init__(seed)
        heights = self.rng.permutation([self.top, *self.rng.uniform(35, 75, 3)])
        shapes = zip(heights, self.rng.uniform(45, 110, 4), strict=True)
        self.catalysts = dict(zip(self.factors["catalyst"].levels, shapes, strict=True))
        self.rate = self.rng.uniform(0.05, 0.3)

    def truth(self, params):
        height, best = self.catalysts[params["catalyst"]]
        awake = expit((params["celsius"] - best) / 12)
        done = np.tanh(self.rate * params["percent"] * params["hours"])
        return float(height * 4 * awake * (1 - awake) * done)

    def side(self, params):
        return params["celsius"] / 50 + np.sqrt(params["percent"] * params["hours"]) / 8


class Coating(Experiment):
    """A narrow ridge between two additives, which the solvent moves. One factor does nothing."""

    noise = 4.0
    factors: ClassVar = {
        "solvent": Choice(["water", "ethanol", "acetone"]),
        "binder": Real(0, 30),
        "hardener": Real(0, 30),
        "coats": Integer(1, 6),
        "stirring": Real(100, 900),
    }

    def __init__(self, seed):
        super().__init__(seed)
        shapes = zip(self.rng.permutation([1, 0.8, 0.6]), self.rng.uniform(-6, 6, 3), strict=True)
        self.solvents = dict(zip(self.factors["solvent"].levels, shapes, strict=True))
        self.total = self.rng.uniform(20, 40)

    def truth(self, params):
        share, excess = self.solvents[params["solvent"]]
        binder, hardener = params["binder"], params["hardener"]
        off = ((binder - hardener - excess) / 8) ** 2 + ((binder + hardener - self.total) / 25) ** 2
        return float(100 * share / (1 + off) * (1 - (params["coats"] - 4) ** 2 / 20))

    def side(self, params):
        return (params["binder"] + params["hardener"]) * params["coats"] / 50


class Hartmann(Experiment):
    """Hartmann's function of six numbers, with noise of a tenth of its height."""

    noise, top, bounds = 0.33, 3.32237, (-np.inf, np.inf)
    factors: ClassVar = {f"x{i}": Real(0, 1) for i in range(6)}
    _RATES = np.array(
        [
            [10, 3, 17, 3.5, 1.7, 8],
            [0.05, 10, 17, 0.1, 8, 14],
            [3, 3.5, 1.7, 10, 17, 8],
            [17, 8, 0.05, 10, 0.1, 14],
        ]
    )
    _CENTRES = np.array(
        [
            [1312, 1696, 5569, 124, 8283, 5886],
            [2329, 4135, 8307, 3736, 1004, 9991],
            [2348, 1451, 3522, 2883, 3047, 6650],
            [4047, 8828, 8732, 5743, 1091, 381],
        ]
    )

    def truth(self, params):
        offsets = np.array([params[name] for name in self.factors]) - self._CENTRES / 1e4
        return float(np.exp(-(self._RATES * offsets**2).sum(axis=1)) @ [1, 1.2, 3, 3.2])


BY_NAME = {"coupling": Coupling, "coating": Coating, "hartmann": Hartmann}
