"""Cheap and dear ways to measure, costs and budgets."""

import itertools
import pickle

import numpy as np
import pandas as pd
import pytest

import askew
from askew import Box, Outcome, Pool, Real, Study
from askew.acquisition.screening import _advantage, pays
from askew.errors import BudgetError, SettingError, TrialError
from askew.integrations.dask import ShardedPool

pytestmark = pytest.mark.filterwarnings("error::askew.AskewWarning")

WAYS = {"quick": 0.1, "full": 1}
SQUARE = Box({"a": Real(0, 1), "b": Real(0, 1)})
ROWS = pd.DataFrame(np.random.default_rng(0).random((250, 4)), columns=list("abcd"))


def truth(p):
    return np.sin(7 * p["a"]) * np.cos(5 * p["b"]) + np.sin(9 * p.get("c", 0) * p.get("d", 0))


VALUES = np.array([truth(row) for row in ROWS.to_dict("records")])


def played(cheap, seed=0, budget=14, ways=WAYS, **settings):
    """`cheap` has each cheap way's result at every row."""
    study = Study(Pool(ROWS), fidelities=ways, budget=budget, seed=seed, **settings)
    while study.left >= 1:
        trial = study.ask()
        study.tell(trial, cheap.get(trial.fidelity, VALUES)[trial.row])
    return study


def spent_on(study, way):
    return sum(t.fidelity == way for t in study.trials) * study.fidelities[way]


def top(study):
    return max(t.value for t in study.trials if t.fidelity in (None, "full"))


def test_a_faithful_cheap_way_finds_more_for_the_money_whatever_its_units():
    ours = [played({"quick": 1000 + 50 * VALUES}, seed, 10) for seed in range(4)]
    plain = [Study(Pool(ROWS), seed=seed) for seed in range(4)]
    for study in plain:
        study.optimize(truth, 10, progress=False)
    gaps = [np.mean([VALUES.max() - top(study) for study in each]) for each in (ours, plain)]
    assert gaps[0] < gaps[1] / 2
    for study in ours:
        assert study.best().values["value"] == top(study) < 3 and study.spent <= 10 + 1e-9
    (found,) = ours[0].diagnose().fidelities
    assert found.standing == "agrees" and found.correlation == pytest.approx(1) and found.bought
    assert found.weight > 0.6 and "agrees with the full results" in str(ours[0].diagnose())


def test_a_cheap_way_that_says_nothing_is_no_longer_bought():
    noise = np.random.default_rng(1).normal(size=len(ROWS))
    study = played({"quick": noise}, budget=30, ways={"quick": 0.2, "full": 1})
    (found,) = study.diagnose().fidelities
    assert not found.bought and "not worth its price" in str(found) and abs(found.weight) < 0.3
    assert {trial.fidelity for trial in study.trials[-10:]} == {"full"}


def test_a_cheap_way_whose_sign_is_the_other_way_round_is_read_backwards():
    study = played({"quick": -VALUES}, budget=20)
    (found,) = study.diagnose().fidelities
    assert found.standing == "reversed" and found.weight < -0.5
    assert top(study) >= np.quantile(VALUES, 0.98)


def test_designs_that_the_cheap_way_calls_poor_are_still_found():
    line = pd.DataFrame({"a": np.linspace(0, 1, 60)})
    dear = np.exp(-((line.a - 0.2) ** 2) / 0.02) + 2 * np.exp(-((line.a - 0.8) ** 2) / 0.02)
    cheap = dear.where(line.a < 0.5, 0.0)
    study = Study(Pool(line), fidelities=WAYS, budget=26)
    for row in range(60):
        study.add(row, cheap[row], fidelity="quick")
    study.optimize(lambda p: dear[round(p["a"] * 59)], 99, progress=False)
    assert study.best().params["a"] == pytest.approx(0.8, abs=0.04)
    assert any("chosen by full alone" in trial.reason for trial in study.trials)
    assert "It ranks the best design only" in str(study.diagnose())


def test_among_five_ways_the_money_goes_to_those_that_agree():
    rng = np.random.default_rng(2)
    cheap = {"junk": rng.normal(size=250), "fine": VALUES + rng.normal(0, 0.05, 250)}
    cheap |= {"rough": VALUES + rng.normal(0, 1.5, 250), "waste": rng.normal(size=250)}
    ways = {"junk": 0.05, "rough": 0.05, "fine": 0.1, "waste": 0.3, "full": 1}
    studies = [played(cheap, seed, 25, ways) for seed in range(3)]
    spent = {way: sum(spent_on(study, way) for study in studies) for way in ways}
    assert spent["fine"] > 2 * max(spent["junk"], spent["waste"])
    for junk, _, fine, waste in (study.diagnose().fidelities for study in studies):
        assert fine.standing == "agrees" and "agrees" not in (junk.standing, waste.standing)


