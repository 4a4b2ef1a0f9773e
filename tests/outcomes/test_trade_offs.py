"""The acquisition function for several outcomes, against sampling and finite differences."""

import moocore
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

import askew
from askew import Outcome
from askew.acquisition.aims import Aims
from askew.acquisition.criteria import FREEDOM, Criterion
from askew.acquisition.hypervolume import Front
from askew.acquisition.improvement import log_gain
from askew.surrogate.warps import OutputWarp

PLAIN = OutputWarp.of(np.array([-1.0, 1.0]), compress=False)
GOALS = [Outcome("max"), Outcome(near=0.2), Outcome("max", bounds=(None, 0.8)), Outcome("max")]


@pytest.mark.parametrize("goals", [1, 2, 3, 4])
def test_the_expected_hypervolume_gain_matches_sampling(goals):
    rng, criteria = np.random.default_rng(goals), [Criterion(o, PLAIN, 1) for o in GOALS[:goals]]

    def utilities(values):
        return np.transpose([c.utility(v).clip(max=c.top) for c, v in zip(criteria, values.T)])  # noqa: B905

    points, reference = utilities(rng.normal(size=(12, goals))), np.full(goals, -1.5)
    mean, std = rng.uniform(0.3, 1, goals), rng.uniform(0.4, 1, goals)

    def volume(points):
        above = (points - reference).clip(0)
        return above.max() if goals == 1 else moocore.hypervolume(above, 0, maximise=True)

    draws = utilities(stats.norm.ppf(stats.qmc.Sobol(goals, seed=0).random(2048), mean, std))
    sampled = np.mean([volume(np.vstack([points, draw])) for draw in draws]) - volume(points)
    beliefs = zip(criteria, mean[:, None], std[:, None], strict=True)
    assert_allclose(Front(points, reference).expected_gain(list(beliefs)), sampled, rtol=0.03)


def test_a_bounded_improvement_and_the_chance_of_a_window_match_their_integrals():
    lead, std = np.array([-3.0, 0.0, 2.0]), np.array([0.5, 2.0, 0.1])
    grid = np.linspace(0, 0.7, 20_001)
    expected = np.trapezoid(stats.norm.sf(grid[:, None], lead * std, std), grid, axis=0)
    assert_allclose(np.exp(log_gain(lead, std, 0.7)), expected, rtol=1e-5)
    window, errors = (
        Criterion(Outcome(at_least=0, at_most=1), PLAIN, 1),
        stats.t(FREEDOM, lead, std),
    )
    assert_allclose(np.exp(window.log_within(lead, std)), errors.cdf(1) - errors.cdf(0))


@pytest.mark.parametrize("weight", [None, 2])
def test_the_slopes_match_finite_differences(weight):
    box = askew.Box({name: askew.Real(0, 1) for name in "abc"})
    goal = {"y": Outcome("max", weight=weight), "c": "min", "z": Outcome(near=0.5)}
    study = askew.Study(box, goal=goal | {"w": Outcome(at_most=1.2)})
    for a, b, c in (rng := np.random.default_rng(0)).random((12, 3)):
        result = {"y": np.sin(3 * a) + c, "z": a * b + c / 2, "w": a + b}
        study.add({"a": a, "b": b, "c": c}, result if a < 0.9 else None)
    acquisition = Aims(study._journal.engine().surrogates).acquisition(1, listed=False)
    points = rng.uniform(0.1, 0.9, (6, 3))
    values, slopes = acquisition.values_and_slopes(points)
    assert_allclose(values, acquisition.values(points))
    for j, step in enumerate(1e-5 * np.eye(3)):
        rise = acquisition.values(points + step) - acquisition.values(points - step)
        assert_allclose(slopes[:, j], rise / 2e-5, rtol=2e-3, atol=2e-3)
