"""Curved constraints, conditions and formulas, from a file to a stored study."""

import numpy as np
import pandas as pd
import pytest

import askew
from tests.sheets.files import load_sheet

CAMPAIGN = """
constraints = ["temp * hours <= 500"]
[factors]
ligand = ["P", "Q", "R"]
base = ["KOH", "DBU"]
temp = { low = 20, high = 120 }
hours = { low = 1, high = 12 }
water = { low = 1, high = 10, when = "base = KOH" }
salt = { levels = ["NaCl", "LiCl"], when = "base = DBU" }
[outcomes]
yield = "max"
cost = { goal = "min", at_most = 20, formula = "ligand.price * hours + water" }
[files]
descriptors = { ligand = "prices.csv" }
"""
PRICES = {"P": 1, "Q": 2.5, "R": 4}


def cost(runs, prices=PRICES):
    return (runs.ligand.map(prices) * runs.hours + runs.water.fillna(0)).tolist()


def filled(path):
    runs = pd.read_csv(path)
    runs["yield"] = runs.temp / 3 + 5 * runs.hours + runs.water.fillna(4)
    runs.to_csv(path, index=False)
    assert (runs.temp * runs.hours <= 500 + 1e-9).all() and max(cost(runs)) <= 20 + 1e-9
    assert (runs.water.isna() == (runs.base == "DBU")).all()
    assert (runs.salt.isna() == (runs.base == "KOH")).all()
    return runs


def test_a_campaign_goes_from_a_file_to_a_store_and_new_prices(command, save, tmp_path):
    file, prices = save(CAMPAIGN, "c.toml"), save("ligand,price\nP,1\nQ,2.5\nR,4\n", "prices.csv")
    first, second, store, plate = (tmp_path / n for n in ("1.csv", "2.csv", "s.db", "p.csv"))
    assert command("suggest", file, "--out", first).code == 0
    filled(first)
    assert command("suggest -n 3", first, "--out", second).code == 0
    runs = filled(second)
    assert runs.askew_cost_predicted.tolist() == pytest.approx(cost(runs))
    settings = "--at ligand=Q --at base=DBU --at temp=50 --at hours=3 --at salt=NaCl"
    (what_if,) = command(f"predict --format json {settings}", second).json["predictions"]
    assert what_if["outcomes"]["cost"]["predicted"] == 7.5
    assert command("check", second, "--html", tmp_path / "r.html").code == 0

    assert command("init", store, second).code == 0
    assert command("ask -n 2", store, "--out", plate).code == 0
    filled(plate)
    assert "2 new results" in command("tell", store, "--from", plate).err
    prices.write_text("ligand,price\nP,1.5\nQ,2.5\nR,4\n")
    assert "descriptors of ligand are new" in command("init --update", store, file).err
    runs = askew.Study.open(store).to_frame()
    assert len(runs) == 13 and runs.cost.tolist() == pytest.approx(cost(runs, PRICES | {"P": 1.5}))


def test_a_formula_reads_prices_from_the_log_itself(command, save):
    rows = [f"{name},{k},{price},{k * 9 + price}" for name, price in PRICES.items() for k in (1, 4)]
    log = "\n".join(["ligand,loading,price,yield", *rows])
    flags = "suggest --target yield --goal 'min cost' --formula cost=ligand.price*loading -n 3"
    for run in command(f"{flags} --format json", save(log)).json["suggestions"]:
        wanted = PRICES[run["params"]["ligand"]] * run["params"]["loading"]
        assert run["outcomes"]["cost"]["predicted"] == wanted
    assert "differs between the rows of 'P'" in command(flags, save(log + "\nP,2,7,30")).err


