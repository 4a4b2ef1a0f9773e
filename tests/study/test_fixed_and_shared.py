from itertools import product

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import ExhaustedError, SettingError, SpaceError, TrialError
from askew.integrations.dask import ShardedPool
from askew.planners import Plan, Planner, Proposal

NEW = {"substrate": "new"}
GRID = pd.DataFrame(
    product(["old", "new"], [20, 60, 100], np.arange(12.0)), columns=["substrate", "temp", "dose"]
)


def truth(params):
    scale = 95 if params["substrate"] == "old" else 30
    return scale * np.exp(-(((params["dose"] - 7) / 4) ** 2) - ((params["temp"] - 60) / 60) ** 2)


def transfer(new_rows=(), space=None, several=False, **settings):
    goal = {"value": "max", "cost": "min"} if several else "max"
    study = askew.Study(space or askew.Pool(GRID), goal=goal, **settings)
    for row in [*range(1, 36, 3), *new_rows]:
        params = GRID.iloc[row].to_dict()
        value = truth(params)
        study.add(params, {"value": value, "cost": params["dose"]} if several else value)
    return study


def box(*constraints):
    factors = {"temp": askew.Real(20, 100), "dose": askew.Real(0, 11)}
    return askew.Box({"substrate": askew.Choice(["old", "new"]), **factors}, constraints)


def test_best_and_the_room_to_improve_refer_to_the_fixed_values():
    study = transfer([36, 48, 50, 59, 62, 71])
    best = study.best(fixed=NEW)
    assert best.params["substrate"] == best.top_reading.params["substrate"] == "new"
    assert best.top_reading.value < 30 < study.best().top_reading.value
    found = study.diagnose(fixed=NEW)
    assert found.chance_of_better > 0.9
    assert "With substrate = new, another" in str(found)
    trial = study.ask(fixed=NEW)
    assert trial.params["substrate"] == "new" and truth(trial.params) > best.top_reading.value
    assert trial.reason.startswith("predicted to beat the best so far")


@pytest.mark.parametrize("several", [False, True])
def test_with_nothing_measured_the_forecasts_lead(several):
    study, today = transfer(space=box(), several=several), {"substrate": "new", "temp": 61.2345678}
    trials = study.ask_batch(3, fixed=today)
    assert all(today.items() <= trial.params.items() for trial in trials)
    assert max(truth(trial.params) for trial in trials) > 20
    with pytest.raises(TrialError, match=r"nothing has been measured with substrate = new and te"):
        study.best(fixed=today)
    if several:
        study.tell(trials[0], {"value": 1, "cost": 99})
        assert [each.params for each in study.front(fixed=today)] == [trials[0].params]
    else:
        assert "Nothing has been measured with substrate = new" in str(study.diagnose(fixed=today))


def test_shards_and_a_reopened_study_pick_as_a_pool_does(tmp_path):
    GRID.to_parquet(tmp_path / "grid.parquet")
    transfer(storage=tmp_path / "s.db").close()
    shards = transfer(space=ShardedPool(tmp_path / "grid.parquet"))
    rows = [
        [trial.row for trial in study.ask_batch(4, fixed=NEW, shared="temp")]
        for study in (transfer(), askew.Study.open(tmp_path / "s.db"), shards)
    ]
    assert rows[0] == rows[1] == rows[2]
    assert GRID.loc[rows[0], ["substrate", "temp"]].drop_duplicates().values.tolist() == [
        ["new", 60]
    ]


@pytest.mark.parametrize("space", [None, box()])
def test_a_long_run_keeps_to_fixed_and_shared_values(space):
    study = transfer([40, 55], space, aim="total")
    trials = study.ask_batch(6, fixed=NEW, shared=["temp"])
    assert len({(trial.params["substrate"], trial.params["temp"]) for trial in trials}) == 1
    assert trials[0].params["substrate"] == "new"


def test_the_whole_batch_decides_the_shared_value():
    """Oven a has one good bet on offer. Oven b has many that are each a little worse."""
    frame = pd.DataFrame(product("ab", np.linspace(0, 1, 41)), columns=["oven", "x"])
    values = np.sin(14 * frame.x) - 0.3 * (frame.oven == "b")
    known = [0, 2, 8, 10, 12, 14, 16, 18, 28, 30, 32, 34, 36]
    offered = [4, 11, 13, 15, 29, 31, 33, 35, *range(41, 82)]

    def ovens(count):
        study = askew.Study(askew.Pool(frame))
        for row in [*known, 41, 51, 55, 71]:
            study.add(row, values[row])
        return {trial.params["oven"] for trial in study.ask_batch(count, offered, shared="oven")}

    assert ovens(1) == {"a"} and ovens(8) == {"b"}


