"""The fitted kernel and its likelihood, against the formula written out pair by pair."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from scipy.special import eval_legendre
from scipy.stats import multivariate_normal

import askew
from askew.gp.posterior import Posterior
from askew.surrogate.features import ColumnKinds, chemistry_of
from askew.surrogate.hyperparameters import LEAST_RESIDUAL, LogPosterior, fit, prior_for
from askew.surrogate.kernel import CONSTANT, Hyperparameters, SurrogateKernel

MOLECULES = ["CCO", "c1ccccc1", "CC(=O)Nc1ccc(O)cc1", "CCN(CC)CC", "OC1CCCCC1", "Clc1ccncc1"]


def problem(kinds, seed=0, size=14):
    rng = np.random.default_rng(seed)
    makers = {
        "n": lambda: rng.random(size),
        "c": lambda: rng.choice(list("pqrs"), size),
        "r": lambda: rng.choice(MOLECULES, size),
        "m": lambda: rng.choice(MOLECULES, size),
    }
    table = {f"{kind}{j}": makers[kind]() for j, kind in enumerate(kinds)}
    pool = askew.Pool(table, smiles=[name for name in table if name[0] == "m"])
    kinds = ColumnKinds.of(pool)
    centre, spread = prior_for(kinds)
    standardised = rng.normal(size=len(centre))
    hyper = Hyperparameters(kinds, centre + spread * standardised)
    return pool.points, hyper, standardised, rng.normal(size=size)


def one_pair(hyper, kinds, x, z):
    squared, own, warps = 0.0, 0.0, iter(hyper.warps)
    for kind, rate, a, b in zip(kinds, hyper.rates, x, z, strict=True):
        if kind == "c":
            squared, own = squared + rate * (a != b), own + (a == b)
            continue
        odds = np.exp(next(warps))
        u, v = (odds * t / (odds * t + 1 - t) for t in (a, b))
        squared += rate * (u - v) ** 2
        for degree, share in ((1, 4 / 7), (2, 2 / 7), (3, 1 / 7)):
            both = eval_legendre(degree, 2 * u - 1) * eval_legendre(degree, 2 * v - 1)
            own += share * (2 * degree + 1) * both
    r = np.sqrt(3 * squared)
    return CONSTANT + hyper.joint * (1 + r) * np.exp(-r) + hyper.own * own / len(kinds)


@pytest.mark.parametrize("kinds", ["n", "cc", "ncnc"])
def test_the_kernel_is_its_formula_even_for_levels_that_one_side_lacks(kinds):
    points, hyper, _, _ = problem(kinds)
    expected = [[one_pair(hyper, kinds, x, z) for z in points[:2]] for x in points]
    assert_allclose(SurrogateKernel(hyper).matrix(points, points[:2]), expected, atol=1e-12)


@pytest.mark.parametrize("kinds", ["n", "cc", "ncnc", "nmc", "nmm", "rcnr"])
def test_the_objective_is_the_kernels_likelihood_and_has_the_right_gradient(kinds):
    points, hyper, standardised, targets = problem(kinds)
    kernel, noise = (
        SurrogateKernel(hyper, chemistry_of(hyper.kinds, points)),
        np.linspace(0.01, 0.1, 14),
    )
    gram = kernel.matrix(points, points)
    assert_allclose(kernel.diagonal(points), gram.diagonal())
    covariance = gram + np.diag(noise + hyper.residual + LEAST_RESIDUAL)
    expected = -multivariate_normal(cov=covariance).logpdf(targets) - 7 * np.log(2 * np.pi)
    objective = LogPosterior(hyper.kinds, points, targets, noise)
    loss, gradient = objective(standardised)
    correlation = np.eye(len(standardised))
    correlation[: len(kinds), : len(kinds)] = (np.eye(len(kinds)) + 1) / 2
    expected += standardised @ np.linalg.solve(correlation, standardised) / 2
    assert loss == pytest.approx(expected)
    by_differences = approx_fprime(standardised, lambda t: objective(t)[0], 1e-6)
    assert_allclose(gradient, by_differences, rtol=1e-4, atol=1e-4)


def test_the_slopes_of_the_posterior_match_finite_differences():
    points, hyper, _, targets = problem("ncn")
    posterior = Posterior(SurrogateKernel(hyper), 0.05, points, targets, np.ones(14))
    x = np.array([[0.3, points[0, 1], 0.8], [0.55, points[1, 1], 0.1]])
    _, slopes = posterior.predict_with_slopes(x)
    for j in (0, 2):
        step = 1e-6 * np.eye(3)[j]
        rise = np.subtract(posterior.predict(x + step), posterior.predict(x - step)) / 2e-6
        assert_allclose(np.array(slopes)[:, :, j], rise, rtol=1e-5, atol=1e-6)


def test_a_fit_finds_the_column_that_matters():
    points, hyper, _, _ = problem("nnn", size=60)
    targets = np.sin(12 * points[:, 1]) * np.sqrt(2)
    rates = fit(hyper.kinds, points, targets, np.zeros(60)).rates
    assert rates[1] > 20 * max(rates[0], rates[2])


def test_reagents_written_alike_share_what_is_learned():
    reagents = ["Brc1ccccc1", "Brc1ccccn1", "CC(C)(C)OC(=O)Cl", "CC(C)OC(=O)Cl"]
    study = askew.Study(askew.Pool([(x, name) for name in reagents for x in range(8)]))
    for row in [*range(8), *range(16, 24)]:
        study.add(row, (row < 8) + 0.01 * (row % 8))
    like_the_good, like_the_bad = study.predict([10, 26]).mean
    assert like_the_good > like_the_bad + 0.3


@pytest.mark.parametrize("seed", range(10))
def test_a_rough_sum_is_within_its_slack_and_that_is_small(seed):
    points, hyper, _, targets = problem(["ncnrn", "nmc"][seed % 2], seed, size=1_100)
    known, coefficients = points[:150], 100 * targets[:150]
    kernel = SurrogateKernel(hyper, chemistry_of(hyper.kinds, known))
    total, slack, variance = kernel.rough_sum(known, coefficients)(points)
    assert (np.abs(total - kernel.matrix(points, known) @ coefficients) < slack).all()
    assert slack.max() < 1e-3 * hyper.joint * np.abs(coefficients).sum()
    assert_allclose(variance, kernel.diagonal(points))
