import itertools
import json
import pickle

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import qmc

import askew
from askew import Box, Choice, Constraint, Integer, Real
from askew.errors import ExhaustedError, LimitError, SpaceError

MIXED = {
    "lr": Real(1e-5, 0.1, log=True),
    "depth": Integer(2, 12),
    "solvent": Choice(["DMF", "EtOH", None]),
    "heat": Choice([120, 90, 105]),
    "dose": Real(-0.3, 0.3, step=0.1),
    "time": Real(20, 100),
}


def sampled(box, n, seed=0):
    return [design.params for design in box.designs_at(box.sample(n, seed))]


@pytest.mark.parametrize("low", [1e-300, 1e-320])
def test_a_bound_with_hundreds_of_decimals_keeps_its_steps(low):
    found = {params["x"] for params in sampled(Box({"x": Real(low, 1, step=0.25)}), 32)}
    assert found == {low, 0.25, 0.5, 0.75, 1}


def test_designs_print_short_and_keep_their_types():
    for params in sampled(Box(MIXED), 64):
        assert 1e-5 <= params["lr"] <= 0.1 and params["lr"] == float(f"{params['lr']:.4g}")
        assert type(params["depth"]) is int and 2 <= params["depth"] <= 12
        assert params["solvent"] in ("DMF", "EtOH", None)
        assert type(params["heat"]) is int and params["heat"] in (90, 105, 120)
        assert repr(params["dose"]) in ("-0.3", "-0.2", "-0.1", "0.0", "0.1", "0.2", "0.3")
        assert params["time"] == round(params["time"], 2)


def test_a_design_is_the_same_from_its_point_its_params_and_json():
    box = Box(MIXED, ["time + 5*depth <= 90"])
    for point in box.sample(40, 1):
        design = box.design_at(point)
        again = box.design(json.loads(json.dumps(design.params)))
        assert again.identity == design.identity == box.design_at(design.point).identity
        assert again.point.tobytes() == design.point.tobytes()
        np.testing.assert_allclose(design.point, point, atol=1e-12)
        np.testing.assert_allclose(design.point, box.encode(design.params), atol=1e-12)


def test_a_spec_and_a_pickle_rebuild_the_box():
    box = Box(MIXED, ["30 < time + depth <= 90", Constraint({"heat": 1, "time": -2}, ">=", 0)])
    for copy in (
        Box.from_spec(json.loads(json.dumps(box.to_spec()))),
        pickle.loads(pickle.dumps(box)),
    ):
        assert copy == box != Box(MIXED) and hash(copy) == hash(box)
        assert sampled(copy, 10) == sampled(box, 10)
    with pytest.raises(SpaceError, match="does not describe a box"):
        Box.from_spec({"factors": [{"name": "x", "kind": "complex"}], "constraints": []})


@pytest.mark.parametrize("unit", [1e-30, 1e-12, 1e-3, 1e6, 1e30])
def test_units_change_nothing(unit):
    def box(scale):
        factors = {"a": Real(0, 2 * scale), "b": Real(scale, 50 * scale, log=True)}
        return Box(factors, [Constraint({"a": 10, "b": 1}, "<=", 30 * scale)])

    assert all(10 * p["a"] + p["b"] <= 30 * unit * (1 + 1e-12) for p in sampled(box(unit), 30))
    for point in np.random.default_rng(0).random((20, 2)):
        expected = box(1).design_at(point).point
        np.testing.assert_allclose(box(unit).design_at(point).point, expected, atol=2e-3)


def test_samples_fill_the_space_better_than_random_points():
    points = Box({name: Real(0, 1) for name in "abcd"}).sample(64, 0)
    random = np.random.default_rng(0).random((20, 64, 4))
    assert qmc.discrepancy(points) < min(map(qmc.discrepancy, random))


def test_levels_are_equally_likely_and_decades_too():
    box = Box({"n": Integer(1, 4), "c": Choice([1, 2, 50]), "x": Real(1e-4, 1, log=True)})
    rows = np.array([list(params.values()) for params in sampled(box, 384)])
    for column in rows[:, 0], rows[:, 1], np.floor(np.log10(rows[:, 2] * 0.9999)).clip(-4):
        counts = np.unique(column, return_counts=True)[1]
        assert np.ptp(counts) <= 8