def test_in_a_box_a_screened_design_is_confirmed_and_limits_hold():
    goal = {"y": "max", "z": Outcome(at_most=0.6)}
    study = Study(SQUARE, goal, fidelities=WAYS, budget=12)

    def measure(p):
        return {"y": truth(p) + 0.2 * p["a"] * (p["fidelity"] == "quick"), "z": p["b"]}

    trials = study.optimize(measure, 500, progress=False)
    screened = [t.params for t in trials if t.fidelity == "quick"]
    assert sum(t.params in screened for t in trials if t.fidelity == "full") >= 3
    assert study.best().values["z"] <= 0.6 and study.best().values["y"] > 0.9
    assert 0 <= study.left < 1 and study.diagnose().advice.startswith("The budget is spent")


def test_only_the_last_way_counts_and_only_its_results_have_bounds():
    study = Study(Pool(ROWS), Outcome("max", bounds=(0, 14)), fidelities=WAYS)
    for row in range(8):
        study.add(row, 500.0 + row, fidelity="quick")
    for ask in (study.best, study.predict):
        with pytest.raises(TrialError):
            ask()
    study.add(0, 6.5)
    assert (study.best().row, study.trials[-1].fidelity) == (0, "full")
    assert study.to_frame().fidelity.tolist() == ["quick"] * 8 + ["full"]
    with pytest.raises(TrialError, match="bound"):
        study.add(1, 500.0, fidelity="full")


@pytest.mark.parametrize("space", [Pool(ROWS), SQUARE], ids=["pool", "box"])
def test_a_batch_mixes_the_ways_or_keeps_to_one(space):
    study = Study(space, fidelities=WAYS)
    for fixed in [None, None, {"fidelity": "quick"}, {"fidelity": "full"}, {"fidelity": "quick"}]:
        batch = study.ask_batch(24, fixed=fixed)
        assert len(batch) == 24 and (not fixed or {t.fidelity for t in batch} == {*fixed.values()})
        study.tell_batch({t.id: truth(t.params) for t in batch})
    assert {t.fidelity for t in study.trials[24:48]} == set(WAYS)
    runs = [(t.fidelity, *t.params.values()) for t in study.trials]
    assert len(set(runs)) == len(runs)


def test_a_budget_counts_pending_and_failed_runs_but_not_cancelled_ones():
    study = Study(Pool(ROWS), fidelities={"quick": 5, "full": 40}, budget=130)
    with pytest.warns(askew.AskewWarning, match="Only 3 of the 5.*130, 10 is left"):
        first, second, _ = study.ask_batch(5, fixed={"fidelity": "full"})
    study.fail(first)
    with pytest.raises(BudgetError, match="10 is left"):
        study.ask()
    assert study.ask(fixed={"fidelity": "quick"}) and study.spent == 125
    study.cancel(second)
    assert study.left == pytest.approx(45) and study.ask() and study.left < 45
    study.change_budget(500)
    assert study.left == pytest.approx(500 - study.spent)


def test_a_stored_study_carries_on_just_as_one_in_memory(tmp_path):
    def run(study, reopen):
        study.add(0, 3.0, fidelity="quick")
        study.change_budget(9)
        for _ in range(7):
            study = reopen(study)
            study.tell_batch({t.id: VALUES[t.row] for t in study.ask_batch(4)})
        return reopen(study).trials, reopen(study).left

    ways, path = {"zeta": 0.05, "quick": 0.1, "full": 1}, tmp_path / "s.db"
    stored = run(Study(Pool(ROWS), fidelities=ways, storage=path), lambda _: Study.open(path))
    assert stored == run(Study(Pool(ROWS), fidelities=ways), lambda study: study)
    assert stored == run(
        Study(Pool(ROWS), fidelities=ways), lambda s: pickle.loads(pickle.dumps(s))
    )
    assert list(Study.open(path).fidelities) == list(ways)


