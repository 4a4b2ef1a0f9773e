"""The one posterior, against scikit-learn, a dense solve on raw rounds, and published values."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process import kernels as reference

from askew.errors import NumericalError
from askew.gp import tracker as tracker_module
from askew.gp.posterior import Posterior
from askew.gp.tracker import Tracker
from askew.kernels import Linear, Matern, SquaredExponential

SCALES = [0.3, 0.8, 2.0]
KERNELS = [
    (SquaredExponential(SCALES), reference.RBF(SCALES)),
    (Matern(0.5, 0.7), reference.Matern(0.7, nu=0.5)),
    (Matern(1.5, SCALES), reference.Matern(SCALES, nu=1.5)),
    (Matern(2.5, 0.4), reference.Matern(0.4, nu=2.5)),
    (Linear(), reference.DotProduct(0.0, "fixed")),
]


def dense(kernel, ridge, actions, played, rewards):
    """Mean, variance, Λ, v and the information gain, with one row for every round."""
    gram = kernel(actions[played])
    cross = kernel(actions[played], actions)
    weights = np.linalg.solve(gram + ridge * np.eye(len(played)), cross)
    return (
        rewards @ weights,
        kernel(actions).diagonal() - (cross * weights).sum(axis=0),
        np.abs(weights).sum(axis=0),
        np.linalg.norm(weights, axis=0),
        np.linalg.slogdet(np.eye(len(played)) + gram / ridge)[1] / 2,
    )


def readings_of(tracker):
    lebesgue, gain = tracker.lebesgue(), tracker.noise_gain()
    return tracker.mean, tracker.variance, lebesgue, gain, tracker.information_gain


@pytest.mark.parametrize(("ours", "theirs"), KERNELS)
def test_it_matches_scikit_learn_on_rounds_with_repeats(ours, theirs):
    rng = np.random.default_rng(0)
    x, asked = rng.random((12, 3))[rng.integers(12, size=40)], rng.random((700, 3))
    y = rng.normal(size=40)
    fitted = GaussianProcessRegressor(theirs, alpha=0.05, optimizer=None).fit(x, y)
    belief = Posterior.from_rounds(ours, 0.05, x, y).predict(asked)
    assert_allclose(belief, fitted.predict(asked, return_std=True), atol=1e-9)


def test_the_worked_example():
    tracker = Tracker(SquaredExponential(0.5), 0.25, np.array([[0], [0.5], [1]]))
    for action, reward in [(0, 0.2), (0, 0.4), (1, 1.0)]:
        tracker.update(action, reward)
    assert tracker.information_gain == pytest.approx(1.751694, abs=1e-6)
    assert_allclose(tracker.mean, [0.327872, 0.772952, 0.520670], atol=1e-6)
    assert_allclose(tracker.std, [0.325869, 0.426949, 0.821751], atol=1e-6)
    assert_allclose(tracker.lebesgue(), [0.922539, 0.875172, 0.769448], atol=1e-6)
    assert_allclose(tracker.noise_gain(), [0.605125, 0.736418, 0.593707], atol=1e-6)


@given(st.integers(0, 2**32), st.sampled_from(KERNELS), st.sampled_from([1e-3, 0.05, 1.0]))
def test_updates_match_a_dense_solve(seed, pair, ridge):
    rng = np.random.default_rng(seed)
    actions = rng.random((rng.integers(1, 30), 3))
    played = rng.integers(len(actions), size=rng.integers(1, 130))
    rewards, tracker = rng.normal(size=len(played)), Tracker(pair[0], ridge, actions)
    for action, reward in zip(played.tolist(), rewards, strict=True):
        tracker.update(action, reward)
    expected = dense(pair[0], ridge, actions, played, rewards)
    for ours, theirs in zip(readings_of(tracker), expected, strict=True):
        assert_allclose(ours, theirs, atol=1e-7)


def test_a_pool_too_large_to_cache_gives_the_same_answers(monkeypatch):
    monkeypatch.setattr(tracker_module, "_MOST_CACHED_CELLS", 60 * 300)
    rng, kernel = np.random.default_rng(1), Matern(2.5, 0.3)
    actions, played, rewards = rng.random((300, 2)), rng.integers(40, size=90), rng.normal(size=90)
    tracker = Tracker(kernel, 0.1, actions)
    for action, reward in zip(played.tolist(), rewards, strict=True):
        tracker.update(action, reward)
    assert not tracker._cached
    expected = dense(kernel, 0.1, actions, played, rewards)
    for ours, theirs in zip(readings_of(tracker), expected, strict=True):
        assert_allclose(ours, theirs, atol=1e-9)


@pytest.mark.parametrize("ridge", [0.05, 1e-4])
def test_a_long_run_stays_equal_to_a_fresh_solve(ridge):
    rng, actions = np.random.default_rng(2), np.linspace(0, 1, 60)[:, None]
    tracker = Tracker(SquaredExponential(0.2), ridge, actions)
    for action in rng.geometric(0.1, 20_000).clip(0, 59).tolist():
        tracker.update(action, np.sin(action / 9) + 0.01 * rng.normal())
    fresh = tracker.posterior()
    mean, std = fresh.predict(actions)
    assert_allclose(tracker.mean, mean, atol=1e-8)
    assert_allclose(tracker.variance, std**2, atol=1e-8)
    assert tracker.information_gain == pytest.approx(fresh.information_gain, rel=1e-6)


def test_leave_one_out_is_a_refit_without_the_point():
    rng, kernel = np.random.default_rng(3), Matern(1.5, 0.5)
    x, y, counts = rng.random((9, 2)), rng.normal(size=9), rng.integers(1, 5, 9).astype(float)
    left_out = Posterior(kernel, 0.1, x, y, counts).leave_one_out
    for i in range(9):
        rest = np.arange(9) != i
        mean, std = Posterior(kernel, 0.1, x[rest], y[rest], counts[rest]).predict(x[[i]])
        assert left_out.mean[i] == pytest.approx(mean[0])
        assert left_out.std[i] ** 2 == pytest.approx(std[0] ** 2 + 0.1 / counts[i])


def test_a_singular_system_names_the_ridge():
    points = np.linspace(0, 1e-9, 30)[:, None]
    with pytest.raises(NumericalError, match="larger ridge"):
        Posterior(SquaredExponential(), 1e-300, points, np.ones(30), np.ones(30))
