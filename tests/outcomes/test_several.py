"""Studies with several outcomes, limits, values to hit and bounds."""

import itertools

import numpy as np
import pandas as pd
import pytest

import askew
from askew import Outcome
from askew.errors import LimitError, SettingError, TrialError
from askew.integrations.dask import ShardedPool
from tests.sheets.files import CASES

GRID = pd.DataFrame(
    [(a, b) for a in np.arange(20) / 19 for b in np.arange(20) / 19], columns=["a", "b"]
)
BOX = askew.Box({"a": askew.Real(0, 1), "b": askew.Real(0, 1)})
SPACES = pytest.mark.parametrize("space", [askew.Pool(GRID), BOX], ids=["pool", "box"])
BOTH = {"yield": "max", "waste": "min"}


def measure(params):
    """The front is the line b = 0.3."""
    a, off = params["a"], (params["b"] - 0.3) ** 2
    return {"yield": 90 * a**0.5 * (1 - off), "waste": 1 + 4 * a**2 + 5 * off}


def run(study, rounds, batch=1, fn=measure):
    for _ in range(rounds):
        for trial in study.ask_batch(batch):
            study.tell(trial, {name: fn(trial.params)[name] for name in study.outcomes})
    return study


@SPACES
def test_the_search_finds_the_front_and_names_just_the_undominated(space):
    study = run(askew.Study(space, goal=BOTH), 7, 4)
    values = np.array([[t.values["yield"], -t.values["waste"]] for t in study.trials])
    kept = [not ((values >= v).all(axis=1) & (values > v).any(axis=1)).any() for v in values]
    front = study.front()
    assert [found.values["yield"] for found in front] == sorted(values[kept, 0], reverse=True)
    on_it = [found.params["a"] for found in front if abs(found.params["b"] - 0.3) < 0.1]
    assert len(on_it) >= 8 and np.ptp(on_it) > 0.5
    assert study.best().params in [found.params for found in front]
    assert "weights" in study.best().note


@SPACES
def test_the_best_meets_the_limit_and_says_how_surely(space):
    study = run(askew.Study(space, goal={"yield": "max", "waste": Outcome(at_most=2)}), 22)
    best = study.best()
    assert best.values["waste"] <= 2 and best.values["yield"] > 0.96 * 90 * 0.5**0.5
    assert best.top_reading.value > best.values["yield"]
    assert 0.4 < best.chance <= 1 and "meets the limits" in best.note
    assert study.front() == [best]


@SPACES
def test_a_value_is_hit(space):
    study = run(askew.Study(space, goal={"waste": Outcome(near=2.5)}), 14)
    assert study.best().values["waste"] == pytest.approx(2.5, abs=0.03)


def test_weights_choose_the_winner():
    def winner(weight):
        goal = {"yield": Outcome("max", weight=weight), "waste": "min"}
        return run(askew.Study(askew.Pool(GRID), goal=goal), 16).best().params["a"]

    assert winner(0.2) < 0.4 and winner(8) > 0.9


def test_with_nothing_in_spec_it_says_so_and_heads_for_the_spec():
    goal = {"yield": "min", "waste": Outcome(at_most=1.3)}
    study = askew.Study(askew.Pool(GRID), goal=goal)
    for row in range(210, 400, 33):
        study.add(row, measure(GRID.iloc[row]))
    with pytest.raises(TrialError, match=r"nothing meets the limits.*wanted: at most 1\.3"):
        study.best()
    with pytest.warns(askew.AskewWarning, match="nothing meets"):
        assert study.front() == []
    assert "nothing does yet" in run(study, 5).trials[6].reason
    assert study.best().values["waste"] <= 1.3


def test_an_outlier_does_not_pass_for_a_reading_in_spec():
    study = askew.Study(askew.Pool(GRID), goal={"yield": "max", "waste": Outcome(at_most=50)})
    for row in range(0, 380, 31):
        study.add(row, measure(GRID.iloc[row]))
    study.add(386, {"yield": 91, "waste": 900})
    assert study.best().row != 386
    with pytest.warns(askew.AskewWarning, match="waste of trial 13"):
        study.ask()


