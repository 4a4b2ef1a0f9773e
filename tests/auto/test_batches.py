"""Batches, pending runs, and running out."""

import numpy as np
import pytest

import askew
from askew.errors import ExhaustedError
from tests.auto.playing import batch, hill, is_finite, line, play, seeded, square


def test_a_batch_keeps_clear_of_pending_runs():
    pool = square(60)
    values = hill(pool.points) + 0.3 * np.sin(9 * pool.points[:, 0])

    for seed in range(4):
        study, _ = seeded(pool, values, 8, seed)
        first = study.ask_batch(8)
        for trial in first[3:]:
            study.tell(trial, values[trial.row])
        points = pool.points[[trial.row for trial in first[:3]] + batch(study, 4)]
        gaps = np.sort(np.linalg.norm(points[3:, None] - points, axis=2))[:, 1]
        # The four best rows of the grid would be neighbours, 1/59 apart.
        assert gaps.min() > 0 and gaps.mean() > 2 / 59


@pytest.mark.parametrize("measured", [0, 2, 9])
def test_running_out_returns_the_rest_and_then_ends_clearly(measured):
    pool = line(measured + 3)
    study, rows = seeded(pool, hill(pool.points), measured)
    with pytest.warns(askew.AskewWarning, match="Only 3 of the 8"):
        assert {*batch(study, 8), *rows} == set(range(len(pool)))
    with pytest.raises(ExhaustedError, match="measured or pending"):
        study.ask()


@pytest.mark.parametrize("settings", [{"repeats": True}, {"aim": "total"}])
@pytest.mark.parametrize("measured", [0, 6])
def test_with_repeats_a_batch_is_always_full(settings, measured):
    pool = line(7)
    assert len(batch(seeded(pool, hill(pool.points), measured, **settings)[0], 20)) == 20


def test_a_grid_of_whole_numbers_is_never_repeated_and_its_top_is_found():
    study = askew.Study(askew.Box({"a": askew.Integer(0, 9), "b": askew.Integer(0, 9)}))
    for _ in range(40):
        trial = study.ask()
        assert {type(value) for value in trial.params.values()} == {int}
        study.tell(trial, -((trial.params["a"] - 7) ** 2) - (trial.params["b"] - 2) ** 2)
    assert len({tuple(trial.params.values()) for trial in study.trials}) == 40
    assert study.best().params == {"a": 7, "b": 2}


@pytest.mark.parametrize("aim", ["best", "total"])
def test_only_available_rows_are_offered(aim):
    pool, rng = line(), np.random.default_rng(0)
    study, values = askew.Study(pool, aim=aim), hill(pool.points)
    for _ in range(25):
        offered = rng.choice(len(pool), 12, replace=False)
        trial = study.ask(available=offered)
        assert trial.row in offered
        study.tell(trial, values[trial.row])


def test_a_level_that_was_never_run_gets_a_turn():
    pool = askew.Pool([(x, label) for label in "pqr" for x in np.linspace(0, 1, 30)])
    study = askew.Study(pool)
    for row in range(0, 60, 4):
        study.add(row, np.sin(5 * pool.points[row, 0]) + 5 * (row < 30))
    trials = study.ask_batch(3)
    assert (trials[0].params["x1"], trials[0].reason) == ("r", "first run with x1 = r")
    assert len({trial.row for trial in trials}) == 3


def test_ties_do_not_follow_the_order_of_the_table():
    pool = askew.Pool({"x": [0, 1, 2, 3, 4, 5] + [6] * 200})
    picks = set()
    for seed in range(6):
        study = askew.Study(pool, seed=seed)
        for row in range(6):
            study.add(row, row)
        picks.add(study.ask().row)
    assert len(picks) > 3


@pytest.mark.parametrize("aim", ["best", "total"])
def test_asking_questions_changes_no_suggestion(aim):
    pool = square(9)
    values = hill(pool.points)
    quiet, curious = (seeded(pool, values, 5, aim=aim)[0] for _ in range(2))
    for seed in range(30):
        curious.predict(), curious.best()
        assert play(curious, values, 1, 0.1, seed) == play(quiet, values, 1, 0.1, seed)


def test_a_trials_forecast_is_the_studys():
    pool = square()
    study, _ = seeded(pool, hill(pool.points), 20)
    forecast = study.predict()
    for trial in study.ask_batch(3):
        expected = [part[trial.row] for part in (forecast.low, forecast.mean, forecast.high)]
        assert is_finite(trial)
        assert [trial.low, trial.predicted, trial.high] == pytest.approx(expected)
    as_table = study.predict(pool.frame.iloc[[3, 7]].assign(remark="x"))
    assert as_table.mean == pytest.approx(study.predict([3, 7]).mean)
    assert (study.predict(level=0.5).high < forecast.high).all()


