import numpy as np
import pytest

from askew import Box, Choice, Integer, Real
from askew.acquisition.box_search import maximise
from askew.errors import SpaceError

FACTORS = {
    "substrate": Choice(["old", "new", "next"]),
    "humidity": Real(10, 90, step=5),
    "rate": Real(1e-3, 1, log=True),
    "plates": Choice([24, 96]),
    "a": Real(0, 1),
    "b": Real(0, 1),
    "n": Integer(1, 9),
}
HELD = {"substrate": "new", "humidity": 43.2, "rate": 0.012345, "plates": 96, "a": 0.25}


class Uphill:
    def values(self, points):
        return points.sum(axis=1)

    def values_and_slopes(self, points):
        return points.sum(axis=1), np.ones_like(points)


@pytest.mark.parametrize(("constraints", "most"), [([], 1), (["a + b <= 0.75"], 0.5)])
def test_held_factors_stay_put_and_points_keep_their_meaning(constraints, most):
    whole, rng = Box(FACTORS, constraints), np.random.default_rng(0)
    box = whole.holding(HELD)
    points = np.vstack([box.sample(9, rng), box.discretise(20).points, whole.sample(9, rng)])
    designs = list(box.designs_at(points))
    for design in designs:
        assert HELD.items() <= design.params.items()
        np.testing.assert_allclose(whole.encode(design.params), design.point, atol=1e-12)
    assert box.allows(designs).all()
    assert not box.allows([whole.design({**designs[0].params, "substrate": "old"})]).any()
    best = maximise(box, Uphill(), rng, whole.sample(3, rng), set())
    assert best.params == {**HELD, "b": most, "n": 9}
    assert Box.from_spec(box.to_spec()) == box != whole
    assert box.holding({"b": 0.1}).size == 9


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"substrat": "new"}, "Did you mean 'substrate'"),
        ({"substrate": "nwe"}, "no level 'nwe'"),
        ({"plates": 48}, "no level 48"),
        ({"humidity": 95}, "from 10 to 90"),
        ({"n": 2.5}, "whole number"),
        ({"a": 0.9}, "'a \\+ b <= 0.75' with a held at 0.9"),
    ],
)
def test_values_that_cannot_be_met_are_refused(values, message):
    with pytest.raises(SpaceError, match=message):
        Box(FACTORS, "a + b <= 0.75").holding(values)


def test_a_part_is_laid_out_once():
    whole = Box(FACTORS, "a + b <= 0.75")
    part = whole.holding({"a": 0.5})
    assert whole.holding({"a": 0.25}).held == {"a": 0.25}
    assert whole.holding({"a": 0.5}) is part
