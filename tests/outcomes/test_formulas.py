"""Outcomes that follow from the factors."""

import itertools

import numpy as np
import pandas as pd
import pytest

import askew
from askew import Box, Choice, Outcome, Pool, Real
from askew.errors import AskewError, TrialError

pytestmark = pytest.mark.filterwarnings("ignore::askew.AskewWarning")

PRICES = {"P": 1.0, "Q": 2.5, "R": 4.0}
COST = "ligand.price * loading + 0.2 * hours"


def space(kind, prices=PRICES):
    table = {label: {"price": price} for label, price in prices.items()}
    if kind == "pool":
        grid = itertools.product(prices, [1, 2, 3, 4, 5], [2, 5, 8])
        frame = pd.DataFrame(grid, columns=["ligand", "loading", "hours"])
        frame["hours"] = frame["hours"].where(frame["ligand"] != "P")
        return Pool(frame.drop_duplicates(), descriptors={"ligand": table})
    hours = Real(2, 8, when="ligand != P")
    return Box({"ligand": Choice(prices, descriptors=table), "loading": Real(1, 5), "hours": hours})


def cost(params, prices=PRICES):
    return prices[params["ligand"]] * params["loading"] + 0.2 * (params.get("hours") or 0)


def run(params):
    return params["loading"] * PRICES[params["ligand"]] ** 0.5


@pytest.mark.parametrize("kind", ["box", "pool"])
def test_it_is_known_for_every_run_and_follows_new_prices(kind, tmp_path):
    goal = {"yield": "max", "cost": Outcome("min", formula=COST)}
    study = askew.Study(space(kind), goal, storage=tmp_path / "s.db")
    study.optimize(run, 8)
    changed = study.tell(
        study.start({"ligand": "Q", "loading": 2, "hours": 5}), 3, {"loading": 2.2}
    )
    assert changed.values["cost"] == 6.5
    study.fail(study.ask())
    study.ask()
    assert study.predict({"ligand": "R", "loading": 1.5, "hours": 3}, outcome="cost").low == [6.6]
    with pytest.raises(TrialError, match="formula"):
        study.add({"ligand": "P", "loading": 2}, {"yield": 1, "cost": 99})
    dearer = PRICES | {"Q": 9.0}
    study.change_space(space(kind, dearer))
    study = askew.Study.open(tmp_path / "s.db")
    assert study.to_frame()["cost"].tolist() == pytest.approx(
        [cost(t.params, dearer) for t in study.trials]
    )
    assert all(r.values["cost"] == pytest.approx(cost(r.params, dearer)) for r in study.front())
    assert list(study.diagnose().outcomes) == ["yield"]


def test_a_withdrawn_label_keeps_its_last_price():
    study = askew.Study(space("box"), {"yield": "max", "cost": Outcome("min", formula=COST)})
    study.optimize(run, 8)
    before = study.to_frame()["cost"].tolist()
    study.change_space(space("box", {"P": 1.0, "Q": 2.5}))
    assert study.to_frame()["cost"].tolist() == before
    assert study.ask().params["ligand"] != "R" and study.best().params["ligand"] != "R"


@pytest.mark.parametrize("kind", ["box", "pool"])
def test_a_limit_holds_from_the_first_run_and_the_best_lies_on_it(kind):
    study = askew.Study(
        space(kind), {"yield": "max", "cost": Outcome(at_most=4, formula=COST)}, noise=0
    )
    study.optimize(run, 12 if kind == "box" else 7)
    assert max(cost(trial.params) for trial in study.trials) <= 4 + 1e-12
    assert study.best().params["loading"] == pytest.approx(4, abs=0.002)


def test_it_steers_the_search_like_the_same_numbers_in_a_column():
    frame = pd.DataFrame(itertools.product(np.linspace(1, 2, 8), repeat=2), columns=["a", "b"])
    chosen = []
    for pool, wanted in [
        (Pool(frame), Outcome("min", formula="a^2 * b")),
        (Pool(frame.assign(cost=frame.a**2 * frame.b)), Outcome("min")),
    ]:
        study = askew.Study(pool, {"y": "max", "cost": wanted})
        chosen.append([t.row for t in study.optimize(lambda p: np.sin(3 * p["a"]) + p["b"], 12)])
    assert chosen[0] == chosen[1]


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"formula": "ligand.prise"}, "Did you mean 'price'"),
        ({"formula": "ligand * 2"}, "one of its descriptors"),
        ({"formula": "yield / loading"}, "no factor 'yield'"),
        ({"formula": "loading <= 2"}, "only the arithmetic"),
        ({"formula": "1 / (loading - 1)"}, "no finite value at loading = 1"),
        ({"formula": COST, "at_most": 0.5}, "limits on 'cost' are out of reach"),
        ({"formula": COST, "noise": 1}, "it is exact"),
    ],
)
def test_a_faulty_formula_is_refused_at_once(wanted, message):
    with pytest.raises(AskewError, match=message.replace("it is", "so it is")):
        askew.Study(space("box"), {"yield": "max", "cost": Outcome("min", **wanted)})


def test_a_label_without_a_price_is_refused():
    with pytest.raises(AskewError, match="price of 'S'"):
        goal = {"yield": "max", "cost": Outcome("min", formula=COST)}
        askew.Study(space("box", PRICES | {"S": None}), goal)
