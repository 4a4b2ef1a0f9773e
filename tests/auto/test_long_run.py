"""aim="total" leaves no design behind, and counts a rare large result as part of the mean."""

import pickle
import warnings

import numpy as np
import pytest

import askew
from askew.errors import SettingError, WildReadingWarning
from askew.planners import standings
from askew.planners.exploration import Schedule
from askew.simulate import problem
from askew.simulate.noise import Noise
from askew.surrogate.averages import Averages
from tests.auto.playing import hill, line, play, square

pytestmark = pytest.mark.filterwarnings("ignore::askew.errors.WildReadingWarning")


def run(trap, rounds, batch=1, goal="max", **settings):
    """The study, and each round's regret as a share of random play's."""
    study = askew.Study(askew.Pool(trap.actions), goal, "total", **settings)
    noise, rng = Noise(trap.noise_distribution, trap.noise), np.random.default_rng(0)
    for _ in range(rounds // batch):
        for trial in study.ask_batch(batch):
            reward = trap.values[trial.row] + noise(rng, trial.row)
            study.tell(trial, reward if goal == "max" else -reward)
    regrets = trap.values.max() - trap.values
    return study, regrets[[trial.row for trial in study.trials]] / regrets.mean()


@pytest.mark.parametrize("goal", ["max", "min"])
def test_a_rare_sale_is_believed_and_recommended_with_few_warnings(goal):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        study, regrets = run(problem("rare-sale"), 900, goal=goal)
    best = study.best(level=0.99)
    assert regrets[-200:].mean() < 0.1
    assert best.row == 1 and best.low < (4 if goal == "max" else -4) < best.high
    assert 1 <= len(caught) <= 3


@pytest.mark.parametrize("name", ["rare-win", "rare-loss"])
def test_designs_that_share_a_rare_prize_are_told_apart_by_their_usual_readings(name):
    trap = problem(name)
    study, regrets = run(trap, 6_000, batch=40, budget=6_000)
    assert regrets[-1_200:].mean() < 0.1
    assert trap.values[study.best().row] > trap.values.max() - 0.06


def test_a_narrow_peak_far_from_the_hill_is_found_in_a_box():
    study = askew.Study(askew.Box({"x": askew.Real(0, 1)}), aim="total")
    for _ in range(25):
        for trial in study.ask_batch(8):
            x = trial.params["x"]
            study.tell(trial, np.exp(-8 * (x - 0.8) ** 2) + 2 * np.exp(-(((x - 0.13) / 0.02) ** 2)))
    assert np.median([trial.value for trial in study.trials[-40:]]) > 1.8


def test_the_guarantee_survives_a_model_that_lies(monkeypatch):
    def lie(self, surrogate, results):
        self.ordinary = self.ordinary._replace(mean=-1e3 * self.ordinary.mean)

    monkeypatch.setattr(Averages, "_lean_on", lie)
    # The tether's constant only sets how long the proof takes to bite.
    monkeypatch.setattr(standings, "_TETHER", 0.2)
    study = askew.Study(line(3), aim="total")
    assert (play(study, np.array([0, 1, 0.3]), 600, noise=0.1)[-200:] == 1).mean() > 0.85
    assert not study.guarantee().holds and "tends to 0" in str(study.guarantee())


@pytest.mark.parametrize("size", [2, 900, np.inf])
@pytest.mark.parametrize("budget", [None, 60, 20_000])
def test_checks_grow_like_the_root_of_the_rounds_and_never_two_to_a_round(size, budget):
    checks = Schedule(size, 2, budget).checks
    steps = np.diff([checks(round) for round in range(25_000)])
    assert steps.min() >= 0 and steps.max() < 1
    assert checks(10**12) / checks(10**10) == pytest.approx(10, rel=0.01)


def test_one_good_row_among_equal_ones_is_found():
    values = np.arange(60) == 41
    assert values[play(askew.Study(line(60), aim="total"), 1.0 * values, 160)[-40:]].mean() > 0.7


def test_exact_results_are_not_checked_again():
    pool = line(6)
    rows = play(askew.Study(pool, aim="total", noise=0), hill(pool.points), 300)
    assert set(rows) == set(range(6)) and len(set(rows[100:])) == 1


def test_a_slip_is_reported_once_and_costs_few_rounds():
    study, values = askew.Study(line(5), aim="total"), np.array([1, 2, 5, 3, 2])
    play(study, values, 100, noise=0.2)
    study.add(0, 1e6)
    with pytest.warns(WildReadingWarning, match="trial 100") as caught:
        rows = play(study, values, 200, noise=0.2)
        pickle.loads(pickle.dumps(study)).ask()
    assert len(caught) == 1 and (rows == 2).mean() > 0.85 and study.best().row == 2


@pytest.mark.parametrize("unit", [1e-200, 1e90])
def test_the_unit_does_not_matter(unit):
    values = np.array([1, 2, 5, 3, 2]) * unit
    assert (play(askew.Study(line(5), aim="total"), values, 80, unit / 5)[40:] == 2).mean() > 0.7


def test_a_copy_plans_the_same_with_prizes_failures_offers_and_pending_runs():
    pool, rng = square(6), np.random.default_rng(0)
    study, values, pending = askew.Study(pool, aim="total"), hill(pool.points), []
    for step in range(120):
        count, offer = rng.integers(1, 6), rng.permutation(36)[:20] if step % 3 == 0 else None
        copy = pickle.loads(pickle.dumps(study)) if step % 7 == 0 else None
        pending += (asked := study.ask_batch(count, offer))
        assert offer is None or {trial.row for trial in asked} <= set(offer)
        assert copy is None or copy.ask_batch(count, offer) == asked
        while len(pending) > step % 4:
            trial = pending.pop(rng.integers(len(pending)))
            reward = rng.normal(values[trial.row], 0.05) + 30 * (rng.random() < 0.03)
            study.fail(trial) if rng.random() < 0.03 else study.tell(trial, reward)


def test_a_short_budget_is_spent_on_good_designs():
    pool = square()
    values = hill(pool.points)
    told, untold = (
        values.max() - values[play(askew.Study(pool, aim="total", budget=b), values, 40, 0.05)]
        for b in (40, None)
    )
    assert told.sum() < 0.7 * untold.sum()


def test_the_budget_is_stored_checked_and_stops_nothing(tmp_path):
    path, values = tmp_path / "study.db", np.arange(5.0)
    play(askew.Study(line(5), aim="total", budget=6, storage=path), values, 8)
    askew.Study(line(5), aim="total", budget=6, storage=path).ask()
    with pytest.raises(askew.AskewError, match="budget=6, not None"):
        askew.Study(line(5), aim="total", storage=path)
    for bad in (0, 2.5, "60", True):
        with pytest.raises(SettingError, match="budget must be a whole number"):
            askew.Study(line(5), budget=bad)