def test_outcomes_arrive_one_at_a_time_and_reopening_changes_nothing(tmp_path):
    goal = {**BOTH, "pH": Outcome(at_least=1, at_most=9), "colour": Outcome()}
    kept = askew.Study(askew.Pool(GRID), goal=goal)
    for round in range(4):
        stored = askew.Study(askew.Pool(GRID), goal=goal, storage=tmp_path / "s.db")
        for study in (kept, stored):
            first, second, third, _ = study.ask_batch(4)
            study.tell(first, {"waste": measure(first.params)["waste"], "pH": np.nan})
            study.tell(second, measure(second.params) | {"pH": 7})
            study.tell(first, measure(first.params))
            study.fail(third) if round == 1 else study.tell(third, {"yield": 10.0 * round})
            if round == 2:
                study.correct(0, {"yield": None, "pH": 3})
                study.change_space(askew.Pool(GRID[GRID.b < 0.9]))
    assert stored.trials == kept.trials
    assert list(kept.trials[0].values) == ["waste", "pH"] and kept.trials[0].value is None
    assert list(kept.trials[-1].forecasts) == ["yield", "waste", "pH"]
    assert kept.trials[-1].predicted == kept.trials[-1].forecasts["yield"].predicted
    frame = stored.to_frame()
    assert frame["waste"][1] == measure(kept.trials[1].params)["waste"]
    assert frame["waste_high"].iloc[-1] == kept.trials[-1].forecasts["waste"].high
    with pytest.raises(TrialError, match="already has the result yield"):
        kept.tell(1, {"yield": 0.5})


@pytest.mark.parametrize("sharded", [False, True])
def test_a_known_outcome_is_used_as_given_and_is_no_feature(sharded, tmp_path):
    frame = GRID.assign(price=np.random.default_rng(0).uniform(1, 9, len(GRID)).round(1))
    frame.to_parquet(tmp_path / "rows.parquet")
    pool = ShardedPool(tmp_path) if sharded else askew.Pool(frame)
    study = askew.Study(pool, goal={"yield": "max", "price": Outcome("min", at_most=5)})
    trials = study.optimize(lambda params: measure(params)["yield"], 14)
    assert all(t.values["price"] == frame.price[t.row] <= 5 for t in trials)
    assert list(trials[0].params) == ["a", "b"]
    assert study.predict([3], outcome="price").low == frame.price[3]
    assert all(found.forecasts["price"].high == frame.price[found.row] for found in study.front())
    twins = [{"a": 0.5, "b": 0.5, "price": price} for price in (2, 8)]
    assert np.ptp(study.predict(twins).mean) == 0
    with pytest.raises(TrialError, match="gives it as"):
        study.add(7, {"yield": 3, "price": 8.55})
    if not sharded:
        assert study.add(dict(GRID.iloc[7]), 3).row == 7


def test_a_setting_that_is_to_be_kept_low_stays_a_feature():
    study = askew.Study(askew.Pool(GRID), goal={"yield": "max", "a": "min"})
    study.optimize(lambda params: measure(params)["yield"], 12)
    low, high = study.predict([{"a": a, "b": 0.3} for a in (0.05, 0.9)]).mean
    assert high > low + 30


def test_shards_and_molecules_give_the_picks_of_a_pool_in_memory(tmp_path):
    smiles = [f"{'C' * n}{end}" for n in range(1, 16) for end in ("O", "N", "Cl", "C(=O)O")]
    (frame := pd.DataFrame({"s": smiles})).to_parquet(tmp_path / "rows.parquet")

    def picks(pool):
        study = askew.Study(pool, goal={"size": "max", "polar": Outcome(at_least=0.1)})
        for _ in range(3):
            for trial in study.ask_batch(5):
                text = trial.params["s"]
                result = {"size": len(text), "polar": text.count("O") / len(text)}
                study.fail(trial) if trial.id == 3 else study.tell(trial, result)
        return [trial.row for trial in study.trials]

    assert picks(ShardedPool(tmp_path, smiles="s")) == picks(askew.Pool(frame, smiles="s"))