def test_a_small_box_gives_each_design_once():
    box = Box({"n": Integer(0, 10, step=5), "c": Choice(["a", "b"]), "fixed": Real(3, 3)})
    found = [tuple(params.values()) for params in sampled(box, 100)]
    assert box.size == 6
    assert sorted(found) == list(itertools.product([0, 5, 10], "ab", [3.0]))
    assert box.sample(0, 0).shape == (0, 3)


def test_results_are_taken_as_run_and_slips_are_named():
    box = Box({"heat": Integer(20, 100, step=10), "solvent": Choice(["DMF", "EtOH"])})
    assert box.design({"heat": 62.0, "solvent": "EtOH "}).params == {"heat": 62, "solvent": "EtOH"}
    with pytest.raises(SpaceError, match=r"600, far outside.*Did you mean 'EtOH'"):
        box.design({"heat": 600, "solvent": "etoh"})
    with pytest.raises(SpaceError, match="no rows"):
        box.design(3)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Real(1, 0), "`low` above `high`"),
        (lambda: Real(0, 1, log=True), "above 0"),
        (lambda: Real(0, float("inf")), "finite"),
        (lambda: Real("0", 1), "finite"),
        (lambda: Real(0, 1, 0.1), "step="),
        (lambda: Real(0, 1, step=0), "step above 0"),
        (lambda: Real(0, 1, step=2), "longer than its range"),
        (lambda: Real(1e15, 1e15 + 1), "too fine"),
        (lambda: Integer(0, 2.5), "whole number"),
        (lambda: Choice("abc"), "list of levels"),
        (lambda: Choice({"a", "b"}), "in order"),
        (lambda: Choice([]), "no levels"),
        (lambda: Choice(["a", "a"]), "twice"),
        (lambda: Choice([(1, 2)]), "List a name"),
        (lambda: Choice(["a"], numeric=True), "not all numbers"),
        (lambda: Box({}), "dict of factors"),
        (lambda: Box({"x": (0, 1)}), "askew.Real"),
        (lambda: Box({1: Real(0, 1)}), "must be text"),
        (lambda: Box({"x": Real(0, 1)}).design_at([0.1, 0.2]), "has 1 numbers"),
    ],
)
def test_mistakes_are_named(make, message):
    with pytest.raises(SpaceError, match=message):
        make()


def test_limits_are_stated():
    factors = {f"x{j}": Real(0, 1) for j in range(101)}
    with pytest.raises(LimitError, match="101 factors"):
        Box(factors, [" + ".join(factors) + " = 1"])


@pytest.mark.parametrize("most", [9, 50, 400])
def test_the_stated_fill_distance_is_the_true_one(most):
    box = Box({"x": Real(1, 1000, log=True), "n": Integer(0, 30)})
    points, fill_distance, certain = box.discretise(most)
    dense = np.array(list(itertools.product(np.linspace(0, 1, 801), np.arange(31) / 30)))
    true = cdist(dense, points).min(axis=1).max()
    assert certain and most / 2 < len(points) <= most
    assert 0.7 * fill_distance <= true <= fill_distance + 1e-12


def test_other_discretisations_say_how_sure_they_are():
    assert Box({"n": Integer(1, 9)}).discretise()[1:] == (0, True)
    mixture = Box({name: Real(0, 1) for name in "abc"}, "a + b + c = 1")
    points, fill_distance, certain = mixture.discretise(100)
    true = cdist(np.random.default_rng(0).dirichlet([1, 1, 1], 50_000), points).min(axis=1).max()
    assert not certain and len(points) == 100 and fill_distance == pytest.approx(true, rel=0.3)


def test_a_grid_is_searched_without_repeats_until_it_runs_out():
    study = askew.Study(Box({"a": Integer(0, 9), "b": Integer(0, 3)}), noise=0)
    for _ in range(40):
        trial = study.ask()
        study.tell(trial, -((trial.params["a"] - 6) ** 2) - trial.params["b"])
    played = [tuple(trial.params.values()) for trial in study.trials]
    assert sorted(played) == list(itertools.product(range(10), range(4)))
    assert played.index((6, 0)) < 20
    with pytest.raises(ExhaustedError):
        study.ask()


def test_a_huge_product_is_searched_and_never_listed():
    box = Box({f"f{j}": Choice(list("abcdefghij")) for j in range(10)})
    assert box.size == 10**10 and box.listing() is None
    assert not box.discretise(200).certain
    study = askew.Study(box)
    for _ in range(4):
        for trial in study.ask_batch(5):
            study.tell(trial, sum(level == "c" for level in trial.params.values()))
    assert len({tuple(trial.params.values()) for trial in study.trials}) == 20
