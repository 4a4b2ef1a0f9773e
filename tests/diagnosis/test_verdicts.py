import json

import numpy as np
import pandas as pd
import pytest

import askew
from tests.diagnosis.studies import (
    NOISE,
    gamble,
    hill,
    offsets,
    rare_loss,
    ripple,
    runs,
    second_day,
    step,
    told,
)

LINE = askew.Pool(pd.DataFrame({"x": np.linspace(0, 1, 41)}))


def test_a_smooth_hill_is_not_refuted_and_never_called_correct():
    found = told(*runs()).diagnose()
    assert found.status == "not refuted" and found.usefulness == "useful"
    assert found.assessment[0].startswith("The model is useful") and "Not refuted" in found.verdict
    assert "may still be wrong" in found.verdict and "correct" not in str(found)
    assert found.skill > 0.75 and found.ranking > 0.85 and 0.8 < found.coverage <= 1
    assert found.noise == pytest.approx(NOISE, rel=0.35) and found.model_error < NOISE
    assert found.epsilon_lower == 0 and found.outliers == []
    assert list(found.relevance) == ["x", "y", "z"] and found.relevance["z"] < 0.05


@pytest.mark.parametrize(("noise", "designs"), [(NOISE, 40), (1.0, 20)])
def test_false_alarms_are_few(noise, designs):
    studies = (told(*runs(seed=s, noise=noise, designs=designs, repeats=10)) for s in range(25))
    found = [study.diagnose() for study in studies]
    assert sum(bool(each.findings) for each in found) <= 3
    assert sum(len(each.outliers) for each in found) <= 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("flaw", "kind", "column", "size"),
    [
        (step, "step", "x", -1.2),
        (ripple, "ripple", "y", 0.3),
        (offsets, "offsets", None, 0.4),
        (second_day, "shift", None, 0.5),
    ],
)
def test_a_flaw_is_named_and_sized(flaw, kind, column, size, seed):
    found = told(*runs(flaw, seed)).diagnose()
    first = found.findings[0]
    assert found.status == ("drift" if kind == "shift" else "misfit")
    assert (first.kind, first.column) == (kind, column)
    assert first.size == pytest.approx(size, rel=0.35)
    assert first.text in found.verdict and first.next_step in found.verdict
    assert found.noise == pytest.approx(NOISE, rel=0.4)
    if kind == "step":
        assert first.at == pytest.approx(0.6, abs=0.05)
    if kind == "shift":
        assert abs(first.trials[0] - 40) <= 2 and found.epsilon_lower is None


def test_a_cliff_needs_no_replicates_and_its_edge_is_not_suspect():
    x = LINE.points[:, 0]
    rows = np.random.default_rng(0).permutation(41)
    found = told(LINE, rows, np.where(x < 0.7, x, 0)[rows]).diagnose()
    assert found.findings[0].at == pytest.approx(0.6875) and found.outliers == []
    assert "from 0.675 to 0.7." in found.verdict


def test_drift_shows_through_model_error():
    found = told(*runs(lambda *args: offsets(*args) + second_day(*args))).diagnose()
    assert found.findings[0].in_time and found.findings[1].kind == "offsets"


def test_a_steady_trend_is_drift():
    found = told(*runs(lambda x, rows, rng: -np.linspace(0, 1, len(rows)))).diagnose()
    assert found.findings[0].kind == "trend" and "lower" in found.verdict


def test_results_loaded_best_first_are_not_drift():
    pool, rows, values = runs(repeats=0, noise=0.3)
    order = np.argsort(-values)
    assert told(pool, rows[order], values[order]).diagnose().status != "drift"


def test_equal_features_with_unequal_results_are_model_error():
    pool = askew.Pool(pd.DataFrame({"x": [0.0, 0.0, 1.0]}))
    study = told(pool, [0, 0, 1, 1], [2.0, 2.1, 9.0, 9.1])
    found = study.diagnose()
    assert found.status == "misfit" and found.findings[0].trials == (0, 2)
    assert found.noise == pytest.approx(0.1 / np.sqrt(2)) and found.model_error > 2
    # Any function gives the two one value, which is 3.5 or more from one of them.
    assert 1 < found.epsilon_lower <= 3.5
    assert study.best().row == 1


@pytest.mark.parametrize(
    ("values", "status"),
    [
        ([], "too few results"),
        ([3], "too few results"),
        ([None, None, None], "too few results"),
        ([None, 2, 2], "too few results"),
        ([1, 5, 2, 4, 3, 6], "too few results"),
        ([0, 0, 0, 0], "no signal"),
        ([7] * 20 + [None], "no signal"),
    ],
)
def test_little_or_flat_data_is_called_that(values, status):
    found = told(LINE, range(len(values)), values).diagnose()
    assert found.status == status and found.assessment[0].lower().startswith(status)
    assert found.relevance == {} and found.chance_of_better is None
    json.dumps(found.to_dict(), allow_nan=False)


def test_pure_noise_is_no_signal():
    pool, rows, _ = runs(designs=25, repeats=0)
    noises = np.random.default_rng(1).normal(size=(10, 25))
    statuses = [told(pool, rows, noise).diagnose().status for noise in noises]
    assert statuses.count("no signal") >= 8