def test_a_plate_of_96_for_six_outcomes_allows_for_pending_runs():
    rng = np.random.default_rng(0)
    x, mixes = rng.random((1_000, 4)), rng.normal(size=(4, 6))
    goal = dict.fromkeys("abc", "max") | {"d": Outcome(near=0), "e": Outcome(at_most=0.8)}
    study = askew.Study(askew.Pool(x), goal=goal | {"f": Outcome(at_least=-0.9, at_most=0.9)})
    for row in range(30):
        study.add(row, dict(zip("abcdef", truth := np.sin(x[row] @ mixes), strict=True)))
    rows = [trial.row for trial in study.ask_batch(8) + study.ask_batch(96)]
    truth = np.sin(x @ mixes)
    meets = (truth[:, 4] <= 0.8) & (np.abs(truth[:, 5]) <= 0.9)
    assert len({*rows} - {*range(30)}) == 104
    assert meets[rows].mean() > meets.mean()


def test_each_outcome_has_its_own_diagnosis():
    rng, study = np.random.default_rng(0), askew.Study(askew.Pool(GRID), goal=BOTH)
    for row in rng.choice(len(GRID), 30, replace=False).tolist():
        study.add(row, {"yield": measure(GRID.iloc[row])["yield"], "waste": rng.normal()})
    diagnosis = study.diagnose()
    assert diagnosis.outcomes["yield"].skill > 0.9 and diagnosis.outcomes["waste"].skill < 0.3
    assert diagnosis.outcomes["waste"] == study.diagnose(outcome="waste")
    assert diagnosis.to_dict()["outcomes"]["yield"]["skill"] == diagnosis.skill
    assert "\n\nwaste\n" in str(diagnosis)


@pytest.mark.filterwarnings("ignore::askew.AskewWarning")
def test_the_search_leaves_a_region_that_fails():
    study = askew.Study(askew.Pool(GRID), goal=BOTH)
    trials = study.optimize(lambda p: None if p["a"] > 0.7 else measure(p), 40)
    assert sum(trial.state == "failed" for trial in trials[20:]) <= 4


def test_forecasts_keep_to_the_bounds_and_a_reading_just_past_one_is_kept():
    study = askew.Study(askew.Pool(GRID), goal=Outcome("max", bounds=(0, 100)))
    for row, value in zip(range(0, 400, 70), [2, 95, 30, 101, 0, 60], strict=True):
        study.add(row, value)
    forecast, trial = study.predict(), study.ask()
    assert (
        forecast.low.min() >= 0 and max(forecast.high.max(), trial.high, study.best().high) <= 100
    )
    assert study.trials[3].value == 101
    with pytest.raises(TrialError, match="far above its bound of 100"):
        study.tell(trial, 950)


@pytest.mark.parametrize("goal", ["max", "min"])
def test_an_outcome_that_is_plainly_positive_is_not_forecast_below_zero(goal):
    study = askew.Study(askew.Pool(GRID), goal=goal)
    for row, value in zip(range(0, 400, 70), [2, 95, 30, 1, 0, 60], strict=True):
        study.add(row, value)
    assert study.predict().low.min() == 0
    study.add(5, -1)
    assert study.predict().low.min() < -1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Outcome(at_least=3, at_most=2), "contradict"),
        (lambda: Outcome("max", at_least=120, bounds=(0, 100)), "nothing within its bounds"),
        (lambda: Outcome("max", near=1), "Choose one"),
        (lambda: Outcome(near=9, at_most=2), "outside its own limits"),
        (lambda: Outcome(at_most=2, weight=1), "no goal"),
        (lambda: Outcome("max", bounds=(9, 1)), "lower one first"),
        (lambda: askew.Study(BOX, goal={"y": Outcome()}), "Nothing is wanted"),
        (lambda: askew.Study(BOX, goal={"y": "maximum"}), "'max', 'min'"),
        (lambda: askew.Study(BOX, goal={"a": "max", "b": "min"}), "nothing to measure"),
        (lambda: askew.Study(BOX, goal=BOTH, policy="gp-ucb"), "the gp-ucb policy"),
        (lambda: askew.Study(BOX, goal=BOTH, aim="total"), "`aim`"),
        (lambda: askew.Study(BOX, goal=BOTH, noise=1), "noise of its own"),
        (lambda: askew.Study(BOX, goal=dict.fromkeys("cdefghi", "max")), "6 goals"),
        (lambda: askew.Study(BOX, goal=BOTH).predict(outcome="cost"), "'yield', 'waste'"),
        (lambda: askew.Study(BOX, goal=BOTH).add({"a": 0, "b": 0}, 1.0), "give a dict"),
        (lambda: askew.Study(BOX, goal=BOTH).add({"a": 0, "b": 0}, {"yeild": 1}), "'yield'"),
    ],
)
def test_bad_input_is_refused_by_its_cause(make, message):
    with pytest.raises((SettingError, TrialError, LimitError), match=message):
        make()