@pytest.mark.parametrize("several", [False, True])
def test_a_value_with_too_few_free_rows_loses(several):
    study, old = transfer(several=several), {"substrate": "old"}
    offered = GRID.index[(GRID.temp != 60) | (GRID.dose > 5)]
    (temp,) = {t.params["temp"] for t in study.ask_batch(8, offered, fixed=old, shared="temp")}
    assert temp != 60
    with pytest.warns(askew.AskewWarning) as caught:
        assert len(study.ask_batch(9, fixed=old, shared="temp")) == 8
    assert "No one value of temp has room for more" in str(caught[-1].message)


@pytest.mark.parametrize("measured", [False, True])
def test_a_shared_range_meets_the_rules(measured):
    space = box("if temp >= 50 then dose <= 0")
    study = transfer(space=space) if measured else askew.Study(space)
    trials = study.ask_batch(6, fixed={"substrate": "old"}, shared=["temp"])
    (temp,) = {trial.params["temp"] for trial in trials}
    assert len({trial.params["dose"] for trial in trials}) == 6
    assert (40 if measured else 20) <= temp < 50


@pytest.mark.filterwarnings("ignore:The guarantee")
def test_other_policies_keep_to_fixed_rows_or_refuse():
    class First(Planner):
        def plan(self, request):
            return Plan([Proposal(self.setup.space.design(row)) for row in (0, 12)])

    for policy in ("ec-gp-ucb", "guarded"):
        study = transfer(policy=policy, noise=1)
        assert {trial.params["substrate"] for trial in study.ask_batch(3, fixed=NEW)} == {"new"}
    with pytest.raises(SettingError, match="cannot choose a `shared` value"):
        study.ask_batch(2, shared="temp")
    with pytest.raises(SettingError, match="cannot keep to `fixed` in a box"):
        askew.Study(box(), policy="phased").ask(fixed=NEW)
    study = askew.Study(askew.Pool(GRID), policy=First)
    for asked in ({"fixed": NEW}, {"shared": "temp"}):
        with pytest.raises(SettingError, match=f"First policy .* `{next(iter(asked))}`"):
            study.ask_batch(2, **asked)
    assert not study.trials


@pytest.mark.parametrize(
    ("asked", "error", "words"),
    [
        ({"fixed": {"Substrat": "new"}}, SpaceError, "Did you mean 'substrate'"),
        ({"fixed": {"substrate": "New"}}, SpaceError, "Did you mean 'new'"),
        ({"fixed": {"temp": 61}}, SpaceError, "No candidate on offer has temp = 61"),
        ({"fixed": ["temp"]}, SettingError, "must be a dict"),
        ({"shared": {"temp": 60}}, SettingError, "go in `fixed`"),
        ({"shared": ["heat"]}, SpaceError, "`shared` names 'heat'"),
        (
            {"fixed": NEW, "available": [0], "shared": "temp"},
            ExhaustedError,
            "with substrate = new",
        ),
    ],
)
def test_a_slip_is_named(asked, error, words):
    with pytest.raises(error, match=words):
        askew.Study(askew.Pool(GRID)).ask_batch(2, **asked)


def test_a_blank_is_not_the_middle_of_its_range():
    frame = pd.DataFrame({"salt": ["none", *["NaCl"] * 3], "grams": [None, 1, 2, 3]})
    with pytest.warns(askew.AskewWarning, match="not used"):
        study = askew.Study(askew.Pool(frame))
    assert [study.ask(fixed={"grams": grams}).row for grams in (2, None)] == [2, 0]
    assert len(askew.Study(study.space).ask_batch(2, shared="grams", warn=False)) == 1


@pytest.mark.parametrize("repeats", [False, True])
def test_of_many_values_the_best_is_among_those_compared(repeats):
    study = transfer(repeats=repeats)
    (dose,) = {trial.params["dose"] for trial in study.ask_batch(3, shared="dose")}
    assert abs(dose - 7) <= 1
