"""A measurement must not pass for a setting, nor a setting for a measurement."""

import json
from itertools import product

import numpy as np
import pandas as pd
import pytest

from askew.tables import read_outcomes, read_table
from askew.tables.inference import guess_roles
from askew.tables.roles import Role

SEEDS = range(5)


def lab_log(rng, size=30):
    """Runs picked from a few round settings, with the yield last."""
    runs = pd.DataFrame(
        {
            "ligand": rng.choice(["PPh3", "XPhos", "SPhos"], size),
            "T": rng.choice([40, 60, 80, 100], size),
            "c": rng.choice([0.1, 0.2, 0.5], size),
        }
    )
    return runs, (runs["T"] / 3 + 20 * (runs.ligand == "XPhos") + rng.gamma(4, 4, size)).round(1)


def grid(rng):
    runs = pd.DataFrame(product([1e-3, 0.01, 0.1, 1], [2, 4, 6, 8]), columns=["a", "b"])
    return runs, pd.Series(rng.uniform(60, 90, len(runs)).round(1))


def random_search(rng, size=40):
    runs = pd.DataFrame({"a": 10 ** rng.uniform(-4, 0, size), "b": rng.random(size)})
    runs = runs.assign(c=rng.uniform(20, 90, size), d=rng.choice([16, 32, 64], size))
    return runs, 50 + 30 * runs.b - 3 * (np.log10(runs.a) + 2) ** 2 + rng.normal(0, 3, size)


def adaptive_search(rng, size=60):
    """It closes in on the best value of the one setting that drives the result."""
    spread = np.geomspace(1, 0.05, size)
    runs = pd.DataFrame({name: 1 - spread * rng.random(size) for name in ("x1", "x2", "x3")})
    return runs, 100 * runs.x1 + rng.normal(0, 1, size)


def suspects(save, frame, target="yield"):
    """Each column that is not taken for a setting, and whether it is "left out" or "asked"."""
    table = read_table(save(frame.to_csv(index=False)), expect=target)
    roles = guess_roles(table, {target: Role("outcome")}, read_outcomes(table, target))
    asked = {remedy.value for question in table.questions for remedy in question.remedies}
    unused = (name for name, role in roles.items() if role.kind == "unused")
    return {name: "asked" if name in asked else "left out" for name in unused}


@pytest.mark.parametrize("design", [lab_log, grid, random_search, adaptive_search])
def test_settings_draw_no_question(save, design):
    for runs, result in (design(np.random.default_rng(seed)) for seed in SEEDS):
        assert not suspects(save, runs.assign(**{"yield": result}))
        assert not suspects(save, pd.concat([result.rename("yield"), runs], axis=1))


@pytest.mark.parametrize("design", [lab_log, grid, random_search])
@pytest.mark.parametrize("name", ["q7", "peak area", "val_f1"])
def test_a_column_that_follows_the_target_is_named_whatever_it_is_called(save, design, name):
    for rng in map(np.random.default_rng, SEEDS):
        runs, result = design(rng)
        leak = (result + rng.normal(0, 0.08 * result.std(), len(runs))) * 1371
        found = suspects(save, runs.assign(**{name: leak.round(), "yield": result}))
        assert list(found) == [name]
        assert name == "q7" or found[name] == "left out"


def test_a_product_of_the_target_and_a_setting_is_named(save):
    for runs, result in (lab_log(np.random.default_rng(seed)) for seed in SEEDS):
        assert list(suspects(save, runs.assign(mg=result * runs.c, **{"yield": result}))) == ["mg"]


def test_a_rate_worked_out_from_the_target_and_continuous_settings_is_named(save):
    for runs, result in (random_search(np.random.default_rng(seed)) for seed in SEEDS):
        frame = runs.assign(r=result * runs.d / runs.c, **{"yield": result})
        assert list(suspects(save, frame)) == ["r"]


def test_other_scores_of_a_sweep_are_named_even_if_they_say_nothing_of_the_target(save):
    runs, result = random_search(rng := np.random.default_rng(0))
    scores = {"train_loss": rng.random(40), "yield": result, "q": rng.random(40)}
    assert list(suspects(save, runs.assign(**scores))) == ["train_loss", "q"]


def test_an_old_forecast_is_left_out_though_every_row_has_one(save):
    runs, result = lab_log(np.random.default_rng(0))
    frame = runs.assign(forecast_march=result + 2, **{"yield": result[:12]})
    assert suspects(save, frame) == {"forecast_march": "left out"}


def test_a_duration_is_a_setting_only_if_it_was_planned(save):
    runs, result = lab_log(rng := np.random.default_rng(0))
    planned, taken = rng.choice([1, 2, 4], len(runs)), rng.uniform(50, 900, len(runs)).round(1)
    assert not suspects(save, runs.assign(duration=planned, **{"yield": result}))
    found = suspects(save, runs.assign(duration=taken, **{"yield": result}))
    assert found == {"duration": "left out"}


@pytest.mark.parametrize("name", ["secs", "time_s", "epochs_run", "best_epoch", "tokensPerSec"])
def test_how_long_a_model_trained_is_named(save, name):
    runs, result = random_search(rng := np.random.default_rng(0))
    frame = runs.rename(columns={"a": "lr"}).assign(**{name: rng.integers(8, 40, 40)}, acc=result)
    assert list(suspects(save, frame, "acc")) == [name]


@pytest.mark.parametrize("name", ["time_s", "anneal_duration", "light_intensity", "ionic strength"])
def test_a_chemists_continuous_setting_is_not_named(save, name):
    runs, result = random_search(np.random.default_rng(0))
    assert not suspects(save, runs.rename(columns={"c": name}).assign(**{"yield": result}))


@pytest.mark.parametrize("formula", [np.divide, np.multiply, np.add])
def test_the_readings_that_the_target_was_worked_out_from_are_named(save, formula):
    for rng in map(np.random.default_rng, SEEDS):
        runs, (p, q) = random_search(rng)[0], rng.uniform(20, 90, (2, 40)).round(1)
        frame = runs.assign(p=p, q=q, **{"yield": formula(p, q).round(2)})
        assert list(suspects(save, frame)) == ["p", "q"]


def test_a_grade_of_the_target_is_named_but_a_deciding_factor_is_not(save):
    for runs, result in (lab_log(np.random.default_rng(seed)) for seed in SEEDS):
        grade = np.where(result > result.quantile(0.7), "good", "poor")
        assert list(suspects(save, runs.assign(call=grade, **{"yield": result}))) == ["call"]
        assert not suspects(save, runs.assign(**{"yield": result + 99 * (runs.c > 0.3)}))


def test_columns_in_alphabetical_order_say_nothing_by_their_place(save):
    runs, result = random_search(np.random.default_rng(0))
    frame = runs.set_axis(["bag", "fill", "reach", "width"], axis=1).assign(gain=result)
    assert not suspects(save, frame[sorted(frame)], "gain")


def test_on_public_tables_only_the_other_outcomes_are_named(save, data_folder):
    for entry in json.loads((data_folder / "tradeoffs" / "pools.json").read_text()):
        frame = pd.read_csv(data_folder / "tradeoffs" / entry["file"])
        first, *others = entry["targets"]
        assert list(suspects(save, frame, first)) == others
    for path in (data_folder / "more_pools").glob("*.csv"):
        frame = pd.read_csv(path)
        assert not suspects(save, frame, frame.columns[-1]), path.name