@pytest.mark.parametrize("sharded", [False, True])
def test_a_screen_of_molecules_confirms_the_best_docking_scores(sharded, tmp_path):
    pytest.importorskip("rdkit")
    parts = itertools.product(range(1, 9), ["O", "N", "Cl", "F", "S", "Br"], range(1, 4))
    frame = pd.DataFrame(
        {"smiles": ["C" * n + f"C({x})" + "C" * m + "c1ccccc1" for n, x, m in parts]}
    )
    potency = np.random.default_rng(0).normal(size=len(frame))
    frame.to_parquet(tmp_path / "part.parquet")
    space = Pool(frame, smiles="smiles")
    if sharded:
        space = ShardedPool(str(tmp_path / "*.parquet"), smiles="smiles")
    study = Study(space, fidelities={"docking": 0.01, "assay": 1})
    for row, value in enumerate(potency):
        study.add(row, 2 * value - 7, fidelity="docking")
    for row in range(5):
        study.add(row, potency[row])
    batch = study.ask_batch(6)
    assert {t.fidelity for t in batch} == {"assay"}
    assert sum(potency[t.row] >= np.sort(potency)[-8] for t in batch) >= 4


def test_an_earlier_campaign_and_a_cheap_way_are_leaned_on_together():
    study = Study(Pool(ROWS), fidelities=WAYS, budget=10)
    study.learn_from(ROWS[:80].assign(value=VALUES[:80] + 5), name="last year")
    study.optimize(truth, 99, progress=False)
    found = study.diagnose()
    assert [e.name for e in (*found.related, *found.fidelities)] == ["last year", "quick"]
    assert top(study) >= np.quantile(VALUES, 0.98)


def test_the_index_matches_a_search_over_every_rule_for_passing():
    gains, chances = np.array([0.1, 3.0, 0.0001, 1.0]), np.array([0.4, 0.1, 0.3, 0.2])
    rules = (np.array(rule) for rule in itertools.product([0, 1], repeat=4))
    best = max((rule * gains) @ chances / (0.15 + rule @ chances) for rule in rules)
    plain = _advantage(np.zeros((4, 1)), chances, 0.0)
    found = _advantage(np.log(gains)[:, None], chances, 0.15) - plain
    assert np.exp(found[0]) == pytest.approx(best / (gains @ chances))
    assert pays(0.9, 0.1) and pays(0.4, 0.01) and not pays(0.1, 0.1) and not pays(0.6, 0.8)


@pytest.mark.parametrize("kind", ["column", "formula", "measured"])
def test_of_two_equally_good_designs_the_cheaper_is_run_and_the_budget_holds(kind):
    rows = pd.DataFrame(itertools.product(np.linspace(0, 1, 30), [1, 2, 3, 4]), columns=["a", "n"])
    goal = {"y": "max"}
    if kind == "column":
        rows["hours"] = rows.n**2
    else:
        goal["hours"] = Outcome(formula="n^2" if kind == "formula" else None)
    study = Study(Pool(rows), goal, cost="hours", budget=70)

    def measure(p):
        return {"y": np.sin(9 * p["a"]) * p["a"], "hours": p["n"] ** 2}

    trials = study.optimize(measure, 99, progress=False)
    hours = [t.params["n"] ** 2 for t in trials]
    assert study.spent == sum(hours) <= 70 and study.left < 4
    heedless = Study(Pool(rows), {"hours": Outcome()} | goal).optimize(
        measure, len(trials), progress=False
    )
    assert sum(t.params["n"] ** 2 for t in heedless) > 1.3 * study.spent
    assert f"Of the budget of 70, {70 - sum(hours)} is left." in str(study.diagnose())


def test_a_run_keeps_the_price_that_it_had_and_a_cheap_way_pays_its_share():
    rows = pd.DataFrame({"id": list("pqr"), "a": [1, 2, 3], "price": [10.0, 20, 30]})
    study = Study(Pool(rows, id="id"), cost="price", fidelities=WAYS)
    study.add(0, 1.0)
    study.add(2, 1.0, fidelity="quick")
    study.change_space(Pool(rows.assign(price=99.0), id="id"))
    assert study.spent == pytest.approx(13) and study.left is None


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"fidelities": {"quick": 0, "full": 1}}, "cost of 'quick' must be above 0"),
        ({"fidelities": {"quick": "1", "full": 2}}, "cost of 'quick'"),
        ({"fidelities": {"full": 1, "quick": 0.1}}, "'full' costs no less than 'quick'"),
        ({"fidelities": {"full": 1}}, "2 to 5 ways"),
        ({"fidelities": ["quick", "full"]}, "2 to 5 ways"),
        ({"fidelities": WAYS, "policy": "ec-gp-ucb"}, "no theorem would cover it"),
        ({"fidelities": WAYS, "policy": "guarded"}, "no theorem would cover it"),
        ({"fidelities": WAYS, "aim": "total"}, "does not go with the aim 'total'"),
        ({"fidelities": WAYS, "budget": -1}, "budget must be above 0"),
        ({"goal": {"y": "max", "hours": Outcome()}, "cost": "hour"}, "no 'hour'.*'hours'"),
        (
            {"goal": {"y": "max", "k": Outcome(formula="a - b")}, "cost": "k"},
            "'k' must be positive",
        ),
    ],
)
def test_settings_that_cannot_be_meant_are_refused_by_name(settings, message):
    with pytest.raises(SettingError, match=message):
        Study(Pool(ROWS), **settings)


