import json
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from scipy.special import comb
from typer.testing import CliRunner

import askew
from askew.cli.app import app
from askew.simulate import backtest

X = np.random.default_rng(0).random((120, 2))
POOL = askew.Pool(pd.DataFrame(X, columns=["x", "y"]), log=[])
VALUES = -((X - 0.3) ** 2).sum(axis=1)
QUICK = {"budget": 14, "batch": 3, "start": 5, "workers": 1}


def test_auto_beats_random_search_on_a_bowl():
    found = backtest(POOL, VALUES, seeds=6, **QUICK)
    summary = found.summary()
    assert summary.loc["auto", "gap"] < 0.8 and summary.loc["random", "gap"] == 1
    assert summary.loc["auto", "runs_to_match"] < 14 and "better" in found.verdict("auto")
    assert summary.loc["auto", "best_se"] == pytest.approx(
        pd.Series(found.best["auto"][:, -1]).sem()
    )
    np.testing.assert_allclose(found.best["auto"][:, :5], found.best["random"][:, :5])
    assert len(found.curves()) == 2 * 6 * 14


def test_random_search_matches_its_closed_form():
    found = (
        backtest(POOL, VALUES, policies=[], budget=20, start=1, seeds=60).summary().loc["random"]
    )
    # The k-th smallest is the best of 20 if the other 19 come from below it.
    expected = np.sort(VALUES) @ comb(np.arange(120), 19) / comb(120, 20)
    assert abs(found["best"] - expected) < 4 * found["best_se"]
    assert abs(found["top_found"] - 20 / 120) < 4 * found["top_found_se"]


@pytest.mark.filterwarnings("ignore::askew.AskewWarning")
def test_minimising_mirrors_maximising_in_any_executor():
    options = {"policies": ["auto", "gp-ucb:norm-bound=2"], "seeds": 2}
    high = backtest(POOL, VALUES, **options, **QUICK | {"workers": 2})
    with ThreadPoolExecutor(2) as executor:
        low = backtest(POOL, -VALUES, "min", executor=executor, **options, **QUICK)
    for policy, curves in high.best.items():
        np.testing.assert_array_equal(low.best[policy], -curves)
    assert low.optimum == -high.optimum == -VALUES.max()


def test_replicates_failures_blanks_and_ties():
    values = [[v - 0.01, v + 0.01] for v in VALUES[:10]] + [None, [9.0, None], 1.0, 1.0]
    values[11] = [1.0, None]
    found = backtest(POOL, values + [np.nan] * 106, budget=14, batch=5, seeds=2, workers=1)
    assert (found.designs, found.optimum) == (14, 1.0) and POOL.offered.all()
    assert (found.best["auto"][:, -1] == 1).all() and (found.top_found["auto"][:, -1] == 1).all()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"values": VALUES[:5]}, "one value for each"),
        ({"values": np.r_[VALUES[:9], [np.nan] * 111]}, "10 or more, not 9"),
        ({"values": np.ones(120)}, "same result"),
        ({"values": ["high", *VALUES[1:]]}, "row 0"),
        ({"budget": 121}, "120 measured"),
        ({"budget": 10, "start": 10}, "leaves nothing"),
        ({"executor": 3}, "scheduler's address"),
        ({"policies": ["best"]}, "must be one of"),
        ({"policies": ["gp-ucb:beta=2"]}, "no option 'beta'"),
        ({"policies": ["gp-ucb:ridge"]}, "option=value"),
    ],
)
def test_refusals_name_the_cause(change, words):
    with pytest.raises(askew.AskewError, match=words):
        backtest(**{"pool": POOL, "values": VALUES} | change)


def test_the_command_prints_writes_and_draws(tmp_path):
    frame = POOL.frame.assign(**{"loss $a_{$": np.r_[-VALUES[:110], [np.nan] * 10]})
    frame.to_csv(tmp_path / "table.csv", index=False)
    arguments = ["backtest", f"{tmp_path}/table.csv", "--target", "loss $a_{$", "--minimize"]
    arguments += ["--budget", "8", "--workers", "1"]

    def run(*more):
        return CliRunner().invoke(app, [*arguments, *more], catch_exceptions=False).stdout

    files = ["--plot", f"{tmp_path}/plot.png", "--out", f"{tmp_path}/curves.csv"]
    found = json.loads(run("--seeds", "2", "--format", "json", *files))
    assert found["designs"] == 110 and found["optimum"] == pytest.approx(-VALUES[:110].max())
    assert found["warnings"] == ["Leaving out 10 design(s) with no result."]
    curves = pd.read_csv(tmp_path / "curves.csv").query("policy == 'auto' and runs == 8")
    assert found["results"][0]["best"] == pytest.approx(curves["best"].mean())
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert re.search(r"^auto +0\.(\d+) ± 0\.(\d+) ", table := run("--seeds", "2"), re.M), table
    assert len({len(digits) for digits in re.findall(r"(?m)^\w+ +0\.(\d+) ±", table)}) == 1
    assert "cannot be told from random" in run("--seeds", "1")


def test_a_seed_whose_start_held_the_best_design_settles_nothing():
    best = {
        "auto": np.array([[9.0, 9, 9], [1, 1, 1]]),
        "random": np.array([[9.0, 9, 9], [1, 4, 6]]),
    }
    found = askew.simulate.Backtest("max", 9.0, 20, 1, 1, 1, [0, 1], best, best)
    assert "cannot be told" in found.verdict("auto")


@pytest.mark.parametrize("command", ["backtest --budget 8", "simulate --horizon 8"])
@pytest.mark.parametrize("out", ["runs.csv", "list.csv"])
def test_the_curves_never_replace_a_file_being_read(command, out, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = pd.DataFrame({"heat": np.arange(20, 80, 2), "cost": np.sin(np.arange(30))})
    table.to_csv("runs.csv", index=False)
    table[["heat"]].to_csv("list.csv", index=False)
    before = (tmp_path / out).read_bytes()
    flags = f"runs.csv --target cost --candidates list.csv --seeds 1 --workers 1 --out {out}"
    ended = CliRunner().invoke(app, f"{command} {flags}")
    assert (tmp_path / out).read_bytes() == before
    assert "being read" in str(ended.exception)
