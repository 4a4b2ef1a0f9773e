"""Results as people record them."""

import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose

import askew
from askew.errors import TrialError
from tests.auto.playing import batch, hill, is_finite, line, play, seeded, square, were_checks


def test_replicates_and_near_repeats_set_the_noise_level():
    def width_with(readings):
        study = askew.Study(line())
        for x, value in [(0.1, 2), (0.3, 7), (0.7, 9), (0.9, 3), (0.5 + 1e-12, 11)]:
            study.add({"x": x}, value)
        for value in readings:
            study.add({"x": 0.5}, value)
        assert is_finite(study.ask())
        forecast = study.predict([{"x": 0.5}])
        assert forecast.mean[0] == pytest.approx(11, abs=1)
        return forecast.high[0] - forecast.low[0]

    assert width_with([8, 14, 11]) > 1.5 * width_with([10, 12, 11]) > 3


@pytest.mark.parametrize("values", [[], [3.0], [0, 0, 0, 0], [5] * 9])
def test_with_no_signal_the_suggestions_spread_out_and_say_so(values):
    pool = square()
    study = askew.Study(pool)
    for row, value in enumerate(values):
        study.add(row, value)
    trials = study.ask_batch(8)
    points = pool.points[[trial.row for trial in trials]]
    assert len({(a > 0.5, b > 0.5) for a, b in points}) >= 3
    assert np.sort(np.linalg.norm(points - points[:, None], axis=2))[:, 1].min() > 0.15
    assert all("spreads" in trial.reason for trial in trials)
    assert all(("no difference" in trial.reason) == (len(values) > 1) for trial in trials)
    if values:
        forecast = study.predict()
        assert np.isfinite(forecast.low).all() and (forecast.high > forecast.low).all()
        assert "no difference" in study.best().note


def test_a_start_balances_the_levels_of_every_column():
    levels = [(a, b, c) for a in "pqrs" for b in "uvwxyz" for c in "lmn"]
    pool = askew.Pool(levels)
    chosen = pool.points[batch(askew.Study(pool), 12)]
    assert [np.ptp(np.bincount(codes.astype(int))) for codes in chosen.T] == [0, 0, 0]


def test_nothing_can_be_said_without_a_result():
    for question in (askew.Study(line()).predict, askew.Study(line()).best):
        with pytest.raises(TrialError, match="result"):
            question()


@pytest.mark.parametrize("seed", range(4))
def test_suggestions_leave_a_region_that_always_fails(seed):
    x = np.linspace(0, 1, 201)
    rows = play(askew.Study(line(201), seed=seed), np.where(x > 0.8, np.nan, x), 25)
    assert (x[rows[10:]] > 0.8).mean() <= 0.3
    assert x[rows][x[rows] <= 0.8].max() >= 0.78


def test_a_mishap_is_offered_again_and_a_failure_is_not():
    study, _ = seeded(square(), hill(square().points), 12)
    first = study.ask()
    study.fail(first, retry=True)
    again = study.ask()
    assert again.row == first.row
    study.fail(again)
    assert first.row not in batch(study, 20)


@pytest.mark.parametrize("wild", [2750, -1e50])
def test_one_wild_value_is_flagged_and_is_not_named_best(wild):
    study = askew.Study(line())
    for row, value in [(10, 31), (30, 45), (50, 52), (70, 48)]:
        study.add(row, value)
    suspect = study.add(95, wild)
    assert study.diagnose().outliers == [suspect.id]
    best = study.best()
    assert best.row == 50 and best.top_reading.value == 52
    trials = study.ask_batch(3)
    assert (trials[0].row == 95) == (wild > 0)
    assert all(-100 < trial.low < trial.high < 200 for trial in trials)
    assert sum(30 < trial.row < 80 for trial in trials) >= 1 + (wild < 0)


def test_a_rare_hit_that_replicates_is_believed_and_followed_up():
    pool = square()
    study, rows = seeded(pool, 1 + 0.1 * np.random.default_rng(0).normal(size=len(pool)), 40)
    hit = next(row for row in range(110, 200) if row not in rows)
    first = study.add(hit, 100)
    assert study.diagnose().outliers == [first.id]
    study.add(hit, 97)
    assert study.diagnose().outliers == []
    assert study.best().row == hit and study.best().predicted > 85
    nearby = np.linalg.norm(pool.points[batch(study, 4)] - pool.points[hit], axis=1)
    assert (nearby < 0.2).sum() >= 3


def test_a_lone_hit_is_followed_up():
    pool = square(21)
    needle = np.exp(-60 * ((pool.points - 0.7) ** 2).sum(axis=1)) + 0.01 * pool.points[:, 0]
    study = askew.Study(pool)
    for row in [*np.flatnonzero(needle < 0.02)[::14], 14 * 21 + 12]:
        study.add(row, needle[row])
    assert needle[play(study, needle, 14)].max() == needle.max()