def sweep():
    rng, model = np.random.default_rng(0), np.resize(["svm", "tree", "bayes"], 24)
    kernel = np.where(model == "svm", np.resize(["rbf", "lin"], 24), None)
    runs = pd.DataFrame({"model": model, "kernel": kernel, "lr": 10 ** rng.uniform(-4, -1, 24)})
    runs["C"] = np.where(model == "svm", 10 ** rng.uniform(-2, 2, 24), np.nan)
    runs["warmup"] = np.where(kernel == "lin", np.nan, rng.integers(1, 90, 24))
    return runs.assign(acc=0.8 + (model == "svm") / 10 + np.log10(runs.lr) / 50).round(5)


def test_a_log_with_blanks_that_are_explained_is_a_box(save):
    study = load_sheet(save(sweep().to_csv(index=False)), "acc").study
    assert isinstance(study.space, askew.Box)
    for design in study.space.designs_at(study.space.sample(30, 0)):
        svm, linear = design.params["model"] == "svm", design.params.get("kernel") == "lin"
        assert ("C" in design.params, "warmup" in design.params) == (svm, not linear)


def test_a_run_that_goes_against_a_condition_is_named(command, save, tmp_path):
    save("ligand,price\nP,1\nQ,2.5\nR,4\n", "prices.csv")
    file, head = save(CAMPAIGN, "c.toml"), "ligand,base,temp,hours,water,salt,yield\n"
    spare = command("suggest -n 1", save(head + "P,DBU,50,2,3,NaCl,10\n"), "--candidates", file)
    assert spare.code == 0 and "only when base = KOH" in " ".join(spare.err.split())
    lacking = command("suggest", save(head + "P,KOH,50,2,,,10\n"), "--candidates", file)
    assert lacking.code and "applies when base = KOH" in " ".join(lacking.err.split())


def test_a_what_if_is_about_the_designs_that_use_its_setting(save, command):
    text = """
        [factors]
        base = ["KOH", "DBU"]
        temp = { low = 20, high = 120 }
        water = { low = 1, high = 10, when = "base = KOH" }
        hours = { low = 1, high = 9 }
    """
    runs = save("base,temp,water,hours,yield\nKOH,20,1,2,10\nKOH,90,10,5,20\nDBU,50,,3,80")
    flags = "--candidates", save(text, "campaign.toml"), "--target", "yield"
    found = command("predict --format json --at water=4 --top 50", runs, *flags).json
    assert {each["params"]["water"] for each in found["predictions"]} == {4}


@pytest.mark.parametrize(
    ("at", "designs"),
    [
        ("water=4", {("KOH", 4)}),
        ("base=DBU", {("DBU", None)}),
        ("base=KOH", {("KOH", 1), ("KOH", 5)}),
    ],
)
def test_a_what_if_changes_only_the_listed_candidates_of_its_branch(save, command, at, designs):
    rows = [f"{base},{temp}," for base in ("KOH,1", "KOH,5", "DBU,") for temp in range(20, 81, 20)]
    lines = (row + ("" if i % 2 else str(7 * i)) for i, row in enumerate(rows))
    sheet = save("\n".join(["base,water,temp,yield", *lines]))
    found = command(f"predict --target yield --format json --at temp=33 --at {at}", sheet).json
    assert {(p["params"]["base"], p["params"]["water"]) for p in found["predictions"]} == designs


@pytest.mark.parametrize("more", ["", "--at salt="])
def test_a_what_if_meets_the_constraints_beside_a_factor_that_may_be_blank(save, command, more):
    text = """
        constraints = ["a + b = 1"]
        [factors]
        a = { low = 0, high = 1, step = 0.25 }
        b = { low = 0, high = 1, step = 0.05 }
        salt = { levels = ["NaCl", "KCl"], or_blank = true }
    """
    runs = save("a,b,salt,yield\n0,1,NaCl,10\n0.5,0.5,,30\n1,0,KCl,20")
    flags = "--candidates", save(text, "campaign.toml"), "--target", "yield"
    found = command(f"predict --format json --at a=0.6 {more}", runs, *flags).json
    designs = pd.DataFrame(each["params"] for each in found["predictions"])
    assert set(designs.b) == {0.4} and designs.salt.isna().all() == bool(more)
