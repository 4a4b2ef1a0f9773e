import numpy as np

from askew import Choice, Integer, Real
from askew.spaces.conditional import ConditionalBox
from askew.spaces.fixed_values import FixedValues

FACTORS = {
    "x": Real(0, 1),
    "kind": Choice(["a", "b", "c"]),
    "layers": Integer(1, 3),
    "third": Real(0, 1),
    "either": Real(0, 1),
}


def used(params):
    deep = params["kind"] == "b"
    flags = [True, True, deep, deep and params["layers"] == 3, params["kind"] != "a"]
    return {name: params[name] for name, flag in zip(FACTORS, flags, strict=True) if flag}


def test_nested_conditions_are_learned_and_idle_factors_rest():
    box = ConditionalBox(FACTORS)
    designs = list(box.designs_at(box.sample(128, 0)))
    for design in designs[:32]:
        box.observe(used(design.params), finished=True)
    for design in designs[32:]:
        assert box.design_at(design.point).params == {**box.resting, **used(design.params)}


def test_a_held_factor_has_its_value_where_it_is_used_and_rests_elsewhere():
    box, held = ConditionalBox(FACTORS), {"layers": 3, "either": 0.123}
    designs = list(box.designs_at(box.sample(96, 0)))
    for design in designs[:32]:
        box.observe(used(design.params), finished=True)
    found = list(box.holding(held).designs_at(np.array([design.point for design in designs])))
    for design, near in zip(designs, found, strict=True):
        assert near.params == {**box.resting, **used(design.params | held)}
    assert FixedValues(box, held).holds(found).all()
    assert FixedValues(box, held).holds(designs).tolist() == [
        design.params["kind"] == "a" for design in designs
    ]


def test_a_run_that_stopped_early_says_nothing_about_later_factors():
    box = ConditionalBox(FACTORS)
    box.observe({"x": 0.1, "kind": "a"}, finished=False)
    box.observe(box.resting, finished=True)
    assert box.settled(box.draw(20, np.random.default_rng(0)))[1].all()