def test_a_dirty_library_keeps_ids_aligned_with_scores():
    tails = ["", "O", "N", "Cl", "C(=O)O", "c1ccccc1", "S", "F"]
    smiles = [f"{'C' * n}{tail}" for n in range(1, 16) for tail in tails]
    smiles = ["not a molecule", *smiles[:60], "C1CC", *smiles[60:], "OCCCCCCCCCCCCCCC"]
    with pytest.warns(askew.AskewWarning):
        pool = askew.Pool({"id": [f"m{i}" for i in range(len(smiles))], "s": smiles}, id="id")
    assert pool.kinds == {"s": "smiles"}
    carbons, study = np.array([text.count("C") for text in smiles], float), askew.Study(pool)
    for row in range(3, 120, 7):
        study.add(row, carbons[row])
    forecast = study.predict().mean
    assert np.flatnonzero(np.isnan(forecast)).tolist() == [0, 61]
    assert np.corrcoef(forecast[pool.offered], carbons[pool.offered])[0, 1] > 0.95
    with pytest.warns(askew.AskewWarning, match="Only 103"):
        trials = study.ask_batch(200)
    assert all(t.key == f"m{t.row}" and t.params == {"s": smiles[t.row]} for t in trials)
    assert carbons[trials[0].row] >= 14
    study.add({"s": "CCCCBr"}, 4)
    assert study.predict([{"s": "CCCCCCCCCCBr"}]).mean[0] > 7


def test_a_batch_of_thousands_is_distinct_and_good():
    pool = askew.Pool(np.random.default_rng(0).random((12_000, 3)))
    rows = batch(seeded(pool, values := hill(pool.points), 60)[0], 4_500)
    assert len(set(rows)) == 4_500
    assert values[rows].mean() > 0.95 * np.sort(values)[-4_500:].mean()


def test_a_long_run_in_a_box_repeats_good_designs():
    study, rng = (
        askew.Study(askew.Box({"x": askew.Real(0, 1)}), aim="total"),
        np.random.default_rng(0),
    )
    for _ in range(150):
        trial = study.ask()
        study.tell(trial, rng.normal(-4 * (trial.params["x"] - 0.7) ** 2, 0.05))
    settings = np.array([trial.params["x"] for trial in study.trials])
    assert len(set(settings)) < 40 and abs(np.median(settings[100:]) - 0.7) < 0.05


def test_a_bare_row_number_is_not_a_list_of_available_rows():
    with pytest.raises(askew.AskewError, match="list of row positions"):
        askew.Study(line()).ask(available=3)


def test_while_nothing_is_in_spec_a_batch_makes_different_bets():
    goal = {"v": askew.Outcome(at_least=2950, at_most=3050), "w": askew.Outcome(at_most=130)}
    box, distinct = askew.Box(dict.fromkeys("abcd", askew.Real(0, 100))), []
    for seed in range(4):
        study, rng = askew.Study(box, goal, seed=seed), np.random.default_rng(seed)
        for trial in study.ask_batch(8):
            a, b, c, d = trial.params.values()
            v, w = rng.normal([1000 + 30 * a + 20 * b, 100 + c + d / 2], [50, 3])
            study.tell(trial, {"v": v, "w": w})
        points = np.array([[*trial.params.values()] for trial in study.ask_batch(8)])
        gaps = np.abs(points[:, None] - points).max(axis=2)
        distinct.append(sum((gaps[i, :i] > 3).all() for i in range(8)))
    assert min(distinct) >= 5 and np.mean(distinct) >= 6.5


def test_plates_do_not_stay_at_one_value_of_a_shared_factor():
    share = askew.Real(0, 1)
    study = askew.Study(askew.Box({"heat": askew.Real(20, 100, step=5), "a": share, "b": share}))

    def truth(heat, a, b):
        return np.exp(-(((heat - 85) / 30) ** 2) - 2 * (a - 0.3) ** 2 - 3 * (b - 0.6) ** 2)

    for _ in range(5):
        study.tell_batch({t.id: truth(**t.params) for t in study.ask_batch(8, shared="heat")})
    assert len({t.params["heat"] for t in study.trials}) >= 3
    assert truth(**study.best().params) > 0.85


def test_the_optimum_beside_failures_is_found_sooner_than_by_chance():
    def objective(params):
        a, b, c = params.values()
        return None if a + b > 1.1 else a + 0.8 * b - (c - 0.5) ** 2

    box = askew.Box(dict.fromkeys("abc", askew.Real(0, 1)))
    studies = [askew.Study(box, seed=seed) for seed in range(12)]
    with pytest.warns(askew.AskewWarning):
        found = [max(t.value or 0 for t in study.optimize(objective, 40)) for study in studies]
    assert np.mean(found) > 1.0  # random search gets 0.955, and the optimum is 1.08