def test_an_unknown_fidelity_or_a_free_run_is_refused_by_name():
    study = Study(SQUARE, {"y": "max", "hours": Outcome()}, fidelities=WAYS, cost="hours")
    where = {"a": 0.5, "b": 0.5}
    with pytest.raises(SettingError, match=r"no fidelity 'quik'.*'quick'"):
        study.add(where, {"y": 1}, fidelity="quik")
    with pytest.raises(SettingError, match=r"no fidelity 'nmr'. It has 'quick', 'full'"):
        study.ask(fixed={"fidelity": "nmr"})
    with pytest.raises(TrialError, match="hours of 0 is a cost"):
        study.add(where, {"y": 1, "hours": 0})
    with pytest.raises(SettingError, match="has no `fidelities`"):
        Study(SQUARE).add(where, 1, fidelity="quick")
    assert study.trials == []


def test_a_large_batch_keeps_money_to_follow_up_its_cheap_runs():
    study = Study(Pool(ROWS), fidelities=WAYS, budget=10)
    with pytest.warns(askew.AskewWarning, match="kept to follow up the cheap ones"):
        batch = study.ask_batch(96)
    assert study.left >= 2 * spent_on(study, "quick") >= 4 and len(batch) > 20


def test_a_first_plate_does_not_follow_cheap_results_that_may_be_upside_down():
    study = Study(Pool(ROWS), fidelities=WAYS)
    for row, value in enumerate(VALUES):
        study.add(row, -7 - value, fidelity="quick")
    with pytest.warns(askew.AskewWarning, match="Only 6 of the 24.*fix the fidelity"):
        study.tell_batch({t.id: VALUES[t.row] for t in study.ask_batch(24)})
    assert np.median([VALUES[t.row] for t in study.ask_batch(12)]) > np.quantile(VALUES, 0.85)
    assert "runs opposite to the full results" in str(study.diagnose())


def test_a_budget_is_spent_on_whatever_it_still_pays_for():
    rows = ROWS[:60].assign(price=np.where(np.arange(60) < 9, 1.0, 10.0))
    study = Study(Pool(rows), cost="price", budget=38)
    with pytest.warns(askew.AskewWarning, match="pays for no further run"):
        study.tell_batch({t.id: VALUES[t.row] for t in study.ask_batch(30)})
    assert study.left == 0 or sum(t.row < 9 for t in study.trials) == 9
    assert study.diagnose().stop


def timed(budget, **settings):
    return Study(SQUARE, {"y": "max", "hours": Outcome()}, cost="hours", budget=budget, **settings)


def test_while_no_cost_is_known_a_batch_is_small():
    with pytest.warns(askew.AskewWarning, match="Only 5 of the 48.*no run's cost is known"):
        timed(20).ask_batch(48)


def test_a_long_run_is_believed_and_a_crash_keeps_its_cost():
    study = timed(200)
    study.optimize(lambda p: {"y": truth(p), "hours": 2 + p["a"]}, 10, progress=False)
    study.tell(long := study.ask(), {"y": 0.0, "hours": 150})
    assert study.ask().params != long.params
    study = timed(200)
    with pytest.warns(askew.AskewWarning, match="failed"):
        (crash,) = study.optimize(lambda p: {"y": np.nan, "hours": 30}, 1, progress=False)
    assert crash.state == "failed" and study.spent == 30


def test_what_a_way_really_costs_outranks_what_was_declared():
    study = timed(100, fidelities=WAYS)
    study.add({"a": 0.5, "b": 0.5}, {"y": 1, "hours": 10})

    def measure(p):
        return {"y": truth(p), "hours": 5 if p["fidelity"] == "quick" else 10}

    study.optimize(measure, 99, progress=False)
    assert 0 <= study.left < 10


def test_the_fidelity_may_go_with_the_factors_and_both_ways_may_be_pending_at_once():
    study = Study(Pool(ROWS[:4]), fidelities=WAYS)
    study.ask_batch(4, fixed={"fidelity": "quick"})
    study.tell(study.ask(fixed={"fidelity": "full"}), 1.0)
    assert study.best(fixed={"fidelity": "full"}).values == {"value": 1.0}
    assert study.add({**ROWS.iloc[0], "fidelity": "quick"}, 2.0).fidelity == "quick"
    with pytest.raises(TrialError, match="several fidelities"):
        Study(Pool(ROWS)).learn_from(study.to_frame())
