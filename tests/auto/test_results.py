"""Results as people record them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import askew
from askew.errors import TrialError
from tests.auto.playing import batch, hill, is_finite, line, play, seeded, square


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
    assert (again := study.ask()).row == first.row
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
    assert best.row == 50 and best.top_reading.value == max(wild, 52)
    assert ("measure it again" in best.note) == (wild > 0)
    trials = study.ask_batch(3)
    assert all(-100 < trial.low < trial.high < 200 for trial in trials)
    assert sum(30 < trial.row < 80 for trial in trials) >= 2


def test_a_rare_hit_that_replicates_is_believed_and_followed_up():
    pool = square()
    study, rows = seeded(pool, 1 + 0.1 * np.random.default_rng(0).normal(size=len(pool)), 40)
    hit = next(row for row in range(110, 200) if row not in rows)
    first = study.add(hit, 30)
    assert study.diagnose().outliers == [first.id]
    study.add(hit, 29)
    assert study.diagnose().outliers == []
    assert study.best().row == hit and study.best().predicted > 25
    nearby = np.linalg.norm(pool.points[batch(study, 4)] - pool.points[hit], axis=1)
    assert (nearby < 0.2).sum() >= 3


def test_a_lone_hit_is_followed_up_once_the_user_carries_on():
    pool = square(21)
    needle = np.exp(-60 * ((pool.points - 0.7) ** 2).sum(axis=1)) + 0.01 * pool.points[:, 0]
    study = askew.Study(pool)
    for row in [*np.flatnonzero(needle < 0.02)[::14], 14 * 21 + 12]:
        study.add(row, needle[row])
    assert len(study.diagnose().outliers) == 1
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
