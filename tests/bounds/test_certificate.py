import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog, minimize

from askew.bounds import anytime_radii, certify, fixed_radii, true_epsilon
from askew.errors import LimitError, SettingError
from askew.kernels import Linear, Matern, SquaredExponential
from askew.policies import GPUCB
from askew.simulate import misspecified

GRAM = SquaredExponential(0.5)([0, 0.5, 1])


def test_known_values():
    found = certify(GRAM, [0, 1, 0], 0, 1)
    assert found.epsilon == pytest.approx(0.207764, abs=1e-6)
    assert_allclose(found.alpha, [-0.228641, 0.542718, -0.228641], atol=1e-6)
    assert certify(GRAM, [0, 1, 0], 0.1, 1).epsilon == pytest.approx(0.107764, abs=1e-6)
    assert certify(GRAM, [0, 1, 0], 0, 2).epsilon == 0
    assert anytime_radii([100], 1, 0.05, actions=1)[0] == pytest.approx(0.399063, abs=1e-6)
    assert_allclose(fixed_radii([2, 8], 0.5, 0.04), 0.5 * np.sqrt(np.log(100) / [1, 4]))


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_a_general_solver_on_the_primal(seed):
    rng = np.random.default_rng(seed)
    size, bound = rng.integers(2, 12), rng.uniform(0.2, 2)
    gram = Matern(1.5, 0.5)(rng.random((size, 2)))
    means, radii, root = rng.normal(size=size), 0.2 * rng.random(size), np.linalg.cholesky(gram)

    def slack(v):
        error = root @ v[1:] - means
        return np.r_[v[0] + radii - error, v[0] + radii + error, bound**2 - v[1:] @ v[1:], v[0]]

    start, rules = np.r_[5, np.zeros(size)], {"type": "ineq", "fun": slack}
    primal = minimize(lambda v: v[0], start, constraints=rules, method="SLSQP", tol=1e-12).fun
    epsilon, alpha = certify(gram, means, radii, bound)
    assert epsilon == pytest.approx(primal, abs=1e-6)
    assert np.abs(alpha).sum() <= 1 + 1e-12
    witness = alpha @ means - radii @ np.abs(alpha) - bound * np.sqrt(alpha @ gram @ alpha)
    assert epsilon == pytest.approx(witness, abs=1e-9)


def test_a_singular_kernel_with_a_loose_bound_gives_the_chebyshev_fit():
    rng = np.random.default_rng(0)
    x, y = rng.random((150, 3)) / 2, rng.normal(size=150)
    sides = np.column_stack([-np.ones(300), np.vstack([x, -x])])
    best = linprog([1, 0, 0, 0], sides, np.r_[y, -y], bounds=(None, None)).fun
    assert best - 1e-4 < true_epsilon(x, y, Linear(), 100) <= best + 1e-9


@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_units_change_nothing(unit):
    found = certify(GRAM, unit * np.array([0, 1, 0]), 0.1 * unit, unit)
    assert found.epsilon / unit == pytest.approx(0.107764, abs=1e-6)


def test_never_exceeds_the_true_epsilon_on_data_from_a_bandit_run():
    informative = 0
    for seed in range(24):
        kind, rng = ("spike", "ripple", "step")[seed % 3], np.random.default_rng(seed)
        case = misspecified(kind, 0.3 * (seed % 4), np.linspace(0, 1, 15), noise=0.05, seed=seed)
        policy, truth = GPUCB(case.actions, case.kernel, 3, 0.5), case.true_epsilon()
        assert truth <= case.epsilon + 1e-9
        for _ in range(3):
            for _ in range(60):
                action = policy.select()
                policy.update(action, case.values[action] + rng.normal(0, case.noise))
            seen = policy._tracker.posterior()
            radii = anytime_radii(seen.counts, case.noise, 0.05, len(case.actions))
            low = certify(case.kernel(seen.points), seen.means, radii, case.norm_bound).epsilon
            assert low <= truth + 1e-9
        informative += low > truth / 2 > 0.01
    assert informative >= 6


def test_radii_cover_the_means():
    noise = np.random.default_rng(0).normal(size=(400, 5, 200))
    counts = np.arange(1, 201)
    errors = np.abs(noise.cumsum(axis=2) / counts)
    always = np.array([anytime_radii([count], 1, 0.1, actions=5)[0] for count in counts])
    assert (errors > always).any(axis=(1, 2)).mean() <= 0.1
    assert (errors[..., 49] > fixed_radii([50] * 5, 1, 0.1)).any(axis=1).mean() <= 0.1
    assert (errors > always / 2).any(axis=(1, 2)).mean() > 0.1


def test_no_data_refute_nothing():
    assert certify(np.empty((0, 0)), [], [], 1).epsilon == 0


def test_bad_input_is_refused():
    with pytest.raises(SettingError, match="2 means"):
        certify(GRAM, [0, 1], 0, 1)
    with pytest.raises(SettingError, match="radius"):
        certify(GRAM, [0, 1, 0], -1, 1)
    with pytest.raises(SettingError, match="never played"):
        fixed_radii([0, 1], 1, 0.05)
    with pytest.raises(LimitError, match="subset"):
        true_epsilon(np.arange(100_000), np.zeros(100_000), Matern(), 1)
