"""The bounded-memory mathematics, against dense and obvious versions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime

from askew.contextual.models import ard_kernel
from askew.contextual.models.ard_kernel import Metric, Scaling
from askew.contextual.models.sparse import (
    Moments,
    SparsePosterior,
    SparsePrior,
    choose_inducing,
    fit_prior,
)
from askew.kernels import Matern

KERNEL, PRIOR = Matern(nu=1.5, lengthscale=0.3), SparsePrior(centre=0.4, own=2.0, signal=5.0)
RNG = np.random.default_rng(0)
X, Y, NEW = RNG.random((80, 3)), RNG.normal(size=80), RNG.random((7, 3))


def fed(most):
    posterior = SparsePosterior.empty(PRIOR)
    for i, reward in enumerate(Y):
        posterior.observe(KERNEL(X[i : i + 1], X)[0, : posterior.size], reward, room=i < most)
    return posterior


def forecast(posterior, inducing):
    cross, coefficients = KERNEL(NEW, inducing), posterior.coefficients()
    variance, missed = np.transpose([posterior.project(row)[2:] for row in cross])
    return coefficients[0] + cross @ coefficients[1:], variance, missed


def dense(kernel, y=Y, noise=1.0):
    def prior(x, z):
        return PRIOR.own + PRIOR.signal * kernel(x, z)

    weights = np.linalg.solve(prior(X, X) + noise * np.eye(len(X)), prior(X, NEW)).T
    variance = np.diag(prior(NEW, NEW) - weights @ prior(X, NEW))
    return PRIOR.centre + weights @ (y - PRIOR.centre), variance


def projected(inducing):
    return lambda x, z: KERNEL(x, inducing) @ np.linalg.solve(KERNEL(inducing), KERNEL(inducing, z))


def test_with_room_for_every_point_it_is_the_exact_posterior():
    mean, variance, missed = forecast(fed(80), X)
    assert_allclose([mean, variance + PRIOR.signal * missed], dense(KERNEL), atol=1e-9)


def test_past_its_budget_it_is_the_posterior_of_the_projected_kernel():
    posterior = fed(35)
    assert posterior.size == 35
    assert_allclose(forecast(posterior, X[:35])[:2], dense(projected(X[:35])), atol=1e-9)


def test_discounting_is_more_noise():
    old = fed(35)
    faded = SparsePosterior.solve(PRIOR, old.arrays()[0], old.moments().discounted(0.25))
    assert_allclose(forecast(faded, X[:35])[:2], dense(projected(X[:35]), noise=4), atol=1e-9)


def test_moments_move_exactly_to_a_subset_of_the_inducing_points():
    old, gram = fed(35), KERNEL(X[:35])
    chosen, whitener = choose_inducing(gram, np.linspace(0.7, 1, 35), most=20)
    moments = old.moments().moved(old.arrays()[0] @ gram[:, chosen] @ whitener.T)
    moved = SparsePosterior.solve(PRIOR, whitener, moments)
    assert len(chosen) == 20
    assert_allclose(forecast(moved, X[chosen])[:2], dense(projected(X[chosen])), atol=1e-9)


@pytest.mark.parametrize(("signal", "own"), [(4.0, 0.5), (0.02, 2.0)])
def test_the_variances_that_made_the_data_are_recovered(signal, own):
    rng, groups = np.random.default_rng(1), []
    for _ in range(40):
        features = rng.normal(size=(500, 10)) / 10**0.5
        y = own**0.5 * rng.normal() + features @ rng.normal(0, signal**0.5, 10)
        groups.append(Moments.of(features, 7 + 3 * (y + rng.normal(size=500)), np.ones(500)))
    prior, noise = fit_prior(groups)
    assert noise == pytest.approx(9, rel=0.05)
    assert (prior.signal, prior.own) == pytest.approx((signal, own), rel=0.4)
    assert prior.centre == pytest.approx(7, abs=1.5)


@pytest.mark.parametrize("level", [-3.0, 0.0])
def test_the_relevance_gradient_matches_finite_differences(level):
    rng, categorical = np.random.default_rng(2), np.array([False, False, True, False, True])
    points = np.where(categorical, rng.integers(6, size=(25, 5)), rng.normal(size=(25, 5)))
    groups = [ard_kernel._RowGroup(points, rng.normal(size=25), categorical)]
    logs, sizes = level + rng.normal(size=6) / 2, np.array([2, 1, 1, 1])
    numeric = approx_fprime(logs, lambda at: ard_kernel._cost(at, groups, sizes)[0], 1e-6)
    assert_allclose(ard_kernel._cost(logs, groups, sizes)[1], numeric, atol=1e-3)


def test_both_fast_distances_agree_with_the_kernel_library():
    rng, categorical = np.random.default_rng(3), np.array([True, False, False, True])
    rows = np.where(categorical, rng.integers(1, 4, (30, 4)), rng.lognormal(size=(30, 4)))
    weights, scaling = rng.random(4), Scaling.fit(rows[:, 1:3])
    metric, scaled = Metric(categorical, scaling, weights), rows.copy()
    scaled[:, 1:3] = scaling(rows[:, 1:3])
    expected = Matern(2.5, weights**-0.5, [0, 3])._squared_distances(scaled, scaled)
    points = metric.place(rows)
    assert_allclose(metric.squared_distances(points, points), expected, atol=1e-12)
    assert_allclose(metric.squared_distances(points[:1], points), expected[:1], atol=1e-12)
    group = ard_kernel._RowGroup(scaled, np.zeros(30), categorical)
    assert_allclose(group.squared_distances(weights), expected, atol=1e-12)