@pytest.mark.parametrize(("factor", "offset"), [(1e-12, 0), (1e12, 0), (1, 1e4), (-1, 0)])
def test_units_and_direction_change_no_suggestion(factor, offset):
    pool = square()
    values = hill(pool.points) + 0.05 * np.sin(40 * pool.points[:, 0])
    micrograms = askew.Pool(pool.frame.assign(a=pool.frame["a"] * 1e6))
    plain = seeded(pool, values, 15)[0].ask_batch(5)
    goal = "max" if factor > 0 else "min"
    scaled = seeded(micrograms, values * factor + offset, 15, goal=goal)[0].ask_batch(5)
    assert [trial.row for trial in scaled] == [trial.row for trial in plain]
    for ours, theirs in zip(scaled, plain, strict=True):
        ends = (np.array([ours.low, ours.predicted, ours.high]) - offset) / factor
        assert_allclose(np.sort(ends), [theirs.low, theirs.predicted, theirs.high], rtol=1e-5)


def test_a_spoiled_run_at_the_peak_does_not_hide_its_neighbours():
    pool = square()
    values = hill(pool.points)
    study, _ = seeded(pool, values, 40)
    study.add(int(values.argmax()), 0.0)
    assert values[batch(study, 3)].min() > 0.9


def ridge_with(extra):
    """Results along a line that peak at row 30, where the value is 60, and then `extra`."""
    study = askew.Study(line())
    for row, value in [*((row, 60 - abs(row - 30) / 2) for row in range(2, 84, 4)), *extra]:
        study.add(row, value)
    return study


@pytest.mark.parametrize("penalty", [-9999, -1e50, -sys.float_info.max])
@pytest.mark.parametrize("count", [5, 40])
def test_a_penalty_is_a_failure_however_often_it_is_given(penalty, count):
    study = ridge_with([*((85 + i % 16, penalty) for i in range(count)), (87, 12)])
    assert study.best().row == 30 and study.best().predicted == pytest.approx(60, abs=2)
    assert all(20 < row < 40 for row in batch(study, 3))
    assert study.predict([50]).mean[0] == pytest.approx(50, abs=3)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("goal", ["max", "min"])
def test_the_largest_float_among_the_first_results_stops_nothing(goal):
    study = askew.Study(line(), goal=goal)
    for row, value in [(50, sys.float_info.max), (50, 1), (10, -sys.float_info.max)]:
        study.add(row, value)
    study.optimize(lambda params: 1 + next(iter(params.values())), 6)
    assert study.trials[0].value == sys.float_info.max
    assert np.isfinite(study.predict().high).all() and study.diagnose().results == 9


def test_several_slips_are_all_flagged_and_asking_warns_of_each():
    study = ridge_with([(0, 4500), (60, 4400), (99, 2500)])
    assert study.diagnose().outliers == [21, 22, 23] and study.best().row == 30
    with pytest.warns(askew.AskewWarning, match="probably a slip") as caught:
        study.ask()
    assert len(caught) == 3


def test_a_mistyped_replicate_does_not_confirm_a_hit():
    assert ridge_with([(90, 3_600), (90, 370_000)]).diagnose().outliers == [21, 22]


def test_two_slips_do_not_overturn_a_long_record():
    study, values = askew.Study(line(5), aim="total"), np.array([1, 2, 5, 3, 2])
    play(study, values, 200, noise=0.5)
    for value in (1.2, 0.8, 520, 480):
        study.add(0, value)
    rows, checks = play(study, values, 100, noise=0.5), were_checks(study, 100)
    assert (rows[~checks] == 2).mean() > 0.9 and checks.mean() < 0.2
    assert study.best().row == 2


def test_a_plateau_does_not_hide_the_slope_below_it():
    x = np.linspace(0, 1, 101)
    values = np.minimum(1, 2.5 * x) + 1e-4 * np.sin(90 * x)
    forecast = seeded(line(), values, 40)[0].predict().mean
    assert np.abs(forecast - values).mean() < 0.02


def test_one_design_that_scatters_gets_students_interval():
    study = askew.Study(line())
    for value in (-10, 10, -8, 8):
        study.add(0, value)
    assert (study.best().low, study.best().high) == pytest.approx((-12.3, 12.3), abs=0.05)


def test_a_recommendation_allows_for_luck_before_any_replicate():
    pool, covered = line(), []
    for seed in range(30):
        noisy = hill(pool.points) + np.random.default_rng(seed).normal(0, 0.3, len(pool))
        best = seeded(pool, noisy, 50, seed)[0].best()
        covered.append(best.low <= hill(pool.points)[best.row] <= best.high)
    assert np.mean(covered) >= 0.8


def test_intervals_allow_for_noise_that_a_kernel_of_several_columns_passes_through():
    points = np.random.default_rng(0).random((300, 3))
    pool, truth, true_value, repeat = askew.Pool(points), hill(points), [], []
    for seed in range(20):
        first, second = truth + np.random.default_rng(seed).normal(0, 0.08, (2, len(pool)))
        study, rows = seeded(pool, first, 25, seed)
        best, again = study.best(), study.predict(rows)
        true_value.append(best.low <= truth[best.row] <= best.high)
        repeat.append((again.low <= second[rows]) & (second[rows] <= again.high))
    assert np.mean(true_value) >= 0.8 and np.mean(repeat) >= 0.8
