import numpy as np

from askew import Box, Choice, Integer, Real
from askew.integrations.optuna.branches import Branches

FACTORS = {
    "x": Real(0, 1),
    "kind": Choice(range(3), numeric=False),
    "layers": Integer(1, 3),
    "third": Real(0, 1),
    "either": Real(0, 1),
    "shallow": Real(0, 1),
}


def used(params):
    deep = params["kind"] == 1
    third = deep and params["layers"] == 3
    flags = [True, True, deep, third, params["kind"] != 0, not third]
    return {name: params[name] for name, flag in zip(FACTORS, flags, strict=True) if flag}


def test_nested_conditions_are_learned():
    plain, branches = Box(FACTORS), Branches(FACTORS)
    designs = list(plain.designs_at(plain.sample(128, 0)))
    for design in designs[:32]:
        branches.observe(used(design.params), finished=True)
    box = Box(branches.factors())
    for design in designs[32:]:
        assert box.design_at(design.point).params == used(design.params)


def test_a_run_that_stopped_early_says_nothing_about_later_factors():
    branches = Branches(FACTORS)
    branches.observe({"x": 0.1, "kind": 0}, finished=False)
    branches.observe(Box(FACTORS).design_at(np.zeros(6)).params, finished=True)
    assert branches.factors() == FACTORS