def test_a_few_arms_played_often_are_judged_by_their_replicates():
    arms, rng = askew.Pool(pd.DataFrame({"arm": list("abc")})), np.random.default_rng(0)
    rows, noise = np.tile([0, 1, 2], 20), rng.normal(size=60)
    assert told(arms, rows, noise + 2 * rows).diagnose().status == "not refuted"
    assert told(arms, rows, noise).diagnose().status == "no signal"


def test_without_replicates_it_says_what_it_cannot_tell():
    found = told(*runs(offsets, repeats=0)).diagnose()
    assert found.noise is found.model_error is found.epsilon_lower is found.certificate is None
    assert found.status == "not refuted" and "no replicates" in found.verdict


def test_misses_far_above_the_noise_are_pointed_out_even_if_nothing_is_refuted():
    found = told(*runs(offsets, designs=15, repeats=10)).diagnose()
    assert not found.findings and "too sparse" in found.details["Noise and model error"]


def test_a_given_noise_stands_in_for_replicates():
    found = told(*runs(offsets, designs=120, repeats=0), noise=NOISE).diagnose()
    assert found.status == "misfit" and found.noise == pytest.approx(NOISE)
    assert found.certificate.noise == pytest.approx(NOISE)


def test_a_given_noise_that_the_replicates_contradict_is_not_used():
    found = told(*runs(), noise=NOISE / 10).diagnose()
    assert found.status == "not refuted" and found.certificate.noise > 0.8 * NOISE
    assert "too small" in str(found)


def test_a_confirmed_hit_among_flat_results_is_to_be_followed_up():
    study, rng = askew.Study(askew.Pool({"x": np.linspace(0, 1, 101)})), np.random.default_rng(0)
    for row in rng.choice(np.r_[:50, 55:101], 40, replace=False):
        study.add(row, rng.normal(1, 0.1))
    study.add(52, 30)
    assert "Believe it" not in study.diagnose().verdict
    study.add(52, 29)
    assert "trials 40, 41 stands far beyond all others" in study.diagnose().verdict


def test_large_misses_are_pointed_out_when_there_is_no_noise_at_all():
    points = np.random.default_rng(0).random((20, 8))
    study = askew.Study(askew.Pool(points), noise=0)
    for row, point in enumerate(points):
        study.add(row, np.sin(3 * point).sum())
    assert "miss by far more" in study.diagnose().details["Noise and model error"]


def test_a_converged_search_is_judged_by_the_model_that_forecasts():
    study = askew.Study(askew.Box({"heat": askew.Real(20, 120)}))
    study.optimize(lambda params: 90 - (params["heat"] - 70) ** 2 / 50, 20)
    found = study.diagnose()
    assert found.skill > 0.5 and found.chance_of_better < 0.3


def test_a_model_that_explains_little_is_first_called_weak():
    found = told(*runs(lambda *args: 1.2 * offsets(*args), designs=80, repeats=0)).diagnose()
    assert found.status == "not refuted" and found.usefulness == "weak" and found.skill < 0.45
    assert found.assessment[0].startswith("The model is weak") and not found.stop


@pytest.mark.parametrize("repeats", [0, 40])
def test_the_error_estimate_is_that_of_forecasts_at_new_designs(repeats):
    pool, rows, values = runs(noise=0.2, repeats=repeats, untried=500)
    study = told(pool, rows, values)
    misses = (study.predict().mean - hill(pool.frame.to_numpy()))[60:]
    found = study.diagnose()
    error, truth = found.error_estimate, np.sqrt(np.mean(misses**2) + 0.2**2 * (not repeats))
    assert error.low < truth < error.high < 2 * truth
    assert error.size == pytest.approx(truth, rel=0.3)
    assert error.includes_noise == (not repeats) == ("noise included" in found.verdict)
    assert found.to_dict()["error_estimate"]["size"] == error.size
    assert f"{error.size:.2g}" in found.assessment[1]


@pytest.mark.parametrize("prize", [rare_loss, lambda rng, rounds: rng.lognormal(0, 2, rounds)])
def test_heavy_tails_are_not_drift_and_do_not_hide_it(prize):
    studies = [told(*gamble(prize, seed), aim="total") for seed in range(4)]
    assert not any(study.diagnose().status == "drift" for study in studies)
    first = told(*gamble(prize, 0, shift=0.3), aim="total").diagnose().findings[0]
    assert first.kind == "shift" and first.size == pytest.approx(0.3, rel=0.3)
    assert abs(first.trials[0] - 750) < 60


def test_in_a_total_a_rare_reading_is_suspect_only_until_it_recurs():
    pool, rows, values = gamble(lambda rng, rounds: 0, 0, rounds=100)
    study = told(pool, [*rows, 9], [*values, -40], aim="total")
    assert study.diagnose().outliers == [100]
    study.add(10, -38)
    assert study.diagnose().outliers == []
    assert told(pool, [*rows, 9, 10], [*values, -40, -38]).diagnose().outliers == [100, 101]
