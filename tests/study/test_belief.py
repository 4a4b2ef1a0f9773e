"""Every forecast, interval and chance comes from one belief, which is as right as it says."""

import numpy as np
import pytest
from scipy.stats import beta

import askew
from askew import Outcome
from askew.errors import SettingError, TrialError

pytestmark = pytest.mark.filterwarnings("ignore::askew.AskewWarning")
POINTS = np.random.default_rng(0).random((300, 2))
POOL = askew.Pool({"a": POINTS[:, 0], "b": POINTS[:, 1]})
HILL = np.exp(-4 * ((POINTS - 0.6) ** 2).sum(axis=1))


def told(values, count=30, **settings):
    study = askew.Study(POOL, **settings)
    for row in range(count):
        study.add(row, values[row])
    return study


def noisy(size, seed=0):
    return np.random.default_rng(seed).normal(0, size, len(POOL))


@pytest.mark.parametrize("noise", [None, 0.05])
def test_ask_predict_and_best_agree(noise):
    study = told(HILL + noisy(0.05), noise=noise)
    best, forecast = study.best(), study.predict()
    assert forecast.mean[best.row] == pytest.approx(best.predicted)
    assert forecast.low[best.row] < best.low < best.high < forecast.high[best.row]
    beside = study.predict(best.params | {"a": best.params["a"] + 0.002})
    width = forecast.high[best.row] - forecast.low[best.row]
    assert beside.mean[0] == pytest.approx(best.predicted, abs=width / 5)
    assert beside.high[0] - beside.low[0] == pytest.approx(width, rel=0.35)
    for trial in study.ask_batch(3):
        stated = forecast.low[trial.row], forecast.mean[trial.row], forecast.high[trial.row]
        assert (trial.low, trial.predicted, trial.high) == pytest.approx(stated)


def test_intervals_widen_once_the_studys_own_forecasts_have_missed():
    def width(offset):
        study = askew.Study(POOL)
        for row, value in enumerate(HILL[:30]):
            made = {"value": value + offset + np.array([0, -0.1, 0.1])}
            study.add(row, value, forecasts=made if row > 20 else None)
        return np.median((found := study.predict()).high - found.low)

    assert width(0.5) > 1.5 * width(0)


def test_an_outcome_over_decades_is_forecast_by_ratios():
    values = 10 ** (4 * POINTS[:, 0] + noisy(0.1))
    found = told(values, goal="min").predict()
    assert np.median(np.abs(np.log(found.mean / values))[30:]) < 0.3 and found.low.min() > 0
    assert np.mean(((found.low < values) & (values < found.high))[30:]) > 0.8
    assert "off by a factor of about 1." in told(values, goal="min").diagnose().verdict
    assert "a factor" not in told(values, goal=Outcome("min", log=False)).diagnose().assessment[1]


@pytest.mark.parametrize("goal", ["max", "min"])
def test_passes_and_fails_give_chances(goal):
    chances = 0.1 + 0.8 * HILL
    study = told(1.0 * (np.random.default_rng(1).random(300) < chances), 150, goal=goal)
    found = study.predict()
    assert found.low.min() > 0 and found.high.max() < 1 and study.diagnose().outliers == []
    assert np.mean((found.low < chances) & (chances < found.high)) > 0.8
    assert np.corrcoef(found.mean, chances)[0, 1] > 0.8


def test_many_runs_of_one_design_give_the_binomial_interval():
    study = askew.Study(askew.Pool({"ad": ["a", "b"]}))
    for i in range(400):
        study.add(i % 2, float(i % 20 < 3))
    found, exact = study.predict(0), beta(40.5, 160.5).ppf([0.05, 0.5, 0.95])
    assert [found.low[0], found.mean[0], found.high[0]] == pytest.approx(exact, abs=0.015)


def test_a_declared_chance_has_an_interval_before_any_pass():
    found = told(np.zeros(10), 10, goal=Outcome("max", binary=True)).predict(50)
    assert found.high[0] == pytest.approx(beta(0.5, 10.5).ppf(0.95))


def test_a_results_own_error_sets_its_weight(tmp_path):
    def pulled(noise):
        study = told(HILL, 60, noise=0.02)
        study.add(100, HILL[100] + 0.3, noise=noise)
        return study.predict(100).mean[0] - HILL[100]

    assert pulled(0.001) > 0.29 and abs(pulled(1.0)) < 0.03
    study = told(HILL, storage=tmp_path / "s.db")
    study.add(100, 2.0, noise=0.1)
    study.tell(study.start(100), 3.0, noise=0.3)
    study = askew.Study.open(tmp_path / "s.db")
    assert study.trials[-1].noises == {"value": 0.3}
    assert study.best().values["value"] == pytest.approx(np.average([2, 3], weights=[9, 1]))


@pytest.mark.parametrize(
    ("goal", "value", "noise", "cause"),
    [
        (Outcome("max", binary=True), 0.5, None, "neither 0 nor 1"),
        (Outcome("max", binary=True), 1, 0.1, "pass or fail"),
        (Outcome("max", log=True), -0.01, None, "negative"),
        ("max", 1, -1, "standard error"),
        ("max", 1, {"other": 1}, "result that is not"),
    ],
)
def test_a_result_that_its_outcome_cannot_have_is_refused(goal, value, noise, cause):
    with pytest.raises(TrialError, match=cause):
        askew.Study(POOL, goal).add(0, value, noise=noise)


def test_a_chance_takes_no_limit_that_it_could_never_be_shown_to_meet():
    with pytest.raises(SettingError, match=r"such as 0\.9"):
        Outcome(at_least=1, binary=True)


def limited(limit, seed):
    goal = {"y": Outcome("max"), "z": Outcome(at_most=limit, noise=0.05)}
    rows = zip(POINTS[:, 0], POINTS[:, 0] + noisy(0.05, seed), strict=True)
    return told([{"y": y, "z": z} for y, z in rows], 60, goal=goal)


def test_the_design_named_best_meets_its_limit_as_often_as_it_says():
    studies = [limited(0.6, seed) for seed in range(60)]
    sure, bold = ([study.best(sure=each) for study in studies] for each in (0.9, 0))
    assert min(best.chance for best in sure) >= 0.9 > np.mean([best.chance for best in bold])
    assert sum(best.params["a"] <= 0.6 for best in sure) >= 52
    assert np.mean([best.params["a"] for best in sure]) > 0.53


def test_when_nothing_is_sure_it_says_so_first_and_names_a_run():
    study = limited(0.02, 1)
    best = study.best()
    assert best.chance < 0.9 and str(best).startswith("No design is 90% sure")
    assert f"repeat the run in trial {best.row}," in best.note
    with pytest.warns(askew.AskewWarning, match="No design is 90% sure"):
        assert study.front()