def test_the_search_reaches_both_ends_of_a_front_on_which_every_design_lies():
    study = askew.Study(askew.Box({"x": askew.Real(0, 1)}), goal={"a": "min", "b": "min"})
    study.optimize(lambda params: {"a": params["x"], "b": 1 - params["x"]}, 25)
    tried = sorted(trial.params["x"] for trial in study.trials)
    assert np.diff([0, *tried, 1]).max() < 0.1


def test_a_run_that_awaits_one_outcome_is_pending_for_it():
    runs = pd.read_csv(CASES / "partly_told.csv")
    box = askew.Box({"x": askew.Real(0, 1), "temp": askew.Real(20, 120)})
    study = askew.Study(box, goal={"yield": "max", "impurity": askew.Outcome(at_most=2)})
    for run in runs.to_dict("records"):
        study.add({n: run[n] for n in box.names}, {n: run[n] for n in study.outcomes})
    awaited = runs[runs["yield"].isna()][box.names].to_numpy()
    for trial in study.ask_batch(4):
        gaps = np.abs(awaited - [*trial.params.values()]) / [1, 100]
        assert gaps.max(axis=1).min() > 0.04


def test_the_first_run_of_a_dear_ligand_does_not_depend_on_the_order_of_the_rows():
    prices = {"A": 1, "B": 2, "C": 50}
    grid = pd.DataFrame(itertools.product(prices, range(20, 101, 10)), columns=["ligand", "heat"])
    grid["cost"], firsts = grid["ligand"].map(prices), set()
    for seed in range(5):
        study = askew.Study(
            askew.Pool(grid.sample(frac=1, random_state=seed)), {"y": "max", "cost": "min"}
        )
        for ligand, heat in itertools.product("AB", (20, 40, 60, 80, 100)):
            study.add({"ligand": ligand, "heat": heat}, 80 - abs(heat - 75) + 9 * (ligand == "B"))
        firsts.add(tuple(study.ask().params.values()))
    assert firsts in ({("C", 70)}, {("C", 80)})


@pytest.mark.parametrize("id", [None, "name"])
def test_new_prices_belong_to_the_same_designs(id, tmp_path):
    def pool(prices):
        frame = pd.DataFrame({"heat": [20, 40, 60, 80], "price": prices, "name": list("pqrs")})
        return askew.Pool(frame if id else frame.drop(columns="name"), id=id)

    goal = {"y": "max", "price": askew.Outcome(at_most=5)}
    study = askew.Study(pool([1, 2, 3, 4]), goal, storage=tmp_path / "s.db")
    for row, y in enumerate([10, 20, 30]):
        study.add(row, y)
    study.change_space(pool([1, 2.5, 9, 4]))
    for each in (study, askew.Study.open(tmp_path / "s.db")):
        assert len(each.space) == 4 and each.best().values == {"y": 20, "price": 2.5}
    assert study.ask().params == {"heat": 80}
