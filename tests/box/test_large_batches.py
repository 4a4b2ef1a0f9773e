import numpy as np
import pytest

import askew
from askew import Box, Real, progress
from askew.acquisition import batch


def started(box, goal="max", **settings):
    study, rng = askew.Study(box, goal=goal, seed=0, **settings), np.random.default_rng(0)
    for design in box.designs_at(box.sample(12, rng)):
        a, b, *_ = design.point + rng.normal(0, 0.02, len(design.point))
        values = {"y": np.sin(5 * a) + b, "cost": a + b * b}
        study.add(design.params, values["y"] if goal == "max" else values)
    return study


@pytest.mark.parametrize("goal", ["max", {"y": "max", "cost": "min"}])
def test_rounds_choose_much_what_a_search_for_each_pick_would(goal, monkeypatch):
    box = Box(dict.fromkeys("ab", Real(0, 1, step=0.05)), "a + b <= 1.2")

    def picks():
        return np.array([[*trial.params.values()] for trial in started(box, goal).ask_batch(30)])

    shared = picks()
    monkeypatch.setattr(batch, "_SEARCHED_ALONE", 30)
    gaps = np.abs(shared[:, None] - picks()).max(axis=2)
    assert np.mean(gaps.min(axis=0) < 0.06) >= 0.8 and np.mean(gaps.min(axis=1) < 0.06) >= 0.8


def test_a_large_batch_is_distinct_and_keeps_the_rules(monkeypatch):
    monkeypatch.setattr(batch, "_SEARCHED_ALONE", 3)
    monkeypatch.setattr(batch, "_MOST_REMEMBERED", 20)
    box = Box(dict.fromkeys("abcd", Real(0, 1)), ["a + b + c + d = 1", "count(a, b, c, d) <= 2"])
    picks = {tuple(trial.params.values()) for trial in started(box).ask_batch(40)}
    assert len(picks) == 40
    assert all(pick.count(0) >= 2 and sum(pick) == pytest.approx(1, abs=1e-12) for pick in picks)


def test_rounds_use_a_box_up_to_the_last_design():
    box = Box(dict.fromkeys("ab", Real(0, 1, step=0.2)))
    with pytest.warns(UserWarning, match="Only 24 of the 30"):
        trials = started(box).ask_batch(30)
    assert len({tuple(trial.params.values()) for trial in trials}) == 24


@pytest.mark.parametrize("aim", ["best", "total"])
def test_a_long_batch_shows_its_progress(aim):
    study, seen = started(Box(dict.fromkeys("ab", Real(0, 1, step=0.1))), aim=aim), []
    watching = progress.watcher.set(lambda *step: seen.append(step))
    try:
        study.ask_batch(24)
    finally:
        progress.watcher.reset(watching)
    assert seen == [("Choosing", done, 24) for done in range(24)]
