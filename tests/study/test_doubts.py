"""A measurement outranks the model, and a likely slip is named, repeated and settled."""

import numpy as np
import pytest

import askew
from askew.errors import TrialError, WildReadingWarning

pytestmark = pytest.mark.filterwarnings("ignore::askew.AskewWarning")
X = np.linspace(0, 1, 101)
TRUTH = 30 + 40 * np.sin(3 * X)


def with_results(changes=(), **settings):
    study = askew.Study(askew.Pool({"x": X}), **settings)
    for row in range(0, 100, 5):
        study.add(row, dict(changes).get(row, round(TRUTH[row], 1)))
    return study


@pytest.mark.parametrize("bounds", [None, (0, 100)])
def test_two_hits_in_a_first_batch_are_believed_and_followed_up(bounds):
    box = askew.Box(dict.fromkeys("ab", askew.Real(0, 1)))
    study = askew.Study(box, askew.Outcome("max", bounds=bounds))
    runs = {(0.1, 0.1): 2.1, (0.3, 0.9): 17.9, (0.9, 0.1): 5.5, (0.5, 0.3): 9.4, (0.1, 0.6): 0.8}
    for (a, b), value in (runs | {(0.4, 0.1): 3.3, (0.8, 0.8): 77.9, (0.9, 0.6): 62.4}).items():
        study.add({"a": a, "b": b}, value)
    assert study.diagnose().outliers == [] and study.best().values == {"value": 77.9}
    assert sum(min(trial.params.values()) > 0.5 for trial in study.ask_batch(4)) >= 3


@pytest.mark.parametrize("goal", ["max", "min"])
def test_a_slip_is_named_with_what_was_meant_and_moves_nothing_else(goal):
    clean, slipped = with_results(goal=goal), with_results({10: 4180}, goal=goal)
    found = slipped.diagnose()
    assert found.meant == {2: [41.8]} and found.advice.startswith("First check trial 2")
    assert slipped.best().row == clean.best().row and slipped.best().top_reading.value < 100
    assert np.abs(slipped.predict().mean - clean.predict().mean).max() < 1


def test_the_next_batch_repeats_it_once_and_a_repeat_settles_it():
    study = with_results({10: 4180})
    with pytest.warns(WildReadingWarning, match="trial 2, 4180, is probably a slip for 41.8"):
        repeat, *rest = study.ask_batch(4)
    assert repeat.row == 10 and all(t.row % 5 or t.row == 100 for t in [*rest, *study.ask_batch(2)])
    study.tell(repeat, 41.5)
    assert study.ask().row != 10 and study.diagnose().meant == {2: [41.8]}
    study.correct(repeat, 4100)
    assert study.diagnose().outliers == [] and study.best().row == 10


def test_a_share_of_the_batch_follows_up_a_result_that_may_well_be_right():
    hedges = {}
    for value in (230, 4180):
        reasons = [trial.reason for trial in with_results({10: value}).ask_batch(24)]
        assert reasons[0] == "repeats a result that may be a slip"
        hedges[value] = sum("in case" in each for each in reasons)
    assert 12 > hedges[230] > hedges[4180] == 0


def test_a_confirmed_result_is_believed_until_it_is_changed(tmp_path):
    with_results({10: 4180}, storage=tmp_path / "s.db").confirm(2)
    study = askew.Study.open(tmp_path / "s.db")
    assert study.trials[2].confirmed and study.confirm(2) == study.trials[2]
    assert study.diagnose().outliers == [] and study.best().row == 10
    assert not study.correct(2, 41_800).confirmed and study.diagnose().outliers == [2]
    with pytest.raises(TrialError, match="no result to confirm"):
        study.confirm(study.ask())


def test_a_result_declared_exact_is_never_doubted():
    study = with_results({10: 4180}, noise=0)
    assert study.diagnose().outliers == [] and study.predict(10).mean == pytest.approx(4180)
    study = with_results()
    study.add(11, 4180, noise=0)
    assert study.diagnose().outliers == []


def test_a_fraction_among_percentages_is_a_slip_unless_results_come_near_0():
    assert with_results({50: 0.699}).diagnose().meant == {10: [69.9]}
    assert with_results({50: 0.699, 0: 6, 95: 12}).diagnose().outliers == []


@pytest.mark.parametrize("size", [8, 40, 400])
@pytest.mark.parametrize("shape", ["normal", "exponential", "lognormal"])
def test_honest_results_are_rarely_doubted(size, shape):
    rng, pool, doubted = np.random.default_rng(size), askew.Pool({"x": range(min(size, 40))}), 0
    for _ in range(runs := 1_500 // (size + 30)):
        study = askew.Study(pool)
        for row, value in enumerate(getattr(rng, shape)(size=size)):
            study.add(row % len(pool), value)
        doubted += bool(study.diagnose().meant)
    assert doubted <= 0.06 * runs + 1
