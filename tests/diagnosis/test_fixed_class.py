"""The diagnosis of a proved policy's class, or of one that the user names."""

import json

import numpy as np
import pytest

import askew
from askew.bounds import true_epsilon
from askew.errors import SettingError
from askew.kernels import Precomputed, SquaredExponential
from tests.diagnosis.studies import told

X = np.linspace(0, 1, 41)
LINE, WAVE = askew.Pool({"x": X}), X * np.sin(14 * X)
TOO_SMOOTH, RIGHT = SquaredExponential(0.5), SquaredExponential(0.1)


def swept(truth=WAVE, sign=1, sweeps=1, **settings):
    rng = np.random.default_rng(0)
    rows = rng.permutation(np.tile(np.arange(41), sweeps))
    return told(LINE, rows, sign * (truth[rows] + 0.05 * rng.normal(size=len(rows))), **settings)


def under(policy, kernel, norm_bound, **options):
    options |= {"kernel": kernel, "norm_bound": norm_bound, "noise": 0.05}
    return {"aim": "total", "policy": policy, "policy_options": options}


def test_a_policy_with_far_too_smooth_a_kernel_is_refuted():
    study, rng = swept(**under("gp-ucb", TOO_SMOOTH, 1)), np.random.default_rng(1)
    for _ in range(60):
        trial = study.ask()
        study.tell(trial, WAVE[trial.row] + 0.05 * rng.normal())
    found, epsilon = study.diagnose(), true_epsilon(X, WAVE, TOO_SMOOTH, 1)
    assert (found.status, found.findings[0].kind) == ("misfit", "class")
    assert epsilon / 2 < found.epsilon_lower <= epsilon and found.certificate.norm_bound == 1
    assert found.coverage < 0.6 and f"{found.coverage:.0%}" in found.details["Forecasts"]
    assert found.usefulness != "useful" and found.error_estimate.low > 0.2
    assert (
        found.assessment[0].startswith("The model of gp-ucb") and repr(TOO_SMOOTH) in found.verdict
    )
    json.dumps(found.to_dict(), allow_nan=False)

    other = study.diagnose(kernel=RIGHT, norm_bound=3)
    assert (other.status, other.usefulness, other.coverage) == ("not refuted", "useful", 1)
    assert other.error_estimate.high < 0.1 and "that you named" in other.verdict
    assert study.diagnose(norm_bound=2).certificate.kernel == repr(TOO_SMOOTH)
    assert study.diagnose(kernel=RIGHT).certificate.norm_bound == 1


def test_an_error_that_the_policy_allows_for_is_no_misfit():
    epsilon = true_epsilon(X, WAVE, TOO_SMOOTH, 1)
    found = swept(**under("ec-gp-ucb", TOO_SMOOTH, 1, epsilon=epsilon)).diagnose()
    assert not found.findings and found.epsilon_lower > 0 and found.coverage == 1
    found = swept(**under("ec-gp-ucb", TOO_SMOOTH, 1, epsilon=0.1)).diagnose()
    assert found.status == "misfit" and "more than the 0.1" in found.verdict


def test_many_small_errors_refute_a_class_where_the_certificate_cannot():
    ripple = 0.5 * np.sin(3 * X) + 0.12 * np.cos(40 * np.pi * X)
    found = swept(ripple, noise=0.05).diagnose(kernel=TOO_SMOOTH, norm_bound=2)
    assert found.epsilon_lower == 0 and found.findings[0].kind == "class"
    assert found.findings[0].size == pytest.approx(0.12, rel=0.25)


@pytest.mark.parametrize(("sign", "goal"), [(1, "max"), (-1, "min")])
def test_a_named_class_forecasts_as_dense_algebra_does(sign, goal):
    study = swept(sign=sign, goal=goal, noise=0.05)
    x, y = np.array([(X[trial.row], trial.value) for trial in study.trials]).T
    gram, misses = RIGHT(x), []
    for out in np.eye(41, dtype=bool):
        rest = gram[~out][:, ~out] + (0.05 / 3) ** 2 * np.eye(40)
        misses.append(y[out] - gram[out][:, ~out] @ np.linalg.solve(rest, y[~out]))
    for kernel in (RIGHT, Precomputed(RIGHT(X))):
        found = study.diagnose(kernel=kernel, norm_bound=3)
        assert found.error == pytest.approx(np.sqrt(np.mean(np.square(misses))))


def test_an_estimated_noise_certifies_nothing():
    study = swept(aim="total", policy="gp-ucb")
    assert study.diagnose().model_class is None
    with pytest.warns(askew.AskewWarning, match="estimated"):
        study.ask()
    assert "Matern" in study.diagnose().model_class and study.diagnose().certificate is None


@pytest.mark.parametrize("values", [[], [1.0], [1.0, 2.0], [3.0] * 5])
def test_few_results_get_an_answer(values):
    found = told(LINE, range(len(values)), values).diagnose(kernel="se", norm_bound=5)
    assert found.status in ("too few results", "no signal") and "you named" in str(found)


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ({"kernel": RIGHT}, "Give both"),
        ({"norm_bound": 1}, "Give both"),
        ({"kernel": "rbf", "norm_bound": 1}, "matern52"),
        ({"kernel": RIGHT, "norm_bound": -1}, "norm_bound"),
        ({"kernel": Precomputed(np.eye(3)), "norm_bound": 1}, "3 rows"),
    ],
)
def test_a_class_that_is_not_whole_is_refused(named, words):
    with pytest.raises(SettingError, match=words):
        askew.Study(LINE).diagnose(**named)
